//! One game at a table, played on the rules' [`Host`].

use rules::doudizhu::network::Account;
use rules::doudizhu::{Change, Host, Move, Refusal, Seat};
use serde::{Deserialize, Serialize};

/// Only its account is stored. Reading it back puts every move through the rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored")]
pub(super) struct Game {
    pub account: Account,
    begun_at: u64,
    #[serde(skip)]
    pub host: Host,
}

#[derive(Deserialize)]
struct Stored {
    account: Account,
    begun_at: u64,
}

impl TryFrom<Stored> for Game {
    type Error = &'static str;

    fn try_from(Stored { account, begun_at }: Stored) -> Result<Self, Self::Error> {
        Self::new(account, begun_at).ok_or("the moves do not fit the deal")
    }
}

impl Game {
    pub fn new(account: Account, begun_at: u64) -> Option<Self> {
        Some(Self {
            host: host_of(&account)?,
            account,
            begun_at,
        })
    }

    pub fn to_move(&self) -> Option<Seat> {
        self.host.view(Seat::default()).turn()
    }

    /// If all have declined with this, the cards are dealt again.
    pub fn make(&mut self, seat: Seat, mv: Move, now: u64) -> Result<(), Refusal> {
        let (changes, account) = (self.host.submit(seat, &mv)?, &mut self.account);
        account.moves.push((seat, mv));
        account.seconds = now.saturating_sub(self.begun_at);
        match changes.last() {
            Some(Change::Finished(_, score)) => account.points = score.points,
            Some(Change::AllDeclined) => {
                account.shuffle.redeals += 1;
                account.first_bidder = account.first_bidder.next();
                account.moves.clear();
                self.host = host_of(account).expect("a deal with no moves is sound");
            }
            _ => {}
        }
        Ok(())
    }
}

fn host_of(account: &Account) -> Option<Host> {
    Some(account.playthrough(Seat::default())?.game().clone())
}
