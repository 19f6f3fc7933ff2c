//! A server that runs on threads of its own, until it is dropped.

use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::JoinHandle;

use rules::{Message, msg};
use tokio::runtime::{self, Runtime};

use crate::computers::Computers;
use crate::config::Config;
use crate::hall::Hall;
use crate::http;
use crate::services::Services;
use crate::store::Store;

pub struct Server {
    address: SocketAddr,
    visitors: Arc<AtomicUsize>,
    /// Both are taken when it is dropped.
    threads: Option<(Runtime, JoinHandle<()>)>,
}

impl Server {
    pub fn start(mut config: Config) -> Result<Self, Message> {
        config.proxy = config.proxy.map(|proxy| proxy.to_canonical());
        if let Some(site) = (config.site.as_ref()).filter(|it| !it.join("index.html").is_file()) {
            let folder = site.display().to_string();
            return Err(msg!("server-not-a-site", folder = folder));
        }
        let wanted = config.listen.to_string();
        let failed = |error: std::io::Error| {
            let (address, cause) = (wanted.as_str(), error.to_string());
            msg!("server-cannot-listen", address = address, cause = cause)
        };
        // Many systems start a process with room for a thousand sockets only.
        let _ = rlimit::increase_nofile_limit(u64::MAX);
        let runtime =
            (runtime::Builder::new_multi_thread().enable_all().build()).map_err(failed)?;
        let within_runtime = runtime.enter();
        outlive_a_file_size_limit();
        let (store, listing, store_thread) = Store::open(&config)?;
        let listener = TcpListener::bind(config.listen).map_err(failed)?;
        let address = listener.local_addr().map_err(failed)?;
        listener.set_nonblocking(true).map_err(failed)?;
        let listener = tokio::net::TcpListener::from_std(listener).map_err(failed)?;
        let visitors = Arc::<AtomicUsize>::default();
        let services = Services {
            config,
            store,
            computers: Computers::new(),
            visitors: visitors.clone(),
        };
        runtime.spawn(http::serve(listener, Hall::new(services, listing)));
        drop(within_runtime);
        let threads = Some((runtime, store_thread));
        Ok(Self {
            address,
            visitors,
            threads,
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// How many clients are connected.
    pub fn visitors(&self) -> usize {
        self.visitors.load(Relaxed)
    }

    /// Waits for Ctrl+C, or for the system's request to stop.
    pub fn run_until_stopped(self) {
        if let Some((runtime, _)) = &self.threads {
            runtime.block_on(async {
                tokio::select! {
                    Ok(()) = tokio::signal::ctrl_c() => {}
                    () = termination() => {}
                }
            });
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((runtime, store_thread)) = self.threads.take() {
            drop(runtime);
            let _ = store_thread.join();
        }
    }
}

/// With a handler for its signal, such a limit fails a write as a full disk does.
fn outlive_a_file_size_limit() {
    #[cfg(unix)]
    drop(tokio::signal::unix::signal(libc::SIGXFSZ.into()));
}

async fn termination() {
    #[cfg(unix)]
    if let Ok(mut requests) = tokio::signal::unix::signal(libc::SIGTERM.into()) {
        requests.recv().await;
        return;
    }
    std::future::pending().await
}
