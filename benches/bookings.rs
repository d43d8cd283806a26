//! Durable bookings over HTTP from 64 clients, against bare one-row SQLite commits on the same disk.
//!
//! `cargo bench --bench bookings -- [SECONDS] [FOLDER]`
//!
//! The ratio depends much on the disk, which `FOLDER` chooses.
//!
//! Each client is a member with a connection of their own, who books as soon as their last booking
//! is confirmed. Together they fill coaches of 52 seats: one by naming seats, the next by taking the
//! first free. They also add the coaches, which is not counted. Four more read the seat map of the
//! coach that is filling. The clients run on the server's machine.

#[path = "common/client.rs"]
mod client;

use std::cell::{Cell, RefCell};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::time::{Duration, Instant};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use rusqlite::Connection;
use serde_json::{Value, json};
use tokio::task::{JoinSet, LocalSet};
use tokio::time::sleep;

use crate::client::Client;

const CLIENTS: usize = 64;
const MAP_READERS: usize = 4;
const BETWEEN_MAPS: Duration = Duration::from_millis(20);
const ROWS: u64 = 13;
const COLUMNS: u64 = 4;
const COACHES_AHEAD: u64 = 100;
const FLOOR_TIME: Duration = Duration::from_secs(2);
const MIB: f64 = (1 << 20) as f64;

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[derive(Default)]
struct Load {
    seats_claimed: Cell<u64>,
    bookings: RefCell<Vec<Duration>>,
    maps: RefCell<Vec<Duration>>,
}

impl Client {
    async fn sign_up(address: &str, id: &str, setup_token: Option<&str>) -> Result<Self> {
        let mut client = Self::connect(address, "").await?;
        let new = json!({ "id": id, "name": id, "password": "correct horse", "setup_token": setup_token });
        let login: Value =
            serde_json::from_slice(client.ask("POST /api/signup", &new.to_string()).await?)?;
        client.token = login["token"].as_str().context("no token")?.to_owned();
        Ok(client)
    }

    async fn add_coach(&mut self, coach: u64) -> Result<()> {
        let new = json!({ "kind": "bus", "number": format!("C{coach}"), "rows": ROWS, "columns": COLUMNS });
        self.ask("POST /api/vehicles", &new.to_string()).await.map(drop)
    }

    async fn book_until(mut self, end: Instant, load: Rc<Load>) -> Result<()> {
        while Instant::now() < end {
            let claim = load.seats_claimed.replace(load.seats_claimed.get() + 1);
            let (coach, seat) = (claim / (ROWS * COLUMNS), claim % (ROWS * COLUMNS));
            let body = match coach % 2 {
                0 => format!(
                    r#"{{"vehicle":"C{coach}","seat":"{},{}"}}"#,
                    seat / COLUMNS + 1,
                    seat % COLUMNS + 1
                ),
                _ => format!(r#"{{"vehicle":"C{coach}"}}"#),
            };
            let asked = Instant::now();
            self.ask("POST /api/bookings", &body).await?;
            load.bookings.borrow_mut().push(asked.elapsed());
            if seat == 0 {
                self.add_coach(coach + COACHES_AHEAD).await?;
            }
        }
        Ok(())
    }

    async fn read_maps_until(mut self, end: Instant, load: Rc<Load>) -> Result<()> {
        while Instant::now() < end {
            // Each coach came with a trip, and those count from 1.
            let trip = load.seats_claimed.get() / (ROWS * COLUMNS) + 1;
            let asked = Instant::now();
            self.ask(&format!("GET /api/trips/{trip}/seats"), "").await?;
            load.maps.borrow_mut().push(asked.elapsed());
            sleep(BETWEEN_MAPS).await;
        }
        Ok(())
    }
}

/// With the club's own durability.
fn bare_commits_a_second(folder: &Path) -> Result<f64> {
    let folder = tempfile::tempdir_in(folder)?;
    let connection = Connection::open(folder.path().join("bare.db"))?;
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
         CREATE TABLE rows (id INTEGER PRIMARY KEY, text TEXT)",
    )?;
    let mut insert = connection.prepare("INSERT INTO rows (text) VALUES ('one row')")?;
    let (started, mut commits) = (Instant::now(), 0);
    while started.elapsed() < FLOOR_TIME {
        commits += insert.execute([])?;
    }
    Ok(commits as f64 / started.elapsed().as_secs_f64())
}

/// Only Linux tells.
fn memory_in_mib(server: &Server) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", server.0.id())).ok()?;
    let kib = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(kib.trim_end_matches("kB").trim().parse::<f64>().ok()? / 1024.0)
}

