//! Remembers a hook's runs as a tree of questions, so that the same replies never enter the plugin twice.

use rustc_hash::FxHashMap;

use super::{Answer, Cause, Host, Query, Reply, Run};
use crate::pack::Cards;

/// Roughly the bytes that one hook's tree may take. Later runs are not remembered.
const CAPACITY: usize = 32 << 20;

enum Node {
    Ask(Query, FxHashMap<Reply, u32>),
    Done(Answer),
}

#[derive(Default)]
pub(super) struct Memo {
    nodes: Vec<Node>,
    bytes: usize,
    /// The replies of the present run.
    replies: Vec<Reply>,
}

impl Memo {
    /// Puts the remembered questions to `host`, and falls back on `call` where a reply is new.
    pub fn run(&mut self, host: &mut dyn Host, call: impl FnOnce(&mut dyn Host) -> Run) -> Run {
        self.replies.clear();
        let mut at = 0;
        while let Some(node) = self.nodes.get(at) {
            let (query, branches) = match node {
                Node::Done(answer) => return Run::free(Ok(answer.clone())),
                Node::Ask(query, branches) => (query, branches),
            };
            let reply = match host.ask(query) {
                Ok(reply) => reply,
                Err(cause) => return Run::free(Err(cause)),
            };
            let next = branches.get(&reply).copied();
            self.replies.push(reply);
            match next {
                Some(next) => at = next as usize,
                None => break,
            }
        }
        let mut recorder = Recorder { host, given: self.replies.iter(), fresh: Vec::new() };
        let run = call(&mut recorder);
        let fresh = recorder.fresh;
        if let (Ok(answer), ..CAPACITY) = (&run.answer, self.bytes) {
            self.graft(at, fresh, answer.clone());
        }
        run
    }

    fn graft(&mut self, fork: usize, fresh: Vec<(Query, Reply)>, answer: Answer) {
        let first = self.nodes.len() as u32;
        if let (Some(Node::Ask(_, branches)), Some(reply)) = (self.nodes.get_mut(fork), self.replies.pop()) {
            self.bytes += reply_bytes(&reply);
            branches.insert(reply, first);
        }
        for ((query, reply), next) in fresh.into_iter().zip(first + 1..) {
            self.bytes += 4 * size_of::<Node>() + query_bytes(&query) + reply_bytes(&reply);
            self.nodes.push(Node::Ask(query, FxHashMap::from_iter([(reply, next)])));
        }
        self.bytes +=
            size_of::<Node>() + if let Answer::Cards(cards) = &answer { cards_bytes(cards) } else { 0 };
        self.nodes.push(Node::Done(answer));
    }
}

/// Repeats the replies that the host has already given, since asking again would roll again.
struct Recorder<'a> {
    host: &'a mut dyn Host,
    given: std::slice::Iter<'a, Reply>,
    fresh: Vec<(Query, Reply)>,
}

impl Host for Recorder<'_> {
    fn ask(&mut self, query: &Query) -> Result<Reply, Cause> {
        if let Some(reply) = self.given.next() {
            return Ok(reply.clone());
        }
        let reply = self.host.ask(query)?;
        self.fresh.push((query.clone(), reply.clone()));
        Ok(reply)
    }
}

fn query_bytes(query: &Query) -> usize {
    match query {
        Query::Choose(weights) => size_of_val(&weights[..]),
        Query::SetState(state) => state.len(),
        Query::TimesWon(species) => species.len(),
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
        Reply::Nothing | Reply::Number(_) => 0,
    }
}
