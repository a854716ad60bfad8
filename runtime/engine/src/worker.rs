//! A thread that works beside the requests, for as long as its handle lives.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Stopping at any moment is safe, so a thread that is stuck on a silent peer is not waited for.
const STOP_TIMEOUT: Duration = Duration::from_secs(2);

/// A thread that takes messages, and stops when their channel closes.
pub struct Worker<T = ()> {
    messages: Option<Sender<T>>,
    thread: JoinHandle<()>,
}

impl<T: Send + 'static> Worker<T> {
    pub fn start(name: &str, work: impl FnOnce(Receiver<T>) + Send + 'static) -> std::io::Result<Self> {
        let (messages, received) = channel();
        let thread = thread::Builder::new().name(name.to_owned()).spawn(move || work(received))?;
        Ok(Self { messages: Some(messages), thread })
    }

    pub fn send(&self, message: T) {
        self.messages.as_ref().and_then(|messages| messages.send(message).ok());
    }

    pub fn is_finished(&self) -> bool {
        self.thread.is_finished()
    }
}

impl Worker {
    /// Calls `work` again and again, after the wait that it returns.
    pub fn repeat(name: &str, mut work: impl FnMut() -> Duration + Send + 'static) -> std::io::Result<Self> {
        Self::start(name, move |stop| while stop.recv_timeout(work()) == Err(RecvTimeoutError::Timeout) {})
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.messages = None;
        let began = Instant::now();
        while !self.thread.is_finished() && began.elapsed() < STOP_TIMEOUT {
            thread::sleep(Duration::from_millis(2));
        }
    }
}
