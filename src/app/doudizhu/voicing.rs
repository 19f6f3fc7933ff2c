//! The sound of each move, and the line that a pack's voice may speak to it.

use rules::doudizhu::{Change, Deed};

use super::seat_view::Updated;
use crate::app::ui::prelude::*;
use crate::app::ui::sound::Say;
use crate::files::packs::PLAY_LINES;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(sound_move);
}

fn sound_move(updated: On<Updated>, mut commands: Commands) {
    let Some(Change::Acted(_, deed)) = updated.0.first() else {
        return commands.trigger(Sound::Click);
    };
    commands.trigger(match deed {
        Deed::Play(_, play) if play.kind().is_explosive() => Sound::Bomb,
        Deed::Play(..) => Sound::Play,
        _ => Sound::Click,
    });
    commands.trigger(Say(lines_for(deed)));
}

/// The closest comes first.
fn lines_for(deed: &Deed) -> Vec<String> {
    vec![String::from(match deed {
        Deed::Play(_, play) => {
            let kind = PLAY_LINES[play.kind() as usize];
            return vec![format!("{kind}_{}", play.rank()), kind.into()];
        }
        Deed::Bid(points) => return vec![format!("bid_{points}")],
        Deed::Pass => "pass",
        Deed::NoBid => "no_bid",
        Deed::Call => "call",
        Deed::Rob => "rob",
        Deed::NoRob => "no_rob",
        Deed::Double(true) => "double",
        Deed::Double(false) => "no_double",
        Deed::Show(true) => "show",
        Deed::Show(false) => "no_show",
    })]
}
