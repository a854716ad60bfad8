//! A running `serve`, and a bystander who keeps pulling on it.

use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::super::Target::AtMost;
use super::super::report;
use super::{WAIT_MILLISECONDS, report_cost, usage};
use crate::program::{Cost, Program, Server};

/// How long an answer or a condition is waited for, before the row fails.
const PATIENCE: Duration = Duration::from_secs(120);
const BETWEEN_PULLS: Duration = Duration::from_millis(50);
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

pub struct Served {
    pub server: Server,
    /// An admin's.
    pub token: String,
    /// It keeps no connection, so each request has to be accepted anew.
    agent: ureq::Agent,
    requests: AtomicU64,
}

impl Served {
    /// The root must have the shipped banner `wishing_well`, and a ledger that no other `Served` has used.
    pub fn start(program: &Program, root: &Path) -> Result<Self> {
        let created = program.json(root, "token create --role admin")?;
        let token = created["token"].as_str().context("no token was made")?.to_owned();
        let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false);
        let agent = config.max_idle_connections(0).timeout_global(Some(PATIENCE)).build().into();
        let served = Self { server: program.serve(root)?, token, agent, requests: AtomicU64::new(0) };
        served.post("/v1/players/Bystander/grants", &json!({ "currency": "wish", "amount": 1_000_000 }))?;
        Ok(served)
    }

    /// Posts as the admin with a fresh key, and gives the status and the body.
    pub fn try_post(&self, path: &str, body: &Value) -> Result<(u16, Value)> {
        let key = self.requests.fetch_add(1, Ordering::Relaxed);
        let mut answer = (self.agent.post(format!("{}{path}", self.server.url)))
            .header("Authorization", format!("Bearer {}", self.token))
            .header("Idempotency-Key", format!("stalls-{key}"))
            .send(body.to_string())?;
        Ok((answer.status().as_u16(), serde_json::from_slice(&answer.body_mut().read_to_vec()?)?))
    }

    pub fn post(&self, path: &str, body: &Value) -> Result<Value> {
        let (status, answer) = self.try_post(path, body)?;
        ensure!(status == 200, "{path} answered {status}: {answer}");
        Ok(answer)
    }

    /// Waits until `/v1/status` passes a test, and gives it.
    pub fn await_status(&self, passes: impl Fn(&Value) -> bool) -> Result<Value> {
        let began = Instant::now();
        loop {
            let status = self.server.get("/v1/status")?;
            if passes(&status) {
                return Ok(status);
            }
            ensure!(began.elapsed() < PATIENCE, "the status stayed {status}");
            thread::sleep(BETWEEN_LOOKS);
        }
    }

    /// Runs `stall` while the bystander pulls, and reports what `serve` used and the longest wait.
    pub fn measure<T>(&self, what: &str, stall: impl FnOnce() -> Result<T>) -> Result<T> {
        let (pid, is_over, began) = (self.server.pid()?, AtomicBool::new(false), Instant::now());
        let cpu_before = usage::cpu_seconds(pid)?;
        let (outcome, wait, megabytes) = thread::scope(|threads| {
            let wait = threads.spawn(|| most_until(&is_over, BETWEEN_PULLS, || self.pull_milliseconds()));
            let memory = threads.spawn(|| most_until(&is_over, BETWEEN_LOOKS, || Ok(usage::megabytes(pid))));
            let outcome = stall();
            is_over.store(true, Ordering::Relaxed);
            let [wait, memory] = [wait, memory].map(|thread| thread.join().expect("it does not panic"));
            (outcome, wait, memory)
        });
        let (outcome, wait) = (outcome?, wait.context("the bystander's pull failed")?);
        let cost = Cost {
            milliseconds: began.elapsed().as_secs_f64() * 1e3,
            cpu_seconds: usage::cpu_seconds(pid)? - cpu_before,
            megabytes: megabytes?,
        };
        report_cost(what, &cost);
        report(&format!("{what}: a bystander's pull"), wait, "ms", AtMost(WAIT_MILLISECONDS));
        Ok(outcome)
    }

    fn pull_milliseconds(&self) -> Result<f64> {
        let began = Instant::now();
        self.post("/v1/players/Bystander/pulls", &json!({ "banner": "wishing_well" }))?;
        Ok(began.elapsed().as_secs_f64() * 1e3)
    }
}

/// The greatest result of `measure`, which runs at least once.
fn most_until(is_over: &AtomicBool, pause: Duration, measure: impl Fn() -> Result<f64>) -> Result<f64> {
    let mut most = measure()?;
    while !is_over.load(Ordering::Relaxed) {
        thread::sleep(pause);
        most = most.max(measure()?);
    }
    Ok(most)
}
