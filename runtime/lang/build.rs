//! `include_dir!` notices an edited file, but not a new one.

fn main() {
    println!("cargo::rerun-if-changed=messages");
}
