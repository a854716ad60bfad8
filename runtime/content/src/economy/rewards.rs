//! Reads the reward rules in `data/<namespace>/tcg/rewards`, which the Cobblemon: TCG mod shares.
//!
//! A rule that the mod or an add-on could use, but that names a trigger or a set which is unknown here, is skipped with
//! a warning. So a root that holds the mod's files keeps loading.

use std::collections::{BTreeSet, HashMap};

use pullsmith_rules::banner::{PackReward, Prize};
use pullsmith_rules::chance::Chance;
use pullsmith_rules::economy::{RewardRule, Trigger};
use pullsmith_rules::limits::{ADVANCEMENTS, ENTRIES_PER_TRIGGER, REWARD_RULES, ROLLS_PER_REQUEST};
use pullsmith_rules::names;

use super::conditions::ConditionsFile;
use crate::diagnostic::{Diagnostic, Place};
use crate::faults::Faults;
use crate::layout::Layout;
use crate::mod_config::RewardSettings;
use crate::prizes::{self, EntryForm, KnownNames};
use crate::scan::Files;
use crate::shape::{At, Id, Int, List, OneOrMore, Text, read_file, record};
use crate::source::quoted;

record! {
    /// A rule that pays players for what they do in the game.
    pub struct RewardFile {
        /// cobblemontcg:capture, cobblemontcg:level_up, cobblemontcg:dex_progress, pullsmith:play_time or pullsmith:advancement.
        required trigger: Text,
        /// The set whose packs it pays.
        optional set: Text,
        /// In place of `set`: the entries that it pays, written like those of a banner.
        optional gives: List<EntryForm>,
        /// How many packs it pays, or how many times it pays `gives`. By default 1.
        optional amount: Int<1, { ROLLS_PER_REQUEST as u64 }>,
        /// The chance that it pays, such as 0.05. By default it always does.
        optional chance: Chance,
        /// What must hold.
        optional conditions: ConditionsFile,
        /// A name that players' milestones are kept under. By default it follows from the trigger and the conditions.
        optional id: Id,
    }
}

/// Returns the rules that are switched on, each with its place.
pub fn read(
    layout: &Layout,
    files: &Files,
    settings: &RewardSettings,
    names: &KnownNames<'_>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<(RewardRule, Place)> {
    let (mut rules, mut ids) = (Vec::<(RewardRule, Place)>::new(), RuleIds::default());
    let names = KnownNames { owner: "the reward rule", ..*names };
    // Files that are switched off are not read, so that the switch can also get a root past their errors.
    for (_, path) in layout.rewards.iter().filter(|_| !settings.triggers.is_empty()) {
        let Some(mut faults) = files.open(path, diagnostics) else { continue };
        for file in read_file::<OneOrMore<RewardFile>>(&mut faults).map_or(Vec::new(), |list| list.value.0) {
            if rules.len() == REWARD_RULES {
                faults.error(
                    file.span,
                    format!("there may be at most {REWARD_RULES} reward rules"),
                    "remove some",
                );
                break;
            }
            let rule = rule(&file, &names, &mut ids, &mut faults)
                .filter(|it| settings.triggers.contains(&it.trigger));
            rules.extend(rule.map(|rule| (rule, faults.place(file.span))));
        }
        diagnostics.extend(faults.finish());
    }
    let (mut advancements, mut entries) = (BTreeSet::new(), HashMap::<&str, u64>::new());
    for (rule, place) in &rules {
        let total = entries.entry(rule.trigger.id()).or_default();
        let was_within = *total <= ENTRIES_PER_TRIGGER;
        *total +=
            u64::from(rule.amount) * rule.gives.iter().map(|prize| prize.parts().len() as u64).sum::<u64>();
        if was_within && *total > ENTRIES_PER_TRIGGER {
            diagnostics.push(place.error(
                format!(
                    "with this rule, one `{}` could pay more than the limit of {ENTRIES_PER_TRIGGER} entries",
                    rule.trigger.id()
                ),
                "lower the rules' `amount`, and give a larger count in each entry instead",
            ));
        }
        let is_new = rule.conditions.advancement.as_ref().is_some_and(|id| advancements.insert(id));
        if is_new && advancements.len() == ADVANCEMENTS + 1 {
            diagnostics.push(
                place.error(format!("rules may name at most {ADVANCEMENTS} advancements"), "remove some"),
            );
        }
        let packs = rule.most_packs() * u64::from(rule.amount);
        if let Some(cap) = settings.daily_pack_cap.filter(|&cap| packs > cap.into()) {
            diagnostics.push(place.warning(
                format!("this rule can pay {packs} packs, and the daily cap allows only {cap}"),
                "pay fewer, or raise rewards.dailyPackCap in config/cobblemontcg-common.toml",
            ));
        }
    }
    rules
}

