//! Buttons: how they are made, how they answer the pointer, and what pressing one does.

use std::sync::Arc;

use bevy::ecs::spawn::SpawnWith;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::{InteractionDisabled, Pressed};
use bevy::ui_widgets::{Activate, Button};
use rules::Message;

use super::layout::picture;
use super::tooltip::Tooltip;
use crate::app::frame::Step;
use crate::app::packs::{Icon, Look, Palette, Tone};
use crate::app::ui::input::{Pointing, Solid};
use crate::app::ui::preferences::Preferences;
use crate::app::ui::sound::Sound;
use crate::app::ui::theme::{BUTTON_HEIGHT, BUTTON_RADIUS, GAP, ICON_SIZE};
use crate::app::ui::words::{TextSize, Words, centred};
use crate::files::store::Section;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(press_button)
        .add_systems(Update, paint_buttons.in_set(Step::Show));
}

const WIDE: f32 = 104.0;
/// The unpainted edge of a small button, which takes a press like the rest of it.
const RIM: f32 = 4.0;

/// What a button does.
#[derive(Component, Clone)]
pub struct OnPress(Arc<dyn Fn(&mut World) + Send + Sync>);

impl OnPress {
    pub fn new(action: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self(Arc::new(action))
    }

    pub fn nothing() -> Self {
        Self::new(|_| {})
    }

    pub fn trigger<E>(event: E) -> Self
    where
        E: Clone + for<'a> Event<Trigger<'a>: Default>,
    {
        Self::new(move |world| world.trigger(event.clone()))
    }

    /// Changes a setting.
    pub fn set<S: Section>(change: impl Fn(&mut S) + Send + Sync + 'static) -> Self {
        Self::new(move |world| change(world.resource_mut::<Preferences>().of_mut()))
    }

    pub fn run(&self, world: &mut World) {
        (self.0)(world);
        world.flush();
    }

    pub fn then(self, next: Self) -> Self {
        Self::new(move |world| {
            self.run(world);
            next.run(world);
        })
    }
}

/// Makes a button usable or not. `is_disabled` is whether it has [`InteractionDisabled`] now.
pub fn enable(commands: &mut Commands, button: Entity, is_disabled: bool, is_usable: bool) {
    match (is_disabled, is_usable) {
        (true, true) => _ = commands.entity(button).try_remove::<InteractionDisabled>(),
        (false, false) => _ = commands.entity(button).try_insert(InteractionDisabled),
        _ => {}
    }
}

/// A button's colours.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Face {
    /// The main thing to do, or the option in force.
    Accent,
    /// On the table or in the bar.
    Wood,
    /// On the table, where it should stand out.
    Paper,
    /// On a page.
    Inset,
    /// A patch of the table, on a page.
    Felt,
    /// What a hint points at, and Enter would press.
    Hinted,
}

impl Face {
    pub fn accent_if(self, chosen: bool) -> Self {
        if chosen { Self::Accent } else { self }
    }

    fn ground_and_ink(self) -> (Tone, Tone) {
        match self {
            Self::Accent => (Tone::Accent, Tone::AccentInk),
            Self::Wood => (Tone::Wood, Tone::WoodInk),
            Self::Paper => (Tone::Paper, Tone::Ink),
            Self::Inset => (Tone::Inset, Tone::Ink),
            Self::Hinted => (Tone::Highlight, Tone::HighlightInk),
            Self::Felt => (Tone::Table, Tone::TableInk),
        }
    }
}

/// A label or an icon, which takes its colour from its button.
#[derive(Component)]
#[require(Pickable::IGNORE)]
struct Legend;

/// Makes any node a button.
pub fn pressable(face: Face, action: OnPress) -> impl Bundle {
    (clickable(face, action), TabIndex(0))
}

/// A button for the pointer alone, beside one that does the same and takes the focus.
pub fn clickable(face: Face, action: OnPress) -> impl Bundle {
    (Button, Hovered::default(), Solid, face, action)
}

pub fn button(label: Message) -> ButtonBuilder {
    ButtonBuilder {
        label,
        icon: None,
        caveat: None,
        label_shown: true,
        face: Face::Inset,
        enabled: true,
        small: false,
        grows: false,
        wide: false,
        is_padded: true,
    }
}

/// A button of a bar. Unless `labelled`, its label is a tooltip.
pub fn wooden(label: Message, icon: Icon, labelled: bool) -> ButtonBuilder {
    (button(label).icon(icon).label_shown(labelled)).face(Face::Wood)
}

#[must_use]
pub struct ButtonBuilder {
    label: Message,
    icon: Option<Icon>,
    caveat: Option<Message>,
    label_shown: bool,
    face: Face,
    enabled: bool,
    small: bool,
    grows: bool,
    wide: bool,
    is_padded: bool,
}

impl ButtonBuilder {
    pub fn icon(self, icon: Icon) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    /// The label becomes a tooltip.
    pub fn icon_only(self, icon: Icon) -> Self {
        self.icon(icon).label_shown(false)
    }

