//! What live pages cost, and how soon they hear. It reads `/proc`, so it needs Linux.
//!
//! `cargo bench --bench live`
//!
//! Each watcher is a member with a stream of their own. Like a trip's page, they fetch the trip again
//! when an event says that a booking of their own has changed. They run on the server's machine.

#[path = "common/client.rs"]
mod client;
// The tests use the rest of these two.
#[allow(dead_code)]
#[path = "../tests/circolo/harness.rs"]
mod harness;
#[allow(dead_code)]
#[path = "../tests/circolo/server.rs"]
mod server;

use std::cell::{Cell, RefCell};
use std::fs;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use tokio::task::{JoinSet, LocalSet, spawn_blocking, spawn_local};
use tokio::time::sleep;

use crate::client::Client;
use crate::harness::{User, admin};
use crate::server::Server;

const WATCHERS: usize = 2000;
const BOOKERS: usize = 500;
/// Longer than the pause between two pings.
const IDLE_FOR: Duration = Duration::from_secs(30);
const CHANGES: usize = 20;
const RUSHES: usize = 7;
/// Each vehicle comes with a trip of its own number.
const TRIPS: usize = 1 + 2 * RUSHES;
const TICKS_A_SECOND: f64 = 100.0;

/// What all the watchers have got.
#[derive(Default)]
struct Heard {
    greeted: Cell<usize>,
    bytes: Cell<usize>,
    fetching: Cell<usize>,
    trip: Cell<usize>,
    /// When each event about a trip came.
    times: RefCell<Vec<Instant>>,
}

fn token(member: usize) -> String {
    format!("token-{member}")
}

/// Hashing 2,000 passwords would take minutes, so the logins are written into the file.
fn club() -> Result<User> {
    let ada = admin();
    let names = String::from_iter((0..WATCHERS).map(|it| format!("m{it},Member {it}\n")));
    ada.write("roster.csv", format!("id,name\n{names}"));
    ada.ok("member import roster.csv --yes");
    let mut database = ada.database();
    let logins = database.transaction()?;
    for member in 0..WATCHERS {
        let hash: [u8; 32] = Sha256::digest(token(member)).into();
        let insert = "INSERT INTO logins (token_hash, member, expires_at)
                      SELECT ?1, id, 4000000000 FROM members WHERE key = ?2";
        logins.execute(insert, (hash, format!("m{member}")))?;
    }
    logins.commit()?;
    (1..=TRIPS).for_each(|it| drop(ada.ok(&format!("vehicle add bus B{it} --rows 13"))));
    Ok(ada)
}

fn holds(bytes: &[u8], event: &str) -> bool {
    str::from_utf8(bytes).is_ok_and(|text| text.contains(event))
}

async fn watch(address: String, member: usize, heard: Rc<Heard>) -> Result<()> {
    let mut stream = Client::connect(&address, &token(member)).await?;
    stream.send("GET /api/events", "").await?;
    loop {
        stream.receive().await?;
        let news = &stream.received;
        heard.bytes.update(|bytes| bytes + news.len());
        heard.greeted.update(|count| count + usize::from(holds(news, "event: hello")));
        heard.times.borrow_mut().extend(holds(news, "event: trip").then(Instant::now));
        if holds(news, "event: own") {
            heard.fetching.update(|count| count + 1);
            spawn_local(fetch_the_trip(address.clone(), member, Rc::clone(&heard)));
        }
        stream.received.clear();
    }
}

async fn fetch_the_trip(address: String, member: usize, heard: Rc<Heard>) {
    let route = format!("GET /api/trips/{}/manifest", heard.trip.get());
    // A page, too, asks again if the server is busy.
    while async { Client::connect(&address, &token(member)).await?.ask(&route, "").await.map(drop) }
        .await
        .is_err()
    {
        sleep(Duration::from_secs(3)).await;
    }
    heard.fetching.update(|count| count - 1);
}

async fn until(is_so: impl Fn() -> bool) -> Result<()> {
    let started = Instant::now();
    while !is_so() {
        ensure!(started.elapsed() < Duration::from_secs(60), "some watchers heard nothing");
        sleep(Duration::from_millis(5)).await;
    }
    Ok(())
}

/// Dropping the set closes their streams.
async fn audience(address: &str, size: usize) -> Result<(JoinSet<Result<()>>, Rc<Heard>)> {
    let (mut watchers, heard) = (JoinSet::new(), Rc::new(Heard::default()));
    for member in 0..size {
        watchers.spawn_local(watch(address.to_owned(), member, Rc::clone(&heard)));
        if member % 100 == 99 {
            until(|| heard.greeted.get() > member).await?;
        }
    }
    Ok((watchers, heard))
}

