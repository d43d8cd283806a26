//! Seasons and their champions.

use super::{Columns, field};
use crate::catalogue::Arg;
use crate::service::seasons::{Champion, SeasonView};

pub fn columns() -> Columns<'static, SeasonView> {
    Columns::<SeasonView>::new()
        .both(field!(name), msg!(seasons_column_name))
        .csv_only(field!(since))
        .table_only(msg!(seasons_column_since), |season| season.since)
        .csv_only(field!(until))
        .table_only(msg!(seasons_column_until), |season| season.until)
        .csv_only(field!(status))
        .table_only(msg!(column_status), |it| msg!(season_status, status = Arg::variant(it.status)))
        .csv_only(field!(champions))
        .table_only(msg!(seasons_column_champions), champions)
        .if_empty(msg!(seasons_none))
}

fn champions(season: &SeasonView) -> String {
    let of_one_table = |sharing: &[Champion]| {
        let names = Arg::all(sharing.iter().map(|champion| champion.name.clone()));
        say!(season_champions, table = msg!(leaderboard_of, game = &sharing[0].game), names)
    };
    let tables = season.champions.chunk_by(|one, other| one.game == other.game);
    Vec::from_iter(tables.map(of_one_table)).join("\n")
}

pub fn added(SeasonView { name, since, until, .. }: &SeasonView) -> String {
    say!(season_added, name, since, until)
}

pub fn removed(season: &SeasonView) -> String {
    say!(season_removed, name = &season.name)
}
