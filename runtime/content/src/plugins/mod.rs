//! The `rule` and `rules` keys, and the plugin files that they name. The sandbox loads them later.

mod limits;
mod params;

use std::collections::BTreeMap;
use std::sync::Arc;

use pullsmith_rules::limits::{PLUGIN_BYTES, RULES};
use pullsmith_rules::names;
use pullsmith_rules::plugin::{Power, RuleRef, Rules};

pub use self::limits::LimitsFile;
use self::params::{Param, ParamPlaces};
use crate::diagnostic::Place;
use crate::faults::Faults;
use crate::scan::{Files, PLUGIN_FOLDER};
use crate::shape::{At, Field, Id, List, Map, Shape, Text, record};
use crate::source::quoted;
use crate::syntax::Node;

pub const EXTENSIONS: [&str; 2] = ["wasm", "wat"];

record! {
    /// A plugin that has a say in each request.
    pub struct RuleFile {
        /// The plugin's name: `<name>.wasm` or `<name>.wat` in the set's folder, or else in plugins/.
        required plugin: Id,
        /// The plugin's own settings.
        optional params: Map<Param>,
        /// What it may do beyond steering a roll. By default nothing.
        optional may: List<Power>,
    }
}

impl Shape for Power {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        let text = Text::read(node, key, faults)?;
        let found =
            Self::ALL.into_iter().find(|power| names::letters_of(power.name()) == names::letters_of(&text));
        if found.is_none() {
            let message = format!("a rule cannot be allowed {}", quoted(&text));
            faults.error(node.span, message, names::hint(&text, Self::ALL.map(Self::name)));
        }
        found
    }

    fn schema() -> serde_json::Value {
        serde_json::json!({ "enum": Self::ALL.map(Self::name) })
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
    pub params: ParamPlaces,
    pub may: Place,
}

/// The rules of a set or a banner, in order.
pub type RuleList = Vec<Arc<RuleSource>>;

/// The rules by the name of their part of the revision, which is `set/<id>` or `banner/<id>`.
pub type RuleSources = BTreeMap<String, RuleList>;

pub fn rules_of(sources: &RuleList) -> Rules {
    Rules(sources.iter().map(|source| source.rule.clone()).collect())
}

/// Every plugin file of a root, by path, or why it cannot be used.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct PluginFiles(BTreeMap<String, Result<Arc<[u8]>, String>>);

impl PluginFiles {
    pub fn new(paths: &[String], files: &Files) -> Self {
        let within_limit = |bytes: Arc<[u8]>| match bytes.len() as u64 {
            ..=PLUGIN_BYTES => Ok(bytes),
            _ => Err(format!("it is larger than the limit of {} MiB for a plugin", PLUGIN_BYTES >> 20)),
        };
        Self(
            paths
                .iter()
                .map(|path| (path.clone(), files.contents(path).clone().and_then(within_limit)))
                .collect(),
        )
    }

    /// Returns the name and the bytes of each plugin that a set with `own_folder`, or else a banner, can use.
    pub fn in_reach(&self, own_folder: Option<&str>) -> BTreeMap<&str, &Arc<[u8]>> {
        let in_folder = |wanted| {
            self.0.iter().filter_map(move |(path, bytes)| {
                let (folder, name) = path.rsplit_once('.')?.0.rsplit_once('/')?;
                (folder == wanted).then_some((name, bytes.as_ref().ok()?))
            })
        };
        [PLUGIN_FOLDER].into_iter().chain(own_folder).flat_map(in_folder).collect()
    }

    /// Returns the `inherited` rules, and then those of a file's `rule` or `rules`.
    pub fn resolve_all(
        &self,
        inherited: &RuleList,
        (one, list): (&Field<RuleFile>, &Field<List<RuleFile>>),
        own_folder: Option<&str>,
        faults: &mut Faults,
    ) -> RuleList {
        if let Some(span) = one.span().filter(|_| !list.is_absent()) {
            faults.error(span, "there is both a `rule` and a list of `rules`", "move this one into the list");
        }
        let mut all = inherited.clone();
        for (index, rule) in (inherited.len()..).zip(one.at().into_iter().chain(list.items())) {
            if index == RULES {
                let shared = if inherited.is_empty() { "" } else { ", with those of gacha.ron" };
                faults.error(
                    rule.span,
                    format!("this is past the limit of {RULES} rules{shared}"),
                    "remove some",
                );
                break;
            }
            all.extend(self.resolve(rule, own_folder, faults).map(Arc::new));
        }
        all
    }

    /// Finds the plugin that a rule names. It looks in `own_folder`, and then in `plugins/`.
    fn resolve(
        &self,
        rule: &At<RuleFile>,
        own_folder: Option<&str>,
        faults: &mut Faults,
    ) -> Option<RuleSource> {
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
                    (blake3::hash(bytes).to_string(), Param::object(rule.params.entries()));
                let is_listed = |power: &Power| rule.may.items().iter().any(|listed| listed.value == *power);
                let may = Power::ALL.into_iter().filter(is_listed).collect();
                return Some(RuleSource {
                    rule: RuleRef { plugin: name.to_string(), digest, params: params.to_json(), may },
                    bytes: bytes.clone(),
                    file: Place::whole_file(path),
                    plugin: faults.place(name.span),
                    params: params.places(rule.params.span().unwrap_or(rule.span), faults),
                    may: faults.place(rule.may.span().unwrap_or(name.span)),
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
                let in_reach = self.in_reach(own_folder).into_keys();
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
