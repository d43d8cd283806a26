//! The home screen, fields and lists, in windows of every kind.

use super::{
    DOWN, ESCAPE, HOME, LEFT, PAGE_DOWN, RIGHT, UP, Window, club_with_two_trips, on_the_first_trip,
};
use crate::harness::{PASSWORD, admin, column, newcomer, says};

#[track_caller]
fn lacks(screen: &str, parts: &[&str]) {
    for part in parts {
        assert!(!screen.contains(part), "{part:?} is in:\n{screen}");
    }
}

#[test]
fn a_newcomer_signs_up_and_is_then_offered_only_what_applies() {
    let ada = newcomer();
    let mut window = Window::open(&ada, "");
    lacks(&window.shows("› 1 Sign up"), &["Rides", "Log out", "Play"]);
    window.press("\r", "ID");
    window.press("a da\r", "An ID");
    // The refused answer stays, to be mended.
    window.press(&format!("{LEFT}{LEFT}\x7f\r"), "ID: ada");
    window.press(&format!("da Lovelace{HOME}A{UP}\r"), "Name: Ada Lovelace");
    window.press("password\r", "error:");
    lacks(&window.press(&format!("{PASSWORD}\r"), "Again"), &[PASSWORD]);
    window.press(&format!("{PASSWORD}\r"), "› Europe/Rome");
    let home = window.press("Asia/Seoul\r", "Your next seat");
    lacks(&home, &["Sign up", "Log in", "^["]);
    assert!(
        home.find("Upkeep") < home.find("4 Log out")
            && home.find("4 Log out") < home.find("5 Quit")
    );
    assert_eq!(ada.json("whoami")["name"], "Ada Lovelace");
    assert_eq!(ada.json("settings time-zone")["value"], "Asia/Seoul");
    window.press("4\r", "Not logged in");
    window.press(&format!("2\rada\r{PASSWORD}\r"), "Ada Lovelace (ada, admin)");
}

#[test]
fn home_shows_the_next_seat_the_notices_and_the_games_that_wait_as_they_come() {
    let (ada, bo) = club_with_two_trips();
    let mut window = Window::open(&bo, "");
    window.shows("Nothing is unread.");
    ada.ok("reserve B1 2C --trip 3 --for bo");
    ada.ok("new poker --invite bo");
    window.shows("Notices (2 unread)");
    let home = window.shows("You are invited: Poker against Ada, game 1.");
    says(&home, "Bo: seat 2C on B1");
    says(&home, "2027-05-08 08:30");
    window.press(&format!("{RIGHT}\r"), "[2C *Bo");
    window.press(ESCAPE, "Your next seat");
    window.press(&format!("{DOWN}\r"), "Mark it as read");
    window.press("\r", "Notices (1 unread)");
    assert_eq!(column(&bo.json("notices --unread"), "trip"), ["3"]);
}

#[test]
fn a_date_is_never_parted_at_the_end_of_a_line() {
    let (ada, bo) = club_with_two_trips();
    ada.ok("reserve B1 2C --trip 3 --for bo");
    let mut window = Window::open(&bo, "");
    window.shows("Notices (1 unread)");
    for columns in 56..=80 {
        window.resize(columns, 24);
        let is_redrawn = |screen: &vt100::Screen| {
            let text = screen.contents();
            text.lines().next().is_some_and(|bar| bar.trim_end().len() + 1 == usize::from(columns))
                && text.contains("Esc quit")
        };
        let shown = window.wait_until("the new width", is_redrawn).contents();
        assert_eq!(shown.matches("2027-05-08").count(), 2, "{shown}");
    }
}

#[test]
fn a_member_is_not_offered_an_admins_choices_and_back_comes_last() {
    let (ada, bo) = club_with_two_trips();
    let mut window = Window::open(&bo, "");
    lacks(&window.press("m\r", "List members"), &["Erase", "Give a code", "Import"]);
    // Its number still works, and the club refuses.
    window.press("10\r", "Only an admin");
    let listed = Window::open(&ada, "").press("m\r", "List members");
    assert!(listed.find("11 Import members").unwrap() < listed.find("5 Back").unwrap());
    lacks(&on_the_first_trip(&bo).press("m", "Show a trip"), &["Edit a trip", "Call off"]);
}

#[test]
fn a_member_is_offered_the_data_of_their_own_family_alone() {
    let (ada, bo) = club_with_two_trips();
    ada.ok("member add --name Pia --guardian bo");
    lacks(&Window::open(&bo, "").press("m\r7\r", "Pia"), &["Ada"]);
}

