//! Tries a plugin's file on the content as it is, without putting anything live.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use pullsmith_rules::banner::{Banner, Pity};
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::dice::SeededDice;
use pullsmith_rules::limits::{COPIES, PLUGIN_BYTES};
use pullsmith_rules::odds::{BannerOdds, BannerRates, FirstRoll, SetOdds};
use pullsmith_rules::pack::{PackRoller, Set};
use pullsmith_rules::plugin::{
    Hook, Host, Participant, Plugin, Rule, RuleRef, RuledBanner, Run, Runner, Subject,
};
use pullsmith_sandbox::{WasmPlugin, World};
use serde::Serialize;

use super::{Code, Plugins, Ruled, locked, unloadable};
use crate::error::within;
use crate::{Error, Result};

const LOG_LINES: usize = 20;

pub struct PluginTest<'a> {
    pub name: &'a str,
    pub file: Arc<[u8]>,
    /// The set or banner to try it on. The default is the first whose rule has this name, or else the first that
    /// could use it.
    pub target: Option<Target<'a>>,
    /// The rule's parameters. The default is those that the target has for this plugin.
    pub params: Option<serde_json::Map<String, serde_json::Value>>,
    /// The number of packs or pulls to measure the hooks over.
    pub rolls: u32,
    pub copies: u32,
}

#[derive(Clone, Copy)]
pub enum Target<'a> {
    Set(&'a str),
    Banner(&'a str),
}

#[derive(Debug, Clone, Serialize)]
pub struct PluginReport {
    pub plugin: String,
    pub bytes: usize,
    pub params: serde_json::Value,
    #[serde(flatten)]
    pub odds: Comparison,
    /// A new player's first pull or pack, which can differ from the long-run odds.
    pub first_roll: FirstRoll,
    /// The hooks that the plugin has.
    pub hooks: BTreeMap<Hook, HookCost>,
    pub rolls: u32,
    /// The fuel limit for one call.
    pub fuel_limit: u64,
    /// The first lines that it logged.
    pub log: Vec<String>,
}

#[derive(Debug, Clone, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Comparison {
    Slot { without: Box<SetOdds>, with: Box<SetOdds> },
    Banner { without: Box<BannerOdds>, with: Box<BannerOdds> },
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct HookCost {
    pub calls: u64,
    pub mean_fuel: u64,
    pub most_fuel: u64,
    /// The median time of a call, including the creation of its fresh instance.
    pub median_microseconds: f64,
}

/// Records the fuel and the time of every call.
struct Metered {
    plugin: Arc<WasmPlugin>,
    calls: Mutex<Vec<(Hook, u64, Duration)>>,
}

impl Plugin for Metered {
    fn call(&self, subject: &Subject, hook: Hook, host: &mut dyn Host) -> Run {
        let began = Instant::now();
        let run = self.plugin.call(subject, hook, host);
        locked(&self.calls).push((hook, run.fuel, began.elapsed()));
        run
    }
}

impl Metered {
    fn cost(&self, hook: Hook) -> HookCost {
        let calls = locked(&self.calls);
        let (fuel, mut times): (Vec<u64>, Vec<Duration>) =
            calls.iter().filter(|call| call.0 == hook).map(|&(_, fuel, time)| (fuel, time)).unzip();
        times.sort_unstable();
        HookCost {
            calls: fuel.len() as u64,
            mean_fuel: fuel.iter().sum::<u64>() / fuel.len().max(1) as u64,
            most_fuel: fuel.into_iter().max().unwrap_or(0),
            median_microseconds: times.get(times.len() / 2).map_or(0.0, |time| time.as_secs_f64() * 1e6),
        }
    }
}

impl Plugins {
    pub fn test(self: &Arc<Self>, test: PluginTest<'_>, catalog: &Catalog) -> Result<PluginReport> {
        within("the number of rolls", test.rolls, 100_000_u32)?;
        within("`copies`", test.copies, COPIES)?;
        let digest = blake3::hash(&test.file).to_string();
        let (code, plugin) = self.compile_loose(test.name, &test.file)?;

        let subject = test.subject(catalog, plugin.world())?;
        let own = subject.rule().filter(|rule| rule.plugin == test.name);
        let own = own.and_then(|rule| serde_json::from_str(&rule.params).ok());
        let params = serde_json::Value::Object(test.params.or(own).unwrap_or_default());
        let rule = Some(RuleRef { plugin: test.name.to_owned(), digest, params: params.to_string() });
        let ruled = self.attach_in_place(test.name, code, &subject, rule);
        ruled.rule()?.trial(ruled.now(), self.limits.request_fuel)?;

        let (hooks, log) = ruled.measure(plugin, test.rolls)?;
        Ok(PluginReport {
            plugin: test.name.to_owned(),
            bytes: test.file.len(),
            params,
            odds: ruled.compare(test.copies)?,
            first_roll: ruled.first_roll()?,
            hooks,
            rolls: test.rolls,
            fuel_limit: self.limits.fuel,
            log,
        })
    }
}

impl PluginTest<'_> {
    fn subject(&self, catalog: &Catalog, world: World) -> Result<Subject> {
        let candidates: Vec<Subject> = match (self.target, world) {
            (Some(Target::Set(set)), _) => vec![Subject::Set(catalog.set(set)?.clone())],
            (Some(Target::Banner(banner)), _) => vec![Subject::Banner(catalog.banner(banner)?.clone())],
            (None, World::Slot) => catalog.sets.values().cloned().map(Subject::Set).collect(),
            (None, World::Banner) => catalog.banners.values().cloned().map(Subject::Banner).collect(),
        };
        let user =
            candidates.iter().find(|subject| subject.rule().is_some_and(|rule| rule.plugin == self.name));
        user.or(candidates.first()).cloned().ok_or_else(|| {
            let kind = if world == World::Slot { "set" } else { "banner" };
            Error::Invalid(format!("there is no {kind} to try the plugin on; point --root at content, such as `pullsmith init` makes"))
        })
    }
}

