//! Sheep.
