//! Where hints and autoplay come from.

use std::collections::VecDeque;

use rules::Message;
use serde::{Deserialize, Serialize};

use super::dealer::Dealer;
use crate::files::store::Save;
use crate::platform::Search;

pub trait Adviser: Dealer {
    /// The search for the player's best move. `known` is a line that won from an earlier position.
    fn question(
        save: &Save<Self>,
        known: &[Self::Move],
        settings: &Self::Settings,
    ) -> impl Search<Answer = Advice<Self::Move>>;

    /// The moves to offer after the best one, when the advice lists none. This must be quick.
    fn alternatives(&self) -> Vec<Self::Move> {
        Vec::new()
    }
}

#[derive(Serialize, Deserialize)]
pub struct Advice<Move> {
    /// The best move, then the moves that follow it as far as they are known.
    pub line: VecDeque<Move>,
    /// Other first moves, the better ones first.
    pub others: Vec<Move>,
    /// Shown with the hint, to say how much is proved.
    pub remark: Option<Message>,
}
