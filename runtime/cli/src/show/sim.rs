//! What a simulation counted, beside what the odds say.

use pullsmith_engine::{BannerSim, SetSim};
use pullsmith_rules::chance::{grouped, percent, significant};
use pullsmith_rules::odds::{BannerOdds, PackOdds};
use pullsmith_rules::pack::{Print, Set};
use pullsmith_view::Grade;

use super::odds::rarity;
use super::style::{BOLD, DIM, graded, paint, table};

fn heading(rolls: u64, what: &str, seed: u64) -> String {
    format!(
        "{} {}\n\n",
        paint(BOLD, format!("{} {what}", grouped(rolls))),
        paint(DIM, format!("seed {seed}"))
    )
}

pub fn set_sim(sim: &SetSim, set: &Set, odds: &PackOdds) -> String {
    let rows =
        odds.rarities.iter().enumerate().filter(|(_, (_, odds))| odds.cards > 0).map(|(rank, (id, own))| {
            let counts =
                || set.cards.iter().filter(|card| card.rarity == rank).map(|card| sim.cards[&card.number]);
            vec![
                rarity(odds, id),
                grouped(sim.rarities[id]),
                significant(sim.rarities[id] as f64 / sim.packs as f64, 5),
                significant(own.per_pack, 5),
                format!(
                    "{} to {}",
                    grouped(counts().min().unwrap_or(0)),
                    grouped(counts().max().unwrap_or(0))
                ),
            ]
        });
    let mut text = heading(sim.packs, &format!("packs of {}", set.name), sim.seed);
    text += &table(&["Rarity", ">Cards", ">Per pack", ">By the odds", ">Copies of each"], rows);
    if !set.sheets.is_empty() {
        let row = |print: Print| {
            let count: u64 = sim.prints.iter().filter(|it| it.print == print).map(|it| it.count).sum();
            let printings = (0..).zip(set.printings()).filter(|(_, it)| it.print == print);
            let expected: f64 = printings.map(|(index, _)| odds.printing(set, index).per_pack).sum();
            let per_pack = significant(count as f64 / sim.packs as f64, 5);
            (expected > 0.0)
                .then(|| vec![print.name().to_owned(), grouped(count), per_pack, significant(expected, 5)])
        };
        let rows = Print::ALL.into_iter().filter_map(row);
        text += &format!("\n{}", table(&["Print", ">Cards", ">Per pack", ">By the odds"], rows));
    }
    text.extend(sim.variants.iter().map(|(name, &count)| {
        format!("\n{name}: {} ({})", grouped(count), percent(count as f64 / sim.packs as f64))
    }));
    text
}

pub fn banner_sim(sim: &BannerSim, odds: &BannerOdds) -> String {
    let rows = odds.tiers.iter().enumerate().map(|(index, (id, odds))| {
        let (wins, featured) = (sim.tiers[id], sim.featured[id]);
        let share = percent(wins as f64 / sim.pulls as f64);
        vec![
            graded(&odds.name, Grade::of_tier(index, sim.tiers.len())),
            grouped(wins),
            share,
            percent(odds.overall),
            grouped(featured),
        ]
    });
    heading(sim.pulls, &format!("pulls of {}", odds.name), sim.seed)
        + &table(&["Tier", ">Wins", ">Share", ">By the odds", ">Featured"], rows)
        + &sim.shiny.map_or(String::new(), |count| {
            let share = percent(count as f64 / sim.pulls as f64);
            format!("Shiny: {} ({share}; by the odds {})", grouped(count), percent(odds.shiny))
        })
}
