use crate::harness::{User, admin, column};

pub fn guests(names: &str) -> String {
    names.split(' ').map(|name| format!("--passenger {name} ")).collect()
}

/// Each passenger with their vehicle and seat, or their place in line.
pub fn places(user: &User) -> Vec<String> {
    let bookings = user.json("reservations");
    let [passenger, vehicle, seat, place] =
        ["passenger", "vehicle", "seat", "place"].map(|field| column(&bookings, field));
    let describe = |i: usize| match place[i].as_str() {
        "-" => format!("{} {} {}", passenger[i], vehicle[i], seat[i]),
        place => format!("{} #{place}", passenger[i]),
    };
    (0..passenger.len()).map(describe).collect()
}

#[test]
fn a_party_sits_side_by_side_where_it_can() {
    let ada = admin();
    ada.ok("vehicle add bus B1 --rows 3");
    ada.ok("reserve B1 1A");
    let seats = |line: &str| column(&ada.json(line), "seat");
    assert_eq!(seats(&format!("reserve B1 {}", guests("a b c d"))), ["1C", "1D", "2C", "2D"]);
    assert_eq!(
        seats(&format!("reserve B1 {}", guests("e f"))),
        ["2A", "2B"],
        "not across the aisle"
    );
    assert_eq!(seats(&format!("reserve B1 3D {}", guests("g h"))), ["3D", "3C"]);
    assert!(
        ada.refused(&format!("reserve B1 {}", guests("i j k l")), "trip_full")
            .contains("only 3 free seats")
    );
    assert_eq!(seats(&format!("reserve B1 {}", guests("i j k"))), ["1B", "3A", "3B"]);
}

#[test]
fn seats_fill_through_the_vehicles_in_order_starting_with_the_one_named() {
    let ada = admin();
    for number in ["T1", "T2", "T3"] {
        ada.ok(&format!("vehicle add taxi {number}"));
    }
    ada.ok("trip add T2 T3 T1 --at '2027-05-01 08:30'");
    let vehicle = |line: &str| ada.json(line)[0]["vehicle"].clone();
    assert_eq!(vehicle("reserve T1 --passenger a"), "T1");
    assert_eq!(vehicle("reserve --trip 4 --passenger b"), "T2");
    let overflow = ada.json("reserve T1 --passenger c");
    assert_eq!(overflow[0]["vehicle"], "T3");
    assert!(overflow[0]["warning"].as_str().unwrap().contains("T1 has no room"));
    ada.refused("reserve T1 --passenger d", "trip_full");
}

#[test]
fn a_freed_seat_goes_to_the_first_in_line_who_fits() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    ada.ok("vehicle add taxi T1 --seats 2");
    ada.ok(&format!("reserve T1 {}", guests("a b")));
    ada.ok(&format!("reserve T1 --wait {}", guests("p q")));
    assert_eq!(bo.json("reserve T1 --wait")[0]["place"], 3);
    ada.ok("reserve T1 1A --wait --passenger z");

    assert!(ada.ok("cancel T1 1A").contains("Bo leaves the waiting list and gets seat 1A on T1"));
    assert_eq!(places(&ada), ["Bo T1 1A", "b T1 2A", "p #1", "q #2", "z #3"]);
    assert!(
        bo.feed("login bo --password-stdin", crate::harness::PASSWORD)
            .stderr
            .contains("gets seat 1A on T1")
    );

    ada.ok("cancel --booking 6");
    ada.ok("cancel T1 2A");
    assert_eq!(places(&ada), ["Bo T1 1A", "p #1", "q #2"]);
    assert_eq!(
        column(&bo.json("cancel T1 1A")["changes"], "action"),
        ["cancelled", "seated", "seated"]
    );
    assert_eq!(places(&ada), ["p T1 1A", "q T1 2A"]);
}

#[test]
fn an_added_vehicle_seats_those_waiting_but_a_trip_that_has_left_seats_nobody() {
    let ada = admin();
    ada.ok("vehicle add taxi T1");
    ada.ok("vehicle add taxi T2");
    ada.ok("trip add T1 --at '2027-04-02 08:00'");
    for name in ["a", "b", "c"] {
        ada.ok(&format!("reserve T1 --wait --passenger {name}"));
    }
    assert!(ada.ok("trip extend 3 T2").contains("b leaves the waiting list"));
    let later = ada.at("2027-04-03 08:00");
    assert_eq!(column(&later.json("cancel --booking 1")["changes"], "action"), ["cancelled"]);
}

