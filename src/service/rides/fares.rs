//! A trip's fares, as they are typed and as they are shown.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::club::fares::Fares;
use crate::club::money::{Amount, Minor};
use crate::club::trip::Trip;
use crate::error::{Error, Result};
use crate::store::Tx;
use crate::words::choose;

/// A guest or a child with no fare of their own pays the member's.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = Fares)]
pub struct FaresView {
    pub member: Option<Amount>,
    pub guest: Option<Amount>,
    pub child: Option<Amount>,
    pub currency: String,
    /// A member is a child while under it.
    pub child_age: u32,
}

impl FaresView {
    pub(super) fn of(tx: &Tx, fares: Fares) -> Result<Self> {
        let currency = tx.currency()?;
        let [member, guest, child] =
            [fares.member, fares.guest, fares.child].map(|it| it.map(|it| currency.amount(it)));
        Ok(Self {
            member,
            guest,
            child,
            currency: currency.code().to_owned(),
            child_age: tx.child_age()?,
        })
    }

    /// From a guest's.
    pub fn of_children_differ(&self) -> bool {
        self.child.as_ref().or(self.member.as_ref()) != self.guest.as_ref().or(self.member.as_ref())
    }

    pub(super) fn as_kept(&self, tx: &Tx) -> Result<Fares> {
        let kept = |it: &Option<Amount>| {
            it.as_ref().map(|it| tx.currency()?.read(it.as_str())).transpose()
        };
        Ok(Fares {
            member: kept(&self.member)?,
            guest: kept(&self.guest)?,
            child: kept(&self.child)?,
        })
    }
}

/// Each is text, like `12.50`. One that is absent stays as it is, and an empty one is cleared.
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewFares)]
pub struct TypedFares {
    pub member: Option<String>,
    pub guest: Option<String>,
    pub child: Option<String>,
}

impl TypedFares {
    /// Each is like `guest=30`. An amount alone is the member's fare, and nothing at all clears them.
    pub fn read<'a>(all: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        let (mut fares, mut rest) = ([const { None }; 3], None);
        for typed in all {
            if typed.trim().is_empty() {
                rest = Some(String::new());
                continue;
            }
            let (kind, amount) = typed.split_once('=').unwrap_or(("member", typed));
            let kinds = [("member", 0), ("guest", 1), ("child", 2)];
            let index = choose(kind.trim(), &kinds, |typed| msg!(fare_kind_unknown, typed))?;
            if fares[index].replace(amount.to_owned()).is_some() {
                return Err(Error::invalid(msg!(fare_given_twice, kind = kinds[index].0))
                    .hint(msg!(give_each_fare_once)));
            }
        }
        let [member, guest, child] = fares.map(|fare: Option<String>| fare.or(rest.clone()));
        Ok(Self { member, guest, child })
    }

    pub(super) fn applied_to(&self, tx: &Tx, trip: &Trip) -> Result<Fares> {
        let fare =
            |typed: &Option<String>, old: Option<Minor>| match typed.as_deref().map(str::trim) {
                None => Ok(old),
                Some("") => Ok(None),
                Some(_) if !trip.approved => Err(Error::forbidden(msg!(unapproved_has_no_fares))
                    .hint(msg!(add_it_then_ask_for_approval))),
                Some(typed) => tx.currency()?.read(typed).map(Some),
            };
        let old = trip.particulars.fares;
        Ok(Fares {
            member: fare(&self.member, old.member)?,
            guest: fare(&self.guest, old.guest)?,
            child: fare(&self.child, old.child)?,
        })
    }
}
