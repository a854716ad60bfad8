//! Signs players in to the web app, by links that work once.

use jiff::{SignedDuration, Timestamp};
use pullsmith_content::local_url;
use pullsmith_ledger::{PlayerRef, SignIn, SignInKind};
use serde::Serialize;
use utoipa::ToSchema;

use crate::Result;
use crate::handles::Access;
use crate::tokens::{hash, new_secret};

const LINK_LIFE: SignedDuration = SignedDuration::from_mins(10);
const PLAYER_SESSION_LIFE: SignedDuration = SignedDuration::from_hours(30 * 24);
const ADMIN_SESSION_LIFE: SignedDuration = SignedDuration::from_hours(12);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
pub struct SignInLink {
    /// Its secret is in the fragment, which neither a proxy's log nor a chat's preview ever sees.
    pub url: String,
    pub player: String,
    pub admin: bool,
    #[schema(value_type = String, format = DateTime)]
    pub expires: Timestamp,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NewSession {
    pub secret: String,
    pub life: SignedDuration,
}

impl Access<'_> {
    /// `public_url` of `server.toml`, as it was when this process started.
    pub fn public_url(&self) -> Option<&str> {
        self.engine.settings.public_url.as_deref()
    }

    /// `listen` of `server.toml`, as it was when this process started.
    pub fn listen(&self) -> &str {
        &self.engine.settings.listen
    }

    /// Where a browser finds the web app, with no slash at the end.
    pub fn web_url(&self) -> String {
        if let Some(url) = self.public_url() {
            return url.to_owned();
        }
        let listen =
            self.engine.root().served_address().unwrap_or_else(|| self.engine.settings.listen.clone());
        local_url(&listen)
    }

    /// A link that signs `player` in, once, within ten minutes. With `admin` it also opens the editors.
    pub fn sign_in_link(&self, player: &PlayerRef, admin: bool) -> Result<SignInLink> {
        let (secret, player) = (new_secret("")?, player.clone());
        let url = format!("{}/sign-in#{secret}", self.web_url());
        self.engine.write(move |context, books| {
            let now = context.root.now();
            let expires = now + LINK_LIFE;
            books.sign_ins().forget_expired(now)?;
            books.sign_ins().add_link(&hash(&secret), books.enrol(&player)?.id, admin, expires)?;
            Ok(SignInLink { url, player: player.to_string(), admin, expires })
        })
    }

    /// Uses up the link with this secret. None if it is unknown, used or too old.
    pub fn follow_link(&self, secret: &str) -> Result<Option<NewSession>> {
        let (link, secret) = (hash(secret), new_secret("")?);
        // A guess must not queue for the writer.
        if self
            .engine
            .ledger
            .look_up(|books| books.sign_ins().find(SignInKind::Link, &link, self.engine.root().now()))?
            .is_none()
        {
            return Ok(None);
        }
        self.engine.write(move |context, books| {
            let now = context.root.now();
            let Some(found) = books.sign_ins().find(SignInKind::Link, &link, now)? else { return Ok(None) };
            let life = if found.admin { ADMIN_SESSION_LIFE } else { PLAYER_SESSION_LIFE };
            books.sign_ins().follow_link(&link, &hash(&secret), now + life)?;
            Ok(Some(NewSession { secret, life }))
        })
    }

    /// Who is signed in with this secret, if anyone.
    pub fn session(&self, secret: &str) -> Result<Option<SignIn>> {
        Ok(self.engine.ledger.look_up(|books| {
            books.sign_ins().find(SignInKind::Session, &hash(secret), self.engine.root().now())
        })?)
    }

    pub fn sign_out(&self, secret: &str) -> Result<()> {
        let session = hash(secret);
        self.engine.write(move |_, books| Ok(books.sign_ins().end(&session)?))
    }

    /// Ends all of a player's sessions and unused links, and counts them.
    pub fn sign_out_everywhere(&self, player: &PlayerRef) -> Result<usize> {
        let player = player.clone();
        self.engine.write(move |context, books| {
            books.sign_ins().forget_expired(context.root.now())?;
            Ok(books.player(&player)?.map_or(Ok(0), |player| books.sign_ins().end_all_of(player.id))?)
        })
    }
}
