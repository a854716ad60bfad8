//! Ten-pulls under three stacked rules, against those of the same banner with none.

use anyhow::Result;

use super::shop::{BANNER, Bench};
use crate::bench::Target::AtLeast;
use crate::bench::load::Client;
use crate::bench::{note, report};

const TARGET: &str = r#"chosen_target --params {"misses":2}"#;
const BUNDLE: &str = r#"multi_price --params {"count":10,"amount":8} --may price"#;
const BONUS: &str = r#"duplicate_bonus --params {"currency":"coin","amount":5} --may bonus"#;
const DAILY: &str = r#"daily_first --params {"tier":"rare"}"#;

/// A box has another state at nearly every pull, so few of its runs can be recalled.
const STACKS: [[&str; 3]; 2] = [[TARGET, BUNDLE, BONUS], ["box", BUNDLE, DAILY]];

pub fn rate(bench: &Bench<'_>) -> Result<()> {
    let rate_under = |rules: &[&str]| {
        let root = bench.root(None)?;
        // The banner gets a featured prize, so that every player can have a target.
        let file = root.path().join(format!("config/banners/{BANNER}.ron"));
        let featured = r#""legendary": (featured: ["victini"], "#;
        std::fs::write(&file, std::fs::read_to_string(&file)?.replacen(r#""legendary": ("#, featured, 1))?;
        for rule in rules {
            bench.program.run(root.path(), &format!("plugin add {rule} --banner {BANNER}"))?;
        }
        let shop = bench.shop_in(root)?;
        let mut client = Client::connect(&shop.server.url, &shop.token)?;
        for player in (0..bench.players).filter(|_| rules.contains(&TARGET)) {
            let choice = format!(r#"{{"banner": "{BANNER}", "value": "victini"}}"#);
            client.post(&format!("/v1/players/p{player}/choices"), &choice)?;
        }
        bench.load(&[&shop]).map(|outcome| outcome.per_second)
    };
    let [plain, stacked @ ..] =
        bench.medians(|| Ok([rate_under(&[])?, rate_under(&STACKS[0])?, rate_under(&STACKS[1])?]))?;
    note("ten-pulls over HTTP, with no rule", plain, "a second");
    for (rules, rate) in STACKS.iter().zip(stacked) {
        let names = rules.map(|rule| rule.split(' ').next().unwrap_or(rule));
        report(&format!("the same under {}", names.join(", ")), 100.0 * rate / plain, "%", AtLeast(70.0));
    }
    Ok(())
}
