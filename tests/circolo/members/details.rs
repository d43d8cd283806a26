//! A member's details, and finding a member by name.

use serde_json::json;

use super::lines;
use crate::harness::{PASSWORD, Run, User, admin, column};

fn log_in(user: &User, typed: &str) -> Run {
    user.other("phone").feed(&format!("--format json login '{typed}' --password-stdin"), PASSWORD)
}

#[test]
fn details_are_added_corrected_and_cleared() {
    let ada = admin();
    let added = ada.json(
        "member add --name \"Nicolò D'Angelo\" --email N@example.org --phone '06 0001' \
         --born '23 April 1950' --guardian Ada",
    );
    let details = |member| lines(&json!([member]), "id name email phone born guardians");
    assert_eq!(
        details(added),
        [r#"nicolo.dangelo|Nicolò D'Angelo|N@example.org|06 0001|1950-04-23|["ada"]"#]
    );
    let edited = ada.json("member edit nicolo.dangelo --name Nico --phone '' --guardian ''");
    assert_eq!(edited["changed"], json!(["name", "phone", "guardians"]));
    assert_eq!(details(edited), ["nicolo.dangelo|Nico|N@example.org|-|1950-04-23|[]"]);
    assert_eq!(ada.json("member edit nico --name Nico")["changed"], json!([]));
    ada.refused("member add NICOLO.dangelo --name Other", "already_exists");
    ada.refused("member edit nico", "usage");
    ada.ok("db check");
}

#[test]
fn one_bad_detail_changes_nothing_and_is_named() {
    let ada = admin();
    let before = ada.json("whoami");
    for (flags, cause) in [
        ("--email 'a b@example.org'", "is not an email address"),
        ("--phone soon", "is not a phone number"),
        ("--born 2027-04-02", "between 1900 and today"),
        ("--born 1950-02-30", "between 1900 and today"),
        ("--born 03/04/1950", "could be 1950-04-03 or 1950-03-04"),
        ("--born '14 July'", "has no year"),
        ("--guardian ada", "their own guardian"),
    ] {
        let refusal = ada.refused(&format!("member edit --name New {flags}"), "invalid_input");
        assert!(refusal.contains(cause), "{refusal}");
    }
    ada.refused("member edit --name ''", "invalid_input");
    ada.refused("member edit --name New --guardian nobody", "not_found");
    assert_eq!(ada.json("whoami"), before);
}

#[test]
fn members_edit_only_themselves_and_set_no_guardians() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    assert_eq!(bo.json("member edit --phone 0600")["phone"], "0600");
    for line in
        ["member edit ada --phone 0600", "member edit --guardian ada", "member add --name X"]
    {
        bo.refused(line, "forbidden");
    }
    ada.ok("member edit --phone 0601");
    assert_eq!(lines(&bo.json("member list"), "id phone guardians"), ["ada|-|-", "bo|0600|[]"]);
    assert_eq!(column(&ada.json("member list"), "phone"), ["0601", "0600"]);
}

#[test]
fn a_new_name_shows_everywhere_at_once() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Misspelt");
    ada.ok("vehicle add bus B1");
    ada.ok("reserve B1 --for bo");
    bo.ok("reserve B1 --for ada");
    ada.ok("new goose --players bo");
    bo.ok("new goose");
    bo.ok("move 2 all");
    bo.ok("new poker");
    bo.ok("move 3 go go go");
    ada.ok("tournament run highest --rounds 3 --against bo");
    bo.ok("member edit --name Corrected");
    let lists = "seats B1; reservations --history; trip manifest 1; notices; log; show 1; show 2; \
                 replay 2; show 3; leaderboard; results; tournament list; member list";
    for line in lists.split("; ") {
        let shown = ada.json(line).to_string();
        assert!(!shown.contains("Misspelt"), "{line}: {shown}");
        assert!(shown.contains("Corrected") || line == "show 3", "{line}: {shown}");
    }
    ada.ok("db check");
}

