use bevy::input_focus::InputFocus;
use rules::Game;
use rules::doudizhu::{Endgame, Host};
use rules::fifteen::Fifteen;
use rules::sheep::Sheep;
use teahouse::app::table::Request;
use teahouse::app::ui::scene::{Overlay, Scene};
use teahouse::files::levels::{self, Content};
use teahouse::games::Dealer;
use teahouse::games::fifteen::{FifteenSettings, Puzzle, Scramble};
use teahouse::platform::on_disk;

use crate::player::{Player, write};

fn row_of(tiles: usize) -> String {
    let row = "#".repeat(tiles);
    format!(r#"Sheep(name: "Row", kinds: 2, layers: [(rows: ["{row}"])])"#)
}

fn saved_level<C: Content>(player: &mut Player) -> C {
    player.keys("Esc");
    player.press("pause-save-level");
    if player.page() == Overlay::Question {
        player.press("table-help-accept");
    }
    let files = on_disk(player.home().join("levels")).list().unwrap();
    let file = files.iter().find(|file| file.name().ends_with(".ron"));
    levels::load(file.unwrap()).unwrap().content
}

#[test]
fn a_dropped_level_opens_its_game() {
    let mut player = Player::at_the_menu();
    let path = player.home().join("downloads/puzzle.ron");
    player.drop_file(write(&path, r#"Doudizhu(hands: ["34AA2", "QQK"])"#));
    assert_eq!(player.scene(), Scene::Table(Host::NAME));
    assert!(
        player
            .get::<teahouse::app::doudizhu::SeatView>()
            .is_endgame()
    );
}

#[test]
fn a_broken_level_stays_in_the_list_with_its_reason() {
    let mut player = Player::at_the_menu();
    write(&player.home().join("levels/seven.ron"), row_of(7));
    player.press("sheep-table-levels");
    let controls = player.controls();
    let (_, entry) = controls.iter().find(|c| c.1.contains("seven")).unwrap();
    player.press(entry);
    assert_eq!(player.page(), Overlay::Problem);
    assert!(player.reads("tiles is 7") && player.reads("seven.ron:1:"));
}

#[test]
fn saving_the_open_level_reloads_it_and_a_mistake_keeps_the_game() {
    let mut player = Player::on_level(&row_of(6), 1);
    let path = player.home().join("levels/level.ron");
    write(&path, row_of(9).replace("layers", "layrs"));
    player.wait_for_page(Overlay::Problem);
    assert!(player.reads("`layers`"));
    assert_eq!(player.game::<Sheep>().tiles_left(), 6);

    write(&path, row_of(9));
    player.wait_until("the reload", |player| {
        player.game::<Sheep>().tiles_left() == 9
    });
    assert_eq!(player.page(), Overlay::None);
}

#[test]
fn the_position_in_play_is_saved_as_a_level() {
    let mut player = Player::playing::<Fifteen>("8 6 7/2 0 4/3 5 1");
    player.keys("Left");
    player.set(|own: &mut FifteenSettings| own.picture = Some("pack:1".into()));
    let puzzle: Puzzle = saved_level(&mut player);
    assert_eq!(
        puzzle.scramble,
        Scramble::Fixed("8 6 7/2 4 0/3 5 1".parse().unwrap())
    );
    assert!(player.table::<Fifteen>().save.assisted);
    let shown = player.get::<teahouse::app::packs::CurrentPack>().picture(1);
    assert_eq!(*puzzle.picture.unwrap().bytes, *shown);

    let mut player = Player::playing::<Host>("34AA2/QQK");
    let endgame: Endgame = "34AA2/QQK".parse().unwrap();
    assert_eq!(saved_level::<Endgame>(&mut player), endgame);
}

#[test]
fn a_new_name_or_author_leaves_the_game_going() {
    let mut player = Player::on_level(&row_of(6), 1);
    player.keys("h Enter");
    let edited = row_of(6).replace("name: \"Row\"", "name: \"Line\", author: \"Mei\"");
    write(&player.home().join("levels/level.ron"), edited);
    player.wait_until("the new name", |player| player.reads("Line"));
    assert_eq!(player.game::<Sheep>().move_count(), 1);
}

#[test]
fn the_code_of_ones_own_level_deals_that_level_for_a_friend() {
    let author = Player::on_level(&row_of(9), 7);
    let code = Sheep::code(&author.table::<Sheep>().save).unwrap();
    let mut friend = Player::on_level(&row_of(6), 7);
    friend
        .app
        .world_mut()
        .trigger(Request::Shared(code).of::<Sheep>());
    friend.settle();
    assert_eq!(friend.game::<Sheep>().deal(), author.game::<Sheep>().deal());
    friend.keys("Ctrl+n");
    assert_eq!(friend.game::<Sheep>().tiles_left(), 9);
}

#[test]
fn a_level_that_cannot_be_won_is_marked_at_the_table_and_in_the_list() {
    for (hands, is_marked) in [(r#"["34", "5"]"#, true), (r#"["3", "5"]"#, false)] {
        let mut player = Player::on_level(&format!("Doudizhu(hands: {hands})"), 1);
        assert_eq!(player.reads("Cannot be won"), is_marked);
        player.keys("Esc");
        player.press("pause-main-menu");
        player.press("doudizhu-table-endgames");
        assert_eq!(player.reads("Cannot be won"), is_marked);
    }
}

#[test]
fn an_ambiguous_code_is_refused_with_its_cause() {
    let mut player = Player::playing::<Host>("BJ RJ 3/4444");
    assert_eq!(player.scene(), Scene::Menu);
    assert!(player.reads("joker"));
}

fn at_a_list_of_400() -> Player {
    let mut player = Player::at_the_menu().without_animation();
    for number in 0..400 {
        write(
            &player.home().join(format!("levels/{number}.ron")),
            row_of(6),
        );
    }
    player.press("sheep-table-levels");
    player
}

#[test]
fn a_long_list_builds_only_the_rows_near_the_view_and_the_keys_reach_them_all() {
    let mut player = at_a_list_of_400();
    let cards = |player: &mut Player| {
        let names = player.controls().into_iter().map(|(_, name)| name);
        Vec::from_iter(names.filter(|name| name.starts_with("levels:")))
    };
    let mut seen = std::collections::BTreeSet::from_iter(cards(&mut player));
    player.bring_into_reach("levels:0.ron", 0);
    let first = player
        .controls()
        .into_iter()
        .find(|it| it.1 == "levels:0.ron")
        .unwrap()
        .0;
    player
        .app
        .world_mut()
        .insert_resource(InputFocus::from_entity(first));
    for _ in 0..200 {
        player.keys("Down");
        let built = cards(&mut player);
        assert!(built.len() < 250, "{}", built.len());
        seen.extend(built);
        if seen.len() == 400 {
            return;
        }
    }
    panic!("only {} were seen", seen.len());
}

#[test]
fn a_list_keeps_its_place_under_a_levels_page() {
    let mut player = at_a_list_of_400();
    player.keys("End");
    player.bring_into_reach("levels:399.ron", 0);
    player.settle();
    let place = |player: &mut Player| {
        let last = player
            .controls()
            .into_iter()
            .find(|it| it.1 == "levels:399.ron");
        player.area_of(last.unwrap().0).center().y.round()
    };
    let before = place(&mut player);
    let details = player
        .controls()
        .iter()
        .filter(|it| it.1 == "levels-page-details")
        .count();
    player.press_nth("levels-page-details", details - 1);
    assert!(player.reads("400/400"));
    player.keys("Esc");
    assert_eq!(place(&mut player), before);
}
