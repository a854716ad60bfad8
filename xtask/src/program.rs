//! Runs the release binary, and accounts for its time and memory.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use wait4::Wait4;

use crate::cargo::{self, build};

#[derive(Clone)]
pub struct Program {
    path: PathBuf,
    pub is_trial: bool,
    /// The arguments of a `ulimit` to run it under.
    ulimit: Option<&'static str>,
}

pub struct Cost {
    pub milliseconds: f64,
    pub cpu_seconds: f64,
    pub megabytes: f64,
}

impl Program {
    pub fn build(is_trial: bool) -> Result<Self> {
        Ok(Self::at(cargo::program(is_trial)?, is_trial))
    }

    pub fn at(path: PathBuf, is_trial: bool) -> Self {
        Self { path, is_trial, ulimit: None }
    }

    /// The same program under `ulimit ARGS`, which needs a Unix shell.
    pub fn under_ulimit(&self, args: &'static str) -> Self {
        Self { path: self.path.clone(), is_trial: self.is_trial, ulimit: Some(args) }
    }

    pub fn example(&self, package: &str, name: &str) -> Result<PathBuf> {
        build(self.is_trial, &["--package", package, "--example", name], name)
    }

    pub fn command(&self, root: &Path, args: &str) -> Command {
        let mut command = match self.ulimit {
            Some(limit) => {
                let mut shell = Command::new("sh");
                shell.arg("-c").arg(format!(r#"ulimit {limit} && exec "$0" "$@""#)).arg(&self.path);
                shell
            }
            None => Command::new(&self.path),
        };
        command.current_dir(root).args(args.split(' ')).args(["--log-level", "error"]);
        command.env_remove("PULLSMITH_ROOT").env_remove("PULLSMITH_DATABASE");
        command
    }

    pub fn run(&self, root: &Path, args: &str) -> Result<Cost> {
        self.run_to_status(root, args, 0)
    }

    /// Runs a command that should exit with `status`.
    pub fn run_to_status(&self, root: &Path, args: &str, status: i32) -> Result<Cost> {
        let began = Instant::now();
        let used = self.command(root, args).stdout(Stdio::null()).spawn()?.wait4()?;
        ensure!(used.status.code() == Some(status), "`pullsmith {args}` ended with {}", used.status);
        Ok(Cost {
            milliseconds: began.elapsed().as_secs_f64() * 1e3,
            cpu_seconds: (used.rusage.utime + used.rusage.stime).as_secs_f64(),
            megabytes: used.rusage.maxrss as f64 / 1e6,
        })
    }

    pub fn json(&self, root: &Path, args: &str) -> Result<Value> {
        let output = self.command(root, args).arg("--json").stderr(Stdio::inherit()).output()?;
        ensure!(output.status.success(), "`pullsmith {args}` failed");
        Ok(serde_json::from_slice(&output.stdout)?)
    }

    pub fn serve(&self, root: &Path) -> Result<Server> {
        let mut child =
            self.command(root, "serve --listen 127.0.0.1:0 --json").stdout(Stdio::piped()).spawn()?;
        let mut first_line = String::new();
        BufReader::new(child.stdout.take().context("`serve` has no output")?).read_line(&mut first_line)?;
        let url = serde_json::from_str::<Value>(&first_line)?["url"]
            .as_str()
            .context("`serve` gave no address")?
            .to_owned();
        Ok(Server {
            child: Some(child),
            url,
            agent: ureq::Agent::config_builder().proxy(None).build().into(),
        })
    }
}

pub struct Server {
    child: Option<Child>,
    pub url: String,
    pub agent: ureq::Agent,
}

impl Server {
    pub fn pid(&self) -> Result<u32> {
        Ok(self.child.as_ref().context("`serve` is not running")?.id())
    }

    pub fn get(&self, path: &str) -> Result<Value> {
        let body = self.agent.get(format!("{}{path}", self.url)).call()?.body_mut().read_to_string()?;
        Ok(serde_json::from_str(&body)?)
    }

    /// Returns the `Cookie` header of a session. `who` is the arguments of `pullsmith link`.
    pub fn sign_in(&self, program: &Program, root: &Path, who: &str) -> Result<String> {
        let link = program.json(root, &format!("link {who}"))?;
        let secret =
            serde_json::json!({ "secret": link["url"].as_str().and_then(|url| url.split('#').nth(1)) });
        let answer = self.agent.post(format!("{}/v1/session", self.url)).send(secret.to_string())?;
        let cookie = answer.headers().get("set-cookie").context("no cookie was set")?.to_str()?;
        Ok(cookie.split(';').next().unwrap_or_default().to_owned())
    }

    /// Returns how long the whole answer takes.
    pub fn milliseconds_for(&self, path: &str, cookie: &str) -> Result<f64> {
        let began = Instant::now();
        let answer = self.agent.get(format!("{}{path}", self.url)).header("Cookie", cookie).call()?;
        std::io::copy(&mut answer.into_body().into_reader(), &mut std::io::sink())?;
        Ok(began.elapsed().as_secs_f64() * 1e3)
    }

    fn revision(&self) -> Result<Value> {
        Ok(self.get("/v1/status")?["revision"].take())
    }

    pub fn await_pack(&self) -> Result<()> {
        let (began, is_baked) =
            (Instant::now(), |pack: Value| pack["sha1"].is_string() && pack["baking"] == false);
        while !is_baked(self.get("/v1/pack")?) {
            ensure!(began.elapsed() < Duration::from_secs(600), "the pack was never baked");
            std::thread::sleep(Duration::from_millis(20));
        }
        Ok(())
    }

    /// Milliseconds from the start of `save` until the API shows another revision.
    pub fn save_to_live(&self, save: impl FnOnce() -> Result<()>) -> Result<f64> {
        let (before, began) = (self.revision()?, Instant::now());
        save()?;
        while self.revision()? == before {
            ensure!(began.elapsed() < Duration::from_secs(20), "the edit never went live");
            std::thread::sleep(Duration::from_millis(2));
        }
        Ok(began.elapsed().as_secs_f64() * 1e3)
    }

    pub fn peak_address_space(&self) -> Option<f64> {
        self.megabytes("VmPeak:")
    }

    pub fn resident_megabytes(&self) -> Option<f64> {
        self.megabytes("VmRSS:")
    }

    /// Where the system tells it as Linux does.
    fn megabytes(&self, field: &str) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.as_ref()?.id())).ok()?;
        let kibibytes =
            status.lines().find_map(|line| line.strip_prefix(field))?.trim_end_matches("kB").trim();
        Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
    }

    /// Stops it, and gives the most memory that it held.
    pub fn peak_megabytes(mut self) -> Result<f64> {
        let mut child = self.child.take().context("`serve` is not running")?;
        child.kill()?;
        Ok(child.wait4()?.rusage.maxrss as f64 / 1e6)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some(mut child) = self.child.take() {
            child.kill().and_then(|()| child.wait()).ok();
        }
    }
}
