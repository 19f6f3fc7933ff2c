//! The end of a link to the browser build: `#play=GAME&code=CODE&lang=LANGUAGE`, or `#table=CODE`.

use std::fmt;

use crate::files::locale::Language;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub game: Option<String>,
    pub code: Option<String>,
    /// The key of a level for the editor, or else its game's name.
    pub edit: Option<String>,
    /// The code of a table over the network.
    pub table: Option<String>,
    /// With a table: the [`site_of`] the address, if it has one.
    pub site: Option<String>,
    pub language: Option<Language>,
    /// How the sender did in the game.
    pub feat: Option<Feat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// `won=192`
    Won { seconds: u32 },
    /// `reached=45`
    Reached { percent: u8 },
}

impl Link {
    pub fn to(game: &str, code: Option<String>) -> Self {
        Self {
            game: Some(game.to_owned()),
            code,
            ..Self::default()
        }
    }

    /// Reads an address. What it does not know, such as what a chat has added, is passed over.
    pub fn read(address: &str) -> Self {
        let (_, fragment) = address.split_once('#').unwrap_or_default();
        let value = |wanted: &str| {
            let mut pairs = form_urlencoded::parse(fragment.as_bytes());
            let (_, value) = pairs.find(|(name, _)| name == wanted)?;
            Some(value.trim().to_owned()).filter(|value| !value.is_empty())
        };
        let won = value("won").and_then(|it| it.parse().ok());
        let reached = value("reached").and_then(|it| it.parse().ok().filter(|&it| it < 100));
        Self {
            game: value("play").map(|game| game.to_lowercase()),
            code: value("code"),
            edit: value("edit"),
            table: value("table"),
            site: value("table").and_then(|_| site_of(address)),
            language: value("lang").and_then(|tag| Language::from_tag(&tag)),
            feat: (won.map(|seconds| Feat::Won { seconds }))
                .or(reached.map(|percent| Feat::Reached { percent })),
        }
    }

    /// The first link to a game or a table in a pasted text, which may have a friend's words round it.
    pub fn within(text: &str) -> Option<Self> {
        let words = text.split(|letter: char| !letter.is_ascii_graphic());
        let bare =
            words.map(|word| word.trim_end_matches(['.', ',', ';', '!', '?', ')', '>', '"']));
        bare.map(Self::read)
            .find(|link| link.game.is_some() || link.table.is_some())
    }
}

/// The folder of the site that an address leads to, with its scheme and a `/` at its end.
pub fn site_of(address: &str) -> Option<String> {
    let page = address.split(['#', '?']).next()?;
    let (scheme, place) = page.split_once("://").unwrap_or(("http", page));
    let is_secure = scheme.to_ascii_lowercase().ends_with("https");
    let place = place.trim_start_matches(['(', '<', '"']);
    let folder = place.trim_end_matches("index.html").trim_end_matches('/');
    let (host, path) = folder.split_at(folder.find('/').unwrap_or(folder.len()));
    let scheme = if is_secure { "https" } else { "http" };
    (!host.is_empty()).then(|| format!("{scheme}://{}{path}/", host.to_ascii_lowercase()))
}

/// With its `#`, or empty for the menu.
impl fmt::Display for Link {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (won, reached) = match self.feat {
            Some(Feat::Won { seconds }) => (Some(seconds.to_string()), None),
            Some(Feat::Reached { percent }) => (None, Some(percent.to_string())),
            None => (None, None),
        };
        let pairs = [
            ("play", self.game.as_deref()),
            ("code", self.code.as_deref()),
            ("won", won.as_deref()),
            ("reached", reached.as_deref()),
            ("edit", self.edit.as_deref()),
            ("table", self.table.as_deref()),
            ("lang", self.language.map(Language::code)),
        ];
        let given = (pairs.into_iter()).filter_map(|(name, value)| Some((name, value?)));
        let mut fragment = form_urlencoded::Serializer::new(String::new());
        let fragment = fragment.extend_pairs(given).finish();
        // A full stop at its end would be taken for the end of the sentence.
        match fragment.replace('+', "%20").replace('.', "%2E") {
            fragment if fragment.is_empty() => Ok(()),
            fragment => write!(formatter, "#{fragment}"),
        }
    }
}
