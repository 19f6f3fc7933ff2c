//! The seal on a game whose deal was the promised one, and the page that says what that means.

use rules::Explain;
use rules::doudizhu::network::{Finish, News};

use super::line::FromTable;
use super::visit::{PROOF, Visit};
use crate::app::ui::prelude::*;
use crate::app::ui::scene::ClosePage;
use crate::app::ui::words::anywhere;
use crate::platform;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(warn_of_a_breach)
        .add_page(PROOF, proof_page);
}

fn warn_of_a_breach(news: On<FromTable>, mut commands: Commands) {
    if let News::Finished(finish) = &news.0
        && let Err(breach) = finish.verdict
    {
        let warning = Notice::warning(msg!("proof-broken", why = breach.explain()));
        commands.trigger(warning.offering(msg!("proof-more"), OnPress::trigger(PROOF)));
        commands.trigger(Sound::Refuse);
    }
}

/// The verdict, as a button that leads to its page.
pub(super) fn seal(finish: &Finish) -> impl Bundle + use<> {
    let seal = match finish.verdict {
        Ok(()) => button(msg!("proof-holds"))
            .icon(Icon::Seal)
            .face(Face::Felt),
        Err(_) => (button(msg!("proof-fails")).icon(Icon::Warning)).face(Face::Accent),
    };
    seal.triggers(PROOF)
}

fn proof_page(mut page: Page, visit: Option<Res<Visit>>) {
    let finish = visit.as_ref().and_then(|visit| visit.finish());
    let told = visit.as_ref().and_then(|visit| visit.view());
    let verdict = finish.map(|finish| match finish.verdict {
        Ok(()) => (
            Icon::Seal,
            Tone::Table,
            Tone::TableInk,
            msg!("proof-holds-text"),
        ),
        Err(breach) => {
            let words = msg!("proof-broken", why = breach.explain());
            (Icon::Warning, Tone::Accent, Tone::AccentInk, words)
        }
    });
    page.write(
        msg!("proof-title"),
        PageWidth::Medium,
        |page| {
            if let Some((symbol, ground, ink, words)) = verdict {
                let words = (lines(), children![TextSize::BODY.text(words, ink)]);
                (page.spawn(inset(row())).insert(Fill(ground)))
                    .with_child(icon(symbol, 32.0, ink))
                    .with_child(words);
            }
            for (heading, paragraph) in [
                (msg!("proof-how"), msg!("proof-how-text")),
                (msg!("proof-limits"), msg!("proof-limits-text")),
                (msg!("proof-yourself"), msg!("proof-yourself-text")),
            ] {
                page.spawn(section(heading));
                page.spawn((body(paragraph), anywhere()));
            }
            if let Some(told) = told {
                let is_next = u8::from(told.is_between_games());
                page.spawn(section(msg!("proof-commitment", next = is_next)));
                page.spawn((remark(Message::verbatim(&told.commitment)), anywhere()));
            }
        },
        |footer| {
            if let Some(proof) = finish.and_then(|it| serde_json::to_string(&it.proof).ok()) {
                let copy = OnPress::new(move |world| platform::copy(world, &proof));
                footer.spawn(button(msg!("proof-copy")).icon(Icon::Copy).does(copy));
            }
            let done = button(msg!("help-done")).face(Face::Accent);
            footer.spawn((FirstFocus, done.triggers(ClosePage)));
        },
    );
}
