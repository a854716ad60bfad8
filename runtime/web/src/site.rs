//! The web app's host names, its sub-path and its rate limits.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};
use pullsmith_engine::{Engine, Snapshot};
use pullsmith_ledger::PlayerId;
use url::{Position, Url};

use crate::limit::{GuessLimit, RequestLimit};
use crate::problem::Problem;

pub struct Site {
    /// The path of `public_url`: empty, or such as `/cards`.
    pub base: String,
    /// The origin of `public_url`, such as `https://example.org`.
    origin: Option<String>,
    /// The hosts of `public_url` and `listen`.
    names: Vec<String>,
    pub requests: RequestLimit<IpAddr>,
    pub bad_links: GuessLimit,
    pub bad_tokens: GuessLimit,
    /// This limits a signed-in player's requests that change something.
    pub actions: RequestLimit<PlayerId>,
    /// An error is worded from this when the ledger cannot, or should not, be asked what is live.
    last_live: Mutex<Option<Arc<Snapshot>>>,
}

/// The address that a request came from, as far as it can be known.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Client(pub IpAddr);

fn host_of(authority: &str) -> Option<String> {
    Some(authority.parse::<Authority>().ok()?.host().trim_end_matches('.').to_ascii_lowercase())
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

impl Site {
    pub fn new(engine: &Engine) -> Self {
        let site = Self::at(engine.access().public_url(), engine.access().listen());
        Self { last_live: Mutex::new(engine.live().ok()), ..site }
    }

    fn at(public_url: Option<&str>, listen: &str) -> Self {
        let public = public_url.and_then(|url| Url::parse(url).ok());
        let public = public.as_ref();
        Self {
            base: public.map_or("", |url| url.path().trim_end_matches('/')).to_owned(),
            origin: public.map(|url| url.origin().ascii_serialization()),
            names: public.and_then(Url::host_str).into_iter().chain([listen]).filter_map(host_of).collect(),
            requests: RequestLimit::new(2000, Duration::from_millis(4)),
            bad_links: GuessLimit::new(10, Duration::from_secs(6)),
            bad_tokens: GuessLimit::new(30, Duration::from_secs(2)),
            actions: RequestLimit::new(60, Duration::from_millis(200)),
            last_live: Mutex::default(),
        }
    }

    /// Runs for as long as the server does, so that the limits remember only recent callers.
    pub async fn forget_idle_callers(&self) {
        loop {
            tokio::time::sleep(Duration::from_secs(10)).await;
            self.requests.forget_idle();
            self.actions.forget_idle();
            self.bad_links.forget_idle();
            self.bad_tokens.forget_idle();
        }
    }

    pub fn remember(&self, live: &Arc<Snapshot>) {
        *self.last_live.lock().unwrap_or_else(PoisonError::into_inner) = Some(live.clone());
    }

    pub fn last_live(&self) -> Option<Arc<Snapshot>> {
        self.last_live.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn of(parts: &Parts) -> &Arc<Self> {
        parts.extensions.get().expect("every request passes the gate")
    }

    /// Behind a proxy, a request from loopback may be anybody's, because the proxy need not name its client.
    pub fn is_behind_proxy(&self) -> bool {
        self.origin.is_some()
    }

    pub fn is_https(&self) -> bool {
        self.origin.as_ref().is_some_and(|origin| origin.starts_with("https:"))
    }

    /// A stranger can point a domain of theirs at this machine, but not an address or a name with no dot.
    pub fn ensure_own_host(&self, headers: &HeaderMap) -> Result<(), Problem> {
        let is_ours = |host: &String| {
            self.names.contains(host)
                || !host.contains('.')
                || host.ends_with(".localhost")
                || host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
        };
        if text(headers, "host").is_none_or(|host| host_of(host).is_some_and(|host| is_ours(&host))) {
            return Ok(());
        }
        let detail =
            "this server does not go by that name; its owner sets `public_url` in config/server.toml";
        Err(Problem::new(StatusCode::MISDIRECTED_REQUEST, "unknown_host", detail))
    }

    pub fn ensure_own_origin(&self, headers: &HeaderMap) -> Result<(), Problem> {
        let is_ours = |origin: &str| {
            let has_our_host =
                |url: Url| Some(&url[Position::BeforeHost..Position::AfterPort]) == text(headers, "host");
            self.origin.as_deref() == Some(origin) || Url::parse(origin).is_ok_and(has_our_host)
        };
        if text(headers, header::ORIGIN.as_str()).is_none_or(is_ours) {
            return Ok(());
        }
        let detail = "the request comes from another site than `public_url` in config/server.toml";
        Err(Problem::new(StatusCode::FORBIDDEN, "csrf", detail))
    }

    /// Whether `peer` is on this machine or, where there is a `public_url`, on its network.
    pub fn may_be_proxy(&self, peer: IpAddr) -> bool {
        let peer = peer.to_canonical();
        let is_near = match peer {
            IpAddr::V4(peer) => peer.is_private(),
            IpAddr::V6(peer) => peer.is_unique_local(),
        };
        peer.is_loopback() || (is_near && self.origin.is_some())
    }

    /// Finds the client's address. Only the last hop of `X-Forwarded-For` counts, and only if a proxy sent it.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Client {
        let hops = headers.get_all("x-forwarded-for").iter().next_back().filter(|_| self.may_be_proxy(peer));
        let hop = hops.and_then(|hops| Some(hops.to_str().ok()?.rsplit(',').next()?.trim()));
        let last =
            hop.and_then(|hop| hop.parse().or_else(|_| hop.parse().map(|at: SocketAddr| at.ip())).ok());
        Client(match last.unwrap_or(peer).to_canonical() {
            // One household has a whole /64.
            IpAddr::V6(far) if !far.is_loopback() => Ipv6Addr::from_bits(far.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn headers(name: &'static str, value: &str) -> HeaderMap {
        HeaderMap::from_iter([(header::HeaderName::from_static(name), value.parse().unwrap())])
    }

    #[test]
    fn only_names_that_a_stranger_cannot_own_are_answered() {
        let site = Site::at(Some("https://example.org/cards"), "box.test:8765");
        let is_answered = |host| site.ensure_own_host(&headers("host", host)).is_ok();
        for ours in ["Example.org", "box.test:8765", "localhost:1", "192.0.2.7:80", "[::1]:80", "pullsmith"] {
            assert!(is_answered(ours), "{ours}");
        }
        for theirs in ["other.test", "example.org.other.test", "127.0.0.1.other.test", "a b"] {
            assert!(!is_answered(theirs), "{theirs}");
        }
    }

    #[test]
    fn only_a_near_proxy_is_believed_about_the_client() {
        let site = Site::at(Some("https://example.org"), "0.0.0.0:8765");
        let client = |peer: &str, hops| {
            site.client(peer.parse().unwrap(), &headers("x-forwarded-for", hops)).0.to_string()
        };
        assert_eq!(client("10.0.0.2", "192.0.2.1, 192.0.2.2"), "192.0.2.2");
        assert_eq!(client("127.0.0.1", "2001:db8:0:1:2:3:4:5"), "2001:db8:0:1::");
        assert_eq!(client("127.0.0.1", "192.0.2.3:50000"), "192.0.2.3");
        assert_eq!(client("198.51.100.1", "192.0.2.1"), "198.51.100.1");
    }
}
