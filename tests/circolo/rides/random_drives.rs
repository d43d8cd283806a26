//! No sequence of ride and member commands leaves a club that fails its check.

use chrono::DateTime;
use circolo::internals::{Draws, Seed};
use serde_json::Value;

use crate::harness::{PASSWORD, User, admin};

const STEPS: usize = 200;
/// Drives are added until every command has been carried out, but no more than this.
const MOST_EXTRA_DRIVES: usize = 10;
const HOUR: i64 = 3600;
/// The harness's `NOW`.
const START: i64 = 1_806_573_600;

/// Each with its weight. `Drive::blank` fills in a word such as `TRIP`. A `!` gives it to the admin.
const COMMANDS: &[(usize, &str)] = &[
    (2, "vehicle add bus NEW_VEHICLE --rows ROW --columns ROW"),
    (1, "vehicle add taxi NEW_VEHICLE"),
    (1, "vehicle add bus NEW_VEHICLE --layout LAYOUT"),
    (1, "vehicle add car NEW_VEHICLE"),
    (3, "!vehicle remove VEHICLE"),
    (3, "!trip add VEHICLE --at TIME"),
    (1, "!trip add VEHICLE VEHICLE --at TIME"),
    (1, "trip add VEHICLE --at TIME"),
    (6, "!trip edit TRIP --at TIME"),
    (1, "trip edit TRIP --to Tivoli"),
    (2, "!trip extend TRIP VEHICLE"),
    (2, "!trip swap TRIP ITS_VEHICLE VEHICLE"),
    (1, "!trip swap TRIP ITS_VEHICLE VEHICLE --split"),
    (1, "!trip cancel TRIP"),
    (1, "!trip cancel TRIP --reason Snow"),
    (2, "!trip reopen CANCELLED"),
    (2, "!trip add VEHICLE --at SOON --stop STOP --back LATE --hold-for-queue --fare 9"),
    (2, "!trip edit TRIP --stop STOP --title Outing --about Words"),
    (1, "!trip edit TRIP --back LATE"),
    (1, "!trip edit TRIP --opens TIME"),
    (2, "!trip edit TRIP --closes TIME --hold-for-queue"),
    (1, "!trip edit TRIP --most-seats ROW --guests-from TIME"),
    (1, "!trip edit TRIP --no-hold-for-queue --opens '' --closes '' --stop ''"),
    (1, "!trip copy TRIP --at TIME --weeks ROW"),
    (4, "!trip offer TRIP CAR"),
    (2, "!trip offer OFFER --withdraw"),
    (2, "!trip extend OFFER"),
    (2, "!trip drop TRIP ITS_VEHICLE"),
    (2, "reserve --trip TRIP --stop ITS_STOP --note Late --wait"),
    (2, "!amend --booking BOOKING_AND_STOP --note Early --party"),
    (2, "!admit SEAT_AND_WAITING --replace"),
    (1, "!cancel --booking BOOKING --party"),
    (3, "!trip edit TRIP --fare ROW --fare child=0.50 --free-until TIME"),
    (1, "reserve --trip TRIP --child Ivy --wait"),
    (1, "!pay MEMBER ROW --trip TRIP"),
    (2, "!waive --booking BOOKING"),
    (1, "!checkin --booking BOOKING"),
    (8, "reserve --trip TRIP --wait"),
    (2, "reserve VEHICLE --passenger Gil --wait"),
    (6, "reserve --trip TRIP --for MEMBER --passenger Hal --wait"),
    (3, "!reserve --trip TRIP --for MEMBER --wait"),
    (1, "!reserve ITS_VEHICLE SEAT --trip TRIP --replace --for MEMBER"),
    (2, "!cancel --booking BOOKING"),
    (2, "cancel HELD_SEAT"),
    (1, "!reseat HELD_SEAT SEAT"),
    (1, "!reseat HELD_SEAT SEAT --replace"),
    (1, "!reseat HELD_SEAT SEAT --exchange"),
    (2, "signup NEW_MEMBER --name Someone --password-stdin"),
    (1, "!member import ROSTER"),
    (3, "!member remove NOT_ADA"),
    (1, "member remove NOT_ADA"),
    (1, "!member promote MEMBER"),
    (1, "!member demote NOT_ADA"),
    (1, "!member reset MEMBER"),
    (1, "!settings time-zone ZONE"),
];

