//! Two networks learned by self-play (`examples/train_doudizhu`).
//!
//! The policy scores each legal turn from what its seat knows. The critic sees all three hands and
//! gives a turn's [`Prospect`]; in a real game it is only ever shown guessed hands.

mod choice;
mod inputs;
pub mod network;
pub mod probability;
mod prospect;
mod world;

use std::sync::OnceLock;

pub use choice::{Candidate, Choice, POLICY_INPUTS};
pub use inputs::Inputs;
use network::{Network, Row};
use probability::softmax;
pub use prospect::{Prospect, doubling_by};
pub use world::{CRITIC_INPUTS, Hidden, World};

/// Starts the weights, and changes whenever the inputs or the layers do.
const FORMAT: &[u8] = b"teahouse doudizhu model 2\n";

#[derive(Clone)]
pub struct Model {
    pub policy: Network,
    pub critic: Network,
}

static BUILT_IN: OnceLock<Model> = OnceLock::new();

impl Model {
    pub fn built_in() -> &'static Self {
        let weights: &[u8] = cfg_select! {
            feature = "weights" => include_bytes!("weights.bin"),
            _ => &[],
        };
        Self::install(weights)
    }

    /// Makes the content of `weights.bin` the built-in model, unless there is one already.
    pub fn install(weights: &[u8]) -> &'static Self {
        BUILT_IN.get_or_init(|| Self::from_bytes(weights).expect("the weights fit the inputs"))
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut bytes = bytes.strip_prefix(FORMAT)?;
        let model = Self {
            policy: Network::read(POLICY_INPUTS, &mut bytes)?,
            critic: Network::read(CRITIC_INPUTS, &mut bytes)?,
        };
        bytes.is_empty().then_some(model)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = FORMAT.to_vec();
        self.policy.write(&mut bytes);
        self.critic.write(&mut bytes);
        bytes
    }

    /// The policy's score for each candidate: the logarithm of its probability, plus a constant.
    pub fn scores(&self, choice: &Choice) -> Vec<f32> {
        let mut context = Row::default();
        self.policy.add_inputs(&mut context, choice.context.on());
        let score = |candidate: &Candidate| {
            let mut first = context;
            self.policy.add_inputs(&mut first, candidate.inputs.on());
            self.policy.finish(choice.head, &first).1
        };
        choice.candidates.iter().map(score).collect()
    }

    /// How likely each candidate is. A `looseness` above 1 evens them out, as for a weaker player.
    pub fn probabilities(&self, choice: &Choice, looseness: f32) -> Vec<f32> {
        let mut scores = self.scores(choice);
        scores.iter_mut().for_each(|score| *score /= looseness);
        softmax(&mut scores);
        scores
    }

    /// The candidate that the policy likes best.
    pub fn favourite<'a>(&self, choice: &'a Choice) -> &'a Candidate {
        let scores = self.scores(choice);
        let best = (0..scores.len()).max_by(|&a, &b| scores[a].total_cmp(&scores[b]));
        &choice.candidates[best.unwrap_or(0)]
    }

    /// What the critic expects for the side to move, if it makes the policy's favourite.
    pub fn prospect(&self, world: &World, choice: &Choice) -> Prospect {
        let candidate = self.favourite(choice);
        let (hidden, mut first) = (Hidden::new(world), Row::default());
        let answers = hidden.inputs_for(candidate);
        for inputs in [
            &choice.context,
            &hidden.context,
            &candidate.inputs,
            &answers,
        ] {
            self.critic.add_inputs(&mut first, inputs.on());
        }
        let (second, output) = self.critic.finish(choice.head, &first);
        Prospect::read(output, self.critic.side_output(choice.head, &second)).before(candidate.turn)
    }
}
