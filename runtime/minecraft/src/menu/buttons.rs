//! The menu's buttons. A trigger carries one number, so a button is a verb and the hash of its subject.
//!
//! Nothing is remembered, and a menu stays good across restarts. A button that charges also hashes the price
//! and odds that were shown, so an old one can never buy something else.

use pullsmith_datapack::shortened;
use pullsmith_engine::{Request, Snapshot, Subject, banner_terms, offer_terms, set_terms};
use pullsmith_rules::banner::Banner;
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::limits::{ITEM_STACK, ROLLS_PER_REQUEST};
use pullsmith_rules::pack::Set;

use super::trades::Side;
use crate::chat::{Click, MOST_LETTERS, Span, span};
use crate::game::Preference;

const VERB_BITS: u32 = 5;
/// This is a power of two, so that a subject with a count still fits its bits.
const OPEN_COUNTS: u32 = ROLLS_PER_REQUEST.next_power_of_two();
/// Eight rules with all their lines and options fill fewer pages than this. It is a power of two as well.
const RULE_PAGES: u32 = 64;
/// The largest set, in every print, fills fewer pages than this.
const CARD_PAGES: u32 = 4096;
/// The verbs past this one do not fit their bits, and are sent as negative numbers.
const LAST_POSITIVE: u32 = (1 << VERB_BITS) - 1;
const ADMIN_TRIGGER: &str = "gachabanner";

macro_rules! verbs {
    ($first:ident $($rest:ident)*) => {
        /// What a button does. These numbers are in players' chat, so a verb is only ever added at the end.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Verb { $first = 1, $($rest),* }

        const VERBS: &[Verb] = &[Verb::$first, $(Verb::$rest),*];
    };
}