struct Drive {
    ada: User,
    draws: Draws,
    now: i64,
    story: Vec<String>,
}

impl Drive {
    /// A few members and small vehicles, so that commands keep meeting the same ones.
    fn new(seed: usize) -> Self {
        let ada = admin();
        ada.sign_up("bo", "Bo");
        ada.ok("settings currency EUR");
        for vehicle in ["bus V0 --layout xo/oo", "bus V1 --seats 2", "taxi V2", "car V3 --seats 2"]
        {
            ada.ok(&format!("vehicle add {vehicle}"));
        }
        let draws = Seed::new(&seed.to_string()).unwrap().draws("rides", 0);
        Self { ada, draws, now: START, story: Vec::new() }
    }

    fn one_of<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.draws.below(choices.len())].clone()
    }

    /// One of the first rows of a query, or something that does not exist.
    fn pick(&mut self, query: &str) -> String {
        let database = self.ada.database();
        let mut statement = database.prepare(&format!("{query} LIMIT 5")).unwrap();
        let rows = statement.query_map([], |row| row.get::<_, String>(0)).unwrap();
        let rows: Vec<_> = rows.map(Result::unwrap).collect();
        if rows.is_empty() { "0".to_owned() } else { self.one_of(&rows) }
    }

    fn member(&mut self, condition: &str) -> String {
        self.pick(&format!("SELECT handle FROM members WHERE removed_at IS NULL AND {condition}"))
    }

    fn blank(&mut self, word: &str, trip: &str) -> String {
        let fresh = self.story.len();
        match word {
            "TRIP" => trip.to_owned(),
            "VEHICLE" => self.pick("SELECT number FROM vehicles WHERE removed_at IS NULL"),
            "ITS_VEHICLE" => self.pick(&format!(
                "SELECT number FROM trip_vehicles JOIN vehicles ON id = vehicle WHERE trip = {trip}"
            )),
            "BOOKING" => self.pick(
                "SELECT format('%d', id) FROM bookings WHERE status <> 'cancelled' ORDER BY id DESC",
            ),
            "BOOKING_AND_STOP" => self.pick(
                "SELECT format('%d --stop %Q', b.id, coalesce(stops ->> '$[0].name', ''))
                 FROM bookings b JOIN trips t ON t.id = b.trip
                 WHERE status <> 'cancelled' ORDER BY stops IS NULL, b.id DESC",
            ),
            "SEAT_AND_WAITING" => self.pick(
                "SELECT format('%s 1A --booking %d', number, b.id)
                 FROM bookings b JOIN trip_vehicles t USING (trip) JOIN vehicles v ON v.id = t.vehicle
                 WHERE status = 'waiting' ORDER BY b.id DESC",
            ),
            "CANCELLED" => self.pick(
                "SELECT format('%d', id) FROM trips WHERE cancelled_at IS NOT NULL
                 ORDER BY cancelled_at DESC",
            ),
            "CAR" => self.pick("SELECT number FROM vehicles WHERE kind = 'car' AND removed_at IS NULL"),
            "OFFER" => self.pick(
                "SELECT format('%d %s', trip, number) FROM offers JOIN vehicles ON id = vehicle",
            ),
            "ITS_STOP" => self.pick(&format!(
                "SELECT value ->> 'name' FROM trips, json_each(stops) WHERE trips.id = {trip}"
            )),
            "STOP" => format!("'{} {}'", rfc_3339(self.now + 31 * HOUR), self.one_of(&["Mill", "Inn"])),
            "SOON" => rfc_3339(self.now + self.one_of(&[2, 5, 30]) * HOUR),
            "LATE" => rfc_3339(self.now + self.one_of(&[6, 40, 40]) * HOUR),
            "LAYOUT" => self.one_of(&["xo", "o_o/xo_", "x/o*2", "_o/ox"]).to_owned(),
            "HELD_SEAT" => self.pick(
                "SELECT format('--trip %d %s %d,%d', trip, vehicle_number, seat_row, seat_column)
                 FROM booking_details WHERE status = 'booked' ORDER BY id DESC",
            ),
            "MEMBER" => self.member("true"),
            // Someone who can log in must stay an admin.
            "NOT_ADA" => self.member("id > 1"),
            "NEW_VEHICLE" => format!("V{}", self.draws.below(8)),
            "NEW_MEMBER" => format!("m{fresh}"),
            "ROSTER" => {
                self.ada.write("roster.csv", format!("id,name\nm{fresh},Someone\n"));
                "roster.csv".to_owned()
            }
            "ROW" => self.one_of(&["1", "2"]).to_owned(),
            "SEAT" => self.one_of(&["1A", "1B", "2A"]).to_owned(),
            "ZONE" => self.one_of(&["UTC", "Asia/Seoul", "America/Vancouver"]).to_owned(),
            "TIME" => rfc_3339(self.now + self.one_of(&[-2, 0, 1, 1, 2, 5, 30]) * HOUR),
            _ => word.to_owned(),
        }
    }

    /// Gives the command's pattern if it was carried out. Those that are `wanted` come up more often.
    fn step(&mut self, wanted: &[&'static str]) -> Option<&'static str> {
        // Now and then the clock is set back.
        self.now += self.one_of(&[0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 3, 13, -2]) * HOUR;
        let lots = COMMANDS.iter().flat_map(|(weight, pattern)| vec![*pattern; *weight]);
        let pattern = self.one_of(&Vec::from_iter(lots.chain(wanted.repeat(8))));
        let trip = self.pick(
            "SELECT format('%d', id) FROM trips
             WHERE cancelled_at IS NULL AND taken_over_by IS NULL ORDER BY id DESC",
        );
        let words = pattern.trim_start_matches('!').split(' ');
        let line = words.map(|word| self.blank(word, &trip)).collect::<Vec<_>>().join(" ");
        let actor = match pattern {
            _ if pattern.starts_with("signup") => self.blank("NEW_MEMBER", &trip),
            _ if pattern.starts_with('!') => self.member("admin AND password_hash IS NOT NULL"),
            _ => self.member("password_hash IS NOT NULL"),
        };
        let user = self.ada.other(&actor).at(&rfc_3339(self.now));
        let run = user.feed(&format!("--format json --yes {line}"), format!("{PASSWORD}\n"));
        self.story.push(format!("{} {actor}: {line} -> {:?}", rfc_3339(self.now), run.status));

        let story = || self.story.join("\n");
        if run.status != Some(0) {
            let reply: Value = serde_json::from_str(run.stderr.lines().last().unwrap()).unwrap();
            let code = reply["error"]["code"].as_str().unwrap();
            assert!(code != "internal" && !code.starts_with("database"), "{}\n{run:?}", story());
        }
        let check = user.run("db check");
        assert_eq!(check.status, Some(0), "{}\n{}", story(), check.stdout);
        (run.status == Some(0)).then_some(pattern)
    }
}

fn rfc_3339(time: i64) -> String {
    DateTime::from_timestamp(time, 0).unwrap().to_rfc3339()
}

/// `CIRCOLO_DRIVES=100` makes it a longer trial.
#[test]
fn the_club_is_sound_after_every_command() {
    let drives = std::env::var("CIRCOLO_DRIVES").map_or(2, |count| count.parse().unwrap());
    let mut untried = Vec::from_iter(COMMANDS.iter().map(|(_, pattern)| *pattern));
    let mut seed = 0;
    while seed < drives || !untried.is_empty() {
        assert!(seed < drives + MOST_EXTRA_DRIVES, "always refused: {untried:?}");
        let mut drive = Drive::new(seed);
        let is_extra = seed >= drives;
        for _ in 0..STEPS {
            let done = drive.step(if is_extra { &untried } else { &[] });
            untried.retain(|pattern| Some(*pattern) != done);
            if is_extra && untried.is_empty() {
                return;
            }
        }
        seed += 1;
    }
}
