//! The daily deal.

use serde_json::{Value, json};

use super::matches::four;
use crate::harness::{User, admin, column, says, secret_of};
use crate::server::side_by_side;

fn on_day(user: &User, day: u32) -> User {
    user.at(&format!("2027-04-{day:02}T00:00:00+02:00"))
}

/// Wins today's Mastermind after so many misses, and gives the game.
fn win(user: &User, misses: usize) -> Value {
    let id = user.json("new mastermind --daily")["id"].as_i64().unwrap();
    let secret = secret_of(user, id);
    let miss = if secret == "RRRR" { "GGGG " } else { "RRRR " };
    user.json(&format!("move {id} {}{secret}", miss.repeat(misses)))
}

#[test]
fn everyone_gets_the_same_deal_and_reshuffles_and_asking_again_gives_the_same_game() {
    let [ada, bo, ..] = four();
    let dealt = side_by_side(4, |number| [&ada, &bo][number % 2].json("new puzzle --daily"));
    assert_eq!([&dealt[0]["id"], &dealt[1]["id"]], [&dealt[2]["id"], &dealt[3]["id"]]);
    assert_eq!(json!([dealt[0]["ranked"], dealt[0]["daily"]]), json!([true, "2027-04-01"]));
    assert_eq!(dealt[0]["state"], dealt[1]["state"]);
    let pair =
        if dealt[0]["legal_moves"].to_string().contains("up") { "up down " } else { "down up " };
    let [adas, bos] = [(&ada, &dealt[0]), (&bo, &dealt[1])]
        .map(|(user, game)| user.json(&format!("move {} {}", game["id"], pair.repeat(40))));
    assert_eq!(adas["state"], bos["state"]);
    assert_ne!(adas["state"]["tiles"], dealt[0]["state"]["tiles"]);

    ada.ok(&format!("resign {}", adas["id"]));
    let again = ada.json("new puzzle --daily");
    assert_eq!(json!([again["id"], again["status"]]), json!([adas["id"], "resigned"]));
    assert_eq!(ada.json("leaderboard puzzle")[0]["games"], 1);
}

#[test]
fn the_deal_follows_from_neither_the_date_nor_the_program() {
    let tiles = |user: &User| user.json("new puzzle --daily")["state"]["tiles"].to_string();
    let ada = admin().on_the_file();
    let today = tiles(&ada);
    assert_ne!(tiles(&admin()), today);
    assert_eq!(tiles(&ada.at("2027-04-01T23:59:59+02:00")), today);
    assert_ne!(tiles(&on_day(&ada, 2)), today, "the day ends at the club's midnight");
}

#[test]
fn nobody_sees_anothers_deal_before_finishing_their_own_or_the_days_end() {
    let [ada, bo, cy, _] = four().map(|user| user.on_the_file());
    win(&bo, 1);
    let secret = secret_of(&bo, 1);
    let is_hidden_from = |user: &User| {
        for line in ["show 1", "show 1 --turn 0", "replay 1", "new mastermind --like 1", "share 1"]
        {
            says(&user.refused(line, "forbidden"), "stays hidden");
        }
        assert_eq!(user.json("results --member bo")[0]["can_see"], false);
        for line in
            ["games --member bo", "member show bo", "leaderboard mastermind --daily", "results"]
        {
            assert!(!user.json(line).to_string().contains(&secret), "{line}");
        }
    };
    is_hidden_from(&ada);
    ada.ok("new mastermind --daily");
    ada.ok("hint 2 --yes");
    is_hidden_from(&ada);
    ada.ok("resign 2");
    assert_eq!(ada.json("show 1")["state"]["secret"], secret);
    is_hidden_from(&cy);
    assert_eq!(on_day(&cy, 2).json("show 1")["state"]["secret"], secret);
}

#[test]
fn a_try_that_is_open_at_midnight_goes_on_as_practice() {
    let ada = admin().on_the_file();
    ada.ok("new mastermind --daily");
    let late = on_day(&ada, 2);
    let game = late.json(&format!("move 1 {}", secret_of(&ada, 1)));
    assert_eq!(
        json!([game["status"], game["ranked"], game["counts_as"]]),
        json!(["won", false, "resigned"])
    );
    assert_eq!(late.json("leaderboard mastermind --daily yesterday")[0]["score"], 0);
    says(&late.ok("log"), "unfinished when its day ended");
    assert_eq!(late.json("db check"), json!([]));
}

#[test]
fn a_days_table_ranks_its_deal_alone_with_each_streak() {
    let [ada, bo, ..] = four().map(|user| user.on_the_file());
    for day in [1, 3, 4] {
        win(&on_day(&ada, day), 2);
    }
    for day in [2, 3, 4] {
        win(&on_day(&bo, day), 4);
    }
    let ada = on_day(&ada, 4);
    ada.ok("new mastermind");
    let table = |flags: &str| {
        ada.ok(&format!("leaderboard mastermind --daily {flags} --format csv")).replace('\r', "")
    };
    says(
        &table(""),
        "rank,member,name,score,games,moves,streak\n1,ada,Ada,8,1,3,2\n2,bo,Bo,6,1,5,3\n",
    );
    says(&table("2027-04-02"), "streak\n1,bo,Bo,6,1,5,1\n");
    ada.ok("void game 5 --reason Told");
    says(&table(""), "2,bo,Bo,6,1,5,1\n");
    assert_eq!(column(&ada.json("leaderboard puzzle --daily"), "member"), [""; 0]);
}

#[test]
fn a_shared_result_holds_nothing_of_the_deal() {
    let ada = admin().on_the_file();
    win(&ada, 0);
    let ada = on_day(&ada, 2);
    assert_eq!(ada.json("new mastermind --daily")["share"], Value::Null);
    ada.refused("share 2", "conflict");
    let text = "Daily Mastermind, 2027-04-02\nAda won in 4 moves. Score: 7.\n2 days in a row.";
    assert_eq!(win(&ada, 3)["share"], text);
    assert_eq!(ada.ok("share 2"), format!("{text}\n"));
}

#[test]
fn only_mastermind_and_the_puzzle_have_one_and_it_takes_no_options() {
    let ada = admin();
    for line in [
        "new poker --daily",
        "new mastermind --daily --seed mine",
        "new mastermind --daily --no-repeats",
        "leaderboard --daily",
        "leaderboard goose --daily",
        "leaderboard puzzle --daily --since 2027-01-01",
    ] {
        ada.refused(line, "usage");
    }
    ada.refused("leaderboard puzzle --daily someday", "invalid_input");
    says(&ada.feed("", "p\n7\nmastermind\nresign\nl\nDaily Mastermind\n\n5\n").ok(), "Streak");
}
