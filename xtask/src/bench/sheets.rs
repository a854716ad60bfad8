//! The speed of rolling and of odds for boosters that are made of sheets.
//!
//! The sets have the sizes and weights of real boosters, and none of their cards.

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_json::{Map, Value, json};

use super::Target::{AtLeast, AtMost};
use super::{baseline, note, quantile, report, roots};
use crate::program::Program;

const MILLIONS: u32 = 10;

/// Returns a sheet's `cards` from the number `first` on. Each group is so many cards of one weight.
fn weighted(first: u32, groups: &[(usize, u32)]) -> Value {
    let weights = groups.iter().flat_map(|&(cards, weight)| std::iter::repeat_n(weight, cards));
    (first..)
        .zip(weights)
        .map(|(number, weight)| (number.to_string(), json!(weight)))
        .collect::<Map<_, _>>()
        .into()
}

fn slots(slots: &[(u32, &str)]) -> Value {
    slots.iter().map(|&(count, sheet)| json!({ "count": count, "sheets": { sheet: 1 } })).collect()
}

/// Fifteen cards, of which a foil from a sheet of every card replaces a common in 9 packs of 40.
fn magic_2010() -> Value {
    let rest = [(1, "basic"), (3, "uncommon"), (1, "rare")];
    json!({
        "total": 249,
        "sheets": {
            "basic": { "cards": weighted(1, &[(20, 1)]) },
            "common": { "cards": weighted(21, &[(101, 1)]) },
            "uncommon": { "cards": weighted(122, &[(60, 1)]) },
            "rare": { "cards": weighted(182, &[(53, 2), (15, 1)]) },
            "foil": { "print": "holo", "cards": weighted(1, &[(121, 144), (60, 121), (53, 72), (15, 36)]) },
        },
        "pack_slots": slots(&[&[(10, "common")], &rest[..]].concat()),
        "variants": [
            { "name": "foil", "chance": "9/40", "pack_slots": slots(&[&[(9, "common"), (1, "foil")], &rest[..]].concat()) },
        ],
    })
}

/// Several draws without repeats from sheets of many weights.
fn arabian_nights() -> Value {
    json!({
        "total": 92,
        "sheets": {
            "common": { "cards": weighted(1, &[(10, 1), (7, 2), (10, 3), (9, 4), (4, 5), (1, 11)]) },
            "uncommon": { "cards": weighted(42, &[(33, 2), (17, 3), (1, 4)]) },
        },
        "pack_slots": slots(&[(6, "common"), (2, "uncommon")]),
    })
}

/// Three wrappers, sheets that repeat, and a god pack.
fn pocket() -> Value {
    let (mut sheets, mut first) = (Map::new(), 1);
    for (name, cards) in
        ["a", "b", "c", "d", "e", "f", "g", "h"].into_iter().zip([99, 69, 42, 15, 24, 30, 3, 3])
    {
        sheets.insert(name.to_owned(), json!({ "repeats": true, "cards": weighted(first, &[(cards, 1)]) }));
        first += cards as u32;
    }
    let last = json!({ "b": 60, "c": 20, "d": 6.664, "e": 10.288, "f": 2, "g": 0.888, "h": 0.16 });
    let best = json!({ "e": 40, "f": 50, "g": 5, "h": 5 });
    json!({
        "total": 285,
        "wrappers": ["w0", "w1", "w2"],
        "sheets": sheets,
        "pack_slots": [{ "count": 3, "sheets": { "a": 1 } }, { "count": 2, "sheets": last }],
        "variants": [{ "name": "god pack", "chance": "0.05%", "pack_slots": [{ "count": 5, "sheets": best }] }],
    })
}

fn write_set(root: &Path, id: &str, base: u32, mut set: Value) -> Result<()> {
    let is_tied = set.get("wrappers").is_some();
    let row = |number: u64| {
        let wrapper = if is_tied { format!("w{}", number % 3) } else { String::new() };
        format!("{number},Card {number},common,{wrapper}\n")
    };
    let rows: String = (1..=set["total"].as_u64().unwrap_or(0)).map(row).collect();
    set["name"] = id.into();
    set["model_data_base"] = base.into();
    let folder = root.join("data/bench/tcg/sets").join(id);
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("set.json"), format!("{set:#}"))?;
    Ok(fs::write(folder.join("cards.csv"), format!("number,name,rarity,wrappers\n{rows}"))?)
}

/// Returns the millions of packs that a program rolls in a CPU second.
fn rate(program: &Program, root: &Path, set: &str) -> Result<f64> {
    let args = format!("sim set {set} -n {MILLIONS}000000 --seed 1");
    Ok(f64::from(MILLIONS) / quantile(0.5, 5, |_| Ok(program.run(root, &args)?.cpu_seconds))?)
}

pub fn sheets(program: &Program) -> Result<()> {
    let root = roots::shipped(program)?;
    let sets = [("magic_2010", magic_2010()), ("arabian_nights", arabian_nights()), ("pocket", pocket())];
    for ((id, set), base) in sets.into_iter().zip([20_000, 21_000, 22_000]) {
        write_set(root.path(), id, base, set)?;
        let args = format!("odds set {id}");
        let time = quantile(0.5, 11, |_| Ok(program.run(root.path(), &args)?.milliseconds))?;
        report(&format!("{args}, the whole process"), time, "ms", AtMost(100.0));
    }
    let (base_set, magic) = (rate(program, root.path(), "base1")?, rate(program, root.path(), "magic_2010")?);
    note("sim: Base Set packs a CPU second", base_set, "million");
    note("sim: Magic 2010 packs a CPU second", magic, "million");
    let Some(earlier) = baseline(program) else { return Ok(()) };
    let released = rate(&earlier, roots::shipped(&earlier)?.path(), "base1")?;
    report("sim: Base Set, against the earlier release", base_set / released, "times", AtLeast(0.9));
    report("sim: Magic 2010, against that release's Base Set", magic / released, "times", AtLeast(0.34));
    Ok(())
}
