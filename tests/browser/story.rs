//! A whole outing, from an empty club to its backup.

use serde_json::json;

use crate::browser::Browser;
use crate::harness::{PASSWORD, User, column, newcomer};
use crate::server::Server;

#[test]
fn an_organiser_runs_a_whole_outing_in_the_browser() {
    let ada = newcomer();
    let server = Server::start(&ada);
    let organiser = Browser::at(server.setup_url.as_ref().unwrap());
    organiser.fill("Time zone", "Europe/Rome");
    organiser.submit(&[("Name", "Ada"), ("ID", "ada"), ("Password", PASSWORD)], "Sign up");
    organiser.click("Club");
    organiser.click("Settings");
    organiser.submit(&[("Club name", "Lake Club")], "Save");
    organiser.sees("The settings are saved");
    ada.feed("login ada --password-stdin", format!("{PASSWORD}\n")).ok();

    let codes = import_sixty_members(&organiser, &ada);
    let trip = plan_saturday(&organiser);
    let passengers = |vehicle: &str| column(&ada.json(&format!("seats {vehicle}")), "passenger");

    // A mother picks a seat, and her family sits beside and behind her.
    let member = Browser::at(&server.url);
    enter_with_code(&member, &codes, "m1");
    member.visit(&trip);
    member.click("2A free, on B1");
    for guest in ["Luca", "Sofia", "Nonna"] {
        member.click("Add a guest");
        member.keys(guest.chars());
    }
    member.click("Book");
    member.click("OK");
    assert_eq!(passengers("B1")[4..10], ["Zoë 1", "Luca", "-", "-", "Sofia", "Nonna"]);

    // The other 37 seats go, and two latecomers queue.
    for number in 2..=38 {
        server
            .client(&ada)
            .post("/api/bookings", json!({ "vehicle": "B1", "members": [format!("m{number}")] }))
            .ok();
    }
    log_out(&member);
    enter_with_code(&member, &codes, "m39");
    member.visit(&trip);
    member.click("Join the waiting list");
    member.click("Join");
    member.sees("1 Zoë 39 You");
    log_out(&member);
    ada.ok("reserve B1 --for m40 --wait");

    // Someone cancels, and the first in line hears of it at their next visit.
    organiser.sees("Full 2 waiting");
    organiser.click("1A Zoë 2, yours, on B1");
    organiser.click("Cancel the booking");
    organiser.sees("Cancel this booking?");
    organiser.click("Cancel the booking");

    organiser.click("OK");
    member.log_in("m39", PASSWORD);
    member.sees("leaves the waiting list and gets seat 1A on B1");
    assert_eq!(passengers("B1")[0], "Zoë 39");

    // A bus breaks down, and one with a row fewer replaces it.
    organiser.click("Swap a vehicle");
    organiser.submit(&[("Number", "B3"), ("Rows", "4")], "Add the vehicle");
    organiser.submit(&[("Take off", "B2"), ("Put on instead", "B3")], "See who would move");
    organiser.sees("Nothing has changed yet. 4 passengers would lose a seat.");
    assert!(!passengers("B2").contains(&"-".to_owned()));
    organiser.click("Swap");
    organiser.sees("Full 5 waiting");
    organiser.sees("5 Zoë 40");
    assert!(!passengers("B3").contains(&"-".to_owned()));

    let printed = organiser.read_new_tab("Print drivers' lists");
    for expected in ["Lake Club", "B1", "B3", "T1", "Nonna", "Zoë 40"] {
        assert!(printed.contains(expected), "{expected} is not in {printed}");
    }
    let workbook = format!("trip-{}.xlsx", &trip["#/rides/".len()..]);
    let cells = organiser.download("Download for Excel", &workbook);
    assert_eq!(cells.lines().count(), 1 + 20 + 16 + 1 + 5);
    let calendar = member.download("Add to my calendar", "trips.ics");
    assert!(calendar.contains("DTSTART:20270403T063000Z"), "{calendar}");

    organiser.visit("#/settings");
    organiser.click("Back up now");
    organiser.sees("KiB");
    let backup = std::fs::read_dir(ada.path("backups")).unwrap().next().unwrap().unwrap().path();
    let copy = rusqlite::Connection::open(backup).unwrap();
    assert_eq!(copy.query_row("SELECT count(*) FROM members", [], |row| row.get(0)), Ok(61));
}

/// Gives the downloaded codes.
fn import_sixty_members(organiser: &Browser, ada: &User) -> String {
    // As a spreadsheet in western Europe saves it: Windows-1252, semicolons, and a title.
    let rows =
        (1..=60).flat_map(|n| [b"Zo\xeb".to_vec(), format!(" {n};555;m{n}\r\n").into_bytes()]);
    let roster =
        [b"Members 2027;;\r\n;;\r\nName;Phone;ID\r\n".to_vec(), rows.flatten().collect()].concat();
    ada.write("roster.csv", &roster);
    ada.write("bad.csv", [roster.as_slice(), b"Nobody;555;no id\r\n"].concat());

    organiser.click("Import");
    organiser.submit(&[("Roster", ada.path("bad.csv").to_str().unwrap())], "Preview");
    organiser.sees("Row 64");
    organiser.submit(&[("Roster", ada.path("roster.csv").to_str().unwrap())], "Preview");
    organiser.sees("60 members will be added");
    assert_eq!(column(&ada.json("member list"), "id"), ["ada"]);
    organiser.click("Import the roster");
    organiser.sees("60 codes to hand out");
    organiser.download("Download for Excel", "codes.xlsx")
}

/// Gives the trip's page.
fn plan_saturday(organiser: &Browser) -> String {
    organiser.visit("#/vehicles");
    for (kind, number) in [("bus", "B1"), ("bus", "B2"), ("taxi", "T1")] {
        organiser.click("Add a vehicle");
        organiser.submit(&[("Kind", kind), ("Number", number)], "Add the vehicle");
        organiser.sees(&format!("{number} is added"));
    }
    organiser.click("Trips");
    organiser.click("Add a trip");
    for vehicle in ["Bus B1", "Bus B2", "Taxi T1"] {
        organiser.tick(vehicle);
    }
    organiser.submit(
        &[("From", "Milan"), ("To", "Como"), ("Date", "2027-04-03"), ("Club time", "08:30")],
        "Add the trip",
    );
    organiser.sees("41 of 41 seats free");
    organiser.eval("location.hash").as_str().unwrap().to_owned()
}

fn enter_with_code(member: &Browser, codes: &str, id: &str) {
    let line = codes.lines().find(|line| line.starts_with(&format!("{id}|"))).unwrap();
    let code = line.split('|').nth(2).unwrap();
    member.click("Use your code");
    member.submit(&[("Code", code), ("ID", id), ("New password", PASSWORD)], "Set password");
    member.sees("Milan to Como");
}

fn log_out(member: &Browser) {
    member.click("Me");
    member.click("Log out");
    member.sees("Welcome to Lake Club");
}
