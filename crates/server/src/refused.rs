//! The answer to a message that changed nothing.

use rules::doudizhu::network::{Account, Denial, ToClient};
use rules::doudizhu::{Refusal, Seat};
use rules::{Explain, Message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refused {
    pub code: Denial,
    reason: Message,
    pub(crate) last: Option<Box<(Seat, Account)>>,
}

impl Refused {
    pub fn in_words(self, say: &dyn Fn(&Message) -> String) -> ToClient {
        ToClient::Refused {
            reason: say(&self.reason),
            code: self.code,
            last: self.last,
        }
    }
}

impl From<Message> for Refused {
    fn from(reason: Message) -> Self {
        let (code, last) = (Denial::Invalid, None);
        Self { code, reason, last }
    }
}

impl From<Denial> for Refused {
    fn from(code: Denial) -> Self {
        Self {
            code,
            ..code.explain().into()
        }
    }
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        refusal.explain().into()
    }
}
