//! Erasing a member: what they did still counts, but nothing says who they were.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::removal::{heir_of, not_erased, remove};
use crate::catalogue::Message;
use crate::club::member::{FORMER_MEMBER, Member};
use crate::club::names::replace_words;
use crate::club::time::LocalTime;
use crate::error::{Code, Error, Result};
use crate::journal::Event;
use crate::journal::sentences::renamed;
use crate::service::accounts::{code_failure_key, failure_key, forgotten_key};
use crate::service::members::{HandleMaker, MemberView, member_view};
use crate::service::{Finish, Steps, UseCase, Who, Work};
use crate::store::Tx;

/// For refusing before a confirmation is asked for in vain.
#[derive(Serialize, Deserialize, IntoParams)]
pub struct CheckErasure {
    #[serde(skip)]
    pub id: String,
}

impl UseCase for CheckErasure {
    type Reply = MemberView;
    const WHO: Who = EraseMember::WHO;

    fn work(&self) -> Work<Self> {
        Work::Read(|request, tx, actor| {
            let member = not_erased(tx, &request.id)?;
            heir_of(tx, actor, &member)?;
            member_view(tx, actor, &member)
        })
    }
}

/// It cannot be undone. Backups still hold the member.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct EraseMember {
    #[serde(skip)]
    pub id: String,
    /// The member's, as last seen; 409 if it differs, since an erased ID can be taken again.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub joined_at: Option<LocalTime>,
}

/// It names nobody, since it is kept for a repeat.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Erasure {
    /// The ID under which their games and seats now count.
    pub id: String,
    pub name: String,
    /// How many bookings were cancelled, or given a freed seat.
    pub bookings_changed: usize,
    pub games_resigned: usize,
    /// How many vehicles passed to an admin.
    pub vehicles_passed_on: usize,
    /// Whether the bytes of the club's file and its log are clean already.
    pub scrubbed: bool,
    /// A balance that is left, and what still holds them.
    pub warnings: Vec<Message>,
}

impl UseCase for EraseMember {
    type Reply = Erasure;
    const WHO: Who = Who::Admin(msg!(only_admin_erases));

    fn work(&self) -> Work<Self> {
        Work::InSteps(|request, steps| Box::pin(erase_member(request, steps)))
    }
}

async fn erase_member(request: EraseMember, steps: Steps) -> Result<Finish<Erasure>> {
    let erasure = steps.once(steps.save(move |tx, actor| erase(&request, tx, actor))).await?;
    // The erasure stands whatever comes of this, and it is tried again later.
    let scrubbed = steps.scrub().await.unwrap_or(false);
    let not_yet = (!scrubbed).then_some(msg!(scrub_must_wait));
    let warnings = erasure.warnings.iter().cloned().chain(not_yet);
    let warnings = warnings.chain([msg!(backups_still_hold_them)]).collect();
    Ok(Finish::With(Erasure { scrubbed, warnings, ..erasure }))
}

fn erase(request: &EraseMember, tx: &Tx, actor: &Member) -> Result<Erasure> {
    let member = not_erased(tx, &request.id)?;
    if request.joined_at.is_some_and(|seen| seen.timestamp() != member.joined_at) {
        return Err(Error::new(Code::Stale, msg!(id_is_anothers_now, id = member.handle))
            .hint(msg!(stale_look_again)));
    }
    let removal = (!member.removed).then(|| remove(tx, actor, &member)).transpose()?;
    let email = tx.details(member.id)?.email;
    for typed in [&member.handle, &member.name].into_iter().chain(&email) {
        tx.clear_failures(&failure_key(typed))?;
        tx.clear_failures(&code_failure_key(typed))?;
        tx.clear_failures(&forgotten_key(typed))?;
    }
    tx.rewrite_sentences(|sentence| renamed(sentence, &member.name, FORMER_MEMBER))?;
    // An ID or a first name may be anyone's word, but not in what was written about that member.
    tx.rewrite_reasons(member.id, |reason, is_theirs| {
        let parts = member.name.split_whitespace().chain([member.handle.as_str()]);
        let words = [member.name.as_str()].into_iter().chain(parts.filter(|_| is_theirs));
        replace_words(reason, &Vec::from_iter(words), FORMER_MEMBER)
    })?;
    tx.rewrite_ride_texts(|text| replace_words(text, &[&member.name], FORMER_MEMBER))?;
    let handle = HandleMaker::default().make(tx, &format!("former {}", member.id))?;
    tx.erase_member(&member, &handle)?;
    tx.record(actor.id, Event::MemberErased { member: member.id })?;
    let (bookings_changed, games_resigned, vehicles_passed_on) = removal
        .map(|it| (it.changes.len(), it.games_resigned, it.vehicles.len()))
        .unwrap_or_default();
    Ok(Erasure {
        id: handle.as_str().to_owned(),
        name: FORMER_MEMBER.to_owned(),
        bookings_changed,
        games_resigned,
        vehicles_passed_on,
        scrubbed: false,
        warnings: Vec::from_iter(open_balance(tx, &member, handle.as_str())?),
    })
}

/// It names them by their new ID.
fn open_balance(tx: &Tx, member: &Member, id: &str) -> Result<Option<Message>> {
    let Some(owes) = tx.balance_of(member.id)?.filter(|owes| *owes != 0) else { return Ok(None) };
    Ok(Some(msg!(
        erased_with_a_balance,
        id,
        sum = tx.currency()?.in_words(owes),
        is_a_debt = owes > 0
    )))
}
