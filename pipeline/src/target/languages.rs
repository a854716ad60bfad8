//! The language files, which translate the names and lore of items.

use std::collections::{BTreeMap, HashMap};

use pullsmith_datapack::item_text::{card_names, translations};
use pullsmith_lang::{Language, Wording};
use pullsmith_rules::catalog::Catalog;

use crate::pack::Pack;

/// The game loads this locale first, and then the player's own over it.
const BASE_LOCALE: &str = "en_us";

/// The game's locales. A client reads only its own, so `fr_ca` needs a file even where `fr_fr` has one.
/// The joke variants of English are left to the base locale.
const LOCALES: &str = "af_za ar_sa ast_es az_az ba_ru bar be_by be_latn bg_bg br_fr brb bs_ba ca_es cs_cz cy_gb \
    da_dk de_at de_ch de_de el_gr en_au en_ca en_gb en_nz eo_uy es_ar es_cl es_ec es_es es_mx es_uy es_ve esan et_ee \
    eu_es fa_ir fi_fi fil_ph fo_fo fr_ca fr_fr fra_de fur_it fy_nl ga_ie gd_gb gl_es haw_us he_il hi_in hr_hr hu_hu \
    hy_am id_id ig_ng io_en is_is isv it_it ja_jp jbo_en ka_ge kk_kz kn_in ko_kr ksh kw_gb ky_kg la_la lb_lu li_li \
    lmo lo_la lt_lt lv_lv lzh mk_mk mn_mn ms_my mt_mt nah nds_de nl_be nl_nl nn_no no_no oc_fr ovd pl_pl pt_br pt_pt \
    qya_aa ro_ro rpr ru_ru ry_ua sah_sah se_no sk_sk sl_si so_so sq_al sr_cs sr_sp sv_se sxu szl ta_in th_th tl_ph \
    tlh_aa tok tr_tr tt_ru uk_ua val_es vec_it vi_vn yi_de yo_ng zh_cn zh_hk zh_tw zlm_arab";

/// These locales are also known by a language tag that their code does not spell.
const ALIASES: [(&str, &str); 7] = [
    ("esan", "es"),
    ("no_no", "nb"),
    ("sr_cs", "sr-Latn"),
    ("sr_sp", "sr-Cyrl"),
    ("zh_cn", "zh-Hans"),
    ("zh_hk", "zh-Hant"),
    ("zh_tw", "zh-Hant"),
];

/// A locale whose language the server lacks gets the server's default, as a page of the web app does.
fn language_for(locale: &str, wording: &Wording) -> Language {
    let alias = ALIASES.iter().find(|(code, _)| *code == locale).and_then(|(_, tag)| wording.find(tag));
    let is_exact = |language: &Language| locale_of(language) == locale;
    let found = wording.find(locale);
    found.clone().filter(is_exact).or(alias).or(found).unwrap_or_else(|| wording.default_language())
}

fn locale_of(language: &Language) -> String {
    language.tag().to_lowercase().replace('-', "_")
}

fn path_of(locale: &str) -> String {
    format!("assets/pullsmith/lang/{locale}.json")
}

/// Every file but the base locale's has only what differs from that, so card names and `glyphs` are written once.
pub fn add_language_files(
    pack: &mut Pack,
    catalog: &Catalog,
    wording: &Wording,
    glyphs: BTreeMap<String, String>,
) {
    let mut base = translations(catalog, &language_for(BASE_LOCALE, wording));
    let differences = |language: &Language| {
        let mut texts = translations(catalog, language);
        texts.retain(|key, text| base.get(key) != Some(text));
        (language.tag().to_owned(), texts)
    };
    let by_tag: HashMap<String, BTreeMap<_, _>> = wording.languages().iter().map(differences).collect();
    let mut locales: BTreeMap<String, Language> =
        LOCALES.split_whitespace().map(|locale| (locale.to_owned(), language_for(locale, wording))).collect();
    // A language that the list lacks goes under its own tag, for a later game or a pack that adds the locale.
    for language in wording.languages() {
        if !locales.values().any(|used| used.tag() == language.tag()) && locale_of(language) != BASE_LOCALE {
            locales.insert(locale_of(language), language.clone());
        }
    }
    for (locale, language) in locales {
        if let Some(texts) = by_tag.get(language.tag()).filter(|texts| !texts.is_empty()) {
            pack.json(path_of(&locale), texts);
        }
    }
    base.extend(card_names(catalog).into_iter().chain(glyphs));
    pack.json(path_of(BASE_LOCALE), &base);
}
