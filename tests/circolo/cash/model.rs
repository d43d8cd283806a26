//! The balances follow a model that knows only the rules for money. It reads from the club who is
//! seated, and nothing of what the club has charged.

use std::collections::BTreeMap;

use circolo::internals::{Draws, Seed};
use serde_json::{Value, json};

use super::{FARES, outing};
use crate::harness::User;
use crate::server::{Answer, Client, Server};

const STEPS: usize = 250;
const ACTORS: [&str; 3] = ["ada", "bo", "cy"];
const TRIPS: [i64; 2] = [2, 5];
/// Each with its weight.
const ACTS: [(usize, &str); 12] = [
    (8, "book"),
    (6, "cancel"),
    (2, "swap"),
    (1, "call off"),
    (3, "reopen"),
    (2, "deadline"),
    (1, "reprice"),
    (3, "pay"),
    (1, "refund"),
    (2, "waive"),
    (2, "reverse"),
    (1, "replace"),
];

struct Ticket {
    trip: i64,
    passenger: &'static str,
    payer: &'static str,
    cents: i64,
    is_seated: bool,
    is_forfeited: bool,
    is_waived: bool,
}

enum Undoable {
    Money(&'static str, i64),
    Waiver(i64),
}

struct Model {
    ada: User,
    server: Server,
    draws: Draws,
    tickets: BTreeMap<i64, Ticket>,
    /// By the number of its entry.
    undoable: BTreeMap<i64, Undoable>,
    guest_cents: BTreeMap<i64, i64>,
    is_late: BTreeMap<i64, bool>,
}

fn text(cents: i64) -> String {
    format!("{}{}.{:02}", if cents < 0 { "-" } else { "" }, cents.abs() / 100, cents.abs() % 100)
}

/// A refusal is a step like any other, but a fault is not.
fn done(answer: Answer) -> Option<Value> {
    assert!(answer.status < 500, "{answer:?}");
    (answer.status == 200).then(|| answer.ok())
}

impl Model {
    /// Kid is a child, whose guardian is Bo.
    fn new(seed: usize) -> Self {
        let (ada, ..) = outing("");
        ada.ok("member add kid --name Kid --born 2020-01-01 --guardian bo");
        ada.ok("vehicle add bus B2 --seats 2");
        ada.ok("vehicle add bus B3 --seats 6");
        ada.ok(&format!("trip add B2 --at '2027-06-01 08:30' {FARES}"));
        Self {
            server: Server::start(&ada),
            ada,
            draws: Seed::new(&seed.to_string()).unwrap().draws("money", 0),
            tickets: BTreeMap::new(),
            undoable: BTreeMap::new(),
            guest_cents: TRIPS.map(|trip| (trip, 3000)).into(),
            is_late: TRIPS.map(|trip| (trip, false)).into(),
        }
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.draws.below(choices.len())]
    }

    fn client(&self, id: &str) -> Client {
        self.server.client(&self.ada.other(id))
    }

    fn book(&mut self, actor: &'static str, trip: i64, mut request: Value) -> Option<()> {
        let (field, passenger) = self.one_of(&[
            ("members", "bo"),
            ("members", "cy"),
            ("members", "kid"),
            ("passengers", "Gil"),
            ("children", "Mia"),
        ]);
        let size = if request["replace"].is_null() { self.one_of(&[1, 1, 2]) } else { 1 };
        (request["trip"], request[field]) = (json!(trip), json!(vec![passenger; size]));
        for booking in done(self.client(actor).post("/api/bookings", request))?.as_array()? {
            let cents = match passenger {
                "kid" | "Mia" => 1250,
                "Gil" => self.guest_cents[&trip],
                _ => 2500,
            };
            let payer = match (actor, passenger) {
                ("ada", "kid") => "bo",
                ("ada", "bo" | "cy") => passenger,
                _ => actor,
            };
            let ticket = Ticket {
                trip,
                passenger,
                payer,
                cents,
                is_seated: false,
                is_forfeited: false,
                is_waived: false,
            };
            self.tickets.insert(booking["id"].as_i64()?, ticket);
        }
        Some(())
    }

    fn give_up(&mut self, actor: &str, id: i64) {
        let ticket = self.tickets.get_mut(&id).unwrap();
        let is_theirs = [ticket.payer, ticket.passenger].contains(&actor)
            || (actor, ticket.passenger) == ("bo", "kid");
        ticket.is_forfeited =
            is_theirs && ticket.is_seated && !ticket.is_waived && self.is_late[&ticket.trip];
    }

