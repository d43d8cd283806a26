mod matches;
mod pleasures;
mod presses;
mod puzzle;
mod seasons;
mod standings;

use fantoccini::key::Key;

use crate::browser::Browser;
use crate::harness::{admin, column, secret_of};
use crate::server::Server;

fn labels(browser: &Browser, selector: &str) -> Vec<String> {
    let expression =
        format!("[...document.querySelectorAll('{selector}')].map((it) => it.ariaLabel)");
    serde_json::from_value(browser.eval(&expression)).unwrap()
}

#[test]
fn mastermind_begun_in_a_terminal_is_won_in_the_browser_and_replayed() {
    let ada = admin();
    ada.ok("new mastermind --secret RRGB");
    ada.ok("move 1 RGRR");
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/play");
    browser.sees("Open games");
    browser.click("Mastermind Open");
    for name in ["Blue", "Yellow", "Take a peg back", "Green", "Red", "Red", "Guess"] {
        browser.click(name);
    }
    browser.sees("8 tries left");
    assert_eq!(
        labels(&browser, ".line.played, .line.secret"),
        [
            "The secret is hidden.",
            "Guess 1: Red, Green, Red, Red. 1 sink, 2 hits.",
            "Guess 2: Blue, Green, Red, Red. 0 sinks, 4 hits."
        ]
    );
    browser.keys("rrgb".chars().chain([Key::Enter.into()]));
    browser.sees("You won! 8 points.");
    assert_eq!(ada.json("show 1")["status"], "won");

    browser.click("Replay");
    browser.sees("Move 3 of 3");
    browser.click("Back");
    browser.sees("Move 2 of 3");
    assert_eq!(labels(&browser, ".line.played").len(), 2);
}

#[test]
fn a_hint_in_a_ranked_game_asks_first_and_the_game_goes_on_in_a_terminal() {
    let ada = admin();
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/mastermind");
    browser.click("Start a game");
    browser.click("Hint");
    browser.click("Go back");
    assert_eq!(ada.json("show 1")["ranked"], true);
    browser.click("Hint");
    browser.click("Show the hint");
    browser.sees("1,296 secrets still fit");
    browser.sees("Mastermind Counts as resigned at 0");

    ada.ok(&format!("move 1 {}", secret_of(&ada, 1)));
    browser.click("Guess");
    browser.sees("You won! 10 points.");
}

#[test]
fn poker_hides_the_houses_cards_until_the_showdown_and_die_costs_a_chip() {
    let ada = admin();
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/poker");
    browser.click("Start a game");
    for (deal, cards) in [(1, 2), (2, 4), (3, 5)] {
        browser.sees(&format!("Deal {deal} of 3"));
        assert_eq!(labels(&browser, ".playing-card.back").len(), cards);
        assert_eq!(labels(&browser, ".playing-card:not(.back)").len(), cards);
        browser.click("GO");
    }
    browser.offers("Replay");
    assert_eq!(labels(&browser, ".playing-card:not(.back)").len(), 10);
    let showdown = ada.json("show 1");
    browser.sees(&format!("The house {}", showdown["state"]["opponent_hand"].as_str().unwrap()));

    browser.click("New Game");
    browser.click("DIE");
    browser.sees("−1 chip.");
    browser.visit("#/leaderboards/poker");
    let chips = (showdown["score"].as_i64().unwrap() - 1).to_string().replace('-', "−");
    browser.sees(&format!("Ada You {chips} 2"));
}

#[test]
fn the_goose_is_played_with_chosen_players_and_its_pawns_stand_on_their_squares() {
    let ada = admin();
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/goose");
    browser.click("Options");
    browser.submit(&[("Other players", "Gina"), ("Seed", "pages")], "Start");
    browser.click("Toss");
    browser.sees("Gina to toss");
    browser.click("Roll the round");
    browser.until("document.querySelector('.goose-board').ariaLabel.includes('round 2')");
    assert_eq!(ada.json("show 1")["turn"], 4);
    let squares = browser.eval("document.querySelectorAll('.goose-board .square').length");
    assert_eq!(squares, ada.json("board show classic")["squares"]);

    browser.click("To the end");
    browser.offers("Replay");
    let game = ada.json("show 1");
    browser.sees(if game["status"] == "won" { "You won!" } else { "You lost." });
    for (seat, player) in game["state"]["players"].as_array().unwrap().iter().enumerate() {
        browser.until(&format!(
            "(() => {{
                const board = document.querySelector('.goose-board').getBoundingClientRect();
                const pawn = document.querySelectorAll('.goose-board .pawn')[{seat}].getBoundingClientRect();
                const squares = (pixels) => Math.ceil(pixels / (board.width / 11));
                return squares(board.bottom - pawn.top - pawn.height / 2) === {}
                    && squares(pawn.left + pawn.width / 2 - board.left) === {};
            }})()",
            player["row"], player["column"]
        ));
    }
}

