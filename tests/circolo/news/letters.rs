//! Who is mailed what.

use serde_json::json;

use super::{SITE, club, mailing_club, one_sent, path_of, sent, statuses, subjects};
use crate::harness::{column, says};
use crate::server::Server;

const EVE: &str = "2027-04-30T07:00:00+02:00";

#[test]
fn a_club_with_no_mail_keeps_no_outbox_and_shows_none_of_it() {
    let (ada, bo, _) = club();
    bo.ok("member edit --email bo@example.org");
    ada.ok("reserve B1 --for bo");
    assert_eq!(ada.json("mail list"), json!([]));
    assert!(!ada.ok("settings").contains("mail"));
    ada.refused("mail send", "conflict");
    ada.refused("settings mail-from nonsense", "invalid_input");
    ada.refused("settings mail-per-hour 0", "invalid_input");
    says(&ada.ok("settings mail-from club@example.org"), "Until public-url is set");
    says(&ada.refused("mail send", "invalid_input"), "CIRCOLO_MAIL_URL");
}

#[test]
fn a_confirmation_gives_the_seat_the_stop_and_what_is_owed() {
    let (ada, bo, _, smtp) = mailing_club();
    ada.ok("settings currency EUR");
    ada.ok("settings how-to-pay 'At the door'");
    ada.ok("trip edit 2 --fare 25");
    bo.ok("reserve B1 --for bo --passenger Mia --stop Station --yes");
    let message = one_sent(&ada, &smtp);
    assert_eq!(
        subjects(std::slice::from_ref(&message)),
        ["bo@example.org: Tivoli: Bo is given seat 1A on B1."]
    );
    let unsubscribe = message.header("List-Unsubscribe");
    assert_eq!(
        message.text,
        format!(
            "Hello Bo,\n\n\
             This confirms what you did on trip 2 (Sat 2027-05-01 08:30, Rome to Tivoli).\n\n\
             Bo is given seat 1A on B1. Mia is given seat 1B on B1.\n\n\
             Your places:\n\
             Bo: seat 1A on B1, getting on at Station, Sat 2027-05-01 08:45\n\
             Mia: seat 1B on B1, getting on at Station, Sat 2027-05-01 08:45\n\n\
             You owe the club 50.00 EUR in all.\nAt the door\n\n\
             Open the trip: {SITE}/#/rides/2\n\n\
             -- \nAlpini\n\
             You get this as a member of the club. To get only changes, or no mail, log in and look under Me.\n\
             Stop all mail from the club: {SITE}{}\n",
            path_of(&unsubscribe)
        )
    );
    says(&message.html, "Your places:<br>Bo: seat 1A on B1");
    assert_eq!(message.header("From"), "Alpini <club@example.org>");
    assert!(sent(&ada, &smtp).is_empty());
    ada.ok("db check");
}

#[test]
fn a_refused_request_leaves_nothing_in_the_outbox_and_a_repeated_one_a_single_message() {
    let (ada, bo, _, _) = mailing_club();
    ada.ok("reserve B1 --for bo --passenger A --passenger B --passenger C");
    let before = statuses(&ada);
    // It is refused only after it has cancelled Bo's booking.
    ada.refused("reserve B1 1A --replace --passenger D --passenger E", "trip_full");
    assert_eq!(statuses(&ada), before);
    let server = Server::start(&ada);
    let client = server.client(&bo).with("idempotency-key", "once");
    (0..2).for_each(|_| {
        drop(
            client
                .post("/api/bookings", json!({ "trip": 2, "passengers": ["F"], "wait": true }))
                .ok(),
        )
    });
    assert_eq!(statuses(&ada).len(), before.len() + 1);
}

#[test]
fn a_dependants_mail_goes_once_to_each_guardian_and_not_to_them() {
    let (ada, bo, _, smtp) = mailing_club();
    ada.ok("member edit cy --email cy@example.org");
    ada.ok("settings currency EUR");
    ada.ok("member add mia --name Mia --email mia@example.org --guardian bo --guardian cy");
    bo.ok("reserve B1 --for bo --for mia");
    assert_eq!(
        subjects(&sent(&ada, &smtp)),
        [
            "cy@example.org: Tivoli: Mia is given seat 1B on B1.",
            "bo@example.org: Tivoli: Bo is given seat 1A on B1."
        ]
    );
    for (user, line) in [
        (&ada, "pay mia 5"),
        (&ada, "trip edit 2 --at '2027-05-01 10:15'"),
        (&ada.at(EVE), "whoami"),
    ] {
        user.ok(line);
        let mut to = Vec::from_iter(sent(user, &smtp).into_iter().flat_map(|it| it.recipients));
        to.sort();
        assert_eq!(to, ["bo@example.org", "cy@example.org"], "{line}");
    }
}

#[test]
fn a_family_that_shares_an_address_gets_one_copy_of_what_goes_to_the_club() {
    let (ada, _, _, smtp) = mailing_club();
    ada.ok("member edit cy --email BO@example.org");
    ada.ok("announce 'Hall closed'");
    assert_eq!(subjects(&sent(&ada, &smtp)), ["bo@example.org: Hall closed"]);
    assert_eq!(statuses(&ada), ["sent", "sent"]);
}

