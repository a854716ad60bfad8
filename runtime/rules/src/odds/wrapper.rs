//! Works out what the packs of one wrapper hold, where no rule has a say.
//!
//! A slot's choice of sheet depends only on how many cards each sheet has given, and never on which. So the slots
//! are walked for their sheets, each sheet is walked for its cards, and the two are multiplied.

use rustc_hash::FxHashMap;

use super::budget::{Budget, MILLI};
use super::draws::SheetDraws;
use super::layouts::{ByDraw, WalkDetail, layout_work, sample_layout, walk_layout};
use super::wait::Estimate;
use crate::chance::Chance;
use crate::pack::{Layout, Set, Stock};

/// The budget for walking all the layouts of a set.
const WALK_WORK: u64 = 450 * MILLI;

/// Each layout adds this to the budget, so that a layout in which no sheet can run out is always walked.
const LAYOUT_WORK: u64 = 4 * MILLI;

/// The budget for sampling all the layouts that could not be walked.
const SAMPLE_WORK: u64 = 500 * MILLI;
const MOST_SAMPLED_PACKS: u64 = 200_000;

/// The budgets for walking all the weighted sheets, and for sampling those that could not be walked.
const SHEET_WORK: u64 = 700 * MILLI;
const SHEET_SAMPLE_WORK: u64 = 200 * MILLI;

/// The budget for the chances of all the cards that a pack can hold twice.
const SEARCH_WORK: u64 = 200 * MILLI;

/// The budgets that all the wrappers of a set share.
pub(super) struct Budgets {
    layouts: Budget,
    sheets: Budget,
    searches: Budget,
}

impl Budgets {
    pub fn new() -> Self {
        let [layouts, sheets, searches] = [WALK_WORK, SHEET_WORK, SEARCH_WORK].map(Budget::new);
        Self { layouts, sheets, searches }
    }
}

/// The sheets that hold a card, each with the card's class on it.
type Places = Vec<(usize, usize)>;

pub(super) struct WrapperOdds<'a> {
    set: &'a Set,
    /// Each sheet's [`Set::rank_shares`], which take a pass over its cards.
    rank_shares: &'a [Vec<f64>],
    stocks: Vec<Stock>,
    sizes: Vec<u32>,
    /// The most cards that a pack asks of each sheet.
    most: Vec<u32>,
    draws: Vec<SheetDraws>,
    pub exact: bool,
    /// For each layout and slot, the mean number of cards of each rank, and then from each named sheet.
    pub by_layout: Vec<Vec<Vec<f64>>>,
    /// The cards of each rank in a pack.
    pub per_pack: Vec<Estimate>,
    /// The mean copies in a pack of each printing.
    pub copies: Vec<f64>,
}

fn most_draws(set: &Set, sheet: usize) -> u32 {
    let in_layout = |layout: &Layout| {
        layout
            .slots
            .iter()
            .filter(|slot| slot.weights.iter().any(|it| it.0 == sheet))
            .map(|it| it.count)
            .sum()
    };
    set.layouts.iter().map(in_layout).max().unwrap_or(0)
}

impl<'a> WrapperOdds<'a> {
    /// `wrapper` is an index among so many `wrappers`, which share the work of sampling.
    pub fn new(
        set: &'a Set,
        wrapper: usize,
        wrappers: usize,
        rank_shares: &'a [Vec<f64>],
        budgets: &Budgets,
    ) -> Self {
        let stocks = set.stocks(wrapper);
        let most: Vec<u32> = (0..stocks.len()).map(|sheet| most_draws(set, sheet)).collect();
        let work = SHEET_SAMPLE_WORK / (wrappers * set.sheets.len().max(1)) as u64;
        let draws: Vec<SheetDraws> = stocks
            .iter()
            .zip(&most)
            .map(|(it, &most)| SheetDraws::new(it, most, &budgets.sheets, work))
            .collect();
        let mut odds = Self {
            set,
            rank_shares,
            sizes: stocks.iter().map(Stock::capacity).collect(),
            stocks,
            most,
            exact: draws.iter().all(|draws| draws.variance == 0.0),
            draws,
            by_layout: Vec::new(),
            per_pack: vec![Estimate::default(); set.rarities.len()],
            copies: vec![0.0; set.printing_count()],
        };
        odds.add_layouts(&budgets.layouts, wrapper, wrappers);
        odds
    }

