//! Warns of what lets players make money without end.

use pullsmith_content::{Compilation, Diagnostic, Place};
use pullsmith_rules::chance::significant;
use pullsmith_rules::odds::{MoneyLoop, MoneyLoops, Purchase, money_loops};

pub(crate) fn warnings(compilation: &Compilation) -> Vec<Diagnostic> {
    let Some(revision) = &compilation.revision else { return Vec::new() };
    let warning = |MoneyLoop { purchase, currency, spent, returned }| {
        let (what, place) = match &purchase {
            Purchase::Pack(set) => (format!("a pack of `{set}`"), &compilation.set_places[set].price),
            Purchase::Card(set, rarity) => {
                (format!("making a `{rarity}` card of `{set}`"), &compilation.set_places[set].dust)
            }
            Purchase::Pull(banner) => {
                (format!("a pull on `{banner}`"), &compilation.banner_places[banner].cost)
            }
            Purchase::Offer(offer) => {
                (format!("the offer `{offer}`"), &compilation.economy_places.offers[offer])
            }
        };
        let [spent, returned] = [spent, returned].map(|amount| significant(amount, 4));
        let hint = match purchase {
            Purchase::Card(..) => "make `craft` more than `sell`",
            _ => "raise its price, lower what it gives or what that sells for, or add a `limit`",
        };
        place.warning(
            format!(
                "this is a loop that makes money: {what} costs {spent} {currency}, and what it gives can be turned \
                 into {returned} {currency} on average"
            ),
            hint,
        )
    };
    let MoneyLoops { found, unsearched } = money_loops(&revision.catalog);
    let gave_up = (unsearched > 0).then(|| {
        Place::whole_file("config").warning(
            format!("there are too many exchanges to search them all for loops that make money, so {unsearched} of the currencies went unsearched"),
            "use fewer currencies, or give offers a `limit`",
        )
    });
    found.into_iter().map(warning).chain(gave_up).collect()
}
