//! The scripts and style sheets in `static/`, which the binary embeds.

use std::borrow::Cow;
use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::header;
use axum::response::IntoResponse;
use include_dir::{Dir, DirEntry, File, include_dir};
use mime_guess::mime;

use crate::problem::Problem;

static FILES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/static");

/// The most style sheets in one answer.
const MOST_JOINED: usize = 8;

/// Every file's URL includes this hash, so that browsers can cache the files until an upgrade.
pub static VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = blake3::Hasher::new();
    for file in files_in(&FILES) {
        hasher.update(file.contents());
    }
    hasher.finalize().to_hex()[..12].to_owned()
});

pub fn files_in(folder: &'static Dir<'static>) -> Vec<&'static File<'static>> {
    let within = |entry: &'static DirEntry<'static>| match entry {
        DirEntry::Dir(folder) => files_in(folder),
        DirEntry::File(file) => vec![file],
    };
    folder.entries().iter().flat_map(within).collect()
}

/// Lists everything that `js/{entry}.js` imports, directly or not, as paths within `static/`.
pub fn imports(entry: &str) -> Vec<String> {
    let mut found = vec![format!("js/{entry}.js")];
    let mut read = 0;
    while let Some(path) = found.get(read) {
        let source = FILES.get_file(path).and_then(File::contents_utf8).unwrap_or_default();
        let named = source.lines().filter_map(|line| {
            let (_, name) = line.split_once(" from \"./").or_else(|| line.split_once("import \"./"))?;
            name.strip_suffix("\";")
        });
        for path in named.map(|name| format!("js/{name}")) {
            if !found.contains(&path) {
                found.push(path);
            }
        }
        read += 1;
    }
    found.split_off(1)
}

/// Browsers may keep a file for good if its URL names the version that they were sent.
pub fn caching(is_versioned: bool) -> &'static str {
    if is_versioned { "public, max-age=31536000, immutable" } else { "no-store" }
}

/// Returns a file, or several style sheets in one where the path is like `css/base+layout.css`. A page paints only once
/// it has all of its style sheets, and each request delays that.
fn contents(path: &str) -> Option<Cow<'static, [u8]>> {
    let joined = || {
        let names: Vec<&str> = path.strip_prefix("css/")?.strip_suffix(".css")?.split('+').collect();
        let sheet = |name: &&str| FILES.get_file(format!("css/{name}.css")).map(File::contents);
        let sheets: Option<Vec<&[u8]>> =
            (names.len() <= MOST_JOINED).then(|| names.iter().map(sheet).collect())?;
        Some(sheets?.concat().into())
    };
    FILES.get_file(path).map(|file| file.contents().into()).or_else(joined)
}

pub async fn file(Path((version, path)): Path<(String, String)>) -> Result<impl IntoResponse, Problem> {
    let contents = contents(&path).ok_or_else(|| Problem::not_found("there is no such file"))?;
    let mime = mime_guess::from_path(&path).first_or_octet_stream();
    let kind = if mime.type_() == mime::TEXT { format!("{mime}; charset=utf-8") } else { mime.to_string() };
    let caching = caching(version == *VERSION);
    Ok(([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, caching.to_owned())], contents))
}

#[cfg(test)]
mod tests {
    use super::contents;

    #[test]
    fn style_sheets_are_joined_in_order_up_to_a_limit() {
        let [base, layout] = ["css/base.css", "css/layout.css"].map(|path| contents(path).unwrap());
        assert_eq!(contents("css/layout+base.css").unwrap(), [layout, base].concat());
        let repeated =
            |times: usize| contents(&format!("css/{}.css", vec!["base"; times].join("+"))).is_some();
        assert_eq!([repeated(8), repeated(9), contents("css/base+none.css").is_some()], [true, false, false]);
    }

    #[test]
    fn imports_are_followed_and_named_once() {
        assert_eq!(
            super::imports("sign-in"),
            ["js/api.js", "js/dom.js", "js/live.js", "js/refusals.js", "js/words.js"]
        );
        assert!(super::imports("play").contains(&"js/opening.js".to_owned()));
    }
}
