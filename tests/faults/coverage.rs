//! A new route that writes, or a new kind of event, must get a step.

use std::collections::BTreeSet;
use std::fs;

use crate::failing_server::serve;
use crate::harness::{admin, fixture};
use crate::steps::STEPS;
use crate::trial::COMMANDS;

const ROUTES_WITH_NO_STEP: [&str; 9] = [
    // These store nothing.
    "POST /api/codes.xlsx",
    "POST /api/games/check",
    "POST /api/mail/test",
    "POST /api/me/password/check",
    "POST /api/roster/preview",
    "POST /api/slips",
    // These need a login's random ID, a failed message, or a code from a message.
    "DELETE /api/me/logins/{id}",
    "POST /api/mail/retry",
    "POST /api/me/email/confirm",
];

fn fits(route: &str, request: &str) -> bool {
    let (route, request) = (route.split('/'), request.split('?').next().unwrap().split('/'));
    route.clone().count() == request.clone().count()
        && route.zip(request).all(|(part, given)| part == given || part.starts_with('{'))
}

#[test]
fn every_route_that_writes_has_a_step() {
    let document = serve(&admin()).visitor().get("/api/openapi.json").ok();
    let requests = STEPS.iter().filter_map(|step| step.request.as_ref());
    let requests = Vec::from_iter(requests.map(|[method, path, _]| format!("{method} {path}")));
    let mut missing = BTreeSet::new();
    for (path, methods) in document["paths"].as_object().unwrap() {
        let methods = methods.as_object().unwrap().keys().filter(|method| *method != "get");
        let routes = methods.map(|method| format!("{} {path}", method.to_uppercase()));
        missing.extend(routes.filter(|route| !requests.iter().any(|it| fits(route, it))));
    }
    assert_eq!(missing, ROUTES_WITH_NO_STEP.map(str::to_owned).into());
}

#[test]
fn every_kind_of_event_has_a_step() {
    let events = COMMANDS.iter().flat_map(|trial| &trial.after["journal"]);
    let kinds = BTreeSet::from_iter(events.map(|event| &event["kind"]));
    let pinned = fs::read_to_string(fixture("formats/events.txt")).unwrap();
    let mut missing = BTreeSet::from_iter(pinned.lines().filter_map(|line| line.split(' ').next()));
    missing.retain(|kind| !kinds.contains(&format!("Text({kind:?})")));
    assert!(missing.is_empty(), "{missing:?}");
}
