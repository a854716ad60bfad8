//! The page of one banner, which its name and its stand open.

use pullsmith_engine::{Result, Subject};
use pullsmith_rules::banner::Banner;
use pullsmith_view::{PityMeter, t};

use super::layout::{detail, heading, menu_button};
use super::pictures::{banner_art, mark, pity_bar};
use super::tooltips;
use super::viewer::Viewer;
use crate::chat::{Line, span};
use crate::scenes::style_of;

const FEATURED_PER_TIER: usize = 6;

impl Viewer<'_> {
    pub fn pity_meters(&self, banner: &Banner) -> Vec<PityMeter> {
        let pity = self.wallet.pity.get(&banner.pity_group);
        if self.live.heeds_pity(banner) { self.view.pity(banner, pity) } else { Vec::new() }
    }

    fn featured_rows(&self, banner: &Banner) -> Vec<Line> {
        let view = &self.view;
        let featuring = banner.tiers.iter().zip(&banner.pools).filter(|(_, pool)| !pool.featured.is_empty());
        let rows = featuring.map(|(tier, pool)| {
            let grade = view.tier(Some(banner), &tier.id).grade;
            let prizes = pool.featured.iter().take(FEATURED_PER_TIER).enumerate().map(|(index, entry)| {
                let title =
                    format!("{} {}", if index == 0 { "" } else { "," }, view.prize(&entry.prize).title);
                span(style_of(grade).color(), title).on_hover(tooltips::prize(&entry.prize, view))
            });
            [span("gray", " "), mark(grade)].into_iter().chain(prizes).collect()
        });
        rows.collect()
    }

    pub fn banner(&self, id: &str) -> Result<Vec<Line>> {
        let (view, banner) = (&self.view, self.view.catalog.banner(id)?);
        let state = match self.open_banners()?.iter().find(|opening| opening.id == banner.id) {
            Some(opening) => {
                opening.ends.map(|ends| t!(view, "chat-ends-in", time = view.between(self.now, ends)))
            }
            None => Some(view.text("chat-banner-closed")),
        };
        let mut heading = heading(
            view,
            &view.banner_name(id),
            &view.money(&banner.cost.currency, self.balance(&banner.cost.currency)),
        );
        heading.extend(state.map(detail));
        let about = view.banner_description(banner).map(|text| format!(" {text}")).unwrap_or_default();
        let mut lines = vec![heading, vec![banner_art(banner), span("gray", about)]];
        lines.extend(self.featured_rows(banner));
        for meter in self.pity_meters(banner) {
            let mut line = vec![span(style_of(meter.rank.grade).color(), format!(" {} ", meter.rank.name))];
            line.extend(pity_bar(&meter));
            line.push(span("gray", format!(" {}", meter.outlook)));
            line.extend(meter.guarantee.then(|| detail(view.text("pity-guarantee"))));
            lines.push(line);
        }
        let offers = self.offers(&Subject::Banner(banner.id.clone()), Some(self.rates_button(banner)))?;
        lines.push([offers, vec![menu_button(view)]].concat());
        Ok(lines)
    }
}
