//! Three real clients and a real table on a bad network, with no socket and no clock.
//!
//! On the way up, messages are lost, repeated and overtaken. On the way down they are late, and are
//! lost with their connection. Pages reload, and the server restarts from what it has stored.

use std::collections::{BTreeMap, VecDeque};

use rules::Rng;
use rules::doudizhu::bot::{Skill, decide};
use rules::doudizhu::network::{Guest, News, Stage, TableCode, TableOptions, Ticket};
use rules::doudizhu::network::{ToClient, ToServer};
use rules::doudizhu::{Bidding, Options, Seat};
use server::{Newcomer, Refused, Table};

const GAMES: u64 = 4;

struct Client {
    guest: Guest,
    ticket: Option<Ticket>,
    /// The seat that the server has given this connection.
    seat: Option<Seat>,
    up: Vec<ToServer>,
    down: VecDeque<ToClient>,
    /// The points of each game, as this client has recorded them.
    records: BTreeMap<u64, [i64; 3]>,
    highest_turn: u64,
}

struct World {
    rng: Rng,
    table: Table,
    stored: String,
    clients: [Client; 3],
    troubles: BTreeMap<&'static str, usize>,
}

fn bytes(rng: &mut Rng) -> [u8; 32] {
    std::array::from_fn(|_| rng.next_u64() as u8)
}

