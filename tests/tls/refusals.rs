//! What `serve --domain` says when it cannot start.

use std::fs;
use std::net::TcpListener;

use serde_json::json;

use crate::harness::{Run, admin, piped, says};
use crate::pebble::{Site, free_port};

#[test]
fn a_busy_port_is_named_before_the_authority_is_asked() {
    let ada = admin();
    let site = Site::of(&ada);
    for (port, remedy) in [(site.port, "--behind-proxy"), (site.plain_port, "--no-redirect")] {
        let _other = TcpListener::bind(("127.0.0.1", port)).unwrap();
        let refusal = ada.refused(&site.line("localhost"), "io");
        says(&refusal, &format!("127.0.0.1:{port}"));
        says(&refusal, remedy);
    }
    assert!(!ada.path("certificates").exists());
}

#[test]
fn a_name_that_leads_nowhere_or_elsewhere_points_to_the_dns() {
    for is_known in [false, true] {
        let ada = admin();
        let site = Site::with(&ada, if is_known { "127.0.0.1" } else { "" }, json!({}));
        // The authority then knocks where the club is not.
        let line = site.line("club.test").replace(&format!(":{} ", site.port), ":0 ");
        let refusal = ada.refused(&line, "unreachable");
        says(&refusal, "could not reach this server as club.test. It says: ");
        says(&refusal, "every DNS entry of club.test");
    }
}

#[test]
fn a_refusal_is_given_in_the_authoritys_words() {
    for (settings, words, remedy) in [
        (json!({ "domainBlocklist": ["club.test"] }), "forbidden by policy", "Check the spelling"),
        (
            json!({ "externalAccountBindingRequired": true }),
            "externalaccountbinding",
            "another authority",
        ),
    ] {
        let ada = admin();
        let site = Site::with(&ada, "127.0.0.1", settings);
        let refusal = ada.refused(&site.line("club.test"), "forbidden");
        says(&refusal.to_lowercase(), words);
        says(&refusal, remedy);
    }
}

#[test]
fn an_authority_that_is_away_untrusted_or_none_at_all_is_told_apart() {
    let ada = admin();
    let site = Site::of(&ada);
    let (line, away) = (site.line("localhost"), format!("https://localhost:{}/dir", free_port()));
    for (old, new, code, words) in [
        (site.directory.as_str(), away.as_str(), "unreachable", "reached: Connection refused."),
        ("authority.pem", "root.pem", "unreachable", "--acme-root"),
        ("/dir", "/elsewhere", "server_foreign", "HTTP 404"),
        ("https://", "http://", "invalid_input", "https://"),
        ("authority.pem", "authority.key", "invalid_input", "holds no certificate"),
        ("authority.pem", "missing.pem", "not_found", "missing.pem"),
    ] {
        says(&ada.refused(&line.replace(old, new), code), words);
    }
}

#[test]
fn a_root_is_read_as_der_and_as_pasted_text() {
    let ada = admin();
    let site = Site::of(&ada);
    let convert = "x509 -in authority.pem -outform der -out root.der".split(' ');
    Run::of(piped(ada.program("openssl").args(convert))).ok();
    let pem = fs::read_to_string(ada.path("authority.pem")).unwrap();
    ada.write("pasted.txt", format!("\u{feff}Our root:\n{pem}").replace('\n', " \r\n    "));
    for root in ["root.der", "pasted.txt"] {
        // Only a trusted authority gets as far as to answer.
        let line = site.line("localhost").replace("authority.pem", root).replace("/dir", "/none");
        says(&ada.refused(&line, "server_foreign"), "HTTP 404");
    }
}

#[test]
fn what_is_no_domain_or_cannot_be_kept_is_refused_before_any_order() {
    let ada = admin();
    let site = Site::of(&ada);
    for domain in ["", "127.0.0.1", "*.club.test", "a b.test", "../club", "club.test/x", "a.test:0"]
    {
        says(&ada.refused(&site.line(domain), "invalid_input"), "is not a domain name");
    }
    says(&ada.refused(&site.line("città.test"), "invalid_input"), "xn--");
    ada.refused(&format!("{} --behind-proxy", site.line("localhost")), "usage");
    ada.write("certificates", "");
    says(&ada.refused(&site.line("localhost"), "io"), "certificates");
    assert_eq!(site.count_issued(), 0);
}

#[test]
fn a_damaged_account_key_is_named_and_deleting_it_helps() {
    let ada = admin();
    let site = Site::of(&ada);
    drop(site.serve());
    let key = site.kept("key");
    fs::remove_file(site.kept("pem")).unwrap();
    fs::write(&key, "not a key").unwrap();
    let refusal = ada.refused(&site.line("localhost"), "invalid_input");
    says(&refusal, key.file_name().unwrap().to_str().unwrap());
    says(&refusal, "Delete that file");

    fs::remove_file(key).unwrap();
    let issued = site.count_issued();
    let _server = site.serve();
    // A nonce that is turned down at the last step costs a second certificate.
    assert!(site.count_issued() > issued);
    assert_ne!(fs::read(site.kept("key")).unwrap(), b"not a key");
}
