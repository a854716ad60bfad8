//! The templates in `templates/`, which the binary embeds, and the functions and filters that they may use.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use minijinja::syntax::SyntaxConfig;
use minijinja::value::{Kwargs, Object, Serde, merge_maps};
use minijinja::{
    AutoEscape, Environment, Error, ErrorKind, HtmlEscape, State, UndefinedBehavior, Value, context,
};
use pullsmith_rules::names::title_case;
use pullsmith_view::{Arg, Language, Part};

use crate::urls::in_url;
use crate::{assets, brand};

static FILES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/templates");

static ENVIRONMENT: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut environment = Environment::new();
    let syntax = SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build();
    environment.set_syntax(syntax.expect("the delimiters are the usual ones"));
    environment.set_auto_escape_callback(|_| AutoEscape::Html);
    environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    environment.add_function("t", message);
    environment.add_function("imports", |entry: &str| assets::imports(entry));
    environment.add_filter("number", |state: &State, count: u64| language(state).number(count));
    environment.add_filter("figure", |state: &State, value: f64| language(state).figure(value, 3));
    environment.add_filter("percent", |state: &State, chance: f64| language(state).percent(chance));
    environment.add_filter("one_in", |state: &State, chance: f64| language(state).one_in(chance));
    environment.add_filter("money", |state: &State, amount: u64, id: &str| language(state).money(id, amount));
    environment.add_filter("currency_name", |state: &State, id: &str, count: u64| {
        language(state).currency_name(id, count)
    });
    environment.add_filter("currency_icon", |state: &State, id: &str| {
        brand::currency_icon_path(&language(state), id)
    });
    // This makes English of an id, so only the staff's pages use it.
    environment.add_filter("words", |id: &str| title_case(id));
    environment.add_filter("url", |text: &str| in_url(text));
    for file in assets::files_in(&FILES) {
        let (name, source) = (file.path().to_str(), file.contents_utf8());
        let added = environment.add_template(name.unwrap_or_default(), source.unwrap_or_default());
        added.unwrap_or_else(|error| panic!("a built-in template is broken: {error:#}"));
    }
    environment
});

/// This carries the page's language in the context, where the filters find it.
#[derive(Debug)]
struct PageLanguage(Language);

impl Object for PageLanguage {}

fn language(state: &State) -> Language {
    let found = state.lookup("page_language").and_then(|value| value.downcast_object::<PageLanguage>());
    found.expect("`render` gives every template a language").0.clone()
}

/// This is `t("id", name=value)`. A value that is markup, such as a macro's result, stays markup. The rest of the
/// message is escaped, since an owner can write it.
fn message(state: &State, id: &str, variables: Kwargs) -> Result<Value, Error> {
    let (mut args, mut slots, mut markup) = (Vec::new(), Vec::new(), Vec::new());
    for name in variables.args() {
        let value: Value = variables.get(name)?;
        if value.is_safe() {
            slots.push(name);
            markup.push(value.to_string());
        } else if value.is_number() {
            args.push((name, Arg::Number(value.try_into()?)));
        } else if value.is_undefined() {
            return Err(Error::new(ErrorKind::UndefinedError, format!("`{name}` of the message `{id}`")));
        } else {
            args.push((name, Arg::Text(value.to_string())));
        }
    }
    let html = language(state).parts(id, &args, &slots).into_iter().map(|part| match part {
        Part::Text(text) => HtmlEscape(&text).to_string(),
        Part::Slot(index) => markup[index].clone(),
    });
    Ok(Value::from_safe_string(html.collect()))
}

/// Every template also gets `base`, which goes in front of each path, and `static`, `lang` and `brand`.
pub fn render(name: &str, base: &str, language: &Language, context: Value) -> Result<String, Error> {
    let shared = context! {
        base,
        static => format!("{base}/static/{}", *assets::VERSION),
        lang => language.tag(),
        brand => Serde(brand::context(language.brand(), base)),
        page_language => Value::from_object(PageLanguage(language.clone())),
    };
    ENVIRONMENT.get_template(name)?.render(merge_maps([context, shared]))
}
