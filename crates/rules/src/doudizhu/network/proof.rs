//! A deal that nobody chose: the server commits to a secret, each person adds a salt, and the
//! hashes of both put the cards in order.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::doudizhu::{Card, Deck, Options, Seat};
use crate::{Explain, Message, Rng, msg};

/// In lower-case hex, as `sha256sum` prints it.
pub fn sha256(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}

/// All that decides a deck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shuffle {
    pub secret: String,
    /// A computer's is empty.
    pub salts: [String; 3],
    pub redeals: u64,
}

impl Shuffle {
    pub fn deck(&self, no_shuffle: bool) -> Deck {
        let stem = format!("{}|{}|{}", self.secret, self.salts.join("|"), self.redeals);
        let hash = |end: String| <[u8; 32]>::from(Sha256::digest(format!("{stem}|{end}")));
        if no_shuffle {
            let options = Options {
                no_shuffle,
                ..Options::default()
            };
            return Deck::shuffled(&mut Rng::from_hash(hash("no-shuffle".into())), options);
        }
        Deck::sorted_by(|card| hash(card.to_string()))
    }
}

/// What a player copies, for anybody to check.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    pub commitment: String,
    #[serde(flatten)]
    pub shuffle: Shuffle,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_shuffle: bool,
    /// Whose the salt and the hand are.
    #[serde(default)]
    pub seat: Seat,
    /// The one that this seat sent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub salt: Option<String>,
    /// The cards that this seat saw itself hold, with or without the hole.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hand: Option<Vec<Card>>,
}

impl Proof {
    pub fn check(&self) -> Result<Deck, Breach> {
        let shuffle = &self.shuffle;
        if !sha256(&shuffle.secret).eq_ignore_ascii_case(&self.commitment) {
            return Err(Breach::Secret);
        }
        if (self.salt.as_ref()).is_some_and(|salt| *salt != shuffle.salts[self.seat]) {
            return Err(Breach::Salt);
        }
        let deck = shuffle.deck(self.no_shuffle);
        if let Some(mut held) = self.hand.clone() {
            let mut with_hole = [deck.hand(self.seat), deck.hole()].concat();
            with_hole.sort();
            held.sort();
            if held != deck.hand(self.seat) && held != with_hole {
                return Err(Breach::Cards);
            }
        }
        Ok(deck)
    }
}

/// How a game differs from its proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Breach {
    Secret,
    Salt,
    ComputersSalt,
    Cards,
    Redeals,
    Course,
}

impl Explain for Breach {
    fn explain(&self) -> Message {
        match self {
            Self::Secret => msg!("proof-breach-secret"),
            Self::Salt => msg!("proof-breach-salt"),
            Self::ComputersSalt => msg!("proof-breach-computers-salt"),
            Self::Cards => msg!("proof-breach-cards"),
            Self::Redeals => msg!("proof-breach-redeals"),
            Self::Course => msg!("proof-breach-course"),
        }
    }
}
