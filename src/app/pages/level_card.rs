//! One level in a list: its picture, how far the player has got with it, and the ways to change it.

use super::bench::{OpenBench, changeable, delete};
use super::card::{corner, spawn_card};
use super::course::description;
use super::opening::{Edit, offer_mending};
use super::showcase::Showcase;
use crate::app::keeper::Keeper;
use crate::app::table::Request;
use crate::app::ui::prelude::*;
use crate::files::levels::{self, Entry};
use crate::files::store::Mastery;

pub(super) fn open<G: Showcase>(entry: &Entry<G::Level>) -> OnPress {
    let (key, file) = (entry.key.clone(), entry.file.clone());
    let Err(report) = entry.level.as_ref().map_err(Clone::clone) else {
        return OnPress::trigger(Request::Level { key, seed: None }.of::<G>());
    };
    OnPress::new(move |world| {
        let all = &world.resource::<Keeper>().formats;
        match file
            .clone()
            .and_then(|file| Some((levels::mending(&file, all)?, file)))
        {
            Some((mending, file)) => world.trigger(offer_mending(file, mending)),
            None => world.trigger(ShowProblems(report.clone())),
        }
    })
}

pub(super) fn spawn_entry<G: Showcase>(
    grid: &mut ChildSpawnerCommands,
    entry: &Entry<G::Level>,
    progress: Option<&Mastery>,
    is_unwinnable: bool,
) {
    let key = || entry.key.clone();
    let draw = |felt: &mut ChildSpawnerCommands| match &entry.level {
        Ok(level) => {
            let usual = G::thumbnail(felt, &level.content);
            level.description.as_deref().map_or(usual, description)
        }
        Err(report) => {
            felt.spawn(icon(Icon::Warning, 48.0, Tone::Highlight));
            report.summary()
        }
    };
    let mut cell = spawn_card(grid, (key(), entry.title.clone()), open::<G>(entry), draw);
    if is_unwinnable {
        let words = text(msg!("levels-page-unwinnable"), TEXT_TINY, Tone::AccentInk);
        let mark = children![(pill(Tone::Accent), children![words])];
        cell.with_child((corner(false), Pickable::IGNORE, mark));
    } else if let Some(progress) = progress {
        let mark = match progress {
            Mastery::WonUnassisted => Icon::Star,
            Mastery::WonAssisted => Icon::Check,
        };
        let badge = Node {
            padding: UiRect::all(px(4)),
            border_radius: BorderRadius::MAX,
            ..corner(false)
        };
        let mark = children![icon(mark, 18.0, Tone::AccentInk)];
        cell.with_child((badge, Fill(Tone::Accent), Pickable::IGNORE, mark));
    }
    cell.with_children(|cell| {
        cell.spawn(corner(true)).with_children(|corner| {
            let mut add = |label, symbol, action| {
                corner.spawn(
                    button(label)
                        .icon_only(symbol)
                        .face(Face::Wood)
                        .small()
                        .does(action),
                );
            };
            let bench = OnPress::trigger(OpenBench {
                game: G::NAME,
                key: Some(key()),
            });
            if G::EDITABLE {
                add(
                    msg!("levels-page-edit"),
                    Icon::Editor,
                    OnPress::trigger(Edit::Level(key())),
                );
            }
            match (&entry.level, entry.file.clone(), entry.title.clone()) {
                (Ok(_), ..) if G::first_draft().is_some() => {
                    add(msg!("levels-page-edit"), Icon::Editor, bench)
                }
                (Ok(_), Some(_), _) => add(msg!("levels-page-details"), Icon::Menu, bench),
                (Err(_), Some(file), title) => {
                    let action =
                        OnPress::new(move |world| match changeable(&file, world.resource()) {
                            Some(file) => delete(world, &file, title.clone()),
                            None => world.trigger(Notice::refusal(msg!("packs-cannot-change"))),
                        });
                    add(msg!("bench-delete"), Icon::Trash, action);
                }
                _ => {}
            }
        });
    });
}
