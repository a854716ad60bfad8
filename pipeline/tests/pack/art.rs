use std::collections::BTreeSet;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use pullsmith_fixture::{Fixture, GACHA, MINI, MINI_CARDS};

use crate::{
    ART, BLUE, RED, assert_refused, assert_says, baked, encoded, is_near, lines, mini, plain_png, try_bake,
};

const TEXTURES: &str = "assets/cobblemontcg/textures";

fn red_over_blue(width: u32, height: u32) -> DynamicImage {
    RgbaImage::from_fn(width, height, |_, y| Rgba(if y < height / 2 { RED } else { BLUE })).into()
}

/// The width and height of what has this colour.
fn extent(image: &RgbaImage, colour: [u8; 4]) -> (usize, usize) {
    let found: Vec<_> = image.enumerate_pixels().filter(|(.., pixel)| is_near(pixel, colour)).collect();
    (
        found.iter().map(|at| at.0).collect::<BTreeSet<_>>().len(),
        found.iter().map(|at| at.1).collect::<BTreeSet<_>>().len(),
    )
}

#[test]
fn with_no_art_every_picture_is_its_own() {
    let (baked, zip) = baked(&Fixture::new(&[MINI, GACHA]));
    let pictures: Vec<&Vec<u8>> =
        zip.0.iter().filter(|(path, _)| path.ends_with(".png")).map(|(_, bytes)| bytes).collect();
    assert_eq!(
        (pictures.len(), pictures.iter().collect::<BTreeSet<_>>().len(), lines(&baked.diagnostics)),
        (48, 48, String::new())
    );
    let windows = (1..=6)
        .map(|number| image::imageops::crop_imm(&zip.card(number), 24, 40, 208, 144).to_image().into_raw());
    assert_eq!(windows.collect::<BTreeSet<_>>().len(), 6);
}

#[test]
fn art_of_any_kind_is_upright_in_the_window() {
    let files = mini();
    let kinds = [
        ("1.png", encoded(red_over_blue(151, 113).into_rgba16(), ImageFormat::Png)),
        ("2.png", encoded(red_over_blue(300, 200).into_rgb8(), ImageFormat::Jpeg)),
        ("003.WEBP", encoded(red_over_blue(208, 144), ImageFormat::WebP)),
        ("Flabe\u{301}be\u{301}.jpg", include_bytes!("cmyk.jpg").to_vec()),
        ("5.jpeg", include_bytes!("rotated.jpg").to_vec()),
        ("Bill.PNG", include_bytes!("palette.png").to_vec()),
    ];
    kinds.iter().for_each(|(name, bytes)| files.write(&format!("{ART}/{name}"), bytes));
    let (baked, zip) = baked(&files);
    assert_eq!(lines(&baked.diagnostics), "");
    for card in (1..=6).map(|number| zip.card(number)) {
        assert!([25, 230].iter().all(|&x| is_near(&card[(x, 42)], RED) && is_near(&card[(x, 182)], BLUE)));
    }
}

#[test]
fn art_is_never_distorted() {
    const GREEN: [u8; 4] = [0, 255, 0, 255];
    let files = mini();
    for (number, width, height, around) in
        [(1, 151, 113, RED), (2, 600, 100, RED), (3, 100, 300, RED), (4, 120, 120, [0; 4])]
    {
        let is_in_square = |x: u32, y: u32| x.abs_diff(width / 2) < 30 && y.abs_diff(height / 2) < 30;
        let art =
            RgbaImage::from_fn(width, height, |x, y| Rgba(if is_in_square(x, y) { GREEN } else { around }));
        files.write(&format!("{ART}/{number}.png"), encoded(art, ImageFormat::Png));
    }
    let (_, zip) = baked(&files);
    for card in (1..=4).map(|number| zip.card(number)) {
        let (width, height) = extent(&card, GREEN);
        assert!(width > 15 && width.abs_diff(height) <= 2 && card[(25, 41)][3] == 255, "{width} by {height}");
    }
}

#[test]
fn a_scan_of_a_card_is_the_whole_face() {
    let files = mini();
    files.write(&format!("{ART}/1.png"), plain_png(245, 342, RED));
    assert_eq!(extent(&baked(&files).1.card(1), RED), (256, 352));
}

