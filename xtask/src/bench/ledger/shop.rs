//! A server whose players have wishes, and the load that is put on it.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::bench::load::{Client, Load, Outcome, Until};
use crate::bench::roots;
use crate::program::{Program, Server};

pub const CLIENTS: usize = 64;

/// This banner is always open.
pub const BANNER: &str = "wishing_well";

#[derive(Clone, Copy)]
pub struct Bench<'a> {
    pub program: &'a Program,
    pub players: usize,
    pub seconds: u64,
    /// Figures that are compared are measured in turn this many times, and their medians are taken.
    pub rounds: usize,
}

/// The shipped content, with wishes for every player.
pub struct Shop {
    // The server is stopped before its root is deleted.
    pub server: Server,
    pub root: TempDir,
    pub token: String,
}

impl Shop {
    /// Stops the server, and leaves the whole ledger in its one file.
    pub fn close(self, program: &Program) -> Result<(TempDir, String, PathBuf)> {
        let Self { root, token, server } = self;
        drop(server);
        program.run(root.path(), "status")?;
        let file = root.path().join("state/ledger.sqlite");
        Ok((root, token, file))
    }
}

impl<'a> Bench<'a> {
    pub fn new(program: &'a Program) -> Self {
        match program.is_trial {
            false => Self { program, players: 1000, seconds: 4, rounds: 3 },
            true => Self { program, players: 100, seconds: 1, rounds: 1 },
        }
    }

    /// A trial only shows that the benchmark runs, so it has a fiftieth of the size.
    pub fn scaled(&self, size: u64) -> u64 {
        if self.program.is_trial { size / 50 } else { size }
    }

    pub fn root(&self, database: Option<&str>) -> Result<TempDir> {
        let root = roots::shipped(self.program)?;
        let setting = database.map_or("# The defaults.".to_owned(), |url| format!("database = {url:?}"));
        fs::write(root.path().join("config/server.toml"), setting)?;
        Ok(root)
    }

    /// It waits for the resource pack, whose baking would take the cores.
    pub fn serve(&self, root: TempDir, token: &str) -> Result<Shop> {
        let server = self.program.serve(root.path())?;
        server.await_pack().map(|()| Shop { root, token: token.to_owned(), server })
    }

    pub fn shop(&self, database: Option<&str>) -> Result<Shop> {
        self.shop_in(self.root(database)?)
    }

    pub fn shop_in(&self, root: TempDir) -> Result<Shop> {
        let token = self.program.json(root.path(), "token create --role admin")?;
        let shop = self.serve(root, token["token"].as_str().context("no token was made")?)?;
        let mut client = Client::connect(&shop.server.url, &shop.token)?;
        for player in 0..self.players {
            client.post(
                &format!("/v1/players/p{player}/grants"),
                r#"{"currency": "wish", "amount": 100000000}"#,
            )?;
        }
        Ok(shop)
    }

    /// The shops must share one ledger.
    pub fn load_until(&self, shops: &[&Shop], clients: usize, until: Until) -> Result<Outcome> {
        let urls: Vec<&str> = shops.iter().map(|shop| shop.server.url.as_str()).collect();
        Load { urls: &urls, token: &shops[0].token, clients, players: self.players, banner: BANNER, until }
            .run()
    }

    pub fn load(&self, shops: &[&Shop]) -> Result<Outcome> {
        self.load_until(shops, CLIENTS, Until::Time(Duration::from_secs(self.seconds)))
    }

    /// Takes the figures that `round` gives, and returns the median of each.
    pub fn medians<const N: usize>(&self, mut round: impl FnMut() -> Result<[f64; N]>) -> Result<[f64; N]> {
        let mut rounds = (0..self.rounds).map(|_| round()).collect::<Result<Vec<_>>>()?;
        Ok(std::array::from_fn(|figure| {
            rounds.sort_by(|one, other| one[figure].total_cmp(&other[figure]));
            rounds[rounds.len() / 2][figure]
        }))
    }

    /// Runs the ledger crate's example, which is the benchmark's only way to SQLite, and gives the number it prints.
    pub fn bare_sqlite(&self, mode: &str, file: &std::path::Path, argument: impl ToString) -> Result<f64> {
        let mut command = Command::new(self.program.example("pullsmith-ledger", "bare_sqlite")?);
        let output =
            command.arg(mode).arg(file).arg(argument.to_string()).stderr(Stdio::inherit()).output()?;
        ensure!(output.status.success(), "`bare_sqlite {mode}` failed");
        Ok(String::from_utf8(output.stdout)?.trim().parse()?)
    }
}
