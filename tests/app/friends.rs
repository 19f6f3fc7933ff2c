//! Playing with friends: several windows at one table, over real sockets on loopback.

use std::sync::Arc;
use std::time::Duration;
use std::{fs, thread};

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use rules::doudizhu::bot::{Skill, decide};
use rules::doudizhu::network::{Breach, Sitter, TableView};
use rules::doudizhu::{Host, HostMove, Move, Phase};
use server::{Config, Pace, Server};
use teahouse::app::doudizhu::{SeatView, Visit};
use teahouse::app::keeper::Keeper;
use teahouse::app::table::Suggest;
use teahouse::app::ui::scene::{Overlay, Scene};
use teahouse::app::ui::words::Words;
use teahouse::games::doudizhu::{DoudizhuSettings, KeptSeat, Opposition};
use teahouse::launch::Destination;
use teahouse::link::Link;
use teahouse::platform::Pasted;
use tempfile::TempDir;

use crate::layout::assert_fits;
use crate::player::{LYING, Player, UPRIGHT};

const LONG_NAME: &str = "Grandmother Wilhelmina 奶";

/// A server apart from any window, whose computers do not pause.
struct Inn {
    server: Option<Server>,
    config: Config,
    _folder: TempDir,
}

impl Inn {
    fn new() -> Self {
        let (folder, never) = (TempDir::new().unwrap(), Duration::from_secs(3600));
        let mut config = Config {
            listen: "127.0.0.1:0".parse().unwrap(),
            database: folder.path().join("tables.sqlite"),
            site: None,
            max_tables: 10,
            max_per_address: 10,
            proxy: None,
            pace: Pace {
                deal: Duration::ZERO,
                computer: Duration::ZERO,
                grace: never,
            },
            say: Arc::new(|message| message.id.to_string()),
            log: Arc::new(drop),
        };
        let server = Server::start(config.clone()).unwrap();
        config.listen = server.address();
        Self {
            server: Some(server),
            config,
            _folder: folder,
        }
    }

    fn start(&mut self) {
        self.server = Some(Server::start(self.config.clone()).unwrap());
    }

