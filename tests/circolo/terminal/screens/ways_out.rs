//! However the program ends, the terminal is as it was.

use super::{ESCAPE, Window};
use crate::harness::{PROGRAM, User, admin, says};

/// Run by a shell that says what state the terminal was left in, and again if it was only stopped.
fn under_a_shell(user: &User, arguments: &str) -> Window {
    let program = format!(r#"sh -c 'echo $$ >process; exec "$@"' sh "$0" {arguments}"#);
    let report = r#"echo "status $?."; stty -a | grep -Eo ' -?icanon|(^| )-?isig'; echo finis"#;
    let mut shell = user.program("sh");
    shell.args([
        "-c",
        &format!("set -m; {program}; {report}; read go; clear; fg; {report}"),
        PROGRAM,
    ]);
    Window::of(shell)
}

/// Gives what was printed after the screen was gone.
#[track_caller]
fn restored(window: &Window) -> String {
    let screen = window.wait_until("the shell", |screen| {
        !screen.alternate_screen() && screen.contents().contains("finis")
    });
    let shown = screen.contents();
    assert!(!screen.hide_cursor() && !screen.bracketed_paste(), "{shown}");
    assert!(
        shown.contains(" icanon") && shown.contains("isig") && !shown.contains("-isig"),
        "{shown}"
    );
    shown
}

#[test]
fn after_quit_ctrl_c_and_ctrl_d() {
    let ada = admin().on_the_file();
    for (arguments, keys, said) in [
        ("", "5\r", "status 0."),
        ("", "\x04\x04", "status 0."),
        ("", "m\r3\rhalf a na\x03", "Interrupted."),
        ("play puzzle", "\x04", "circolo resume 1"),
        ("play puzzle", "\x03", "status 1."),
    ] {
        let mut window = under_a_shell(&ada, arguments);
        window.send(keys);
        says(&restored(&window), said);
    }
}

#[test]
fn one_escape_too_many_only_moves_to_quit() {
    let ada = admin().on_the_file();
    let mut window = under_a_shell(&ada, "");
    window.press(ESCAPE, "› 5 Quit");
    window.send(ESCAPE);
    says(&restored(&window), "status 0.");
}

#[test]
fn after_a_signal_and_an_error() {
    let ada = admin().on_the_file();
    for (signal, status) in [("TERM", 143), ("HUP", 129), ("INT", 1)] {
        let window = under_a_shell(&ada, "");
        let kill = format!("kill -s {signal} $(cat process)");
        assert!(ada.program("sh").args(["-c", &kill]).status().unwrap().success());
        says(&restored(&window), &format!("status {status}."));
    }
    let mut window = under_a_shell(&ada, "play poker");
    ada.ok("logout");
    window.send("g");
    let shown = restored(&window);
    assert!(shown.contains("error:") && shown.contains("status 1."), "{shown}");
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_program_goes_on() {
    let ada = admin().on_the_file();
    let mut window = under_a_shell(&ada, "play mastermind");
    window.press("rg", "Guess 1 of 10   R   G ");
    window.send("\x1a");
    restored(&window);
    window.press("\n", "Guess 1 of 10   R   G ");
    window.press("by\r", "      1   R   G   B   Y");
}

#[test]
fn ctrl_c_stops_long_work_and_the_screen_goes_on() {
    let ada = admin().on_the_file();
    let mut window = Window::open(&ada, "");
    window.press("p\r5o1000000000000\r\r\r\r", " left");
    window.press("\x03", "error:");
    window.shows("Enter play");
    window.stops_showing(" left");
    assert_eq!(ada.json("tournament list"), serde_json::json!([]));
}
