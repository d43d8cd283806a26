//! Importing a roster with no IDs again.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::lines;
use crate::harness::{User, admin, column};
use crate::server::Server;

const ROWS: [&str; 5] = [
    "Maria Prova,fam@example.org,0601,1980-02-01",
    "Maria Prova,fam@example.org,,2016-06-05",
    "Mario Prova,fam@example.org,0602,1978-01-01",
    "Giovanni Esempio,,0603,",
    "박민지,,,",
];

fn write(ada: &User, rows: &[&str]) {
    ada.write("list.csv", format!("Name,Email,Phone,Born\n{}\n", rows.join("\n")));
}

fn import(ada: &User, rows: &[&str], flags: &str) -> Value {
    write(ada, rows);
    ada.json(&format!("member import list.csv --yes {flags}"))
}

fn club() -> User {
    let ada = admin();
    assert_eq!(column(&import(&ada, &ROWS, ""), "status"), ["new"; 5]);
    ada
}

#[test]
fn the_same_rows_in_any_order_are_the_same_members() {
    let ada = club();
    let ids = ["maria.prova", "maria.prova2", "mario.prova", "giovanni.esempio", "박민지"];
    ada.ok("member edit maria.prova --phone 0699 --email own@example.org");
    let before = ada.json("member list");
    for order in [[4, 3, 2, 1, 0], [1, 0, 4, 2, 3], [0, 1, 2, 3, 4]] {
        let rows = import(&ada, &order.map(|row| ROWS[row]), "");
        assert_eq!(lines(&rows, "id status"), order.map(|row| format!("{}|member", ids[row])));
    }
    assert_eq!(ada.json("member list"), before);
}

#[test]
fn a_relative_or_a_third_namesake_is_new() {
    let ada = club();
    let more = ["Maria Prova,fam@example.org,,1950-01-01", "Luca Prova,fam@example.org,0601,"];
    let rows = import(&ada, &[&more[..], &ROWS[..2]].concat(), "");
    assert_eq!(column(&rows, "status"), ["new", "new", "member", "member"]);
}

#[test]
fn a_doubtful_row_is_left_out_until_someone_says_who_it_is() {
    let ada = club();
    ada.ok("member edit 박민지 --name 'Minji Park'");
    for (row, candidates) in [
        ("Maria Prova,,,", "maria.prova maria.prova2"),
        ("Giovani Esempio,,,", "giovanni.esempio"),
        ("Esempio Giovanni,,,", "giovanni.esempio"),
        ("Mario Prova,,0602,1987-01-01", "mario.prova"),
        ("Maria Sposata,,0601,1980-02-01", "maria.prova"),
        ("박민지,,,", "박민지"),
    ] {
        let rows = import(&ada, &[row], "");
        assert_eq!(column(&rows, "status"), ["doubtful"], "{row}");
        assert!(column(&rows[0]["candidates"], "id").join(" ").starts_with(candidates), "{rows}");
    }
    assert!(ada.run("member import list.csv --yes").stderr.contains("--match 2=ID"));
    let doubts = ["Giovani Esempio,,0699,", "Maria Prova,,,"];
    for statuses in [["member", "new"], ["member", "member"]] {
        let rows = import(&ada, &doubts, "--match 2=giovanni.esempio --add 3 --update");
        assert_eq!(column(&rows, "status"), statuses);
    }
    assert_eq!(ada.json("member show giovanni.esempio")["name"], "Giovani Esempio");
    ada.refused("member import list.csv --match 2=ada --match 3=ada", "invalid_input");
    ada.refused("member import list.csv --add 9", "invalid_input");
}

#[test]
fn a_row_that_stands_twice_is_added_once() {
    let ada = admin();
    assert_eq!(column(&import(&ada, &[ROWS[0]; 2], ""), "status"), ["new", "doubtful"]);
    assert_eq!(column(&import(&ada, &[ROWS[0]; 2], ""), "status"), ["member", "doubtful"]);
}

#[cfg(unix)]
#[test]
fn a_person_is_asked_who_a_doubtful_row_is() {
    let ada = club();
    write(&ada, &["Maria Prova,,0699,"]);
    let mut session = ada.terminal("member import list.csv --update");
    for (question, answer) in [("Who is it?", "2"), ("from nothing to \"0699\"", "y")] {
        session.exp_string(question).unwrap();
        session.send_line(answer).unwrap();
    }
    session.exp_eof().unwrap();
    assert_eq!(ada.json("member show maria.prova2")["phone"], "0699");
}

#[test]
fn changed_details_are_shown_and_stored_only_on_request_and_nothing_is_cleared() {
    let ada = club();
    let changed = ["Maria Prova,,0611,1980-02-01", "Giovanni Esempio,g@example.org,0613,"];
    let phones = || lines(&ada.json("member list --search a.prova"), "email phone");
    let before = phones();
    write(&ada, &changed);
    let said = ada.ok("member import list.csv");
    assert!(
        said.contains(r#"phone of maria.prova, from "0601" to "0611""#)
            && said.contains("--update"),
        "{said}"
    );
    let asked = ada.run("member import list.csv --update");
    assert!(asked.status == Some(1) && asked.stderr.contains(r#"to "0613""#), "{asked:?}");
    assert_eq!(phones(), before);
    assert_eq!(column(&import(&ada, &changed, "--update"), "updated"), ["true"; 2]);
    assert_eq!(phones()[0], "fam@example.org|0611");
    assert_eq!(column(&import(&ada, &changed, "--update"), "updated"), ["false"; 2]);

    ada.write("list.csv", "id,name\n박민지,???\n");
    ada.ok("member import list.csv --update --yes");
    assert_eq!(ada.json("member show 박민지")["name"], "박민지");
}

#[test]
fn a_removed_member_stays_removed() {
    let ada = club();
    ada.ok("member remove mario.prova --yes");
    assert_eq!(column(&import(&ada, &ROWS[2..3], "--update"), "status"), ["removed"]);
}

#[test]
fn guardians_are_found_in_the_club_or_further_down() {
    let ada = admin();
    ada.write("list.csv", "Name;Guardians\nMia;Bo Prova, ada\nBo Prova;Mia\nLeo;Nobody\n");
    let rows = ada.json("member import list.csv --yes");
    assert_eq!(column(&rows, "guardians"), [r#"["bo.prova","ada"]"#, "[]", "[]"]);
    assert!(column(&rows, "warnings")[1..].iter().all(|it| it.contains("is left out")));
    assert_eq!(ada.json("member show mia")["guardians"], rows[0]["guardians"]);
    ada.ok("db check");
}

#[test]
fn an_import_does_only_what_its_preview_showed_and_only_once() {
    let ada = admin();
    let server = Server::start(&ada);
    let (client, file) =
        (server.client(&ada), BASE64_STANDARD.encode("Name,Phone\nBo,0601\nCy,\n"));
    let as_shown = || {
        let preview = client.post("/api/roster/preview", json!({ "file": file })).ok();
        json!({ "file": file, "seen": preview["seen"] })
    };
    let stale = as_shown();
    ada.ok("member add --name Cy");
    client.post("/api/roster", stale).refused(409, "stale");

    let (request, keyed) = (as_shown(), client.with("idempotency-key", "k"));
    for (client, first) in [(&keyed, "new"), (&keyed, "new"), (&client, "member")] {
        let rows = client.post("/api/roster", request.clone()).ok();
        assert_eq!(lines(&rows, "id status"), [format!("bo|{first}"), "cy|member".to_owned()]);
    }
    assert_eq!(column(&ada.json("member list"), "id"), ["ada", "bo", "cy"]);
}
