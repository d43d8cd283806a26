use std::fs;

use crate::harness::{Run, User, admin, column, newcomer, piped};

fn count(user: &User, rows: &str) -> i64 {
    user.database()
        .query_row(&format!("SELECT count(*) FROM {rows}"), [], |row| row.get(0))
        .unwrap()
}

#[test]
fn a_demo_has_exactly_its_scale_and_passes_the_check() {
    for scale in [0, 1, 31, 120] {
        let user = newcomer();
        user.ok(&format!("demo --out club.db --scale {scale}"));
        assert_eq!(
            ["bookings", "games", "members", "logins"].map(|table| count(&user, table)),
            [scale, scale, 14, 0]
        );
        user.ok("db check");
        let out_of_order = "journal a JOIN journal b ON b.id = a.id + 1 AND b.at < a.at";
        assert_eq!(count(&user, out_of_order), 0);
    }
}

#[test]
fn a_demo_says_how_to_log_in_and_has_seats_to_book_and_games_to_resume() {
    let user = newcomer();
    let demo = user.json("demo --out club.db --scale 60");
    let [id, password] = ["id", "password"].map(|field| demo[field].as_str().unwrap());
    user.feed(&format!("login {id} --password-stdin"), format!("{password}\n")).ok();
    assert_eq!(column(&user.json("reserve B1"), "status"), ["booked"]);
    assert_eq!(user.json("member show nina")["guardians"][0], "ada");
    assert_eq!(user.json("member show bruno")["email"], "bruno@example.org");
    assert!(column(&user.json("reservations"), "status").contains(&"waiting".to_owned()));
    assert_eq!(user.json("games --open").as_array().unwrap().len(), 4);
    assert_eq!(count(&user, "(SELECT DISTINCT game FROM standings)"), 5);
    assert_eq!(count(&user, "(SELECT DISTINCT started_at FROM games)"), 60);
}

#[test]
fn a_demo_has_a_past_of_fares_and_whole_games_and_a_season_ahead() {
    let user = newcomer();
    user.ok("demo --out club.db");
    let past = "bookings b JOIN trips t ON t.id = b.trip WHERE b.status = 'booked' AND t.departs < (SELECT max(at) FROM journal)";
    assert!(count(&user, past) > 100);
    assert_eq!(count(&user, &format!("{past} AND (b.boarded IS NULL OR b.fare IS NULL)")), 0);
    let unsettled = "(SELECT 1 FROM cash_book c JOIN trips t ON t.id = c.trip
        WHERE t.departs < (SELECT max(at) FROM journal) GROUP BY member, trip HAVING sum(amount) <> 0)";
    assert_eq!(count(&user, unsettled), 0);
    let season =
        "trips WHERE title IS NOT NULL AND json_array_length(stops) = 2 AND member_fare > 0";
    assert_eq!(count(&user, season), 4);
    assert!(count(&user, "matches WHERE stage = 'over'") >= 6);
    assert!(count(&user, "games WHERE status IN ('won', 'lost', 'drawn')") > 140);
    assert_eq!(count(&user, "games WHERE game = 'puzzle' AND status = 'won' AND turn < 60"), 0);
}

#[test]
fn a_larger_demo_has_mail_feeds_and_a_member_who_left() {
    let user = newcomer();
    assert_eq!(user.json("demo --out club.db --scale 1000")["members"], 13);
    let rows = ["calendar_feeds", "mail_choices", "members WHERE removed_at IS NOT NULL"];
    assert_eq!(rows.map(|rows| count(&user, rows)), [2, 2, 1]);
    assert!(count(&user, "outbox WHERE status = 'sent'") > 100);
    assert_eq!(count(&user, "outbox WHERE status = 'waiting'"), 0);
    user.ok("db check");
}

#[test]
fn a_demo_never_touches_the_users_own_club_or_login() {
    let ada = admin();
    let own = || [ada.path("club.db"), ada.token_file()].map(|file| fs::read(file).unwrap());
    let before = own();
    ada.refused("demo --out club.db", "already_exists");
    ada.refused("demo --scale 10000001", "limit_exceeded");
    fs::create_dir(ada.path("tmp")).unwrap();
    let demo = piped(ada.command("demo --scale 30").env("TMPDIR", ada.path("tmp")));
    let run = Run::feeding(demo, b"3\n4\nB1\n5\n4\n2\nbruno\ncircolo-demo\n5\n");
    assert!(run.stderr.contains("Bruno Conti (bruno)"), "{run:?}");
    assert!(run.ok().contains("Ada Rossi"));
    assert!(own() == before);
    assert_eq!(fs::read_dir(ada.path("tmp")).unwrap().count(), 0);
    assert_eq!(fs::read_dir(ada.path(".")).unwrap().count(), 3);
}
