//! Members against each other: inviting, answering, taking turns, leaving and time running out.

use serde_json::{Value, json};

use crate::harness::{User, admin, column, says};
use crate::server::side_by_side;

pub const TWO_DAYS_ON: &str = "2027-04-03T12:00:00+02:00";
pub const THREE_DAYS_ON: &str = "2027-04-04T12:00:00+02:00";

/// Ada, who is the admin, Bo, Cy and Di.
pub fn four() -> [User; 4] {
    let ada = admin();
    let [bo, cy, di] =
        [("bo", "Bo"), ("cy", "Cy"), ("di", "Di")].map(|(id, name)| ada.sign_up(id, name));
    [ada, bo, cy, di]
}

/// Everyone accepts. Gives its ID.
pub fn begun(owner: &User, game: &str, others: &str) -> i64 {
    let id = owner.json(&format!("new {game} --invite {others}"))["id"].as_i64().unwrap();
    others.split(',').for_each(|other| drop(owner.other(other).ok(&format!("accept {id}"))));
    id
}

/// Whoever has the turn moves. Gives the game as they then see it.
pub fn take_turn(player: &User, id: i64, word: &str) -> Value {
    let game = player.json(&format!("show {id}"));
    player.other(game["to_move"].as_str().unwrap()).json(&format!("move {id} {word}"))
}

/// Hands that the tests choose, as no player could: the owner's five cards, then the other's.
pub fn stack_the_deck(user: &User, id: i64, cards: &str) {
    let stack = "UPDATE games SET setup = ?2 || substr(setup, instr(setup, '|')) WHERE id = ?1";
    user.database().execute(stack, rusqlite::params![id, cards]).unwrap();
}

fn presences(game: &Value) -> Vec<String> {
    column(&game["match"]["seats"], "presence")
}

#[test]
fn play_starts_when_all_have_answered_and_the_house_takes_the_places_left() {
    let [ada, bo, cy, di] = four();
    let game = ada.json("new goose --invite bo,Cy");
    assert_eq!(
        json!([game["status"], game["to_move"], game["can_move"]]),
        json!(["open", null, false])
    );
    assert_eq!(presences(&game), ["accepted", "invited", "invited"]);
    says(&ada.refused("move 1 roll", "not_your_turn"), "has not begun");
    says(&bo.ok("show 1"), "Ada invites you");
    di.refused("accept 1", "not_found");

    assert_eq!(bo.json("decline 1")["to_move"], Value::Null);
    let game = cy.json("accept 1");
    assert_eq!(json!([game["to_move"], game["match"]["stage"]]), json!(["ada", "playing"]));
    assert_eq!(column(&game["state"]["players"], "name"), ["Ada", "House", "Cy", "House"]);
    says(&bo.refused("accept 1", "game_over"), "You declined");
    cy.refused("decline 1", "conflict");

    assert_eq!(column(&ada.json("move 1 roll")["steps"], "player"), ["1", "2"]);
    says(&ada.refused("move 1 roll", "not_your_turn"), "Cy is to move");
    cy.refused("move 1 roll roll", "illegal_move");
    let steps = column(&cy.json("move 1 all")["steps"], "player");
    assert_eq!(steps[..2], ["3", "4"]);
    assert_eq!(ada.json("db check"), json!([]));
}

#[test]
fn the_same_answer_twice_changes_nothing() {
    let [ada, bo, cy, _] = four();
    ada.ok("new goose --invite bo,cy");
    let revisions = ["accept 1"; 2].map(|line| bo.json(line)["revision"].take());
    assert_eq!(revisions, [1, 1]);
    assert_eq!(["decline 1"; 2].map(|line| cy.json(line)["revision"].take()), [2, 2]);
    assert_eq!(bo.json("accept 1")["revision"], 2);
    let statuses = side_by_side(4, |_| ada.run("move 1 roll --turn 0").status);
    assert_eq!(statuses.iter().filter(|status| **status == Some(0)).count(), 1);
}

