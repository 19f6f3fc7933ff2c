//! The editor's page of help.

use super::toolbox::grips;
use crate::app::pages::{Help, write_with_buttons};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Overlay::Help, help_page.run_if(in_state(Scene::Editor)));
}

fn help_page(mut page: Page) {
    let help = Help {
        lesson: None,
        rules: vec![
            (msg!("editor-help-draw"), msg!("editor-help-draw-text")),
            (msg!("editor-help-rate"), msg!("editor-help-rate-text")),
            (msg!("editor-help-save"), msg!("editor-help-save-text")),
        ],
        keys: vec![
            ("T", msg!("editor-key-play")),
            ("B, E, R, S", msg!("editor-key-tools")),
            ("K, F, V", msg!("editor-key-more-tools")),
            ("← ↑ → ↓", msg!("editor-key-cursor")),
            ("Space, Enter", msg!("editor-key-use")),
            ("Shift + ← ↑ → ↓", msg!("editor-key-shift")),
            ("Delete", msg!("editor-delete")),
            ("G, X, Y", msg!("editor-key-grid")),
            ("N, D", msg!("editor-key-add")),
            (",  .", msg!("editor-key-layer")),
            ("+, -, 0", msg!("editor-key-zoom")),
            ("Ctrl+Z, Ctrl+Y", msg!("help-key-undo")),
            ("Ctrl+N, Ctrl+O, Ctrl+S", msg!("editor-key-files")),
        ],
    };
    let tools = grips().map(|(_, icon, _, tip)| (icon, tip));
    let others = [
        (Icon::Layers, msg!("editor-layers")),
        (Icon::Add, msg!("editor-layer-new")),
        (Icon::Levels, msg!("editor-guides")),
        (Icon::Fit, msg!("editor-zoom-fit")),
        (Icon::Editor, msg!("editor-help-settings")),
        (Icon::Play, msg!("editor-key-play")),
    ];
    let buttons = tools.into_iter().chain(others).collect();
    write_with_buttons(&mut page, msg!("menu-editor"), help, buttons);
}
