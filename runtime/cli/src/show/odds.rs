//! The odds of sets and banners.

use jiff::tz::TimeZone;
use pullsmith_lang::{counted, noun_for};
use pullsmith_rules::banner::Banner;
use pullsmith_rules::chance::{grouped, percent, significant};
use pullsmith_rules::odds::{
    BannerOdds, CardOdds, Finish, Interval, LayoutOdds, PackOdds, PrintOdds, PrizeCost, PrizeOdds, PrizeWait,
    RuleNote, SetOdds, TierOdds, Wait,
};
use pullsmith_rules::plugin::Power;
use pullsmith_view::{Grade, TierView, View};

use super::style::{BOLD, DIM, GOLD, chance, graded, paint, table, time};

/// One of the rarities of some odds, which lists them in order of rank.
pub(super) fn rarity(odds: &PackOdds, id: &str) -> String {
    let (rank, _, rarity) = odds.rarities.get_full(id).expect("odds list every rarity of their set");
    graded(&rarity.name, Grade::of_card(rank, rarity.holo))
}

pub(super) fn with_interval(
    figure: String,
    interval: Option<Interval>,
    format: impl Fn(f64) -> String,
) -> String {
    let marked = |Interval { low, high }| {
        format!("≈ {figure} {}", paint(DIM, format!("(95%: {} to {})", format(low), format(high))))
    };
    interval.map_or_else(|| figure.clone(), marked)
}

fn wait(wait: &Wait, unit: &str) -> String {
    let Some(mean) = wait.mean else { return format!("too many {unit} to work out") };
    let figure = |value: f64| significant(value, 4);
    let percentiles = [(50, wait.p50), (90, wait.p90), (99, wait.p99)].into_iter();
    let percentile = |(share, steps): (u32, Option<u64>)| match steps {
        Some(steps) => format!(", {share}% within {steps}"),
        None => format!(", {share}% within too many to work out"),
    };
    let percentiles: String = percentiles.map(percentile).collect();
    let mean = with_interval(figure(mean), wait.interval, figure);
    let caveat = match (wait.exact, wait.interval) {
        (true, _) => "",
        (false, Some(_)) => " (estimated)",
        (false, None) => " (only the mean is sure to be exact)",
    };
    format!("{mean} {unit} on average{percentiles}{caveat}")
}

pub(super) fn heading(name: &str, id: &str, exact: bool, rule: Option<&RuleNote>) -> String {
    let exactness = match (exact, rule.is_some_and(|rule| !rule.conditions.is_empty())) {
        (true, false) => "exact odds",
        (true, true) => "exact odds under the conditions below",
        (false, _) => "estimated odds: there are too many cases to walk",
    };
    format!("{} {}\n{}", paint(BOLD, name), paint(DIM, format!("{id}, {exactness}")), rule_note(rule))
}

fn rule_note(rule: Option<&RuleNote>) -> String {
    let Some(rule) = rule else { return String::new() };
    let minute = rule.as_of.map(|minute| format!(", as of {}", time(minute, &TimeZone::UTC)));
    let conditions: String = rule.conditions.iter().map(|condition| format!("  {condition}\n")).collect();
    let (noun, names) = (noun_for(rule.plugins.len(), "rule"), rule.plugins.join("`, `"));
    format!("Through the {noun} `{names}`{}.\n{conditions}", minute.unwrap_or_default())
}

/// The cards of each rarity that a rule or a wrapper does not treat alike, by chance.
pub(super) fn uneven_cards(odds: &PackOdds) -> String {
    const NAMED: usize = 4;
    let mut rows = Vec::new();
    for (id, of_rarity) in &odds.rarities {
        let mut cards: Vec<&CardOdds> = odds.cards.iter().filter(|card| card.rarity == *id).collect();
        // In an estimate, cards of one chance come out apart by luck alone.
        let stands_out = |card: &&CardOdds| {
            let noise = card.interval.map_or(1e-9, |interval| interval.high - interval.low);
            (card.chance - of_rarity.per_card).abs() > noise
        };
        if !cards.iter().any(stands_out) {
            continue;
        }
        cards.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        for alike in cards.chunk_by(|one, other| percent(one.chance) == percent(other.chance)) {
            let mut names: Vec<String> =
                alike.iter().take(NAMED).map(|card| format!("{} {}", card.number, card.name)).collect();
            names.extend((alike.len() > NAMED).then(|| format!("{} more", alike.len() - NAMED)));
            rows.push(vec![rarity(odds, id), chance(alike[0].chance), names.join(", ")]);
        }
    }
    if rows.is_empty() {
        String::new()
    } else {
        format!("\n{}", table(&["Rarity", "In a pack", "Cards"], rows))
    }
}

