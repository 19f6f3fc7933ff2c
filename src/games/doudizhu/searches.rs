//! Dou Dizhu's thinking: a computer's move, a hint, and the review of a game. Each sees a view alone.

use rules::doudizhu::bot::{self, Skill};
use rules::doudizhu::solver::{Ranking, Solver, best_moves};
use rules::doudizhu::{Deed, Endgame, Hand, Host, HostMove, Move, View};
use rules::{Playthrough, Stop, msg};
use serde::{Deserialize, Serialize};

use crate::files::store::Save;
use crate::games::adviser::{Advice, Adviser};
use crate::platform::{Needs, Search, Worker};

/// Asks for a computer player's move.
#[derive(Serialize, Deserialize)]
pub struct ComputersTurn {
    pub view: View,
    pub skill: Skill,
    pub seed: u64,
}

impl Search for ComputersTurn {
    type Answer = HostMove;
    const NEEDS: Needs = Needs::Model;

    fn run(self, worker: &Worker) -> HostMove {
        let mv = bot::decide(&self.view, self.skill, self.seed, worker.stop);
        HostMove::Move(self.view.seat(), mv)
    }
}

/// Asks what the expert would do in the player's place. One position always gives the same
/// answer, so that the review of a game agrees with the hints that it gave.
#[derive(Serialize, Deserialize)]
pub struct ExpertsChoice {
    pub view: View,
    /// How many entries the game has so far.
    pub seed: u64,
}

impl ExpertsChoice {
    fn at(playthrough: &Playthrough<Host>) -> Self {
        let host = playthrough.game();
        Self {
            view: host.view(host.person()),
            seed: playthrough.moves().len() as u64,
        }
    }

    fn ranking(&self, stop: Stop) -> Ranking<Move> {
        let solved = self.view.is_endgame().then(|| best_moves(&self.view, stop));
        solved.flatten().unwrap_or_else(|| Ranking {
            moves: bot::suggestions(&self.view, self.seed, stop),
            winning: None,
        })
    }
}

impl Search for ExpertsChoice {
    type Answer = Advice<HostMove>;
    const NEEDS: Needs = Needs::Model;

    fn run(self, worker: &Worker) -> Advice<HostMove> {
        let Ranking { moves, winning } = self.ranking(worker.stop);
        let others = Vec::from_iter(
            moves
                .into_iter()
                .map(|mv| HostMove::Move(self.view.seat(), mv)),
        );
        Advice {
            line: others.iter().take(1).cloned().collect(),
            others,
            remark: match winning {
                Some(0) => Some(msg!("doudizhu-table-hint-lost")),
                None if self.view.is_endgame() => Some(msg!("doudizhu-table-hint-guess")),
                _ => None,
            },
        }
    }
}

impl Adviser for Host {
    fn question(
        save: &Save<Self>,
        _: &[HostMove],
        _: &Self::Settings,
    ) -> impl Search<Answer = Advice<HostMove>> {
        ExpertsChoice::at(&save.playthrough)
    }
}

/// Asks whether the landlord wins an endgame against the best defence. `None` is not known.
#[derive(Serialize, Deserialize)]
pub struct LandlordWins(pub Endgame);

impl Search for LandlordWins {
    type Answer = Option<bool>;

    fn run(self, worker: &Worker) -> Option<bool> {
        Solver::at_the_table(worker.stop)
            .winning_turn(&self.0.position())
            .map(|turn| turn.is_some())
    }
}

/// Asks at which turns of a game the expert would have moved otherwise than the player did.
#[derive(Serialize, Deserialize)]
pub struct Review(pub Playthrough<Host>);

/// What the expert would have done instead of the move that leads to position `after`.
#[derive(Serialize, Deserialize)]
pub struct Difference {
    pub after: usize,
    pub instead: Deed,
    /// The winning chance after the expert's move and after the player's. A bid has none.
    pub chances: Option<[f32; 2]>,
}

impl Search for Review {
    type Answer = Vec<Difference>;
    const NEEDS: Needs = Needs::Model;

    fn run(mut self, worker: &Worker) -> Vec<Difference> {
        let mut differences = Vec::new();
        self.0.seek(0);
        while let Some(next) = self.0.undone().first().filter(|_| !(worker.stop)()) {
            let choice = ExpertsChoice::at(&self.0);
            if let (HostMove::Move(_, made), true) = (next, choice.view.is_my_turn()) {
                // With no proof, only the expert's own choice counts; in a lost position, none does.
                let Ranking { mut moves, winning } = choice.ranking(worker.stop);
                moves.truncate(winning.unwrap_or(1));
                if !moves.iter().any(|good| is_same(good, made))
                    && let Some(best) = moves.first()
                    && let Ok(instead) = choice.view.action_of(best)
                {
                    let reckoned =
                        || bot::chances(&choice.view, [best, made], choice.seed, worker.stop);
                    let chances = winning.map(|_| [1.0, 0.0]).or_else(reckoned);
                    let after = self.0.moves().len() + 1;
                    differences.push(Difference {
                        after,
                        instead,
                        chances,
                    });
                }
            }
            self.0.redo();
        }
        differences
    }
}

/// Suits never matter.
fn is_same(one: &Move, other: &Move) -> bool {
    match (one, other) {
        (Move::Play(one), Move::Play(other)) => Hand::of_cards(one) == Hand::of_cards(other),
        (Move::PlayAs(one, reading), Move::PlayAs(other, as_what)) => {
            (Hand::of_cards(one), reading) == (Hand::of_cards(other), as_what)
        }
        _ => one == other,
    }
}
