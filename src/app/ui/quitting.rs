//! Ending the program. Whatever is unwritten is written first, and if that fails, the player decides.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use rules::{Message, msg};

use super::keys::Action;
use super::question::Question;
use super::widgets::OnPress;
use crate::app::frame::Step;
use crate::app::keeper::Keeper;
use crate::platform::{IS_A_BROWSER, Unwritten};

pub(super) fn plugin(app: &mut App) {
    let is_closed = on_message::<WindowCloseRequested>;
    app.init_resource::<QuitObjections>()
        .add_observer(quit_by_key)
        .add_systems(Update, quit.run_if(is_closed).in_set(Step::Decide))
        // Ctrl+C in the terminal ends the program with no question.
        .add_systems(Last, write_all.map(drop).run_if(on_message::<AppExit>));
}

/// The program may be about to end: the last chance to hand something to the [`Keeper`].
#[derive(Event)]
pub struct Closing;

/// Each may know of somebody else whom quitting would hurt, and say so.
#[derive(Resource, Default)]
pub struct QuitObjections(pub Vec<fn(&World) -> Option<Message>>);

fn quit_by_key(action: On<Action>, mut commands: Commands) {
    if *action == Action::Quit && !IS_A_BROWSER {
        commands.queue(quit);
    }
}

fn write_all(world: &mut World) -> Unwritten {
    world.trigger(Closing);
    world.flush();
    world.resource::<Keeper>().flush()
}

fn quit(world: &mut World) {
    let objections = &world.resource::<QuitObjections>().0;
    let Some(objection) = objections.iter().find_map(|object| object(world)) else {
        return write_and_exit(world);
    };
    let question = Question::new(msg!("menu-quit"), objection);
    let anyway = OnPress::new(write_and_exit);
    world.trigger(question.answer(msg!("menu-quit"), anyway).or_cancel());
}

fn write_and_exit(world: &mut World) {
    let exit = OnPress::new(|world| _ = world.write_message(AppExit::Success));
    if write_all(world) < Unwritten::Work {
        return exit.run(world);
    }
    let folder = world.resource::<Keeper>().home().root.to_string();
    let question = Question::new(msg!("quit-title"), msg!("quit-text", folder = folder));
    let question = (question.answer(msg!("quit-anyway"), exit))
        .answer(msg!("quit-try-again"), OnPress::new(write_and_exit));
    world.trigger(question.or_cancel());
}
