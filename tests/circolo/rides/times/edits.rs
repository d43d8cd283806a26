//! Editing a trip that has left, or that someone else has edited.

use serde_json::{Value, json};

use super::{club_in, departures};
use crate::harness::column;
use crate::server::Server;

#[test]
fn a_trip_that_has_left_comes_back_without_its_removed_members() {
    let (ada, bo) = club_in("Europe/Rome");
    ada.ok("vehicle add bus M1 --seats 2");
    ada.ok("trip add M1 --at 'tomorrow 8:30'");
    bo.ok("reserve M1 --for bo --passenger Gil");
    ada.ok("reserve M1 --wait");
    let later = ada.at("2027-04-05 12:00");
    later.ok("member remove bo --yes");
    assert_eq!(later.json("trip edit 3 --at '2027-04-02 09:00'")["changes"], json!([]));

    let changes = &later.json("trip edit 3 --at '2027-05-01 08:30'")["changes"];
    assert_eq!(column(changes, "action"), ["cancelled", "cancelled", "seated"]);
    assert!(column(changes, "text")[1].contains("Bo has left the club"), "{changes}");
    assert_eq!(column(&later.json("seats M1"), "passenger"), ["Ada", "-"]);
    later.ok("db check");
}

#[test]
fn a_trip_that_has_left_comes_back_only_once_its_removed_vehicle_is_swapped() {
    let (ada, _) = club_in("Europe/Rome");
    ada.ok("trip add B1 --at 'tomorrow 8:30'");
    ada.ok("reserve B1 2B");
    let later = ada.at("2027-04-05 12:00");
    later.ok("vehicle remove B1 --yes");
    let back = "trip edit 2 --at '2027-05-01 08:30'";
    assert!(later.refused(back, "conflict").contains("B1 was removed"));
    assert_eq!(departures(&later), ["2027-04-02T08:30:00+02:00"]);

    later.ok("vehicle add bus B2");
    later.ok("trip swap 2 B1 B2 --yes");
    later.ok(back);
    assert_eq!(column(&later.json("reservations"), "vehicle"), ["B2"]);
    later.ok("db check");
}

#[test]
fn a_clock_set_back_before_a_corrected_departure_leaves_the_club_sound() {
    for removal in ["vehicle remove B1 --yes", "member remove bo --yes"] {
        let (ada, bo) = club_in("Europe/Rome");
        ada.ok("vehicle add taxi T1");
        ada.ok("trip add B1 --at '2027-04-02 08:30'");
        bo.ok("reserve B1");
        ada.at("2027-04-02T09:00:00+02:00").ok(removal);
        ada.at("2027-04-02T12:00:00+02:00").ok("trip edit 3 --at '2027-04-02 11:00'");

        let set_back = ada.at("2027-04-02T10:00:00+02:00");
        for command in ["trip list", "trip extend 3 T1", "settings time-zone America/Vancouver"] {
            set_back.ok(command);
            set_back.ok("db check");
        }
        assert_eq!(departures(&set_back), ["2027-04-02T02:00:00-07:00"], "{removal}");
    }
}

#[test]
fn saving_a_stale_form_keeps_what_another_organiser_changed() {
    let (ada, _) = club_in("Europe/Rome");
    let trip = ada.json("trip add B1 --at '2027-05-01 08:30' --to Tivoli");
    let server = Server::start(&ada);
    let seen = json!({"at": trip["at"], "from": trip["from"], "to": trip["to"]});
    let save = |at: &str, to: &str| {
        let form = json!({"at": at, "from": "", "to": to, "seen": seen});
        server.client(&ada).send("PATCH", "/api/trips/2", form)
    };
    let journey = |trip: Value| json!([trip["at"], trip["from"], trip["to"]]);
    ada.ok("trip edit 2 --from Rome --to Ostia");

    let both = json!(["2027-05-01T09:00:00+02:00", "Rome", "Ostia"]);
    assert_eq!(journey(save("2027-05-01 09:00", "Tivoli").ok()), both);
    assert_eq!(journey(save("2027-05-01 08:30", "Ostia").ok()), both);
    for (at, to) in [("2027-05-01 10:00", "Tivoli"), ("2027-05-01 08:30", "Assisi")] {
        assert!(save(at, to).refused(409, "stale").contains("09:00, Rome to Ostia"));
    }
    assert_eq!(journey(ada.json("trip list")[0].clone()), both);
}
