//! A forgotten password, and changing one's own address.

use serde_json::json;

use super::{SITE, club, mailing_club, one_sent, path_of, sent, statuses};
use crate::harness::{PASSWORD, Run, User, says};
use crate::server::Server;
use crate::smtp::{Answer, END_OF_MESSAGE};

const CODE: &str = "Your code:";

fn use_code(user: &User, id: &str, code: &str) -> Run {
    user.feed(
        &format!("login {id} --code {code} --password-stdin --format json"),
        "a new password\n",
    )
}

fn change_address(user: &User, address: &str, password: &str) -> Run {
    user.feed(&format!("member edit --email '{address}' --password-stdin --format json"), password)
}

fn address(user: &User) -> serde_json::Value {
    user.json("whoami")["email"].clone()
}

#[test]
fn the_answer_is_the_same_for_anyone_and_the_link_works_once() {
    let (ada, bo, _, smtp) = mailing_club();
    bo.ok("mail choose none");
    let server = Server::start(&ada);
    let visitor = server.visitor().with("x-forwarded-host", "evil.example.org");
    for id in ["BO@example.org", "nobody@example.org", "cy", "bo", ""] {
        let answer = visitor.post("/api/login/forgot", json!({ "id": id }));
        assert_eq!((answer.status, answer.text.as_str()), (200, "{}"), "{id}");
    }
    let message = one_sent(&ada, &smtp);
    let code = message.after(CODE);
    assert_eq!(message.after("Set a new password:"), format!("{SITE}/#/code?id=bo&code={code}"));
    assert_eq!(message.header("List-Unsubscribe"), "");
    let kept = [ada.path("club.db"), ada.path("club.db-wal")]
        .map(|it| std::fs::read(it).unwrap())
        .concat();
    assert!(!String::from_utf8_lossy(&kept).contains(&code));

    bo.ok("whoami");
    let elsewhere = ada.other("elsewhere");
    use_code(&elsewhere, "cy", &code).refused("wrong_password");
    use_code(&elsewhere, "bo", &code).ok();
    bo.refused("whoami", "login_required");
    use_code(&elsewhere, "bo", &code).refused("wrong_password");
}

#[test]
fn a_code_dies_after_an_hour_or_with_the_address_and_leaves_an_admins_code_alone() {
    let (ada, bo, _, smtp) = mailing_club();
    let slip = ada.json("member reset bo")["code"].as_str().unwrap().to_owned();
    says(&bo.ok("login bo --forgot"), "If the club has an email address for bo");
    let code = one_sent(&ada, &smtp).after(CODE);
    use_code(&bo.at("2027-04-01T13:00:00+02:00"), "bo", &code).refused("wrong_password");
    ada.ok("member edit bo --email other@example.org");
    use_code(&bo, "bo", &code).refused("wrong_password");
    use_code(&bo, "bo", &slip).ok();
}

#[test]
fn the_code_of_a_try_that_seemed_to_fail_works_too() {
    let (ada, bo, _, smtp) = mailing_club();
    bo.ok("login bo --forgot");
    smtp.on(END_OF_MESSAGE, Answer::HangUp);
    let first = one_sent(&ada, &smtp).after(CODE);
    smtp.behave();
    let second = one_sent(&ada.at("2027-04-01T12:01:00+02:00"), &smtp).after(CODE);
    use_code(&bo, "bo", &first).ok();
    use_code(&bo, "bo", &second).refused("wrong_password");
}

#[test]
fn a_member_is_mailed_three_codes_an_hour_and_a_dependant_with_no_login_none() {
    let (ada, bo, _, smtp) = mailing_club();
    ada.ok("member add mia --name Mia --email bo@example.org --guardian bo");
    let ask = |_| {
        bo.ok("login bo@example.org --forgot");
        sent(&ada, &smtp).len()
    };
    assert_eq!([(); 5].map(ask), [1, 1, 1, 0, 0]);
}

#[test]
fn asking_without_end_slows_that_address_and_a_club_with_no_mail_says_so() {
    let (ada, ..) = club();
    let server = Server::start(&ada);
    let ask = || server.visitor().post("/api/login/forgot", json!({ "id": "bo" }));
    says(&ask().refused(409, "conflict"), "Ask an admin for a code.");
    ada.ok("settings mail-from club@example.org");
    assert!((0..1000).any(|_| ask().status == 429));
}

#[test]
fn ones_own_address_changes_only_with_the_password_and_the_code_that_the_new_one_gets() {
    let (ada, bo, cy, smtp) = mailing_club();
    let server = Server::start(&ada);
    for (user, id) in [(&bo, "bo"), (&ada, "ada")] {
        let route = format!("/api/members/{id}/details");
        server
            .client(user)
            .send("PATCH", &route, json!({ "email": "thief@example.org" }))
            .refused(403, "forbidden");
    }
    change_address(&bo, "new@example.org", "a wrong one").refused("wrong_password");
    assert!(statuses(&ada).is_empty());
    says(
        &change_address(&bo, "new@example.org", PASSWORD).ok(),
        "A code is on its way to new@example.org",
    );
    let message = one_sent(&ada, &smtp);
    assert_eq!(
        (&message.recipients[..], address(&bo)),
        (&["new@example.org".to_owned()][..], json!("bo@example.org"))
    );
    let code = message.after(CODE);
    use_code(&cy.other("thief"), "bo", &code).refused("wrong_password");
    cy.refused(&format!("mail confirm {code}"), "not_found");

    let link = message.after("Confirm this address:");
    says(
        &server.visitor().get(path_of(&link)).text,
        "Send your mail from the club to new@example.org?",
    );
    assert_eq!(bo.json("mail choose")["new_address"], "new@example.org");
    for _ in 0..2 {
        says(
            &server.visitor().post(path_of(&link), json!(null)).text,
            "now goes to new@example.org",
        );
    }
    assert_eq!(
        (address(&bo), &bo.json("mail choose")["new_address"]),
        (json!("new@example.org"), &json!(null))
    );
    change_address(&bo, "", PASSWORD).ok();
    bo.refused(&format!("mail confirm {code}"), "not_found");
    assert!(address(&bo).is_null());
}

#[test]
fn only_the_last_wish_can_be_confirmed_and_a_new_password_withdraws_it() {
    let (ada, _, cy, smtp) = mailing_club();
    let wish = |address| {
        change_address(&cy, address, PASSWORD).ok();
        format!("mail confirm {}", one_sent(&ada, &smtp).after(CODE))
    };
    let (first, second) = (wish("one@example.org"), wish("two@example.org"));
    cy.refused(&first, "not_found");
    assert_eq!(cy.json(&second)["address"], "two@example.org");
    let third = wish("three@example.org");
    change_address(&cy, "four@example.org", PASSWORD).refused("too_many_attempts");
    cy.feed("passwd --password-stdin", format!("{PASSWORD}\nanother horse\n")).ok();
    cy.refused(&third, "not_found");
}
