//! Sending through a mail server that refuses, delays or hangs, and senders that race or are killed.

use serde_json::json;

use super::{
    mailing_club, mailing_server, one_sent, round, send_with, sent, statuses, subjects, with_mail,
};
use crate::harness::{Run, User, column, piped, says};
use crate::server::wait_until;
use crate::smtp::{Answer, END_OF_MESSAGE, GREETING, Smtp};

fn later(user: &User, minutes: u32) -> User {
    user.at(&format!("2027-04-01T{}:{:02}:00+02:00", 12 + minutes / 60, minutes % 60))
}

/// With Ada's confirmation and then Bo's in the outbox.
fn two_waiting() -> (User, Smtp) {
    let (ada, bo, _, smtp) = mailing_club();
    ada.ok("reserve B1");
    bo.ok("reserve B1");
    (ada, smtp)
}

#[test]
fn a_refused_address_fails_for_good_and_holds_up_no_other() {
    let (ada, smtp) = two_waiting();
    smtp.on("RCPT TO:<ada@", Answer::Say("550 no \u{1b}[2Jmailbox"));
    let run = send_with(&ada, &smtp.url(), "");
    says(&run.stderr, "did not accept the recipient's address: 550 no  [2Jmailbox");
    assert_eq!(smtp.take()[0].recipients, ["bo@example.org"]);
    assert_eq!(statuses(&ada), ["failed", "sent"]);
    smtp.behave();
    assert!(sent(&later(&ada, 600), &smtp).is_empty());
    send_with(&ada, &smtp.url(), "--retry").ok();
    assert_eq!((smtp.count(), statuses(&ada)), (1, vec!["sent".to_owned(); 2]));
}

#[test]
fn a_deferred_message_is_tried_after_growing_pauses_with_the_same_id() {
    let (ada, bo, _, smtp) = mailing_club();
    bo.ok("reserve B1");
    smtp.on(END_OF_MESSAGE, Answer::Say("451 try later"));
    let tried_at = |minutes: &u32| {
        let before = smtp.count();
        round(&later(&ada, *minutes), &smtp);
        smtp.count() > before
    };
    let tries = Vec::from_iter([0, 1, 2, 3, 6, 7, 14, 15].into_iter().filter(tried_at));
    assert_eq!(tries, [0, 1, 3, 7, 15]);
    let waiting = &ada.json("mail list")[0];
    assert_eq!(
        (&waiting["attempts"], &waiting["next_try"]),
        (&json!(5), &json!("2027-04-01T12:31:00+02:00"))
    );
    smtp.behave();
    let mut ids =
        Vec::from_iter(sent(&later(&ada, 31), &smtp).iter().map(|it| it.header("Message-ID")));
    assert_eq!(ids.len(), 6);
    ids.dedup();
    assert!(ids.len() == 1 && ids[0].ends_with("@example.org>"), "{ids:?}");
    assert_eq!(statuses(&ada), ["sent"]);
}

#[test]
fn a_fault_in_the_set_up_is_explained_and_fails_no_message() {
    for (step, answer, explanation) in [
        (GREETING, Answer::Say("554 go away"), "could not be reached: 554 go away Check the host"),
        (GREETING, Answer::HangUp, "could not be reached"),
        (GREETING, Answer::Silence, "could not be reached: it did not answer within 1 s"),
        ("AUTH", Answer::Say("535 wrong"), "did not accept the login: 535 wrong Check the user"),
        (
            "MAIL",
            Answer::Say("550 not yours"),
            "did not accept the sender's address: 550 not yours",
        ),
        ("RCPT", Answer::Say("530 log in first"), "530 log in first"),
    ] {
        let (ada, smtp) = two_waiting();
        smtp.on(step, answer);
        let url = format!("smtp://club:sesame@127.0.0.1:{}?timeout=1", smtp.port);
        let test =
            Run::of(piped(&mut with_mail(&ada, &url, "mail test x@example.org --format json")));
        for run in [test, send_with(&ada, &url, "")] {
            assert!(!run.stderr.contains("sesame"), "{run:?}");
            says(&run.refused("unreachable"), explanation);
        }
        let outbox = ada.json("mail list");
        assert_eq!(
            [column(&outbox, "status"), column(&outbox, "attempts")],
            [["waiting"; 2], ["1"; 2]]
        );
        smtp.behave();
        assert_eq!(sent(&later(&ada, 1), &smtp).len(), 2, "{explanation}");
    }
}

