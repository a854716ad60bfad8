//! The network addresses and URLs in `server.toml`.

use std::net::{Ipv4Addr, SocketAddr};

use url::{Host, Position, Url};

/// Returns whether `text` is a host and a port, such as `127.0.0.1:25575`.
pub fn is_address(text: &str) -> bool {
    text.parse::<SocketAddr>().is_ok()
        || text
            .split_once(':')
            .is_some_and(|(host, port)| Host::parse(host).is_ok() && port.parse::<u16>().is_ok())
}

/// Parses an `http` or `https` URL.
pub fn web_url(text: &str) -> Option<Url> {
    Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"))
}

/// Spells `public_url` as browsers do, without a slash at the end.
///
/// It goes into cookies, headers and chat commands, so it may hold only a plain host, a port and plain folders.
pub fn public_url(typed: &str) -> Option<String> {
    let url = web_url(typed)?;
    let is_made_of = |text: &str, signs: &[u8]| {
        !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || signs.contains(&byte))
    };
    let is_folder = |name: &str| is_made_of(name, b"-_.~") && !name.starts_with('.');
    let (authority, path) =
        (&url[Position::BeforeUsername..Position::AfterPort], &url[Position::BeforePath..]);
    let is_plain =
        is_made_of(authority, b"-_.:[]") && path.trim_end_matches('/').split('/').skip(1).all(is_folder);
    is_plain.then(|| url.as_str().trim_end_matches('/').to_owned())
}

/// Returns the URL at which this machine reaches a server that listens on `listen`.
pub fn local_url(listen: &str) -> String {
    match listen.parse::<SocketAddr>() {
        Ok(any) if any.ip().is_unspecified() => format!("http://{}:{}", Ipv4Addr::LOCALHOST, any.port()),
        _ => format!("http://{listen}"),
    }
}

#[cfg(test)]
mod tests {
    use super::{is_address, public_url};

    #[test]
    fn a_url_is_spelt_as_browsers_spell_it_or_refused() {
        assert_eq!(public_url("HTTPS://Example.org:443/Cards/").unwrap(), "https://example.org/Cards");
        assert_eq!(public_url("http://[::1]:8765").unwrap(), "http://[::1]:8765");
        assert_eq!(public_url("https://pokémon.example").unwrap(), "https://xn--pokmon-dva.example");
        for bad in [
            "example.org",
            "ftp://a",
            "https://",
            "https://a/b?c",
            "https://a#b",
            "https://a//b",
            "https://u@a",
            "http://a:x",
            "http://a\"b",
        ] {
            assert_eq!(public_url(bad), None, "{bad}");
        }
    }

    #[test]
    fn an_address_is_a_host_and_a_port() {
        for good in ["127.0.0.1:25575", "[::1]:8765", "mc.example.org:25575", "mc_lobby:25575"] {
            assert!(is_address(good), "{good}");
        }
        for bad in ["localhost", ":25575", "a b:1", "a:65536", "http://a:1", "::1:8765"] {
            assert!(!is_address(bad), "{bad}");
        }
    }
}
