//! Sends a page of the menu to a real screen: a dialog from 1.21.6, or else Cobblemon's dialogue.

use serde_json::{Value, json};

use crate::text::{plain_text, snbt_string};

/// This function returns the game's [`ScreenKind`].
pub const SCREEN_KIND_FUNCTION: &str = "pullsmith:screen/kind";

/// This function returns 0 if the player is to be sent the page in chat instead.
pub const SCREEN_FUNCTION: &str = "pullsmith:screen/add";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ScreenKind {
    Dialogue = 1,
    Dialog = 2,
}

impl ScreenKind {
    pub fn of(returned: i32) -> Option<Self> {
        [Self::Dialogue, Self::Dialog].into_iter().find(|&kind| kind as i32 == returned)
    }
}

/// Returns the commands that send a page's pieces, which are SNBT, or `None` if one of them fits no command.
pub fn screen_commands(uuid: &str, pieces: &[String], budget: usize) -> Option<Vec<String>> {
    let command = |is_first: bool, is_last: bool, list: &str| {
        let [first, last] = [is_first, is_last].map(u8::from);
        format!("function {SCREEN_FUNCTION} {{to:\"{uuid}\",first:{first},last:{last},pieces:[{list}]}}")
    };
    let (room, mut lists) = (budget - command(true, true, "").len(), Vec::<String>::new());
    for piece in pieces {
        match lists.last_mut().filter(|list| list.len() + 1 + piece.len() <= room) {
            Some(list) => *list += &format!(",{piece}"),
            None if piece.len() <= room => lists.push(piece.clone()),
            None => return None,
        }
    }
    Some(
        lists
            .iter()
            .enumerate()
            .map(|(index, list)| command(index == 0, index + 1 == lists.len(), list))
            .collect(),
    )
}

/// What Cobblemon's dialogue shows at one time. Its file is fixed, and reads these texts from the player's data.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sheet {
    pub lines: [String; Self::LINES],
    pub options: Vec<(String, Choice)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Choice {
    Trigger {
        name: &'static str,
        code: i32,
    },
    /// This turns to the page's sheet with that index.
    Sheet(usize),
}

/// MoLang's strings have no escapes, and the script is itself in double quotes.
fn molang_string(text: &str) -> String {
    format!("'{}'", plain_text(text).replace('\'', "’").replace('"', "”").replace('\\', "/"))
}

impl Sheet {
    pub const LINES: usize = 2;

    /// More buttons would run off a small window.
    pub const OPTIONS: usize = 4;

    pub fn piece(&self) -> String {
        let assign = |name: &str, index: usize, text: &String| {
            format!("t.data.pullsmith_{name}{index} = {};", molang_string(text))
        };
        let lines = self.lines.iter().enumerate().map(|(index, line)| assign("line", index, line));
        let labels = self.options.iter().enumerate().map(|(index, (label, _))| assign("label", index, label));
        let count = format!("t.data.pullsmith_options = {};", self.options.len());
        let script = lines.chain(labels).chain([count]).collect::<Vec<_>>().join(" ");
        let options = self.options.iter().map(|(_, choice)| match choice {
            Choice::Trigger { name, code } => format!("{{trigger:\"{name}\",code:{code}}}"),
            Choice::Sheet(index) => format!("{{sheet:{index}}}"),
        });
        format!("{{script:{},options:[{}]}}", snbt_string(&script), options.collect::<Vec<_>>().join(","))
    }

    /// Returns the file of the dialogue `pullsmith:menu`.
    pub(crate) fn dialogue() -> Value {
        let with_data = |statement: String| format!("t.data = q.player.data(); {statement};");
        let text = |name: &str, index: usize| json!({ "type": "expression", "expression": with_data(format!("return t.data.pullsmith_{name}{index}")) });
        let option = |index: usize| {
            let pick = format!("' run function pullsmith:dialogue/pick {{option:{index}}}'");
            json!({
                "text": text("label", index),
                "value": index.to_string(),
                "isVisible": with_data(format!("return (t.data.pullsmith_options > {index})")),
                "action": ["q.dialogue.close();", format!("q.run_command('execute as ' + q.player.uuid + {pick});")],
            })
        };
        let answer = "(t.data.pullsmith_options > 0) ? q.player.add_tag('pullsmith.saw_dialogue') : q.dialogue.close()";
        json!({
            "initializationAction": with_data(answer.to_owned()),
            "escapeAction": "q.dialogue.close();",
            "pages": [{
                "id": "sheet",
                "lines": Vec::from_iter((0..Self::LINES).map(|index| text("line", index))),
                "input": { "type": "option", "vertical": true, "options": Vec::from_iter((0..Self::OPTIONS).map(option)) },
            }],
        })
    }
}
