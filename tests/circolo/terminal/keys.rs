//! The puzzle played with the arrow keys on a pseudo-terminal.

use rexpect::session::{PtySession, spawn_command};

use crate::games::puzzle::{THREE_MOVES_AWAY, tiles_ending};
use crate::harness::{PROGRAM, User, admin, column};

const UP: &str = "\x1b[A";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const CURSOR_AND_SCREEN_RESTORED: &str = "\x1b[?25h\x1b[?1049l";

/// The game, run by a shell that says what state the terminal was left in.
struct KeyPlayer {
    session: PtySession,
    process_id: String,
}

impl KeyPlayer {
    fn start(user: &User, options: &str) -> Self {
        let game =
            format!(r#"sh -c 'echo "process $$."; exec "$@"' sh "$0" play puzzle {options}"#);
        let mut shell = user.program("sh");
        shell.args(["-c", &format!("{game}; echo \"status $?\"; stty -a"), PROGRAM]);
        shell.env("NO_COLOR", "1");
        let mut session = spawn_command(shell, Some(60_000)).unwrap();
        session.exp_string("process ").unwrap();
        let process_id = session.exp_string(".").unwrap();
        session.exp_string("Arrow keys slide").unwrap();
        Self { session, process_id }
    }

    fn near_the_end(user: &User) -> Self {
        Self::start(user, &format!("--tiles {}", tiles_ending(THREE_MOVES_AWAY)))
    }

    #[track_caller]
    fn press(&mut self, keys: &str, expected: &str) {
        self.session.send(keys).unwrap();
        self.session.flush().unwrap();
        self.session.exp_string(expected).unwrap();
    }

    /// Gives what was printed after the terminal was restored.
    #[track_caller]
    fn end_with(mut self, keys: &str) -> String {
        self.press(keys, CURSOR_AND_SCREEN_RESTORED);
        let shown = self.session.exp_eof().unwrap();
        assert!(
            shown.contains(" icanon") && shown.contains("isig") && !shown.contains("-isig"),
            "{shown}"
        );
        shown
    }
}

#[test]
fn arrows_slide_tiles_and_the_events_are_named() {
    let ada = admin();
    let mut player = KeyPlayer::near_the_end(&ada);
    player.press("h", "Slide tile 18 left.");
    player.press(LEFT, "Tile 18 slides left.");
    player.press(UP, "Row 4 is sorted: +2,500.");
    player.press(UP, "No tile can slide up.");
    player.press(RIGHT, "Moves 3 of 800");
    player.press("u", "Moves 2 of 800");
    player.press(LEFT, "The board is in order.");
    let shown = player.end_with("q");
    assert!(
        shown.contains("Won after 3 moves. Score: 5,497.") && shown.contains("status 0"),
        "{shown}"
    );
}

#[test]
fn keys_pressed_in_a_rush_are_all_played_and_saved() {
    let ada = admin();
    let mut player = KeyPlayer::near_the_end(&ada);
    player.press(&[RIGHT, LEFT].concat().repeat(40), "The unsorted rows are reshuffled: -350.");
    assert!(player.end_with("q").contains("circolo resume 1"));
    assert_eq!(ada.json("show 1")["turn"], 80);
}

#[test]
fn new_game_and_a_ranked_games_first_hint_ask_first() {
    let ada = admin();
    let mut player = KeyPlayer::start(&ada, "");
    player.press("n", "Resign this game and deal another?");
    player.press("x", "Nothing was changed.");
    player.press("ny", "game 2 (ranked)");
    player.press("h", "counts this ranked game as resigned");
    player.press("n", "Nothing was changed.");
    assert_eq!(ada.json("show 2")["ranked"], true);
    player.press("hy", "game 2 (counts as resigned at 0; the rest is practice)");
    player.end_with("q");
    assert_eq!(column(&ada.json("games"), "status"), ["open", "resigned"]);
}

#[test]
fn a_move_made_elsewhere_is_shown_instead_of_played_over() {
    let ada = admin();
    let mut player = KeyPlayer::near_the_end(&ada);
    ada.ok("move 1 left");
    player.press(RIGHT, "it was played elsewhere");
    player.press(UP, "Row 4 is sorted");
    player.end_with("q");
}

#[test]
fn no_key_acts_on_a_board_that_was_replaced_at_the_same_turn() {
    let ada = admin();
    let mut player = KeyPlayer::near_the_end(&ada);
    player.press(LEFT, "Tile 18 slides left.");
    for keys in [UP, "h", "u", "ry", "ny"] {
        ada.ok("undo 1");
        ada.ok("move 1 left");
        player.press(keys, "it was played elsewhere");
    }
    player.end_with("q");
    assert_eq!(ada.json("show 1")["revision"], 11);
}

#[test]
fn new_game_after_chosen_tiles_is_practice() {
    let ada = admin();
    let mut player = KeyPlayer::near_the_end(&ada);
    player.press("ny", "game 2 (practice)");
    player.end_with("q");
}

#[test]
fn the_terminal_is_restored_after_ctrl_c_ctrl_d_a_signal_and_an_error() {
    let ada = admin();
    assert!(KeyPlayer::start(&ada, "").end_with("\x03").contains("Interrupted."));
    assert!(KeyPlayer::start(&ada, "").end_with("\x04").contains("status 0"));
    for (signal, status) in [("TERM", 143), ("HUP", 129), ("INT", 1)] {
        let player = KeyPlayer::start(&ada, "");
        let kill = format!("kill -s {signal} {}", player.process_id);
        assert!(ada.program("sh").args(["-c", &kill]).status().unwrap().success());
        let shown = player.end_with("");
        assert!(shown.contains(&format!("status {status}\r")), "{shown}");
    }
    let player = KeyPlayer::start(&ada, "");
    ada.ok("logout");
    let shown = player.end_with(UP);
    assert!(shown.contains("error:") && shown.contains("status 1"), "{shown}");
}
