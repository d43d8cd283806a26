//! Reading a member out of each row.

use std::collections::HashMap;

use chrono::NaiveDate;

use super::cells::{email, first_read, is_a_sum, one_line, phone, says_nothing};
use super::columns::{RosterColumn, is_a_name};
use super::damage::is_damaged;
use super::headings::{RosterField, is_korean, order_in};
use super::table::Table;
use crate::catalogue::{Arg, Message};
use crate::club::born::{DateOrder, Readings, not_a_birth_date, order_of, two_birth_dates};
use crate::club::details::{Detail, Details};
use crate::club::member::Handle;
use crate::club::names::{Field, free_text};
use crate::error::{Error, Result, quoted};
use crate::files::sheet::{Cell, MOST_MEMBERS, Row};

#[derive(Default)]
pub struct Entry {
    /// As a spreadsheet numbers it.
    pub row: usize,
    pub handle: Option<Handle>,
    /// Empty if the row is nobody.
    pub name: String,
    pub is_damaged: bool,
    pub details: Details,
    /// Their IDs or names.
    pub guardians: Vec<String>,
    pub warnings: Vec<Message>,
}

pub struct Roster {
    pub entries: Vec<Entry>,
    /// What was chosen, or what the dates themselves show.
    pub date_order: Option<DateOrder>,
    /// A date that could be two, while that is undecided. All such are left empty.
    pub date_doubt: Option<Message>,
    /// The only kind of file that the first release read, whose dates it passed over.
    pub is_csv_with_ids: bool,
}

struct Reader<'a> {
    table: &'a Table,
    /// Those that become something, in the order in which they are read.
    columns: Vec<&'a RosterColumn>,
    today: NaiveDate,
    date_order: Option<DateOrder>,
}

impl Roster {
    /// Every member in the table, or an error that names every bad row.
    pub fn read(table: &Table, date_order: Option<DateOrder>, today: NaiveDate) -> Result<Self> {
        let mut reader = Reader::new(table, today)?;
        let dates = Vec::from_iter(table.rows.iter().filter_map(|row| reader.birthday(row)));
        let usual = reader.of(RosterField::Born).find_map(|column| order_in(&column.heading));
        let readings = Vec::from_iter(dates.iter().map(|(_, readings)| *readings));
        reader.date_order = date_order.or_else(|| order_of(&readings, usual));
        let doubt = dates.iter().find_map(|(typed, readings)| match readings.possible()[..] {
            [one, other] => Some(two_birth_dates(typed, one, other)),
            _ => None,
        });
        let has_ids = reader.of(RosterField::Id).next().is_some();
        Ok(Self {
            entries: reader.entries()?,
            date_order: reader.date_order.filter(|_| doubt.is_some() || date_order.is_some()),
            date_doubt: doubt.filter(|_| reader.date_order.is_none()),
            is_csv_with_ids: has_ids && table.separator.is_some(),
        })
    }
}

impl<'a> Reader<'a> {
    fn new(table: &'a Table, today: NaiveDate) -> Result<Self> {
        let mut columns = Vec::from_iter(&table.layout.columns);
        columns.retain(|column| column.field != RosterField::None);
        columns.sort_by_key(|column| column.rank);
        if !columns.iter().any(|column| is_a_name(column.field)) {
            let cells = Vec::from_iter(table.header.cells.iter().map(|(_, cell)| cell.text()));
            let (row, line) = (table.header.number.to_string(), quoted(&cells.join(", ")));
            return Err(Error::invalid(msg!(roster_has_no_header, row, line))
                .hint(msg!(add_a_header_or_choose)));
        }
        let is_single = |field| matches!(field, RosterField::Id | RosterField::Name);
        let are_alike = |pair: &&[&RosterColumn]| pair[0].rank == pair[1].rank;
        if let Some(pair) = columns.windows(2).filter(are_alike).find(|it| is_single(it[0].field)) {
            let row = table.header.number.to_string();
            let heading = if pair[0].field == RosterField::Id { "id" } else { "name" };
            return Err(Error::invalid(msg!(roster_column_twice, row, heading))
                .hint(msg!(drop_a_roster_column)));
        }
        Ok(Self { table, columns, today, date_order: None })
    }

