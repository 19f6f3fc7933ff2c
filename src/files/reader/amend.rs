//! Changes one value of a file, and leaves the rest as its owner typed it.

use super::document::Document;
use super::source::Source;
use super::strings::Span;
use super::value::Value;
use super::words::same_name;

/// The file with one value set.
pub fn amended(bytes: &[u8], path: &[&str], value: &str) -> Option<Vec<u8>> {
    let source = Source::decode("", bytes).ok()?;
    let (document, text) = (Document::parse(&source, u32::MAX).ok()?, source.text());
    let (span, new) = edit(document.root(), path, value)?;
    let wanted = [&text[..span.start], &new, &text[span.end..]].concat();
    let units = "\u{feff}".encode_utf16().chain(wanted.encode_utf16());
    match bytes {
        [0xff, 0xfe, ..] => Some(units.flat_map(u16::to_le_bytes).collect()),
        [0xfe, 0xff, ..] => Some(units.flat_map(u16::to_be_bytes).collect()),
        // The file's own bytes keep its byte order mark, its line ends and its comments' encoding.
        _ if bytes.trim_ascii_end().contains(&b'\n') => splice(bytes, span, &new),
        _ => splice(bytes, span, &new.replace('\n', "\r")),
    }
}

/// What to put where, so that the field at `path` below `group` has this value.
fn edit(group: Value, path: &[&str], value: &str) -> Option<(Span, String)> {
    let (name, inner) = path.split_first()?;
    let is_it = |key: &Value| key.label().is_some_and(|key| same_name(&key, name));
    let whole = match inner {
        [field] => format!("({field}: {value})"),
        _ => value.to_owned(),
    };
    if let Some((_, found)) = group.entries()?.find(|(key, _)| is_it(key)) {
        let span = if whole == "None" {
            found.outer_span()
        } else {
            found.span()
        };
        return edit(found, inner, value).or(Some((span, whole)));
    }
    // First in its group, a field needs no care for the commas of the others.
    let at = group.inside()?;
    let rest = group.written()[at - group.span().start..].trim_start_matches([' ', '\t']);
    let new = match rest.starts_with(['\r', '\n']) {
        true => format!(
            "{}{name}: {whole},",
            &rest[..rest.len() - rest.trim_start().len()]
        ),
        false => format!("{name}: {whole}, "),
    };
    Some((at..at, new))
}

/// Replaces a span of the text in the bytes that it was decoded from.
fn splice(bytes: &[u8], span: Span, new: &str) -> Option<Vec<u8>> {
    let body = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let offset = |mut in_text: usize| {
        let mut passed = bytes.len() - body.len();
        for chunk in body.utf8_chunks() {
            let valid = chunk.valid().len();
            if in_text <= valid {
                return Some(passed + in_text);
            }
            // What is not UTF-8 stands in the text as one replacement character.
            in_text = in_text.checked_sub(valid + char::REPLACEMENT_CHARACTER.len_utf8())?;
            passed += valid + chunk.invalid().len();
        }
        None
    };
    let (before, after) = (&bytes[..offset(span.start)?], &bytes[offset(span.end)?..]);
    Some([before, new.as_bytes(), after].concat())
}

/// As [`amended`], for each field whose text differs between two lists of names and values.
pub fn brought_up_to(
    bytes: &[u8],
    old: &[(&str, String)],
    new: &[(&str, String)],
) -> Option<Vec<u8>> {
    let gone = old
        .iter()
        .filter(|(name, _)| new.iter().all(|(other, _)| other != name));
    let changed = new
        .iter()
        .filter(|field| !old.contains(field))
        .map(|(name, value)| (*name, value.as_str()));
    // A new field goes first in the file, so the last is written first.
    (changed.rev().chain(gone.map(|(name, _)| (*name, "None"))))
        .try_fold(bytes.to_vec(), |bytes, (name, value)| {
            amended(&bytes, &[name], value)
        })
}
