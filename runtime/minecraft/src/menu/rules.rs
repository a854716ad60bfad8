//! What rules add to the menu: their prices, their status lines and their choices.

use pullsmith_engine::{
    Engine, PlayerRef, Quote, QuotedPrice, Request, Result, RuleStatus, Snapshot, Subject,
};
use pullsmith_rules::plugin::USUAL_SIZES;
use pullsmith_view::t;

use super::buttons::{self, Verb, button};
use super::layout::{Paging, ROWS, detail, heading, menu_button, paged_from};
use super::viewer::Viewer;
use crate::chat::{Line, Span, span};

const OPTIONS_PER_ROW: usize = 4;

/// Finds what a button of a rule stands for.
pub fn find(
    (engine, live): (&Engine, &Snapshot),
    player: &PlayerRef,
    (verb, hash): (Verb, u32),
) -> Result<Option<(Request, Option<String>)>> {
    let mut found = Vec::new();
    for subject in buttons::ruled_subjects(live.catalog()) {
        let quote = match engine.play().quote(live, Some(player), (&subject).into(), None, &|_| String::new())
        {
            // A rule that fails has no buttons, and must not stop those of other sets and banners.
            Err(pullsmith_engine::Error::Plugin(_)) => continue,
            quote => quote?,
        };
        for QuotedPrice { count, terms, .. } in quote.prices {
            if verb == Verb::Order && buttons::of_order(&subject, count, &terms) == hash {
                let request = match &subject {
                    Subject::Set(set) => Request::Buy { set: set.to_string(), count },
                    Subject::Banner(banner) => Request::Pull { banner: banner.to_string(), count },
                };
                found.push((request, Some(terms)));
            }
        }
        for RuleStatus { plugin, choice, .. } in quote.rules {
            for option in choice.into_iter().flat_map(|choice| choice.options) {
                if verb == Verb::Choose && buttons::of_option(&subject, &plugin, &option.value) == hash {
                    let (subject, plugin) = (subject.clone(), Some(plugin.clone()));
                    found.push((Request::Choose { subject, plugin, value: option.value }, None));
                }
            }
        }
    }
    Ok(buttons::only(found.into_iter()))
}

impl Viewer<'_> {
    fn quote(&self, subject: &Subject) -> Result<Quote> {
        self.view.quote((self.engine, self.live), Some(&self.player), subject.into())
    }

    /// A button is grey if the player cannot afford it, or if a rule or a limit would refuse it.
    fn order_button(&self, subject: &Subject, offer: &QuotedPrice, left: Option<u32>) -> Span {
        let (view, count) = (&self.view, offer.count);
        let (color, [one, many], verbs) = match subject {
            Subject::Banner(_) => ("green", ["chat-pull-one", "chat-pull-many"], [Verb::Pull, Verb::PullTen]),
            Subject::Set(_) => ("yellow", ["chat-buy-one", "chat-buy-many"], [Verb::Buy, Verb::BuyTen]),
        };
        let (verb, hash) = match USUAL_SIZES.iter().position(|&size| size == count) {
            Some(index) if !offer.is_set_by_rule() => {
                (verbs[index], buttons::of_terms(&subject.to_string(), &offer.terms))
            }
            _ => (Verb::Order, buttons::of_order(subject, count, &offer.terms)),
        };
        let label =
            t!(view, if count == 1 { one } else { many }, count = count, price = view.price(&offer.price, 1));
        let can_order =
            offer.refusal.is_none() && self.can_pay(&offer.price) && left.is_none_or(|left| left >= count);
        button(if can_order { color } else { "dark_gray" }, &label, verb, hash)
    }

    fn order_buttons(&self, subject: &Subject, quote: &Quote) -> Result<Line> {
        let is_offered = match subject {
            Subject::Set(id) => self.view.catalog.set(id)?.price_at(self.now).is_some(),
            Subject::Banner(id) => self.open_banners()?.iter().any(|opening| opening.id == *id),
        };
        let left = self.view.room(quote, self.now).map(|(left, _)| left);
        Ok(quote
            .prices
            .iter()
            .filter(|_| is_offered)
            .map(|offer| self.order_button(subject, offer, left))
            .collect())
    }

    /// Returns the buttons that pull or buy, then `more`, and then the gist of what the rules say.
    pub fn offers(&self, subject: &Subject, more: Option<Span>) -> Result<Line> {
        let quote = match self.quote(subject) {
            Err(error @ pullsmith_engine::Error::Plugin(_)) => {
                tracing::warn!("{error}");
                return Ok(more.into_iter().chain([detail(self.view.error(&error))]).collect());
            }
            quote => quote?,
        };
        let has_more = |rule: &RuleStatus| rule.status.len() > 1;
        let label = match quote.rules.iter().any(|rule| rule.choice.is_some()) {
            true => Some("chat-choose"),
            false => quote.rules.iter().any(has_more).then_some("chat-details"),
        };
        let mut line = self.order_buttons(subject, &quote)?;
        line.extend(more);
        line.extend(
            label
                .map(|label| button("aqua", &self.view.text(label), Verb::Rules, buttons::of_rules(subject))),
        );
        line.extend(self.view.room(&quote, self.now).map(|(_, text)| detail(text)));
        line.extend(quote.rules.iter().filter_map(|rule| rule.status.first()).map(detail));
        Ok(line)
    }

    pub fn rules(&self, subject: &Subject, page: usize) -> Result<Vec<Line>> {
        let (view, quote, mut rows) = (&self.view, self.quote(subject)?, Vec::new());
        for rule in quote.rules.iter().filter(|rule| rule.choice.is_some() || !rule.status.is_empty()) {
            rows.push(vec![span("white", format!(" {}", view.rule_name(&rule.plugin))).bold()]);
            rows.extend(rule.status.iter().map(|line| vec![span("gray", format!("  {line}"))]));
            let Some(choice) = &rule.choice else { continue };
            rows.push(vec![span("white", format!("  {}", choice.prompt))]);
            for options in choice.options.chunks(OPTIONS_PER_ROW) {
                let options =
                    options.iter().map(|option| match choice.chosen.as_ref() == Some(&option.value) {
                        true => span("green", format!(" ✔ {}", option.label)),
                        false => button(
                            "aqua",
                            &option.label,
                            Verb::Choose,
                            buttons::of_option(subject, &rule.plugin, &option.value),
                        ),
                    });
                rows.push([span("gray", " ")].into_iter().chain(options).collect());
            }
        }
        let title = match subject {
            Subject::Set(id) => view.set_name(id),
            Subject::Banner(id) => view.banner_name(id),
        };
        let footer = [vec![menu_button(view)], self.order_buttons(subject, &quote)?].concat();
        let paging = Paging { verb: Verb::Rules, page, size: ROWS };
        Ok(paged_from(buttons::of_rules(subject), view, (heading(view, &title, ""), rows, footer), paging))
    }
}
