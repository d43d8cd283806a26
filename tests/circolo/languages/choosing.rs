//! Whose choice decides the terminal's language.

use serde_json::json;

use super::{OTHERS, club, language_of, run_with};
use crate::harness::{PASSWORD, User, column, newcomer, says};

fn seen_by(user: &User, variables: &[(&str, &str)], flags: &str) -> &'static str {
    language_of(&run_with(user, variables, &format!("trip show 2 {flags}")).ok())
}

#[test]
fn the_flag_goes_before_the_variable_the_member_the_system_and_the_club() {
    let (ada, bo) = club();
    let (spanish, german) = ([("LANG", "es_MX.UTF-8")], [("LANG", "de_DE.UTF-8")]);
    assert_eq!(seen_by(&bo, &german, ""), "en");
    ada.ok("settings language it");
    assert_eq!([seen_by(&bo, &[], ""), seen_by(&bo, &german, "")], ["it", "it"]);
    assert_eq!(seen_by(&bo, &[("LANG", "en_US.UTF-8")], ""), "en");
    assert_eq!(seen_by(&bo, &spanish, ""), "es");
    assert_eq!(seen_by(&bo, &[spanish[0], ("LC_ALL", "ko_KR.UTF-8")], ""), "ko");
    bo.ok("member edit --language ko");
    assert_eq!([seen_by(&bo, &spanish, ""), seen_by(&ada, &spanish, "")], ["ko", "es"]);
    assert_eq!(seen_by(&bo, &[("CIRCOLO_LANGUAGE", "en")], ""), "en");
    assert_eq!(seen_by(&bo, &[("CIRCOLO_LANGUAGE", "en")], "--language ES"), "es");
    bo.ok("member edit --language ''");
    ada.ok("settings language ''");
    assert_eq!(seen_by(&bo, &[], ""), "en");
    assert!(!bo.token_file().with_added_extension("language").exists());
    assert!(!ada.ok("settings").contains("language"));
}

#[test]
fn the_flag_before_the_command_is_no_choice_of_the_members() {
    let (ada, bo) = club();
    let edited = bo.ok("--language it member edit --phone 0601");
    says(&edited, "Telefono: 0601");
    assert_eq!(bo.json("whoami")["language"], json!(null));
    says(&ada.ok("--language it member edit bo --language 한국어"), "Lingua: 한국어");
    assert_eq!(bo.json("whoami")["language"], "ko");
    assert_eq!(ada.json("member add --name Mia --language es")["language"], "es");
    assert_eq!(seen_by(&ada, &[], ""), "en");
}

#[test]
fn a_choice_is_answered_in_the_new_language_and_made_once() {
    let (ada, bo) = club();
    says(&bo.ok("member edit --language it"), "Lingua: Italiano");
    assert_eq!(bo.json("member edit --language it")["changed"], json!([]));
    let log = column(&ada.json("log --member bo"), "text");
    assert_eq!(log, ["Changed for Bo: language.", "Bo signed up."]);
    let elsewhere = bo.other("elsewhere");
    let greeting = elsewhere.feed("login bo --password-stdin", PASSWORD).ok();
    assert_eq!(greeting, elsewhere.feed("--language it login bo --password-stdin", PASSWORD).ok());
}

#[test]
fn only_the_member_or_an_admin_chooses_and_an_unknown_language_is_refused() {
    let (ada, bo) = club();
    bo.refused("member edit ada --language it", "forbidden");
    bo.refused("settings language it", "forbidden");
    let offer = "en (English), es (Español), it (Italiano) or ko (한국어)";
    says(&bo.refused("member edit --language de", "invalid_input"), offer);
    says(&ada.refused("settings language klingon", "invalid_input"), offer);
    says(&bo.refused("whoami --language de", "usage"), "no language called \"de\"");
    let run = run_with(&bo, &[("CIRCOLO_LANGUAGE", "de")], "whoami");
    assert_eq!(run.status, Some(1));
    says(&run.stderr, "CIRCOLO_LANGUAGE: There is no language");
}

#[test]
fn a_language_is_private_exported_checked_and_erased() {
    let (ada, bo) = club();
    ada.ok("member edit --language en");
    bo.ok("member edit --language ko");
    assert_eq!(column(&bo.json("member list"), "language"), ["-", "ko"]);
    ada.ok("db export out");
    let exported = serde_json::from_slice(&std::fs::read(ada.path("out/members.json")).unwrap());
    assert_eq!(column(&exported.unwrap(), "language"), ["en", "ko"]);
    ada.ok("member erase bo --yes");
    ada.ok("db check");
    assert_eq!(ada.database().execute("UPDATE member_details SET language = 'xx'", []), Ok(1));
    let check = ada.run("db check");
    assert_eq!(check.status, Some(1));
    says(&check.stdout, "The language of ada is not one");
    assert_eq!(seen_by(&ada, &[], ""), "en");
}

#[test]
fn the_menu_sets_the_language_and_takes_its_words_and_the_english_ones() {
    let (_, bo) = club();
    bo.ok("reserve B1");
    let visit = bo.feed("", "g\nzz\nit\nRides\nCancel\n1\nsì\nback\nquit\n");
    says(&visit.stderr, "There is no language called \"zz\"");
    says(&visit.stderr, "Lingua (Language)");
    visit.ok();
    assert_eq!(bo.json("reservations --mine"), json!([]));
}

#[test]
fn the_help_is_in_the_members_language_and_opens_no_club() {
    let stranger = newcomer();
    says(&run_with(&stranger, &[("LANG", "ko_KR.UTF-8")], "--help").ok(), "사용법: circolo");
    assert!(!stranger.path("club.db").exists());
    let (_, bo) = club();
    bo.ok("member edit --language it");
    says(&bo.ok("trip add --help"), "Uso: circolo trip add");
    let help = bo.ok("help reseat");
    says(&help, "Uso: circolo reseat");
    let places = ["VEHICLE", "SEAT", "NEW_SEAT"].map(|name| {
        help.lines()
            .position(|line| line.trim_start().get(1..).is_some_and(|it| it.starts_with(name)))
    });
    assert!(places[0].is_some() && places.is_sorted(), "{help}");
}

#[test]
fn none_of_claps_english_is_left_in_the_help_or_in_a_usage_error() {
    const CLAPS: [&str; 11] = [
        "Usage",
        "Commands",
        "Arguments",
        "Options",
        "Print ",
        "[default",
        "possible values",
        "invalid ",
        "required",
        "unexpected",
        "For more",
    ];
    let stranger = newcomer();
    for code in OTHERS {
        for (line, status, named) in [
            ("--help", 0, "--version"),
            ("member list -h", 0, "id, name]"),
            ("trip", 2, "help"),
            ("resrve", 2, "'reserve'"),
            ("whoami --zz", 2, "\"--zz\""),
            ("signup ada", 2, "--name <NAME>"),
            ("signup ada --name", 2, "--name <NAME>"),
            ("signup ada --name A --name B", 2, "--name <NAME>"),
            ("whoami --db a --club b", 2, "--club <URL>"),
            ("member list --order zz", 2, "\"zz\""),
            ("demo --scale zz", 2, "\"zz\""),
            ("whoami --limit 0", 2, "--limit <N>"),
        ] {
            let run = run_with(&stranger, &[("CIRCOLO_LANGUAGE", code)], line);
            let shown = run.stdout + &run.stderr;
            assert_eq!(run.status, Some(status), "{shown}");
            says(&shown, named);
            assert!(!CLAPS.iter().any(|word| shown.contains(word)), "{shown}");
        }
    }
}
