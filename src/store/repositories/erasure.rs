//! Wiping a member out of every table.

use rusqlite::params;

use crate::club::MemberId;
use crate::club::details::Details;
use crate::club::member::{FORMER_GUEST, FORMER_MEMBER, Handle, Member};
use crate::club::names::sort_key;
use crate::error::Result;
use crate::store::{Row, Tx};

impl Tx<'_> {
    /// For one who is removed. They get the ID `handle`. The bytes stay until `Store::scrub`.
    pub fn erase_member(&self, member: &Member, handle: &Handle) -> Result<()> {
        let (id, text) = (member.id, handle.as_str());
        self.run(
            sql!("erasure/member"),
            params![id, text, handle.key(), sort_key(text), self.now],
        )?;
        self.rename_member(id, FORMER_MEMBER)?;
        self.set_details(id, &Details::default())?;
        self.run(sql!("erasure/guests"), params![id, FORMER_GUEST])?;
        let read = |row: &Row| Ok((row.get("game")?, row.get("place")?, row.get("is_namesake")?));
        for (game, place, is_namesake) in
            self.all(sql!("erasure/goose_guests"), params![id, member.name], read)?
        {
            self.rename_player(
                game,
                place,
                if is_namesake { FORMER_MEMBER } else { FORMER_GUEST },
            )?;
        }
        for query in [
            sql!("erasure/guardians"),
            sql!("erasure/notes"),
            sql!("erasure/cash_notes"),
            sql!("erasure/old_notices"),
            sql!("erasure/notices"),
            sql!("erasure/mail"),
            sql!("erasure/mail_choice"),
            sql!("erasure/board_files"),
        ] {
            self.run(query, [id])?;
        }
        // Their keys stay, so that a repeat is still not carried out twice.
        self.run(sql!("erasure/replies"), [])?;
        self.ask_for_a_scrub()
    }

    /// `rewrite` is given each trip's description, each reason for cancelling one, each note and
    /// each announcement.
    pub fn rewrite_ride_texts(&self, rewrite: impl Fn(&str) -> String) -> Result<()> {
        let read = |row: &Row| Ok((row.get("kind")?, row.get("id")?, row.get("text")?));
        let texts: Vec<(String, i64, String)> = self.all(sql!("erasure/ride_texts"), [], read)?;
        for (kind, id, text) in texts {
            let query = match kind.as_str() {
                "about" => sql!("erasure/set_about"),
                "reason" => sql!("erasure/set_cancel_reason"),
                "announcement" => sql!("erasure/set_announcement"),
                "cash" => sql!("erasure/set_cash_note"),
                "note" => sql!("erasure/set_note"),
                _ => sql!("erasure/set_event_reason"),
            };
            let new = rewrite(&text);
            if new != text {
                self.run(query, params![id, new])?;
            }
        }
        Ok(())
    }

    /// `rewrite` is given each reason for voiding, and whether `member` played in that game.
    pub fn rewrite_reasons(
        &self,
        member: MemberId,
        rewrite: impl Fn(&str, bool) -> String,
    ) -> Result<()> {
        let read = |row: &Row| Ok((row.get("id")?, row.get("void_reason")?, row.get("is_theirs")?));
        for (list, set) in [
            (sql!("erasure/reasons"), sql!("erasure/set_reason")),
            (sql!("erasure/match_reasons"), sql!("erasure/set_match_reason")),
        ] {
            let reasons: Vec<(i64, String, bool)> = self.all(list, [member], read)?;
            for (id, reason, is_theirs) in reasons {
                let new = rewrite(&reason, is_theirs);
                if new != reason {
                    self.run(set, params![id, new])?;
                }
            }
        }
        Ok(())
    }
}
