//! Tries a plugin's file on the content as it is, without putting anything live.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use pullsmith_rules::banner::{Banner, Pity};
use pullsmith_rules::catalog::{Catalog, Gift};
use pullsmith_rules::dice::SeededDice;
use pullsmith_rules::limits::{COPIES, PLUGIN_BYTES};
use pullsmith_rules::odds::{BannerOdds, BannerRates, FirstRoll, SetOdds};
use pullsmith_rules::pack::{PackRoller, Set};
use pullsmith_rules::plugin::{
    Binding, Description, Holdings, Hook, Host, Participant, Plugin, Power, RuleRef, RuleState, RuledBanner,
    Rules, Run, Runner, Stack, Subject, Surroundings, USUAL_SIZES,
};
use pullsmith_sandbox::{WasmPlugin, World};
use serde::Serialize;

use super::code::LoadedPlugin;
use super::{Code, PluginInfo, Plugins, Ruled, Target, locked, unloadable};
use crate::error::within;
use crate::{Error, Quote, Result};

const LOG_LINES: usize = 20;

pub struct PluginTest<'a> {
    pub name: &'a str,
    pub file: Arc<[u8]>,
    /// The set or banner to try it on. The default is the first whose rule has this name, or else the first that
    /// could use it.
    pub target: Option<Target<'a>>,
    /// The rule's parameters. The default is those that the target has for this plugin.
    pub params: Option<serde_json::Map<String, serde_json::Value>>,
    /// The default is what the target allows this plugin, or else every power.
    pub may: Option<Vec<Power>>,
    /// The state that the player begins with, and the one that all players share.
    pub state: &'a str,
    pub shared_state: &'a str,
    /// The value of an option that the player then takes.
    pub choice: Option<&'a str>,
    /// The number of packs or pulls to measure the hooks over.
    pub rolls: u32,
    pub copies: u32,
}

#[derive(Debug, Clone, Serialize)]
pub struct PluginReport {
    pub plugin: String,
    pub bytes: usize,
    pub params: serde_json::Value,
    pub may: Vec<Power>,
    pub description: PluginInfo,
    /// What the player is shown before their first request.
    pub quote: Quote,
    #[serde(flatten)]
    pub odds: Comparison,
    /// A new player's first pull or pack, which can differ from the long-run odds.
    pub first_roll: FirstRoll,
    /// The hooks that the plugin has.
    pub hooks: BTreeMap<Hook, HookCost>,
    pub rolls: u32,
    /// What the rule had added and stored by the end of those rolls.
    pub bonus: Gift,
    pub state_after: String,
    pub shared_state_after: String,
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
    fn description(&self, subject: &Subject) -> &Description {
        self.plugin.description(subject)
    }

