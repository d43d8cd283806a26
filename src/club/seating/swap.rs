//! New places for the passengers of a vehicle that leaves a trip.

use super::SeatPlan;
use crate::club::VehicleId;
use crate::club::seat::{Place, Seat};

impl SeatPlan {
    /// `parties` holds the seats that each had, in booking order. The places come in the same
    /// order, with `None` for a party that has to wait.
    ///
    /// A party keeps its seats if `new` has them all. The others get what is left, in their order,
    /// each one whole or not at all. With no `new`, that goes for every party.
    pub fn reseat(
        &mut self,
        parties: &[Vec<Seat>],
        new: Option<VehicleId>,
    ) -> Vec<Option<Vec<Place>>> {
        let Some((new, index)) = new.and_then(|new| Some((new, self.index_of(new)?))) else {
            return parties.iter().map(|held| self.seat_party(held.len(), None)).collect();
        };
        let cabin = &mut self.cabins[index];
        let mut keep_all = |held: &Vec<Seat>| {
            held.iter().all(|seat| cabin.is_free(*seat)).then(|| cabin.take(held))
        };
        let mut places: Vec<_> = parties.iter().map(&mut keep_all).collect();

        // What a party can keep is set aside first, so that no earlier party is put there.
        let (mut room, mut moving) = (self.room(), Vec::new());
        for (held, places) in parties.iter().zip(&mut places) {
            if places.is_none() && held.len() <= room {
                room -= held.len();
                let kept = self.cabins[index].take(held);
                moving.push((held, Vec::from_iter(kept.iter().map(|place| place.seat)), places));
            }
        }
        for (held, kept, places) in moving {
            self.cabins[index].give_back(&kept);
            *places = self
                .regroup(index, &kept, held.len())
                .or_else(|| self.seat_party(held.len(), Some(new)))
                .map(|places| in_their_old_seats(places, held, new));
        }
        places
    }

    /// Seats a party round the seats that it keeps, unless moving would bring it together.
    fn regroup(&mut self, index: usize, kept: &[Seat], size: usize) -> Option<Vec<Place>> {
        let cabin = &mut self.cabins[index];
        if kept.is_empty() || cabin.free().len() < size {
            return None;
        }
        let mut seats = cabin.huddle_round(kept, size).seats;
        if !cabin.are_touching(&seats, kept.len()) {
            let anew = cabin.best_huddle(size, &mut self.effort)?.seats;
            let from_its_first = cabin.huddle_round(anew.get(..1)?, size).seats;
            if cabin.are_touching(&from_its_first, 1) {
                seats = from_its_first;
            }
        }
        Some(cabin.take(&seats))
    }
}

/// Shares out a party's places so that whoever's seat is among them stays in it.
fn in_their_old_seats(places: Vec<Place>, held: &[Seat], new: VehicleId) -> Vec<Place> {
    let is_kept = |place: &Place| place.vehicle == new && held.contains(&place.seat);
    let (kept, others): (Vec<_>, Vec<_>) = places.into_iter().partition(is_kept);
    let mut others = others.into_iter();
    let place = |seat: &Seat| {
        kept.iter().find(|place| place.seat == *seat).copied().or_else(|| others.next())
    };
    held.iter().filter_map(place).collect()
}
