//! Showing what a roster would do, and doing it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::plan::plan;
use super::request::ImportRoster;
use super::views::{RosterPreview, RosterRow, RosterStatus};
use crate::catalogue::Message;
use crate::club::details::{Detail, Details};
use crate::club::member::{Handle, Member};
use crate::club::roster::{Entry, MOST_ROSTER_BYTES, Roster};
use crate::error::{Code, Error, Result, crashed};
use crate::journal::Event;
use crate::service::consent::digest;
use crate::service::members::{change_particulars, issue_code, particulars, set_up};
use crate::service::{Finish, Steps, UseCase, Who, Work};
use crate::store::Tx;

/// What an import did with a row: its status, and whether it was updated.
type Fate = (RosterStatus, bool);

/// Also says how the file was read, and does so even if it cannot be imported that way.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = RosterToPreview)]
pub struct PreviewRoster(pub ImportRoster);

impl UseCase for PreviewRoster {
    type Reply = RosterPreview;
    const WHO: Who = ImportRoster::WHO;
    const MOST_FILE_BYTES: usize = ImportRoster::MOST_FILE_BYTES;

    fn work(&self) -> Work<Self> {
        Work::Read(|request, tx, actor| preview(request.0.clone(), tx, actor))
    }
}

fn preview(mut request: ImportRoster, tx: &Tx, actor: &Member) -> Result<RosterPreview> {
    let table = request.take_table()?;
    let (rows, problem, date_order, date_doubt) =
        match Roster::read(&table, request.date_order, tx.today()?) {
            Ok(Roster { entries, date_order, date_doubt, .. }) => {
                (plan(tx, actor, &entries, &request)?, None, date_order, date_doubt)
            }
            Err(Error { message, hint, .. }) => {
                let lines = [message].into_iter().chain(hint.map(|hint| *hint));
                (Vec::new(), Some(Message::lines(lines)), None, None)
            }
        };
    let seen = seen(&rows);
    Ok(RosterPreview { layout: table.layout, problem, date_order, date_doubt, rows, seen })
}

/// Stands for all that the rows would change.
fn seen(rows: &[RosterRow]) -> String {
    digest(rows.iter().filter(|row| row.changes_the_club()).map(|row| {
        let (changes, details) = (&row.changes, (&row.email, &row.phone, row.born, &row.guardians));
        (row.row, &row.id, &row.name, row.status, details, row.updated.then_some(changes))
    }))
}

impl UseCase for ImportRoster {
    type Reply = Vec<RosterRow>;
    const WHO: Who = Who::Admin(msg!(only_admin_imports));
    const MOST_FILE_BYTES: usize = MOST_ROSTER_BYTES as usize / 3 * 4;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|request, steps| Box::pin(import(request, steps)))
    }
}

async fn import(mut request: ImportRoster, steps: Steps) -> Result<Finish<Vec<RosterRow>>> {
    let read = move |tx: &Tx, _: &Member| Ok((entries(&mut request, tx)?, request));
    let (entries, request) = steps.read(read).await?;
    if request.preview {
        return Ok(Finish::reading(move |tx, actor| plan(tx, actor, &entries, &request)));
    }
    let save = move |tx: &Tx, actor: &Member, earlier: Option<Vec<Fate>>| {
        let mut rows = plan(tx, actor, &entries, &request)?;
        match earlier {
            Some(fates) => as_at_first(tx, &mut rows, &fates)?,
            None => store(tx, actor, &rows, request.seen.as_deref())?,
        }
        let fates = rows.iter().map(|row| (row.status, row.updated)).collect();
        Ok((with_codes(tx, rows)?, fates))
    };
    let rows = steps.save_secret(save).await?;
    Ok(Finish::reading(|_, _| Ok(rows)))
}

fn entries(request: &mut ImportRoster, tx: &Tx) -> Result<Vec<Entry>> {
    let roster = Roster::read(&request.take_table()?, request.date_order, tx.today()?)?;
    match roster.date_doubt {
        // A script that imported such a file with the first release must go on working.
        Some(doubt) if !roster.is_csv_with_ids => {
            let question = Error::new(Code::Ambiguous, msg!(date_order_unknown, doubt));
            let answers = vec!["dmy".to_owned(), "mdy".to_owned()];
            Err(Error { answers, ..question.hint(msg!(give_the_date_order)) })
        }
        _ => Ok(roster.entries),
    }
}

/// For an import that is repeated because its reply was lost: its rows read as they did then, and
/// nothing is stored but new codes.
fn as_at_first(tx: &Tx, rows: &mut [RosterRow], fates: &[Fate]) -> Result<()> {
    for (row, &(status, updated)) in rows.iter_mut().zip(fates) {
        row.updated = updated;
        row.status = match tx.member_by_handle(&row.id)? {
            None if row.status == RosterStatus::New => RosterStatus::Skipped,
            Some(Member { has_password: false, removed: false, .. }) => status,
            _ => row.status,
        };
    }
    Ok(())
}

fn store(tx: &Tx, actor: &Member, rows: &[RosterRow], shown: Option<&str>) -> Result<()> {
    let is_stale = shown.is_some_and(|shown| shown != seen(rows));
    if is_stale && rows.iter().any(RosterRow::changes_the_club) {
        return Err(Error::new(Code::Stale, msg!(roster_preview_stale)).hint(msg!(preview_again)));
    }
    // All are added first, as one may be the guardian of a row above.
    for row in rows.iter().filter(|row| row.status == RosterStatus::New) {
        let added = tx.add_member(&Handle::new(&row.id)?, &row.name, false, None)?;
        tx.record(actor.id, Event::MemberImported { member: added.ok_or_else(crashed)?.id })?;
    }
    for row in rows.iter().filter(|row| row.changes_the_club()) {
        store_particulars(tx, actor, row)?;
    }
    Ok(())
}

fn store_particulars(tx: &Tx, actor: &Member, row: &RosterRow) -> Result<()> {
    let member = member(tx, &row.id)?;
    let mut new = particulars(tx, &member)?;
    if row.changes.iter().any(|change| change.detail == Detail::Name) {
        new.name = row.name.clone();
    }
    let Details { email, phone, born, language } = new.details;
    let (email, phone) = (row.email.clone().or(email), row.phone.clone().or(phone));
    new.details = Details { email, phone, born: row.born.or(born), language };
    if !row.guardians.is_empty() {
        let guardians = row.guardians.iter().map(|id| Ok(self::member(tx, id)?.id));
        new.guardians = guardians.collect::<Result<_>>()?;
    }
    if row.status == RosterStatus::New {
        set_up(tx, &member, &new)?;
    } else if row.updated {
        change_particulars(tx, actor, &member, &new)?;
    }
    if row.status == RosterStatus::NewCode {
        tx.record(actor.id, Event::ResetCodeIssued { member: member.id })?;
    }
    Ok(())
}

fn with_codes(tx: &Tx, mut rows: Vec<RosterRow>) -> Result<Vec<RosterRow>> {
    for row in rows.iter_mut().filter(|row| row.gets_a_code()) {
        let issued = issue_code(tx, &member(tx, &row.id)?)?;
        (row.code, row.expires_at) = (Some(issued.code), Some(issued.expires_at));
    }
    Ok(rows)
}

fn member(tx: &Tx, id: &str) -> Result<Member> {
    tx.member_by_handle(id)?.ok_or_else(crashed)
}
