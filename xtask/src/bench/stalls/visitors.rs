//! One visitor's connections: thousands that say nothing, and hundreds that never read their answer.

use std::io::Write;
use std::net::TcpStream;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use super::super::Target::AtMost;
use super::super::report;
use super::{Served, quiet_root};
use crate::program::Program;

const SILENT: usize = 4096;
const NOT_READING: usize = 300;

/// Far more of the API's description than the system's buffers hold.
const ANSWERS_ASKED: usize = 100;

/// A little past the deadline on writes.
const WATCHED: Duration = Duration::from_secs(50);

fn open_files(served: &Served) -> Result<f64> {
    Ok(std::fs::read_dir(format!("/proc/{}/fd", served.server.pid()?))?.count() as f64)
}

fn connect(served: &Served, count: usize) -> Result<Vec<TcpStream>> {
    let address = served.server.url.trim_start_matches("http://");
    let connect = |_| TcpStream::connect(address).context("cannot connect; raise `ulimit -n` past 5,000");
    (0..count).map(connect).collect()
}

pub fn connections(program: &Program) -> Result<()> {
    let root = quiet_root(program)?;
    let served = Served::start(program, root.path())?;
    let at_rest = open_files(&served)?;
    let silent = served.measure("4,096 silent connections", || {
        let silent = connect(&served, SILENT)?;
        thread::sleep(Duration::from_secs(2));
        Ok(silent)
    })?;
    report("4,096 silent connections: still open", open_files(&served)? - at_rest, "files", AtMost(1050.0));
    drop(silent);

    let requests = "GET /v1/openapi.json HTTP/1.1\r\nHost: localhost\r\n\r\n".repeat(ANSWERS_ASKED);
    let _stalled = served.measure("300 clients that never read", || {
        let mut stalled = connect(&served, NOT_READING)?;
        stalled.iter_mut().try_for_each(|stream| stream.write_all(requests.as_bytes()))?;
        thread::sleep(WATCHED);
        Ok(stalled)
    })?;
    report(
        "300 clients that never read: open after 50 s",
        open_files(&served)? - at_rest,
        "files",
        AtMost(20.0),
    );
    Ok(())
}
