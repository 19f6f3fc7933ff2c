//! `wasm-bindgen` as a crate of the workspace, so that `Cargo.lock` keeps it at the one version
//! that can read the module.

mod order;

use std::env::args_os;
use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, module, folder] = &Vec::from_iter(args_os())[..] else {
        bail!("usage: teahouse-bind MODULE FOLDER");
    };
    let mut bindgen = Bindgen::new();
    (bindgen.input_path(module).web(true)?)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    let bound = Path::new(folder).join(format!("{}_bg.wasm", bindgen.stem()?));
    Ok(fs::write(
        &bound,
        order::with_alike_functions_together(&fs::read(&bound)?)?,
    )?)
}