    fn call(&self, binding: &Arc<Binding>, hook: Hook, host: &mut dyn Host) -> Run {
        let began = Instant::now();
        let run = self.plugin.call(binding, hook, host);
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

/// What came of some rolls by one player.
struct Measurement {
    hooks: BTreeMap<Hook, HookCost>,
    rolls: u32,
    log: Vec<String>,
    bonus: Gift,
    player: Participant,
}

impl Plugins {
    pub fn test(self: &Arc<Self>, test: PluginTest<'_>, catalog: &Catalog) -> Result<PluginReport> {
        within("the number of rolls", test.rolls, 100_000_u32)?;
        within("`copies`", test.copies, COPIES)?;
        let (code, plugin) = self.compile_loose(test.name, &test.file)?;
        let subject = test.subject(catalog, &plugin)?;
        let kind = plugin.kind(World::of(&subject)).map_err(|error| unloadable(test.name, &error))?;

        // It takes its own place among the target's rules, or else the place of them all.
        let index = subject.rules().iter().position(|rule| rule.plugin == test.name);
        let mut rules = if index.is_some() { subject.rules().to_vec() } else { Vec::new() };
        let (own, index) = (index.map(|index| rules.remove(index)), index.unwrap_or(0));
        let own_params = own.as_ref().and_then(|rule| serde_json::from_str(&rule.params).ok());
        let params = serde_json::Value::Object(test.params.clone().or(own_params).unwrap_or_default());
        let may = test.may.clone().or(own.map(|rule| rule.may)).unwrap_or(Power::ALL.into());

        let surroundings = Arc::new(Surroundings::of(catalog));
        let attach = |rules: &[RuleRef], codes: &[Arc<Code>]| {
            Ruled::new(self, codes.to_vec(), subject.with_rules(Rules(rules.to_vec())), surroundings.clone())
        };
        let mut codes: Vec<_> =
            rules.iter().map(|rule| self.code(&rule.digest, &catalog.plugins[&rule.digest])).collect();
        let others = attach(&rules, &codes);
        let digest = blake3::hash(&test.file).to_string();
        rules.insert(
            index,
            RuleRef { plugin: test.name.to_owned(), digest, params: params.to_string(), may: may.clone() },
        );
        codes.insert(index, code);
        let ruled = attach(&rules, &codes);
        ruled.ensure_sound()?;
        ruled.stack()?.trial(ruled.now(), self.limits.request_fuel)?;

        let player = test.player(&ruled, index)?;
        let Measurement { hooks, rolls, log, bonus, player: after } =
            ruled.measure(index, player.clone(), test.rolls)?;
        Ok(PluginReport {
            plugin: test.name.to_owned(),
            bytes: test.file.len(),
            params,
            may,
            description: PluginInfo::new(test.name, kind),
            quote: ruled
                .quote(player.clone(), ruled.fresh_pity().as_ref(), None, &|text| text.to_string())?,
            odds: Comparison::new((&others, &ruled), &player, test.copies)?,
            first_roll: FirstRoll::new(ruled.query(1)?, &player)?,
            hooks,
            rolls,
            bonus,
            state_after: after.state(index).to_string(),
            shared_state_after: after.shared(index).to_string(),
            fuel_limit: self.limits.fuel,
            log,
        })
    }

    /// Compiles a file that is not part of a revision.
    fn compile_loose(&self, name: &str, file: &Arc<[u8]>) -> Result<(Arc<Code>, Arc<LoadedPlugin>)> {
        within("the plugin's size in bytes", file.len().max(1) as u64, PLUGIN_BYTES)?;
        let code = Arc::new(Code::new(file));
        let plugin = self.compile(&code).map_err(|error| unloadable(name, &error))?;
        Ok((code, plugin))
    }
}

impl PluginTest<'_> {
    fn subject(&self, catalog: &Catalog, plugin: &LoadedPlugin) -> Result<Subject> {
        if let Some(target) = self.target {
            return target.find(catalog);
        }
        let (sets, banners) = (catalog.sets.values().cloned(), catalog.banners.values().cloned());
        let all = banners.map(Subject::Banner).chain(sets.map(Subject::Set));
        let candidates: Vec<Subject> =
            all.filter(|subject| plugin.kind(World::of(subject)).is_ok()).collect();
        let user =
            candidates.iter().find(|subject| subject.rules().iter().any(|rule| rule.plugin == self.name));
        user.or(candidates.first()).cloned().ok_or_else(|| {
            let kind = if plugin.kind(World::Banner).is_ok() { "banner" } else { "set" };
            Error::Invalid(format!("there is no {kind} to try the plugin on; point --root at content, such as `pullsmith init` makes"))
        })
    }

    /// `index` is that of the rule that is tested.
    fn player(&self, ruled: &Ruled, index: usize) -> Result<Participant> {
        let states = |own: &str| vec![RuleState::default(); index].into_iter().chain([own.into()]).collect();
        let mut player = Participant::new(states(self.state), states(self.shared_state), Holdings::default());
        if let Some(value) = self.choice {
            let (mut runner, pity) = (ruled.request_runner(ruled.now())?, ruled.fresh_pity());
            ruled.choose(
                &mut runner,
                (Some(index), value),
                (&mut player, pity.as_ref()),
                &mut SeededDice::new(0),
            )?;
        }
        Ok(player)
    }
}

impl Ruled {
    fn fresh_pity(&self) -> Option<Pity> {
        if let Subject::Banner(banner) = &self.subject { Some(Pity::fresh(banner)) } else { None }
    }

