//! Restoring a member, and handing vehicles and trips on.

use super::lines;
use crate::harness::{PASSWORD, User, admin, column};

/// Bo was an admin when he added the bus B1 and trip 2. Cy rides on it.
fn after_a_secretary() -> (User, User, User) {
    let ada = admin();
    let (bo, cy) = (ada.sign_up("bo", "Bo"), ada.sign_up("cy", "Cy"));
    ada.ok("member promote bo");
    bo.ok("vehicle add bus B1");
    bo.ok("trip add B1 --at '2027-05-01 08:30'");
    cy.ok("member edit --phone 0600");
    cy.ok("reserve B1");
    (ada, bo, cy)
}

#[test]
fn a_demoted_secretary_loses_a_trip_once_it_and_its_vehicle_are_handed_on() {
    let (ada, bo, cy) = after_a_secretary();
    let warnings = ada.json("member demote bo")["warnings"].to_string();
    assert!(warnings.contains("Bo still organises trip 2."), "{warnings}");
    let removed = ada.run("trip organisers 2 --remove bo --add cy");
    assert!(removed.stderr.contains("B1"), "{removed:?}");
    for _ in 0..2 {
        assert_eq!(ada.json("vehicle transfer B1 ada")["owner"], "ada");
    }
    assert_eq!(
        lines(&bo.json("trip organisers 2"), "id named vehicles"),
        ["cy|true|[]", r#"ada|false|["B1"]"#]
    );
    for line in [
        "trip cancel 2 --yes",
        "trip cancel 1 --yes",
        "cancel B1 1A",
        "trip organisers 2 --add bo",
        "vehicle transfer B1 bo",
        "trip approve 2",
    ] {
        assert_eq!(bo.run(line).status, Some(1), "{line}");
    }
    assert!(bo.json("notices").to_string().contains("B1"));
    cy.ok("trip edit 2 --to Ostia");
    ada.ok("db check");
}

#[test]
fn nothing_is_handed_to_a_member_or_from_a_vehicle_that_has_gone() {
    let (ada, ..) = after_a_secretary();
    ada.ok("member remove cy --yes");
    for line in ["vehicle transfer B1 cy", "vehicle transfer B9 bo", "trip organisers 9 --add bo"] {
        ada.refused(line, "not_found");
    }
    ada.refused("trip organisers 2 --remove bo --add cy", "not_found");
    assert_eq!(lines(&ada.json("trip organisers 2"), "id named"), ["bo|true"]);
}

#[test]
fn organisers_see_phones_only_on_a_trip_that_an_admin_added_or_approved() {
    let (ada, bo, cy) = after_a_secretary();
    ada.ok("member demote bo");
    let sees = |user: &User, trip| user.ok(&format!("trip manifest {trip}")).contains("0600");
    assert!(sees(&bo, 2));
    bo.ok("trip add B1 --at '2027-06-01 08:30'");
    bo.ok("reserve --trip 3 --for cy");
    assert_eq!([&ada, &bo, &cy].map(|user| sees(user, 3)), [true, false, true]);
    assert_eq!(ada.json("trip approve 3")["approved"], true);
    assert!(sees(&bo, 3) && bo.json("member show cy")["phone"].is_null());
    ada.ok("trip approve 3 --withdraw");
    assert!(!sees(&bo, 3));
    cy.ok("cancel B1 1A --trip 2");
    assert!(!sees(&bo, 2));
}

#[test]
fn a_restored_member_has_their_password_and_details_but_no_seat_or_rights_back() {
    let (ada, _, cy) = after_a_secretary();
    ada.ok("member promote cy");
    ada.ok("member remove cy --yes");
    assert_eq!(column(&ada.json("member list --removed"), "id"), ["cy"]);
    let restored = serde_json::json!([ada.json("member restore Cy")]);
    assert_eq!(lines(&restored, "id phone admin"), ["cy|0600|false"]);
    ada.refused("member restore cy", "conflict");
    cy.refused("whoami", "login_required");
    cy.feed("login cy --password-stdin", PASSWORD).ok();
    assert_eq!(cy.json("reservations --mine"), serde_json::json!([]));
    cy.refused("member list --removed", "forbidden");
    ada.ok("db check");
}

#[test]
fn a_member_gets_all_that_the_club_holds_on_them_and_no_secret() {
    let (ada, bo, cy) = after_a_secretary();
    ada.ok("member demote bo");
    cy.ok("reserve B1 --passenger Nonna");
    cy.ok("vehicle add taxi T1");
    cy.ok("new mastermind --secret RGBY");
    cy.ok("tournament run highest --rounds 3");
    bo.ok("reserve B1");
    ada.ok("reseat B1 1A 4A");
    let data = cy.json("member data");
    assert_eq!(data["phone"], "0600");
    let mut passengers = column(&data["bookings"], "passenger");
    passengers.sort();
    assert_eq!(passengers, ["Cy", "Nonna"]);
    for list in ["notices", "vehicles", "games", "tournaments", "results", "logins"] {
        assert_eq!(data[list].as_array().unwrap().len(), 1, "{list}");
    }
    assert!(!data.to_string().contains("RGBY") && !data.to_string().contains("argon"));
    assert_eq!(ada.json("member data cy"), data);
    assert!(cy.ok("member data").contains("Nonna"));
    bo.refused("member data cy", "forbidden");
}