#[test]
fn a_swap_keeps_shared_seats_fills_free_ones_in_booking_order_and_queues_the_rest_first() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    ada.ok("vehicle add bus Big --rows 3 --columns 2");
    ada.ok("vehicle add bus Small --rows 1 --columns 2");
    ada.ok("vehicle add taxi Cab");
    ada.ok("trip add Big Cab --at '2027-05-01 08:30'");
    for (seat, name) in [("3B", "first"), ("2A", "second"), ("3A", "third")] {
        ada.ok(&format!("reserve Big {seat} --passenger {name}"));
    }
    bo.ok("reserve Big 2B");
    ada.ok("reserve Big 1B --passenger keeps");
    ada.ok(&format!("reserve Big --wait {}", guests("p q r")));
    let before = places(&ada);

    let unconfirmed = ada.run("--format json trip swap 4 Big Small");
    assert!(unconfirmed.stderr.contains("Bo loses seat 2B on Big"), "{unconfirmed:?}");
    unconfirmed.refused("needs_confirmation");
    assert_eq!(
        column(&ada.json("trip swap 4 Big Small --dry-run")["changes"], "action"),
        ["moved", "moved", "unseated", "unseated"]
    );
    assert_eq!(places(&ada), before);
    assert_eq!(bo.json("notices"), serde_json::json!([]));

    assert_eq!(
        ada.json("trip swap 4 Big Small --yes")["vehicles"],
        serde_json::json!(["Small", "Cab"])
    );
    assert_eq!(
        places(&ada),
        [
            "first Small 1A",
            "keeps Small 1B",
            "second Cab 1A",
            "third #1",
            "Bo #2",
            "p #3",
            "q #4",
            "r #5"
        ]
    );
    assert!(
        bo.run("whoami")
            .stderr
            .contains("Bo loses seat 2B on Big and takes place 2 on the waiting list")
    );
}

#[cfg(unix)]
#[test]
fn a_swap_is_refused_if_bookings_change_while_it_is_being_confirmed() {
    let ada = admin();
    ada.ok("vehicle add bus Big");
    ada.ok("vehicle add taxi Cab");
    ada.ok("reserve Big 1A");
    let mut terminal = ada.terminal("trip swap 1 Big Cab");
    terminal.exp_string("Make this swap? (y/n): ").unwrap();
    ada.ok("reserve Big 5D --passenger Late");
    terminal.send_line("y").unwrap();
    terminal.exp_string("bookings changed after").unwrap();
    assert_eq!(places(&ada), ["Ada Big 1A", "Late Big 5D"]);
}

#[test]
fn the_manifest_lists_each_vehicle_then_the_queue_with_names_kept_as_text() {
    let ada = admin();
    ada.ok("vehicle add taxi T1 --seats 2");
    ada.ok("reserve T1 2A --passenger '<b>=Eve&'");
    ada.ok(&format!("reserve T1 --wait {}", guests("=p q")));
    assert!(ada.ok("trip manifest 1").contains("[ ]   2A     <b>=Eve&"));
    assert_eq!(
        ada.ok("trip manifest 1 --format csv --limit 1"),
        "vehicle,seat,place,passenger,status,boarded\nT1,1A,,,free,\nT1,2A,,<b>=Eve&,booked,\n,,1,'=p,waiting,\n,,2,q,waiting,\n"
    );
    let page = ada.ok("trip manifest 1 --html");
    assert!(
        page.contains("&#60;b&#62;=Eve&#38;")
            && page.contains("size: A4")
            && page.contains("Waiting list"),
        "{page}"
    );
}

#[test]
fn the_calendar_follows_rfc_5545_and_keeps_each_trip_s_uid() {
    let ada = admin();
    assert!(ada.ok("trip calendar").contains("BEGIN:VTIMEZONE"), "a calendar needs a component");
    ada.ok("vehicle add bus B1");
    ada.ok("vehicle add bus Undated");
    let place = format!(r"a,b;c\d {}", "서울".repeat(40));
    ada.ok(&format!("trip add B1 --at '2027-05-01 08:30' --from '{place}'"));
    let property = |name: &str| {
        let text = ada.ok("trip calendar");
        assert!(
            text.split_inclusive('\n').all(|line| line.ends_with("\r\n") && line.len() <= 77),
            "{text}"
        );
        assert_eq!(text.matches("BEGIN:VEVENT").count(), 1);
        text.replace("\r\n ", "")
            .lines()
            .find_map(|line| line.strip_prefix(&format!("{name}:")))
            .unwrap()
            .to_owned()
    };
    assert_eq!(property("LOCATION"), format!(r"a\,b\;c\\d {}", "서울".repeat(40)));
    assert_eq!(
        ["DTSTART", "SEQUENCE", "STATUS"].map(property),
        ["20270501T063000Z", "0", "CONFIRMED"]
    );
    let uid = property("UID");
    ada.ok("trip edit 3 --at '2027-05-01 09:00'");
    assert_eq!(["UID", "DTSTART", "SEQUENCE"].map(property), [&uid, "20270501T070000Z", "1"]);
    ada.ok("trip cancel 3");
    assert_eq!(["UID", "STATUS", "SEQUENCE"].map(property), [&uid, "CANCELLED", "2"]);
}
