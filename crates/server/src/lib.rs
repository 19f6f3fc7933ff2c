//! Serves Dou Dizhu tables over WebSockets, and the browser game beside them.
//!
//! A `connection` finds its table in the `hall`. Each table in use has one task, its `session`,
//! which changes a copy of the pure [`Table`], has the `store` write that, and only then shows it.

mod command;
mod computers;
mod config;
mod connection;
mod gate;
mod hall;
mod http;
pub mod limits;
mod lines;
mod refused;
mod running;
mod services;
mod session;
mod site;
mod store;
mod table;
mod timing;

pub use config::{Config, Pace};
pub use refused::Refused;
pub use running::Server;
pub use table::{Newcomer, Table};