#[test]
fn each_member_gets_all_only_changes_or_none() {
    for (choice, expected) in [("all", 5), ("changes", 2), ("none", 0)] {
        let (ada, bo, cy, smtp) = mailing_club();
        cy.refused(&format!("mail choose {choice} --for bo"), "forbidden");
        assert_eq!(bo.json(&format!("mail choose {choice}"))["choice"], choice);
        bo.ok("reserve B1");
        ada.ok("announce 'Hall closed'");
        ada.ok("announce 'North gate' --trip 2");
        ada.ok("trip edit 2 --at '2027-05-01 10:15'");
        let all = subjects(&[sent(&ada, &smtp), sent(&ada.at(EVE), &smtp)].concat());
        let in_order = [
            "Tivoli: North gate",
            "Tivoli now leaves at 10:15, not 08:30.",
            "Tivoli: Bo is given seat 1A on B1.",
            "Hall closed",
            "Reminder: Tivoli, Sat 2027-05-01 10:15",
        ];
        assert_eq!(all, in_order.map(|it| format!("bo@example.org: {it}"))[..expected], "{choice}");
    }
}

#[test]
fn a_reminder_goes_once_the_day_before_and_again_if_the_trip_moves_to_another_day() {
    let (ada, bo, _, smtp) = mailing_club();
    bo.ok("reserve B1 --stop Station");
    ada.ok("reserve B1 --passenger A --passenger B --passenger C");
    ada.ok("member edit cy --email cy@example.org");
    ada.other("cy").ok("reserve B1 --wait");
    ada.ok("mail choose none");
    sent(&ada, &smtp);
    assert!(sent(&ada.at("2027-04-29T23:59:00+02:00"), &smtp).is_empty());
    let reminder = one_sent(&ada.at(EVE), &smtp);
    says(&reminder.text, "Trip 2 (Sat 2027-05-01 08:30, Rome to Tivoli) leaves tomorrow.");
    says(&reminder.text, "Bo: seat 1A on B1, getting on at Station, Sat 2027-05-01 08:45");
    assert!(sent(&ada.at("2027-05-01T07:00:00+02:00"), &smtp).is_empty());

    ada.at(EVE).ok("trip edit 2 --at '2027-05-08 08:30'");
    sent(&ada.at(EVE), &smtp);
    says(&one_sent(&ada.at("2027-05-08T06:00:00+02:00"), &smtp).text, "leaves today.");
}

#[test]
fn unsubscribing_is_one_post_with_no_login_and_opening_the_link_changes_nothing() {
    let (ada, bo, _, smtp) = mailing_club();
    bo.ok("reserve B1");
    let message = one_sent(&ada, &smtp);
    assert_eq!(message.header("List-Unsubscribe-Post"), "List-Unsubscribe=One-Click");
    let (server, link) = (Server::start(&ada), message.header("List-Unsubscribe"));
    let provider = server
        .visitor()
        .with("content-type", "application/x-www-form-urlencoded")
        .with("sec-fetch-site", "cross-site");
    says(&provider.get(path_of(&link)).text, "Stop all mail from the club?");
    assert_eq!(bo.json("mail choose")["choice"], "all");
    ada.ok("trip edit 2 --to Ostia");
    let press =
        |path: &str| provider.try_send("POST", path, b"List-Unsubscribe=One-Click").unwrap().status;
    assert_eq!([path_of(&link), path_of(&link), "/unsubscribe/guess"].map(press), [200, 200, 404]);
    assert_eq!(bo.json("mail choose")["choice"], "none");
    assert!(sent(&ada, &smtp).is_empty());

    ada.ok("member edit bo --email new@example.org");
    assert_eq!(press(path_of(&link)), 404);
    crate::server::wait_until(|| server.log().contains("POST /unsubscribe/{secret} 404"));
    assert!(!server.log().contains(path_of(&link)));
}

#[test]
fn users_text_becomes_neither_a_header_nor_markup() {
    let (ada, _, _, smtp) = mailing_club();
    let name = "<b>Club</b> \", evil@example.org =?utf-8?q?x?=";
    ada.ok(&format!("settings name '{name}'"));
    ada.ok("member edit bo --name '<img src=x> 김'");
    let text = "=?utf-8?q?Hi=0D=0A?= é\nBcc: evil@example.org\n.\n<script>alert(1)</script>";
    ada.ok(&format!("announce '{text}'"));
    let message = one_sent(&ada, &smtp);
    let names = Vec::from_iter(message.headers().into_iter().map(|(name, _)| name)).join(" ");
    assert_eq!(
        names,
        "From To Subject Date Message-ID Content-Language Auto-Submitted List-Unsubscribe List-Unsubscribe-Post MIME-Version Content-Type"
    );
    assert_eq!(message.recipients, ["bo@example.org"]);
    assert_eq!(message.subject.replace('\u{2060}', ""), text.lines().next().unwrap());
    let parsed = mail_parser::MessageParser::default().parse(message.raw.as_bytes()).unwrap();
    let [from] = parsed.from().unwrap().as_list().unwrap() else { panic!("{}", message.raw) };
    assert_eq!(
        (from.name().unwrap().replace('\u{2060}', "").as_str(), from.address()),
        (name, Some("club@example.org"))
    );
    says(&message.text, text);
    assert!(
        ["<script", "<img", "<b>"].iter().all(|tag| !message.html.contains(tag)),
        "{}",
        message.html
    );
    assert!(message.raw.is_ascii() && message.raw.lines().all(|line| line.len() <= 998));
}

