//! Turns a plugin's file into a component: it may be one already, a core module, or the text of either.

use std::borrow::Cow;

use pullsmith_rules::names;
use wasmparser::{Parser, Payload};
use wit_component::{ComponentEncoder, StringEncoding};
use wit_parser::Resolve;

use crate::interface::{PACKAGE, VERSIONS, Version, World};

/// A message can quote the file, in which one name can take megabytes.
const MESSAGE_CHARS: usize = 2_000;
const SMALLER: &str =
    "build it with --release and with less code, or raise that limit in config/server.toml and restart";

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct LoadError {
    pub message: String,
    pub hint: String,
    pub failure: Failure,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Failure {
    /// The file will never load.
    Invalid,
    /// It may load within higher limits.
    PastLimit,
    /// The system failed, and another try may succeed.
    System,
    /// The plugin was no longer wanted.
    Abandoned,
}

impl LoadError {
    pub fn new(message: impl Into<String>, hint: impl Into<String>) -> Self {
        let message = message.into().chars().take(MESSAGE_CHARS).collect();
        Self { message, hint: hint.into(), failure: Failure::Invalid }
    }

    pub(crate) fn no_sandbox(error: impl std::fmt::Display) -> Self {
        let hint = "check this machine's limits on memory";
        Self { failure: Failure::System, ..Self::new(format!("the sandbox cannot start: {error:#}"), hint) }
    }

    pub(crate) fn no_compiler(error: impl std::fmt::Display) -> Self {
        let message = format!("the process that compiles it failed: {error}");
        let hint = "check this machine's limits on memory and processes, then run `pullsmith banner reload`";
        Self { failure: Failure::System, ..Self::new(message, hint) }
    }

    pub(crate) fn too_slow(milliseconds: u64) -> Self {
        let message = format!(
            "it takes more than {milliseconds} ms of CPU time to compile (`plugins.compile_milliseconds`)"
        );
        Self { failure: Failure::PastLimit, ..Self::new(message, SMALLER) }
    }

    pub(crate) fn too_large(bytes: usize) -> Self {
        let message =
            format!("it takes more than {bytes} bytes of memory to compile (`plugins.compile_bytes`)");
        Self { failure: Failure::PastLimit, ..Self::new(message, SMALLER) }
    }

    pub(crate) fn abandoned() -> Self {
        let error = Self::new("it changed while it was being compiled", "try again");
        Self { failure: Failure::Abandoned, ..error }
    }

    pub(crate) fn malformed(error: impl std::fmt::Display) -> Self {
        let hint = "build it again with `pullsmith plugin build`; if it was being copied, let that finish";
        Self::new(format!("it is not valid WebAssembly: {error:#}"), hint)
    }

    pub(crate) fn misfit(error: impl std::fmt::Display) -> Self {
        let hint = "compare its imports and exports with rule.wit, and use one memory of at most 16 MiB";
        Self::new(format!("it does not fit the plugin interface: {error:#}"), hint)
    }
}

pub(crate) fn to_component(file: &[u8]) -> Result<Vec<u8>, LoadError> {
    let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    let binary = wat::parse_bytes(file).map_err(|error| match str::from_utf8(file) {
        Ok(_) => LoadError::new(format!("it is not valid WebAssembly text: {error}"), "see the place shown"),
        Err(_) => LoadError::malformed(
            "it does not begin as a `.wasm` file does, and a `.wat` file must be saved as UTF-8",
        ),
    })?;
    let found = ModuleNames::read(&binary).map_err(LoadError::malformed)?;
    let (version, worlds) = found.interface()?;
    if Parser::is_component(&binary) {
        return Ok(binary.into_owned());
    }
    let module = if found.has_wit {
        Cow::Borrowed(&binary[..])
    } else {
        Cow::Owned(found.with_wit(&binary, version, &worlds)?)
    };
    let component = ComponentEncoder::default().module(&module).and_then(|mut encoder| encoder.encode());
    component.map_err(LoadError::misfit)
}

/// The names of the imports and exports of a module or a component.
#[derive(Default)]
struct ModuleNames<'a> {
    imports: Vec<&'a str>,
    exports: Vec<&'a str>,
    has_wit: bool,
}

