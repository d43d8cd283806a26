//! How long a member's booking waits while another sends many of the costliest requests allowed.
//!
//! `cargo bench --bench stalls -- [PART OF A LOAD'S NAME]`
//!
//! Each load has a club and a server of its own. One of its requests is timed alone. Then all the
//! others are sent at once, while Bo books one seat after another. Bo's longest wait is set against
//! the time of that one request: up to 1 means that he waited behind one at most.

// The tests use the rest of these two.
#[allow(dead_code)]
#[path = "../../tests/circolo/harness.rs"]
mod harness;
mod loads;
#[allow(dead_code)]
#[path = "../../tests/circolo/server.rs"]
mod server;

use std::time::{Duration, Instant};
use std::{env, fs, io, thread};

use serde_json::json;

use crate::harness::admin;
use crate::loads::{LOADS, Load, Request};
use crate::server::{Server, side_by_side, status_of};

const BETWEEN_BOOKINGS: Duration = Duration::from_millis(20);
const LEFT_UNREAD_FOR: Duration = Duration::from_secs(10);
const MOST_MIB: f64 = 256.0;

/// Only Linux tells.
fn peak_mib(server: &Server) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", server.process.id())).ok()?;
    let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(kib.trim_end_matches("kB").trim().parse::<f64>().ok()? / 1024.0)
}

fn timed(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

fn carry_out(server: &Server, request: &Request) {
    let mut reply = server.ask(&request.token, &request.route, &request.body);
    let status = status_of(&mut reply);
    assert!(status == "200", "{}: {status} {:?}", request.route, io::read_to_string(reply));
    io::copy(&mut reply, &mut io::sink()).unwrap();
}

fn measure(load: &Load) -> Option<f64> {
    let ada = admin();
    let bo = ada.sign_up("bo", "Bo");
    bo.ok("vehicle add bus Bo --rows 100 --columns 26");
    let start = || Server::start_with(&ada, "--no-daily-backup");
    let requests = (load.prepare)(&ada, &start().client(&ada));

    let server = start();
    let (alone, crowd) = requests.split_first().unwrap();
    let one = timed(|| carry_out(&server, alone));
    let send_all = || {
        if load.is_read {
            side_by_side(crowd.len(), |number| carry_out(&server, &crowd[number]));
        } else {
            let _unread: Vec<_> =
                crowd.iter().map(|it| server.ask(&it.token, &it.route, &it.body)).collect();
            thread::sleep(LEFT_UNREAD_FOR);
        }
    };
    let (client, mut longest) = (server.client(&bo), Duration::ZERO);
    thread::scope(|scope| {
        let sending = scope.spawn(send_all);
        while !sending.is_finished() {
            let booking = json!({ "vehicle": "Bo", "passengers": ["Guest"] });
            longest = longest.max(timed(|| drop(client.post("/api/bookings", booking).ok())));
            thread::sleep(BETWEEN_BOOKINGS);
        }
    });
    let peak = peak_mib(&server);
    println!(
        "{:<52} {:>5} {:>9.1?} {:>9.1?} {:>6.2} {:>5.0}",
        load.name,
        crowd.len(),
        one,
        longest,
        longest.div_duration_f64(one),
        peak.unwrap_or(f64::NAN)
    );
    peak
}

fn main() {
    let wanted =
        env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    println!(
        "{:<52} {:>5} {:>9} {:>9} {:>6} {:>5}",
        "load", "sent", "one alone", "Bo waited", "ratio", "MiB"
    );
    let peaks = LOADS.iter().filter(|load| load.name.contains(&wanted)).filter_map(measure);
    let peak = peaks.fold(0.0, f64::max);
    assert!(peak < MOST_MIB, "the server took {peak:.0} MiB");
}
