//! Names this version of the baker by its own text, so that a cache never outlives the code that drew it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};

use walkdir::WalkDir;

const INPUTS: [&str; 6] = ["src/cobblemon", "src/draw", "src/pixels", "templates", "fonts", "../Cargo.lock"];

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    for input in INPUTS.into_iter().filter(|input| Path::new(input).exists()) {
        println!("cargo::rerun-if-changed={input}");
        for entry in WalkDir::new(input).sort_by_file_name() {
            let path = entry?.into_path();
            if path.is_file() {
                fs::read(path)?.hash(&mut hasher);
            }
        }
    }
    println!("cargo::rustc-env=BAKER_VERSION={:016x}", hasher.finish());
    Ok(())
}