    /// Makes requests of the fewest rolls on offer, and enters the plugin of the rule at `index` for every hook.
    fn measure(&self, index: usize, mut player: Participant, rolls: u32) -> Result<Measurement> {
        let compile =
            |code: &Arc<Code>| self.plugins.compile(code).map_err(|error| Error::Plugin(error.message));
        let metered =
            Arc::new(Metered { plugin: compile(&self.codes[index])?.wasm.clone(), calls: Mutex::default() });
        let mut plugins = self
            .codes
            .iter()
            .map(|code| Ok(compile(code)?.wasm.clone() as Arc<dyn Plugin>))
            .collect::<Result<Vec<_>>>()?;
        plugins[index] = metered.clone();
        let stack = Stack::new(self.subject.clone(), self.surroundings.clone(), plugins);
        locked(&metered.calls).clear();
        let (mut pity, mut dice) = (self.fresh_pity(), SeededDice::new(1));
        let (mut made, mut log, mut bonus) = (0, Vec::new(), Gift::default());
        while made < rolls {
            let runner = &mut Runner::new(&stack, self.now(), u64::MAX);
            runner.status(index, &mut player, pity.as_ref())?;
            runner.choice(index, &mut player, pity.as_ref())?;
            let size = runner.sizes(&USUAL_SIZES, &mut player, pity.as_ref())?[0];
            if let Some(unit) = self.subject.price()
                && runner.begin((size, unit), &mut player, pity.as_ref())?.is_err()
            {
                break;
            }
            if let (Subject::Banner(banner), Some(pity)) = (&self.subject, &mut pity) {
                (0..size).try_for_each(|_| {
                    RuledBanner::new(banner).pull(runner, &mut player, pity, &mut dice).map(drop)
                })?;
            } else if let Subject::Set(set) = &self.subject {
                runner.end_request(&mut player, None, &mut dice)?;
                runner.begin_opening(size, &mut player);
                (0..size).try_for_each(|_| {
                    PackRoller::new(set).open_ruled(runner, &mut player, "", &mut dice).map(drop)
                })?;
            }
            made += size;
            bonus.add(&runner.bonuses()[index]);
            log.extend(runner.take_log().into_iter().map(|(_, line)| line).take(LOG_LINES - log.len()));
        }
        let hooks = stack.rules()[index].hooks().iter().map(|&hook| (hook, metered.cost(hook))).collect();
        Ok(Measurement { hooks, rolls: made, log, bonus, player })
    }

    fn set_odds_of(&self, set: &Set, player: &Participant) -> Result<Box<SetOdds>> {
        let is_new = player.is_new() && (0..self.codes.len()).all(|rule| player.shared(rule).is_empty());
        Ok(Box::new(match self.steers()? {
            true => self.set_odds(set, None, Some(player).filter(|_| !is_new))?,
            false => SetOdds::new(set, |_| false),
        }))
    }

    fn banner_odds_of(&self, banner: &Banner, player: &Participant, copies: u32) -> Result<Box<BannerOdds>> {
        let pity = Pity::fresh(banner);
        Ok(Box::new(match self.steers()? {
            true => self.banner_odds(banner, (copies, 1), (player, &pity))?,
            false => BannerOdds::new(banner, &BannerRates::new(&banner.tiers), &pity, copies),
        }))
    }
}

impl Comparison {
    /// `others` has the same rules as `all`, but for the one that is tested.
    fn new((others, all): (&Ruled, &Ruled), player: &Participant, copies: u32) -> Result<Self> {
        let (newcomer, note) = (Participant::default(), all.plain_note()?);
        Ok(match &all.subject {
            Subject::Set(set) => {
                let mut with = all.set_odds_of(set, player)?;
                with.rule.get_or_insert(note);
                Self::Slot { without: others.set_odds_of(set, &newcomer)?, with }
            }
            Subject::Banner(banner) => {
                let mut with = all.banner_odds_of(banner, player, copies)?;
                with.rule.get_or_insert(note);
                Self::Banner { without: others.banner_odds_of(banner, &newcomer, copies)?, with }
            }
        })
    }
}
