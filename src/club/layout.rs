//! Where a vehicle has its seats: in a plain grid, or on a floor that was drawn for it.

use std::str::FromStr;
use std::sync::Arc;

use super::seat::Seat;
use crate::error::{Error, Result, quoted};

const MOST_ROWS: u32 = 100;
const MOST_COLUMNS: u32 = 26;
/// Seats and gaps together.
const WIDEST_FLOOR: usize = 40;

const SEAT: u8 = b'o';
const KEPT: u8 = b'x';
const GAP: u8 = b'_';

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub rows: u32,
    /// The seats of its fullest row.
    pub columns: u32,
    floor: Option<Arc<Floor>>,
}

#[derive(Debug, PartialEq, Eq)]
struct Floor {
    /// From the front, in `o`, `x` and `_`.
    rows: Vec<String>,
    /// Row by row, each with its position from the left.
    seats: Vec<(Seat, u32)>,
    kept: Vec<Seat>,
}

impl Layout {
    pub fn new(rows: u32, columns: u32) -> Result<Self> {
        if (1..=MOST_ROWS).contains(&rows) && (1..=MOST_COLUMNS).contains(&columns) {
            return Ok(Self { rows, columns, floor: None });
        }
        Err(Error::over_limit(msg!(layout_impossible, rows, columns)).hint(msg!(
            layout_rule,
            rows = MOST_ROWS,
            columns = MOST_COLUMNS
        )))
    }

    /// From rows that are spelled out one by one.
    pub fn of_floor(rows: Vec<String>) -> Result<Self> {
        let width = rows.first().map_or(0, String::len);
        let (mut seats, mut kept) = (Vec::new(), Vec::new());
        for (text, row) in rows.iter().zip(1..) {
            must_be_a_row(text, row, width)?;
            let filled = text.bytes().zip(1..).filter(|(sign, _)| *sign != GAP);
            for ((sign, position), column) in filled.zip(1..) {
                seats.push((Seat { row, column }, position));
                kept.extend((sign == KEPT).then_some(Seat { row, column }));
            }
        }
        let Some(columns) = seats.iter().map(|(seat, _)| seat.column).max() else {
            return Err(Error::invalid(msg!(layout_has_no_seat)).hint(msg!(layout_spelling)));
        };
        let grid = Self::new(rows.len() as u32, columns)?;
        Ok(Self { floor: Some(Arc::new(Floor { rows, seats, kept })), ..grid })
    }

    /// `None` for a plain grid.
    pub fn floor(&self) -> Option<&[String]> {
        self.floor.as_ref().map(|floor| floor.rows.as_slice())
    }

    /// As it is typed, at its shortest.
    pub fn text(&self) -> Option<String> {
        let run = |same: &[String]| match same.len() {
            1 => same[0].clone(),
            count => format!("{}*{count}", same[0]),
        };
        Some(Vec::from_iter(self.floor()?.chunk_by(String::eq).map(run)).join("/"))
    }

    /// Kept seats count.
    pub fn capacity(&self) -> usize {
        let in_a_grid = self.rows as usize * self.columns as usize;
        self.floor.as_ref().map_or(in_a_grid, |floor| floor.seats.len())
    }

    /// Those that only an organiser gives out, row by row.
    pub fn kept(&self) -> &[Seat] {
        self.floor.as_ref().map_or(&[], |floor| &floor.kept)
    }

    pub fn is_kept(&self, seat: Seat) -> bool {
        self.kept().binary_search(&seat).is_ok()
    }

    pub fn has(&self, seat: Seat) -> bool {
        self.index_of(seat).is_some()
    }

