//! A sample club, made by really signing up, booking and playing while its clock runs through the past.

mod busy_club;
mod door;
mod games;
mod members;
mod player;
mod rides;
mod together;

use std::collections::HashSet;
use std::path::Path;

use serde::Serialize;

use self::members::FIRST_NAMES;
use super::settings::ChangeSetting;
use super::upkeep::must_have_no_side_files;
use super::{Caller, Clock, Club};
use crate::club::MemberId;
use crate::club::login::Token;
use crate::club::time::{DAY, Timestamp};
use crate::error::{Code, Error, Result};
use crate::files::Draft;
use crate::monitor::Monitor;
use crate::store::Store;
use crate::zones::machine_time_zone;

pub const USUAL_SCALE: u64 = 200;
const LARGEST_SCALE: u64 = 10_000_000;
const RECORDS_A_MEMBER: u64 = 1000;
const HISTORY: i64 = 180 * DAY;
/// The history stops this long before the present, so that its last trip has left.
const LULL: i64 = 2 * DAY;
const PASSWORD: &str = "circolo-demo";
const SETTINGS: [(&str, &str); 3] =
    [("name", "Demo club"), ("currency", "EUR"), ("how-to-pay", "Give it to Ada at the door.")];

#[derive(Serialize)]
pub struct Demo {
    pub file: String,
    pub members: usize,
    pub bookings: u64,
    pub games: u64,
    /// The admin's ID.
    pub id: String,
    /// That of every member but the dependants, who have none.
    pub password: &'static str,
}

/// The club being made, and its members. The first of them is its admin.
struct Stage<'a> {
    club: Club,
    members: Vec<(String, Token)>,
    present: Timestamp,
    monitor: &'a Monitor,
}

const ADMIN: usize = 0;

impl Stage<'_> {
    fn member(&self, index: usize) -> Caller<'_> {
        self.club.caller(self.members[index].1.clone())
    }

    /// Not the admin, whose rides ahead and open games are the same at every scale.
    fn anyone_else(&self) -> usize {
        rand::random_range(1..self.members.len())
    }

    /// Rides, games and tournaments take turns, so that the log is in order of time.
    fn live_through_history(&mut self, scale: u64) -> Result<()> {
        let (mut timetable, steps) = (self.plan_rides(scale)?, scale.max(1));
        let (members, together) = (self.members.len() as u64, together::games_among(scale));
        let (mut dailies, mut next_post) = (HashSet::new(), DAY);
        for step in 0..steps {
            let elapsed = ((HISTORY - LULL) as u64 * step / steps) as i64;
            self.club.clock = Clock::Fixed(self.present - HISTORY + elapsed);
            if elapsed >= next_post {
                self.mark_the_mail_as_sent()?;
                next_post += DAY;
            }
            self.monitor.report(|count| msg!(progress_games_played, count), step, Some(scale))?;
            self.see_off(&mut timetable.leaving)?;
            self.ride_in_the_past(&mut timetable, step + 1, steps)?;
            if (together..scale).contains(&step) {
                self.play(step, scale, &mut dailies)?;
            }
            let hosts = members * step / steps..members * (step + 1) / steps;
            hosts.into_iter().try_for_each(|member| self.hold_tournament(member as usize))?;
        }
        self.hold_league_and_copy_board()?;
        if together > 0 {
            self.play_together()?;
        }
        self.club.clock = Clock::Fixed(self.present);
        self.see_off(&mut timetable.leaving)?;
        self.book_ahead(&timetable)
    }

    fn change_settings(&self, settings: &[(&str, &str)]) -> Result<()> {
        settings.iter().try_for_each(|&(name, value)| {
            let (name, value) = (name.to_owned(), value.to_owned());
            self.member(ADMIN).call(ChangeSetting { name, value, ask_first: false }).map(drop)
        })
    }
}

/// Writes a new file that holds exactly `scale` bookings and `scale` games.
pub fn make_demo(file: &Path, scale: u64, clock: Clock, monitor: &Monitor) -> Result<Demo> {
    if scale > LARGEST_SCALE {
        return Err(Error::over_limit(msg!(demo_too_large, most = LARGEST_SCALE))
            .hint(msg!(choose_a_smaller_demo)));
    }
    if file.symlink_metadata().is_ok() {
        return Err(Error::new(Code::AlreadyExists, msg!(demo_file_exists, local_path = file))
            .hint(msg!(name_a_new_demo_file)));
    }
    must_have_no_side_files(file)?;
    let draft = Draft::beside(file)?;
    let store = Store::scratch(draft.path(), machine_time_zone)?;
    let (present, members) =
        (clock.now(), FIRST_NAMES.len().max((scale / RECORDS_A_MEMBER) as usize));
    let club = Club { store, clock: Clock::Fixed(present - HISTORY) };
    let mut stage = Stage { club, members: Vec::new(), present, monitor };
    stage.sign_up(members)?;
    let dependants = stage.add_dependants()?;
    stage.change_settings(&SETTINGS)?;
    let is_busy = scale >= busy_club::SMALLEST_SCALE;
    if is_busy {
        stage.turn_on_mail_and_feeds()?;
    }
    stage.live_through_history(scale)?;
    let leavers = if is_busy { stage.let_some_leave()? } else { 0 };
    stage.mark_the_mail_as_sent()?;
    stage
        .club
        .write(|tx| (1..=members as i64).try_for_each(|id| tx.end_all_access(MemberId(id))))?;
    stage.club.store.finish_scratch()?;
    draft.publish_as_new()?;
    let (file, id) = (file.display().to_string(), stage.members.swap_remove(ADMIN).0);
    let members = members + dependants - leavers;
    Ok(Demo { file, members, bookings: scale, games: scale, id, password: PASSWORD })
}
