//! The two ways in which the game takes paper out of an inventory by itself.

use crate::player::{Player, Stack};

impl Player {
    fn take_paper(&mut self, count: u32, is_usable: impl Fn(&Stack) -> bool) -> u32 {
        let mut wanted = count;
        for stack in
            self.inventory.iter_mut().filter(|stack| stack.item == "minecraft:paper" && is_usable(stack))
        {
            let taken = stack.count.min(wanted);
            (stack.count, wanted) = (stack.count - taken, wanted - taken);
        }
        self.inventory.retain(|stack| stack.count > 0);
        count - wanted
    }

    /// Clicks a book in the recipe book, which passes over renamed stacks. Gives how many items it took.
    pub fn craft_book(&mut self) -> u32 {
        self.take_paper(3, |stack| !stack.components.contains_key("minecraft:custom_name"))
    }

    /// Chooses a librarian's paper trade, which accepts any components. Gives how many items it took.
    pub fn sell_paper(&mut self) -> u32 {
        self.take_paper(24, |_| true)
    }
}
