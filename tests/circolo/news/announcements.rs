//! Who may announce what to whom, and the text to share.

use super::{SITE, club};
use crate::harness::{User, column, says};

fn heard(user: &User) -> Vec<String> {
    column(&user.json("notices"), "text")
}

#[test]
fn an_admin_tells_the_club_and_an_organiser_only_those_on_the_trip() {
    let (ada, bo, cy) = club();
    let (dee, eve) = (ada.sign_up("dee", "Dee"), ada.sign_up("eve", "Eve"));
    cy.ok("reserve B1 --for cy --passenger A --passenger B --passenger C");
    dee.ok("reserve B1 --wait");
    bo.refused("announce Hello", "forbidden");
    bo.refused("announce Hello --trip 2", "forbidden");
    ada.refused("announce Hello --trip 9", "not_found");
    ada.ok("trip organisers 2 --add bo");
    assert_eq!(bo.json("announce 'North gate' --trip 2")["reach"]["told"], 2);
    let notice =
        "North gate\n— Bo, to the passengers of trip 2 (Sat 2027-05-01 08:30, Rome to Tivoli)";
    assert_eq!([heard(&cy), heard(&dee), heard(&eve)], [vec![notice], vec![notice], vec![]]);
    eve.refused("announcements 1", "forbidden");
    assert!(cy.json("announcements 1")["reach"].is_null());
    cy.refused("announcements 1 --unreached", "forbidden");

    ada.ok("announce 'Hall closed'");
    assert_eq!(heard(&eve), ["Hall closed\n— Ada, to the club"]);
    assert_eq!(column(&eve.json("announcements"), "text"), ["Hall closed"]);
    eve.ok("reserve B1 --wait");
    assert_eq!(column(&eve.json("announcements --trip 2"), "text"), ["North gate"]);
    ada.ok("db check");
}

#[test]
fn those_whose_trip_was_cancelled_can_still_be_told() {
    let (ada, bo, cy) = club();
    bo.ok("reserve B1");
    cy.ok("reserve B1");
    cy.ok("cancel B1 1B --yes");
    ada.ok("trip cancel 2 --yes");
    assert_eq!(ada.json("announce 'We try again in June' --trip 2")["reach"]["told"], 1);
    says(&heard(&bo)[0], "We try again in June");
}

#[test]
fn saying_it_twice_tells_nobody_again_unless_something_came_between() {
    let (ada, bo, _) = club();
    let repeats = ["On", "On", "Off", "On"]
        .map(|text| ada.json(&format!("announce {text}"))["repeated"] == true);
    assert_eq!((repeats, heard(&bo).len()), ([false, true, false, false], 3));
    assert_eq!(ada.at("2027-04-01T12:11:00+02:00").json("announce On")["repeated"], false);
}

#[test]
fn an_empty_or_overlong_text_and_a_members_twenty_first_of_a_day_are_refused() {
    let (ada, bo, _) = club();
    ada.refused("announce ' '", "invalid_input");
    ada.refused("announce 'a\u{1b}[2J'", "invalid_input");
    ada.refused(&format!("announce {}", "a".repeat(4001)), "limit_exceeded");
    ada.ok("trip organisers 2 --add bo");
    (0..20).for_each(|number| drop(bo.ok(&format!("announce {number} --trip 2"))));
    says(&bo.refused("announce more --trip 2", "limit_exceeded"), "20 announcements in a day");
    bo.at("2027-04-02T12:00:00+02:00").ok("announce more --trip 2");
}

#[test]
fn a_new_trip_is_announced_at_once_and_its_opening_once_when_that_comes() {
    let (ada, bo, _) = club();
    let add =
        "trip add B1 --at '2027-06-01 08:30' --to Ostia --opens '2027-04-10 09:00' --announce";
    bo.ok("vehicle add taxi T1");
    bo.refused(&add.replace("B1", "T1"), "forbidden");
    let trip = ada.json(add)["id"].clone();
    let title = format!("trip {trip} (Tue 2027-06-01 08:30, to Ostia)");
    assert_eq!(
        heard(&bo),
        [format!("New in the timetable: {title}. Booking opens on Sat 2027-04-10 09:00.")]
    );
    ada.ok(&format!("trip edit {trip} --opens '2027-04-11 09:00'"));
    assert_eq!(heard(&bo.at("2027-04-10T09:00:00+02:00")).len(), 1);
    for now in ["2027-04-11T09:00:00+02:00", "2027-04-12T09:00:00+02:00"] {
        let heard = heard(&bo.at(now));
        assert_eq!((heard.len(), &heard[0]), (2, &format!("Booking is open for {title}.")));
    }
}

