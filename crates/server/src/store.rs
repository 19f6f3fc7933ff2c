//! The tables in SQLite, a row of JSON for each.
//!
//! One thread owns the database. Whatever has come in while it waited for the disk goes into one
//! transaction, so a thousand tables share their waits.

use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, iter, thread};

use rules::doudizhu::network::{Denial, TableCode};
use rules::{Message, msg};
use rusqlite::{Connection, ErrorCode};
use tokio::sync::oneshot;

use crate::config::Config;
use crate::table::Table;

const VERSION: i64 = 1;
const SCHEMA: &str = "BEGIN;
    CREATE TABLE tables (code TEXT PRIMARY KEY, expires_at INTEGER NOT NULL, state TEXT NOT NULL);
    PRAGMA user_version = 1;
    COMMIT;";

pub(crate) struct Store(mpsc::Sender<Order>);

/// Each table's code, and when it expires, in seconds since 1970.
pub(crate) type Listing = Vec<(TableCode, u64)>;

enum Order {
    Read(TableCode, oneshot::Sender<Table>),
    Write(Write),
}

struct Write {
    code: TableCode,
    /// The expiry and the state, or `None` to delete the table.
    row: Option<(u64, String)>,
    /// Dropped unanswered if the write fails.
    done: oneshot::Sender<()>,
}

impl Store {
    /// The thread ends, and lets go of the file, when the store is dropped.
    pub fn open(config: &Config) -> Result<(Self, Listing, thread::JoinHandle<()>), Message> {
        let (database, listing) = connect(&config.database)?;
        let ((orders, coming), config) = (mpsc::channel(), config.clone());
        let thread = thread::spawn(move || work(database, &coming, &config));
        Ok((Self(orders), listing, thread))
    }

    pub async fn read(&self, code: &TableCode) -> Result<Table, Denial> {
        let (answer, table) = oneshot::channel();
        let _ = self.0.send(Order::Read(code.clone(), answer));
        table.await.map_err(|_| Denial::NotStored)
    }

    /// Ends when the disk has it.
    pub async fn write(&self, code: &TableCode, table: &Table, expiry: u64) -> Result<(), Denial> {
        let state = serde_json::to_string(table).map_err(|_| Denial::NotStored)?;
        let done = self.queue(code.clone(), Some((expiry, state)));
        done.await.map_err(|_| Denial::NotStored)
    }

    /// If it fails, the table is found expired again at the next start.
    pub fn delete(&self, code: TableCode) {
        drop(self.queue(code, None));
    }

    fn queue(&self, code: TableCode, row: Option<(u64, String)>) -> oneshot::Receiver<()> {
        let (done, answer) = oneshot::channel();
        let _ = self.0.send(Order::Write(Write { code, row, done }));
        answer
    }
}

fn connect(path: &Path) -> Result<(Connection, Listing), Message> {
    let file = || path.display().to_string();
    let unusable = |cause: String| msg!("server-store-unusable", file = file(), cause = cause);
    let failed = |error: rusqlite::Error| match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy) => msg!("server-store-in-use", file = file()),
        _ => unusable(error.to_string()),
    };
    create_privately(path).map_err(|error| unusable(error.to_string()))?;
    let database = Connection::open(path).map_err(failed)?;
    // A server that was killed a moment ago may still hold the lock.
    (database.busy_timeout(Duration::from_secs(1))).map_err(failed)?;
    (database.execute_batch("PRAGMA locking_mode = EXCLUSIVE")).map_err(failed)?;
    let version = database.pragma_query_value(None, "user_version", |row| row.get::<_, i64>(0));
    let version = version.map_err(failed)?;
    if version > VERSION {
        return Err(msg!("server-store-newer", file = file()));
    }
    let set_up = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; BEGIN EXCLUSIVE; COMMIT;";
    database.execute_batch(set_up).map_err(failed)?;
    if version == 0 {
        database.execute_batch(SCHEMA).map_err(failed)?;
    }
    let listing = list(&database).map_err(failed)?;
    Ok((database, listing))
}

/// The file holds every hand. SQLite gives its log the same permissions.
fn create_privately(path: &Path) -> std::io::Result<()> {
    // Closing a file would drop the lock of a server in this same process.
    if path.exists() {
        return Ok(());
    }
    path.parent().map(fs::create_dir_all).transpose()?;
    let mut options = fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path).map(drop)
}

fn list(database: &Connection) -> rusqlite::Result<Listing> {
    let mut query = database.prepare("SELECT code, expires_at FROM tables")?;
    let rows = query.query_map([], |row| {
        let (code, expiry): (String, i64) = (row.get(0)?, row.get(1)?);
        Ok((code.parse().ok()).map(|code| (code, expiry.cast_unsigned())))
    })?;
    rows.filter_map(Result::transpose).collect()
}

fn work(mut database: Connection, orders: &mpsc::Receiver<Order>, config: &Config) {
    let (file, mut is_failing) = (|| config.database.display().to_string(), false);
    for first in orders {
        let mut writes = Vec::new();
        for order in iter::once(first).chain(orders.try_iter()) {
            match order {
                Order::Write(write) => writes.push(write),
                Order::Read(code, answer) => match read(&database, &code) {
                    Ok(table) => _ = answer.send(table),
                    Err(cause) => {
                        (config.log)(msg!("server-table-damaged", file = file(), cause = cause));
                    }
                },
            }
        }
        if writes.is_empty() {
            continue;
        }
        // The log may be what has filled the disk, and starts afresh after a checkpoint.
        let outcome = commit(&mut database, &writes).or_else(|_| {
            database.execute_batch("PRAGMA wal_checkpoint(RESTART)")?;
            commit(&mut database, &writes)
        });
        match &outcome {
            Ok(()) => writes.into_iter().for_each(|it| _ = it.done.send(())),
            Err(_) if is_failing => {}
            Err(error) => {
                let cause = error.to_string();
                (config.log)(msg!("server-cannot-store", file = file(), cause = cause));
            }
        }
        is_failing = outcome.is_err();
    }
}

fn read(database: &Connection, code: &TableCode) -> Result<Table, String> {
    let query = "SELECT state FROM tables WHERE code = ?";
    let state = database.query_row(query, [code.to_string()], |row| row.get::<_, String>(0));
    // Serde's own words might quote a secret.
    let place = |error: serde_json::Error| format!("JSON, byte {}", error.column());
    serde_json::from_str(&state.map_err(|error| error.to_string())?).map_err(place)
}

fn commit(database: &mut Connection, writes: &[Write]) -> rusqlite::Result<()> {
    let transaction = database.transaction()?;
    {
        let mut keep = transaction.prepare(
            "INSERT INTO tables VALUES (?1, ?2, ?3)
             ON CONFLICT (code) DO UPDATE SET expires_at = ?2, state = ?3",
        )?;
        for Write { code, row, .. } in writes {
            let code = code.to_string();
            match row {
                Some((expiry, state)) => keep.execute((code, expiry.cast_signed(), state))?,
                None => transaction.execute("DELETE FROM tables WHERE code = ?", [code])?,
            };
        }
    }
    transaction.commit()
}
