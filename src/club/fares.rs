//! What a seat costs, and who pays for it.

use chrono::NaiveDate;

use super::MemberId;
use super::money::Minor;

/// A member under this age pays a child's fare, unless the club sets another.
pub const USUAL_CHILD_AGE: u32 = 14;
pub const HIGHEST_CHILD_AGE: u32 = 99;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fares {
    pub member: Option<Minor>,
    pub guest: Option<Minor>,
    pub child: Option<Minor>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FareKind {
    Member,
    Guest,
    Child,
}

impl Fares {
    pub fn are_set(self) -> bool {
        self != Self::default()
    }

    /// A kind with no fare of its own pays the member's.
    pub fn of(self, kind: FareKind) -> Option<Minor> {
        match kind {
            FareKind::Member => self.member,
            FareKind::Guest => self.guest.or(self.member),
            FareKind::Child => self.child.or(self.member),
        }
    }
}

impl FareKind {
    pub fn of_member(born: Option<NaiveDate>, day: NaiveDate, child_age: u32) -> Self {
        let is_a_child = |born| day.years_since(born).is_none_or(|age| age < child_age);
        if born.is_some_and(is_a_child) { Self::Child } else { Self::Member }
    }
}

/// A booking's price. It and its payer are settled when the booking is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fare {
    pub amount: Minor,
    pub payer: MemberId,
    pub waived: bool,
    /// The seat was given up too late, so it stays due.
    pub forfeited: bool,
}

impl Fare {
    pub fn new(amount: Minor, payer: MemberId) -> Self {
        Self { amount, payer, waived: false, forfeited: false }
    }

    /// What the booking's entries in the cash book must add up to.
    pub fn due(self, is_seated: bool) -> Minor {
        if !self.waived && (is_seated || self.forfeited) { self.amount } else { 0 }
    }
}