    /// Row by row.
    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        (0..self.capacity()).map(|index| match &self.floor {
            Some(floor) => floor.seats[index].0,
            None => Seat {
                row: index as u32 / self.columns + 1,
                column: index as u32 % self.columns + 1,
            },
        })
    }

    /// The seat of a vehicle that has no other.
    pub fn only_seat(&self) -> Option<Seat> {
        self.seats().next().filter(|_| self.capacity() == 1)
    }

    /// Where a seat comes in `seats`.
    pub fn index_of(&self, seat: Seat) -> Option<usize> {
        match &self.floor {
            Some(floor) => floor.seats.binary_search_by_key(&seat, |(seat, _)| *seat).ok(),
            None => ((1..=self.rows).contains(&seat.row)
                && (1..=self.columns).contains(&seat.column))
            .then(|| ((seat.row - 1) * self.columns + seat.column - 1) as usize),
        }
    }

    /// How far from the left a seat stands, from 1. A floor's gaps count.
    pub fn position(&self, seat: Seat) -> u32 {
        let on_the_floor = |floor: &Floor| Some(floor.seats[self.index_of(seat)?].1);
        self.floor.as_deref().and_then(on_the_floor).unwrap_or(seat.column)
    }

    /// The last column to the left of a grid's aisle. A floor has gaps instead.
    pub fn aisle_after(&self) -> Option<u32> {
        (self.floor.is_none() && self.columns >= 3).then_some(self.columns / 2)
    }

    /// The most seats that stand side by side with no aisle between.
    pub fn widest_bench(&self) -> u32 {
        let Some(rows) = self.floor() else {
            return self.columns - self.aisle_after().unwrap_or(0);
        };
        let benches = rows.iter().flat_map(|row| row.split(char::from(GAP)));
        benches.map(|bench| bench.len() as u32).max().unwrap_or(1)
    }
}

fn must_be_a_row(text: &str, row: u32, width: usize) -> Result<()> {
    let is_known = |sign: &char| [SEAT, KEPT, GAP].map(char::from).contains(sign);
    let fault =
        if let Some(sign) = text.chars().find(|sign| !is_known(sign)) {
            msg!(layout_bad_sign, row, sign = quoted(&sign.to_string()))
        } else if text.is_empty() {
            msg!(layout_empty_row, row)
        } else if text.len() > WIDEST_FLOOR {
            return Err(Error::over_limit(msg!(layout_too_wide, row, most = WIDEST_FLOOR))
                .hint(msg!(layout_rule, rows = MOST_ROWS, columns = MOST_COLUMNS)));
        } else if text.len() != width {
            let ragged = msg!(layout_ragged, row, places = text.len(), width);
            return Err(Error::invalid(ragged).hint(msg!(layout_fill_with_gaps)));
        } else {
            return Ok(());
        };
    Err(Error::invalid(fault).hint(msg!(layout_spelling)))
}

impl FromStr for Layout {
    type Err = Error;

    /// Reads `xo_oo/oo_oo*5/ooooo`, in any case and with any spaces.
    fn from_str(typed: &str) -> Result<Self> {
        let text = String::from_iter(typed.split_whitespace()).to_ascii_lowercase();
        let mut rows = Vec::new();
        for part in text.split('/') {
            let (row, times) = part.split_once('*').unwrap_or((part, "1"));
            let number = rows.len() as u32 + 1;
            let is_number = !times.is_empty() && times.bytes().all(|byte| byte.is_ascii_digit());
            let times = match times.parse::<usize>().unwrap_or(usize::MAX) {
                times @ 1.. if is_number => times,
                _ => {
                    let fault = msg!(layout_bad_repeat, row = number, typed = quoted(times));
                    return Err(Error::invalid(fault).hint(msg!(layout_spelling)));
                }
            };
            must_be_a_row(row, number, rows.first().map_or(row.len(), String::len))?;
            if times > MOST_ROWS as usize - rows.len() {
                return Err(Error::over_limit(msg!(layout_too_long, most = MOST_ROWS)).hint(msg!(
                    layout_rule,
                    rows = MOST_ROWS,
                    columns = MOST_COLUMNS
                )));
            }
            rows.extend(std::iter::repeat_n(row.to_owned(), times));
        }
        Self::of_floor(rows)
    }
}
