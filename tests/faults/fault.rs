//! The faults that `strace` can put into one chosen system call.

use std::collections::BTreeMap;

use crate::extent::{draws, sample};
use crate::record::Record;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// That write fails, and all after it.
    FullDisk,
    FailedWrite,
    FailedSync,
    /// All later ones fail too. A server tries a failed commit again, and gets past a single one.
    FailingSyncs,
    KillAtWrite,
    KillAtSync,
}

#[derive(Clone, Copy, Debug)]
pub struct Fault {
    pub kind: Kind,
    /// Which of a thread's writes or syncs it meets, from 1.
    pub place: usize,
}

/// How many faults of each kind were tried, and how many of them stopped the step.
#[derive(Default)]
pub struct Tally(BTreeMap<Kind, [usize; 2]>);

impl Fault {
    /// A sample of all that this run could have met.
    pub fn sample(record: &Record, usual: usize, name: &str) -> Vec<Self> {
        use Kind::*;
        let all_of = |kind: Kind| {
            let calls = if kind.is_at_a_write() { record.writes } else { record.syncs };
            (1..=calls).map(|place| Self { kind, place }).collect()
        };
        let kinds = [FullDisk, FailedWrite, FailedSync, FailingSyncs, KillAtWrite, KillAtSync];
        sample(kinds.map(all_of).into(), usual, &mut draws(name))
    }

    pub fn options(self) -> String {
        let call = if self.kind.is_at_a_write() { "pwrite64" } else { "fsync" };
        let (effect, onwards) = match self.kind {
            Kind::FullDisk => ("error=ENOSPC", "+"),
            Kind::FailedWrite | Kind::FailedSync => ("error=EIO", ""),
            Kind::FailingSyncs => ("error=EIO", "+"),
            Kind::KillAtWrite | Kind::KillAtSync => ("signal=KILL", ""),
        };
        format!("--trace={call} --inject={call}:{effect}:when={}{onwards}", self.place)
    }
}

impl Kind {
    pub fn is_at_a_write(self) -> bool {
        matches!(self, Self::FullDisk | Self::FailedWrite | Self::KillAtWrite)
    }

    pub fn is_a_kill(self) -> bool {
        matches!(self, Self::KillAtWrite | Self::KillAtSync)
    }
}

impl Tally {
    pub fn add(&mut self, fault: Fault, has_succeeded: bool) {
        let [tried, stopped] = self.0.entry(fault.kind).or_default();
        *tried += 1;
        *stopped += usize::from(!has_succeeded);
    }

    pub fn report(self, name: &str) {
        println!("{name}, [faults, of which stopped the step]: {:?}", self.0);
        assert!(self.0.values().any(|[_, stopped]| *stopped > 0), "no fault took effect");
    }
}
