//! The `rule` key, and the plugin files that it names. The sandbox loads them later.

use std::collections::BTreeMap;
use std::sync::Arc;

use pullsmith_rules::plugin::{PluginLimits, RuleRef};
use pullsmith_rules::{limits, names};
use serde_json::json;

use crate::diagnostic::Place;
use crate::scan::{Files, PLUGIN_FOLDER};
use crate::shape::{At, Field, Id, Int, Map, Shape, mismatch, record};
use crate::source::{Faults, quoted};
use crate::syntax::{Node, Value};

pub const EXTENSIONS: [&str; 2] = ["wasm", "wat"];

record! {
    /// A plugin that has a say in each roll.
    pub struct RuleFile {
        /// The plugin's name: `<name>.wasm` or `<name>.wat` in the set's folder, or else in plugins/.
        required plugin: Id,
        /// The plugin's own settings.
        optional params: Map<Param>,
    }
}

/// One of a plugin's params. Any value is accepted here, and the plugin checks it.
pub struct Param(serde_json::Value);

fn object(members: &[(At<String>, Option<At<Param>>)]) -> serde_json::Value {
    let given =
        members.iter().filter_map(|(key, param)| Some((key.value.clone(), param.as_ref()?.0.clone())));
    let mut object: serde_json::Map<_, _> = given.collect();
    // The order of keys must not make a new revision.
    object.sort_keys();
    object.into()
}

impl Shape for Param {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        Some(Self(match &node.value {
            Value::Null => serde_json::Value::Null,
            Value::Bool(value) => json!(value),
            Value::Number(number) if !number.is_finite() => {
                return mismatch(node, key, "a finite number", "`1`", faults);
            }
            // A plugin that wants an integer would refuse 4.0.
            Value::Number(number) if number.fract() == 0.0 && number.abs() <= limits::BALANCE as f64 => {
                json!(*number as i64)
            }
            Value::Number(number) => json!(number),
            Value::Text(text) => json!(text),
            Value::List(items) => {
                items.iter().filter_map(|item| Some(Self::read(item, key, faults)?.0)).collect()
            }
            Value::Map(_) => object(&Map::<Self>::read(node, key, faults)?.0),
        }))
    }

    fn schema() -> serde_json::Value {
        json!({})
    }
}

/// A rule, with what a later check of its plugin needs.
#[derive(Debug, Clone, PartialEq)]
pub struct RuleSource {
    pub rule: RuleRef,
    pub bytes: Arc<[u8]>,
    /// The plugin's file.
    pub file: Place,
    /// Where the set or the banner names it.
    pub plugin: Place,
    pub params: Place,
}

/// The rules by the name of their part of the revision, which is `set/<id>` or `banner/<id>`.
pub type RuleSources = BTreeMap<String, RuleSource>;

/// Every plugin file of a root, by path, or why it cannot be used.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct PluginFiles(BTreeMap<String, Result<Arc<[u8]>, String>>);

impl PluginFiles {
    pub fn new(paths: &[String], files: &Files) -> Self {
        let within_limit = |bytes: Arc<[u8]>| match bytes.len() as u64 {
            ..=limits::PLUGIN_BYTES => Ok(bytes),
            _ => {
                Err(format!("it is larger than the limit of {} MiB for a plugin", limits::PLUGIN_BYTES >> 20))
            }
        };
        Self(
            paths
                .iter()
                .map(|path| (path.clone(), files.contents(path).clone().and_then(within_limit)))
                .collect(),
        )
    }

