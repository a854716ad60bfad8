//! The menu's lists: the open and upcoming banners, the wallet, the settings, the languages, and the admins' banners.

use pullsmith_engine::{Result, Subject};
use pullsmith_rules::banner::{Banner, BannerKind};
use pullsmith_rules::calendar::Opening;
use pullsmith_rules::limits::{ITEM_STACK, ROLLS_PER_REQUEST};
use pullsmith_rules::pack::Set;
use pullsmith_view::{Language, t};

use super::buttons::{self, Verb, button};
use super::layout::{Paging, ROWS, detail, heading, menu_button, paged};
use super::pictures::banner_art;
use super::tooltips;
use super::viewer::Viewer;
use crate::chat::{Line, Span, span};

const BANNERS_AT_HOME: usize = 6;

/// Open chat has room for the first banner's art if there are no more banners than this.
const BANNERS_BELOW_ART: usize = 4;

/// The game kicks a player who clicks more than once a second for long, so one click can open many packs.
fn open_buttons(set: &str, owned: u64, language: &Language) -> Line {
    let most = owned.min(ROLLS_PER_REQUEST.into()) as u32;
    let many = |label: String, count| button("green", &label, Verb::OpenMany, buttons::of_open(set, count));
    let some = |count: u32| t!(language, "chat-open-many", count = count);
    let all = if owned > most.into() { some(most) } else { t!(language, "chat-open-all", count = most) };
    let buttons = [
        (most >= 1)
            .then(|| button("green", &language.text("chat-open-one"), Verb::Open, buttons::of_id(set))),
        (most >= 10).then(|| many(some(10), 10)),
        (most > 1).then(|| many(all, most)),
    ];
    buttons.into_iter().flatten().collect()
}

fn take_buttons(goods: &str, owned: u64, language: &Language) -> Line {
    let most = owned.min(ITEM_STACK.into()) as u32;
    let take = |count: u32| {
        button("aqua", &t!(language, "chat-take", count = count), Verb::Take, buttons::of_take(goods, count))
    };
    [(most >= 1).then_some(1), (most > 1).then_some(most)].into_iter().flatten().map(take).collect()
}

