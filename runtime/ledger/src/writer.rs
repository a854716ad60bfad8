//! The one thread that writes. It commits whatever is queued together, so a crowd shares one sync to
//! disk, and answers nobody until that is done.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, SyncSender, TrySendError, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use crate::driver::{self, Connection, Database, Purpose};
use crate::{Activity, Books, LedgerError, locked};

/// Writes that may wait at once. Past it, a request is refused rather than queued.
const MOST_QUEUED: usize = 1024;

/// Requests in one commit, so that the first is not kept waiting for ever more.
const MOST_IN_GROUP: usize = 64;

trait Job: Send {
    /// Tells whether to keep what it wrote.
    fn run(&mut self, books: &Books<'_>) -> bool;

    fn answer(self: Box<Self>, committed: Result<(), LedgerError>);
}

struct Request<Work, T, E> {
    work: Option<Work>,
    outcome: Option<Result<T, E>>,
    reply: SyncSender<Result<T, E>>,
}

impl<Work, T, E> Job for Request<Work, T, E>
where
    Work: FnOnce(&Books<'_>) -> Result<T, E> + Send,
    T: Send,
    E: From<LedgerError> + Send,
{
    fn run(&mut self, books: &Books<'_>) -> bool {
        self.outcome = self.work.take().and_then(|work| catch_unwind(AssertUnwindSafe(|| work(books))).ok());
        matches!(self.outcome, Some(Ok(_)))
    }

    fn answer(self: Box<Self>, committed: Result<(), LedgerError>) {
        let panicked =
            || Err(LedgerError::Failed("the request stopped on an internal error".to_owned()).into());
        let Self { outcome, reply, .. } = *self;
        let outcome = committed.map_err(E::from).and_then(|()| outcome.unwrap_or_else(panicked));
        // A caller that has gone finds the result again by its idempotency key.
        reply.send(outcome).ok();
    }
}

#[derive(Default)]
struct Record {
    activity: Activity,
    /// Whether the last commit failed.
    is_failing: bool,
}

type Queue = Receiver<Box<dyn Job>>;

pub struct Writer {
    sender: Option<SyncSender<Box<dyn Job>>>,
    thread: Option<JoinHandle<()>>,
    record: Arc<Mutex<Record>>,
}

impl Writer {
    pub fn start(database: Arc<dyn Database>) -> Result<Self, LedgerError> {
        let connection = database.connect(Purpose::Write)?;
        let ((sender, queue), record) = (sync_channel(MOST_QUEUED), Arc::<Mutex<Record>>::default());
        let kept = record.clone();
        let thread = thread::Builder::new()
            .name("ledger".to_owned())
            .spawn(move || run(&*database, Some(connection), &queue, &kept))
            .map_err(|error| LedgerError::Failed(error.to_string()))?;
        Ok(Self { sender: Some(sender), thread: Some(thread), record })
    }

    pub fn write<T, E>(&self, work: impl FnOnce(&Books<'_>) -> Result<T, E> + Send + 'static) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<LedgerError> + Send + 'static,
    {
        let stopped = || LedgerError::Failed("its writer has stopped".to_owned());
        let (reply, answer) = sync_channel(1);
        let request = Box::new(Request { work: Some(work), outcome: None, reply });
        self.sender.as_ref().ok_or_else(stopped)?.try_send(request).map_err(|error| match error {
            TrySendError::Full(_) => LedgerError::Busy,
            TrySendError::Disconnected(_) => stopped(),
        })?;
        locked(&self.record).activity.waiting += 1;
        let outcome = answer.recv();
        locked(&self.record).activity.waiting -= 1;
        outcome.map_err(|_| stopped())?
    }

    pub fn is_failing(&self) -> bool {
        locked(&self.record).is_failing
    }

    pub fn activity(&self) -> Activity {
        locked(&self.record).activity.clone()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.sender = None;
        self.thread.take().and_then(|thread| thread.join().ok());
    }
}

fn run(
    database: &dyn Database,
    mut kept: Option<Box<dyn Connection>>,
    queue: &Queue,
    record: &Mutex<Record>,
) {
    while let Ok(first) = queue.recv() {
        let mut group = vec![first];
        let committed = match driver::begin(database, kept.take(), Purpose::Write) {
            // After a failure the connection is dropped, which undoes the group.
            Ok(connection) => {
                commit_group(&*connection, queue, &mut group).inspect(|_| kept = Some(connection))
            }
            Err(error) => {
                // Each of them would wait as long again, for the same answer.
                group.extend(queue.try_iter().take(MOST_QUEUED));
                Err(error)
            }
        };
        let mut record = locked(record);
        if std::mem::replace(&mut record.is_failing, committed.is_err()) && committed.is_ok() {
            tracing::info!("the ledger can be written again");
        }
        let committed = committed.map(|posted| record.activity.add(posted));
        record.activity.commits += u64::from(committed.is_ok());
        record.activity.failed_commits += u64::from(committed.is_err());
        drop(record);
        group.into_iter().for_each(|job| job.answer(committed.clone()));
        if let Some(connection) = &mut kept {
            connection.maintain();
        }
    }
}

/// Gives what was posted.
fn commit_group(
    connection: &dyn Connection,
    queue: &Queue,
    group: &mut Vec<Box<dyn Job>>,
) -> Result<Activity, LedgerError> {
    Books::new(connection).ensure_in_use()?;
    let mut posted = Activity::default();
    for index in 0..MOST_IN_GROUP {
        if index == group.len() {
            group.extend(queue.try_recv());
        }
        let Some(job) = group.get_mut(index) else { break };
        connection.send("SAVEPOINT request", &[])?;
        let books = Books::new(connection);
        let is_kept = job.run(&books);
        let by_job = books.close()?;
        if is_kept {
            posted.add(by_job);
        } else {
            connection.execute("ROLLBACK TO request", &[])?;
        }
        // Not `send`: a statement of this request must not fail within the next.
        connection.execute("RELEASE request", &[])?;
    }
    connection.commit().map(|()| posted)
}
