//! The `[[webhooks]]` of `server.toml`. Whoever has a webhook's URL can post with it, so no message repeats one.

use std::fmt;

use pullsmith_lang::canonical_tag;
use pullsmith_rules::names;

use crate::address::web_url;
use crate::faults::Faults;
use crate::shape::{At, Field, List, Paragraph, Shape, Text, choice, record};
use crate::source::quoted;
use crate::syntax::{Node, Value};

const MOST_WEBHOOKS: usize = 16;

record! {
    /// Where to post what happens.
    struct WebhookFile {
        /// The URL to post to.
        optional url: Paragraph,
        /// In place of `url`: the environment variable that holds it.
        optional url_env: Text,
        /// "discord" or "json". By default "discord" for a URL under /api/webhooks/, and else "json".
        optional format: WebhookFormat,
        /// Any of top_pull, set_finished, trade, purchase, reload_refused and needs_staff. By default the first two.
        optional events: List<Topic>,
        /// The key that JSON is signed with.
        optional secret: Paragraph,
        /// In place of `secret`: the environment variable that holds it.
        optional secret_env: Text,
        /// The language of its messages. By default the server's.
        optional language: Text,
        /// What the log calls it. By default its place in the list.
        optional name: Text,
    }
}

/// Something that a webhook can be told of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    TopPull,
    SetFinished,
    Trade,
    Purchase,
    ReloadRefused,
    NeedsStaff,
}

impl Topic {
    const ALL: [Self; 6] = [
        Self::TopPull,
        Self::SetFinished,
        Self::Trade,
        Self::Purchase,
        Self::ReloadRefused,
        Self::NeedsStaff,
    ];

    pub fn name(self) -> &'static str {
        ["top_pull", "set_finished", "trade", "purchase", "reload_refused", "needs_staff"][self as usize]
    }
}

impl Shape for Topic {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        let typed = Text::read(node, key, faults)?;
        let found = Self::ALL.into_iter().find(|topic| *topic.name() == *typed);
        if found.is_none() {
            let hint = names::hint(&typed, Self::ALL.map(Self::name));
            faults.error(node.span, format!("there is no event {}", quoted(&typed)), hint);
        }
        found
    }

    fn schema() -> serde_json::Value {
        serde_json::json!({ "enum": Self::ALL.map(Self::name) })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WebhookFormat {
    Discord,
    Json,
}

choice!(WebhookFormat {
    "discord" => WebhookFormat::Discord,
    "json" => WebhookFormat::Json,
});

#[derive(Clone, PartialEq, Eq)]
pub enum Secret {
    Written(String),
    Variable(String),
}

impl Secret {
    /// The error names the variable that is missing.
    pub fn reveal(&self) -> Result<String, String> {
        match self {
            Self::Written(text) => Ok(text.clone()),
            Self::Variable(name) => {
                std::env::var(name).map_err(|_| format!("the variable {name} is not set"))
            }
        }
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Secret")
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Webhook {
    pub name: String,
    pub url: Secret,
    pub format: Option<WebhookFormat>,
    pub topics: Vec<Topic>,
    pub secret: Option<Secret>,
    pub language: Option<String>,
}

impl Webhook {
    /// Returns the format of what is posted to `url`, which is its own.
    pub fn format_for(&self, url: &str) -> WebhookFormat {
        let is_discord = web_url(url)
            .is_some_and(|url| url.path().starts_with("/api/") && url.path().contains("/webhooks/"));
        self.format.unwrap_or(if is_discord && self.secret.is_none() {
            WebhookFormat::Discord
        } else {
            WebhookFormat::Json
        })
    }
}

pub struct Webhooks(pub Vec<Webhook>);

impl Shape for Webhooks {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        let is_group = |item: &Node| matches!(item.value, Value::Map(_));
        if !matches!(&node.value, Value::List(items) if items.iter().all(is_group) && items.len() <= MOST_WEBHOOKS)
        {
            let message = format!("`{key}` must be a list of up to {MOST_WEBHOOKS} groups of keys");
            faults.error(node.span, message, "begin each with a line [[webhooks]], and give it a `url`");
            return None;
        }
        let files = List::<WebhookFile>::read(node, key, faults)?.items;
        Some(Self(files.iter().zip(1..).filter_map(|(file, number)| webhook(file, number, faults)).collect()))
    }

    fn schema() -> serde_json::Value {
        List::<WebhookFile>::schema()
    }
}

fn secret(
    key: &str,
    written: &Field<Paragraph>,
    variable: &Field<Text>,
    faults: &mut Faults,
) -> Option<Secret> {
    match variable.at() {
        None => return written.text().map(Secret::Written),
        Some(name) if !written.is_absent() => {
            faults.error(name.span, format!("both `{key}` and `{key}_env` are set"), "keep one of them")
        }
        Some(name) if !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') => {
            let hint = format!("write only a variable's name, or put the value itself in `{key}`");
            faults.error(name.span, format!("`{key}_env` is not the name of an environment variable"), hint)
        }
        Some(_) => {}
    }
    variable.text().map(Secret::Variable)
}

fn webhook(file: &At<WebhookFile>, number: usize, faults: &mut Faults) -> Option<Webhook> {
    if file.url.is_absent() && file.url_env.is_absent() {
        faults.error(file.span, "the webhook has no `url`", "add `url`, or `url_env`");
    }
    if let Some(url) = file.url.at().filter(|url| web_url(url).is_none()) {
        faults.error(
            url.span,
            "the webhook's `url` is not an http or https URL",
            "copy the whole of it again",
        );
    }
    if let Some(tag) = file.language.at().filter(|tag| canonical_tag(tag).is_none()) {
        faults.error(
            tag.span,
            "`language` is not the tag of a language",
            "write it like \"fr\" or \"pt-BR\"",
        );
    }
    let webhook = Webhook {
        name: file.name.text().unwrap_or_else(|| number.to_string()),
        secret: secret("secret", &file.secret, &file.secret_env, faults),
        url: secret("url", &file.url, &file.url_env, faults)?,
        format: file.format.get().copied(),
        topics: match file.events.is_absent() {
            true => vec![Topic::TopPull, Topic::SetFinished],
            false => file.events.items().iter().map(|topic| topic.value).collect(),
        },
        language: file.language.get().and_then(|tag| canonical_tag(tag)),
    };
    if webhook.secret.is_none()
        && file.url.get().is_some_and(|url| webhook.format_for(url) == WebhookFormat::Json)
    {
        let hint = "add a `secret`, or for a chat server `format = \"discord\"`";
        faults.warning(
            file.span,
            "this webhook posts JSON that is not signed, so its receiver cannot trust it",
            hint,
        );
    }
    Some(webhook)
}