impl Viewer<'_> {
    /// Pairs openings with their banners. A reload between two reads can have removed a banner.
    fn with_banners<'a>(
        &'a self,
        openings: &'a [Opening],
    ) -> impl Iterator<Item = (&'a Opening, &'a Banner)> {
        openings.iter().filter_map(|opening| Some((opening, &**self.view.catalog.banners.get(&opening.id)?)))
    }

    fn banner_name(&self, banner: &Banner) -> Span {
        let color = banner.accent.as_deref().unwrap_or("light_purple");
        let name = span(color, format!(" {}", self.view.banner_name(&banner.id))).bold();
        name.on_click(buttons::click(Verb::Banner, buttons::of_id(&banner.id)))
            .on_hover(tooltips::banner(banner, &self.view))
    }

    fn name_and_featured(&self, banner: &Banner) -> Line {
        let featured = self.view.featured(banner);
        let featured = (!featured.is_empty()).then(|| detail(self.view.list(&featured)));
        [self.banner_name(banner)].into_iter().chain(featured).collect()
    }

    pub fn rates_button(&self, banner: &Banner) -> Span {
        button("aqua", &self.view.text("chat-rates"), Verb::Rates, buttons::of_id(&banner.id))
    }

    pub fn heading_with_balances(&self, title: &str) -> Line {
        let balances = self.wallet.balances.iter().filter(|(_, amount)| **amount > 0);
        let balances: Vec<String> = balances.map(|(id, amount)| self.view.money(id, *amount)).collect();
        let beside =
            if balances.is_empty() { self.view.text("chat-wallet-empty") } else { balances.join(" · ") };
        heading(&self.view, &self.view.text(title), &beside)
    }

    pub fn home(&self, page: usize) -> Result<Vec<Line>> {
        let (view, mut rows) = (&self.view, Vec::new());
        for (opening, banner) in self.with_banners(self.open_banners()?) {
            let mut name = self.name_and_featured(banner);
            if rows.is_empty() && self.open_banners()?.len() <= BANNERS_BELOW_ART {
                name.insert(0, banner_art(banner));
            }
            name.extend(
                opening
                    .ends
                    .map(|ends| detail(t!(view, "chat-ends-in", time = view.between(self.now, ends)))),
            );
            let offers = self.offers(&Subject::Banner(banner.id.clone()), Some(self.rates_button(banner)))?;
            rows.extend([name, [vec![span("gray", "  ")], offers].concat()]);
        }
        let mut footer = vec![
            self.link("aqua", "chat-wallet", Verb::Wallet),
            self.link("aqua", "chat-upcoming", Verb::Upcoming),
            self.link("aqua", "chat-history", Verb::History),
            self.link("aqua", "chat-web-app", Verb::Link),
            self.link("aqua", "chat-language", Verb::Languages),
        ];
        let economy = &view.catalog.economy;
        footer.splice(
            1..1,
            [
                economy
                    .offers
                    .iter()
                    .any(|offer| offer.listed)
                    .then(|| self.link("aqua", "chat-shop", Verb::Shop)),
                (!economy.rewards.is_empty()).then(|| self.link("aqua", "chat-earn", Verb::Earn)),
                self.has_binder()?.then(|| self.link("aqua", "chat-binder", Verb::Binder)),
            ]
            .into_iter()
            .flatten(),
        );
        footer.extend(self.wallet.can_claim.then(|| self.link("yellow", "chat-daily-gift", Verb::Claim)));
        footer.extend(self.visitor.is_admin.then(|| self.link("red", "chat-admin", Verb::Banners)));
        let paging = Paging { verb: Verb::Home, page, size: 2 * BANNERS_AT_HOME };
        Ok(paged(view, self.heading_with_balances("chat-home"), rows, paging, footer))
    }

    fn packs_owned(&self, set: &str) -> u64 {
        self.wallet.packs.get(set).copied().unwrap_or(0)
    }

    fn pack_buttons(&self, set: &Set) -> Result<Line> {
        let (view, owned) = (&self.view, self.packs_owned(&set.id));
        let offers = self.offers(&Subject::Set(set.id.clone()), None)?;
        Ok([open_buttons(&set.id, owned, view), offers, take_buttons(&set.id, owned, view)].concat())
    }

    /// A pack dispenser opens this page.
    pub fn packs(&self, set: &str) -> Result<Vec<Line>> {
        let (view, set) = (&self.view, self.view.catalog.set(set)?);
        let owned = vec![span("white", format!(" {}", view.packs(&set.id, self.packs_owned(&set.id))))];
        let footer = [self.pack_buttons(set)?, vec![menu_button(view)]].concat();
        Ok(vec![self.heading_with_balances("chat-wallet"), owned, footer])
    }

    pub fn settings(&self) -> Vec<Line> {
        let view = &self.view;
        let row = |title: &str, choices: &[(&str, Verb)]| {
            let choices = choices.iter().map(|&(label, verb)| self.link("aqua", label, verb));
            [span("white", format!(" {}", view.text(title)))].into_iter().chain(choices).collect()
        };
        let show = [
            ("chat-show-on", Verb::ShowOn),
            ("chat-show-titles", Verb::ShowTitles),
            ("chat-show-off", Verb::ShowOff),
        ];
        let menus =
            [("chat-menus-on-screen", Verb::MenusOnScreen), ("chat-menus-in-chat", Verb::MenusInChat)];
        let mut lines =
            vec![heading(view, &view.text("chat-settings"), ""), row("chat-settings-show", &show)];
        lines.extend(self.visitor.has_screens.then(|| row("chat-settings-menus", &menus)));
        lines.push(vec![menu_button(view), self.link("aqua", "chat-language", Verb::Languages)]);
        lines
    }

    pub fn wallet(&self, page: usize) -> Result<Vec<Line>> {
        let (view, mut rows) = (&self.view, Vec::new());
        let row = |holding: String| vec![span("white", format!(" {holding}"))];
        for currency in buttons::item_currencies(view.catalog) {
            let owned = self.balance(currency);
            rows.push([row(view.money(currency, owned)), take_buttons(currency, owned, view)].concat());
        }
        let owned = |set: &str| self.packs_owned(set);
        let mut sets = view.catalog.sets_on_offer();
        sets.retain(|set| owned(&set.id) > 0 || set.price_at(self.now).is_some());
        sets.sort_by_key(|set| owned(&set.id) == 0);
        for set in sets {
            rows.push([row(view.packs(&set.id, owned(&set.id))), self.pack_buttons(set)?].concat());
        }
        let footer = vec![menu_button(view), self.link("aqua", "chat-settings", Verb::Settings)];
        let paging = Paging { verb: Verb::Wallet, page, size: ROWS };
        Ok(paged(view, self.heading_with_balances("chat-wallet"), rows, paging, footer))
    }

    pub fn upcoming(&self) -> Result<Vec<Line>> {
        let (view, upcoming) = (&self.view, self.engine.banners(None)?.upcoming);
        let rows = self.with_banners(&upcoming).take(ROWS).map(|(opening, banner)| {
            let when = opening.starts.zip(opening.ends).map(|(starts, ends)| {
                let (wait, length) = (view.between(self.now, starts), view.between(starts, ends));
                detail(t!(view, "chat-starts-in", wait = wait, length = length))
            });
            self.name_and_featured(banner)
                .into_iter()
                .chain(when)
                .chain([self.rates_button(banner)])
                .collect()
        });
        let (heading, paging) = (
            heading(view, &view.text("chat-upcoming"), ""),
            Paging { verb: Verb::Upcoming, page: 0, size: ROWS },
        );
        Ok(paged(view, heading, rows.collect(), paging, vec![menu_button(view)]))
    }

    /// Each language is listed under its own name, so that a player can find theirs from any other.
    pub fn languages(&self, page: usize) -> Vec<Line> {
        let view = &self.view;
        let row = |language: &Language| {
            let is_current = language.tag() == view.tag();
            let color = if is_current { "green" } else { "aqua" };
            let choose =
                button(color, &language.own_name(), Verb::SetLanguage, buttons::of_id(language.tag()));
            [choose].into_iter().chain(is_current.then(|| span("green", " ✔"))).collect()
        };
        let rows = self.live.wording().languages().iter().map(row).collect();
        let footer = vec![menu_button(view), self.link("aqua", "chat-language-default", Verb::ResetLanguage)];
        let heading = heading(view, &view.text("chat-language"), &view.text("chat-language-about"));
        paged(view, heading, rows, Paging { verb: Verb::Languages, page, size: ROWS }, footer)
    }

    pub fn banners(&self, page: usize) -> Result<Vec<Line>> {
        let (view, active, status) = (&self.view, self.engine.banners(None)?.active, self.engine.status()?);
        let opening = |banner: &Banner| active.iter().find(|opening| opening.id == banner.id);
        let mut banners: Vec<&Banner> = view.catalog.banners.values().map(|banner| &**banner).collect();
        banners.sort_by_key(|banner| opening(banner).is_none());
        let row = |banner: &Banner| {
            let action =
                |color, label, verb| Some(button(color, &view.text(label), verb, buttons::of_id(&banner.id)));
            let (state, action) = match (banner.kind, opening(banner).and_then(|opening| opening.ends)) {
                (BannerKind::Permanent, _) => (view.text("chat-admin-permanent"), None),
                (_, Some(ends)) => (
                    t!(view, "chat-admin-open", time = view.between(self.now, ends)),
                    action("red", "chat-admin-stop", Verb::Stop),
                ),
                (_, None) => {
                    (view.text("chat-admin-closed"), action("green", "chat-admin-start", Verb::Start))
                }
            };
            [self.banner_name(banner), detail(state)].into_iter().chain(action).collect()
        };
        let revision = status.revision.unwrap_or_default();
        let about = match status.blocked {
            true => t!(view, "chat-admin-revision-blocked", revision = revision),
            false => t!(view, "chat-admin-revision", revision = revision),
        };
        let footer = vec![
            menu_button(view),
            self.link("yellow", "chat-admin-reload", Verb::Reload),
            self.link("yellow", "chat-admin-editor", Verb::Editor),
        ];
        let (heading, rows) =
            (heading(view, &view.text("chat-admin-banners"), &about), banners.into_iter().map(row));
        Ok(paged(view, heading, rows.collect(), Paging { verb: Verb::Banners, page, size: ROWS }, footer))
    }
}