#[test]
fn four_members_play_a_goose_match_to_its_end() {
    let [ada, bo, ..] = four();
    let id = begun(&ada, "goose", "bo,cy,di");
    while !take_turn(&ada, id, "roll")["to_move"].is_null() {}
    let game = bo.json("show 1");
    let scores = Vec::from_iter(
        game["state"]["players"].as_array().unwrap().iter().map(|it| it["score"].as_i64().unwrap()),
    );
    for (seat, score) in game["match"]["seats"].as_array().unwrap().iter().zip(&scores) {
        let ahead = scores.iter().filter(|other| *other > score).count();
        let status = if ahead == 0 { "won" } else { "lost" };
        assert_eq!(
            json!([seat["score"], seat["place"], seat["status"]]),
            json!([score, ahead + 1, status])
        );
    }
    assert_eq!(json!([game["score"], game["match"]["seat"]]), json!([scores[1], 2]));
    assert_eq!(ada.json("leaderboard"), json!([]), "a match is outside the club table");
    assert_eq!(ada.json("leaderboard goose"), json!([]));
    assert_eq!(ada.json("db check"), json!([]));
}

#[test]
fn a_member_in_jail_keeps_nobody_waiting() {
    let [ada, ..] = four();
    ada.write("jails.txt", "1 9|1 S.6 J.1 1.1 T$");
    ada.ok("board import jails.txt");
    let id = begun(&ada, "goose --board jails", "bo");
    assert_eq!(take_turn(&ada, id, "roll")["to_move"], "bo");
    let game = take_turn(&ada, id, "roll");
    assert_eq!(json!([game["turn"], game["to_move"], game["ranked"]]), json!([16, "ada", false]));
}

#[test]
fn poker_goes_in_the_order_that_chance_picks_and_die_pays_the_other() {
    let [ada, ..] = four();
    let mut first_speakers = Vec::new();
    for (gos, chips) in [(0, 1), (1, 1), (2, 2), (3, 2), (4, 3), (5, 3)] {
        let id = begun(&ada, &format!("poker --seed deal{gos}"), "bo");
        let first = ada.json(&format!("show {id}"))["to_move"].as_str().unwrap().to_owned();
        let order = if first == "ada" { ["ada", "bo"] } else { ["bo", "ada"] };
        for call in 0..gos {
            assert_eq!(take_turn(&ada, id, "go")["to_move"], order[(call + 1) % 2]);
        }
        let died = take_turn(&ada, id, "die");
        assert_eq!(json!([died["status"], died["score"]]), json!(["resigned", -chips]));
        let other = ada.other(order[(gos + 1) % 2]).json(&format!("show {id}"));
        assert_eq!(
            json!([other["status"], other["score"], other["to_move"]]),
            json!(["won", chips, null])
        );
        first_speakers.push(first);
    }
    assert!(["ada", "bo"].iter().all(|id| first_speakers.iter().any(|first| first == id)));
    assert_eq!(ada.json("leaderboard matches"), json!([]), "a chosen deal is practice");
}

