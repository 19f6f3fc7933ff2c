//! One game of self-play, and what the two networks learn from it.
//!
//! The critic learns the prospect of each turn that was made, from Retrace returns. As it sees all
//! hands, it can also say what the other turns would have been worth on this very deal, so the
//! policy gets a gradient for every likely turn, nearly free of the luck of the cards.

use rules::Rng;
use rules::doudizhu::model::network::Row;
use rules::doudizhu::model::probability::{draw, softmax};
use rules::doudizhu::model::{CRITIC_INPUTS, Choice, Hidden, Inputs};
use rules::doudizhu::model::{Model, POLICY_INPUTS, Prospect, World, doubling_by};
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
/// Points swing more widely than wins, and must not drown them in the critic's layers.
const WEIGHT_OF_POINTS: f32 = 0.2;
/// In stakes. A rare run of bombs counts for no more.
const GREATEST_SURPRISE: f32 = 3.0;

pub struct Student {
    pub model: Model,
    policy: Learner,
    critic: Learner,
}

/// A turn that the policy might have made.
struct Likely {
    candidate: usize,
    probability: f32,
    /// From before the turn.
    prospect: Prospect,
}

struct Decision {
    seat: Seat,
    choice: Choice,
    hidden: Hidden,
    /// The policy's, one for each candidate.
    passes: Vec<Pass>,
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
    /// making a turn `e` times less often for each 0.01 of [`Prospect::worth`] that it gives away.
    pub fn play(&mut self, mut world: World, temperature: f32, rng: &mut Rng) {
        let mut decisions = Vec::new();
        let (winner, last) = loop {
            match world.skip_to_decision() {
                Ok(turns) => decisions.push(self.decide(&mut world, &turns, rng)),
                Err(end) => break end,
            }
        };
        // The return is carried backwards as the prospect of the side of `owner`.
        let (mut owner, mut carried) = (winner, Prospect::WON.before(last));
        for decision in decisions.iter().rev() {
            let made = &decision.likely[decision.made.0];
            let turn = decision.choice.candidates[made.candidate].turn;
            let outcome = carried.passed_on(owner, decision.seat).before(turn);
            let wins = outcome.chance - made.prospect.chance;
            let points = outcome.points - made.prospect.points;
            self.teach_critic(decision, wins, points / doubling_by(turn));
            let surprise = (outcome.worth() - made.prospect.worth()).clamp(-1.0, 1.0);
            self.teach_policy(decision, surprise, temperature);
            let trace = LAMBDA * decision.on_policy;
            owner = decision.seat;
            carried = Prospect {
                chance: (decision.mean(|it| it.prospect.chance) + trace * wins).clamp(0.0, 1.0),
                points: decision.mean(|it| it.prospect.points) + trace * points,
            };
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
        for (index, candidate) in choice.candidates.iter().enumerate() {
            if probabilities[index] < NEGLIGIBLE && index != drawn {
                continue;
            }
            let answers = hidden.inputs_for(candidate);
            let inputs = [candidate.inputs.on(), answers.on()];
            let pass = Pass::new(critic, choice.head, &context, &inputs);
            let from_bombs = critic.side_output(choice.head, &pass.second);
            likely.push(Likely {
                candidate: index,
                probability: probabilities[index],
                prospect: Prospect::read(pass.output, from_bombs).before(candidate.turn),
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
            passes,
            likely,
            made: made.expect("the turn drawn is always among the likely ones"),
            on_policy: (probabilities[drawn] / explored(probabilities[drawn])).min(1.0),
        }
    }

    /// By how much the chance and the points have turned out higher than it said.
    fn teach_critic(&mut self, decision: &Decision, wins: f32, points: f32) {
        let from_bombs = (points - 2.0 * wins).clamp(-GREATEST_SURPRISE, GREATEST_SURPRISE);
        let surprise = [wins, WEIGHT_OF_POINTS * from_bombs];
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
        let pass = |likely: &Likely| &decision.passes[likely.candidate];
        let worth = |likely: &Likely| likely.prospect.worth() - temperature * pass(likely).output;
        let mean = decision.mean(worth);
        let correction = TRUST_IN_RETURN * decision.on_policy * surprise;
        let (choice, mut on_context) = (&decision.choice, Row::default());
        for (index, likely) in decision.likely.iter().enumerate() {
            let was_made = f32::from(index == decision.made.0);
            let push = likely.probability * (worth(likely) - mean)
                + correction * (was_made - likely.probability);
            let on_first =
                (self.policy).push_head(&self.model.policy, choice.head, pass(likely), [push, 0.0]);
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
