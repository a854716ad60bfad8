//! A notice as the body of Discord's "Execute Webhook".

use serde_json::json;

use crate::http::Post;
use crate::notice::Notice;

/// An embed's description holds 4,096 letters, and escapes can double a text.
const MOST_LETTERS: usize = 2000;
const PICTURE: &str = "picture.png";
const GOLD: u32 = 0xff_d4_69;

/// Names come from players and owners, so nothing in them may read as formatting, a link or a mention.
fn escaped(text: &str) -> String {
    let letters = text.chars().take(MOST_LETTERS);
    letters
        .flat_map(|letter| "\\*_~`|<>@#[]:-".contains(letter).then_some('\\').into_iter().chain([letter]))
        .collect()
}

pub fn post(notice: &Notice, picture: Option<Vec<u8>>) -> Post {
    let embed =
        json!({ "description": escaped(&notice.lines.join("\n")), "color": GOLD, "timestamp": notice.time });
    let mut payload = json!({ "embeds": [embed], "allowed_mentions": { "parse": [] } });
    let Some(picture) = picture else { return Post::json(&payload) };
    payload["embeds"][0]["image"] = json!({ "url": format!("attachment://{PICTURE}") });
    payload["attachments"] = json!([{ "id": 0, "filename": PICTURE }]);
    // Neither part can contain a hash of both.
    let boundary =
        blake3::Hasher::new().update(&picture).update(payload.to_string().as_bytes()).finalize().to_hex();
    let head = |name: &str, kind: &str| {
        format!("--{boundary}\r\nContent-Disposition: form-data; name={name}\r\nContent-Type: {kind}\r\n\r\n")
    };
    let file = head(&format!("\"files[0]\"; filename=\"{PICTURE}\""), "image/png");
    let text = format!("{}{payload}\r\n{file}", head("\"payload_json\"", "application/json"));
    Post {
        headers: vec![("content-type", format!("multipart/form-data; boundary={boundary}"))],
        body: [text.as_bytes(), &picture, format!("\r\n--{boundary}--\r\n").as_bytes()].concat(),
    }
}
