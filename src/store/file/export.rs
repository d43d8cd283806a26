//! Every kind of record as plain rows, named as in the JSON of the commands.

use std::ops::ControlFlow;

use rusqlite::types::ValueRef;
use serde_json::{Value, json};

use crate::catalogue::Message;
use crate::club::money::{AMOUNT_FIELDS, Currency};
use crate::club::stop::Stop;
use crate::club::time::Timestamp;
use crate::club::trip::NEVER;
use crate::error::Result;
use crate::games::goose::Change;
use crate::store::{Row, Tx};

/// Each query names its columns, so that nothing secret can come along unasked.
const KINDS: [(&str, &str); 13] = [
    ("settings", sql!("export/settings")),
    ("members", sql!("export/members")),
    ("vehicles", sql!("export/vehicles")),
    ("trips", sql!("export/trips")),
    ("bookings", sql!("export/bookings")),
    ("booking-history", sql!("export/booking_history")),
    ("notices", sql!("export/notices")),
    ("games", sql!("export/games")),
    ("tournaments", sql!("export/tournaments")),
    ("results", sql!("export/results")),
    ("standings", sql!("export/standings")),
    ("boards", sql!("export/boards")),
    ("journal", sql!("export/journal")),
];

/// Only for a club that has a currency.
const MONEY_KINDS: [(&str, &str); 2] =
    [("cash-book", sql!("export/cash_book")), ("balances", sql!("export/balances"))];

/// Only for a club that has any.
const OPTIONAL_KINDS: [(&str, &str); 6] = [
    ("matches", sql!("export/matches")),
    ("ratings", sql!("export/ratings")),
    ("seasons", sql!("export/seasons")),
    ("announcements", sql!("export/announcements")),
    ("mail", sql!("export/mail")),
    ("mail-choices", sql!("export/mail_choices")),
];

type Tell = fn(&Tx, &Row) -> Result<Message>;

/// The fields that are sentences: their kind of record, their name, and how a row gives them.
const SENTENCES: &[(&str, &str, Tell)] =
    &[("boards", "change", |_, row| Ok(Change::told(&row.get::<_, String>("change")?)))];

/// One field of one record.
pub enum Exportable {
    Data(Value),
    /// Whoever writes the file puts it into words.
    Sentence(Message),
}

type Finish<'a> = Box<dyn Fn(&mut [Exportable]) -> Result<()> + 'a>;

/// All the records of one kind.
pub struct Records<'a> {
    pub name: &'static str,
    pub fields: Vec<String>,
    /// Fills in what only a layer above the store can give.
    pub finish: Finish<'a>,
    tx: &'a Tx<'a>,
    currency: Option<Currency>,
    query: &'static str,
}

impl Tx<'_> {
    pub fn records(&self) -> Result<Vec<Records<'_>>> {
        let currency = self.currency_if_set()?;
        let records = |(name, query)| {
            let statement = self.connection.prepare_cached(query)?;
            let fields = statement.column_names().map(str::to_owned).collect();
            Ok(Records { name, fields, finish: Box::new(|_| Ok(())), tx: self, currency, query })
        };
        let mut kinds = KINDS.to_vec();
        kinds.extend(MONEY_KINDS.into_iter().filter(|_| currency.is_some()));
        for (name, query) in OPTIONAL_KINDS {
            kinds.extend(self.first(query, [], |_| Ok((name, query)))?);
        }
        kinds.into_iter().map(records).collect()
    }
}

impl Records<'_> {
    /// Gives a value for each of the fields.
    pub fn each(&self, sink: &mut dyn FnMut(Vec<Exportable>) -> Result<()>) -> Result<()> {
        let teller = |field: &String| {
            let found =
                SENTENCES.iter().find(|(kind, name, _)| *kind == self.name && name == field);
            found.map(|(.., tell)| *tell)
        };
        let tellers: Vec<Option<Tell>> = self.fields.iter().map(teller).collect();
        let read = |row: &Row| {
            let cell = |(column, field): (usize, &String)| match tellers[column] {
                Some(tell) => tell(self.tx, row).map(Exportable::Sentence),
                None => self.value(field, row.get_ref(column)?).map(Exportable::Data),
            };
            self.fields.iter().enumerate().map(cell).collect()
        };
        self.tx.each(self.query, [], read, &mut |mut row: Vec<Exportable>| {
            (self.finish)(&mut row)?;
            sink(row).map(ControlFlow::Continue)
        })
    }

    fn time(&self, time: Timestamp) -> Result<Value> {
        Ok(self.tx.local(time)?.to_rfc3339_opts(chrono::SecondsFormat::Secs, true).into())
    }

    /// SQLite has no times, truth values or lists, so a field's name tells them.
    fn value(&self, field: &str, stored: ValueRef) -> Result<Value> {
        Ok(match (field, stored) {
            ("at", ValueRef::Integer(NEVER)) => Value::Null,
            (
                "at" | "back" | "opens" | "closes" | "guests_from" | "free_until",
                ValueRef::Integer(time),
            ) => self.time(time)?,
            (_, ValueRef::Integer(time)) if field.ends_with("_at") => self.time(time)?,
            (
                "admin" | "ranked" | "ace_high" | "seen" | "dismissed" | "approved"
                | "hold_for_queue" | "called_off" | "waived" | "forfeited" | "boarded" | "returned",
                ValueRef::Integer(flag),
            ) => (flag != 0).into(),
            (_, ValueRef::Integer(minor)) if AMOUNT_FIELDS.contains(&field) => {
                self.currency.map_or(minor.into(), |it| it.amount(minor).as_str().into())
            }
            (_, ValueRef::Integer(number)) => number.into(),
            ("vehicles" | "guardians" | "organisers" | "offers", ValueRef::Text(list)) => {
                serde_json::from_slice(list).unwrap_or_default()
            }
            ("stops", ValueRef::Text(list)) => {
                let stops: Vec<Stop> = serde_json::from_slice(list).unwrap_or_default();
                let shown =
                    |stop: Stop| Ok(json!({ "at": self.time(stop.at)?, "name": stop.name }));
                stops.into_iter().map(shown).collect::<Result<_>>()?
            }
            (_, ValueRef::Text(text)) => String::from_utf8_lossy(text).into(),
            _ => Value::Null,
        })
    }
}
