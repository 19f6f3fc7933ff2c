//! The rules, by example and by property.

#[path = "../common/mod.rs"]
mod common;
mod doudizhu;
mod fifteen;
mod shared;
mod sheep;