#[test]
fn a_file_at_the_mods_path_wins_over_what_is_drawn() {
    let files = Fixture::new(&[MINI, GACHA]);
    let whole = [
        ("tcg/card_back", "textures/item/card_back"),
        ("tcg/pack/back", "textures/item/pack_back"),
        ("tcg/mini/2", "textures/item/card/demo/mini/2"),
        ("tcg/pack/mini_red", "textures/item/pack/demo/mini/red"),
        ("tcg/pack/mini_blue_mascot", "textures/item/pack/demo/mini/blue"),
        ("tcg/holo_overlay", "textures/item/foil"),
        ("gacha/wish", "textures/item/wish"),
        ("gacha/banner/a", "textures/banner/a"),
    ];
    whole.iter().for_each(|(own, _)| files.write(&format!("{TEXTURES}/{own}.png"), plain_png(64, 64, RED)));
    for own in ["tcg/frame/pokemon_colorless", "tcg/mini/illustration/1", "tcg/icon"] {
        files.write(&format!("{TEXTURES}/{own}.png"), plain_png(64, 64, BLUE));
    }
    let (baked, zip) = baked(&files);
    assert_eq!(lines(&baked.diagnostics), "");
    for picture in whole.map(|(_, path)| zip.picture(&format!("assets/pullsmith/{path}.png"))) {
        assert_eq!(picture[(picture.width() / 2, picture.height() / 2)].0, RED);
    }
    assert_eq!(
        [zip.card(3)[(3, 100)].0, zip.card(1)[(100, 100)].0, zip.picture("pack.png")[(1, 1)].0],
        [BLUE; 3]
    );
    assert!(
        zip.sprite("pack/demo/mini/red").pixels().any(|pixel| pixel.0 != RED),
        "the set's name is still drawn"
    );
}

#[test]
fn an_evolved_card_shows_its_previous_stages_art() {
    let files = mini();
    files.write(
        MINI_CARDS,
        "number,name,rarity,pokedex,evolves_from_pokedex\n1,Kadabra,rare,64,63\n3,Abra,common,63,\n",
    );
    files.write(&format!("{ART}/3.png"), plain_png(208, 144, BLUE));
    assert_eq!(baked(&files).1.card(1)[(30, 25)].0, BLUE);
}

#[test]
fn pictures_that_nothing_uses_are_named() {
    let files =
        Fixture::new(&[MINI, GACHA, "//- config/banners/a.ron\n(name: \"A\", artwork: \"storm.png\")"]);
    for name in ["Mewtwo.png", "2.png", "2.jpg", "3.gif"] {
        files.write(&format!("{ART}/{name}"), plain_png(16, 16, RED));
    }
    files.write(&format!("{TEXTURES}/tcg/cardback.png"), plain_png(16, 16, RED));
    let notes = baked(&files).0.diagnostics;
    for pieces in [
        "nothing uses 1 picture here: Mewtwo.png",
        "`2.jpg` and `2.png`",
        "3.gif … not read",
        "cardback.png",
        "storm.png … `a`",
    ] {
        assert_says(&notes, pieces);
    }
}

#[test]
fn a_damaged_or_oversized_picture_is_named_and_the_last_pack_stays() {
    let files = mini();
    let good = baked(&files).1;
    let noise = DynamicImage::from(RgbaImage::from_fn(200, 150, |x, y| {
        Rgba([(x * y) as u8, x as u8, (x ^ y) as u8, 255])
    }));
    let [png, jpeg] = [ImageFormat::Png, ImageFormat::Jpeg].map(|format| encoded(noise.to_rgb8(), format));
    let cases = [
        (&png[..png.len() / 2], ""),
        (&jpeg[..jpeg.len() / 2], "cut short"),
        (b"text", "not a PNG"),
        (&plain_png(8193, 1, RED), "8192 pixels"),
    ];
    for (bytes, cause) in cases {
        files.write(&format!("{ART}/4.png"), bytes);
        assert_refused(&files, &format!("{ART}/4.png … cannot be used … {cause}"));
        assert_eq!(crate::Zip::read(&files.path("dist/resource-pack.zip")).0, good.0);
    }
    files.write(&format!("{ART}/4.png"), plain_png(8192, 1, RED));
    assert!(try_bake(&files).is_ok());
}

