use std::io::Read;

use serde_json::{Value, json};

use crate::harness::{Run, User, admin, column, newcomer};

fn tally(tournament: &Value) -> Value {
    json!([tournament["wins"], tournament["draws"], tournament["winner"]])
}

fn saved(user: &User) -> usize {
    user.json("tournament list").as_array().unwrap().len()
}

#[test]
fn a_seed_gives_one_tally_on_any_threads_with_or_without_the_rounds() {
    let ada = admin();
    for threads in ["", "--threads 1", "--threads 7"] {
        let run =
            ada.json(&format!("tournament run highest --rounds 200,000 --seed friday {threads}"));
        assert_eq!(tally(&run), json!([[82_846, 82_421], 34_733, 1]));
    }
    for game in ["highest", "lowest --ace-high", "equal --deal alternate", "briscola --trump fiori"]
    {
        let command = format!("tournament run {game} --rounds 300 --seed friday");
        let shown = ada.json(&format!("{command} --show-rounds"));
        assert_eq!(tally(&shown), tally(&ada.json(&command)));
        let winners = column(&shown["each_round"], "winner");
        let count = |winner| winners.iter().filter(|it| *it == winner).count();
        assert_eq!(json!([[count("1"), count("2")], count("-"), shown["winner"]]), tally(&shown));
    }
    assert_eq!(ada.json("leaderboard tournament"), json!([]));
}

#[test]
fn the_rounds_of_a_saved_tournament_are_shown_again_in_every_format() {
    let ada = admin();
    let run =
        ada.json("tournament run briscola --trump H --rounds 70 --deal alternate --show-rounds");
    assert_eq!(ada.json("tournament show 1 --show-rounds"), run);

    ada.ok("tournament run highest --rounds 70 --seed friday");
    let table = ada.ok("tournament show 2 --show-rounds");
    assert!(
        table.contains("    1   7♥  3♣  K♠  K♣  J♠     13   K♥  Q♠  2♠  3♥ 10♠     13  draw\n")
    );
    assert!(table.contains("\n   70  ") && table.contains("Tournament 2: highest, 70 rounds"));
    assert_eq!(
        ada.ok("tournament show 2 --show-rounds --format csv --limit 1"),
        "round,first_hand,first_value,second_hand,second_value,winner\n1,7H 3C KS KC JS,13,KH QS 2S 3H 10S,13,\n"
    );
}

#[test]
fn only_the_standing_of_the_member_who_runs_it_changes() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    let runs = [(); 4].map(|()| bo.json("tournament run equal --rounds 3 --against ADA"));
    bo.ok("tournament run highest --rounds 3 --ace-high");
    let count = |winner: Value| runs.iter().filter(|run| run["winner"] == winner).count();
    let rounds_won: u64 = runs.iter().map(|run| run["wins"][0].as_u64().unwrap()).sum();
    assert_eq!(
        ada.json("leaderboard tournament"),
        json!([{"rank": 1, "member": "bo", "name": "Bo", "score": count(json!(1)), "games": 4,
            "drawn": count(Value::Null), "lost": count(json!(2)), "rounds_won": rounds_won}])
    );
    assert_eq!(column(&ada.json("tournament list"), "second"), ["-", "ada", "ada", "ada", "ada"]);
    assert_eq!(column(&ada.json("tournament list --member ada"), "id"), ["4", "3", "2", "1"]);
}

#[test]
fn bad_terms_are_refused_before_any_round_is_played() {
    newcomer().refused("tournament run equal --rounds 1", "login_required");
    let ada = admin();
    for (terms, code, cause) in [
        ("equal --rounds 0", "usage", "1 to 1,000,000,000,000 rounds"),
        ("equal --rounds 1000000000001", "usage", "1 to 1,000,000,000,000 rounds"),
        ("equal --rounds -5", "usage", "not a number of rounds"),
        ("briscola --rounds 1", "usage", "needs a trump"),
        ("equal --rounds 1 --trump H", "usage", "has no trump"),
        ("briscola --rounds 1 --trump harts", "invalid_input", "Did you mean hearts?"),
        ("equal --rounds 1 --threads 0", "invalid_input", "1 to 1,024 threads"),
        ("equal --rounds 1000000000000 --seed ''", "invalid_input", "A seed is"),
        ("equal --rounds 1000000000000 --against ada", "invalid_input", "yourself"),
        ("equal --rounds 1000000000000 --against adb", "not_found", "Did you mean ada?"),
    ] {
        // A server would refuse so many rounds first.
        let ada = if terms.contains("1000000000000 ") { &ada.on_the_file() } else { &ada };
        assert!(ada.refused(&format!("tournament run {terms}"), code).contains(cause), "{terms}");
    }
    assert_eq!(saved(&ada), 0);
    ada.refused("tournament show 1", "not_found");
}

#[test]
fn the_tally_is_saved_before_any_round_is_shown() {
    let ada = admin();
    let mut child = ada.spawn("tournament run equal --rounds 500000 --show-rounds");
    let mut stdout = child.stdout.take().unwrap();
    stdout.read_exact(&mut [0]).unwrap();
    assert_eq!(saved(&ada), 1);
    drop(stdout);
    let run = Run::of(child);
    assert_eq!((run.status, run.stderr.as_str(), saved(&ada)), (Some(1), "", 1));
}

