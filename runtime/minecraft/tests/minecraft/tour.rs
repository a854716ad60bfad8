//! Makes the game show a player every page and notice, without knowing the words on any button.

use std::collections::{BTreeSet, VecDeque};

use pullsmith_engine::{Refund, Request, Selection, TradeOffer};
use pullsmith_fixture::{ECONOMY, SHOP};
use pullsmith_testgame::{Hand, Player, Version};

use crate::{CARD, PACK, Table, named, only_prizes};

/// The numbers of the buttons that change the language, which would end a tour in the wrong one.
const LANGUAGE_VERBS: [i32; 2] = [23, 24];

/// A closed banner, one with a choice, a box whose prizes always go to the wallet, and a set whose packs are always special.
const MORE_CONTENT: &str = r#"
//- config/banners/extra.ron
(name: "Extra")
//- config/banners/target.ron
(name: "Target", kind: "permanent", rules: [(plugin: "chosen_target", params: (misses: 1))])
//- config/banners/coins.ron
(name: "Coins", kind: "permanent", rules: [(plugin: "box")], tiers: [(id: "rare")], pools: {"rare": (others: [(currency: "coin")])})
//- data/demo/tcg/sets/lucky/set.json
{"name": "Lucky", "total": 2, "model_data_base": 2000, "pack_slots": [{"count": 1, "rarities": {"common": 1}}],
 "dust": {"currency": "dust", "rarities": {"rare": {"craft": 9000}}},
 "variants": [{"name": "god pack", "chance": 1, "pack_slots": [{"count": 1, "rarities": {"common": 1}}]}]}
//- data/demo/tcg/sets/lucky/cards.csv
number,name,rarity
1,Bill,common
2,Onix,rare
"#;

