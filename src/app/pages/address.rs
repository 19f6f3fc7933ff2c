//! What a browser adds: an address that leads back here, a Back button, and news of the site.

use super::transfer::Export;
use crate::app::table::LeaveTable;
use crate::app::ui::prelude::*;
use crate::app::ui::scene::Escape;
use crate::files::locale::Language;
use crate::link::Link;
use crate::platform::{self, BackPressed, IS_A_BROWSER, Trouble, Updated};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EditorsAddress>()
        .init_resource::<TablesAddress>()
        .add_observer(go_back)
        .add_observer(report_trouble)
        .add_observer(offer_update);
    if IS_A_BROWSER {
        app.add_systems(Last, show_address.run_if(scene_is_settled));
    }
}

/// Set while the editor is open or its level is on trial: the [`Link::edit`] that leads back there.
#[derive(Resource, Default, PartialEq)]
pub struct EditorsAddress(pub Option<String>);

/// Set while the player is at a table over the network, or invited to one: its [`Link::table`].
#[derive(Resource, Default, PartialEq)]
pub struct TablesAddress(pub Option<String>);

fn go_back(
    _: On<BackPressed>,
    mut commands: Commands,
    scene: Res<State<Scene>>,
    pages: Res<Pages>,
) {
    match **scene {
        _ if pages.any_open() => commands.trigger(Action::Back),
        // Esc would open the table's menu, and the next Back close it again, for ever.
        Scene::Table(_) | Scene::Lobby => commands.trigger(LeaveTable),
        _ => commands.trigger(Escape),
    }
}

fn scene_is_settled(scene: Res<State<Scene>>, next: Res<NextState<Scene>>) -> bool {
    *scene != Scene::Loading && matches!(*next, NextState::Unchanged)
}

/// It never has a game's code, which would show the hidden cards, and outlive the game.
fn show_address(
    scene: Res<State<Scene>>,
    pages: Res<Pages>,
    speech: Res<Speech>,
    preferences: Res<Preferences>,
    (editor, table): (Res<EditorsAddress>, Res<TablesAddress>),
) {
    let mut link = match **scene {
        Scene::Table(game) if editor.0.is_none() && table.0.is_none() => Link::to(game, None),
        _ => Link::default(),
    };
    link.edit.clone_from(&editor.0);
    link.table.clone_from(&table.0);
    let usual = preferences.language.unwrap_or_else(Language::of_system);
    link.language = Some(speech.0).filter(|&spoken| spoken != usual);
    let steps_back = pages.count() + usize::from(*scene != Scene::Menu);
    platform::show_address(steps_back, &link.to_string());
}

fn report_trouble(trouble: On<Trouble>, mut commands: Commands) {
    commands.trigger(match trouble.event() {
        Trouble::Passing(what) => Notice::refusal(what.clone()),
        Trouble::NothingIsKept(why) => {
            Notice::warning(why.clone()).offering(msg!("transfer-export"), OnPress::trigger(Export))
        }
    });
}

fn offer_update(_: On<Updated>, mut commands: Commands) {
    let restart = OnPress::new(|_| platform::restart());
    let news = Notice::news(msg!("browser-updated"));
    commands.trigger(news.offering(msg!("browser-restart"), restart));
}
