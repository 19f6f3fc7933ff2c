//! What each game has beside its rules and its scene.

pub mod fifteen;
