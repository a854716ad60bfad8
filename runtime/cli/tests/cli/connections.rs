//! What one visitor's connections can do to everyone else.

use std::io::{ErrorKind, Read};
use std::net::TcpStream;

use pullsmith_fixture::{Fixture, GACHA, eventually};

use crate::{Server, json, token};

/// The cap for this machine's own address.
const SHARE: usize = 1024;

#[test]
fn silent_connections_past_the_cap_are_closed_and_a_pull_is_still_answered() {
    let limit = rustix::process::getrlimit(rustix::process::Resource::Nofile);
    let raised = rustix::process::Rlimit { current: limit.maximum, ..limit };
    rustix::process::setrlimit(rustix::process::Resource::Nofile, raised).unwrap();
    let files = Fixture::new(&[GACHA]);
    let server = Server::start(&files);
    let game = server.with(&token(&files, "game"));
    json(&files, "grant Ash --currency wish 1");
    let connect = |_| TcpStream::connect(&server.api.url["http://".len()..]).unwrap();
    let silent: Vec<TcpStream> = (0..SHARE + 50).map(connect).collect();
    game.send("POST /v1/players/Ash/pulls", "1", r#"{"banner": "a"}"#);

    silent.iter().for_each(|stream| stream.set_nonblocking(true).unwrap());
    let is_open =
        |mut stream: &TcpStream| stream.read(&mut [0]).is_err_and(|it| it.kind() == ErrorKind::WouldBlock);
    let open = eventually("the idlest to be closed", || {
        Some(silent.iter().filter(|stream| is_open(stream)).count()).filter(|open| *open < SHARE)
    });
    assert_eq!(open, SHARE - 1);
}
