//! Walks through every page and dialog. In the pseudo-language, whatever still reads as English has
//! bypassed the catalogue.

mod walk;

use serde_json::json;

use self::walk::Walk;
use crate::browser::Browser;
use crate::harness::admin;
use crate::server::Server;

#[test]
fn english_is_found_wherever_a_page_may_put_it() {
    let mut walk = Walk::start(&admin());
    walk.faults.clear();
    walk.browser.eval(
        "document.querySelector('main').append(Object.assign(document.createElement('p'), \
         { textContent: 'Shown', title: 'Hovered', ariaLabel: 'Spoken' }))",
    );
    walk.look();
    walk.faults.sort();
    assert_eq!(walk.faults, ["Hovered", "Shown", "Spoken"]);
}

#[test]
fn the_rides_have_all_their_words_from_the_catalogue() {
    let ada = admin();
    let beta = ada.sign_up("βήτα", "Βήτα");
    ada.ok("vehicle add bus Β1 --rows 2 --columns 2");
    ada.ok("trip add Β1 --at '2027-04-03 08:30' --from Άργος --to Θήβα");
    ada.ok("vehicle add taxi Τ1");
    beta.ok("reserve --trip 2 --for ada");
    beta.ok("reserve --trip 2");
    beta.ok("reserve --trip 3");
    ada.ok("reserve --trip 3 --wait");
    let mut walk = Walk::start(&ada);
    walk.visit("rides?history", &["Add a trip"]);
    walk.visit("rides/3", &["Leave", "Leave the list"]);
    walk.peek(&["Join the waiting list"]);
    walk.visit("rides/2", &["Book any seat", "Add a member", "Add a guest", "Book", "Close"]);
    walk.peek(&["Who did what", "Add a vehicle", "Cancel the trip"]);
    walk.peek(&["Organisers", "Withdraw approval"]);
    walk.press(&["1A", "Move to another seat", "1B", "Exchange seats"]);
    walk.visit("bookings?history", &[]);
    walk.visit("rides/2", &["Edit"]);
    walk.submit(&[("Date", "2027-10-31"), ("Club time", "02:30")], "Save");
    walk.press(&["Close", "Swap a vehicle", "See who would move"]);
    walk.visit("vehicles", &["Hand Bus", "Close", "Remove Bus", "Remove"]);
    walk.visit("me", &[]);
    walk.visit("vehicles", &["Add a vehicle"]);
    walk.visit("log", &[]);
    walk.end();
}

#[test]
fn a_season_has_all_its_words_from_the_catalogue() {
    let ada = admin();
    let beta = ada.sign_up("βήτα", "Βήτα");
    ada.ok("vehicle add bus Β1 --layout xo");
    ada.ok("trip add Β1 --at '2027-04-03 08:30' --title Λίμνη --about Νερό --stop '09:00 Μύλος' \
            --back 19:00 --opens '2027-04-02 09:00' --closes '2027-04-02 19:00' --most-seats 2 \
            --guests-from '2027-04-02 12:00' --hold-for-queue");
    ada.ok("trip copy 2 --at '2027-04-10 08:30'");
    ada.ok("reserve --trip 3");
    ada.ok("trip cancel 3 --reason Βροχή --yes");
    ada.ok("reserve --trip 2 --for ada --for βήτα --stop Μύλος --note Αργά --wait");
    beta.ok("vehicle add car Κ1");
    beta.ok("trip offer 2 Κ1");
    let mut walk = Walk::start(&ada);
    walk.visit("rides/3", &["Reopen the trip"]);
    walk.visit("rides/2", &[]);
    walk.peek(&["Edit", "Copy", "Decline", "Accept", "Leave"]);
    walk.press(&["Change", "Seat out of turn", "1A"]);
    walk.visit("bookings", &["Change"]);
    walk.visit("vehicles", &["Add a vehicle"]);
    walk.browser.eval(
        "Object.assign(document.querySelector('[name=model]'), { value: 'coach-53' })
            .dispatchEvent(new Event('change'))",
    );
    walk.look();
    walk.visit("log", &[]);
    walk.end();
}

