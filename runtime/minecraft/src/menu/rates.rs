//! The page of one banner's odds, with the player's pity.

use pullsmith_engine::{Result, Subject};
use pullsmith_rules::banner::Pool;
use pullsmith_view::{PityMeter, Roll, TierView, t};

use super::buttons::{Verb, button};
use super::layout::{detail, heading, menu_button};
use super::pictures::{mark, pity_bar};
use super::tooltips;
use super::viewer::Viewer;
use crate::chat::{Line, span};
use crate::scenes::style_of;

const PRIZES_PER_TIER: usize = 24;

impl Viewer<'_> {
    pub fn rates(&self, id: &str) -> Result<Vec<Line>> {
        let view = &self.view;
        let banner = view.catalog.banner(id)?;
        let own = banner.has_capped_prizes().then(|| self.engine.standing(&self.player)).transpose()?;
        let odds = self.live.banner_odds(id, 1, own.as_ref())?;
        let about =
            if odds.exact { view.text("chat-rates-exact") } else { view.text("chat-rates-estimated") };
        let mut lines = vec![heading(view, &view.banner_name(id), &about)];
        let conditions = odds.rule.iter().flat_map(|rule| view.conditions(rule, Roll::Pull));
        let conditions = conditions.chain(own.is_some().then(|| view.text("odds-capped")));
        lines.extend(conditions.map(|condition| vec![span("gray", format!(" {condition}"))]));
        let reads_state = odds.rule.as_ref().is_some_and(|rule| rule.reads_state);
        let meters = self.pity_meters(banner);
        for (tier, pool) in view.tier_odds(banner, &odds).into_iter().zip(&banner.pools) {
            let meter = meters.iter().find(|meter| meter.rank.id == tier.rank.id);
            lines.extend([self.tier_line(&tier, meter, reads_state), self.prize_line(pool, &tier)]);
        }
        lines.push(
            [vec![menu_button(view)], self.offers(&Subject::Banner(banner.id.clone()), None)?].concat(),
        );
        Ok(lines)
    }

    /// Under a rule that reads a player's state, the base chance is only that of a new player's first pull.
    fn tier_line(&self, tier: &TierView<'_>, meter: Option<&PityMeter>, reads_state: bool) -> Line {
        let (view, chance) = (&self.view, self.view.percent(tier.odds.base));
        let base = match reads_state {
            true => t!(view, "chat-rates-first-pull", chance = chance),
            false => t!(view, "chat-rates-before-pity", chance = chance),
        };
        let name = format!(" {} {}", tier.rank.name, view.percent(tier.odds.overall));
        let mut line = vec![
            mark(tier.rank.grade),
            span(style_of(tier.rank.grade).color(), name).bold(),
            span("gray", format!(" {base}")),
        ];
        if let Some(meter) = meter {
            line.extend(
                meter.hard.map(|hard| detail(t!(view, "chat-rates-pity", pulls = meter.count, limit = hard))),
            );
            line.extend(pity_bar(meter).into_iter().flat_map(|bar| [span("gray", " "), bar]));
            line.extend(meter.guarantee.then(|| detail(view.text("pity-guarantee"))));
        }
        line
    }

    fn prize_line(&self, pool: &Pool, tier: &TierView<'_>) -> Line {
        let (view, mut line) = (&self.view, vec![span("gray", "  ")]);
        for (entry, written) in
            tier.entries.iter().zip(pool.featured.iter().chain(&pool.others)).take(PRIZES_PER_TIER)
        {
            let (mark, color) = if entry.odds.featured { ("▲", "yellow") } else { ("·", "white") };
            let chance = match entry.odds.limit {
                Some(_) if entry.odds.capped => format!("({})", view.text("odds-limit-reached")),
                Some(limit) => format!("{} ({})", view.percent(entry.odds.prize.overall), view.limit(limit)),
                None => view.percent(entry.odds.prize.overall),
            };
            let color = if entry.odds.capped { "dark_gray" } else { color };
            let tooltip = tooltips::prize(&written.prize, view);
            line.push(span(color, format!(" {mark} {} {chance}", entry.prize.title)).on_hover(tooltip));
        }
        let more = tier.entries.len().saturating_sub(PRIZES_PER_TIER);
        line.extend(
            (more > 0).then(|| button("aqua", &t!(view, "chat-rates-more", count = more), Verb::Link, 0)),
        );
        line
    }
}
