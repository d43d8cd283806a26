//! What becomes of a new password that is easy to guess: a person is refused, and a script warned.

use super::logins::Login;
use crate::club::guessable::Guessable;
use crate::club::password::Password;
use crate::error::Result;
use crate::service::{Slow, Steps};

#[derive(Clone)]
pub(super) struct NewPassword {
    typed: String,
    fault: Option<Guessable>,
    refuse_guessable: bool,
}

impl NewPassword {
    pub async fn vet(steps: &Steps, typed: &str, refuse_guessable: bool) -> Result<Self> {
        let typed = typed.to_owned();
        let look_up = move |_: &_| {
            Password::new(&typed)?;
            match Guessable::for_anyone(&typed) {
                Some(fault) if refuse_guessable => Err(fault.refusal()),
                fault => Ok(Self { typed, fault, refuse_guessable }),
            }
        };
        steps.slow(Slow::Hash, look_up).await
    }

    /// Only once they have proved who they are, or a refusal would tell a stranger their name.
    pub fn must_suit(&self, id: &str, name: &str) -> Result<()> {
        let fault = Guessable::by_name(&self.typed, &[id, name]).filter(|_| self.refuse_guessable);
        fault.map_or(Ok(()), |fault| Err(fault.refusal()))
    }

    pub fn warn(&self, login: Login) -> Login {
        let names = [login.member.id.as_str(), &login.member.name];
        let fault = self.fault.or_else(|| Guessable::by_name(&self.typed, &names));
        Login { warning: fault.map(Guessable::warning), ..login }
    }
}
