//! Members' addresses, phones, dates of birth, languages and guardians.

use rusqlite::params;

use super::members::member;
use crate::catalogue::Language;
use crate::club::details::Details;
use crate::club::login::Token;
use crate::club::member::Member;
use crate::club::names::folded;
use crate::club::{MemberId, TripId};
use crate::error::Result;
use crate::store::{Row, Tx};

fn details(row: &Row) -> Result<Details> {
    let born = row.get::<_, Option<String>>("born")?.and_then(|born| born.parse().ok());
    Ok(Details {
        email: row.get("email")?,
        phone: row.get("phone")?,
        born,
        language: language(row)?,
    })
}

fn language(row: &Row) -> Result<Option<Language>> {
    Ok(row.get::<_, Option<String>>("language")?.as_deref().and_then(Language::of_tag))
}

impl Tx<'_> {
    /// Whoever shows them must first ask `Viewer::sees_details_of`.
    pub fn details(&self, id: MemberId) -> Result<Details> {
        Ok(self.first(sql!("details/of_member"), [id], details)?.unwrap_or_default())
    }

    /// Past and present, but not erased, in the order in which they joined.
    pub fn members_with_details(&self) -> Result<Vec<(Member, Details)>> {
        self.all(sql!("details/of_everyone"), [], |row| Ok((member(row)?, details(row)?)))
    }

    pub fn set_details(&self, id: MemberId, details: &Details) -> Result<()> {
        if self.details(id)?.email.is_some_and(|old| Some(old) != details.email) {
            self.disown_address(id)?;
        }
        if *details == Details::default() {
            return self.run(sql!("details/clear"), [id]).map(drop);
        }
        let Details { email, phone, born, language } = details;
        let (key, born) = (email.as_deref().map(folded), born.map(|born| born.to_string()));
        self.run(
            sql!("details/set"),
            params![id, email, key, phone, born, language.map(Language::code)],
        )
        .map(drop)
    }

    pub fn clubs_language(&self) -> Result<Option<Language>> {
        Ok(self.setting("language")?.as_deref().and_then(Language::of_tag))
    }

    /// For a reader whose device is not known: their own, or else the club's.
    pub fn language_for(&self, reader: Option<MemberId>) -> Result<Option<Language>> {
        let own = reader.map(|id| self.details(id)).transpose()?.and_then(|it| it.language);
        Ok(own.or(self.clubs_language()?))
    }

    pub fn language_of_login(&self, token: &Token) -> Result<Option<Language>> {
        let query = sql!("details/language_of_login");
        Ok(self.first(query, params![token.hash(), self.now], language)?.flatten())
    }

    /// The IDs of those whose language this program does not have.
    pub fn members_of_unknown_language(&self) -> Result<Vec<String>> {
        let read = |row: &Row| Ok(language(row)?.is_none().then_some(row.get("handle")?));
        Ok(self.all(sql!("details/languages"), [], read)?.into_iter().flatten().collect())
    }

    /// Of those who are booked or waiting. Whoever shows them must first ask who may see them.
    pub fn phones_on(&self, trip: TripId) -> Result<Vec<(MemberId, String)>> {
        self.all(sql!("details/phones_on_trip"), [trip], |row| {
            Ok((row.get("member")?, row.get("phone")?))
        })
    }

    /// The present members who have this email address.
    pub fn members_at_address(&self, email: &str) -> Result<Vec<Member>> {
        self.all(sql!("details/members_at_address"), [folded(email.trim())], member)
    }

    /// In the order in which they were given. One who was removed does not count.
    pub fn guardians_of(&self, id: MemberId) -> Result<Vec<Member>> {
        self.all(sql!("details/guardians_of"), [id], member)
    }

    /// By name. One who was removed does not count.
    pub fn dependants_of(&self, id: MemberId) -> Result<Vec<Member>> {
        self.all(sql!("details/dependants_of"), [id], member)
    }

    pub fn set_guardians(&self, id: MemberId, guardians: &[MemberId]) -> Result<()> {
        self.run(sql!("details/clear_guardians"), [id])?;
        (1_i64..).zip(guardians).try_for_each(|(position, guardian)| {
            self.run(sql!("details/add_guardian"), params![id, guardian, position]).map(drop)
        })
    }
}