#[test]
fn only_a_showdown_shows_the_others_cards() {
    let [ada, bo, cy, _] = four();
    let (adas, bos) = (["AS", "AH", "KD", "QC", "JS"], ["2C", "3D", "4H", "6S", "7C"]);
    let shown_to = |user: &User, id: i64| {
        let lines =
            ["show", "replay", "show --turn 2"].map(|line| format!("{line} {id} --format json"));
        lines.map(|line| user.run(&line).stdout).join("\n")
    };
    let names_any = |text: &str, cards: [&str; 5]| cards.iter().any(|card| text.contains(card));
    for (id, last) in [(1, "die"), (2, "go")] {
        ada.ok("new poker --invite bo");
        stack_the_deck(&ada, id, &[adas, bos].concat().join(" "));
        assert!(!names_any(&shown_to(&ada, id), adas), "no card is dealt before the answer");
        bo.ok(&format!("accept {id}"));
        (0..5).for_each(|_| drop(take_turn(&ada, id, "go")));
        assert!(names_any(&shown_to(&ada, id), adas) && !names_any(&shown_to(&ada, id), bos));
        cy.refused(&format!("show {id}"), "not_found");
        take_turn(&ada, id, last);
        for (user, cards) in [(&ada, bos), (&bo, adas), (&cy, adas), (&cy, bos)] {
            assert_eq!(names_any(&shown_to(user, id), cards), last == "go");
        }
    }
    let game = bo.json("show 2");
    assert_eq!(
        json!([game["status"], game["score"], game["state"]["opponent_cards"]]),
        json!(["lost", -4, adas])
    );
    says(&bo.ok("show 2"), "Ada wins.");
    assert_eq!(ada.json("show 2")["score"], 4);
    cy.refused("resign 2", "forbidden");
}

#[test]
fn a_match_has_no_hint_or_undo() {
    let [ada, bo, ..] = four();
    let id = begun(&ada, "goose", "bo");
    let game = take_turn(&ada, id, "roll");
    assert_eq!(
        json!([game["can_hint"], game["can_undo"], game["can_resign"]]),
        json!([false, false, true])
    );
    for line in ["hint 1", "hint 1 --yes", "undo 1 --yes"] {
        says(&bo.refused(line, "forbidden"), "no hint or undo");
    }
}

#[test]
fn whoever_resigns_or_is_removed_loses_and_the_house_takes_their_pawn() {
    let [ada, bo, cy, _] = four();
    let (goose, poker) = (begun(&bo, "goose", "cy,di"), begun(&cy, "poker", "di"));
    ada.ok("new poker --invite di");
    take_turn(&bo, goose, "roll");
    let game = cy.json("resign 1");
    assert_eq!(
        json!([game["status"], game["to_move"], game["turn"]]),
        json!(["resigned", "di", 2])
    );
    assert_eq!(game["state"]["players"][1]["name"], "House for Cy");
    says(&cy.refused("move 1 roll", "game_over"), "You have resigned");
    assert_eq!(column(&cy.json("games --open"), "id"), ["2"]);

    assert_eq!(ada.json("member remove di --yes")["games_resigned"], 3);
    assert_eq!(cy.json(&format!("show {poker}"))["status"], "won");
    assert_eq!(ada.json("show 3")["match"]["stage"], "called_off");
    let game = bo.json("move 1 all");
    assert_eq!(presences(&game), ["accepted", "resigned", "removed"]);
    assert_eq!(column(&game["match"]["seats"], "place"), ["1", "3", "2"]);
    assert_eq!(ada.json("db check"), json!([]));
}

#[test]
fn three_days_without_moving_loses_and_only_a_move_winds_the_clock() {
    let [ada, _, cy, _] = four().map(|user| user.on_the_file());
    let (goose, poker) = (begun(&ada, "goose", "bo,cy"), begun(&ada, "poker", "bo"));
    let late = ada.json(&format!("show {poker}"))["to_move"].as_str().unwrap().to_owned();
    cy.at(TWO_DAYS_ON).ok("resign 1");
    assert_eq!(ada.at("2027-04-04T11:59:59+02:00").json("show 1")["to_move"], "ada");

    let ada = ada.at(THREE_DAYS_ON);
    says(&ada.refused("move 1 roll", "game_over"), "not moving for three days");
    let game = ada.json(&format!("show {goose}"));
    assert_eq!(json!([game["status"], game["to_move"]]), json!(["lost", "bo"]));
    assert_eq!(game["match"]["due"], "2027-04-07T12:00:00+02:00");
    let game = ada.other(&late).json(&format!("show {poker}"));
    assert_eq!(
        json!([game["status"], game["score"], game["state"]["opponent_cards"]]),
        json!(["lost", -1, null])
    );
    assert_eq!(ada.at("2027-04-08T12:00:00+02:00").json("show 1")["match"]["stage"], "over");
    assert_eq!(ada.json("db check"), json!([]));
}

