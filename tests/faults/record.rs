//! What a run did to its folder and what it told the world, in order, from the log of `strace`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::disk::{Call, Disk};
use crate::folder::{Files, files_of, is_a_log};
use crate::harness::User;
use crate::server::Server;
use crate::steps::SERVE;
use crate::strace::{log, traced_from_aside, wait_for_the_end_of};

/// Every byte in hexadecimal, and each descriptor with its path. `?` is for calls that some
/// processors lack.
pub const RECORDING: &str = "-y -xx -s 16777216 --seccomp-bpf \
    --trace=?open,openat,?mkdir,mkdirat,pwrite64,write,writev,sendto,ftruncate,fsync,fdatasync,\
    ?rename,?renameat,renameat2,?unlink,unlinkat";

#[derive(Clone)]
pub struct Record {
    /// Taken to be on the disk already.
    pub start: Files,
    pub calls: Vec<Call>,
    /// The most that one thread made, as `strace` counts a fault's place by thread. A server's
    /// start and stop are left out.
    pub writes: usize,
    pub syncs: usize,
}

impl Record {
    /// Of what has just run under `RECORDING`.
    pub fn of_a_command(user: &User, start: Files) -> Self {
        Self::read(user, start, None)
    }

    /// From its start to a clean stop.
    pub fn of_a_server(user: &User, work: impl FnOnce(&Server)) -> Self {
        let start = files_of(user);
        let server = Server::spawn(user, traced_from_aside(user, RECORDING, SERVE));
        let process = server.process.id();
        work(&server);
        server.signal("TERM");
        server.ended();
        wait_for_the_end_of(user, process);
        Self::read(user, start, Some(&process.to_string()))
    }

    /// All that was said within the first so many calls.
    pub fn said_by(&self, moment: usize) -> String {
        let said = self.calls[..moment].iter().map(|call| match call {
            Call::Say(text) => text.as_str(),
            _ => "",
        });
        said.collect()
    }

    fn read(user: &User, start: Files, uncounted_thread: Option<&str>) -> Self {
        let (log, root) = (log(user), user.path("").canonicalize().unwrap());
        let (mut calls, mut begun, mut counts) = (Vec::new(), HashMap::new(), HashMap::new());
        let mut is_stopping = false;
        for line in log.lines() {
            let (thread, text) = line.split_once(' ').unwrap();
            let text = text.trim_start();
            is_stopping |= text.starts_with("--- SIGTERM");
            if let Some((_, end)) = text.strip_prefix("<... ").and_then(|it| it.split_once('>')) {
                let (text, since): (&str, _) = begun.remove(thread).unwrap();
                calls.extend(change(&format!("{text}{end}"), since, &root).into_iter().flatten());
                continue;
            }
            let Some((name, _)) = text.split_once('(') else { continue };
            if Some(thread) != uncounted_thread && !is_stopping {
                *counts.entry((name, thread)).or_insert(0) += 1;
            }
            calls.extend(saying(text));
            if let Some(text) = text.strip_suffix(" <unfinished ...>") {
                begun.insert(thread, (text, calls.len()));
            } else {
                calls.extend(change(text, calls.len(), &root).into_iter().flatten());
            }
        }
        let most = |call| {
            let counts = counts.iter().filter(|((name, _), _)| *name == call);
            counts.map(|(_, count)| *count).max().unwrap_or(0)
        };
        let record = Self { start, calls, writes: most("pwrite64"), syncs: most("fsync") };
        record.must_lead_to(files_of(user));
        record
    }

    /// So that no way of writing goes unrecorded.
    fn must_lead_to(&self, files: Files) {
        let mut disk = Disk::holding(&self.start);
        self.calls.iter().for_each(|call| disk.apply(call));
        assert!(disk.with_nothing_lost() == files, "the record misses a change");
    }
}

fn unescaped(text: &str) -> Vec<u8> {
    let digit = |byte: u8| char::from(byte).to_digit(16).unwrap() as u8;
    text.as_bytes().chunks(4).map(|escape| digit(escape[2]) << 4 | digit(escape[3])).collect()
}

fn strings(text: &str) -> impl Iterator<Item = Vec<u8>> {
    text.split('"').skip(1).step_by(2).map(unescaped)
}

/// What the first descriptor in `text` stands for.
fn descriptor(text: &str) -> Option<String> {
    let (name, rest) = text.split_once('<')?.1.split_once('>')?;
    let name = if name.starts_with('\\') { unescaped(name) } else { name.into() };
    String::from_utf8(name).ok().filter(|_| !rest.starts_with("(deleted)"))
}

fn saying(text: &str) -> Option<Call> {
    let (name, arguments) = text.split_once('(')?;
    let is_heard = matches!(name, "write" | "writev" | "sendto")
        && (arguments.starts_with("1<") || descriptor(arguments)?.starts_with("socket:"));
    let bytes = || Vec::from_iter(strings(arguments).flatten());
    is_heard.then(|| Call::Say(String::from_utf8_lossy(&bytes()).into()))
}

/// `None` if the call failed, or was not about the folder.
fn change(text: &str, since: usize, root: &Path) -> Option<Vec<Call>> {
    let (call, result) = text.rsplit_once(" = ")?;
    let (name, arguments) = call.trim_end().strip_suffix(')')?.split_once('(')?;
    let count: usize = result.split(['<', ' ']).next()?.parse().ok()?;
    let within = |path: String| {
        let path = PathBuf::from_iter(root.join(path).strip_prefix(root).ok()?);
        (!is_a_log(&path)).then_some(path)
    };
    let file = |text| within(descriptor(text).filter(|name| name.starts_with('/'))?);
    let named = |place| within(String::from_utf8(strings(arguments).nth(place)?).ok()?);
    let bytes = || strings(arguments).flatten().take(count).collect();
    let last = || arguments.rsplit(' ').next().unwrap().parse().unwrap();
    Some(vec![match name {
        "open" | "openat" if arguments.contains("O_TRUNC") => {
            return Some(vec![Call::Create(file(result)?), Call::Truncate(file(result)?, 0)]);
        }
        "open" | "openat" if arguments.contains("O_CREAT") => Call::Create(file(result)?),
        "mkdir" | "mkdirat" => Call::MakeFolder(named(0)?),
        "pwrite64" => Call::Write(file(arguments)?, Some(last()), bytes()),
        "write" | "writev" => Call::Write(file(arguments)?, None, bytes()),
        "ftruncate" => Call::Truncate(file(arguments)?, last()),
        "fsync" | "fdatasync" => Call::Sync(file(arguments)?, since),
        "rename" | "renameat" | "renameat2" => Call::Rename(named(0)?, named(1)?),
        "unlink" | "unlinkat" => Call::Unlink(named(0)?),
        _ => return None,
    }])
}