impl World {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let house_rules = Options {
            bidding: [Bidding::Points, Bidding::CallAndRob][rng.below(2)],
            doubling: rng.below(2) == 0,
            no_shuffle: rng.below(2) == 0,
            wild_cards: rng.below(2) == 0,
            open_hands: rng.below(2) == 0,
        };
        let options = TableOptions {
            house_rules,
            ..TableOptions::default()
        };
        let table = Table::new(options, hex::encode(bytes(&mut rng)));
        let clients = ["甲", "乙", "丙"].map(|name| Client {
            guest: Guest::joining(&TableCode::from_chance(0), name.into(), 0, bytes(&mut rng)),
            ticket: None,
            seat: None,
            up: Vec::new(),
            down: VecDeque::new(),
            records: BTreeMap::new(),
            highest_turn: 0,
        });
        Self {
            rng,
            stored: serde_json::to_string(&table).unwrap(),
            table,
            clients,
            troubles: BTreeMap::new(),
        }
    }

    fn step(&mut self) {
        let (who, roll) = (self.rng.below(3), self.rng.below(1000));
        let trouble = match roll {
            0..3 => "restart",
            3..8 => "reload",
            8..20 => "cut",
            20..45 => "lost",
            45..90 => "repeated",
            90..300 => return self.act(who),
            300..500 => return self.deliver_up(who),
            500..520 => return self.let_a_computer_play(who),
            _ => return self.deliver_down(who),
        };
        let client = &mut self.clients[who];
        match trouble {
            "restart" => {
                self.table = serde_json::from_str(&self.stored).unwrap();
                (0..3).for_each(|who| self.cut(who));
            }
            "reload" if client.ticket.is_some() => {
                client.guest = Guest::returning(client.ticket.as_ref().unwrap());
                self.cut(who);
            }
            "cut" => self.cut(who),
            "lost" if client.up.pop().is_some() => {}
            "repeated" if !client.up.is_empty() => client.up.push(client.up[0].clone()),
            _ => return,
        }
        *self.troubles.entry(trouble).or_default() += 1;
    }

    /// What was on its way up may still arrive, as if from a later connection.
    fn cut(&mut self, who: usize) {
        let client = &mut self.clients[who];
        client.seat = None;
        client.down.clear();
        self.show();
    }

    fn act(&mut self, who: usize) {
        let client = &mut self.clients[who];
        if client.seat.is_none() {
            return self.greet(who);
        }
        let Some(view) = client.guest.view() else {
            return;
        };
        let message = if view.is_between_games() {
            (view.game < GAMES).then(|| client.guest.ready()).flatten()
        } else {
            let (game, _) = view.game_for(client.guest.seat()).unwrap();
            let choice = self.rng.choose(&game.choices()).cloned();
            let mv = || choice.unwrap_or_else(|| decide(&game, Skill::Easy, 0, &|| false));
            (game.is_my_turn().then(mv)).and_then(|mv| client.guest.make(mv))
        };
        client.up.extend(message);
    }

    fn greet(&mut self, who: usize) {
        let (seat, token) = match self.clients[who].guest.greeting().clone() {
            ToServer::Join {
                name,
                portrait,
                token: Some(token),
                ..
            } => {
                let newcomer = Newcomer {
                    name,
                    portrait,
                    token: token.clone(),
                };
                (self.table.join(newcomer), token)
            }
            ToServer::Return { token, .. } => (self.table.take_back(&token), token),
            other => panic!("{other:?}"),
        };
        let (client, seat) = (&mut self.clients[who], seat.unwrap());
        client.seat = Some(seat);
        let (table, chat) = (TableCode::from_chance(0), Vec::new());
        client.down.push_back(ToClient::Seated {
            table,
            seat,
            token,
            chat,
        });
        self.store_and_show();
    }

    fn deliver_up(&mut self, who: usize) {
        let (present, client) = (self.present(), &mut self.clients[who]);
        let Some(seat) = client.seat.filter(|_| !client.up.is_empty()) else {
            return;
        };
        let message = client.up.remove(self.rng.below(client.up.len()));
        let before = self.table.clone();
        match self.table.obey(seat, message, present, 0) {
            Ok(()) => self.store_and_show(),
            Err(refused) => {
                assert_eq!(self.table, before);
                client
                    .down
                    .push_back(Refused::in_words(refused, &|it| it.id.to_string()));
            }
        }
    }

    fn let_a_computer_play(&mut self, who: usize) {
        let absent = self
            .table
            .to_move()
            .filter(|&seat| !self.present()[seat] && who == 0);
        if let Some(seat) = absent {
            self.table.stand_in(seat, true).unwrap();
            *self.troubles.entry("stand-in").or_default() += 1;
        }
        if let Some((_, view)) = self.table.computers_turn() {
            let mv = decide(&view, Skill::Easy, 0, &|| false);
            self.table.make_computers_move(mv, 0).unwrap();
            self.store_and_show();
        }
    }

    fn deliver_down(&mut self, who: usize) {
        let client = &mut self.clients[who];
        let Some(message) = client.down.pop_front() else {
            return;
        };
        if let ToClient::View(view) = &message {
            assert!(
                view.turn >= client.highest_turn,
                "a move that was seen is lost"
            );
            client.highest_turn = view.turn;
        }
        for news in client.guest.hear(message) {
            match news {
                News::Seated(ticket) => client.ticket = Some(ticket),
                News::SendAgain(message) => client.up.push(message),
                News::Finished(finish) => {
                    assert_eq!(finish.verdict, Ok(()));
                    client
                        .records
                        .insert(finish.account.game, finish.account.points);
                }
                News::Said(_) | News::Refused(..) => {}
            }
        }
    }

    fn present(&self) -> [bool; 3] {
        Seat::ALL.map(|seat| self.clients.iter().any(|client| client.seat == Some(seat)))
    }

    fn store_and_show(&mut self) {
        let secret = hex::encode(bytes(&mut self.rng));
        self.table.start_if_ready(|| secret, 0);
        self.stored = serde_json::to_string(&self.table).unwrap();
        self.show();
    }

    fn show(&mut self) {
        let present = self.present();
        for client in &mut self.clients {
            let view = client.seat.map(|seat| self.table.view(seat, present));
            client
                .down
                .extend(view.map(|view| ToClient::View(Box::new(view))));
        }
    }
}

#[test]
fn every_game_ends_once_and_alike_for_all_whatever_the_network_does() {
    let mut troubles = BTreeMap::<_, usize>::new();
    for seed in 0..12 {
        let mut world = World::new(seed);
        let is_done = |it: &World| it.clients.iter().all(|it| it.records.contains_key(&GAMES));
        let steps = (0..1_000_000).take_while(|_| {
            world.step();
            !is_done(&world)
        });
        assert!(steps.count() < 1_000_000, "seed {seed} is stuck");
        let end = world.table.view(Seat::default(), [true; 3]);
        assert_eq!((end.phase, end.game), (Stage::Over, GAMES));
        for client in &world.clients {
            assert_eq!(
                Vec::from_iter(client.records.values().copied()),
                end.sheet.rows
            );
        }
        for (trouble, count) in world.troubles {
            *troubles.entry(trouble).or_default() += count;
        }
    }
    assert!(
        troubles.len() == 6 && troubles.values().all(|&it| it > 20),
        "{troubles:?}"
    );
}