    /// A link to a table with nobody at it, so that the first who comes is its opener. It is kept
    /// since its real opener has removed themselves, and might come back to learn that.
    fn invitation(&self, options: &str) -> String {
        use tokio_tungstenite::tungstenite;
        let address = self.config.listen;
        let (mut socket, _) = tungstenite::connect(format!("ws://{address}/ws")).unwrap();
        let open = format!(r#"{{"type":"open","protocol":1,"name":"-","options":{options}}}"#);
        socket.send(open.into()).unwrap();
        let seated: serde_json::Value =
            serde_json::from_str(socket.read().unwrap().to_text().unwrap()).unwrap();
        socket.send(r#"{"type":"remove","seat":0}"#.into()).unwrap();
        while !socket.read().unwrap().is_close() {}
        let code = seated["table"].as_str().unwrap();
        format!("http://{address}/#table={code}")
    }
}

fn told(player: &Player) -> Option<&TableView> {
    let visit = player.app.world().get_resource::<Visit>()?;
    visit.view().filter(|_| visit.is_connected)
}

fn wait_for(player: &mut Player, what: &str, holds: impl Fn(&TableView) -> bool) {
    player.wait_until(what, |player| {
        thread::sleep(Duration::from_millis(1));
        told(player).is_some_and(&holds)
    });
    player.settle();
}

fn wait_for_notice(player: &mut Player, id: &str) {
    player.wait_until(id, |player| player.notice() == id);
}

fn type_in(player: &mut Player, field: &str, text: &str) {
    player.press(field);
    player.compose(text);
}

fn at_the_door(link: &str) -> Player {
    Player::open(Destination::Link(Link::read(link))).without_animation()
}

fn sit_down(link: &str, name: &str) -> Player {
    let mut player = at_the_door(link);
    type_in(&mut player, "friends-your-name", name);
    player.press("friends-sit-down");
    wait_for(&mut player, "a seat", |_| true);
    player
}

fn add_computers(player: &mut Player) {
    while let Some(free) = told(player).unwrap().seats.iter().position(Option::is_none) {
        player.press("doudizhu-skill-easy");
        wait_for(player, "a computer", |view| view.seats[free].is_some());
    }
}

/// Alone with two computers, and in the lobby.
fn with_computers(inn: &Inn, options: &str) -> (Player, String) {
    let link = inn.invitation(options);
    let mut player = sit_down(&link, LONG_NAME);
    add_computers(&mut player);
    (player, link)
}

fn start(players: &mut [Player], button: &str) {
    let game = told(&players[0]).unwrap().game;
    for (before, player) in players.iter_mut().enumerate() {
        let is_a_ready_person = |it: &&Sitter| it.ready && it.player.computer.is_none();
        let ready = |view: &TableView| {
            view.seats
                .iter()
                .flatten()
                .filter(is_a_ready_person)
                .count()
        };
        wait_for(player, "the others", |view| {
            view.is_full() && ready(view) == before
        });
        player.press(button);
    }
    (players.iter_mut()).for_each(|player| wait_for(player, "the deal", |view| view.game > game));
}

/// One move by the keyboard, or by a computer, which everybody sees.
fn step(players: &mut [Player]) {
    let turn = players
        .iter()
        .map(|it| told(it).unwrap().turn)
        .max()
        .unwrap();
    (players.iter_mut()).for_each(|player| wait_for(player, "the turn", |view| view.turn >= turn));
    for player in &mut *players {
        let view = player.get::<SeatView>().view.clone();
        if view.turn().is_none() {
            return;
        } else if !view.is_my_turn() || told(player).unwrap().turn != turn {
            continue;
        }
        match decide(&view, Skill::Easy, 0, &|| false) {
            Move::Pass => player.keys("Backspace"),
            _ if view.landlord().is_none() => player.keys("3"),
            mv => {
                let mv = if view.choices().is_empty() {
                    mv
                } else {
                    view.choices()[1].clone()
                };
                (player.app.world_mut()).trigger(Suggest::<Host>(HostMove::Move(view.seat(), mv)));
                player.keys("Enter");
            }
        }
    }
    (players.iter_mut()).for_each(|player| wait_for(player, "a move", |view| view.turn > turn));
}

fn finish(players: &mut [Player]) {
    while players.iter().any(|it| told(it).unwrap().result.is_none()) {
        let turn = players
            .iter()
            .map(|it| told(it).unwrap().turn)
            .max()
            .unwrap();
        (players.iter_mut()).for_each(|it| wait_for(it, "the turn", |view| view.turn >= turn));
        step(players);
    }
    (players.iter_mut()).for_each(|player| player.wait_for_page(Overlay::Result));
}

fn reopen(player: Player, link: &str) -> Player {
    let mut player = Player::open_in(player.crash(), Destination::Link(Link::read(link)));
    wait_for(&mut player, "the seat", |_| true);
    player
}

fn shown_link(player: &mut Player) -> String {
    let world = player.app.world_mut();
    let mut texts = world.query_filtered::<&Text, With<Words>>();
    let link = texts.iter(world).find(|text| text.contains("#table="));
    link.unwrap().0.clone()
}

#[test]
fn a_window_hosts_a_match_for_two_others_from_the_invitation_to_the_sheet() {
    let mut host = Player::at_the_menu().without_animation();
    host.press("friends-title");
    host.press("friends-open");
    assert_eq!(host.notice(), "friends-needs-a-name");
    assert!(!host.home().join("server").exists());
    type_in(&mut host, "friends-your-name", "妈妈");
    host.press_nth("portrait", 3);
    host.press("friends-open");
    wait_for(&mut host, "the table", |_| true);
    assert!(host.reads("scripts/web"));
    let link = shown_link(&mut host);
    host.press("friends-rules");
    host.press("verbatim");
    wait_for(&mut host, "the rules", |view| view.options.games == Some(1));
    host.press("friends-done");

    let mut pasting = Player::at_the_menu().without_animation().sized(LYING);
    (pasting.app.world_mut()).trigger(Pasted(format!("来玩：{link}。")));
    pasting.settle();
    type_in(&mut pasting, "friends-your-name", "Jo");
    pasting.keys("Enter");
    wait_for(&mut pasting, "a seat", |_| true);
    let mut players = [host, pasting, sit_down(&link, "<b>姐姐</b>").sized(UPRIGHT)];
    start(&mut players, "friends-ready");
    assert!(players[1].reads("妈妈") && players[0].reads("<b>姐姐</b>"));
    players[0].keys("h");
    assert_eq!(players[0].notice(), "friends-no-advice");
    finish(&mut players);

    let points = told(&players[0]).unwrap().scores;
    for (player, points) in players.iter_mut().zip(points) {
        assert!(player.has_control("proof-holds"));
        player.get::<Keeper>().flush();
        let store = &player.get::<Keeper>().store;
        let [record] = &store.records::<Host>()[..] else {
            panic!("not one record");
        };
        let kept = (record.origin.category, record.points, record.assisted);
        assert_eq!(kept, (Opposition::Friends, points, false));
        assert!(store.replay::<Host>(record.id).is_some() && store.saves::<Host>().is_empty());
        assert!(player.reads("The match is over") && !player.reads("Waiting for"));
        player.press("friends-seats");
        assert_eq!(player.scene(), Scene::Lobby);
        player.press("friends-result");
        player.wait_for_page(Overlay::Result);
        player.press("friends-final-scores");
        assert!(player.reads("Winner of the match"));
    }
    start(&mut players, "friends-play-again");
    assert_eq!(players[2].page(), Overlay::None);
    players[0].keys("Ctrl+q");
    assert!(players[0].reads("is cut off") && players[0].app.should_exit().is_none());
}

#[test]
fn a_seat_outlasts_a_restart_of_either_side_and_its_game_counts_once() {
    let mut inn = Inn::new();
    let (player, link) = with_computers(&inn, "{}");
    let mut players = [player];
    start(&mut players, "friends-ready");
    let [mut player] = players;
    let hand = player.get::<SeatView>().hand().to_vec();

    inn.server = None;
    wait_for_notice(&mut player, "friends-reconnecting");
    player.keys("3");
    assert_eq!(player.notice(), "friends-sent-later");
    inn.start();
    wait_for(&mut player, "the bid", |view| view.landlord.is_some());

    let mut players = [reopen(player, &link)];
    let held = players[0].get::<SeatView>().hand();
    assert!(held.len() == 20 && hand.iter().all(|card| held.contains(card)));
    finish(&mut players);
    let [player] = players;
    let mut player = reopen(player, &link);
    player.wait_for_page(Overlay::Result);
    assert!(player.has_control("proof-holds"));
    assert_eq!(player.history::<Host>().records().len(), 1);
}

fn stored(player: &Player) -> Vec<(bool, i64)> {
    player.get::<Keeper>().flush();
    let records = player.get::<Keeper>().store.records::<Host>();
    Vec::from_iter(records.iter().map(|it| (it.is_forfeit, it.points)))
}

/// The player has bid 3.
fn in_mid_game(inn: &Inn) -> (Player, String) {
    let (player, link) = with_computers(inn, "{}");
    let mut players = [player];
    start(&mut players, "friends-ready");
    step(&mut players);
    let [player] = players;
    (player, link)
}

#[test]
fn a_game_that_is_left_in_any_way_counts_as_lost_until_its_end_is_seen() {
    let inn = Inn::new();
    for way in ["by the menu", "by closing the tab", "for another table"] {
        let (mut player, link) = in_mid_game(&inn);
        if way == "by the menu" {
            player.keys("Esc");
            player.press("pause-main-menu");
        } else if way == "by closing the tab" {
            player = Player::open_in(player.crash(), Destination::Menu);
        } else {
            (player.app.world_mut()).trigger(Pasted(inn.invitation("{}")));
            player.settle();
        }
        assert_eq!(stored(&player), [(true, -6)], "{way}");

        let mut players = [reopen(player, &link)];
        finish(&mut players);
        let points = told(&players[0]).unwrap().scores[0];
        let [player] = players;
        assert_eq!(
            stored(&Player::open_in(player.crash(), Destination::Menu)),
            [(false, points)]
        );
    }
}

#[test]
fn a_game_that_is_left_is_among_the_unfinished_ones_and_leads_back_to_its_seat() {
    let inn = Inn::new();
    let (mut player, _) = in_mid_game(&inn);
    player.keys("Esc");
    player.press("pause-main-menu");
    player.press("unfinished-title");
    assert!(player.reads("With friends"));
    player.press("unfinished");
    wait_for(&mut player, "the game", |view| !view.moves.is_empty());
}

#[test]
fn neither_a_reload_nor_a_host_that_goes_away_is_a_loss() {
    let mut inn = Inn::new();
    let (player, link) = in_mid_game(&inn);
    let mut player = reopen(player, &link);
    inn.server = None;
    player.wait_until("the line to be given up", |player| {
        thread::sleep(Duration::from_millis(1));
        player.get::<Keeper>().flush();
        let seats: Vec<KeptSeat> = player.get::<Keeper>().store.tickets();
        seats[0].at_stake.is_none()
    });
    assert_eq!(
        stored(&Player::open_in(player.crash(), Destination::Menu)),
        []
    );
}

#[test]
fn wild_cards_and_open_hands_are_played_and_proved_over_the_network() {
    let inn = Inn::new();
    let link = inn.invitation(r#"{"wild_cards":true,"open_hands":true,"doubling":true}"#);
    let mut players = ["Lin", "Jo"].map(|name| sit_down(&link, name));
    wait_for(&mut players[0], "a friend", |view| view.seats[1].is_some());
    add_computers(&mut players[0]);
    start(&mut players, "friends-ready");
    while players[1].get::<SeatView>().phase() != Phase::Playing {
        step(&mut players);
    }
    let [first, second] = players
        .each_ref()
        .map(|it| it.get::<SeatView>().view.clone());
    assert!(first.wild().is_some() && first.wild() == second.wild());
    assert_eq!(second.hand_of(first.seat()), Some(first.hand()));
    assert_fits(&mut players[1]);
    finish(&mut players);
    assert!(
        players
            .iter_mut()
            .all(|player| player.has_control("proof-holds"))
    );
}

#[test]
fn a_second_window_takes_the_seat_and_the_first_does_not_take_it_back_unasked() {
    let inn = Inn::new();
    let (mut first, link) = with_computers(&inn, "{}");
    let mut second = first.beside(Destination::Link(Link::read(&link)));
    wait_for(&mut second, "the seat", |_| true);
    wait_for_notice(&mut first, "network-replaced");
    first.settle();
    assert_eq!(first.scene(), Scene::Menu);
    first.press("friends-play-here");
    wait_for(&mut first, "the seat", |_| true);
    wait_for_notice(&mut second, "network-replaced");
}

#[test]
fn advice_or_a_stand_in_costs_the_record_and_a_second_try_is_against_computers() {
    let inn = Inn::new();
    let (player, link) = with_computers(&inn, r#"{"advice":true}"#);
    let mut players = [player];
    start(&mut players, "friends-ready");
    let [mut player] = players;
    player.keys("h");
    let mut players = [reopen(player, &link)];
    finish(&mut players);
    start(&mut players, "friends-next-game");
    let [mut player] = players;
    player.keys("a");
    wait_for(&mut player, "the end", |view| view.result.is_some());
    let records = player.history::<Host>().records();
    assert_eq!(
        Vec::from_iter(records.iter().map(|it| it.assisted)),
        [true; 2]
    );

    player.wait_for_page(Overlay::Result);
    player.keys("Esc Esc");
    player.press("pause-main-menu");
    player.press("statistics-title");
    player.press("replay-watch");
    assert!(["Xiaomei", "Li Wen"].iter().any(|name| player.reads(name)));
    player.keys("Ctrl+n");
    let retry = &player.table::<Host>().save;
    assert_eq!(
        (retry.origin.category, retry.assisted),
        (Opposition::Computers(Skill::Normal), true)
    );
    assert!(!player.reads("Grandmother"));
}

#[test]
fn a_server_that_changes_its_secret_gets_a_warning_that_stays() {
    let mut inn = Inn::new();
    let link = inn.invitation("{}");
    let mut player = sit_down(&link, "Lin");
    player.press("friends-ready");
    wait_for(&mut player, "readiness", |view| {
        view.seats[0].as_ref().unwrap().ready
    });

    inn.server = None;
    wait_for_notice(&mut player, "friends-reconnecting");
    let (mut bytes, key) = (fs::read(&inn.config.database).unwrap(), br#""secret":""#);
    for at in 0..bytes.len() {
        if bytes[..at].ends_with(key) {
            bytes[at] = if bytes[at] == b'0' { b'1' } else { b'0' };
        }
    }
    fs::write(&inn.config.database, bytes).unwrap();
    inn.start();
    wait_for(&mut player, "the seat", |_| true);
    add_computers(&mut player);
    let mut players = [player];
    finish(&mut players);
    let [mut player] = players;
    assert_eq!(
        player.get::<Visit>().finish().unwrap().verdict,
        Err(Breach::Secret)
    );
    player.wait(Duration::from_secs(20));
    assert_eq!(player.notice(), "proof-broken");
    assert!(player.has_control("proof-fails") && !player.has_control("proof-holds"));
}

#[test]
fn a_friends_words_do_not_disturb_typing_and_a_phrase_comes_in_ones_own_language() {
    let inn = Inn::new();
    let link = inn.invitation("{}");
    let [mut first, mut second] = ["Lin", "Jo"].map(|name| sit_down(&link, name));
    let chinese = teahouse::files::locale::Language::Chinese;
    second
        .app
        .insert_resource(teahouse::app::ui::words::Speech(chinese));
    first.keys("c");
    first.compose("{ $name } ");
    second.press("friends-chat");
    second.press("friends-phrase-hurry");
    first.wait_until("the phrase", |player| player.reads("Jo: Hurry up!"));
    first.compose("来了");
    first.keys("Enter");
    second.wait_until("the remark", |player| player.reads("Lin：{ $name } 来了"));
    first.keys("Esc");
    assert_eq!(first.page(), Overlay::None);
}

#[test]
fn a_tap_is_not_lost_when_the_table_changes_under_the_finger() {
    let inn = Inn::new();
    let link = inn.invitation("{}");
    let mut player = sit_down(&link, "Lin").sized(UPRIGHT);
    let at = player.bring_into_reach("friends-ready", 0);
    player.touch(0, TouchPhase::Started, at);
    player.frame();
    let _friend = sit_down(&link, "Jo");
    wait_for(&mut player, "a friend", |view| view.seats[1].is_some());
    player.touch(0, TouchPhase::Ended, at);
    player.settle();
    assert!(player.reads("Jo"));
    wait_for(&mut player, "readiness", |view| {
        view.seats[0].as_ref().unwrap().ready
    });
}

#[test]
fn a_table_that_cannot_be_joined_says_why_and_one_that_is_left_is_forgotten() {
    let mut inn = Inn::new();
    let (mut player, link) = with_computers(&inn, "{}");
    let refusal_at = |link: &str, words| {
        let mut player = at_the_door(link);
        type_in(&mut player, "friends-your-name", "4");
        player.press("friends-sit-down");
        player.wait_until(words, |player| player.reads(words));
        player.settle();
        assert_eq!(player.scene(), Scene::Menu);
    };
    refusal_at(&link, "All three seats are taken");
    refusal_at(
        &format!("{}ZZZZZZZZZ", &link[..link.len() - 9]),
        "no table with this code",
    );
    assert_eq!(
        at_the_door(&link[..link.len() - 1]).notice(),
        "friends-not-an-invitation"
    );

    player.keys("Esc");
    player.press("pause-main-menu");
    player.press("friends-title");
    player.press("friends-go-back");
    wait_for(&mut player, "the seat", |_| true);
    player.keys("Esc");
    player.press("friends-leave");
    player.press("friends-leave");
    wait_for_notice(&mut player, "network-left");
    player.settle();
    player.press("friends-title");
    assert!(!player.has_control("friends-go-back"));

    let seated = sit_down(&link, "Lin");
    inn.server = None;
    refusal_at(&link, "No table server answers");
    let mut back = Player::open_in(seated.crash(), Destination::Link(Link::read(&link)));
    back.wait_until("the cause", |player| {
        player.reads("No table server answers")
    });
    inn.start();
    wait_for(&mut back, "the seat", |_| true);
}

pub fn in_a_game_with_computers() -> Player {
    let inn = Inn::new();
    let mut players = [with_computers(&inn, r#"{"advice":true,"games":1}"#).0];
    start(&mut players, "friends-ready");
    let [mut player] = players;
    player.app.insert_non_send(inn);
    player
}

fn assert_page_fits(player: &mut Player, button: &str) {
    player.press(button);
    assert_fits(player);
    player.keys("Esc");
}

#[test]
fn the_way_to_a_table_fits_a_phone() {
    let mut player = Player::at_the_menu().without_animation();
    player.set(|own: &mut DoudizhuSettings| own.name = Some(LONG_NAME.into()));
    player.press("friends-title");
    player.press("friends-open");
    wait_for(&mut player, "the table", |_| true);
    assert_fits(&mut player);
    assert_page_fits(&mut player, "friends-rules");
    assert_page_fits(&mut player, "friends-chat");
    player.keys("Esc");
    assert_fits(&mut player);
    player.press("pause-main-menu");
    assert_page_fits(&mut player, "friends-title");
}

#[test]
fn a_game_with_friends_fits_a_phone() {
    let inn = Inn::new();
    let link = inn.invitation(r#"{"games":1}"#);
    let mut players = [LONG_NAME, LONG_NAME].map(|name| sit_down(&link, name));
    wait_for(&mut players[0], "a friend", |view| view.seats[1].is_some());
    add_computers(&mut players[0]);
    start(&mut players, "friends-ready");
    step(&mut players);
    assert_fits(&mut players[1]);
    finish(&mut players);
    let [_, mut player] = players;
    assert_fits(&mut player);
    assert_page_fits(&mut player, "proof-holds");
    assert_page_fits(&mut player, "friends-final-scores");
}
