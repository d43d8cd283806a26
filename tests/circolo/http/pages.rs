//! The pages' files: how they are named, cached and compressed, and the web manifest.

use std::collections::BTreeSet;

use crate::harness::{admin, column};
use crate::server::{Client, Server};

/// The files that a page or a script names.
fn named_in(text: &str) -> BTreeSet<String> {
    let quoted = text.split('"').filter(|part| part.starts_with("/assets/"));
    quoted.map(str::to_owned).collect()
}

/// All that the page leads to.
fn files(visitor: &Client) -> BTreeSet<String> {
    let mut all = named_in(&visitor.get("/").text);
    for first in all.clone().iter().map(String::as_str).chain(["/manifest.webmanifest"]) {
        all.extend(named_in(&visitor.get(first).text));
    }
    all
}

fn plain_name(address: &str) -> String {
    let parts = Vec::from_iter(address.split('.'));
    assert_eq!(parts.len(), 3, "{address} holds no hash");
    format!("{}.{}", parts[0], parts[2])
}

#[test]
fn a_file_is_kept_for_good_by_its_hash_and_asked_for_again_by_its_plain_name() {
    let server = Server::start(&admin());
    let visitor = server.visitor();
    let all = files(&visitor);
    assert!(all.iter().any(|address| address.starts_with("/assets/games.")), "{all:?}");
    for address in all {
        let (hashed, plain) = (visitor.get(&address), visitor.get(&plain_name(&address)));
        assert_eq!((hashed.status, &hashed.bytes), (200, &plain.bytes), "{address}");
        assert_eq!(hashed.header("cache-control"), "public, max-age=31536000, immutable");
        assert_eq!(plain.header("cache-control"), "no-cache");
        assert_ne!(hashed.header("content-type"), "application/octet-stream", "{address}");
        let holder = visitor.with("if-none-match", plain.header("etag"));
        assert_eq!(holder.get(&plain_name(&address)).status, 304);
    }
    for path in ["/service-worker.js", "/manifest.webmanifest"] {
        assert_eq!(visitor.get(path).header("cache-control"), "no-store");
    }
}

#[test]
fn the_page_is_cached_by_the_browser_alone_and_its_edition_follows_the_clubs_settings() {
    let ada = admin();
    let server = Server::start(&ada);
    let edition = || {
        let page = server.visitor().get("/");
        assert_eq!(page.header("cache-control"), "private, max-age=2592000");
        page.text.split_once("data-edition=").unwrap().1.split('"').nth(1).unwrap().to_owned()
    };
    let first = edition();
    assert_eq!(edition(), first);
    assert_eq!(server.client(&ada).get("/").text, server.visitor().get("/").text);
    ada.ok("settings currency EUR");
    assert_ne!(edition(), first);
}

#[test]
fn nothing_else_is_served_and_no_refusal_is_cached() {
    let server = Server::start(&admin());
    for path in [
        "/club.db",
        "/assets/club.db",
        "/assets/../club.db",
        "/assets/%2e%2e%2fclub.db",
        "/assets/rides.0123456789abcdef.js",
    ] {
        let answer = server.visitor().get(path);
        assert_eq!(answer.header("cache-control"), "no-store");
        answer.refused(404, "not_found");
    }
}

#[test]
fn other_words_rename_the_scripts_and_leave_the_other_files_cached() {
    let ada = admin();
    let before = files(&Server::start(&ada).visitor());
    assert_eq!(files(&Server::start(&ada).visitor()), before);
    let mut command = ada.command("serve --listen 127.0.0.1:0 --format json");
    command.env("CIRCOLO_PSEUDO_LANGUAGE", "1");
    let newer = Server::spawn(&ada, command);
    for address in before {
        let has_no_english = address.contains("browser-check") || address.contains("/words-");
        let has_words = address.ends_with(".js") && !has_no_english;
        let status = newer.visitor().with("sec-fetch-dest", "empty").get(&address).status;
        assert_eq!(status, if has_words { 404 } else { 200 }, "{address}");
    }
}

#[test]
fn text_is_compressed_for_those_who_accept_it_and_a_trip_stays_within_its_bytes() {
    let server = Server::start(&admin());
    let (visitor, mut for_a_trip) = (server.visitor(), 0);
    let browser = visitor.with("accept-encoding", "gzip, deflate, br");
    for path in files(&visitor).into_iter().chain(["/".to_owned()]) {
        let (plain, packed) = (visitor.get(&path), browser.get(&path));
        let encodings = [&plain, &packed].map(|it| it.header("content-encoding"));
        assert_eq!(encodings, ["", if path.ends_with(".png") { "" } else { "gzip" }], "{path}");
        assert_eq!([&plain, &packed].map(|it| it.header("vary")), ["accept-encoding"; 2]);
        assert_eq!(plain.text, packed.text);
        if path.starts_with("/assets/app.") || path.starts_with("/assets/rides.") {
            for_a_trip += packed.bytes.len();
        }
    }
    // At 1.6 Mbit/s, this much takes 0.4 s.
    assert!((1..80_000).contains(&for_a_trip), "{for_a_trip}");
    for (choices, encoding) in [("br", ""), ("gzip;q=0", ""), ("br, GZIP ; q=0.5", "gzip")] {
        let answer = visitor.with("accept-encoding", choices).get("/assets/app.css");
        assert_eq!(answer.header("content-encoding"), encoding, "{choices}");
    }
}

#[test]
fn the_manifest_has_the_clubs_present_name_and_icons_of_the_sizes_that_it_states() {
    let ada = admin();
    let server = Server::start(&ada);
    let visitor = server.visitor();
    assert_eq!(visitor.get("/manifest.webmanifest").ok()["name"], "circolo");
    ada.ok(r#"settings name 'Sci "Alpi" <b>'"#);
    let answer = visitor.get("/manifest.webmanifest");
    assert_eq!(answer.header("content-type"), "application/manifest+json");
    let manifest = answer.ok();
    assert_eq!(manifest["name"], r#"Sci "Alpi" <b>"#);

    let size_of = |address: &str| {
        let png = visitor.get(address).bytes;
        let side = |at: usize| u32::from_be_bytes(png[at..at + 4].try_into().unwrap());
        format!("{}x{}", side(16), side(20))
    };
    let icons = &manifest["icons"];
    let sizes = Vec::from_iter(column(icons, "src").iter().map(|address| size_of(address)));
    assert_eq!(sizes, ["192x192", "512x512", "512x512"]);
    assert_eq!(sizes, column(icons, "sizes"));
    assert_eq!(column(icons, "purpose"), ["any", "any", "maskable"]);
    let page = visitor.get("/").text;
    let (_, for_ios) = page.split_once(r#"rel="apple-touch-icon" href=""#).unwrap();
    assert_eq!(size_of(for_ios.split('"').next().unwrap()), "180x180");
}
