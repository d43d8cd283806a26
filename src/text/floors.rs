//! A vehicle's floor with nobody on it, and the models that have one.

use super::{Columns, field};
use crate::club::layout::Layout;
use crate::club::seat::Seat;
use crate::service::rides::VehicleModel;

/// `100A`, and the brackets of a kept seat.
const WIDEST_SEAT: usize = 6;

pub fn models() -> Columns<'static, VehicleModel> {
    Columns::<VehicleModel>::new()
        .both(field!(name), msg!(column_model))
        .both(field!(seats), msg!(column_seats))
        .both(field!(layout), msg!(column_layout))
        .both(field!(title), msg!(column_what_it_is))
        .if_there_is_room()
        .csv_only(field!(kind))
}

/// Each seat's name where it stands, front first.
pub fn draw(layout: &Layout) -> String {
    let width = WIDEST_SEAT - usize::from(layout.rows < 100);
    let mut rows = vec![String::new(); layout.rows as usize];
    for seat @ Seat { row, .. } in layout.seats() {
        let name = if layout.is_kept(seat) { format!("({seat})") } else { format!("{seat} ") };
        let line = &mut rows[row as usize - 1];
        let room = layout.position(seat) as usize * width - line.len();
        line.push_str(&format!("{name:>room$}"));
    }
    let legend = (!layout.kept().is_empty()).then(|| say!(floor_legend));
    Vec::from_iter(rows.iter().map(|row| row.trim_end()).chain(legend.as_deref())).join("\n")
}
