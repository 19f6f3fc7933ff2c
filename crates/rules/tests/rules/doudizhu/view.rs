//! What each seat is sent, whichever seat it is.

use std::collections::HashMap;

use rules::doudizhu::bot::{Skill, decide};
use rules::doudizhu::solver::best_moves;
use rules::doudizhu::{Card, Change, Deal, Deck, Host, HostMove, Move, Phase, Seat, Setup, View};
use rules::{Game, Outcome, Rng};

use super::{NEVER, deal_of, endgame, seen};

/// A whole game in which the first `redeals` deals are thrown in, and the bidding is left to chance.
fn random_game(deal: &Deal, redeals: usize, rng: &mut Rng) -> Vec<HostMove> {
    let (mut host, mut entries) = (Host::new(&Setup::Deal(deal.clone())), Vec::new());
    while let Some(seat) = seen(&host).turn() {
        let view = host.view(seat);
        let mv = match rng.choose(&view.choices()) {
            _ if view.move_count() < 3 * redeals => Move::Decline,
            Some(choice) => choice.clone(),
            None => decide(&view, Skill::Easy, 0, NEVER),
        };
        let entry = (host.redeal(rng.next_u64())).unwrap_or(HostMove::Move(seat, mv));
        host.play(&entry).unwrap();
        entries.push(entry);
    }
    entries
}

/// The hosts along a game, and as JSON what `seat` is shown of each entry.
fn replay(deal: &Deal, entries: &[HostMove], seat: Seat) -> (Vec<Host>, Vec<String>) {
    let mut host = Host::new(&Setup::Deal(deal.clone()));
    let (mut hosts, mut shown) = (vec![host.clone()], vec![(host.view(seat), Vec::new())]);
    for entry in entries {
        let changes = host.play(entry).unwrap();
        shown.push((host.view(seat), changes));
        hosts.push(host.clone());
    }
    let as_json = |shown| serde_json::to_string(shown).unwrap();
    (hosts, shown.iter().map(as_json).collect())
}

/// The same game so far, but in each of its decks the cards that `seat` has not seen are permuted.
fn permuted(deal: &Deal, entries: &[HostMove], seat: Seat, rng: &mut Rng) -> (Deal, Vec<HostMove>) {
    let (mut deal, mut entries) = (deal.clone(), entries.to_vec());
    let (hosts, _) = replay(&deal, &entries, seat);
    let mut permute = |deck: &mut Deck, last: &Host| {
        let open = last.open_view(seat);
        let others = [seat.next(), seat.previous()].map(|other| open.hand_of(other).unwrap());
        let mut hidden = others.concat();
        match open.landlord() {
            Some(_) => hidden.retain(|card| !open.hole().contains(card)),
            None => hidden.extend(open.hole()),
        }
        let mut swapped = hidden.clone();
        rng.shuffle(&mut swapped);
        let swaps: HashMap<Card, Card> = hidden.into_iter().zip(swapped).collect();
        let cards = (deck.cards().iter()).map(|card| *swaps.get(card).unwrap_or(card));
        *deck = Vec::from_iter(cards).try_into().unwrap();
    };
    let mut deck = &mut deal.deck;
    for (entry, before) in entries.iter_mut().zip(&hosts) {
        if let HostMove::Redeal(next) = entry {
            permute(std::mem::replace(&mut deck, next), before);
        }
    }
    permute(deck, hosts.last().unwrap());
    (deal, entries)
}