#[test]
fn a_test_message_goes_at_once_and_a_bad_url_is_named_without_its_password() {
    let (ada, _, _, smtp) = mailing_club();
    let test = |url: &str| {
        Run::of(piped(&mut with_mail(&ada, url, "mail test x@example.org --format json")))
    };
    test(&smtp.url()).ok();
    assert_eq!(subjects(&smtp.take()), ["x@example.org: A test from circolo"]);
    let refusal = test("smtp://club:sesame@127.0.0.1:port").refused("invalid_input");
    assert!(refusal.contains("its port is no number") && !refusal.contains("sesame"), "{refusal}");
    let tls_to_a_plain_port = test(&smtp.url().replace("smtp:", "smtps:"));
    says(&tls_to_a_plain_port.refused("unreachable"), "No secure connection");
}

#[test]
fn a_hang_on_one_message_is_given_up_and_the_next_goes() {
    let (ada, smtp) = two_waiting();
    smtp.on("RCPT TO:<ada@", Answer::Silence);
    let run = send_with(&ada, &format!("{}?timeout=1", smtp.url()), "");
    says(&run.stderr, "it did not answer within 1 s");
    assert_eq!(statuses(&ada), ["waiting", "sent"]);
}

#[test]
fn a_sender_that_is_killed_in_mid_send_loses_nothing_and_leaves_no_lock() {
    let (ada, smtp) = two_waiting();
    smtp.on(END_OF_MESSAGE, Answer::Silence);
    let mut sender = piped(&mut with_mail(&ada, &smtp.url(), "mail send"));
    wait_until(|| smtp.count() == 1);
    sender.kill().unwrap();
    sender.wait().unwrap();
    let cut_off = smtp.take().remove(0);
    smtp.behave();
    assert_eq!(one_sent(&ada, &smtp).recipients, ["bo@example.org"]);
    assert_eq!(one_sent(&later(&ada, 1), &smtp).header("Message-ID"), cut_off.header("Message-ID"));
    ada.ok("db check");
}

#[test]
fn while_one_sender_is_held_up_no_other_sends_and_the_club_is_free_to_write() {
    let (ada, smtp) = two_waiting();
    smtp.on(END_OF_MESSAGE, Answer::Delay);
    let server = mailing_server(&ada, &smtp);
    wait_until(|| smtp.count() == 1);
    // However late it is by the second sender's clock.
    assert_eq!(round(&later(&ada, 600), &smtp)["busy"], true);
    server.client(&ada).post("/api/bookings", json!({ "trip": 2, "passengers": ["Mia"] })).ok();
    smtp.behave();
    wait_until(|| statuses(&ada) == ["sent"; 3]);
    assert_eq!(smtp.count(), 3);
    assert!(!server.log().contains("@example.org"));
}

#[test]
fn senders_that_start_together_send_each_message_once() {
    let (ada, _, _, smtp) = mailing_club();
    let roster = String::from_iter((0..40).map(|it| format!("m{it},M{it},m{it}@example.org\n")));
    ada.write("roster.csv", format!("id,name,email\n{roster}"));
    ada.ok("member import roster.csv --yes");
    ada.ok("announce Hello");
    let senders = [(); 4].map(|()| piped(&mut with_mail(&ada, &smtp.url(), "mail send")));
    senders.into_iter().for_each(|sender| drop(Run::of(sender).ok()));
    let mut recipients = Vec::from_iter(smtp.take().into_iter().flat_map(|it| it.recipients));
    let count = recipients.len();
    recipients.sort();
    recipients.dedup();
    assert_eq!((count, recipients.len()), (41, 41));
}

#[cfg(unix)]
#[test]
fn a_mail_server_that_hangs_does_not_hold_up_a_shutdown() {
    let (ada, smtp) = two_waiting();
    smtp.on(END_OF_MESSAGE, Answer::Delay);
    let url = format!("{}?timeout=600", smtp.url());
    let server = crate::server::Server::spawn(
        &ada,
        with_mail(&ada, &url, "serve --listen 127.0.0.1:0 --format json"),
    );
    wait_until(|| smtp.count() == 1);
    server.signal("TERM");
    wait_until(|| server.log().contains("stopped"));
    server.ended();
    assert_eq!(statuses(&ada), ["waiting"; 2]);
}

