//! Which replies of the API are compressed: long ones, and none that holds anything private.

use super::routes::{club, requests, send};
use crate::harness::{User, admin};
use crate::server::Server;

const MANIFEST: &str = "/api/trips/1/manifest";

fn coach() -> (User, User, Server) {
    let ada = admin();
    ada.ok("vehicle add bus B1 --rows 2 --columns 4");
    let (bo, server) = (ada.sign_up("bo", "Bo"), Server::start(&ada));
    (ada, bo, server)
}

fn is_compressed(server: &Server, user: &User, path: &str) -> bool {
    let answer = server.client(user).with("accept-encoding", "gzip").get(path);
    assert_eq!((answer.status, answer.header("cache-control")), (200, "no-store"), "{answer:?}");
    answer.header("content-encoding") == "gzip"
}

#[test]
fn a_seat_map_is_compressed_for_those_who_ask_and_short_or_streamed_lists_are_not() {
    let (_, bo, server) = coach();
    let plain = server.client(&bo).get(MANIFEST);
    let packed = server.client(&bo).with("accept-encoding", "gzip").get(MANIFEST);
    assert_eq!(plain.text, packed.text);
    assert_eq!(packed.header("content-type"), "application/json");
    assert!(packed.bytes.len() * 3 < plain.bytes.len(), "{}", packed.bytes.len());
    assert!(!is_compressed(&server, &bo, "/api/vehicles"));
    assert!(!is_compressed(&server, &bo, "/api/trips?all=true"));
}

#[test]
fn a_seat_map_with_something_private_is_not_compressed() {
    let fill_up = format!("reserve B1 {}", "--passenger Guest ".repeat(8));
    for lines in [
        &["member edit --phone 5550199", "reserve B1"][..],
        &["reserve B1 --note Insulin"],
        &["member add kid --name Kid", "member edit kid --guardian ada"],
        &[
            "settings currency EUR",
            "trip edit 1 --at '2027-04-03 08:30' --fare 25",
            &fill_up,
            "reserve B1 --wait",
        ],
    ] {
        let (ada, bo, server) = coach();
        assert!(is_compressed(&server, &ada, MANIFEST));
        lines.iter().for_each(|line| drop(ada.ok(line)));
        assert!(!is_compressed(&server, &ada, MANIFEST), "{lines:?}");
        assert!(is_compressed(&server, &bo, MANIFEST), "{lines:?}");
    }
}

#[test]
fn no_route_compresses_an_admins_view_of_a_members_details() {
    let (ada, _, server) = club();
    ada.ok("member edit bo --email secret@example.org --phone 5550199 --born 1951-07-19");
    ada.ok("reserve B1 2A --for bo --note Insulin");
    let browser = server.client(&ada).with("accept-encoding", "gzip");
    let reads = requests().into_iter().filter(|(route, ..)| route.starts_with("GET"));
    let answers = reads.map(|(route, filling, body, _)| send(&browser, route, filling, body));
    let secrets = ["secret@", "5550199", "1951-07-19", "Insulin"];
    let (private, open): (Vec<_>, Vec<_>) =
        answers.partition(|it| secrets.iter().any(|secret| it.text.contains(secret)));
    assert!(private.iter().any(|it| it.text.len() > 1024));
    assert!(open.iter().any(|it| it.header("content-encoding") == "gzip"));
    for answer in private {
        assert_eq!(answer.header("content-encoding"), "", "{answer:?}");
    }
}
