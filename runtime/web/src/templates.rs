//! The templates in `templates/`, which the binary embeds, and the filters that they may use.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use minijinja::syntax::SyntaxConfig;
use minijinja::{AutoEscape, Environment, UndefinedBehavior, Value};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use pullsmith_rules::chance::{grouped, one_in, percent, significant};
use pullsmith_rules::names::title_case;

use crate::assets::{files_in, imports};

static FILES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/templates");

static ENVIRONMENT: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut environment = Environment::new();
    let syntax = SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build();
    environment.set_syntax(syntax.expect("the delimiters are the usual ones"));
    environment.set_auto_escape_callback(|_| AutoEscape::Html);
    environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    environment.add_filter("percent", percent);
    environment.add_filter("one_in", one_in);
    environment.add_filter("figure", |value: f64| significant(value, 3));
    environment.add_filter("grouped", grouped);
    environment.add_filter("words", |id: &str| title_case(id));
    environment.add_filter("url", |text: &str| in_url(text));
    environment.add_function("imports", |entry: &str| imports(entry));
    for file in files_in(&FILES) {
        let (name, source) = (file.path().to_str(), file.contents_utf8());
        let added = environment.add_template(name.unwrap_or_default(), source.unwrap_or_default());
        added.unwrap_or_else(|error| panic!("a built-in template is broken: {error:#}"));
    }
    environment
});

pub fn render(name: &str, context: Value) -> Result<String, minijinja::Error> {
    ENVIRONMENT.get_template(name)?.render(context)
}

/// One part of a path, or one value of a query.
pub fn in_url(text: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'_').remove(b'-').remove(b':').remove(b'.');
    utf8_percent_encode(text, ESCAPED).to_string()
}
