use rules::Game;
use rules::doudizhu::Doudizhu;
use rules::fifteen::Fifteen;
use rules::sheep::Sheep;
use teahouse::app::ui::scene::{Overlay, Scene};
use teahouse::files::levels::{self, Content, Start};

use crate::player::{Player, write};

fn row_of(tiles: usize) -> String {
    let row = "#".repeat(tiles);
    format!(r#"Sheep(name: "Row", kinds: 2, layers: [(rows: ["{row}"])])"#)
}

fn saved_level(player: &mut Player) -> Content {
    player.keys("Esc");
    player.press("pause-save-level");
    let mut files = player.home().join("levels").read_dir().unwrap();
    levels::load(&files.next().unwrap().unwrap().path())
        .unwrap()
        .content
}

#[test]
fn a_dropped_level_opens_its_game() {
    let mut player = Player::at_the_menu();
    let path = player.home().join("downloads/puzzle.ron");
    player.drop_file(write(&path, r#"Doudizhu(hands: ["34AA2", "QQK"])"#));
    assert_eq!(player.scene(), Scene::Table(Doudizhu::NAME));
    assert!(player.game::<Doudizhu>().is_endgame());
}

#[test]
fn a_broken_level_stays_in_the_list_with_its_reason() {
    let mut player = Player::at_the_menu();
    write(&player.home().join("levels/seven.ron"), row_of(7));
    player.press_nth("levels-page-open", 1);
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
    let Content::Fifteen(puzzle) = saved_level(&mut player) else {
        panic!("another game's level");
    };
    assert_eq!(
        puzzle.start,
        Start::Board("8 6 7/2 4 0/3 5 1".parse().unwrap())
    );

    let mut player = Player::playing::<Doudizhu>("34AA2/QQK");
    let endgame = Content::Doudizhu("34AA2/QQK".parse().unwrap());
    assert_eq!(saved_level(&mut player), endgame);
}
