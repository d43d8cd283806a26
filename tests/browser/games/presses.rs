//! In a game, a press applies once, and to the board that was on show.

use fantoccini::key::Key;
use serde_json::json;

use crate::browser::{Browser, DOUBLE_TAPS};
use crate::harness::{User, admin, column};
use crate::server::Server;

const PUZZLE: &str =
    "new puzzle --tiles '1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 0 19 21 22 23 24 20'";

fn sit_down(commands: &[&str]) -> (User, Server, Browser) {
    let ada = admin();
    commands.iter().for_each(|line| drop(ada.ok(line)));
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/games/1");
    browser.offers("Hint");
    (ada, server, browser)
}

/// Of each game, newest first.
fn turns(browser: &Browser, ada: &User) -> Vec<String> {
    browser.settle();
    column(&ada.json("games"), "turn")
}

fn line(browser: &Browser) -> String {
    browser.settle();
    browser.eval("document.querySelector('.message').innerText").as_str().unwrap().to_owned()
}

#[test]
fn a_double_tap_plays_go_once_and_leaves_the_showdown_on_show() {
    let (ada, _server, browser) = sit_down(&["new poker"]);
    for (hands, gap) in (1..).zip(DOUBLE_TAPS) {
        for turn in ["1", "2", "3"] {
            browser.double_tap("GO", gap);
            let turns = turns(&browser, &ada);
            assert_eq!((turns[0].as_str(), turns.len()), (turn, hands), "{gap} ms");
        }
        browser.sees("Showdown");
        browser.double_tap("New Game", gap);
        browser.sees("Deal 1 of 3");
    }
    assert_eq!(turns(&browser, &ada), ["0", "3", "3", "3"]);
}

#[test]
fn a_key_struck_twice_or_held_plays_go_once_and_deals_nothing() {
    let (ada, _server, browser) = sit_down(&["new poker"]);
    browser.double_key('g', 150);
    assert_eq!(turns(&browser, &ada), ["1"]);
    browser.hold_key('g');
    assert_eq!(turns(&browser, &ada), ["2"]);
    browser.eval("probe.control('GO').focus()");
    browser.double_key(Key::Enter.into(), 300);
    assert_eq!(turns(&browser, &ada), ["3"]);
    browser.sees("Showdown");
}

#[test]
fn a_key_struck_twice_plays_go_once_however_late_the_page_hears_it() {
    let (ada, _server, browser) = sit_down(&["new poker"]);
    browser.double_key_heard_late('g', 150);
    assert_eq!(turns(&browser, &ada), ["1"]);
}

#[test]
fn a_double_tap_resigns_one_puzzle_but_quick_slides_all_count() {
    let (ada, _server, browser) = sit_down(&[PUZZLE]);
    for (games, gap) in (2..).zip(DOUBLE_TAPS) {
        browser.double_tap("New Game", gap);
        assert_eq!(turns(&browser, &ada).len(), games, "{gap} ms");
    }
    assert_eq!(column(&ada.json("games"), "ranked"), ["false"; 4]);

    ada.ok(PUZZLE);
    browser.visit("#/games/5");
    browser.settle();
    // No finger is quicker than this.
    browser.eval(
        "['Tile 18,', 'Tile 17,', 'Tile 16,'].map(probe.control).forEach((tile) => {
            tile.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
        })",
    );
    assert_eq!(turns(&browser, &ada)[0], "3");
}

#[test]
fn quick_pegs_all_count_and_those_typed_during_a_save_are_kept() {
    let (ada, _server, browser) = sit_down(&["new mastermind --secret CCMM"]);
    browser.double_tap("Red", 80);
    browser.double_tap("Blue", 80);
    browser.double_tap("Take a peg back", 80);
    browser.keys("gg".chars());
    browser.eval("probe.line = 'slow'");
    browser.click("Guess");
    browser.eval(
        "[...'yyb', 'Backspace', 'c'].forEach((key) =>
            document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true })))",
    );
    browser.eval("probe.line = 'up'");
    browser.sees("9 tries left");
    browser.keys(['m', Key::Enter.into()]);
    browser.sees("8 tries left");
    assert_eq!(column(&ada.json("replay 1"), "move"), ["RRGG", "YYCM"]);
}

#[test]
fn a_lost_reply_undoes_one_move_and_opens_one_hand() {
    let (ada, _server, browser) = sit_down(&["new poker", "move 1 go go"]);
    browser.click("Undo");
    browser.lose_replies(1);
    browser.click("Undo");
    browser.sees("taken back");
    assert_eq!(turns(&browser, &ada), ["1"]);

    browser.lose_replies(1);
    browser.click("DIE");
    browser.offers("Replay");
    browser.lose_replies(2);
    browser.click("New Game");
    browser.sees("Poker Ranked");
    assert_eq!(turns(&browser, &ada), ["0", "2"]);
}

#[test]
fn a_hint_on_a_stale_page_keeps_the_ranking_and_shows_the_hand_as_it_is() {
    let (ada, _server, browser) = sit_down(&["new poker"]);
    ada.ok("move 1 go");
    browser.click("Hint");
    browser.click("Show the hint");
    browser.sees("Deal 2 of 3");
    browser.sees("it was played elsewhere");
    assert_eq!(browser.eval("document.querySelector('dialog[open]')"), json!(null));
    assert_eq!(ada.json("show 1")["ranked"], true);
}

#[test]
fn nothing_is_done_to_a_puzzle_that_was_replaced_at_the_same_turn() {
    let (ada, _server, browser) = sit_down(&[PUZZLE, "move 1 right"]);
    for (revision, control) in [(3, "Undo"), (5, "Hint"), (7, "New Game"), (9, "Tile 17,")] {
        ada.ok("undo 1");
        ada.ok("move 1 right");
        browser.click(control);
        assert_eq!(line(&browser), "This is the game as it now stands.", "{control}");
        assert_eq!(ada.json("show 1")["revision"], revision, "{control}");
    }
    assert_eq!(turns(&browser, &ada), ["1"]);
}

#[test]
fn the_line_under_the_board_does_not_outlive_an_undo() {
    let tiles = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 0 22 23 21 24 20";
    let (_ada, _server, browser) = sit_down(&[&format!("new puzzle --tiles '{tiles}'")]);
    browser.click("Tile 20,");
    browser.sees("Row 4 is sorted");
    browser.click("Undo");
    assert_eq!(line(&browser), "The last move is taken back.");
    browser.click("Tile 19,");
    assert!(line(&browser).starts_with("Tap a tile"));
}