#[test]
fn any_name_is_drawn_as_text_and_stays_inside_its_card() {
    let files = mini();
    let names = ["<b>&\"\"'", "{{ 1 + 1 }}", "2", "é ♀ ♂ δ 100%", &"Wide Words ".repeat(20), "i"];
    let rows: String = names
        .iter()
        .zip(1..)
        .map(|(name, number)| format!("{number},\"{name}\",common,{}\n", "long text ".repeat(80)))
        .collect();
    files.write(MINI_CARDS, format!("number,name,rarity,text\n{rows}"));
    let (baked, zip) = baked(&files);
    assert_eq!(lines(&baked.diagnostics), "");
    let part = |number, x, width| {
        image::imageops::crop_imm(&zip.card(number), x, 10, width, 26).to_image().into_raw()
    };
    assert_eq!((1..=6).map(|number| part(number, 18, 200)).collect::<BTreeSet<_>>().len(), 6);
    assert_eq!(part(5, 217, 39), part(6, 217, 39));
    let lang = zip.json("assets/pullsmith/lang/en_us.json");
    assert_eq!(
        [&lang["item.pullsmith.card.demo.mini.1"], &lang["item.pullsmith.card.demo.mini.4"]],
        ["<b>&\"'", "é ♀ ♂ δ 100%%"]
    );
}

#[test]
fn a_missing_letter_says_how_to_add_a_font_and_a_font_mends_it() {
    let files = mini();
    files.replace(MINI_CARDS, "Onix", "Onix \u{1d670}");
    let (without, before) = baked(&files);
    assert_says(&without.diagnostics, "assets/pullsmith/fonts … U+1D670 … card 5 of `demo:mini` … .ttf");
    files.write("assets/pullsmith/fonts/mono.ttf", dejavu::sans_mono::regular());
    let (with, after) = baked(&files);
    assert!(
        with.diagnostics.is_empty() && before.card(5) != after.card(5) && before.card(6) == after.card(6)
    );
}

#[test]
fn an_owners_template_takes_the_built_in_ones_place() {
    let (files, path) = (mini(), "assets/pullsmith/templates/card.svg");
    let svg = |body: &str| {
        format!("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 10 10\">\n{body}</svg>")
    };
    files.write(
        path,
        format!(
            "\u{feff}{}",
            svg("<rect width=\"10\" height=\"10\" fill=\"{{ 'red' if rarity.holo else 'blue' }}\"/>")
        ),
    );
    let zip = baked(&files).1;
    assert_eq!([zip.card(1)[(9, 9)].0, zip.card(2)[(9, 9)].0], [RED, BLUE]);
    let endless = "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}";
    for (body, fault) in [
        ("{% if %}", ":2 this template cannot be filled in"),
        ("<g>", ":1 this template is not valid SVG"),
        (endless, ":2 … fuel"),
    ] {
        files.write(path, svg(body));
        assert_refused(&files, &format!("{path}{fault}"));
    }
}

#[test]
fn a_jpeg_may_have_data_after_its_end_but_may_not_be_cut_short() {
    let files = mini();
    let jpeg = encoded(image::RgbImage::from_pixel(208, 144, image::Rgb([255, 0, 0])), ImageFormat::Jpeg);
    files.write(&format!("{ART}/1.jpg"), [&jpeg[..], b"ftypmp42 \xff\xda and more of a video"].concat());
    assert!(is_near(baked(&files).1.card(1).get_pixel(128, 110), RED));
    // The marks of a thumbnail, in a segment of its own, say nothing of the picture.
    let thumbnail = b"\xff\xe1\x00\x08\xff\xd8\xff\xda\xff\xd9";
    files.write(&format!("{ART}/1.jpg"), [&jpeg[..2], thumbnail, &jpeg[2..jpeg.len() - 20]].concat());
    assert_refused(&files, "1.jpg … cut short");
}
