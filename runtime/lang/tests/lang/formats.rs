//! Choosing a language, and what its messages, numbers and names come out as.

use pullsmith_lang::{Language, NameKind, PSEUDO, Part, Wording, counted, t};
use pullsmith_rules::presentation::{CurrencySettings, Presentation};

use crate::{built_in, wording};

/// With plain spaces in place of the fixed ones, which cannot be told apart in source.
#[track_caller]
fn assert_in_each(text: impl Fn(&Language) -> String, expected: [&str; 5]) {
    let found = ["en", "fr", "es", "pt-BR", "ko"]
        .map(|tag| text(&built_in(tag)).replace(['\u{a0}', '\u{202f}'], " "));
    assert_eq!(found, expected);
}

#[test]
fn numbers_and_chances_follow_the_language() {
    assert_in_each(
        |it| it.number(1_234_567),
        ["1,234,567", "1 234 567", "1.234.567", "1.234.567", "1,234,567"],
    );
    assert_in_each(|it| it.percent(0.009), ["0.9%", "0,9 %", "0,9 %", "0,9%", "0.9%"]);
    assert_in_each(
        |it| it.one_in(1.0 / 2.5),
        ["1 in 2.5", "1 sur 2,5", "1 de cada 2,5", "1 em 2,5", "2.5분의 1"],
    );
    let english = built_in("en");
    assert_eq!([0.0, 0.6, 1.0 / 8192.0].map(|chance| english.one_in(chance)), ["", "", "1 in 8,192"]);
    assert_eq!([english.percent(0.999_999), english.signed(-1200)], ["99.9999%", "−1,200"]);
    assert_eq!(english.money("coin", (1 << 53) - 1), "9,007,199,254,740,991 Coins");
}

#[test]
fn plurals_follow_the_language() {
    assert_in_each(|it| it.money("wish", 0), ["0 Wishes", "0 Vœu", "0 Deseos", "0 Desejos", "소원 0개"]);
    assert_in_each(|it| it.money("wish", 1), ["1 Wish", "1 Vœu", "1 Deseo", "1 Desejo", "소원 1개"]);
    assert_in_each(
        |it| it.money("coin", 12_000),
        ["12,000 Coins", "12 000 Pièces", "12.000 Monedas", "12.000 Moedas", "코인 12,000개"],
    );
    let polish = "receipt-pull = { $count ->\n [one] raz\n [few] kilka\n *[many] wiele\n }";
    let polish = wording(&[("pl", polish)], Presentation::default()).find("pl").unwrap();
    assert_eq!(
        [1, 3, 5, 22].map(|count| t!(polish, "receipt-pull", count = count)),
        ["raz", "kilka", "wiele", "kilka"]
    );
    assert_eq!([counted(1, "sealed pack"), counted(2, "sealed pack")], ["1 sealed pack", "2 sealed packs"]);
}

#[test]
fn a_number_that_has_no_plural_form_is_still_printed() {
    for number in [f64::NAN, f64::INFINITY, -1e300, 1e-300, 0.1 + 0.2] {
        assert!(t!(built_in("en"), "receipt-pull", count = number).ends_with(" pulls"));
    }
}

#[test]
fn dates_and_durations_follow_the_language() {
    let instant = "2027-03-05T14:30:00Z".parse().unwrap();
    assert_in_each(
        |it| it.date(instant),
        ["Mar 5, 2027", "5 mars 2027", "5 mar 2027", "5 de mar. de 2027", "2027/3/5"],
    );
    assert_in_each(
        |it| it.duration(86_400 + 4 * 3600 + 59),
        ["1 day 4 hours", "1 jour et 4 heures", "1 día y 4 horas", "1 dia e 4 horas", "1일 4시간"],
    );
    let english = built_in("en");
    assert_eq!([0, 61, 86_460].map(|it| english.duration(it)), ["0 seconds", "1 minute 1 second", "1 day"]);
    let later = |seconds| english.between(instant, instant + jiff::SignedDuration::from_secs(seconds));
    assert_eq!([-5, 60, 3599].map(later), ["1 minute", "1 minute", "1 hour"]);
}

#[test]
fn the_choice_comes_first_then_the_header_and_then_the_default() {
    let wording = wording(&[], Presentation { language: Some("es".into()), ..Presentation::default() });
    let noise = "x;q=NaN,y;q=0.1,z;q=0.9,".repeat(500);
    for (choice, header, expected) in [
        (Some("ko"), Some("fr"), "ko"),
        (Some("pt_br"), None, "pt-BR"),
        (Some("de"), Some("fr"), "fr"),
        (None, Some("de, en;q=0.5, fr-CA;q=0.8"), "fr"),
        (None, Some("pt-PT"), "pt-BR"),
        (None, Some("en-US,en;q=0.9"), "en"),
        (None, Some("fr;q=0, de, *"), "es"),
        (None, Some(&noise), "es"),
        (None, None, "es"),
    ] {
        assert_eq!(wording.choose(choice, header).tag(), expected, "{choice:?}, {header:?}");
    }
}

