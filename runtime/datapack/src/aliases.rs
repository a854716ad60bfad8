//! The few lines that turn `/trigger gacha` into `/gacha`. A data pack cannot add a command, but each of these can.
//!
//! Each runs the trigger as the player, so it gives nobody a right that they lack.

const COMMANDS: [&str; 2] = ["gacha", "gachamenu"];

fn paper() -> String {
    let aliases = COMMANDS.map(|name| format!("  {name}:\n  - minecraft:trigger {name}\n")).concat();
    format!(
        "# Add these lines under `aliases:` in the server's own commands.yml, and restart it.\naliases:\n{aliases}"
    )
}

/// Carpet names a command after its script, so each has a file.
fn carpet(name: &str) -> String {
    format!(
        "// Put this in the world's scripts folder, and restart the server.\n\
         __config() -> {{'command_permission' -> 'players', 'commands' -> {{'' -> 'open_menu'}}}};\n\
         open_menu() -> (run('trigger {name}'); null);\n"
    )
}

fn kubejs() -> String {
    let register = |name| {
        format!(
            "ServerEvents.basicPublicCommand('{name}', event => {{\n  \
             if (event.player) event.player.runCommandSilent('trigger {name}')\n}})\n"
        )
    };
    format!(
        "// Put this in kubejs/server_scripts, and restart the server.\n{}",
        COMMANDS.map(register).concat()
    )
}

/// Returns each file's text by its path, whose folder names the program that reads it.
pub fn aliases() -> Vec<(String, String)> {
    let scripts = COMMANDS.map(|name| (format!("carpet/{name}.sc"), carpet(name)));
    let others = [("paper/commands.yml", paper()), ("kubejs/pullsmith.js", kubejs())];
    others.map(|(path, text)| (path.to_owned(), text)).into_iter().chain(scripts).collect()
}
