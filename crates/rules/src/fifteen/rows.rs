//! Finds the rows and cells of a board in a text, whatever brackets or frame stand around them.

use super::{GAP, Size};
use crate::text::{MAX_NOTATION_BYTES, QUOTES, plain, whole_number};

const GAP_SIGNS: &str = "_.□空";
/// Each may part the rows of a text that has no slash. The first that does so counts.
const ROW_ENDS: [&str; 5] = ["\n", "])}", QUOTES, ";", "|"];
/// Sixteen cells can still have a character each, `123456789ABCDEF0`.
const DIGITS: u32 = 16;

/// The words of each row.
pub(super) fn rows(text: &str) -> Vec<Vec<String>> {
    // A line of brackets stays, since it may end a row.
    let lines = (text.lines()).filter(|line| !is_frame(line) || !line.contains(['-', '=', '+']));
    let text = lines.collect::<Vec<_>>().join("\n");
    let is_packed = is_packed(&text);
    let cells = |row: &str| -> Vec<String> {
        if !is_packed {
            return words(row).map(String::from).collect();
        }
        let digits = words(row).flat_map(str::chars);
        (digits.map(|digit| digit.to_digit(DIGITS).unwrap_or(GAP.into()).to_string())).collect()
    };
    if text.contains('/') {
        return text.split('/').map(cells).collect();
    }
    let parted = ROW_ENDS.into_iter().map(|ends| {
        let rows = text.split(|letter| ends.contains(letter)).map(cells);
        Vec::from_iter(rows.filter(|row| !row.is_empty()))
    });
    let mut parted = parted.filter(|rows| rows.len() > 1 && rows.iter().any(|row| row.len() > 1));
    parted.next().unwrap_or_else(|| vec![cells(&text)])
}

/// The tile that a word names, or the gap.
pub(super) fn number(word: &str) -> Option<usize> {
    let is_gap = word.chars().all(|letter| GAP_SIGNS.contains(letter));
    whole_number(word).or(is_gap.then_some(GAP.into()))
}

fn words(row: &str) -> impl Iterator<Item = &str> {
    row.split(is_apart).filter(|word| !word.is_empty())
}

fn is_apart(letter: char) -> bool {
    letter.is_whitespace() || ",;/".contains(letter) || QUOTES.contains(letter) || is_wall(letter)
}

fn is_wall(letter: char) -> bool {
    "()[]{}|".contains(letter) || ('─'..='╿').contains(&letter)
}

/// A line such as `+---+---+` or `]`.
fn is_frame(line: &str) -> bool {
    line.contains(|letter| is_wall(letter) || "-=".contains(letter))
        && (line.chars()).all(|letter| is_apart(letter) || "+-=:".contains(letter))
}

/// Whether each character is a cell, as in `123405786` and `123/405/786`, unlike `01 02/03 00`.
fn is_packed(text: &str) -> bool {
    let words: Vec<&str> = words(text).collect();
    let length = words.first().map_or(0, |word| word.chars().count());
    let is_cell = |letter: char| letter.is_digit(DIGITS) || GAP_SIGNS.contains(letter);
    let is_padded = |word: &&str| word.starts_with('0') || number(word) == Some(GAP.into());
    length > 1
        && length * words.len() <= DIGITS as usize
        && (words.iter()).all(|word| word.chars().count() == length && word.chars().all(is_cell))
        && (words.len() == 1 || !words.iter().all(is_padded))
}

/// The number in each cell, or `None` for a slip of the fingers.
type Row = Vec<Option<usize>>;

/// Gathers the lines of a board that comes a row a line, among others that take one line each.
#[derive(Debug)]
pub struct BoardLines {
    text: String,
    rows: Vec<Row>,
}

impl BoardLines {
    /// `None` if no board of several lines starts so.
    pub fn starting_with(line: &str) -> Option<Self> {
        let rows = Vec::from_iter(Some(row(line)?).filter(|row| !row.is_empty()));
        let text = line.to_owned();
        Some(Self { text, rows })
    }

    /// Takes a line if it belongs to the same board. A row with a slip in it still does, so that
    /// the slip is reported and the rows above it are not taken for a smaller board.
    pub fn take(&mut self, line: &str) -> bool {
        let Some(row) = row(line).filter(|row| self.goes_on_with(row)) else {
            return false;
        };
        self.text.extend(["\n", line]);
        self.rows.extend(Some(row).filter(|row| !row.is_empty()));
        self.text.len() <= MAX_NOTATION_BYTES
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    fn goes_on_with(&self, row: &Row) -> bool {
        if row.is_empty() {
            return self.text.lines().any(is_frame) || self.text.contains(is_wall);
        }
        let Some(width) = self.rows.first().map(Vec::len) else {
            return true;
        };
        let is_seen = |cell: &&_| self.rows.iter().any(|above| above.contains(cell));
        let is_unfinished = self.rows.len() < width;
        self.rows.len() <= Size::MAX_SIDE
            && row.len().abs_diff(width) <= usize::from(is_unfinished)
            && 2 * row.iter().filter(is_seen).count() < row.len()
    }
}

/// The cells of a line that can be one row. A line of the frame has none.
fn row(line: &str) -> Option<Row> {
    let line = plain(line).ok()?;
    if is_frame(&line) {
        return Some(Vec::new());
    }
    let [mut cells] = <[_; 1]>::try_from(rows(&line)).ok()?;
    // Alone, a row such as `13 14 15 12` would pass for packed.
    if words(&line).count() > 1 {
        cells = words(&line).map(String::from).collect();
    }
    let row: Row = cells.iter().map(|word| number(word)).collect();
    let slips = row.iter().filter(|cell| cell.is_none()).count();
    let fits = (Size::MIN_SIDE..=Size::MAX_SIDE).contains(&row.len());
    (fits && slips <= 1 && !line.contains(':')).then_some(row)
}
