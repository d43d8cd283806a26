//! The floor of one vehicle: which of its free seats are near each other.

use std::cmp::Reverse;

use crate::club::VehicleId;
use crate::club::layout::Layout;
use crate::club::seat::{Place, Seat};

// Beside is nearest, then in front or behind, then across the aisle, then past a stranger.
const ALONG_A_ROW: u32 = 4;
const BETWEEN_ROWS: u32 = 5;
const OVER_THE_AISLE: u32 = 3;

pub(super) struct Cabin {
    pub vehicle: VehicleId,
    layout: Layout,
    widest_bench: u32,
    /// Row by row. A kept seat is never among them.
    free: Vec<Seat>,
}

/// Seats for a party in one vehicle.
pub(super) struct Huddle {
    pub seats: Vec<Seat>,
    /// How far each is from the nearest one chosen before it, added up.
    pub spread: u32,
}

/// How many more pairs of seats may be compared in search of the best place for parties.
pub(super) struct Effort(usize);

impl Effort {
    /// More than real coaches need. It keeps a long line for huge, patchy vehicles linear.
    pub fn full() -> Self {
        Self(500_000)
    }

    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }
}

/// The spread of a party that fills benches of this width, one behind the other.
pub(super) fn spread_on_benches(size: usize, width: u32) -> u32 {
    let size = size as u32;
    let benches = size.div_ceil(width);
    benches.saturating_sub(1) * BETWEEN_ROWS + (size - benches) * ALONG_A_ROW
}

impl Cabin {
    pub fn new(vehicle: VehicleId, layout: Layout, taken: &[Seat]) -> Self {
        let mut is_free = vec![true; layout.capacity()];
        for index in taken.iter().chain(layout.kept()).filter_map(|seat| layout.index_of(*seat)) {
            is_free[index] = false;
        }
        let free =
            layout.seats().zip(is_free).filter_map(|(seat, is_free)| is_free.then_some(seat));
        Self { vehicle, free: free.collect(), widest_bench: layout.widest_bench(), layout }
    }

    pub fn free(&self) -> &[Seat] {
        &self.free
    }

    pub fn is_free(&self, seat: Seat) -> bool {
        self.free.binary_search(&seat).is_ok()
    }

    /// Takes those of the seats that are free.
    pub fn take(&mut self, seats: &[Seat]) -> Vec<Place> {
        let mut places = Vec::new();
        for &seat in seats {
            if let Ok(index) = self.free.binary_search(&seat) {
                self.free.remove(index);
                places.push(Place { vehicle: self.vehicle, seat });
            }
        }
        places
    }

    pub fn give_back(&mut self, seats: &[Seat]) {
        for &seat in seats {
            if let Err(index) = self.free.binary_search(&seat) {
                self.free.insert(index, seat);
            }
        }
    }

    /// Whether each of these is beside, in front of or behind one that comes before it.
    pub fn are_touching(&self, seats: &[Seat], from: usize) -> bool {
        (from..seats.len()).all(|index| {
            seats[..index].iter().any(|other| self.distance(*other, seats[index]) <= BETWEEN_ROWS)
        })
    }

    /// The free seats of `core`, then the nearest others, up to `size` in all.
    pub fn huddle_round(&self, core: &[Seat], size: usize) -> Huddle {
        let backwards = self.grow(core, size, Reverse);
        let forwards = self.grow(core, size, |seat| seat);
        if forwards.spread < backwards.spread { forwards } else { backwards }
    }

    /// The closest `size` free seats, and the foremost of those that are as close.
    pub fn best_huddle(&self, size: usize, effort: &mut Effort) -> Option<Huddle> {
        if self.free.len() < size {
            return None;
        }
        let ideal = spread_on_benches(size, self.widest_bench);
        let mut best: Option<Huddle> = None;
        for &seat in &self.free {
            let huddle = self.huddle_round(&[seat], size);
            let compared = 2 * size.saturating_sub(1) * self.round(&[seat], size).len();
            effort.0 = effort.0.saturating_sub(compared);
            best = best.filter(|best| best.spread <= huddle.spread).or(Some(huddle));
            if effort.is_spent() || best.as_ref().is_some_and(|best| best.spread <= ideal) {
                break;
            }
        }
        best.map(|mut best| {
            best.seats.sort();
            best
        })
    }

    fn distance(&self, one: Seat, other: Seat) -> u32 {
        let across = self.layout.position(one).abs_diff(self.layout.position(other));
        let is_left =
            |seat: Seat| self.layout.aisle_after().is_some_and(|last| seat.column <= last);
        // A floor's gap counts as an aisle, and not as a stranger's seat.
        let gaps =
            if one.row == other.row { across - one.column.abs_diff(other.column) } else { 0 };
        (across - gaps) * ALONG_A_ROW
            + one.row.abs_diff(other.row) * BETWEEN_ROWS
            + (gaps + u32::from(is_left(one) != is_left(other))) * OVER_THE_AISLE
    }

    /// The free seats that a party could spread to from `core`, even on the aisle's narrow side.
    fn round(&self, core: &[Seat], size: usize) -> &[Seat] {
        let reach = 3 * size + 2 * self.layout.columns as usize;
        let indices = || core.iter().map(|seat| self.free.partition_point(|free| free < seat));
        let (first, last) = (indices().min().unwrap_or(0), indices().max().unwrap_or(0));
        &self.free[first.saturating_sub(reach)..self.free.len().min(last + reach)]
    }

    /// Adds whichever seat is nearest to one already chosen, again and again. Among equals it is
    /// the nearest to the first passenger, and then the first in `order`.
    fn grow<Rank: Ord>(&self, core: &[Seat], size: usize, order: fn(Seat) -> Rank) -> Huddle {
        let mut huddle = Huddle { seats: core.to_vec(), spread: 0 };
        let Some(&first) = core.first().filter(|_| core.len() < size) else { return huddle };
        let with_distance = |seat: &Seat| {
            let nearest = core.iter().map(|chosen| self.distance(*chosen, *seat)).min()?;
            (nearest > 0).then_some((nearest, self.distance(first, *seat), *seat))
        };
        let mut others: Vec<_> = self.round(core, size).iter().filter_map(with_distance).collect();
        while huddle.seats.len() < size {
            let rank = |index: &usize| {
                let (nearest, from_first, seat) = others[*index];
                (nearest, from_first, order(seat))
            };
            let Some(index) = (0..others.len()).min_by_key(rank) else { break };
            let (nearest, _, chosen) = others.swap_remove(index);
            huddle.seats.push(chosen);
            huddle.spread += nearest;
            for (nearest, _, seat) in &mut others {
                *nearest = self.distance(chosen, *seat).min(*nearest);
            }
        }
        huddle
    }
}
