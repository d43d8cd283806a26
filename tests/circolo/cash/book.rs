//! Payments, refunds, reversals, and who may read or write them.

use serde_json::json;

use super::{FARES, outing, owing, says};
use crate::harness::{User, column};
use crate::server::{Server, side_by_side};

#[test]
fn a_statement_has_each_entry_with_who_when_and_the_balance_after_it() {
    let (ada, bo, _) = outing("");
    ada.ok("settings how-to-pay 'Cash, to Ada'");
    bo.ok("reserve B1 --for bo --child Mia");
    says(&bo.ok("statement"), "Bo owes 37.50 EUR.\nHow to pay: Cash, to Ada");
    ada.ok("pay Bo 40 --note 'Two notes'");
    ada.ok("refund bo 2,50");
    let statement = bo.json("statement");
    assert_eq!(column(&statement, "kind"), ["charge", "charge", "payment", "refund"]);
    assert_eq!(column(&statement, "balance"), ["25.00", "37.50", "-2.50", "0.00"]);
    assert_eq!(column(&statement, "by"), ["bo", "bo", "ada", "ada"]);
    assert_eq!(statement[2]["at"], "2027-04-01T12:00:00+02:00");
    assert!(!bo.ok("statement").contains("How to pay"));
    says(&bo.ok("notices"), "A payment of 40.00 EUR from Bo");
}

#[test]
fn members_see_only_their_own_and_organisers_only_their_trip_s() {
    let (ada, bo, cy) = outing("");
    bo.ok("reserve B1");
    ada.ok("refund bo 777 --note Private");
    for line in [
        "statement bo",
        "statement bo --trip 2",
        "statement --everyone",
        "pay cy 5",
        "pay bo 5 --trip 2",
        "reverse 2",
    ] {
        cy.refused(line, "forbidden");
    }
    assert_eq!([owing(&cy, ""), owing(&cy, "--trip 2"), owing(&bo, "")], ["", "", "bo 802.00"]);
    assert_eq!(cy.json("statement --trip 2"), json!([]));

    ada.ok("trip organisers 2 --add cy");
    for line in ["statement bo", "pay bo 5", "reverse 2"] {
        cy.refused(line, "forbidden");
    }
    let lines = [
        "pay bo 5 --trip 2",
        "statement --trip 2",
        "statement bo --trip 2",
        "balances --trip 2",
        "door 2",
        "reverse 3",
    ];
    let seen = lines.map(|line| cy.json(line).to_string()).concat();
    assert!(["777", "797", "802", "Private"].iter().all(|secret| !seen.contains(secret)), "{seen}");
    assert_eq!(owing(&cy, "--trip 2"), "bo 25.00");
}

#[test]
fn money_that_names_no_trip_settles_the_earliest_first() {
    let (ada, bo, _) = outing("");
    ada.ok(&format!("trip add B1 --at '2027-04-20 08:30' {FARES}"));
    bo.ok("reserve --trip 2");
    bo.ok("reserve --trip 3");
    let on_each = || ["--trip 3", "--trip 2", ""].map(|flags| owing(&ada, flags));
    ada.ok("pay bo 30");
    assert_eq!(on_each(), ["bo 0.00", "bo 20.00", "bo 20.00"]);
    ada.ok("pay bo 50 --trip 2");
    assert_eq!(on_each(), ["bo 0.00", "bo -25.00", "bo -30.00"]);
    ada.ok("refund bo 45");
    assert_eq!(on_each(), ["bo 25.00", "bo -10.00", "bo 15.00"]);
}

#[test]
fn a_mistake_is_undone_once_by_another_entry() {
    let (ada, bo, _) = outing("");
    bo.ok("reserve B1");
    ada.ok("pay bo 250");
    assert_eq!(ada.json("reverse 2 --note Typo")["owes"], "25.00");
    says(&ada.refused("reverse 2", "conflict"), "by entry 3");
    for kept in [1, 3] {
        ada.refused(&format!("reverse {kept}"), "conflict");
    }
    ada.refused("reverse 9", "not_found");
    ada.ok("waive --booking 1");
    assert_eq!(ada.json("reverse 4")["owes"], "25.00");
    ada.ok("waive --booking 1");
    bo.ok("cancel B1 1A");
    assert_eq!(ada.json("reverse 6")["owes"], "0.00");
    ada.ok("db check");
    for rewriting in ["UPDATE cash_book SET amount = 1", "DELETE FROM cash_book WHERE id = 8"] {
        assert!(ada.database().execute(rewriting, []).is_err(), "{rewriting}");
    }
}

