//! The checks of one game server.

use std::collections::{BTreeMap, BTreeSet};

use pullsmith_content::{GameServer, GameSettings, MOD_PAYS_TOO, PasswordSource, decode_text, property};
use pullsmith_datapack::{Installed, NOBODY, VERSION, item_command};
use pullsmith_engine::Root;
use pullsmith_lang::counted;
use pullsmith_rcon::{Rcon, RconError, replies};
use pullsmith_rules::catalog::Catalog;

use super::findings::{Findings, TIMEOUT};
use super::self_test::SelfTest;
use crate::console::Console;
use crate::error::{GameError, Result, excerpt};
use crate::leases;
use crate::password::Password;
use crate::prizes::requirements;

pub(super) fn check(
    root: &Root,
    server: &GameServer,
    settings: &GameSettings,
    catalog: Option<&Catalog>,
    self_test: Option<SelfTest<'_>>,
    findings: &mut Findings<'_>,
) -> Result<()> {
    let password = Password::find(root.path(), &server.password)?;
    let _lease = leases::on_console(root.path(), &server.name, TIMEOUT)?;
    let connected = Rcon::connect(&server.address, &password.0, TIMEOUT);
    match &connected {
        Ok(rcon) if !rcon.is_local() => findings.warn(
            "connection",
            format!("{} answers, but it is another machine and RCON is unencrypted", server.address),
            "keep it on a private network or in a tunnel, and its port behind a firewall",
        ),
        Ok(_) | Err(RconError::WrongPassword) => {
            findings.pass("connection", format!("{} answers", server.address))
        }
        Err(_) => {}
    }
    let console = &mut Console::new(connected?)?;
    findings.pass("password", "it is accepted");
    check_broadcast(root, server, ("broadcast-rcon-to-ops", "Pullsmith's commands"), findings);
    if catalog.is_some_and(|catalog| !catalog.economy.rewards.is_empty()) {
        check_broadcast(
            root,
            server,
            ("broadcast-console-to-ops", "Cobblemon's reports of catches"),
            findings,
        );
    }
    match check_data_pack(console, settings, findings) {
        Err(error @ (GameError::NoDataPack | GameError::OtherDataPack(_))) => findings.error(&error),
        outcome => check_components(console, outcome?, catalog, findings)?,
    }
    findings.pass("players", format!("{} online", console.roster()?.len()));
    check_mods(&mut console.rcon, settings, catalog, findings)?;
    self_test.map_or(Ok(()), |self_test| self_test.run(console, settings, findings))
}

/// No command tells this setting, so it is known only where `password_file` is `server.properties`.
fn check_broadcast(
    root: &Root,
    server: &GameServer,
    (key, noise): (&str, &str),
    findings: &mut Findings<'_>,
) {
    const CHECK: &str = "operators";
    let text = match &server.password {
        PasswordSource::File(path) => decode_text(&std::fs::read(root.path().join(path)).unwrap_or_default()),
        PasswordSource::Variable(_) => String::new(),
    };
    if property(&text, "rcon.password").is_none() {
        let message =
            format!("not checked, since `password_file` is not server.properties; it needs {key}=false");
        findings.pass(CHECK, message);
    } else if property(&text, key).is_none_or(|value| value.eq_ignore_ascii_case("true")) {
        findings.warn(
            CHECK,
            format!("{key} is on, so {noise} fill the operators' chat"),
            &format!("set {key}=false in server.properties, and restart the game"),
        );
    } else {
        findings.pass(CHECK, format!("{key} is off"));
    }
}

fn check_data_pack(
    console: &mut Console,
    settings: &GameSettings,
    findings: &mut Findings<'_>,
) -> Result<Installed> {
    const CHECK: &str = "data pack";
    let (pack, install) = (console.data_pack()?, GameError::NoDataPack.hint());
    let mut found = format!("version {}, on Minecraft {}", pack.version, pack.dialect.games());
    match console.peek() {
        Err(GameError::Paused) => found += " (paused until a player joins)",
        outcome => drop(outcome?),
    }
    if pack.version == VERSION {
        findings.pass(CHECK, found);
    } else {
        let gains =
            "has the show in the world, stands and screens; docs/game.md lists what else this one lacks";
        findings.warn(CHECK, format!("{found}; version {VERSION} {gains}"), install);
    }
    for probe in pack.probes(&settings.card_item) {
        let reply = console.run_vanilla(&probe.command)?;
        if replies::is_syntax_error(&reply) || reply.starts_with("Unknown function") {
            // The game repeats a macro's whole command before it says what is wrong.
            let cause = reply.rsplit("caused error: ").next().unwrap_or_default();
            let hint = match (pack.version < VERSION, cause.starts_with("Unknown item '")) {
                (true, _) => install,
                (false, true) => "fix `card_item` under [pack] in config/server.toml",
                (false, false) => {
                    "this game may be newer than Pullsmith; docs/game.md has the versions that it supports"
                }
            };
            findings.fail(
                probe.part,
                format!("the game refuses the data pack's command: {}", excerpt(cause)),
                hint,
            );
        } else {
            findings.pass(probe.part, "the game accepts the data pack's command");
        }
    }
    Ok(pack)
}

