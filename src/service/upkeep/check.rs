//! Whether the file is whole, and the records keep the club's rules.

use std::collections::HashMap;
use std::ops::ControlFlow::Continue;

use serde::Serialize;

use super::{journal, replays};
use crate::catalogue::{Arg, Message};
use crate::club::MemberId;
use crate::club::details::{Details, email_address, phone_number};
use crate::club::member::Member;
use crate::club::trip::Trip;
use crate::error::{Code, Result};
use crate::games::Ranking;
use crate::games::standings::Figures;
use crate::monitor::Monitor;
use crate::service::club_table::{each_derived_row, each_kept_row};
use crate::service::{Club, Sink, collect, feed, period, ratings};
use crate::store::Tx;
use crate::store::check::RULES;

#[derive(Serialize)]
pub struct Problem {
    /// `file`, `settings`, `members`, `rides`, `cash`, `mail`, `games`, `tournaments`, `standings`, `boards` or `journal`.
    pub area: &'static str,
    pub problem: Message,
}

impl Problem {
    /// An erasure that is still to be scrubbed is not: the next command finishes it.
    pub fn is_damage(&self) -> bool {
        self.problem != msg!(check_scrub_due)
    }
}

/// Gives a message for each thing wrong.
type Test = fn(&Tx, &Monitor, Sink<Message>) -> Result<()>;

const TESTS: [(&str, Test); 15] = [
    ("file", sort_keys),
    ("settings", |tx, _, _| tx.zone().map(drop)),
    ("members", member_keys),
    ("members", languages),
    ("rides", floors),
    ("rides", trip_times),
    ("cash", currency),
    ("games", replays::games),
    ("tournaments", replays::tournaments),
    ("standings", standings),
    ("standings", club_table),
    ("standings", kept_ratings),
    ("standings", |tx, _, _| tx.seasons().map(drop)),
    ("boards", replays::boards),
    ("journal", journal::check),
];

struct Inspection<'a> {
    sink: Sink<'a, Problem>,
    is_wanted: bool,
}

impl Inspection<'_> {
    /// A test that damage cuts short is one more problem, and the others still run.
    fn run(
        &mut self,
        area: &'static str,
        test: impl FnOnce(Sink<Message>) -> Result<()>,
    ) -> Result<()> {
        if !self.is_wanted {
            return Ok(());
        }
        let mut report = |problem| {
            let flow = (self.sink)(Problem { area, problem })?;
            self.is_wanted = flow.is_continue();
            Ok(flow)
        };
        match test(&mut report) {
            // A query on a table that was dropped or altered fails as if the fault were circolo's.
            Err(error) if matches!(error.code, Code::DatabaseCorrupt | Code::Internal) => {
                report(error.message).map(drop)
            }
            outcome => outcome,
        }
    }
}

impl Club {
    /// Feeds `sink` each thing that is wrong, and nothing if the club is sound.
    pub fn check(&mut self, monitor: &Monitor, sink: Sink<Problem>) -> Result<()> {
        self.store.must_be_up_to_date()?;
        let damage = self.store.damage(monitor)?.into_iter();
        for problem in damage.map(|fault| msg!(check_sqlite_reports, fault)) {
            if sink(Problem { area: "file", problem })?.is_break() {
                return Ok(());
            }
        }
        self.check_records(monitor, sink)
    }

    pub(super) fn check_records(&self, monitor: &Monitor, sink: Sink<Problem>) -> Result<()> {
        let mut inspection = Inspection { sink, is_wanted: true };
        let outcome = self.read(|tx| {
            inspection.run("file", |report| feed(tx.schema_faults()?, report))?;
            for (done, rule) in (0..).zip(RULES) {
                monitor.report(
                    |count| msg!(progress_rules_tested, count),
                    done,
                    Some(RULES.len() as u64),
                )?;
                inspection.run(rule.area, |report| tx.each_breach(rule, report))?;
            }
            TESTS.iter().try_for_each(|(area, test)| {
                inspection.run(area, |report| test(tx, monitor, report))
            })
        });
        // Once it has met a torn page, SQLite refuses even to end the transaction.
        inspection.run("file", |_| outcome)
    }
}

fn sort_keys(tx: &Tx, _: &Monitor, report: Sink<Message>) -> Result<()> {
    let problem = |list| msg!(check_list_out_of_order, list = Arg::variant(list));
    feed(tx.lists_out_of_order()?.into_iter().map(problem), report)
}

