//! The one thread that writes. It commits whatever is queued together, so a crowd shares one sync to
//! disk, and answers nobody until that is done.

use std::sync::mpsc::{Receiver, SyncSender, TrySendError, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use crate::activity::Activity;
use crate::batch::{AccountJob, Batch, Job, Reply};
use crate::books::{AccountRequest, Books};
use crate::driver::{self, Connection, Database, Purpose};
use crate::error::LedgerError;
use crate::locked;
use crate::receipt::Receipt;

/// Writes that may wait at once. Past it, a request is refused rather than queued.
const MOST_QUEUED: usize = 1024;

/// Requests in one commit, so that the first is not kept waiting for ever more.
const MOST_IN_BATCH: usize = 64;

#[derive(Default)]
struct Record {
    activity: Activity,
    /// Whether the last commit failed.
    is_failing: bool,
}

type Queue = Receiver<Job>;

pub struct Writer {
    sender: Option<SyncSender<Job>>,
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
        self.submit(|reply| Job::general(work, reply))
    }

    pub fn post<E: From<LedgerError> + Send + 'static>(
        &self,
        request: AccountRequest,
        work: impl FnOnce(&Books<'_>) -> Result<Receipt, E> + Send + 'static,
    ) -> Result<Receipt, E> {
        self.submit(|reply| Job::Account(AccountJob::new(request, work, reply)))
    }

    fn submit<T, E: From<LedgerError>>(&self, job: impl FnOnce(Reply<T, E>) -> Job) -> Result<T, E> {
        let stopped = || LedgerError::Failed("its writer has stopped".to_owned());
        let (reply, answer) = sync_channel(1);
        self.sender.as_ref().ok_or_else(stopped)?.try_send(job(reply)).map_err(|error| match error {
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
        let mut batch = Batch::default();
        batch.extend([first].into_iter().chain(queue.try_iter()).take(MOST_IN_BATCH));
        let committed = match driver::begin(database, kept.take(), Purpose::Write, batch.isolation()) {
            // After a failure the connection is dropped, which undoes the batch.
            Ok(connection) => batch.commit(&*connection).inspect(|_| kept = Some(connection)),
            Err(error) => {
                // Each of the others would wait as long again, for the same answer.
                batch.extend(queue.try_iter().take(MOST_QUEUED));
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
        batch.answer(&committed);
        if let Some(connection) = &mut kept {
            connection.maintain();
        }
    }
}
