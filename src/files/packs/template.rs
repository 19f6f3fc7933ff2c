//! A new pack to start from: a copy of the default one, with every field explained.

use rules::msg;

use super::install::{contents, write_files};
use super::load::load_with_tree;
use super::manifest::{Manifest, Named, VERSION};
use super::names::MANIFEST;
use super::{colors, location::Location, pack::CARD_NAMES, sound::Sound};
use crate::files::commented::Commented;
use crate::files::locale::Language;
use crate::files::reader::{Report, quote};
use crate::platform::FilePath;

/// Writes a complete pack into a folder that is new or empty.
pub fn create(folder: &FilePath, language: Language) -> Result<(), Report> {
    if folder.list().is_ok_and(|inside| !inside.is_empty()) {
        return Err(Report::about(folder, msg!("packs-not-empty")));
    }
    let (manifest, _) = Manifest::open(&Location::default())?;
    let mut files = contents(&mut load_with_tree(&Location::default(), &|| false)?.1);
    let text = explained(&manifest, &Location::at(folder).stem(), language);
    files.insert(MANIFEST.to_owned(), text.into_bytes().into());
    write_files(folder, &files, &|| false)
}

fn explained(manifest: &Manifest, name: &str, language: Language) -> String {
    let mut file = Commented::new(language, msg!("packs-new-heading"), "Pack");
    file.field("version", VERSION)
        .field("name", quote(name))
        .field("author", quote(""))
        .comment(msg!("packs-new-license"))
        .field(
            "license",
            quote(manifest.license.as_deref().unwrap_or_default()),
        );
    list(
        file.comment(msg!("packs-new-animals")),
        "animals",
        &manifest.animals,
    );
    file.comment(msg!("packs-new-only-own"))
        .field("only_own_animals", false);
    file.comment(msg!("packs-new-cards"));
    map(&mut file, "cards", &CARD_NAMES, &manifest.cards);
    one(&mut file, "card_back", &manifest.card_back);
    one(
        file.comment(msg!("packs-new-tiles")),
        "tile",
        &manifest.tile,
    );
    one(&mut file, "tile_back", &manifest.tile_back);
    list(
        file.comment(msg!("packs-new-pictures")),
        "pictures",
        &manifest.pictures,
    );
    one(
        file.comment(msg!("packs-new-background")),
        "background",
        &manifest.background,
    );
    file.comment(msg!("packs-new-sounds"));
    map(&mut file, "sounds", &Sound::NAMES, &manifest.sounds);
    file.comment(msg!("packs-new-voices"));
    map(&mut file, "voices", &[], &[]);
    one(file.comment(msg!("packs-new-font")), "font", &manifest.font);
    file.comment(msg!("packs-new-colors"))
        .open("colors", ['{', '}']);
    // An ink that is left out follows its surface.
    for (name, color) in colors::NAMES.iter().zip(manifest.colors).step_by(2) {
        let [red, green, blue] = color.unwrap_or_default();
        file.field(
            &quote(name),
            format_args!("\"#{red:02x}{green:02x}{blue:02x}\""),
        );
    }
    file.close();
    file.finish()
}

fn one(file: &mut Commented, field: &str, named: &Option<Named>) {
    if let Some(named) = named {
        file.field(field, quote(&named.path));
    }
}

fn list(file: &mut Commented, field: &str, items: &[Named]) {
    file.open(field, ['[', ']']);
    for named in items {
        file.item(quote(&named.path));
    }
    file.close();
}

fn map(file: &mut Commented, field: &str, keys: &[&str], entries: &[(usize, Named)]) {
    file.open(field, ['{', '}']);
    for (index, named) in entries {
        file.field(&quote(keys[*index]), quote(&named.path));
    }
    file.close();
}
