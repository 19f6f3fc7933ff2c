//! The computer players.

use rules::Game;
use rules::doudizhu::bot::{Skill, decide, duel, ranked_turns, suggestions};
use rules::doudizhu::model::Model;
use rules::doudizhu::solver::Solver;
use rules::doudizhu::{Hand, Host, HostMove, Impossible, Knowledge};
use rules::doudizhu::{Move, Options, Phase, Play, Position, Refusal, Seat, Setup, Turn};

use super::{Make, NEVER, deal_of, dealt, hand, mover, seen, turn};

/// Plays a deal to its end, which fails on an illegal move or a stall.
fn self_play(seed: u64, skills: [Skill; 3]) -> Vec<HostMove> {
    let (mut game, mut entries) = (Host::new(&Setup::Deal(deal_of(seed))), Vec::new());
    while let Some(seat) = seen(&game).turn() {
        let decision = || HostMove::Move(seat, decide(&game.view(seat), skills[seat], seed, NEVER));
        let entry = game.redeal(seed).unwrap_or_else(decision);
        assert!(
            game.play(&entry).is_ok() && entries.len() < 300,
            "seed {seed}: {entry:?}"
        );
        entries.push(entry);
    }
    let points = seen(&game).score().points;
    assert!(
        points.iter().sum::<i64>() == 0 && !points.contains(&0),
        "seed {seed}"
    );
    entries
}

#[test]
fn self_play_is_legal_and_ends() {
    for seed in 0..120 {
        self_play(seed, [Skill::Easy, Skill::Normal, Skill::Easy]);
    }
}

#[test]
fn the_expert_plays_with_wild_cards_and_open_hands() {
    for seed in [8, 27] {
        self_play(seed, [Skill::Expert, Skill::Normal, Skill::Normal]);
    }
}

#[test]
#[ignore = "takes minutes: run it in the release profile"]
fn a_hundred_thousand_games_of_self_play_are_legal_and_end() {
    for seed in 0..100_000 {
        let skill = match seed % 999 {
            0 => Skill::Expert,
            1..=200 => Skill::Normal,
            _ => Skill::Easy,
        };
        self_play(seed, [skill; 3]);
        if seed % 10_000 == 9_999 {
            eprintln!("{} games", seed + 1);
        }
    }
}

#[test]
fn hints_list_every_legal_move_once_even_when_stopped() {
    let mut game = Host::new(&Setup::Deal(deal_of(3)));
    while let Some(seat) = seen(&game).turn() {
        if let Some(redeal) = game.redeal(1) {
            game.play(&redeal).unwrap();
        }
        let hints = suggestions(&game.view(seat), 1, &|| true);
        let legal = match seen(&game).phase() {
            Phase::Playing => game
                .open_view(Seat::LANDLORD)
                .position()
                .unwrap()
                .turns()
                .len(),
            _ => game.view(seat).choices().len(),
        };
        assert_eq!(hints.len(), legal);
        for (index, hint) in hints.iter().enumerate() {
            assert!(game.clone().make(hint).is_ok() && !hints[..index].contains(hint));
        }
        assert_eq!(suggestions(&game.view(seat.next()), 1, NEVER), []);
        game.make(&hints[0]).unwrap();
    }
}

#[test]
fn strong_hands_bid_and_weak_hands_pass() {
    let hands = [
        "3334556789JJKK222",
        "444679TTTTQQAA2BR",
        "3556778899JJQQKKA",
    ];
    let weak_first = [
        "334466779TTJJQQKA",
        "34555889TJQKAA22B",
        "456788TJQKKA22R99",
    ];
    for skill in Skill::ALL {
        let mut game = dealt(weak_first, Options::default());
        assert_eq!(
            decide(&game.view(Seat::ALL[0]), skill, 1, NEVER),
            Move::Decline
        );
        game = dealt(hands, Options::default());
        game.make(&Move::Bid(2)).unwrap();
        assert_eq!(
            decide(&game.view(Seat::ALL[1]), skill, 1, NEVER),
            Move::Bid(3)
        );
    }
}

#[test]
fn a_sure_winner_doubles_and_shows_and_its_opponents_do_not() {
    let options = Options {
        doubling: true,
        open_hands: true,
        ..Options::default()
    };
    let hands = [
        "TJQKKKAAAA2222BR9",
        "334455677889TTJQQ",
        "33445566778899TJJ",
    ];
    for skill in [Skill::Normal, Skill::Expert] {
        let (mut game, mut said) = (dealt(hands, options), Vec::new());
        game.make(&Move::Bid(3)).unwrap();
        while seen(&game).phase() != Phase::Playing {
            said.push(decide(&game.view(mover(&game)), skill, 1, NEVER));
            game.make(said.last().unwrap()).unwrap();
        }
        let round = |word: fn(bool) -> Move| [false, false, true].map(word);
        assert_eq!(
            said,
            [round(Move::Double), round(Move::Show)].concat(),
            "{skill:?}"
        );
    }
}

#[test]
fn a_certain_win_spares_its_bombs() {
    let hands = [
        "33334567899TJQKA2",
        "444555666777888AA",
        "99TTTJJJQQQKKKA22",
    ];
    let mut game = dealt(hands, Options::default());
    game.make(&Move::Bid(3)).unwrap();
    for ranks in "456789TJQKA//".split('/') {
        game.make(&turn(&game, ranks)).unwrap();
    }
    while let Some(seat) = seen(&game).turn() {
        game.make(&decide(&game.view(seat), Skill::Normal, 1, NEVER))
            .unwrap();
    }
    assert_eq!(
        (seen(&game).winner(), seen(&game).score().bombs),
        (Some(Seat::ALL[0]), 2)
    );
}

