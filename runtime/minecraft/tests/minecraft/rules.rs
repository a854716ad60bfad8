//! Choices, prices and bonuses in the chat menu.

use pullsmith_fixture::STEPS;

use crate::Table;

#[test]
fn a_player_chooses_a_target_and_pulls_at_each_steps_own_price() {
    let mut table = Table::new(&[STEPS]);
    table.grant("Ash", "wish", 10);
    let home = table.say("Ash", "/trigger gacha");
    assert!(home.contains("[Pull ×3: 1 Wish] [Rates] [Choose] · Step 1 of 2"), "{home}");
    let first_step = table.button("Ash", "Steps", "Pull ×3");
    assert!(table.click("Ash", "Steps", "Choose").contains("[Latias] [Latios]"));
    assert!(table.click("Ash", "✦ Steps", "Latios").contains("You chose Latios."));

    assert!(table.say("Ash", &first_step).contains("Duplicate Bonus added 5 Coins."));
    table.settle();
    assert!(table.player("Ash").pokemon[2].starts_with("latios"), "{:?}", table.player("Ash").pokemon);
    // The same button would now cost more than it says.
    assert!(table.say("Ash", &first_step).contains("out of date"));
    table.say("Ash", "/trigger gacha");
    assert!(table.click("Ash", "Steps", "Choose").contains("[Latias] ✔ Latios"));
    let second_step = table.button("Ash", "✦ Steps", "Pull ×3: 2 Wishes");
    table.restart_pullsmith();
    table.say("Ash", &second_step);
    assert_eq!(table.books("Ash").balances["wish"], 7);
}
