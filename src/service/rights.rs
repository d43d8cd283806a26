//! What a member may do in the club as a whole, so that a front end offers no more than that.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::leaving::{EraseMember, RemoveMember};
use super::log::ReadLog;
use super::members::{AddMember, IssueResetCode, SetAdmin};
use super::rides::ApproveTrip;
use super::roster::ImportRoster;
use super::seasons::AddSeason;
use super::settings::ShowSettings;
use super::tournaments::RunLeague;
use super::upkeep::WHO_SEES_BACKUPS;
use super::{ListCase, UseCase, Who, Work};

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Rights {
    /// And edit anyone, and set guardians.
    pub add_members: bool,
    /// To the whole club.
    pub announce: bool,
    pub approve_trips: bool,
    pub erase_members: bool,
    pub import_members: bool,
    pub keep_cash_book: bool,
    pub promote_members: bool,
    pub remove_members: bool,
    pub reset_passwords: bool,
    pub run_leagues: bool,
    pub see_backups: bool,
    pub see_log: bool,
    /// False in a club that sends none.
    pub see_mail: bool,
    pub see_settings: bool,
    pub set_seasons: bool,
}

#[derive(Serialize, Deserialize, IntoParams)]
pub struct ShowRights {}

impl UseCase for ShowRights {
    type Reply = Rights;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(|_, tx, actor| {
            Ok(Rights {
                add_members: AddMember::WHO.admits(actor),
                announce: actor.admin,
                see_mail: actor.admin && tx.sends_mail()?,
                approve_trips: ApproveTrip::WHO.admits(actor),
                erase_members: EraseMember::WHO.admits(actor),
                import_members: ImportRoster::WHO.admits(actor),
                keep_cash_book: actor.admin,
                promote_members: SetAdmin::WHO.admits(actor),
                remove_members: RemoveMember::WHO.admits(actor),
                reset_passwords: IssueResetCode::WHO.admits(actor),
                run_leagues: RunLeague::WHO.admits(actor),
                see_backups: WHO_SEES_BACKUPS.admits(actor),
                see_log: ReadLog::WHO.admits(actor),
                see_settings: ShowSettings::WHO.admits(actor),
                set_seasons: AddSeason::WHO.admits(actor),
            })
        })
    }
}
