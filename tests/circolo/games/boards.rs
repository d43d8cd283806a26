//! Saved goose boards: revisions, who may make them, and analysis.

use serde_json::{Value, json};

use crate::games::goose::{SMALL, as_it_is, copy_case, winding_board};
use crate::harness::{User, admin, column};

pub const LINE: &str = "1 4|1 S.2 5.1 T$";

pub fn admin_with_small() -> User {
    let ada = admin();
    ada.write("small.txt", SMALL);
    ada.ok("board import small.txt");
    ada
}

fn analysis_of(user: &User, text: &str) -> Value {
    user.ok(&format!("board set small '{text}'"));
    user.json("board analyze small")
}

#[track_caller]
fn assert_close(value: &Value, expected: f64) {
    assert!(
        (value.as_f64().unwrap() - expected).abs() <= 1e-9 * expected,
        "{value} is not {expected}"
    );
}

#[test]
fn an_imported_board_is_listed_drawn_and_given_as_text() {
    let ada = admin_with_small();
    assert_eq!(column(&ada.json("board list"), "name"), ["classic", "small"]);
    let board = ada.json("board show SMALL");
    let fields = ["name", "revision", "rows", "columns", "text"].map(|field| board[field].clone());
    assert_eq!(fields, [json!("small"), json!(1), json!(3), json!(4), json!(SMALL)]);
    let shown = ada.ok("board show small");
    let picture = "3 │    T    B   +3   +3\n2 │    ·    ·    ·    J\n1 │    S   +2    G   -1\n";
    assert!(shown.contains(picture) && shown.ends_with(&format!("\n{SMALL}\n")), "{shown}");
    assert_eq!(ada.json("board show classic")["squares"], 64);
    assert!(ada.refused("board show smal", "not_found").contains("Did you mean small?"));
    ada.other("nobody").refused("board list", "login_required");
}

#[test]
fn a_name_is_taken_once() {
    let ada = admin_with_small();
    for command in ["import small.txt", "import small.txt --name CLASSIC", "copy classic Small"] {
        ada.refused(&format!("board {command}"), "already_exists");
    }
    ada.refused("board copy small ' '", "invalid_input");
    assert_eq!(ada.json("board import small.txt --name \"Bo's; DROP\"")["name"], "Bo's; DROP");
}

#[test]
fn every_change_is_a_revision_that_can_be_restored() {
    let ada = admin_with_small();
    let edited = ada.json("board square small 1,2 -1");
    assert_eq!(edited["text"], "3 4|1 S.1 -1.1 G.1 -1$3 E.1 J$1 T.1 B.2 3$");
    assert_eq!(ada.json("board square small 1,3 -1")["text"], "3 4|1 S.3 -1$3 E.1 J$1 T.1 B.2 3$");
    assert_eq!(ada.json("board set small '1 4|1 s.1 5.1 5.1 t$'")["text"], LINE);
    assert_eq!(ada.json(&format!("board set small '{LINE}'"))["changed"], false);
    let restored = ada.json("board restore small --revision 2");
    assert_eq!((&restored["revision"], &restored["text"]), (&json!(5), &edited["text"]));
    assert_eq!(
        column(&ada.json("board log small"), "change"),
        [
            "restored from revision 2",
            "replaced",
            "(1, 3) changed from G to -1",
            "(1, 2) changed from 2 to -1",
            "imported from small.txt"
        ]
    );
    assert_eq!(ada.json("board show small --revision 1")["text"], SMALL);
    assert_eq!(ada.json("board square small 2,4")["kind"], "J");
    ada.refused("board restore small --revision 6", "not_found");
    ada.refused("board restore small --revision 0", "not_found");
    ada.refused("board restore small", "usage");
}

#[test]
fn an_edit_that_would_spoil_the_board_changes_nothing() {
    let ada = admin_with_small();
    for (edit, fault) in [
        ("square small 2,3 G", "forks at row 1, column 3"),
        ("square small 2,4 e", "has a gap"),
        ("square small 1,2 S", "second start"),
        ("square small 3,1 0", "no target"),
        ("square small 4,1 G", "no square at row 4, column 1"),
        ("square small 1,0", "no square at row 1, column 0"),
        ("square small 1 G", "not a position"),
        ("square small 1,2 X", "not a kind"),
        ("set small '1 2|1 S.1 T'", "Row 1 is not ended by $"),
    ] {
        let refusal = ada.refused(&format!("board {edit}"), "invalid_input");
        assert!(refusal.contains(fault), "{edit}: {refusal}");
    }
    assert_eq!(column(&ada.json("board log small"), "text"), [SMALL]);
}