#[test]
fn of_many_who_record_the_same_debt_as_paid_only_one_does() {
    let (ada, bo, _) = outing("");
    bo.ok("reserve B1");
    let server = Server::start(&ada);
    let payment = json!({ "member": "bo", "amount": "25", "trip": 2, "seen": "25.00" });
    let mut statuses =
        side_by_side(8, |_| server.client(&ada).post("/api/entries", payment.clone()).status);
    statuses.sort();
    assert_eq!(statuses, [200, 409, 409, 409, 409, 409, 409, 409]);
    assert_eq!(owing(&ada, ""), "bo 0.00");
}

#[test]
fn the_check_derives_every_charge_and_balance_again() {
    for (damage, problem) in [
        ("UPDATE bookings SET fare = 1", "booking 1 do not add up"),
        ("UPDATE bookings SET status = 'cancelled'", "booking 1 do not add up"),
        ("UPDATE bookings SET waived = 1", "whether it is waived"),
        ("UPDATE bookings SET payer = 3", "Entry 1 does not match"),
        ("UPDATE bookings SET boarded = 1", "ticks of booking 1"),
        (
            "INSERT INTO cash_book (at, member, kind, amount, balance) VALUES (0, 2, 'payment', -5, 0)",
            "bo do not add up, from entry 2",
        ),
        ("DELETE FROM settings WHERE name = 'currency'", "no currency"),
        ("DROP TRIGGER cash_book_is_not_cut", "cash_book_is_not_cut"),
    ] {
        let (ada, bo, _) = outing("");
        bo.ok("reserve B1");
        ada.database().execute_batch(damage).unwrap();
        let check = ada.run("db check --format json");
        assert_eq!(check.status, Some(1), "{damage}");
        says(&check.stdout, problem);
    }
}

#[test]
fn erasing_a_member_with_a_balance_warns_and_keeps_the_sums() {
    let (ada, _, cy) = outing("");
    ada.ok("member add bea --name 'Beatrix Quill'");
    ada.ok("pay bea 40 --note 'From her sister'");
    ada.ok("pay cy 5 --note 'Brought by Beatrix Quill'");
    assert_eq!(column(&ada.json("member data bea")["statement"], "amount"), ["-40.00"]);
    says(&ada.run("member erase bea").stderr, "the club owes Beatrix Quill 40.00 EUR");
    says(&ada.json("member erase bea --yes")["warnings"][0].to_string(), "owed them 40.00 EUR");
    assert_eq!(owing(&ada, ""), "cy -5.00, former.4 -40.00");
    assert_eq!(column(&cy.json("statement"), "note"), ["Brought by Former member"]);
    let file = String::from_utf8_lossy(&std::fs::read(ada.path("club.db")).unwrap()).into_owned();
    assert!(!file.contains("Quill") && !file.contains("her sister"));
    ada.ok("refund former.4 40");
    ada.ok("db check");
}

#[test]
fn the_menu_sets_fares_books_a_child_and_keeps_the_book() {
    let menu = |user: &User, answers: &str| {
        let run = user.feed("", answers.replace('|', "\n") + "\n");
        assert!(run.status == Some(0) && !run.stderr.contains("error"), "{run:?}");
        run.stdout
    };
    let (ada, bo, _) = outing("");
    menu(&ada, "u|5|child-age|12|3|3|27|2|13|member=20; child=10||");
    menu(&bo, "3|23|2|@bo|Mia|||y|");
    assert_eq!(owing(&ada, ""), "bo 30.00");
    let shown = menu(&ada, "c|5|bo|2|Cash|50|8|3||6|bo|||5|7|2||1|bo|3|2");
    says(&shown, "Bo owes 25.00 EUR");
    says(&shown, "20.00 charged");
    says(&menu(&ada, "3|34|2|1|-2||35|2|1|"), "For the journey home: 1 on board, 0 not back");
    assert_eq!(column(&ada.json("reservations"), "boarded"), ["true", "false"]);
}
