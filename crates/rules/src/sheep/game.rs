//! The state of a game, and how each move changes it.

use std::collections::VecDeque;

use super::deal::Deal;
use super::layout::Props;
use super::moves::{Change, Move, Prop, Refusal};
use crate::{Game, Outcome};

/// How many tiles leave the tray when it is set aside or revived.
const SET_ASIDE: usize = 3;

/// Where a tile is. Slots count from the left, without gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    Table,
    Tray(usize),
    Holding(usize),
    Gone,
}

/// A tile is named by its index in [`Deal::tiles`].
#[derive(Clone, Debug)]
pub struct Sheep {
    deal: Deal,
    kinds: Vec<u8>,
    on_table: Vec<bool>,
    /// For each tile, how many still rest on it.
    covers: Vec<u8>,
    rows: Rows,
    /// The latest picks with the rows as they were before, as many as can still be taken back.
    picks: VecDeque<(usize, Rows)>,
    props: Props,
    revived: bool,
    gave_up: bool,
    move_count: usize,
}

/// All that a pick changes beside the table.
#[derive(Clone, Debug)]
struct Rows {
    tray: Vec<usize>,
    holding: Vec<usize>,
    tiles_left: usize,
}

impl Game for Sheep {
    const NAME: &'static str = "sheep";

    type Setup = Deal;
    type Move = Move;
    type Change = Change;
    type Error = Refusal;

    fn new(deal: &Deal) -> Self {
        Self {
            deal: deal.clone(),
            kinds: deal.tiles().iter().map(|tile| tile.kind).collect(),
            on_table: vec![true; deal.tiles().len()],
            covers: deal.stacking().covers(),
            rows: Rows {
                tray: Vec::new(),
                holding: Vec::new(),
                tiles_left: deal.tiles().len(),
            },
            picks: VecDeque::new(),
            props: deal.props(),
            revived: false,
            gave_up: false,
            move_count: 0,
        }
    }

    fn play(&mut self, mv: &Move) -> Result<Vec<Change>, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        match mv {
            Move::Pick(tile) => self.pick(*tile),
            Move::Undo => self.undo(),
            Move::Shuffle { kinds, solution } => self.shuffle(kinds, solution.as_deref()),
            Move::SetAside => {
                self.check_prop(Prop::SetAside)?;
                self.props.set_aside -= 1;
                Ok(vec![self.set_aside()])
            }
            Move::Revive => {
                self.check_prop(Prop::Revive)?;
                self.revived = true;
                Ok(vec![Change::Revived, self.set_aside()])
            }
            Move::GiveUp => {
                self.gave_up = true;
                Ok(vec![Change::GaveUp])
            }
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let rescues = [Prop::Undo, Prop::SetAside, Prop::Revive];
        let stuck = self.is_tray_full() && rescues.iter().all(|&p| self.check_prop(p).is_err());
        if self.tiles_left() == 0 {
            Some(Outcome::Won)
        } else {
            (self.gave_up || stuck).then_some(Outcome::Lost)
        }
    }

    fn move_count(&self) -> usize {
        self.move_count
    }
}

/// What the table shows.
impl Sheep {
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// The tile's kind now, which a shuffle may have changed.
    pub fn kind(&self, tile: usize) -> u8 {
        self.kinds[tile]
    }

    pub fn zone(&self, tile: usize) -> Zone {
        let slot_in = |row: &[usize]| row.iter().position(|&other| other == tile);
        if self.on_table[tile] {
            return Zone::Table;
        }
        (slot_in(self.tray()).map(Zone::Tray))
            .or_else(|| slot_in(self.holding()).map(Zone::Holding))
            .unwrap_or(Zone::Gone)
    }

    pub fn is_covered(&self, tile: usize) -> bool {
        self.covers[tile] > 0
    }

    pub fn is_face_down(&self, tile: usize) -> bool {
        self.deal.tiles()[tile].hidden && self.is_covered(tile)
    }

    /// The tiles that a pick may take now: those uncovered on the table, then the holding row.
    pub fn pickable(&self) -> impl Iterator<Item = usize> {
        let has_room = !self.is_tray_full();
        let uncovered = self.table().filter(|&tile| !self.is_covered(tile));
        (uncovered.chain(self.holding().iter().copied())).filter(move |_| has_room)
    }

    /// The tiles on the table, covered or not, in the order of their indices.
    pub fn table(&self) -> impl Iterator<Item = usize> {
        (0..self.on_table.len()).filter(|&tile| self.on_table[tile])
    }

    pub fn tray(&self) -> &[usize] {
        &self.rows.tray
    }

    pub fn tray_size(&self) -> u8 {
        self.deal.tray()
    }

    pub fn is_tray_full(&self) -> bool {
        self.tray().len() >= usize::from(self.tray_size())
    }

    pub fn holding(&self) -> &[usize] {
        &self.rows.holding
    }

    /// The tiles that have not vanished yet, wherever they are.
    pub fn tiles_left(&self) -> usize {
        self.rows.tiles_left
    }

    pub fn uses_left(&self, prop: Prop) -> u8 {
        match prop {
            Prop::SetAside => self.props.set_aside,
            Prop::Undo => self.props.undo,
            Prop::Shuffle => self.props.shuffle,
            Prop::Revive => u8::from(!self.revived),
        }
    }