impl Plugins {
    pub fn check_file(&self, name: &str, file: &[u8]) -> Result<()> {
        self.compile_loose(name, &file.into()).map(drop)
    }

    /// Compiles a file that is not part of a revision.
    fn compile_loose(&self, name: &str, file: &Arc<[u8]>) -> Result<(Arc<Code>, Arc<WasmPlugin>)> {
        within("the plugin's size in bytes", file.len().max(1) as u64, PLUGIN_BYTES)?;
        let code = Arc::new(Code::new(file));
        let plugin = self.compile(&code).map_err(|error| unloadable(name, &error))?;
        Ok((code, plugin))
    }

    /// Attaches `code` to a copy of `subject`, in place of any rule that it has.
    fn attach_in_place(
        self: &Arc<Self>,
        name: &str,
        code: Arc<Code>,
        subject: &Subject,
        rule: Option<RuleRef>,
    ) -> Ruled {
        let subject = match subject {
            Subject::Set(set) => Subject::Set(Arc::new(Set { rule, ..(**set).clone() })),
            Subject::Banner(banner) => Subject::Banner(Arc::new(Banner { rule, ..(**banner).clone() })),
        };
        self.attach(name, code, subject)
    }
}

impl Ruled {
    /// Rolls as one new player, entering the plugin for every hook as a stored request does.
    fn measure(
        &self,
        plugin: Arc<WasmPlugin>,
        rolls: u32,
    ) -> Result<(BTreeMap<Hook, HookCost>, Vec<String>)> {
        let metered = Arc::new(Metered { plugin, calls: Mutex::default() });
        let rule = Rule::new(&self.name, metered.clone(), self.subject.clone());
        locked(&metered.calls).clear();
        let (mut runner, mut log) = (Runner::new(&rule, self.now(), u64::MAX), Vec::new());
        let (mut player, mut pity, mut dice) = (Participant::default(), None, SeededDice::new(1));
        for _ in 0..rolls {
            match &self.subject {
                Subject::Set(set) => {
                    drop(PackRoller::new(set).open_ruled(&mut runner, &mut player, "", &mut dice)?)
                }
                Subject::Banner(banner) => {
                    let pity = pity.get_or_insert_with(|| Pity::fresh(banner));
                    RuledBanner::new(banner).pull(&mut runner, &mut player, pity, &mut dice)?;
                }
            }
            log.extend(runner.take_log().into_iter().take(LOG_LINES - log.len()));
        }
        Ok((rule.hooks().iter().map(|&hook| (hook, metered.cost(hook))).collect(), log))
    }

    fn compare(&self, copies: u32) -> Result<Comparison> {
        Ok(match &self.subject {
            Subject::Set(set) => Comparison::Slot {
                without: SetOdds::new(set, |_| false).into(),
                with: self.set_odds(set, None, None)?.into(),
            },
            Subject::Banner(banner) => Comparison::Banner {
                without: BannerOdds::new(
                    banner,
                    &BannerRates::new(&banner.tiers),
                    &Pity::fresh(banner),
                    copies,
                )
                .into(),
                with: self.banner_odds(banner, copies, None)?.into(),
            },
        })
    }
}
