//! Connects to the server, and lets ordinary threads wait for its answers.

use std::error::Error as _;
use std::sync::mpsc::sync_channel;
use std::sync::{Arc, LazyLock, Mutex};
use std::time::{Duration, Instant};

use tokio::runtime::{Builder, Runtime};
use tokio::task::AbortHandle;
use tokio_postgres::error::{Severity, SqlState};
use tokio_postgres::{Client, Config};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::url;
use crate::error::Result;
use crate::{LedgerError, locked};

/// For an answer that takes the server no work.
pub const PROMPTLY: Duration = Duration::from_secs(10);

/// After a failure to connect, others get the same answer for this long.
const REST: Duration = Duration::from_millis(200);

/// A commit must be on disk, whatever the server's default. Every query has its index and is planned once, so
/// plans that read a whole table are turned off: one that was made while the table was small would stay in use.
const SETTINGS: &str = "SET search_path = pullsmith; SET enable_seqscan = off; SET jit = off;
    SET enable_hashjoin = off; SET enable_mergejoin = off; SET plan_cache_mode = force_generic_plan;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

/// A thread of its own, so that a caller may be in any runtime or in none.
static NETWORK: LazyLock<std::io::Result<Runtime>> = LazyLock::new(|| {
    Builder::new_multi_thread().worker_threads(1).thread_name("postgres").enable_all().build()
});

pub fn network() -> Result<&'static Runtime> {
    NETWORK.as_ref().map_err(|error| LedgerError::Failed(error.to_string()))
}

fn wait<T: Send + 'static>(
    limit: Duration,
    work: impl Future<Output = Result<T>> + Send + 'static,
) -> Result<T> {
    let (reply, answer) = sync_channel(1);
    network()?.spawn(async move { reply.send(tokio::time::timeout(limit, work).await).ok() });
    let silent =
        || LedgerError::Lost(format!("PostgreSQL did not answer within {} seconds", limit.as_secs()));
    answer.recv().ok().and_then(std::result::Result::ok).ok_or_else(silent)?
}

impl From<tokio_postgres::Error> for LedgerError {
    fn from(error: tokio_postgres::Error) -> Self {
        let Some(refusal) = error.as_db_error() else {
            return Self::Lost(match error.source().map(ToString::to_string).as_deref() {
                Some("password missing") => {
                    "PostgreSQL asks for a password; put it in the URL, or in PGPASSWORD".to_owned()
                }
                Some(cause) => format!("{error}: {cause}"),
                None => error.to_string(),
            });
        };
        let message = refusal.message().to_owned();
        match *refusal.code() {
            SqlState::LOCK_NOT_AVAILABLE => Self::Busy,
            SqlState::DISK_FULL => Self::Unwritable("PostgreSQL's disk is full".to_owned()),
            SqlState::READ_ONLY_SQL_TRANSACTION => Self::Unwritable("PostgreSQL is read-only".to_owned()),
            SqlState::UNDEFINED_TABLE => Self::Lost(message),
            _ if refusal.parsed_severity() == Some(Severity::Error) => Self::Failed(message),
            _ => Self::Lost(message),
        }
    }
}

pub struct Server {
    config: Config,
    tls: MakeRustlsConnect,
    failure: Mutex<Option<(Instant, LedgerError)>>,
}

/// One connection, which is cut when this is dropped.
pub struct Link {
    pub client: Arc<Client>,
    task: AbortHandle,
}

impl Server {
    pub fn at(url: &str) -> Result<Self> {
        let (config, tls) = url::parse(url).map_err(LedgerError::Failed)?;
        Ok(Self { config, tls, failure: Mutex::default() })
    }

    pub fn link(&self, settings: &str) -> Result<Link> {
        if let Some((_, error)) = locked(&self.failure).as_ref().filter(|(time, _)| time.elapsed() < REST) {
            return Err(error.clone());
        }
        let (config, tls, settings) =
            (self.config.clone(), self.tls.clone(), format!("{SETTINGS}; {settings}"));
        let linked = wait(PROMPTLY, async move {
            let (client, connection) = config.connect(tls).await?;
            let [version, encoding] =
                ["server_version", "server_encoding"].map(|name| connection.parameter(name));
            ensure_fit(version.unwrap_or_default(), encoding.unwrap_or_default())?;
            let link = Link { client: Arc::new(client), task: tokio::spawn(connection).abort_handle() };
            link.client.batch_execute(&settings).await?;
            Ok(link)
        });
        linked.inspect_err(|error| *locked(&self.failure) = Some((Instant::now(), error.clone())))
    }
}

fn ensure_fit(version: &str, encoding: &str) -> Result<()> {
    let major = version.split(|letter: char| !letter.is_ascii_digit()).next().and_then(|it| it.parse().ok());
    if major.is_some_and(|major: u32| major < 14) {
        return Err(LedgerError::Failed(format!("it is PostgreSQL {version}, and 14 or later is needed")));
    }
    if !["UTF8", "SQL_ASCII"].contains(&encoding) {
        return Err(LedgerError::Failed(format!(
            "its encoding is {encoding}; create it with `ENCODING 'UTF8'`"
        )));
    }
    Ok(())
}

impl Link {
    /// A connection that gives no answer in time is cut, since nothing tells what state it is in.
    pub fn ask<T, Work>(&self, limit: Duration, work: impl FnOnce(Arc<Client>) -> Work) -> Result<T>
    where
        T: Send + 'static,
        Work: Future<Output = Result<T>> + Send + 'static,
    {
        let outcome = wait(limit, work(self.client.clone()));
        if let Err(LedgerError::Lost(_)) = outcome {
            self.cut();
        }
        outcome
    }

    pub fn run(&self, limit: Duration, script: String) -> Result<()> {
        self.ask(limit, |client| async move { Ok(client.batch_execute(&script).await?) })
    }

    pub fn cut(&self) {
        self.task.abort();
    }
}

impl Drop for Link {
    /// Without its client, the connection says goodbye and ends. This is for one that cannot.
    fn drop(&mut self) {
        let task = self.task.clone();
        let cut_later = async move {
            tokio::time::sleep(Duration::from_secs(1)).await;
            task.abort();
        };
        network().map(|network| network.spawn(cut_later)).ok();
    }
}