#[test]
fn an_added_member_leads_to_a_choice_of_the_menu_and_not_to_a_command() {
    let screen = Window::open(&admin(), "").press("m\r3\rCy\r\r\r\r\r\r", "choose Give a code");
    lacks(&screen, &["member reset"]);
}

#[test]
fn members_and_settings_are_seen_and_a_long_list_scrolls() {
    let ada = admin();
    let rows = (10..90).map(|number| format!("m{number},Member {number}\n"));
    ada.write("roster.csv", String::from("id,name\n") + &String::from_iter(rows));
    ada.ok("member import roster.csv --yes");
    let mut window = Window::open(&ada, "");
    lacks(&window.press("m\r1\r", "Member 10"), &["Member 89"]);
    window.press(&PAGE_DOWN.repeat(5), "Member 89");
    window.press(ESCAPE, "5 Back");
    lacks(&window.press("4\rber 77", "› ber 77"), &["Member 10"]);
    window.press(&format!("{DOWN}\r"), "› Member 77");
    window.press(ESCAPE, "5 Back");
    window.press("5\ru\r5\r", "Europe/Rome");
    window.press("name\rAlpine Club\r", "5 Settings");
    assert_eq!(ada.json("settings name")["value"], "Alpine Club");
}

#[test]
fn part_of_a_name_or_a_number_never_stands_for_the_first_that_fits() {
    let (ada, _) = club_with_two_trips();
    ada.sign_up("ana", "Ana Bolt");
    ada.ok("vehicle add car AB123");
    let mut window = Window::open(&ada, "");
    window.press("3\r21\rb1\rbol\r", "\"bol\"");
    window.press("bo\r", "Bo (bo) now owns B1");
    assert_eq!(column(&ada.json("vehicle list"), "owner"), ["ada", "bo"]);
    ada.ok("trip copy 3 --at 2027-06-05T08:30 --weeks 20");
    ada.ok("trip edit 2 --at 2027-04-01T13:00");
    let mut window = Window::open(&ada.at("2027-04-20T12:00:00+02:00"), "");
    window.press("3\r22\r2\r", "Rome to Ostia");
}

#[test]
fn a_list_too_long_for_its_question_is_read_from_the_top_first() {
    let ada = admin();
    ada.ok("vehicle add bus B1 --rows 10");
    let mut window = Window::open(&ada, "");
    lacks(&window.press("3\r\rm15\r", "↑↓ scroll"), &["10D", "drivers.html"]);
    window.press("\r", "drivers.html");
}

#[test]
fn a_pasted_line_break_presses_no_key() {
    let ada = admin();
    let mut window = Window::open(&ada, "");
    window.press("m\r4\r\r", "› Ada");
    window.press("\x1b[200~Ada\rKing\r\x1b[201~", "› Ada King");
    assert_eq!(ada.json("whoami")["name"], "Ada");
}

#[test]
fn wide_letters_keep_the_map_in_line_and_the_cursor_in_its_field() {
    let (ada, _) = club_with_two_trips();
    ada.ok("reserve B1 1A --passenger 김민준김민준김민준김민준");
    let mut window = on_the_first_trip(&ada);
    let screen = window.wait_until("the name", |screen| screen.contents().contains("*김민준김민…"));
    let right_edge = |row| {
        (0..80).rfind(|column| {
            "│╮╯".contains(screen.cell(row, *column).unwrap().contents())
                && screen.cell(row, *column).unwrap().has_contents()
        })
    };
    let edges = Vec::from_iter((0..24).filter_map(right_edge));
    assert_eq!(edges, [edges[0]; 5]);
    window.press(&format!("{DOWN}\r"), "A guest");
    window.press(&format!("guest\r이서연{LEFT}"), "› 이서연");
    window.wait_until("the cursor before 연", |screen| {
        let (row, column) = screen.cursor_position();
        screen.cell(row, column).unwrap().contents() == "연"
    });
    window.press(&format!("{}끝", "가".repeat(60)), "가끝연");
}

#[test]
fn every_size_of_window_is_filled_and_keeps_the_cursor_in_view() {
    let ada = admin();
    ada.ok("vehicle add bus B1 --rows 60 --columns 26");
    let mut window = Window::open(&ada, "");
    window.press("3\r\r", "Seat 1A on B1 is free.");
    window.press(&(DOWN.repeat(44) + &RIGHT.repeat(20)), "[45U -]");
    for (columns, rows) in [(1, 1), (40, 12), (3, 50), (200, 60), (90, 2), (80, 24)] {
        window.resize(columns, rows);
        if columns >= 40 && rows >= 12 {
            window.wait_until("the bar at its new width", |screen| {
                let corner = screen.cell(0, columns - 1).unwrap();
                corner.inverse() && screen.contents().contains("[45U -")
            });
        }
    }
    window.press(ESCAPE, "Add a vehicle");
    window.resize(30, 30);
    window.wait_until("one side below the other", |screen| {
        let text = screen.contents();
        text.contains("Trips ─") && text.find("5 Back") < text.find("Trips ─")
    });
}

