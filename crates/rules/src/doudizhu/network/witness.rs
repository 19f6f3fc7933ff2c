//! What a client saw of a game with its own eyes, to hold against the proof at the end.

use super::to_server::HEX_DIGITS;
use super::{Account, Breach, Proof, TableView, sha256};
use crate::Game;
use crate::doudizhu::{Card, Seat};

/// A game that is over, and what the client makes of its proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finish {
    pub account: Account,
    pub proof: Proof,
    pub verdict: Result<(), Breach>,
}

/// A salt is made from the commitment that it answers, with a key that the server never sees. So
/// after a reload, the salt alone still shows which commitment came first.
pub(super) fn salt_for(key: &str, commitment: &str) -> String {
    sha256(&format!("{key}|{commitment}"))[..HEX_DIGITS].to_owned()
}

#[derive(Default)]
pub(super) struct Witness {
    /// The commitment that the last salt answered.
    pub answered: Option<String>,
    /// The deal under way: its first view and its latest.
    deal: Option<[TableView; 2]>,
    /// How often this seat has declined, while the client has been there since before the game.
    pub declines: Option<u64>,
}

impl Witness {
    pub fn watch(&mut self, view: &TableView) {
        match &mut self.deal {
            _ if view.is_between_games() => self.declines = Some(0),
            Some([first, latest]) if (first.game, first.redeals) == (view.game, view.redeals) => {
                latest.clone_from(view);
            }
            deal => *deal = Some([view.clone(), view.clone()]),
        }
    }

    pub fn has_seen(&self, game: u64) -> bool {
        (self.deal.as_ref()).is_some_and(|[first, _]| first.game == game)
    }

    /// `end` is the view that brought the account, if one did.
    pub fn judge(
        &self,
        account: &Account,
        seat: Seat,
        key: &str,
        end: Option<&TableView>,
    ) -> Finish {
        let seen = (self.deal.as_ref()).filter(|[first, _]| first.game == account.game);
        let is_salted = |it: &String| salt_for(key, it) == account.shuffle.salts[seat];
        let commitment = (self.answered.clone().filter(is_salted))
            .or(seen.map(|[first, _]| first.commitment.clone()))
            .unwrap_or_else(|| sha256(&account.shuffle.secret));
        let redeals = account.shuffle.redeals;
        let last_deal = seen.filter(|[first, _]| first.redeals >= redeals);
        let proof = Proof {
            salt: Some(salt_for(key, &commitment)),
            commitment,
            shuffle: account.shuffle.clone(),
            no_shuffle: account.options.no_shuffle,
            seat,
            hand: (last_deal.map(|[first, _]| first).or(end)).map(|view| held_in(view, seat)),
        };
        let verdict = proof.check().and_then(|_| {
            let is_a_computer = |other: Seat| {
                let seen_as = seen.and_then(|[first, _]| first.seats[other].as_ref());
                let player = seen_as.map_or(&account.players[other], |sitter| &sitter.player);
                player.computer.is_some()
            };
            let has_a_salt = |other: Seat| !account.shuffle.salts[other].is_empty();
            if (Seat::ALL.into_iter()).any(|other| is_a_computer(other) && has_a_salt(other)) {
                return Err(Breach::ComputersSalt);
            }
            // Each redeal needs this seat's word, or the server could pass over decks that it dislikes.
            if !account.stood_in[seat] && self.declines.is_some_and(|count| count < redeals) {
                return Err(Breach::Redeals);
            }
            let game = account.playthrough(seat).ok_or(Breach::Cards)?;
            let proved = game.game().view(seat);
            let goes_on = |[_, latest]: &[TableView; 2]| {
                account.moves.starts_with(&latest.moves)
                    && latest.wild.is_none_or(|wild| Some(wild) == proved.wild())
            };
            let adds_up = proved.score().points == account.points;
            let is_sound = game.game().outcome().is_some() && last_deal.is_none_or(goes_on);
            (is_sound && adds_up).then_some(()).ok_or(Breach::Course)
        });
        let account = account.clone();
        Finish {
            account,
            proof,
            verdict,
        }
    }
}

/// The hand, with what has been played from it.
fn held_in(view: &TableView, seat: Seat) -> Vec<Card> {
    let played = (view.moves.iter().filter(|(by, _)| *by == seat)).flat_map(|(_, mv)| mv.cards());
    view.hand.iter().chain(played).copied().collect()
}
