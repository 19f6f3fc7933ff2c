//! Knows every table by its code. One that nobody is connected to is on the disk alone.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use rules::doudizhu::network::{Denial, TableCode, TableOptions};
use tokio::sync::mpsc;

use crate::command::{Command, Door};
use crate::gate::{Address, locked};
use crate::services::{Services, chance, new_secret, now};
use crate::session::Session;
use crate::store::Listing;
use crate::table::Table;

pub(crate) struct Hall {
    pub services: Arc<Services>,
    tables: Mutex<HashMap<TableCode, Entry>>,
}

#[derive(Default)]
struct Entry {
    door: Option<mpsc::WeakUnboundedSender<Command>>,
    /// In seconds since 1970, and 0 until the table has been stored.
    expiry: Arc<AtomicU64>,
    /// Known only until a restart, since no address is stored.
    opened_from: Option<Address>,
}

impl Entry {
    fn door(&self) -> Option<Door> {
        self.door.as_ref()?.upgrade().map(Door)
    }

    fn has_expired(&self, now: u64) -> bool {
        self.expiry.load(Relaxed) <= now && self.door().is_none()
    }
}

impl Hall {
    pub fn new(services: Services, listing: Listing) -> Self {
        let entry = |expiry| Entry {
            expiry: Arc::new(AtomicU64::new(expiry)),
            ..Entry::default()
        };
        let entries = listing.into_iter().map(|(code, at)| (code, entry(at)));
        let hall = Self {
            services: Arc::new(services),
            tables: Mutex::new(entries.collect()),
        };
        hall.clear_expired(&mut locked(&hall.tables));
        hall
    }

    pub fn open(&self, options: TableOptions, from: Address) -> Result<Door, Denial> {
        let (mut tables, config) = (locked(&self.tables), &self.services.config);
        self.clear_expired(&mut tables);
        let own = tables.values().filter(|it| it.opened_from == Some(from));
        if tables.len() >= config.max_tables || own.count() >= config.max_per_address as usize {
            return Err(Denial::TooManyTables);
        }
        let code = loop {
            let code = TableCode::from_chance(u128::from_le_bytes(chance()));
            if !tables.contains_key(&code) {
                break code;
            }
        };
        let entry = tables.entry(code.clone()).or_default();
        entry.opened_from = Some(from);
        Ok(self.begin_session(code, entry, Some(Table::new(options, new_secret()))))
    }

    pub fn find(&self, code: &str) -> Option<Door> {
        let (code, mut tables) = (code.parse().ok()?, locked(&self.tables));
        let entry = tables.get_mut(&code).filter(|it| !it.has_expired(now()))?;
        Some((entry.door()).unwrap_or_else(|| self.begin_session(code, entry, None)))
    }

    /// Without a `new` table, it reads the stored one.
    fn begin_session(&self, code: TableCode, entry: &mut Entry, new: Option<Table>) -> Door {
        let (door, commands) = mpsc::unbounded_channel();
        let (services, expiry) = (self.services.clone(), entry.expiry.clone());
        entry.door = Some(door.downgrade());
        tokio::spawn(async move {
            let table = match new {
                Some(table) => Ok(table),
                None => services.store.read(&code).await,
            };
            if let Ok(table) = table {
                let session = Session::new(services, code, table, expiry);
                Box::pin(session.run(commands)).await;
            }
        });
        Door(door)
    }

    fn clear_expired(&self, tables: &mut HashMap<TableCode, Entry>) {
        let now = now();
        for (code, _) in tables.extract_if(|_, entry| entry.has_expired(now)) {
            self.services.store.delete(code);
        }
    }
}
