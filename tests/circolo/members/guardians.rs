//! Guardians and their dependants.

use super::lines;
use crate::harness::{User, admin, column};

/// Bo is the guardian of Mia and Leo, and Cy of nobody. Trip 2 has the bus B1.
fn family() -> (User, User, User) {
    let ada = admin();
    let (bo, cy) = (ada.sign_up("bo", "Bo"), ada.sign_up("cy", "Cy"));
    ada.ok("member add --name Mia --phone 0600 --guardian bo");
    ada.ok("member add --name Leo --guardian bo --guardian bo");
    ada.ok("vehicle add bus B1");
    ada.ok("trip add B1 --at '2027-05-01 08:30'");
    (ada, bo, cy)
}

#[test]
fn a_guardian_manages_a_seat_that_another_booked_and_is_told_of_it() {
    let (ada, bo, cy) = family();
    ada.ok("reserve B1 2A --for mia");
    assert!(column(&bo.json("notices"), "text")[0].contains("Mia"));
    assert_eq!(lines(&bo.json("reservations --mine"), "member seat"), ["mia|2A"]);
    assert_eq!(cy.json("reservations --mine"), serde_json::json!([]));
    cy.refused("cancel B1 2A", "forbidden");
    bo.ok("reseat B1 2A 3A");
    ada.ok("trip edit 2 --to Ostia");
    assert_eq!(column(&bo.json("notices"), "text").len(), 2);
    bo.ok("cancel B1 3A");
    ada.ok("db check");
}

#[test]
fn the_family_is_booked_at_once_and_never_twice() {
    let (ada, bo, _) = family();
    ada.ok("reserve B1 5D --for leo");
    assert_eq!(lines(&bo.json("reserve B1 --family"), "member seat"), ["bo|1A", "mia|1B"]);
    bo.refused("reserve B1 --family", "conflict");
    ada.ok("trip edit 2 --to Ostia");
    let told = column(&bo.json("notices"), "text");
    assert_eq!(told.iter().filter(|text| text.contains("Ostia")).count(), 1, "{told:?}");
}

#[test]
fn a_guardians_rights_end_with_the_tie_or_with_their_membership() {
    let (ada, bo, _) = family();
    ada.ok("reserve B1 2A --for mia");
    assert_eq!(bo.json("member show mia")["phone"], "0600");
    bo.ok("member data mia");
    ada.ok("member edit mia --guardian cy");
    assert!(bo.json("member show mia")["phone"].is_null());
    bo.refused("member data mia", "forbidden");
    bo.refused("cancel B1 2A", "forbidden");

    ada.ok("member remove cy --yes");
    assert_eq!(ada.json("member show mia")["guardians"], serde_json::json!([]));
    ada.refused("member edit leo --guardian cy", "not_found");
    ada.ok("member restore cy");
    assert_eq!(ada.json("member show mia")["guardians"], serde_json::json!(["cy"]));
    ada.ok("db check");
}

#[test]
fn nobody_is_their_guardians_guardian_and_there_are_at_most_eight() {
    let (ada, ..) = family();
    assert!(ada.refused("member edit bo --guardian mia", "invalid_input").contains("a dependant"));
    ada.refused(&format!("member edit mia{}", " --guardian bo".repeat(9)), "limit_exceeded");
}