fn layout(layout: &LayoutOdds, odds: &SetOdds) -> String {
    let rows = layout.slots.iter().map(|slot| {
        let share = |(id, &share): (&String, &f64)| format!("{} {}", rarity(&odds.pack, id), percent(share));
        let mut shares: Vec<String> = slot.chances.iter().map(share).collect();
        if !slot.sheets.is_empty() {
            shares =
                slot.sheets.iter().map(|(name, &share)| format!("sheet {name} {}", percent(share))).collect();
        }
        shares.extend(slot.holo_chance_from_config.then(|| paint(DIM, "holo chance from config")));
        vec![slot.count.to_string(), shares.join("  ")]
    });
    let cards = counted(layout.slots.iter().map(|slot| slot.count).sum::<u32>(), "card");
    let how_often = if odds.pack.layouts.len() > 1 {
        format!(", {} of packs", percent(layout.chance))
    } else {
        String::new()
    };
    let title =
        paint(BOLD, layout.variant.as_ref().map_or("Slots".to_owned(), |name| format!("Slots of a {name}")));
    format!("\n{title} ({cards}{how_often})\n{}", table(&[">Cards", "Each card is"], rows))
}

/// Lists the prints that a pack can hold. Cards of one set, rarity and print share a row if their odds are equal.
fn prints(odds: &SetOdds) -> String {
    const NAMED: usize = 3;
    let figure = |print: &PrintOdds| significant(print.per_pack, 4);
    let rank = |print: &PrintOdds| odds.pack.rarities.get_index_of(&print.rarity);
    let kind = |print: &PrintOdds| {
        (print.set != odds.set, print.set.clone(), rank(print), print.rarity.clone(), print.print)
    };
    let mut prints: Vec<&PrintOdds> = odds.prints.iter().collect();
    prints.sort_by(|one, other| kind(one).cmp(&kind(other)).then(other.per_pack.total_cmp(&one.per_pack)));
    let rows =
        prints.chunk_by(|one, other| kind(one) == kind(other) && figure(one) == figure(other)).map(|alike| {
            let first = alike[0];
            let mut names: Vec<String> =
                alike.iter().take(NAMED).map(|it| format!("{} {}", it.number, it.name)).collect();
            names.extend((alike.len() > NAMED).then(|| format!("{} more", alike.len() - NAMED)));
            let rarity = match first.set == odds.set {
                true => rarity(&odds.pack, &first.rarity),
                false => format!("{} of {}", first.rarity, first.set),
            };
            let in_a_pack = first.chance.map_or(String::new(), chance);
            vec![rarity, first.print.name().to_owned(), figure(first), in_a_pack, names.join(", ")]
        });
    format!("\n{}", table(&["Rarity", "Print", ">Copies a pack", "In a pack", "Cards"], rows))
}

fn packs_and_cost(finish: &Finish) -> String {
    let cost = finish
        .cost
        .as_ref()
        .map(|cost| format!(" That is about {} {}.", grouped(cost.amount), cost.currency));
    format!("{}.{}", wait(&finish.packs, "packs"), cost.unwrap_or_default())
}

pub fn set_odds(odds: &SetOdds, player: Option<&str>) -> String {
    let mut text = heading(&odds.name, &odds.set, odds.pack.exact, odds.rule.as_ref());
    text.extend(odds.wrapper.iter().map(|name| format!("For packs in the wrapper {name}.\n")));
    let has_sheets = odds.pack.layouts.iter().flat_map(|it| &it.slots).any(|slot| !slot.sheets.is_empty());
    if odds.rule.is_some() {
        text += &player
            .map_or("In the long run.\n".to_owned(), |player| format!("For the next pack of {player}.\n"));
    }
    text.extend(odds.pack.layouts.iter().map(|one| layout(one, odds)));
    let rows = odds.pack.rarities.iter().filter(|(_, odds)| odds.cards > 0).map(|(id, own)| {
        let figure = |value: f64| significant(value, 4);
        let per_pack = with_interval(figure(own.per_pack), own.interval, figure);
        vec![rarity(&odds.pack, id), own.cards.to_string(), per_pack, chance(own.per_card)]
    });
    text += &format!(
        "\n{}\n{}{}\n",
        paint(BOLD, "Per pack"),
        table(&["Rarity", ">Cards in set", ">Per pack", "A given card"], rows),
        if has_sheets { prints(odds) } else { uneven_cards(&odds.pack) }
    );
    let finish = &odds.finish;
    text += &match finish.missing - finish.unreachable {
        0 => "No card that packs can hold is missing.\n".to_owned(),
        missing => {
            format!("To find {}: {}\n", counted(missing, "missing card"), packs_and_cost(finish))
        }
    };
    if finish.unreachable > 0 {
        text += &format!("No pack can hold {}.\n", counted(finish.unreachable, "other card"));
    }
    text.extend(odds.master.iter().map(|master| {
        format!("To find all {} prints from nothing: {}\n", master.missing, packs_and_cost(master))
    }));
    text
}

/// `mark` goes before the chances of a single pull.
fn tier_row(label: String, odds: &TierOdds, mark: &str, for_player: bool) -> Vec<String> {
    let has_featured = odds.entries.iter().any(|entry| entry.featured);
    let mut row = vec![
        label,
        format!("{mark}{}", percent(odds.base)),
        with_interval(percent(odds.overall), odds.interval, percent),
        odds.mean_pulls.map_or("never".to_owned(), |pulls| significant(pulls, 4)),
        odds.hard_pity.map_or(String::new(), |hard| hard.to_string()),
        if has_featured { percent(odds.featured_share) } else { String::new() },
    ];
    if for_player {
        let guarantee =
            if odds.pity.guarantee { paint(GOLD, " featured is guaranteed") } else { String::new() };
        row.extend([format!("{mark}{}", percent(odds.next)), format!("{}{guarantee}", odds.pity.count)]);
    }
    row
}

