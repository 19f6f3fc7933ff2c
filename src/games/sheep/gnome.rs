//! Imports GNOME Mahjongg's `.map` files, which hold any number of layouts as rows, columns and blocks.
//!
//! They are no proper XML: there may be several roots, and names are in any letter case.

use rules::msg;
use rules::sheep::{Layout, MAX_COORDINATE, MAX_TILES, Place, TILE};
use xmlparser::{ElementEnd, Token, Tokenizer};

use super::tiles::{Standard, Tiles};
use crate::files::reader::{Findings, Report, Source, Span, clip};

struct Element<'a> {
    /// In lower case. That of an end tag has its slash.
    name: String,
    span: Span,
    attributes: Vec<(&'a str, xmlparser::StrSpan<'a>)>,
}

pub(super) fn read(source: &Source, standard: Standard) -> Result<Layout, Report> {
    let elements = elements(source)?;
    let Some(map) = maps(&elements).nth(source.part) else {
        let count = maps(&elements).count();
        return Err(Report::about(
            source.name(),
            msg!("levels-no-such-part", count = count),
        ));
    };
    let (findings, mut tiles, mut layer) = (Findings::new(source), Tiles::foreign(), 0);
    let mut count = 0;
    for element in map {
        let at = |name, usual| element.eighths(name, &findings).unwrap_or(usual);
        let span = |from, to| (at(from, 0), at(to, 0));
        let point = |name| [at(name, 0); 2].into();
        let ((left, right), (top, bottom)) = match element.name.as_str() {
            "tile" => (point("x"), point("y")),
            "row" => (span("left", "right"), point("y")),
            "column" => (point("x"), span("top", "bottom")),
            "block" => (span("left", "right"), span("top", "bottom")),
            "layer" | "/layer" => {
                layer = at("z", 0);
                continue;
            }
            _ => continue,
        };
        let height = (at("z", layer) / TILE).max(0) as u16;
        for y in (top..=bottom)
            .step_by(TILE as usize)
            .take_while(|_| left <= right)
        {
            for x in (left..=right).step_by(TILE as usize) {
                tiles.add(Place::at(x, y, height), element.span.clone());
                count += 1;
            }
            if count > MAX_TILES {
                return tiles.finish(standard, &findings, &element.span);
            }
        }
    }
    tiles.finish(standard, &findings, &map[0].span)
}

pub(super) fn count(source: &Source) -> usize {
    elements(source).map_or(1, |elements| maps(&elements).count())
}

pub(super) fn name(source: &Source) -> Option<&str> {
    let elements = elements(source).ok()?;
    Some(
        maps(&elements).nth(source.part)?[0]
            .attribute("name")?
            .as_str(),
    )
}

/// Each from its `<map>` up to the next one.
fn maps<'a, 'b>(elements: &'a [Element<'b>]) -> impl Iterator<Item = &'a [Element<'b>]> {
    elements
        .chunk_by(|_, next| next.name != "map")
        .filter(|run| run[0].name == "map")
}

fn elements(source: &Source) -> Result<Vec<Element<'_>>, Report> {
    let (text, mut elements) = (source.text(), Vec::<Element>::new());
    // A fragment may have several roots, but no declaration.
    let mut read = text.to_ascii_lowercase().find("<mahjongg").unwrap_or(0);
    for token in Tokenizer::from_fragment(text, read..text.len()) {
        let token = token.map_err(|_| source.refuse(read..read, msg!("levels-broken-xml")))?;
        read = token.span().end();
        let name = match token {
            Token::ElementStart { local, .. } => local.to_lowercase(),
            Token::ElementEnd {
                end: ElementEnd::Close(_, local),
                ..
            } => format!("/{}", local.to_lowercase()),
            Token::Attribute { local, value, .. } => {
                elements
                    .last_mut()
                    .into_iter()
                    .for_each(|last| last.attributes.push((local.as_str(), value)));
                continue;
            }
            _ => continue,
        };
        elements.push(Element {
            name,
            span: token.span().range(),
            attributes: Vec::new(),
        });
    }
    match elements
        .iter()
        .rfind(|element| element.name.ends_with("mahjongg"))
    {
        Some(last) if last.name == "mahjongg" => {
            Err(source.refuse(read..read, msg!("levels-broken-xml")))
        }
        _ => Ok(elements),
    }
}

impl<'a> Element<'a> {
    fn attribute(&self, wanted: &str) -> Option<xmlparser::StrSpan<'a>> {
        let found = self
            .attributes
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(wanted));
        found.map(|&(_, value)| value)
    }

    /// Its own program rounds a position down to half a tile.
    fn eighths(&self, name: &str, findings: &Findings) -> Option<i32> {
        let value = self.attribute(name)?;
        let tiles = value
            .trim()
            .parse::<f64>()
            .ok()
            .filter(|tiles| tiles.abs() <= f64::from(MAX_COORDINATE / TILE));
        if tiles.is_none() {
            findings.add(
                value.range(),
                msg!("levels-map-position", found = clip(&value)),
            );
        }
        Some((tiles? * 2.0) as i32 * TILE / 2)
    }
}
