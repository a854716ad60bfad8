//! Fetches a resource pack, as the game would.

use std::io::Read;
use std::time::Duration;

/// Returns at most the first `most` bytes. The error says why there are none.
pub fn download(url: &str, most: u64, timeout: Duration) -> Result<Vec<u8>, String> {
    #[allow(deprecated, reason = "the other provider, aws-lc, takes minutes to build")]
    let provider = rustls::crypto::ring::default_provider();
    let tls = ureq::tls::TlsConfig::builder().unversioned_rustls_crypto_provider(provider.into()).build();
    let config = ureq::Agent::config_builder().tls_config(tls).timeout_global(Some(timeout));
    let agent: ureq::Agent = config.proxy(None).build().into();
    let (response, mut bytes) = (agent.get(url).call().map_err(|error| error.to_string())?, Vec::new());
    response
        .into_body()
        .into_reader()
        .take(most)
        .read_to_end(&mut bytes)
        .map_err(|error| error.to_string())?;
    bytes.starts_with(b"PK\x03\x04").then_some(bytes).ok_or_else(|| "what it serves is not a zip".to_owned())
}