// A trigger with no number sends `Home`. `Order` is a request whose size or price a rule has set.
verbs! {
    Home Wallet Upcoming History Link Claim ShowOn ShowOff Rates Pull PullTen Open Buy Take Banners Start Stop Reload
    Editor OpenMany BuyTen Languages SetLanguage ResetLanguage Order Choose Rules
    Shop BuyOffer Earn Binder Cards Missing Sell SellDuplicates Craft TakeCard
    Trades Partners TradeWith Draft PickGiven PickWanted AddGiven AddWanted SendTrade AcceptTrade CancelTrade
    Banner Packs ShowTitles MenusInChat MenusOnScreen Settings
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Page {
    Home(usize),
    Wallet(usize),
    Upcoming,
    History(usize),
    /// One banner, with its art and the player's pity.
    Banner(String),
    /// The player's packs of one set.
    Packs(String),
    Settings,
    Rates(String),
    /// What the rules of a set or a banner say, and their options.
    Rules(Subject, usize),
    Languages(usize),
    Shop(usize),
    Earn(usize),
    Binder(usize),
    /// The cards of a set that the player holds.
    Cards(String, usize),
    Missing(String, usize),
    Trades(usize),
    /// The players whom a trade can be offered to.
    Partners(usize),
    Draft,
    /// The cards that can be added to one side of the draft.
    Pick(Side, usize),
    /// Only admins may see this page.
    Banners(usize),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    Page(Page),
    /// The second field has the terms that were shown, which must still apply.
    Request(Request, Option<String>),
    /// Only the player's own quotes or cards can tell which request this verb and hash stand for.
    Quoted(Verb, u32),
    Trade(Verb, u32),
    Link {
        admin: bool,
    },
    Prefer(Preference),
    /// The player chose the language with this tag, or else the server's default.
    Language(Option<String>),
    Start(String),
    Stop(String),
    Reload,
}

pub fn of_id(subject: &str) -> u32 {
    let bytes = blake3::hash(subject.as_bytes());
    u32::from_le_bytes(*bytes.as_bytes().first_chunk().expect("a hash has 32 bytes")) >> (VERB_BITS + 1)
}

/// `id` is that of a banner, a set, an offer or a card.
pub fn of_terms(id: &str, terms: &str) -> u32 {
    of_id(&format!("{id} {terms}"))
}

fn of_pull(banner: &Banner) -> u32 {
    of_terms(&banner.id, &banner_terms(banner))
}

fn of_purchase(set: &Set) -> u32 {
    of_terms(&set.id, &set_terms(set))
}

/// `goods` is the id of a set or of a currency.
pub fn of_take(goods: &str, count: u32) -> u32 {
    of_id(goods) / ITEM_STACK * ITEM_STACK + count - 1
}

/// The count is part of the button, so an old "Open all" never opens more than it names.
pub fn of_open(set: &str, count: u32) -> u32 {
    of_id(set) / OPEN_COUNTS * OPEN_COUNTS + count - 1
}

fn of_subject(subject: &Subject, rest: &str) -> u32 {
    of_id(&format!("{} {subject} {rest}", if matches!(subject, Subject::Set(_)) { "set" } else { "banner" }))
}

pub fn of_order(subject: &Subject, count: u32, terms: &str) -> u32 {
    of_subject(subject, &format!("{count} {terms}"))
}

pub fn of_option(subject: &Subject, rule: &str, value: &str) -> u32 {
    of_subject(subject, &format!("{rule} {value}"))
}

/// This is the first page. The number of a later one is added to it.
pub fn of_rules(subject: &Subject) -> u32 {
    of_subject(subject, "") / RULE_PAGES * RULE_PAGES
}

/// This is the first page of a set's cards.
pub fn of_cards(set: &str) -> u32 {
    of_id(set) / CARD_PAGES * CARD_PAGES
}

/// Returns the sets and banners that have rules.
pub fn ruled_subjects(catalog: &Catalog) -> impl Iterator<Item = Subject> {
    let sets =
        catalog.sets.values().filter(|set| !set.rules.is_empty()).map(|set| Subject::Set(set.id.clone()));
    let banners = catalog.banners.values().filter(|banner| !banner.rules.is_empty());
    sets.chain(banners.map(|banner| Subject::Banner(banner.id.clone())))
}

/// Returns the currencies that can be carried as items.
pub fn item_currencies(catalog: &Catalog) -> std::collections::BTreeSet<&str> {
    catalog.banners.values().map(|banner| banner.cost.currency.as_str()).collect()
}

/// Returns the value of the trigger that stands for a verb. `subject` is a hash from above, or the number of a page.
pub fn code(verb: Verb, subject: u32) -> i32 {
    match verb as u32 {
        number @ ..=LAST_POSITIVE => (subject << VERB_BITS | number).cast_signed(),
        number => -(subject << VERB_BITS | (number - LAST_POSITIVE)).cast_signed(),
    }
}

pub fn click(verb: Verb, subject: u32) -> Click {
    Click::Trigger { name: "gacha", code: Some(code(verb, subject)) }
}

pub fn button(color: &str, label: &str, verb: Verb, subject: u32) -> Span {
    button_for(color, label, click(verb, subject))
}

pub fn button_for(color: &str, label: &str, click: Click) -> Span {
    let label = shortened(label, MOST_LETTERS - " []".len());
    span(color, format!(" [{label}]")).on_click(click)
}

/// Returns the only match. If two subjects share a hash, neither is chosen.
pub fn only<T>(mut found: impl Iterator<Item = T>) -> Option<T> {
    found.next().filter(|_| found.next().is_none())
}

impl Action {
    /// Returns `None` for a button whose subject is gone or has changed, and for a number that was never a button.
    pub fn decode(trigger: &str, code: i32, live: &Snapshot) -> Option<Self> {
        use Verb::*;
        let catalog = live.catalog();
        let (size, skipped) = (code.unsigned_abs(), if code < 0 { LAST_POSITIVE } else { 0 });
        let (subject, page) = (size >> VERB_BITS, (size >> VERB_BITS) as usize);
        let verb = *VERBS.get(((size & LAST_POSITIVE).checked_sub(1)? + skipped) as usize)?;
        let banner =
            || only(catalog.banners.keys().filter(|id| of_id(id) == subject)).map(ToString::to_string);
        let set = || only(catalog.sets.keys().filter(|id| of_id(id) == subject)).map(ToString::to_string);
        Some(match verb {
            Home if trigger == ADMIN_TRIGGER => Self::Page(Page::Banners(0)),
            Home => Self::Page(Page::Home(page)),
            Wallet => Self::Page(Page::Wallet(page)),
            Upcoming => Self::Page(Page::Upcoming),
            History => Self::Page(Page::History(page)),
            Rates => Self::Page(Page::Rates(banner()?)),
            Banners => Self::Page(Page::Banners(page)),
            Languages => Self::Page(Page::Languages(page)),
            SetLanguage => {
                let tags = live.wording().languages().iter().map(|language| language.tag());
                Self::Language(Some(only(tags.filter(|tag| of_id(tag) == subject))?.to_owned()))
            }
            ResetLanguage => Self::Language(None),
            Link | Editor => Self::Link { admin: verb == Editor },
            ShowOn => Self::Prefer(Preference::FullShow),
            ShowTitles => Self::Prefer(Preference::Titles),
            ShowOff => Self::Prefer(Preference::NoShow),
            MenusInChat => Self::Prefer(Preference::ChatMenus),
            MenusOnScreen => Self::Prefer(Preference::ScreenMenus),
            Settings => Self::Page(Page::Settings),
            Verb::Banner => Self::Page(Page::Banner(banner()?)),
            Packs => Self::Page(Page::Packs(set()?)),
            Claim => Self::Request(Request::Claim, None),
            Pull | PullTen => {
                let banner = only(catalog.banners.values().filter(|banner| of_pull(banner) == subject))?;
                let request =
                    Request::Pull { banner: banner.id.to_string(), count: if verb == Pull { 1 } else { 10 } };
                Self::Request(request, Some(banner_terms(banner)))
            }
            Open => Self::Request(Request::Open { set: set()?, count: 1, wrapper: None }, None),
            OpenMany => {
                let count = Some(subject % OPEN_COUNTS + 1).filter(|&count| count <= ROLLS_PER_REQUEST)?;
                let set = only(catalog.sets.keys().filter(|id| of_open(id, count) == subject))?.to_string();
                Self::Request(Request::Open { set, count, wrapper: None }, None)
            }
            Buy | BuyTen => {
                let set = only(
                    catalog.sets.values().filter(|set| set.price.is_some() && of_purchase(set) == subject),
                )?;
                let count = if verb == Buy { 1 } else { 10 };
                Self::Request(Request::Buy { set: set.id.to_string(), count }, Some(set_terms(set)))
            }
            Take => {
                let count = subject % ITEM_STACK + 1;
                let is_meant = |id: &&str| of_take(id, count) == subject;
                let sets = catalog.sets.keys().map(|id| id.as_str()).filter(is_meant);
                let packs = sets.map(|set| Request::TakePacks { set: set.to_owned(), count });
                let currencies = item_currencies(catalog).into_iter().filter(is_meant);
                let money = currencies.map(|id| Request::TakeCurrency { currency: id.to_owned(), count });
                Self::Request(only(packs.chain(money))?, None)
            }
            Shop => Self::Page(Page::Shop(page)),
            Earn => Self::Page(Page::Earn(page)),
            Binder => Self::Page(Page::Binder(page)),
            Trades => Self::Page(Page::Trades(page)),
            Partners => Self::Page(Page::Partners(page)),
            Draft => Self::Page(Page::Draft),
            PickGiven => Self::Page(Page::Pick(Side::Give, page)),
            PickWanted => Self::Page(Page::Pick(Side::Want, page)),
            Cards | Missing => {
                let page = subject % CARD_PAGES;
                let set = only(catalog.sets.keys().filter(|id| of_cards(id) + page == subject))?.to_string();
                Self::Page((if verb == Cards { Page::Cards } else { Page::Missing })(set, page as usize))
            }
            BuyOffer => {
                let offers = catalog.economy.offers.iter().map(|offer| (&offer.id, offer_terms(offer)));
                let (id, terms) = only(offers.filter(|(id, terms)| of_terms(id, terms) == subject))?;
                Self::Request(Request::BuyOffer { offer: id.clone(), count: 1 }, Some(terms))
            }
            TradeWith | AddGiven | AddWanted | SendTrade | AcceptTrade | CancelTrade => {
                Self::Trade(verb, subject)
            }
            Order | Choose | Sell | SellDuplicates | Craft | TakeCard => Self::Quoted(verb, subject),
            Rules => {
                let page = subject % RULE_PAGES;
                let found = only(ruled_subjects(catalog).filter(|it| of_rules(it) + page == subject))?;
                Self::Page(Page::Rules(found, page as usize))
            }
            Start => Self::Start(banner()?),
            Stop => Self::Stop(banner()?),
            Reload => Self::Reload,
        })
    }

    pub fn needs_admin(&self) -> bool {
        match self {
            Self::Page(page) => matches!(page, Page::Banners(_)),
            Self::Link { admin } => *admin,
            Self::Start(_) | Self::Stop(_) | Self::Reload => true,
            Self::Request(..) | Self::Quoted(..) | Self::Trade(..) | Self::Prefer(_) | Self::Language(_) => {
                false
            }
        }
    }
}