/// The turns that win with open hands, however the other two seats share their cards.
fn sure_turns(position: Position) -> Vec<Turn> {
    let (next, previous) = (
        position.trick.to_move.next(),
        position.trick.to_move.previous(),
    );
    let unseen = position.hands[next] + position.hands[previous];
    let (mut turns, mut solver) = (position.turns(), Solver::new(NEVER));
    for chosen in 0..1_u32 << unseen.len() {
        let cards = unseen.cards().enumerate();
        let share: Hand = cards
            .filter(|(bit, _)| chosen >> bit & 1 == 1)
            .map(|(_, rank)| rank)
            .collect();
        if share.len() == position.hands[next].len() {
            let mut split = position;
            (split.hands[next], split.hands[previous]) = (share, unseen - share);
            turns.retain(|&turn| solver.wins(&split, turn).unwrap());
        }
    }
    turns
}

#[test]
fn a_certain_win_is_never_let_go() {
    let mut chances_to_err = 0;
    for seed in 0..1200 {
        let seed = seed / 8 * 32 + seed % 8;
        let mut game = Host::new(&Setup::Deal(deal_of(seed)));
        for entry in self_play(seed, [Skill::Easy; 3]) {
            let seat = seen(&game).turn().unwrap();
            // With the hole cards gone, any split is possible.
            let is_late = game.view(seat).unseen().len() <= 9
                && (seen(&game).hole().iter())
                    .all(|card| game.view(seat).unseen().count(card.rank()) == 0);
            if let Some(position) = game
                .open_view(Seat::LANDLORD)
                .position()
                .filter(|_| is_late && game.view(seat).hand().len() <= 8)
            {
                let sure = sure_turns(position);
                if (1..position.turns().len()).contains(&sure.len()) {
                    chances_to_err += 1;
                    let skill = [Skill::Normal, Skill::Expert][chances_to_err % 2];
                    let chosen = match decide(&game.view(seat), skill, seed, NEVER) {
                        Move::Play(cards) => Play::classify(Hand::of_cards(&cards)),
                        _ => None,
                    };
                    assert!(
                        sure.contains(&chosen),
                        "{skill:?}: {chosen:?} in {position:?}"
                    );
                }
            }
            game.play(&entry).unwrap();
        }
    }
    assert!(chances_to_err > 20, "{chances_to_err}");
}

#[test]
fn the_normal_player_beats_the_easy_one() {
    let wins = (0..150).map(|seed| {
        u32::from(duel::landlord_points(seed, Skill::Normal, Skill::Easy) > 0)
            + u32::from(duel::landlord_points(seed, Skill::Easy, Skill::Normal) < 0)
    });
    assert!(wins.sum::<u32>() > 174);
}

/// Floating-point arithmetic takes part, and must give the same game on every platform.
#[test]
fn a_seed_reproduces_the_experts_play() {
    let turns = ["33"].map(hand);
    let known = Knowledge::new(Seat::ALL[1], hand("4456689TJJQKAA22B"), hand("7KR"), &turns);
    let ranked = ranked_turns(&known.unwrap(), Skill::Expert, 1, NEVER);
    let cards = ranked
        .iter()
        .map(|turn| turn.map_or(Hand::EMPTY, Play::cards));
    assert_eq!(
        format!("{:?}", cards.collect::<Vec<_>>()),
        r#"["44", "66", "AA", "", "22", "JJ"]"#
    );
}

#[test]
fn the_weights_are_read_whole_or_not_at_all() {
    let bytes = Model::built_in().to_bytes();
    assert!(Model::from_bytes(&bytes).is_some());
    assert!(Model::from_bytes(&bytes[..bytes.len() - 1]).is_none());
    assert!(Model::from_bytes(&[&bytes[..], &[0]].concat()).is_none());
}

#[test]
fn a_position_that_no_game_reaches_is_refused() {
    let held = "4456689TJJQKAA22B";
    for (seat, cards, hole, turns, reason) in [
        (2, held, "7KR", "33", Impossible::OutOfTurn(Seat::ALL[1])),
        (1, &held[1..], "7KR", "33", Impossible::HandSize(17)),
        (1, held, "7K", "33", Impossible::HoleSize(2)),
        (1, held, "7KB", "33", Impossible::Hole),
        (
            1,
            held,
            "7KR",
            "3456789TJQK///3355779/",
            Impossible::Turn(3, Refusal::NoPlay),
        ),
        (
            1,
            held,
            "7KR",
            "33///",
            Impossible::Turn(3, Refusal::MustLead),
        ),
        (
            1,
            held,
            "37K",
            "3456789TJQK///3456789TJ",
            Impossible::Over(3),
        ),
        (1, held, "222", "3456789TJQK///3456789T", Impossible::Hole),
    ] {
        let turns: Vec<Hand> = turns.split('/').map(hand).collect();
        let known = Knowledge::new(Seat::ALL[seat], hand(cards), hand(hole), &turns);
        assert_eq!(known.unwrap_err(), reason);
    }
}