fn processor_seconds(server: &Server) -> Result<f64> {
    let stat = fs::read_to_string(format!("/proc/{}/stat", server.process.id()))?;
    let ticks = stat.split(' ').skip(13).take(2).map(str::parse::<f64>);
    Ok(ticks.sum::<Result<f64, _>>()? / TICKS_A_SECOND)
}

fn peak_mib(server: &Server) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", server.process.id()))?;
    let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no peak")?;
    Ok(kib.trim_end_matches("kB").trim().parse::<f64>()? / 1024.0)
}

fn percentile(mut times: Vec<Duration>, percent: usize) -> Duration {
    times.sort_unstable();
    times[times.len() * percent / 100]
}

/// From the start of the command that books a seat, so with that command's own time.
async fn delays(ada: &User, heard: &Heard) -> Result<Vec<Duration>> {
    let mut delays = Vec::new();
    for change in 0..CHANGES {
        sleep(Duration::from_millis(300 + 7 * change as u64)).await;
        let (ada, started) = (ada.clone(), Instant::now());
        spawn_blocking(move || ada.ok("reserve B1 --passenger Guest")).await?;
        until(|| heard.times.borrow().len() >= WATCHERS).await?;
        delays.extend(heard.times.take().iter().map(|at| *at - started));
    }
    Ok(delays)
}

struct Rush {
    /// The 99th percentile.
    booking: Duration,
    /// From its start to each watcher's first event.
    delays: Vec<Duration>,
    bytes_of_events: usize,
}

/// They all ask for the same 52 seats.
async fn rush(address: &str, trip: usize, watchers: usize) -> Result<Rush> {
    let (_watchers, heard) = audience(address, watchers).await?;
    heard.trip.set(trip);
    let (mut clients, mut bookings) = (Vec::new(), JoinSet::new());
    for member in 0..BOOKERS {
        let mut client = Client::connect(address, &token(member)).await?;
        client.ask("GET /api/me", "").await?;
        clients.push(client);
    }
    sleep(Duration::from_millis(300)).await;
    let (body, started) = (Rc::new(format!(r#"{{"trip":{trip},"wait":true}}"#)), Instant::now());
    for (mut client, body) in clients.into_iter().zip(std::iter::repeat(body)) {
        bookings.spawn_local(async move {
            client.ask("POST /api/bookings", &body).await.map(|_| started.elapsed())
        });
    }
    let times = bookings.join_all().await.into_iter().collect::<Result<_>>()?;
    sleep(Duration::from_millis(500)).await;
    until(|| heard.fetching.get() == 0 && heard.times.borrow().len() >= watchers).await?;
    let delays = heard.times.take().iter().take(watchers).map(|at| *at - started).collect();
    Ok(Rush { booking: percentile(times, 99), delays, bytes_of_events: heard.bytes.get() })
}

async fn measure() -> Result<()> {
    let ada = club()?;
    let server = Server::start_with(&ada, "--no-daily-backup");
    let address = server.url.trim_start_matches("http://");

    let (watchers, heard) = audience(address, WATCHERS).await?;
    let before = processor_seconds(&server)?;
    sleep(IDLE_FOR).await;
    let idle = 100.0 * (processor_seconds(&server)? - before) / IDLE_FOR.as_secs_f64();
    println!("{WATCHERS} watchers, nothing changing   {idle:.2}% of a core");
    let delays = delays(&ada, &heard).await?;
    let (median, slowest) = (percentile(delays.clone(), 50), percentile(delays, 99));
    println!("a change is seen                  median {median:.0?}, by 99% in {slowest:.0?}");
    println!("memory so far                     {:.0} MiB", peak_mib(&server)?);
    drop(watchers);

    let (mut alone, mut watched, mut delays, mut bytes) = (Vec::new(), Vec::new(), Vec::new(), 0);
    for round in 0..RUSHES {
        alone.push(rush(address, 2 + 2 * round, 0).await?.booking);
        let rush = rush(address, 3 + 2 * round, BOOKERS).await?;
        watched.push(rush.booking);
        delays.extend(rush.delays);
        bytes += rush.bytes_of_events;
    }
    println!("{BOOKERS} book at once, 99th percentile  {alone:.0?} with nobody watching");
    println!("                                  {watched:.0?} with all of them watching");
    let ratio = percentile(watched, 50).div_duration_f64(percentile(alone, 50));
    let (each, peak) = (bytes / RUSHES / BOOKERS / 1024, peak_mib(&server)?);
    println!("ratio of the medians              {ratio:.2}x, with {each} KiB of events for each");
    println!("the rush is seen                  by 99% in {:.0?}", percentile(delays, 99));
    println!("memory at its peak                {peak:.0} MiB");
    ensure!(
        idle < 2.0 && slowest.as_millis() < 250 && ratio <= 2.0 && peak <= 256.0,
        "an aim is missed"
    );
    Ok(())
}

fn main() -> Result<()> {
    rlimit::increase_nofile_limit(8192)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    LocalSet::new().block_on(&runtime, measure())
}