/// Every kind of prize, and more of them than the page of rates lists.
fn prizes() -> String {
    let kinds = r#""mew", (pokemon: "vulpix", aspects: ["alolan"], shiny_chance: 1, held_item: "apple"),
        (item: "diamond", count: 3), (pack: "mini"), (currency: "coin", amount: 1200),
        (command: "eco give {player} gold")"#;
    let rare: String =
        (1..=20).map(|amount| format!(r#", (currency: "gem", amount: {amount}, weight: 0.01)"#)).collect();
    only_prizes(&format!("{kinds}{rare}")).replace("others:", r#"featured: ["eevee"], others:"#)
}

/// The usual economy, and an offer that is still to come.
fn economy() -> String {
    let later = r#""later": (name: "Later", cost: [], gives: ["mew"], schedule: [(start: "2999-01-01 10:00", end: "2999-01-02 10:00")]),"#;
    ECONOMY.replace("\"vote\":", &format!("{later} \"vote\":"))
}

/// Oak, who is an admin, reads `language`. `files` are added to the root.
pub fn table_for_tour(version: Version, language: &str, files: &str) -> Table {
    let settings = "daily.currencies = { coin = 100 }\nbrand.name = \"★\"";
    let table = Table::on(version, &[&prizes(), &economy(), MORE_CONTENT, files], settings);
    let oak = table.game.world().player("Oak").uuid.clone();
    table.engine.play().set_language(&named(&oak), Some(language)).unwrap();
    table
}

fn triggers(player: &Player) -> Vec<String> {
    let commands = player
        .chat
        .iter()
        .flatten()
        .flat_map(|part| [&part["clickEvent"]["value"], &part["click_event"]["command"]]);
    let is_wanted = |command: &&str| {
        let code = command.strip_prefix("/trigger gacha set ").and_then(|code| code.parse::<i32>().ok());
        code.is_some_and(|code| !LANGUAGE_VERBS.contains(&(code % 32)))
    };
    commands.filter_map(|command| command.as_str()).filter(is_wanted).map(str::to_owned).collect()
}

/// Clicks every button that can be reached from the menu, once, and returns their commands.
fn click_everything(table: &mut Table) -> BTreeSet<String> {
    let (mut seen, mut waiting) = (BTreeSet::new(), VecDeque::from(["/trigger gacha".to_owned()]));
    while let Some(command) = waiting.pop_front() {
        table.say("Oak", &command);
        waiting.extend(triggers(&table.player("Oak")).into_iter().filter(|found| seen.insert(found.clone())));
    }
    seen
}

fn use_item(table: &mut Table, voucher: &str) {
    table.game.world().player("Oak").inventory.clear();
    table
        .game
        .world()
        .command(&format!("give Oak {PACK}[custom_data={{pullsmith:{{redeem:1b,voucher:\"{voucher}\"}}}}]"));
    table.right_click("Oak");
}

/// Oak earns, is granted, finishes a set and is offered trades, and puts a card back.
fn collect(table: &mut Table) {
    table.join("Misty");
    table.game.world().catch("Oak", "abra", 5, false);
    for (name, number) in (1..=6).map(|number| ("Oak", number)).chain([("Misty", 2)]) {
        let grant =
            format!(r#"function pullsmith:grant/card {{player:"{name}",card:"mini/{number}",amount:4}}"#);
        table.game.world().command(&grant);
    }
    table.drain();
    for (from, to) in [("Misty", "Oak"), ("Oak", "Misty")] {
        let gift = TradeOffer { to: to.into(), give: vec!["mini/2".into()], want: Vec::new() };
        table.engine.play().offer_trade(&named(from), gift, None).unwrap();
    }
    table.say("Oak", "/trigger gachacard");
    table.ask("Oak", Request::TakeCards { card: "mini/3".into(), count: 1 });
    table.run(2);
    table.game.world().hold("Oak", CARD, Hand::Main);
    table.say("Oak", "/trigger gachacard");
}

/// Returns all that Oak has read: chat, titles and action bars.
pub fn tour(table: &mut Table) -> String {
    table.join("Oak");
    // The menu and the history are empty at first.
    table.say("Oak", "/trigger gacha");
    table.say("Oak", "/trigger gacha set 4");
    collect(table);
    (0..20).for_each(|_| table.grant("Oak", "wish", 100));
    table.grant("Oak", "coin", 5000);
    table.ask("Oak", Request::GrantPacks { set: "lucky".into(), amount: 1 });
    let receipts = vec![table.pull("Oak", 1).id.unwrap()];
    let select = Selection { receipts, ..Selection::default() };
    let refund = Refund { select, confirm: true, reason: "A mistake".into(), ..Refund::default() };
    table.engine.admin().refund(&refund, "Oak", None).unwrap();
    table.grant_packs("Oak", 12);
    table.pull("Oak", 100);
    let buttons = click_everything(table);
    assert!(buttons.len() > 30, "{buttons:?}");

    // Items are redeemed and refused. Then the content changes, and many of the same buttons are refused.
    let oak = table.player("Oak").uuid;
    table.ask("Oak", Request::TakeCurrency { currency: "wish".into(), count: 1 });
    table.run(1);
    for voucher in [format!("currency wish {oak}"), format!("currency gem {oak}"), "nonsense".to_owned()] {
        use_item(table, &voucher);
    }
    table.take_packs("Oak", 1, Hand::Main);
    table.game.world().player("Oak").inventory.retain(|stack| stack.item == PACK);
    ["data/demo", SHOP].into_iter().for_each(|path| table.files.remove(path));
    table.files.add(&only_prizes(r#""mew""#));
    table.engine.reload().unwrap();
    table.right_click("Oak");
    table.files.replace("config/banners/extra.ron", "name", "nmae");
    buttons.iter().for_each(|command| drop(table.say("Oak", command)));
    table.say("Oak", "/trigger gachabanner");

    // The data pack speaks by itself of a full PC, a full inventory, a full queue and Pullsmith's absence.
    table.game.world().player("Oak").boxes = 1;
    table.game.world().player("Oak").pokemon = vec!["pidgey".to_owned(); 36];
    table.pull("Oak", 1);
    table.settle();
    table.game.world().player("Oak").boxes = 30;
    table.game.world().player("Oak").is_creative = true;
    table.game.world().command("give Oak minecraft:stone 2400");
    table.ask("Oak", Request::TakeCurrency { currency: "wish".into(), count: 1 });
    table.settle();
    table.game.world().player("Oak").inventory.clear();
    table.settle();
    let full_queue =
        format!("data modify storage pullsmith:bridge state.queue set value [{}]", ["{}"; 100].join(","));
    table.game.world().command(&full_queue);
    for wait in [1, 1500] {
        table.game.world().tick(wait);
        assert!(table.game.world().trigger("Oak", "/trigger gacha"));
        table.game.world().tick(1);
    }
    table.game.world().command("data modify storage pullsmith:bridge state.queue set value []");
    table.bridge.follow(Default::default());
    table.run(2);
    table.say("Oak", "/trigger gachabanner");

    assert_eq!((table.books("Oak").rewards_owed, table.statuses()), (0, vec!["held"]));
    let oak = table.player("Oak");
    let shown = oak.effects.iter().filter_map(|(_, effect)| {
        effect.split_once(' ').filter(|(kind, _)| ["title", "subtitle", "actionbar"].contains(kind))
    });
    shown.fold(oak.chat_text(), |all, (_, text)| all + "\n" + text)
}
