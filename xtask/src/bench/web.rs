//! The weight of the web app, its first page in a browser, and its pages for a player with a long past.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::Target::AtMost;
use super::roots::{self, SetLayout};
use super::{compare, quantile, report};
use crate::program::{Program, Server};

const RECEIPTS: usize = 100_000;
const CLIENTS: usize = 40;

fn app() -> PathBuf {
    crate::checkout().join("runtime/web")
}

fn bytes_of_scripts_and_styles(path: &Path) -> Result<u64> {
    let mut bytes = 0;
    for entry in walkdir::WalkDir::new(path) {
        let entry = entry?;
        if entry.path().extension().is_some_and(|ending| ending == "js" || ending == "css") {
            bytes += entry.metadata()?.len();
        }
    }
    Ok(bytes)
}

fn text_at(value: &Value, key: &str) -> Result<String> {
    value[key].as_str().map(str::to_owned).with_context(|| format!("there is no `{key}`"))
}

pub fn web(program: &Program) -> Result<()> {
    let kilobytes = bytes_of_scripts_and_styles(&app().join("static"))? as f64 / 1e3;
    report("web: every script and style sheet, uncompressed", kilobytes, "KB", AtMost(150.0));
    first_page(program)?;
    long_past(program)
}

fn first_page(program: &Program) -> Result<()> {
    if !app().join("node_modules").exists() {
        let installed = Command::new("npm").args(["ci", "--ignore-scripts"]).current_dir(app()).status();
        ensure!(installed.context("this benchmark needs Node and Chromium")?.success(), "`npm ci` failed");
    }
    compare("web: first page painted and its scripts run, empty cache", program, (5, 75.0), |program| {
        let root = roots::shipped(&program)?;
        // A bake would share the cores with the browser.
        std::fs::write(root.path().join("config/server.toml"), "pack.host = false\n")?;
        let server = program.serve(root.path())?;
        Ok(move |_| {
            let mut node = Command::new("node");
            node.args(["browser/first-page.js", &server.url, &server.sign_in(&program, root.path(), "Ash")?]);
            let output = node.current_dir(app()).stderr(Stdio::inherit()).output()?;
            ensure!(output.status.success(), "the first page was not measured");
            let visits: Vec<f64> = serde_json::from_slice(&output.stdout)?;
            quantile(0.5, visits.len(), |visit| Ok(visits[visit]))
        })
    })
}

/// Opens a hundred packs of every set, and makes up the rest of the receipts with single pulls.
fn play(program: &Program, root: &Path, server: &Server) -> Result<()> {
    let bearer = format!("Bearer {}", text_at(&program.json(root, "token create --role admin")?, "token")?);
    let post = |route: &str, key: String, body: Value| -> Result<()> {
        let request = server.agent.post(format!("{}/v1/players/Ash/{route}", server.url));
        let request =
            request.header("Authorization", &bearer).header("Idempotency-Key", format!("{route} {key}"));
        request.send(body.to_string())?.body_mut().read_to_vec()?;
        Ok(())
    };
    for set in program.json(root, "sets")?["sets"].as_array().context("there are no sets")? {
        post("grants", text_at(set, "id")?, json!({ "pack": set["id"], "amount": 100 }))?;
        post("opens", text_at(set, "id")?, json!({ "set": set["id"], "count": 100 }))?;
    }
    post("grants", "wishes".to_owned(), json!({ "currency": "wish", "amount": RECEIPTS }))?;
    let pull = |key: usize| post("pulls", key.to_string(), json!({ "banner": "wishing_well" }));
    std::thread::scope(|scope| {
        let client = |first| scope.spawn(move || (first..RECEIPTS).step_by(CLIENTS).try_for_each(pull));
        let clients: Vec<_> = (0..CLIENTS).map(client).collect();
        clients.into_iter().try_for_each(|client| client.join().expect("a client does not panic"))
    })
}

fn long_past(program: &Program) -> Result<()> {
    let root = roots::large(program, SetLayout::Folders)?;
    // Baking 20,000 cards beside it would be the thing measured.
    std::fs::write(root.path().join("config/server.toml"), "pack.host = false\n")?;
    let server = program.serve(root.path())?;
    play(program, root.path(), &server)?;
    let cookie = server.sign_in(program, root.path(), "Ash")?;
    let milliseconds = |path: &str| server.milliseconds_for(path, &cookie);
    let pages = [
        ("history", "/history"),
        ("history, far back", "/history?cursor=1000"),
        ("history, legendaries", "/history?rarity=legendary"),
        ("history, no match", "/history?subject=sky_pillar&rarity=common"),
        ("history, 25 × 100 packs", "/history?kind=open"),
        ("binder, all sets", "/binder"),
        ("binder, one set", "/binder/s85"),
        ("the shelf of packs", "/packs"),
    ];
    for (name, path) in pages {
        let median = quantile(0.5, 15, |_| milliseconds(path))?;
        report(&format!("100,000 receipts, 20,000 cards: {name}"), median, "ms", AtMost(100.0));
    }
    report(
        "100,000 receipts, 20,000 cards: the whole CSV",
        milliseconds("/history.csv")? / 1e3,
        "s",
        AtMost(5.0),
    );
    Ok(())
}