#[test]
fn money_and_the_door_have_all_their_words_from_the_catalogue() {
    let ada = admin();
    let beta = ada.sign_up("βήτα", "Βήτα");
    ada.ok("settings currency EUR");
    ada.ok("vehicle add bus Β1");
    ada.ok("trip add Β1 --at '2027-04-03 08:30' --fare 25 --fare child=10");
    beta.ok("reserve --trip 2 --for βήτα --child Μία");
    ada.ok("pay βήτα 5");
    let mut walk = Walk::start(&ada);
    walk.visit("rides/2", &["Book any seat", "Add a child", "Close", "Edit"]);
    walk.visit("rides/2/door", &["Absent", "Take", "Journey home"]);
    walk.visit("rides/2/money", &[]);
    walk.peek(&["Record money", "Reverse", "Waive"]);
    for page in ["money", "money/βήτα", "settings"] {
        walk.visit(page, &[]);
    }
    walk.end();
}

#[test]
fn the_club_s_pages_have_all_their_words_from_the_catalogue() {
    let ada = admin();
    ada.sign_up("βήτα", "Βήτα");
    ada.ok("member add δέλτα --name Δέλτα --born 2018-01-02 --phone 0600 --guardian βήτα");
    let roster = "id,name,Ω,Ψ\nγάμα,Γάμα,1,\nβήτα,Άλλη,,\n,Δέλτα ??,,\n";
    ada.write("roster.csv", roster);
    let mut walk = Walk::start(&ada);
    walk.visit("me", &["Change password"]);
    walk.visit("members/βήτα", &["Make admin", "Change their rights"]);
    walk.peek(&["Give a reset code", "Give a reset code", "Remove from the club", "Erase"]);
    walk.visit("members/δέλτα", &["Edit details", "Add a guardian", "Close"]);
    walk.visit("members", &["Add a member", "Close", "Removed members"]);
    walk.visit("roster", &[]);
    walk.submit(&[("Roster", ada.path("roster.csv").to_str().unwrap())], "Preview");
    walk.press(&["Import the roster"]);
    walk.press(&["Settings", "Leave all the same"]);
    walk.submit(&[("Club name", "Λέσχη")], "Save");
    for page in ["members", "log", "log?member=γάμα", "members/δ", "nowhere", "leaderboards/x"]
    {
        walk.visit(page, &[]);
    }
    walk.end();
}

#[test]
fn the_games_have_all_their_words_from_the_catalogue() {
    let ada = admin();
    let mut walk = Walk::start(&ada);
    walk.visit("puzzle", &["Hint", "Show the hint", "Rules and options", "New game with options"]);
    walk.press(&["Close"]);
    walk.browser.click_first(".tile[tabindex='0']");
    walk.look();
    walk.press(&["Undo", "New Game"]);
    walk.visit(
        "mastermind",
        &["Options", "Close", "Start a game", "Hint", "Show the hint", "Guess"],
    );
    walk.visit("poker", &["Start a game", "Hint", "Show the hint", "GO", "GO", "GO"]);
    walk.visit("goose", &["Options", "Close", "Start a game", "Hint", "Show the hint"]);
    walk.peek(&["Resign"]);
    walk.press(&["Toss", "To the end"]);
    ada.ok("resign 3 --yes");
    for game in 1..=5 {
        walk.visit(&format!("games/{game}/replay"), &["Back"]);
    }
    for page in ["play", "games", "games/1", "games/3", "results", "members/ada"] {
        walk.visit(page, &[]);
    }
    for board in ["club", "puzzle", "mastermind", "poker", "goose"] {
        walk.visit(&format!("leaderboards/{board}"), &[]);
    }
    walk.end();
}

