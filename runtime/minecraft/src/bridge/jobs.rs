//! Slow answers, such as a banner's odds or a rule's rolls, are worked out on threads of their own, so that
//! they delay no poll and no delivery.

use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

/// Each player may have one job running, and a server this many.
const MOST_JOBS: usize = 32;

/// Most jobs are quick. A round waits this long for new ones, so that their answers go out at once.
const GRACE: Duration = Duration::from_millis(20);

struct Job<T> {
    player: String,
    result: Receiver<T>,
    is_new: bool,
}

pub struct Jobs<T> {
    running: Vec<Job<T>>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum JobStatus<T> {
    /// This is reported once, for a job that outlasts the round in which it began.
    Slow,
    Done(T),
}

impl<T> Default for Jobs<T> {
    fn default() -> Self {
        Self { running: Vec::new() }
    }
}

impl<T: Send + 'static> Jobs<T> {
    pub fn has_room_for(&self, player: &str) -> bool {
        self.running.len() < MOST_JOBS && !self.is_running(player)
    }

    pub fn is_empty(&self) -> bool {
        self.running.is_empty()
    }

    pub fn is_running(&self, player: &str) -> bool {
        self.running.iter().any(|job| job.player == player)
    }

    /// Starts a job. It returns false if the player or the server has too many jobs already.
    pub fn start(&mut self, player: &str, work: impl FnOnce() -> T + Send + 'static) -> bool {
        if !self.has_room_for(player) {
            return false;
        }
        let (sender, result) = channel();
        let started =
            thread::Builder::new().name("game job".to_owned()).spawn(move || sender.send(work()).ok());
        self.running.extend(started.is_ok().then(|| Job { player: player.to_owned(), result, is_new: true }));
        started.is_ok()
    }

    /// Returns the jobs that have finished or turned out to be slow, each with its player.
    pub fn collect(&mut self) -> Vec<(String, JobStatus<T>)> {
        let (began, mut statuses) = (Instant::now(), Vec::new());
        self.running.retain_mut(|job| {
            let is_new = std::mem::take(&mut job.is_new);
            let wait = if is_new { GRACE.saturating_sub(began.elapsed()) } else { Duration::ZERO };
            let result = job.result.recv_timeout(wait);
            let is_running = matches!(result, Err(RecvTimeoutError::Timeout));
            let status =
                result.map(JobStatus::Done).ok().or((is_new && is_running).then_some(JobStatus::Slow));
            statuses.extend(status.map(|status| (job.player.clone(), status)));
            is_running
        });
        statuses
    }
}

#[cfg(test)]
mod tests {
    use pullsmith_fixture::eventually;

    use super::{JobStatus, Jobs};

    #[test]
    fn a_job_that_is_stuck_delays_only_its_own_player() {
        let (mut jobs, (release, gate)) = (Jobs::default(), std::sync::mpsc::channel());
        assert!(jobs.start("ash", move || gate.recv().unwrap()));
        assert_eq!(jobs.collect(), [("ash".to_owned(), JobStatus::Slow)]);
        assert!(!jobs.start("ash", || 2) && jobs.start("misty", || 3));
        let mut next_done = || {
            eventually("a job", || jobs.collect().into_iter().find(|(_, status)| *status != JobStatus::Slow))
        };
        assert_eq!(next_done(), ("misty".to_owned(), JobStatus::Done(3)));
        release.send(1).unwrap();
        assert_eq!(next_done(), ("ash".to_owned(), JobStatus::Done(1)));
    }
}
