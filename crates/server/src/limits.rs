//! What one client may cost. `docs/hosting.md` states the same.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::Quota;

pub const DEFAULT_TABLES: usize = 1000;
pub const DEFAULT_PER_ADDRESS: u32 = 60;
pub const FRAME_BYTES: usize = 16 << 10;

/// Messages that may wait for a client before it counts as not reading.
pub const BACKLOG: usize = 128;
/// For a request's head to come, or a frame to be taken.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// For a WebSocket to take a seat.
pub const UNSEATED: Duration = Duration::from_secs(60);
/// For a connection that stays plain HTTP.
pub const LONGEST_DOWNLOAD: Duration = Duration::from_secs(900);
/// A connection that has been silent for this long is pinged, and has as long again to answer.
pub const SILENCE: Duration = Duration::from_secs(15);

/// Wrong codes and tokens that an address may try at once. Then it has one each `GUESS_PAUSE`.
pub const FREE_GUESSES: u32 = 10;
pub const GUESS_PAUSE: Duration = Duration::from_secs(1);
/// One who would have to wait longer for a guess is refused.
pub const LONGEST_WAIT_TO_GUESS: Duration = Duration::from_secs(4);

/// A seat's chat, and its other changes that are neither a move nor getting ready.
pub const FUSS: Quota = quota(30, 2);
/// Messages that change nothing. A connection is closed when it and its address are past both.
pub const WASTE_OF_A_CONNECTION: Quota = quota(50, 5);
pub const WASTE_OF_AN_ADDRESS: Quota = quota(20_000, 100);

/// A table keeps the last game of each person who is removed, and refuses to remove more than this.
pub const REMOVED_PLAYERS: usize = 24;

const HOUR: Duration = Duration::from_secs(3600);
/// The connections to a table at which nothing happens are closed after this.
pub const IDLE: Duration = HOUR.saturating_mul(12);
/// From its last change, a table is kept this long if no game was begun at it, or else the next.
pub const UNPLAYED_TABLE_KEPT: Duration = HOUR.saturating_mul(24);
pub const TABLE_KEPT: Duration = HOUR.saturating_mul(24 * 30);

pub(crate) const fn quota(at_once: u32, a_second: u32) -> Quota {
    const fn positive(count: u32) -> NonZeroU32 {
        NonZeroU32::MIN.saturating_add(count.saturating_sub(1))
    }
    Quota::per_second(positive(a_second)).allow_burst(positive(at_once))
}
