//! Playing the Game of the Goose.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{User, admin, column, fixture};

pub const SMALL: &str = "3 4|1 S.1 2.1 G.1 -1$3 E.1 J$1 T.1 B.2 3$";
const CASE_FILES: [&str; 5] = ["", "1", "2", "3", "4"];

/// Puts a recorded case's board and dice in the user's folder, each as `saved` gives it.
pub fn copy_case(user: &User, case: &str, saved: impl Fn(&str) -> Vec<u8>) {
    for name in CASE_FILES.map(|number| format!("{case}{number}.txt")) {
        user.write(&name, saved(&fs::read_to_string(fixture(&format!("goose/{name}"))).unwrap()));
    }
}

pub fn as_it_is(text: &str) -> Vec<u8> {
    text.into()
}

pub fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
}

/// A track that winds through every other row of a square board, all of one kind between S and T.
pub fn winding_board(side: usize, kind: &str) -> String {
    let row = |row: usize| match row % 4 {
        _ if row == 1 => format!("1 S.1 T.{} {kind}$", side - 2),
        1 | 3 => format!("{side} {kind}$"),
        2 => format!("{} E.1 {kind}$", side - 1),
        _ => format!("1 {kind}.{} E$", side - 1),
    };
    format!("{side} {side}|{}", (1..=side).map(row).collect::<String>())
}

fn expected_turns(case: &str) -> Vec<String> {
    let csv = fs::read_to_string(fixture(&format!("goose/{case}.expected.csv"))).unwrap();
    csv.lines().skip(1).map(str::to_owned).collect()
}

fn turns(steps: &Value) -> Vec<String> {
    let fields = ["round", "player", "toss", "jailed", "row", "column", "score"];
    let line = |step: &Value| fields.map(|field| step[field].to_string()).join(",");
    steps.as_array().unwrap().iter().map(line).collect()
}

/// The same dice for all four players.
fn new_game_with(user: &User, board: &str, dice: &str) -> Value {
    for number in CASE_FILES {
        user.write(&format!("own{number}.txt"), if number.is_empty() { board } else { dice });
    }
    user.json("new goose --file own.txt")
}

#[test]
fn the_recorded_cases_match_turn_by_turn() {
    let ada = admin();
    let cases = [
        ("sample", "finish", json!([2]), "lost"),
        ("small", "out_of_dice", json!([3]), "lost"),
        ("chains", "finish", json!([1]), "won"),
        ("loop", "finish", json!([2, 3]), "lost"),
    ];
    for (case, end, winners, status) in cases {
        copy_case(&ada, case, as_it_is);
        let mut game = ada.json(&format!("new goose --file {case}.txt"));
        for expected in expected_turns(case) {
            assert_eq!((&game["status"], &game["state"]["end"]), (&json!("open"), &Value::Null));
            game = ada.json(&format!("move {} roll", game["id"]));
            assert_eq!(turns(&game["steps"]), [expected], "{case}");
            let step = &game["steps"][0];
            let player = &game["state"]["players"][step["player"].as_u64().unwrap() as usize - 1];
            assert!(["row", "column", "score"].iter().all(|field| player[field] == step[field]));
            if game["status"] != "open" {
                assert_eq!(game["state"]["round"], step["round"]);
            }
        }
        assert_eq!((&game["state"]["end"], &game["state"]["winners"]), (&json!(end), &winners));
        assert_eq!((&game["status"], &game["ranked"]), (&json!(status), &json!(false)));
    }
}

#[test]
fn files_saved_in_other_ordinary_ways_play_the_same_game() {
    let ada = admin();
    let ways: [fn(&str) -> Vec<u8>; 8] = [
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\r\n\r\n{}\r\n \r\n", text.trim()).into(),
        |text| text.replace('$', "$\r").into(),
        |text| text.trim().to_lowercase().into(),
        |text| {
            format!("  {}", text.replace(' ', " \t").replace('.', " . ").replace('|', " | ")).into()
        },
        |text| text.replace('$', "$ \n\n").into(),
        |text| utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        |text| utf16(text, u16::to_be_bytes),
    ];
    for way in ways {
        copy_case(&ada, "small", way);
        let game = ada.json("new goose --file small.txt");
        assert_eq!(
            (&game["state"]["board"]["text"], &game["warnings"]),
            (&json!(SMALL), &json!([]))
        );
        let steps = &ada.json(&format!("move {} all", game["id"]))["steps"];
        assert_eq!(turns(steps), expected_turns("small"));
    }
}

