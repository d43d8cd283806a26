//! Reading the moves that a player typed. All are read before any is played.

use super::{Game, Order};
use crate::error::{Error, Result};

const MOST_MOVES_AT_ONCE: usize = 1000;

/// An order, with the word that gave it.
pub(super) type TypedOrder<'a, G> = (&'a str, Order<<G as Game>::Move>);

/// A text that is not one move may be several, with spaces between.
pub(super) fn read_orders<G: Game>(typed: &[String]) -> Result<Vec<TypedOrder<'_, G>>> {
    let mut orders = Vec::new();
    for text in typed {
        match G::read_order(text.trim()) {
            Ok(order) => orders.push((text.trim(), order)),
            Err(error)
                if text
                    .split_whitespace()
                    .next()
                    .is_none_or(|word| G::read_order(word).is_err()) =>
            {
                return Err(error);
            }
            Err(_) => {
                for word in text.split_whitespace().take(MOST_MOVES_AT_ONCE + 1) {
                    orders.push((word, G::read_order(word)?));
                }
            }
        }
        if orders.len() > MOST_MOVES_AT_ONCE {
            let too_many = msg!(too_many_moves_at_once, most = MOST_MOVES_AT_ONCE);
            return Err(Error::over_limit(too_many).hint(msg!(send_fewer_moves)));
        }
    }
    if orders.is_empty() {
        return Err(Error::invalid(msg!(no_move_given)).hint(msg!(give_a_move)));
    }
    Ok(orders)
}
