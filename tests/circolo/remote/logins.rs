//! One login a club, which goes to no other; and what a server does not tell.

use super::relay::{Relay, header, reply};
use crate::harness::{PASSWORD, Run, User, admin, newcomer, piped};
use crate::server::Server;

/// With an empty home folder, and no variable that says where logins are kept.
fn at_home(user: &User, line: &str) -> Run {
    let mut command = user.command(line);
    command.env_remove("CIRCOLO_TOKEN_FILE").env_remove("CIRCOLO_DB");
    Run::feeding(piped(&mut command), format!("{PASSWORD}\n").as_bytes())
}

#[test]
fn each_club_has_a_login_of_its_own_and_no_file_is_made() {
    let (ada, cy) = (admin().on_the_file(), newcomer().on_the_file().sign_up("cy", "Cy"));
    let (first, second, bo) = (Server::start(&ada), Server::start(&cy), newcomer().on_the_file());
    at_home(&bo, &format!("--club {} signup bo --name Bo --password-stdin", first.url)).ok();
    at_home(&bo, &format!("--club {} --format json whoami", second.url)).refused("login_required");
    at_home(&bo, &format!("--club {} login cy --password-stdin", second.url)).ok();

    let as_copied_from_a_browser = format!("--club '{}/#/trips' whoami", first.url.to_uppercase());
    assert_eq!(at_home(&bo, &as_copied_from_a_browser).ok(), "Bo (bo)\n");
    assert_eq!(at_home(&bo, &format!("--club {} whoami", second.url)).ok(), "Cy (cy, admin)\n");
    assert!(!bo.path(".local/share").exists() && !bo.path("club.db").exists());
}

#[test]
fn a_named_login_file_is_sent_only_to_the_server_that_it_came_from() {
    let ada = admin().on_the_file();
    let server = Server::start(&ada);
    let other = Relay::to(&server, |_, reply| reply);
    let is_sent_elsewhere = || {
        ada.refused(&format!("--club {} whoami", other.url), "login_required");
        ada.refused(&format!("--club {} leaderboard", other.url), "login_required");
        other.requests("").iter().any(|request| header(request, "authorization").is_some())
    };
    assert!(!is_sent_elsewhere(), "the file's login");
    ada.feed(&format!("--club {} login ada --password-stdin", server.url), PASSWORD).ok();
    assert!(!is_sent_elsewhere(), "the server's login");
    ada.ok(&format!("--club {} whoami", server.url));

    ada.feed("login ada --password-stdin", PASSWORD).ok();
    ada.refused(&format!("--club {} whoami", server.url), "login_required");
}

#[test]
fn a_redirect_is_never_followed() {
    let ada = admin().on_the_file();
    let (server, elsewhere) =
        (Server::start(&ada), Relay::answering(|_| reply("200 OK", "", "{}")));
    let location = format!("location: {}/api/me\r\n", elsewhere.url);
    let moved =
        Relay::to(&server, move |request, passed_on| match header(request, "authorization") {
            Some(_) if request.contains("/api/vehicles") => reply("307 Moved", &location, ""),
            _ => passed_on,
        });
    ada.feed(&format!("--club {} login ada --password-stdin", moved.url), PASSWORD).ok();
    for line in ["vehicle list", "vehicle add bus B1"] {
        let refusal = ada.refused(&format!("--club {} {line}", moved.url), "server_foreign");
        assert!(refusal.contains(&format!("redirects to \"{}\"", elsewhere.url)), "{refusal}");
    }
    assert_eq!(elsewhere.requests(""), [""; 0]);
}

#[test]
fn signing_up_takes_the_join_code_in_a_command_and_in_the_menu() {
    let ada = admin().on_the_file();
    ada.ok("settings join-code tivoli");
    let server = Server::start_with(&ada, "--behind-proxy");
    let (bo, club) = (newcomer().on_the_file(), format!("--club {}", server.url));
    let sign_up = format!("{club} --format json signup bo --name Bo --password-stdin");
    assert!(bo.feed(&sign_up, PASSWORD).refused("forbidden").contains("--join-code"));
    bo.feed(&format!("{sign_up} --join-code ostia"), PASSWORD).refused("forbidden");
    bo.feed(&format!("{sign_up} --join-code tivoli"), PASSWORD).ok();

    let answers = format!("1\nbo\nCy\n{PASSWORD}\nostia\ntivoli\ncy\n5\n");
    let menu = bo.feed(&club, answers);
    assert!(menu.stderr.contains("The ID \"bo\" is taken."), "{menu:?}");
    assert_eq!(menu.ok(), "Welcome, Cy. You are signed up and logged in as cy.\n");
}

#[test]
fn a_server_tells_neither_who_is_a_member_nor_its_tables() {
    let ada = admin();
    let stranger = ada.other("stranger").through_a_server();
    let try_as = |id: &str| {
        let line = format!("--format json login {id} --password-stdin");
        stranger.feed(&line, "a wrong one").refused("wrong_password")
    };
    assert_eq!(try_as("ada"), try_as("nobody"));
    stranger.refused("leaderboard", "login_required");
    stranger.on_the_file().ok("leaderboard");
}

#[test]
fn upkeep_stays_with_the_file() {
    let ada = admin().through_a_server();
    ada.ok("db check");
    for line in ["db check", "db path", "serve --listen 127.0.0.1:0"] {
        let refusal = ada.refused(&format!("--club localhost:1 {line}"), "usage");
        assert!(refusal.contains("works on the club's own file"), "{refusal}");
    }
    assert!(ada.feed("", "u\n2\n3\n5\n").stderr.contains("works on the club's own file"));
    ada.refused("--club localhost:1 --db club.db whoami", "usage");
}
