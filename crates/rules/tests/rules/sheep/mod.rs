//! Sheep.

mod advice;
mod dealer;
mod drawing;
mod game;
mod layout;
mod model;
mod solver;
mod stored;
mod tables;
