//! `connect` sets its key in any `server.properties` or `server.toml`, or refuses, and a second run changes nothing.
#![no_main]

#[path = "../../../runtime/connect/src/settings_file.rs"]
mod settings_file;

use pullsmith_content::{decode_text, property, with_property};

use self::settings_file::with_setting;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let edited = with_property(bytes, "enable-rcon", "true");
    let read = |bytes: &[u8], key| property(&String::from_utf8_lossy(bytes), key);
    assert_eq!(read(&edited, "enable-rcon").as_deref(), Some("true"));
    assert_eq!(read(&edited, "motd"), read(bytes, "motd"));
    assert_eq!(with_property(&edited, "enable-rcon", "true"), edited);

    let path = ["game", "servers", "main", "address"].map(String::from);
    if let Ok(edited) = with_setting(bytes, &path, &"a:1".into()) {
        let document: toml_edit::DocumentMut = decode_text(&edited).parse().expect("it is still TOML");
        assert_eq!(document["game"]["servers"]["main"]["address"].as_str(), Some("a:1"));
    }
});
