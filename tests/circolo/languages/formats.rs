//! Dates, numbers, money, lists and alphabetical order.

use super::club;
use crate::harness::{admin, column, says};

#[test]
fn times_money_and_lists_are_written_as_each_language_writes_them() {
    let (ada, _) = club();
    ada.ok("settings currency EUR");
    ada.ok("trip edit 2 --fare 12500.5 --at '2027-05-01 15:30'");
    for (code, time, fare, choices) in [
        ("en", "Sat 2027-05-01 15:30", "12500.50 EUR", "it (Italiano) or ko"),
        ("it", "sab 1 mag 2027, 15:30", "12.500,50\u{a0}€", "it (Italiano) o ko"),
        ("ko", "2027/5/1 (토) 15:30", "€12,500.50", "it (Italiano) 또는 ko"),
        ("es", "sáb, 1 may 2027, 15:30", "12.500,50\u{a0}€", "it (Italiano) o ko"),
    ] {
        let trip = ada.ok(&format!("--language {code} trip show 2"));
        says(&trip, time);
        says(&trip, fare);
        says(&ada.run(&format!("--language {code} settings language zz")).stderr, choices);
    }
}

#[test]
fn no_currency_loses_its_cents() {
    // CLDR gives the last no decimals.
    for (currency, fare, shown) in [
        ("KRW", "25000", "₩25,000"),
        ("KWD", "1.125", "KWD\u{a0}1.125"),
        ("ALL", "7.25", "ALL\u{a0}7.25"),
    ] {
        let (ada, _) = club();
        ada.ok(&format!("settings currency {currency}"));
        ada.ok(&format!("trip edit 2 --fare {fare}"));
        says(&ada.ok("--language ko trip show 2"), shown);
    }
}

#[test]
fn a_date_can_be_typed_in_any_language_and_as_it_is_shown() {
    let (ada, _) = club();
    for (typed, meant) in [
        ("sab 1 mag 2027, 08:31", "2027-05-01T08:31"),
        ("il 2 maggio 2027 alle 8:30", "2027-05-02T08:30"),
        ("lunedi 3 Maggio 2027 ore 8.30", "2027-05-03T08:30"),
        ("domani 9:00", "2027-04-02T09:00"),
        ("sáb, 1 may 2027, 8:32", "2027-05-01T08:32"),
        ("miércoles 5 de mayo de 2027 a las 8:30", "2027-05-05T08:30"),
        ("mañana 9:01", "2027-04-02T09:01"),
        ("2027/5/1 (토) 08:33", "2027-05-01T08:33"),
        ("2027년 5월 2일 일요일 오후 3시", "2027-05-02T15:00"),
        ("내일 9:02", "2027-04-02T09:02"),
        ("mar 7 mar 2028, 08:30", "2028-03-07T08:30"),
        ("mar 4 mag 2027 08:30", "2027-05-04T08:30"),
        ("mar 4 2028 08:30", "2028-03-04T08:30"),
    ] {
        let trip = ada.json(&format!("trip edit 2 --at '{typed}'"));
        says(trip["at"].as_str().unwrap(), meant);
    }
    let wrong_day = ada.run("--language it trip edit 2 --at 'mar 1 mag 2027 8:30'");
    says(&wrong_day.stderr, "1 maggio 2027");
    says(&wrong_day.stderr, "sabato");
    ada.refused("trip edit 2 --at '8:30 de la mañana'", "invalid_input");
    let trip = ada.json("trip edit 2 --stop '08:45 Il Borgo'");
    assert_eq!(trip["stops"][0]["name"], "Il Borgo");
    ada.refused("--language it trip edit 2 --at '01/05/2027 8:30'", "invalid_input");
}

#[test]
fn names_are_in_the_alphabetical_order_of_the_language() {
    let ada = admin();
    ada.ok("settings currency EUR");
    for name in ["Peña", "Penzo", "김하나", "Ábalos", "M10", "M2"] {
        ada.ok(&format!("member add --name {name}"));
        ada.ok(&format!("pay {name} 5 --yes"));
    }
    for (flag, order) in [
        ("", "Ábalos Ada M2 M10 Peña Penzo 김하나"),
        ("--language it", "Ábalos Ada M2 M10 Peña Penzo 김하나"),
        ("--language es", "Ábalos Ada M2 M10 Penzo Peña 김하나"),
        ("--language ko", "김하나 Ábalos Ada M2 M10 Peña Penzo"),
    ] {
        let names = |line: &str| column(&ada.json(&format!("{line} {flag}")), "name").join(" ");
        assert_eq!(names("member list --order name"), order);
        assert!(order.starts_with(&names("member list --order name --limit 2")));
        assert_eq!(names("balances"), order.replace(" Ada", ""));
    }
}