pub fn banner_odds(view: &View<'_>, banner: &Banner, odds: &BannerOdds, player: Option<&str>) -> String {
    let tiers = view.tier_odds(banner, odds);
    let label = |tier: &TierView<'_>| graded(&tier.rank.name, tier.rank.grade);
    let next = format!(">Next for {}", player.unwrap_or_default());
    let personal = |count: usize| if player.is_some() { count } else { 0 };
    let mut text = heading(&odds.name, &odds.banner, odds.exact, odds.rule.as_ref());
    // Where a rule keeps state, the chance before pity need not be that of any later pull.
    let (base, meaning) = match odds.rule.as_ref().is_some_and(|rule| rule.reads_state) {
        true => (">First pull", "First pull is a new player's, without pity"),
        false => (">Base", "Base is without pity"),
    };
    text += &format!(
        "A pull costs {}{}. {meaning}; overall is with it, in the long run.\n\n",
        view.price(&odds.cost, 1),
        if banner.rules.any_may(Power::Price) { ", unless a rule sets the price (see `quote`)" } else { "" }
    );

    let headings = ["Tier", base, ">Overall", ">Mean pulls", ">At the latest", ">Featured", &next, "Misses"];
    // Only a rule can make a single pull too large to walk.
    let mark = if odds.rule.is_some() && !odds.exact { "≈ " } else { "" };
    let rows = tiers.iter().map(|tier| tier_row(label(tier), tier.odds, mark, player.is_some()));
    text += &table(&headings[..6 + personal(2)], rows);

    let prize_row = |label: String, name: String, prize: &PrizeOdds| {
        let next = player.map(|_| percent(prize.next));
        [label, name, percent(prize.base), chance(prize.overall)].into_iter().chain(next).collect::<Vec<_>>()
    };
    let mut rows = Vec::new();
    for tier in &tiers {
        for (place, entry) in tier.entries.iter().enumerate() {
            let mut title = view.in_full(&entry.prize);
            title.extend(entry.odds.limit.map(|limit| format!(" [{}]", view.limit(limit))));
            title.extend(entry.odds.capped.then_some(" limit reached"));
            let name = if entry.odds.featured { paint(GOLD, format!("{title} ▲ rate up")) } else { title };
            rows.push(prize_row(
                if place == 0 { label(tier) } else { String::new() },
                name,
                &entry.odds.prize,
            ));
        }
    }
    let sums = view.repeated_prizes(banner, odds).into_iter();
    rows.extend(sums.map(|sum| prize_row(paint(DIM, "In all"), sum.prize.title, sum.odds)));
    text += &format!("\n{}\n", table(&["Tier", "Prize", base, "Overall", &next][..4 + personal(1)], rows));

    text.extend(banner.has_capped_prizes().then(|| view.text("odds-capped") + "\n"));
    text.extend(
        (odds.shiny > 0.0).then(|| format!("A pull is a shiny Pokémon with {}.\n", chance(odds.shiny))),
    );
    let wins =
        |kind: &str| format!("{} {kind}{} {}", odds.copies, tiers[0].rank.name, noun_for(odds.copies, "win"));
    text.extend(
        odds.featured.iter().map(|pulls| format!("To {}: {}.\n", wins("featured "), wait(pulls, "pulls"))),
    );
    text.extend(odds.best.iter().map(|pulls| format!("To {}: {}.\n", wins(""), wait(pulls, "pulls"))));
    text.extend(odds.prize.iter().map(|prize| prize_wait(view, prize, odds.copies)));
    text
}

fn prize_wait(view: &View<'_>, prize: &PrizeWait, copies: u32) -> String {
    if !prize.can_be_won {
        return format!("\n{} cannot be won as things stand.\n", prize.name);
    }
    let cost = |cost: &PrizeCost| {
        let amount = format!("{} {}", significant(cost.mean, 4), view.currency_name(&cost.currency, 2));
        let pace = if prize.costs.len() > 1 || cost.count > 1 {
            format!(", {} at a time", counted(cost.count, "pull"))
        } else {
            String::new()
        };
        format!("  That costs {}{amount} on average{pace}.\n", if cost.exact { "" } else { "≈ " })
    };
    let costs: String = prize.costs.iter().map(cost).collect();
    format!("\nTo {copies} {}: {}.\n{costs}", paint(BOLD, &prize.name), wait(&prize.wait, "pulls"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentile_that_is_unknown_is_not_dropped() {
        let long = Wait {
            exact: false,
            mean: Some(9.0),
            p50: Some(7),
            p90: None,
            p99: None,
            interval: None,
            curve: Vec::new(),
        };
        assert!(wait(&long, "pulls").contains("50% within 7, 90% within too many to work out, 99%"));
    }
}
