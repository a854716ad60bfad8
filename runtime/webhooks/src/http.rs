//! Sends one post, and says what its reply means.

use std::time::Duration;

use serde_json::Value;

const TIMEOUT: Duration = Duration::from_secs(10);
const REPLY_BYTES: u64 = 65_536;

/// A receiver is not obeyed if it asks for a longer wait than this.
const LONGEST_PAUSE: Duration = Duration::from_secs(3600);

pub struct Post {
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
}

pub enum Reply {
    /// The next post should wait so long.
    Accepted(Duration),
    /// The same post should be sent again after so long.
    TooFast(Duration),
    /// The receiver will never take this post.
    Rejected(u16),
    /// The URL is wrong or was revoked.
    Gone(u16),
    Failed(String),
}

/// An error's own text may repeat the URL.
fn cause_of(error: &ureq::Error) -> String {
    match error {
        ureq::Error::Timeout(_) => "it did not answer in time".to_owned(),
        ureq::Error::HostNotFound => "its host is not found".to_owned(),
        ureq::Error::Io(error) => format!("the connection failed: {}", error.kind()),
        ureq::Error::BadUri(_) | ureq::Error::Http(_) => "its URL cannot be used".to_owned(),
        _ => "the connection failed".to_owned(),
    }
}

fn pause(seconds: Option<f64>) -> Option<Duration> {
    Some(Duration::try_from_secs_f64(seconds?).ok()?.min(LONGEST_PAUSE))
}

impl Post {
    pub fn json(body: &Value) -> Self {
        Self {
            headers: vec![("content-type", "application/json".to_owned())],
            body: body.to_string().into_bytes(),
        }
    }

    pub fn send(&self, url: &str) -> Reply {
        #[allow(deprecated, reason = "the other provider, aws-lc, takes minutes to build")]
        let provider = rustls::crypto::ring::default_provider();
        let tls = ureq::tls::TlsConfig::builder().unversioned_rustls_crypto_provider(provider.into()).build();
        let config = ureq::Agent::config_builder().tls_config(tls).timeout_global(Some(TIMEOUT)).proxy(None);
        let config = config
            .max_redirects(0)
            .http_status_as_error(false)
            .user_agent(concat!("Pullsmith/", env!("CARGO_PKG_VERSION")));
        let request = ureq::Agent::from(config.build()).post(url.trim());
        let request =
            self.headers.iter().fold(request, |request, (name, value)| request.header(*name, value));
        let mut response = match request.send(&self.body[..]) {
            Ok(response) => response,
            Err(error) => return Reply::Failed(cause_of(&error)),
        };
        let body = response.body_mut().with_config().limit(REPLY_BYTES).read_to_vec().unwrap_or_default();
        let number = |name: &str| response.headers().get(name)?.to_str().ok()?.parse::<f64>().ok();
        match response.status().as_u16() {
            200..=299 => {
                let reset = number("x-ratelimit-reset-after")
                    .filter(|_| number("x-ratelimit-remaining") == Some(0.0));
                Reply::Accepted(pause(reset).unwrap_or_default())
            }
            429 => {
                let in_body =
                    serde_json::from_slice::<Value>(&body).ok().and_then(|body| body["retry_after"].as_f64());
                let asked = pause(in_body).max(pause(number("retry-after")));
                asked.map_or_else(|| Reply::Failed("it answered 429".to_owned()), Reply::TooFast)
            }
            status @ (400 | 413 | 415 | 422) => Reply::Rejected(status),
            status @ (300..=399 | 401 | 403 | 404 | 410) => Reply::Gone(status),
            status => Reply::Failed(format!("it answered {status}")),
        }
    }
}