#[test]
fn a_message_falls_back_to_the_wider_language_and_then_to_english() {
    let files = [
        ("en", "receipt-claim = Login bonus"),
        ("de", "-shop = Laden\nreceipt-buy = Im { -shop } gekauft\nreceipt-grant = { receipt-claim }!"),
        ("fr-CA", "receipt-buy = Magasiné"),
    ];
    let wording = wording(&files, Presentation::default());
    let text = |tag, id| wording.find(tag).unwrap().text(id);
    assert_eq!(
        ["en", "de", "fr", "fr-CA"].map(|tag| text(tag, "receipt-claim")),
        ["Login bonus", "Login bonus", "Cadeau du jour", "Cadeau du jour"]
    );
    assert_eq!(
        ["en", "de", "fr", "fr-CA"].map(|tag| text(tag, "receipt-buy")),
        ["Bought", "Im Laden gekauft", "Achat", "Magasiné"]
    );
    assert_eq!(text("de", "receipt-grant"), "Login bonus!");
    let german = wording.find("de").unwrap();
    assert_eq!([german.own_name(), german.number(1000)], ["de", "1.000"]);
    assert!(german.has("receipt-take") && !german.defines("receipt-take"));
}

#[test]
fn an_archived_override_that_no_longer_fits_gives_way_to_the_built_in_message() {
    let wording = wording(&[("fr", "receipt-buy = Acheté par { $dropped }")], Presentation::default());
    assert_eq!(wording.find("fr").unwrap().text("receipt-buy"), "Achat");
}

#[test]
fn a_currency_is_named_by_a_message_or_by_its_settings_or_after_its_id() {
    let named = |name: &str, plural: &str| CurrencySettings {
        name: Some(name.into()),
        plural: Some(plural.into()),
        icon: None,
    };
    let currencies =
        [("gem".into(), named("Ruby", "Rubies")), ("wish".into(), named("Star", "Stars"))].into();
    let wording = wording(
        &[("fr", "name-currency-gem = Rubis")],
        Presentation { currencies, ..Presentation::default() },
    );
    let names = |tag| {
        ["gem", "wish", "coin", "event_token"].map(|id| wording.find(tag).unwrap().currency_name(id, 2))
    };
    assert_eq!(names("en"), ["Rubies", "Stars", "Coins", "Event Token"]);
    assert_eq!(names("fr"), ["Rubis", "Stars", "Pièces", "Event Token"]);
    assert_eq!(wording.english().money("gem", 1), "1 Ruby");
}

#[test]
fn a_built_in_name_is_used_only_while_the_owner_keeps_its_english() {
    let french = built_in("fr");
    assert_eq!(
        ["Legendary", "Mythic"].map(|it| french.name(NameKind::Tier, "legendary", it)),
        ["Légendaire", "Mythic"]
    );
    let wording =
        wording(&[("fr", "name-set-mini = Petite\nname-set-other-mini = Autre")], Presentation::default());
    let name = |id| wording.find("fr").unwrap().name(NameKind::Set, id, "Mini");
    assert_eq!(["demo:mini", "other:mini"].map(name), ["Petite", "Autre"]);
}

#[test]
fn a_slot_comes_back_in_its_place_and_no_argument_can_pass_for_one() {
    let (english, text) = (built_in("en"), |text: &str| Part::Text(text.to_owned()));
    let parts =
        english.parts("amount-packs", &[("count", 1.into()), ("set", "A\u{fdd0}B".into())], &["count"]);
    assert_eq!(parts, [Part::Slot(0), text(" AB pack")]);
    assert_eq!(
        english.parts("receipt-merge", &[], &["other", "name"]),
        [text("Joined with "), Part::Slot(1)]
    );
}

#[test]
fn the_pseudo_language_leaves_no_plain_letter_and_is_not_listed() {
    let pseudo = built_in(PSEUDO);
    assert_eq!(pseudo.text("receipt-buy"), "⟦Ɓóúĝĥţ⟧");
    let all = [
        pseudo.money("gem", 2),
        pseudo.money("wish", 2),
        pseudo.name(NameKind::Banner, "a", "Always"),
        pseudo.date(jiff::Timestamp::UNIX_EPOCH),
        pseudo.duration(90),
    ];
    assert!(!all.concat().contains(|letter: char| letter.is_ascii_alphabetic()), "{all:?}");
    assert!(Wording::built_in().languages().iter().all(|language| language.tag() != PSEUDO));
}
