use std::io::{BufRead, BufReader};
use std::process::Stdio;

use pullsmith_fixture::{Fixture, GACHA, MINI, MINI_CARDS, eventually};
use serde_json::{Value, json};

use crate::{Server, command, json, run, token};

const BACK: &str = "assets/demo/templates/back.svg";
const BLANK: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>"#;

fn download(server: &Server, path: &str) -> (u16, Vec<u8>) {
    let mut response = ureq::Agent::new_with_config(server.api.agent.config().clone())
        .get(format!("{}{path}", server.api.url))
        .call()
        .unwrap();
    (response.status().as_u16(), response.body_mut().read_to_vec().unwrap())
}

fn next_pack(server: &Server, after: &Value) -> Value {
    eventually("a new pack", || Some(server.api.get("/v1/pack")["sha1"].take()).filter(|sha1| sha1 != after))
}

#[test]
fn pack_prints_the_lines_for_server_properties() {
    let files = Fixture::new(&[MINI, "//- config/server.toml\npack.url = \"https://cards.example.org/\""]);
    let report = json(&files, "pack --out out --sheets");
    let (sha1, length) = (
        report["sha1"].as_str().unwrap(),
        std::fs::metadata(report["path"].as_str().unwrap()).unwrap().len(),
    );
    assert_eq!(
        json!([report["bytes"], report["rebuilt"], files.path("out/sheets/demo_mini.png").exists()]),
        json!([length, 30, true])
    );
    let (status, out, _) = run(&files, "pack");
    assert!(
        status == 0
            && out.ends_with(&format!(
                "resource-pack=https://cards.example.org/pack/{sha1}.zip\nresource-pack-sha1={sha1}\n"
            )),
        "{out}"
    );

    assert_eq!(json(&files, "pack --copy-templates")["copied"], 26);
    assert_eq!(json(&files, "pack")["sha1"], sha1);
    files.write("data/demo/tcg/sets/mini/art/1.png", "text");
    let (status, out, err) = run(&files, "pack");
    assert!(status == 1 && out.is_empty() && err.contains("art/1.png"), "{err}");
}

#[test]
fn watch_bakes_again_after_an_edit() {
    let files = Fixture::new(&[MINI]);
    let mut watching = command(&files, "pack --watch --json").stdout(Stdio::piped()).spawn().unwrap();
    let mut reports = BufReader::new(watching.stdout.take().unwrap())
        .lines()
        .map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
    let first = reports.next();
    files.replace(MINI_CARDS, "Onix", "Steelix");
    let second = reports.next();
    watching.kill().and_then(|()| watching.wait()).unwrap();
    assert_eq!([first, second].map(|report| report.unwrap()["rebuilt"].take()), [30, 1]);
}

#[test]
fn serve_hosts_the_newest_pack_and_keeps_the_earlier_ones() {
    let files = Fixture::new(&[MINI]);
    let (server, secret) = (Server::start(&files), token(&files, "admin"));
    let first = next_pack(&server, &Value::Null);
    assert_eq!(json(&files, "pack")["sha1"], first);
    let first_zip = (200, std::fs::read(files.path("dist/resource-pack.zip")).unwrap());
    assert_eq!(download(&server, "/pack/resource-pack.zip"), first_zip);

    files.replace(MINI_CARDS, "Onix", "Steelix");
    let second = next_pack(&server, &first);
    files.write(BACK, BLANK);
    let third = next_pack(&server, &second);
    files.write(BACK, "<svg");
    let status = eventually("the fault", || {
        Some(server.with(&secret).get("/v1/pack")).filter(|status| status["diagnostics"][0]["file"] == BACK)
    });
    assert_eq!((&status["sha1"], &server.api.get("/v1/pack")["diagnostics"]), (&third, &json!([])));

    drop(server);
    let server = Server::start(&files);
    assert_eq!(download(&server, &format!("/pack/{}.zip", first.as_str().unwrap())), first_zip);
    assert_eq!(
        download(&server, "/pack/resource-pack.zip"),
        download(&server, status["path"].as_str().unwrap())
    );
    assert_eq!(download(&server, "/pack/..%2Fhosted.zip").0, 404);
}

