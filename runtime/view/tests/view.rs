//! What players read of real receipts, odds and refusals.

use pullsmith_engine::{
    Amendment, Asset, Engine, Event, Party, Place, PlayerRef, Posting, Receipt, Request, Root, TierPity,
};
use pullsmith_fixture::{Fixture, GACHA, MINI};
use pullsmith_rules::dice::SeededDice;
use pullsmith_view::{Art, Grade, PSEUDO, View, is_for_staff};

const VARIED: &str = r#"
//- config/banners/varied.ron
(name: "Varied", kind: "permanent", pools: {
    "legendary": (featured: [(pokemon: "ninetales", aspects: ["alolan", "shiny"])], others: ["zapdos"]),
    "rare": (others: [(pack: "mini", count: 2)]),
    "common": (others: [(pack: "mini", count: 2), (item: "cobblemon:rare_candy", count: 5), (currency: "coin", amount: 25)]),
})
"#;

struct World {
    engine: Engine,
    files: Fixture,
}

impl World {
    fn new() -> Self {
        let files = Fixture::new(&[MINI, GACHA, VARIED]);
        Self { engine: Engine::open(&Root::new(files.root()).unwrap()).unwrap().0, files }
    }

    fn ask(&self, request: Request) -> pullsmith_engine::Result<Receipt> {
        self.engine.execute(&"Ash".parse::<PlayerRef>().unwrap(), request, None)
    }

    fn read<T>(&self, tag: &str, read: impl FnOnce(&View<'_>) -> T) -> T {
        let live = self.engine.live().unwrap();
        read(&View::new(live.catalog(), live.wording().find(tag).unwrap()))
    }

    fn buy(&self, count: u32) -> Receipt {
        self.ask(Request::GrantCurrency { currency: "coin".into(), amount: 100 * u64::from(count) }).unwrap();
        self.ask(Request::Buy { set: "mini".into(), count }).unwrap()
    }
}

#[test]
fn a_receipt_says_what_was_paid_and_received_whatever_the_wrappers() {
    let world = World::new();
    let bought = world.buy(20);
    let line = |view: &View<'_>| {
        let words = view.receipt(&bought);
        [words.action, words.subject.unwrap(), view.amounts(&words.paid), view.amounts(&words.received)]
            .join(" | ")
    };
    assert_eq!(world.read("en", line), "Bought | Mini | 2,000 Coins | 20 Mini packs");
    assert_eq!(world.read("pt-BR", line), "Compra | Mini | 2.000 Moedas | 20 pacotes de Mini");
    assert!(!world.read(PSEUDO, line).contains(|letter: char| letter.is_ascii_alphabetic()));
}

#[test]
fn each_of_two_players_reads_their_own_side() {
    let world = World::new();
    let mut trade = world.buy(1);
    let side =
        |party, amount| Posting { party, ..Posting::new(Place::Wallet, Asset::currency("wish"), amount) };
    (trade.counterparty, trade.postings) =
        (Some("Misty".into()), vec![side(Party::Player, -3), side(Party::Counterparty, 3)]);
    let sides = [Party::Player, Party::Counterparty].map(|party| {
        world.read("en", |view| {
            let words = view.receipt_for(&trade, party);
            [words.counterparty.unwrap(), view.amounts(&words.paid), view.amounts(&words.received)]
        })
    });
    assert_eq!(sides, [["Misty", "3 Wishes", ""], ["Ash", "", "3 Wishes"]]);
}

#[test]
fn cards_keep_their_grades_once_their_set_is_gone() {
    let world = World::new();
    world.buy(50);
    let opened = world.ask(Request::Open { set: "mini".into(), count: 50, wrapper: None }).unwrap();
    let wins = world.read("en", |view| view.wins(&opened));
    for win in &wins {
        let expected = match win.name.as_str() {
            "Charizard" => (Grade::Legendary, Some("Holo")),
            "Dragonair" => (Grade::Rare, None),
            _ => (Grade::Common, None),
        };
        assert_eq!((win.rank.grade, win.mark.as_deref()), expected);
    }
    assert_eq!(wins.len(), 150);
    let language = world.read("en", |view| view.language.clone());
    assert_eq!(View::new(&Default::default(), language).wins(&opened), wins);
}

#[test]
fn each_kind_of_prize_has_one_name() {
    let world = World::new();
    let odds = world.engine.live().unwrap().banner_odds("varied", 1, None).unwrap();
    let titles = |view: &View<'_>| {
        let banner = &view.catalog.banners["varied"];
        let common =
            view.tier_odds(banner, &odds).pop().unwrap().entries.into_iter().map(|entry| entry.prize.title);
        let repeated = view.repeated_prizes(banner, &odds).into_iter().map(|sum| sum.prize.title);
        view.featured(banner).into_iter().chain(common).chain(repeated).collect::<Vec<_>>()
    };
    assert_eq!(
        world.read("en", titles),
        ["Shiny Alolan Ninetales", "2 Mini packs", "Rare Candy ×5", "25 Coins", "2 Mini packs"]
    );
    assert_eq!(
        world.read("fr", titles),
        [
            "Ninetales d’Alola chromatique",
            "2 boosters Mini",
            "Super Bonbon ×5",
            "25 Pièces",
            "2 boosters Mini"
        ]
    );
}

