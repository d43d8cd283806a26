use crate::harness::{PASSWORD, Run, User, admin, column, newcomer};

/// Answers are separated by `|`.
fn menu(user: &User, answers: &str) -> Run {
    let run = user.feed("", answers.replace('|', "\n") + "\n");
    assert_eq!(run.status, Some(0), "{run:?}");
    run
}

#[test]
fn a_newcomer_books_a_seat_and_plays_through_a_pipe() {
    let user = newcomer();
    let run = menu(
        &user,
        &format!(
            "1|ada|Ada|{PASSWORD}|3|1|2|B1|1|1|T1|2|B1||2b|2|T1|Mia|3|4|B1|5|p|poker|go|q|r|go|go|n|l|poker|4|5"
        ),
    );
    for shown in [
        "Welcome, Ada",
        "Ada has seat 2B on B1",
        "Mia has seat 1A on T1",
        "Bus B1, 19 seats free",
        "after 3 moves",
        "Chips",
        "Logged out",
    ] {
        assert!(run.stdout.contains(shown), "{shown}: {run:?}");
    }
    assert!(
        !run.stderr.contains("error")
            && !run.stderr.contains("End of input")
            && !run.stdout.contains("Choose"),
        "{run:?}"
    );
    user.refused("whoami", "login_required");
}

#[test]
fn a_bad_answer_is_explained_and_only_that_question_is_asked_again() {
    // A server does not tell a visitor which IDs exist.
    let ada = admin().on_the_file();
    ada.ok("vehicle add bus B1");
    ada.ok("reserve B1 1A");
    let bo = ada.other("bo");
    let run = menu(
        &bo,
        &format!(
            "9|3|1|ADA|b o|bo|Bo|short|{PASSWORD}|4|2|zed|bo|wrong one|{PASSWORD}|3|1|7|1|b1|T1|2|B7|B1||9Z|1A|1B|5|5"
        ),
    );
    let causes = [
        "not one of the choices",
        "not logged in",
        "is taken",
        "cannot hold",
        "at least 8",
        "no member",
        "Wrong password",
    ];
    for cause in causes.iter().chain(&[
        "no kind of vehicle",
        "number \"b1\" is taken",
        "no vehicle",
        "no seat 9Z",
        "taken by Ada",
    ]) {
        assert!(run.stderr.contains(cause), "{cause}: {}", run.stderr);
    }
    assert_eq!(column(&bo.json("reservations"), "seat"), ["1A", "1B"]);
}

#[test]
fn the_end_of_input_at_any_prompt_quits_cleanly() {
    let ada = admin();
    ada.ok("vehicle add bus B1");
    for answers in
        ["1", "1|bo", "1|bo|Bo", "2|ada", "3", "3|1|2", "3|2|B1", "3|2|B1|", "3|11|B1||", "p", "l"]
    {
        assert!(
            menu(&ada, answers).stderr.ends_with("End of input. Everything confirmed is saved.\n"),
            "{answers}"
        );
    }
    assert_eq!(column(&ada.json("member list"), "id"), ["ada"]);
    assert_eq!(ada.json("reservations"), serde_json::json!([]));
}

#[test]
fn an_empty_answer_goes_back_and_windows_line_ends_are_read() {
    let run = admin().feed("", "\u{feff}1\r\n\r\n3\r\n1\r\n\r\n\r\n5\r\n");
    assert!(
        run.status == Some(0)
            && !run.stderr.contains("error")
            && !run.stderr.contains("End of input"),
        "{run:?}"
    );
}

#[test]
fn input_that_is_not_lines_of_text_ends_the_menu_with_its_cause() {
    let ada = admin();
    for (input, cause) in
        [(vec![b'x'; 1 << 20], "longer than"), (b"\xff\xfe5\0\n\0".to_vec(), "UTF-16")]
    {
        let run = ada.feed("", input);
        assert!(run.status == Some(1) && run.stderr.contains(cause), "{run:?}");
    }
}

#[test]
fn a_taken_seat_is_replaced_only_by_a_yes_and_a_full_trip_offers_the_queue() {
    let ada = admin();
    ada.ok("vehicle add taxi T1");
    ada.ok("reserve T1 --passenger First");
    menu(&ada, "3|2|T1|Second|n|n|2|T1|Third|n|y|2|T1|Fourth|yse|y");
    let bookings = ada.json("reservations");
    assert_eq!(column(&bookings, "passenger"), ["Fourth", "Third"]);
    assert_eq!(column(&bookings, "status"), ["booked", "waiting"]);
}

#[test]
fn an_organiser_s_everyday_steps_are_in_the_menu() {
    let ada = admin();
    for vehicle in ["bus B1", "bus B2 --rows 1", "taxi T1"] {
        ada.ok(&format!("vehicle add {vehicle}"));
    }
    menu(
        &ada,
        "3|11|B1|Rome||tomorrow|2027-05-01 08:30|12|4|T1|9|B1|@ada|Mia|Leo||8|3|5D|7|2|y|13|4|B1|B2|y|15|4|lists.html|16|",
    );
    assert_eq!(column(&ada.json("seats --trip 4"), "passenger"), ["Ada", "Leo", "-", "-", "-"]);
    assert!(std::fs::read_to_string(ada.path("lists.html")).unwrap().contains("Bus B2"));
    assert!(
        std::fs::read_to_string(ada.path("trips.ics")).unwrap().contains("SUMMARY:Trip from Rome")
    );
    menu(&ada, "3|14|4|n");
    assert_eq!(ada.json("trip list")[0]["id"], 4);
    menu(&ada, "3|14|4|y");
    assert_eq!(ada.json("trip list"), serde_json::json!([]));
}

