//! From a figure in a table to the results behind it, and what each game counts as.

use serde_json::json;

use crate::browser::Browser;
use crate::harness::{admin, column, secret_of};
use crate::server::Server;

#[test]
fn a_figure_leads_to_an_open_game_that_took_a_hint_and_an_admin_voids_it() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    for line in ["new poker", "move 1 go", "hint 1 --yes", "move 1 go", "new poker", "move 2 die"] {
        bo.ok(line);
    }
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/leaderboards/poker");
    browser.click("−3");
    browser.sees("Results of Bo Poker · Chips · All time");
    browser.sees("Poker game 1 Resigned Score −2 after 1 move");
    browser.sees("It took a hint or an undo there");
    browser.offers("Poker game 2");
    assert_eq!(browser.eval("probe.control('Poker game 1')"), json!(null), "it is still open");

    for (reason, left) in [("Too quick", json!(-2)), ("Asked a friend", json!(null))] {
        browser.click("Void");
        browser.submit(&[("Reason", reason)], "Void the result");
        browser.settle();
        assert_eq!(ada.json("leaderboard poker")[0]["score"], left);
    }
    browser.click("All their results");
    browser.sees("Asked a friend");
}

#[test]
fn a_figure_keeps_its_dates_and_a_members_page_leads_to_results_too() {
    let ada = admin();
    for (game, player) in [(1, ada.at("2027-03-10T12:00:00+01:00")), (2, ada.clone())] {
        player.ok("new mastermind");
        player.ok(&format!("move {game} {}", secret_of(&ada, game)));
    }
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/leaderboards/mastermind?since=2027-04-01");
    browser.click("10");
    browser.sees("Mastermind game 2 Won");
    assert!(!browser.text().contains("game 1"));
    browser.visit("#/members/ada");
    browser.click("20");
    browser.click("Mastermind game 1");
    browser.sees("Mastermind replay");
}

#[test]
fn a_game_that_took_a_hint_says_what_it_counts_as_and_is_voided_from_its_replay() {
    let ada = admin();
    ada.ok("new poker");
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/games/1");
    browser.click("Hint");
    browser.click("Show the hint");
    browser.sees("Poker Counts as resigned at −1");
    ada.ok("move 1 go go go");
    browser.visit("#/games");
    browser.sees("Counts as resigned at −1");
    browser.visit("#/games/1/replay");
    browser.click("Void");
    browser.submit(&[("Reason", "A slip")], "Void the result");
    browser.sees("Void: A slip");
    assert_eq!(ada.json("leaderboard"), json!([]));
}

#[test]
fn new_game_keeps_practice_and_the_players_and_a_ranked_game_is_one_press_away() {
    let ada = admin();
    ada.ok("new goose --players Gina --seed x");
    ada.ok("move 1 all");
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/games/1");
    browser.click("New Game");
    browser.offers("Toss");
    browser.sees("Goose Practice");
    browser.sees("Gina");
    browser.click("To the end");
    browser.click("Ranked game");
    browser.sees("Goose Ranked");
    assert_eq!(column(&ada.json("games"), "ranked"), ["true", "false", "false"]);
}

#[test]
fn leagues_and_a_members_tournaments_are_listed_and_practice_is_marked() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    ada.sign_up("cy", "Cy");
    ada.ok("tournament league equal ada bo cy --rounds 9");
    let practice = ada.json("tournament league lowest ada cy --rounds 100000 --seed x");
    let server = Server::start(&bo);
    let browser = Browser::of("bo", &server, "#/members/bo");
    browser.click("Leagues");
    browser.sees("Leagues of Bo");
    browser.sees("League of 3 members");
    assert!(!browser.text().contains("League of 2"));
    browser.click("Tournaments");
    browser.sees("Tournaments of Bo");
    assert_eq!(browser.eval("document.querySelectorAll('.rows li').length"), 2);

    browser.visit("#/leagues");
    browser.click("League of 2 members Practice");
    browser.sees("Practice league");
    browser.click_first("td.lead .figure");
    browser.sees(&format!("{}: Won", practice["standings"][0]["name"].as_str().unwrap()));
    browser.click("Ada");
    browser.sees("100,000 rounds of lowest · Practice");
}

#[test]
fn in_a_large_club_a_league_takes_members_by_their_ids() {
    let ada = admin();
    let rows: String = (100..400).map(|number| format!("m{number},Member {number}\n")).collect();
    ada.write("roster.csv", format!("id,name\n{rows}"));
    ada.ok("member import roster.csv --yes");
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/leagues");
    browser.click("Run a league");
    browser.tick("Ada (ada)");
    browser.submit(&[("Others", "m398, m399")], "Play the league");
    browser.sees("Cross-table");
    assert_eq!(column(&ada.json("tournament list"), "second"), ["m399", "m399", "m398"]);
}

#[test]
fn on_a_narrow_phone_no_figure_or_badge_breaks_and_no_page_scrolls_sideways() {
    let ada = admin();
    ada.sign_up("bo", "Bartholomew Featherstonehaugh");
    for line in ["new poker", "hint 1 --yes", "tournament league equal ada bo --rounds 30000000"] {
        ada.ok(line);
    }
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/play");
    browser.resize(320);
    let lists = "games results tournaments tournaments/1 leagues leagues/1 members/bo leaderboards";
    for page in lists.split(' ').chain(["leaderboards/tournament"]) {
        browser.visit(&format!("#/{page}"));
        browser.settle();
        let broken = browser.broken_words(".badge, .figure, .whole, .number, .stat dd, .rank");
        assert_eq!(broken, [""; 0], "{page}");
        assert_eq!(
            browser.eval("document.documentElement.scrollWidth <= innerWidth"),
            true,
            "{page}"
        );
    }
}
