//! Turns each reward that is owed into what is sent to the game for it.

use pullsmith_content::GameSettings;
use pullsmith_datapack::item_text::VoucherText;
use pullsmith_datapack::{Installed, Instruction, Scene, Style, Voucher};
use pullsmith_engine::game::{Contents, Parcel};
use pullsmith_ledger::{ReceiptId, RewardId};
use pullsmith_rules::catalog::Goods;
use pullsmith_rules::pack::{Card, Print, Set};
use pullsmith_view::{Grade, Language, View};

use crate::fit::{fits, fitted, show_only};
use crate::prizes::{self, DirectCommand, Winner};
use crate::scenes::{Staging, style_of};

const CANNOT_PUT_BACK: &str = "this game's data pack is too old to put a card back into a binder; install the new one, and then resend it";

/// One reward or scene, ready to be sent.
#[derive(Debug, Clone)]
pub struct Shipment {
    /// This is `None` for a scene that gives nothing.
    pub reward: Option<RewardId>,
    /// Shipments go out by receipt and then by style, so that the best prize of a ten-pull comes last.
    pub order: (ReceiptId, Style),
    pub instruction: Instruction,
    /// Where there is a direct command, it gives the reward, and `instruction` only shows the scene.
    pub direct: Option<DirectCommand>,
    pub is_pokemon: bool,
    /// Why this game cannot be given it. It is then listed for review.
    pub obstacle: Option<&'static str>,
}

impl Shipment {
    pub fn of_scene(receipt: ReceiptId, scene: &Scene) -> Self {
        let (order, instruction) = ((receipt, scene.style), show_only(scene));
        Self { reward: None, order, instruction, direct: None, is_pokemon: false, obstacle: None }
    }
}

/// Makes the shipments of one player.
pub struct Shipper<'a> {
    pub uuid: &'a str,
    /// Their name or UUID, as a command names them.
    pub target: &'a str,
    pub view: View<'a>,
    /// The fallbacks on items are in this language for every player, so that their items stack.
    pub default_language: Language,
    pub pack: Installed,
    pub settings: &'a GameSettings,
}

impl Shipper<'_> {
    pub fn ship(&self, parcel: Parcel) -> Shipment {
        let shipment = |instruction| Shipment {
            reward: Some(parcel.id),
            order: (parcel.id.receipt, Style::Common),
            instruction,
            direct: None,
            is_pokemon: false,
            obstacle: None,
        };
        match &parcel.contents {
            &Contents::Card { ref set, number, print, is_from_binder } => {
                let goods = Goods::Card { set: set.id.to_string(), number, print };
                let voucher = is_from_binder.then(|| Voucher { goods, from: self.uuid.to_owned() });
                let obstacle = (is_from_binder && !self.pack.has_economy()).then_some(CANNOT_PUT_BACK);
                let card = set.card(number).expect("a parcel's set has its card");
                Shipment { obstacle, ..shipment(self.card(set, card, print, voucher.as_ref())) }
            }
            Contents::Packs { set, wrapper, count } => {
                let goods = Goods::Pack { set: set.id.to_string(), wrapper: wrapper.clone() };
                let text = |language: &Language| VoucherText::of_pack(set, language);
                shipment(self.voucher(goods, text, set.pack_model_data(wrapper), *count))
            }
            Contents::Currency { currency, count } => {
                let goods = Goods::Currency { currency: currency.clone() };
                let text = |language: &Language| VoucherText::of_currency(currency, language);
                shipment(self.voucher(goods, text, self.settings.wish_model_data, *count))
            }
            Contents::Prize { reward, tier } => {
                let scene =
                    Staging { view: &self.view, settings: self.settings }.prize(reward, tier.as_ref());
                let winner = Winner { target: self.target, language: &self.view, pack: self.pack };
                let (instruction, direct) = prizes::give(reward, &scene, &winner);
                let is_pokemon = reward.pokemon().is_some();
                Shipment {
                    order: (parcel.id.receipt, scene.style),
                    direct,
                    is_pokemon,
                    ..shipment(instruction)
                }
            }
        }
    }

    /// `check` guarantees only that the plainest form of a card fits. So a card near RCON's limit goes
    /// without its translations, and then without its item.
    fn card(&self, set: &Set, card: &Card, print: Print, voucher: Option<&Voucher>) -> Instruction {
        let style = style_of(Grade::of_card(card.rarity, print == Print::Holo));
        let mut on_paper = Instruction::card(set, card, print, style, self.settings.mod_cards);
        if let Some(voucher) = voucher {
            on_paper = on_paper.returnable(voucher, self.settings.mod_cards);
        }
        let on_item = on_paper.clone().made_of(&self.settings.card_item);
        let translated = (self.pack.is_translated())
            .then(|| on_item.clone().translate_card(set, card, print, &self.view, &self.default_language));
        translated.into_iter().chain([on_item]).find(fits).unwrap_or(on_paper)
    }

    fn voucher(
        &self,
        goods: Goods,
        text: impl Fn(&Language) -> VoucherText,
        model: u32,
        count: u32,
    ) -> Instruction {
        // An older data pack names the item after its scene, so there the scene must be the same for everybody.
        let shown = text(if self.pack.is_translated() { &self.view } else { &self.default_language });
        let scene = Scene::new(Style::Uncommon, shown.name, shown.hint);
        let (voucher, on_item) =
            (Voucher { goods, from: self.uuid.to_owned() }, text(&self.default_language));
        fitted(|letters| {
            Instruction::voucher(
                &voucher,
                &scene.shortened(letters),
                &on_item.shortened(letters),
                model,
                count,
            )
        })
    }
}
