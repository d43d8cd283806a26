//! Swapping a trip's vehicle or taking it off, after showing what that would do.

use super::asking::has_someone_to_ask;
use crate::club::TripId;
use crate::error::Result;
use crate::service::rides::{DropVehicle, Swap, SwapVehicle};
use crate::terminal::{Client, Terminal, report};
use crate::text::rides;
use crate::text::rides::Done;

/// A vehicle's leaving a trip, with another in its place or with none.
pub struct Replacement {
    pub trip: TripId,
    pub old: String,
    pub new: Option<String>,
    pub split: bool,
}

impl Replacement {
    fn send(&self, client: &Client, plan: Option<String>, at_once: bool) -> Result<Swap> {
        let (trip, old, split) = (self.trip, self.old.clone(), self.split);
        match self.new.clone() {
            Some(new) => client.call(SwapVehicle { trip, old, new, plan, split, at_once }),
            None => client.call(DropVehicle { trip, vehicle: old, plan, split, at_once }),
        }
    }

    fn in_words(&self, preview: &Swap) -> String {
        rides::swap_preview(&self.old, self.new.as_deref(), preview)
    }

    pub fn only_show(&self, terminal: &Terminal, client: &Client) -> Result<()> {
        let preview = self.send(client, None, false)?;
        terminal.out.one(&preview, |_| self.in_words(&preview))
    }

    /// Shows who would move, asks, and does exactly what was shown.
    pub fn make_if_agreed(mut self, terminal: &Terminal, client: &Client) -> Result<()> {
        if terminal.ask.is_answered_yes() {
            let swap = self.send(client, None, true)?;
            report::warnings(&swap.outcome.warnings);
            return terminal.out.one(&swap, |_| rides::trip_change(Done::Changed, &swap.outcome));
        }
        let show = |it: &Self| {
            let preview = it.send(client, None, false);
            preview.inspect(|preview| report::line(&report::printable(&it.in_words(preview))))
        };
        let mut preview = show(&self)?;
        if preview.splitting_may_help && has_someone_to_ask(terminal) {
            self.split = terminal.ask.yes_or_no(&say!(ask_split_parties))?;
            if self.split {
                preview = show(&self)?;
            }
        }
        terminal.ask.confirm(&say!(ask_make_swap, is_a_swap = self.new.is_some()))?;
        let swap = self.send(client, Some(preview.plan), false)?;
        let new = self.new.as_deref();
        terminal.out.one(&swap, |_| rides::swapped(&self.old, new, &swap.outcome.trip))
    }
}
