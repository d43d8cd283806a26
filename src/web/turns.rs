//! A queue in which everyone who waits gets one turn in rotation, however many jobs they have.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

use super::lock::locked;

/// A member's ID, or the address of a visitor.
pub type Who = Arc<str>;

pub struct Turns<Job> {
    lines: Mutex<Lines<Job>>,
    arrival: Condvar,
}

struct Lines<Job> {
    jobs: HashMap<Who, VecDeque<Job>>,
    order: VecDeque<Who>,
    /// Rejoins the order only at the next turn, behind all who came during this one.
    served_last: Option<Who>,
    is_closed: bool,
}

impl<Job> Default for Turns<Job> {
    fn default() -> Self {
        let lines = Lines {
            jobs: HashMap::new(),
            order: VecDeque::new(),
            served_last: None,
            is_closed: false,
        };
        Self { lines: Mutex::new(lines), arrival: Condvar::new() }
    }
}

impl<Job> Lines<Job> {
    fn take_if(&mut self, is_wanted: impl FnOnce(&Who) -> bool) -> Option<(Who, Job)> {
        let last = self.served_last.as_ref().filter(|who| self.jobs.contains_key(*who));
        if !is_wanted(self.order.front().or(last)?) {
            return None;
        }
        self.order.extend(last.cloned());
        let who = self.order.pop_front()?;
        let line = self.jobs.get_mut(&who)?;
        let job = line.pop_front()?;
        if line.is_empty() {
            self.jobs.remove(&who);
        }
        self.served_last = Some(Arc::clone(&who));
        Some((who, job))
    }
}

impl<Job> Turns<Job> {
    pub fn join(&self, who: Who, job: Job) {
        let mut lines = locked(&self.lines);
        if !lines.jobs.contains_key(&who) && lines.served_last.as_ref() != Some(&who) {
            lines.order.push_back(Arc::clone(&who));
        }
        lines.jobs.entry(who).or_default().push_back(job);
        drop(lines);
        self.arrival.notify_one();
    }

    /// Does not wait, and passes nobody over.
    pub fn next_if(&self, is_wanted: impl FnOnce(&Who) -> bool) -> Option<(Who, Job)> {
        locked(&self.lines).take_if(is_wanted)
    }

    /// `None` after `patience`, or once the queue is closed and empty.
    pub fn next_within(&self, patience: Duration) -> Option<(Who, Job)> {
        let is_idle = |lines: &mut Lines<Job>| lines.jobs.is_empty() && !lines.is_closed;
        let waited = self.arrival.wait_timeout_while(locked(&self.lines), patience, is_idle);
        waited.unwrap_or_else(PoisonError::into_inner).0.take_if(|_| true)
    }

    pub fn close(&self) {
        locked(&self.lines).is_closed = true;
        self.arrival.notify_all();
    }

    pub fn has_ended(&self) -> bool {
        let lines = locked(&self.lines);
        lines.is_closed && lines.jobs.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whoever_comes_during_a_turn_goes_before_the_one_being_served() {
        let turns = Turns::default();
        let next = || turns.next_if(|_| true).map(|(_, job)| job);
        (1..=3).for_each(|job| turns.join("ada".into(), job));
        assert_eq!(next(), Some(1));
        (11..=12).for_each(|job| turns.join("bo".into(), job));
        turns.join("cy".into(), 21);
        assert_eq!(std::iter::from_fn(next).collect::<Vec<_>>(), [11, 21, 2, 12, 3]);
    }
}
