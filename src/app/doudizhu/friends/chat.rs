//! Talk at the table: quick phrases, which each hears in their own language, and free text.

use bevy::text::{EditableText, TextEditChange};
use rules::doudizhu::network::{LONGEST_CHAT, News, Remark, ToServer};
use rules::text::clip;

use super::line::FromTable;
use super::visit::{CHAT, Tell, Visit};
use crate::app::ui::prelude::*;
use crate::app::ui::scene::ClosePage;
use crate::app::ui::widgets::{OnEnterKey, text_field};
use crate::app::ui::words::anywhere;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unsent>()
        .add_observer(open_by_key)
        .add_observer(take_typing)
        .add_observer(announce_remark)
        .add_page(CHAT, chat_page)
        .add_systems(Update, fill_log.after(Step::Arrange).before(Step::Show));
}

/// It is fixed, so that the buttons stay where they are when a remark comes in.
const LOG_HEIGHT: f32 = 190.0;

/// It outlasts the page, which closes when the next game is dealt.
#[derive(Resource, Default)]
struct Unsent(String);

#[derive(Component)]
struct ChatField;

/// Filled apart from the page, so that a friend's words do not disturb the player's typing.
#[derive(Component)]
struct Log;

/// By their numbers on the wire.
fn phrases() -> [Message; 8] {
    [
        msg!("friends-phrase-hello"),
        msg!("friends-phrase-hurry"),
        msg!("friends-phrase-wait"),
        msg!("friends-phrase-well-played"),
        msg!("friends-phrase-thanks"),
        msg!("friends-phrase-sorry"),
        msg!("friends-phrase-bad-cards"),
        msg!("friends-phrase-again"),
    ]
}

fn in_words(remark: &Remark, text: String) -> Message {
    let phrase = (remark.phrase).and_then(|number| phrases().into_iter().nth(number.into()));
    let (name, text) = (
        remark.name.as_str(),
        phrase.unwrap_or(Message::verbatim(text)),
    );
    msg!("friends-said", name = name, text = text)
}

fn open_by_key(action: On<Action>, mut commands: Commands, _: If<Res<Visit>>, pages: Res<Pages>) {
    if *action == Action::Character('c') && pages.leave_the_table_in_play() {
        commands.trigger(CHAT);
    }
}

fn announce_remark(news: On<FromTable>, mut commands: Commands, pages: Res<Pages>) {
    if let News::Said(remark) = &news.0 {
        commands.trigger(Sound::Select);
        if pages.top() != CHAT {
            commands.trigger(Notice::news(in_words(remark, clip(&remark.text))));
        }
    }
}

fn take_typing(
    change: On<TextEditChange>,
    mut unsent: ResMut<Unsent>,
    fields: Query<&EditableText, With<ChatField>>,
) {
    if let Ok(field) = fields.get(change.event_target()) {
        unsent.0 = field.value().to_string();
    }
}

/// What cannot be sent now stays in the field.
fn send_typed(world: &mut World) {
    let text = world.resource::<Unsent>().0.trim().to_owned();
    if text.is_empty() {
        return;
    }
    if (world.get_resource::<Visit>()).is_some_and(|visit| visit.is_connected) {
        world.insert_resource(Unsent::default());
        world.write_message(RefreshPage);
    }
    world.trigger(Tell(ToServer::Chat { text, phrase: None }));
}

fn chat_page(mut page: Page, unsent: Res<Unsent>, speech: Res<Speech>) {
    let columns = if page.screen().is_upright_phone() {
        2
    } else {
        3
    };
    let by_mouse = page.pointing() == Pointing::Mouse;
    page.write(
        msg!("friends-chat"),
        PageWidth::Medium,
        |page| {
            // At the top, where a phone's keyboard does not cover it.
            page.spawn(row()).with_children(|line| {
                let (caption, typed) = (msg!("friends-chat-here"), (&*unsent.0, LONGEST_CHAT));
                let marks = (ChatField, OnEnterKey(OnPress::new(send_typed)));
                let mut holder = line.spawn(lines());
                match by_mouse {
                    true => holder.with_child(text_field(caption, typed, (marks, FirstFocus))),
                    false => holder.with_child(text_field(caption, typed, marks)),
                };
                let send = button(msg!("friends-send")).face(Face::Accent);
                line.spawn((FirstFocus, send.does(OnPress::new(send_typed))));
            });
            let tight = Node {
                row_gap: px(0),
                column_gap: px(0),
                ..grid(columns)
            };
            page.spawn(tight).with_children(|grid| {
                for (number, phrase) in (0..).zip(phrases()) {
                    let (text, said) = (speech.say(&phrase), button(phrase).small());
                    let phrase = Some(number);
                    let say = OnPress::trigger(Tell(ToServer::Chat { text, phrase }));
                    grid.spawn(said.does(OnPress::trigger(ClosePage).then(say)));
                }
            });
            let frame = Node {
                height: px(LOG_HEIGHT),
                ..column()
            };
            let frame = page.spawn(frame).id();
            let log = scroll_area(page.commands_mut(), frame, UiRect::right(px(MARGIN)));
            page.commands_mut().entity(log).insert(Log);
        },
        |_| {},
    );
}

/// The newest comes first, nearest to the field.
fn fill_log(mut commands: Commands, log: Single<(Entity, Ref<Log>)>, visit: If<Res<Visit>>) {
    let (entity, log) = log.into_inner();
    if log.is_added() || visit.is_changed() {
        let mut log = commands.entity(entity);
        log.despawn_related::<Children>().with_children(|log| {
            for remark in visit.chat().iter().rev() {
                log.spawn((body(in_words(remark, remark.text.clone())), anywhere()));
            }
        });
    }
}
