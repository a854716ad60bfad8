//! API tokens, of which only hashes are kept.

use std::str::FromStr;

use jiff::Timestamp;
use serde::Serialize;

use crate::books::transaction::{Books, time_of};
use crate::error::{LedgerError, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Admin,
    /// A game server, which acts for players.
    Game,
    /// A store or a vote site, which only credits them.
    Grant,
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Self::Admin => "admin",
            Self::Game => "game",
            Self::Grant => "grant",
        }
    }
}

impl FromStr for Role {
    type Err = String;

    fn from_str(name: &str) -> std::result::Result<Self, String> {
        let role = [Self::Admin, Self::Game, Self::Grant].into_iter().find(|role| role.name() == name);
        role.ok_or_else(|| format!("there is no role `{name}`; choose from admin, game and grant"))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Token {
    pub id: i64,
    pub role: Role,
    pub name: Option<String>,
    pub created: Timestamp,
    /// Null if it shares its idempotency keys with the other tokens of its role.
    pub key_scope: Option<String>,
}

impl Token {
    /// The scope that its idempotency keys are stored under.
    pub fn scope_of_keys(&self) -> String {
        let role = self.role.name();
        self.key_scope.as_ref().map_or_else(|| role.to_owned(), |scope| format!("{role}/{scope}"))
    }
}

const COLUMNS: &str = "id, role, name, created, key_scope";

fn token(
    (id, role, name, created, key_scope): (i64, String, Option<String>, i64, Option<String>),
) -> Result<Token> {
    let (role, created) = (role.parse().map_err(LedgerError::Failed)?, time_of(created)?);
    Ok(Token { id, role, name, created, key_scope })
}

/// The API tokens, within one transaction.
#[derive(Clone, Copy)]
pub struct Tokens<'a>(&'a Books<'a>);

impl Books<'_> {
    pub fn tokens(&self) -> Tokens<'_> {
        Tokens(self)
    }
}

impl Tokens<'_> {
    pub fn add(
        &self,
        hash: &str,
        role: Role,
        name: Option<&str>,
        key_scope: Option<&str>,
        now: Timestamp,
    ) -> Result<Token> {
        let sql = format!(
            "INSERT INTO tokens (hash, role, name, created, key_scope) VALUES (?1, ?2, ?3, ?4, ?5) RETURNING {COLUMNS}"
        );
        token(self.0.one_row(&sql, (hash, role.name(), name, now.as_millisecond(), key_scope))?)
    }

    pub fn find(&self, hash: &str) -> Result<Option<Token>> {
        self.0.row(&format!("SELECT {COLUMNS} FROM tokens WHERE hash = ?1"), [hash])?.map(token).transpose()
    }

    pub fn all(&self) -> Result<Vec<Token>> {
        self.0
            .rows(&format!("SELECT {COLUMNS} FROM tokens ORDER BY id"), [])?
            .into_iter()
            .map(token)
            .collect()
    }

    /// The token that was revoked, if there was one.
    pub fn revoke(&self, id: i64) -> Result<Option<Token>> {
        self.0
            .row(&format!("DELETE FROM tokens WHERE id = ?1 RETURNING {COLUMNS}"), [id])?
            .map(token)
            .transpose()
    }
}