#[test]
fn news_that_was_overtaken_or_is_too_late_is_not_sent() {
    let (ada, bo, _, smtp) = mailing_club();
    bo.ok("reserve B1");
    for line in [
        "trip cancel 2",
        "trip reopen 2",
        "trip edit 2 --at '2027-05-01 10:15'",
        "trip edit 2 --at '2027-05-01 11:00'",
    ] {
        ada.ok(&format!("--yes {line}"));
    }
    assert_eq!(
        subjects(&sent(&ada, &smtp)),
        [
            "bo@example.org: Tivoli: The trip is on again, and Bo has seat 1A on B1 back.",
            "bo@example.org: Tivoli now leaves at 11:00, not 10:15.",
            "bo@example.org: Tivoli: Bo is given seat 1A on B1.",
        ]
    );
    ada.ok("announce 'A week old'");
    assert!(sent(&ada.at("2027-04-08T12:01:00+02:00"), &smtp).is_empty());
    ada.at("2027-05-01T06:00:00+02:00").ok("trip cancel 2 --yes");
    assert!(sent(&ada.at("2027-05-01T11:00:00+02:00"), &smtp).is_empty());
}

#[test]
fn a_restored_backups_outbox_is_not_sent_but_later_news_is() {
    let (ada, smtp) = two_waiting();
    ada.ok("db backup copy.db");
    sent(&ada, &smtp);
    ada.ok("db restore copy.db --yes");
    send_with(&ada, &smtp.url(), "--retry").ok();
    assert_eq!((smtp.count(), statuses(&ada)), (0, vec!["stale".to_owned(); 2]));
    ada.ok("announce Hello");
    assert_eq!(one_sent(&ada, &smtp).subject, "Hello");
}

#[test]
fn the_clubs_rate_holds_and_mail_to_many_leaves_room_for_a_cancellation() {
    let (ada, bo, _, smtp) = mailing_club();
    ada.ok("settings mail-per-hour 5");
    bo.ok("reserve B1");
    (0..5).for_each(|number| drop(ada.ok(&format!("announce {number}"))));
    assert_eq!(
        round(&ada, &smtp),
        json!({ "sent": 4, "failed": 0, "waiting": 2, "paused": true, "busy": false })
    );
    smtp.take();
    ada.ok("trip cancel 2 --yes");
    says(&one_sent(&ada, &smtp).subject, "is cancelled");
    assert!(sent(&later(&ada, 59), &smtp).is_empty());
    assert_eq!(sent(&later(&ada, 60), &smtp).len(), 2);
}

#[test]
fn one_member_cannot_flood_another_unless_an_admin_vouches_for_their_trip() {
    let (ada, _, cy, smtp) = mailing_club();
    cy.ok("vehicle add bus C1 --rows 10");
    let trip = cy.json("trip add C1 --at '2027-06-01 08:30'")["id"].clone();
    let server = crate::server::Server::start(&ada);
    let book_bo = || {
        server.client(&cy).post("/api/bookings", json!({ "trip": trip, "members": ["bo"] })).ok()
    };
    (0..22).for_each(|_| drop(book_bo()));
    assert_eq!(sent(&ada, &smtp).len(), 20);
    assert_eq!(statuses(&ada)[19..], ["sent", "over_limit", "over_limit"]);
    ada.ok(&format!("trip approve {trip}"));
    book_bo();
    assert_eq!(sent(&ada, &smtp).len(), 1);
}

#[test]
fn a_message_leaves_the_outbox_after_three_months() {
    let (ada, smtp) = two_waiting();
    sent(&ada, &smtp);
    sent(&ada.at("2027-06-29T12:00:00+02:00"), &smtp);
    assert_eq!(statuses(&ada).len(), 2);
    sent(&ada.at("2027-07-02T12:00:00+02:00"), &smtp);
    assert!(statuses(&ada).is_empty());
}

#[test]
fn the_login_goes_to_the_mail_server_and_never_into_the_file() {
    let (ada, smtp) = two_waiting();
    send_with(&ada, &format!("smtp://club:sesame@127.0.0.1:{}", smtp.port), "").ok();
    assert!(smtp.commands().contains(&"AUTH PLAIN AGNsdWIAc2VzYW1l".to_owned()));
    assert!(
        !String::from_utf8_lossy(&std::fs::read(ada.path("club.db")).unwrap()).contains("sesame")
    );
}

/// On Linux, 0.0.0.0 leads to the test's own server, and is no loopback address.
#[cfg(target_os = "linux")]
#[test]
fn nothing_is_said_in_the_clear_to_a_server_off_the_loopback() {
    let (ada, smtp) = two_waiting();
    let run = send_with(&ada, &format!("smtp://club:sesame@0.0.0.0:{}", smtp.port), "");
    says(&run.refused("unreachable"), "it does not offer STARTTLS");
    assert_eq!(smtp.commands(), ["EHLO example.org"]);
}
