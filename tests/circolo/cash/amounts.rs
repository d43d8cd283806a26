//! Currencies, and the spellings of an amount.

use serde_json::json;

use super::{outing, owing, says};
use crate::harness::{User, admin, column, workbook_text};
use crate::server::Server;

fn club_in(currency: &str) -> User {
    let ada = admin();
    ada.ok(&format!("settings currency {currency}"));
    ada
}

#[test]
fn an_amount_with_one_meaning_is_read_in_its_currency_s_decimals() {
    for (currency, spellings) in [
        (
            "EUR",
            "12.50=12.50|12,50=12.50|€12.50=12.50|12,5 €=12.50|eur 12=12.00|.5=0.50|0.07=0.07|\
                 1,250.00=1250.00|1.250,5=1250.50|1 250=1250.00|1,250,000=1250000.00|1000000000=1000000000.00",
        ),
        ("KRW", "25000=25000|25,000=25000|₩25.000=25000|1,250,000 KRW=1250000"),
        ("BHD", "1.255=1.255|1,25=1.250|1250,125=1250.125"),
        ("AUD", "$5=5.00"),
    ] {
        let ada = club_in(currency);
        for (typed, amount) in spellings.split('|').filter_map(|pair| pair.split_once('=')) {
            assert_eq!(ada.json(&format!("refund ada '{typed}'"))["amount"], amount, "{typed}");
        }
        ada.ok("db check");
    }
}

#[test]
fn any_other_amount_is_refused_with_its_cause() {
    for (currency, cause, spellings) in [
        ("EUR", "could be read two ways", "1,250|1.250|12.500|€999,999"),
        ("EUR", "too many decimals", "12.5055|0.125|1250.125|1,250.125"),
        (
            "EUR",
            "is not an amount in EUR",
            "|twelve|$12|12 USD|1e3|12.|1,2,3|12,50,00|1.250.5|12 50|NaN|€|١٢",
        ),
        ("EUR", "negative", "-5|-0.50"),
        ("EUR", "nothing", "0|0,00"),
        ("KRW", "KRW has none", "12.50"),
        ("BHD", "could be read two ways", "1,250"),
    ] {
        let ada = club_in(currency);
        for typed in spellings.split('|') {
            says(&ada.refused(&format!("pay ada '{typed}'"), "invalid_input"), cause);
        }
        assert_eq!(ada.json("statement"), json!([]));
    }
    let ada = club_in("EUR");
    for typed in ["1000000000.01", &"9".repeat(500)] {
        says(&ada.refused(&format!("pay ada {typed}"), "limit_exceeded"), "1,000,000,000");
    }
    let float = json!({ "member": "ada", "amount": 12.5 });
    Server::start(&ada).client(&ada).post("/api/entries", float).refused(400, "invalid_input");
}

#[test]
fn the_currency_is_fixed_once_money_is_recorded() {
    let (ada, bo, _) = outing("");
    for unfit in ["EURO", "XAU", "€"] {
        ada.refused(&format!("settings currency {unfit}"), "invalid_input");
    }
    says(&ada.refused("settings currency JPY", "conflict"), "Trip 2 has fares");
    ada.ok("settings currency USD");
    bo.ok("reserve B1");
    for other in ["EUR", "''"] {
        says(&ada.refused(&format!("settings currency {other}"), "conflict"), "recorded in USD");
    }
    ada.ok("settings currency usd");
}

#[test]
fn a_spreadsheet_gets_amounts_as_numbers_and_notes_as_text() {
    let (ada, ..) = outing("");
    ada.ok("pay bo 12,50 --note=-1+2");
    says(&ada.ok("balances --format csv"), "bo,Bo,-12.50,EUR");
    says(&ada.ok("statement bo --format csv"), "payment,-12.50,-12.50,EUR,,,,'-1+2");
    says(&workbook_text(&ada.workbook("balances")), "bo|Bo|<-12.5>|EUR");
    ada.ok("pay cy 5 --trip 2");
    says(&workbook_text(&ada.workbook("trip show 2")), "|<0>|<5>|<0>|<5>|EUR");
    ada.ok("db export out");
    let exported = |name: &str| std::fs::read_to_string(ada.path(&format!("out/{name}"))).unwrap();
    says(&exported("cash-book.csv"), "ada,bo,payment,-12.50,-12.50");
    says(&exported("balances.json"), r#""owes":"-12.50""#);
    says(&exported("trips.json"), r#""child_fare":"12.50""#);
    assert_eq!(owing(&ada, ""), "bo -12.50, cy -5.00");
}

#[test]
fn a_club_that_sets_no_fare_sees_no_money() {
    let ada = admin();
    ada.ok("vehicle add bus B1");
    says(&ada.refused("trip add B1 --at '2027-05-01 08:30' --fare 25", "conflict"), "no currency");
    ada.refused("pay ada 5", "conflict");
    ada.ok("trip add B1 --at '2027-05-01 08:30'");
    let lines = [
        "reserve B1",
        "reservations",
        "trip show 2",
        "seats B1",
        "door 2",
        "settings",
        "db export out",
    ];
    let menu = ada.feed("", "5\n");
    let shown = lines.map(|line| ada.ok(line)).concat() + &menu.stdout + &menu.stderr;
    for word in ["fare", "owes", "cash", "currency", "balance", "child"] {
        assert!(!shown.to_lowercase().contains(word), "{word}: {shown}");
    }
    assert_eq!(column(&ada.json("reservations"), "fare"), ["-"]);
}
