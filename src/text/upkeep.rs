use super::{Columns, field};
use crate::service::demo::Demo;
use crate::service::upkeep::{Backup, Problem, Restored};

pub fn backup(backup: &Backup) -> String {
    say!(backed_up, file = &backup.path, size = indicatif::HumanBytes(backup.bytes).to_string())
}

pub fn problems() -> Columns<'static, Problem> {
    Columns::<Problem>::new()
        .both(field!(area), msg!(column_problem_area))
        .both(field!(problem), msg!(column_problem))
        .if_empty(msg!(club_is_sound))
}

pub fn restored(restored: &Restored) -> String {
    let mut lines = vec![say!(database_restored, database = &restored.database)];
    lines.extend(restored.kept_aside.as_ref().map(|file| say!(replaced_database_kept, file)));
    lines.join("\n")
}

pub fn demo_written(Demo { file, members, bookings, games, id, password }: &Demo) -> String {
    say!(demo_written, file, members, bookings, games, id, password)
}

pub fn demo_opened(Demo { members, bookings, games, id, password, .. }: &Demo) -> String {
    say!(demo_opened, members, bookings, games, id, password)
}
