//! Carries out each command.

/// A file of the checkout's `plugins/` folder, built into the program.
macro_rules! plugin_file {
    ($($path:expr),+) => {
        &include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../plugins/", $($path),+))[..]
    };
}

mod backup;
mod banner;
mod connect;
mod economy;
mod game;
mod import;
mod init;
mod language;
mod odds;
mod plugin;
mod serve;
mod sim;
mod token;
mod trust;

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::CommandFactory;
use pullsmith_engine::{Engine, Error, PlayerView, Request, Root, Status, Subject};
use pullsmith_ledger::{Giver, PlayerRef, Receipt};
use pullsmith_rules::limits::ROLLS_PER_REQUEST;
use pullsmith_view::View;
use serde_json::json;

use crate::args::{Args, Command, Key, Rolls};
use crate::output::{self, Output};
use crate::show;

pub fn run(args: Args, output: Output) -> Result<ExitCode> {
    let database = std::env::var("PULLSMITH_DATABASE").ok().filter(|database| !database.is_empty());
    let root = || {
        let root = Root::new(&args.root)?.with_reward_check(pullsmith_minecraft::FITS_RCON);
        Ok::<_, Error>(root.with_database(database.clone()))
    };
    let post = |player: &str, work: Posting<'_>| post(&root()?, player, work, output);
    let execute_on_terms = |player: &str, request: Request, key: Option<String>, terms: Option<String>| {
        let key = Key { key }.scoped();
        post(player, &|engine, player| {
            engine.play().execute_on_terms(player, request.clone(), key.clone(), terms.clone())
        })
    };
    let execute =
        |player: &str, request: Request, key: Option<String>| execute_on_terms(player, request, key, None);
    match args.command {
        Command::Init { dir } => init::starter_content(&dir, output),
        Command::Schemas { dir } => init::schemas(&dir, output),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "pullsmith", &mut script);
            output::print(&String::from_utf8_lossy(&script))?;
            Ok(ExitCode::SUCCESS)
        }
        Command::Check => {
            let root = root()?;
            let check = root.check_with(|files| pullsmith_pipeline::check_art(root.path(), files));
            output.show(&check, show::check)?;
            Ok(if check.revision.is_some() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
        }
        Command::Serve { listen, demo } => serve::run(&root()?, listen, demo, output),
        Command::Link { player, revoke: true, .. } => {
            let ended = open(&root()?)?.access().sign_out_everywhere(&player_named(&player)?)?;
            output.show(&json!({ "ended": ended }), |_| format!("Sessions and unused links ended: {ended}."))
        }
        // It is printed alone on its line, so that `$(…)` can capture it.
        Command::Link { player, admin, .. } => output
            .show(&open(&root()?)?.access().sign_in_link(&player_named(&player)?, admin)?, |link| {
                link.url.clone()
            }),
        Command::Import(options) => import::run(&root()?, options, output),
        Command::Pack(pack) => Ok(pack.run(root()?.path(), output.json)?),
        Command::Portrait(portrait) => Ok(portrait.run(root()?.path(), output.json)?),
        Command::Sets => output.show(&root()?.snapshot()?.sets(), show::sets),
        Command::Open { set, rolls: Rolls { player: Some(player), count, key, .. }, wrapper } => {
            execute(&player, Request::Open { set, count, wrapper }, key)
        }
        Command::Open { set, rolls, wrapper } => {
            let files = root()?.snapshot()?;
            output
                .show(&files.preview_open_in(&set, wrapper.as_deref(), rolls.count, rolls.seed)?, |receipt| {
                    show::receipt(Some(&files), receipt)
                })
        }
        Command::Pull { banner, rolls: Rolls { player: Some(player), count, key, .. }, terms } => {
            execute_on_terms(&player, Request::Pull { banner, count }, key, terms)
        }
        Command::Pull { banner, rolls, .. } => {
            let files = root()?.snapshot()?;
            output.show(&files.preview_pull(&banner, rolls.count, rolls.seed)?, |receipt| {
                show::receipt(Some(&files), receipt)
            })
        }
        Command::Grant { player, currency, pack, card, offer, amount, reason, signature, key } => {
            let request = match (pack, card, offer) {
                (Some(set), ..) => Request::GrantPacks { set, amount },
                (_, Some(card), _) => Request::GrantCards { card, amount },
                (.., Some(offer)) => Request::GrantOffer {
                    offer,
                    count: amount.try_into().with_context(|| {
                        format!("the number of purchases is {amount}, past the limit of {ROLLS_PER_REQUEST}")
                    })?,
                },
                _ => Request::GrantCurrency { currency: currency.unwrap_or_default(), amount },
            };
            let (key, giver) = (key.scoped(), Giver { by: Some(signature.name()), reason });
            post(&player, &|engine, player| {
                engine.admin().grant(player, request.clone(), key.clone(), giver.clone())
            })
        }
        Command::Buy { set, count, player, terms, key } => {
            execute_on_terms(&player, Request::Buy { set, count }, key.key, terms)
        }
        Command::Quote { subject, player, count } => {
            quote(&open(&root()?)?, (&subject.into(), count), player, output)
        }
        Command::Choose { player, value, subject, plugin, key } => {
            execute(&player, Request::Choose { subject: subject.into(), plugin, value }, key.key)
        }
        Command::Claim { named, player, key } => {
            execute(&named.or(player).unwrap_or_default(), Request::Claim, key.key)
        }
        Command::Player { player } => {
            let (player, engine) = (player_named(&player)?, open(&root()?)?);
            output.show(&engine.player(warn_if_unknown(&engine, &player)?)?, |player| {
                show_player(&engine, player)
            })
        }
        Command::History { player, cursor, kind, limit } => {
            let (engine, player) = (open(&root()?)?, player_named(&player)?);
            let catalog = engine.play().catalog_of_history(&player)?;
            let history = engine.history(
                warn_if_unknown(&engine, &player)?,
                cursor.as_deref(),
                kind.as_deref(),
                limit,
            )?;
            let view = View::new(&catalog, engine.live()?.wording().english());
            output.show(&history, |history| show::history(&view, history))
        }
        Command::Identify { uuid, name } => {
            let engine = open(&root()?)?;
            let player = engine.admin().identify(&player_named(&uuid)?, &player_named(&name)?)?;
            Ok(output.show_committed("the player's name", &player, |player| show_player(&engine, player)))
        }
        Command::Language { command } => language::run(&root()?, command, output),
        Command::Economy(command) => economy::run(&root()?, command, output),
        Command::Trust(command) => trust::run(&root()?, command, output),
        Command::Odds(command) => odds::run(&root()?, command, output),
        Command::Sim(command) => sim::run(&root()?, command, output),
        Command::Banner(command) => banner::run(&root()?, command, output),
        Command::Backup { file } => backup::back_up(&root()?, file.as_deref(), output),
        Command::Restore { file, replace } => backup::restore(&root()?, &file, replace, output),
        Command::MoveLedger { to } => backup::move_ledger(&root()?, &to, output),
        Command::Status => output.show(&Engine::open(&root()?)?.1, show::status),
        Command::Connect(options) => connect::run(&root()?, &options, output),
        Command::Doctor { self_test } => game::doctor(&root()?, self_test, output),
        Command::Deliveries { command } => game::deliveries(&open(&root()?)?, command, output),
        Command::Plugin(command) => plugin::run(&args.root, &root, command, output),
        Command::Token(command) => token::run(&open(&root()?)?, command, output),
    }
}

