//! The prices, status lines and choices of a set or a banner, as `templates/offers.html` draws them.

use pullsmith_engine::{Engine, Error, PlayerRef, QuotedOption, QuotedPrice, RuleStatus, Snapshot, Target};
use pullsmith_rules::plugin::USUAL_SIZES;
use pullsmith_view::View;
use serde_json::{Value, json};

use super::prizes::pictured;
use crate::problem::Problem;

pub fn priced(offer: &QuotedPrice) -> Value {
    let QuotedPrice { count, price, usual_price, refusal, .. } = offer;
    let is_cheaper = price.currency == usual_price.currency && price.amount < usual_price.amount;
    json!({
        "count": count,
        "price": price,
        "usual": is_cheaper.then_some(usual_price),
        "refusal": refusal,
        "is_set_by_rule": offer.is_set_by_rule(),
    })
}

/// A rule that fails to set a price leaves the page without buttons, and with a sentence that says so.
pub fn offers(
    view: &View<'_>,
    source: (&Engine, &Snapshot),
    player: Option<&PlayerRef>,
    target: Target<'_>,
) -> Result<Value, Problem> {
    let quote = match view.quote(source, player, target) {
        Err(error @ Error::Plugin(_)) => {
            tracing::warn!("{error}");
            return Ok(
                json!({ "prices": [], "rules": [], "is_usual": false, "limit": null, "failure": view.error(&error) }),
            );
        }
        quote => quote?,
    };
    let banner = if let Target::Banner(id) = target { view.catalog.banners.get(id) } else { None };
    let option = |QuotedOption { value, label, entry }: &QuotedOption| {
        let prize =
            banner.zip(*entry).and_then(|(banner, at)| Some(view.prize_on(banner, &banner.entry(at)?.prize)));
        json!({ "value": value, "label": label, "prize": prize.map(pictured) })
    };
    let rule = |RuleStatus { plugin, status, choice, failed }: &RuleStatus| {
        let choice = choice.as_ref().map(|choice| {
            let options: Vec<Value> = choice.options.iter().map(option).collect();
            json!({ "prompt": choice.prompt, "chosen": choice.chosen, "options": options })
        });
        let has_words = *failed || choice.is_some() || !status.is_empty();
        let name = view.rule_name(plugin);
        has_words.then(|| json!({ "plugin": plugin, "name": name, "status": status, "choice": choice, "failed": failed }))
    };
    let is_usual = |offer: &QuotedPrice| {
        !offer.is_set_by_rule() && offer.refusal.is_none() && USUAL_SIZES.contains(&offer.count)
    };
    Ok(json!({
        "prices": quote.prices.iter().map(priced).collect::<Vec<_>>(),
        "rules": quote.rules.iter().filter_map(rule).collect::<Vec<_>>(),
        "is_usual": quote.prices.len() == USUAL_SIZES.len() && quote.prices.iter().all(is_usual),
        "limit": view.room(&quote, source.0.root().now()).map(|(left, text)| json!({ "left": left, "text": text })),
        "failure": null,
    }))
}
