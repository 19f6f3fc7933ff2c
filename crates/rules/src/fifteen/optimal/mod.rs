//! Shortest solutions: IDA* guided by additive pattern tables. `docs/methods/fifteen.md` explains it.

mod expander;
mod group;
mod links;
mod measure;
mod motion;
mod node;
mod prefetch;
mod round;
mod shapes;
mod slopes;
mod tables;
mod visited;

pub use round::Round;
pub use tables::Tables;
