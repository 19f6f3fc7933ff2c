//! Sheep's thinking: hints, the lamp's verdict, the way back to a win, and a level's win rate.

use rules::sheep::{self, DealError, HINT_BUDGET, Layout, Move, Sheep, Verdict, WayBack, WinRate};
use rules::{Playthrough, msg};
use serde::{Deserialize, Serialize};

use crate::files::store::Save;
use crate::games::adviser::{Advice, Adviser};
use crate::platform::{Search, Worker};

/// A position, and a line that won from an earlier one. Trying that first often saves the search.
#[derive(Serialize, Deserialize)]
pub struct Situation {
    pub playthrough: Playthrough<Sheep>,
    pub known: Vec<Move>,
}

#[derive(Serialize, Deserialize)]
struct BestPick(Situation);

impl Search for BestPick {
    type Answer = Advice<Move>;

    fn run(self, worker: &Worker) -> Advice<Move> {
        let advice = Prospects(self.0).run(worker);
        let remark = match (&advice.verdict, &advice.line) {
            (Verdict::Winnable(_), _) => None,
            (_, Some(_)) => Some(msg!("sheep-table-hint-prop")),
            (Verdict::Unwinnable, None) => Some(msg!("sheep-table-hint-lost")),
            (Verdict::Unknown, None) => Some(msg!("sheep-table-hint-guess")),
        };
        let guess = || advice.suggestions.iter().take(1).cloned().collect();
        Advice {
            line: advice.line.unwrap_or_else(guess).into(),
            others: advice.suggestions,
            remark,
        }
    }
}

impl Adviser for Sheep {
    fn question(
        save: &Save<Self>,
        known: &[Move],
        _: &Self::Settings,
    ) -> impl Search<Answer = Advice<Move>> {
        let (playthrough, known) = (save.playthrough.clone(), known.to_vec());
        BestPick(Situation { playthrough, known })
    }

    fn alternatives(&self) -> Vec<Move> {
        let mut free: Vec<usize> = self.pickable().collect();
        let in_tray = |tile: usize| {
            let alike = |held: &&usize| self.kind(**held) == self.kind(tile);
            self.tray().iter().filter(alike).count()
        };
        free.sort_by_key(|&tile| std::cmp::Reverse(in_tray(tile)));
        free.into_iter().map(Move::Pick).collect()
    }
}

/// Asks whether the position can still be won, and how.
#[derive(Serialize, Deserialize)]
pub struct Prospects(pub Situation);

impl Search for Prospects {
    type Answer = sheep::Assessment;

    fn run(self, worker: &Worker) -> sheep::Assessment {
        sheep::advise(&self.0.playthrough, &self.0.known, HINT_BUDGET, worker.stop)
    }
}

/// Asks for the latest position of the game that is known to be winnable.
#[derive(Serialize, Deserialize)]
pub struct LastChance(pub Situation);

impl Search for LastChance {
    type Answer = Option<WayBack>;

    fn run(self, worker: &Worker) -> Option<WayBack> {
        sheep::way_back(&self.0.playthrough, &self.0.known, HINT_BUDGET, worker.stop)
    }
}

/// Asks where a lost game went wrong.
#[derive(Serialize, Deserialize)]
pub struct Inquest(pub Situation);

impl Search for Inquest {
    type Answer = sheep::TurningPoint;

    fn run(self, worker: &Worker) -> sheep::TurningPoint {
        sheep::turning_point(&self.0.playthrough, &self.0.known, HINT_BUDGET, worker.stop)
    }
}

/// Asks for the move that the shuffle prop makes.
#[derive(Serialize, Deserialize)]
pub struct Reshuffle {
    pub playthrough: Playthrough<Sheep>,
    pub seed: u64,
}

impl Search for Reshuffle {
    type Answer = Move;

    fn run(self, worker: &Worker) -> Move {
        sheep::shuffle(self.playthrough.game(), self.seed, worker.stop)
    }
}

/// Asks how often the simulated player wins a layout.
#[derive(Serialize, Deserialize)]
pub struct Simulation(pub Layout);

impl Search for Simulation {
    type Answer = Result<WinRate, DealError>;

    fn run(self, worker: &Worker) -> Self::Answer {
        /// A large level is dealt fewer times, so that its figure comes about as soon.
        const TILES_TO_DEAL: usize = 6_000;
        let deals = (TILES_TO_DEAL / self.0.places.len().max(1)).clamp(3, 30);
        sheep::win_rate(&self.0, deals as u32, worker.stop)
    }
}
