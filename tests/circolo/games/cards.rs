use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::harness::{column, newcomer};

#[test]
fn the_deck_is_never_cut_and_needs_no_database() {
    let user = newcomer();
    let deck = user.ok("cards deck --limit 3");
    let lines: Vec<&str> = deck.lines().collect();
    assert_eq!(
        (lines.len(), lines[0], lines[51]),
        (52, "AH   ace of hearts", "KS   king of spades")
    );
    let italian = user.json("cards deck --italian");
    assert_eq!(
        italian[9],
        json!({"code": "10H", "name": "dieci di cuori", "rank": 10, "suit": "hearts"})
    );
    assert!(!user.path("club.db").exists());
}

#[test]
fn a_shuffle_keeps_every_card_and_a_seed_repeats_it_for_good() {
    let codes = |options| column(&newcomer().json(&format!("cards deck {options}")), "code");
    let shuffled = codes("--shuffle");
    assert_eq!(BTreeSet::from_iter(&shuffled), BTreeSet::from_iter(&codes("")));
    assert_ne!(shuffled, codes("--shuffle"));
    assert_eq!(codes("--shuffle --seed friday --draw 5").join(" "), "8C 4C KS 10D 6H");
    assert_eq!(codes("--seed friday --draw 5 --sort").join(" "), "4C 6H 8C 10D KS");
    assert_eq!(codes("--sort")[..5], ["AH", "AD", "AC", "AS", "2H"]);
}

#[test]
fn drawing_past_the_end_of_the_deck_is_refused() {
    assert!(newcomer().refused("cards deck --draw 53", "invalid_input").contains("empty after 52"));
    newcomer().refused("cards deck --draw -1", "usage");
}

#[test]
fn each_game_values_a_hand_by_its_own_rule() {
    let user = newcomer();
    for (arguments, value) in [
        ("highest AS 9H 7D 4C 2S", 9),
        ("HIGHEST --ace-high AS 9H 7D 4C 2S", 14),
        ("lowest AS 9H 7D 4C 3S", 1),
        ("lowest --ace-high AS 9H 7D 4C 3S", 3),
        ("equal AS 9H 7D 4C 2S", 0),
        ("equal AS AH 7D 7C 2S", 2),
        ("equal AS AH 7D 7C 7S", 3),
        ("briscola --trump picche AS 9H 7D 4C 2S", 2),
        ("briscola --trump S --ace-high AS 9H 7D 4C 2S", 14),
        ("briscola --trump clubs AS 9H 7D 4D 2S", 0),
    ] {
        assert_eq!(
            user.json(&format!("cards value {arguments}"))[0]["value"],
            value,
            "{arguments}"
        );
    }
    assert_eq!(
        user.json("cards value poker th 'Ten of Spades' dieci di fiori 4C 2S"),
        json!([{"cards": ["10H", "10S", "10C", "4C", "2S"], "value": 3, "rank": 10, "name": "10 triple"}])
    );
    assert_eq!(user.json("cards value poker 2H 5H 9H JH AH")[0].get("rank"), Some(&Value::Null));
}

#[test]
fn a_bad_hand_is_refused_with_its_cause_and_from_stdin_with_its_line() {
    let user = newcomer();
    for (hand, cause) in [
        ("AS 1H 7D 4C 2S", "no card called \"1H\""),
        ("AS ten of herts 7D 4C 2S", "Did you mean ten of hearts?"),
        ("AS H10 7D 4C 2S", "Did you mean 10H?"),
        ("AS 7D 4C 2S re di", "no card called \"re di\""),
        ("AS 김 7D 4C 2S", "no card called \"김\""),
        ("TH 10h 7D 4C 2S", "ten of hearts (10H) is named twice"),
        ("AS 7D 4C 2S", "this one has 4"),
        ("AS 7D 4C 2S 3S 4S", "this one has 6"),
    ] {
        assert!(
            user.refused(&format!("cards value equal {hand}"), "invalid_input").contains(cause)
        );
        let input = format!("AS KS QS JS 9D\r\n\r\n{hand}\r\n");
        let message = user.feed("--format json cards value poker", input).refused("invalid_input");
        assert!(message.starts_with("Line 3: ") && message.contains(cause), "{message}");
    }
    for trump_amiss in ["briscola", "highest --trump H", "poker --trump H"] {
        user.refused(&format!("cards value {trump_amiss} AS KS QS JS 9D"), "usage");
    }
}

#[test]
fn hands_read_the_same_however_their_file_was_saved() {
    let value = |input: &[u8]| newcomer().feed("--format csv cards value highest", input).ok();
    let expected = value(b"AS KS QS JS 9D\n2H 3H 4H 5H 7C\n");
    assert!(expected.ends_with(",13\n\"2H, 3H, 4H, 5H, 7C\",7\n"), "{expected}");
    for text in [
        "\u{feff}AS,KS,QS,JS,9D\r\n,,,,\r\n2H;3H;4H;5H;7C",
        "\u{feff} as\tks\tqs\tjs\t9d\r\"2H\",\"3H\",\"4H\",\"5H\",\"7C\"\r",
    ] {
        assert_eq!(value(text.as_bytes()), expected);
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(value(&utf16), expected);
    }
    let json = |input| newcomer().feed("--format json cards value equal", input);
    assert!(json("A".repeat(5000)).refused("limit_exceeded").starts_with("Line 1"));
    assert!(json("A\0S\0".to_owned()).refused("invalid_input").contains("UTF-16"));
}

#[test]
fn a_table_of_hands_is_cut_but_every_line_is_still_checked() {
    let hands = "AS KS QS JS 9D\n".repeat(200);
    assert!(newcomer().feed("cards value poker", &hands).ok().contains("first 50 rows"));
    let run = newcomer().feed("cards value poker", hands + "oops\n");
    assert!(run.status == Some(1) && run.stderr.contains("Line 201"), "{run:?}");
}

#[test]
fn hands_are_answered_while_their_input_is_still_open() {
    use std::io::{Read, Write};
    let mut child = newcomer().spawn("--format json cards value poker");
    let mut stdin = child.stdin.take().unwrap();
    // More answers than the program buffers, from less input than a pipe holds.
    stdin.write_all("AS KS QS JS 9D\n".repeat(1500).as_bytes()).unwrap();
    let mut stdout = child.stdout.take().unwrap();
    let mut start = [0; 10];
    stdout.read_exact(&mut start).unwrap();
    assert_eq!(&start, b"[\n{\"cards\"");
    drop(stdin);
    assert_eq!(std::io::read_to_string(stdout).unwrap().matches("ace top").count(), 1500);
    assert!(child.wait().unwrap().success());
}
