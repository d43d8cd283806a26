//! Between a list that streams and items at hand.

use std::ops::ControlFlow;

use super::Sink;
use crate::error::Result;

/// A list from items at hand.
pub fn feed<T>(items: impl IntoIterator<Item = T>, sink: Sink<T>) -> Result<()> {
    for item in items {
        if sink(item)?.is_break() {
            break;
        }
    }
    Ok(())
}

/// The first `most` items of a list.
pub fn collect<T>(most: usize, list: impl FnOnce(Sink<T>) -> Result<()>) -> Result<Vec<T>> {
    let mut items = Vec::new();
    list(&mut |item| {
        if items.len() < most {
            items.push(item);
        }
        Ok(if items.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
    })?;
    Ok(items)
}
