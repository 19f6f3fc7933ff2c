//! Rebuilds the executable when `assets` changes, and links it compactly where the system allows.

use std::env;
use std::process::Command;

/// The first glibc that loads packed relocations.
const PACKING_GLIBC: (u32, u32) = (2, 36);

fn main() {
    println!("cargo::rerun-if-changed=assets");
    // Unpacked, the engine's relocations take 13 MiB, in the file and again in memory.
    if target_glibc().is_some_and(|version| version >= PACKING_GLIBC) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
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
