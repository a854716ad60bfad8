//! Why a game server cannot be worked with just now, and how to fix that.

use pullsmith_datapack::VERSION;
use pullsmith_ledger::LedgerError;
use pullsmith_rcon::RconError;

pub(crate) type Result<T> = std::result::Result<T, GameError>;

/// No message includes a password or a command, since a command may contain a sign-in link.
#[derive(Debug, thiserror::Error)]
pub enum GameError {
    #[error("there is no RCON password: {0}")]
    NoPassword(String),
    #[error(transparent)]
    Rcon(#[from] RconError),
    #[error("the data pack is not loaded")]
    NoDataPack,
    #[error("the game has paused while nobody is online, so its data pack has not started yet")]
    Paused,
    #[error("the data pack is version {0}, and this Pullsmith needs one from 1 to {VERSION}")]
    OtherDataPack(i32),
    #[error("the reply to {asked} was not understood: `{reply}`")]
    Garbled { asked: &'static str, reply: String },
    /// This node hung, and another took the game over before it woke.
    #[error("another node has served this game meanwhile")]
    Overtaken,
    #[error("the last delivery to this game is not settled")]
    Unsettled,
    #[error(transparent)]
    Engine(#[from] pullsmith_engine::Error),
}

impl From<LedgerError> for GameError {
    fn from(error: LedgerError) -> Self {
        Self::Engine(error.into())
    }
}

/// Returns the start of a reply, on one line.
pub(crate) fn excerpt(reply: &str) -> String {
    reply.chars().take(160).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}

impl GameError {
    pub(crate) fn garbled(asked: &'static str, reply: &str) -> Self {
        Self::Garbled { asked, reply: excerpt(reply) }
    }

    pub fn hint(&self) -> &'static str {
        match self {
            Self::NoPassword(_) => {
                "give it the rcon.password of server.properties: in that variable, or in a `password_file`, which may be server.properties itself"
            }
            Self::Rcon(RconError::Unreachable(_)) => {
                "start the game with enable-rcon=true and an rcon.password in server.properties, and put its host and rcon.port in `address`"
            }
            Self::Rcon(RconError::WrongPassword) => {
                "use the rcon.password of server.properties, which the game reads only when it starts"
            }
            Self::Rcon(RconError::Silent | RconError::Lost(_) | RconError::NotRcon) => {
                "the game may be stopping or stalled; if it is not, check that `address` has rcon.port and not the port that players join"
            }
            Self::Rcon(RconError::TooLong(_) | RconError::NotOneLine) => "shorten the command",
            Self::NoDataPack | Self::OtherDataPack(_) => {
                "run `pullsmith pack`, copy dist/data-pack.zip into the world's datapacks folder, and restart the game or run /minecraft:reload (on Paper) or /reload"
            }
            Self::Paused => "it starts when a player joins",
            Self::Garbled { .. } => {
                "the game has one reply buffer for all RCON clients, so stop any other that polls it"
            }
            Self::Overtaken | Self::Unsettled => "the next poll of the game settles this",
            Self::Engine(_) => "run `pullsmith check`, and see that the ledger's disk has room",
        }
    }
}
