//! Runs the table server in this process, and knows by which addresses others reach it.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rules::Message;
use server::{Config, Pace, Server, limits};

use crate::platform::file_path::FilePath;
use crate::platform::hosting::Hosting;

/// The same every time, since a browser keeps its seat and its records by address.
const USUAL: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 5454);

/// It stops when it is dropped.
pub struct Serving {
    pub server: Server,
    /// Each is `http://HOST:PORT`. The likeliest to be the home network's comes first.
    pub addresses: Vec<String>,
    /// The one for this very program.
    pub own_address: String,
    pub has_site: bool,
}

impl Serving {
    pub fn start(
        home: &FilePath,
        hosting: &Hosting,
        say: impl Fn(&Message) -> String + Send + Sync + 'static,
        log: impl Fn(Message) + Send + Sync + 'static,
    ) -> Result<Self, Message> {
        Self::with(Self::config(home, hosting, say, log))
    }

    pub fn config(
        home: &FilePath,
        hosting: &Hosting,
        say: impl Fn(&Message) -> String + Send + Sync + 'static,
        log: impl Fn(Message) + Send + Sync + 'static,
    ) -> Config {
        Config {
            listen: hosting.listen.unwrap_or(USUAL),
            database: home.key().join("server/tables.sqlite"),
            site: hosting.site.clone().or_else(|| installed_site(home.key())),
            max_tables: limits::DEFAULT_TABLES,
            max_per_address: limits::DEFAULT_PER_ADDRESS,
            proxy: None,
            pace: Pace::default(),
            say: Arc::new(say),
            log: Arc::new(log),
        }
    }

    pub fn visitors(&self) -> usize {
        self.server.visitors()
    }

    pub fn with(config: Config) -> Result<Self, Message> {
        let has_site = config.site.is_some();
        let server = Server::start(config)?;
        let bound = server.address();
        let url = |host| format!("http://{}", SocketAddr::new(host, bound.port()));
        let (own, mut hosts) = match bound.ip() {
            host if !host.is_unspecified() => (host, Vec::new()),
            IpAddr::V4(_) => (Ipv4Addr::LOCALHOST.into(), network_addresses()),
            IpAddr::V6(_) => (Ipv6Addr::LOCALHOST.into(), network_addresses()),
        };
        hosts.extend(hosts.is_empty().then_some(own));
        Ok(Self {
            server,
            addresses: hosts.into_iter().map(url).collect(),
            own_address: url(own),
            has_site,
        })
    }
}

fn installed_site(home: &Path) -> Option<PathBuf> {
    let program = std::env::current_exe().ok();
    let beside = program.as_deref().and_then(Path::parent).into_iter();
    let shipped = beside.flat_map(|it| [it.join("site"), it.join("../share/teahouse/site")]);
    let mut places = [home.join("site")].into_iter().chain(shipped);
    places.find(|folder| folder.join("index.html").is_file())
}

/// Home routers hand out 192.168; VPNs and containers mostly take the other private ranges.
fn network_addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = interfaces.filter(|it| it.is_oper_up() && !it.is_loopback());
    let mut found = Vec::from_iter(usable.filter_map(|it| match it.ip() {
        IpAddr::V4(host) => Some((it.is_p2p(), host)),
        IpAddr::V6(_) => None,
    }));
    found.sort_by_key(|&(is_a_tunnel, host)| {
        let is_homely = host.octets().starts_with(&[192, 168]);
        (is_a_tunnel, !is_homely, !host.is_private(), host)
    });
    found.into_iter().map(|(_, host)| host.into()).collect()
}
