//! Each game on its screen, alone and in a match. The puzzle has a file of its own.

use super::{DOWN, ESCAPE, LEFT, RIGHT, UP, Window};
use crate::harness::{admin, column, says, secret_of};

#[test]
fn mastermind_starts_at_once_and_takes_letters_or_arrows() {
    let ada = admin();
    let mut window = Window::open(&ada, "");
    window.press("p\r\r", "Mastermind, game 1 (ranked)");
    window.press("?", "Find the four secret pegs");
    window.press(ESCAPE, "Guess 1 of 10");
    window.press("rg\r", "four");
    let secret = secret_of(&ada, 1);
    window.press(&format!("{LEFT}\x7f{secret}\r"), "Won after 1 move. Score: 10.");
    window.press("o", "Start the game");
    window.press("1\rzz\r", "is not a colour");
    window.press("\x15GMRR\r", "GMRR");
    window.press("\r", "Mastermind, game 2 (practice)");
    window.press(&format!("{RIGHT}{DOWN}{RIGHT}{UP}{RIGHT}{RIGHT}{RIGHT}\r"), "Won after 1 move.");
    window.press("q", "Daily deal");
    assert_eq!(column(&ada.json("games"), "status"), ["won", "won"]);
}

#[test]
fn options_chosen_before_the_deal_leave_no_ranked_game_behind() {
    let ada = admin();
    let mut window = Window::open(&ada, "");
    window.press("p\r3o", "A seed");
    window.press("1\rfriday\r\r", "Poker, game 1 (practice)");
    assert_eq!(
        ada.json("show 1")["state"]["cards"],
        ada.json("new poker --seed friday")["state"]["cards"]
    );
    assert_eq!(column(&ada.json("games"), "ranked"), ["false", "false"]);
}

#[test]
fn choosing_a_game_again_goes_on_with_the_open_one() {
    let ada = admin();
    let mut window = Window::open(&ada, "");
    window.press("p\r\rq", "Game 1 is open");
    window.press("\r", "Mastermind, game 1");
    window.press("qn", "Mastermind, game 2");
    assert_eq!(column(&ada.json("games"), "status"), ["open", "open"]);
}

#[test]
fn poker_is_played_to_the_showdown_and_dealt_again() {
    let ada = admin();
    let mut window = Window::open(&ada, "play poker");
    window.press("g", "Deal 2 of 3");
    says(&window.press("ggg", "after 3 moves"), "The house: ");
    window.press("n", "Poker, game 2 (ranked)");
    window.press("d", "Score: -1.");
    assert_eq!(column(&ada.json("games"), "turn"), ["1", "3"]);
}

#[test]
fn the_goose_shows_its_whole_board_its_players_and_a_rounds_turns_at_once() {
    let ada = admin();
    let mut window = Window::open(&ada, "play goose --seed friday");
    let round = window.press("\r", "Round 2 on classic");
    for part in ["10 │", " 1 │", "10   11", "›@1 Ada", "@4 House"] {
        says(&round, part);
    }
    assert_eq!(round.matches(" tosses ").count(), 4, "{round}");
    assert_eq!(ada.json("show 1")["turn"], 4);
    window.press("a", "stopped on the target");
    assert_ne!(ada.json("show 1")["status"], "open");
}

#[test]
fn a_tournament_is_played_by_enter_and_its_terms_are_behind_the_options_key() {
    let ada = admin();
    let mut window = Window::open(&ada, "");
    window.press("p\r5\r", "Press Enter to deal.");
    says(&window.press("\r", "Tournament 1: highest, 10 rounds"), "First hand");
    window.press(&format!("{LEFT}o"), "› 10");
    window.press(
        "500\rspades\r\rfriday\r",
        "500 rounds against the house, block deal, trump spades, from a seed",
    );
    window.press("\r", "Tournament 2");
    let same = ada.json("tournament run briscola --trump spades --rounds 500 --seed friday");
    assert_eq!(ada.json("tournament show 2")["wins"], same["wins"]);
    window.press("?", "five cards from a fresh deck");
}

#[test]
fn a_match_is_played_from_two_screens_and_each_sees_the_others_moves() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    let (mut hers, mut his) = (Window::open(&ada, ""), Window::open(&bo, ""));
    hers.press("p\r6\rgoose\rbo\r", "Waiting for Bo to answer");
    his.shows("y Your turn");
    his.press("y\r", "Ada invites you.");
    his.press("y", "Round 1 on classic");
    let (mut first, mut second) = match ada.json("show 1")["your_turn"] == true {
        true => (hers, his),
        false => (his, hers),
    };
    first.shows("Your turn, until");
    second.shows("to move, until");
    first.press("\r", "to move, until");
    says(&second.shows("Your turn, until"), " tosses ");
    second.press("xy", "Resigned after");
    assert!(!first.shows("resigned.").contains("play to the end"));
    assert_eq!(ada.json("show 1")["match"]["stage"], "playing");
}

#[test]
fn an_open_game_is_resumed_from_the_home_screen() {
    let ada = admin();
    ada.ok("new mastermind --secret CCCC");
    ada.ok("move 1 RGBY");
    let mut window = Window::open(&ada, "");
    window.shows("Mastermind, game 1, after 1 move");
    window.press(&format!("{RIGHT}\r"), "Guess 2 of 10");
    window.press("xy", "Resigned after 1 move.");
    window.press("q", "None. Play starts one.");
}
