//! What a server sends.

use serde::{Deserialize, Serialize};

use super::{Account, Denial, TableCode, TableView};
use crate::doudizhu::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToClient {
    Seated {
        table: TableCode,
        seat: Seat,
        token: String,
        /// The last things that were said.
        #[serde(default)]
        chat: Vec<Remark>,
    },
    View(Box<TableView>),
    Refused {
        reason: String,
        #[serde(default)]
        code: Denial,
        /// For one who was removed while away: the seat that was theirs, and their last game.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        last: Option<Box<(Seat, Account)>>,
    },
    Chat(Remark),
    Pong,
    /// From a later release.
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    pub seat: Seat,
    /// Of whoever sat there then.
    #[serde(default)]
    pub name: String,
    pub text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub phrase: Option<u8>,
}
