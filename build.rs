//! Rebuilds the executable when `assets` changes, and links it as its system needs.

use std::process::Command;
use std::{env, io};

/// The first glibc that loads packed relocations.
const PACKING_GLIBC: (u32, u32) = (2, 36);
const ICON: &str = "packaging/windows/teahouse.ico";
const MAIN_STACK: usize = 8 << 20;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets");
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
