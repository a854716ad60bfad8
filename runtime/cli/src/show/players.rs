//! What a player has, and who may call the API.

use jiff::tz::TimeZone;
use pullsmith_engine::PlayerView;
use pullsmith_lang::counted;
use pullsmith_ledger::Token;
use pullsmith_rules::chance::grouped;
use pullsmith_view::View;

use super::style::{BOLD, DIM, GOLD, paint, table, time};

pub fn player(view: &View<'_>, player: &PlayerView) -> String {
    let names = player
        .name
        .iter()
        .map(|name| paint(BOLD, name))
        .chain(player.uuid.iter().map(|uuid| paint(DIM, uuid)));
    let mut sections = vec![names.collect::<Vec<_>>().join(" ") + "\n"];

    let packs = player.packs.iter().filter(|(_, count)| **count > 0);
    let packs = packs.map(|(set, &count)| vec![view.pack_name(set), grouped(count), paint(DIM, set)]);
    let balances = (player.balances.iter())
        .map(|(id, &amount)| vec![view.currency_name(id, 1), grouped(amount), paint(DIM, id)]);
    let wallet: Vec<Vec<String>> = balances.chain(packs).collect();
    sections.push(if wallet.is_empty() {
        "The wallet is empty.\n".to_owned()
    } else {
        table(&["Wallet", ">Amount", "Id"], wallet)
    });

    let standings = player
        .pity
        .iter()
        .flat_map(|(group, tiers)| tiers.iter().map(move |(tier, pity)| (group, tier, pity)));
    let pity: Vec<Vec<String>> = (standings.filter(|(.., pity)| pity.count > 0 || pity.guarantee))
        .map(|(group, tier, pity)| {
            vec![
                group.clone(),
                tier.clone(),
                pity.count.to_string(),
                if pity.guarantee { paint(GOLD, "held") } else { String::new() },
            ]
        })
        .collect();
    sections.extend((!pity.is_empty()).then(|| table(&["Pity group", "Tier", ">Misses", "Guarantee"], pity)));

    let collection = player.collection.iter().map(|(set, owned)| {
        vec![
            set.clone(),
            format!("{} of {}", owned.cards.len(), owned.set_size),
            grouped(owned.cards.values().sum()),
        ]
    });
    sections.extend(
        (!player.collection.is_empty()).then(|| table(&["Collection", ">Cards", ">Copies"], collection)),
    );

    let binder = player.binder.iter().map(|(set, cards)| {
        vec![set.clone(), grouped(cards.len() as u64), grouped(cards.iter().map(|card| card.count).sum())]
    });
    sections.extend((!player.binder.is_empty()).then(|| table(&["Binder", ">Prints", ">Copies"], binder)));

    let states = player.rules.iter().flat_map(|(scope, states)| {
        states.iter().map(move |(plugin, state)| {
            vec![plugin.clone(), scope.clone(), state.replace(char::is_control, " ")]
        })
    });
    sections.extend((!player.rules.is_empty()).then(|| table(&["Rule", "Kept for", "State"], states)));

    let mut notes = String::new();
    notes.extend(
        (player.rewards_owed > 0)
            .then(|| format!("Owed in the game: {}.\n", counted(player.rewards_owed, "reward"))),
    );
    notes.extend(
        player
            .escrow
            .iter()
            .map(|out| format!("Out as items: {}.\n", view.goods(&out.goods, out.count.into()))),
    );
    notes.extend(player.can_claim.then_some("The daily claim is ready.\n"));
    notes.extend(
        player.next_claim.map(|next| format!("The next daily claim opens {}.\n", time(next, &TimeZone::UTC))),
    );
    sections.push(notes);
    sections.join("\n")
}

pub fn tokens(tokens: &[Token]) -> String {
    let row = |token: &Token| {
        vec![
            token.id.to_string(),
            token.role.name().to_owned(),
            token.name.clone().unwrap_or_default(),
            token.key_scope.clone().unwrap_or_default(),
            time(token.created, &TimeZone::UTC),
        ]
    };
    if tokens.is_empty() {
        "No tokens.".to_owned()
    } else {
        table(&[">Id", "Role", "Name", "Key scope", "Created"], tokens.iter().map(row))
    }
}
