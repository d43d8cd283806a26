//! Common vehicles, so that few organisers need draw a floor. The driver sits on the left.

use super::layout::Layout;
use super::vehicle::{USUAL_CAR, VehicleKind};
use crate::catalogue::Message;
use crate::error::{Error, Result, quoted};
use crate::words::nearest;

pub struct Model {
    /// It can be typed in place of the layout.
    pub name: &'static str,
    pub title: Message,
    pub kind: VehicleKind,
    pub layout: &'static str,
}

const fn bus(name: &'static str, title: Message, layout: &'static str) -> Model {
    Model { name, title, kind: VehicleKind::Bus, layout }
}

const fn car(name: &'static str, title: Message, layout: &'static str) -> Model {
    Model { name, title, kind: VehicleKind::Car, layout }
}

pub const MODELS: &[Model] = &[
    bus("coach-57", msg!(model_long_coach), "xo_oo/oo_oo*6/oo___*2/oo_oo*5/ooooo"),
    bus("coach-53", msg!(model_coach_with_door), "xo_oo/oo_oo*5/oo___*2/oo_oo*5/ooooo"),
    bus("coach-49", msg!(model_coach), "oo_oo*11/ooooo"),
    bus("coach-33", msg!(model_small_coach), "oo_oo*7/ooooo"),
    bus("minibus-19", msg!(model_minibus), "oo_o*5/oooo"),
    bus("minibus-16", msg!(model_minibus), "oo_o*4/oooo"),
    bus("minibus-8", msg!(model_van), "_oo/ooo*2"),
    car("car-6", msg!(model_large_car), "__o/ooo/o_o"),
    car("car-4", msg!(model_car), USUAL_CAR),
    car("car-3", msg!(model_small_car), "__o/o_o"),
];

/// Reads a layout, or the name of a model.
pub fn read_layout(typed: &str) -> Result<Layout> {
    if let Some(model) = MODELS.iter().find(|model| model.name.eq_ignore_ascii_case(typed.trim())) {
        return model.layout.parse();
    }
    typed.parse().map_err(|error: Error| {
        match nearest(typed, MODELS.iter().map(|model| model.name)) {
            Some(name) => Error::invalid(msg!(model_unknown, typed = quoted(typed)))
                .hint(msg!(did_you_mean, name)),
            None => error,
        }
    })
}
