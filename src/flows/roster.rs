//! Importing a roster, after a look at what it would do.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::asking::has_someone_to_ask;
use super::namesakes::{choose, described};
use crate::club::roster::MOST_ROSTER_BYTES;
use crate::error::Result;
use crate::files::read_bytes;
use crate::service::members::IssuedCode;
use crate::service::roster::{
    ImportRoster, PreviewRoster, RosterPreview, RosterRow, RosterStatus, RowChoice,
};
use crate::terminal::{Terminal, report};
use crate::text::{Cell, Format, roster};

/// Whether a person is asked about details that differ, where no flag could say.
#[derive(Clone, Copy, PartialEq)]
pub enum Updates {
    AsRequested,
    Offered,
}

/// Shows what it would do and asks, unless told yes beforehand. Gives the new codes.
pub fn import_roster(
    terminal: &Terminal,
    file: &Path,
    mut request: ImportRoster,
    updates: Updates,
) -> Result<Vec<IssuedCode>> {
    let (out, client) = (&terminal.out, terminal.client()?);
    request.file = BASE64_STANDARD.encode(read_bytes(file, MOST_ROSTER_BYTES)?);
    let preview = settled_preview(terminal, &mut request, updates)?;
    let asks = !request.preview && !terminal.ask.is_answered_yes();
    let asks = asks && preview.rows.iter().any(RosterRow::changes_the_club);
    let is_drawn_here = request.preview && out.format == Format::Table;
    if asks {
        report::line(&roster::preview(&preview, report::screen()));
    } else if is_drawn_here {
        out.say(&roster::preview(&preview, out.screen))?;
    } else if request.preview {
        report::line(&roster::layout(&preview));
    }
    // It is in the drawing too, but that may be going to a file.
    let is_seen = asks || (is_drawn_here && out.screen.size.is_some());
    let guess = roster::encoding_guess(&preview.layout).filter(|_| !is_seen);
    let undecided = preview.date_doubt.as_ref().map(|_| say!(give_the_date_order_too));
    let warnings = guess.into_iter().chain(roster::warnings(&preview.rows)).chain(undecided);
    warnings.for_each(|warning| report::warning(&warning));
    if asks {
        terminal.ask.confirm(&say!(ask_to_import))?;
    }
    let seen = Some(preview.seen).filter(|_| !terminal.ask.is_answered_yes());
    let rows = if request.preview {
        preview.rows
    } else {
        client.call(ImportRoster { seen, ..request })?
    };
    if !is_drawn_here {
        out.whole(&roster::columns(), &rows, |screen| roster::imported(&rows, screen))?;
    }
    Ok(rows.iter().filter_map(RosterRow::issued_code).collect())
}

/// Adds a person's answers to the request.
fn settled_preview(
    terminal: &Terminal,
    request: &mut ImportRoster,
    updates: Updates,
) -> Result<RosterPreview> {
    let (client, can_ask) = (terminal.quiet_client()?, has_someone_to_ask(terminal));
    let look = |request: &ImportRoster| client.call(PreviewRoster(request.clone()));
    let mut preview = look(request)?;
    if let Some(doubt) = preview.date_doubt.as_ref().filter(|_| can_ask) {
        report::line(&report::printable(&doubt.for_terminal()));
        request.date_order = terminal.ask.until(&say!(ask_date_order), None, str::parse)?;
        preview = look(request)?;
    }
    // The import's own refusal has the code, and words for the terminal.
    if preview.problem.is_some() || preview.date_doubt.is_some() {
        let refusal = client.call(ImportRoster { preview: true, ..request.clone() }).err();
        if let Some(refusal) = refusal {
            roster::encoding_guess(&preview.layout).inspect(|guess| report::warning(guess));
            return Err(refusal);
        }
    }
    if !can_ask || request.preview {
        return Ok(preview);
    }
    let answered = request.matches.len();
    for row in preview.rows.iter().filter(|row| row.status == RosterStatus::Doubtful) {
        let choice = ask_who(terminal, row, &request.matches)?;
        request.matches.extend(choice);
    }
    if request.matches.len() > answered {
        preview = look(request)?;
    }
    let differs = preview.rows.iter().any(|row| !row.changes.is_empty());
    if updates == Updates::Offered && differs && terminal.ask.yes_or_no(&say!(ask_to_update))? {
        request.update = true;
        preview = look(request)?;
    }
    Ok(preview)
}

fn ask_who(terminal: &Terminal, row: &RosterRow, taken: &[RowChoice]) -> Result<Option<RowChoice>> {
    let facts = [row.name.clone(), row.born.text(), row.email.text(), row.phone.text()];
    let facts = Vec::from_iter(facts.into_iter().filter(|fact| !fact.is_empty()));
    let (number, person) = (row.row.to_string(), facts.join(&say!(list_gap)));
    report::line(&say!(roster_row_may_be, row = number, person));
    row.warnings.iter().for_each(|warning| report::line(&warning.for_terminal()));
    let is_free = |id: &String| taken.iter().all(|choice| choice.id.as_ref() != Some(id));
    let members = row.candidates.iter().filter(|member| is_free(&member.id));
    let members = members.map(|member| (described(member, false), member.id.clone()));
    let options = Vec::from_iter(members.chain([(say!(roster_row_is_new), String::new())]));
    let chosen = choose(terminal, &say!(ask_who_the_row_is), &options)?;
    Ok(chosen.map(|id| RowChoice { row: row.row, id: Some(id).filter(|id| !id.is_empty()) }))
}