#[test]
fn those_whom_a_cancellation_did_not_reach_are_listed_with_their_phones_until_they_read_it() {
    let (ada, bo, cy, smtp) = mailing_club();
    let dee = ada.sign_up("dee", "Dee");
    ada.ok("trip organisers 2 --add dee");
    dee.ok("notices --dismiss");
    ada.ok("settings currency EUR");
    bo.ok("reserve B1");
    cy.ok("reserve B1");
    ada.ok("pay bo 5 --trip 2");
    sent(&ada, &smtp);
    ada.ok("trip cancel 2 --yes");
    smtp.on("RCPT TO:<bo@", crate::smtp::Answer::Say("550 no such mailbox"));
    sent(&ada, &smtp);
    let to_ring = |field| column(&dee.json("mail list --trip 2 --unreached"), field).join(" | ");
    assert_eq!(
        [to_ring("phone"), to_ring("outcome"), to_ring("address")],
        ["0602 | 0601", "has no email address | failed", "- | -"]
    );
    says(&ada.ok("mail list --unreached"), "550 no such mailbox");
    assert_eq!(column(&dee.json("mail list --trip 2"), "name"), ["Cy", "Bo", "Dee"]);
    cy.ok("notices --dismiss");
    assert_eq!(to_ring("name"), "Bo");
    for line in ["mail list", "mail list --trip 2", "mail list --member bo"] {
        cy.refused(line, "forbidden");
    }
}

#[test]
fn the_outbox_is_exported_without_its_keys_checked_and_erased_with_its_member() {
    let (ada, bo, _, smtp) = mailing_club();
    bo.ok("reserve B1");
    let link = one_sent(&ada, &smtp).header("List-Unsubscribe");
    assert_eq!(bo.json("member data")["mail"][0]["address"], "bo@example.org");
    ada.ok("db export out");
    says(
        &std::fs::read_to_string(ada.path("out/mail.csv")).unwrap(),
        "bo,confirmation,2,sent,bo@example.org",
    );
    for file in std::fs::read_dir(ada.path("out")).unwrap() {
        let text = std::fs::read(file.unwrap().path()).unwrap();
        assert!(!String::from_utf8_lossy(&text).contains(&path_of(&link)["/unsubscribe/".len()..]));
    }
    ada.ok("announce Hello");
    ada.ok("member erase bo --yes");
    assert!(sent(&ada, &smtp).is_empty());
    assert!(
        !String::from_utf8_lossy(&std::fs::read(ada.path("club.db")).unwrap())
            .contains("bo@example.org")
    );
    ada.ok("db check");
    ada.database().execute_batch("UPDATE outbox SET events = '[999]'").unwrap();
    says(&ada.run("db check").stdout, "of the outbox cannot be read");
}

#[test]
fn news_that_nobody_sends_counts_as_not_through_after_five_minutes() {
    let (ada, ..) = mailing_club();
    ada.ok("announce Hello");
    for (now, names) in
        [("2027-04-01T12:05:00+02:00", "Cy"), ("2027-04-01T12:06:00+02:00", "Bo Cy")]
    {
        for line in ["mail list --unreached", "announcements 1 --unreached"] {
            let mut listed = column(&ada.at(now).json(line), "name");
            listed.sort();
            assert_eq!(listed.join(" "), names, "{line}");
        }
    }
}

#[test]
fn a_message_its_link_and_the_feed_are_in_their_readers_language_or_else_the_clubs() {
    let (ada, bo, cy, smtp) = mailing_club();
    ada.ok("member edit cy --email cy@example.org");
    ada.ok("member edit bo --language ko");
    ada.ok("settings language it");
    ada.ok("--language es reserve B1 --for bo --for cy");
    let mut messages = sent(&ada, &smtp);
    messages.retain(|message| message.recipients != ["ada@example.org"]);
    messages.sort_by_key(|message| message.recipients.clone());
    let server = Server::start(&ada);
    let readers = [(&bo, "ko", "2027/5/1 (토)", "좌석"), (&cy, "it", "sab 1 mag 2027", "posto")];
    assert_eq!(messages.len(), readers.len());
    for (message, (reader, code, day, seat)) in messages.iter().zip(readers) {
        let root = format!("<html lang=\"{code}\">");
        says(&message.text, day);
        says(&message.html, &root);
        assert_eq!(message.header("Content-Language"), code);
        says(&server.visitor().get(path_of(&message.header("List-Unsubscribe"))).text, &root);
        let feed = reader.json("trip calendar --link");
        let feed = server.visitor().get(path_of(feed["url"].as_str().unwrap())).text;
        says(&feed.replace("\r\n ", ""), seat);
    }
}
