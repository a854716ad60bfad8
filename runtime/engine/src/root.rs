//! A content root on disk: its files, its `state/` folder, and who may publish from it.

mod settings;

use std::fs::{self, File, TryLockError};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

use jiff::Timestamp;
use pullsmith_content::{Compilation, Compiler, RewardCheck, ServerSettings};
use pullsmith_ledger::{Ledger, Location, RuleStates};

use crate::plugins::{Plugins, Records};
use crate::{Clock, Error, Result, Snapshot};

const LOCK_FILE: &str = "state/serve.lock";
const ADDRESS_FILE: &str = "state/address";

/// A folder that holds `data/`, `config/` and `plugins/`. Pullsmith keeps its own files in its `state/`.
#[derive(Clone)]
pub struct Root {
    path: PathBuf,
    database: Option<String>,
    clock: Clock,
    reward_check: RewardCheck,
}

/// The right to publish from this root. The system takes it back when the process ends, however it ends.
pub(crate) struct PublishLock {
    _file: File,
}

/// A root's ledger, which plugins seldom ask about. Unless an engine has it open, it is opened for each question.
struct RootRecords {
    root: Root,
    ledger: Weak<Ledger>,
}

impl RootRecords {
    fn existing(&self) -> Result<Option<Ledger>> {
        Ok(self.root.existing_location(&self.root.settings_at_hand())?.map(Ledger::open).transpose()?)
    }
}

impl Records for RootRecords {
    fn is_archived(&self, hash: &str) -> bool {
        self.existing().ok().flatten().is_some_and(|ledger| ledger.read(|books| books.part(hash)).is_ok())
    }

    fn shared_states(&self, rules: &[String]) -> Result<RuleStates> {
        let read = |ledger: &Ledger| Ok(ledger.read(|books| books.shared_states(rules))?);
        match self.ledger.upgrade() {
            Some(ledger) => read(&ledger),
            None => self.existing()?.as_ref().map_or(Ok(RuleStates::new()), read),
        }
    }
}

impl Root {
    /// Fails unless the folder exists.
    pub fn new(path: &Path) -> Result<Self> {
        match path.canonicalize() {
            Ok(path) if path.is_dir() => Ok(Self {
                path,
                database: None,
                clock: Arc::new(Timestamp::now),
                reward_check: RewardCheck::default(),
            }),
            _ => Err(Error::Invalid(format!(
                "the content root {} is not a folder; `pullsmith init` makes one",
                path.display()
            ))),
        }
    }

    /// Uses this ledger in place of the one in `server.toml`.
    pub fn with_database(self, database: Option<String>) -> Self {
        Self { database, ..self }
    }

    #[doc(hidden)]
    pub fn with_clock(self, clock: Clock) -> Self {
        Self { clock, ..self }
    }

    /// Refuses content that has a card or a prize to which `reward_check` objects.
    #[doc(hidden)]
    pub fn with_reward_check(self, reward_check: RewardCheck) -> Self {
        Self { reward_check, ..self }
    }

    #[doc(hidden)]
    pub fn compiler(&self) -> Compiler {
        Compiler::with_reward_check(&self.path, self.reward_check)
    }

    /// Absolute, with links resolved.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// To the millisecond, as the ledger keeps time.
    #[doc(hidden)]
    pub fn now(&self) -> Timestamp {
        let now = (self.clock)();
        Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now)
    }

    /// The files as they are, whatever is live. A plugin is loaded only if it is used.
    pub fn snapshot(&self) -> Result<Snapshot> {
        self.snapshot_of(&self.compiler().compile())
    }

    pub(crate) fn snapshot_of(&self, compilation: &Compilation) -> Result<Snapshot> {
        match &compilation.revision {
            Some(revision) => {
                Ok(Snapshot::new(revision.clone(), None, &self.plugins(compilation.server.as_ref())))
            }
            None => Err(Error::Content(compilation.diagnostics.clone())),
        }
    }

    pub(crate) fn plugins(&self, settings: Option<&ServerSettings>) -> Arc<Plugins> {
        self.plugins_on(settings, Weak::new())
    }

    pub(crate) fn plugins_on(&self, settings: Option<&ServerSettings>, ledger: Weak<Ledger>) -> Arc<Plugins> {
        let limits = settings.map(|settings| settings.plugins).unwrap_or_default();
        Plugins::with_records(
            limits,
            self.clock.clone(),
            Box::new(RootRecords { root: self.clone(), ledger }),
        )
    }

    pub(crate) fn database(&self, settings: &ServerSettings) -> Result<Location> {
        Ok(Location::parse(self.database.as_deref().unwrap_or(&settings.database), &self.path)?)
    }

    /// Where the ledger is, if there is one. None is made.
    pub(crate) fn existing_location(&self, settings: &ServerSettings) -> Result<Option<Location>> {
        let location = self.database(settings)?;
        Ok(Ledger::exists(&location)?.then_some(location))
    }

    fn unwritable(&self, file: &str, error: &std::io::Error) -> Error {
        Error::Unavailable(format!("{} cannot be written: {error}", self.path.join(file).display()))
    }

    fn lock(&self, take: fn(&File) -> Result<(), TryLockError>) -> Result<Option<PublishLock>> {
        let open = || {
            fs::create_dir_all(self.path.join("state")).and_then(|()| {
                File::options().read(true).append(true).create(true).open(self.path.join(LOCK_FILE))
            })
        };
        let file = open().map_err(|error| self.unwritable(LOCK_FILE, &error))?;
        match take(&file) {
            Ok(()) => Ok(Some(PublishLock { _file: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(self.unwritable(LOCK_FILE, &error)),
        }
    }

    /// None while another `serve`, or a command, is publishing.
    pub(crate) fn lock_for_serving(&self) -> Result<Option<PublishLock>> {
        self.lock(File::try_lock)
    }

    /// None while a `serve` is running.
    pub(crate) fn lock_for_command(&self) -> Result<Option<PublishLock>> {
        self.lock(File::try_lock_shared)
    }

    pub(crate) fn is_served(&self) -> bool {
        File::open(self.path.join(LOCK_FILE))
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    /// Notes where `serve` listens, which `--listen` may have changed, so that a command's links lead there.
    #[doc(hidden)]
    pub fn announce(&self, address: SocketAddr) -> Result<()> {
        fs::write(self.path.join(ADDRESS_FILE), address.to_string())
            .map_err(|error| self.unwritable(ADDRESS_FILE, &error))
    }

    pub(crate) fn served_address(&self) -> Option<String> {
        let address = fs::read_to_string(self.path.join(ADDRESS_FILE)).ok()?;
        (address.parse::<SocketAddr>().is_ok() && self.is_served()).then_some(address)
    }
}
