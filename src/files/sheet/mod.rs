//! Reading rows of cells out of a workbook or a CSV file.

mod csv;
mod grid;
mod packed;
mod workbook;

pub use self::csv::{SEPARATORS, csv_rows, must_be_csv};
pub use grid::{Cell, Grid, MOST_MEMBERS, Row, column_letters};
pub use workbook::Workbook;
