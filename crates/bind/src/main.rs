//! `wasm-bindgen` as a crate of the workspace, so that `Cargo.lock` keeps it at the one version
//! that can read the module.

use std::env::args_os;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, module, folder] = &Vec::from_iter(args_os())[..] else {
        bail!("usage: teahouse-bind MODULE FOLDER");
    };
    (Bindgen::new().input_path(module).web(true)?)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
