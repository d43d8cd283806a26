//! The settings that money depends on.

use crate::club::fares::HIGHEST_CHILD_AGE;
use crate::club::money::Currency;
use crate::error::{Error, Result, quoted};
use crate::store::Tx;

/// Amounts are stored in minor units, which another currency would read otherwise.
pub(super) fn new_currency(tx: &Tx, typed: &str) -> Result<Option<String>> {
    let new = (!typed.is_empty()).then(|| typed.parse::<Currency>()).transpose()?;
    if let Some(old) = tx.currency_if_set()?.filter(|old| Some(*old) != new) {
        let currency = old.code();
        if tx.is_money_recorded()? {
            return Err(
                Error::conflict(msg!(currency_is_fixed, currency)).hint(msg!(keep_the_currency))
            );
        }
        let has_other_decimals = new.is_none_or(|new| new.decimals != old.decimals);
        if let Some(id) = tx.a_trip_with_fares()?.filter(|_| has_other_decimals) {
            return Err(Error::conflict(msg!(fares_are_in_the_currency, id, currency))
                .hint(msg!(clear_the_fares_first, id)));
        }
    }
    Ok(new.map(|new| new.code().to_owned()))
}

pub(super) fn child_age(typed: &str) -> Result<String> {
    match typed.trim().parse::<u32>() {
        Ok(age @ 1..=HIGHEST_CHILD_AGE) => Ok(age.to_string()),
        _ => Err(Error::invalid(msg!(child_age_impossible, typed = quoted(typed)))
            .hint(msg!(child_age_rule, most = HIGHEST_CHILD_AGE))),
    }
}
