//! The settings page.

use super::opening::Browse;
use super::showcase::Games;
use super::transfer::Export;
use crate::app::packs::CurrentPack;
use crate::app::ui::prelude::*;
use crate::app::ui::sound::{Muted, set_muted};
use crate::files::locale::Language;
use crate::files::packs::Pack;
use crate::files::store::{Animation, General};
use crate::platform;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(mute_by_key)
        .add_page(Overlay::Settings, settings_page);
}

const VOLUME_STEP: i32 = 10;
const SCALE_STEP: i32 = 25;

fn settings_page(
    mut page: Page,
    settings: Res<Preferences>,
    speech: Res<Speech>,
    muted: Res<Muted>,
    games: Res<Games>,
    current: Res<CurrentPack>,
    scene: Res<State<Scene>>,
) {
    // A phone has no room to grow into, and its buttons may not shrink.
    let can_scale = !page.screen().is_small();
    page.write(
        msg!("settings-title"),
        PageWidth::Medium,
        |page| {
            page.spawn(setting_list()).with_children(|page| {
                general_settings(page, &settings, **speech, muted.0, can_scale, &current.pack);
                // At a table, the other games' settings would only be in the way.
                for game in games
                    .0
                    .iter()
                    .filter(|game| *scene == Scene::Menu || *scene == Scene::Table(game.name))
                {
                    page.spawn(section(game.title.clone()));
                    (game.options)(page, &settings);
                }
            });
        },
        |_| {},
    );
}

fn general_settings(
    page: &mut ChildSpawnerCommands,
    settings: &General,
    language: Language,
    muted: bool,
    can_scale: bool,
    pack: &Pack,
) {
    let languages = Language::ALL.map(|language| {
        (
            language,
            Message::verbatim(language.say(&msg!("settings-own-name"))),
        )
    });
    page.spawn(setting(
        msg!("settings-language"),
        choice(languages, language, speak),
    ));

    let sound = [(true, msg!("off")), (false, msg!("on"))];
    page.spawn(setting(
        msg!("settings-sound"),
        choice(sound, muted, |muted| {
            OnPress::new(move |world| set_muted(world, muted))
        }),
    ));
    let mut volume = |name, value, field: fn(&mut General) -> &mut u8| {
        let change = |step| {
            OnPress::set(move |own| {
                *field(own) = stepped(*field(own), step * VOLUME_STEP, General::VOLUMES)
            })
        };
        page.spawn(setting(
            name,
            stepper(msg!("per-cent", value = value), change),
        ));
    };
    volume(msg!("settings-volume"), settings.volume, |own| {
        &mut own.volume
    });
    if pack.music.is_some() {
        volume(msg!("settings-music"), settings.music_volume, |own| {
            &mut own.music_volume
        });
    }
    if !pack.voices.is_empty() {
        volume(msg!("settings-voices"), settings.voice_volume, |own| {
            &mut own.voice_volume
        });
    }

    let scale = stepper(msg!("per-cent", value = settings.interface_scale), |step| {
        OnPress::set(move |settings: &mut General| {
            settings.interface_scale = stepped(
                settings.interface_scale,
                step * SCALE_STEP,
                General::INTERFACE_SCALES,
            );
        })
    });
    if can_scale {
        page.spawn(setting(msg!("settings-scale"), scale));
    }

    let speeds = [
        (Animation::Off, msg!("off")),
        (Animation::Fast, msg!("settings-fast")),
        (Animation::Normal, msg!("settings-normal")),
        (Animation::Slow, msg!("settings-slow")),
    ];
    let speed = choice(speeds, settings.animation, |speed| {
        OnPress::set(move |settings: &mut General| settings.animation = speed)
    });
    page.spawn(setting(msg!("settings-animation"), speed));
    if platform::can_fill_the_screen() {
        page.spawn(setting(
            msg!("settings-full-screen"),
            toggle(settings.full_screen, |settings: &mut General| {
                &mut settings.full_screen
            }),
        ));
    }

    let again = button(msg!("settings-tips-again"))
        .small()
        .enabled(!settings.tips_seen.is_empty());
    page.spawn(setting(
        msg!("settings-tips"),
        again.does(OnPress::set(|settings: &mut General| {
            settings.tips_seen.clear()
        })),
    ));

    let transfer = children![
        button(msg!("transfer-export")).small().triggers(Export),
        button(msg!("transfer-import"))
            .small()
            .triggers(Browse::Export),
    ];
    page.spawn(setting(msg!("transfer-title"), (row(), transfer)));
}

fn speak(language: Language) -> OnPress {
    OnPress::new(move |world| {
        world.resource_mut::<Speech>().0 = language;
        world.resource_mut::<Preferences>().language = Some(language);
    })
}

fn stepped(value: u8, step: i32, range: std::ops::RangeInclusive<u8>) -> u8 {
    (i32::from(value) + step).clamp((*range.start()).into(), (*range.end()).into()) as u8
}

fn mute_by_key(action: On<Action>, mut commands: Commands, muted: Res<Muted>) {
    if *action == Action::Mute {
        let muted = !muted.0;
        commands.queue(move |world: &mut World| set_muted(world, muted));
        commands.trigger(Notice::news(match muted {
            true => msg!("sound-off"),
            false => msg!("sound-on"),
        }));
    }
}
