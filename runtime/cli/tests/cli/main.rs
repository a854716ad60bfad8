mod access;
mod commands;
mod connect;
#[cfg(unix)]
mod connections;
mod economy;
mod game;
#[cfg(unix)]
mod guides;
mod http;
mod import;
mod language_command;
mod languages;
mod ledger;
mod pack;
mod pages;
mod plugins;
#[cfg(unix)]
mod quick_start;
mod records;
mod releases;
mod rules;
mod serve;
mod sheets;
mod webhooks;

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use pullsmith_fixture::Fixture;
use serde_json::Value;

fn command(files: &Fixture, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pullsmith"));
    for (name, _) in
        std::env::vars().filter(|(name, _)| name.starts_with("PULLSMITH_") || name.contains("COLOR"))
    {
        command.env_remove(name);
    }
    command.current_dir(files.root()).args(args.split(' '));
    command
}

/// The exit status, standard output and standard error.
fn run(files: &Fixture, args: &str) -> (i32, String, String) {
    let output = command(files, args).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[track_caller]
fn json(files: &Fixture, args: &str) -> Value {
    let (status, out, err) = run(files, &format!("{args} --json"));
    assert_eq!(status, 0, "{args}: {err}");
    serde_json::from_str(&out).unwrap()
}

fn token(files: &Fixture, role: &str) -> String {
    json(files, &format!("token create --role {role}"))["token"].as_str().unwrap().to_owned()
}

const SERVE: &str = "serve --listen 127.0.0.1:0 --log-format json";

/// Logs to `log.json` in the root, and is killed when dropped.
struct Server {
    child: Child,
    api: Api,
}

#[derive(Clone)]
struct Api {
    url: String,
    token: Option<String>,
    agent: ureq::Agent,
}

impl Server {
    fn start(files: &Fixture) -> Self {
        Self::run(files, command(files, SERVE))
    }

    fn run(files: &Fixture, mut command: Command) -> Self {
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(File::create(files.path("log.json")).unwrap())
            .spawn()
            .unwrap();
        let first_line =
            BufReader::new(child.stdout.as_mut().unwrap()).lines().next().expect("`serve` starts").unwrap();
        let url = first_line[first_line.find("http://").unwrap()..].to_owned();
        // A refusal can come before the body is read, and the server then closes that connection.
        let config = ureq::Agent::config_builder().max_idle_connections(0);
        let agent = config.http_status_as_error(false).proxy(None).build().into();
        Self { child, api: Api { url, token: None, agent } }
    }

    fn with(&self, token: &str) -> Api {
        Api { token: Some(token.to_owned()), ..self.api.clone() }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

impl Api {
    /// `route` is a method and a path. An empty `key` sends none.
    fn try_send(&self, route: &str, key: &str, body: &str) -> Result<(u16, Value), ureq::Error> {
        let (method, path) = route.split_once(' ').unwrap();
        let mut request = ureq::http::Request::builder().method(method).uri(format!("{}{path}", self.url));
        if let Some(token) = &self.token {
            request = request.header("Authorization", format!("Bearer {token}"));
        }
        if !key.is_empty() {
            request = request.header("Idempotency-Key", key);
        }
        let mut response = self.agent.run(request.body(body).unwrap())?;
        let (status, body) = (
            response.status().as_u16(),
            serde_json::from_str::<Value>(&response.body_mut().read_to_string()?).unwrap(),
        );
        if status != 200 {
            assert_eq!(
                (response.headers()["content-type"].to_str().unwrap(), &body["status"]),
                ("application/problem+json", &status.into())
            );
        }
        Ok((status, body))
    }

    fn status_of(&self, route: &str, key: &str, body: &str) -> u16 {
        self.try_send(route, key, body).unwrap().0
    }

    #[track_caller]
    fn send(&self, route: &str, key: &str, body: &str) -> Value {
        let (status, body) = self.try_send(route, key, body).unwrap();
        assert_eq!(status, 200, "{route}: {body}");
        body
    }

    #[track_caller]
    fn get(&self, path: &str) -> Value {
        self.send(&format!("GET {path}"), "", "")
    }
}
