//! Joins a rule's trait to the exports of its world.

use std::marker::PhantomData;

use serde::de::DeserializeOwned;

use crate::bindings::banner::exports::pullsmith::rule::banner_hooks;
use crate::bindings::host::{self, Description};
use crate::bindings::slot::exports::pullsmith::rule::slot_hooks;
use crate::context::Access;
use crate::{
    Banner, BannerRule, Cards, Choice, Pack, Price, Pull, Recipe, Set, Setup, SheetWeight, SlotRule, Text,
    Weight,
};

pub struct Hooks<Rule, Schema>(PhantomData<(Rule, Schema)>);

/// Gives the schema of a rule's `params`, if it derives one.
pub trait Schema {
    fn schema() -> Option<String>;
}

fn load<Rule: DeserializeOwned>() -> Result<Rule, String> {
    // Without this, the host sees a panic as a bare trap.
    std::panic::set_hook(Box::new(|panic| host::abort(&format!("it {panic}"))));
    serde_json::from_str(&host::params()).map_err(|error| {
        // The place would be one in the host's JSON, which the owner never sees.
        let mut text = error.to_string();
        let words = text.bytes().enumerate().filter(|(_, letter)| *letter == b' ');
        let place = words.map(|(at, _)| at).nth_back(4).filter(|_| error.line() > 0);
        text.truncate(place.unwrap_or(text.len()));
        format!("in `params`: {text}")
    })
}

#[inline(never)]
fn checked<Rule: DeserializeOwned>() -> Rule {
    load().unwrap_or_else(|error| panic!("{error}"))
}

/// Defines each of the hooks, as a call of the rule's method of the same name.
macro_rules! forward {
    ($roll:ident, $access:ident: $($hook:ident -> $answer:ty;)+) => {
        $(fn $hook() -> $answer {
            checked::<Rule>().$hook(&$roll::new(Setup {}, Rule::upgrade, Access::$access))
        })+
    };
}

macro_rules! common_hooks {
    ($roll:ident) => {
        fn describe() -> Description {
            let owned = |&(tag, text): &(&str, &str)| (tag.to_owned(), text.to_owned());
            Description {
                needs: Rule::NEEDS.to_vec(),
                scope: Rule::SCOPE,
                params_schema: Params::schema(),
                messages: Rule::MESSAGES.iter().map(owned).collect(),
            }
        }

        fn chosen() {
            checked::<Rule>()
                .chosen(&$roll::new(Setup {}, Rule::upgrade, Access::Write), host::chosen_value());
        }

        forward! { $roll, Read:
            sizes -> Option<Vec<u32>>;
            refusal -> Option<Text>;
            price -> Option<Price>;
            status -> Vec<Text>;
            choice -> Option<Choice>;
        }

        forward! { $roll, Write:
            won -> ();
            paid -> ();
        }
    };
}

impl<Rule: SlotRule, Params: Schema> slot_hooks::Guest for Hooks<Rule, Params> {
    fn check() -> Result<(), String> {
        load::<Rule>()?.check(&Set { setup: Setup {} })
    }

    common_hooks!(Pack);

    forward! { Pack, Write:
        weigh -> Vec<SheetWeight>;
        card -> Option<Cards>;
        finish -> ();
    }
}

impl<Rule: BannerRule, Params: Schema> banner_hooks::Guest for Hooks<Rule, Params> {
    fn check() -> Result<(), String> {
        load::<Rule>()?.check(&Banner { setup: Setup {} })
    }

    common_hooks!(Pull);

    forward! { Pull, Write:
        weigh -> Vec<Weight>;
        tier -> Option<u32>;
        featured -> Option<bool>;
        entry -> Option<u32>;
        finish -> Option<Recipe>;
    }
}
