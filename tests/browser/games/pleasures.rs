//! How the games look and move.

use serde_json::json;

use crate::browser::Browser;
use crate::harness::{admin, column};
use crate::server::Server;

fn set_reduced_motion(browser: &Browser, value: &str) {
    let features = json!({ "features": [{ "name": "prefers-reduced-motion", "value": value }] });
    browser.devtools("Emulation.setEmulatedMedia", features);
}

fn awaits_round(browser: &Browser, round: u32) {
    browser.until(&format!(
        "document.querySelector('.goose-board').ariaLabel.includes('round {round}.')"
    ));
}

#[test]
fn one_toss_brings_the_houses_three_and_each_is_told_even_with_reduced_motion() {
    let ada = admin();
    ada.ok("new goose --seed told");
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/games/1");
    set_reduced_motion(&browser, "reduce");
    browser.offers("Toss");
    browser.eval(
        "(window.counts = [], new MutationObserver(() => counts.push(document.querySelectorAll('.turn').length))
            .observe(document.querySelector('.message'), { childList: true, subtree: true }))",
    );
    browser.click("Toss");
    awaits_round(&browser, 2);
    assert_eq!(browser.eval("[...new Set(counts)]"), json!([1, 2, 3, 4]), "one at a time");
    let told = browser.eval("[...document.querySelectorAll('.turn')].map((it) => it.textContent)");
    assert_eq!(told, json!(column(&ada.json("replay 1"), "story")));

    browser.click("Undo");
    awaits_round(&browser, 1);
    assert_eq!(ada.json("show 1")["turn"], 0);
}

#[test]
fn a_pawn_walks_every_square_there_and_back_and_the_view_follows_it() {
    let ada = admin();
    ada.write("lane.txt", "1 40|1 S.5 1.1 G.5 1.1 G.5 1.1 G.5 1.1 B.14 1.1 T$");
    for (player, toss) in [(1, 6), (2, 1), (3, 1), (4, 1)] {
        ada.write(&format!("lane{player}.txt"), format!("2 {toss}1"));
    }
    ada.ok("new goose --file lane.txt --players Gina");
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/games/1");
    set_reduced_motion(&browser, "no-preference");
    browser.offers("Toss");
    browser.eval(
        "(window.walked = [], new MutationObserver(() => {
            const across = Number(document.querySelector('.goose-board .pawn-1').style.getPropertyValue('--across'));
            const column = Number(document.querySelector('.of-columns').children[across]?.textContent);
            if (column !== (walked.at(-1) ?? 1)) walked.push(column);
        }).observe(document.querySelector('.goose-board'), { attributes: true, subtree: true }))",
    );
    browser.click("Toss");
    browser.sees("Gina to toss");
    assert_eq!(browser.eval("walked"), json!(Vec::from_iter((2..=25).chain([24, 23, 22]))));
    browser.click("Toss");
    awaits_round(&browser, 2);
    assert_eq!(browser.eval("document.querySelector('.of-columns span').textContent"), "1");
}

#[test]
fn the_puzzle_counts_down_its_last_eighty_moves() {
    let ada = admin();
    let mut game = ada.json("new puzzle --seed long");
    while game["turn"] != 720 {
        let pair =
            if game["legal_moves"].to_string().contains("up") { "up down " } else { "down up " };
        game = ada.json(&format!("move 1 {}", pair.repeat(40)));
    }
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/games/1");
    browser.sees("Moves left 80");
    browser.click_first(".tile[tabindex='0']");
    browser.sees("Moves left 79");
}

#[test]
fn every_game_fits_a_small_phone_with_its_buttons_in_view() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bartholomew of the Long Surname");
    for line in [
        "mastermind",
        "poker",
        "goose --players Mia",
        "puzzle",
        "poker --invite bo",
        "goose --invite bo",
        "puzzle --daily",
    ] {
        ada.ok(&format!("new {line}"));
    }
    bo.ok("accept 5");
    bo.ok("accept 6");
    ada.ok("move 6 roll");
    ada.ok("vehicle add taxi T1");
    bo.ok("reserve T1 --for ada");
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/rides");
    browser.resize_to(320, 568);
    let out_of_view = "[...document.querySelectorAll('.game :is(button, a, .due, .stage > *, .message)')].filter((it) => {
        const { top, bottom, left, right, width } = it.getBoundingClientRect();
        const isCovered = it.matches('button, a, .due') && !it.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
        return width > 0 && (top < 0 || left < 0 || bottom > 568.5 || right > 320.5 || isCovered);
    }).map((it) => it.textContent)";
    let must_fit = |page: String| {
        browser.visit("#/play");
        browser.sees("Play together");
        browser.visit(&page);
        browser.until("document.querySelector('.game')");
        browser.settle();
        assert_eq!(browser.eval(out_of_view), json!([]), "{page}");
        assert_eq!(browser.eval("document.documentElement.scrollHeight"), 568, "{page}");
    };
    for id in 1..=7 {
        must_fit(format!("#/games/{id}"));
        ada.ok(&format!("resign {id}"));
        must_fit(format!("#/games/{id}"));
        must_fit(format!("#/games/{id}/replay"));
    }
}
