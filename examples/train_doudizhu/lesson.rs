//! One game of self-play, and what the two networks learn from it.
//!
//! The critic learns the chance of each turn that was made, from Retrace returns. As it sees all
//! hands, it can also say what the other turns would have been worth on this very deal, so the
//! policy gets a gradient for every likely turn, nearly free of the luck of the cards.

use rules::Rng;
use rules::doudizhu::model::network::Row;
use rules::doudizhu::model::probability::{draw, sigmoid, softmax};
use rules::doudizhu::model::{CRITIC_INPUTS, Choice, Hidden, Inputs};
use rules::doudizhu::model::{Model, POLICY_INPUTS, World};
use rules::doudizhu::{Seat, Turn};

use crate::learner::{Learner, Pass, add_row};

/// How often a turn is drawn uniformly, so that the critic also meets mistakes.
const EXPLORATION: f32 = 0.02;
/// A turn less likely than this is left out of the lesson.
const NEGLIGIBLE: f32 = 0.004;
/// How much of the rest of the game counts towards a return, against the critic's own estimate.
const LAMBDA: f32 = 0.75;
/// How far the policy believes the return of the turn made, rather than the critic.
const TRUST_IN_RETURN: f32 = 0.6;

pub struct Student {
    pub model: Model,
    policy: Learner,
    critic: Learner,
}

/// A turn that the policy might have made.
struct Likely {
    candidate: usize,
    probability: f32,
    chance: f32,
    policy: Pass,
}

struct Decision {
    seat: Seat,
    choice: Choice,
    hidden: Hidden,
    likely: Vec<Likely>,
    /// The index in `likely` of the turn made, with the critic's inputs and pass for it.
    made: (usize, Inputs, Pass),
    /// Below 1 when exploration made the turn more likely than the policy would have.
    on_policy: f32,
}

impl Student {
    pub fn new(model: Model) -> Self {
        Self {
            model,
            policy: Learner::new(POLICY_INPUTS),
            critic: Learner::new(CRITIC_INPUTS),
        }
    }

    /// Plays a game and gathers its gradients. At a `temperature` of 0.01, the policy settles on
    /// making a turn `e` times less often for each 0.01 of winning chance that it gives away.
    pub fn play(&mut self, mut world: World, temperature: f32, rng: &mut Rng) {
        let mut decisions = Vec::new();
        let winner = loop {
            match world.skip_to_decision() {
                Ok(turns) => decisions.push(self.decide(&mut world, &turns, rng)),
                Err(winner) => break winner,
            }
        };
        // The return is carried backwards as the chance of the side of `owner`.
        let (mut owner, mut carried) = (winner, 1.0);
        for decision in decisions.iter().rev() {
            if !decision.seat.sides_with(owner) {
                (owner, carried) = (decision.seat, 1.0 - carried);
            }
            let surprise = carried - decision.likely[decision.made.0].chance;
            self.teach_critic(decision, surprise);
            self.teach_policy(decision, surprise, temperature);
            let expected = decision.mean(|likely| likely.chance);
            carried = (expected + LAMBDA * decision.on_policy * surprise).clamp(0.0, 1.0);
        }
    }

    pub fn step(&mut self, rate: f32) {
        self.policy.step(&mut self.model.policy, rate);
        self.critic.step(&mut self.model.critic, rate);
    }

    fn decide(&self, world: &mut World, turns: &[Turn], rng: &mut Rng) -> Decision {
        let Model { policy, critic } = &self.model;
        let choice = Choice::new(world.position().hand(), &world.memory, turns);
        let mut context = Row::default();
        policy.add_inputs(&mut context, choice.context.on());
        let passes: Vec<Pass> = (choice.candidates.iter())
            .map(|candidate| Pass::new(policy, choice.head, &context, &[candidate.inputs.on()]))
            .collect();
        let mut probabilities: Vec<f32> = passes.iter().map(|pass| pass.output).collect();
        softmax(&mut probabilities);
        let explored =
            |probability: f32| (1.0 - EXPLORATION) * probability + EXPLORATION / turns.len() as f32;
        let drawn = draw(probabilities.iter().copied().map(explored), rng);

        let (hidden, mut context) = (Hidden::new(world), Row::default());
        critic.add_inputs(&mut context, choice.context.on());
        critic.add_inputs(&mut context, hidden.context.on());
        let (mut likely, mut made) = (Vec::new(), None);
        for (index, policy) in passes.into_iter().enumerate() {
            if probabilities[index] < NEGLIGIBLE && index != drawn {
                continue;
            }
            let candidate = &choice.candidates[index];
            let answers = hidden.inputs_for(candidate);
            let inputs = [candidate.inputs.on(), answers.on()];
            let pass = Pass::new(critic, choice.head, &context, &inputs);
            likely.push(Likely {
                candidate: index,
                probability: probabilities[index],
                chance: sigmoid(pass.output),
                policy,
            });
            if index == drawn {
                made = Some((likely.len() - 1, answers, pass));
            }
        }
        let seat = world.memory.trick.to_move;
        world.make(turns[drawn]);
        Decision {
            seat,
            choice,
            hidden,
            likely,
            made: made.expect("the turn drawn is always among the likely ones"),
            on_policy: (probabilities[drawn] / explored(probabilities[drawn])).min(1.0),
        }
    }

    fn teach_critic(&mut self, decision: &Decision, surprise: f32) {
        let (choice, (made, answers, pass)) = (&decision.choice, &decision.made);
        let push = (self.critic).push_head(&self.model.critic, choice.head, pass, surprise);
        let candidate = &choice.candidates[decision.likely[*made].candidate];
        let hidden = &decision.hidden.context;
        for inputs in [&choice.context, hidden, &candidate.inputs, answers] {
            self.critic.push_inputs(inputs.on(), &push);
        }
    }

    fn teach_policy(&mut self, decision: &Decision, surprise: f32, temperature: f32) {
        if decision.likely.len() == 1 {
            return;
        }
        let worth = |likely: &Likely| likely.chance - temperature * likely.policy.output;
        let mean = decision.mean(worth);
        let correction = TRUST_IN_RETURN * decision.on_policy * surprise;
        let (choice, mut on_context) = (&decision.choice, Row::default());
        for (index, likely) in decision.likely.iter().enumerate() {
            let was_made = f32::from(index == decision.made.0);
            let push = likely.probability * (worth(likely) - mean)
                + correction * (was_made - likely.probability);
            let on_first =
                (self.policy).push_head(&self.model.policy, choice.head, &likely.policy, push);
            let inputs = &choice.candidates[likely.candidate].inputs;
            self.policy.push_inputs(inputs.on(), &on_first);
            add_row(&mut on_context, &on_first);
        }
        self.policy.push_inputs(choice.context.on(), &on_context);
    }
}

impl Decision {
    /// Over the likely turns, weighted by the policy.
    fn mean(&self, value: impl Fn(&Likely) -> f32) -> f32 {
        let likely = || self.likely.iter();
        let weighted: f32 = likely().map(|turn| turn.probability * value(turn)).sum();
        weighted / likely().map(|turn| turn.probability).sum::<f32>()
    }
}
