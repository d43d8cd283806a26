//! Who owes what, to the club or for one trip.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::access::{keeps_the_book, named_trip, readable};
use crate::club::cash::owed_for;
use crate::club::member::Member;
use crate::club::money::{Amount, Currency, Minor};
use crate::club::{MemberId, TripId};
use crate::error::Result;
use crate::service::{ListCase, Rows, Sink, UseCase, Who, Work, feed};
use crate::store::Tx;
use crate::store::cash::TripSums;

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Balance {
    pub member: String,
    pub name: String,
    /// Negative when the club owes them.
    pub owes: Amount,
    pub currency: String,
}

impl Balance {
    fn of(tx: &Tx, currency: Currency, member: MemberId, owes: Minor) -> Result<Self> {
        let Member { handle: member, name, .. } = tx.member(member)?;
        Ok(Self { member, name, owes: currency.amount(owes), currency: currency.code().to_owned() })
    }
}

/// A trip's money. What is collected, less what is to be refunded, plus what is outstanding, is
/// what is charged.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Takings {
    pub charged: Amount,
    pub collected: Amount,
    pub outstanding: Amount,
    pub to_refund: Amount,
    pub currency: String,
}

impl Takings {
    pub fn of(tx: &Tx, trip: TripId) -> Result<Self> {
        let (currency, mut charged, mut outstanding, mut to_refund) = (tx.currency()?, 0, 0, 0);
        for sums in tx.sums_on_trip(trip, None)? {
            let owes = shared_out(tx, trip, &sums)?;
            charged += sums.charged;
            outstanding += owes.max(0);
            to_refund -= owes.min(0);
        }
        Ok(Self {
            charged: currency.amount(charged),
            collected: currency.amount(charged - outstanding + to_refund),
            outstanding: currency.amount(outstanding),
            to_refund: currency.amount(to_refund),
            currency: currency.code().to_owned(),
        })
    }
}

fn shared_out(tx: &Tx, trip: TripId, sums: &TripSums) -> Result<Minor> {
    if sums.untied == 0 {
        return Ok(sums.sum);
    }
    Ok(owed_for(trip, sums.untied, &tx.sums_of_member(sums.member)?))
}

/// For that trip, or else in all.
pub fn owed_on(tx: &Tx, trip: Option<TripId>, member: MemberId) -> Result<Minor> {
    let Some(trip) = trip else { return Ok(tx.balance_of(member)?.unwrap_or(0)) };
    tx.sums_on_trip(trip, Some(member))?.first().map_or(Ok(0), |sums| shared_out(tx, trip, sums))
}

/// By name; one member's alone, if they are given.
pub fn balances_on(tx: &Tx, trip: TripId, only: Option<MemberId>) -> Result<Vec<Balance>> {
    let balance =
        |sums: TripSums| Balance::of(tx, tx.currency()?, sums.member, shared_out(tx, trip, &sums)?);
    tx.sums_on_trip(trip, only)?.into_iter().map(balance).collect()
}

/// All who have an entry, by name. Whoever does not keep that book gets only their own.
#[derive(Clone, Default, Serialize, Deserialize, IntoParams)]
#[serde(default)]
pub struct ListBalances {
    #[param(value_type = Option<i64>)]
    pub trip: Option<TripId>,
}

impl ListCase for ListBalances {
    type Item = Balance;
    const WHO: Who = Who::Member;
    const ROWS: Rows<Self> = Rows::ForMember(balances);
}

fn balances(request: &ListBalances, tx: &Tx, caller: &Member, sink: Sink<Balance>) -> Result<()> {
    let trip = named_trip(tx, request.trip)?;
    let only = (!keeps_the_book(caller, trip.as_ref())).then_some(caller.id);
    let Some(currency) = tx.currency_if_set()? else { return Ok(()) };
    let mut show = |(member, owes)| sink(Balance::of(tx, currency, member, owes)?);
    match (trip, only) {
        (Some(trip), _) => feed(balances_on(tx, trip.id, only)?, sink),
        (None, Some(member)) => feed(tx.balance_of(member)?.map(|owes| (member, owes)), &mut show),
        (None, None) => tx.each_balance(&mut show),
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Account {
    pub member: String,
    pub name: String,
    /// These two are absent in a club that has no currency.
    pub owes: Option<Amount>,
    pub currency: Option<String>,
    /// Only beside a debt.
    pub how_to_pay: Option<String>,
}

#[derive(Serialize, Deserialize, IntoParams)]
pub struct ShowAccount {
    #[serde(skip)]
    pub id: String,
}

impl UseCase for ShowAccount {
    type Reply = Account;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(|request, tx, caller| {
            let member = readable(tx, caller, &request.id, None)?;
            let (currency, owes) = (tx.currency_if_set()?, owed_on(tx, None, member.id)?);
            Ok(Account {
                member: member.handle,
                name: member.name,
                owes: currency.map(|currency| currency.amount(owes)),
                currency: currency.map(|currency| currency.code().to_owned()),
                how_to_pay: tx.setting("how-to-pay")?.filter(|_| owes > 0),
            })
        })
    }
}
