//! Finds what a webhook has yet to be told.

use pullsmith_content::Topic;
use pullsmith_engine::{Engine, Event, Receipt, Result};
use pullsmith_view::{Art, View, t};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::notice::Notice;

/// A message lists so many wins, errors or cases.
const LISTED: usize = 5;

/// Returns the kinds of receipt that can be news of a topic.
pub fn kinds_of(topic: Topic) -> &'static [&'static str] {
    match topic {
        Topic::TopPull => &["pull", "open"],
        Topic::SetFinished => &["complete"],
        Topic::Trade => &["trade"],
        Topic::Purchase => &["shop"],
        Topic::ReloadRefused | Topic::NeedsStaff => &[],
    }
}

/// `player` and `other` are the names of the receipt's players.
pub fn of_receipt(view: &View<'_>, receipt: &Receipt, player: &str, other: &str) -> Option<Notice> {
    let notice = |topic, lines| {
        Notice::new(
            topic,
            receipt.time.unwrap_or_default(),
            lines,
            json!({ "player": player, "receipt": receipt }),
        )
    };
    Some(match &receipt.event {
        Event::Complete { set, .. } => {
            let wrapper = view.catalog.sets.get(set).map(|set| set.wrappers[0].name.clone());
            let art = wrapper.map(|wrapper| Art::Wrapper { set: set.clone(), wrapper });
            Notice { art, ..notice(Topic::SetFinished, vec![view.announce_finished(player, set)]) }
        }
        Event::Trade { .. } => {
            let words = view.receipt(receipt);
            let sides = [(player, &words.received), (other, &words.paid)]
                .into_iter()
                .filter(|(_, cards)| !cards.is_empty());
            let sides = sides.map(|(name, cards)| format!("{name} ← {}", view.amounts(cards)));
            notice(
                Topic::Trade,
                [t!(view, "news-traded", name = player, other = other)].into_iter().chain(sides).collect(),
            )
        }
        Event::Shop { granted: false, .. } => {
            let offer = view.receipt(receipt).subject.unwrap_or_default();
            notice(Topic::Purchase, vec![t!(view, "news-bought", name = player, offer = offer)])
        }
        _ => {
            let wins = view.highlights(receipt);
            let art = Some(wins.first()?.art.clone());
            let more = (wins.len() > LISTED).then(|| t!(view, "page-and-more", count = wins.len() - LISTED));
            let lines = wins.iter().take(LISTED).map(|win| view.announce(player, win)).chain(more);
            Notice { art, ..notice(Topic::TopPull, lines.collect()) }
        }
    })
}

/// What a webhook was last told of the things that have no receipt. They are for staff, so they are in English.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Told {
    errors: Vec<String>,
    case_count: u64,
    cases: Vec<String>,
}

impl Told {
    pub fn refused_reload(&mut self, engine: &Engine) -> Result<Option<Notice>> {
        let status = engine.status()?;
        let errors: Vec<_> =
            status.diagnostics.iter().filter(|found| found.is_error()).take(LISTED).collect();
        let lines: Vec<String> =
            errors.iter().map(|error| format!("{}: {}", error.place, error.message)).collect();
        let is_news = lines.iter().any(|line| !self.errors.contains(line));
        self.errors.clone_from(&lines);
        let heading = "An edit has errors, so the last good revision stays live.".to_owned();
        let data = json!({ "revision": status.revision, "errors": lines });
        Ok(is_news.then(|| {
            Notice::new(Topic::ReloadRefused, engine.root().now(), [vec![heading], lines].concat(), data)
        }))
    }

    pub fn new_cases(&mut self, engine: &Engine) -> Result<Option<Notice>> {
        let count = engine.admin().count_cases()?;
        if count == self.case_count {
            return Ok(None);
        }
        let all = engine.admin().cases()?;
        let new: Vec<_> = all.deliveries.iter().filter(|case| !self.cases.contains(&case.id)).collect();
        let is_news = !new.is_empty() || count > self.case_count;
        (self.case_count, self.cases) = (count, all.deliveries.iter().map(|case| case.id.clone()).collect());
        let listed =
            new.iter().take(LISTED).map(|case| format!("{}: {} ({})", case.player, case.what, case.why));
        let lines =
            [format!("Deliveries that wait for review: {}.", all.total)].into_iter().chain(listed).collect();
        let data = json!({ "total": all.total, "deliveries": new });
        Ok(is_news.then(|| Notice::new(Topic::NeedsStaff, engine.root().now(), lines, data)))
    }
}
