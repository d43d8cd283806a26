//! The deal of the day. Its seed is drawn from system entropy when the first member asks.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::loaded::find;
use super::receipt::Receipt;
use super::wanted::Wanted;
use crate::club::GameId;
use crate::club::member::Member;
use crate::error::Result;
use crate::games::draws::Seed;
use crate::games::{Kind, Status};
use crate::service::{ListCase, Rows, Who, feed};
use crate::store::Tx;

/// Asking again gives the same game, as it stands.
pub(super) fn take_deal(tx: &Tx, member: &Member, kind: Kind) -> Result<Receipt> {
    let (today, wanted) = (tx.today()?, Wanted::plain(kind));
    if let Some(id) = tx.daily_game(member.id, kind, today)? {
        return Receipt::of(tx, id, &find(tx, member.id, id)?.1.events);
    }
    let prepared = match tx.daily_seed(kind, today)? {
        Some(seed) => wanted.deal_from(Seed::new(&seed)?, tx, member)?,
        None => wanted.deal(tx, member)?,
    };
    let receipt = prepared.save(tx, member.id)?;
    tx.make_daily(receipt.id, today)?;
    Ok(receipt)
}

/// How the caller stands with one of today's deals.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct DailyDeal {
    pub game: Kind,
    pub day: NaiveDate,
    /// Their game, once they have taken the deal.
    #[schema(required)]
    pub id: Option<GameId>,
    #[schema(required)]
    pub status: Option<Status>,
    /// The days in a row up to today, or until they take this deal, up to yesterday.
    pub streak: u32,
}

#[derive(Serialize, Deserialize, IntoParams)]
pub struct ListDailyDeals {}

impl ListCase for ListDailyDeals {
    type Item = DailyDeal;
    const WHO: Who = Who::Member;
    const ROWS: Rows<Self> = Rows::ForMember(|_, tx, member, sink| {
        let deals = Kind::with_daily_deals().map(|kind| todays_deal(tx, member, kind));
        feed(deals.collect::<Result<Vec<_>>>()?, sink)
    });
}

fn todays_deal(tx: &Tx, member: &Member, game: Kind) -> Result<DailyDeal> {
    let day = tx.today()?;
    let id = tx.daily_game(member.id, game, day)?;
    let status = id.map(|id| tx.game_row(id)).transpose()?.map(|row| row.status);
    let last = day.pred_opt().filter(|_| id.is_none()).unwrap_or(day);
    Ok(DailyDeal { game, day, id, status, streak: tx.streak(member.id, game, last)? })
}