#[test]
fn under_no_color_nothing_has_a_colour_and_the_choice_still_shows() {
    let (ada, _) = club_with_two_trips();
    ada.ok("reserve B1 2B");
    let has_colour = |screen: &vt100::Screen| {
        let mut cells =
            (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
        cells.any(|cell| [cell.fgcolor(), cell.bgcolor()] != [vt100::Color::Default; 2])
    };
    for no_color in ["", "1"] {
        let mut command = ada.command("");
        command.env("NO_COLOR", no_color);
        let mut window = Window::of(command);
        for (keys, shown) in
            [("", "› 3 Rides"), ("\r\r", "[2B *Ada"), ("q5\rp\r1\rrgby", "Guess 1 of 10")]
        {
            window.send(keys);
            let screen = window.wait_until(shown, |screen| screen.contents().contains(shown));
            assert_eq!(has_colour(&screen), no_color.is_empty(), "{}", screen.contents());
        }
    }
}

#[test]
fn plain_and_a_dumb_terminal_keep_the_lines() {
    let ada = admin();
    let mut dumb = ada.command("");
    dumb.env("TERM", "dumb");
    for (command, prompt) in [
        (ada.command("--plain"), "Choose:"),
        (dumb, "Choose:"),
        (ada.command("play puzzle --plain"), "or a tile):"),
    ] {
        let screen = Window::running(command)
            .wait_until(prompt, |screen| screen.contents().contains(prompt));
        assert!(!screen.alternate_screen());
    }
}

#[test]
fn a_login_that_ends_elsewhere_leads_back_to_the_first_screen() {
    let (_, bo) = club_with_two_trips();
    let window = on_the_first_trip(&bo);
    bo.ok("logout");
    window.shows("2 Log in");
}

#[test]
fn another_login_is_ended_from_the_list() {
    let ada = admin();
    let elsewhere = ada.other("phone");
    elsewhere.feed("login ada --password-stdin", format!("{PASSWORD}\n")).ok();
    let mut window = Window::open(&ada, "");
    window.press("o\r", "All but this one");
    window.press(&format!("{DOWN}\r"), "Your next seat");
    elsewhere.refused("whoami", "login_required");
    ada.ok("whoami");
}

#[test]
fn the_demo_opens_on_the_screen_with_its_password() {
    let visitor = newcomer();
    let mut window = Window::open(&visitor, "demo --scale 20");
    window.shows("circolo-demo");
    window.send("5\r");
    window.wait_until("its end", |screen| !screen.alternate_screen());
}

#[test]
fn no_word_of_a_screen_bypasses_the_catalogue() {
    let (ada, _) = club_with_two_trips();
    ada.ok("reserve B1 1A");
    ada.ok("new poker");
    // A server names the house in its own language.
    let mut command = ada.on_the_file().command("");
    command.env("CIRCOLO_PSEUDO_LANGUAGE", "1");
    let mut window = Window::of(command);
    let data = ["circolo", "Ada", "ada", "Rome", "Ostia", "Tivoli", "classic", "block"];
    let visits = [
        ("", "1A"),
        ("3\r", "Tivoli"),
        ("\r", "[1A"),
        ("\r", "17 "),
        (ESCAPE, "[1A"),
        ("m", "27 "),
        ("27\r", "14 "),
        (ESCAPE, "[1A"),
        ("q5\rp\r", "7 "),
        ("1\r", "[?]"),
        ("q2\r", "@1234"),
        ("q3n", "┌─────┐"),
        ("q4\r", "┼"),
        ("q5\r", "10 "),
    ];
    for (keys, sign) in visits {
        let screen = window.press(keys, sign);
        let words = screen.split(|letter: char| !letter.is_alphanumeric());
        let is_plain = |word: &&str| {
            word.len() > 1
                && word.chars().all(|it| it.is_ascii_alphabetic())
                && word.contains(char::is_lowercase)
        };
        assert_eq!(
            Vec::from_iter(words.filter(is_plain).filter(|it| !data.contains(it))),
            [""; 0],
            "{screen}"
        );
    }
}
