//! Every scene and page fits a phone, either way up and in every language, and suits a finger.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy::text::{EditableText, TextLayoutInfo};
use bevy::ui::UiStack;
use bevy::ui_widgets::{Button, ScrollArea};
use rules::doudizhu::Host;
use rules::fifteen::Fifteen;
use rules::sheep::Sheep;
use rules::{Game, msg};
use teahouse::app::ui::notices::Notice;
use teahouse::app::ui::preferences::Preferences;
use teahouse::app::ui::question::Question;
use teahouse::app::ui::scene::Overlay;
use teahouse::app::ui::screen::Screen;
use teahouse::app::ui::widgets::OnPress;
use teahouse::app::ui::words::Speech;
use teahouse::files::locale::Language;
use teahouse::files::store::Recorded;
use teahouse::launch::Destination;

use crate::doudizhu::wait_for_turn;
use crate::player::{Player, write};

const LEAST_BUTTON: f32 = 44.0;
const LEAST_TEXT: f32 = 14.0;
/// For the layout's rounding to whole pixels.
const LEEWAY: f32 = 1.5;

/// In logical pixels, each with a setting of the interface's size.
type Setup = ([f32; 2], u8);

/// The last two are what a browser's bars may leave.
const PHONES: [Setup; 8] = [
    ([360.0, 640.0], 100),
    ([390.0, 844.0], 75),
    ([430.0, 932.0], 100),
    ([640.0, 360.0], 100),
    ([844.0, 390.0], 75),
    ([932.0, 430.0], 100),
    ([360.0, 560.0], 100),
    ([640.0, 300.0], 100),
];
/// These take the languages in turn.
const OTHERS: [Setup; 7] = [
    ([600.0, 800.0], 100),
    ([430.0, 932.0], 200),
    ([800.0, 600.0], 100),
    ([932.0, 430.0], 200),
    ([1024.0, 768.0], 75),
    ([480.0, 640.0], 100),
    ([1120.0, 720.0], 100),
];

/// Holds what is on screen now to the rules, in every window and language.
pub fn assert_fits(player: &mut Player) {
    let page = player.page();
    let mut found: BTreeMap<String, Vec<String>> = BTreeMap::new();
    let phones = PHONES
        .into_iter()
        .flat_map(|setup| Language::ALL.map(|language| (setup, language)));
    let others = OTHERS.into_iter().zip(Language::ALL.into_iter().cycle());
    for (([width, height], scale), language) in phones.chain(others) {
        player.app.insert_resource(Speech(language));
        player
            .app
            .world_mut()
            .resource_mut::<Preferences>()
            .interface_scale = scale;
        player.resize(width, height);
        player.settle();
        for fault in faults(player) {
            let place = format!("{width}x{height}@{scale} {}", language.code());
            found.entry(fault).or_default().push(place);
        }
    }
    let lines = found
        .iter()
        .map(|(fault, places)| format!("{fault}: {} and {} more\n", places[0], places.len() - 1));
    assert!(found.is_empty(), "{page:?}\n{}", String::from_iter(lines));
    assert_eq!(player.page(), page);
}

/// A node of the top page, or of the scene if no page is open.
struct Part<'a> {
    node: EntityRef<'a>,
    /// From its parent outward.
    around: Vec<EntityRef<'a>>,
    area: Rect,
    /// What clipping and scrolling leave of it.
    seen: Rect,
}

fn parts(player: &Player) -> Vec<Part<'_>> {
    let (world, density) = (player.app.world(), player.get::<Screen>().density);
    let parent = |node: &EntityRef| Some(world.entity(node.get::<ChildOf>()?.parent()));
    let part = |&entity: &Entity| {
        let node = world.get_entity(entity).ok()?;
        let around = Vec::from_iter(std::iter::successors(parent(&node), |node| parent(node)));
        let frame = around.last()?.get::<DespawnOnExit<Overlay>>();
        let area = player.area_of(entity);
        let seen = node.get::<CalculatedClip>().map_or(area, |clip| {
            let (min, max) = (clip.clip.min / density, clip.clip.max / density);
            area.intersect(Rect { min, max })
        });
        let counts = frame.map_or(Overlay::None, |frame| frame.0) == player.page()
            && node.get::<InheritedVisibility>()?.get()
            && !area.is_empty();
        counts.then_some(Part {
            node,
            around,
            area,
            seen,
        })
    };
    world
        .resource::<UiStack>()
        .uinodes
        .iter()
        .filter_map(part)
        .collect()
}

impl Part<'_> {
    /// The ways in which something around it treats what overflows like this.
    fn is_in(&self, overflow: OverflowAxis) -> BVec2 {
        let ways = self.around.iter().filter_map(|outer| outer.get::<Node>());
        ways.fold(BVec2::FALSE, |found, node| {
            found | BVec2::new(node.overflow.x == overflow, node.overflow.y == overflow)
        })
    }

    /// Whether `area` sticks out of `room`, other than in a way that scrolls.
    fn leaves(&self, area: Rect, room: Rect) -> bool {
        let room = room.inflate(LEEWAY);
        let out = area.min.cmplt(room.min) | area.max.cmpgt(room.max);
        (out & !self.is_in(OverflowAxis::Scroll)).any()
    }

    fn name(&self) -> String {
        self.node.get().map_or("a button".into(), Name::to_string)
    }
}

fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inflate(LEEWAY);
    outer.union(inner) == outer
}

fn faults(player: &Player) -> Vec<String> {
    let screen = player.get::<Screen>();
    let window = Rect::from_corners(Vec2::ZERO, screen.size);
    let parts = parts(player);
    let mut faults = Vec::new();
    let mut note = |is_fault: bool, what: String| faults.extend(is_fault.then_some(what));

    let is_control =
        |part: &&Part| part.node.contains::<Button>() || part.node.contains::<EditableText>();
    let buttons = Vec::from_iter(parts.iter().filter(is_control));
    note(buttons.is_empty(), "there is no button".into());
    for (index, button) in buttons.iter().enumerate() {
        let (name, area) = (button.name(), button.area);
        let side = area.size().min_element() * screen.scale;
        note(side < LEAST_BUTTON - 0.01, format!("{name} is too small"));
        note(
            button.leaves(area, window),
            format!("{name} is off the screen"),
        );
        let is_cut = !button.seen.is_empty() && button.leaves(area, button.seen);
        note(is_cut, format!("{name} is cut off"));
        for below in &buttons[..index] {
            let is_in_a_card = holds(below.area, area) && below.area.height() > 2.0 * area.height();
            let shared = button.seen.inflate(-LEEWAY).intersect(below.seen);
            let overlap = !shared.is_empty() && !is_in_a_card;
            note(overlap, format!("{name} lies on {}", below.name()));
        }
    }

    for part in &parts {
        let hides = part
            .node
            .get::<ComputedNode>()
            .is_some_and(|node| node.content_size.y > node.size.y + LEEWAY);
        let is_a_slit =
            part.node.contains::<ScrollArea>() && hides && part.area.height() < 2.0 * LEAST_BUTTON;
        note(is_a_slit, "a list has no room".into());

        let Ok((text, font, layout)) = part
            .node
            .get_components::<(&Text, &TextFont, &TextLayoutInfo)>()
        else {
            continue;
        };
        let words = format!("{:?}", String::from_iter(text.chars().take(30)));
        let is_legible =
            matches!(font.font_size, FontSize::Px(size) if size * screen.scale >= LEAST_TEXT);
        note(!is_legible, format!("{words} is too small"));

        let size = layout.size.max(part.area.size());
        let area = Rect::from_corners(part.area.min, part.area.min + size);
        let is_in_a_button = part.around.iter().any(EntityRef::contains::<Button>);
        // A title that somebody typed may be cut short, but no label.
        if !is_in_a_button && part.is_in(OverflowAxis::Clip).any() {
            continue;
        }
        note(
            part.leaves(area, window),
            format!("{words} is off the screen"),
        );
        let is_painted = |outer: &&EntityRef| {
            outer
                .get::<BackgroundColor>()
                .is_some_and(|ground| ground.0.alpha() > 0.0)
        };
        let scrolls = |outer: &&EntityRef| {
            outer.get::<Node>().is_some_and(|node| {
                node.overflow.x == OverflowAxis::Scroll || node.overflow.y == OverflowAxis::Scroll
            })
        };
        if let Some(ground) = part
            .around
            .iter()
            .find(|outer| is_painted(outer) || scrolls(outer))
        {
            let room = player.area_of(ground.id());
            let spills = if scrolls(&ground) {
                part.leaves(area, room)
            } else {
                !holds(room, area)
            };
            note(spills, format!("{words} spills over"));
        }
    }
    faults
}

fn open(player: &mut Player, page: Overlay) {
    player.app.world_mut().trigger(page);
    player.settle();
}

fn assert_pages_fit(player: &mut Player, pages: &[Overlay]) {
    for &page in pages {
        open(player, page);
        assert_fits(player);
        player.keys("Esc");
    }
}

fn playing<G: Game>(code: &str) -> Player {
    Player::playing::<G>(code).without_animation()
}

/// Has autoplay finish the game, and waits for its result.
fn finished<G: Recorded>(code: &str) -> Player {
    let mut player = playing::<G>(code);
    player.keys("a");
    player.wait_for_page(Overlay::Result);
    player
}

fn assert_the_end_fits<G: Recorded>(code: &str) {
    let mut player = finished::<G>(code);
    assert_pages_fit(
        &mut player,
        &[Overlay::Statistics(G::NAME), Overlay::Result],
    );
}

fn assert_the_replay_fits<G: Recorded>(code: &str) {
    let mut player = finished::<G>(code);
    assert_fits_without_the_result(&mut player);
    player.press("replay-watch");
    player.keys("Right Right Right Right Right");
    assert_fits(&mut player);
}

fn assert_fits_without_the_result(player: &mut Player) {
    player.keys("Esc");
    assert_fits(player);
    open(player, Overlay::Result);
}

const BOARD: &str = "1 2 3/5 0 6/4 7 8";

