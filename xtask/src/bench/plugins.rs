//! The speed of rule plugins.

use std::fs;

use anyhow::{Context, Result};

use super::Target::AtMost;
use super::{baseline, note, quantile, report, roots};
use crate::plugins::custom_section;
use crate::program::Program;

pub fn plugins(program: &Program) -> Result<()> {
    let root = roots::shipped(program)?;
    let hooks = [
        ("streak_rescue", "featured", ""),
        ("holo_pity", "card", ""),
        ("no_repeat", "entry", ""),
        ("chosen_target", "won", r#" --banner second_wind --params {"misses":2} --choice mew"#),
        ("multi_price", "price", r#" --params {"count":10,"amount":8}"#),
        ("box", "weigh", " --banner second_wind"),
    ];
    for (plugin, hook, flags) in hooks {
        let time = quantile(0.5, 5, |_| {
            let tried = program.json(root.path(), &format!("plugin test {plugin} -n 20000{flags}"))?;
            tried["hooks"][hook]["median_microseconds"].as_f64().context("the hook was not measured")
        })?;
        report(&format!("a call of {plugin}'s `{hook}`, fresh instance included"), time, "µs", AtMost(15.0));
    }

    odds(program)?;

    let server = program.serve(root.path())?;
    for plugin in ["holo_pity", "streak_rescue"] {
        let (path, draft) =
            (root.path().join(format!("plugins/{plugin}.wasm")), root.path().join("plugins/draft.tmp"));
        let original = fs::read(&path)?;
        // The next save comes at once, while the last one's odds are still being worked out for the log.
        let time = quantile(0.95, 40, |run| {
            fs::write(&draft, [&original[..], &custom_section("build", &run.to_le_bytes())].concat())?;
            server.save_to_live(|| Ok(fs::rename(&draft, &path)?))
        })?;
        report(&format!("a changed {plugin}.wasm to live, 95th percentile"), time, "ms", AtMost(300.0));
    }
    if let Some(megabytes) = server.peak_address_space() {
        report("address space of that `serve`, for `ulimit -v 4000000`", megabytes, "MB", AtMost(4096.0));
    }
    Ok(())
}

/// Each run is the whole process, with its compiling. The programs take turns, so that all meet the same machine.
fn odds(program: &Program) -> Result<()> {
    const ODDS: &str = "odds banner second_wind --copies 7";
    let (rescue, target) = (roots::shipped(program)?, roots::shipped(program)?);
    let banner = target.path().join("config/banners/second_wind.ron");
    let text = fs::read_to_string(&banner)?.replace(r#"featured: ["mew"]"#, r#"featured: ["mew", "celebi"]"#);
    fs::write(&banner, text.replace(r#""streak_rescue""#, r#""chosen_target", params: (misses: 2)"#))?;
    let earlier = baseline(program);
    let mut cases = vec![
        ("streak_rescue", program, rescue, ODDS.to_owned()),
        ("chosen_target", program, target, format!("{ODDS} --prize mew --choice mew")),
    ];
    for earlier in earlier.iter() {
        cases.push(("the earlier streak_rescue", earlier, roots::shipped(earlier)?, ODDS.to_owned()));
    }
    let mut times = vec![Vec::new(); cases.len()];
    for _ in 0..if program.is_trial { 1 } else { 11 } {
        for ((_, program, root, args), times) in cases.iter().zip(&mut times) {
            times.push(program.run(root.path(), args)?.milliseconds);
        }
    }
    let medians = times
        .iter()
        .map(|times| quantile(0.5, times.len(), |run| Ok(times[run])))
        .collect::<Result<Vec<_>>>()?;
    cases
        .iter()
        .zip(&medians)
        .for_each(|((name, ..), &time)| note(&format!("odds of 7 copies under {name}"), time, "ms"));
    let Some(released) = medians.get(2) else {
        return Ok(());
    };
    for ((name, ..), time) in cases.iter().zip(&medians).take(2) {
        report(
            &format!("{name}, against the earlier streak_rescue"),
            100.0 * time / released,
            "%",
            AtMost(40.0),
        );
    }
    Ok(())
}
