//! Boards and leaderboards through the API.

use serde_json::{Value, json};

use crate::games::boards::{LINE, admin_with_small};
use crate::harness::{admin, column};
use crate::server::Server;

#[test]
fn the_server_neither_tells_nor_takes_a_board_s_path() {
    let ada = admin_with_small();
    let own_file = ada.json("board show small")["file"].clone();
    let server = Server::start(&ada);
    let client = server.client(&ada);
    let set = |source: Value| {
        client.send("PUT", "/api/boards/small", json!({ "text": LINE, "from_file": source }))
    };
    for name in ["/tmp/a.txt", "../a.txt", "", "a\n.txt", &"a".repeat(256)] {
        set(json!({ "restored": name })).refused(400, "invalid_input");
    }
    let edited = set(json!({ "restored": "other.txt" })).ok();
    assert_eq!((&edited["revision"], &edited["changed"]), (&json!(2), &json!(true)));
    assert_eq!(ada.json("board show small")["file"], own_file);

    let log = client.get("/api/boards/small/revisions").ok();
    assert_eq!(column(&log, "change"), ["restored from other.txt", "imported from small.txt"]);
    let folder = ada.path("").display().to_string();
    for reply in [edited, log, client.get("/api/boards").ok(), client.get("/api/boards/small").ok()]
    {
        assert!(!reply.to_string().contains(&folder), "{reply}");
    }
}

#[test]
fn a_repeated_edit_gets_its_first_reply_after_a_later_one() {
    let ada = admin_with_small();
    let server = Server::start(&ada);
    let client = server.client(&ada).with("Idempotency-Key", "one-edit-of-a-board");
    let edit = json!({ "position": { "row": 1, "column": 2 }, "kind": "J" });
    let first = client.post("/api/boards/small/square", edit.clone()).ok();
    ada.ok(&format!("board set small '{LINE}'"));
    assert_eq!(client.post("/api/boards/small/square", edit).ok(), first);
    assert_eq!(ada.json("board show small")["revision"], 3);
}

#[test]
fn a_page_of_a_leaderboard_keeps_the_ranks_of_ties_that_began_before_it() {
    let ada = admin();
    for id in ["bo", "cy", "di"] {
        ada.sign_up(id, id).ok("new mastermind");
    }
    ada.ok("new poker");
    ada.ok("new mastermind");
    let server = Server::start(&ada);
    let client = server.client(&ada);
    for (table, ranks) in [("club", ["1", "2", "2", "2"]), ("mastermind", ["1"; 4])] {
        let whole = client.get(&format!("/api/leaderboards/{table}")).ok();
        assert_eq!(column(&whole, "rank"), ranks);
        let whole = whole.as_array().unwrap();
        for (offset, dates) in
            (0..=5).flat_map(|offset| [(offset, ""), (offset, "&since=2020-01-01")])
        {
            let page =
                client.get(&format!("/api/leaderboards/{table}?offset={offset}&limit=2{dates}"));
            assert_eq!(page.ok(), json!(Vec::from_iter(whole.iter().skip(offset).take(2))));
        }
    }
}

#[test]
fn the_openapi_document_types_each_leaderboard_s_own_columns() {
    let document = Server::start(&admin()).visitor().get("/api/openapi.json").ok();
    let columns = &document["components"]["schemas"]["OwnColumns"]["properties"];
    assert_eq!(columns["mean_tries"]["type"], json!(["number", "null"]));
    assert_eq!(columns["draws"]["description"], "In these leaderboards: poker, matches.");
    assert_eq!(columns["tournament"]["type"], "integer");
}
