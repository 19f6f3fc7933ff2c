//! The help in the lobby and at a table over the network: the game's rules, after the table's own.

use rules::doudizhu::Host;

use super::visit::Visit;
use crate::app::pages::{Showcase, write_with_buttons};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Overlay::Help, help_page.run_if(resource_exists::<Visit>));
}

fn help_page(mut page: Page) {
    let mut help = Host::help();
    (help.rules).insert(1, (msg!("friends-title"), msg!("friends-help")));
    help.keys.extend([
        ("Enter", msg!("help-key-confirm")),
        ("A", msg!("friends-key-stand-in")),
        ("C", msg!("friends-chat")),
        ("Ctrl+C", msg!("friends-copy-link")),
    ]);
    let buttons = vec![
        (Icon::Autoplay, msg!("friends-key-stand-in")),
        (Icon::Chat, msg!("friends-chat")),
        (Icon::Flag, msg!("friends-result")),
    ];
    write_with_buttons(&mut page, msg!("doudizhu-table-title"), help, buttons);
}
