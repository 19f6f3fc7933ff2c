//! A panel may be written anew while the mouse holds one of its buttons down. Bevy then sees no
//! click, so the button's namesake is pressed from here.

use bevy::prelude::*;
use bevy::ui::InteractionDisabled;
use bevy::ui_widgets::{Activate, Button};

use crate::app::ui::gesture::SLOP;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastPress>()
        .add_observer(note_press)
        .add_observer(press_namesake);
}

#[derive(Resource, Default)]
struct LastPress(Option<(Entity, Name, Vec2)>);

type UsableButtons<'w, 's> =
    Query<'w, 's, &'static Name, (With<Button>, Without<InteractionDisabled>)>;

fn note_press(press: On<Pointer<Press>>, mut last: ResMut<LastPress>, buttons: UsableButtons) {
    last.0 = (buttons.get(press.entity).ok())
        .map(|name| (press.entity, name.clone(), press.pointer_location.position));
}

fn press_namesake(
    release: On<Pointer<Release>>,
    mut commands: Commands,
    mut last: ResMut<LastPress>,
    buttons: UsableButtons,
) {
    let entity = release.entity;
    if let Ok(name) = buttons.get(entity)
        && let Some((pressed, its_name, at)) = last.0.take()
        && !buttons.contains(pressed)
        && its_name == *name
        && at.distance(release.pointer_location.position) <= SLOP
    {
        commands.trigger(Activate { entity });
    }
}
