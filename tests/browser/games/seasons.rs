//! The daily deal, and seasons.

use crate::browser::Browser;
use crate::harness::{admin, column, secret_of};
use crate::server::Server;

#[test]
fn the_daily_deal_is_taken_once_shared_and_ranked() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    bo.ok("new mastermind --daily");
    let secret = secret_of(&bo, 1);
    bo.ok("resign 1");
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/games/1/replay");
    browser.sees("stays hidden until you have finished yours");
    browser.visit("#/play");
    browser.click("Daily Mastermind");
    browser.click("Take today's deal");
    browser.sees("Deal of 1 Apr 2027");
    browser.keys(secret.chars());
    browser.click("Guess");
    browser.click("Share");
    let text = browser.until("document.querySelector('dialog textarea')?.value");
    assert_eq!(text, "Daily Mastermind, 2027-04-01\nAda won in 1 move. Score: 10.");
    browser.click("Close");
    browser.click("Ranking");
    browser.sees("Score Moves Streak 1 Ada You 10 1 1 2 Bo 0 – 1");
    browser.click("The day before");
    browser.sees("Nobody has played");
    browser.visit("#/daily/mastermind");
    browser.sees("You won!");
    assert_eq!(column(&ada.json("games"), "id"), ["2"]);
}

#[test]
fn the_leaderboards_open_on_the_current_season_and_an_old_one_keeps_its_champion() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    for (game, player) in [(1, bo.at("2027-02-10T12:00:00+01:00")), (2, ada.clone())] {
        player.ok("new mastermind");
        player.ok(&format!("move {game} {}", secret_of(&ada, game)));
    }
    ada.ok("season add Winter --since 2027-01-01 --until 2027-02-28");
    let server = Server::start(&ada);
    let browser = Browser::of("ada", &server, "#/leaderboards");
    browser.sees("Leaderboards All time");
    assert!(!browser.text().contains("Matches") && !browser.text().contains("Daily"));
    browser.click("Seasons");
    browser.sees("Champions Club Bo Mastermind Bo");
    browser.click("Add a season");
    browser.submit(
        &[("Name", "Spring"), ("From", "2027-03-01"), ("To", "2027-05-31")],
        "Add the season",
    );
    browser.sees("Spring Current");

    browser.visit("#/leaderboards");
    browser.sees("Spring · 1 Mar 2027 to 31 May 2027");
    browser.click("Mastermind");
    browser.sees("1 Ada You 10");
    assert!(!browser.text().contains("Bo"));
    browser.click("All time");
    browser.sees("1 Bo 10");
    browser.visit("#/seasons");
    browser.click("Remove");
    browser.click("Remove");
    browser.until("!document.body.innerText.includes('Spring')");
    assert_eq!(column(&ada.json("season list"), "name"), ["Winter"]);
}
