//! The messages that a rule plugin brings with it. An owner's `rule-<plugin>-<id>` replaces one.

use pullsmith_rules::plugin::plugin_of;

use crate::args::fluent_args;
use crate::check::RULE_PREFIX;
use crate::layer::Layer;
use crate::message_file::MessageFile;
use crate::tag::fallbacks;
use crate::{Arg, Language, canonical_tag, check};

const MOST_LANGUAGES: usize = 64;
const FILE_BYTES: usize = 16 << 10;
const LINE_CHARS: usize = 200;

#[derive(Default)]
pub struct RuleMessages(Vec<Layer>);

impl RuleMessages {
    /// `files` has each language's tag and its Fluent text. An error says what is wrong, and where.
    pub fn new(files: &[(String, String)]) -> Result<Self, String> {
        if files.len() > MOST_LANGUAGES {
            return Err(format!(
                "it has messages in {} languages, and the limit is {MOST_LANGUAGES}",
                files.len()
            ));
        }
        let layer = |(typed, text): &(String, String)| {
            let unknown = || {
                format!(
                    "it has messages for `{:.40}`, which is no language",
                    typed.escape_debug().to_string()
                )
            };
            let tag = canonical_tag(typed).ok_or_else(unknown)?;
            if text.len() > FILE_BYTES {
                return Err(format!("its messages for `{tag}` are past the limit of {FILE_BYTES} bytes"));
            }
            if let Some(problem) = check::problem_in_plugin(text) {
                let line = text.bytes().take(problem.span.start).filter(|&byte| byte == b'\n').count() + 1;
                return Err(format!("at line {line} of its messages for `{tag}`, {}", problem.message));
            }
            let file = MessageFile::new(text.clone());
            Ok(Layer::new(&tag, false, file.clone(), vec![file]))
        };
        files.iter().map(layer).collect::<Result<_, _>>().map(Self)
    }
}

impl Language {
    /// One line of a rule's words, as plain text. Without such a message, it is `id` itself and then the values.
    pub fn rule_text(
        &self,
        (rule, messages): (&str, &RuleMessages),
        id: &str,
        values: &[(&str, Arg)],
    ) -> String {
        let (args, owners_id) = (fluent_args(values), format!("{RULE_PREFIX}{}-{id}", plugin_of(rule)));
        let in_language = |tag: &str| {
            let mut owners = self.layers().filter(|layer| layer.tag == tag && !layer.is_built_in);
            let own = || messages.0.iter().find(|layer| layer.tag == tag)?.format(id, &args);
            owners.find_map(|layer| layer.format(&owners_id, &args)).or_else(own)
        };
        let found = fallbacks(self.tag()).find_map(in_language);
        let text = found
            .or_else(|| messages.0.iter().find_map(|layer| layer.format(id, &args)))
            .unwrap_or_else(|| {
                let shown = values.iter().map(|(_, value)| match value {
                    Arg::Text(text) => text.clone(),
                    Arg::Number(number) if *number < 0.0 => self.signed(*number as i64),
                    Arg::Number(number) => self.number(*number as u64),
                });
                format!("{id} {}", self.list(shown))
            });
        // The game reads `§` as a colour, and the marks of direction can turn a neighbouring price around.
        let is_unsafe = |letter: char| {
            letter.is_control() || matches!(letter, '§' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let line: String = text
            .trim()
            .chars()
            .map(|letter| if is_unsafe(letter) { ' ' } else { letter })
            .take(LINE_CHARS)
            .collect();
        self.verbatim(&line)
    }
}
