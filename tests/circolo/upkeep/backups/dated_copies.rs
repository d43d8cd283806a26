//! Which copies a backup folder keeps, and what admins are told of it.

use std::fs;

use serde_json::{Value, json};

use super::files;
use crate::harness::{User, admin, column};
use crate::server::{Server, wait_until};

/// `time` is in April, in UTC, such as `01T10:00`.
fn in_april(user: &User, time: &str) -> User {
    user.at(&format!("2027-04-{time}:00Z"))
}

fn serve(user: &User, time: &str) -> Server {
    Server::start_with(&in_april(user, time), "--backups safe --keep-backups 2")
}

fn take_the_daily_copy(user: &User, time: &str) {
    let server = serve(user, time);
    wait_until(|| server.log().contains("backed up"));
}

/// The names in the folder, without what they all share.
fn kept(user: &User) -> Vec<String> {
    let short =
        |name: String| name.replace("club-2027-04-", "").replace("00Z", "").replace(".db", "");
    files(user, "safe").into_iter().map(short).collect()
}

#[test]
fn manual_copies_push_out_only_each_other() {
    let ada = admin();
    for time in ["01T10:00", "02T10:00", "03T11:00"] {
        take_the_daily_copy(&ada, time);
    }
    for time in ["03T12:00", "03T13:00", "04T09:00", "04T10:00"] {
        serve(&ada, time).client(&ada).post("/api/backups", Value::Null).ok();
    }
    assert_eq!(kept(&ada), ["02T1000", "03T1100", "04T0900-manual", "04T1000-manual"]);
    // Nor do they put the daily copy off.
    take_the_daily_copy(&ada, "04T11:00");
    assert_eq!(kept(&ada), ["03T1100", "04T0900-manual", "04T1000-manual", "04T1100"]);
    ada.ok("db check --db safe/club-2027-04-04T100000Z-manual.db");
}

#[test]
fn copies_from_the_terminal_on_one_day_count_as_one_day() {
    let ada = admin();
    take_the_daily_copy(&ada, "01T10:00");
    take_the_daily_copy(&ada, "02T10:00");
    for time in ["02T11:00", "02T12:00"] {
        in_april(&ada, time).ok("db backup safe");
    }
    take_the_daily_copy(&ada, "03T12:00");
    assert_eq!(kept(&ada), ["02T1000", "02T1100", "02T1200", "03T1200"]);
}

#[test]
fn copies_dated_in_the_future_are_not_counted_and_not_deleted() {
    let ada = admin();
    for time in ["03T12:00", "20T10:00", "21T10:00", "01T10:00", "02T10:00"] {
        in_april(&ada, time).ok("db backup safe --keep 3");
    }
    assert_eq!(kept(&ada), ["01T1000", "02T1000", "03T1200", "20T1000", "21T1000"]);
    take_the_daily_copy(&ada, "03T10:00");
    assert_eq!(kept(&ada), ["02T1000", "03T1000", "03T1200", "20T1000", "21T1000"]);
}

#[test]
fn the_list_of_copies_comes_a_page_at_a_time() {
    let ada = admin();
    for time in ["01T10:00", "02T10:00", "03T10:00"] {
        in_april(&ada, time).ok("db backup safe/");
    }
    let server = serve(&ada, "03T11:00");
    let client = server.client(&ada);
    assert_eq!(client.post("/api/backups", Value::Null).ok()["manual"], true);
    let first = client.get("/api/backups?limit=2");
    assert_eq!(first.header("next-offset"), "2");
    assert_eq!(column(&first.ok(), "manual"), ["true", "false"]);
    assert_eq!(
        column(&client.get("/api/backups?offset=2").ok(), "file"),
        ["club-2027-04-02T100000Z.db", "club-2027-04-01T100000Z.db"]
    );
}

#[test]
fn admins_can_see_that_the_daily_backup_is_failing_until_it_is_mended() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    ada.write("safe", "A file stands where the folder should be.");
    let server = serve(&ada, "01T10:00");
    let client = server.client(&ada);
    let status = || client.get("/api/backups/status").ok();
    wait_until(|| status()["failure"].is_object());
    assert_eq!(status()["failure"]["since"], "2027-04-01T12:00:00+02:00");
    assert!(status()["failure"]["message"].as_str().unwrap().contains("the folder safe"));
    server.client(&bo).get("/api/backups/status").refused(403, "forbidden");

    fs::remove_file(ada.path("safe")).unwrap();
    client.post("/api/backups", Value::Null).ok();
    assert_eq!(status(), json!({ "daily": true, "failure": null }));
    assert_eq!(kept(&ada), ["01T1000-manual", "01T1000"]);
}

#[test]
fn a_refusal_from_the_server_names_none_of_its_paths() {
    let ada = admin();
    ada.write("safe", "A file stands where the folder should be.");
    let server = serve(&ada, "01T10:00");
    let said = server.client(&ada).post("/api/backups", Value::Null).refused(500, "io");
    assert!(said.contains("Cannot make the folder") && !said.contains("safe"), "{said}");
}