#[test]
fn invitations_expire_and_play_starts_with_those_who_accepted() {
    let [ada, bo, cy, _] = four().map(|user| user.on_the_file());
    ada.ok("new goose --invite bo,cy");
    ada.ok("new poker --invite cy");
    bo.at(TWO_DAYS_ON).ok("accept 1");
    for id in [1, 2] {
        cy.at(THREE_DAYS_ON).refused(&format!("accept {id}"), "game_over");
    }
    let game = ada.json("show 1");
    assert_eq!(
        json!([game["to_move"], presences(&game)]),
        json!(["ada", ["accepted", "accepted", "unanswered"]])
    );
    says(&ada.ok("show 2"), "called off");
    assert_eq!(ada.json("leaderboard matches"), json!([]));
}

#[test]
fn a_member_has_ten_open_invitations_at_most_and_may_withdraw_one() {
    let [ada, bo, ..] = four();
    (0..10).for_each(|_| drop(ada.ok("new poker --invite bo")));
    says(&ada.refused("new goose --invite cy", "limit_exceeded"), "10 of your matches");
    bo.ok("new poker --invite ada");
    assert_eq!(ada.json("decline 1")["match"]["stage"], "called_off");
    assert_eq!(ada.json("resign 2")["counts_as"], Value::Null);
    says(&bo.refused("accept 1", "game_over"), "called off");
    assert_eq!(ada.json("new goose --invite cy")["id"], 12);
}

#[test]
fn a_bad_invitation_names_its_fault_and_starts_nothing() {
    let [ada, ..] = four();
    ada.ok("member remove di --yes");
    for (line, code, words) in [
        ("goose --invite bo,bo", "invalid_input", "Bo is named twice"),
        ("goose --invite ADA", "invalid_input", "invite yourself"),
        ("goose --invite ' , '", "invalid_input", "1 to 3 members"),
        ("poker --invite bo,cy", "invalid_input", "one member"),
        ("poker --invite zoe", "not_found", "zoe"),
        ("poker --invite di", "not_found", "removed"),
        ("puzzle --invite bo", "usage", "played alone"),
        ("goose --invite bo --players Mia", "usage", "no guests"),
        ("goose --invite bo --file board.txt", "usage", "from a file"),
    ] {
        says(&ada.refused(&format!("new {line}"), code), words);
    }
    assert_eq!(ada.json("games"), json!([]));
    ada.ok("new poker");
    for line in ["accept 1", "decline 1", "rematch 1"] {
        says(&ada.refused(line, "invalid_input"), "not a match");
    }
}

#[test]
fn everyone_asking_for_a_rematch_makes_one_match() {
    let [ada, bo, cy, di] = four();
    begun(&ada, "goose", "bo,cy");
    bo.refused("rematch 1", "conflict");
    for user in [&ada, &bo, &cy] {
        user.ok("resign 1");
    }
    di.refused("rematch 1", "forbidden");
    let askers = [&ada, &bo, &cy, &bo];
    assert_eq!(side_by_side(4, |number| askers[number].json("rematch 1")["id"].take()), [2; 4]);
    assert_eq!(cy.json("new goose --like 1")["match"]["stage"], "playing");
    assert_eq!(di.json("show 1")["match"]["rematch"], 2);
    assert_eq!(column(&ada.json("games --matches"), "id"), ["2", "1"]);

    begun(&ada, "poker", "di");
    ada.ok("member remove di --yes");
    says(&ada.refused("rematch 3", "conflict"), "left the club");
}

