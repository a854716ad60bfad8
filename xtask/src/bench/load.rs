//! Clients that keep a server busy. They speak only as much HTTP as it takes, since they share its cores.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::sync::Barrier;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result, bail, ensure};

pub struct Client {
    stream: BufReader<TcpStream>,
    token: String,
    /// Makes each key as scattered as a UUID.
    keys: blake3::OutputReader,
}

impl Client {
    pub fn connect(url: &str, token: &str) -> Result<Self> {
        let stream = TcpStream::connect(url.trim_start_matches("http://"))?;
        stream.set_nodelay(true)?;
        let unique = format!("{:?}{:?}", stream.local_addr()?, SystemTime::now());
        let keys = blake3::Hasher::new().update(unique.as_bytes()).finalize_xof();
        Ok(Self { stream: BufReader::new(stream), token: token.to_owned(), keys })
    }

    /// Gives the status.
    fn try_post(&mut self, path: &str, body: &str) -> Result<u16> {
        let mut key = [0; 16];
        self.keys.fill(&mut key);
        let request = format!(
            "POST {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {}\r\nIdempotency-Key: {:032x}\r\n\
             Content-Length: {}\r\n\r\n{body}",
            self.token,
            u128::from_le_bytes(key),
            body.len()
        );
        self.stream.get_mut().write_all(request.as_bytes())?;
        let mut head = String::with_capacity(1024);
        while !head.ends_with("\r\n\r\n") {
            ensure!(self.stream.read_line(&mut head)? > 0, "the server closed the connection");
        }
        let length = head.rsplit("\r\n").find_map(|line| line.strip_prefix("content-length: "));
        self.stream.read_exact(&mut vec![0; length.context("an answer has no length")?.parse()?])?;
        Ok(head[9..12].parse()?)
    }

    pub fn post(&mut self, path: &str, body: &str) -> Result<()> {
        let status = self.try_post(path, body)?;
        ensure!(status == 200, "{path} answered {status}");
        Ok(())
    }
}

pub struct Load<'a> {
    /// The clients are dealt out among them.
    pub urls: &'a [&'a str],
    pub token: &'a str,
    pub clients: usize,
    pub players: usize,
    pub banner: &'a str,
    pub until: Until,
}

#[derive(Clone, Copy)]
pub enum Until {
    Time(Duration),
    /// Each client has made this many ten-pulls.
    Count(usize),
}

pub struct Outcome {
    /// Of each ten-pull that was carried out, in order.
    milliseconds: Vec<f64>,
    /// With 429 or 503.
    pub refused: usize,
    pub per_second: f64,
}

impl Outcome {
    pub fn quantile(&self, share: f64) -> f64 {
        self.milliseconds[(share * self.milliseconds.len() as f64).ceil() as usize - 1]
    }
}

impl Load<'_> {
    fn client(&self, index: usize, mut client: Client) -> Result<(Vec<f64>, usize)> {
        let body = format!(r#"{{"banner": "{}", "count": 10}}"#, self.banner);
        let (mut milliseconds, mut refused, began) = (Vec::new(), 0, Instant::now());
        let goes_on = |made: usize| match self.until {
            Until::Time(time) => began.elapsed() < time,
            Until::Count(count) => made < count,
        };
        while goes_on(milliseconds.len()) {
            let player = (index + milliseconds.len() * self.clients) % self.players;
            let sent = Instant::now();
            match client.try_post(&format!("/v1/players/p{player}/pulls"), &body)? {
                200 => milliseconds.push(sent.elapsed().as_secs_f64() * 1e3),
                429 | 503 => {
                    refused += 1;
                    // As `Retry-After` asks.
                    std::thread::sleep(Duration::from_secs(1));
                }
                status => bail!("a ten-pull was answered with {status}"),
            }
        }
        Ok((milliseconds, refused))
    }

    /// Each client sends its next ten-pull as soon as the last is answered.
    pub fn run(&self) -> Result<Outcome> {
        let connect = |index: usize| Client::connect(self.urls[index % self.urls.len()], self.token);
        let (clients, start) =
            ((0..self.clients).map(connect).collect::<Result<Vec<_>>>()?, Barrier::new(self.clients + 1));
        let (results, seconds) = std::thread::scope(|threads| {
            let start = &start;
            let spawn = |(index, client): (usize, Client)| {
                threads.spawn(move || {
                    start.wait();
                    self.client(index, client)
                })
            };
            let running: Vec<_> = clients.into_iter().enumerate().map(spawn).collect();
            start.wait();
            let began = Instant::now();
            let results: Result<Vec<_>> =
                running.into_iter().map(|client| client.join().expect("a client does not panic")).collect();
            (results, began.elapsed().as_secs_f64())
        });
        let (times, refusals): (Vec<Vec<f64>>, Vec<usize>) = results?.into_iter().unzip();
        let mut milliseconds = times.concat();
        ensure!(!milliseconds.is_empty(), "no ten-pull was carried out");
        milliseconds.sort_by(f64::total_cmp);
        Ok(Outcome {
            per_second: milliseconds.len() as f64 / seconds,
            refused: refusals.iter().sum(),
            milliseconds,
        })
    }
}
