//! What is written for someone is in their language, whoever caused it.

use std::fs;

use super::{club, language_of};
use crate::harness::says;
use crate::server::Server;

#[test]
fn a_notice_is_in_its_readers_language() {
    let (ada, bo) = club();
    bo.ok("member edit --language ko");
    ada.ok("--language it reserve B1 --for bo");
    assert_eq!(language_of(&bo.run("whoami").stderr), "ko");
    ada.ok("member edit bo --language es");
    assert_eq!(language_of(&bo.ok("notices")), "es");
}

#[test]
fn a_slip_is_in_its_members_language_or_else_the_clubs() {
    let (ada, _) = club();
    let slip = |flags: &str| {
        ada.ok(&format!("member reset bo --slip slip.html --yes {flags}"));
        fs::read_to_string(ada.path("slip.html")).unwrap()
    };
    says(&slip(""), "<section lang=\"en\">");
    ada.ok("member edit --language es");
    says(&slip(""), "<section lang=\"es\">");
    ada.ok("settings language it");
    says(&slip(""), "Codice");
    ada.ok("member edit bo --language ko");
    says(&slip(""), "코드");
    says(&slip("--language en"), "Code <code>");
}

#[test]
fn the_drivers_lists_are_in_the_language_asked_for() {
    let (ada, _) = club();
    let page = Server::start(&ada).client(&ada).get("/api/trips/2/manifest.html?language=it").text;
    says(&page, "<html lang=\"it\">");
    assert_eq!(language_of(&page), "it");
}

#[test]
fn the_page_starts_in_the_browsers_language_or_else_the_clubs() {
    let (ada, _) = club();
    let server = Server::start(&ada);
    let starts_in = |wishes: &str, code: &str| {
        let page = server.visitor().with("accept-language", wishes).get("/");
        says(&page.text, &format!("<html lang=\"{code}\">"));
        assert_eq!(page.text.contains("/assets/words-"), code != "en");
        assert!(page.headers.get_all("vary").iter().any(|it| it == "accept-language"));
    };
    starts_in("de", "en");
    ada.ok("settings language it");
    for (wishes, code) in [
        ("de-CH, *;q=0.1", "it"),
        ("en-US,en;q=0.9,it;q=0.8", "en"),
        ("de, KO-kr;q=0.8, en;q=0.5", "ko"),
        ("en;q=0.2, es-419", "es"),
        ("ko;q=0, es;q=x, ;;,", "it"),
    ] {
        starts_in(wishes, code);
    }
}
