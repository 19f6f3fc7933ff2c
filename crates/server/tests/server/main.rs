//! The server over real sockets on loopback, and its tables in a simulation.

mod absence;
mod client;
mod games;
mod limits;
mod seating;
mod simulation;
mod site;
mod storage;
