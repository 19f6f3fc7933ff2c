//! The `assets` folder is compiled into the executable, so a change there must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
