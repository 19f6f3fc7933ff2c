//! A pack's images on its page, and the controls that say what each is for.

use crate::app::packs::Fit;
use crate::app::ui::prelude::*;
use crate::files::packs::{CARD_NAMES, Group, Revision, Role, Survey, with_signs};

const PICTURE_SIDE: f32 = 52.0;

#[derive(Event, Clone)]
pub(super) struct Revise(pub Revision);

/// Chooses an image, or lets go of it.
#[derive(Event, Clone)]
pub(super) struct Choose(pub (Role, String));

#[derive(Event, Clone)]
pub(super) struct ShowMore;

pub(super) fn role_name(role: Role) -> Message {
    match role {
        Role::Animal => msg!("packs-page-animals"),
        Role::Card => msg!("packs-page-cards"),
        Role::Picture => msg!("packs-page-pictures"),
        Role::Spare => msg!("packs-page-spare"),
    }
}

pub(super) fn spawn_group(
    page: &mut ChildSpawnerCommands,
    group: &Group,
    chosen: &[(Role, String)],
) {
    let is_chosen = |path: &String| chosen.contains(&(group.role, path.clone()));
    if !group.folder.is_empty() {
        page.spawn(clipped(remark(Message::verbatim(format!(
            "{}/",
            group.folder
        )))));
    }
    let pictures = Node {
        flex_wrap: FlexWrap::Wrap,
        column_gap: px(4),
        row_gap: px(4),
        ..row()
    };
    page.spawn(pictures).with_children(|pictures| {
        for (path, (file, card)) in group.paths.iter().zip(&group.shown) {
            let toggle = OnPress::trigger(Choose((group.role, path.clone())));
            let frame = Node {
                flex_direction: FlexDirection::Column,
                padding: UiRect::all(px(5)),
                border_radius: BorderRadius::all(px(BUTTON_RADIUS)),
                ..default()
            };
            let look = Look::Sketch(Sketch::of_file(file.clone(), 128, Fit::Inside(1.0)));
            let face = Face::Inset.accent_if(is_chosen(path));
            pictures
                .spawn((
                    frame,
                    Name::new(path.clone()),
                    pressable(face, toggle),
                    children![picture(look, Vec2::splat(PICTURE_SIDE))],
                ))
                .with_children(|frame| {
                    let ink = if is_chosen(path) {
                        Tone::AccentInk
                    } else {
                        Tone::Ink
                    };
                    card.iter().for_each(|name| {
                        _ = frame.spawn((text(Message::verbatim(name), TEXT_TINY, ink), centred()))
                    });
                });
        }
        if let more @ 1.. = group.paths.len() - group.shown.len() {
            pictures.spawn(
                button(msg!("packs-page-more", count = more))
                    .small()
                    .triggers(ShowMore),
            );
        }
    });
    let some = Vec::from_iter(group.paths.iter().filter(|path| is_chosen(path)).cloned());
    let mut cards = (group.paths.iter().zip(&group.shown)).filter(|it| is_chosen(it.0));
    let ranks = (cards.next().filter(|_| some.len() == 1))
        .and_then(|(_, (_, card))| rank_choice(card.as_deref()?));
    let (label, paths) = (
        msg!("packs-page-use-as", count = some.len()),
        if some.is_empty() {
            group.paths.clone()
        } else {
            some
        },
    );
    let (from, roles) = (group.role, Role::ALL.map(|role| (role, role_name(role))));
    let recast = |to| match to == from {
        true => OnPress::nothing(),
        false => OnPress::trigger(Revise(Revision::Recast {
            paths: paths.clone(),
            from,
            to,
        })),
    };
    page.spawn(setting(label, choice(roles, from, recast)));
    if let Some(ranks) = ranks {
        page.spawn(setting(msg!("packs-page-rank"), ranks));
    }
}

/// `None` unless the card is a whole rank.
fn rank_choice(card: &str) -> Option<impl Bundle + use<>> {
    let ranks = Vec::from_iter(
        CARD_NAMES
            .chunks_exact(4)
            .map(|cards| with_signs(&cards[0][..1])),
    );
    let own = ranks.iter().position(|rank| rank == card)?;
    let names = (ranks.iter().enumerate()).map(|(at, rank)| (at, Message::verbatim(rank)));
    Some(choice(Vec::from_iter(names), own, move |other| {
        OnPress::trigger(Revise(Revision::SwapRanks(own, other)))
    }))
}

pub(super) fn spawn_options(page: &mut ChildSpawnerCommands, role: Role, survey: &Survey) {
    if role == Role::Animal {
        let choose = |flag| OnPress::trigger(Revise(Revision::OnlyOwnAnimals(flag)));
        let flags = [(false, msg!("off")), (true, msg!("on"))];
        page.spawn(setting(
            msg!("packs-page-only-own"),
            choice(flags, survey.only_own_animals, choose),
        ));
    } else if role == Role::Card {
        let choose = |flag| OnPress::trigger(Revise(Revision::FrameCards(flag)));
        let flags = [
            (None, msg!("packs-page-as-needed")),
            (Some(false), msg!("off")),
            (Some(true), msg!("on")),
        ];
        page.spawn(setting(
            msg!("packs-page-frame"),
            choice(flags, survey.frame_cards, choose),
        ));
        if let Some(missing) = survey.missing_cards.clone() {
            page.spawn(remark(missing));
        }
    }
}
