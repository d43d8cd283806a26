//! Members' text stays readable, sorted and harmless.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{PASSWORD, User, admin, column, newcomer};
use crate::server::Server;
use crate::upkeep::backups::older_format::{club_in_format_1, log_in};

const INVISIBLE: [&str; 7] = [
    "\u{200b}",
    "\u{3164}",
    "\u{2800}\u{2800}",
    "\u{200d} \u{feff}",
    "\u{ad}\u{2060}",
    "\u{fe0f}\u{e0041}",
    "\u{301}",
];

fn refused_sign_up(user: &User, id: &str, name: &str) -> String {
    let line = format!("--format json signup '{id}' --name '{name}' --password-stdin");
    user.feed(&line, format!("{PASSWORD}\n")).refused("invalid_input")
}

/// Ada's club, with these IDs and names.
fn club_of(members: &str) -> User {
    let ada = admin();
    ada.write("roster.csv", format!("id,name\n{members}"));
    ada.ok("member import roster.csv --yes");
    ada
}

#[test]
fn text_that_shows_nothing_is_refused() {
    let ada = admin();
    ada.ok("vehicle add bus B1");
    for text in INVISIBLE {
        assert!(refused_sign_up(&ada, "bo", text).contains("invisible"), "{text:?}");
        ada.write("roster.csv", format!("id,name\nbo,{text}"));
        for line in [
            "reserve B1 --passenger TEXT",
            "vehicle add taxi TEXT",
            "trip add B1 --at '2027-05-01 08:30' --to TEXT",
            "board copy classic TEXT",
            "settings name TEXT",
            "new goose --players TEXT",
            "member import roster.csv --yes",
        ] {
            let said = ada.refused(&line.replace("TEXT", &format!("'{text}'")), "invalid_input");
            assert!(said.contains("invisible"), "{line}: {said}");
        }
    }
    assert!(refused_sign_up(&ada, "\u{3164}", "Bo").contains("invisible"));
}

#[test]
fn a_passenger_called_by_the_sign_for_a_free_seat_does_not_pass_for_one() {
    let ada = admin();
    ada.ok("vehicle add bus B1 --rows 1 --columns 2");
    ada.ok("reserve B1 1A --passenger=-");
    for line in ["seats B1", "trip manifest 1"] {
        let shown = ada.ok(line);
        let signs: Vec<_> = shown.split_whitespace().filter(|word| word.contains('-')).collect();
        assert_eq!(signs, ["\"-\"", "-"], "{shown}");
    }
}

#[test]
fn joiners_in_words_and_emoji_are_kept() {
    let ada = admin();
    ada.ok("vehicle add bus B1");
    let names = ["👨\u{200d}👩\u{200d}👧", "❤\u{fe0f}", "علی\u{200c}رضا", "ශ්\u{200d}රී", "⠁"];
    for name in names {
        ada.ok(&format!("reserve B1 --passenger '{name}'"));
    }
    assert_eq!(column(&ada.json("reservations"), "passenger"), names);
}

#[test]
fn stored_names_that_show_nothing_get_ones_that_do() {
    let ada = club_in_format_1(
        "UPDATE members SET name = char(0x200b) WHERE handle = 'bo';
         UPDATE members SET handle = char(0x3164), key = char(0x1160), name = char(0x2800) WHERE id = 3;
         UPDATE bookings SET guest = char(0x3164) WHERE guest = 'Mia'",
    );
    log_in(&ada, "\u{3164}");
    let passengers = column(&ada.json("reservations"), "passenger");
    for name in ["bo", "Unnamed member", "Unnamed guest", "Leo"] {
        assert!(passengers.iter().any(|passenger| passenger == name), "{name}: {passengers:?}");
    }
    ada.ok("db check");
}

#[test]
fn what_a_browser_takes_for_a_step_in_a_path_names_nothing_new() {
    let ada = admin();
    for dots in [".", "..", " .. "] {
        refused_sign_up(&ada, dots, "Dot");
        ada.refused(&format!("vehicle add taxi '{dots}'"), "invalid_input");
        ada.refused(&format!("board copy classic '{dots}'"), "invalid_input");
        ada.write("roster.csv", format!("id,name\n{dots},Dot"));
        ada.refused("member import roster.csv --yes", "invalid_input");
    }
    ada.sign_up("...", "Dots");
}

