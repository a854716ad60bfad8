//! The calls of the data pack's own checks, which are the functions under `test/`.

/// What the give of a trial marks its item with, so that it can be taken back.
const MARK: &str = "voucher:\"trial\"";

/// A check that the data pack runs. Its function returns 1 if it passed, and otherwise a number for the cause.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Trial {
    name: &'static str,
    /// The instruction that it gives, if any.
    reward: String,
}

impl Trial {
    pub fn of(name: &'static str) -> Self {
        Self { name, reward: "{}".to_owned() }
    }

    fn giving(kind: &str, fields: &str) -> Self {
        Self { name: "give", reward: format!("{{k:\"{kind}\",g:1,t:\"Trial\",n:1,m:1,h:0,{fields}}}") }
    }

    pub fn card(item: &str) -> Self {
        Self::giving("card", &format!("i:\"trial\",c:\"{item}\",v:',{MARK}'"))
    }

    pub fn mod_card() -> Self {
        Self::giving(
            "mod_card",
            &format!("i:\"cobblemontcg:base1\",v:',custom_data={{pullsmith:{{{MARK}}}}}'"),
        )
    }

    pub fn voucher() -> Self {
        Self::giving("voucher", "i:\"trial\"")
    }

    /// No recipe or advancement notices this item.
    pub fn item() -> Self {
        Self::giving("item", &format!("i:'minecraft:structure_void[custom_data={{pullsmith:{{{MARK}}}}}]'"))
    }

    /// Returns the function that answers, and the command that calls it. `player` is a UUID.
    pub fn call(&self, player: Option<&str>) -> (String, String) {
        let Self { name, reward } = self;
        let function = format!("pullsmith:test/{}", if player.is_some() { "as_player" } else { name });
        let arguments = player.map(|uuid| format!(" {{player:\"{uuid}\",check:\"{name}\",trial:{reward}}}"));
        let command = format!("function {function}{}", arguments.unwrap_or_default());
        (function, command)
    }
}
