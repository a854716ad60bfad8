//! The prices of a set or a banner, and what its rules say to a player.

use pullsmith_engine::{Quote, QuotedPrice, RuleStatus};
use pullsmith_view::View;

use super::style::{BOLD, DIM, ERROR, GOLD, paint, table};

pub fn quote(view: &View<'_>, quote: &Quote) -> String {
    let row = |it: &QuotedPrice| [price_row(view, it), vec![paint(DIM, &it.terms)]].concat();
    let prices = match quote.prices.is_empty() {
        true => "It is not for sale.\n".to_owned(),
        false => table(&[">At once", "Price", "Terms"], quote.prices.iter().map(row)),
    };
    let limit =
        quote.limit.map(|it| format!("The limit is {}, with {} left.\n", view.limit(it.limit), it.left));
    let stock = quote.pulls_left.map(|left| format!("Limits on its prizes leave at most {left} pulls.\n"));
    prices + &limit.unwrap_or_default() + &stock.unwrap_or_default() + &statuses(view, quote)
}

/// Leaves out the terms, and the prices too if no rule has a say in them.
pub(super) fn under_rules(view: &View<'_>, quote: &Quote) -> String {
    let is_plain = quote.prices.iter().all(|it| it.price == it.usual_price && it.refusal.is_none());
    let prices =
        (!is_plain).then(|| table(&[">At once", "Price"], quote.prices.iter().map(|it| price_row(view, it))));
    prices.unwrap_or_default() + &statuses(view, quote)
}

fn price_row(
    view: &View<'_>,
    QuotedPrice { count, price, usual_price, refusal, .. }: &QuotedPrice,
) -> Vec<String> {
    let cost = match refusal {
        Some(reason) => paint(ERROR, format!("refused: {reason}")),
        None if price == usual_price => view.price(price, 1),
        None => format!(
            "{} {}",
            view.price(price, 1),
            paint(DIM, format!("(usually {})", view.price(usual_price, 1)))
        ),
    };
    vec![count.to_string(), cost]
}

fn statuses(view: &View<'_>, quote: &Quote) -> String {
    let status = |rule: &RuleStatus| {
        let mut lines = rule.status.clone();
        lines.extend(rule.failed.then(|| paint(ERROR, "It failed to give its status.")));
        if let Some(choice) = &rule.choice {
            lines.push(choice.prompt.clone());
            for option in &choice.options {
                let mark = if choice.chosen.as_ref() == Some(&option.value) {
                    paint(GOLD, " ✔ chosen")
                } else {
                    String::new()
                };
                lines.push(format!("  {} {}{mark}", option.label, paint(DIM, format!("({})", option.value))));
            }
        }
        let title = format!("{} {}", paint(BOLD, view.rule_name(&rule.plugin)), paint(DIM, &rule.plugin));
        (!lines.is_empty()).then(|| format!("\n{}\n  {}\n", title, lines.join("\n  ")))
    };
    quote.rules.iter().filter_map(status).collect()
}
