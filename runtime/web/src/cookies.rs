//! The web app's cookies.

use std::time::Duration;

use axum::http::{HeaderMap, header};
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::{Cookie, SameSite};

use crate::site::Site;

/// The secret of a signed-in player's session.
pub const SESSION: &str = "pullsmith_session";

/// The tag of the language that was chosen in this browser.
pub const LANGUAGE: &str = "pullsmith_language";

/// `CookieJar` is not used to read, because it drops every cookie once another program's holds a non-ASCII byte.
pub fn read(headers: &HeaderMap, name: &str) -> Option<String> {
    let lines = headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
    cookies.find(|cookie| cookie.name() == name).map(|cookie| cookie.value().to_owned())
}

/// Sets a cookie, or removes it if `lifetime` is zero.
pub fn write(site: &Site, name: &'static str, value: &str, lifetime: Duration) -> CookieJar {
    let cookie = Cookie::build((name, value.to_owned()))
        .path(if site.base.is_empty() { "/".to_owned() } else { site.base.clone() })
        .max_age(lifetime.try_into().unwrap_or_default())
        .http_only(true)
        // Lax lets a link in a chat lead to a page that is signed in. It is safe because no GET changes anything.
        .same_site(SameSite::Lax)
        .secure(site.is_https());
    CookieJar::new().add(cookie)
}

#[cfg(test)]
mod tests {
    use axum::http::{HeaderMap, HeaderValue, header};

    #[test]
    fn another_programs_cookie_may_hold_any_bytes() {
        let line = HeaderValue::from_bytes(b"other=caf\xe9; flag; pullsmith_session=abc").unwrap();
        let headers = HeaderMap::from_iter([(header::COOKIE, line)]);
        assert_eq!(super::read(&headers, super::SESSION).as_deref(), Some("abc"));
    }
}
