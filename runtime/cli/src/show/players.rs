//! What a player has, and who may call the API.

use jiff::tz::TimeZone;
use pullsmith_engine::PlayerView;
use pullsmith_ledger::Token;
use pullsmith_rules::chance::grouped;
use pullsmith_rules::names::counted;

use super::style::{BOLD, DIM, GOLD, paint, table, time};

pub fn player(view: &PlayerView) -> String {
    let names =
        view.name.iter().map(|name| paint(BOLD, name)).chain(view.uuid.iter().map(|uuid| paint(DIM, uuid)));
    let mut sections = vec![names.collect::<Vec<_>>().join(" ") + "\n"];

    let packs =
        view.packs.iter().filter(|(_, count)| **count > 0).map(|(set, count)| (format!("{set} pack"), count));
    let wallet = view.balances.iter().map(|(currency, amount)| (currency.clone(), amount)).chain(packs);
    let wallet: Vec<Vec<String>> = wallet.map(|(what, &count)| vec![what, grouped(count)]).collect();
    sections.push(if wallet.is_empty() {
        "The wallet is empty.\n".to_owned()
    } else {
        table(&["Wallet", ">Amount"], wallet)
    });

    let standings =
        view.pity.iter().flat_map(|(group, tiers)| tiers.iter().map(move |(tier, pity)| (group, tier, pity)));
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

    let collection = view.collection.iter().map(|(set, owned)| {
        vec![
            set.clone(),
            format!("{} of {}", owned.cards.len(), owned.set_size),
            grouped(owned.cards.values().sum()),
        ]
    });
    sections.extend(
        (!view.collection.is_empty()).then(|| table(&["Collection", ">Cards", ">Copies"], collection)),
    );

    let states = view.rules.iter().flat_map(|(scope, states)| {
        states.iter().map(move |(plugin, state)| {
            vec![plugin.clone(), scope.clone(), state.replace(char::is_control, " ")]
        })
    });
    sections.extend((!view.rules.is_empty()).then(|| table(&["Rule", "Kept for", "State"], states)));

    let mut notes = String::new();
    notes.extend(
        (view.rewards_owed > 0)
            .then(|| format!("Owed in the game: {}.\n", counted(view.rewards_owed, "reward"))),
    );
    notes.extend(view.escrow.iter().map(|out| format!("Out as items: {}.\n", out.goods.title(out.count))));
    notes.extend(view.can_claim.then_some("The daily claim is ready.\n"));
    notes.extend(
        view.next_claim.map(|next| format!("The next daily claim opens {}.\n", time(next, &TimeZone::UTC))),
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
