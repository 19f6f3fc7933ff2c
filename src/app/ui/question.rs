//! A page that asks before something is done that cannot be taken back.

use bevy::prelude::*;
use rules::{Message, msg};

use super::focus::FirstFocus;
use super::scene::{ClosePage, Overlay};
use super::widgets::{AddPage, Face, OnPress, Page, PageWidth, RefreshPage, button};
use super::words::{anywhere, body};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask)
        .add_page(Overlay::Question, question_page);
}

/// Triggering a question asks it. Every answer closes the page, and so does Esc.
#[derive(Event, Clone)]
pub struct Question {
    title: Message,
    text: Message,
    answers: Vec<(Message, OnPress)>,
}

impl Question {
    pub fn new(title: Message, text: Message) -> Self {
        Self {
            title,
            text,
            answers: Vec::new(),
        }
    }

    /// The last answer is the one that Enter gives, so it should lose nothing.
    pub fn answer(mut self, label: Message, action: OnPress) -> Self {
        self.answers.push((label, action));
        self
    }

    pub fn or_cancel(self) -> Self {
        self.answer(msg!("cancel"), OnPress::nothing())
    }
}

#[derive(Resource)]
struct Asked(Question);

fn ask(question: On<Question>, mut commands: Commands, mut refresh: MessageWriter<RefreshPage>) {
    commands.insert_resource(Asked(question.clone()));
    commands.trigger(Overlay::Question);
    refresh.write_default();
}

fn question_page(mut page: Page, asked: Res<Asked>) {
    let question = &asked.0;
    page.write(
        question.title.clone(),
        PageWidth::Medium,
        |page| _ = page.spawn((body(question.text.clone()), anywhere())),
        |footer| {
            for (index, (label, action)) in question.answers.iter().cloned().enumerate() {
                let is_last = index + 1 == question.answers.len();
                let answer = button(label).face(Face::Inset.accent_if(is_last));
                (footer.spawn(answer.does(OnPress::trigger(ClosePage).then(action))))
                    .insert_if(FirstFocus, || is_last);
            }
        },
    );
}
