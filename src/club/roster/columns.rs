//! Which column becomes what: by its heading, unless someone has chosen otherwise.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::headings::{RosterField, is_called, recognise};
use crate::catalogue::Arg;
use crate::error::{Error, Result, quoted};
use crate::files::sheet::{Row, column_letters};
use crate::words::plain;

/// The most characters of a cell that are shown.
const SHOWN: usize = 60;
const MOST_HEADINGS_OFFERED: usize = 20;

/// Makes a column a field. With neither `heading` nor `column`, no column is that field.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ColumnChoice {
    pub field: RosterField,
    /// The column's heading or, if none has that, its letters.
    pub heading: Option<String>,
    /// The column's letters, such as `B`.
    pub column: Option<String>,
}

impl FromStr for ColumnChoice {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let (field, heading) = typed.split_once('=').ok_or_else(|| {
            Error::invalid(msg!(not_a_column_choice, typed = quoted(typed)))
                .hint(msg!(write_a_column_choice_like))
        })?;
        let heading = Some(heading.trim().to_owned()).filter(|heading| !heading.is_empty());
        Ok(Self { field: field.parse()?, heading, column: None })
    }
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct RosterColumn {
    /// Its letters, such as `B`.
    pub column: String,
    /// Empty if it has none.
    pub heading: String,
    pub field: RosterField,
    /// Its first filled cell.
    pub example: Option<String>,
    #[serde(skip)]
    pub(super) place: usize,
    /// Among the columns of one field, the lowest is read first.
    #[serde(skip)]
    pub(super) rank: usize,
}

/// How well a row would do as the header: by how many fields it names. It must name a name.
pub(super) fn merit(row: &Row, choices: &[ColumnChoice]) -> usize {
    let mut fields = Vec::new();
    for (_, cell) in &row.cells {
        let heading = cell.text();
        let is_chosen = |choice: &&ColumnChoice| {
            choice.heading.as_deref().is_some_and(|typed| is_called(&heading, typed))
        };
        let chosen = choices.iter().find(is_chosen).map(|choice| choice.field);
        let field = chosen.or_else(|| recognise(&heading).map(|(field, _)| field));
        fields.extend(field.filter(|field| !fields.contains(field)));
    }
    if fields.iter().any(|field| is_a_name(*field)) { fields.len() } else { 0 }
}

pub(super) fn is_a_name(field: RosterField) -> bool {
    matches!(field, RosterField::Name | RosterField::Given | RosterField::Family)
}

/// Every column that has a heading or a filled cell, from the left.
pub(super) fn columns(
    header: &Row,
    rows: &[Row],
    choices: &[ColumnChoice],
) -> Result<Vec<RosterColumn>> {
    let shown = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let shown = |text: &str| shown(&text.chars().take(SHOWN).collect::<String>());
    let mut examples = BTreeMap::from_iter(header.cells.iter().map(|(place, _)| (*place, None)));
    for (place, cell) in rows.iter().flat_map(|row| &row.cells) {
        examples.entry(*place).or_default().get_or_insert_with(|| shown(&cell.text()));
    }
    let mut columns = Vec::from_iter(examples.into_iter().map(|(place, example)| {
        let heading = header.text(place);
        let (field, rank) = recognise(&heading).unwrap_or((RosterField::None, usize::MAX));
        let (column, heading) = (column_letters(place), shown(&heading));
        RosterColumn { column, heading, field, example, place, rank }
    }));
    // Thunderbird has the three parts of a birthday, and calls the last "Birth Day".
    if columns.iter().any(|column| column.field == RosterField::BirthMonth) {
        let days = columns.iter_mut().filter(|column| is_called(&column.heading, "birthday"));
        days.for_each(|column| column.field = RosterField::BirthDay);
    }
    let chosen = apply(&mut columns, header, choices)?;
    if !chosen.contains(&RosterField::Name) {
        settle_names(&mut columns, rows);
    }
    Ok(columns)
}

/// Gives the fields that were chosen.
fn apply(
    columns: &mut [RosterColumn],
    header: &Row,
    choices: &[ColumnChoice],
) -> Result<Vec<RosterField>> {
    use RosterField::{Family, Given, Middle, Name};
    let chosen = Vec::from_iter(choices.iter().map(|choice| choice.field));
    for column in columns.iter_mut() {
        let is_a_part = matches!(column.field, Given | Middle | Family);
        if chosen.contains(&column.field) || (is_a_part && chosen.contains(&Name)) {
            column.field = RosterField::None;
        }
    }
    for (rank, choice) in choices.iter().enumerate() {
        let Some(typed) = choice.column.as_ref().or(choice.heading.as_ref()) else { continue };
        let headings = || columns.iter().map(|column| header.text(column.place));
        let by_heading = || {
            let exact = headings().position(|heading| heading == *typed);
            exact.or_else(|| headings().position(|heading| is_called(&heading, typed)))
        };
        let by_letters = || columns.iter().position(|it| it.column.eq_ignore_ascii_case(typed));
        let found = choice.column.is_none().then(by_heading).flatten().or_else(by_letters);
        let found = found.ok_or_else(|| no_such_column(typed, columns))?;
        (columns[found].field, columns[found].rank) = (choice.field, rank);
    }
    Ok(chosen)
}

fn no_such_column(typed: &str, columns: &[RosterColumn]) -> Error {
    let headings = columns.iter().filter(|it| !it.heading.is_empty()).map(|it| quoted(&it.heading));
    Error::invalid(msg!(no_such_roster_column, typed = quoted(typed)))
        .hint(msg!(choose_one_of, choices = Arg::any(headings.take(MOST_HEADINGS_OFFERED))))
}

/// Beside a surname, `Name` is the given name; beside a first name, it is the surname. Its cells
/// tell if it holds the whole name after all.
fn settle_names(columns: &mut [RosterColumn], rows: &[Row]) {
    use RosterField::{Family, Given, Name};
    let first = |field| columns.iter().position(|column| column.field == field);
    let names = (0..columns.len()).filter(|it| columns[*it].field == Name);
    let Some(name) = names.min_by_key(|it| columns[*it].rank) else { return };
    let (part, other) = match (first(Given), first(Family)) {
        (None, Some(family)) => (family, Given),
        (Some(given), None) => (given, Family),
        _ => return,
    };
    let texts = |row: &Row| [name, part].map(|it| plain(&row.text(columns[it].place)));
    let both = rows.iter().map(texts).filter(|texts| !texts.iter().any(String::is_empty));
    let holds_it = |[name, part]: &[String; 2]| {
        name.len() > part.len() && (name.starts_with(part) || name.ends_with(part))
    };
    let balance: i64 = both.map(|texts| if holds_it(&texts) { 1 } else { -1 }).sum();
    if balance <= 0 {
        columns[name].field = other;
    }
}
