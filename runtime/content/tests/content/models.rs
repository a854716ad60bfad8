use pullsmith_fixture::{Fixture, GACHA};

use crate::check;

const WARNING: &str = "warning config/banners/sea.ron:1 … not known to have a model for Kyogre, Arceus |";

fn sea(keys: &str) -> String {
    let pools = r#"{"legendary": (featured: ["kyogre", "mew"], others: ["arceus", "kyogre"])}"#;
    format!("//- config/banners/sea.ron\n(name: \"Sea\", {keys} pools: {pools})")
}

#[test]
fn a_banner_that_opens_with_species_that_have_no_model_gets_a_warning() {
    for keys in [r#"kind: "permanent","#, r#"schedule: [(start: "2030-01-01", end: "2030-01-02")],"#] {
        check(&Fixture::new(&[GACHA, &sea(keys)]), &[WARNING]);
    }
    let example = Fixture::new(&[GACHA, &sea("")]);
    check(&example, &[]);
    example.replace("config/gacha.ron", r#""b"]"#, r#""b", "sea"]"#);
    check(&example, &[WARNING]);
    example.replace("config/gacha.ron", "tiers:", r#"addon_species: ["Kyogre", "arceus"], tiers:"#);
    check(&example, &[]);
}

#[test]
fn with_a_jar_it_is_the_jar_that_tells() {
    let settings = "//- config/server.toml\npack.cobblemon = \"Cobblemon.jar\"";
    check(&Fixture::new(&[GACHA, &sea(r#"kind: "permanent","#), settings]), &[]);
}