    fn of(&self, field: RosterField) -> impl Iterator<Item = &'a RosterColumn> {
        self.columns.iter().copied().filter(move |column| column.field == field)
    }

    fn cells<'r>(&self, row: &'r Row, field: RosterField) -> impl Iterator<Item = &'r Cell> {
        self.of(field).filter_map(|column| row.cell(column.place))
    }

    fn filled<'r>(&self, row: &'r Row, field: RosterField) -> impl Iterator<Item = &'r Cell> {
        self.cells(row, field).filter(|cell| !says_nothing(cell))
    }

    fn entries(&self) -> Result<Vec<Entry>> {
        let (mut entries, mut faults, mut first_rows) = (Vec::new(), Vec::new(), HashMap::new());
        let is_read = |row: &&Row| {
            row.has_open_quote || self.columns.iter().any(|it| row.cell(it.place).is_some())
        };
        for (count, row) in self.table.rows.iter().filter(is_read).enumerate() {
            if count == MOST_MEMBERS {
                return Err(Error::over_limit(msg!(roster_too_long, most = MOST_MEMBERS))
                    .hint(msg!(split_the_roster)));
            }
            let entry = self.entry(row).and_then(|entry| {
                let Some(handle) = &entry.handle else { return Ok(entry) };
                match *first_rows.entry(handle.key()).or_insert(row.number) {
                    first if first == row.number => Ok(entry),
                    first => {
                        let (id, row) = (quoted(handle.as_str()), first.to_string());
                        Err(Error::invalid(msg!(roster_id_twice, id, row)))
                    }
                }
            });
            match entry {
                Ok(entry) => entries.push(entry),
                Err(Error { message: problem, .. }) => {
                    faults.push(msg!(roster_bad_row, row = row.number.to_string(), problem));
                }
            }
        }
        if !faults.is_empty() {
            faults.insert(0, msg!(roster_has_bad_rows, count = faults.len()));
            return Err(Error::invalid(Message::lines(faults)).hint(msg!(mend_the_roster)));
        }
        if entries.iter().all(|entry| entry.name.is_empty()) {
            return Err(Error::invalid(msg!(roster_has_no_members)).hint(msg!(add_roster_rows)));
        }
        Ok(entries)
    }

    fn entry(&self, row: &Row) -> Result<Entry> {
        self.must_be_whole(row)?;
        let mut entry = Entry { row: row.number, ..Entry::default() };
        let id = self.cells(row, RosterField::Id).next();
        let (address, id) = match id {
            Some(cell) if cell.text().contains('@') => (id, None),
            _ => (None, id),
        };
        entry.handle = id.map(|id| Handle::new(&id.text())).transpose()?;
        let name = self.name(row);
        let is_wordless = !name.contains(char::is_alphanumeric) && !is_damaged(&name);
        if entry.handle.is_none() && (is_wordless || is_a_sum(&name)) {
            entry.warnings.push(msg!(roster_row_is_nobody));
            return Ok(entry);
        }
        entry.name = free_text(Field::Name, &name)?;
        entry.is_damaged = is_damaged(&entry.name);
        if entry.is_damaged {
            entry.warnings.push(msg!(roster_name_damaged, name = quoted(&entry.name)));
        }
        let emails = self.filled(row, RosterField::Email).chain(address).map(email);
        let phones = self.filled(row, RosterField::Phone).map(phone);
        let born = self.birthday(row).map(|(typed, readings)| self.born(&typed, readings));
        entry.details = Details {
            email: first_read(emails, Detail::Email, &mut entry.warnings),
            phone: first_read(phones, Detail::Phone, &mut entry.warnings),
            born: first_read(born.into_iter(), Detail::Born, &mut entry.warnings),
            language: None,
        };
        for cell in self.cells(row, RosterField::Guardians) {
            let text = cell.text();
            let named = text.split([',', ';', '\n']).map(str::trim).filter(|it| !it.is_empty());
            entry.guardians.extend(named.map(str::to_owned));
        }
        Ok(entry)
    }

    fn must_be_whole(&self, row: &Row) -> Result<()> {
        let extra = row.cells.last().filter(|(column, _)| *column >= self.table.header.fields);
        match (extra, self.table.separator) {
            _ if row.has_open_quote => Err(Error::invalid(msg!(roster_open_quote))),
            (Some((_, cell)), Some(separator)) => {
                let (cell, separator) = (quoted(&cell.text()), format!("{:?}", separator as char));
                Err(Error::invalid(msg!(roster_cell_without_heading, cell, separator)))
            }
            _ => Ok(()),
        }
    }

    fn name(&self, row: &Row) -> String {
        use RosterField::{Family, Given, Middle, Name};
        let texts = |field| Vec::from_iter(self.cells(row, field).map(|it| one_line(&it.text())));
        if let Some(whole) = texts(Name).into_iter().next() {
            return whole;
        }
        let (given, family) = ([texts(Given), texts(Middle)].concat(), texts(Family));
        let is_east_asian = |letter| matches!(letter, '가'..='힣' | '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}');
        if given.iter().chain(&family).all(|part| part.chars().all(is_east_asian)) {
            [family, given].concat().concat()
        } else if self.of(Family).any(|column| is_korean(&column.heading)) {
            [family, given].concat().join(" ")
        } else {
            [given, family].concat().join(" ")
        }
    }

    /// As it is written, and what that could mean.
    fn birthday(&self, row: &Row) -> Option<(String, Readings)> {
        use RosterField::{BirthDay, BirthMonth, BirthYear, Born};
        let typed = match self.filled(row, Born).next() {
            Some(Cell::Date(date)) => {
                return Some((date.to_string(), Readings::of_date(*date, self.today)));
            }
            // As a number, `050304` has lost its zero.
            Some(Cell::Number(number)) if self.of(Born).any(|it| is_korean(&it.heading)) => {
                format!("{number:06}")
            }
            Some(cell) => cell.text().into_owned(),
            None => {
                let part = |field| self.filled(row, field).next().map(Cell::text);
                let parts = [BirthYear, BirthMonth, BirthDay].into_iter().filter_map(part);
                Some(Vec::from_iter(parts).join("-")).filter(|date| !date.is_empty())?
            }
        };
        let readings = Readings::of_text(&typed, self.today);
        Some((typed, readings))
    }

    fn born(&self, typed: &str, readings: Readings) -> Result<NaiveDate> {
        let fault = match (self.date_order, &readings.possible()[..]) {
            (Some(order), _) if let Some(date) = readings.in_order(order) => return Ok(date),
            (_, []) => not_a_birth_date(typed),
            (Some(order), _) => {
                msg!(birth_date_out_of_order, typed = quoted(typed), order = Arg::variant(order))
            }
            (None, [date]) => return Ok(*date),
            (None, [one, other, ..]) => two_birth_dates(typed, *one, *other),
        };
        Err(Error::invalid(fault))
    }
}
