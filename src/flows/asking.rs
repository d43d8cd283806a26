//! The questions that a change may raise.

use crate::catalogue::Arg;
use crate::club::TripId;
use crate::error::{Code, Error, Result};
use crate::service::Consent;
use crate::service::rides::ShowVehicle;
use crate::terminal::{Terminal, report};

/// Scripts, and answers piped to the menu, expect no question that depends on the club's state.
pub fn has_someone_to_ask(terminal: &Terminal) -> bool {
    terminal.ask.is_terminal && terminal.ask.would_ask()
}

/// Runs a use case, and asks first about whatever it says might surprise.
pub fn asking_first<T>(terminal: &Terminal, attempt: impl Fn(Consent) -> Result<T>) -> Result<T> {
    let consent =
        if has_someone_to_ask(terminal) { Consent::to_nothing() } else { Consent::Assumed };
    asking_from(consent, terminal, attempt)
}

/// The same for what costs money, which a script too must agree to.
pub fn always_asking_first<T>(
    terminal: &Terminal,
    attempt: impl Fn(Consent) -> Result<T>,
) -> Result<T> {
    asking_from(Consent::to_nothing(), terminal, attempt)
}

fn asking_from<T>(
    mut consent: Consent,
    terminal: &Terminal,
    attempt: impl Fn(Consent) -> Result<T>,
) -> Result<T> {
    loop {
        match attempt(consent) {
            Err(question) if question.code == Code::NeedsConfirmation => {
                report::line(&report::printable(&question.message.for_terminal()));
                terminal.ask.confirm(&say!(prompt_go_on))?;
                consent = Consent::to(&question);
            }
            outcome => return outcome,
        }
    }
}

/// Settles whether a vehicle's number means its trip under way or its next. `None` if there is no doubt.
pub fn which_trip(terminal: &Terminal, number: &str) -> Result<Option<TripId>> {
    let request = ShowVehicle { number: number.to_owned(), for_trip: false };
    let Some(doubt) = terminal.quiet_client()?.call(request)?.doubt else { return Ok(None) };
    if !has_someone_to_ask(terminal) {
        report::warning(&doubt.warning().for_terminal());
        return Ok(Some(doubt.next));
    }
    let trips = Vec::from_iter(doubt.under_way.into_iter().chain([doubt.next]));
    let choices = &Arg::any(&trips);
    report::line(&report::printable(&doubt.text.for_terminal()));
    let chosen = terminal.ask.until(&say!(ask_which_trip, choices), None, |id| {
        id.parse().ok().filter(|id| trips.contains(id)).ok_or_else(|| {
            Error::invalid(msg!(not_one_of_these_trips))
                .hint(msg!(type_one_of_these_trips, choices))
        })
    })?;
    match chosen {
        Some(trip) => Ok(Some(trip)),
        None => Err(Error::new(Code::Declined, msg!(no_trip_was_chosen))
            .hint(msg!(choose_one_of_these_trips, choices))),
    }
}
