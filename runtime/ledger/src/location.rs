//! The location of a ledger. Printing a location never shows its password.

use std::fmt;
use std::path::{Path, PathBuf};

#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    File(PathBuf),
    /// A PostgreSQL URL.
    Url(String),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(
    "`database` must be the path of an SQLite file, or a URL like postgres://USER:PASSWORD@HOST/DATABASE"
)]
pub struct LocationError;

impl Location {
    /// A relative path is taken from `base`.
    pub fn parse(text: &str, base: &Path) -> Result<Self, LocationError> {
        match text.trim().split_once("://") {
            Some(("postgres" | "postgresql", _)) => Ok(Self::Url(text.trim().to_owned())),
            // A mistyped URL must not start an empty ledger in a file whose name contains the password.
            None if !["postgres:", "postgresql:", "password=", "host="]
                .iter()
                .any(|it| text.contains(it)) =>
            {
                Ok(Self::File(base.join(text)))
            }
            _ => Err(LocationError),
        }
    }
}

impl<P: AsRef<Path> + ?Sized> From<&P> for Location {
    fn from(path: &P) -> Self {
        Self::File(path.as_ref().to_owned())
    }
}

impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(out),
            Self::Url(url) => out.write_str(&without_password(url)),
        }
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

/// Returns a `database` setting without its password, so that it can be shown or stored.
pub fn without_password(database: &str) -> String {
    if !database.contains("://") {
        return database.to_owned();
    }
    let UrlParts { base, mut parameters, .. } = UrlParts::of(database);
    parameters.retain(|parameter| !parameter.starts_with("sslpassword="));
    if parameters.is_empty() { base } else { format!("{base}?{}", parameters.join("&")) }
}

/// A URL with its password taken out. Owners seldom percent-encode a password, so it may hold `@`, `/` or `?`,
/// and no URL parser would keep it whole.
pub(crate) struct UrlParts {
    /// Everything before the options.
    pub base: String,
    pub password: Option<String>,
    /// The options, each as `name=value` and still percent-encoded.
    pub parameters: Vec<String>,
}

impl UrlParts {
    pub fn of(url: &str) -> Self {
        let (scheme, rest) = url.split_once("://").unwrap_or(("", url));
        // The options begin at the first `?` that is followed by something like an option's name, or else at the
        // first that no `@` follows.
        let begins_options = |&at: &usize| {
            let name = rest[at + 1..].split_once('=').map_or("", |(name, _)| name);
            let is_word = name.bytes().all(|letter| letter.is_ascii_lowercase() || letter == b'_');
            (is_word && OPTION_STEMS.iter().any(|stem| name.contains(stem))) || !rest[at..].contains('@')
        };
        let start = rest.match_indices('?').map(|(at, _)| at).find(begins_options);
        let (rest, query) = start.map_or((rest, ""), |at| (&rest[..at], &rest[at + 1..]));
        let (passwords, parameters): (Vec<&str>, Vec<&str>) =
            query.split('&').filter(|it| !it.is_empty()).partition(|it| it.starts_with("password="));
        let as_parameter = passwords.last().map(|it| &it["password=".len()..]);
        let credentials =
            rest.rsplit_once('@').map(|(who, place)| (who.split_once(':').unwrap_or((who, "")), place));
        let (base, password) = match credentials {
            Some(((user, password), place)) => {
                let password = Some(password).filter(|it| !it.is_empty()).or(as_parameter);
                (format!("{scheme}://{}@{place}", user.replace('@', "%40")), password)
            }
            None => (format!("{scheme}://{rest}"), as_parameter),
        };
        Self {
            base,
            password: password.map(str::to_owned),
            parameters: parameters.into_iter().map(str::to_owned).collect(),
        }
    }
}

/// The name of every option of `psql` contains one of these.
const OPTION_STEMS: [&str; 19] = [
    "ssl",
    "gss",
    "krb",
    "host",
    "port",
    "user",
    "name",
    "pass",
    "options",
    "time",
    "keepalives",
    "encoding",
    "session",
    "binding",
    "require",
    "service",
    "protocol",
    "replication",
    "oauth",
];
