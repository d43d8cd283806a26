use std::collections::BTreeSet;

use fantoccini::key::Key;
use serde_json::{Value, json};

use crate::browser::Browser;
use crate::harness::{User, admin, column};
use crate::server::Server;

/// Nine moves from the end, with the gap at the right of the fourth row.
const NEW_GAME: &str = "new puzzle --seed pages --tiles '1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 17 18 19 20 0 16 21 22 23 24'";
/// Takes that gap round a square of four, so that no two orders of these moves end alike.
const CIRCLE: [&str; 4] = ["right", "down", "left", "up"];

fn start() -> (User, Server, Browser) {
    let ada = admin();
    ada.ok(NEW_GAME);
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/puzzle");
    browser.sees("Moves 0");
    (ada, server, browser)
}

fn arrows(browser: &Browser, directions: &[impl AsRef<str>]) {
    browser.keys(directions.iter().map(|direction| match direction.as_ref() {
        "up" => Key::Up.into(),
        "down" => Key::Down.into(),
        "left" => Key::Left.into(),
        _ => Key::Right.into(),
    }));
}

fn tiles(browser: &Browser) -> Value {
    browser.eval(
        "[...document.querySelectorAll('.puzzle button')].map((it) => Number(it.textContent))",
    )
}

/// The game as the terminal sees it, once the page has saved all and shows the same.
#[track_caller]
fn saved(browser: &Browser, ada: &User, game: i64) -> Value {
    browser.until("document.querySelector('.puzzle:not([aria-busy])')");
    let game = ada.json(&format!("show {game}"));
    assert_eq!(tiles(browser), game["state"]["tiles"]);
    game
}

fn directions_played(ada: &User, game: i64) -> Vec<String> {
    column(&ada.json(&format!("replay {game}")), "direction")
}

fn new_sounds(browser: &Browser) -> BTreeSet<String> {
    serde_json::from_value(browser.eval("probe.sounds.splice(0)")).unwrap()
}

#[test]
fn the_page_opens_on_a_dealt_game_that_a_reload_resumes_and_new_game_resigns() {
    let ada = admin();
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/puzzle");
    browser.sees("Moves 0 Score 0 Reshuffle in 80");
    let movable = "document.querySelector('.puzzle [aria-disabled=false]').ariaLabel";
    browser.click(browser.eval(movable).as_str().unwrap());
    browser.sees("Moves 1 Score −1 Reshuffle in 79");
    assert_eq!(saved(&browser, &ada, 1)["ranked"], true);
    let size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]";
    assert_eq!(browser.eval(size), browser.eval("[innerWidth, innerHeight]"), "the page scrolls");

    browser.reload();
    browser.sees("Moves 1");
    saved(&browser, &ada, 1);

    browser.click("New Game");
    browser.sees("Moves 0");
    saved(&browser, &ada, 2);
    assert_eq!(column(&ada.json("games"), "status"), ["open", "resigned"]);
}

#[test]
fn mouse_and_keys_play_through_a_reshuffle_to_a_win_with_four_different_sounds() {
    let (ada, _server, browser) = start();
    browser.click("Tile 1,");
    arrows(&browser, &["left"]);
    assert_eq!(saved(&browser, &ada, 1)["turn"], 0, "neither of these is a move");
    assert_eq!(new_sounds(&browser).len(), 0);

    browser.click("Tile 20,");
    browser.click("Tile 20,");
    browser.sees("Moves 2 Score −2");
    let mut heard = new_sounds(&browser);
    assert_eq!(heard.len(), 1, "a move: {heard:?}");

    arrows(&browser, &["right", "left"].repeat(39));
    browser.sees("Moves 80 Score −430 Reshuffle in 80");
    browser.sees("reshuffled");
    heard.extend(new_sounds(&browser));
    assert_eq!(heard.len(), 2, "and a reshuffle: {heard:?}");

    let board =
        saved(&browser, &ada, 1)["state"]["tiles"].to_string().replace(['[', ']', ','], " ");
    let solution: Vec<String> =
        serde_json::from_value(ada.json(&format!("solve puzzle '{board}'"))["moves"].clone())
            .unwrap();
    arrows(&browser, &solution[..solution.len() - 1]);
    browser.sees("Row 4 is sorted");
    heard.extend(new_sounds(&browser));
    assert_eq!(heard.len(), 3, "and a sorted row: {heard:?}");

    browser.click("Tile 24,");
    browser.sees("You won!");
    assert_eq!(saved(&browser, &ada, 1)["status"], "won");
    let fanfare = &new_sounds(&browser) - &heard;
    assert_eq!(fanfare.len(), 1, "and a win: {fanfare:?}");

    browser.click("New Game");
    browser.sees("Moves 0");
    assert_eq!(new_sounds(&browser), fanfare);
}

