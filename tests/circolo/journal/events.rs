//! Which changes are recorded, and how they are stored.

use std::fs;

use super::{club, logged};
use crate::harness::{PASSWORD, User, column, fixture, secret_of};

/// Every row but for its time, one a line.
fn stored(user: &User) -> String {
    let query = "SELECT group_concat(format('%s by %s, member %s, trip %s, booking %s: %s',
                     kind, ifnull(actor, '-'), ifnull(member, '-'), ifnull(trip, '-'), ifnull(booking, '-'), data),
                     char(10) ORDER BY id) FROM journal";
    user.database().query_row(query, [], |row| row.get(0)).unwrap()
}

fn change_rides(ada: &User, bo: &User, cy: &User) {
    cy.ok("vehicle add taxi T1");
    cy.ok("reserve T1");
    ada.ok("reserve B1 --for bo --passenger Mia");
    bo.ok("reserve B1 --passenger Leo --wait");
    for line in [
        "trip extend 2 T1",
        "reseat B1 1A 1B --exchange",
        "reserve B1 1A --replace",
        "vehicle add taxi T2",
        "trip swap 2 B1 T2",
        "trip edit 2 --to Ostia",
        "settings time-zone Europe/London",
        "member remove cy",
        "trip cancel 2",
        "vehicle remove T1",
    ] {
        ada.ok(&format!("--yes {line}"));
    }
}

fn play(ada: &User, bo: &User) {
    bo.ok("new mastermind");
    bo.ok(&format!("move 1 {}", secret_of(bo, 1)));
    bo.ok("new poker");
    bo.ok("move 2 go");
    bo.ok("undo 2 --yes");
    bo.ok("hint 2");
    bo.ok("resign 2 --yes");
    fs::copy(fixture("goose/small.txt"), ada.path("small.txt")).unwrap();
    for line in [
        "tournament run equal --rounds 5",
        "tournament run equal --rounds 5 --against bo",
        "tournament league equal ada bo --rounds 5",
        "void game 1 --reason Secretive",
        "void tournament 1 --reason Secretive",
        "board import small.txt",
        "board square small 1,2 7",
    ] {
        ada.ok(&format!("--yes {line}"));
    }
}

fn plan_a_season(ada: &User, bo: &User) {
    ada.ok("vehicle add bus C1 --layout xo");
    bo.ok("vehicle add car K1");
    let trip = ada.json("trip add C1 --at '2027-07-01 08:30' --stop '09:00 Mill'")["id"].clone();
    let booking = bo.json("reserve C1 --stop Mill")[0]["id"].clone();
    for (user, line) in [
        (bo, format!("amend --booking {booking} --note Secretive")),
        (bo, format!("trip offer {trip} K1")),
        (bo, format!("trip offer {trip} K1 --withdraw")),
        (ada, format!("trip edit {trip} --stop '' --back 19:00")),
        (ada, format!("trip cancel {trip} --reason Snow")),
        (ada, format!("trip reopen {trip}")),
        (ada, "settings currency EUR".to_owned()),
        (ada, format!("trip edit {trip} --fare 25 --free-until '2027-06-20 12:00'")),
        (ada, format!("pay bo 25 --trip {trip} --note Secretive")),
        (ada, "reverse 1".to_owned()),
        (ada, format!("checkin --booking {booking}")),
        (ada, format!("checkin --booking {booking} --home --absent")),
    ] {
        user.ok(&format!("--yes {line}"));
    }
}

fn manage(ada: &User, bo: &User) {
    ada.write("roster.csv", "id,name\ndee,Dee\n");
    for line in [
        "member import roster.csv",
        "member promote bo",
        "member demote bo",
        "settings name Circle",
        "settings join-code sesame",
        "settings join-code ''",
    ] {
        ada.ok(&format!("--yes {line}"));
    }
    let trip = ada.json("trip add B1 --at '2027-06-01 08:30'")["id"].clone();
    for line in [
        "member add --name Mia --guardian bo",
        "member edit mia --phone 0600 --born 2018-01-02",
        "member restore cy",
        "vehicle transfer B1 cy",
        &format!("trip organisers {trip} --add cy"),
        &format!("trip organisers {trip} --remove cy"),
        &format!("trip approve {trip} --withdraw"),
        "member erase dee",
    ] {
        ada.ok(&format!("--yes {line}"));
    }
    plan_a_season(ada, bo);
    bo.feed("passwd --password-stdin", format!("{PASSWORD}\nanother horse\n")).ok();
    let code = ada.json("member reset bo")["code"].as_str().unwrap().to_owned();
    bo.feed("login bo --code --password-stdin", format!("{code}\n{PASSWORD}\n")).ok();
    ada.feed("db reset-password bo --password-stdin", PASSWORD).ok();
    ada.ok("announce Secretive");
    bo.feed("login bo --password-stdin", PASSWORD).ok();
    bo.ok("mail choose changes");
    bo.ok("trip calendar --link");
    ada.ok("db backup copy.db");
    ada.ok("db restore copy.db --yes");
}

