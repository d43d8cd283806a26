use crate::harness::{PASSWORD, column, newcomer, secret_of};

#[test]
fn the_main_job_runs_with_each_step_in_a_new_process() {
    let ada = newcomer().sign_up("ada", "Ada Lovelace");
    ada.ok("logout");
    ada.refused("vehicle add bus B1", "login_required");
    ada.feed("login ADA --password-stdin", format!("{PASSWORD}\n")).ok();

    ada.ok("vehicle add bus B1");
    ada.ok("vehicle add taxi T1");
    assert_eq!(
        ada.ok("reserve B1 2B"),
        "Booked: Ada Lovelace has seat 2B on B1 (booking 1).\nThis is trip 1 (undated).\n"
    );
    ada.ok("reserve T1 --passenger 김민준");

    // The guess is chosen to miss whatever the secret is.
    ada.feed("play mastermind", "q\n").ok();
    let secret = secret_of(&ada, 1);
    ada.feed("resume", if secret == "RRGG" { "GGRR\n" } else { "RRGG\n" }).ok();
    assert_eq!(column(&ada.json("games --open"), "turn"), ["1"]);
    assert!(
        ada.feed("resume", format!("{secret}\n")).ok().contains("Won after 2 moves. Score: 9.")
    );
    assert_eq!(column(&ada.json("leaderboard mastermind"), "score"), ["9"]);

    let reservations = ada.json("reservations");
    assert_eq!(column(&reservations, "passenger"), ["Ada Lovelace", "김민준"]);
    assert_eq!(column(&reservations, "seat"), ["2B", "1A"]);
}
