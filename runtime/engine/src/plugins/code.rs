//! One plugin's file, which is compiled once however many sets and banners use it.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use pullsmith_lang::RuleMessages;
use pullsmith_rules::plugin::{Description, PluginLimits};
use pullsmith_sandbox::{Failure, LoadError, Sandbox, WasmPlugin, World};

use super::Plugins;
use crate::locked;

/// How long a refusal that may be temporary is remembered before the file is compiled again.
const RETRY_AFTER: Duration = Duration::from_secs(1);

type Compiled = Result<Arc<LoadedPlugin>, LoadError>;

/// A compiled plugin, with each kind of rule that it is.
pub(super) struct LoadedPlugin {
    pub wasm: Arc<WasmPlugin>,
    pub kinds: Vec<Arc<Kind>>,
}

/// What a plugin says of itself as one kind of rule, ready for use.
pub(super) struct Kind {
    pub world: World,
    pub description: Description,
    pub messages: Arc<RuleMessages>,
    pub params_schema: Option<serde_json::Value>,
}

impl LoadedPlugin {
    fn new(wasm: WasmPlugin) -> Compiled {
        let kind = |(world, description): (World, &Description)| {
            let messages = RuleMessages::new(&description.messages)
                .map_err(|problem| LoadError::new(problem, "mend its `lang` folder, and build it again"))?;
            let schema = description.params_schema.as_deref().map(serde_json::from_str).transpose().map_err(
                |error| {
                    LoadError::new(
                        format!("the schema of its params is not JSON: {error}"),
                        "mend its `describe` hook",
                    )
                },
            )?;
            Ok(Arc::new(Kind {
                world,
                description: description.clone(),
                messages: messages.into(),
                params_schema: schema,
            }))
        };
        let kinds = wasm.descriptions().map(kind).collect::<Result<_, _>>()?;
        Ok(Arc::new(Self { wasm: wasm.into(), kinds }))
    }

    pub fn kind(&self, wanted: World) -> Result<&Arc<Kind>, LoadError> {
        self.kinds.iter().find(|kind| kind.world == wanted).ok_or_else(|| {
            let message = format!(
                "it is a {} rule, where a {} rule is needed",
                self.kinds[0].world.name(),
                wanted.name()
            );
            LoadError::new(message, "sets take slot rules, and banners take banner rules")
        })
    }
}

pub(super) struct Code {
    file: Arc<[u8]>,
    /// The result stays locked while the file is compiled.
    result: Mutex<Option<CompileResult>>,
}

struct CompileResult {
    compiled: Compiled,
    at: Instant,
    /// Whether it was compiled with the highest limits.
    is_at_ceiling: bool,
}

impl CompileResult {
    fn failure(&self) -> Option<Failure> {
        self.compiled.as_ref().err().map(|error| error.failure)
    }
}

impl Code {
    pub fn new(file: &Arc<[u8]>) -> Self {
        Self { file: file.clone(), result: Mutex::default() }
    }
}

impl Plugins {
    pub(super) fn compile(&self, code: &Code) -> Compiled {
        self.compile_while(code, &mut || true)
    }

    /// Compiles the file. If `is_wanted` returns false, this gives up and remembers nothing.
    pub(super) fn compile_while(&self, code: &Code, is_wanted: &mut dyn FnMut() -> bool) -> Compiled {
        let sandbox = self.sandbox.get_or_init(|| Sandbox::new(self.limits)).clone()?;
        let mut attempt = |limits: &PluginLimits| CompileResult {
            compiled: sandbox.compile_within(&code.file, limits, is_wanted).and_then(LoadedPlugin::new),
            at: Instant::now(),
            is_at_ceiling: *limits == PluginLimits::CEILING,
        };
        let mut kept = locked(&code.result);
        let mut result = match kept.take() {
            Some(known) if known.at.elapsed() < RETRY_AFTER => return kept.insert(known).compiled.clone(),
            Some(known) if known.failure() != Some(Failure::System) => known,
            _ => attempt(&self.limits),
        };
        // Time and memory vary from run to run, and what has once been live must go on loading.
        if result.failure() == Some(Failure::PastLimit) && !result.is_at_ceiling {
            result = match self.records.is_archived(&blake3::hash(&code.file).to_hex()) {
                true => attempt(&PluginLimits::CEILING),
                false => CompileResult { at: Instant::now(), ..result },
            };
        }
        let compiled = result.compiled.clone();
        *kept = Some(result).filter(|result| result.failure() != Some(Failure::Abandoned));
        compiled
    }
}
