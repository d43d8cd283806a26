use serde_json::json;

use crate::harness::{PASSWORD, Run, User, admin, column, newcomer};

fn log_in(user: &User, id: &str, password: &str) -> Run {
    user.feed(&format!("--format json login {id} --password-stdin"), format!("{password}\n"))
}

fn sign_up(user: &User, id: &str, name: &str, password: &str) -> Run {
    user.feed(
        &format!("--format json signup '{id}' --name '{name}' --password-stdin"),
        format!("{password}\n"),
    )
}

fn stored_hash(user: &User) -> String {
    user.database()
        .query_row("SELECT password_hash FROM members WHERE id = 1", [], |row| row.get(0))
        .unwrap()
}

#[test]
fn only_the_first_member_is_an_admin() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    assert_eq!(column(&bo.json("member list"), "admin"), ["true", "false"]);
    for line in [
        "member promote bo",
        "member remove ada",
        "member reset ada",
        "settings",
        "settings name Ours",
    ] {
        bo.refused(line, "forbidden");
    }
}

#[test]
fn ids_that_differ_in_case_or_normal_form_are_one_id() {
    let user = newcomer();
    for (first, second) in [
        ("Jos\u{e9}", "JOSE\u{301}"),
        ("straße", "STRASSE"),
        ("민준", "\u{1106}\u{1175}\u{11ab}준"),
    ] {
        sign_up(&user, first, "A", PASSWORD).ok();
        assert!(
            sign_up(&user, second, "B", PASSWORD).refused("already_exists").contains("is taken")
        );
        assert!(log_in(&user, second, PASSWORD).ok().contains(first));
    }
    sign_up(&user, "हिन्दी", "C", PASSWORD).ok();
}

#[test]
fn ids_names_and_passwords_are_held_to_their_limits() {
    let user = newcomer();
    for id in ["", "a b", "a/b", "🎉", &"x".repeat(33)] {
        sign_up(&user, id, "Name", PASSWORD).refused("invalid_input");
    }
    for name in ["", "  ", "a\tb", "a\u{1b}[31m", "a\u{202e}b"] {
        let message = sign_up(&user, "ok", name, PASSWORD).refused("invalid_input");
        assert!(!message.contains(['\u{1b}', '\u{202e}']));
    }
    sign_up(&user, "ok", &"김".repeat(101), PASSWORD).refused("limit_exceeded");
    sign_up(&user, "ok", "Name", "7 chars").refused("invalid_input");
    sign_up(&user, "ok", "Name", &"p".repeat(1025)).refused("limit_exceeded");
    sign_up(&user, &"x".repeat(32), &"김".repeat(100), &"é".repeat(1024)).ok();
    assert_eq!(user.json("member list").as_array().unwrap().len(), 1);
}

#[test]
fn a_password_matches_in_any_normal_form_and_line_ending() {
    let user = newcomer();
    sign_up(&user, "ada", "Ada", "caf\u{e9} au lait").ok();
    log_in(&user, "ada", "\u{feff}cafe\u{301} au lait\r").ok();
    log_in(&user, "ada", "cafe au lait").refused("wrong_password");
}

#[test]
fn a_password_is_never_taken_from_a_pipe_unasked() {
    let run = newcomer().feed("--format json signup ada --name Ada", PASSWORD);
    assert!(run.refused("invalid_input").contains("--password-stdin"));
    newcomer().refused("signup ada --name Ada --password-stdin", "end_of_input");
}

#[test]
fn passwords_and_tokens_are_stored_only_as_hashes() {
    let ada = admin();
    assert!(stored_hash(&ada).starts_with("$argon2id$v=19$m=19456,t=2,p=1$"));
    let file = String::from_utf8_lossy(&std::fs::read(ada.path("club.db")).unwrap()).into_owned();
    let token = std::fs::read_to_string(ada.token_file()).unwrap();
    assert!(file.contains("argon2id") && !file.contains(PASSWORD) && !file.contains(token.trim()));
}

#[test]
fn a_weak_hash_is_raised_at_login() {
    use argon2::password_hash::PasswordHasher;
    let ada = admin();
    let weak = argon2::Argon2::from(argon2::Params::new(64, 1, 1, None).unwrap());
    let weak = weak.hash_password(PASSWORD.as_bytes()).unwrap().to_string();
    ada.database().execute("UPDATE members SET password_hash = ?1", [&weak]).unwrap();
    log_in(&ada, "ada", "not the password").refused("wrong_password");
    assert_eq!(stored_hash(&ada), weak);
    log_in(&ada, "ada", PASSWORD).ok();
    assert!(stored_hash(&ada).contains("m=19456,t=2"));
    log_in(&ada, "ada", PASSWORD).ok();
}

#[test]
fn a_login_ends_after_thirty_days_at_logout_or_with_a_new_password() {
    let ada = admin();
    ada.at("2027-05-01T11:59:59+02:00").ok("whoami");
    ada.at("2027-05-01T12:00:00+02:00").refused("whoami", "login_required");

    let (laptop, thief) = (ada.other("laptop"), ada.other("thief"));
    log_in(&laptop, "ada", PASSWORD).ok();
    std::fs::copy(laptop.token_file(), thief.token_file()).unwrap();
    laptop.ok("logout");
    thief.refused("whoami", "login_required");

    log_in(&laptop, "ada", PASSWORD).ok();
    ada.feed("--format json passwd --password-stdin", "wrong one\nbrand new one\n")
        .refused("wrong_password");
    ada.feed("passwd --password-stdin", format!("{PASSWORD}\nbrand new one\n")).ok();
    ada.ok("whoami");
    laptop.refused("whoami", "login_required");
    log_in(&laptop, "ada", PASSWORD).refused("wrong_password");
    log_in(&laptop, "ada", "brand new one").ok();
}

