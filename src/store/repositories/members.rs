use std::ops::ControlFlow;

use rusqlite::params;
use rusqlite::types::ValueRef;

use crate::club::MemberId;
use crate::club::member::{Handle, Member, MemberOrder};
use crate::club::names::{Search, folded, sort_key};
use crate::club::password::PasswordHash;
use crate::error::Result;
use crate::store::{Row, Sink, Tx};

pub(super) fn member(row: &Row) -> Result<Member> {
    Ok(Member {
        id: row.get("id")?,
        handle: row.get("handle")?,
        name: row.get("name")?,
        admin: row.get("admin")?,
        has_password: row.get("has_password")?,
        joined_at: row.get("joined_at")?,
        removed: row.get("removed")?,
    })
}

/// Reads a list of numbers with commas between them, in brackets or not. `None` for NULL.
pub(super) fn member_ids(list: ValueRef) -> Option<Vec<MemberId>> {
    let numbers = list.as_str().ok()?.split(['[', ',', ']']);
    Some(numbers.filter_map(|number| number.trim().parse().ok().map(MemberId)).collect())
}

impl Tx<'_> {
    /// `None` if the ID is taken.
    pub fn add_member(
        &self,
        handle: &Handle,
        name: &str,
        admin: bool,
        hash: Option<&PasswordHash>,
    ) -> Result<Option<Member>> {
        let (id, hash) = (handle.as_str(), hash.map(|hash| &hash.0));
        let values =
            params![id, handle.key(), name, admin, hash, self.now, sort_key(id), sort_key(name)];
        self.try_insert(sql!("members/insert"), values)?
            .map(|id| self.member(MemberId(id)))
            .transpose()
    }

    pub fn member(&self, id: MemberId) -> Result<Member> {
        self.one(sql!("members/by_id"), [id], member)
    }

    /// Finds a removed member too, whose ID stays theirs.
    pub fn member_by_handle(&self, handle: &str) -> Result<Option<Member>> {
        self.first(sql!("members/by_key"), [folded(handle.trim())], member)
    }

    /// Finds a member by their ID, ignoring its accents.
    pub fn member_by_plain_handle(&self, handle: &str) -> Result<Option<Member>> {
        self.first(sql!("members/by_sort_key"), [sort_key(handle.trim())], member)
    }

    /// The present members of this name, whatever its case and accents.
    pub fn members_named(&self, name: &str) -> Result<Vec<Member>> {
        self.all(sql!("members/by_name"), [sort_key(name.trim())], member)
    }

    /// Those who were removed, and not erased.
    pub fn removed_members_named(&self, name: &str) -> Result<Vec<Member>> {
        self.all(sql!("members/removed_by_name"), [sort_key(name.trim())], member)
    }

    /// By name, without those who were erased.
    pub fn each_removed_member(&self, sink: Sink<Member>) -> Result<()> {
        self.each_by("name", sql!("members/removed"), [], member, sink)
    }

    pub fn each_member(&self, sink: Sink<Member>) -> Result<()> {
        self.each(sql!("members/list"), [""], member, sink)
    }

    /// Searches their IDs and names.
    pub fn each_member_found(
        &self,
        search: &Search,
        order: MemberOrder,
        sink: Sink<Member>,
    ) -> Result<()> {
        let (column, query) = match order {
            MemberOrder::Id => ("handle", sql!("members/list")),
            MemberOrder::Name => ("name", sql!("members/list_by_name")),
        };
        self.each_by(column, query, [search.clue()], member, &mut |member| {
            if search.finds(&[&member.handle, &member.name]) {
                sink(member)
            } else {
                Ok(ControlFlow::Continue(()))
            }
        })
    }

    pub fn admins(&self) -> Result<Vec<MemberId>> {
        self.all(sql!("members/admins"), [], |row| Ok(row.get(0)?))
    }

    pub fn set_admin(&self, id: MemberId, admin: bool) -> Result<()> {
        self.run(sql!("members/set_admin"), params![id, admin]).map(drop)
    }

    pub fn password_hash(&self, id: MemberId) -> Result<Option<PasswordHash>> {
        self.one(sql!("members/password_hash"), [id], |row| {
            Ok(row.get::<_, Option<String>>(0)?.map(PasswordHash))
        })
    }

    pub fn set_password_hash(&self, id: MemberId, hash: &PasswordHash) -> Result<()> {
        self.run(sql!("members/set_password_hash"), params![id, hash.0]).map(drop)
    }

    pub fn mark_member_removed(&self, id: MemberId) -> Result<()> {
        self.run(sql!("members/remove"), params![id, self.now]).map(drop)
    }

    /// With the password that they had.
    pub fn restore_member(&self, id: MemberId) -> Result<()> {
        self.run(sql!("members/restore"), [id]).map(drop)
    }

    pub fn is_erased(&self, id: MemberId) -> Result<bool> {
        self.one(sql!("members/is_erased"), [id], |row| Ok(row.get(0)?))
    }
}
