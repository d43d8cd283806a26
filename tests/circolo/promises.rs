//! What was released keeps working: stored clubs open, and no name goes away.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::harness::{PASSWORD, User, admin, column, fixture, newcomer};
use crate::server::Server;

/// Adds what is new to the promises on file. Nothing ever takes one away.
fn may_add_promises() -> bool {
    std::env::var_os("CIRCOLO_ADD_PROMISES").is_some()
}

fn present_format() -> u32 {
    admin().database().pragma_query_value(None, "user_version", |row| row.get(0)).unwrap()
}

/// Ada, logged in to a copy of the sample club of that format.
fn sample_club(format: u32) -> User {
    let ada = newcomer();
    ada.write("club.db", fs::read(fixture(&format!("formats/{format}.db"))).unwrap());
    ada.feed("login ada --password-stdin", PASSWORD).ok();
    ada
}

/// Whether `now` says all that `then` did. It may have more fields.
fn includes(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            // Sentences for people may be reworded.
            then.iter().all(|(field, then)| {
                field == "told" || now.get(field).is_some_and(|now| includes(now, then))
            })
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| includes(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn a_club_of_every_released_format_opens_whole() {
    let lists = "member list, settings, notices, vehicle list, trip list --history, reservations --history, games, \
                 games --member bo, tournament list, void list, board list, board log small, leaderboard, leaderboard poker, \
                 leaderboard matches, season list, leaderboard mastermind --daily 2027-03-30";
    let games = (1..=15).map(|id| format!("show {id}"));
    for format in 1..=present_format() {
        let ada = sample_club(format);
        ada.ok("db check");
        let path = fixture(&format!("formats/{format}.json"));
        if may_add_promises() && !Path::new(&path).exists() {
            let lines = lists.split(", ").map(str::to_owned).chain(games.clone());
            let replies: Vec<String> =
                lines.map(|line| format!("{line:?}: {}", ada.json(&line))).collect();
            fs::write(&path, format!("{{\n{}\n}}\n", replies.join(",\n"))).unwrap();
        }
        let released: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        for (line, then) in released.as_object().unwrap() {
            let now = ada.json(line);
            assert!(includes(&now, then), "format {format}, {line}:\n{now}\nwas\n{then}");
        }
    }
}

#[test]
fn no_frozen_sample_was_made_again() {
    let digests = fs::read_to_string(fixture("formats/frozen.sha256")).unwrap();
    for (digest, name) in digests.lines().map(|line| line.split_once("  ").unwrap()) {
        let sample = fs::read(fixture(&format!("formats/{name}"))).unwrap();
        assert_eq!(hex::encode(Sha256::digest(sample)), digest, "{name}");
    }
    assert!(digests.contains("1.db") && digests.contains("2.db"));
}

#[test]
fn the_newest_sample_has_every_kind_of_record() {
    let ada = sample_club(present_format());
    let database = ada.database();
    let mut tables =
        database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").unwrap();
    for table in tables.query_map([], |row| row.get::<_, String>(0)).unwrap().map(Result::unwrap) {
        assert!(
            database.prepare(&format!("SELECT 1 FROM {table}")).unwrap().exists([]).unwrap(),
            "{table}"
        );
    }
}

#[test]
fn the_sample_of_the_present_format_has_the_present_schema() {
    let schema = |user: User| -> String {
        let query =
            "SELECT group_concat(sql, ';') FROM (SELECT sql FROM sqlite_schema ORDER BY name)";
        user.database().query_row(query, [], |row| row.get(0)).unwrap()
    };
    assert!(
        schema(sample_club(present_format())) == schema(admin()),
        "a released migration was edited: add a new one"
    );
}

#[test]
fn every_open_game_of_every_released_format_plays_on() {
    for format in 1..=present_format() {
        let ada = sample_club(format);
        let open = ada.json("games --open");
        assert!(
            open.as_array()
                .unwrap()
                .iter()
                .all(|it| it["to_move"] == "ada" || it["match"].is_object())
        );
        assert_eq!(column(&open, "game").into_iter().collect::<BTreeSet<_>>().len(), 4);
        for game in open.as_array().unwrap().iter().filter(|game| game["to_move"] == "ada") {
            let is_legal =
                |word: &&str| ada.run(&format!("move {} {word}", game["id"])).status == Some(0);
            assert!(["RGBY", "go", "roll", "up", "down"].iter().any(is_legal), "{game}");
            let turns = ada.json(&format!("show {}", game["id"]))["turn"].as_i64().unwrap()
                - game["turn"].as_i64().unwrap();
            assert!(turns == 1 || (turns > 1 && game["match"].is_object()), "{game}");
        }
        ada.ok("db check");
    }
}

fn add_commands(names: &mut BTreeSet<String>, path: &str, command: &clap::Command) {
    names.insert(format!("command {path}"));
    let mut position = 0;
    for argument in command.get_arguments() {
        position += usize::from(argument.is_positional());
        let name =
            argument.get_long().map_or_else(|| format!("#{position}"), |long| format!("--{long}"));
        names.insert(format!("command {path} {name}"));
        names.extend(argument.get_short().map(|short| format!("command {path} -{short}")));
        if argument.get_action().takes_values() {
            names.extend(
                argument
                    .get_possible_values()
                    .iter()
                    .map(|value| format!("command {path} {name}={}", value.get_name())),
            );
        }
    }
    for inner in command.get_subcommands() {
        add_commands(names, &format!("{path} {}", inner.get_name()), inner);
    }
}

fn add_fields(names: &mut BTreeSet<String>, path: &str, value: &Value) {
    match value {
        Value::Array(items) => {
            items.iter().for_each(|item| add_fields(names, &format!("{path}[]"), item))
        }
        Value::Object(fields) => fields.iter().for_each(|(field, value)| {
            names.insert(format!("{path}.{field}"));
            add_fields(names, &format!("{path}.{field}"), value);
        }),
        _ => {}
    }
}

fn add_api(names: &mut BTreeSet<String>, document: &Value) {
    let entries = |value: &Value| value.as_object().cloned().unwrap_or_default();
    for (path, methods) in entries(&document["paths"]) {
        for (method, route) in entries(&methods) {
            let route_name = format!("route {} {path}", method.to_uppercase());
            let parameters = route["parameters"]
                .as_array()
                .into_iter()
                .flatten()
                .filter(|it| it["in"] == "query");
            names.extend(
                parameters.map(|parameter| {
                    format!("{route_name} ?{}", parameter["name"].as_str().unwrap())
                }),
            );
            names.insert(route_name);
        }
    }
    for (name, schema) in entries(&document["components"]["schemas"]) {
        for part in schema["allOf"].as_array().into_iter().flatten().chain([&schema]) {
            names.extend(
                entries(&part["properties"]).keys().map(|field| format!("schema {name}.{field}")),
            );
            names.extend(
                part["enum"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .map(|value| format!("schema {name}={value}")),
            );
        }
    }
}

/// One name a line.
fn interface() -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    add_commands(&mut names, "circolo", &circolo::internals::command_line());
    let ada = sample_club(1);
    add_api(&mut names, &Server::start(&ada).visitor().get("/api/openapi.json").ok());
    ada.write("roster.csv", "id,name\nzed,Zed\n");
    fs::copy(fixture("goose/sample.txt"), ada.path("sample.txt")).unwrap();
    for line in fs::read_to_string(fixture("interface/commands.txt")).unwrap().lines() {
        add_fields(&mut names, &format!("json {line}: "), &ada.json(&format!("--yes {line}")));
    }
    names
}

#[test]
fn no_command_flag_field_or_route_is_removed_or_renamed() {
    let path = fixture("interface/names.txt");
    let promised: BTreeSet<String> =
        fs::read_to_string(&path).unwrap().lines().map(str::to_owned).collect();
    let present = interface();
    let gone: Vec<_> = promised.difference(&present).collect();
    assert!(gone.is_empty(), "these were released, and must stay: {gone:#?}");
    if may_add_promises() {
        fs::write(&path, present.iter().map(|name| format!("{name}\n")).collect::<String>())
            .unwrap();
    } else {
        let new: Vec<_> = present.difference(&promised).collect();
        assert!(
            new.is_empty(),
            "to promise these for good, run with CIRCOLO_ADD_PROMISES=1: {new:#?}"
        );
    }
}