fn latencies(times: &mut [Duration]) -> String {
    times.sort_unstable();
    let at = |percent: usize| times.get(times.len() * percent / 100).copied().unwrap_or_default();
    format!("median {:.1?}, 99th percentile {:.1?}", at(50), at(99))
}

/// Prints a line for each tenth of the run, with the most that it saw in that time.
async fn watch(server: &Server, log: &Path, load: &Load, duration: Duration) {
    println!("{:>8} {:>12} {:>12} {:>10}", "seconds", "bookings/s", "memory MiB", "log MiB");
    let started = Instant::now();
    for tenth in 1..=10 {
        let (since, before) = (Instant::now(), load.bookings.borrow().len());
        let (mut memory, mut log_bytes) = (f64::NAN, 0);
        while started.elapsed() < duration * tenth / 10 {
            sleep(Duration::from_millis(50)).await;
            memory = memory.max(memory_in_mib(server).unwrap_or(f64::NAN));
            log_bytes = log_bytes.max(fs::metadata(log).map_or(0, |log| log.len()));
        }
        let rate = (load.bookings.borrow().len() - before) as f64 / since.elapsed().as_secs_f64();
        let seconds = started.elapsed().as_secs_f64();
        println!("{seconds:>8.0} {rate:>12.0} {memory:>12.1} {:>10.1}", log_bytes as f64 / MIB);
    }
}

async fn measure(duration: Duration, disk: &str) -> Result<()> {
    let folder = tempfile::tempdir_in(disk)?;
    let database = folder.path().join("club.db");
    let mut server = Server(
        Command::new(env!("CARGO_BIN_EXE_circolo"))
            .args([
                "serve",
                "--listen",
                "127.0.0.1:0",
                "--no-daily-backup",
                "--format",
                "json",
                "--db",
            ])
            .arg(&database)
            .stdout(Stdio::piped())
            .stderr(fs::File::create(folder.path().join("server.log"))?)
            .spawn()?,
    );
    let mut line = String::new();
    BufReader::new(server.0.stdout.take().context("no output")?).read_line(&mut line)?;
    let started: Value = serde_json::from_str(&line)?;
    let link = started["setup_url"].as_str().and_then(|link| link.strip_prefix("http://"));
    let (address, setup_token) =
        link.and_then(|link| link.split_once("/#/setup/")).context("no link")?;

    let mut admin = Client::sign_up(address, "admin", Some(setup_token)).await?;
    for coach in 0..COACHES_AHEAD {
        admin.add_coach(coach).await?;
    }
    let mut members = Vec::new();
    for number in 0..CLIENTS {
        members.push(Client::sign_up(address, &format!("member{number}"), None).await?);
    }
    let floor_before = bare_commits_a_second(folder.path())?;

    let (load, started, mut clients) = (Rc::new(Load::default()), Instant::now(), JoinSet::new());
    for member in members {
        clients.spawn_local(member.book_until(started + duration, Rc::clone(&load)));
    }
    for _ in 0..MAP_READERS {
        let reader = Client::connect(address, &admin.token).await?;
        clients.spawn_local(reader.read_maps_until(started + duration, Rc::clone(&load)));
    }
    watch(&server, &folder.path().join("club.db-wal"), &load, duration).await;
    clients.join_all().await.into_iter().collect::<Result<()>>()?;
    let (confirmed, elapsed) = (load.bookings.borrow().len(), started.elapsed());

    drop(server);
    let floor_after = bare_commits_a_second(folder.path())?;
    let count = "SELECT count(*) FROM bookings WHERE status = 'booked'";
    let saved: u32 = Connection::open(&database)?.query_row(count, [], |row| row.get(0))?;
    ensure!(saved as usize == confirmed, "{confirmed} bookings were confirmed, but {saved} saved");

    let rate = confirmed as f64 / elapsed.as_secs_f64();
    println!("\nbookings      {rate:.0}/s, {}", latencies(&mut load.bookings.borrow_mut()));
    println!("seat maps     {}", latencies(&mut load.maps.borrow_mut()));
    println!("bare commits  {floor_before:.0}/s before, {floor_after:.0}/s after");
    println!("saved         all {saved}, after the server was killed");
    println!(
        "ratio         {:.2}x the faster of the bare rates",
        rate / floor_before.max(floor_after)
    );
    Ok(())
}

fn main() -> Result<()> {
    let mut arguments = env::args().skip(1).filter(|argument| !argument.starts_with('-'));
    let seconds =
        arguments.next().map_or(Ok(10), |seconds| seconds.parse()).context("give whole seconds")?;
    // The system's temporary folder may be in memory, where a commit costs nothing.
    let disk = arguments.next().unwrap_or_else(|| env!("CARGO_TARGET_TMPDIR").to_owned());
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    LocalSet::new().block_on(&runtime, measure(Duration::from_secs(seconds), &disk))
}