#[test]
fn wrong_passwords_slow_logins_down_for_a_stated_time() {
    let ada = admin();
    for _ in 0..4 {
        assert!(!log_in(&ada, "ada", "wrong one").refused("wrong_password").contains("wait"));
    }
    assert!(log_in(&ada, "ada", "wrong one").refused("wrong_password").contains("wait 15 seconds"));
    assert!(
        log_in(&ada.at("2027-04-01T12:00:05+02:00"), "ADA", PASSWORD)
            .refused("too_many_attempts")
            .contains("10 seconds")
    );
    let later = ada.at("2027-04-01T12:00:15+02:00");
    assert!(log_in(&later, "ada", "wrong one").refused("wrong_password").contains("30 seconds"));
    let much_later = ada.at("2027-04-01T12:00:45+02:00");
    log_in(&much_later, "ada", PASSWORD).ok();
    assert!(!log_in(&much_later, "ada", "wrong one").refused("wrong_password").contains("wait"));
}

#[test]
fn a_reset_code_works_once_for_seven_days_even_when_locked_out() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    let phone = bo.other("phone");
    (0..5).for_each(|_| drop(log_in(&phone, "bo", "wrong one")));
    let code = ada.json("member reset bo")["code"].as_str().unwrap().to_owned();
    let redeem = |user: &User, code: &str| {
        user.feed(
            "--format json login bo --code --password-stdin",
            format!("{code}\nmy new password\n"),
        )
    };

    redeem(&phone, "AAAA-AAAA-AAAA-AAAA").refused("wrong_password");
    redeem(&phone.at("2027-04-09T00:00:00+02:00"), &code).refused("wrong_password");
    let last_moment = phone.at("2027-04-08T23:59:59+02:00");
    redeem(&last_moment, &code.to_lowercase().replace('-', " ")).ok();
    redeem(&phone, &code).refused("wrong_password");
    bo.refused("whoami", "login_required");
    log_in(&bo, "bo", "my new password").ok();
}

#[test]
fn whoever_owns_the_file_can_reset_a_password() {
    let ada = admin();
    ada.other("nobody").feed("db reset-password ada --password-stdin", "from the top\n").ok();
    ada.refused("whoami", "login_required");
    log_in(&ada, "ada", "from the top").ok();
    assert!(
        ada.refused("db reset-password adda --password-stdin", "not_found")
            .contains("Did you mean ada?")
    );
}

#[test]
fn the_last_admin_stays() {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    ada.refused("member demote ada", "conflict");
    ada.refused("member remove ada", "conflict");
    ada.ok("member promote bo");
    ada.ok("vehicle add bus B1");
    assert_eq!(ada.json("member remove ada --yes")["heir"], "bo");
    bo.refused("member demote bo", "conflict");
}

#[test]
fn removal_frees_seats_resigns_games_and_keeps_the_history() {
    let ada = admin();
    let (bo, cy) = (ada.sign_up("bo", "Bo"), ada.sign_up("cy", "Cy"));
    bo.ok("vehicle add taxi T1 --seats 3");
    bo.ok("trip add T1 --at '2027-04-02 08:00'");
    bo.ok("reserve T1");
    bo.ok("trip add T1 --at '2027-04-09 08:00'");
    let (ada, bo, cy) =
        (ada.at("2027-04-03 08:00"), bo.at("2027-04-03 08:00"), cy.at("2027-04-03 08:00"));
    bo.ok("reserve T1 --for bo --for ada --passenger Guest");
    cy.ok("reserve T1 --wait");
    bo.ok("new poker");

    ada.refused("member remove bo", "needs_confirmation");
    ada.ok("member remove bo --yes");
    assert_eq!(column(&ada.json("seats T1"), "passenger"), ["Cy", "Ada", "-"]);
    assert_eq!(ada.json("reservations --history")[0]["status"], "booked");
    assert_eq!(column(&ada.json("vehicle list"), "owner"), ["ada"]);
    assert_eq!(column(&ada.json("games --member bo"), "status"), ["resigned"]);
    assert_eq!(column(&ada.json("member list"), "id"), ["ada", "cy"]);
    bo.refused("whoami", "login_required");
    log_in(&bo.on_the_file(), "bo", PASSWORD).refused("not_found");
    sign_up(&bo, "bo", "Another Bo", PASSWORD).refused("already_exists");
}

#[test]
fn settings_start_with_the_machine_s_time_zone_and_check_their_values() {
    let ada = admin();
    assert_eq!(ada.ok("settings time-zone"), "Europe/Rome\n");
    assert_eq!(
        ada.json("settings time-zone asia/seoul"),
        json!({"name": "time-zone", "value": "Asia/Seoul"})
    );
    assert!(ada.refused("settings time-zone Rome", "invalid_input").contains("Europe/Rome?"));
    assert!(ada.refused("settings timezone UTC", "invalid_input").contains("time-zone?"));
    ada.ok("settings join-code sesame");
    ada.ok("settings join-code ''");
    assert_eq!(column(&ada.json("settings"), "value"), ["-", "Asia/Seoul", "-"]);
}
