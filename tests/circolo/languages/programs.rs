//! What a program reads stays the same, unless it asks.

use std::fs;

use serde_json::json;

use super::{club, language_of, run_with};
use crate::harness::{User, says};
use crate::server::Server;

const ITALIAN: [(&str, &str); 3] =
    [("LANG", "it_IT.UTF-8"), ("LC_ALL", "it_IT.UTF-8"), ("CIRCOLO_LANGUAGE", "it")];

#[test]
fn json_and_csv_heed_only_the_flag() {
    let (ada, bo) = club();
    ada.ok("reserve B1 --for bo");
    let lines = [
        "notices",
        "reservations --history",
        "reserve B1 9Z",
        "resrve",
        "cards value poker AS AH 7D 4C 2S",
    ];
    let all = |variables: &[(&str, &str)]| {
        let runs = lines.iter().flat_map(|line| {
            ["json", "csv"]
                .map(|format| run_with(&bo, variables, &format!("{line} --format {format}")))
        });
        Vec::from_iter(runs.map(|run| (run.status, run.stdout, run.stderr)))
    };
    let before = all(&[]);
    ada.ok("settings language es");
    bo.ok("member edit --language ko");
    ada.database().execute("UPDATE notices SET seen = 0", []).unwrap();
    assert_eq!(all(&ITALIAN), before);
    assert_eq!(language_of(bo.json("notices --language it")[0]["text"].as_str().unwrap()), "it");
    assert_ne!(
        bo.refused("reserve B1 9Z --language it", "invalid_input"),
        bo.refused("reserve B1 9Z", "invalid_input")
    );
}

fn exported(user: &User, variables: &[(&str, &str)]) -> Vec<(String, String)> {
    for line in [
        "settings currency EUR",
        "trip edit 2 --fare 1250 --at '2027-05-01 09:00'",
        "reserve B1 --for bo",
        "pay bo 5",
        "cancel B1 1A --yes",
        "announce Ciao",
        "new goose --seed a",
        "move 1 all",
        "tournament run highest --rounds 3 --seed a",
        "board copy classic mine",
        "board square mine 1,2 G",
        "db export out",
    ] {
        run_with(user, variables, line).ok();
    }
    let files = fs::read_dir(user.path("out")).unwrap().map(|file| file.unwrap());
    let read = |file: fs::DirEntry| {
        (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap())
    };
    let mut files = Vec::from_iter(files.map(read));
    files.sort();
    files
}

#[test]
fn what_is_stored_and_exported_does_not_depend_on_the_language_it_was_done_in() {
    let (english, italian) = (club().0, club().0);
    for (one, other) in exported(&english, &[]).into_iter().zip(exported(&italian, &ITALIAN)) {
        assert_eq!(one, other);
    }
    italian.ok("db export out --yes --language es");
    says(&fs::read_to_string(italian.path("out/notices.csv")).unwrap(), "1 may 2027");
}

#[test]
fn the_api_heeds_only_its_parameter() {
    let (ada, bo) = club();
    ada.ok("settings language es");
    bo.ok("member edit --language ko");
    ada.ok("reserve B1 --for bo");
    let server = Server::start(&ada);
    let client = server.client(&bo.on_the_file()).with("accept-language", "it");
    for (query, language) in
        [("", "en"), ("language=", "en"), ("language=it", "it"), ("all=true&language=ko", "ko")]
    {
        assert_eq!(language_of(&client.get(&format!("/api/notices?{query}")).text), language);
    }
    let refusal =
        |query: &str| client.get(&format!("/api/trips/9{query}")).refused(404, "not_found");
    says(&refusal(""), "There is no trip 9");
    assert!(refusal("?language=ko").contains('없'));
    says(&client.get("/api/me?language=de").refused(400, "invalid_input"), "it (Italiano)");
    assert_eq!(client.get("/api/languages").ok(), json!({ "member": "ko", "club": "es" }));
    let ended = server.visitor().bearing("ended");
    assert_eq!(ended.get("/api/languages").ok(), json!({ "member": null, "club": "es" }));
}

#[test]
fn a_request_that_is_repeated_in_another_language_is_carried_out_once() {
    let (ada, _) = club();
    let server = Server::start(&ada);
    let client = server.client(&ada).with("idempotency-key", "once");
    let book = |query: &str| {
        client
            .post(&format!("/api/bookings{query}"), json!({ "trip": 2, "passengers": ["Mia"] }))
            .ok()
    };
    let first = book("?language=it");
    assert_eq!([book(""), book("?language=ko")], [first.clone(), first]);
    assert_eq!(ada.json("reservations").as_array().unwrap().len(), 1);
}
