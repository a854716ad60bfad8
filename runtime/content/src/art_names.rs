//! Works out from a picture's file name which card it shows.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt;

use pullsmith_rules::pack::Card;
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use crate::source::quoted;
use crate::syntax::extension;

const READABLE: [&str; 4] = ["png", "jpg", "jpeg", "webp"];

/// The picture formats that cannot be baked. Such files are reported as spare, so that their owner hears of them.
const UNREADABLE: [&str; 9] = ["avif", "bmp", "gif", "heic", "psd", "svg", "tga", "tif", "tiff"];

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ArtMatch {
    /// The file name of each card's picture, by card number.
    pub matched: BTreeMap<u32, String>,
    /// The pictures that match no card, whose card has a better-named picture, or whose format is not read.
    pub spare: Vec<String>,
    pub ambiguous: Vec<AmbiguousArt>,
}

/// One file that fits several cards, or several files that fit one card equally well. None is used.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct AmbiguousArt {
    pub files: Vec<String>,
    pub cards: Vec<u32>,
}

impl fmt::Display for AmbiguousArt {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let files = self.files.iter().map(|file| quoted(file)).collect::<Vec<_>>().join(" and ");
        let cards = self.cards.iter().map(u32::to_string).collect::<Vec<_>>().join(" or ");
        match self.files.len() {
            1 => write!(out, "{files} could be card {cards}, so name it by its number"),
            _ if self.cards.is_empty() => write!(out, "{files} are the same picture, so keep only one"),
            _ => write!(out, "{files} are each named for card {cards}, so keep only one"),
        }
    }
}

/// The ways in which a file can name its card, the most reliable first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Naming {
    Number,
    /// The name is exactly a card's label, id or name, which tells `Unown !` from `Unown ?`.
    Exact,
    /// The name matches one of those in its letters and digits alone.
    Loose,
    /// The name combines both, as in `004 Charizard` or `charizard-4`.
    NameAndNumber,
}

/// Matches pictures to cards by number, label, id or name. The result ignores wrappers, the back, hidden files and
/// files that are not pictures. The order of `file_names` does not matter.
pub fn match_art(cards: &[Card], file_names: &[String]) -> ArtMatch {
    let numbers: BTreeSet<u32> = cards.iter().map(|card| card.number).collect();
    // Most owners name their pictures by number, and then no card's name need be spelt out.
    let spellings = LazyCell::new(|| Spellings::of(cards));
    let find = |stem: &str| {
        let stem = stem.trim();
        // pokemon-tcg-data's large scans end in this.
        let stem = stem.strip_suffix("_hires").unwrap_or(stem);
        let number = stem.parse().ok().filter(|number| numbers.contains(number));
        number.map(|number| (Naming::Number, vec![number])).or_else(|| spellings.find(stem))
    };
    let mut result = ArtMatch::default();
    let mut claims: BTreeMap<u32, Vec<(Naming, &String)>> = BTreeMap::new();
    for file in file_names.iter().filter(|file| !file.starts_with('.')).collect::<BTreeSet<_>>() {
        let Some(stem) = picture_stem(file) else {
            if UNREADABLE.contains(&extension(file).as_str()) {
                result.spare.push(file.clone());
            }
            continue;
        };
        if is_set_art(stem) {
            continue;
        }
        match find(stem) {
            None => result.spare.push(file.clone()),
            Some((naming, cards)) if cards.len() == 1 => {
                claims.entry(cards[0]).or_default().push((naming, file))
            }
            Some((_, cards)) => result.ambiguous.push(AmbiguousArt { files: vec![file.clone()], cards }),
        }
    }
    for (card, mut files) in claims {
        files.sort();
        let surest = files.iter().take_while(|(naming, _)| *naming == files[0].0).count();
        let mut files: Vec<String> = files.into_iter().map(|(_, file)| file.clone()).collect();
        result.spare.extend(files.drain(surest..));
        match surest {
            1 => drop(result.matched.insert(card, files.remove(0))),
            _ => result.ambiguous.push(AmbiguousArt { files, cards: vec![card] }),
        }
    }
    result.spare.sort();
    result
}

/// Returns the name without its extension, if the file is a picture that can be baked.
pub fn picture_stem(file: &str) -> Option<&str> {
    let (stem, _) = file.rsplit_once('.')?;
    READABLE.contains(&extension(file).as_str()).then_some(stem)
}

/// Returns whether the picture is of a wrapper or of the card back, and not of a card.
pub fn is_set_art(stem: &str) -> bool {
    let stem = stem.to_ascii_lowercase();
    stem == "back" || stem.starts_with("wrapper_")
}

/// The cards that go by each spelling.
#[derive(Default)]
struct Spellings {
    exact: HashMap<String, BTreeSet<u32>>,
    loose: HashMap<String, BTreeSet<u32>>,
    name_and_number: HashMap<String, BTreeSet<u32>>,
}

impl Spellings {
    fn of(cards: &[Card]) -> Self {
        let mut index = Self::default();
        for card in cards {
            let add = |spellings: &mut HashMap<String, BTreeSet<u32>>, spelling: String| {
                if !spelling.is_empty() {
                    spellings.entry(spelling).or_default().insert(card.number);
                }
            };
            for name in card.label.iter().chain(&card.id).chain([&card.name]) {
                add(&mut index.exact, exact(name));
                add(&mut index.loose, loose(name));
            }
            for number in card.label.iter().chain(&card.id).chain([&card.number.to_string()]) {
                add(&mut index.name_and_number, loose(&format!("{number} {}", card.name)));
                add(&mut index.name_and_number, loose(&format!("{} {number}", card.name)));
            }
        }
        index
    }

    fn find(&self, stem: &str) -> Option<(Naming, Vec<u32>)> {
        let loosely = loose(stem);
        let found = [
            (Naming::Exact, self.exact.get(&exact(stem))),
            (Naming::Loose, self.loose.get(&loosely)),
            (Naming::NameAndNumber, self.name_and_number.get(&loosely)),
        ];
        found.into_iter().find_map(|(naming, cards)| Some((naming, cards?.iter().copied().collect())))
    }
}

fn exact(name: &str) -> String {
    name.nfc().flat_map(char::to_lowercase).collect()
}

/// Reduces a name to letters and digits, without accents or leading zeros. Signs are spelt as people type them.
fn loose(name: &str) -> String {
    let name: String = name.nfkc().flat_map(char::to_lowercase).collect();
    let signs = [("♀", " f"), ("♂", " m"), ("★", "star"), ("☆", "star"), ("δ", "delta"), ("&", "and")];
    let name = signs.iter().fold(name, |name, (sign, typed)| name.replace(sign, typed));
    let (mut spelling, mut in_number) = (String::new(), false);
    for letter in name.nfd().filter(|letter| !('\u{300}'..='\u{36f}').contains(letter)) {
        // Kana keep their voicing marks, because a mark makes a different letter.
        let counts = letter.is_alphanumeric() || matches!(letter, '\u{3099}' | '\u{309a}');
        if counts && (letter != '0' || in_number) {
            spelling.push(letter);
        }
        in_number = letter.is_ascii_digit() && (letter != '0' || in_number);
    }
    spelling.replace("nidoranfemale", "nidoranf").replace("nidoranmale", "nidoranm")
}