#[test]
fn matches_daily_deals_and_seasons_have_all_their_words_from_the_catalogue() {
    let ada = admin();
    let beta = ada.sign_up("βήτα", "Βήτα");
    beta.ok("new goose --invite ada");
    ada.ok("new poker --invite βήτα");
    ada.ok("season add Άνοιξη --since 2027-03-01 --until 2027-05-31");
    let mut walk = Walk::start(&ada);
    walk.visit("play", &["Invite to Goose", "Close"]);
    walk.visit("games/2", &["Call it off"]);
    walk.visit("games/1", &["Accept", "Rules and options", "Close", "Resign", "Resign"]);
    beta.ok("resign 1");
    walk.visit(
        "daily/mastermind",
        &["Take today's deal", "Resign", "Resign", "Share", "Close", "Ranking"],
    );
    for page in ["games", "games/1", "games/1/replay", "leaderboards/matches", "members/ada", "me"]
    {
        walk.visit(page, &[]);
    }
    walk.visit("seasons", &["Add a season", "Close", "Remove"]);
    walk.end();
}

#[test]
fn tournaments_have_all_their_words_from_the_catalogue() {
    let ada = admin();
    ada.sign_up("βήτα", "Βήτα");
    ada.ok("tournament league equal ada βήτα --rounds 3");
    ada.ok("tournament run briscola --trump clubs --rounds 20 --ace-high");
    let mut walk = Walk::start(&ada);
    walk.visit("tournaments", &[]);
    walk.peek(&["Run a tournament", "Run a league"]);
    walk.visit("leaderboards/tournament?since=2027-01-01", &["Dates"]);
    for page in ["leagues?member=ada", "leagues/1", "tournaments/2", "results?member=ada"] {
        walk.visit(page, &[]);
    }
    walk.press(&["Void"]);
    walk.submit(&[("Reason", "Λάθος")], "Void the result");
    walk.visit("void", &[]);
    walk.end();
}

#[test]
fn the_formatter_groups_numbers_picks_plurals_and_keeps_elements() {
    let server = Server::start(&admin());
    let browser = Browser::at(&server.url);
    let said = |call: &str| {
        let formatter = "circolo.load('words/say.js', ['games', 'rides', 'standings'])";
        browser.eval(&format!("{formatter}.then(({{ say, sayAround }}) => {call})"))
    };
    assert_eq!(said("say('result_in_points', { points: 1200 })"), "1,200 points.");
    assert_eq!(said("say('result_in_points', { points: -1 })"), "−1 point.");
    assert_eq!(
        said("say('swap_summary', { unseated: 0 })"),
        "Nothing has changed yet. Nobody would lose a seat."
    );
    assert_eq!(said("say('place_badge', { place: 'élan' })"), "Élan");
    assert_eq!(
        said("say('spoken_card', { rank: 'constructor', suit: '' })"),
        "constructor of hearts"
    );
    let parts = "sayAround('way_for_newcomers', { link: document.body })";
    assert_eq!(
        said(&format!("{parts}.map((it) => it.tagName ?? it)")),
        json!(["New here? ", "BODY"])
    );
}

#[test]
fn the_news_and_the_mail_have_all_their_words_from_the_catalogue() {
    let ada = admin();
    let beta = ada.sign_up("βήτα", "Βήτα");
    ada.ok("member edit --email α@β.γ");
    ada.ok("settings mail-from α@β.γ");
    ada.ok("vehicle add bus Β1");
    beta.ok("reserve Β1 --for ada");
    beta.ok("reserve Β1");
    beta.ok("reserve Β1 --for ada");
    let mut walk = Walk::start(&ada);
    walk.visit("announcements", &["Tell the club"]);
    walk.submit(&[("Announcement", "Γειά")], "Announce");
    walk.press(&["Copy", "Every message", "Not reached"]);
    walk.visit("mail", &["Mail me a test", "Try again now"]);
    walk.visit("rides/1", &["Share this trip", "Close", "Tell the passengers"]);
    walk.visit("rides", &["Subscribe to my trips", "Replace the address"]);
    walk.visit("me", &["Save the choice", "Dismiss all", "Change my address"]);
    walk.visit("forgot", &[]);
    walk.submit(&[("Your email address", "βήτα")], "Mail me a link");
    walk.end();
}