    fn step(&mut self, act: &str) -> Option<()> {
        let (actor, trip, ada) = (self.one_of(&ACTORS), self.one_of(&TRIPS), self.client("ada"));
        let seated = self.tickets.iter().filter(|(_, ticket)| ticket.is_seated).map(|(id, _)| id);
        let recent =
            Vec::from_iter(seated.chain(self.tickets.keys().rev().take(3)).copied().chain([0]));
        let (id, cents, path) =
            (self.one_of(&recent), self.one_of(&[1, 999, 2500]), format!("/api/trips/{trip}"));
        match act {
            "book" => self.book(actor, trip, json!({ "wait": true }))?,
            "replace" => {
                let held = done(ada.get(&format!("/api/bookings/find?id={id}")))?;
                held["seat"].as_str()?;
                self.book(
                    actor,
                    held["trip"].as_i64()?,
                    json!({ "seat": held["seat"], "replace": id }),
                )?;
                self.give_up(actor, id);
            }
            "cancel" => {
                done(self.client(actor).send(
                    "DELETE",
                    &format!("/api/bookings/{id}"),
                    Value::Null,
                ))?;
                self.give_up(actor, id);
            }
            "swap" => {
                let (old, new) =
                    (ada.get(&path).ok()["vehicles"][0].clone(), self.one_of(&["B1", "B2", "B3"]));
                done(ada.post(
                    &format!("{path}/swap"),
                    json!({ "old": old, "new": new, "at_once": true }),
                ))?;
            }
            "call off" => drop(done(ada.send("DELETE", &path, Value::Null))?),
            "reopen" => drop(done(ada.post(&format!("{path}/reopen"), json!({})))?),
            "deadline" => {
                let (is_late, until) = self.one_of(&[(true, "2027-03-01 12:00"), (false, "")]);
                done(ada.send("PATCH", &path, json!({ "free_until": until })))?;
                self.is_late.insert(trip, is_late);
            }
            "reprice" => {
                done(ada.send("PATCH", &path, json!({ "fares": { "guest": text(cents) } })))?;
                self.guest_cents.insert(trip, cents);
            }
            "pay" | "refund" => {
                let trip = self.one_of(&[Some(trip), None]);
                let request = json!({ "member": actor, "amount": text(cents), "trip": trip, "refund": act == "refund" });
                let entry = ada.post("/api/entries", request).ok()["id"].as_i64()?;
                self.undoable.insert(
                    entry,
                    Undoable::Money(actor, if act == "pay" { -cents } else { cents }),
                );
            }
            "waive" => {
                let entry = done(ada.post(&format!("/api/bookings/{id}/waive"), json!({})))?["id"]
                    .as_i64()?;
                self.tickets.get_mut(&id)?.is_waived = true;
                self.undoable.insert(entry, Undoable::Waiver(id));
            }
            _ => {
                let entry = self.one_of(&Vec::from_iter(self.undoable.keys().copied().chain([0])));
                done(ada.post(&format!("/api/entries/{entry}/reverse"), json!({})))?;
                if let Undoable::Waiver(id) = self.undoable.remove(&entry)? {
                    self.tickets.get_mut(&id)?.is_waived = false;
                }
            }
        }
        Some(())
    }

    fn must_agree(&mut self, story: &[&str]) {
        let ada = self.client("ada");
        let standing = ada.get("/api/bookings").ok();
        let mut expected = BTreeMap::from(ACTORS.map(|id| (id, 0)));
        for (id, ticket) in &mut self.tickets {
            ticket.is_seated = standing
                .as_array()
                .unwrap()
                .iter()
                .any(|it| it["id"] == *id && it["status"] == "booked");
            if !ticket.is_waived && (ticket.is_seated || ticket.is_forfeited) {
                *expected.get_mut(ticket.payer).unwrap() += ticket.cents;
            }
        }
        for entry in self.undoable.values() {
            if let Undoable::Money(member, cents) = entry {
                *expected.get_mut(member).unwrap() += cents;
            }
        }
        let balances = ada.get("/api/balances").ok();
        for (member, cents) in expected {
            let found = balances.as_array().unwrap().iter().find(|it| it["member"] == member);
            let owes = found.map_or("0.00", |it| it["owes"].as_str().unwrap());
            assert_eq!(owes, text(cents), "{member}, after {story:?}");
        }
    }
}

/// `CIRCOLO_DRIVES=100` makes it a longer trial.
#[test]
fn the_balances_follow_an_independent_model() {
    let drives = std::env::var("CIRCOLO_DRIVES").map_or(3, |count| count.parse().unwrap());
    let lots = Vec::from_iter(ACTS.iter().flat_map(|(weight, act)| vec![*act; *weight]));
    let (mut untried, mut forfeits) = (Vec::from(ACTS.map(|(_, act)| act)), 0);
    for seed in 0..drives {
        let (mut model, mut story) = (Model::new(seed), Vec::new());
        for _ in 0..STEPS {
            let act = model.one_of(&lots);
            story.extend(model.step(act).map(|()| act));
            model.must_agree(&story);
        }
        model.ada.ok("db check");
        untried.retain(|act| !story.contains(act));
        forfeits += model.tickets.values().filter(|ticket| ticket.is_forfeited).count();
    }
    assert!(
        untried.is_empty() && forfeits >= 5,
        "{forfeits} forfeits, and never done: {untried:?}"
    );
}
