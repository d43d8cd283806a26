//! The stream of events.

use std::net::TcpStream;

use serde_json::json;

use super::club;
use crate::harness::{PASSWORD, User};
use crate::server::{Server, wait_until};
use crate::stream::{Stream, watch};

fn watching(server: &Server, user: &User) -> Stream<TcpStream> {
    let mut stream = watch(server, &user.token(), "");
    stream.expect("hello");
    stream
}

#[test]
fn a_booking_from_the_command_line_reaches_everyone_with_only_its_public_part() {
    let (ada, bo, cy) = club();
    ada.ok("member edit bo --phone 0601");
    ada.ok("settings currency EUR");
    ada.ok("trip edit 2 --fare 25");
    let server = Server::start(&ada);
    server.visitor().get("/api/events").refused(401, "login_required");
    let [mut organiser, mut booker, mut other] = [&ada, &bo, &cy].map(|it| watching(&server, it));
    bo.ok("reserve B1 2A --stop Station --note Wheelchair --yes");
    let as_of = server.client(&cy).get("/api/trips/2/manifest").ok()["as_of"].clone();
    let booking = json!({
        "id": 1, "status": "booked", "passenger": "Bo", "party": 1, "booked_by": "bo", "member": "bo",
        "vehicle": "B1", "seat": "2A", "stop": "Station",
    });
    let update = json!({
        "trip": 2, "as_of": as_of, "free": 3, "booked": 1, "waiting": 0, "held": 0, "revised": false,
        "bookings": [booking],
    });
    assert_eq!(other.expect("trip"), update);
    for stream in [&mut organiser, &mut booker] {
        assert_eq!(stream.expect("own"), json!({ "trip": 2 }));
        assert_eq!(stream.expect("trip"), update);
    }

    // Cy is sent nothing of these, so the next that he gets is his own notice.
    bo.ok("amend --booking 1 --note Crutches");
    ada.ok("pay bo 25 --trip 2");
    ada.ok("announce Private --trip 2");
    ada.ok("member edit bo --phone 0609");
    ada.ok("settings join-code sesame");
    bo.ok("new poker");
    ada.ok("announce Public");
    assert_eq!(other.expect("notices"), json!({ "unread": 1 }));
    ada.ok("member promote cy");
    other.expect("me");
    ada.ok("trip edit 2 --to Ostia");
    assert_eq!(other.until("trip")["revised"], true);
}

#[test]
fn what_a_trips_page_shows_is_told_also_when_the_change_names_no_trip() {
    let (ada, bo, cy) = club();
    ada.ok("trip organisers 2 --add cy");
    bo.ok("reserve B1");
    let server = Server::start(&ada);
    let changes = [
        (&bo, "vehicle add car K1", &bo, "own"),
        (&bo, "vehicle remove K1 --yes", &cy, "own"),
        (&ada, "member add --name Mia --guardian bo", &bo, "own"),
        (&ada, "member edit mia --born 2020-01-01", &bo, "own"),
        (&ada, "member remove mia --yes", &bo, "own"),
        (&bo, "member edit --phone 0601", &ada, "own"),
        (&ada, "settings child-age 14", &bo, "reset"),
    ];
    for (actor, command, watcher, event) in changes {
        let mut stream = watching(&server, watcher);
        actor.ok(command);
        stream.expect(event);
    }
}

#[test]
fn a_stream_resumes_after_a_gap_or_says_to_start_afresh() {
    let (ada, bo, cy) = club();
    let server = Server::start(&ada);
    let left_off = watching(&server, &cy).id;
    bo.ok("reserve B1 1A");
    bo.ok("reseat B1 1A 2B");
    ada.ok("announce Hello");
    drop(server);
    let server = Server::start(&ada);
    let resumed = |id: &str| {
        let mut stream = watch(&server, &cy.token(), &format!("last-event-id: {id}\r\n"));
        assert_eq!(stream.expect("hello")["unread"], 1);
        stream
    };
    let mut stream = resumed(&left_off);
    stream.expect("notices");
    assert_eq!(stream.expect("trip")["bookings"][0]["seat"], "2B");
    let mut up_to_date = resumed(&stream.id);
    bo.ok("cancel B1 2B --yes");
    assert_eq!(up_to_date.expect("trip")["bookings"][0]["status"], "cancelled");
    for id in ["nonsense", "0-999999", "7-1", "0--9223372036854775808"] {
        resumed(id).expect("reset");
    }
}

