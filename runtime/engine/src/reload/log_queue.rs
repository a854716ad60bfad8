//! Logs each reload's changes off the watcher's thread. One thread writes the changes in order, and another works
//! out the odds that take long, so that neither a reload nor its log waits for them.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::thread::{self, JoinHandle};

use indexmap::IndexMap;

use super::log;
use crate::Snapshot;

/// The most sets and banners that may wait for their odds. The rest are logged with their stated figures alone.
const MOST_WAITING: usize = 32;

#[derive(Clone)]
struct Swap {
    before: Arc<Snapshot>,
    after: Arc<Snapshot>,
}

pub(super) struct LogQueue {
    swaps: Option<Sender<Swap>>,
    thread: Option<JoinHandle<()>>,
}

impl LogQueue {
    pub fn start() -> io::Result<Self> {
        let ((swaps, to_log), (slow, to_work_out)) = (channel::<Swap>(), channel());
        thread::Builder::new().name("reload odds".to_owned()).spawn(move || work_out(&to_work_out))?;
        let log_changes = move || {
            for swap in to_log {
                let mut ids = log::changes(&swap.before, &swap.after);
                // No stated figure shows the effect of a rule, so sets and banners with rules go first.
                let catalog = swap.after.catalog();
                ids.sort_by_key(|id| match catalog.sets.get(id) {
                    Some(set) => set.rules.is_empty(),
                    None => catalog.banners[id].rules.is_empty(),
                });
                slow.send((ids, swap)).ok();
            }
        };
        let thread = thread::Builder::new().name("reload log".to_owned()).spawn(log_changes)?;
        Ok(Self { swaps: Some(swaps), thread: Some(thread) })
    }

    pub fn push(&self, before: Arc<Snapshot>, after: Arc<Snapshot>) {
        self.swaps.as_ref().and_then(|swaps| swaps.send(Swap { before, after }).ok());
    }
}

/// A change that went live just before a stop is still logged.
impl Drop for LogQueue {
    fn drop(&mut self) {
        self.swaps = None;
        self.thread.take().and_then(|thread| thread.join().ok());
    }
}

fn work_out(queue: &Receiver<(Vec<String>, Swap)>) {
    let mut waiting: IndexMap<String, Swap> = IndexMap::new();
    loop {
        let next =
            if waiting.is_empty() { queue.recv().map_err(TryRecvError::from) } else { queue.try_recv() };
        match next {
            Ok((ids, swap)) => {
                for id in ids {
                    // Several edits to one banner are compared as one.
                    if let Some(earlier) = waiting.get_mut(&id) {
                        earlier.after = swap.after.clone();
                    } else if waiting.len() < MOST_WAITING {
                        waiting.insert(id, swap.clone());
                    }
                }
            }
            Err(TryRecvError::Empty) => {
                if let Some((id, swap)) = waiting.shift_remove_index(0) {
                    log::slow_odds(&swap.before, &swap.after, &id);
                }
            }
            Err(TryRecvError::Disconnected) => return,
        }
    }
}