impl<'a> ModuleNames<'a> {
    fn read(binary: &'a [u8]) -> wasmparser::Result<Self> {
        let (mut found, mut depth) = (Self::default(), 0);
        for payload in Parser::new(0).parse_all(binary) {
            match payload? {
                Payload::Version { .. } => depth += 1,
                Payload::End(_) => depth -= 1,
                _ if depth > 1 => {}
                Payload::ImportSection(section) => {
                    section
                        .into_imports()
                        .try_for_each(|import| import.map(|it| found.imports.push(it.module)))?;
                }
                Payload::ExportSection(section) => {
                    section
                        .into_iter()
                        .try_for_each(|export| export.map(|it| found.exports.push(it.name)))?;
                }
                Payload::ComponentImportSection(section) => {
                    section
                        .into_iter()
                        .try_for_each(|import| import.map(|it| found.imports.push(it.name.name)))?;
                }
                Payload::ComponentExportSection(section) => {
                    section
                        .into_iter()
                        .try_for_each(|export| export.map(|it| found.exports.push(it.name.name)))?;
                }
                Payload::CustomSection(section) => {
                    found.has_wit |= section.name().starts_with("component-type")
                }
                _ => {}
            }
        }
        Ok(found)
    }

    fn interface(&self) -> Result<(Version, Vec<World>), LoadError> {
        if let Some(foreign) = self.imports.iter().find(|name| !name.starts_with(PACKAGE)) {
            let hint = "a plugin gets no WASI, files, network or clock; build it for wasm32-unknown-unknown";
            return Err(LoadError::new(format!("it imports `{}`", foreign.escape_debug()), hint));
        }
        let names = self.imports.iter().chain(&self.exports).filter(|name| name.starts_with(PACKAGE));
        let mut numbers =
            names.map(|name| name.split(['@', '#']).nth(1).filter(|_| name.contains('@')).unwrap_or("none"));
        let no_hooks =
            || LoadError::new("it exports no hooks", "end the crate with `slot_rule!` or `banner_rule!`");
        let (number, rebuild) =
            (numbers.next().ok_or_else(no_hooks)?, "build it again with this version's SDK");
        let Some(version) = VERSIONS.into_iter().find(|version| version.number == number) else {
            let (number, known) =
                (number.escape_debug(), VERSIONS.map(|version| version.number).join(" and "));
            let message = format!(
                "it is built for version {number} of the plugin interface, and this Pullsmith has {known}"
            );
            return Err(LoadError::new(message, rebuild));
        };
        if let Some(other) = numbers.find(|other| *other != number) {
            let message =
                format!("it mixes versions {number} and {} of the plugin interface", other.escape_debug());
            return Err(LoadError::new(message, rebuild));
        }
        let exported =
            |world: &World| self.exports.iter().any(|name| name.starts_with(&world.hooks_interface(version)));
        match World::ALL.into_iter().filter(exported).collect::<Vec<_>>() {
            worlds if worlds.is_empty() => Err(no_hooks()),
            worlds if worlds.len() > 1 && number == "0.1.0" => {
                Err(LoadError::new("it is both a slot rule and a banner rule", "build it for version 0.2.0"))
            }
            worlds => Ok((version, worlds)),
        }
    }

    /// Embeds the host's own WIT in a bare module, without the hooks that the module leaves out.
    fn with_wit(&self, binary: &[u8], version: Version, worlds: &[World]) -> Result<Vec<u8>, LoadError> {
        let mut resolve = Resolve::default();
        let package = resolve.push_str("rule.wit", version.wit).map_err(LoadError::misfit)?;
        for world in worlds {
            let hooks = resolve.packages[package].interfaces[&format!("{}-hooks", world.name())];
            let (hooks, prefix) =
                (&mut resolve.interfaces[hooks].functions, world.hooks_interface(version) + "#");
            let exported: Vec<&str> =
                self.exports.iter().filter_map(|name| name.strip_prefix(&prefix)).collect();
            if let Some(unknown) = exported.iter().find(|&&name| !hooks.contains_key(name)) {
                let message = format!("a {} rule has no hook `{}`", world.name(), unknown.escape_debug());
                return Err(LoadError::new(message, names::hint(unknown, hooks.keys().map(String::as_str))));
            }
            hooks.retain(|name, _| exported.contains(&name.as_str()));
        }
        let kind = if let [world] = worlds { world.name() } else { "any" };
        let (world, mut module) =
            (resolve.packages[package].worlds[&format!("{kind}-rule")], binary.to_vec());
        wit_component::embed_component_metadata(&mut module, &resolve, world, StringEncoding::UTF8)
            .map_err(LoadError::misfit)?;
        Ok(module)
    }
}