#[test]
fn pity_says_how_far_each_tier_is() {
    let world = World::new();
    let outlooks = |legendary: u32, rare: u32| {
        let pity = [("legendary", legendary), ("rare", rare)];
        let pity = pity.map(|(tier, count)| (tier.to_owned(), TierPity { count, guarantee: true })).into();
        let meters = world.read("en", |view| view.pity(&view.catalog.banners["a"], Some(&pity)));
        assert_eq!(meters.iter().map(|meter| meter.guarantee).collect::<Vec<_>>(), [true, false, false]);
        [meters[0].outlook.clone(), meters[2].outlook.clone()]
    };
    assert_eq!(outlooks(63, 0), ["Within 17 pulls", "This or better within 10 pulls"]);
    assert_eq!(outlooks(64, 9), ["Within 16 pulls, and rising", "This or better on the next pull"]);
    assert_eq!(outlooks(200, 0)[0], "Certain on the next pull");
}

#[test]
fn a_refusal_has_its_figures_and_no_id() {
    let world = World::new();
    let pull = |banner: &str| Request::Pull { banner: banner.into(), count: 10 };
    let open = Request::Open { set: "mini".into(), count: 1, wrapper: None };
    for (request, tag, expected) in [
        (pull("always"), "en", "That needs 10 Wishes, but you have 0."),
        (pull("always"), "ko", "소원 10개가 필요하지만 0개만 보유하고 있습니다."),
        (open, "es", "Necesitas 1 sobre de Mini, pero tienes 0."),
        (pull("gone"), "en", "That is no longer on offer."),
        (Request::Claim, "en", "There is no daily gift."),
    ] {
        let error = world.ask(request).unwrap_err();
        assert_eq!(world.read(tag, |view| view.error(&error)), expected);
        assert!(!is_for_staff(&error));
    }
    let fault = pullsmith_engine::Error::Plugin("plugins/secret.wasm ran out of fuel".into());
    assert!(is_for_staff(&fault) && !world.read("en", |view| view.error(&fault)).contains("secret"));
}

#[test]
fn an_edit_to_a_message_goes_live_unless_it_is_faulty() {
    let world = World::new();
    let bought = world.buy(1);
    let action = || world.read("fr", |view| view.receipt(&bought).action);
    world.files.write("config/lang/fr.ftl", "receipt-buy = Emplette\n");
    world.engine.reload().unwrap();
    assert_eq!(action(), "Emplette");
    world.files.write("config/lang/fr.ftl", "receipt-buy = { $nothing }\n");
    assert_eq!(world.engine.reload().unwrap_err().code(), "bad_content");
    assert_eq!(action(), "Emplette");
    // An upload begins by emptying the file, and a command that finds it so leaves the last revision live.
    world.files.write("config/lang/fr.ftl", "");
    assert!(Engine::open(&Root::new(world.files.root()).unwrap()).unwrap().1.blocked);
    world.files.remove("config/lang");
    world.engine.reload().unwrap();
    assert_eq!(action(), "Achat");
}

#[test]
fn a_history_can_be_filtered_by_every_kind_of_receipt() {
    let kinds = World::new().read("en", |view| view.kinds());
    assert!(Event::KINDS.iter().all(|kind| kinds.iter().any(|(listed, _)| listed == kind)), "{kinds:?}");
}

#[test]
fn a_correction_that_pullsmith_wrote_itself_is_explained_in_the_readers_language() {
    let world = World::new();
    let receipt =
        Receipt { event: Event::Correction { amendment: Amendment::for_resent_item() }, ..world.buy(1) };
    let told = world.read("es", |view| view.receipt(&receipt));
    assert_eq!(told.by.as_deref(), Some("el equipo"));
    assert!(told.reason.unwrap().ends_with("se puede canjear una vez más."));
}

#[test]
fn a_prize_has_the_picture_that_its_banner_names_and_the_terms_do_not_change() {
    let (plain, files) = (World::new(), Fixture::new(&[MINI, GACHA, VARIED]));
    files.replace("config/banners/varied.ron", "amount: 25", r#"amount: 25, picture: "hoard.png""#);
    let pictured = World { engine: Engine::open(&Root::new(files.root()).unwrap()).unwrap().0, files };
    let [(plain_terms, _), (terms, arts)] = [plain, pictured].map(|world| {
        world.read("en", |view| {
            let banner = view.catalog.banner("varied").unwrap();
            let prizes = || banner.pools[3].others[1..].iter().map(|entry| &entry.prize);
            let won = prizes().map(|prize| prize.settle(&mut SeededDice::new(1)));
            let offered: Vec<Art> = prizes().map(|prize| view.prize_on(banner, prize).art).collect();
            assert!(won.map(|reward| view.reward_from(Some(banner), &reward).art).eq(offered.clone()));
            (pullsmith_engine::banner_terms(banner), offered)
        })
    });
    assert_eq!(
        arts,
        [Art::Item { id: "cobblemon:rare_candy".into() }, Art::Named { file: "hoard.png".into() }]
    );
    assert_eq!(terms, plain_terms);
}