fn play_together(ada: &User, bo: &User) {
    ada.ok("new goose --invite bo");
    bo.ok("accept 3");
    bo.ok("resign 3");
    ada.ok("new poker --invite bo");
    bo.ok("decline 4");
    ada.ok("season add Spring --since 2027-03-01 --until 2027-05-31");
    ada.ok("season remove Spring");
    ada.ok("new mastermind --daily");
    ada.on_the_file().at("2027-04-02T08:00:00+02:00").ok("whoami");
}

/// Released rows must read back for good, so a difference here is a change of format.
#[test]
fn every_kind_of_change_is_stored_under_its_lasting_names_and_has_words() {
    let (ada, bo, cy) = club();
    change_rides(&ada, &bo, &cy);
    play(&ada, &bo);
    manage(&ada, &bo);
    play_together(&ada, &bo);
    let rows = stored(&ada);
    assert_eq!(
        rows,
        fs::read_to_string(fixture("formats/events.txt")).unwrap().trim_end(),
        "\n{rows}"
    );
    for word in ["Ada", "ada", "Mia", "sesame", "horse", "Secretive"] {
        assert!(!rows.contains(word), "{word}");
    }
    let texts = logged(&ada, "", "text");
    let is_logged = |row: &&str| !row.starts_with("match_played") && !row.starts_with("turn_came");
    assert_eq!(texts.len(), rows.lines().filter(is_logged).count());
    assert!(texts.iter().all(|text| text.ends_with('.') && !text.contains('{')), "{texts:#?}");
    ada.ok("db check");
}

/// These take an upgrade, new zone rules or a very large trip to make.
#[test]
fn the_rarer_kinds_read_back_from_their_lasting_names() {
    let (ada, bo, _) = club();
    bo.ok("reserve B1");
    let rows = r#"
        INSERT INTO journal (at, kind, member, trip, booking, data) VALUES
        (0, 'zone_rules_followed', NULL, NULL, NULL, '{"zone": "Cuba", "edition": "2027a"}'),
        (0, 'upgrade_retimed_trip', NULL, 2, NULL, '{JOURNEY, "zone": "Cuba"}'),
        (0, 'upgrade_dropped_vehicle', NULL, 2, NULL, '{JOURNEY, "vehicle": 1}'),
        (0, 'upgrade_cancelled_trip', NULL, 2, NULL, '{JOURNEY}'),
        (0, 'booking_stranded', NULL, 2, 1, '{"from": {"vehicle": 1, "row": 1, "column": 1}}'),
        (0, 'booking_cancelled', NULL, 2, 1,
            '{"from": {"in_line": null}, "cause": "no_vehicle_left", "upgrade": true}'),
        (0, 'notices_capped', 2, 2, NULL, '{JOURNEY, "count": 5}')"#;
    let journey = r#""journey": {"at": null, "from": null, "to": null}"#;
    ada.database().execute_batch(&rows.replace("JOURNEY", journey)).unwrap();
    let upgraded = "It was changed when the club's file was upgraded.";
    assert_eq!(
        logged(&ada, "--limit 6", "text"),
        [
            "The club took up the 2027a clock rules of Cuba.",
            "Trip 2 (undated) follows the new clock rules of Cuba.",
            &format!("Trip 2 (undated) no longer has B1, which was removed. {upgraded}"),
            &format!(
                "Trip 2 (undated) is cancelled, because its vehicles were removed. {upgraded}"
            ),
            "Bo loses seat 1A on B1 and waits for another, because B1 was removed.",
            &format!(
                "The booking of Bo for a place on the waiting list is cancelled, \
                 because the trip has no vehicle left. {upgraded}"
            ),
        ]
    );
}

#[test]
fn a_request_that_changes_nothing_leaves_no_event() {
    let (ada, bo, _) = club();
    ada.ok("vehicle add taxi T1");
    ada.ok("reserve B1 --for bo --passenger Mia");
    bo.ok("new poker");
    let before = stored(&ada);
    // This one is refused only after it has cancelled the booking in its way.
    ada.refused("reserve B1 1A --replace --passenger Leo --passenger Zoe", "trip_full");
    bo.refused("member promote bo", "forbidden");
    for line in [
        "trip swap 2 B1 T1 --dry-run",
        "member promote ada",
        "trip edit 2 --to Tivoli",
        "settings name ''",
        "settings time-zone Europe/Rome",
    ] {
        ada.ok(line);
    }
    bo.ok("move 1 go");
    bo.feed("login bo --password-stdin", PASSWORD).ok();
    assert_eq!(stored(&ada), before);
}

#[test]
fn the_check_finds_an_event_that_does_not_read_back_and_the_export_goes_on() {
    for (damage, problem) in [
        ("kind = 'unheard_of'", "Event 4 of the journal cannot be read."),
        ("data = '{'", "Event 4 of the journal cannot be read."),
        ("data = '{\"vehicle\": 9}'", "Event 4 of the journal refers to a record that is missing."),
        ("actor = 9", "Row 4 of journal refers to a row of members that is missing."),
    ] {
        let (ada, ..) = club();
        let damage = format!("PRAGMA foreign_keys = OFF; UPDATE journal SET {damage} WHERE id = 4");
        ada.database().execute_batch(&damage).unwrap();
        let found = serde_json::from_str(&ada.run("db check --format json").stdout).unwrap();
        assert_eq!(column(&found, "problem"), [problem]);
        ada.refused("log --limit 9", "database_corrupt");
        ada.ok("db export out");
    }
}
