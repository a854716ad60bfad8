//! Diagnostics, and what a root holds.

use pullsmith_content::Diagnostic;
use pullsmith_engine::{Check, Reloaded, SetList};
use pullsmith_lang::counted;

use super::style::{ERROR, GOOD, paint, table};

pub fn diagnostics(diagnostics: &[Diagnostic]) -> String {
    diagnostics.iter().map(|found| found.render() + "\n\n").collect()
}

pub fn check(check: &Check) -> String {
    let errors = check.diagnostics.iter().filter(|found| found.is_error()).count();
    let warnings = counted(check.diagnostics.len() - errors, "warning");
    let verdict = match &check.revision {
        Some(revision) => {
            let counts =
                [counted(check.sets, "set"), counted(check.cards, "card"), counted(check.banners, "banner")];
            format!("{} revision {revision}: {}, {warnings}", paint(GOOD, "Good:"), counts.join(", "))
        }
        None => format!("{} {}, {warnings}", paint(ERROR, "This cannot go live:"), counted(errors, "error")),
    };
    diagnostics(&check.diagnostics) + &verdict
}

pub fn reloaded(reloaded: &Reloaded) -> String {
    format!("{}Revision {} is live.", diagnostics(&reloaded.diagnostics), reloaded.revision)
}

pub fn sets(list: &SetList) -> String {
    let rows = list.sets.iter().map(|set| {
        let price =
            set.price.as_ref().map_or(String::new(), |price| format!("{} {}", price.amount, price.currency));
        vec![set.id.clone(), set.name.clone(), set.cards.to_string(), price, set.wrappers.join(", ")]
    });
    table(&["Set", "Name", ">Cards", ">Price", "Wrappers"], rows)
}
