//! Serves one webhook: it queues what has happened, and posts what is due in order.

use std::time::Duration;

use jiff::SignedDuration;
use pullsmith_content::{Secret, Topic, Webhook, WebhookFormat};
use pullsmith_engine::{Engine, Error, Result};
use pullsmith_ledger::{Books, Cursor, Message, Party};
use pullsmith_view::{Art, View};

use crate::http::Reply;
use crate::notice::Notice;
use crate::sources::{self, Told};
use crate::{discord, signed};

/// What could not be posted in this time is no longer news.
pub(crate) const EXPIRY: SignedDuration = SignedDuration::from_hours(24);

const RECEIPTS_PER_ROUND: u32 = 2000;
const POSTS_PER_ROUND: usize = 20;
const FIRST_WAIT: Duration = Duration::from_secs(2);
const LONGEST_WAIT: Duration = Duration::from_secs(15 * 60);

/// Draws a prize as a PNG.
pub type Painter<'a> = &'a (dyn Fn(&Art) -> Option<Vec<u8>> + Sync);

pub struct Courier<'a> {
    engine: &'a Engine,
    webhook: &'a Webhook,
    url: String,
    secret: Option<String>,
    /// The ledger knows the webhook by this.
    key: String,
}

impl<'a> Courier<'a> {
    /// `earlier` are the webhooks that are listed before this one. The error names a variable that is not set.
    pub fn new(engine: &'a Engine, webhook: &'a Webhook, earlier: &[Webhook]) -> Result<Self, String> {
        let (url, secret) = (webhook.url.reveal()?, webhook.secret.as_ref().map(Secret::reveal).transpose()?);
        let twins = earlier.iter().filter(|other| other.url.reveal().as_ref() == Ok(&url)).count();
        let key = format!("webhook/{}/{twins}", &blake3::hash(url.as_bytes()).to_hex()[..32]);
        Ok(Self { engine, webhook, url, secret, key })
    }

    /// Tells whether another round should follow at once.
    pub fn round(&self, paint: Painter<'_>) -> Result<bool> {
        let is_behind = self.queue()?;
        for _ in 0..POSTS_PER_ROUND {
            match self.engine.outbox().read(|books| books.next_message(&self.key))? {
                Some(message) if message.due <= self.engine.root().now() => self.post(message, paint)?,
                _ => return Ok(is_behind),
            }
        }
        Ok(true)
    }

    /// A new webhook begins with what happens from now on. It tells whether more receipts are waiting.
    fn queue(&self) -> Result<bool> {
        let (engine, topics, live) = (self.engine, &self.webhook.topics, self.engine.live()?);
        let view = View::new(live.catalog(), live.wording().choose(self.webhook.language.as_deref(), None));
        let kinds: Vec<&str> = topics.iter().flat_map(|&topic| sources::kinds_of(topic)).copied().collect();
        let (mut notices, oldest) = (Vec::new(), engine.root().now() - EXPIRY);
        let (from, receipt, newest) = engine.outbox().read(|books: &Books<'_>| {
            let (from, newest) = (books.cursor(&self.key)?, books.newest_receipt()?);
            let after = from.as_ref().map_or(newest, |cursor| cursor.receipt);
            let (receipts, last) = books.receipts_of_kinds(&kinds, after, RECEIPTS_PER_ROUND)?;
            for stored in receipts.iter().filter(|stored| stored.receipt.time > Some(oldest)) {
                let name = |party| {
                    stored
                        .player_of(party)
                        .map(|id| books.player_with_id(id).map(|it| it.label()))
                        .transpose()
                };
                let [player, other] =
                    [name(Party::Player)?, name(Party::Counterparty)?].map(Option::unwrap_or_default);
                notices.extend(sources::of_receipt(&view, &stored.receipt, &player, &other));
            }
            Ok::<_, Error>((from, last, newest))
        })?;
        let mut told: Told =
            from.as_ref().and_then(|cursor| serde_json::from_str(&cursor.note).ok()).unwrap_or_default();
        if topics.contains(&Topic::ReloadRefused) {
            notices.extend(told.refused_reload(engine)?);
        }
        if topics.contains(&Topic::NeedsStaff) {
            notices.extend(told.new_cases(engine)?);
        }
        let (key, to) = (self.key.clone(), Cursor { receipt, note: serde_json::json!(told).to_string() });
        let is_new = from.is_none();
        if from.as_ref() != Some(&to) {
            engine.outbox().write(move |books, now| {
                let is_ours = books.move_cursor(&key, from.as_ref(), &to)?;
                let mut bodies =
                    notices.iter().filter(|_| is_ours).map(|notice| serde_json::json!(notice).to_string());
                bodies.try_for_each(|body| books.add_message(&key, &body, now))
            })?;
        }
        if is_new {
            tracing::info!(webhook = self.webhook.name, "a webhook begins with what happens from now on");
        }
        Ok(receipt < newest)
    }

    fn send(&self, message: &Message, paint: Painter<'_>) -> Reply {
        let Ok(notice) = serde_json::from_str::<Notice>(&message.body) else { return Reply::Rejected(400) };
        let post = match self.webhook.format_for(&self.url) {
            WebhookFormat::Discord => discord::post(&notice, notice.art.as_ref().and_then(paint)),
            WebhookFormat::Json => {
                let id = format!(
                    "msg_{}",
                    &blake3::hash(format!("{} {}", message.created, message.body).as_bytes()).to_hex()[..24]
                );
                signed::post(&notice, &id, self.secret.as_deref(), self.engine.root().now())
            }
        };
        post.send(&self.url)
    }

    fn post(&self, message: Message, paint: Painter<'_>) -> Result<()> {
        let (webhook, &Message { id, failures, .. }) = (&self.webhook.name, &message);
        let (is_done, wait, failures) = match self.send(&message, paint) {
            Reply::Accepted(wait) => (true, wait, 0),
            Reply::TooFast(wait) => (false, wait.max(FIRST_WAIT / 10), failures),
            Reply::Rejected(status) => {
                tracing::warn!(webhook, status, "a webhook refuses a message, which is dropped");
                (true, Duration::ZERO, 0)
            }
            Reply::Gone(status) => {
                tracing::warn!(webhook, status, "a webhook's URL is wrong, or no longer works");
                (false, LONGEST_WAIT, failures + 1)
            }
            Reply::Failed(cause) => {
                let wait = FIRST_WAIT.saturating_mul(2_u32.saturating_pow(failures)).min(LONGEST_WAIT);
                tracing::warn!(webhook, cause, seconds = wait.as_secs(), "a webhook is tried again later");
                (false, wait, failures + 1)
            }
        };
        let key = self.key.clone();
        Ok(self.engine.outbox().write(move |books, now| {
            if is_done {
                books.remove_message(id)?;
            }
            let next = books.next_message(&key)?.filter(|_| !wait.is_zero());
            next.map_or(Ok(()), |next| books.postpone_message(next.id, failures, now + wait))
        })?)
    }
}
