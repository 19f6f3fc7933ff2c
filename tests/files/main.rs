//! What is read from and written to disks.

#[path = "../common/mod.rs"]
mod common;
mod levels;
mod links;
mod packs;
mod progress;
mod reader;
mod searches;
mod solver;
mod standing;
mod store;