/// Only the game knows every component, so it is asked to read each item that has some.
fn check_components(
    console: &mut Console,
    pack: Installed,
    catalog: Option<&Catalog>,
    findings: &mut Findings<'_>,
) -> Result<()> {
    let special = catalog
        .iter()
        .flat_map(|catalog| catalog.prizes())
        .flat_map(requirements)
        .filter_map(|it| it.special);
    let commands: BTreeMap<String, &str> =
        special.map(|it| (item_command(NOBODY, it, pack.dialect), &*it.item)).collect();
    let mut is_sound = !commands.is_empty();
    for (command, item) in &commands {
        let reply = console.run_vanilla(command)?;
        if replies::is_syntax_error(&reply) {
            is_sound = false;
            findings.fail(
                "components",
                format!("the game refuses a prize of {item}: {}", excerpt(&reply)),
                "fix its `components`",
            );
        }
    }
    if is_sound {
        findings.pass("components", format!("the game reads those of {}", counted(commands.len(), "item")));
    }
    Ok(())
}

fn check_mods(
    rcon: &mut Rcon,
    settings: &GameSettings,
    catalog: Option<&Catalog>,
    findings: &mut Findings<'_>,
) -> Result<()> {
    let prizes = catalog.iter().flat_map(|catalog| catalog.prizes());
    let (mut items, mut gives_pokemon) = (BTreeSet::new(), false);
    for needed in prizes.flat_map(requirements) {
        items.extend(needed.item);
        gives_pokemon |= needed.cobblemon;
    }
    let mut knows = |command: String| rcon.run(&command).map(|reply| !replies::is_syntax_error(&reply));
    // This avoids `give`, which on Paper a plugin may have taken over.
    let probe_of = |item: &str| format!("execute if items entity {NOBODY} weapon.mainhand {item}");
    match knows(format!("givepokemonother {NOBODY} pikachu"))? {
        true => findings.pass("Cobblemon", "givepokemonother is there"),
        false if gives_pokemon => findings.fail(
            "Cobblemon",
            "the game has no givepokemonother, and banners give Pokémon",
            "install Cobblemon on the server, or take the Pokémon out of the pools",
        ),
        false => findings.pass("Cobblemon", "it is not installed, and no banner needs it"),
    }
    if settings.mod_cards {
        match knows(probe_of("cobblemontcg:tcg_card"))? {
            true => findings.pass("Cobblemon: TCG", "its card item is there"),
            false => findings.fail(
                "Cobblemon: TCG",
                "the game has no cobblemontcg:tcg_card",
                "install the mod, or set `target = \"vanilla\"` under [pack]",
            ),
        }
    }
    let has_rules_of_mod =
        catalog.is_some_and(|it| it.economy.rewards.iter().any(|rule| rule.trigger.is_of_mod()));
    if has_rules_of_mod && knows(probe_of("cobblemontcg:tcg_card"))? {
        findings.warn(
            "rewards",
            "Cobblemon: TCG is installed, and pays by its own reward rules unless they are off",
            MOD_PAYS_TOO,
        );
    }
    let mut unknown = Vec::new();
    for item in &items {
        unknown.extend((!knows(probe_of(item))?).then_some(*item));
    }
    match unknown[..] {
        [] if items.is_empty() => {}
        [] => findings
            .pass("items", format!("the game knows the {} that banners give", counted(items.len(), "item"))),
        _ => findings.fail(
            "items",
            format!("banners give items that the game does not know: {}", unknown.join(", ")),
            "fix the ids, or install their mod",
        ),
    }
    Ok(())
}
