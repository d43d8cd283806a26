//! Erasing a member, down to the bytes of the file.

use std::fs;

use serde_json::json;

use super::lines;
use crate::harness::{PASSWORD, User, admin, column, fixture, newcomer};
use crate::server::Server;

/// Their ID, both names, details and guests, in small letters.
const TRACES: [&str; 9] = [
    "quillon",
    "xanthe",
    "zabriskie",
    "oldspelling",
    "wyvern@",
    "5550199",
    "1951-07-19",
    "ysolde",
    "ottokar",
];

/// The traces that are in the club's file, its log or its index.
fn found(user: &User, traces: &[&'static str]) -> Vec<&'static str> {
    let files = ["club.db", "club.db-wal", "club.db-shm"].map(|name| fs::read(user.path(name)));
    let bytes = files.into_iter().flatten().flatten().collect::<Vec<u8>>();
    let text = String::from_utf8_lossy(&bytes).to_lowercase();
    traces.iter().copied().filter(|trace| text.contains(trace)).collect()
}

/// One who has left a trace wherever a member can.
fn busy_member(ada: &User) -> User {
    let member = ada.sign_up("quillon", "Xanthe Oldspelling");
    ada.sign_up("bo", "Bo");
    ada.ok("vehicle add bus B1 --rows 1 --columns 3");
    ada.ok("trip add B1 --at '2027-05-01 08:30'");
    for line in [
        "member edit --email wyvern@example.org --phone 5550199 --born 1951-07-19",
        "reserve B1 --for quillon --for bo --passenger Ysolde",
        "vehicle add taxi T1",
        "new goose --players bo,Ottokar",
        "move 1 all",
        "new poker",
        "move 2 go go go",
        "new mastermind",
        "board copy classic mine",
        "tournament run highest --rounds 5 --against bo",
        "member edit --name 'Xanthe Zabriskie'",
    ] {
        member.ok(line);
    }
    for line in [
        "reserve B1 --wait",
        "new goose --players quillon",
        "member add --name Mia --guardian quillon",
        "trip organisers 2 --add quillon",
        "tournament league equal ada bo quillon --rounds 5",
        "void game 2 --reason 'Played for Xanthe by another (quillon)'",
        "member reset quillon",
    ] {
        ada.ok(&format!("--yes {line}"));
    }
    for typed in ["quillon", "wyvern@example.org"] {
        ada.other("stranger").feed(&format!("login {typed} --password-stdin"), "a wrong one");
    }
    member
}

#[test]
fn no_byte_of_an_erased_member_is_left_and_everything_still_adds_up() {
    let ada = admin().on_the_file();
    let member = busy_member(&ada);
    // An open connection keeps the log from being deleted.
    let server = Server::start(&ada);
    let keyed = server.client(&member).with("idempotency-key", "k");
    keyed.post("/api/bookings", json!({ "trip": 2, "passengers": ["Ysolde"], "wait": true })).ok();
    let still_in_use: Vec<_> = TRACES.into_iter().filter(|it| *it != "oldspelling").collect();
    assert_eq!(found(&ada, &still_in_use), still_in_use);
    member.ok("resign 3 --yes");
    let boards = || {
        ["leaderboard", "leaderboard tournament"].map(|it| lines(&ada.json(it), "rank score games"))
    };
    let (before, count) = (boards(), column(&ada.json("reservations --history"), "id").len());

    let question = ada.refused("member erase quillon", "needs_confirmation");
    assert!(question.contains("backups will still hold them"), "{question}");
    let erasure = ada.json("member erase 'Xanthe Zabriskie' --yes");
    assert_eq!(lines(&json!([erasure]), "id name scrubbed"), ["former.2|Former member|true"]);
    assert_eq!(found(&ada, &TRACES), [""; 0]);

    assert_eq!(boards(), before);
    assert!(ada.ok("leaderboard").contains("Former member"));
    assert_eq!(column(&ada.json("reservations --history"), "id").len(), count);
    assert_eq!(column(&ada.json("reservations"), "passenger"), ["Ada", "Bo"]);
    for line in ["db check", "log", "replay 1", "show 2", "move 4 all", "db export out"] {
        ada.ok(line);
    }
    member.refused("whoami", "login_required");
    ada.refused("member erase quillon --yes", "not_found");
    ada.refused("member restore former.2", "conflict");
    ada.sign_up("quillon", "Someone Else");
}

#[test]
fn a_server_erases_down_to_the_bytes_once_and_only_whom_the_page_showed() {
    let ada = admin().on_the_file();
    let member = busy_member(&ada);
    let server = Server::start(&ada);
    let (route, shown) = (
        "/api/members/quillon/erasure",
        json!({ "joined_at": member.json("whoami")["joined_at"] }),
    );
    server.client(&member).post(route, shown.clone()).refused(403, "forbidden");
    let other = server.client(&ada).with("idempotency-key", "earlier");
    let add = || other.post("/api/vehicles", json!({ "kind": "taxi", "number": "T2" }));
    add().ok();
    let erase = || server.client(&ada).with("idempotency-key", "k").post(route, shown.clone()).ok();
    let first = erase();
    assert_eq!(found(&ada, &TRACES), [""; 0]);
    assert!(add().text.contains("carried out"), "{:?}", add());

    ada.at("2027-04-02T12:00:00+02:00").sign_up("quillon", "Someone Else");
    assert_eq!(erase(), first);
    server.client(&ada).post(route, shown.clone()).refused(409, "stale");
    assert_eq!(ada.json("member show quillon")["name"], "Someone Else");
}

#[test]
fn a_reader_that_holds_the_old_pages_only_delays_their_wiping() {
    let ada = admin().on_the_file();
    busy_member(&ada);
    let reader = ada.database();
    reader.execute_batch("BEGIN; SELECT count(*) FROM members").unwrap();
    let erasure = ada.json("member erase quillon --yes");
    assert_eq!(erasure["scrubbed"], false);
    assert!(erasure["warnings"][0].as_str().unwrap().contains("not yet out of the file's bytes"));
    let check = ada.run("db check");
    assert!(check.stdout.contains("erase"));
    // Going back to a backup would lose bookings, and bring the member back.
    assert!(check.stderr.contains("restore no backup"), "{check:?}");
    reader.execute_batch("COMMIT").unwrap();
    ada.other("nobody").ok("leaderboard");
    assert_eq!(found(&ada, &TRACES), [""; 0]);
    ada.ok("db check");
}

#[test]
fn a_backup_made_before_the_bytes_were_out_can_be_restored_and_loses_them() {
    let ada = admin().on_the_file();
    ada.ok("member add quillon --name Quillon");
    let reader = ada.database();
    reader.execute_batch("BEGIN; SELECT count(*) FROM members").unwrap();
    assert_eq!(ada.json("member erase quillon --yes")["scrubbed"], false);
    ada.ok("db backup meanwhile.db");
    drop(reader);
    ada.ok("db restore meanwhile.db --yes");
    ada.ok("whoami");
    ada.ok("db check");
    assert_eq!(found(&ada, &["Quillon"]), [""; 0]);
}

#[test]
fn the_sentences_of_the_first_format_lose_the_name_too() {
    let ada = newcomer().on_the_file();
    ada.write("club.db", fs::read(fixture("formats/1.db")).unwrap());
    ada.feed("login ada --password-stdin", PASSWORD).ok();
    let traces = ["민준", "nonna", "🎉"];
    assert_eq!(found(&ada, &traces), traces);
    ada.ok("member erase 민준 --yes");
    ada.ok("member erase bo --yes");
    assert_eq!(found(&ada, &traces), [""; 0]);
    ada.ok("db check");
    ada.ok("log");
}

#[test]
fn the_last_admin_is_not_erased_and_a_removed_member_can_be() {
    let ada = admin();
    ada.sign_up("bo", "Bo");
    ada.refused("member erase ada --yes", "conflict");
    ada.ok("member remove bo --yes");
    ada.ok("member erase bo --yes");
    assert_eq!(ada.json("member list --removed"), json!([]));
    ada.ok("db check");
}
