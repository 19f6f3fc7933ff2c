//! Trains the Dou Dizhu networks from nothing, by self-play on one thread. The defaults give the
//! weights that are shipped.
//!
//! `cargo run --release --no-default-features --example train_doudizhu -- weights.bin`

mod learner;
mod lesson;

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use clap::Parser;
use rules::Rng;
use rules::doudizhu::model::{CRITIC_INPUTS, Choice, Model, POLICY_INPUTS, World};
use rules::doudizhu::{Deck, Options, Seat};

use learner::random_network;
use lesson::Student;

/// One game in this many is dealt without shuffling, so that the networks know hands full of bombs.
const NO_SHUFFLE_EVERY: u64 = 16;
/// Games with wild cards are slow to play, and most of what they teach is in the others too.
const WILD_EVERY: u64 = 41;
const DECKS_A_REPORT: u64 = 2000;

#[derive(Parser)]
struct Arguments {
    /// Where to write the weights, at every report
    output: PathBuf,
    #[arg(long, default_value_t = 10_000_000)]
    games: u64,
    #[arg(long, default_value_t = 250_000)]
    games_a_report: u64,
    #[arg(long, default_value_t = 100)]
    games_a_step: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The learning rate at the start and at the end
    #[arg(long, num_args = 2, default_values_t = [1.5e-3, 0.0])]
    rate: Vec<f32>,
    /// The policy's temperature at the start and at the end
    #[arg(long, num_args = 2, default_values_t = [0.02, 0.004])]
    temperature: Vec<f32>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let mut rng = Rng::new(arguments.seed);
    let mut student = Student::new(Model {
        policy: random_network(POLICY_INPUTS, &mut rng),
        critic: random_network(CRITIC_INPUTS, &mut rng),
    });
    let mut earlier = student.model.clone();
    for game in 1..=arguments.games {
        let progress = game as f32 / arguments.games as f32;
        let now = |ends: &[f32]| ends[0] + (ends[1] - ends[0]) * progress;
        let options = Options {
            no_shuffle: game.is_multiple_of(NO_SHUFFLE_EVERY),
            ..Options::default()
        };
        let deck = Deck::shuffled(&mut rng, options);
        let world = World::dealt(&deck, game.is_multiple_of(WILD_EVERY).then(|| deck.wild()));
        student.play(world, now(&arguments.temperature), &mut rng);
        if game.is_multiple_of(arguments.games_a_step) {
            student.step(now(&arguments.rate));
        }
        if game.is_multiple_of(arguments.games_a_report) || game == arguments.games {
            fs::write(&arguments.output, student.model.to_bytes())?;
            let rate = win_rate(&student.model, &earlier);
            println!("{game} games: wins {rate:.3} against the last report's policy");
            earlier = student.model.clone();
        }
    }
    Ok(())
}

/// Over decks that are each played twice, with the roles swapped.
fn win_rate(ours: &Model, theirs: &Model) -> f32 {
    let wins = (0..DECKS_A_REPORT).map(|seed| {
        let world = World::dealt(
            &Deck::shuffled(&mut Rng::new(seed), Options::default()),
            None,
        );
        u32::from(landlord_wins(world, ours, theirs))
            + u32::from(!landlord_wins(world, theirs, ours))
    });
    wins.sum::<u32>() as f32 / (2 * DECKS_A_REPORT) as f32
}

fn landlord_wins(mut world: World, landlord: &Model, farmers: &Model) -> bool {
    loop {
        let turns = match world.skip_to_decision() {
            Ok(turns) => turns,
            Err((winner, _)) => return winner == Seat::LANDLORD,
        };
        let model = [landlord, farmers, farmers][world.memory.trick.to_move];
        let choice = Choice::new(world.position().hand(), &world.memory, &turns);
        world.make(model.favourite(&choice).turn);
    }
}
