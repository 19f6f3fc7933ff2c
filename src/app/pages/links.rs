//! Games that come from outside, by a link or by a pasted code.

use super::opening::Edit;
use super::showcase::Games;
use crate::app::table::{Request, Start};
use crate::app::ui::prelude::*;
use crate::files::levels;
use crate::files::reader::clip;
use crate::link::{Feat, Link};
use crate::platform::{self, LinkOpened, Pasted, Shared};

pub(super) fn plugin(app: &mut App) {
    let at_a_table = |scene: Res<State<Scene>>| matches!(**scene, Scene::Table(_));
    app.init_resource::<SendersFeat>()
        .add_systems(
            Update,
            tell_feat
                .run_if(scene_entered)
                .run_if(at_a_table)
                .in_set(Step::Decide),
        )
        .add_observer(follow_link)
        .add_observer(follow_new_address)
        .add_observer(ask_for_paste)
        .add_observer(take_paste)
        .add_observer(report_sharing);
}

/// No game's code is longer, even with the line breaks that a chat adds.
const LONGEST_CODE_KIB: usize = 512;

#[derive(Event)]
pub struct Follow(pub Link);

/// A link leads to a table over the network.
#[derive(Event)]
pub struct Invited(pub Link);

/// It waits for the table that its link leads to.
#[derive(Resource, Default)]
struct SendersFeat(Option<Feat>);

fn tell_feat(mut commands: Commands, mut feat: ResMut<SendersFeat>) {
    commands.trigger(Notice::news(match feat.0.take() {
        Some(Feat::Won { seconds }) => msg!(
            "link-friend-won",
            time = duration(u64::from(seconds) * 1000, false)
        ),
        Some(Feat::Reached { percent }) => msg!("link-friend-reached", percent = percent),
        None => return,
    }));
}

fn follow_link(follow: On<Follow>, mut commands: Commands, games: Res<Games>) {
    let Follow(link) = follow.event();
    commands.insert_resource(SendersFeat(link.feat));
    if link.table.is_some() {
        return commands.trigger(Invited(link.clone()));
    }
    let Some(name) = &link.game else {
        return match link.edit.clone() {
            Some(key) if levels::is_file_key(&key) => commands.trigger(Edit::Level(key)),
            Some(_) => commands.trigger(Edit::Latest),
            None => commands.trigger(Scene::Menu),
        };
    };
    let refusal = match (games.0.iter().find(|game| game.name == name), &link.code) {
        (None, _) => msg!("link-unknown-game", game = clip(name)),
        (_, Some(code)) if code.len() > LONGEST_CODE_KIB << 10 => {
            msg!("table-paste-too-long", limit = LONGEST_CODE_KIB)
        }
        (Some(game), code) => {
            let (game, request) = (
                game.name,
                code.clone().map_or(Request::Resume, Request::Linked),
            );
            return commands.trigger(Start { game, request });
        }
    };
    commands.trigger(Scene::Menu);
    commands.trigger(Notice::refusal(refusal));
}

fn follow_new_address(address: On<LinkOpened>, mut commands: Commands, mut speech: ResMut<Speech>) {
    let link = Link::read(&address.0);
    if let Some(language) = link.language {
        speech.set_if_neq(Speech(language));
    }
    commands.trigger(Follow(link));
}

fn ask_for_paste(
    action: On<Action>,
    mut commands: Commands,
    scene: Res<State<Scene>>,
    speech: Res<Speech>,
) {
    if *action == Action::Paste && *scene != Scene::Editor {
        let question = speech.say(&msg!("link-paste-here"));
        commands.queue(move |world: &mut World| platform::ask_for_paste(world, &question));
    }
}

fn take_paste(
    pasted: On<Pasted>,
    mut commands: Commands,
    scene: Res<State<Scene>>,
    pages: Res<Pages>,
) {
    let text = pasted.0.trim();
    let refusal = if text.is_empty() {
        msg!("table-nothing-to-paste")
    } else if text.len() > LONGEST_CODE_KIB << 10 {
        msg!("table-paste-too-long", limit = LONGEST_CODE_KIB)
    } else if let Some(link) = Link::within(text) {
        return commands.trigger(Follow(link));
    } else if let (Overlay::Levels(game), _) | (_, Scene::Table(game)) = (pages.top(), **scene) {
        let request = Request::Pasted(text.to_owned());
        return commands.trigger(Start { game, request });
    } else {
        msg!("link-needs-a-table")
    };
    commands.trigger(Notice::refusal(refusal));
}

fn report_sharing(shared: On<Shared>, mut commands: Commands) {
    commands.trigger(match *shared {
        Shared::AsCode => Notice::news(msg!("table-copied")),
        Shared::AsLink => Notice::news(msg!("link-copied")),
        Shared::AsText => Notice::news(msg!("copied")),
        Shared::Failed => Notice::refusal(msg!("table-no-clipboard")),
    });
}