#[test]
fn stored_dots_still_log_in_and_are_reached_with_a_space_after_them() {
    let ada = club_in_format_1(
        "UPDATE members SET handle = '..', key = '..' WHERE handle = 'bo';
         UPDATE vehicles SET number = '.', key = '.' WHERE number = 'B1';
         UPDATE boards SET name = '..', key = '..'",
    );
    log_in(&ada, "..");
    log_in(&ada, "ada");
    let server = Server::start(&ada);
    let client = server.client(&ada);
    assert_eq!(client.get("/api/boards/..%20").ok()["name"], "..");
    assert_eq!(client.send("DELETE", "/api/vehicles/.%20", Value::Null).ok()["number"], ".");
    let issued = client.post("/api/members/..%20/reset", json!({})).ok();
    let answers = format!("{}\na new password\n", issued["code"].as_str().unwrap());
    ada.other("dots").feed("login .. --code --password-stdin", answers).ok();
    ada.ok("db check");
}

const FORMULAS: [&str; 8] =
    ["a;=1+1", "a; +1", "a;\"=1", "a,@x", "a|-1", "a;＝1;=2", "a;'=1", "'=1"];

/// As a spreadsheet that splits at `separators`, and gives no weight to quotation marks, would.
fn assert_runs_no_formula(csv: &str, separators: &[char]) {
    for cell in csv.lines().flat_map(|line| line.split(separators)) {
        let start = cell.trim_start_matches([' ', '"']);
        assert!(!start.starts_with(['=', '+', '-', '@', '＝']), "{cell} in {csv}");
    }
}

#[test]
fn no_csv_starts_a_formula_after_any_separator_and_exported_members_import_back() {
    let ada = admin();
    ada.ok("vehicle add bus B1");
    for (number, name) in FORMULAS.iter().enumerate() {
        let (id, name) = (format!("-m{number}"), shlex::try_quote(name).unwrap());
        let line = format!("signup --name {name} --password-stdin -- {id}");
        ada.other(&id).feed(&line, format!("{PASSWORD}\n")).ok();
        ada.ok(&format!("reserve B1 --for={id}"));
    }
    ada.ok("db export records");
    let exported = |name| fs::read_to_string(ada.path(&format!("records/{name}.csv"))).unwrap();
    let printed = ["member list", "reservations", "seats B1", "trip manifest 1"]
        .map(|line| ada.ok(&format!("{line} --format csv")));
    for csv in printed.into_iter().chain(["members", "bookings"].map(exported)) {
        assert_runs_no_formula(&csv, &[',', ';', '|', '\t']);
    }

    let game = ada.ok("new goose --players 'a;=1+1' --format csv");
    assert_runs_no_formula(&game, &[';']);
    let mut game = csv::Reader::from_reader(game.as_bytes());
    let state = game.headers().unwrap().iter().position(|field| field == "state").unwrap();
    let state: Value =
        serde_json::from_str(&game.records().next().unwrap().unwrap()[state]).unwrap();
    assert_eq!(state["players"][1]["name"], "a;=1+1");

    let other = admin();
    other.write("members.csv", exported("members"));
    other.ok("member import members.csv --yes");
    for field in ["id", "name"] {
        assert_eq!(
            column(&other.json("member list"), field),
            column(&ada.json("member list"), field)
        );
    }
}

#[test]
fn a_url_is_refused_wherever_a_path_is_wanted() {
    let ada = admin().on_the_file();
    for line in [
        "--db URL whoami",
        "db path --db URL",
        "db backup URL/",
        "db restore URL --yes",
        "db export URL",
        "member import URL",
        "board import URL",
        "board backup classic URL",
        "new goose --file URL",
        "demo --out URL",
        "man URL",
        "serve --listen 127.0.0.1:0 --backups URL",
    ] {
        let said = ada.refused(&line.replace("URL", "https://club.invalid/x"), "invalid_input");
        assert!(said.contains("is a URL"), "{line}: {said}");
    }
    for variable in ["CIRCOLO_DB", "CIRCOLO_TOKEN_FILE"] {
        let output = ada.command("whoami").env(variable, "sqlite:///x").output().unwrap();
        assert!(String::from_utf8(output.stderr).unwrap().contains(&format!("{variable}: ")));
    }
    assert!(ada.feed("", "u\n2\nsmb://nas.invalid/club/\n\n").stderr.contains("is a URL"));
    let made = fs::read_dir(ada.path("")).unwrap().map(|entry| entry.unwrap().file_name());
    assert!(made.into_iter().all(|name| !name.to_string_lossy().contains(':')));
    if cfg!(unix) {
        newcomer().ok("--db ./https://club.db leaderboard");
    }
}

