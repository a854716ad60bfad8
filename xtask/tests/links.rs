//! Every link within the manual leads to a file, and to a heading where it names one.

use std::fs;
use std::path::Path;

/// Spells a heading as GitHub's anchors do.
fn anchor(heading: &str) -> String {
    let kept = heading
        .to_lowercase()
        .replace(|letter: char| !letter.is_alphanumeric() && !" -_".contains(letter), "");
    kept.trim().replace(' ', "-")
}

fn prose(path: &Path) -> String {
    fs::read_to_string(path).unwrap().split("```").step_by(2).collect()
}

#[test]
fn no_link_in_the_manual_is_broken() {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let docs =
        walkdir::WalkDir::new(checkout.join("docs")).into_iter().map(|entry| entry.unwrap().into_path());
    let pages = docs.filter(|path| path.extension().is_some_and(|it| it == "md"));
    let (mut broken, mut count) = (Vec::new(), 0);
    for page in pages.chain(["README.md", "ARCHITECTURE.md"].map(|name| checkout.join(name))) {
        let text = prose(&page).replace("src=\"", "](");
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '"']).next());
        for target in targets.filter(|target| !target.contains("://")) {
            let (file, heading) = target.split_once('#').unwrap_or((target, ""));
            let file = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading =
                || prose(&file).lines().any(|line| line.starts_with('#') && anchor(line) == heading);
            if !(file.exists() && (heading.is_empty() || has_heading())) {
                broken.push(format!("{}: {target}", page.display()));
            }
            count += 1;
        }
    }
    assert!(count > 200 && broken.is_empty(), "{broken:#?}");
}
