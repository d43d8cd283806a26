//! `serve --domain`: its certificate, and the club through it.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use crate::harness::{PASSWORD, Run, admin, newcomer, piped, says};
use crate::pebble::Site;
use crate::server::wait_until;
use crate::stream::Stream;

/// The certificate that a visitor is shown, without its chain.
fn shown(site: &Site) -> String {
    let chain = site.fetch("-k -o /dev/null -w %{certs} ~/");
    chain.split("-----").nth(2).unwrap().replace('\n', "")
}

fn is_kept(site: &Site, certificate: &str) -> bool {
    fs::read_to_string(site.kept("pem")).unwrap().replace('\n', "").contains(certificate)
}

#[test]
fn the_certificate_is_kept_privately_and_a_restart_needs_no_authority() {
    let mut site = Site::of(&newcomer());
    let server = site.serve();
    assert_eq!(server.url, format!("https://localhost:{}", site.port));
    says(server.setup_url.as_ref().unwrap(), &format!("{}/#/setup/", server.url));
    let first = shown(&site);
    let modes = [site.organiser.path("certificates"), site.kept("pem"), site.kept("key")]
        .map(|path| fs::metadata(path).unwrap().permissions().mode() & 0o777);
    assert_eq!(modes, [0o700, 0o600, 0o600]);
    drop(server);

    site.stop_the_authority();
    let server = site.serve();
    says(&site.fetch("~/api/me"), "login_required");
    assert_eq!(shown(&site), first);
    server.signal("TERM");
    assert!(!server.ended().contains("certificate"));
}

#[test]
fn an_authority_that_is_slow_to_visit_gives_a_certificate_too() {
    let site = Site::with(&admin(), "127.0.0.1", json!({ "dawdles": true }));
    let _server = site.serve();
    says(&site.fetch("~/api/me"), "login_required");
}

#[test]
fn a_damaged_certificate_is_replaced() {
    let site = Site::of(&admin());
    drop(site.serve());
    fs::write(site.kept("pem"), "-----BEGIN").unwrap();
    let server = site.serve();
    assert!(is_kept(&site, &shown(&site)));
    wait_until(|| server.log().contains("is damaged, and is replaced"));
}

#[test]
fn the_certificate_is_renewed_while_serving_and_outlasts_a_failed_renewal() {
    let mut site = Site::with(&admin(), "127.0.0.1", json!({ "certificateValidityPeriod": 9 }));
    let server = site.serve();
    let first = shown(&site);
    wait_until(|| !is_kept(&site, &first));
    assert_ne!(shown(&site), first);
    assert!(site.count_issued() >= 2);

    site.stop_the_authority();
    wait_until(|| server.log().contains("the certificate is not renewed"));
    says(&server.log(), "cannot be reached");
    assert!(is_kept(&site, &shown(&site)));
}

#[test]
fn it_speaks_both_versions_of_http_and_plain_http_is_sent_on() {
    let site = Site::of(&admin());
    let server = site.serve();
    for version in ["2", "1.1"] {
        let told = site.fetch(&format!(
            "--http{version} -o /dev/null -w '%{{http_version}} %{{http_code}}' ~/"
        ));
        assert_eq!(told, format!("{version} 200"));
    }
    let plain = format!("http://127.0.0.1:{}/api/me?x=%20y", site.plain_port);
    for extra in ["", "-H 'host: other.example'", "-d password=secret"] {
        let told = site.fetch(&format!("{extra} -w '%{{http_code}} %{{redirect_url}}' {plain}"));
        assert_eq!(told, format!("308 {}/api/me?x=%20y", server.url));
    }
}

#[test]
fn it_counts_as_public_and_believes_no_proxys_headers() {
    let ada = admin();
    ada.ok("settings public-url https://old.example.org");
    let site = Site::of(&ada);
    let server = site.serve();
    let sign_up = |headers: &str| {
        let body = json!({ "id": "bo", "name": "Bo", "password": PASSWORD, "join_code": "tivoli" });
        site.fetch(&format!("-i {headers} --json '{body}' ~/api/signup"))
    };
    says(&sign_up(""), "Signing up is closed");
    ada.ok("settings join-code tivoli");
    says(&sign_up("-H 'origin: https://other.example'"), "another site");
    // An older browser says only its origin, which HTTP/2 has no Host header to compare with.
    let reply =
        sign_up("-H 'origin: ~' -H 'x-forwarded-for: 192.0.2.7' -H 'x-forwarded-proto: http'");
    says(&reply, "HTTP/2 200");
    says(&reply, "SameSite=Strict; Secure");
    server.signal("TERM");
    let log = server.ended();
    says(&log, "127.0.0.1 POST /api/signup 200");
    says(&log, "Nobody can sign up");
    says(&log, &format!("settings public-url https://localhost:{}", site.port));
    assert!(!log.contains("unencrypted"), "{log}");
}

#[test]
fn a_member_books_from_their_terminal_and_a_stream_tells_of_it_until_the_server_stops() {
    let ada = admin();
    ada.ok("settings join-code tivoli");
    ada.ok("vehicle add bus B1");
    let site = Site::of(&ada);
    let (server, bo) = (site.serve(), newcomer());
    let watchers = ["2", "1.1"].map(|version| {
        let watch = format!("-N --http{version} --oauth2-bearer {} ~/api/events", ada.token());
        let mut curl = piped(&mut site.curl(&watch));
        let mut events = Stream::of(curl.stdout.take().unwrap());
        events.expect("hello");
        (curl, events)
    });
    for line in ["signup bo --name Bo --join-code tivoli --password-stdin", "reserve B1 2B"] {
        let mut command = bo.command(&format!("--club {} {line}", server.url));
        command.env_remove("CIRCOLO_DB").env("SSL_CERT_FILE", ada.path("root.pem"));
        Run::feeding(piped(&mut command), PASSWORD.as_bytes()).ok();
    }
    let watchers = watchers.map(|(curl, mut events)| {
        assert_eq!(events.until("trip")["bookings"][0]["seat"], "2B");
        (curl, events)
    });
    server.signal("TERM");
    for (mut curl, mut events) in watchers {
        while events.event().is_some() {}
        assert!(curl.wait().unwrap().success());
    }
    server.ended();
}
