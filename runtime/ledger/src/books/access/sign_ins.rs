//! Sign-in links, and the sessions that they become. Only hashes of their secrets are kept.

use jiff::Timestamp;

use crate::books::transaction::{Books, time_of};
use crate::error::Result;
use crate::ids::PlayerId;
use crate::player::PlayerRef;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SignInKind {
    Link,
    Session,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SignIn {
    pub id: PlayerId,
    /// Their UUID, or else their name.
    pub player: PlayerRef,
    pub name: Option<String>,
    pub admin: bool,
    pub expires: Timestamp,
}

impl SignIn {
    pub fn is(&self, named: &PlayerRef) -> bool {
        match named {
            PlayerRef::Uuid(_) => *named == self.player,
            PlayerRef::Name(name) => self.name.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(name)),
        }
    }
}

/// The sign-in links and sessions, within one transaction.
#[derive(Clone, Copy)]
pub struct SignIns<'a>(&'a Books<'a>);

impl Books<'_> {
    pub fn sign_ins(&self) -> SignIns<'_> {
        SignIns(self)
    }
}

impl SignIns<'_> {
    pub fn add_link(&self, hash: &str, player: PlayerId, admin: bool, expires: Timestamp) -> Result<()> {
        let sql = "INSERT INTO sign_ins VALUES (?1, ?2, ?3, 0, ?4)";
        self.0.send(sql, (hash, player.0, admin, expires.as_millisecond()))
    }

    /// The link or session of this hash, unless it has expired.
    pub fn find(&self, kind: SignInKind, hash: &str, now: Timestamp) -> Result<Option<SignIn>> {
        let sql = "SELECT id, uuid, name, admin, expires FROM sign_ins JOIN players ON id = player
                   WHERE hash = ?1 AND session = ?2 AND expires > ?3";
        let row = self.0.row(sql, (hash, kind == SignInKind::Session, now.as_millisecond()))?;
        let Some::<(_, Option<String>, Option<String>, _, _)>((id, uuid, name, admin, expires)) = row else {
            return Ok(None);
        };
        let expires = time_of(expires)?;
        let player = uuid.map(PlayerRef::Uuid).or_else(|| name.clone().map(PlayerRef::Name));
        Ok(player.map(|player| SignIn { id: PlayerId(id), player, name, admin, expires }))
    }

    /// Uses a link up, and leaves a session in its place.
    pub fn follow_link(&self, link: &str, session: &str, expires: Timestamp) -> Result<()> {
        let sql = "UPDATE sign_ins SET hash = ?2, session = 1, expires = ?3 WHERE hash = ?1";
        self.0.send(sql, (link, session, expires.as_millisecond()))
    }

    pub fn end(&self, hash: &str) -> Result<()> {
        self.0.send("DELETE FROM sign_ins WHERE hash = ?1", [hash])
    }

    /// The number of links and sessions that were ended.
    pub fn end_all_of(&self, player: PlayerId) -> Result<usize> {
        self.0.execute("DELETE FROM sign_ins WHERE player = ?1", [player.0])
    }

    pub fn forget_expired(&self, now: Timestamp) -> Result<()> {
        self.0.send("DELETE FROM sign_ins WHERE expires <= ?1", [now.as_millisecond()])
    }
}
