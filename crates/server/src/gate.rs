//! The limits that go by a client's address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use governor::{DefaultDirectRateLimiter, RateLimiter};
use rules::doudizhu::network::Denial;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Duration, Instant, sleep_until};

use crate::limits::{FREE_GUESSES, GUESS_PAUSE, LONGEST_WAIT_TO_GUESS, WASTE_OF_AN_ADDRESS, quota};

/// A browser fetches the site over several connections at once.
const SPARE_CONNECTIONS: usize = 64;
/// By then every allowance is whole again, so nothing is lost with forgetting an address.
const REMEMBERED: Duration = Duration::from_secs(300);

pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// An IPv4 address, or an IPv6 network: one household has a whole /64.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(whole) => Ipv6Addr::from_bits(whole.to_bits() >> 64 << 64).into(),
            short => short,
        })
    }
}

pub(crate) struct Gate {
    per_address: u32,
    known: Mutex<Known>,
}

struct Known {
    /// Each with when it was last seen.
    allowances: HashMap<Address, (Arc<Allowance>, Instant)>,
    swept_at: Instant,
}

/// What is left to one address.
pub(crate) struct Allowance {
    pub address: Address,
    connections: Arc<Semaphore>,
    sockets: Arc<Semaphore>,
    arrivals: DefaultDirectRateLimiter,
    pub waste: DefaultDirectRateLimiter,
    /// When its wrong guesses so far will have been waited off.
    forgiven_at: Mutex<Instant>,
}

impl Gate {
    pub fn new(per_address: u32) -> Self {
        let known = Mutex::new(Known {
            allowances: HashMap::new(),
            swept_at: Instant::now(),
        });
        Self { per_address, known }
    }

    pub fn allowance(&self, address: Address) -> Arc<Allowance> {
        let (mut known, now) = (locked(&self.known), Instant::now());
        if now > known.swept_at + REMEMBERED {
            let matters = |it: &Arc<Allowance>, seen: Instant| {
                Arc::strong_count(it) > 1 || now < seen + REMEMBERED
            };
            known.allowances.retain(|_, (it, seen)| matters(it, *seen));
            known.swept_at = now;
        }
        let fresh = || (Arc::new(Allowance::new(address, self.per_address)), now);
        let (allowance, seen) = known.allowances.entry(address).or_insert_with(fresh);
        *seen = now;
        allowance.clone()
    }
}

impl Allowance {
    fn new(address: Address, most: u32) -> Self {
        let arrivals = quota(most.saturating_mul(4).max(200), most.max(10));
        Self {
            address,
            connections: Arc::new(Semaphore::new(most as usize + SPARE_CONNECTIONS)),
            sockets: Arc::new(Semaphore::new(most as usize)),
            arrivals: RateLimiter::direct(arrivals),
            waste: RateLimiter::direct(WASTE_OF_AN_ADDRESS),
            forgiven_at: Mutex::new(Instant::now()),
        }
    }

    /// For a connection that is not a WebSocket yet.
    pub fn admit_connection(&self) -> Option<OwnedSemaphorePermit> {
        self.connections.clone().try_acquire_owned().ok()
    }

    pub fn admit_socket(&self) -> Option<OwnedSemaphorePermit> {
        self.arrivals.check().ok()?;
        self.sockets.clone().try_acquire_owned().ok()
    }

    /// Makes a guess once the earlier wrong ones allow it. A right one waits too, or the wait
    /// itself would tell which is which.
    pub async fn guess<T>(&self, attempt: impl FnOnce() -> Option<T>) -> Result<Option<T>, Denial> {
        let (give_up_at, credit) = (
            Instant::now() + LONGEST_WAIT_TO_GUESS,
            GUESS_PAUSE * (FREE_GUESSES - 1),
        );
        loop {
            let due = {
                let (mut forgiven_at, now) = (locked(&self.forgiven_at), Instant::now());
                if *forgiven_at <= now + credit {
                    let found = attempt();
                    if found.is_none() {
                        *forgiven_at = now.max(*forgiven_at) + GUESS_PAUSE;
                    }
                    return Ok(found);
                }
                *forgiven_at - credit
            };
            if due > give_up_at {
                return Err(Denial::TooManyGuesses);
            }
            sleep_until(due).await;
        }
    }
}
