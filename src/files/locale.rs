//! Turns messages into words, from the Fluent files under `assets/locales`.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use rules::text::printable;
use rules::{Argument, Message};

use crate::platform::{ASSETS, system_languages};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Chinese,
    Japanese,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Chinese, Self::Japanese];

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
            Self::Japanese => "ja",
        }
    }

    /// Reads `zh`, `zh-Hans-CN`, `ja_JP.UTF-8` and the like.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.', '@']).next()?;
        Self::ALL
            .into_iter()
            .find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The first of the system's languages that Teahouse speaks, or else English.
    pub fn of_system() -> Self {
        (system_languages().iter())
            .find_map(|tag| Self::from_tag(tag))
            .unwrap_or_default()
    }

    /// The message in this language. A test rules out missing ones, which would show as their id.
    pub fn say(self, message: &Message) -> String {
        self.format(message, str::to_owned, &[])
    }

    /// As [`Self::say`], with the control characters of names and other values spelt out.
    pub fn say_printably(self, message: &Message) -> String {
        self.say_knowing(message, &[])
    }

    /// As [`Self::say_printably`], with variables that every message may select on.
    pub fn say_knowing(self, message: &Message, facts: &[(&str, &str)]) -> String {
        self.format(message, printable, facts)
    }

    fn format(self, message: &Message, show: fn(&str) -> String, facts: &[(&str, &str)]) -> String {
        let bundle = self.bundle();
        let Some(pattern) = bundle
            .get_message(&message.id)
            .and_then(|found| found.value())
        else {
            return message.id.to_string();
        };
        let value = |argument: &Argument| match argument {
            Argument::Number(number) => FluentValue::from(*number),
            Argument::Text(text) => show(text).into(),
            Argument::Message(message) => self.format(message, show, facts).into(),
        };
        let arguments: FluentArgs = (message.arguments.iter())
            .map(|(name, argument)| (name.as_ref(), value(argument)))
            .chain(facts.iter().map(|&(name, fact)| (name, fact.into())))
            .collect();
        bundle
            .format_pattern(pattern, Some(&arguments), &mut Vec::new())
            .into_owned()
    }

    /// The text of this language's Fluent files.
    pub fn sources(self) -> impl Iterator<Item = &'static str> {
        (ASSETS
            .get_dir(format!("locales/{}", self.code()))
            .into_iter())
        .flat_map(|folder| folder.files())
        .filter_map(|file| file.contents_utf8())
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 3] =
            [const { OnceLock::new() }; 3];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
            // Isolation marks serve right-to-left text only, and would be drawn as boxes.
            bundle.set_use_isolating(false);
            for source in self.sources() {
                let resource = FluentResource::try_new(source.to_owned());
                bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            }
            bundle
        })
    }
}
