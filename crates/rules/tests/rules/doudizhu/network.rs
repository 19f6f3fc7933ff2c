//! The messages of a table over the network, and the proof of its deal.

use proptest::prelude::*;
use rules::doudizhu::bot::{Skill, decide};
use rules::doudizhu::network::{Account, Breach, Guest, News, Player, Proof, Shuffle, Sitter};
use rules::doudizhu::network::{
    Stage, TableCode, TableOptions, TableView, ToClient, ToServer, sha256,
};
use rules::doudizhu::{Card, Move, Options, Seat};
use serde_json::{Value, json};

use super::NEVER;
use crate::seeded;

const OWN: Seat = Seat::ALL[0];

fn shuffle() -> Shuffle {
    Shuffle {
        secret: "9f".repeat(32),
        salts: ["41".repeat(16), "c7".repeat(16), String::new()],
        redeals: 2,
    }
}

#[test]
fn the_deck_is_the_one_that_sha256sum_gives() {
    let start = |no_shuffle| String::from(shuffle().deck(no_shuffle))[..29].to_owned();
    assert_eq!(start(false), "Jh 2c 3s Qh Qd 6c Kd 7d 9d Th");
    // No outside program gives this one. It is pinned so that copied proofs keep holding.
    assert_eq!(start(true), "As 8h Ts Jc 7h Th 5s 3c Td 4h");
}

#[test]
fn a_proof_holds_only_with_its_secret_its_salt_and_its_cards() {
    let deck = shuffle().deck(false);
    let sound = Proof {
        commitment: sha256(&shuffle().secret),
        shuffle: shuffle(),
        no_shuffle: false,
        seat: Seat::ALL[1],
        salt: Some("c7".repeat(16)),
        hand: Some([deck.hole(), deck.hand(Seat::ALL[1])].concat()),
    };
    assert_eq!(sound.check(), Ok(deck));
    let breach = |spoil: fn(&mut Proof)| {
        let mut proof = sound.clone();
        spoil(&mut proof);
        proof.check().unwrap_err()
    };
    assert_eq!(breach(|it| it.shuffle.secret.push('0')), Breach::Secret);
    assert_eq!(breach(|it| it.shuffle.salts.swap(0, 1)), Breach::Salt);
    assert_eq!(breach(|it| it.shuffle.salts[0].clear()), Breach::Cards);
    assert_eq!(breach(|it| it.shuffle.redeals = 0), Breach::Cards);
    assert_eq!(breach(|it| it.hand = Some(Vec::new())), Breach::Cards);
}

/// How a server deals after it has the guest's salt, and how it then tells of the game.
struct Crook {
    deal: fn(&mut Account),
    tell: fn(&mut Account),
}

fn view_of(account: &Account, commitment: String) -> TableView {
    let seen = account.playthrough(OWN).unwrap().game().view(OWN);
    let sitter = |player| {
        Some(Sitter {
            player,
            ready: false,
            away: false,
            stand_in: false,
            played: true,
        })
    };
    TableView {
        phase: Stage::Playing,
        hand: seen.hand().to_vec(),
        hole: seen.landlord().map(|_| seen.hole().to_vec()),
        wild: seen.wild(),
        moves: account.moves.clone(),
        commitment,
        game: account.game,
        redeals: account.shuffle.redeals,
        seats: account.players.clone().map(sitter),
        ..TableView::default()
    }
}

fn show(guest: &mut Guest, view: TableView) -> Vec<News> {
    guest.hear(ToClient::View(Box::new(view)))
}

