//! How soon a link to a trip shows its seat map, in Chromium on a slow mobile connection.
//!
//! `cargo bench --bench pages`
//!
//! The floor is the same browser showing the trip's JSON as text: one round trip, with no script.

// The tests use the rest of these.
#[allow(dead_code, unused_imports)]
#[path = "../../tests/browser"]
mod browser_tests {
    pub mod browser;
}
#[allow(dead_code)]
#[path = "../../tests/circolo/harness.rs"]
mod harness;
#[allow(dead_code)]
#[path = "../../tests/circolo/server.rs"]
mod server;

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::browser::Browser;
use crate::browser_tests::browser;
use crate::harness::{User, admin};
use crate::server::Server;

const LATENCY_MS: f64 = 150.0;
const BYTES_A_SECOND: u32 = 1_600_000 / 8;
const COLD_MS: f64 = 1200.0;
const WARM_MS: f64 = 500.0;
const ROUNDS: usize = 9;
const TRIP: &str = "#/rides/2";

#[derive(Deserialize)]
struct Visit {
    time: f64,
    quickest_reply: f64,
    requests: usize,
    bytes: usize,
}

/// A coach of 52 seats, of which 40 are taken. Gives the member who looks at it.
fn club() -> User {
    let ada = admin();
    ada.ok("vehicle add bus B1 --rows 13");
    ada.ok("trip add B1 --at '2027-04-03 08:30' --to Como");
    (1..=40).for_each(|it| drop(ada.ok(&format!("reserve B1 --passenger 'Passenger {it}'"))));
    ada.sign_up("bob", "Bob")
}

fn slow_line() -> [(&'static str, Value); 2] {
    let conditions = json!({
        "offline": false,
        "latency": LATENCY_MS,
        "downloadThroughput": BYTES_A_SECOND,
        "uploadThroughput": BYTES_A_SECOND,
    });
    [("Network.enable", json!({})), ("Network.emulateNetworkConditions", conditions)]
}

/// A service worker has a connection of its own.
fn throttle_the_worker(browser: &Browser) {
    let targets = browser.devtools("Target.getTargets", json!({}));
    let all = targets["targetInfos"].as_array().into_iter().flatten();
    for worker in all.filter(|it| it["type"] == "service_worker") {
        let target = json!({ "targetId": worker["targetId"] });
        let session = &browser.devtools("Target.attachToTarget", target)["sessionId"];
        for (id, (method, params)) in slow_line().into_iter().enumerate() {
            let message = json!({ "id": id, "method": method, "params": params }).to_string();
            let command = json!({ "sessionId": session, "message": message });
            browser.devtools("Target.sendMessageToTarget", command);
        }
    }
}

fn visit(browser: &Browser, url: &str) -> Result<Visit> {
    browser.open("about:blank");
    browser.open(url);
    let visit: Visit = serde_json::from_value(browser.eval("shown"))?;
    ensure!(visit.quickest_reply >= LATENCY_MS, "the connection was not throttled");
    Ok(visit)
}

/// Prints the middle visit, and gives its time.
fn report(name: &str, mut visits: Vec<Visit>, floor: Option<f64>) -> f64 {
    visits.sort_by(|one, other| one.time.total_cmp(&other.time));
    let Visit { time, requests, bytes, .. } = visits[ROUNDS / 2];
    println!(
        "{name:<26} {time:>5.0} ms ({:.0} to {:.0})  {:.1}× the floor  {requests:>3} requests  {:>5.1} kB",
        visits[0].time,
        visits[ROUNDS - 1].time,
        time / floor.unwrap_or(time),
        bytes as f64 / 1000.0
    );
    time
}

fn main() -> Result<()> {
    let bob = club();
    let server = Server::start(&bob);
    let link = format!("{}/{TRIP}", server.url);
    let browser = Browser::of("bob", &server, TRIP);
    let stopwatch = json!({ "source": include_str!("stopwatch.js") });
    browser.devtools("Page.addScriptToEvaluateOnNewDocument", stopwatch);
    for (command, parameters) in slow_line() {
        browser.devtools(command, parameters);
    }

    let [mut floor, mut cold, mut warm] = [const { Vec::new() }; 3];
    for _ in 0..ROUNDS {
        floor.push(visit(&browser, &format!("{}/api/trips/2/manifest", server.url))?);
        browser.devtools("Network.clearBrowserCache", json!({}));
        cold.push(visit(&browser, &link)?);
        warm.push(visit(&browser, &link)?);
    }
    let floor = Some(report("floor", floor, None));
    let (cold, warm) = (report("cold", cold, floor), report("warm", warm, floor));

    // A seat brings the service worker, and a phone number keeps the seat map from being compressed.
    bob.ok("member edit --phone '555 0101'");
    bob.ok("reserve B1");
    browser.until("navigator.serviceWorker.controller !== null");
    throttle_the_worker(&browser);
    let seated = (0..ROUNDS).map(|_| visit(&browser, &link)).collect::<Result<_>>()?;
    let seated = report("warm, with a seat", seated, floor);

    ensure!(cold <= COLD_MS, "a first visit takes more than {COLD_MS} ms");
    ensure!(warm.max(seated) <= WARM_MS, "a later visit takes more than {WARM_MS} ms");
    Ok(())
}
