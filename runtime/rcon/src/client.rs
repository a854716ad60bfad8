//! An RCON client for Minecraft, which needs each packet in a single write and allows one command at a time.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::time::{Duration, Instant};

/// The game reads no longer command from RCON than this, in bytes of UTF-8.
pub const COMMAND_BYTES: usize = 1446;

type Result<T> = std::result::Result<T, RconError>;

const LOGIN: i32 = 3;
const COMMAND: i32 = 2;
const LOGIN_REPLY: i32 = 2;
/// A request of this type does nothing, so the answer to it marks the end of the reply before it.
const REPLY: i32 = 0;
const REFUSED: i32 = -1;

/// A packet's length counts its id, its type and two zero bytes as well as its body.
const OVERHEAD: usize = 10;

/// Servers cut replies at about 4096 bytes or characters, so a shorter first fragment is the whole.
const SHORTEST_FULL_FRAGMENT: usize = 4000;

const MOST_FRAGMENT_BYTES: usize = 1 << 16;
const MOST_REPLY_BYTES: usize = 4 << 20;

/// No message includes the password or a command, since a command may contain a sign-in link.
#[derive(Debug, thiserror::Error)]
pub enum RconError {
    #[error("the server cannot be reached: {0}")]
    Unreachable(io::Error),
    #[error("the server refused the RCON password")]
    WrongPassword,
    #[error("the server did not answer in time")]
    Silent,
    #[error("the connection was lost: {0}")]
    Lost(io::Error),
    #[error("what answered does not speak RCON")]
    NotRcon,
    #[error("a command of {0} bytes is past RCON's limit of {COMMAND_BYTES}")]
    TooLong(usize),
    #[error("a command must be one line of text")]
    NotOneLine,
}

/// A connection. It must be dropped after an error, unless the command was refused before it was sent.
pub struct Rcon {
    stream: TcpStream,
    timeout: Duration,
    last_id: i32,
}

struct Packet {
    id: i32,
    kind: i32,
    body: Vec<u8>,
}

fn connection_error(error: io::Error) -> RconError {
    match error.kind() {
        ErrorKind::TimedOut | ErrorKind::WouldBlock => RconError::Silent,
        _ => RconError::Lost(error),
    }
}

impl Rcon {
    /// Connects and logs in. `timeout` bounds that, and each command.
    pub fn connect(address: &str, password: &str, timeout: Duration) -> Result<Self> {
        let mut stream = Err(io::Error::other("its name has no address"));
        for candidate in address.to_socket_addrs().map_err(RconError::Unreachable)? {
            stream = stream.or_else(|_| TcpStream::connect_timeout(&candidate, timeout));
        }
        let stream = stream.map_err(RconError::Unreachable)?;
        stream
            .set_nodelay(true)
            .and_then(|()| stream.set_write_timeout(Some(timeout)))
            .map_err(connection_error)?;
        let mut rcon = Self { stream, timeout, last_id: 0 };
        if password.len() > COMMAND_BYTES {
            return Err(RconError::WrongPassword);
        }
        let (id, deadline) = (rcon.send(LOGIN, password)?, Instant::now() + timeout);
        // Source servers send an empty reply first.
        loop {
            match rcon.receive(deadline)? {
                Packet { kind: LOGIN_REPLY, id: answered, .. } if answered == id => return Ok(rcon),
                Packet { kind: REPLY, .. } => {}
                _ => return Err(RconError::NotRcon),
            }
        }
    }

    /// Whether the game is on this machine, where no network can cut a packet in two.
    pub fn is_local(&self) -> bool {
        self.stream.peer_addr().is_ok_and(|peer| peer.ip().is_loopback())
    }

    /// Runs one command, and gives its whole reply, trimmed.
    pub fn run(&mut self, command: &str) -> Result<String> {
        if command.len() > COMMAND_BYTES {
            return Err(RconError::TooLong(command.len()));
        }
        if command.is_empty() || command.contains(char::is_control) {
            return Err(RconError::NotOneLine);
        }
        let (id, deadline) = (self.send(COMMAND, command)?, Instant::now() + self.timeout);
        let mut reply = self.receive_one_of(&[id], deadline)?.body;
        if reply.len() >= SHORTEST_FULL_FRAGMENT {
            let end = self.send(REPLY, "")?;
            loop {
                let fragment = self.receive_one_of(&[id, end], deadline)?;
                if fragment.id == end {
                    break;
                }
                reply.extend(fragment.body);
                if reply.len() > MOST_REPLY_BYTES {
                    return Err(RconError::NotRcon);
                }
            }
        }
        // The reply is decoded as a whole, since a fragment can end inside a character.
        Ok(String::from_utf8_lossy(&reply).trim().to_owned())
    }

    fn send(&mut self, kind: i32, body: &str) -> Result<i32> {
        self.last_id = self.last_id % i32::MAX + 1;
        let head = [(body.len() + OVERHEAD) as i32, self.last_id, kind].map(i32::to_le_bytes);
        self.stream
            .write_all(&[head.as_flattened(), body.as_bytes(), &[0, 0]].concat())
            .map_err(connection_error)?;
        Ok(self.last_id)
    }

    /// Reads the next packet that has one of these ids, and skips what is left of earlier replies.
    fn receive_one_of(&mut self, ids: &[i32], deadline: Instant) -> Result<Packet> {
        loop {
            let packet = self.receive(deadline)?;
            if ids.contains(&packet.id) {
                return Ok(packet);
            }
        }
    }

    fn receive(&mut self, deadline: Instant) -> Result<Packet> {
        let mut head = [[0; 4]; 3];
        self.fill(head.as_flattened_mut(), deadline)?;
        let [length, id, kind] = head.map(i32::from_le_bytes);
        let body_bytes = usize::try_from(length).ok().and_then(|length| length.checked_sub(OVERHEAD));
        let body_bytes =
            body_bytes.filter(|&bytes| bytes <= MOST_FRAGMENT_BYTES).ok_or(RconError::NotRcon)?;
        let mut body = vec![0; body_bytes + 2];
        self.fill(&mut body, deadline)?;
        body.truncate(body_bytes);
        if id == REFUSED { Err(RconError::WrongPassword) } else { Ok(Packet { id, kind, body }) }
    }

    /// Unlike a socket's own time-out, the deadline also holds against a peer that trickles.
    fn fill(&mut self, mut bytes: &mut [u8], deadline: Instant) -> Result<()> {
        while !bytes.is_empty() {
            let left = deadline.checked_duration_since(Instant::now()).filter(|left| !left.is_zero());
            self.stream.set_read_timeout(Some(left.ok_or(RconError::Silent)?)).map_err(connection_error)?;
            match self.stream.read(bytes) {
                Ok(0) => return Err(RconError::Lost(io::Error::other("the server closed it"))),
                Ok(read) => bytes = &mut bytes[read..],
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(connection_error(error)),
            }
        }
        Ok(())
    }
}
