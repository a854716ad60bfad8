//! The file `config/server.toml`, which holds the settings of the process and the gifts that it pays.

use std::collections::BTreeMap;

use pullsmith_rules::catalog::{Daily, Gift, find_set_id};
use pullsmith_rules::economy::CardSettings;
use pullsmith_rules::limits::PACKS_PER_GRANT;
use pullsmith_rules::plugin::PluginLimits;
use serde::{Deserialize, Serialize};

use crate::address::{self, is_address};
use crate::diagnostic::Place;
use crate::faults::Faults;
use crate::game::{GameFile, GameSettings};
use crate::plugins::LimitsFile;
use crate::resource_pack::PackFile;
use crate::shape::{
    Amount, Field, FilePath, Id, Int, LimitedText, List, Map, PlayerText, Seconds, Text, TimeOfDay, Zone,
    choice, record,
};
use crate::source::quoted;
use crate::webhooks::Webhooks;

type PackCount = Int<1, PACKS_PER_GRANT>;

record! {
    /// config/server.toml
    pub struct ServerFile {
        /// The address to serve on. By default "127.0.0.1:8765", which only this machine can reach.
        optional listen: Text,
        /// Where players reach this server through a proxy, such as "https://example.org/cards".
        optional public_url: Text,
        /// The ledger's file, from the content root, or a postgres:// URL. By default "state/ledger.sqlite".
        optional database: FilePath,
        /// The language of a player who has chosen none, such as "fr" or "pt-BR". By default "en".
        optional language: Text,
        /// Your server's name, logo and colour.
        optional brand: BrandFile,
        /// What players see of each currency, by its id.
        optional currencies: Map<CurrencyFile>,
        /// How edits are noticed.
        optional watch: WatchFile,
        /// What each player is given, once.
        optional starter: StarterFile,
        /// What a player can claim once a day.
        optional daily: DailyFile,
        /// Where cards are kept, and whether they can be traded.
        optional cards: CardsFile,
        /// The reward rules in data/<namespace>/tcg/rewards.
        optional rewards: RewardsSwitchFile,
        /// Where to post what happens, such as a top pull.
        optional webhooks: Webhooks,
        /// What `command` entries may do.
        optional commands: CommandsFile,
        /// What a rule plugin may use.
        optional plugins: LimitsFile,
        /// How the resource pack is baked.
        optional pack: PackFile,
        /// The Minecraft servers that rewards go to.
        optional game: GameFile,
    }
}

record! {
    /// How edits are noticed.
    pub struct WatchFile {
        /// Whether to listen for the system's file events. By default true.
        optional events: bool,
        /// How often to look anyway, for mounts that send no events. By default "1s".
        optional poll: Seconds,
    }
}

record! {
    /// What each player is given, once.
    pub struct StarterFile {
        /// An amount of each currency, such as { wish = 30 }.
        optional currencies: Map<Amount>,
        /// A number of packs of each set, such as { base1 = 3 }.
        optional packs: Map<PackCount>,
    }
}

record! {
    /// What a player can claim once a day.
    pub struct DailyFile {
        /// An amount of each currency, such as { wish = 1 }.
        optional currencies: Map<Amount>,
        /// A number of packs of each set, such as { base1 = 1 }.
        optional packs: Map<PackCount>,
        /// When a new day begins. By default "00:00".
        optional at: TimeOfDay,
        /// The zone of `at`. By default "UTC".
        optional time_zone: Zone,
    }
}

record! {
    /// Where cards are kept, and whether they can be traded.
    pub struct CardsFile {
        /// "inventory" (the default) gives cards as items. "binder" keeps them in the ledger.
        optional go_to: CardHome,
        /// Whether players can trade the cards in their binders. By default true.
        optional trading: bool,
        /// How long a trade stays on offer. By default "2d".
        optional trades_last: Seconds,
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum CardHome {
    Inventory,
    Binder,
}

choice!(CardHome {
    "inventory" => CardHome::Inventory,
    "binder" => CardHome::Binder,
});

record! {
    /// The reward rules in data/<namespace>/tcg/rewards.
    pub struct RewardsSwitchFile {
        /// Whether Pullsmith pays them. By default it follows rewards.enabled in cobblemontcg-common.toml.
        optional enabled: bool,
    }
}

record! {
    /// What `command` entries may do.
    pub struct CommandsFile {
        /// The words that a command may begin with, such as ["give", "lp user"]. By default none.
        optional allow: List<Text>,
    }
}

/// These names go into buttons and into every line of chat.
type ShortName = PlayerText<LimitedText<48>>;

record! {
    /// Your server's name, logo and colour.
    pub struct BrandFile {
        /// The name on the pages, in chat and on the resource pack.
        optional name: ShortName,
        /// A PNG, JPEG or WebP file in config/images, such as "logo.png".
        optional logo: Text,
        /// The accent colour, such as "#b45cff".
        optional accent: Text,
    }
}

record! {
    /// What players see of a currency.
    pub struct CurrencyFile {
        /// What one is called, such as "Gem". By default it is made from the id.
        optional name: ShortName,
        /// What several are called, such as "Gems". By default the name.
        optional plural: ShortName,
        /// A PNG, JPEG or WebP file in config/images, such as "gem.png".
        optional icon: Text,
    }
}

/// The settings that are read once, when a process starts. They are no part of a revision.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ServerSettings {
    pub listen: String,
    /// The public URL, with no slash at the end.
    pub public_url: Option<String>,
    pub database: String,
    pub watch_events: bool,
    pub poll_seconds: u64,
    pub plugins: PluginLimits,
    /// The game servers. Unlike the other settings, a running `serve` follows changes to these.
    pub game: GameSettings,
}

impl Default for ServerSettings {
    fn default() -> Self {
        Self {
            listen: "127.0.0.1:8765".into(),
            public_url: None,
            database: "state/ledger.sqlite".into(),
            watch_events: true,
            poll_seconds: 1,
            plugins: PluginLimits::default(),
            game: GameSettings::default(),
        }
    }
}

impl ServerSettings {
    /// Returns the keys that differ from `other`'s.
    pub fn differences(&self, other: &Self) -> Vec<&'static str> {
        let keys = [
            ("listen", self.listen != other.listen),
            ("public_url", self.public_url != other.public_url),
            ("database", self.database != other.database),
            ("watch.events", self.watch_events != other.watch_events),
            ("watch.poll", self.poll_seconds != other.poll_seconds),
            ("plugins", self.plugins != other.plugins),
        ];
        keys.into_iter().filter(|(_, differs)| *differs).map(|(key, _)| key).collect()
    }
}

