//! `serve` posts to a local server that answers as Discord's documentation of "Execute Webhook" says.

use std::collections::{BTreeMap, VecDeque};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use pullsmith_fixture::{ECONOMY, Fixture, GACHA, MINI, SHOP, eventually};
use serde_json::{Value, json};

use crate::{Server, json, token};

const SURE_THING: &str = r#"
//- config/banners/always.ron
(name: "@everyone **Gala**", kind: "permanent", tiers: [(id: "legendary", chance: 1), (id: "common")],
 pools: { "legendary": (others: [(card: "mini/1")]) })
"#;

const DONE: (u16, &str) = (204, "");

struct Post {
    headers: BTreeMap<String, String>,
    body: Vec<u8>,
    time: Instant,
    /// The post stays unanswered for as long as this is kept, if the script had no answer left.
    _stream: TcpStream,
}

/// Answers each post with the next of `script`. Returns its URL, and the posts.
fn receiver(script: &[(u16, &'static str)]) -> (String, Receiver<Post>) {
    let (listener, (sender, posts)) = (TcpListener::bind("127.0.0.1:0").unwrap(), channel());
    let (address, mut script) = (listener.local_addr().unwrap(), VecDeque::from(script.to_vec()));
    std::thread::spawn(move || {
        for mut stream in listener.incoming().map(Result::unwrap) {
            let mut reader = BufReader::new(&stream);
            let head = (&mut reader).lines().map(Result::unwrap).take_while(|line| !line.is_empty());
            let header = |line: String| {
                line.split_once(": ").map(|(name, value)| (name.to_lowercase(), value.to_owned()))
            };
            let headers: BTreeMap<String, String> = head.filter_map(header).collect();
            let mut body = vec![0; headers["content-length"].parse().unwrap()];
            reader.read_exact(&mut body).unwrap();
            let time = Instant::now();
            if let Some((status, text)) = script.pop_front() {
                let head =
                    format!("HTTP/1.1 {status} X\r\nConnection: close\r\nContent-Length: {}", text.len());
                write!(stream, "{head}\r\n\r\n{text}").unwrap();
            }
            if sender.send(Post { headers, body, time, _stream: stream }).is_err() {
                return;
            }
        }
    });
    (format!("http://{address}/api/webhooks/1/HUSH"), posts)
}

fn next(posts: &Receiver<Post>) -> Post {
    posts.recv_timeout(Duration::from_secs(60)).expect("a post comes")
}

/// Returns once the webhook follows the ledger.
fn serve(url: &str, settings: &str) -> (Fixture, Server) {
    let webhook = format!("//- config/server.toml\n[[webhooks]]\nurl = \"{url}\"\n{settings}");
    let files = Fixture::new(&[GACHA, MINI, ECONOMY, SURE_THING, &webhook]);
    json(&files, "grant Ash_ --currency wish 9");
    let server = Server::start(&files);
    eventually("the webhook", || files.read("log.json").contains("a webhook begins").then_some(()));
    (files, server)
}

fn payload(post: &Post) -> Value {
    serde_json::from_slice(&post.body).unwrap()
}

#[test]
fn a_top_pull_is_posted_with_its_picture_after_a_429_and_mentions_nobody() {
    let (url, posts) = receiver(&[
        (429, r#"{"message": "You are being rate limited.", "retry_after": 1.5, "global": false}"#),
        DONE,
    ]);
    let (files, _server) = serve(&url, "");
    json(&files, "pull always --player Ash_");
    let (first, second) = (next(&posts), next(&posts));
    assert!(second.time - first.time >= Duration::from_millis(1500) && first.body == second.body);

    let boundary = second.headers["content-type"].strip_prefix("multipart/form-data; boundary=").unwrap();
    let body = String::from_utf8_lossy(&second.body);
    let parts: Vec<_> =
        body.split(&format!("--{boundary}")).filter_map(|part| part.split_once("\r\n\r\n")).collect();
    let [(json_head, message), (file_head, picture)] = parts[..] else { panic!("{parts:?}") };
    assert!(
        json_head.contains("name=\"payload_json\"")
            && file_head.contains("name=\"files[0]\"; filename=\"picture.png\"")
    );
    assert!(picture.starts_with("\u{fffd}PNG") && body.ends_with(&format!("--{boundary}--\r\n")));
    let message: Value = serde_json::from_str(message).unwrap();
    assert_eq!(message["allowed_mentions"], json!({ "parse": [] }));
    assert_eq!(message["embeds"][0]["image"]["url"], "attachment://picture.png");
    let text = message["embeds"][0]["description"].as_str().unwrap();
    assert!(text.contains(r"Ash\_") && text.contains("Charizard") && !text.contains(" @"), "{text}");
}

#[test]
fn signed_json_outlasts_a_failure_and_a_restart_and_the_url_is_kept_nowhere() {
    let (url, posts) = receiver(&[(500, ""), DONE, DONE]);
    let (files, server) = serve(&url, "secret = \"key\"\nevents = [\"purchase\", \"reload_refused\"]");
    let receipt = json(&files, "shop buy starter --player Ash_");
    let failed = next(&posts);
    eventually("the warning", || files.read("log.json").contains("it answered 500").then_some(()));
    assert!(!files.read("log.json").contains("HUSH"));
    drop(server);
    let _server = Server::start(&files);
    let again = next(&posts);
    assert_eq!((&again.headers["webhook-id"], &again.body), (&failed.headers["webhook-id"], &failed.body));
    assert!(again.headers["webhook-signature"].starts_with("v1,"));
    assert_eq!(
        (&payload(&again)["type"], &payload(&again)["data"]["receipt"]),
        (&json!("purchase"), &receipt)
    );

    files.replace(SHOP, "gives", "give");
    let refused = payload(&next(&posts));
    assert!(
        refused["type"] == "reload_refused" && refused["text"].as_str().unwrap().contains(SHOP),
        "{refused}"
    );
    for entry in
        std::fs::read_dir(files.path("state")).unwrap().map(Result::unwrap).filter(|it| it.path().is_file())
    {
        assert!(!std::fs::read(entry.path()).unwrap().windows(4).any(|bytes| bytes == b"HUSH"), "{entry:?}");
    }
}

#[test]
fn a_message_that_is_refused_is_dropped_and_the_next_is_in_the_webhooks_language() {
    let (url, posts) = receiver(&[(400, r#"{"code": 50035, "message": "Invalid Form Body"}"#), DONE]);
    let (files, _server) = serve(&url, "format = \"json\"\nlanguage = \"fr\"");
    json(&files, "pull always --player Ash_");
    assert_eq!(payload(&next(&posts))["type"], "top_pull");
    (2..=6).for_each(|number| drop(json(&files, &format!("grant Ash_ --card mini/{number} 1"))));
    let finished = payload(&next(&posts));
    assert!(
        finished["type"] == "set_finished" && finished["text"].as_str().unwrap().contains("Ash_ a complété"),
        "{finished}"
    );
}

#[test]
fn a_receiver_that_hangs_delays_no_request() {
    let (url, posts) = receiver(&[]);
    let (files, server) = serve(&url, "");
    let admin = server.with(&token(&files, "admin"));
    let pull = |key: &str| admin.send("POST /v1/players/Ash_/pulls", key, r#"{"banner": "always"}"#);
    pull("first");
    let _unanswered = next(&posts);
    assert_eq!(pull("second")["kind"], "pull");
    assert!(!files.read("log.json").contains("did not answer in time"));
}
