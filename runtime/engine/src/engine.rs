//! A root's ledger, and the revision that it says is live.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use pullsmith_content::{Compiler, Diagnostic, Revision, ServerSettings};
use pullsmith_ledger::{Books, Ledger, LiveRow};

use crate::plugins::{Plugins, WeakMap};
use crate::{Error, Result, Root, Snapshot, archived, locked};

/// Carries out requests under the live revision. It comes from [`Engine::open`] or a [`crate::Publisher`].
pub struct Engine {
    pub(crate) ledger: Arc<Ledger>,
    pub(crate) context: Arc<Context>,
    pub(crate) settings: ServerSettings,
}

/// What a transaction needs beside the books.
pub(crate) struct Context {
    pub root: Root,
    pub plugins: Arc<Plugins>,
    /// For the editor. Its lock also keeps two saves apart.
    pub edit_compiler: Mutex<Compiler>,
    /// Why the files are not live, where the ledger could not be told.
    pub unpublished: Mutex<Option<Diagnostic>>,
    /// A lock for each player whose request a rule is rolling, and one for the shared states.
    pub rolling: WeakMap<Mutex<()>>,
    /// Newest first. Two, as a reader can be a moment behind a swap.
    loaded: Mutex<VecDeque<Arc<Snapshot>>>,
    /// The last revision whose plugins were loaded ahead of requests.
    preloaded: Mutex<Option<String>>,
}

/// The live revision as one transaction sees it.
pub(crate) struct Live {
    pub snapshot: Arc<Snapshot>,
    pub row: LiveRow,
}

impl Context {
    fn loaded(&self) -> MutexGuard<'_, VecDeque<Arc<Snapshot>>> {
        locked(&self.loaded)
    }

    /// The snapshot of revision `id`, which `make` gives if it is not at hand.
    pub fn load(
        &self,
        id: &str,
        make: impl FnOnce(Option<&Revision>) -> Result<Arc<Revision>>,
    ) -> Result<Arc<Snapshot>> {
        let mut loaded = self.loaded();
        if let Some(found) = loaded.iter().find(|snapshot| snapshot.revision().id == id) {
            return Ok(found.clone());
        }
        let newest = loaded.front().map(|snapshot| &**snapshot);
        let snapshot = Arc::new(Snapshot::new(make(newest.map(Snapshot::revision))?, newest, &self.plugins));
        loaded.push_front(snapshot.clone());
        loaded.truncate(2);
        Ok(snapshot)
    }

    /// The snapshot that was loaded last, which is most likely the live one.
    pub fn newest(&self) -> Option<Arc<Snapshot>> {
        self.loaded().front().cloned()
    }

    /// The ledger is asked every time, so that no two processes can disagree.
    pub fn live_if_any(&self, books: &Books<'_>) -> Result<Option<Live>> {
        let Some(row) = books.live()? else { return Ok(None) };
        let restore =
            |previous: Option<&Revision>| archived::revision(books, &row.revision, previous).map(Arc::new);
        Ok(Some(Live { snapshot: self.load(&row.revision, restore)?, row }))
    }

    pub fn live(&self, books: &Books<'_>) -> Result<Live> {
        self.live_if_any(books)?.map_or_else(|| Err(Error::Content(books.diagnostics()?)), Ok)
    }
}

impl Engine {
    /// Has each plugin compiled by a child process, which is stopped at the limits on time and memory.
    /// Call it as the first line of `main`. The child is your own program, and ends inside this call.
    ///
    /// Without it plugins compile in this process, where nothing can stop one that takes too long.
    pub fn compile_plugins_in_child_processes() {
        pullsmith_sandbox::compile_in_child_processes();
    }

    pub(crate) fn connect(root: &Root, settings: &ServerSettings) -> Result<Self> {
        let ledger = Ledger::open(root.database(settings)?)?;
        if let Some(previous) = root.last_database().filter(|_| ledger.is_new()) {
            tracing::warn!(
                ledger = %ledger.location(),
                %previous,
                "a new, empty ledger is started; it has none of the previous one's balances or keys"
            );
        }
        Ok(Self::on(root, settings, ledger))
    }

    pub(crate) fn on(root: &Root, settings: &ServerSettings, ledger: Ledger) -> Self {
        let ledger = Arc::new(ledger);
        let context = Context {
            root: root.clone(),
            plugins: root.plugins_on(Some(settings), Arc::downgrade(&ledger)),
            edit_compiler: root.compiler().into(),
            unpublished: Mutex::default(),
            rolling: WeakMap::new(),
            loaded: Mutex::default(),
            preloaded: Mutex::default(),
        };
        Self { ledger, settings: settings.clone(), context: Arc::new(context) }
    }

    /// Opens the ledger only if there is one, and publishes nothing.
    #[doc(hidden)]
    pub fn peek(root: &Root) -> Result<Option<Self>> {
        let settings = root.settings_at_hand();
        root.existing_location(&settings)?.map(|_| Self::connect(root, &settings)).transpose()
    }

    #[doc(hidden)]
    pub fn root(&self) -> &Root {
        &self.context.root
    }

    /// The revision that a request would use now.
    pub fn live(&self) -> Result<Arc<Snapshot>> {
        self.ledger.read(|books| Ok(self.context.live(books)?.snapshot))
    }

    /// Begins to compile the live revision's plugins on another thread, so that no request waits for that.
    /// It does so once for each revision, and a request reports whatever fails.
    pub(crate) fn preload_plugins(&self, live_revision: &str) {
        if locked(&self.context.preloaded).replace(live_revision.to_owned()).as_deref() == Some(live_revision)
        {
            return;
        }
        let Ok(live) = self.live() else { return };
        let mut parts = self.context.plugins.ruled_parts(live.revision());
        parts.retain(|_, ruled| !ruled.is_loaded());
        if !parts.is_empty() {
            let load = move || parts.values().for_each(|ruled| drop(ruled.stack()));
            thread::Builder::new().name("plugin loader".to_owned()).spawn(load).ok();
        }
    }

    /// Runs `work` in one durable transaction.
    pub(crate) fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Context, &Books<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let context = self.context.clone();
        self.ledger.write(move |books| work(&context, books))
    }
}