impl ServerFile {
    pub fn settings(&self, faults: &mut Faults) -> ServerSettings {
        if let Some(listen) = self.listen.at().filter(|listen| !is_address(listen)) {
            faults.error(
                listen.span,
                format!("{} is not an address", quoted(listen)),
                "write a host and a port, such as \"127.0.0.1:8765\"",
            );
        }
        let public_url = self.public_url.at().and_then(|typed| {
            let url = address::public_url(typed);
            if url.is_none() {
                faults.error(
                    typed.span,
                    format!("{} is not an http or https URL with a plain path", quoted(typed)),
                    "write it like \"https://cards.example.org\" or \"https://example.org/cards\"",
                );
            }
            url
        });
        if let Some(database) = self.database.at() {
            crate::database::check(database, database.span, faults);
        }
        self.pack.get().into_iter().for_each(|pack| pack.check(faults));
        let default = ServerSettings::default();
        let watch = self.watch.get();
        ServerSettings {
            listen: self.listen.text().unwrap_or(default.listen),
            public_url,
            database: self.database.text().unwrap_or(default.database),
            watch_events: watch.is_none_or(|watch| watch.events.or(true)),
            poll_seconds: watch
                .and_then(|watch| watch.poll.get())
                .map_or(default.poll_seconds, |poll| poll.0 as u64),
            plugins: self.plugins.get().map_or(default.plugins, LimitsFile::limits),
            game: GameSettings::read(self.game.get(), self.pack.get(), faults),
        }
    }

    /// Returns where each key of [`ServerSettings::differences`] is set.
    pub fn places(&self, faults: &Faults) -> BTreeMap<&'static str, Place> {
        let watch = self.watch.get();
        let spans = [
            ("listen", self.listen.span()),
            ("public_url", self.public_url.span()),
            ("database", self.database.span()),
            ("watch.events", watch.and_then(|watch| watch.events.span())),
            ("watch.poll", watch.and_then(|watch| watch.poll.span())),
            ("plugins", self.plugins.span()),
        ];
        spans.into_iter().filter_map(|(key, span)| Some((key, faults.place(span?)))).collect()
    }

    pub fn command_prefixes(&self) -> Vec<String> {
        let allowed = self.commands.get().map_or(&[][..], |commands| commands.allow.items());
        allowed.iter().map(|prefix| prefix.trim_start_matches('/').to_owned()).collect()
    }

    pub fn card_settings(&self) -> CardSettings {
        let default = CardSettings::default();
        self.cards.get().map_or(default, |file| CardSettings {
            in_binder: file.go_to.get() == Some(&CardHome::Binder),
            trading: file.trading.or(default.trading),
            trade_seconds: file.trades_last.get().map_or(default.trade_seconds, |time| time.0),
        })
    }

    pub fn starter(&self, sets: &[&str], faults: &mut Faults) -> Gift {
        self.starter
            .get()
            .map_or_else(Gift::default, |file| gift(&file.currencies, &file.packs, sets, faults))
    }

    pub fn daily(&self, sets: &[&str], faults: &mut Faults) -> Option<Daily> {
        let file = self.daily.get()?;
        let gift = gift(&file.currencies, &file.packs, sets, faults);
        (!gift.is_empty()).then(|| Daily { gift, cadence: Zone::daily(&file.time_zone, &file.at) })
    }
}

fn gift(
    currencies: &Field<Map<Amount>>,
    packs: &Field<Map<PackCount>>,
    sets: &[&str],
    faults: &mut Faults,
) -> Gift {
    let mut gift = Gift::default();
    for (currency, amount) in currencies.entries() {
        if let Some((message, hint)) = Id::objection(currency) {
            faults.error(currency.span, message, hint);
        }
        gift.currencies.extend(amount.as_ref().map(|amount| (currency.value.as_str().into(), amount.0)));
    }
    for (set, count) in packs.entries() {
        match find_set_id(set, sets.iter().copied()) {
            Ok(id) => *gift.packs.entry(id.into()).or_default() += count.as_ref().map_or(0, |count| count.0),
            Err(unknown) => faults.error(set.span, unknown.message, unknown.hint),
        }
    }
    gift
}