#[test]
fn the_menu() {
    assert_fits(&mut Player::at_the_menu().without_animation());
}

#[test]
fn the_pages_of_the_menu() {
    let mut player = Player::at_the_menu().without_animation();
    assert_pages_fit(
        &mut player,
        &[Overlay::Help, Overlay::Packs, Overlay::Unfinished],
    );
}

#[test]
fn the_settings() {
    assert_pages_fit(
        &mut Player::at_the_menu().without_animation(),
        &[Overlay::Settings],
    );
}

#[test]
fn the_lists_of_levels() {
    let lists = [Host::NAME, Sheep::NAME, Fifteen::NAME].map(Overlay::Levels);
    assert_pages_fit(&mut Player::at_the_menu().without_animation(), &lists);
}

#[test]
fn the_calendar() {
    assert_pages_fit(
        &mut Player::at_the_menu().without_animation(),
        &[Overlay::Daily(Sheep::NAME)],
    );
}

#[test]
fn a_full_tray_and_a_lost_daily_game() {
    let mut player = playing::<Sheep>("2026-01-31");
    crate::sheep_meadow::fill_the_tray(&mut player);
    assert_fits(&mut player);
    player.press("sheep-table-give-up");
    player.press("sheep-table-give-up");
    player.wait_for_page(Overlay::Result);
    assert_fits(&mut player);
}

#[test]
fn a_session_and_a_lesson_of_fifteen() {
    let mut player = playing::<Fifteen>(BOARD);
    player.keys("Esc");
    player.press("fifteen-session");
    player.keys("Esc Esc Right Up Left Left");
    assert_fits(&mut player);
    assert_pages_fit(&mut player, &[Overlay::Own("session")]);
    player.keys("Esc");
    player.press("fifteen-lesson");
    assert_fits(&mut player);
}

#[test]
fn cutting_a_photo() {
    let mut player = Player::at_the_menu().without_animation();
    crate::fifteen_racing::open_a_photo(&mut player);
    assert_fits(&mut player);
}

#[test]
fn an_unfinished_game() {
    let mut player = playing::<Fifteen>(BOARD);
    player.keys("Down Esc");
    player.press("pause-main-menu");
    assert_fits(&mut player);
    assert_pages_fit(&mut player, &[Overlay::Unfinished]);
}

#[test]
fn a_question_a_problem_and_a_warning() {
    let mut player = Player::at_the_menu().without_animation();
    let question = Question::new(
        msg!("quit-title"),
        msg!("quit-text", folder = "/a".repeat(40)),
    )
    .answer(msg!("quit-anyway"), OnPress::nothing())
    .answer(msg!("quit-try-again"), OnPress::nothing());
    player.app.world_mut().trigger(question.or_cancel());
    player.settle();
    assert_fits(&mut player);
    player.keys("Esc");

    let level = r#"Sheep(name: "A name that is long enough to fill a line", kinds: many)"#;
    player.drop_file(write(&player.home().join("level.ron"), level));
    assert_eq!(player.page(), Overlay::Problem);
    assert_fits(&mut player);

    let mut player = playing::<Sheep>("1");
    player
        .app
        .world_mut()
        .trigger(Notice::warning(msg!("table-caught-up")));
    assert_fits(&mut player);
}

#[test]
fn the_pages_at_each_table() {
    let mut fifteen = playing::<Fifteen>(BOARD);
    fifteen.keys("Down Ctrl+z");
    for mut player in [playing::<Host>("1"), playing::<Sheep>("1"), fifteen] {
        assert_pages_fit(&mut player, &[Overlay::Pause, Overlay::Help]);
    }
}

#[test]
fn the_doudizhu_table() {
    let mut player = playing::<Host>("1");
    wait_for_turn(&mut player);
    assert_fits(&mut player);
    player.keys("3");
    assert_fits(&mut player);
}

#[test]
fn the_doudizhu_result_and_statistics() {
    assert_the_end_fits::<Host>("1");
}

#[test]
fn the_doudizhu_replay() {
    assert_the_replay_fits::<Host>("1");
}

#[test]
fn the_sheep_table() {
    assert_fits(&mut playing::<Sheep>("1"));
}

#[test]
fn the_sheep_result_and_statistics() {
    assert_the_end_fits::<Sheep>("1");
}

#[test]
fn the_sheep_replay() {
    assert_the_replay_fits::<Sheep>("1");
}

#[test]
fn the_fifteen_table() {
    assert_fits(&mut playing::<Fifteen>("4x4 1"));
}

#[test]
fn the_fifteen_result_and_statistics() {
    assert_the_end_fits::<Fifteen>(BOARD);
}

#[test]
fn the_fifteen_replay() {
    assert_the_replay_fits::<Fifteen>(BOARD);
}

#[test]
fn the_editor() {
    assert_fits(&mut Player::open(Destination::Editor(None)).without_animation());
}

#[test]
fn the_pages_of_the_editor() {
    let mut player = Player::open(Destination::Editor(None)).without_animation();
    assert_pages_fit(
        &mut player,
        &[Overlay::Help, Overlay::Unfinished, Overlay::Pause],
    );
}
