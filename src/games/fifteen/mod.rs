//! What Fifteen has beside its rules and its scene.

pub mod cache;
pub mod solver;