    pub fn label_shown(self, label_shown: bool) -> Self {
        Self {
            label_shown,
            ..self
        }
    }

    /// A tooltip that says what pressing costs.
    pub fn caveat(self, caveat: Message) -> Self {
        Self {
            caveat: Some(caveat),
            ..self
        }
    }

    pub fn face(self, face: Face) -> Self {
        Self { face, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Looks smaller, and is as easy to hit: it needs no gap beside its neighbours.
    pub fn small(self) -> Self {
        Self {
            small: true,
            ..self
        }
    }

    /// Takes up the room that is left in its row.
    pub fn growing(self) -> Self {
        Self {
            grows: true,
            ..self
        }
    }

    /// For a grid, which gives it its width: the label may reach its edges.
    pub fn unpadded(self) -> Self {
        Self {
            is_padded: false,
            ..self
        }
    }

    /// An easy target, however short its label.
    pub fn wide(self) -> Self {
        Self { wide: true, ..self }
    }

    pub fn triggers<E>(self, event: E) -> impl Bundle + use<E>
    where
        E: Clone + for<'a> Event<Trigger<'a>: Default>,
    {
        self.does(OnPress::trigger(event))
    }

    pub fn does(self, action: OnPress) -> impl Bundle + use<> {
        let (rim, text_size, icon_size, padding) = if self.small {
            (RIM, TextSize::SMALL, 18.0, 11.0)
        } else {
            (0.0, TextSize::BODY, ICON_SIZE, 14.0)
        };
        let is_padded = self.is_padded && self.label_shown;
        let node = Node {
            height: px(BUTTON_HEIGHT),
            border: UiRect::all(px(rim)),
            min_width: px(if self.wide { WIDE } else { BUTTON_HEIGHT }),
            flex_grow: f32::from(u8::from(self.grows)),
            flex_shrink: 0.0,
            padding: UiRect::horizontal(px(if is_padded { padding } else { 0.0 })),
            column_gap: px(GAP),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            border_radius: BorderRadius::all(px(BUTTON_RADIUS + rim)),
            ..default()
        };
        let tooltip =
            Tooltip((self.caveat.clone()).or((!self.label_shown).then(|| self.label.clone())));
        let name = Name::new(self.label.id.clone());
        let legend = SpawnWith(move |button: &mut ChildSpawner| {
            if !self.enabled {
                let own = button.target_entity();
                button
                    .world_mut()
                    .entity_mut(own)
                    .insert(InteractionDisabled);
            }
            if let Some(icon) = self.icon {
                button
                    .spawn(picture(Look::Icon(icon), Vec2::splat(icon_size)))
                    .insert(Legend);
            }
            if self.label_shown {
                // It takes two lines only in a grid or a column that is too narrow for one.
                let words = (Text::default(), Words(self.label), centred());
                button.spawn((words, text_size, Legend));
            }
        });
        (
            node,
            name,
            pressable(self.face, action),
            tooltip,
            Children::spawn(legend),
        )
    }
}

fn press_button(
    press: On<Activate>,
    mut commands: Commands,
    buttons: Query<&OnPress, Without<InteractionDisabled>>,
) {
    if let Ok(action) = buttons.get(press.entity) {
        let action = action.clone();
        commands.trigger(Sound::Click);
        commands.queue(move |world: &mut World| action.run(world));
    }
}

type ButtonState = (
    &'static Face,
    Has<InteractionDisabled>,
    &'static Hovered,
    Has<Pressed>,
);
type LegendColor = AnyOf<(&'static mut TextColor, &'static mut ImageNode)>;

fn paint_buttons(
    palette: Res<Palette>,
    pointing: Res<Pointing>,
    mut buttons: Query<(ButtonState, &mut BackgroundColor, Option<&Children>)>,
    mut legends: Query<LegendColor, With<Legend>>,
) {
    for ((face, is_disabled, hovered, pressed), mut background, children) in &mut buttons {
        let face = if is_disabled && *face == Face::Accent {
            Face::Inset
        } else {
            *face
        };
        let (ground, ink) = face.ground_and_ink();
        let (ground, ink) = (palette.color(ground), palette.color(ink));
        let is_hovered = hovered.0 && *pointing == Pointing::Mouse;
        let (ground, ink) = match (!is_disabled, is_hovered, pressed) {
            (false, ..) => (ground, ink.mix(&ground, 0.62)),
            (_, _, true) => (ground.mix(&Color::srgb(0.0, 0.0, 0.0), 0.2), ink),
            (_, true, _) => (ground.mix(&ink, 0.15), ink),
            _ => (ground, ink),
        };
        background.set_if_neq(BackgroundColor(ground));
        let mut legends = legends.iter_many_mut(children.into_iter().flatten());
        while let Some(legend) = legends.fetch_next() {
            match legend {
                (Some(mut text), _) if text.0 != ink => text.0 = ink,
                (_, Some(mut image)) if image.color != ink => image.color = ink,
                _ => {}
            }
        }
    }
}
