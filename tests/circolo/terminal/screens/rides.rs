//! Booking and organising with the arrow keys.

use super::{DOWN, ESCAPE, LEFT, RIGHT, UP, Window, club_with_two_trips, on_the_first_trip};
use crate::harness::{User, admin, column, says};

fn places(user: &User) -> Vec<String> {
    let bookings = user.json("reservations");
    let [trips, seats, names, members] =
        ["trip", "seat", "passenger", "member"].map(|it| column(&bookings, it));
    Vec::from_iter(
        (0..trips.len())
            .map(|at| [&trips, &seats, &names, &members].map(|it| it[at].as_str()).join(" ")),
    )
}

#[test]
fn a_seat_on_a_later_trip_is_booked_moved_and_cancelled_on_the_file_and_through_a_server() {
    for has_a_server in [false, true] {
        let (ada, bo) = club_with_two_trips();
        let bo = if has_a_server { bo.through_a_server() } else { bo };
        let mut window = Window::open(&bo, "");
        window.press("\r", "› Rome to Ostia");
        window.press(&format!("{DOWN}\r"), "Sat 2027-05-08 08:30, 12 of 12 seats free");
        window.press(&format!("{DOWN}{RIGHT}{RIGHT}"), "Seat 2C on B1 is free.");
        window.press("\r", "› 1 Bo (me)");
        says(&window.press("\r", "[2C *Bo"), "Booked: Bo has seat 2C on B1");
        assert_eq!(places(&ada), ["3 2C Bo bo"]);
        assert!(!window.press("\r", "Change seat").contains("Cancel a party"));
        window.press("8\r", "Which seat?");
        window.press(&format!("{DOWN}{DOWN}\r"), "[3A *Bo");
        assert_eq!(places(&ada), ["3 3A Bo bo"]);
        window.press("\r\r", "Cancel the booking of Bo");
        // A third Enter does not agree to it.
        window.press("\r", "nothing was changed");
        window.press("\r7\ry", "12 of 12 seats free");
        assert_eq!(places(&ada), [""; 0]);
    }
}

#[test]
fn the_map_shows_others_bookings_as_they_are_made_and_a_seat_lost_meanwhile_is_not_taken() {
    let (ada, bo) = club_with_two_trips();
    let mut window = on_the_first_trip(&bo);
    ada.ok("reserve B1 3D --passenger Mia");
    window.shows("3D Mia");
    window.press("\r", "Who rides?");
    ada.ok("reserve B1 1A");
    says(&window.press("\r", "[1A Ada"), "Nothing was booked.");
    assert_eq!(places(&ada), ["2 1A Ada ada", "2 3D Mia -"]);
}

#[test]
fn a_trip_that_is_moved_or_called_off_during_the_questions_is_not_booked_unseen() {
    let (ada, bo) = club_with_two_trips();
    let mut window = on_the_first_trip(&bo);
    window.press("\r", "Who rides?");
    ada.ok("trip edit 2 --at 2027-05-02T09:00");
    window.press("\r", "The trip has changed meanwhile.");
    window.press("n", "Sun 2027-05-02 09:00, 12 of 12");
    window.press("\r", "Who rides?");
    ada.ok("trip cancel 2 --yes");
    window.press("\r", "09:00, called off");
    assert_eq!(ada.json("reservations --history"), serde_json::json!([]));
}

#[test]
fn a_members_name_is_not_booked_as_a_guest_without_asking() {
    let (ada, _) = club_with_two_trips();
    let mut window = on_the_first_trip(&ada);
    window.press("\rguest\rbo\r", "› 1 Bo, the member (bo)");
    window.press("\r", "Bo has seat 1A");
    window.press(&format!("{DOWN}\rguest\rMia\r"), "Mia has seat 2A");
    assert_eq!(places(&ada), ["2 1A Bo bo", "2 2A Mia -"]);
}

#[test]
fn a_full_trip_offers_its_waiting_list_which_can_be_left_again() {
    let ada = admin();
    ada.ok("vehicle add taxi T1");
    ada.ok("reserve T1");
    let bo = ada.sign_up("bo", "Bo");
    let mut window = Window::open(&bo, "");
    window.press("3\r\r", "[Join the waiting list]");
    window.press("\r\r", "Bo is number 1 in line");
    window.press(&format!("{UP}\r7\ry"), "is cancelled");
    assert_eq!(places(&ada), ["1 1A Ada ada"]);
}

