use super::{assert_says, owner_of};
use crate::harness::{User, column};
use crate::rides::outings::{guests, places};

fn take(ada: &User, vehicle: &str, seats: &str) {
    for seat in seats.split_whitespace() {
        ada.ok(&format!("reserve {vehicle} {seat} --passenger x"));
    }
}

/// `places`, without the strangers that `take` seated.
fn party_places(ada: &User) -> Vec<String> {
    places(ada).into_iter().filter(|place| !place.starts_with("x ")).collect()
}

#[test]
fn beside_is_nearest_then_in_front_or_behind_then_across_the_aisle() {
    let ada = owner_of(&[]);
    let cases = [
        ("1A 1B", "1C", "1C 1D 2C 2D"),
        ("1A 1B 1C", "1D", "1D 2D"),
        ("1A", "1B", "1B 2B"),
        ("5C", "5D", "5D 4D"),
        ("1A 2B", "1B", "1B 1C"),
        ("4D", "3C", "3C 3D 2C 2D"),
        ("", "", "1A 1B 2A"),
        ("1A 1B 1C 2A", "", "2C 2D"),
        ("1A 1D 2A 2B 2D 3A 3B 3C 3D 4A 4B 4C 4D 5A 5B 5C 5D", "", "1C 2C"),
    ];
    for (number, (taken, start, expected)) in cases.into_iter().enumerate() {
        let bus = format!("Bus{number}");
        ada.ok(&format!("vehicle add bus {bus}"));
        take(&ada, &bus, taken);
        let party = ada.json(&format!("reserve {bus} {start} {}", guests(expected)));
        assert_eq!(column(&party, "seat").join(" "), expected, "with {taken} taken");
    }
}

#[test]
fn a_party_goes_to_another_vehicle_before_it_is_split_and_is_split_as_little_as_it_can_be() {
    let ada = owner_of(&["taxi T1", "taxi T2 --seats 2", "taxi T3 --seats 3", "taxi T4 --seats 4"]);
    ada.ok("trip add T1 T2 T3 T4 --at '2027-05-01 08:30'");
    let vehicles = |line: &str| column(&ada.json(line), "vehicle");
    assert_eq!(vehicles(&format!("reserve T1 {}", guests("a b c"))), ["T3"; 3]);
    assert_eq!(
        vehicles(&format!("reserve --trip 5 {}", guests("d e f g h i"))),
        ["T4", "T4", "T4", "T4", "T2", "T2"]
    );
}

#[test]
fn a_party_from_the_waiting_list_sits_together_and_is_told_if_it_cannot() {
    let ada = owner_of(&["taxi T1", "bus B1 --rows 2", "taxi T2"]);
    take(&ada, "B1", "1A 1B 1C");
    take(&ada, "T1", "1A");
    ada.ok(&format!("reserve T1 --wait {}", guests("a b c")));
    ada.ok(&format!("reserve T1 --wait {}", guests("p q r")));
    ada.ok("trip extend 1 B1");
    assert_eq!(party_places(&ada), ["a B1 1D", "b B1 2C", "c B1 2D", "p #1", "q #2", "r #3"]);
    assert_says(&ada.ok("trip extend 1 T2"), &["gets seat 1A on T2. The party is split"]);
}

#[test]
fn in_a_swap_a_party_gathers_round_the_seats_that_it_keeps() {
    let ada = owner_of(&["bus Old", "bus New --columns 3"]);
    ada.ok(&format!("reserve Old 3C {}", guests("a b")));
    ada.ok("trip swap 1 Old New --yes");
    assert_eq!(places(&ada), ["b New 3B", "a New 3C"]);
}

#[test]
fn in_a_swap_a_party_gives_up_a_seat_to_sit_together() {
    let ada = owner_of(&["bus Old", "bus New --rows 2"]);
    ada.ok(&format!("reserve Old 2D {}", guests("a b c")));
    ada.ok("cancel Old 2C");
    take(&ada, "Old", "1D 2C 1C");
    assert_eq!(party_places(&ada), ["a Old 2D", "c Old 3D"]);
    ada.ok("trip swap 1 Old New --yes");
    assert_eq!(party_places(&ada), ["a New 1A", "c New 1B"]);
}

#[test]
fn in_a_swap_a_party_moves_to_another_vehicle_as_one() {
    let ada = owner_of(&["bus Old", "taxi Van --seats 3", "taxi New --seats 2"]);
    ada.ok("trip extend 1 Van");
    ada.ok(&format!("reserve Old 1A {}", guests("a b c")));
    ada.ok("trip swap 1 Old New --yes");
    assert_eq!(places(&ada), ["a Van 1A", "b Van 2A", "c Van 3A"]);
}

#[test]
fn a_swap_that_has_to_split_a_party_between_vehicles_says_so_first() {
    let ada = owner_of(&["bus Old", "taxi Cab", "taxi New --seats 2"]);
    ada.ok("trip extend 1 Cab");
    ada.ok(&format!("reserve Old 1A {}", guests("a b c")));
    assert_says(&ada.ok("trip swap 1 Old New --dry-run"), &["fits in no one vehicle"]);
}

/// Three of a family in a bus, and two seats left for them in the taxi that replaces it.
fn a_family_and_a_small_taxi() -> User {
    let ada = owner_of(&["bus Old", "taxi New --seats 3"]);
    take(&ada, "Old", "3A");
    ada.ok(&format!("reserve Old 1A {}", guests("a b c")));
    ada
}

#[test]
fn in_a_swap_a_party_that_does_not_fit_waits_as_one_unless_it_may_be_split() {
    let ada = a_family_and_a_small_taxi();
    let split = ada.json("trip swap 1 Old New --split --dry-run");
    assert_eq!(column(&split["changes"], "action"), ["unseated"]);
    assert_says(
        &ada.ok("trip swap 1 Old New --yes"),
        &["The party of a (3 passengers) does not fit"],
    );
    assert_eq!(party_places(&ada), ["a #1", "b #2", "c #3"]);
}

#[cfg(unix)]
#[test]
fn a_terminal_offers_to_split_a_party_that_would_wait() {
    let ada = a_family_and_a_small_taxi();
    let answers = [("lose a seat? (y/n): ", "y"), ("swap? (y/n): ", "y")];
    assert_says(&super::converse(&ada, "trip swap 1 Old New", &answers), &["Swapped on trip 1"]);
    assert_eq!(party_places(&ada), ["a New 1A", "c New 2A", "b #1"]);
}

#[test]
fn a_party_larger_than_the_whole_trip_is_not_left_to_wait_for_ever() {
    let ada = owner_of(&["bus Old", "taxi New"]);
    ada.ok(&format!("reserve Old 1A {}", guests("a b")));
    assert_says(&ada.ok("trip swap 1 Old New --yes"), &["larger than the whole trip"]);
    assert_eq!(places(&ada), ["a New 1A", "b #1"]);
}

#[test]
fn a_blank_guest_refuses_the_whole_party() {
    let ada = owner_of(&["bus B1"]);
    for blank in ["''", "' '"] {
        let line = format!("reserve B1 --for ada --passenger {blank}");
        assert_says(&ada.refused(&line, "invalid_input"), &["name cannot be empty"]);
    }
    let server = crate::server::Server::start(&ada);
    let party = serde_json::json!({"trip": 1, "passengers": ["Mia", ""]});
    server.client(&ada).post("/api/bookings", party).refused(400, "invalid_input");
    assert!(places(&ada).is_empty());
}
