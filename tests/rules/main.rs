//! The rules, by example and by property.

mod doudizhu;
mod fifteen;
mod shared;
mod sheep;