/// A guest plays a game against two computers. With `reloads`, it sees only the end after its salt.
fn verdict_on(crook: Crook, reloads: bool) -> Result<(), Breach> {
    let mut guest = Guest::opening("Lin".into(), 0, TableOptions::default(), [7; 32]);
    let seated = json!({"type": "seated", "table": "ABCDEFGHJ", "seat": 0, "token": "t"});
    let seated: ToClient = serde_json::from_value(seated).unwrap();
    let Some(News::Seated(ticket)) = guest.hear(seated.clone()).pop() else {
        panic!("no seat");
    };
    let commitment = sha256(&shuffle().secret);
    show(
        &mut guest,
        TableView {
            commitment,
            ..TableView::default()
        },
    );
    let Some(ToServer::Ready { salt, .. }) = guest.ready() else {
        panic!("no salt");
    };
    let computer = Player {
        computer: Some(Skill::Easy),
        ..Player::default()
    };
    let mut account = Account {
        game: 1,
        shuffle: Shuffle {
            salts: [salt, String::new(), String::new()],
            redeals: 0,
            ..shuffle()
        },
        options: Options::default(),
        players: [Player::default(), computer.clone(), computer],
        first_bidder: OWN,
        moves: vec![(OWN, Move::Bid(3))],
        stood_in: [false; 3],
        points: [0; 3],
        seconds: 0,
    };
    (crook.deal)(&mut account);
    let mut game = account.playthrough(OWN).unwrap().game().clone();
    while let Some(seat) = game.view(OWN).turn() {
        let view = view_of(&account, sha256(&account.shuffle.secret));
        assert_eq!(view.game_for(OWN).unwrap().0, game.view(OWN));
        show(&mut guest, view);
        let mv = decide(&game.view(seat), Skill::Easy, 0, NEVER);
        game.submit(seat, &mv).unwrap();
        account.moves.push((seat, mv));
    }
    account.points = game.view(OWN).score().points;
    let mut end = TableView {
        phase: Stage::Over,
        ..view_of(&account, String::new())
    };
    (crook.tell)(&mut account);
    end.result = Some(account);
    if reloads {
        guest = Guest::returning(&ticket);
        guest.hear(seated);
    }
    let [News::Finished(finish)] = &show(&mut guest, end.clone())[..] else {
        panic!("no verdict");
    };
    assert_eq!(show(&mut guest, end), []);
    assert_eq!(finish.proof.hand.as_ref().unwrap().len(), 20);
    finish.verdict
}

#[test]
fn a_guest_catches_a_server_that_chooses_the_cards() {
    let honest: fn(&mut Account) = |_| {};
    let dealing = |deal| verdict_on(Crook { deal, tell: honest }, false);
    let telling = |tell| verdict_on(Crook { deal: honest, tell }, false);
    assert_eq!(dealing(honest), Ok(()));
    assert_eq!(
        dealing(|it| it.shuffle.secret.push('1')),
        Err(Breach::Secret)
    );
    assert_eq!(
        dealing(|it| it.shuffle.salts[0] = "0".repeat(32)),
        Err(Breach::Salt)
    );
    assert_eq!(
        dealing(|it| it.shuffle.salts[1].push('1')),
        Err(Breach::ComputersSalt)
    );
    assert_eq!(dealing(|it| it.shuffle.redeals = 5), Err(Breach::Redeals));
    assert_eq!(
        telling(|it| it.options.no_shuffle = true),
        Err(Breach::Cards)
    );
    assert_eq!(telling(|it| it.points[0] += 1), Err(Breach::Course));
    assert_eq!(
        telling(|it| it.moves[0].1 = Move::Bid(9)),
        Err(Breach::Cards)
    );
    assert_eq!(telling(|it| _ = it.moves.pop()), Err(Breach::Course));
}

#[test]
fn after_a_reload_the_salt_still_vouches_for_the_commitment() {
    let after_a_reload = |deal| verdict_on(Crook { deal, tell: |_| {} }, true);
    assert_eq!(after_a_reload(|_| {}), Ok(()));
    assert_eq!(
        after_a_reload(|it| it.shuffle.secret.push('1')),
        Err(Breach::Salt)
    );
}

#[test]
fn a_code_has_no_letter_that_is_taken_for_another_and_is_read_as_people_type_it() {
    assert_eq!(TableCode::from_chance(30 + 31).to_string(), "Z32222222");
    for typed in ["ABCDEFGHJ", " abc-def-ghj ", "ＡＢＣ def　ghj"] {
        assert_eq!(typed.parse::<TableCode>().unwrap().grouped(), "ABC-DEF-GHJ");
    }
    for typed in ["", "ABCDEFGH", "ABCDEFGHI", "ABCDEFGH0", "猫猫猫"] {
        assert!(typed.parse::<TableCode>().is_err(), "{typed}");
    }
}