    pub fn has_used_a_prop(&self) -> bool {
        self.revived || self.props != self.deal.props()
    }

    /// Whether the prop can be used now, or why not.
    pub fn usable(&self, prop: Prop) -> Result<(), Refusal> {
        match self.outcome() {
            Some(_) => Err(Refusal::GameOver),
            None => self.check_prop(prop),
        }
    }

    /// Whether exactly these picks, and no prop, clear what is left.
    pub fn is_won_by(&self, picks: &[usize]) -> bool {
        let mut game = self.clone();
        game.props = Props::NONE;
        let legal = (picks.iter()).all(|&tile| game.play(&Move::Pick(tile)).is_ok());
        legal && game.tiles_left() == 0
    }
}

/// The moves.
impl Sheep {
    fn check_prop(&self, prop: Prop) -> Result<(), Refusal> {
        Err(match prop {
            _ if self.uses_left(prop) == 0 => Refusal::UsedUp(prop),
            Prop::SetAside if self.tray().is_empty() => Refusal::TrayEmpty,
            Prop::Undo if self.picks.is_empty() => Refusal::NothingToUndo,
            Prop::Shuffle if self.is_tray_full() => Refusal::TrayFull,
            Prop::Shuffle if self.table().nth(1).is_none() => Refusal::NothingToShuffle,
            Prop::Revive if !self.is_tray_full() => Refusal::TrayNotFull,
            _ => return Ok(()),
        })
    }

    fn pick(&mut self, tile: usize) -> Result<Vec<Change>, Refusal> {
        let on_table = self.on_table.get(tile) == Some(&true);
        if !on_table && !self.holding().contains(&tile) {
            return Err(Refusal::NotInPlay);
        } else if self.is_covered(tile) {
            return Err(Refusal::Covered);
        } else if self.is_tray_full() {
            return Err(Refusal::TrayFull);
        }
        self.picks.push_back((tile, self.rows.clone()));
        if self.picks.len() > usize::from(self.props.undo) {
            self.picks.pop_front();
        }
        self.move_count += 1;

        let alike = |other: &usize| self.kinds[*other] == self.kinds[tile];
        let tray = &mut self.rows.tray;
        let slot = (tray.iter().rposition(alike)).map_or(tray.len(), |last| last + 1);
        tray.insert(slot, tile);
        let mut changes = vec![Change::Picked { tile, slot }];
        if slot >= 2 && alike(&tray[slot - 2]) {
            changes.push(Change::Matched([tray[slot - 2], tray[slot - 1], tile]));
            tray.drain(slot - 2..=slot);
            self.rows.tiles_left -= 3;
        }
        if on_table {
            changes.extend(self.set_on_table(tile, false).map(Change::Uncovered));
        } else {
            self.rows.holding.retain(|&other| other != tile);
        }
        changes.extend(self.is_tray_full().then_some(Change::TrayFilled));
        Ok(changes)
    }

    /// Lifts a tile or puts it back, and returns the tiles that this uncovers or covers, if any.
    fn set_on_table(&mut self, tile: usize, present: bool) -> Option<Vec<usize>> {
        self.on_table[tile] = present;
        let mut turned = Vec::new();
        for &lower in self.deal.stacking().below(tile) {
            let covers = &mut self.covers[lower];
            *covers = if present { *covers + 1 } else { *covers - 1 };
            if *covers == u8::from(present) {
                turned.push(lower);
            }
        }
        (!turned.is_empty()).then_some(turned)
    }

    fn undo(&mut self) -> Result<Vec<Change>, Refusal> {
        self.check_prop(Prop::Undo)?;
        let (tile, before) = self.picks.pop_back().ok_or(Refusal::NothingToUndo)?;
        self.props.undo -= 1;
        self.move_count -= 1;
        self.rows = before;

        let mut changes = vec![Change::Returned(tile)];
        let mut alike = (self.tray().iter()).filter(|&&other| self.kind(other) == self.kind(tile));
        if let (Some(&first), Some(&second)) = (alike.next(), alike.next()) {
            changes.push(Change::Unmatched([first, second]));
        }
        if !self.holding().contains(&tile) {
            changes.extend(self.set_on_table(tile, true).map(Change::Covered));
        }
        Ok(changes)
    }

    fn set_aside(&mut self) -> Change {
        let count = self.tray().len().min(SET_ASIDE);
        let tiles: Vec<usize> = self.rows.tray.drain(..count).collect();
        self.rows.holding.extend(&tiles);
        self.picks.clear();
        self.move_count += 1;
        Change::SetAside(tiles)
    }

    fn shuffle(&mut self, kinds: &[u8], proof: Option<&[usize]>) -> Result<Vec<Change>, Refusal> {
        self.check_prop(Prop::Shuffle)?;
        let mut old: Vec<u8> = self.table().map(|tile| self.kind(tile)).collect();
        let mut new = kinds.to_vec();
        old.sort_unstable();
        new.sort_unstable();
        let mut shuffled = self.clone();
        for (tile, &kind) in self.table().zip(kinds) {
            shuffled.kinds[tile] = kind;
        }
        if old != new || proof.is_some_and(|picks| !shuffled.is_won_by(picks)) {
            return Err(Refusal::FalseShuffle);
        }
        *self = shuffled;
        self.props.shuffle -= 1;
        self.move_count += 1;
        Ok(vec![Change::Shuffled])
    }
}
