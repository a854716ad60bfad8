//! Draws the menu's pages for one player.

use std::collections::BTreeMap;

use jiff::Timestamp;
use pullsmith_datapack::Grade;
use pullsmith_engine::game::TierWon;
use pullsmith_engine::{Engine, Result, Snapshot, Wallet};
use pullsmith_ledger::{Changes, Event, PlayerRef, Receipt};
use pullsmith_rules::banner::{Banner, BannerKind};
use pullsmith_rules::calendar::Opening;
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::chance::percent;
use pullsmith_rules::limits::{ITEM_STACK, ROLLS_PER_REQUEST};
use pullsmith_rules::names::{counted, title_case};
use pullsmith_rules::odds::PrizeOdds;

use super::buttons::{self, Page, Verb, button};
use super::time_between;
use crate::bridge::{grade_of, prize_title};
use crate::chat::{Line, Span, span};

/// Open chat shows twenty lines.
const ROWS: usize = 14;
const BANNERS_AT_HOME: usize = 6;
const HISTORY_RECEIPTS: u32 = 4 * ROWS as u32;
const PRIZES_PER_TIER: usize = 24;
const HIGHLIGHTS: usize = 3;

struct Viewer<'a> {
    engine: &'a Engine,
    live: &'a Snapshot,
    player: PlayerRef,
    wallet: Wallet,
    is_admin: bool,
    now: Timestamp,
}

/// Whether drawing the page would work out odds, which can take seconds.
pub fn is_slow(live: &Snapshot, page: &Page) -> bool {
    matches!(page, Page::Rates(banner) if !live.knows_banner_odds(banner, 1, None))
}

pub fn draw(engine: &Engine, live: &Snapshot, uuid: &str, is_admin: bool, page: &Page) -> Result<Vec<Line>> {
    let player = PlayerRef::Uuid(uuid.to_owned());
    let wallet = engine.play().wallet(&player)?;
    let viewer = Viewer { engine, live, player, wallet, is_admin, now: engine.root().now() };
    match page {
        Page::Home(page) => viewer.home(*page),
        Page::Wallet(page) => Ok(viewer.wallet(*page)),
        Page::Upcoming => viewer.upcoming(),
        Page::History(page) => viewer.history(*page),
        Page::Rates(banner) => viewer.rates(banner),
        Page::Banners(page) => viewer.banners(*page),
    }
}

fn heading(title: &str, beside: impl AsRef<str>) -> Line {
    vec![span("gold", format!("✦ {title} ")).bold(), span("gray", beside)]
}

fn menu() -> Span {
    button("aqua", "Menu", Verb::Home, 0)
}

/// A heading, a page of `rows` or else a word that there are none, and a footer that leads on.
fn framed(
    heading: Line,
    rows: Vec<Line>,
    (verb, page, size): (Verb, usize, usize),
    mut footer: Line,
) -> Vec<Line> {
    let last = rows.len().saturating_sub(1) / size;
    let page = page.min(last);
    footer.extend((page > 0).then(|| button("yellow", "Back", verb, page as u32 - 1)));
    footer.extend((page < last).then(|| button("yellow", "More", verb, page as u32 + 1)));
    let none = rows.is_empty().then(|| vec![span("gray", " Nothing here yet.")]);
    [heading]
        .into_iter()
        .chain(none)
        .chain(rows.into_iter().skip(page * size).take(size))
        .chain([footer])
        .collect()
}

/// `1 wish, 2 × Jungle pack`.
pub fn gains(changes: &Changes, catalog: &Catalog) -> String {
    let amounts = changes.received.iter().map(|(currency, amount)| format!("{amount} {currency}"));
    // A receipt counts each wrapper by itself.
    let mut counts = BTreeMap::<&str, u64>::new();
    changes.packs_received.iter().for_each(|packs| *counts.entry(&packs.set).or_default() += packs.count);
    let packs = counts.into_iter().map(|(set, count)| format!("{count} × {} pack", catalog.set_name(set)));
    amounts.chain(packs).collect::<Vec<_>>().join(", ")
}

/// With words in place of the id of a set.
fn prize_name(prize: &PrizeOdds, catalog: &Catalog) -> String {
    match prize.kind.as_str() {
        "pack" => prize.name.replace(&prize.id, &catalog.set_name(&prize.id)),
        _ => prize.name.clone(),
    }
}

