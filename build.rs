//! Prepares the assets that the executable holds, and links it as its system needs.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

use flate2::{Compression, read::ZlibEncoder};

/// The first glibc that loads packed relocations.
const PACKING_GLIBC: (u32, u32) = (2, 36);
const ICON: &str = "packaging/windows/teahouse.ico";
const MAIN_STACK: usize = 8 << 20;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets");
    if env::var("CARGO_CFG_TARGET_FAMILY").as_deref() != Ok("wasm") {
        let copy = Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("assets");
        if copy.exists() {
            fs::remove_dir_all(&copy)?;
        }
        copy_with_fonts_packed(Path::new("assets"), &copy)?;
    }
    // Unpacked, the engine's relocations take 13 MiB, in the file and again in memory.
    if target_glibc().is_some_and(|version| version >= PACKING_GLIBC) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        println!("cargo::rerun-if-changed={ICON}");
        let mut resources = winresource::WindowsResource::new();
        resources.set_icon(ICON).set("ProductName", "Teahouse");
        resources.set("FileDescription", "Teahouse").compile()?;
        // As on Linux. The commands search on the main thread.
        match env::var("CARGO_CFG_TARGET_ENV").as_deref() {
            Ok("msvc") => println!("cargo::rustc-link-arg-bins=/STACK:{MAIN_STACK}"),
            _ => println!("cargo::rustc-link-arg-bins=-Wl,--stack,{MAIN_STACK}"),
        }
    }
    Ok(())
}

/// The fonts are half of the assets, and nothing else there packs well.
fn copy_with_fonts_packed(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        let (from, to) = (from.join(&name), to.join(&name));
        if from.is_dir() {
            copy_with_fonts_packed(&from, &to)?;
        } else if from.extension().is_some_and(|ending| ending == "ttf") {
            let mut packed = ZlibEncoder::new(fs::File::open(from)?, Compression::best());
            io::copy(&mut packed, &mut fs::File::create(to)?)?;
        } else {
            fs::copy(from, to)?;
        }
    }
    Ok(())
}

/// Known only when building for this very system.
fn target_glibc() -> Option<(u32, u32)> {
    let target = env::var("TARGET").ok()?;
    if !target.contains("linux-gnu") || target != env::var("HOST").ok()? {
        return None;
    }
    let answer = Command::new("getconf").arg("GNU_LIBC_VERSION").output();
    let answer = String::from_utf8(answer.ok()?.stdout).ok()?;
    let mut numbers = answer.trim().strip_prefix("glibc ")?.split('.');
    Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
}