fn any_move() -> impl Strategy<Value = Move> {
    let cards = prop::collection::vec(prop::sample::select(Vec::from_iter(Card::all())), 0..3);
    prop_oneof![
        (0..5u8).prop_map(Move::Bid),
        Just(Move::Decline),
        Just(Move::Pass),
        any::<bool>().prop_map(Move::Double),
        cards.prop_map(Move::Play),
    ]
}

fn any_message() -> impl Strategy<Value = Value> {
    let (name, hex) = (r"[^\s].{0,23}", "[0-9a-fA-F]{32}");
    prop_oneof![
        (name, 5..=600u16).prop_map(|(name, clock)| {
            json!({"type": "open", "protocol": 1, "name": name, "options": {"clock": clock, "doubling": true}})
        }),
        (".*", name).prop_map(|(table, name)| json!({"type": "join", "protocol": 1, "table": table, "name": name})),
        (".*", hex).prop_map(|(table, token)| json!({"type": "return", "protocol": 1, "table": table, "token": token})),
        hex.prop_map(|salt| json!({"type": "ready", "salt": salt})),
        (any::<u64>(), any_move()).prop_map(|(turn, mv)| json!({"type": "move", "turn": turn, "move": mv})),
        r"[^\s].{0,199}".prop_map(|text| json!({"type": "chat", "text": text})),
        Just(json!({"type": "add_computer", "level": "expert"})),
    ]
}

fn any_value() -> impl Strategy<Value = Value> {
    prop_oneof![
        Just(Value::Null),
        any::<i64>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        ".{0,300}".prop_map(Value::from),
        any_move().prop_map(|mv| json!([mv, {"redeal": mv}])),
    ]
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_message_is_read_alike_with_unknown_keys_and_after_being_written(
        mut message in any_message(),
        more in any_value(),
    ) {
        let read = ToServer::read(&message.to_string()).unwrap();
        prop_assert_eq!(&ToServer::read(&serde_json::to_string(&read).unwrap()).unwrap(), &read);
        message["more"] = more;
        prop_assert_eq!(ToServer::read(&message.to_string()).unwrap(), read);
    }

    #[test]
    fn a_spoilt_message_is_refused_or_keeps_to_the_limits(
        mut message in any_message(),
        (key, cut) in any::<(prop::sample::Index, prop::sample::Index)>(),
        value in any_value(),
    ) {
        let whole = message.to_string();
        let cut = whole.floor_char_boundary(cut.index(whole.len()));
        prop_assert!(ToServer::read(&whole[..cut]).is_err());
        let values = message.as_object_mut().unwrap().values_mut();
        let count = values.len();
        *values.into_iter().nth(key.index(count)).unwrap() = value;
        match ToServer::read(&message.to_string()) {
            Ok(ToServer::Open { name, .. } | ToServer::Join { name, .. }) => {
                prop_assert!((1..=24).contains(&name.chars().count()));
            }
            Ok(ToServer::Chat { text, .. }) => prop_assert!((1..=200).contains(&text.chars().count())),
            Ok(ToServer::Ready { salt, .. }) => prop_assert!(u128::from_str_radix(&salt, 16).is_ok()),
            _ => {}
        }
    }

    #[test]
    fn a_view_that_makes_no_game_is_not_shown_as_one(
        moves in prop::collection::vec((0..3usize, any_move()), 0..4),
        held in 15..21usize,
    ) {
        let view = TableView {
            hand: Card::all().take(held).collect(),
            moves: moves.into_iter().map(|(seat, mv)| (Seat::ALL[seat], mv)).collect(),
            ..TableView::default()
        };
        if let Some((game, _)) = view.game_for(OWN) {
            prop_assert_eq!((game.hand().len(), game.landlord()), (17, None));
            prop_assert_eq!(game.move_count(), view.moves.len());
        }
    }
}