    /// Finds the plugin that a rule names. It looks in `own_folder`, and then in `plugins/`.
    pub fn resolve(
        &self,
        rule: &Field<RuleFile>,
        own_folder: Option<&str>,
        faults: &mut Faults,
    ) -> Option<RuleSource> {
        let rule = rule.at()?;
        let name = rule.plugin.at()?;
        let folders = || own_folder.into_iter().chain([PLUGIN_FOLDER]);
        let in_folder = |folder: &str| -> Vec<_> {
            EXTENSIONS
                .iter()
                .filter_map(|end| self.0.get_key_value(&format!("{folder}/{}.{end}", &***name)))
                .collect()
        };
        let (message, hint) = match folders().map(in_folder).find(|found| !found.is_empty()).as_deref() {
            Some([(path, Ok(bytes))]) => {
                let (digest, params) =
                    (blake3::hash(bytes).to_string(), object(rule.params.entries()).to_string());
                return Some(RuleSource {
                    rule: RuleRef { plugin: name.to_string(), digest, params },
                    bytes: bytes.clone(),
                    file: Place::whole_file(path),
                    plugin: faults.place(name.span),
                    params: faults.place(rule.params.span().unwrap_or(rule.span)),
                });
            }
            Some([(path, Err(cause))]) => {
                (format!("{path} cannot be read: {cause}"), "check its size and its permissions".to_owned())
            }
            Some([(one, _), (other, _), ..]) => (
                format!("both {one} and {other} are the plugin {}", quoted(name)),
                "keep one of the two".to_owned(),
            ),
            _ => {
                let known = self.0.keys().filter_map(|path| path.rsplit_once('.')?.0.rsplit_once('/'));
                let in_reach =
                    known.filter(|(folder, _)| folders().any(|own| own == *folder)).map(|(_, name)| name);
                let hint = match names::closest(name, in_reach).filter(|near| *near != &***name) {
                    Some(near) => format!("did you mean `{near}`?"),
                    None => format!(
                        "add {PLUGIN_FOLDER}/{}.wasm; `pullsmith plugin build` puts it there",
                        &***name
                    ),
                };
                (format!("there is no plugin {}", quoted(name)), hint)
            }
        };
        faults.error(name.span, message, hint);
        None
    }
}

const CEILING: PluginLimits = PluginLimits::CEILING;

record! {
    /// What a rule plugin may use. Fuel is about one unit for each instruction.
    pub struct LimitsFile {
        /// Fuel for one call of a hook. By default 10,000,000.
        optional fuel: Int<1, { CEILING.fuel }>,
        /// Fuel for all the calls of one request. By default 500,000,000.
        optional request_fuel: Int<1, { CEILING.request_fuel }>,
        /// Fuel for one answer's odds, past which they are estimated. By default 2,000,000,000.
        optional odds_fuel: Int<1, { CEILING.odds_fuel }>,
        /// Bytes of memory. By default 16 MiB, which is also the most.
        optional memory_bytes: Int<65_536, { CEILING.memory_bytes as u64 }>,
        /// Bytes of call stack. By default 256 KiB.
        optional stack_bytes: Int<16_384, { CEILING.stack_bytes as u64 }>,
        /// Bytes in one answer, or in the arguments of one question. By default 128 KiB.
        optional output_bytes: Int<1, { CEILING.output_bytes as u64 }>,
        /// Bytes of state for one player. By default 1,024.
        optional state_bytes: Int<0, { CEILING.state_bytes as u64 }>,
        /// Bytes that one call may log. By default 1,024.
        optional log_bytes: Int<256, { CEILING.log_bytes as u64 }>,
        /// Milliseconds of CPU time to compile one plugin. By default 2,000.
        optional compile_milliseconds: Int<1, { CEILING.compile_milliseconds }>,
        /// Bytes of memory to compile one plugin. By default 320 MiB.
        optional compile_bytes: Int<1_048_576, { CEILING.compile_bytes as u64 }>,
    }
}

impl LimitsFile {
    pub fn limits(&self) -> PluginLimits {
        let default = PluginLimits::default();
        PluginLimits {
            fuel: self.fuel.number().unwrap_or(default.fuel),
            request_fuel: self.request_fuel.number().unwrap_or(default.request_fuel),
            odds_fuel: self.odds_fuel.number().unwrap_or(default.odds_fuel),
            memory_bytes: self.memory_bytes.number().unwrap_or(default.memory_bytes),
            stack_bytes: self.stack_bytes.number().unwrap_or(default.stack_bytes),
            output_bytes: self.output_bytes.number().unwrap_or(default.output_bytes),
            state_bytes: self.state_bytes.number().unwrap_or(default.state_bytes),
            log_bytes: self.log_bytes.number().unwrap_or(default.log_bytes),
            compile_milliseconds: self.compile_milliseconds.number().unwrap_or(default.compile_milliseconds),
            compile_bytes: self.compile_bytes.number().unwrap_or(default.compile_bytes),
        }
    }
}
