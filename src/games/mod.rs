//! What each game owns besides its rules and its scene. Nothing here needs the engine.

pub mod doudizhu;
pub mod fifteen;
pub mod sheep;

use crate::files::levels::Format;

/// Every game's level files, for the commands.
pub const FORMATS: &[Format] = &[
    Format::of::<rules::doudizhu::Endgame>(),
    Format::of::<rules::sheep::Layout>(),
    Format::of::<fifteen::Puzzle>(),
];
