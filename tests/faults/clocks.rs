//! A machine whose clock jumps. It needs `faketime`.

use serde_json::json;

use crate::harness::{PASSWORD, PROGRAM, Run, newcomer, piped};
use crate::server::Server;

#[test]
fn the_server_outlives_a_clock_that_goes_back_before_1970() {
    let ada = newcomer().at("");
    ada.feed("signup ada --name Ada --password-stdin", PASSWORD).ok();
    ada.ok("vehicle add bus B1");
    ada.write("clock", "+0");
    // `faketime` would stay between the test and the server, so it is only asked for its library.
    let library =
        Run::of(piped(ada.program("faketime").args(["-f", "+0", "printenv", "LD_PRELOAD"]))).ok();
    let mut command = ada.program(PROGRAM);
    command
        .args(["serve", "--listen", "127.0.0.1:0", "--format", "json", "--no-daily-backup"])
        .env("LD_PRELOAD", library.trim())
        .env("FAKETIME_TIMESTAMP_FILE", ada.path("clock"))
        .env("FAKETIME_NO_CACHE", "1")
        .env("FAKETIME_DONT_FAKE_MONOTONIC", "1");
    let server = Server::spawn(&ada, command);
    let book = |name| {
        server.client(&ada).post("/api/bookings", json!({ "vehicle": "B1", "passengers": [name] }))
    };

    book("Before").ok();
    ada.write("clock", "1969-07-20 20:17:00");
    book("During").ok();
    ada.write("clock", "+0");
    book("After").ok();
    ada.ok("db check");
}
