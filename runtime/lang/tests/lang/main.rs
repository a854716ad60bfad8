mod checks;
mod formats;
mod messages;

use std::sync::Arc;

use pullsmith_lang::{Language, Wording};
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::presentation::Presentation;

fn built_in(tag: &str) -> Language {
    Wording::built_in().find(tag).unwrap()
}

/// The wording of an owner who has these files, by tag, and has set the rest as in `presentation`.
fn wording(files: &[(&str, &str)], presentation: Presentation) -> Wording {
    let messages = files.iter().map(|&(tag, text)| (tag.to_owned(), text.to_owned())).collect();
    Wording::new(&Catalog {
        presentation: Arc::new(Presentation { messages, ..presentation }),
        ..Catalog::default()
    })
}