fn member_keys(tx: &Tx, _: &Monitor, report: Sink<Message>) -> Result<()> {
    tx.each_member(&mut |member| match tx.member_by_handle(&member.handle)? {
        Some(found) if found.id == member.id => match has_sound_details(tx, &member)? {
            true => Ok(Continue(())),
            false => report(msg!(check_details_unsound, member = member.handle)),
        },
        _ => report(msg!(check_member_not_found, member = member.handle)),
    })
}

fn has_sound_details(tx: &Tx, member: &Member) -> Result<bool> {
    let Details { email, phone, .. } = tx.details(member.id)?;
    Ok(email.is_none_or(|email| email_address(&email).is_ok())
        && phone.is_none_or(|phone| phone_number(&phone).is_ok()))
}

fn languages(tx: &Tx, _: &Monitor, report: Sink<Message>) -> Result<()> {
    let problem = |member| msg!(check_language_unknown, member);
    feed(tx.members_of_unknown_language()?.into_iter().map(problem), report)
}

fn currency(tx: &Tx, _: &Monitor, report: Sink<Message>) -> Result<()> {
    let is_needed = tx.is_money_recorded()? || tx.a_trip_with_fares()?.is_some();
    feed(
        (tx.currency_if_set()?.is_none() && is_needed).then_some(msg!(check_currency_lost)),
        report,
    )
}

fn floors(tx: &Tx, _: &Monitor, report: Sink<Message>) -> Result<()> {
    let problem = |vehicle| msg!(check_floor_unreadable, vehicle);
    feed(tx.unreadable_floors()?.into_iter().map(problem), report)
}

fn trip_times(tx: &Tx, _: &Monitor, report: Sink<Message>) -> Result<()> {
    let (zone, mut problems) = (tx.zone()?, Vec::new());
    for id in tx.trips_with_times()? {
        let fits = |trip: Trip| trip.particulars.must_fit(trip.at(), trip.from.as_deref(), zone);
        let fault = tx.trip(id).and_then(fits).err();
        problems.extend(fault.map(|it| msg!(check_trip_unsound, trip = id, problem = it.message)));
    }
    feed(problems, report)
}

/// Adds the results up again. The replays check that the results match the games.
fn standings(tx: &Tx, _: &Monitor, report: Sink<Message>) -> Result<()> {
    let mut derived: HashMap<Ranking, HashMap<MemberId, Figures>> = HashMap::new();
    tx.each_entry(&mut |(ranking, member, entry)| {
        derived.entry(ranking).or_default().entry(member).or_default().add(entry);
        Ok(Continue(()))
    })?;
    for ranking in Ranking::all() {
        let mut derived = derived.remove(&ranking).unwrap_or_default();
        let scores: HashMap<_, _> = tx.scores(ranking)?.into_iter().collect();
        let mut wrong = Vec::new();
        for (member, kept) in collect(usize::MAX, |sink| tx.each_standing(ranking, sink))? {
            let score = ranking.table().score(&kept);
            if derived.remove(&member) != Some(kept) || scores.get(&member) != Some(&score) {
                wrong.push(member);
            }
        }
        wrong.extend(derived.keys());
        wrong.sort();
        for member in wrong {
            let (game, member) = (ranking.name(), tx.member(member)?.handle);
            if report(msg!(check_standing_differs, game, member))?.is_break() {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// Adds the club table up again from the standings.
fn club_table(tx: &Tx, _: &Monitor, report: Sink<Message>) -> Result<()> {
    let figures_of = |ranking| collect(usize::MAX, |sink| tx.each_standing(ranking, sink));
    let derived = collect(usize::MAX, |sink| each_derived_row(figures_of, sink))?;
    if collect(usize::MAX, |sink| each_kept_row(tx, sink))? == derived {
        return Ok(());
    }
    report(msg!(check_club_table_differs)).map(drop)
}

/// Rates all the matches again. The replays check that their seats match their games.
fn kept_ratings(tx: &Tx, _: &Monitor, report: Sink<Message>) -> Result<()> {
    let (mut derived, mut wrong) = (ratings::derived(tx, &period::ALL_TIME)?, Vec::new());
    for (member, kept) in tx.ratings()? {
        let agrees = derived.remove(&member).is_some_and(|derived| derived.agrees_with(&kept));
        wrong.extend((!agrees).then_some(member));
    }
    feed(wrong.into_iter().chain(derived.into_keys()), &mut |member| {
        report(msg!(check_rating_differs, member = tx.member(member)?.handle))
    })
}
