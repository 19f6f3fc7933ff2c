//! Backpropagation and the Adam optimiser for one network.

use rules::Rng;
use rules::doudizhu::model::network::{
    BLOCK, Block, HEAD, HEADS, LAST_BIASES, LAST_WEIGHTS, Network, PART, ROW, Row, SECOND_BIASES,
    SIDE_WEIGHTS, each_active_unit, vectorized,
};
use rules::doudizhu::model::probability::uniform;

const MOMENTUM_DECAY: f32 = 0.9;
const VARIANCE_DECAY: f32 = 0.998;
const WEIGHT_DECAY: f32 = 0.01;
/// Keeps the averages of a silent weight clear of subnormal numbers, which are slow.
const FLOOR: f32 = 1e-12;

pub fn random_network(inputs: usize, rng: &mut Rng) -> Network {
    let mut network = Network::zeroed(inputs);
    for (index, block) in network.0.iter_mut().enumerate() {
        let spread = match index % HEAD {
            _ if index >= HEADS * HEAD => 0.06,
            SECOND_BIASES | SIDE_WEIGHTS | LAST_BIASES => 0.0,
            _ => 0.15,
        };
        block.fill_with(|| spread * (2.0 * uniform(rng) - 1.0));
    }
    network
}

/// One pass through a network, kept for the way back.
pub struct Pass {
    first: Row,
    pub second: Block,
    pub output: f32,
}

impl Pass {
    pub fn new(network: &Network, head: usize, context: &Row, inputs: &[&[u16]]) -> Self {
        let mut first = *context;
        (inputs.iter()).for_each(|inputs| network.add_inputs(&mut first, inputs));
        let (second, output) = network.finish(head, &first);
        Self {
            first,
            second,
            output,
        }
    }
}

/// Gathers the direction in which a network's weights should move, and moves them.
pub struct Learner {
    gradient: Network,
    momentum: Network,
    variance: Network,
    /// What is left of the variance's start at zero. A running product is the same everywhere.
    unwarmed: f32,
}

impl Learner {
    pub fn new(inputs: usize) -> Self {
        Self {
            gradient: Network::zeroed(inputs),
            momentum: Network::zeroed(inputs),
            variance: Network::zeroed(inputs),
            unwarmed: 1.0,
        }
    }

    /// Asks for the two outputs of a pass to rise so much, and gives the push on its first layer.
    pub fn push_head(
        &mut self,
        network: &Network,
        head: usize,
        pass: &Pass,
        [push, side]: [f32; 2],
    ) -> Row {
        let weights = network.head(head);
        let gradient = &mut self.gradient.0[head * HEAD..][..HEAD];
        vectorized(
            #[inline(always)]
            || {
                gradient[LAST_BIASES][0] += push;
                gradient[LAST_BIASES][1] += side;
                gradient[LAST_WEIGHTS].add_scaled(&pass.second, push);
                gradient[SIDE_WEIGHTS].add_scaled(&pass.second, side);
                let mut second = Block::default();
                for unit in 0..BLOCK {
                    let is_active = f32::from(pass.second[unit] > 0.0);
                    let back =
                        push * weights[LAST_WEIGHTS][unit] + side * weights[SIDE_WEIGHTS][unit];
                    second[unit] = back * is_active;
                }
                gradient[SECOND_BIASES].add_scaled(&second, 1.0);
                let mut first = Row::default();
                each_active_unit(
                    &pass.first,
                    #[inline(always)]
                    |unit, value| {
                        gradient[unit].add_scaled(&second, value);
                        first[unit / BLOCK][unit % BLOCK] = weights[unit].dot(&second);
                    },
                );
                first
            },
        )
    }

    pub fn push_inputs(&mut self, inputs: &[u16], push: &Row) {
        let (rows, _) = self.gradient.0[HEADS * HEAD..].as_chunks_mut::<ROW>();
        vectorized(
            #[inline(always)]
            || {
                for (part, &held) in push.as_chunks::<PART>().0.iter().enumerate() {
                    for &input in inputs {
                        let row = &mut rows[usize::from(input)][part * PART..];
                        for (sum, block) in row.iter_mut().zip(&held) {
                            sum.add_scaled(block, 1.0);
                        }
                    }
                }
            },
        );
    }

    pub fn step(&mut self, network: &mut Network, rate: f32) {
        self.unwarmed *= VARIANCE_DECAY;
        let rate = rate * (1.0 - self.unwarmed).sqrt();
        let averages = self.momentum.0.iter_mut().zip(&mut self.variance.0);
        let blocks = network.0.iter_mut().zip(&mut self.gradient.0).zip(averages);
        vectorized(
            #[inline(always)]
            || {
                for ((weights, gradient), (momentum, variance)) in blocks {
                    let (pushes, mut change) = (std::mem::take(gradient), *weights);
                    let (mut mean, mut square) = (*momentum, *variance);
                    for lane in 0..BLOCK {
                        let push = pushes[lane] + FLOOR;
                        mean[lane] += (1.0 - MOMENTUM_DECAY) * (push - mean[lane]);
                        square[lane] += (1.0 - VARIANCE_DECAY) * (push * push - square[lane]);
                        let direction = mean[lane] / (square[lane].sqrt() + 1e-3);
                        change[lane] = direction - WEIGHT_DECAY * change[lane];
                    }
                    (*momentum, *variance) = (mean, square);
                    weights.add_scaled(&change, rate);
                }
            },
        );
    }
}

#[inline(always)]
pub fn add_row(sum: &mut Row, row: &Row) {
    for (sum, block) in sum.iter_mut().zip(row) {
        sum.add_scaled(block, 1.0);
    }
}