#[test]
fn serve_draws_single_pictures_and_follows_the_art() {
    let files = Fixture::new(&[MINI, GACHA, "//- config/server.toml\npack.host = false"]);
    let server = Server::start(&files);
    let size = |path: &str| {
        let (status, png) = download(&server, &format!("/art/{path}"));
        let side = |at: usize| u32::from_be_bytes(png[at..at + 4].try_into().unwrap());
        if status == 200 { Ok((side(16), side(20))) } else { Err(status) }
    };
    assert_eq!(size("card/demo:mini/1.png?scale=2"), Ok((512, 704)));
    assert_eq!(size("wrapper/mini/red.png"), Ok((240, 368)));
    assert_eq!(size("banner/a.png?plain=1"), Ok((640, 272)));
    assert_eq!(size("pokemon/Mr.%20Mime.png?aspects=shiny"), Ok((256, 256)));
    for prize in ["item/cobblemon:poke_ball.png", "item/mod:tools/saw.png", "prize/hoard.png.png", "gift.png"]
    {
        assert_eq!(size(prize), Ok((256, 256)), "{prize}");
    }
    assert_eq!(size("wish.png?scale=4"), Err(400));
    for unknown in ["card/mini/7.png", "card/maxi/1.png", "wrapper/mini/green.png", "banner/c.png", "wish"] {
        assert_eq!(size(unknown), Err(404), "{unknown}");
    }

    let url = format!("{}/art/back/mini.png", server.api.url);
    let first = server.api.agent.get(&url).call().unwrap();
    let again =
        || server.api.agent.get(&url).header("If-None-Match", &first.headers()["etag"]).call().unwrap();
    assert_eq!(again().status(), 304);
    files.write(BACK, BLANK);
    eventually("the new back", || (again().status() == 200).then_some(()));
}

#[test]
fn portrait_says_how_to_name_a_jar() {
    let (status, _, err) = run(&Fixture::new(&[MINI]), "portrait pikachu");
    assert!(status == 1 && err.contains("--cobblemon JAR"), "{err}");
    let (_, _, err) =
        run(&Fixture::new(&["//- config/server.toml\npack.cobblemon = mod.jar"]), "portrait pikachu");
    assert!(err.contains("server.toml:1"), "{err}");
}

#[test]
fn out_may_not_be_where_a_bake_reads() {
    let files =
        Fixture::new(&[MINI, "//- other/assets/a/x.txt\nx\n//- data/demo/tcg/sets/mini/art/notes.txt\nx"]);
    for out in ["assets/out", "dist/../assets", "data/demo/tcg/sets/mini/art", "other/assets/a"] {
        let (status, _, err) = run(&files, &format!("pack --merge other --out {out}"));
        assert!(status == 1 && err.contains("would go into the next"), "{out}: {err}");
    }
    assert_eq!(run(&files, "pack --merge other --out other/dist").0, 0);
    let (status, _, err) = run(&files, "pack --merge other/dist/resource-pack.zip --out other/dist");
    assert!(status == 1 && err.contains("would go into the next"), "{err}");
}

#[test]
fn only_a_download_marks_a_pack_as_in_use() {
    let files = Fixture::new(&[MINI]);
    let server = Server::start(&files);
    let sha1 = next_pack(&server, &Value::Null);
    let path = format!("/pack/{}.zip", sha1.as_str().unwrap());
    let mark = files.path(&format!("state/pack/shelf/{}.used", sha1.as_str().unwrap()));
    assert_eq!(server.api.agent.head(format!("{}{path}", server.api.url)).call().unwrap().status(), 200);
    assert!(!mark.exists());
    assert!(download(&server, &path).0 == 200 && mark.exists());
}