#[test]
fn the_opening_of_a_trip_that_was_cancelled_is_not_announced() {
    let (ada, bo, _) = club();
    ada.ok("trip add B1 --at '2027-06-01 08:30' --opens '2027-04-10 09:00' --announce");
    ada.ok("trip cancel 3 --yes");
    assert_eq!(heard(&bo.at("2027-04-11T09:00:00+02:00")).len(), 1);
}

#[test]
fn a_trip_and_an_announcement_have_text_with_a_link_and_no_passengers_name() {
    let (ada, bo, _) = club();
    bo.ok("reserve B1");
    says(&bo.run("trip share 2").stderr, "works only on the server's own machine");
    ada.ok(&format!("settings public-url {SITE}"));
    assert_eq!(
        bo.ok("trip share 2"),
        format!(
            "Tivoli, Sat 2027-05-01 08:30\nRoute: Rome to Tivoli\nPick-up at Station, Sat 2027-05-01 08:45\n\
             3 seats are free. Book here:\n{SITE}/#/rides/2\n"
        )
    );
    let share = ada.json("announce 'Hall closed'")["share"].clone();
    assert_eq!(share["text"], format!("Hall closed\n— Ada, to the club\n{SITE}/#/announcements/1"));
    ada.ok("trip cancel 2 --reason Snow --yes");
    says(&bo.ok("trip share 2"), "This trip is cancelled.\nThe reason given is “Snow”.");
}

#[test]
fn with_no_mail_those_who_have_not_read_it_are_listed_with_the_phones_that_one_may_see() {
    let (ada, bo, cy) = club();
    let dee = ada.sign_up("dee", "Dee");
    ada.ok("member edit cy --phone 0602");
    ada.ok("member add mia --name Mia --guardian cy");
    cy.ok("reserve B1 --for cy --for mia");
    dee.ok("reserve B1");
    ada.ok("trip organisers 2 --add bo");
    bo.ok("announce Hello --trip 2");
    dee.ok("notices --dismiss");
    let unreached = bo.json("announcements 1 --unreached");
    assert_eq!(
        ["name", "phone", "why"].map(|it| column(&unreached, it).join(",")),
        ["Cy", "0602", "has not read it"]
    );
    ada.ok("trip approve 2 --withdraw");
    assert_eq!(column(&bo.json("announcements 1 --unreached"), "phone"), ["-"]);
}

#[test]
fn announcements_are_exported_checked_and_lose_an_erased_name() {
    let (ada, ..) = club();
    ada.ok("member edit bo --name 'Bo Rossi'");
    ada.ok("db export before");
    assert!(!ada.path("before/announcements.csv").exists());
    ada.ok("announce 'Thanks to Bo Rossi'");
    ada.ok("member erase bo --yes");
    ada.ok("db export after");
    says(
        &std::fs::read_to_string(ada.path("after/announcements.csv")).unwrap(),
        "Thanks to Former member",
    );
    ada.database().execute_batch("UPDATE announcements SET event = 1").unwrap();
    says(&ada.run("db check").stdout, "Announcement 1 is not in the journal.");
}

#[test]
fn a_guardian_who_does_not_ride_is_named_only_to_admins() {
    let (ada, bo, _) = club();
    ada.ok("member edit cy --phone 0602");
    ada.ok("member add mia --name Mia --phone 0603 --guardian cy");
    ada.ok("trip organisers 2 --add bo");
    bo.ok("reserve B1 --for mia");
    bo.ok("announce Hello --trip 2");
    let shown = |user: &User| {
        let unreached = user.json("announcements 1 --unreached");
        ["name", "phone", "why"].map(|it| column(&unreached, it).join(",")).join(" | ")
    };
    assert_eq!(shown(&ada), "Cy | 0602 | has not read it");
    assert_eq!(shown(&bo), "Mia | 0603 | their guardian: has not read it");
    ada.ok("trip approve 2 --withdraw");
    assert_eq!(shown(&bo), " |  | ");
}