#[test]
fn lists_are_in_alphabetical_order_whatever_the_accents_and_numbers() {
    let ada = club_of("zoe,Åsa\nÉric,Zed\nm10,Øyvind\nm2,Pia\nEva,émile\nEmma,Emma");
    assert_eq!(
        column(&ada.json("member list"), "id"),
        ["ada", "Emma", "Éric", "Eva", "m2", "m10", "zoe"]
    );
    assert_eq!(
        column(&ada.json("member list --order name"), "name"),
        ["Ada", "Åsa", "émile", "Emma", "Øyvind", "Pia", "Zed"]
    );
    for name in ["Zebra", "Étoile", "b10", "B2", "Fiat"] {
        ada.ok(&format!("vehicle add taxi {name}"));
        ada.ok(&format!("board copy classic {name}"));
    }
    let sorted = ["B2", "b10", "Étoile", "Fiat", "Zebra"];
    assert_eq!(column(&ada.json("vehicle list"), "number"), sorted);
    assert_eq!(column(&ada.json("board list"), "name")[1..], sorted);
    ada.ok("db check");
    ada.database()
        .execute_batch("UPDATE vehicles SET sort_key = 'a' WHERE number = 'Fiat'")
        .unwrap();
    assert!(ada.run("db check").stdout.contains("order of the vehicles"));
}

#[test]
fn an_upgraded_club_is_sorted_too() {
    let ada = club_in_format_1(
        "UPDATE members SET handle = 'Éric', key = 'éric' WHERE handle = 'bo';
         UPDATE vehicles SET number = 'Éclair', key = 'éclair' WHERE number = 'B2'",
    );
    log_in(&ada, "ada");
    assert_eq!(column(&ada.json("member list"), "id"), ["ada", "Éric", "new", "민준"]);
    assert_eq!(column(&ada.json("vehicle list"), "number"), ["12가 3456", "B1", "Éclair", "Idle"]);
}

#[test]
fn a_search_ignores_case_and_accents() {
    let ada =
        club_of("hm,Hans Müller\nsk,Søren O’Neill\nŁukasz,Groß\nmj,김민준\nel,Ελένη\nb007,James");
    for (words, found) in [
        ("muller", "hm"),
        ("MÜLLER hans", "hm"),
        ("soren o'neill", "sk"),
        ("lukasz gross", "Łukasz"),
        ("민준", "mj"),
        ("B00", "b007"),
        ("07", "b007"),
        ("ΕΛΕΝΗ", "el"),
    ] {
        assert_eq!(column(&ada.json(&format!("member list --search \"{words}\"")), "id"), [found]);
    }
    assert_eq!(ada.ok("member list --search %"), "Nobody has such a name or ID.\n");
    let server = Server::start(&ada);
    let found = server.client(&ada).get("/api/members?search=s&order=name&offset=1").ok();
    assert_eq!(column(&found, "name"), ["Hans Müller", "James", "Søren O’Neill"]);
}

#[test]
fn a_suggestion_ignores_accents_in_a_club_of_any_size() {
    let crowd: String = (0..2100).map(|number| format!("a{number},Member\n")).collect();
    let ada = club_of(&format!("{crowd}Žižèk,Slavoj"));
    assert!(ada.refused("member show zizek", "not_found").contains("Did you mean Žižèk?"));
    ada.ok("vehicle add taxi Été");
    ada.ok("board copy classic Île");
    assert!(ada.refused("seats ete", "not_found").contains("Été?"));
    assert!(ada.refused("board show ile", "not_found").contains("Île?"));
}