#[test]
fn the_goose_s_board_numbers_the_rows_and_columns_that_its_story_names() {
    let ada = admin();
    ada.ok("board copy classic lane");
    ada.ok("board set lane '1 40|30 E.1 S.8 1.1 T$'");
    ada.ok("new goose --board lane");
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/games/1");
    browser.click("Toss");
    browser.until("document.querySelector('.goose-board').ariaLabel.includes('round 2')");
    browser.settle();
    let column = &ada.json("show 1")["state"]["players"][3]["column"];
    browser.sees(&format!("walks to row 1 column {column}"));
    browser.until(&format!(
        "(() => {{
            const pawn = document.querySelector('.goose-board .pawn-4').getBoundingClientRect();
            const [x, y] = [pawn.left + pawn.width / 2, pawn.top + pawn.height / 2];
            const number = (ruler, distance) => [...document.querySelectorAll(`.${{ruler}} span`)]
                .sort((...two) => two.map((it) => Math.abs(distance(it.getBoundingClientRect()))).reduce((one, other) => one - other))[0].textContent;
            return number('of-rows', (box) => box.top + box.height / 2 - y) === '1'
                && number('of-columns', (box) => box.left + box.width / 2 - x) === '{column}';
        }})()"
    ));
}

#[test]
fn a_tournament_shows_its_result_and_its_first_rounds() {
    let ada = admin();
    ada.sign_up("bob", "Bob");
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/tournaments");
    browser.click("Run a tournament");
    browser.submit(
        &[("Game", "briscola"), ("Trump", "clubs"), ("Rounds", "500"), ("Against", "bob")],
        "Deal",
    );
    browser.sees("500 rounds of briscola, clubs are trumps");
    let saved = ada.json("tournament show 1");
    browser.sees(&format!(
        "Ada {} Draws {} Bob {}",
        saved["wins"][0], saved["draws"], saved["wins"][1]
    ));
    assert_eq!(labels(&browser, ".playing-card").len(), 100);
}

#[test]
fn an_admin_runs_a_league_and_voids_one_of_its_results_with_a_reason() {
    let ada = admin();
    ada.sign_up("bob", "Bob");
    ada.sign_up("cy", "Cy");
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/tournaments");
    browser.click("Run a league");
    for name in ["Ada (ada)", "Bob (bob)", "Cy (cy)"] {
        browser.tick(name);
    }
    browser.click("Play the league");
    browser.sees("Cross-table");
    let wins = &ada.json("tournament show 1")["wins"];
    let meetings =
        "[...document.querySelectorAll('a[href=\"#/tournaments/1\"]')].map((it) => it.textContent)";
    let mut shown: Vec<String> = serde_json::from_value(browser.eval(meetings)).unwrap();
    let mut expected = [format!("{}–{}", wins[0], wins[1]), format!("{}–{}", wins[1], wins[0])];
    shown.sort();
    expected.sort();
    assert_eq!(shown, expected);

    browser.visit("#/tournaments/1");
    browser.click("Void");
    browser.submit(&[("Reason", "The wrong deck")], "Void the result");
    browser.sees("Void: The wrong deck");
    let mut played = column(&ada.json("leaderboard tournament"), "games");
    played.sort();
    assert_eq!(played, ["1", "1", "2"]);
    browser.visit("#/void");
    browser.sees("The wrong deck Voided by ada");
}

#[test]
fn leaderboards_take_any_dates_and_lead_to_a_members_record() {
    let ada = admin();
    let bob = ada.sign_up("bob", "Bob");
    for (game, player) in [(1, ada.at("2027-03-10T12:00:00+01:00")), (2, bob)] {
        player.ok("new mastermind");
        player.ok(&format!("move {game} {}", secret_of(&ada, game)));
    }
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/leaderboards/mastermind");
    browser.sees("1 Ada You 10");
    browser.click("Dates");
    browser.submit(&[("From", "2027-04-01"), ("To", "2027-03-01")], "Show");
    browser.sees("after it ends");
    browser.submit(&[("To", "2027-04-30")], "Show");
    browser.sees("1 Apr 2027 to 30 Apr 2027");
    assert!(!browser.text().contains("Ada"));
    browser.click("Bob");
    browser.sees("Mastermind Points 10");
    browser.click("Mastermind Won");
    browser.sees("Mastermind replay bob · Ranked");
}
