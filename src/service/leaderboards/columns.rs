//! The columns that differ from one leaderboard to another.

use std::collections::HashMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::openapi::schema::{ObjectBuilder, SchemaType, Type};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::games::Ranking;
use crate::games::standings::{Amount, Figure, Figures, Measure, Share};

#[derive(Clone, Copy, PartialEq)]
pub enum OwnColumn {
    /// In a game's leaderboard.
    Figure(Figure),
    /// In the club table: the points earned in this game.
    PointsIn(Ranking),
}

impl OwnColumn {
    /// With no game, those of the club table.
    pub fn all_of(ranking: Option<Ranking>) -> Vec<Self> {
        match ranking {
            Some(game) => game.table().columns.iter().copied().map(Self::Figure).collect(),
            None => Ranking::all().map(Self::PointsIn).collect(),
        }
    }

    pub fn field(self) -> &'static str {
        match self {
            Self::Figure(figure) => figure.field(),
            Self::PointsIn(game) => game.name(),
        }
    }
}

/// In JSON each is a field of its standing, in the leaderboard's order.
pub struct OwnColumns(Vec<(OwnColumn, Option<Amount>)>);

impl OwnColumns {
    pub(super) fn of_game(game: Ranking, figures: &Figures) -> Self {
        let cell = |figure: &Figure| (OwnColumn::Figure(*figure), figure.measure().of(figures));
        Self(game.table().columns.iter().map(cell).collect())
    }

    /// The shares are in the order of `Ranking::all`.
    pub(super) fn of_club(shares: &[Share]) -> Self {
        let points = shares.iter().map(|share| Some(Amount::Whole(share.points)));
        Self(Ranking::all().map(OwnColumn::PointsIn).zip(points).collect())
    }

    pub fn get(&self, wanted: OwnColumn) -> Option<Amount> {
        self.0.iter().find(|(column, _)| *column == wanted)?.1
    }
}

fn leaderboards() -> impl Iterator<Item = Option<Ranking>> {
    Ranking::all().map(Some).chain([None])
}

impl Serialize for OwnColumns {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(column, amount)| (column.field(), amount)))
    }
}

/// Takes the columns of the leaderboard that has most in common with the fields, in its order.
/// Other fields are left out, since a newer server may send more.
impl<'de> Deserialize<'de> for OwnColumns {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = HashMap::<String, serde_json::Value>::deserialize(deserializer)?;
        let cell = |column: OwnColumn| {
            Some((column, Amount::deserialize(fields.get(column.field())?).ok()))
        };
        let cells =
            |ranking| Vec::from_iter(OwnColumn::all_of(ranking).into_iter().filter_map(cell));
        Ok(Self(leaderboards().map(cells).max_by_key(Vec::len).unwrap_or_default()))
    }
}

impl PartialSchema for OwnColumns {
    fn schema() -> RefOr<Schema> {
        let property = |column: OwnColumn| {
            let OwnColumn::Figure(figure) = column else {
                let about = "In the club table: the points earned in this game.";
                return ObjectBuilder::new().schema_type(Type::Integer).description(Some(about));
            };
            let kind = match figure.measure() {
                Measure::MeanMovesOfWins => SchemaType::from_iter([Type::Number, Type::Null]),
                Measure::Best | Measure::FewestMovesOfAWin => {
                    SchemaType::from_iter([Type::Integer, Type::Null])
                }
                _ => Type::Integer.into(),
            };
            let games = Ranking::all().filter(|game| game.table().columns.contains(&figure));
            let games = Vec::from_iter(games.map(Ranking::name)).join(", ");
            let about = format!("In these leaderboards: {games}.");
            ObjectBuilder::new().schema_type(kind).description(Some(about))
        };
        let columns = leaderboards().flat_map(OwnColumn::all_of);
        let add = |object: ObjectBuilder, column: OwnColumn| {
            object.property(column.field(), property(column))
        };
        columns.fold(ObjectBuilder::new(), add).into()
    }
}

impl ToSchema for OwnColumns {}
