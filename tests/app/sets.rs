//! Making a set of pictures and levels in the window, and playing one that was handed over.

use std::fs;
use std::path::PathBuf;

use image::{Rgb, RgbImage};
use rules::Game;
use rules::doudizhu::Host;
use rules::fifteen::Fifteen;
use rules::sheep::Sheep;
use teahouse::app::packs::CurrentPack;
use teahouse::app::pages::BENCH;
use teahouse::app::ui::scene::{Overlay, Scene};
use teahouse::files::packs::Holds;

use crate::layout::assert_fits;
use crate::player::{Player, write};
use crate::sheep::win;

const THREE: &str = r#"Sheep(kinds: 1, description: "Three of a kind", layers: [(rows: ["aaa"])])"#;

fn download(player: &Player) -> PathBuf {
    let folder = player.home().join("downloads/farm");
    write(&folder.join("levels/1.ron"), THREE);
    write(&folder.join("levels/2.ron"), r#"Fifteen(board: "1 2/0 3")"#);
    for number in 0..3 {
        RgbImage::from_pixel(12, 8, Rgb([number * 100, 0, 0]))
            .save(folder.join(format!("{number}.png")))
            .unwrap();
    }
    folder
}

fn holds(player: &Player) -> Holds {
    player.get::<CurrentPack>().pack.holds
}

fn wait_for_animals_and_cards(player: &mut Player, wanted: (usize, usize)) {
    player.wait_until("the changed pack", |player| {
        (holds(player).animals, holds(player).cards) == wanted
    });
    player.settle();
}

fn own(player: &Player, name: &str) -> String {
    fs::read_to_string(player.home().join("levels").join(name)).unwrap_or_default()
}

#[test]
fn an_added_folder_shows_what_it_was_taken_for_and_can_be_changed_and_removed() {
    let mut player = Player::at_the_menu().without_animation();
    player.drop_file(download(&player));
    assert!(player.reads("Animals · 3") && player.reads("Levels · 2"));
    player.press("1.png");
    player.press("packs-page-cards");
    wait_for_animals_and_cards(&mut player, (2, 4));
    assert!(player.reads("These cards are missing"));
    player.press("1.png");
    player.press_nth("verbatim", 4);
    assert_eq!(player.notice(), "packs-page-ranks-swapped");
    let manifest = fs::read_to_string(player.home().join("packs/farm/pack.ron")).unwrap();
    assert!(
        manifest.contains(r#""7": "1.png""#) && !manifest.contains(r#""A""#),
        "{manifest}"
    );
    assert!(player.reads("Its rank"));
    assert_fits(&mut player);

    player.press("packs-page-remove");
    assert!(holds(&player).animals == 16 && !player.home().join("packs/farm").exists());
    player.press("undo");
    assert!(player.home().join("packs/farm/levels/1.ron").exists());
}

#[test]
fn undo_gives_a_pack_back_the_very_cards_that_it_had() {
    let mut player = Player::at_the_menu().without_animation();
    let (folder, manifest) = (
        download(&player),
        r#"Pack(cards: {"3h": "0.png", "R": "1.png"})"#,
    );
    write(&folder.join("pack.ron"), manifest);
    player.drop_file(folder);
    player.press("packs-page-animals");
    wait_for_animals_and_cards(&mut player, (2, 0));
    player.press("undo");
    wait_for_animals_and_cards(&mut player, (0, 2));
    assert_eq!(
        fs::read_to_string(player.home().join("packs/farm/pack.ron")).unwrap(),
        manifest
    );
}

#[test]
fn a_notice_takes_back_its_own_change_and_not_a_later_one() {
    let mut player = Player::at_the_menu().without_animation();
    for name in ["a", "b"] {
        write(&player.home().join(format!("levels/{name}.ron")), THREE);
    }
    player.press("sheep-table-levels");
    player.press("levels-page-details");
    player.press("editor-name");
    player.compose("Gate");
    player.press("more");
    player.press("undo");
    assert!(own(&player, "a.ron") == THREE && own(&player, "campaign.order").contains("b.ron"));
}

#[test]
fn one_of_the_layouts_in_a_file_cannot_delete_the_others() {
    let mut player = Player::at_the_menu().without_animation();
    let map = r#"<map name="A"><layer z="0"><row left="0" right="2" y="0"/></layer></map>"#;
    write(
        &player.home().join("levels/two.map"),
        format!("<mahjongg>{map}{map}</mahjongg>"),
    );
    player.press("sheep-table-levels");
    assert!(player.reads("0 of 2 won"));
    player.press("levels-page-details");
    assert!(player.page() == BENCH && !player.has_control("bench-delete"));
}

#[test]
fn a_packs_levels_bring_its_look_lead_on_across_games_and_stay_won_after_an_update() {
    let mut player = Player::at_the_menu().without_animation();
    let folder = download(&player);
    player.drop_file(folder.clone());
    player.keys("Esc p");
    player.press("sheep-table-levels");
    player.press("pack:farm/levels/1.ron");
    assert!(player.reads("Three of a kind") && player.get::<CurrentPack>().entry.id == "farm");
    win(&mut player);
    player.press("result-next-level");
    assert_eq!(player.scene(), Scene::Table(Fifteen::NAME));

    write(&folder.join("levels/3.ron"), THREE);
    player.drop_file(folder);
    player.press("packs-page-update");
    player.app.world_mut().trigger(Overlay::Levels(Sheep::NAME));
    player.settle();
    assert!(player.reads("farm · 1 of 2 won"));
    assert_fits(&mut player);
}

#[test]
fn a_level_is_renamed_moved_copied_and_deleted_and_each_is_taken_back() {
    let mut player = Player::at_the_menu().without_animation();
    write(
        &player.home().join("levels/a.ron"),
        format!("// mine\n{THREE}"),
    );
    write(&player.home().join("levels/b.ron"), THREE);
    player.press("sheep-table-levels");
    player.press("levels-page-details");
    player.press("editor-name");
    player.compose("Gate");
    player.press("more");
    assert!(
        own(&player, "a.ron").starts_with("// mine\nSheep(name: \"Gate\"") && player.reads("2/2")
    );
    player.press("bench-copy");
    assert!(own(&player, "gate-copy.ron").contains("Gate (copy)"));
    player.press("bench-delete");
    assert!(player.reads("0 of 2 won") && player.page() == Overlay::Levels(Sheep::NAME));

    player.press("changes-undo");
    assert!(player.reads("0 of 3 won"));
    (0..3).for_each(|_| player.press("changes-undo"));
    assert_eq!(own(&player, "a.ron"), format!("// mine\n{THREE}"));
    assert_eq!(
        fs::read_dir(player.home().join("levels")).unwrap().count(),
        2
    );
}

#[test]
fn an_endgame_is_laid_out_with_a_live_verdict_and_saved_when_its_page_closes() {
    let mut player = Player::at_the_menu().without_animation();
    player.press("menu-editor");
    player.press("bench-other-games");
    player.press("doudizhu-table-title");
    player.press("doudizhu-bench-clear");
    assert!(player.reads("need cards") && !player.has_control("editor-play"));
    player.press("editor-name");
    player.compose("x");
    player.press("close");
    assert!(player.reads("unfinished") && !player.home().join("levels").exists());
    player.press("editor-keep-editing");
    for name in ["deck-3", "deck-4", "seat-1", "deck-A"] {
        player.press(name);
    }
    assert!(player.reads("cannot win"));
    for name in ["seat-0", "deck-R", "hand-0-4"] {
        player.press(name);
    }
    assert!(player.reads("The landlord can win"));
    assert_fits(&mut player);
    player.keys("Esc");
    assert!(own(&player, "x.ron").contains(r#"["3R", "A"]"#));

    player.drop_file(player.home().join("levels/x.ron"));
    assert_eq!(player.page(), BENCH);
    player.press("editor-play");
    assert_eq!(player.scene(), Scene::Table(Host::NAME));
}

#[test]
fn a_picture_puzzle_gets_a_name_a_size_and_a_crop() {
    let mut player = Player::at_the_menu().without_animation();
    player.press("fifteen-table-levels");
    player.press("levels-page-make");
    player.press("editor-name");
    player.compose("Lake");
    for name in [
        "picture-0",
        "editor-zoom-in",
        "fifteen-cutting-done",
        "less",
    ] {
        player.press(name);
    }
    assert_fits(&mut player);
    player.press("editor-play");
    let text = own(&player, "lake.ron");
    assert!(
        ["Lake", "(3, 4)", "picture: \"lake.", "crop:"]
            .iter()
            .all(|part| text.contains(part)),
        "{text}"
    );
    assert!(player.table::<Fifteen>().save.origin.picture.is_some());
}

#[test]
fn a_layout_of_four_tiles_is_played_after_a_trim() {
    let mut player = Player::at_the_menu();
    player.drop_file(write(
        &player.home().join("downloads/four.layout"),
        "mahjongg-layout-v1.1\nh2\n12121212\n43434343",
    ));
    player.press("opening-mend");
    assert_eq!(player.game::<Sheep>().tiles_left(), 3);
}
