//! The steps that get the resource pack to players, without taking away one that they already have.

use std::path::Path;

use pullsmith_content::{ResourcePackSettings, ServerSettings, local_url};

use crate::edits::Edit;
use crate::game_folder::GameFolder;
use crate::step::{Part, Step};

const URL: &str = "resource-pack";
const HASH: &str = "resource-pack-sha1";
const NEWEST: &str = "/pack/resource-pack.zip";

/// The pack that the game offered before is kept here, from the root.
const EARLIER_PACK: &str = "packs/earlier-server-pack.zip";

pub struct Hosting<'a> {
    pub root: &'a Path,
    pub game: &'a GameFolder,
    pub server: &'a ServerSettings,
    pub pack: &'a ResourcePackSettings,
    /// The `public_url` to set.
    pub public_url: Option<&'a str>,
}

impl Hosting<'_> {
    fn public_base(&self) -> Option<&str> {
        let own = self
            .pack
            .url
            .as_deref()
            .filter(|url| Some(url.trim_end_matches('/')) != self.server.public_url.as_deref());
        own.or(self.public_url).or(self.server.public_url.as_deref()).map(|url| url.trim_end_matches('/'))
    }

    /// Returns the URL of a pack that the game offers and Pullsmith did not bake, with its hash if that is set.
    /// Public hosts of packs spell their URLs as Pullsmith does, so the spelling cannot tell.
    pub fn other_pack(&self) -> Option<(String, Option<String>)> {
        let (url, hash) = (self.game.property(URL)?, self.game.property(HASH));
        let bases = [
            self.public_base().map(str::to_owned),
            self.server.public_url.clone(),
            Some(local_url(&self.server.listen)),
        ];
        let is_here = bases.iter().flatten().any(|base| url.starts_with(&format!("{base}/pack/")));
        let is_shelved =
            hash.iter().any(|hash| self.root.join(format!("state/pack/shelf/{hash}.zip")).exists());
        (!is_here && !is_shelved).then_some((url, hash))
    }

    /// Players who cannot reach Pullsmith would lose the pack that they have.
    pub fn can_merge(&self) -> bool {
        self.public_base().is_some()
    }

    /// `sha1` is that of the newest bake, if it is known. `earlier` is the other pack, if the owner wants it merged.
    pub fn resource_pack(&self, sha1: Option<&str>, earlier: Option<&[u8]>) -> Step {
        let waiting = |note: String| Step::waiting(Part::ResourcePack, note);
        let base = self.public_base().map_or_else(|| local_url(&self.server.listen), str::to_owned);
        let (current, mut edits) = (self.game.property(URL), Vec::new());
        match (self.other_pack(), earlier) {
            _ if !self.pack.host => {
                return waiting(
                    "`pack.host` is off, so upload dist/resource-pack.zip and set its lines yourself.".into(),
                );
            }
            (Some((url, _)), None) => {
                let flags = if self.can_merge() { "--merge" } else { "--merge and --public-url" };
                return waiting(format!(
                    "The game already offers {url}, and can offer only one pack. Give `connect` {flags} to fold that one in."
                ));
            }
            (Some(_), Some(bytes)) => {
                edits.extend(
                    (std::fs::read(self.root.join(EARLIER_PACK)).ok().as_deref() != Some(bytes))
                        .then(|| Edit::Content(EARLIER_PACK.to_owned(), bytes.to_vec())),
                );
                let merged = toml_edit::Array::from_iter(
                    [EARLIER_PACK].into_iter().chain(self.pack.merge.iter().map(String::as_str)),
                );
                edits.extend(
                    (!self.pack.merge.iter().any(|path| path == EARLIER_PACK))
                        .then(|| Edit::setting("pack.merge", merged)),
                );
            }
            (None, _) if !self.can_merge() && self.game.is_on("require-resource-pack", false) => {
                return waiting(
                    "The game kicks players who cannot download its pack, so this waits for --public-url."
                        .into(),
                );
            }
            (None, _) => {}
        }
        let (url, hash) = match (sha1, current.as_deref().filter(|_| edits.is_empty())) {
            // The owner chose the URL that always has the newest pack.
            (_, Some(url)) if url.ends_with(NEWEST) && self.game.property(HASH).is_none() => {
                (format!("{base}{NEWEST}"), None)
            }
            (Some(sha1), _) => (format!("{base}/pack/{sha1}.zip"), Some(sha1.to_owned())),
            (None, Some(url)) if url.starts_with(&base) => (url.to_owned(), self.game.property(HASH)),
            (None, _) => (format!("{base}/pack/HASH.zip"), Some("HASH".to_owned())),
        };
        edits.extend((current.as_ref() != Some(&url)).then_some(Edit::Property(URL, url)));
        edits.extend(
            hash.filter(|hash| self.game.property(HASH).as_ref() != Some(hash))
                .map(|it| Edit::Property(HASH, it)),
        );
        Step::new(Part::ResourcePack, edits)
    }

    pub fn public_url(&self) -> Step {
        match self.public_url.map(|url| url.trim_end_matches('/')) {
            Some(url) if Some(url) != self.server.public_url.as_deref() => {
                Step::new(Part::PublicUrl, [Edit::setting("public_url", url)])
                    .noting(format!("That address must lead to {}, as through a proxy.", self.server.listen))
            }
            _ if self.can_merge() => Step::new(Part::PublicUrl, []),
            _ => Step::waiting(
                Part::PublicUrl,
                "Only players on this machine can get the resource pack and the web app. For others, give `connect` a --public-url.",
            ),
        }
    }
}