/// In its accent, where that is a colour which the game reads.
fn banner_name(banner: &Banner) -> Span {
    let is_hex = |accent: &&str| {
        accent
            .strip_prefix('#')
            .is_some_and(|hex| hex.len() == 6 && hex.bytes().all(|byte| byte.is_ascii_hexdigit()))
    };
    span(banner.accent.as_deref().filter(is_hex).unwrap_or("light_purple"), format!(" {}", banner.name))
        .bold()
}

/// The game kicks a player who clicks more than once a second for long, so one click can open many.
fn open_buttons(set: &str, held: u64) -> Line {
    let most = held.min(ROLLS_PER_REQUEST.into()) as u32;
    let many = |label: String, count| button("green", &label, Verb::OpenMany, buttons::of_open(set, count));
    let all = if held > most.into() { format!("Open {most}") } else { format!("Open all {most}") };
    let buttons = [
        (most >= 1).then(|| button("green", "Open", Verb::Open, buttons::of_id(set))),
        (most >= 10).then(|| many("Open 10".to_owned(), 10)),
        (most > 1).then(|| many(all, most)),
    ];
    buttons.into_iter().flatten().collect()
}

fn featuring(opening: &Opening) -> String {
    if opening.featured.is_empty() { String::new() } else { format!(" · {}", opening.featured.join(", ")) }
}

