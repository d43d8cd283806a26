//! The demo's members, their details and their families.

use super::{ADMIN, PASSWORD, Stage};
use crate::catalogue::Language;
use crate::club::MemberId;
use crate::club::device::Device;
use crate::club::login::Token;
use crate::club::member::Handle;
use crate::error::Result;
use crate::service::accounts::{add_member, hash_new_password};
use crate::service::members::{AddMember, EditMember};

pub(super) const FIRST_NAMES: [&str; 12] = [
    "Ada", "Bruno", "Chiara", "Dario", "Elena", "Femi", "Giulia", "Hana", "Ivo", "Jin", "Lucia",
    "Marco",
];
const LAST_NAMES: [&str; 11] = [
    "Rossi", "Conti", "Greco", "Marino", "Costa", "Okafor", "Ferri", "Kim", "Novak", "Park",
    "Serra",
];
/// The admin's. They have no password, and play no games.
const DEPENDANTS: [&str; 2] = ["Nina Rossi", "Otto Rossi"];
const ADULTS_A_CHILD: usize = 20;

impl Stage<'_> {
    pub(super) fn sign_up(&mut self, count: usize) -> Result<()> {
        // Hashing once keeps ten thousand sign-ups quick, and the password is no secret.
        let hash = hash_new_password(PASSWORD)?;
        for index in 0..count {
            let first = FIRST_NAMES[index % FIRST_NAMES.len()];
            let name = format!("{first} {}", LAST_NAMES[index % LAST_NAMES.len()]);
            let id = match index / FIRST_NAMES.len() {
                0 => first.to_lowercase(),
                round => format!("{}{}", first.to_lowercase(), round + 1),
            };
            self.club.write(|tx| add_member(tx, &Handle::new(&id)?, &name, &hash))?;
            // An ordinary login would end a month into the history.
            let token = Token::from_entropy(rand::random());
            self.club.write(|tx| {
                tx.add_login(&token, MemberId(index as i64 + 1), self.present + 1, Device::TERMINAL)
            })?;
            self.members.push((id, token));
        }
        (0..count).try_for_each(|index| self.give_details(index))
    }

    /// Gives how many there are.
    pub(super) fn add_dependants(&self) -> Result<usize> {
        let first_name = |name: &str| name.split(' ').next().map(str::to_lowercase);
        let the_admins = DEPENDANTS.map(|name| (ADMIN, first_name(name), name.to_owned()));
        let others = (FIRST_NAMES.len()..self.members.len()).step_by(ADULTS_A_CHILD).map(|index| {
            let name = format!("Pia {}", LAST_NAMES[index % LAST_NAMES.len()]);
            (index, Some(format!("pia{index}")), name)
        });
        the_admins.into_iter().chain(others).try_fold(0, |count, (guardian, id, name)| {
            let guardians = Some(vec![self.members[guardian].0.clone()]);
            let dependant = AddMember { id, name, guardians, ..AddMember::default() };
            self.member(ADMIN).call(dependant).map(|_| count + 1)
        })
    }

    /// The addresses and phones are from the ranges that are kept for examples.
    fn give_details(&self, index: usize) -> Result<()> {
        let (id, place) = (self.members[index].0.clone(), index % FIRST_NAMES.len());
        let language = Language::all().cycle().nth(index);
        let edit = EditMember {
            email: (index % 4 != 3).then(|| format!("{id}@example.org")),
            phone: Some(format!("+44 7700 900{:03}", (index + 1) % 1000)),
            born: Some(format!("{}-{:02}-15", 1969 - 3 * place, place + 1)),
            // The first twelve follow the language of whoever tries the demo.
            language: language.filter(|_| index != place).map(|it| it.code().to_owned()),
            id,
            ..EditMember::default()
        };
        self.member(index).call(edit).map(drop)
    }
}