#[test]
fn a_corrected_or_erased_name_follows_into_matches() {
    let [ada, bo, ..] = four();
    bo.ok("member edit --name Zebedee");
    let games = [begun(&bo, "poker", "ada"), begun(&ada, "goose", "bo")];
    bo.ok("member edit --name Bartholomew");
    assert_eq!(ada.json("show 1")["state"]["opponent"], "Bartholomew");
    ada.ok("void game 1 --reason 'Bartholomew peeked'");
    bo.ok("resign 2");
    ada.ok("resign 2");
    bo.ok("rematch 2");
    bo.ok("decline 3");
    ada.ok("rematch 3");
    ada.ok("member erase bo --yes");
    ada.ok("db export out");
    assert!(!std::fs::read_to_string(ada.path("out/games.csv")).unwrap().contains("Bartholomew"));
    let lines = games.map(|id| format!("show {id}"));
    for line in lines.iter().map(String::as_str).chain(["void list", "notices", "log"]) {
        assert!(!ada.json(line).to_string().contains("Bartholomew"), "{line}");
    }
    assert_eq!(ada.json("db check"), json!([]));
}

#[test]
fn the_house_rolls_by_itself_in_play_and_for_a_script_only_if_asked() {
    let ada = admin();
    assert_eq!(ada.json("new goose --players ,Mia")["to_move"], "ada");
    assert_eq!(ada.json("move 1 roll")["turn"], 1);
    ada.ok("undo 1 --yes");
    assert_eq!(column(&ada.json("move 1 roll --house")["steps"], "player"), ["1", "2"]);
    ada.feed("resume 1", "\nq\n").ok();
    assert_eq!(ada.json("show 1")["turn"], 4);
    ada.feed("resume 1", "undo\nq\n").ok();
    assert_eq!(ada.json("show 1")["turn"], 2);
    assert_eq!(ada.json("undo 1 --house")["turn"], 0);
}

#[test]
fn the_menu_invites_and_leads_with_your_turn() {
    let [ada, bo, ..] = four();
    says(&ada.feed("", "p\n6\ngoose\nnobody\nbo\nq\n5\n").ok(), "Waiting for Bo to answer");
    bo.ok("new mastermind");
    let run = bo.feed("", "y\naccept\nroll\nq\n5\n");
    says(&run.stderr, "You are invited: Game of the Goose against Ada, game 1.");
    says(&run.stderr, "It is not your turn");
    let run = ada.feed("", "p\n8\n\nq\n5\n");
    says(&run.stderr, "Your turn: Game of the Goose against Bo, game 1.");
    assert_eq!(column(&bo.json("games --your-turn"), "id"), ["1"]);
}

#[test]
fn an_invitation_does_not_change_where_a_scripts_answers_go() {
    let [ada, bo, ..] = four();
    ada.ok("new poker --invite bo");
    bo.feed("resume --format json", "y\n").refused("not_found");
    bo.ok("new mastermind --secret CCCC");
    begun(&ada, "goose", "bo");
    bo.feed("resume", "RGBY\nq\n").ok();
    bo.feed("", "r\nRGBY\nq\n5\n").ok();
    assert_eq!(bo.json("show 2")["turn"], 2);
}

#[cfg(unix)]
#[test]
fn a_waiting_terminal_shows_the_others_move_and_offers_a_rematch() {
    let [ada, bo, ..] = four();
    let mut terminal = ada.terminal("play goose --invite bo");
    terminal.exp_string("Waiting for Bo (q leaves)").unwrap();
    bo.ok("accept 1");
    terminal.exp_string("Toss for @1").unwrap();
    terminal.send_line("").unwrap();
    terminal.exp_string("Waiting for Bo (q leaves)").unwrap();
    bo.ok("resign 1");
    terminal.exp_string("Bo resigned.").unwrap();
    terminal.send_line("all").unwrap();
    terminal.exp_string("Rematch?").unwrap();
    terminal.send_line("y").unwrap();
    terminal.exp_string("Waiting for Bo to answer").unwrap();
    terminal.send_line("q").unwrap();
    terminal.exp_string("Game 2 is saved").unwrap();
    assert_eq!(ada.json("notices --unread"), json!([]));
}
