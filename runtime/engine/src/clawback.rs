//! Takes back what was given, as far as a wallet still has it.

use std::collections::BTreeMap;

use pullsmith_ledger::Asset;

#[derive(Default)]
pub(crate) struct Clawback {
    pub taken: Vec<(Asset, u64)>,
    /// What could not be taken. Equivalent assets are counted together.
    pub spent: Vec<(Asset, u64)>,
}

/// An equivalent asset stands in for one that is gone, such as a pack in another wrapper for one that was opened.
pub(crate) fn take_back(mut wallet: BTreeMap<Asset, u64>, mut given: Vec<(Asset, u64)>) -> Clawback {
    let mut clawback = Clawback::default();
    for is_match in [Asset::eq, Asset::is_equivalent] {
        for (wanted, due) in &mut given {
            for (asset, held) in wallet.iter_mut().filter(|(asset, _)| is_match(asset, wanted)) {
                let amount = (*due).min(*held);
                (*due, *held) = (*due - amount, *held - amount);
                clawback.taken.extend((amount > 0).then(|| (asset.clone(), amount)));
            }
        }
    }
    for (asset, due) in given.into_iter().filter(|&(_, due)| due > 0) {
        match clawback.spent.iter_mut().find(|(other, _)| other.is_equivalent(&asset)) {
            Some((_, total)) => *total += due,
            None => clawback.spent.push((asset, due)),
        }
    }
    clawback
}