#[test]
fn an_address_logs_in_only_while_one_member_with_a_password_has_it() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    ada.ok("member edit --email Family@example.org");
    ada.ok("member add --name Mia --email family@example.org");
    assert!(log_in(&ada, "FAMILY@example.org").ok().contains(r#""id":"ada""#));
    bo.ok("member edit --email family@example.org");
    let refusal = log_in(&ada, "family@example.org");
    assert_eq!(refusal.status, Some(1));
    assert!(!refusal.stderr.contains("Bo"), "{refusal:?}");
    ada.ok("member remove bo --yes");
    log_in(&ada, "family@example.org").ok();
}

fn with_namesakes() -> User {
    let ada = admin();
    ada.ok("member add --name 'Maria Rossi' --born 1980-01-02");
    ada.ok("member add --name 'Maria Rossi' --born 2016-01-02");
    ada.ok("member add zoe --name 'Zoë Müller'");
    ada.ok("vehicle add bus B1");
    ada
}

#[test]
fn a_name_will_do_for_an_id_unless_two_have_it() {
    let ada = with_namesakes();
    for line in [
        "member show NAME",
        "member data NAME",
        "member reset NAME",
        "member edit NAME --phone 0600",
        "reserve B1 --for NAME",
        "games --member NAME",
        "results --member NAME",
        "log --member NAME",
        "tournament run highest --rounds 1 --against NAME",
        "trip organisers 1 --add NAME",
        "vehicle transfer B1 NAME",
        "member promote NAME",
        "member remove NAME --yes",
    ] {
        let refusal = ada.refused(&line.replace("NAME", "'maria rossi'"), "ambiguous");
        assert!(refusal.contains("maria.rossi or maria.rossi2"), "{line}: {refusal}");
        ada.ok(&line.replace("NAME", "'zoe muller'"));
    }
}

#[test]
fn namesakes_are_told_apart_on_lists() {
    let ada = with_namesakes();
    ada.ok("reserve B1 --for maria.rossi2 --for zoe");
    ada.ok("tournament league highest maria.rossi maria.rossi2 --rounds 1");
    for line in
        ["seats B1", "reservations", "trip manifest 1", "trip manifest 1 --html", "leaderboard"]
    {
        let shown = ada.ok(line);
        assert!(
            shown.contains("Maria Rossi (maria.rossi2)") && !shown.contains("(zoe)"),
            "{shown}"
        );
    }
    assert!(ada.ok("trip manifest 1 --format csv").contains(",Maria Rossi,booked,,maria.rossi2\n"));
}

#[cfg(unix)]
#[test]
fn a_person_chooses_between_namesakes() {
    let ada = with_namesakes();
    let mut session = ada.terminal("reserve B1 --for 'Maria Rossi'");
    session.exp_string("2 Maria Rossi (maria.rossi2), born 2016-01-02").unwrap();
    session.exp_string("Which one:").unwrap();
    session.send_line("2").unwrap();
    session.exp_eof().unwrap();
    assert_eq!(column(&ada.json("reservations"), "member"), ["maria.rossi2"]);
}

#[test]
fn the_menu_adds_and_corrects_a_member_and_asks_again_for_a_bad_detail() {
    let ada = admin();
    ada.feed("", "m\n3\nMia Rossi\n\nnot one\nmia@example.org\n0600\n2018-01-02\nAda\n").ok();
    ada.feed("", "m\n4\nMia Rossi\nMia Rosi\n\n-\n\n\n").ok();
    assert_eq!(
        lines(&ada.json("member list --search mia"), "id name email phone born guardians"),
        [r#"mia.rossi|Mia Rosi|mia@example.org|-|2018-01-02|["ada"]"#]
    );
    ada.write("list.csv", "Name\nBo Lind\n");
    ada.feed("", "m\n11\nlist.csv\ny\n").ok();
    assert_eq!(ada.json("member show bo.lind")["name"], "Bo Lind");
}
