//! Choosing seats on a trip: for one passenger, a party, or those whose vehicle is replaced.

use super::VehicleId;
use super::seat::{Layout, Seat};
use super::vehicle::Vehicle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub vehicle: VehicleId,
    pub seat: Seat,
}

/// Which of a trip's seats are free.
pub struct SeatPlan {
    cabins: Vec<Cabin>,
}

struct Cabin {
    vehicle: VehicleId,
    layout: Layout,
    taken: Vec<bool>,
}

impl Cabin {
    fn free_places(&self) -> impl Iterator<Item = Place> {
        let free = self.layout.seats().zip(&self.taken).filter(|(_, taken)| !**taken);
        free.map(|(seat, _)| Place { vehicle: self.vehicle, seat })
    }

    /// Lower is closer together: the rows spanned, then the gaps, then an aisle in between.
    fn spread(&self, places: &[Place]) -> (u32, usize, bool) {
        let (Some(first), Some(last)) = (places.first(), places.last()) else {
            return (0, 0, false);
        };
        let (first, last) = (first.seat, last.seat);
        let gaps = self.layout.index_of(last) - self.layout.index_of(first) + 1 - places.len();
        let is_split = self
            .layout
            .aisle_after()
            .is_some_and(|aisle| (first.column <= aisle) != (last.column <= aisle));
        (last.row - first.row, gaps, is_split)
    }

    /// The closest `size` free seats, which include `anchor` if there is one.
    fn closest(
        &self,
        size: usize,
        anchor: Option<Place>,
    ) -> Option<((u32, usize, bool), Vec<Place>)> {
        let free: Vec<Place> = self.free_places().collect();
        free.windows(size)
            .filter(|places| anchor.is_none_or(|anchor| places.contains(&anchor)))
            .map(|places| (self.spread(places), places))
            .min_by_key(|(spread, _)| *spread)
            .map(|(spread, places)| (spread, places.to_vec()))
    }
}

impl SeatPlan {
    pub fn new(vehicles: &[Vehicle], taken: impl IntoIterator<Item = Place>) -> Self {
        let cabin = |vehicle: &Vehicle| Cabin {
            vehicle: vehicle.id,
            layout: vehicle.layout,
            taken: vec![false; vehicle.layout.capacity()],
        };
        let mut plan = Self { cabins: vehicles.iter().map(cabin).collect() };
        for place in taken {
            plan.take(place);
        }
        plan
    }

    /// Whether the place exists and was free.
    pub fn take(&mut self, place: Place) -> bool {
        let cabin = self
            .cabins
            .iter_mut()
            .find(|cabin| cabin.vehicle == place.vehicle && cabin.layout.has(place.seat));
        cabin.is_some_and(|cabin| {
            !std::mem::replace(&mut cabin.taken[cabin.layout.index_of(place.seat)], true)
        })
    }

    /// Through the vehicles in order, starting with `preferred`.
    pub fn free_places(&self, preferred: Option<VehicleId>) -> impl Iterator<Item = Place> {
        let first = self.cabins.iter().filter(move |cabin| Some(cabin.vehicle) == preferred);
        let rest = self.cabins.iter().filter(move |cabin| Some(cabin.vehicle) != preferred);
        first.chain(rest).flat_map(Cabin::free_places)
    }

    /// Takes places for a whole party or for none of it: in `preferred` if it holds them all, else
    /// in the one vehicle that has them closest together, else wherever there is room.
    pub fn seat_party(&mut self, size: usize, preferred: Option<VehicleId>) -> Option<Vec<Place>> {
        let together = || {
            let fits = self
                .cabins
                .iter()
                .filter_map(|cabin| Some((cabin.vehicle, cabin.closest(size, None)?)));
            fits.min_by_key(|(vehicle, ((rows, gaps, _), _))| {
                (Some(*vehicle) != preferred, *rows, *gaps)
            })
            .map(|(_, (_, places))| places)
        };
        let places = (size > 1).then(together).flatten();
        let places = places.unwrap_or_else(|| self.free_places(preferred).take(size).collect());
        self.take_all(places, size)
    }

    /// Like `seat_party`, with the first passenger at the free place `anchor`.
    pub fn seat_party_at(&mut self, size: usize, anchor: Place) -> Option<Vec<Place>> {
        let cabin = self.cabins.iter().find(|cabin| cabin.vehicle == anchor.vehicle)?;
        let mut places = match cabin.closest(size, Some(anchor)) {
            Some((_, places)) => places,
            None => self.free_places(Some(anchor.vehicle)).take(size).collect(),
        };
        let anchor_index = places.iter().position(|place| *place == anchor)?;
        places[..=anchor_index].rotate_right(1);
        self.take_all(places, size)
    }

    fn take_all(&mut self, places: Vec<Place>, size: usize) -> Option<Vec<Place>> {
        (places.len() == size && places.iter().all(|place| self.take(*place))).then_some(places)
    }

    /// New places for those who held `seats`, in booking order, in a vehicle that `new` replaces.
    /// Each keeps a seat that `new` has too; the others take what is free; `None` is left over.
    pub fn transfer(&mut self, seats: &[Seat], new: VehicleId) -> Vec<Option<Place>> {
        let same_seat = |seat: &Seat| {
            Some(Place { vehicle: new, seat: *seat }).filter(|place| self.take(*place))
        };
        let mut places: Vec<Option<Place>> = seats.iter().map(same_seat).collect();
        for place in places.iter_mut().filter(|place| place.is_none()) {
            *place = self.seat_party(1, Some(new)).and_then(|places| places.first().copied());
        }
        places
    }
}
