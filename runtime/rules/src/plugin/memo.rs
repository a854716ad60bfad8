//! Remembers a hook's runs as a tree of questions, so that the same replies never enter the plugin twice.

use rustc_hash::FxHashMap;

use super::{Answer, Bonus, Cause, Host, Query, Reply, Reweight, Run, Text};
use crate::pack::Cards;

enum Node {
    Ask(Query, FxHashMap<Reply, u32>),
    /// The answer, and the fuel that the run burnt.
    Done(Answer, u64),
}

#[derive(Default)]
pub(super) struct Memo {
    nodes: Vec<Node>,
    bytes: usize,
}

/// The questions of one run, each with its reply.
pub(super) type Path = Vec<(Query, Reply)>;

impl Memo {
    /// Puts the remembered questions to `host`. If a reply is new, it returns `None`, with those so far in `replies`.
    pub fn recall(&self, host: &mut dyn Host, replies: &mut Vec<Reply>) -> Option<Run> {
        replies.clear();
        let mut at = 0;
        loop {
            let (query, branches) = match self.nodes.get(at)? {
                Node::Done(answer, fuel) => {
                    return Some(Run { fuel: *fuel, ..Run::free(Ok(answer.clone())) });
                }
                Node::Ask(query, branches) => (query, branches),
            };
            let reply = match host.ask(query) {
                Ok(reply) => reply,
                Err(cause) => return Some(Run::free(Err(cause))),
            };
            let next = branches.get(&reply).copied();
            replies.push(reply);
            at = next? as usize;
        }
    }

    /// Returns roughly the bytes that it takes.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn remember(&mut self, path: Path, run: &Run) {
        let Ok(answer) = &run.answer else { return };
        let mut at = 0;
        for (query, reply) in path {
            if at == self.nodes.len() {
                self.bytes += 4 * size_of::<Node>() + query_bytes(&query);
                self.nodes.push(Node::Ask(query, FxHashMap::default()));
            }
            let (next, bytes) = (self.nodes.len(), size_of::<Reply>() + reply_bytes(&reply));
            let Node::Ask(_, branches) = &mut self.nodes[at] else { return };
            at = *branches.entry(reply).or_insert(next as u32) as usize;
            self.bytes += if at == next { bytes } else { 0 };
        }
        if at == self.nodes.len() {
            self.bytes += size_of::<Node>() + answer_bytes(answer);
            self.nodes.push(Node::Done(answer.clone(), run.fuel));
        }
    }
}

/// Records a run. It first repeats the replies that the host has already given, since asking again would roll again.
pub(super) struct Recorder<'a> {
    pub host: &'a mut dyn Host,
    pub given: std::vec::Drain<'a, Reply>,
    pub path: Path,
}

impl Host for Recorder<'_> {
    fn ask(&mut self, query: &Query) -> Result<Reply, Cause> {
        let reply = self.given.next().map_or_else(|| self.host.ask(query), Ok)?;
        self.path.push((query.clone(), reply.clone()));
        Ok(reply)
    }
}

fn answer_bytes(answer: &Answer) -> usize {
    let text_bytes = |text: &Text| size_of::<Text>() + size_of_val(&text.values[..]) + text.bytes();
    let reweight_bytes = |reweight: &Reweight| match reweight {
        Reweight::Stock(stock) => size_of_val(&stock[..]),
        Reweight::Sheet(name, _) => name.len(),
        Reweight::Cards(cards, _) => cards_bytes(cards),
        Reweight::Tier(..) | Reweight::Featured(..) | Reweight::Entry(..) => 0,
    };
    match answer {
        Answer::Cards(cards) => cards_bytes(cards),
        Answer::Weights(all) => size_of_val(&all[..]) + all.iter().map(reweight_bytes).sum::<usize>(),
        Answer::Sizes(sizes) => size_of_val(&sizes[..]),
        Answer::Price(price) => price.currency.len(),
        Answer::Texts(lines) => lines.iter().map(text_bytes).sum(),
        Answer::Choice(choice) => {
            let options = choice.options.iter().map(|option| option.value.len() + text_bytes(&option.label));
            text_bytes(&choice.prompt) + options.sum::<usize>()
        }
        Answer::BuiltIn | Answer::Index(_) | Answer::Featured(_) | Answer::Recipe(_) => 0,
    }
}

fn query_bytes(query: &Query) -> usize {
    match query {
        Query::Choose(weights) => size_of_val(&weights[..]),
        Query::SetState(state) | Query::SetShared(state) => state.len(),
        Query::TimesWon(name)
        | Query::HasWon(name)
        | Query::AddBonus(Bonus::Currency { currency: name, .. } | Bonus::Packs { set: name, .. }) => {
            name.len()
        }
        Query::Count(cards) | Query::Drawn(cards) | Query::Missing(cards) => cards_bytes(cards),
        Query::Swap { out, into } => cards_bytes(out) + cards_bytes(into),
        _ => 0,
    }
}

fn cards_bytes(cards: &Cards) -> usize {
    match cards {
        Cards::Numbers(numbers) => size_of_val(&numbers[..]),
        Cards::EnergyType(text) | Cards::Tag(text) => text.len(),
        _ => 0,
    }
}

fn reply_bytes(reply: &Reply) -> usize {
    match reply {
        Reply::Numbers(numbers) => size_of_val(&numbers[..]),
        Reply::Text(text) => text.len(),
        Reply::Cards(cards) => cards_bytes(cards),
        Reply::Nothing | Reply::Number(_) | Reply::Price(_) | Reply::Recipe(..) => 0,
    }
}