#[test]
fn a_restore_resets_every_stream_and_the_next_change_is_told() {
    let (ada, bo, cy) = club();
    ada.ok("db backup copy.db");
    let server = Server::start(&ada);
    let mut stream = watching(&server, &cy);
    bo.ok("reserve B1 --for bo --passenger Mia");
    stream.expect("trip");
    ada.ok("db restore copy.db --yes");
    stream.expect("reset");
    bo.ok("reserve B1 2B");
    assert_eq!(stream.expect("trip")["booked"], 1);
}

#[test]
fn a_stream_ends_with_its_login_and_carries_nothing_after_it() {
    let (ada, bo, cy) = club();
    let server = Server::start(&ada);
    let phone = bo.other("phone");
    phone.feed("login bo --password-stdin", PASSWORD).ok();
    let [mut first, mut second, mut third] = [&bo, &phone, &cy].map(|it| watching(&server, it));
    bo.ok("logout");
    ada.ok("reserve B1");
    assert_eq!(first.event(), None);
    second.expect("trip");
    third.expect("trip");
    ada.feed("db reset-password bo --password-stdin", PASSWORD).ok();
    assert_eq!(second.event(), None);
    ada.ok("member remove cy --yes");
    assert_eq!(third.event(), None);
}

#[test]
fn a_login_that_runs_out_ends_its_stream() {
    let (ada, bo, _) = club();
    let [ada, bo] = [ada, bo].map(|user| user.at(""));
    let server = Server::start(&ada);
    let database = ada.database();
    let ends = "UPDATE logins SET expires_at = unixepoch() + iif(member = 2, 4, 1000)";
    database.execute(ends, []).unwrap();
    let mut stream = watching(&server, &bo);
    wait_until(|| server.client(&bo).get("/api/me").status == 401);
    ada.ok("announce Hello");
    assert_eq!(stream.event(), None);
}

#[cfg(unix)]
#[test]
fn more_streams_than_connections_leave_room_for_requests_and_do_not_hold_up_a_shutdown() {
    let (ada, bo, cy) = club();
    assert!(rlimit::increase_nofile_limit(4096).unwrap() >= 2048, "too few files may be open");
    let server = Server::start(&ada);
    let mut streams = Vec::from_iter((0..950).map(|_| watching(&server, &cy)));
    server.client(&bo).post("/api/bookings", json!({ "trip": 2 })).ok();
    streams.iter_mut().for_each(|stream| drop(stream.expect("trip")));
    server.signal("TERM");
    assert!(streams.iter_mut().all(|stream| stream.event().is_none()));
    server.ended();
}

#[cfg(target_os = "linux")]
#[test]
fn when_files_run_short_whoever_has_most_streams_gives_one_up() {
    let (ada, bo, cy) = club();
    let dee = ada.sign_up("dee", "Dee");
    let mut command = ada.program("sh");
    let line = "ulimit -n 983; exec \"$0\" serve --listen 127.0.0.1:0 --format json";
    command.args(["-c", line, crate::harness::PROGRAM]);
    let server = Server::spawn(&ada, command);
    let [mut oldest, mut older, mut kept] = [(); 3].map(|()| watching(&server, &bo));
    let (mut of_cy, _of_ada) = (watching(&server, &cy), watching(&server, &ada));
    assert_eq!([oldest.event(), older.event()], [None, None]);
    server.client(&dee).get("/api/events").refused(503, "busy");
    server.client(&dee).post("/api/bookings", json!({ "trip": 2 })).ok();
    kept.expect("trip");
    of_cy.expect("trip");
}