/// Gives each rule an id that outlasts a move to another file, and a change of its chance or its prizes.
#[derive(Default)]
struct RuleIds {
    uses: HashMap<String, u32>,
    written: HashMap<String, Place>,
}

impl RuleIds {
    fn next(&mut self, file: &RewardFile, rule: &RewardRule, faults: &mut Faults) -> String {
        if let Some(id) = file.id.at() {
            if let Some(first) = self.written.insert(id.to_string(), faults.place(id.span)) {
                let (message, hint) =
                    (format!("the id {} is given twice", quoted(id)), "rename one of the two");
                faults.add(|source| source.place(id.span).error(message, hint).also(&first, "first here"));
            }
            return id.to_string();
        }
        let conditions = serde_json::to_vec(&rule.conditions).expect("conditions are plain data");
        let id = format!("{}-{}", rule.trigger.name(), &blake3::hash(&conditions).to_hex()[..8]);
        let uses = self.uses.entry(id.clone()).or_default();
        *uses += 1;
        if *uses == 1 { id } else { format!("{id}+{uses}") }
    }
}

fn rule(
    file: &At<RewardFile>,
    names: &KnownNames<'_>,
    ids: &mut RuleIds,
    faults: &mut Faults,
) -> Option<RewardRule> {
    let (trigger, none) = (trigger(file.trigger.at()?, faults)?, ConditionsFile::default());
    let conditions =
        if file.conditions.is_faulty() { return None } else { file.conditions.get().unwrap_or(&none) };
    let mut rule = RewardRule {
        id: String::new(),
        trigger,
        conditions: conditions.read(trigger, file.span, names.species, faults),
        chance: file.chance.or(Chance::ALWAYS),
        gives: Vec::new(),
        amount: file.amount.number().unwrap_or(1),
    };
    // A rule that is skipped still takes its id, so that the others keep theirs.
    rule.id = ids.next(file, &rule, faults);
    Some(RewardRule { gives: gives(file, names, faults)?, ..rule })
}

fn trigger(typed: &At<Text>, faults: &mut Faults) -> Option<Trigger> {
    let found = Trigger::named(typed);
    if found.is_none() {
        let (message, hint) = (
            format!("there is no trigger {}", quoted(typed)),
            names::hint(typed, Trigger::ALL.map(Trigger::id)),
        );
        match typed
            .split_once(':')
            .is_some_and(|(namespace, _)| names::closest(namespace, ["cobblemontcg", "pullsmith"]).is_none())
        {
            true => faults.warning(typed.span, format!("{message}, so this rule is skipped"), hint),
            false => faults.error(typed.span, message, hint),
        }
    }
    found
}

fn gives(file: &At<RewardFile>, names: &KnownNames<'_>, faults: &mut Faults) -> Option<Vec<Prize>> {
    if file.set.is_absent() == file.gives.is_empty() {
        let message = if file.set.is_absent() {
            "the rule pays nothing"
        } else {
            "the rule has both `set` and `gives`"
        };
        faults.error(file.span, message, "give it either a `set` or `gives`");
        return None;
    }
    let Some(typed) = file.set.at() else { return Some(prizes::list(&file.gives, names, faults)) };
    match names.set_id(typed) {
        Ok(id) => Some(vec![Prize::Pack(PackReward { pack: id.to_owned(), count: 1 })]),
        Err(unknown) => {
            faults.warning(typed.span, format!("{}, so this rule is skipped", unknown.message), unknown.hint);
            None
        }
    }
}
