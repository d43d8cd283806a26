//! The slips that hand out codes.

use std::fs;

use crate::harness::admin;

#[test]
fn slips_name_the_club_and_its_address_and_warn_of_one_that_leads_nowhere() {
    let ada = admin();
    ada.ok("settings name 'Lake <Club>'");
    ada.write("list.csv", "Name\nBo\nCy\n");
    let run = ada.run("member import list.csv --yes --slips slips.html");
    assert!(run.stderr.contains("127.0.0.1") && run.stderr.contains("public-url"), "{run:?}");
    assert_eq!(fs::read_to_string(ada.path("slips.html")).unwrap().matches("<svg").count(), 2);

    ada.refused("settings public-url club.example.org/here", "invalid_input");
    ada.ok("settings public-url https://Club.example.org/");
    ada.refused("member reset bo --slip slips.html", "needs_confirmation");
    let run = ada.run("member reset bo --slip bo.html --format json");
    assert!(!run.stderr.contains("warning"), "{run:?}");
    let issued: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(issued["expires_at"], "2027-04-08T23:59:59+02:00");
    let page = fs::read_to_string(ada.path("bo.html")).unwrap();
    for words in ["Lake &#60;Club&#62;", "https://club.example.org/#/code", "end of 2027-04-08"] {
        assert!(page.contains(words), "{words}: {page}");
    }
    assert!(page.contains(issued["code"].as_str().unwrap()));
}

#[test]
fn no_code_is_made_for_a_slip_that_cannot_be_saved() {
    let ada = admin();
    ada.write("list.csv", "Name\nBo\n");
    assert_eq!(ada.run("member import list.csv --yes --slips missing/slips.html").status, Some(1));
    ada.refused("member show bo", "not_found");
}

#[cfg(unix)]
#[test]
fn a_person_is_asked_before_an_unused_code_is_replaced() {
    let ada = admin();
    ada.ok("member add --name Bo");
    let code = ada.json("member reset bo")["code"].as_str().unwrap().to_owned();
    let mut session = ada.terminal("member reset bo");
    session.exp_string("Go on?").unwrap();
    session.send_line("n").unwrap();
    session.exp_eof().unwrap();
    ada.other("bo")
        .feed("login bo --code --password-stdin", format!("{code}\nmy own words\n"))
        .ok();
}
