//! What each of a pack's images is used for.

use super::card_names::CardName;
use super::manifest::{Manifest, Named};
use super::pack::{MAX_ANIMALS, MAX_PICTURES, SMALL_JOKER};

/// The order in which pictures without a card's name take the ranks: the ace first, the 3 last.
const RANKS_TO_GIVE: [usize; 13] = [11, 10, 9, 8, 12, 7, 6, 5, 4, 3, 2, 1, 0];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Animal,
    Card,
    Picture,
    Spare,
}

impl Role {
    pub const ALL: [Self; 4] = [Self::Animal, Self::Card, Self::Picture, Self::Spare];
}

impl Manifest {
    pub fn roles(&self) -> Vec<(Role, &str)> {
        let cards = self
            .cards
            .iter()
            .chain(&self.ranks)
            .map(|(_, file)| file)
            .chain(&self.card_back);
        let files = (self.animals.iter().map(|file| (Role::Animal, file)))
            .chain(cards.map(|file| (Role::Card, file)))
            .chain(self.pictures.iter().map(|file| (Role::Picture, file)))
            .chain(self.spare.iter().map(|file| (Role::Spare, file)));
        files
            .map(|(role, file)| (role, file.path.as_str()))
            .collect()
    }

    /// Takes an image out of one role.
    pub fn dismiss(&mut self, path: &str, role: Role) {
        let stays = |file: &Named| file.path != path;
        match role {
            Role::Animal => self.animals.retain(stays),
            Role::Picture => self.pictures.retain(stays),
            Role::Spare => self.spare.retain(stays),
            Role::Card => {
                self.cards.retain(|(_, file)| stays(file));
                self.ranks.retain(|(_, file)| stays(file));
                self.card_back.take_if(|file| !stays(file));
            }
        }
    }

    /// An image for which there is no room is spare, and so is one whose place it takes.
    pub fn assign(&mut self, path: &str, role: Role) {
        let file = Named::at(path);
        match role {
            Role::Animal if self.animals.len() < MAX_ANIMALS => self.animals.push(file),
            Role::Picture if self.pictures.len() < MAX_PICTURES => self.pictures.push(file),
            Role::Card => {
                let left_over = self.deal_in(file);
                self.spare.extend(left_over);
            }
            _ => self.spare.push(file),
        }
    }

    /// Gives the picture of one rank to another, whose picture it takes in return.
    pub fn swap_ranks(&mut self, one: usize, other: usize) {
        for (first, _) in &mut self.ranks {
            match *first / 4 {
                rank if rank == one => *first = 4 * other,
                rank if rank == other => *first = 4 * one,
                _ => {}
            }
        }
    }

    /// Whether another image has the card that this name stands for.
    pub fn is_taken(&self, name: CardName) -> bool {
        let has = |wanted| self.cards.iter().any(|(index, _)| *index == wanted);
        match name {
            CardName::Card { index, .. } => has(index),
            CardName::Rank(rank) => self.ranks.iter().any(|(first, _)| *first == 4 * rank),
            CardName::Joker(Some(is_big)) => has(SMALL_JOKER + usize::from(is_big)),
            CardName::Joker(None) => has(SMALL_JOKER) && has(SMALL_JOKER + 1),
            CardName::Back => self.card_back.is_some(),
            CardName::Trimming => true,
        }
    }

    fn deal_in(&mut self, file: Named) -> Option<Named> {
        let is_bare = |index: &usize| self.card(*index).is_none();
        let bare_joker = [SMALL_JOKER, SMALL_JOKER + 1].into_iter().find(is_bare);
        let bare_rank = RANKS_TO_GIVE.into_iter().map(|rank| 4 * rank).find(is_bare);
        let (list, index) = match (CardName::of(&file.path), bare_rank, bare_joker) {
            (Some(CardName::Back), ..) => return self.card_back.replace(file),
            (Some(CardName::Card { index, .. }), ..) => (&mut self.cards, index),
            (Some(CardName::Joker(Some(is_big))), ..) => {
                (&mut self.cards, SMALL_JOKER + usize::from(is_big))
            }
            (Some(CardName::Rank(rank)), ..) => (&mut self.ranks, 4 * rank),
            (None, Some(first), _) => (&mut self.ranks, first),
            (None | Some(CardName::Joker(None)), _, Some(joker)) => (&mut self.cards, joker),
            _ => return Some(file),
        };
        let old = list
            .iter()
            .position(|(taken, _)| *taken == index)
            .map(|at| list.remove(at).1);
        list.push((index, file));
        old
    }
}
