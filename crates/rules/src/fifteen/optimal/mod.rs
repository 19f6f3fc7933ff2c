//! Shortest solutions: IDA* guided by additive pattern tables. `docs/fifteen.md` explains the method.

mod expander;
mod group;
mod links;
mod measure;
mod motion;
mod node;
mod prefetch;
mod round;
mod shapes;
mod tables;
mod visited;

pub use round::Round;
pub use tables::{Storage, Tables};