#[test]
fn a_stop_and_a_fare_are_asked_before_the_seat_is_booked() {
    let (ada, bo) = club_with_two_trips();
    ada.ok("settings currency EUR");
    ada.ok("trip edit 2 --stop '08:45 Station' --fare member=25");
    let mut window = on_the_first_trip(&bo);
    window.press("\r\r", "› 1 08:30 Rome");
    says(&window.press(&format!("{DOWN}\r"), "Go on?"), "25.00 EUR");
    window.press("y", "[1A *Bo");
    let booking = &bo.json("reservations")[0];
    assert_eq!([&booking["stop"], &booking["fare"]], ["Station", "25.00"]);
}

#[test]
fn an_organiser_adds_a_bus_of_her_size_and_a_trip_then_edits_it() {
    let ada = admin();
    let mut window = Window::open(&ada, "");
    window.press(&format!("3\r1\r{DOWN}\r"), "Rows of seats");
    window.press("500\r", "100 rows");
    window.press("\x157\r3\rB1\r", "Added bus B1 with 21 seats in 7 rows of 3.");
    window.press(&format!("11\r{DOWN}\rRome\rOstai\r2027-05-01 08:30\r"), "Added trip 2");
    window.press(&format!("{RIGHT}\rm27\r"), "To: Ostai");
    window.press(&format!("3\r{LEFT}\x7f{RIGHT}a\r"), "To: Ostia");
    window.press("4\r", "New text");
    window.press(ESCAPE, "What to change");
    window.press(ESCAPE, "╭─ Bus B1");
    assert_eq!(column(&ada.json("trip list"), "to"), ["Ostia"]);
}

#[test]
fn a_released_number_works_though_its_choice_has_moved_to_the_trips_screen() {
    let (ada, _) = club_with_two_trips();
    ada.ok("reserve B1 2B --trip 3");
    let mut window = Window::open(&ada, "");
    assert!(!window.press("3\r", "Add a vehicle").contains("Cancel"));
    window.press("7\r", "› 1 Ada: seat 2B on B1");
    window.press("\ry", "is cancelled");
    window.press("2\r3\r", "Sat 2027-05-08 08:30, 12 of 12 seats free");
    window.press("q99\r", "\"99\" is not one of the choices.");
}

#[test]
fn a_payment_is_reversed_by_picking_it() {
    let (ada, _) = club_with_two_trips();
    ada.ok("settings currency EUR");
    ada.ok("trip edit 2 --fare member=25");
    let mut window = Window::open(&ada, "");
    window.press("c\r5\rbo\r", "Rome to Ostia");
    window.press(&format!("{DOWN}\r\r10\r"), "4 Back");
    window.press("8\r", "Bo, -10.00");
    window.press(&format!("{DOWN}\r\r"), "4 Back");
    let sums = "SELECT count(*), sum(amount), min(trip) FROM cash_book";
    let book = ada.database().query_row(sums, [], |row| <(i64, i64, i64)>::try_from(row));
    assert_eq!(book.unwrap(), (2, 0, 2));
}

#[test]
fn passengers_are_ticked_at_the_door() {
    let (ada, _) = club_with_two_trips();
    ada.ok("reserve B1 1A --for bo --passenger Mia");
    let mut window = on_the_first_trip(&ada);
    window.press("m34\r", "› [ ] Bo, 1A on B1");
    window.press("\r", "› [x] Bo");
    window.press(&format!("{DOWN}-"), "1 on board, 1 absent, 0 missing");
    assert_eq!(column(&ada.json("reservations"), "boarded"), ["true", "false"]);
    window.press(&format!("{UP}\r"), "› [ ] Bo");
}

#[test]
fn a_server_that_is_gone_is_said_to_be_and_the_map_stays() {
    let (_, bo) = club_with_two_trips();
    // A server that the others share would outlive this user.
    let remote = bo.on_the_file().through_a_server();
    let mut window = on_the_first_trip(&remote);
    drop(remote);
    says(&window.shows("No connection"), "╭─ Bus B1");
    window.press(DOWN, "Seat 2A on B1 is free.");
}
