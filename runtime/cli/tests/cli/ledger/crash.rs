//! Real processes are killed under load, while clients retry each request until it is answered.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use pullsmith_fixture::{ECONOMY, Fixture, GACHA, MINI, Postgres, TO_BINDER, eventually};
use serde_json::{Value, json};

use super::{TEN_PULLS, audit, node_of};
use crate::{Api, Server, json, token};

const KILLS: usize = 200;
const PLAYERS: [&str; 2] = ["Ash", "Misty"];
const CLIENTS: usize = 4;
const WISHES: usize = 1_000_000;

/// Each finds what it needs in those before it, so none is refused. The trade is a gift to the other player.
const REQUESTS: [(&str, &str); 12] = [
    ("pulls", TEN_PULLS),
    ("grants", r#"{"pack": "mini", "amount": 1}"#),
    ("opens", r#"{"set": "mini", "count": 1}"#),
    ("events", r#"{"trigger": "cobblemontcg:capture", "data": {"species": "abra"}}"#),
    ("offers", r#"{"offer": "abras"}"#),
    ("dust", r#"{"card": "mini/3"}"#),
    ("takes", r#"{"card": "mini/3"}"#),
    ("grants", r#"{"card": "mini/3", "amount": 1}"#),
    ("grants", r#"{"offer": "abras", "amount": 1}"#),
    ("crafts", r#"{"card": "mini/4"}"#),
    ("trades", r#"{"to": "OTHER", "give": ["mini/3"]}"#),
    ("trades/accept", r#"{"id": "ID"}"#),
];

/// After `ECONOMY`. A catch pays a coin, which buys three cards and the dust for another.
const SMALL_ECONOMY: &str = r#"
//- config/shop.ron
(offers: {"abras": (name: "Abras", cost: [(currency: "coin", amount: 1)], limit: (count: 1000000, per: "ever"),
                    gives: [(card: "mini/3", count: 3), (currency: "dust", amount: 40)])})
//- data/demo/tcg/rewards/play.json
{"trigger": "cobblemontcg:capture", "gives": [{"currency": "coin"}]}
"#;

fn with_economy(files: Fixture) -> Fixture {
    let settings = std::fs::read_to_string(files.path("config/server.toml")).unwrap_or_default();
    files.add(ECONOMY);
    files.add(&format!("{SMALL_ECONOMY}//- config/server.toml\n{TO_BINDER}{settings}"));
    files
}

#[derive(Default)]
struct Load {
    /// None while that node is down.
    nodes: Mutex<Vec<Option<Api>>>,
    /// By each node's present process.
    answers: [AtomicUsize; 2],
    broken_off: AtomicUsize,
    is_over: AtomicBool,
}

impl Load {
    fn client(&self, client: usize) -> Vec<Value> {
        let (mut receipts, mut node) = (Vec::<Value>::new(), client);
        while !self.is_over.load(Relaxed) {
            let (route, body) = REQUESTS[receipts.len() % REQUESTS.len()];
            let [own, other] = [client, client + 1].map(|index| PLAYERS[index % PLAYERS.len()]);
            let last_id = receipts.last().and_then(|last| last["id"].as_str()).unwrap_or_default();
            let body = &body.replace("OTHER", other).replace("ID", last_id);
            let route =
                format!("POST /v1/players/{}/{route}", if route == "trades/accept" { other } else { own });
            let key = format!("{client}-{}", receipts.len());
            receipts.push(eventually("an answer", || {
                let nodes = self.nodes.lock().unwrap().clone();
                node = (node + 1) % nodes.len();
                let answer = nodes[node].as_ref()?.try_send(&route, &key, body);
                let (status, receipt) =
                    answer.inspect_err(|_| _ = self.broken_off.fetch_add(1, Relaxed)).ok()?;
                assert_eq!(status, 200, "{receipt}");
                self.answers[node].fetch_add(1, Relaxed);
                Some(receipt)
            }));
        }
        // An event's answer wraps its receipt, and an offer of a trade has none.
        let answers = receipts.into_iter().map(|answer| answer.get("receipt").cloned().unwrap_or(answer));
        answers.filter(|answer| answer.get("kind").is_some()).collect()
    }
}

/// Also after a panic, so that a failure does not hang.
struct Ending<'a>(&'a Load);

impl Drop for Ending<'_> {
    fn drop(&mut self) {
        self.0.is_over.store(true, Relaxed);
    }
}

fn feed(api: &Api) -> Vec<Value> {
    let mut receipts = Vec::<Value>::new();
    loop {
        let after = receipts.last().map_or("0", |last| last["id"].as_str().unwrap());
        let mut page = api.get(&format!("/v1/receipts?limit=1000&after={after}"));
        match page["receipts"].as_array_mut().unwrap() {
            page if page.is_empty() => return receipts,
            page => receipts.append(page),
        }
    }
}

fn kill_in_turn(roots: &[Fixture]) {
    let (secret, load) = (token(&roots[0], "admin"), Load::default());
    let grant = |player| json(&roots[0], &format!("grant {player} --currency wish {WISHES}"));
    let mut answered = Vec::from(PLAYERS.map(grant));
    let mut servers: Vec<Option<Server>> = roots.iter().map(|files| Some(Server::start(files))).collect();
    *load.nodes.lock().unwrap() = servers.iter().flatten().map(|server| Some(server.with(&secret))).collect();
    for (index, player) in PLAYERS.iter().enumerate() {
        let route = format!("PUT /v1/players/{index}69a79f444e94726a5befca90e38aaf5/name");
        servers[0].as_ref().unwrap().with(&secret).send(&route, "", &json!({ "name": player }).to_string());
    }
    std::thread::scope(|threads| {
        let load = &load;
        let ending = Ending(load);
        let clients: Vec<_> = (0..CLIENTS).map(|client| threads.spawn(move || load.client(client))).collect();
        for kill in 0..KILLS {
            let node = kill % roots.len();
            eventually("some load", || (load.answers[node].load(Relaxed) > kill % 7).then_some(()));
            // Its port may go to another test's server, so it leaves the list first.
            load.nodes.lock().unwrap()[node] = None;
            servers[node] = None;
            let server = servers[node].insert(Server::start(&roots[node]));
            load.answers[node].store(0, Relaxed);
            load.nodes.lock().unwrap()[node] = Some(server.with(&secret));
        }
        drop(ending);
        answered.extend(clients.into_iter().flat_map(|client| client.join().unwrap()));
    });
    assert!(load.broken_off.into_inner() > KILLS / 4, "the kills must catch requests under way");

    let api = servers[0].as_ref().unwrap().with(&secret);
    let by_id = |receipts: &[Value]| -> BTreeMap<String, Value> {
        receipts.iter().map(|receipt| (receipt["id"].to_string(), receipt.clone())).collect()
    };
    let (finished, stored): (Vec<_>, Vec<_>) =
        feed(&api).into_iter().partition(|it| it["kind"] == "complete");
    assert_eq!(stored.len(), answered.len(), "one receipt for each request");
    assert!(by_id(&stored) == by_id(&answered), "each receipt is stored as it was answered");
    for player in PLAYERS {
        let of = |all: &[Value], kind: &str| {
            all.iter().filter(|it| it["kind"] == kind && it["player"] == player).count()
        };
        let (view, count) = (api.get(&format!("/v1/players/{player}")), |kind| of(&stored, kind));
        assert_eq!(
            json!([
                view["balances"]["wish"],
                view["rewards_owed"],
                view["balances"]["gem"].as_u64().unwrap_or(0)
            ]),
            json!([
                WISHES - 10 * count("pull"),
                10 * count("pull") + count("take"),
                7 * of(&finished, "complete").min(1)
            ])
        );
        assert!(count("trade") > 0);
    }
    audit(&roots[0]);
}

#[test]
fn after_200_kills_under_load_no_answered_receipt_is_missing_and_none_is_doubled() {
    kill_in_turn(&[with_economy(Fixture::new(&[GACHA, MINI]))]);
}

#[test]
#[ignore = "needs PostgreSQL: run .ci/postgres"]
fn two_nodes_carry_a_load_while_each_is_killed_in_turn() {
    let database = Postgres::create();
    kill_in_turn(&[node_of(&database), node_of(&database)].map(with_economy));
}
