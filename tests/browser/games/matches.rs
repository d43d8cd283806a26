//! Members against each other, each from their own browser or terminal.

use serde_json::Value;

use super::labels;
use crate::browser::Browser;
use crate::harness::{User, admin, column};
use crate::server::{Server, wait_until};

fn three() -> [User; 3] {
    let ada = admin();
    let [bo, cy] = [("bo", "Bo"), ("cy", "Cy")].map(|(id, name)| ada.sign_up(id, name));
    [ada, bo, cy]
}

fn call(browser: &Browser, button: &str) {
    browser.until("document.querySelector('.game strong.whose-turn')");
    browser.settle();
    browser.click(button);
}

#[test]
fn a_goose_match_is_played_from_two_browsers_and_a_terminal() {
    let [ada, _, cy] = three();
    // A short board, as every turn is watched.
    ada.write("short.txt", "1 9|1 S.1 1.1 G.1 -2.1 3.3 2.1 T$");
    ada.ok("board import short.txt");
    let server = Server::start(&ada);
    let [adas, bos] = ["ada", "bo"].map(|id| Browser::of(id, &server, "#/play"));
    bos.sees("Play together");
    ada.ok("new goose --invite bo,cy --board short --seed two");
    adas.click("Goose against Bo, Cy");
    bos.sees("Your turn Goose against Ada, Cy");
    bos.click("Goose against");
    bos.click("Accept");
    adas.sees("Bo Accepted Cy Invited");
    let mut terminal = cy.terminal("resume 1");
    terminal.exp_string("Type accept or decline").unwrap();
    terminal.send_line("accept").unwrap();

    let mut movers = Vec::new();
    wait_until(|| ada.json("show 1")["to_move"] == "ada");
    let mut game = ada.json("show 1");
    while let Value::String(mover) = game["to_move"].clone() {
        match mover.as_str() {
            "ada" => call(&adas, "Toss"),
            "bo" => call(&bos, "Toss"),
            _ => {
                terminal.exp_string("Bo tosses").unwrap();
                terminal.exp_string("Toss for @3").unwrap();
                terminal.send_line("").unwrap();
            }
        }
        wait_until(|| ada.json("show 1")["turn"] != game["turn"]);
        movers.push(mover);
        game = ada.json("show 1");
    }
    assert!(movers.len() > 3 && movers[..4] == ["ada", "bo", "cy", "ada"], "{movers:?}");

    let statuses = column(&game["match"]["seats"], "status");
    for (browser, status) in [(&adas, &statuses[0]), (&bos, &statuses[1])] {
        browser.sees(if status == "won" { "You won!" } else { "You lost." });
    }
    assert_eq!(labels(&adas, ".goose-board"), labels(&bos, ".goose-board"));
    terminal.exp_string("Rematch?").unwrap();
    bos.click("Rematch");
    bos.sees("Bo Host");
    adas.click("Join the rematch");
    terminal.send_line("y").unwrap();
    adas.sees("Waiting for Bo");
    bos.sees("Your turn");
    assert_eq!(column(&ada.json("games"), "id"), ["2", "1"]);
}

#[test]
fn poker_between_members_shows_each_their_own_cards_and_a_double_tap_says_go_once() {
    let [ada, ..] = three();
    let server = Server::start(&ada);
    let [adas, bos] = ["ada", "bo"].map(|id| Browser::of(id, &server, "#/play"));
    adas.click("Invite to Poker");
    adas.submit(&[("Member", "nobody")], "Invite");
    adas.sees("nobody");
    adas.submit(&[("Member", "bo")], "Invite");
    adas.sees("Bo Invited");
    bos.click("Poker against Ada");
    bos.lose_replies(1);
    bos.click("Accept");
    adas.sees("Chance has chosen");
    let order = if ada.json("show 1")["to_move"] == "ada" { [&adas, &bos] } else { [&bos, &adas] };
    order[1].sees("Waiting for");
    order[1].click("GO");
    for turn in 0..6 {
        let browser = order[turn % 2];
        browser.until("document.querySelector('.game strong.whose-turn')");
        browser.settle();
        assert_eq!(ada.json("show 1")["turn"], turn);
        assert_eq!(labels(browser, ".playing-card.back").len(), [2, 4, 5][turn / 2]);
        browser.double_tap("GO", 150);
    }
    for browser in order {
        browser.offers("Rematch");
        assert_eq!(labels(browser, ".playing-card:not(.back)").len(), 10);
    }
    wait_until(|| {
        ["ada", "bo"]
            .iter()
            .all(|id| column(&ada.other(id).json("notices --unread"), "id").is_empty())
    });
    adas.visit("#/leaderboards");
    adas.click("Matches");
    adas.sees("Rating Wins Draws Losses");
    adas.click_first("tr.mine .figure");
    adas.sees("Poker against Bo");
}

#[test]
fn a_page_learns_that_the_other_has_withdrawn_or_resigned() {
    let [ada, bo, _] = three();
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/rides");
    bo.ok("new poker --invite ada");
    browser.sees("Bo invites Ada to a match of Poker");
    browser.click("Open");
    browser.offers("Accept");
    bo.ok("decline 1");
    browser.sees("This match is called off");
    browser.click("Invite again");
    browser.sees("Bo Invited");
    bo.ok("accept 2");
    browser.sees("Deal 1 of 3");
    bo.ok("resign 2");
    browser.sees("You won! Bo resigned. +1 chip.");
}
