//! Makes and checks API tokens.

use pullsmith_ledger::{Role, Token};
use pullsmith_rules::catalog::NotFound;
use pullsmith_rules::names::is_id;
use serde::Serialize;

use crate::handles::Access;
use crate::rolls::fill_from_system;
use crate::{Error, Result};

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct NewToken {
    /// The secret, which is never shown again.
    pub token: String,
    #[serde(flatten)]
    pub record: Token,
}

pub(crate) fn new_secret(prefix: &str) -> Result<String> {
    let mut random = [0; 32];
    fill_from_system(&mut random)?;
    Ok(format!("{prefix}{}", blake3::Hash::from_bytes(random)))
}

/// A secret has 256 random bits, so a quick hash with no salt is enough.
pub(crate) fn hash(secret: &str) -> String {
    blake3::hash(secret.as_bytes()).to_string()
}

impl Access<'_> {
    /// Tokens of one role share their idempotency keys, unless they differ in `key_scope`.
    pub fn create_token(
        &self,
        role: Role,
        name: Option<String>,
        key_scope: Option<String>,
    ) -> Result<NewToken> {
        if key_scope.as_ref().is_some_and(|scope| !is_id(scope)) {
            return Err(Error::Invalid("a key scope is up to 64 of a-z, 0-9, `_`, `-` and `.`".to_owned()));
        }
        if name.as_ref().is_some_and(|name| name.len() > 256 || name.contains(char::is_control)) {
            return Err(Error::Invalid("a token's name must be one line of at most 256 bytes".to_owned()));
        }
        let token = new_secret("psm_")?;
        let hash = hash(&token);
        let (record, others) = self.engine.write(move |context, books| {
            let (others, now) = (books.tokens().all()?, context.root.now());
            Ok((books.tokens().add(&hash, role, name.as_deref(), key_scope.as_deref(), now)?, others))
        })?;
        let sharer = others.iter().find(|other| other.scope_of_keys() == record.scope_of_keys());
        if let Some(other) = sharer.filter(|_| record.key_scope.is_none() && role != Role::Admin) {
            tracing::warn!(
                "this token shares its idempotency keys with token {}. If another program will use it, make it with `--key-scope`",
                other.id
            );
        }
        Ok(NewToken { token, record })
    }

    /// The token with this secret, if there is one.
    pub fn authenticate(&self, secret: &str) -> Result<Option<Token>> {
        Ok(self.engine.ledger.look_up(|books| books.tokens().find(&hash(secret)))?)
    }

    pub fn tokens(&self) -> Result<Vec<Token>> {
        Ok(self.engine.ledger.read(|books| books.tokens().all())?)
    }

    pub fn revoke_token(&self, id: i64) -> Result<Token> {
        let unknown = NotFound {
            message: format!("there is no token {id}"),
            hint: "`token list` shows their ids".to_owned(),
        };
        self.engine.write(move |_, books| Ok(books.tokens().revoke(id)?.ok_or(unknown)?))
    }
}
