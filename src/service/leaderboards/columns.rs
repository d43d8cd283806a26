//! The columns that differ from one leaderboard to another.

use std::collections::HashMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::openapi::schema::{ObjectBuilder, SchemaType, Type};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::kinds::LeaderboardKind;
use crate::games::Ranking;
use crate::games::ratings::Rating;
use crate::games::standings::{Amount, Figure, Figures, Measure, Share};

#[derive(Clone, Copy, PartialEq)]
pub enum OwnColumn {
    /// In a game's leaderboard.
    Figure(Figure),
    /// In the club table: the points earned in this game.
    PointsIn(Ranking),
    /// In a daily deal's: those of a win.
    Moves,
    /// In a daily deal's: the days in a row that the member has played.
    Streak,
}

const OF_MATCHES: [Figure; 3] = [Figure::Wins, Figure::Draws, Figure::Losses];

impl OwnColumn {
    pub fn all_of(kind: LeaderboardKind) -> Vec<Self> {
        let of_game = |game: Ranking| game.table().columns.iter().copied().map(Self::Figure);
        match kind {
            LeaderboardKind::Of(game) => of_game(game).collect(),
            LeaderboardKind::Club => Ranking::all().map(Self::PointsIn).collect(),
            LeaderboardKind::Matches => OF_MATCHES.map(Self::Figure).into(),
            LeaderboardKind::Daily(_) => vec![Self::Moves, Self::Streak],
        }
    }

    pub fn field(self) -> &'static str {
        match self {
            Self::Figure(figure) => figure.field(),
            Self::PointsIn(game) => game.name(),
            Self::Moves => "moves",
            Self::Streak => "streak",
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

    pub(super) fn of_matches(rating: &Rating) -> Self {
        let counts = [rating.wins, rating.draws, rating.losses].map(|it| Some(Amount::Whole(it)));
        Self(OF_MATCHES.map(OwnColumn::Figure).into_iter().zip(counts).collect())
    }

    pub(super) fn of_day(figures: &Figures, streak: u32) -> Self {
        let moves = (OwnColumn::Moves, figures.fewest_moves.map(Amount::Whole));
        Self(vec![moves, (OwnColumn::Streak, Some(Amount::Whole(streak.into())))])
    }

    pub fn get(&self, wanted: OwnColumn) -> Option<Amount> {
        self.0.iter().find(|(column, _)| *column == wanted)?.1
    }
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
        let cells = |kind| Vec::from_iter(OwnColumn::all_of(kind).into_iter().filter_map(cell));
        Ok(Self(LeaderboardKind::all().map(cells).max_by_key(Vec::len).unwrap_or_default()))
    }
}

impl PartialSchema for OwnColumns {
    fn schema() -> RefOr<Schema> {
        let property = |column: OwnColumn| {
            let whole_or_null = SchemaType::from_iter([Type::Integer, Type::Null]);
            let (kind, about) = match column {
                OwnColumn::PointsIn(_) => (
                    Type::Integer.into(),
                    "In the club table: the points earned in this game.".into(),
                ),
                OwnColumn::Moves => {
                    (whole_or_null, "In a daily deal's table: those of a win.".into())
                }
                OwnColumn::Streak => (
                    Type::Integer.into(),
                    "In a daily deal's table: the days in a row played.".into(),
                ),
                OwnColumn::Figure(figure) => {
                    let kind = match figure.measure() {
                        Measure::MeanMovesOfWins => {
                            SchemaType::from_iter([Type::Number, Type::Null])
                        }
                        Measure::Best | Measure::FewestMovesOfAWin => whole_or_null,
                        _ => Type::Integer.into(),
                    };
                    let with_it = LeaderboardKind::named()
                        .filter(|it| OwnColumn::all_of(*it).contains(&column));
                    let names = Vec::from_iter(with_it.map(LeaderboardKind::name)).join(", ");
                    (kind, format!("In these leaderboards: {names}."))
                }
            };
            ObjectBuilder::new().schema_type(kind).description(Some(about))
        };
        let columns = LeaderboardKind::all().flat_map(OwnColumn::all_of);
        let add = |object: ObjectBuilder, column: OwnColumn| {
            object.property(column.field(), property(column))
        };
        columns.fold(ObjectBuilder::new(), add).into()
    }
}

impl ToSchema for OwnColumns {}