#[test]
fn a_game_goes_on_unchanged_after_its_files_are_deleted() {
    let ada = admin();
    copy_case(&ada, "sample", as_it_is);
    ada.ok("new goose --file sample.txt");
    ada.ok("move 1 roll roll");
    for number in CASE_FILES {
        fs::remove_file(ada.path(&format!("sample{number}.txt"))).unwrap();
    }
    ada.ok("move 1 all");
    assert_eq!(turns(&ada.json("replay 1")), expected_turns("sample"));
    assert_eq!(column(&ada.json("board list"), "name"), ["classic"]);
}

#[test]
fn a_game_keeps_the_revision_it_began_on_and_reads_no_dice_files() {
    let ada = admin();
    copy_case(&ada, "small", as_it_is);
    ada.ok("board import small.txt");
    ada.ok("new goose --board small --seed friday");
    ada.ok("new goose --board SMALL --seed friday");
    let before = ada.json("move 1 all");
    ada.ok("board set small '1 3|1 S.1 9.1 T$'");
    let after = ada.json("move 2 all");
    assert_eq!((&after["steps"], &after["state"]), (&before["steps"], &before["state"]));
    assert_eq!(
        (&after["state"]["board"]["revision"], &after["state"]["end"]),
        (&json!(1), &json!("finish"))
    );
    assert_eq!(ada.json("new goose --board small")["state"]["board"]["revision"], 2);
}

#[test]
fn a_seed_gives_the_same_tosses_in_every_release() {
    let ada = admin();
    ada.ok("new goose --seed friday");
    let game = ada.json("move 1 all");
    assert_eq!(column(&game["steps"], "toss")[..12].concat(), "431315436636");
    assert_eq!(column(&game["state"]["players"], "score"), ["14000", "10000", "7000", "6000"]);
}

#[test]
fn each_turn_is_told_with_its_geese_backs_and_points() {
    let ada = admin();
    copy_case(&ada, "small", as_it_is);
    ada.ok("new goose --file small.txt --players Mia");
    let told = column(&ada.json("move 1 all")["steps"], "told");
    assert_eq!(
        told[0],
        "Ada tosses 2 and walks to a goose on (1, 3), 2 more to (2, 4): jail for 3 turns. \
         The Player 1 is on (2, 4); it has 0."
    );
    assert!(told[5].starts_with("Mia tosses 6 but is in jail: 2 turns to go."), "{}", told[5]);
    assert!(told[7].contains("to a back square on (3, 2), 3 back to (2, 4)"), "{}", told[7]);
    let shown = ada.ok("show 1");
    assert!(shown.contains("\nThe Player 3 is on (3, 3); it has 5000.\n"), "{shown}");
    assert!(shown.contains("2 │    ·    ·    · @124\n"), "{shown}");
    assert!(shown.contains("The dice ran out. House (player 3) wins with 5000."), "{shown}");
}

#[test]
fn players_are_members_guests_or_the_house() {
    let ada = admin();
    ada.sign_up("bo", "Bo Diddley");
    let game = ada.json("new goose --players 'BO, ,Aunt Mia'");
    assert_eq!(
        column(&game["state"]["players"], "name"),
        ["Ada", "Bo Diddley", "House", "Aunt Mia"]
    );
    assert!(
        ada.refused("new goose --players a,b,c,d", "invalid_input").contains("no place for \"d\"")
    );
    ada.refused("new goose --players 'a\u{1b}[2J'", "invalid_input");
    ada.refused("new goose --board classic --file any.txt", "usage");
    assert!(ada.refused("move 1 rol", "unreadable_move").contains("Did you mean roll?"));
}

#[test]
fn only_the_owner_of_a_game_on_classic_with_random_dice_is_ranked() {
    let ada = admin();
    ada.sign_up("bo", "Bo");
    ada.ok("board copy classic mine");
    assert_eq!(ada.json("new goose --board mine")["ranked"], false);
    assert_eq!(ada.json("new goose --seed 1")["ranked"], false);
    assert_eq!(ada.json("new goose --board Classic --players bo")["ranked"], true);
    let played = ada.json("move 3 all");
    ada.ok("new goose");
    assert_eq!(ada.json("resign 4")["score"], Value::Null);
    let table = ada.json("leaderboard goose");
    assert_eq!(column(&table, "member"), ["ada"]);
    assert_eq!((&table[0]["games"], &table[0]["best_score"]), (&json!(2), &played["score"]));
    assert_eq!(table[0]["score"], i64::from(played["status"] == "won"));
}

