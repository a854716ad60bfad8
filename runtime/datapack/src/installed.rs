//! The copy of the data pack that a world has, which may come from an earlier release.

use crate::version::{Dialect, VERSION};

/// This selects no player. The game parses a command before it looks for the target, so a command for nobody
/// shows whether the game understands it.
pub const NOBODY: &str = "@a[tag=pullsmith.nobody,limit=1]";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Installed {
    pub version: i32,
    pub dialect: Dialect,
}

/// A command that gives and takes nothing, and that the game refuses if a part of the pack cannot work.
pub struct Probe {
    /// The part, as `doctor` names it.
    pub part: &'static str,
    pub command: String,
}

impl Installed {
    /// Reads what [`crate::VERSION_FUNCTION`] returned. The error is a version that Pullsmith does not know.
    pub fn of_returned(returned: i32) -> Result<Self, i32> {
        let version = returned / 10;
        let dialect = Dialect::ALL.into_iter().find(|&dialect| dialect as i32 == returned % 10);
        let dialect = dialect.filter(|_| (1..=VERSION).contains(&version)).ok_or(version)?;
        Ok(Self { version, dialect })
    }

    /// Whether it has `pullsmith:out/is_pc_full`.
    pub fn checks_pc(self) -> bool {
        self.version >= 2
    }

    /// Whether it notices that the game refused to give more than 100 stacks.
    pub fn checks_stacks(self) -> bool {
        self.version >= 2
    }

    /// Whether its items use `translate`, and its own notices come from storage.
    pub fn is_translated(self) -> bool {
        self.version >= 3
    }

    /// Whether it has grants and events, and can put a card back into a binder.
    pub fn has_economy(self) -> bool {
        self.version >= 4
    }

    /// Whether it has the show in the world, stands, screens and the self-test.
    pub fn has_stage(self) -> bool {
        self.version >= 5
    }

    /// The game parses a macro only when it is called, so a pack that loads can still be broken. The console
    /// is no player, so these calls find nobody to give to or take from.
    pub fn probes(self, card_item: &str) -> [Probe; 3] {
        let texts = "t s f l i x r title subtitle family label name lore item_t item_s".split(' ');
        let texts: Vec<String> = texts.map(|key| format!("{key}:\"x\"")).collect();
        let give = |kind: &str| {
            format!(
                "function pullsmith:give/{kind} {{{},c:\"{card_item}\",color:\"white\",rarity:\"common\",n:1,m:1,h:0,v:\"\"}}",
                texts.join(",")
            )
        };
        let consume = match self.version {
            // Version 1 consumes an item in the function that queues the request, so its command is tried alone.
            1 => format!(
                "item modify entity {NOBODY} weapon.mainhand {{function:\"minecraft:set_count\",count:-1,add:true}}"
            ),
            _ => "function pullsmith:in/consume {hand:\"mainhand\"}".to_owned(),
        };
        [("cards", give("card")), ("packs and wishes", give("voucher")), ("right-click", consume)]
            .map(|(part, command)| Probe { part, command })
    }
}
