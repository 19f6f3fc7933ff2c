//! Probabilities that come out the same on every platform.

use crate::Rng;

/// Close to `e^x` for `x <= 0`. The standard library's differs from platform to platform.
fn exp(x: f32) -> f32 {
    let small = x.max(-60.0) / 64.0;
    let root = 1.0 / (1.0 - small * (1.0 - small * (0.5 - small / 6.0)));
    (0..6).fold(root, |power, _| power * power)
}

pub fn sigmoid(x: f32) -> f32 {
    let odds = exp(-x.abs());
    (if x > 0.0 { 1.0 } else { odds }) / (1.0 + odds)
}

/// Turns scores into probabilities.
pub fn softmax(scores: &mut [f32]) {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    scores
        .iter_mut()
        .for_each(|score| *score = exp(*score - best));
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
}

/// Uniform in `0..1`.
pub fn uniform(rng: &mut Rng) -> f32 {
    const STEPS: usize = 1 << f32::MANTISSA_DIGITS;
    rng.below(STEPS) as f32 / STEPS as f32
}

/// An index, drawn by probabilities that sum to 1.
pub fn draw(probabilities: impl IntoIterator<Item = f32>, rng: &mut Rng) -> usize {
    let mut left = uniform(rng);
    let drawn = probabilities.into_iter().position(|probability| {
        left -= probability;
        left < 0.0
    });
    drawn.unwrap_or(0)
}
