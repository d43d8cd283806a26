//! The full screen, read from a real pseudo-terminal through a terminal emulator.

mod games;
mod home;
mod puzzle;
mod rides;
mod ways_out;
mod window;

use self::window::Window;
use crate::harness::{User, admin};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const HOME: &str = "\x1b[H";
const PAGE_DOWN: &str = "\x1b[6~";
const ESCAPE: &str = "\x1b";

/// Ada the admin and Bo, with the bus B1 on trip 2 to Ostia and, a week later, on trip 3 to Tivoli.
fn club_with_two_trips() -> (User, User) {
    let ada = admin();
    ada.ok("vehicle add bus B1 --rows 3");
    ada.ok("trip add B1 --at 2027-05-01T08:30 --from Rome --to Ostia");
    ada.ok("trip add B1 --at 2027-05-08T08:30 --from Rome --to Tivoli");
    let bo = ada.sign_up("bo", "Bo");
    (ada, bo)
}

/// The seat map of the trip to Ostia.
fn on_the_first_trip(user: &User) -> Window {
    let mut window = Window::open(user, "");
    window.press("3\r", "› Rome to Ostia");
    window.press("\r", "╭─ Bus B1");
    window
}