#[test]
fn a_reset_code_is_taken_in_place_of_a_forgotten_password() {
    let ada = admin();
    ada.sign_up("bo", "Bo");
    let code = ada.json("member reset bo")["code"].as_str().unwrap().to_owned();
    let phone = ada.other("phone");
    menu(&phone, &format!("2|bo|{code}|a new password|5"));
    assert_eq!(phone.json("whoami")["id"], "bo");
}

#[test]
fn after_giving_a_hand_up_a_yes_deals_another_and_a_typo_is_asked_again() {
    // A server does not tell a visitor which IDs exist.
    let ada = admin().on_the_file();
    assert!(ada.feed("play poker", "die\nyse\ny\ndie\nn\n").stderr.contains("neither yes nor no"));
    assert_eq!(column(&ada.json("games"), "status"), ["resigned"; 2]);
}

#[test]
fn the_first_hint_of_a_ranked_game_asks_first() {
    let ada = admin();
    ada.feed("play mastermind", "hint\nn\nq\n").ok();
    assert_eq!(ada.json("show 1")["ranked"], true);
    assert!(ada.feed("resume 1", "hint\ny\nhint\nq\n").ok().matches("1,296").count() >= 2);
    assert_eq!(ada.json("show 1")["ranked"], false);
}

#[cfg(unix)]
mod on_a_terminal {
    use rexpect::session::PtySession;

    use super::*;

    fn answer(terminal: &mut PtySession, prompt: &str, line: &str) -> String {
        let shown = terminal.exp_string(prompt).unwrap();
        terminal.send_line(line).unwrap();
        shown
    }

    #[test]
    fn a_newcomer_signs_up_with_the_password_twice_and_books_a_seat() {
        let user = newcomer();
        let mut terminal = user.terminal("");
        let signing_up = [
            ("Choose: ", "1"),
            ("ID: ", "ada"),
            ("Name: ", "Ada"),
            ("Password: ", PASSWORD),
            ("Again: ", "different"),
        ];
        let second_try = [
            ("differ", ""),
            ("Choose: ", "1"),
            ("ID: ", "ada"),
            ("Name: ", "Ada"),
            ("Password: ", PASSWORD),
            ("Again: ", PASSWORD),
            ("Time zone [Europe/Rome]: ", ""),
        ];
        let booking = [
            ("Choose: ", "3"),
            ("Choose: ", "1"),
            ("bus): ", "2"),
            ("Rows of seats [5]: ", ""),
            ("Seats in a row [4]: ", ""),
            ("Number: ", "B1"),
            ("Choose: ", "2"),
            ("(B1): ", "B1"),
        ];
        for (prompt, line) in signing_up
            .into_iter()
            .chain(second_try)
            .chain(booking)
            .chain([("[Ada]: ", ""), ("[first free]: ", "")])
        {
            answer(&mut terminal, prompt, line);
        }
        terminal.exp_string("Ada has seat 1A on B1").unwrap();
        assert_eq!(user.json("whoami")["id"], "ada");
    }

    #[test]
    fn a_password_is_not_echoed_and_the_echo_comes_back() {
        let ada = admin();
        let mut command = ada.program("sh");
        command.args(["-c", "stty echo; \"$0\" login ada; stty -a", crate::harness::PROGRAM]);
        let mut terminal = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
        terminal.exp_string("Password: ").unwrap();
        terminal.send_line(PASSWORD).unwrap();
        let shown = terminal.exp_eof().unwrap();
        assert!(
            shown.contains("Logged in") && !shown.contains(PASSWORD) && shown.contains(" echo "),
            "{shown}"
        );
    }

    #[test]
    fn ctrl_c_and_ctrl_d_at_any_prompt_say_so_and_lose_nothing() {
        let ada = admin();
        ada.sign_up("cy", "Cy");
        ada.ok("new mastermind --secret CCCC");
        ada.ok("move 1 RGBY");
        for (line, prompt) in [
            ("", "Choose: "),
            ("signup bo --name Bo", "Password: "),
            ("resume", "of 10"),
            ("member remove cy", "(y/n): "),
        ] {
            for (key, said) in [('c', "Interrupted"), ('d', "(?i)end of input|input ended")] {
                let mut terminal = ada.terminal(line);
                terminal.exp_string(prompt).unwrap();
                terminal.send_control(key).unwrap();
                terminal.exp_regex(said).unwrap();
                terminal.exp_eof().unwrap();
            }
        }
        assert_eq!(column(&ada.json("member list"), "id"), ["ada", "cy"]);
        assert_eq!(column(&ada.json("games --open"), "turn"), ["1"]);
    }
}
