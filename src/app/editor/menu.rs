//! The page that holds what a phone's bar has no room for.

use rules::Game;
use rules::sheep::Sheep;

use super::saving::SaveLevel;
use crate::app::pages::ChooseBench;
use crate::app::ui::prelude::*;
use crate::app::ui::scene::ClosePage;
use crate::games::sheep::Saving;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Overlay::Pause, menu_page.run_if(in_state(Scene::Editor)));
}

fn menu_page(mut page: Page) {
    let copy = SaveLevel(Saving::AsCopy, OnPress::nothing());
    let choices = [
        (
            msg!("editor-new"),
            Icon::New,
            OnPress::trigger(Action::NewGame),
        ),
        (
            msg!("editor-open"),
            Icon::Open,
            OnPress::trigger(Action::Open),
        ),
        (
            msg!("editor-own-levels"),
            Icon::Levels,
            OnPress::trigger(Overlay::Levels(Sheep::NAME)),
        ),
        (
            msg!("editor-drafts"),
            Icon::Clock,
            OnPress::trigger(Overlay::Unfinished),
        ),
        (msg!("editor-save-copy"), Icon::Copy, OnPress::trigger(copy)),
        (
            msg!("bench-other-games"),
            Icon::Cards,
            OnPress::trigger(ChooseBench),
        ),
        (
            msg!("help-title"),
            Icon::Help,
            OnPress::trigger(Overlay::Help),
        ),
    ];
    page.write(
        msg!("menu-editor"),
        PageWidth::Narrow,
        |page| {
            page.spawn((grid(3), Tiles)).with_children(|tiles| {
                for (label, icon, action) in choices {
                    let action = OnPress::trigger(ClosePage).then(action);
                    tiles.spawn(button(label).icon(icon).does(action));
                }
            });
        },
        |footer| {
            let menu = button(msg!("pause-main-menu")).icon(Icon::Menu);
            footer.spawn(menu.triggers(Scene::Menu));
            let back = button(msg!("editor-keep-editing")).face(Face::Accent);
            footer.spawn((FirstFocus, back.triggers(ClosePage)));
        },
    );
}