#[test]
fn what_a_seat_is_sent_does_not_depend_on_the_cards_hidden_from_it() {
    let (mut rng, mut changed) = (Rng::new(1), 0);
    for seed in 0..24 {
        // Another order of the deck would draw another wild rank.
        let deal = Deal::from_seed(seed, deal_of(seed % 8).options);
        let entries = random_game(&deal, seed as usize % 3, &mut rng);
        for seat in Seat::ALL {
            let (hosts, sent) = replay(&deal, &entries, seat);
            // A card is hidden only until it is played, so each moment has its own permutation.
            // The last entry shows every hand.
            for moment in (0..entries.len()).filter(|&at| at < 14 || at % 3 == seat.index()) {
                let (other_deal, other_entries) =
                    permuted(&deal, &entries[..moment], seat, &mut rng);
                let (others, other_sent) = replay(&other_deal, &other_entries, seat);
                assert_eq!(other_sent, sent[..=moment], "seed {seed}, {seat:?}");
                changed += usize::from(others[moment] != hosts[moment]);
            }
        }
    }
    assert!(changed > 1_000, "{changed}");
}

#[test]
fn a_view_is_read_back_as_it_was_sent() {
    for seed in (0..32).step_by(3) {
        let (deal, seat) = (deal_of(seed), Seat::ALL[seed as usize % 3]);
        let (hosts, sent) = replay(&deal, &random_game(&deal, 1, &mut Rng::new(seed)), seat);
        for (host, json) in hosts.iter().zip(sent) {
            let shown: (View, Vec<Change>) = serde_json::from_str(&json).unwrap();
            assert_eq!(shown.0, host.view(seat));
            assert_eq!(serde_json::to_string(&shown).unwrap(), json);
        }
    }
}

#[test]
fn the_person_may_sit_anywhere() {
    for seed in 0..24 {
        let person = Seat::ALL[seed as usize % 3];
        let deal = Deal {
            person,
            ..deal_of(seed)
        };
        let stored = serde_json::to_string(&deal).unwrap();
        assert_eq!(serde_json::from_str::<Deal>(&stored).unwrap(), deal);

        let (hosts, _) = replay(&deal, &random_game(&deal, 1, &mut Rng::new(seed)), person);
        let host = hosts.last().unwrap();
        let view = host.view(host.person());
        let is_landlord = |seat| view.landlord() == seat;
        let won = is_landlord(view.winner()) == is_landlord(Some(person));
        let outcome = if won { Outcome::Won } else { Outcome::Lost };
        assert_eq!((view.seat(), host.outcome()), (person, Some(outcome)));
    }
}

#[test]
fn a_view_is_open_only_in_a_replay_in_an_endgame_and_at_the_end() {
    let (deal, seat) = (deal_of(3), Seat::ALL[2]);
    let (hosts, _) = replay(&deal, &random_game(&deal, 0, &mut Rng::new(3)), seat);
    for host in hosts {
        let (view, open) = (host.view(seat), host.open_view(seat));
        let is_over = host.outcome().is_some();
        assert_eq!((view.is_open(), open.is_open()), (is_over, true));
        assert_eq!(view.position().is_some(), is_over);
        assert_eq!(best_moves(&view, NEVER), None);
        assert_eq!(view.hole().is_empty(), view.landlord().is_none());
        assert_eq!((open.hole().len(), open.unseen()), (3, view.unseen()));
        for other in Seat::ALL {
            assert_eq!(view.hand_of(other).is_some(), is_over || other == seat);
            assert_eq!(view.count(other), open.hand_of(other).unwrap().len());
        }
    }
    assert!(endgame("3AA/K4").view(Seat::ALL[1]).is_open());
}

#[test]
fn a_computer_player_makes_no_use_of_an_open_view() {
    for (seed, skill, stride) in [
        (2, Skill::Easy, 1),
        (3, Skill::Normal, 1),
        (6, Skill::Expert, 9),
        (26, Skill::Normal, 1),
    ] {
        let deal = deal_of(seed);
        let entries = random_game(&deal, 0, &mut Rng::new(seed));
        for host in replay(&deal, &entries, deal.person)
            .0
            .iter()
            .step_by(stride)
        {
            let decision = |view: View| decide(&view, skill, 9, NEVER);
            if let Some(seat) = seen(host)
                .turn()
                .filter(|_| seen(host).phase() != Phase::Redeal)
            {
                assert_eq!(decision(host.open_view(seat)), decision(host.view(seat)));
            }
        }
    }
}