    fn add_layouts(&mut self, budget: &Budget, wrapper: usize, wrappers: usize) {
        let (layouts, sizes) = (&self.set.layouts, self.sizes.clone());
        let marked: Vec<bool> = self.draws.iter().map(SheetDraws::depends_on_order).collect();
        let walk = |layout| {
            budget.add(LAYOUT_WORK / wrappers as u64);
            walk_layout(layout, &sizes, WalkDetail::Draws(&marked), budget).map(|it| (it.by_slot, it.by_draw))
        };
        let walked: Vec<_> = layouts.iter().map(walk).collect();
        // Likelier layouts weigh more in the totals, but each also shows its own slots.
        let claim = |index: usize| layouts[index].chance.to_f64() + 1.0 / layouts.len() as f64;
        let claims: f64 = (0..walked.len()).filter(|&index| walked[index].is_none()).map(claim).sum();
        self.exact &= walked.iter().all(Option::is_some);

        let mut by_group: Vec<Vec<f64>> = self.stocks.iter().map(|it| vec![0.0; it.groups.len()]).collect();
        for (index, (layout, walked)) in layouts.iter().zip(walked).enumerate() {
            let mut variances = vec![0.0; sizes.len()];
            let (by_slot, by_draw) = walked.unwrap_or_else(|| {
                let work = (SAMPLE_WORK as f64 * claim(index) / claims) as u64 / wrappers as u64;
                let packs = (work / layout_work(layout, sizes.len())).clamp(1, MOST_SAMPLED_PACKS);
                let stream = (wrapper * layouts.len() + index) as u64;
                let sampled = sample_layout(layout, &sizes, &marked, packs, stream);
                variances = sampled.variances;
                (sampled.by_slot, sampled.by_draw)
            });
            self.add_variances(layout.chance.to_f64(), &by_slot, &variances);
            self.add_layout(layout.chance.to_f64(), &by_slot, &by_draw, &mut by_group);
        }
        let groups = self.stocks.iter().flat_map(|stock| &stock.groups);
        for (group, cards) in groups.zip(by_group.into_iter().flatten()) {
            let each = cards / group.printings.len() as f64;
            group.printings.iter().for_each(|&printing| self.copies[printing as usize] += each);
        }
    }

    fn add_layout(&mut self, chance: f64, by_slot: &[Vec<f64>], by_draw: &ByDraw, by_group: &mut [Vec<f64>]) {
        let mut slots = by_slot.to_vec();
        for ((columns, taken), draws) in slots.iter_mut().zip(by_slot).zip(by_draw) {
            for (sheet, stock) in self.stocks.iter().enumerate().filter(|&(sheet, _)| taken[sheet] > 0.0) {
                for (group, total) in stock.groups.iter().zip(&mut by_group[sheet]) {
                    let (class, size) = self.draws[sheet].class_of(group.weight);
                    let of_class = self.draws[sheet].share(class, taken[sheet], &draws[sheet]);
                    let cards = of_class * group.printings.len() as f64 / f64::from(size);
                    *total += chance * cards;
                    // The column of a rarity's sheet is already that of its rank.
                    if let Some(rank) = self.set.printing(group.printings[0]).rank().filter(|&it| it != sheet)
                    {
                        columns[rank] += cards;
                    }
                }
            }
        }
        for (rank, total) in self.per_pack.iter_mut().enumerate() {
            total.mean += chance * slots.iter().map(|slot| slot[rank]).sum::<f64>();
        }
        self.by_layout.push(slots);
    }

    /// `variances` are those of the number of cards from each sheet.
    fn add_variances(&mut self, chance: f64, by_slot: &[Vec<f64>], variances: &[f64]) {
        for (sheet, of_count) in variances.iter().enumerate() {
            let taken: f64 = by_slot.iter().map(|slot| slot[sheet]).sum();
            let variance = of_count + taken * taken * self.draws[sheet].variance;
            if variance > 0.0 {
                for (total, share) in self.per_pack.iter_mut().zip(&self.rank_shares[sheet]) {
                    total.variance += chance * chance * variance * share;
                }
            }
        }
    }

    /// Returns, for each list of printings, the chance that a pack holds any of them. They must all be of one card.
    /// A chance is `None` past the budget.
    pub fn chances(&self, lists: &[Vec<usize>], budgets: &Budgets) -> Vec<Option<f64>> {
        let mut places = vec![Places::new(); self.copies.len()];
        for (sheet, stock) in self.stocks.iter().enumerate().filter(|&(sheet, _)| self.most[sheet] > 0) {
            for group in &stock.groups {
                let place = (sheet, self.draws[sheet].class_of(group.weight).0);
                group.printings.iter().for_each(|&printing| places[printing as usize].push(place));
            }
        }
        let mut known: FxHashMap<Places, Option<f64>> = FxHashMap::default();
        let chance = |list: &Vec<usize>| {
            let places: Places = list.iter().flat_map(|&printing| &places[printing]).copied().collect();
            match places[..] {
                [] => Some(0.0),
                [(sheet, _)] if !self.stocks[sheet].repeats => {
                    Some(list.iter().map(|&it| self.copies[it]).sum())
                }
                _ => *known.entry(places).or_insert_with_key(|places| self.search(places, &budgets.searches)),
            }
        };
        lists.iter().map(chance).collect()
    }

    fn search(&self, places: &Places, budget: &Budget) -> Option<f64> {
        let slots: usize = self.set.layouts.iter().map(|layout| layout.slots.len()).sum();
        budget.spend((10 * slots * self.stocks.len() + 300 * places.len()) as u64)?;
        let mut hits = vec![Vec::new(); self.stocks.len()];
        places
            .iter()
            .for_each(|&(sheet, class)| hits[sheet] = self.draws[sheet].hits(class, self.most[sheet]));
        let found = |layout: &Layout| {
            Some(
                layout.chance.to_f64()
                    * walk_layout(layout, &self.sizes, WalkDetail::Search(&hits), budget)?.found,
            )
        };
        self.set.layouts.iter().filter(|layout| layout.chance > Chance::NEVER).map(found).sum()
    }
}
