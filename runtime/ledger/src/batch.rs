//! The writes that share one commit. A write that fails is undone alone, and its neighbours are kept.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::SyncSender;

use crate::activity::Activity;
use crate::books::{AccountRequest, Books, Numbering};
use crate::driver::{Connection, Isolation};
use crate::error::{LedgerError, Result};
use crate::receipt::Receipt;

pub type Reply<T, E> = SyncSender<Result<T, E>>;

pub enum Job {
    /// It may run any statement, so it needs the whole ledger to itself.
    General(Box<dyn Task>),
    Account(AccountJob),
}

impl Job {
    pub fn general<T: Send + 'static, E: From<LedgerError> + Send + 'static>(
        work: impl FnOnce(&Books<'_>) -> Result<T, E> + Send + 'static,
        reply: Reply<T, E>,
    ) -> Self {
        let work = |books: &Books<'_>| work(books).and_then(|done| Ok(books.flush().map(|_| done)?));
        Self::General(Box::new(Call { work: Some(work), outcome: None, renumber: |_, _| (), reply }))
    }
}

/// It only posts receipts, which stay in memory until the whole batch is written.
pub struct AccountJob {
    request: AccountRequest,
    task: Box<dyn Task>,
}

impl AccountJob {
    pub fn new<E: From<LedgerError> + Send + 'static>(
        request: AccountRequest,
        work: impl FnOnce(&Books<'_>) -> Result<Receipt, E> + Send + 'static,
        reply: Reply<Receipt, E>,
    ) -> Self {
        let renumber = |receipt: &mut Receipt, numbering: Numbering| {
            receipt.id = receipt.stored_id().map(|id| numbering.final_id(id).to_string());
        };
        Self { request, task: Box::new(Call { work: Some(work), outcome: None, renumber, reply }) }
    }
}

/// A caller's work, whatever the type of its result.
pub trait Task: Send {
    /// Tells whether to keep what it wrote.
    fn run(&mut self, books: &Books<'_>) -> bool;

    fn answer(self: Box<Self>, committed: Result<Numbering>);
}

struct Call<Work, T, E> {
    work: Option<Work>,
    outcome: Option<Result<T, E>>,
    /// Replaces a provisional receipt id in the result.
    renumber: fn(&mut T, Numbering),
    reply: Reply<T, E>,
}

impl<Work, T, E> Task for Call<Work, T, E>
where
    Work: FnOnce(&Books<'_>) -> Result<T, E> + Send,
    T: Send,
    E: From<LedgerError> + Send,
{
    fn run(&mut self, books: &Books<'_>) -> bool {
        self.outcome = self.work.take().and_then(|work| catch_unwind(AssertUnwindSafe(|| work(books))).ok());
        matches!(self.outcome, Some(Ok(_)))
    }

    fn answer(self: Box<Self>, committed: Result<Numbering>) {
        let Self { outcome, renumber, reply, .. } = *self;
        let outcome = committed.map_err(E::from).and_then(|numbering| {
            let panicked = || LedgerError::Failed("the request stopped on an internal error".to_owned());
            let mut result = outcome.ok_or_else(panicked)??;
            renumber(&mut result, numbering);
            Ok(result)
        });
        // A caller that has gone finds the result again by its idempotency key.
        reply.send(outcome).ok();
    }
}

/// No caller has been answered yet, so the jobs may run in any order.
#[derive(Default)]
pub struct Batch {
    general: Vec<Box<dyn Task>>,
    accounts: Vec<AccountJob>,
    numbering: Numbering,
}

impl Extend<Job> for Batch {
    fn extend<I: IntoIterator<Item = Job>>(&mut self, jobs: I) {
        for job in jobs {
            match job {
                Job::General(task) => self.general.push(task),
                Job::Account(job) => self.accounts.push(job),
            }
        }
    }
}

impl Batch {
    pub fn isolation(&self) -> Isolation {
        if self.general.is_empty() { Isolation::Accounts } else { Isolation::Exclusive }
    }

    /// Runs the jobs in the transaction that has begun, commits it, and counts what was posted.
    pub fn commit(&mut self, connection: &dyn Connection) -> Result<Activity> {
        let mut posted = Activity::default();
        if !self.general.is_empty() {
            Books::new(connection, Isolation::Exclusive).ensure_in_use()?;
        }
        for task in &mut self.general {
            connection.send("SAVEPOINT request", &[])?;
            let books = Books::new(connection, Isolation::Exclusive);
            let is_kept = task.run(&books);
            let by_task = books.close()?;
            if is_kept {
                posted.add(by_task);
            } else {
                connection.execute("ROLLBACK TO request", &[])?;
            }
            // This waits for the answer, so that a statement of this job cannot fail within the next.
            connection.execute("RELEASE request", &[])?;
        }
        if !self.accounts.is_empty() {
            posted.add(self.post_to_accounts(connection)?);
        }
        connection.commit().map(|()| posted)
    }

    fn post_to_accounts(&mut self, connection: &dyn Connection) -> Result<Activity> {
        let books = Books::new(connection, Isolation::Accounts);
        let newcomers =
            books.open_accounts(&self.accounts.iter().map(|job| &job.request).collect::<Vec<_>>())?;
        for job in &mut self.accounts {
            books.undo_unless(|| job.task.run(&books));
        }
        self.numbering = books.close_accounts(&newcomers)?;
        books.close()
    }

    pub fn answer(self, committed: &Result<()>) {
        for task in self.general.into_iter().chain(self.accounts.into_iter().map(|job| job.task)) {
            task.answer(committed.clone().map(|()| self.numbering));
        }
    }
}
