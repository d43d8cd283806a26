//! Vehicles as they are built.

use serde_json::json;

use super::{is_refused_for, outing, passengers, says, waiting};
use crate::harness::{admin, column};

const COACH: &str = "xo_oo/oo_oo*5/oo___*2/oo_oo*5/ooooo";

#[test]
fn a_coach_has_its_door_its_guide_s_seat_and_its_back_row() {
    let (ada, bo, _) = outing(COACH, "");
    let seats = column(&ada.json("seats B1"), "seat");
    assert_eq!(seats.len(), 53);
    assert_eq!(seats[24..29], ["7A", "7B", "8A", "8B", "9A"]);
    assert_eq!(seats[48..], ["14A", "14B", "14C", "14D", "14E"]);
    let trip = ada.json("trip show 2");
    assert_eq!([&trip["seats"], &trip["free"]], [53, 52]);
    for missing in ["7C", "2E", "15A"] {
        says(&bo.refused(&format!("reserve B1 {missing}"), "invalid_input"), missing);
    }
    bo.ok("reserve B1 14C");
    let map = bo.ok("seats B1");
    let column_of = |row: &str, seat: &str| {
        map.lines().find(|line| line.contains(row)).unwrap().find(seat).unwrap()
    };
    assert_eq!(column_of(" 13 ", "C -"), column_of(" 14 ", "D -"), "{map}");
}

#[test]
fn a_layout_is_the_same_in_any_case_with_spaces_or_by_its_model_s_name() {
    let ada = admin();
    let loose = "XO_OO / oo_oo * 4 / oo_oo / oo___*2 / oo_oo*5 / ooooo";
    for (number, typed) in [COACH, loose, "Coach-53"].iter().enumerate() {
        assert_eq!(
            ada.json(&format!("vehicle add bus B{number} --layout '{typed}'"))["layout"],
            COACH
        );
    }
    for model in ada.json("vehicle models").as_array().unwrap() {
        let name = model["name"].as_str().unwrap();
        let added = ada.json(&format!("vehicle add bus {name} --layout {name}"));
        assert!(name.ends_with(&format!("-{}", added["seats"])), "{added}");
    }
}

#[test]
fn a_bad_layout_names_its_cause_and_adds_nothing() {
    let ada = admin();
    for (layout, cause) in [
        ("oo_oo/ooo", "row 2 is 3 wide"),
        ("oo_oq", "q"),
        ("___/___", "no seat"),
        ("oo*0", "cannot be repeated"),
        ("oo*101", "100"),
        ("oo*99999999999999999999", "100"),
        (&"o".repeat(27), "26"),
        ("coach-35", "Did you mean"),
    ] {
        is_refused_for(&ada, &format!("vehicle add bus B1 --layout '{layout}'"), cause);
    }
    ada.refused("vehicle add bus B1 --layout oo --rows 2", "usage");
    assert_eq!(ada.json("vehicle list"), json!([]));
}

#[test]
fn only_an_organiser_gives_out_a_kept_seat_and_the_queue_never_gets_it() {
    let (ada, bo, cy) = outing("xo", "");
    says(&bo.refused("reserve B1 1A", "forbidden"), "kept back");
    bo.ok("reserve B1");
    bo.refused("reseat B1 1B 1A", "forbidden");
    cy.refused("reserve B1", "trip_full");
    cy.ok("reserve B1 --wait");
    ada.ok("reserve B1 1A --passenger Guide");
    ada.ok("cancel B1 1A");
    assert_eq!(passengers(&ada), ["-", "Bo"]);
    assert_eq!(waiting(&ada), ["Cy"]);
    ada.ok("admit B1 1A --booking 2");
    assert_eq!(passengers(&ada), ["Cy", "Bo"]);
    ada.ok("db check");
}

#[test]
fn a_party_sits_side_by_side_on_the_real_floor() {
    let (_, bo, cy) = outing("o_o/o_o/ooo", "");
    assert_eq!(column(&bo.json("reserve B1 --for bo --passenger Mia"), "seat"), ["3A", "3B"]);
    assert_eq!(column(&cy.json("reserve B1"), "seat"), ["1A"]);
}

#[test]
fn a_swap_follows_both_floors() {
    let (ada, bo, cy) = outing("xo_oo/oo_oo", "");
    ada.ok("reserve B1 1A --passenger Guide");
    bo.ok("reserve B1 2D");
    cy.ok("reserve B1 1B");
    ada.ok("vehicle add bus B2 --layout oo_x/oo__");
    ada.ok("trip swap 2 B1 B2 --yes");
    let seated = passengers(&ada);
    assert_eq!(seated[1..3], ["Cy", "Guide"]);
    assert!(seated.contains(&"Bo".to_owned()), "{seated:?}");
    ada.ok("db check");
}
