//! A notice as JSON, signed as the Standard Webhooks specification says.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use hmac::{Hmac, KeyInit, Mac};
use jiff::Timestamp;
use serde_json::json;
use sha2::Sha256;

use crate::http::Post;
use crate::notice::Notice;

/// A secret that is `whsec_` and then Base64 stands for those bytes, and any other for its own.
fn signature(secret: &str, id: &str, seconds: i64, body: &[u8]) -> String {
    let key = secret.strip_prefix("whsec_").and_then(|key| BASE64_STANDARD.decode(key).ok());
    let mac = Hmac::<Sha256>::new_from_slice(key.as_deref().unwrap_or(secret.as_bytes()))
        .expect("a key may have any length");
    let tag = mac.chain_update(format!("{id}.{seconds}.")).chain_update(body).finalize();
    format!("v1,{}", BASE64_STANDARD.encode(tag.into_bytes()))
}

/// `id` is the same each time that a notice is sent, so that a receiver can drop a repeat.
pub fn post(notice: &Notice, id: &str, secret: Option<&str>, now: Timestamp) -> Post {
    let Notice { event, time, lines, data, .. } = notice;
    let mut post =
        Post::json(&json!({ "type": event, "timestamp": time, "text": lines.join("\n"), "data": data }));
    let signed =
        secret.map(|secret| ("webhook-signature", signature(secret, id, now.as_second(), &post.body)));
    post.headers.extend([("webhook-id", id.to_owned()), ("webhook-timestamp", now.as_second().to_string())]);
    post.headers.extend(signed);
    post
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_signs_the_example_of_the_specification() {
        let (secret, id) = ("whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw", "msg_p5jXN8AQM9LWM0D4loKWxJek");
        let signed = super::signature(secret, id, 1_614_265_330, br#"{"test": 2432232314}"#);
        assert_eq!(signed, "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=");
    }
}
