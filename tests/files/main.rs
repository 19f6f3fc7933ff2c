//! What is read from and written to disks.

mod levels;
mod packs;
mod reader;
mod solver;
mod store;