#[test]
fn bad_or_missing_dice_are_named_and_start_no_game() {
    let ada = admin();
    copy_case(&ada, "small", as_it_is);
    for (dice, fault) in [
        ("3 27", "small2.txt: Toss 2: \"7\" is not a digit from 1 to 6."),
        ("4 123", "small2.txt: It states 4 tosses but holds 3."),
        ("x 123", "small2.txt: \"x\" is not a count"),
        ("\n", "small2.txt: It is empty."),
    ] {
        ada.write("small2.txt", dice);
        let refusal = ada.refused("new goose --file small.txt", "invalid_input");
        assert!(refusal.starts_with(fault), "{refusal}");
    }
    fs::remove_file(ada.path("small2.txt")).unwrap();
    assert!(
        ada.refused("new goose --file small.txt", "not_found")
            .contains("file small2.txt is missing")
    );
    assert_eq!(ada.json("games"), json!([]));
}

#[test]
fn nothing_that_a_player_sees_depends_on_future_dice() {
    let seen_with = |dice| {
        let ada = admin();
        let new = new_game_with(&ada, SMALL, dice);
        (new, ada.json("move 1 roll"), ada.json("hint 1"), ada.ok("show 1"), ada.json("replay 1"))
    };
    assert_eq!(seen_with("2 14"), seen_with("5 16666"));
}

#[test]
fn a_hint_gives_what_each_toss_would_do() {
    let ada = admin();
    new_game_with(&ada, SMALL, "2 21");
    let hint = ada.json("hint 1");
    assert_eq!(column(&hint["tosses"], "kind"), ["2", "J", "-1", "J", "3", "3"]);
    assert_eq!(column(&hint["tosses"], "points"), ["2000", "0", "-1000", "0", "3000", "3000"]);
    assert_eq!(
        (hint["jail_chance"].as_f64(), hint["finish_chance"].as_f64()),
        (Some(2.0 / 6.0), Some(0.0))
    );
    ada.ok("move 1 roll roll roll roll");
    assert_eq!(ada.json("hint 1")["jailed"], true);
}

#[test]
fn a_game_with_no_tosses_is_over_from_its_start() {
    let game = new_game_with(&admin(), SMALL, "0");
    assert_eq!(
        (&game["state"]["end"], &game["state"]["winners"]),
        (&json!("out_of_dice"), &json!([1, 2, 3, 4]))
    );
}

#[test]
fn a_game_stops_after_10_000_rounds_with_the_largest_scores_exact() {
    let ada = admin();
    // Tosses of 2 go by the goose from S to the million, which is doubled, and back again.
    new_game_with(
        &ada,
        "1 5|1 -1000000.1 T.1 G.1 1.1 S$",
        &format!("10001 {}", "2".repeat(10_001)),
    );
    ada.ok("move 1 all");
    let game = ada.json("show 1");
    assert_eq!((&game["turn"], &game["state"]["round"]), (&json!(40_000), &json!(10_000)));
    assert_eq!(
        (&game["state"]["end"], &game["score"]),
        (&json!("out_of_dice"), &json!(-10_000_000_000_000_i64))
    );
}

#[test]
fn a_chain_of_a_million_geese_is_told_briefly() {
    let ada = admin();
    new_game_with(&ada, &winding_board(1000, "G"), "1 1");
    let told = column(&ada.json("move 1 roll")["steps"], "told");
    assert!(told[0].contains("the target"), "{told:?}");
    new_game_with(&ada, &winding_board(1000, "G"), "1 2");
    let told = column(&ada.json("move 2 roll")["steps"], "told").concat();
    assert!(told.contains("then 500,487 more walks to (1, 1)") && told.len() < 600, "{told}");
}

#[test]
fn the_menu_plays_a_turn_on_each_empty_line() {
    let ada = admin();
    copy_case(&ada, "chains", as_it_is);
    let shown = ada.feed("", "p\ngoose\n\nnowhere.txt\nchains.txt\nMia\n\n\nq\nr\nall\n").ok();
    assert!(shown.contains("Mia tosses 4"), "{shown}");
    assert_eq!(turns(&ada.json("replay 1")), expected_turns("chains"));
}

#[cfg(unix)]
#[test]
fn a_terminal_shows_the_part_of_a_large_board_around_the_pawn() {
    let ada = admin();
    new_game_with(&ada, "1 200|1 S.1 3.96 G.101 5.1 T$", "2 21");
    let mut terminal = ada.terminal("resume 1");
    terminal.exp_string("Showing columns 1 to ").unwrap();
    terminal.exp_string("or type all").unwrap();
    terminal.send_line("").unwrap();
    terminal.exp_string("@1").unwrap();
    terminal.exp_string("Showing columns 92 to 105 of 200.").unwrap();
    terminal.send_line("q").unwrap();
    terminal.exp_eof().unwrap();
}
