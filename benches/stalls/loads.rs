//! The costliest requests within the stated limits, and the clubs that make them so.

use std::ops::Range;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::harness::{PASSWORD, User};
use crate::server::Client;

pub struct Load {
    pub name: &'static str,
    /// Whether the sender takes the replies.
    pub is_read: bool,
    pub prepare: fn(&User, &Client) -> Vec<Request>,
}

pub struct Request {
    pub token: String,
    pub route: String,
    pub body: Value,
}

const fn read(name: &'static str, prepare: fn(&User, &Client) -> Vec<Request>) -> Load {
    Load { name, is_read: true, prepare }
}

const fn unread(name: &'static str, prepare: fn(&User, &Client) -> Vec<Request>) -> Load {
    Load { name, is_read: false, prepare }
}

pub const LOADS: &[Load] = &[
    read("adding a trip over 20 full buses of 2,600", adding_trips),
    read("cancelling such a trip", cancelling_trips),
    read("cancelling a seat with 10,396 waiting", cancelling_seats),
    read("previewing a swap of a full bus", previewing_swaps),
    unread("an unread manifest of 52,000 seats", |ada, client| manifests(ada, client, 20, 1)),
    unread("the same of 130,000 seats, by 25 members", |ada, client| {
        manifests(ada, client, 50, 25)
    }),
    read("a roster of 500,000 cells", wide_rosters),
    read("a goose game on a board of 1,000 by 1,000", |ada, _| {
        import_the_largest_board(ada);
        many(ada, 21, |_| ("POST /api/games".into(), json!({ "game": "goose", "board": "large" })))
    }),
    read("a move in such a game", goose_moves),
    read("a member's page among 100,000", member_pages),
    read("a login", |ada, _| {
        many(ada, 201, |_| ("POST /api/login".into(), json!({ "id": "ada", "password": PASSWORD })))
    }),
];

fn many(user: &User, count: usize, mut make: impl FnMut(usize) -> (String, Value)) -> Vec<Request> {
    let request = |(route, body)| Request { token: user.token(), route, body };
    (0..count).map(&mut make).map(request).collect()
}

fn full_buses(client: &Client, numbers: Range<usize>) -> Vec<String> {
    let full_bus = |number| {
        let bus = format!("B{number}");
        client
            .post(
                "/api/vehicles",
                json!({ "kind": "bus", "number": bus, "rows": 100, "columns": 26 }),
            )
            .ok();
        for party in 0..26 {
            let guests: Vec<_> = (0..100).map(|guest| format!("Guest {party} {guest}")).collect();
            client.post("/api/bookings", json!({ "vehicle": bus, "passengers": guests })).ok();
        }
        bus
    };
    numbers.map(full_bus).collect()
}

fn new_trip(buses: &[String]) -> Value {
    json!({ "vehicles": buses, "at": "2027-05-01 08:30" })
}

fn full_trip(client: &Client, numbers: Range<usize>) -> Value {
    client.post("/api/trips", new_trip(&full_buses(client, numbers))).ok()["id"].take()
}

fn adding_trips(ada: &User, client: &Client) -> Vec<Request> {
    many(ada, 4, |set| {
        ("POST /api/trips".into(), new_trip(&full_buses(client, set * 20..set * 20 + 20)))
    })
}

fn cancelling_trips(ada: &User, client: &Client) -> Vec<Request> {
    many(ada, 4, |set| {
        (format!("DELETE /api/trips/{}", full_trip(client, set * 20..set * 20 + 20)), json!({}))
    })
}

/// Four of the five buses are swapped for taxis.
fn cancelling_seats(ada: &User, client: &Client) -> Vec<Request> {
    let trip = full_trip(client, 0..5);
    for bus in 1..5 {
        ada.ok(&format!("vehicle add taxi T{bus}"));
        ada.ok(&format!("trip swap {trip} B{bus} T{bus} --split --yes"));
    }
    many(ada, 201, |booking| (format!("DELETE /api/bookings/{}", booking + 1), json!({})))
}

fn previewing_swaps(ada: &User, client: &Client) -> Vec<Request> {
    let trip = full_trip(client, 0..20);
    ada.ok("vehicle add taxi T1");
    many(ada, 41, |_| (format!("POST /api/trips/{trip}/swap"), json!({ "old": "B0", "new": "T1" })))
}

fn manifests(ada: &User, client: &Client, buses: usize, members: usize) -> Vec<Request> {
    let route = format!("GET /api/trips/{}/manifest", full_trip(client, 0..buses));
    let members: Vec<_> =
        (0..members).map(|number| ada.sign_up(&format!("m{number}"), "Member")).collect();
    let request =
        |member: &User| Request { token: member.token(), route: route.clone(), body: json!({}) };
    members.iter().cycle().take(101).map(request).collect()
}

fn roster(text: &str) -> Value {
    json!({ "file": BASE64_STANDARD.encode(text) })
}

fn wide_rosters(ada: &User, _: &Client) -> Vec<Request> {
    let more = ",x".repeat(998);
    let rows: String = (0..499).map(|row| format!("m{row},Member{more}\n")).collect();
    many(ada, 21, |_| ("POST /api/roster".into(), roster(&format!("id,name{more}\n{rows}"))))
}

/// The track winds over every second row, and no two squares in a row are alike.
fn import_the_largest_board(ada: &User) {
    let squares = |count: usize| {
        (0..count).map(|at| format!("1 {}", at % 7 + 1)).collect::<Vec<_>>().join(".")
    };
    let row = |row: usize| match row {
        0 => format!("1 S.{}$", squares(999)),
        999 => "1 T.999 E$".to_owned(),
        _ if row.is_multiple_of(2) => format!("{}$", squares(1000)),
        _ if row % 4 == 1 => "999 E.1 1$".to_owned(),
        _ => "1 1.999 E$".to_owned(),
    };
    ada.write("large.txt", format!("1000 1000|{}\n", (0..1000).map(row).collect::<String>()));
    ada.ok("board import large.txt");
}

fn goose_moves(ada: &User, client: &Client) -> Vec<Request> {
    import_the_largest_board(ada);
    many(ada, 21, |_| {
        let game = client.post("/api/games", json!({ "game": "goose", "board": "large" })).ok();
        (format!("POST /api/games/{}/moves", game["id"]), json!({ "turn": 0, "moves": ["roll"] }))
    })
}

/// The standings are written straight in, and the page is that of the member who comes last.
fn member_pages(ada: &User, client: &Client) -> Vec<Request> {
    for sheet in 0..10 {
        let rows: String = (0..10_000).map(|row| format!("m{sheet}.{row},Member\n")).collect();
        client.post("/api/roster", roster(&format!("id,name\n{rows}"))).ok();
    }
    let standings = "
        INSERT INTO standings (game, member, score, games, wins, draws, losses, total, moves_in_wins, club_points)
        SELECT value, m.id, m.id, 1, 1, 0, 0, m.id, 1, m.id
        FROM members m, json_each('[\"mastermind\", \"poker\", \"goose\", \"puzzle\", \"tournament\"]');
        INSERT INTO club_table SELECT id, 5 * id FROM members";
    ada.database().execute_batch(standings).unwrap();
    many(ada, 41, |_| ("GET /api/members/ada".into(), json!({})))
}
