//! The seats that the player holds at tables over the network: a file for each.

use std::io;

use serde::{Serialize, de::DeserializeOwned};

use super::seal::{VERSION, seal, unseal};
use super::slots::{Slot, Store};

impl Store {
    pub fn tickets<T: DeserializeOwned + 'static>(&self) -> Vec<T> {
        let keys = self.keys("tickets", "", ".json").into_iter();
        keys.filter_map(|key| self.load(&slot(key)).ok()?).collect()
    }

    /// `None` removes it.
    pub fn keep_ticket<T>(&self, name: &str, ticket: Option<&T>) -> io::Result<()>
    where
        T: Serialize + DeserializeOwned + 'static,
    {
        let lock = self.home.lock()?;
        let held = self.hold(&slot::<T>(format!("tickets/{name}.json")), &lock)?;
        match ticket {
            Some(ticket) => self.replace(&held, &seal(ticket)?),
            None => self.remove(&held),
        }
    }
}

fn slot<T: DeserializeOwned + 'static>(key: String) -> Slot<'static, T> {
    Slot {
        key,
        version: VERSION,
        decode: &|_, bytes| unseal(bytes, |_| None),
        salvage: |_| None,
    }
}
