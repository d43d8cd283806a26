//! The puzzle played with the arrow keys.

use super::{LEFT, RIGHT, UP, Window};
use crate::games::puzzle::{THREE_MOVES_AWAY, tiles_ending};
use crate::harness::{User, admin, column, says};

fn near_the_end(user: &User) -> Window {
    Window::open(user, &format!("play puzzle --tiles {}", tiles_ending(THREE_MOVES_AWAY)))
}

/// Gives what is printed once the screen is gone.
fn leave(mut player: Window) -> String {
    player.send("q");
    let is_printed =
        |screen: &vt100::Screen| !screen.alternate_screen() && screen.contents().contains("Moves");
    player.wait_until("the last position", is_printed).contents()
}

#[test]
fn arrows_slide_tiles_and_the_events_are_named() {
    let ada = admin();
    let mut player = near_the_end(&ada);
    player.press("h", "Slide tile 18 left.");
    player.press(LEFT, "Tile 18 slides left.");
    player.press(UP, "Row 4 is sorted: +2,500.");
    player.press(UP, "No tile can slide up.");
    player.press(RIGHT, "Moves 3 of 800");
    player.press("u", "Moves 2 of 800");
    player.press(LEFT, "+3,000");
    says(&leave(player), "Won after 3 moves. Score: 5,497.");
}

#[test]
fn keys_pressed_in_a_rush_are_all_played_and_saved() {
    let ada = admin();
    let mut player = near_the_end(&ada);
    player.press(&[RIGHT, LEFT].concat().repeat(40), "The unsorted rows are reshuffled: -350.");
    player.press("q", "circolo resume 1");
    assert_eq!(ada.json("show 1")["turn"], 80);
}

#[test]
fn new_game_and_a_ranked_games_first_hint_ask_first() {
    let ada = admin();
    let mut player = Window::open(&ada, "play puzzle");
    player.press("n", "Resign this game and deal another?");
    player.press("\r", "nothing was changed.");
    player.press("ny", "game 2 (ranked)");
    player.press("h", "counts this ranked game as resigned");
    player.press("n", "nothing was changed.");
    assert_eq!(ada.json("show 2")["ranked"], true);
    player.press("hy", "game 2 (counts as resigned at 0; the rest is practice)");
    assert_eq!(column(&ada.json("games"), "status"), ["open", "resigned"]);
}

#[test]
fn a_move_made_elsewhere_is_shown_instead_of_played_over() {
    let ada = admin();
    let mut player = near_the_end(&ada);
    ada.ok("move 1 left");
    player.press(RIGHT, "it was played elsewhere");
    player.press(UP, "Row 4 is sorted");
}

#[test]
fn no_key_acts_on_a_board_that_was_replaced_at_the_same_turn() {
    let ada = admin();
    let mut player = near_the_end(&ada);
    player.press(LEFT, "Tile 18 slides left.");
    for keys in [UP, "h", "u", "ry", "ny"] {
        ada.ok("undo 1");
        ada.ok("move 1 left");
        player.press(keys, "it was played elsewhere");
        player.send("z");
        player.stops_showing("it was played elsewhere");
    }
    assert_eq!(ada.json("show 1")["revision"], 11);
}

#[test]
fn new_game_after_chosen_tiles_is_practice() {
    let ada = admin();
    let mut player = near_the_end(&ada);
    player.press("ny", "game 2 (practice)");
}