#[cfg(unix)]
#[test]
fn a_long_run_shows_progress_holds_no_lock_and_saves_nothing_on_ctrl_c() {
    let ada = admin().on_the_file();
    ada.sign_up("bo", "Bo");
    for command in ["run equal", "league equal ada bo"] {
        let mut session =
            ada.terminal(&format!("tournament {command} --rounds 1000000000000 --threads 1"));
        session.exp_string("0%").unwrap();
        // A checkpoint that empties the log succeeds only while nobody reads or writes.
        let is_busy: bool = ada
            .database()
            .query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))
            .unwrap();
        assert!(!is_busy);
        session.send_control('c').unwrap();
        assert!(session.exp_eof().unwrap().contains("nothing was saved"));
    }
    assert_eq!(saved(&ada), 0);
}

#[test]
fn the_menu_asks_for_the_game_the_trump_the_rounds_and_the_deal() {
    let ada = admin();
    ada.sign_up("bo", "Bo");
    let played = "p\ntournament\nbriscola\nmoons\ncuori\n0\n3\n2\ny\n";
    let against = "t\n2\nada\nbo\n2\n1,000\n\n";
    let league = "3\nequal\n200\nblock\nada\nada, bo\n4\n5\n2\n6\n5\n";
    let run = ada.feed("", [played, against, league].concat());
    assert_eq!(run.stderr.matches("error:").count(), 4, "{run:?}");
    let shown = run.ok();
    for part in ["First hand", "Tournament 2: lowest, 1,000 rounds", "League 3", "league 3"] {
        assert!(shown.contains(part), "{part} in {shown}");
    }
    let list = ada.json("tournament list");
    assert_eq!(column(&list, "trump"), ["-", "-", "hearts"]);
    assert_eq!(column(&list, "deal"), ["block", "block", "alternate"]);
    assert_eq!(column(&list, "second"), ["bo", "bo", "-"]);
}

fn admin_among_four() -> User {
    let ada = admin();
    for id in ["bo", "cy", "won"] {
        ada.sign_up(id, &id.to_uppercase());
    }
    ada
}

#[test]
fn a_league_plays_every_pair_once_and_counts_for_all_who_are_in_it() {
    let ada = admin_among_four();
    ada.ok("tournament run equal --rounds 1 --seed before");
    let league = ada.json("tournament league lowest bo,cy won --rounds 101");
    assert_eq!(column(&league["tournaments"], "first"), ["bo", "bo", "cy"]);
    assert_eq!(column(&league["tournaments"], "second"), ["cy", "won", "won"]);
    let seeds = column(&league["tournaments"], "seed");
    assert!(seeds[0] != seeds[1] && seeds[1] != seeds[2] && seeds[0] != seeds[2]);
    ada.ok("tournament league equal bo cy --rounds 1 --seed after");
    assert_eq!(ada.json("tournament show 4 --league"), league);
    ada.refused("tournament show 1 --league", "not_found");

    let assert_tables_agree = |league: &Value| {
        let figures = |table: &Value, won| {
            let of = |row: &Value| {
                ["member", "rank", won, "drawn", "lost", "rounds_won"].map(|it| row[it].to_string())
            };
            table.as_array().unwrap().iter().map(of).collect::<std::collections::BTreeSet<_>>()
        };
        assert_eq!(
            figures(&league["standings"], "won"),
            figures(&ada.json("leaderboard tournament"), "score")
        );
    };
    assert_tables_agree(&league);
    assert_eq!(column(&ada.json("leaderboard tournament"), "games"), ["2", "2", "2"]);

    ada.ok("void tournament 2 --reason 'Run twice'");
    assert_tables_agree(&ada.json("tournament show 2 --league"));
    assert_eq!(ada.ok("tournament show 2 --league").matches("void").count(), 2);
}

#[test]
fn a_seeded_league_prints_the_same_cross_table_for_good() {
    let table =
        admin_among_four().ok("tournament league highest ada bo won --rounds 100 --seed friday");
    let expected = "\
League 1: highest, 100 rounds a pair, block deal (practice)
Rank   ID      won     ada      bo   Won   Drawn   Lost   Rounds won
────────────────────────────────────────────────────────────────────
   1   won       ·   44-42   44-42     2       0      0           88
   2   ada   42-44       ·   44-43     1       0      1           86
   3   bo    42-44   43-44       ·     0       0      2           85
WON wins the league.
";
    assert_eq!(table, expected);
}

#[test]
fn a_league_needs_an_admin_and_two_or_more_different_members() {
    let ada = admin_among_four();
    ada.ok("member remove won --yes");
    let league = |members: &str| format!("tournament league equal {members} --rounds 5");
    ada.other("bo").refused(&league("bo cy"), "forbidden");
    assert!(ada.refused(&league("bo"), "invalid_input").contains("2 to 100 members"));
    assert!(ada.refused(&league("bo cy BO"), "invalid_input").contains("named twice"));
    assert!(ada.refused(&league("bo won"), "not_found").contains("was removed"));
    ada.refused(&league(&"bo ".repeat(101)), "limit_exceeded");
    assert_eq!(saved(&ada), 0);
}