#[test]
fn only_its_importer_or_an_admin_changes_a_board_and_nobody_changes_classic() {
    let ada = admin_with_small();
    let bo = ada.sign_up("bo", "Bo");
    let edits = [
        "square NAME 1,2 9",
        "set NAME '1 2|1 S.1 T$'",
        "reload NAME",
        "write NAME",
        "restore NAME --revision 1",
        "restore NAME --from small.txt",
    ];
    for edit in edits {
        bo.refused(&format!("board {}", edit.replace("NAME", "small")), "forbidden");
        ada.refused(&format!("board {}", edit.replace("NAME", "classic")), "forbidden");
    }
    bo.ok("new goose --board small");
    bo.ok("board copy small bos");
    bo.ok("board square bos 1,2 9");
    ada.ok("board square bos 1,2 8");
    assert_eq!(column(&bo.json("board log bos"), "author"), ["ada", "bo", "bo"]);
    assert_eq!(bo.json("board show small")["text"], SMALL);
}

#[test]
fn a_game_on_the_sample_board_lasts_12_475_rounds() {
    let ada = admin();
    copy_case(&ada, "sample", as_it_is);
    ada.ok("board import sample.txt");
    let shown = ada.ok("board analyze sample");
    assert!(shown.contains("lasts 12.475 rounds") && shown.contains('█'), "{shown}");
    assert!(
        ada.ok("board analyze sample --format csv")
            .starts_with("row,column,kind,stops,turns_ended\n")
    );
}

#[test]
fn the_analysis_of_two_squares_is_the_geometric_distribution() {
    // An odd toss stops on T, so a round passes with chance 1/16, and a game has 2 turns on average.
    let analysis = analysis_of(&admin_with_small(), "1 2|1 S.1 T$");
    assert_close(&analysis["mean_rounds"], 16.0 / 15.0);
    assert_close(&analysis["standard_deviation"], 4.0 / 15.0);
    assert_close(&analysis["squares"][0]["stops"], 1.0);
    assert_close(&analysis["squares"][1]["stops"], 1.0);
    assert_eq!((&analysis["never_finishes"], &analysis["warnings"]), (&json!(0.0), &json!([])));
}

#[test]
fn the_analysis_warns_of_a_target_that_cannot_be_reached() {
    let ada = admin_with_small();
    let analysis = analysis_of(&ada, "1 11|1 S.3 1.6 B.1 T$");
    assert_eq!(
        (&analysis["target_reachable"], &analysis["never_finishes"]),
        (&json!(false), &json!(1.0))
    );
    assert_eq!(
        (&analysis["mean_rounds"], &analysis["standard_deviation"]),
        (&json!(10_000.0), &json!(0.0))
    );
    assert!(
        ada.run("board analyze small").stderr.contains("warning: The target cannot be reached")
    );
}

#[test]
fn the_analysis_gives_the_chance_that_all_four_pawns_are_trapped() {
    // From S, a 3 stops on T. Any other toss leads to squares from which nothing does.
    let analysis = analysis_of(&admin_with_small(), "1 9|1 T.2 B.1 G.1 B.2 G.1 S.1 G$");
    assert_close(&analysis["never_finishes"], (5.0_f64 / 6.0).powi(4));
    assert_eq!(analysis["target_reachable"], true);
}

#[test]
fn a_track_too_long_to_analyse_is_refused_with_the_limit() {
    let ada = admin_with_small();
    for side in [141, 1000] {
        ada.ok(&format!("board set small '{}'", winding_board(side, "1")));
        assert!(ada.refused("board analyze small", "limit_exceeded").contains("is 10,000 squares"));
    }
    assert_eq!(analysis_of(&ada, &winding_board(140, "G"))["fewest_rounds"], 1);
}

#[test]
fn a_revision_keeps_facts_and_an_earlier_format_s_sentence_still_shows() {
    let ada = admin_with_small();
    ada.ok("board square small 1,2 J");
    ada.ok("board restore small --revision 1");
    let database = ada.database();
    let stored = "SELECT change FROM board_revisions WHERE revision = 3";
    let stored: String = database.query_row(stored, [], |row| row.get(0)).unwrap();
    assert_eq!(stored, r#"{"kind":"revision_restored","revision":1}"#);
    let older = "UPDATE board_revisions SET change = 'imported from old.txt' WHERE revision = 1";
    database.execute(older, []).unwrap();

    let mut changes =
        ["restored from revision 1", "(1, 2) changed from 2 to J", "imported from old.txt"];
    assert_eq!(column(&ada.json("board log small"), "change"), changes);
    ada.ok("db export records");
    let exported = std::fs::read(ada.path("records/boards.json")).unwrap();
    changes.reverse();
    assert_eq!(column(&serde_json::from_slice(&exported).unwrap(), "change"), changes);
}
