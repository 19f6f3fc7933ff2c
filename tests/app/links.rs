use rules::Game;
use rules::fifteen::Fifteen;
use rules::sheep::Sheep;
use teahouse::app::keeper::Keeper;
use teahouse::app::pages::EditorsAddress;
use teahouse::app::ui::preferences::Preferences;
use teahouse::app::ui::scene::{Overlay, Scene};
use teahouse::games;
use teahouse::launch::Destination;
use teahouse::link::Link;
use teahouse::platform::{BackPressed, LinkOpened, Pasted};
use tempfile::TempDir;

use crate::player::{Player, write};

const LINK: &str = "http://host/#play=fifteen&code=8%206%207%2F2%200%204%2F3%205%201";

fn following(address: &str) -> Destination {
    Destination::Link(Link::read(address))
}

fn paste(player: &mut Player, text: &str) {
    player.app.world_mut().trigger(Pasted(text.into()));
    player.frame();
    player.settle();
}

fn go_back(player: &mut Player) -> (Scene, Overlay) {
    player.app.world_mut().trigger(BackPressed);
    player.frame();
    player.settle();
    (player.scene(), player.page())
}

#[test]
fn a_link_resumes_its_game_even_after_another_was_played() {
    let mut player = Player::open(following(LINK));
    player.keys("Left Up");
    let id = player.table::<Fifteen>().save.id();
    player.keys("Ctrl+n");
    let player = Player::open_in(player.crash(), following(LINK));
    assert_eq!(player.table::<Fifteen>().save.id(), id);
    assert_eq!(player.game::<Fifteen>().move_count(), 2);
}

#[test]
fn a_link_that_leads_nowhere_says_why_at_the_menu() {
    for (address, cause) in [
        ("#play=chess", "chess"),
        ("#play=fifteen&code=1+1/2+0", "more than once"),
    ] {
        let mut player = Player::open(following(address));
        assert_eq!(player.scene(), Scene::Menu);
        assert!(player.reads(cause), "{}", player.notice());
    }
}

#[test]
fn a_pasted_link_leads_to_its_own_game_from_anywhere() {
    for mut player in [Player::at_the_menu(), Player::playing::<Sheep>("1")] {
        paste(&mut player, &format!("Try this one: {LINK}"));
        assert_eq!(
            player.game::<Fifteen>().board().to_string(),
            "8 6 7/2 0 4/3 5 1"
        );
    }
}

#[test]
fn a_pasted_code_needs_its_games_table() {
    let mut player = Player::at_the_menu();
    paste(&mut player, "1 2/0 3");
    assert_eq!(player.notice(), "link-needs-a-table");
    let mut player = Player::playing::<Fifteen>("1");
    paste(&mut player, "1 2/0 3");
    assert_eq!(player.game::<Fifteen>().board().to_string(), "1 2/0 3");
}

#[test]
fn a_new_address_is_followed_in_its_language_which_is_not_saved() {
    let mut player = Player::at_the_menu();
    (player.app.world_mut()).trigger(LinkOpened("#play=sheep&lang=zh".into()));
    player.wait_until("the table", |player| {
        player.scene() == Scene::Table("sheep")
    });
    player.keys("Esc");
    assert!(player.reads("设置"));
    assert_eq!(player.get::<Preferences>().language, None);
}

#[test]
fn back_closes_one_page_at_a_time_and_then_leaves_the_table() {
    let mut player = Player::open(following(LINK));
    player.keys("Left Esc");
    player.press("settings-title");
    let table = Scene::Table("fifteen");
    assert_eq!(go_back(&mut player), (table, Overlay::Pause));
    assert_eq!(go_back(&mut player), (table, Overlay::None));
    assert_eq!(go_back(&mut player), (Scene::Menu, Overlay::None));
    assert_eq!(
        player.history::<Fifteen>().saves()[0].game().move_count(),
        1
    );
}

#[test]
fn a_dropped_export_brings_its_games_and_its_settings_at_once() {
    let mut there = Player::open(following(LINK));
    there.keys("Left Up");
    there.app.world_mut().resource_mut::<Preferences>().volume = 20;
    there.frame();
    let keeper = there.get::<Keeper>();
    keeper.flush();
    let export = games::export(&keeper.store, games::ALL).unwrap();
    let folder = TempDir::new().unwrap();

    let mut here = Player::at_the_menu();
    here.drop_file(write(&folder.path().join("teahouse.zip"), export));
    here.wait_until("the game", |here| here.has_control("menu-continue"));
    assert_eq!(here.get::<Preferences>().volume, 20);
    here.press("menu-continue");
    assert_eq!(here.game::<Fifteen>().move_count(), 2);
}

#[test]
fn a_reload_leads_back_to_the_level_in_the_editor_also_from_its_trial() {
    let folder = TempDir::new().unwrap();
    let level = r####"Sheep(name: "Tower", kinds: 1, layers: [(rows: ["###"])])"####;
    write(&folder.path().join("levels/tower.ron"), level);
    let mut player = Player::open_in(folder, following("#edit=levels:tower.ron"));
    assert!(player.scene() == Scene::Editor && player.reads("tower.ron"));
    let address = |player: &Player| player.get::<EditorsAddress>().0.clone();
    player.press("editor-play");
    player.wait_until("the trial", |player| {
        player.scene() == Scene::Table("sheep")
    });
    assert_eq!(address(&player).unwrap(), "levels:tower.ron");
    assert_eq!(go_back(&mut player).0, Scene::Editor);
    assert_eq!(go_back(&mut player).0, Scene::Menu);
    assert_eq!(address(&player), None);
}
