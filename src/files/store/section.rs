//! A group of settings describes its fields once, and is read and written from that.

use std::any::Any;
use std::collections::BTreeSet;
use std::fmt::Debug;
use std::ops::RangeInclusive;

use rules::{Message, msg};

use crate::files::crop::Crop;
use crate::files::reader::{Value, quote};

pub trait Section: Any + Send + Sync {
    /// In the order of the file.
    fn fields(&mut self) -> Vec<Field<'_>>;
}

/// The words for a setting's values.
pub type Choices<T> = &'static [(&'static str, T)];

/// One setting, as the file sees it.
pub struct Field<'a> {
    pub(super) name: &'static str,
    pub(super) comment: Option<Message>,
    /// The value in RON.
    pub(super) written: String,
    /// A value that cannot be read has noted why, and leaves the setting as it is.
    pub(super) read: Box<dyn FnMut(Value) + 'a>,
}

impl<'a> Field<'a> {
    fn new<T>(
        name: &'static str,
        written: String,
        setting: &'a mut T,
        read: impl Fn(Value) -> Option<T> + 'a,
    ) -> Self {
        let read = Box::new(move |value: Value| {
            if let Some(value) = read(value) {
                *setting = value;
            }
        });
        Self {
            name,
            comment: None,
            written,
            read,
        }
    }

    pub fn explained(self, comment: Message) -> Self {
        let comment = Some(comment);
        Self { comment, ..self }
    }

    pub fn flag(name: &'static str, setting: &'a mut bool) -> Self {
        Self::new(name, setting.to_string(), setting, |value| value.flag())
    }

    pub fn choice<T: Clone + PartialEq>(
        name: &'static str,
        setting: &'a mut T,
        words: Choices<T>,
    ) -> Self {
        let all = Vec::from_iter(words.iter().map(|(word, _)| *word));
        let chosen = words.iter().position(|(_, value)| value == setting);
        let written = all[chosen.unwrap_or(0)].to_owned();
        Self::new(name, written, setting, |value| value.choice(words))
            .explained(msg!("store-settings-choices", choices = all.join(", ")))
    }

    pub fn percent(name: &'static str, setting: &'a mut u8, range: RangeInclusive<u8>) -> Self {
        let (least, most) = range.into_inner();
        let written = (*setting).clamp(least, most).to_string();
        Self::new(name, written, setting, move |value| {
            value.whole(least..=most)
        })
        .explained(msg!("store-settings-percent", least = least, most = most))
    }

    pub fn text(name: &'static str, setting: &'a mut Option<String>) -> Self {
        let written = setting.as_deref().map_or("None".to_owned(), quote);
        Self::new(name, written, setting, |value| value.text().map(Some))
    }

    pub fn crop(name: &'static str, setting: &'a mut Crop) -> Self {
        Self::new(name, setting.to_ron(), setting, Crop::read)
    }

    pub fn texts(name: &'static str, setting: &'a mut BTreeSet<String>) -> Self {
        let items = Vec::from_iter(setting.iter().map(|text| quote(text)));
        Self::new(name, format!("[{}]", items.join(", ")), setting, |value| {
            value.list()?.map(Value::text).collect()
        })
    }

    /// A width and a height, which may be an `Option` of them.
    pub fn sides<T, S>(name: &'static str, setting: &'a mut S, range: RangeInclusive<T>) -> Self
    where
        T: Copy + Ord + Debug + Into<i64> + TryFrom<i64> + 'a,
        S: Copy + From<(T, T)> + Into<Option<(T, T)>>,
    {
        let (least, most) = range.into_inner();
        let written = (*setting)
            .into()
            .map_or("None".to_owned(), |sides: (T, T)| {
                format!(
                    "{:?}",
                    (sides.0.clamp(least, most), sides.1.clamp(least, most))
                )
            });
        Self::new(name, written, setting, move |value| {
            let [width, height] = value.list()?.take(3).collect::<Vec<_>>()[..] else {
                value.complain(msg!("store-settings-pair"));
                return None;
            };
            let sides = width.whole(least..=most).zip(height.whole(least..=most));
            sides.map(S::from)
        })
    }
}
