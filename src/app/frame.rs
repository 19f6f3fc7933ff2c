//! The order of work within a frame, and the sleep between frames.
//!
//! A table game mostly waits, so no frame is drawn until something asks for one: input, a finished
//! [`Job`](crate::platform::Job), or a system that called on [`Awake`].

use std::time::Duration;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::render::{Render, RenderApp};
use bevy::window::{RequestRedraw, WindowEvent};

use crate::platform::{Alarm, Jobs, Minimised};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (
            Step::Input,
            Step::Decide,
            Step::Mirror,
            Step::Arrange,
            Step::Show,
        )
            .chain(),
    )
    .init_resource::<Awake>()
    .add_systems(Last, (notice_activity, plan_next_frame).chain());
}

/// The systems are many and tiny. Handing them out to threads takes four times as long as they do.
pub(super) fn run_on_one_thread(app: &mut App) {
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.edit_schedule(Render, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });
    }
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Keys, the pointer and dropped files become events.
    Input,
    /// Finished jobs and timers become moves.
    Decide,
    /// Components are brought level with the rules' state.
    Mirror,
    /// Pieces are given their places, and panels their content.
    Arrange,
    /// Places become motion; names become pictures, colours and words.
    Show,
}

/// State changes, layout and new textures each take a frame to reach the screen.
const SETTLING_FRAMES: u8 = 3;

#[derive(Resource)]
pub struct Awake {
    frames: u8,
    alarm: Option<Duration>,
    alarm_clock: Alarm,
}

impl Awake {
    /// Asks for the next few frames.
    pub fn stay(&mut self) {
        self.frames = SETTLING_FRAMES;
    }

    /// Whether `deadline` has come. If not, a frame will run when it does, so ask again then.
    pub fn reached(&mut self, deadline: Duration, time: &Time<Real>) -> bool {
        let wait = deadline.saturating_sub(time.elapsed());
        if !wait.is_zero() {
            self.alarm = Some(self.alarm.map_or(wait, |sooner| sooner.min(wait)));
        }
        wait.is_zero()
    }

    /// Whether the loop has no frame to draw now.
    pub fn is_resting(&self) -> bool {
        self.frames == 0
    }
}

impl FromWorld for Awake {
    fn from_world(world: &mut World) -> Self {
        Self {
            frames: SETTLING_FRAMES,
            alarm: None,
            alarm_clock: Alarm::new(world.resource::<Jobs>().clone()),
        }
    }
}

fn notice_activity(
    mut awake: ResMut<Awake>,
    mut input: MessageReader<WindowEvent>,
    mut textures: MessageReader<AssetEvent<Image>>,
    jobs: Res<Jobs>,
) {
    let is_motion = |event: &&WindowEvent| {
        matches!(
            event,
            WindowEvent::CursorMoved(_) | WindowEvent::MouseMotion(_)
        )
    };
    let happened = input.read().filter(|event| !is_motion(event)).count() + textures.read().count();
    if jobs.take_news() || happened > 0 {
        awake.stay();
    }
}

/// While the window is minimised, no frame is asked for, so the game waits.
fn plan_next_frame(
    mut awake: ResMut<Awake>,
    minimised: Res<Minimised>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let is_seen = !minimised.0;
    if is_seen && awake.frames > 0 {
        awake.frames -= 1;
        redraw.write(RequestRedraw);
    }
    let alarm = awake.alarm.take().filter(|_| is_seen);
    awake.alarm_clock.set(alarm);
}