#[test]
fn muting_silences_the_page_and_outlasts_a_reload() {
    let (_ada, _server, browser) = start();
    browser.click("Mute");
    browser.reload();
    browser.click("Tile 20,");
    browser.sees("Moves 1");
    assert_eq!(new_sounds(&browser).len(), 0);
    browser.click("Mute");
    browser.click("Tile 20,");
    browser.sees("Moves 2");
    assert_eq!(new_sounds(&browser).len(), 1);
}

#[test]
fn keys_pressed_far_ahead_of_the_server_are_played_in_order_even_past_a_reshuffle() {
    let (ada, _server, browser) = start();
    let presses = CIRCLE.repeat(24);
    browser.eval("probe.line = 'slow'");
    arrows(&browser, &presses);
    browser.sees("Moves 80 Score 0 Reshuffle in 0");
    browser.eval("probe.line = 'up'");
    browser.sees("reshuffled");
    saved(&browser, &ada, 1);

    // The same seed reshuffles alike. After that, a key may point at the board's edge.
    ada.ok(NEW_GAME);
    ada.ok(&format!("move 2 {}", presses[..80].join(" ")));
    for press in &presses[80..] {
        ada.run(&format!("move 2 {press}"));
    }
    assert!(directions_played(&ada, 2).len() > 90);
    assert_eq!(directions_played(&ada, 1), directions_played(&ada, 2));
}

#[test]
fn a_lost_connection_is_shown_and_every_move_is_saved_exactly_once() {
    let (ada, server, browser) = start();
    for (round, fault) in [(1, "down"), (2, "deaf")] {
        browser.eval(&format!("probe.line = '{fault}'"));
        arrows(&browser, &CIRCLE);
        browser.sees("Connection lost");
        browser.sees(&format!("Moves {}", 4 * round));
        browser.eval("probe.line = 'up'");
        assert_eq!(saved(&browser, &ada, 1)["turn"], 4 * round);
        assert!(!browser.text().contains("Connection lost"));
    }

    browser.eval("probe.line = 'down'");
    arrows(&browser, &CIRCLE);
    browser.reload();
    browser.sees("Moves 12");
    saved(&browser, &ada, 1);
    assert_eq!(directions_played(&ada, 1), CIRCLE.repeat(3));

    drop(server);
    arrows(&browser, &["right"]);
    browser.sees("Connection lost");
}

#[test]
fn a_game_that_went_on_in_a_terminal_is_shown_as_it_stands() {
    let (ada, _server, browser) = start();
    ada.ok("move 1 down down");
    arrows(&browser, &["right"]);
    browser.sees("played somewhere else");
    saved(&browser, &ada, 1);
    arrows(&browser, &["right"]);
    saved(&browser, &ada, 1);
    assert_eq!(directions_played(&ada, 1), ["down", "down", "right"]);
}

#[test]
fn a_hint_points_at_a_tile_and_undo_takes_a_move_back() {
    let (ada, _server, browser) = start();
    browser.click("Hint");
    assert_eq!(browser.until("document.querySelector('.hinted')?.textContent"), json!("20"));
    arrows(&browser, &["right", "right"]);
    browser.click("Undo");
    browser.sees("taken back");
    arrows(&browser, &["down"]);
    saved(&browser, &ada, 1);
    assert_eq!(directions_played(&ada, 1), ["right", "down"]);
}