type Posting<'a> = &'a dyn Fn(&Engine, &PlayerRef) -> Result<Receipt, Error>;

/// Carries out a request for a player, and shows its receipt.
fn post(root: &Root, player: &str, work: Posting<'_>, output: Output) -> Result<ExitCode> {
    let player = player_named(player)?;
    let engine = open(root)?;
    let receipt = retrying_unknown(&engine, |engine| work(engine, &player))?;
    // The receipt is committed, so a failure to look up its names must not read as a refusal.
    let (live, finished) =
        (engine.live().ok(), engine.play().completions_of(&player, &receipt).unwrap_or_default());
    let what = format!("receipt {}", receipt.id.as_deref().unwrap_or_default());
    Ok(output.show_committed(&what, &receipt, |receipt| {
        let all = [receipt].into_iter().chain(&finished);
        all.map(|receipt| show::receipt(live.as_deref(), receipt)).collect::<Vec<_>>().join("\n")
    }))
}

fn quote(
    engine: &Engine,
    (subject, count): (&Subject, Option<u32>),
    player: Option<String>,
    output: Output,
) -> Result<ExitCode> {
    let player = player.as_deref().map(player_named).transpose()?;
    let (player, live) =
        (player.as_ref().map(|player| warn_if_unknown(engine, player)).transpose()?, engine.live()?);
    let view = show::view_of(&live);
    let quote = engine.play().quote(&live, player, subject.into(), count, &|text| view.rule_text(text))?;
    output.show(&quote, |quote| show::quote(&view, quote))
}

fn show_player(engine: &Engine, player: &PlayerView) -> String {
    show::player(&show::view_if_any(engine.live().ok().as_deref()), player)
}

fn player_named(text: &str) -> Result<PlayerRef, Error> {
    Ok(text.parse()?)
}

/// Warns if the ledger has never seen a player. That is normal for a new player, but a misspelt name would look the
/// same.
fn warn_if_unknown<'a>(engine: &Engine, player: &'a PlayerRef) -> Result<&'a PlayerRef, Error> {
    if !engine.play().knows(player)? {
        tracing::warn!("`{player}` is not in the ledger: they are new, or misspelt");
    }
    Ok(player)
}

fn open(root: &Root) -> Result<Engine, Error> {
    let (engine, status) = Engine::open(root)?;
    warn_if_blocked(status);
    Ok(engine)
}

/// Retries a request for an unknown set or banner, which may have been copied in so recently that the watcher has
/// not seen it.
fn retrying_unknown<T>(engine: &Engine, work: impl Fn(&Engine) -> Result<T, Error>) -> Result<T, Error> {
    let outcome = work(engine);
    if matches!(outcome, Err(Error::NotFound(_)))
        && let Some(status) = engine.publishing().rescan()?
    {
        warn_if_blocked(status);
        return work(engine);
    }
    outcome
}

fn warn_if_blocked(status: Status) {
    let first_error = status.diagnostics.iter().find(|found| found.is_error());
    if let Some((revision, error)) = status.revision.zip(first_error) {
        let cause = format!("{}: {}", error.place, error.message);
        tracing::warn!(
            revision,
            cause,
            hint = error.hint,
            "the files are not live, so the last good revision is used"
        );
    }
}
