//! Measures two skills as the literature does: no bidding, and each deck played from both sides.

use super::skill::Skill;
use super::turns::ranked_turns;
use crate::Rng;
use crate::doudizhu::model::World;
use crate::doudizhu::{Deal, Knowledge, Options, Seat};

/// A farmer's stake is 1, so the landlord's is 2.
const STAKE: i64 = 2;

/// The landlord's points on the deal of a seed: the stake, doubled by each bomb, with no springs.
pub fn landlord_points(seed: u64, landlord: Skill, farmers: Skill) -> i64 {
    let mut world = World::dealt(&Deal::from_seed(seed, Options::default()).deck, None);
    // The players' own seed must say nothing about the deal.
    let players_seed = Rng::stream(seed, 1).next_u64();
    let (mut turns, mut stake) = (Vec::new(), STAKE);
    loop {
        let (position, seat) = (world.position(), world.memory.trick.to_move);
        let known =
            Knowledge::unchecked(position.hand(), world.memory.at_the_start(), turns.clone());
        let skill = [landlord, farmers, farmers][seat];
        let turn = ranked_turns(&known, skill, players_seed, &|| false)[0];
        stake <<= u8::from(turn.is_some_and(|play| play.kind().is_explosive()));
        if position.is_won_by(turn) {
            return if seat == Seat::LANDLORD {
                stake
            } else {
                -stake
            };
        }
        world.make(turn);
        turns.push(turn);
    }
}
