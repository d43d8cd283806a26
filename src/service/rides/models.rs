//! The common vehicles that the front ends offer by name.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::catalogue::Message;
use crate::club::models::{MODELS, Model, read_layout};
use crate::club::vehicle::VehicleKind;
use crate::service::{UseCase, Who, Work};

/// A common coach, minibus or car.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct VehicleModel {
    /// It can be given as a layout.
    pub name: String,
    pub title: Message,
    pub kind: VehicleKind,
    pub seats: usize,
    pub layout: String,
    /// The layout's rows, one by one.
    pub floor: Vec<String>,
}

#[derive(Serialize, Deserialize, IntoParams)]
pub struct ShowModels {}

impl UseCase for ShowModels {
    type Reply = Vec<VehicleModel>;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(|_, _, _| {
            let shown = |model: &Model| {
                let layout = read_layout(model.layout)?;
                Ok(VehicleModel {
                    name: model.name.to_owned(),
                    title: model.title.clone(),
                    kind: model.kind,
                    seats: layout.capacity(),
                    layout: model.layout.to_owned(),
                    floor: layout.floor().unwrap_or_default().to_vec(),
                })
            };
            MODELS.iter().map(shown).collect()
        })
    }
}