impl Viewer<'_> {
    fn catalog(&self) -> &Catalog {
        self.live.catalog()
    }

    /// A reload between two reads can have taken a banner away.
    fn with_banners<'a>(
        &'a self,
        openings: &'a [Opening],
    ) -> impl Iterator<Item = (&'a Opening, &'a Banner)> {
        openings.iter().filter_map(|opening| Some((opening, &**self.catalog().banners.get(&opening.id)?)))
    }

    fn balances(&self) -> String {
        let balances = self.wallet.balances.iter().filter(|(_, amount)| **amount > 0);
        let balances: Vec<String> =
            balances.map(|(currency, amount)| format!("{amount} {currency}")).collect();
        if balances.is_empty() { "Your wallet is empty".to_owned() } else { balances.join(" · ") }
    }

    fn pull_buttons(&self, banner: &Banner) -> [Span; 2] {
        let (cost, subject) = (&banner.cost, buttons::of_pull(banner));
        let held = self.wallet.balances.get(&cost.currency).copied().unwrap_or(0);
        [("Pull", Verb::Pull, 1), ("Pull ×10", Verb::PullTen, 10)].map(|(label, verb, count)| {
            let color = if held >= cost.amount * count { "green" } else { "dark_gray" };
            button(color, &format!("{label}: {} {}", cost.amount * count, cost.currency), verb, subject)
        })
    }

    fn home(&self, page: usize) -> Result<Vec<Line>> {
        let mut rows = Vec::new();
        for (opening, banner) in self.with_banners(&self.engine.banners(None)?.active) {
            let ends = opening.ends.map(|ends| format!(" · ends in {}", time_between(self.now, ends)));
            rows.push(vec![
                banner_name(banner),
                span("gray", featuring(opening) + &ends.unwrap_or_default()),
            ]);
            let [one, ten] = self.pull_buttons(banner);
            rows.push(vec![
                span("gray", "  "),
                one,
                ten,
                button("aqua", "Rates", Verb::Rates, buttons::of_id(&banner.id)),
            ]);
        }
        let pages = [
            ("Wallet", Verb::Wallet),
            ("Upcoming", Verb::Upcoming),
            ("History", Verb::History),
            ("Web app", Verb::Link),
        ];
        let mut footer: Line = pages.map(|(label, verb)| button("aqua", label, verb, 0)).into();
        footer.extend(self.wallet.can_claim.then(|| button("yellow", "Daily gift", Verb::Claim, 0)));
        footer.extend(self.is_admin.then(|| button("red", "Admin", Verb::Banners, 0)));
        Ok(framed(heading("Gacha", self.balances()), rows, (Verb::Home, page, 2 * BANNERS_AT_HOME), footer))
    }

    fn wallet(&self, page: usize) -> Vec<Line> {
        let take = |goods: &str, held: u64| {
            let most = held.min(ITEM_STACK.into()) as u32;
            let counts = [(most >= 1).then_some(1), (most > 1).then_some(most)];
            let button =
                |count| button("aqua", &format!("Take {count}"), Verb::Take, buttons::of_take(goods, count));
            counts.into_iter().flatten().map(button).collect::<Line>()
        };
        let row = |name: &str, held: u64| {
            vec![span("white", format!(" {name}")), span("gray", format!(" × {held}"))]
        };
        let mut rows = Vec::new();
        for currency in buttons::wishes(self.catalog()) {
            let held = self.wallet.balances.get(currency).copied().unwrap_or(0);
            rows.push([row(&title_case(currency), held), take(currency, held)].concat());
        }
        let held = |id: &str| self.wallet.packs.get(id).copied().unwrap_or(0);
        let mut sets: Vec<_> =
            self.catalog().sets.values().filter(|set| held(&set.id) > 0 || set.price.is_some()).collect();
        sets.sort_by_key(|set| held(&set.id) == 0);
        for set in sets {
            let mut line = row(&format!("{} pack", set.name), held(&set.id));
            line.extend(open_buttons(&set.id, held(&set.id)));
            line.extend(take(&set.id, held(&set.id)));
            if let Some(price) = &set.price {
                line.extend([("Buy", Verb::Buy, 1), ("Buy 10", Verb::BuyTen, 10)].map(
                    |(label, verb, count)| {
                        let label = format!("{label}: {} {}", price.amount * count, price.currency);
                        button("yellow", &label, verb, buttons::of_purchase(set))
                    },
                ));
            }
            rows.push(line);
        }
        let footer = vec![
            menu(),
            button("aqua", "Show on", Verb::ShowOn, 0),
            button("aqua", "Show off", Verb::ShowOff, 0),
        ];
        framed(heading("Wallet", self.balances()), rows, (Verb::Wallet, page, ROWS), footer)
    }

    fn upcoming(&self) -> Result<Vec<Line>> {
        let upcoming = self.engine.banners(None)?.upcoming;
        let rows = self.with_banners(&upcoming).take(ROWS).map(|(opening, banner)| {
            let when = opening.starts.zip(opening.ends).map(|(starts, ends)| {
                format!(" · in {}, for {}", time_between(self.now, starts), time_between(starts, ends))
            });
            let rates = button("aqua", "Rates", Verb::Rates, buttons::of_id(&banner.id));
            vec![banner_name(banner), span("gray", featuring(opening) + &when.unwrap_or_default()), rates]
        });
        Ok(framed(heading("Upcoming", ""), rows.collect(), (Verb::Upcoming, 0, ROWS), vec![menu()]))
    }

    fn history(&self, page: usize) -> Result<Vec<Line>> {
        let history = self.engine.history(&self.player, None, None, HISTORY_RECEIPTS)?;
        let row = |receipt| {
            let mut line = self.history_row(receipt);
            line.extend(history.refund_of(receipt).map(|_| span("dark_gray", " (refunded)")));
            line
        };
        let rows = history.receipts.iter().map(row).collect();
        let footer = vec![menu(), button("aqua", "All of it, on the web", Verb::Link, 0)];
        Ok(framed(heading("History", "Newest first"), rows, (Verb::History, page, ROWS), footer))
    }

    fn history_row(&self, receipt: &Receipt) -> Line {
        let catalog = self.catalog();
        let (what, mut best): (String, Vec<(Grade, String)>) = match &receipt.event {
            Event::Pull { banner: id, pulls, .. } => {
                let banner = catalog.banners.get(id).map(|banner| &**banner);
                let won = pulls
                    .iter()
                    .map(|pull| (grade_of(&TierWon::of(pull, banner)), prize_title(&pull.reward, catalog)));
                (
                    format!(
                        "{}, {}:",
                        banner.map_or(id, |banner| &banner.name),
                        counted(pulls.len(), "pull")
                    ),
                    won.collect(),
                )
            }
            Event::Open { set, packs, .. } => {
                let rares = packs.iter().filter_map(|pack| pack.cards.last());
                let rares =
                    rares.map(|card| (if card.holo { Grade::Best } else { Grade::Rare }, card.name.clone()));
                (format!("{}, {}:", catalog.set_name(set), counted(packs.len(), "pack")), rares.collect())
            }
            Event::Take { items } => (
                format!("Took {}", counted(items.iter().map(|item| item.count).sum::<u32>(), "item")),
                Vec::new(),
            ),
            event => {
                (format!("{}: {}", title_case(event.kind()), gains(&receipt.changes, catalog)), Vec::new())
            }
        };
        best.sort_by_key(|(grade, _)| std::cmp::Reverse(*grade));
        let ago = receipt.time.map(|time| time_between(time, self.now)).unwrap_or_default();
        let mut line = vec![span("dark_gray", format!(" {ago} ago ")), span("gray", what)];
        for (index, (grade, name)) in best.iter().take(HIGHLIGHTS).enumerate() {
            line.push(span(grade.color(), format!("{} {name}", if index == 0 { "" } else { "," })));
        }
        line
    }

    fn rates(&self, id: &str) -> Result<Vec<Line>> {
        let (banner, odds) = (self.catalog().banner(id)?, self.live.banner_odds(id, 1, None)?);
        let about = if odds.exact {
            "Each chance is a pull's, with pity"
        } else {
            "Estimates of a pull's chances, with pity"
        };
        let mut lines = vec![heading(&banner.name, about)];
        let conditions = odds.rule.iter().flat_map(|rule| &rule.conditions);
        lines.extend(conditions.map(|condition| vec![span("gray", format!(" {condition}"))]));
        let reads_state = odds.rule.as_ref().is_some_and(|rule| rule.reads_state);
        let base = if reads_state { "on a new player's first pull" } else { "before pity" };
        for (index, (tier_id, tier)) in odds.tiers.iter().enumerate() {
            let color = Grade::of_tier(index, odds.tiers.len()).color();
            let pity = self.wallet.pity.get(&banner.pity_group).and_then(|group| group.get(tier_id)).copied();
            let pity = pity.unwrap_or_default();
            let mut detail = format!(" ({} {base})", percent(tier.base));
            detail.extend(tier.hard_pity.map(|hard| format!(" · your pity {}/{hard}", pity.count)));
            detail.extend(pity.guarantee.then_some(" · featured next"));
            lines.push(vec![
                span(color, format!(" {} {}", tier.name, percent(tier.overall))).bold(),
                span("gray", detail),
            ]);
            let mut prizes = vec![span("gray", "  ")];
            prizes.extend(tier.entries.iter().take(PRIZES_PER_TIER).map(|entry| {
                let (mark, color) = if entry.featured { ("▲", "yellow") } else { ("·", "white") };
                span(
                    color,
                    format!(
                        " {mark} {} {}",
                        prize_name(&entry.prize, self.catalog()),
                        percent(entry.prize.overall)
                    ),
                )
            }));
            let more = tier.entries.len().saturating_sub(PRIZES_PER_TIER);
            prizes.extend(
                (more > 0).then(|| button("aqua", &format!("{more} more, on the web"), Verb::Link, 0)),
            );
            lines.push(prizes);
        }
        let is_open = self.engine.banners(None)?.active.iter().any(|opening| opening.id == banner.id);
        lines.push(
            [menu()].into_iter().chain(self.pull_buttons(banner).into_iter().filter(|_| is_open)).collect(),
        );
        Ok(lines)
    }

    fn banners(&self, page: usize) -> Result<Vec<Line>> {
        let (active, status) = (self.engine.banners(None)?.active, self.engine.status()?);
        let opening = |banner: &Banner| active.iter().find(|opening| opening.id == banner.id);
        let mut banners: Vec<&Banner> = self.catalog().banners.values().map(|banner| &**banner).collect();
        banners.sort_by_key(|banner| opening(banner).is_none());
        let row = |banner: &Banner| {
            let subject = buttons::of_id(&banner.id);
            let (state, action) = match (banner.kind, opening(banner).and_then(|opening| opening.ends)) {
                (BannerKind::Permanent, _) => ("always open".to_owned(), None),
                (_, Some(ends)) => (
                    format!("open for {}", time_between(self.now, ends)),
                    Some(button("red", "Stop", Verb::Stop, subject)),
                ),
                (_, None) => ("closed".to_owned(), Some(button("green", "Start", Verb::Start, subject))),
            };
            [banner_name(banner), span("gray", format!(" · {state}"))].into_iter().chain(action).collect()
        };
        let blocked = if status.blocked { ", and the files have errors" } else { "" };
        let about = format!("Revision {}{blocked}", status.revision.unwrap_or_default());
        let footer = vec![
            menu(),
            button("yellow", "Reload", Verb::Reload, 0),
            button("yellow", "Editor", Verb::Editor, 0),
        ];
        Ok(framed(
            heading("Banners", about),
            banners.into_iter().map(row).collect(),
            (Verb::Banners, page, ROWS),
            footer,
        ))
    }
}
