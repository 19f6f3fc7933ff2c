//! A table over the network: the messages, the proof of a deal, and what a client keeps in mind.
//!
//! `docs/protocol.md` describes the same for people who write another client.

mod account;
mod denial;
mod guest;
mod proof;
mod table_code;
mod table_view;
mod to_client;
mod to_server;
mod witness;

pub use account::{Account, Player};
pub use denial::Denial;
pub use guest::{Guest, News, Ticket};
pub use proof::{Breach, Proof, Shuffle, sha256};
pub use table_code::TableCode;
pub use table_view::{ScoreSheet, Sitter, Stage, TableView};
pub use to_client::{Remark, ToClient};
pub use to_server::{LONGEST_CHAT, LONGEST_NAME, PROTOCOL, TableOptions, ToServer};
pub use witness::Finish;
