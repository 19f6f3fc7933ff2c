//! Tables of three people on loopback, each making a move a second, against a server in another
//! process. It needs Linux's `/proc`. `cargo bench --bench load -- [TABLES [SECONDS]]`

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs};

use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use rules::doudizhu::bot::{Skill, decide};
use rules::doudizhu::network::{Guest, News, TableOptions, TableView, ToServer};
use server::{Config, Pace, Server};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

const AS_SERVER: &str = "--as-server";
const SECOND: Duration = Duration::from_secs(1);
/// Of the times in `/proc`.
const TICKS_A_SECOND: f64 = 100.0;

fn main() {
    if env::args().any(|argument| argument == AS_SERVER) {
        return serve();
    }
    let mut numbers = env::args().filter_map(|argument| argument.parse().ok());
    let (tables, seconds) = (numbers.next().unwrap_or(1000), numbers.next().unwrap_or(60));
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let mut server = (Command::new(env::current_exe().unwrap()).arg(AS_SERVER))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let url = BufReader::new(server.stdout.take().unwrap()).lines().next();
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build();
    (runtime.unwrap()).block_on(measure(
        &url.unwrap().unwrap(),
        server.id(),
        tables,
        seconds,
    ));
    server.wait().unwrap();
}

/// Runs until its standard input is closed.
fn serve() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let server = Server::start(Config {
        listen: "127.0.0.1:0".parse().unwrap(),
        database: folder.path().join("tables.sqlite"),
        site: None,
        max_tables: usize::MAX,
        max_per_address: 1 << 20,
        proxy: None,
        pace: Pace::default(),
        say: Arc::new(|message| message.id.to_string()),
        log: Arc::new(|trouble| eprintln!("{trouble:?}")),
    });
    println!("ws://{}/ws", server.as_ref().unwrap().address());
    std::io::stdin().read_to_end(&mut Vec::new()).unwrap();
}

async fn measure(url: &str, server: u32, tables: u32, seconds: u32) {
    let mut everybody = Vec::new();
    for _ in 0..tables {
        everybody.push(seat_three(url).await);
    }
    let (start, ticks_before) = (Instant::now() + SECOND, cpu_ticks(server));
    let playing = (0..).zip(everybody).map(|(number, people)| {
        tokio::spawn(play(people, start + SECOND * number / tables, seconds))
    });
    let played = join_all(playing).await;
    let mut delays = Vec::from_iter(played.iter().flat_map(|it| &it.as_ref().unwrap().1));
    let cpu_ms = 1000.0 * (cpu_ticks(server) - ticks_before) / TICKS_A_SECOND;
    delays.sort();
    let status = fs::read_to_string(format!("/proc/{server}/status")).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let peak_kib: f64 = peak.unwrap().trim_end_matches("kB").trim().parse().unwrap();
    println!(
        "{tables} tables, {} moves in {:.0?}",
        delays.len(),
        start.elapsed()
    );
    println!(
        "the server's CPU a move: {:.2} ms",
        cpu_ms / delays.len() as f64
    );
    println!("its peak memory: {:.0} MiB", peak_kib / 1024.0);
    for share in [50, 99, 100] {
        let delay = delays[(delays.len() - 1) * share / 100];
        println!("{share}% of moves have reached every seat after {delay:.1?}");
    }
}

fn cpu_ticks(process: u32) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    let user_and_system = stat
        .rsplit_once(')')
        .unwrap()
        .1
        .split_whitespace()
        .skip(11)
        .take(2);
    user_and_system
        .map(|ticks| ticks.parse::<f64>().unwrap())
        .sum()
}

struct Person {
    guest: Guest,
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
}

impl Person {
    async fn connect(url: &str, guest: Guest) -> Self {
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (socket, _) = connect_async_with_config(url, Some(config), true)
            .await
            .unwrap();
        let mut person = Self { guest, socket };
        person.tell(person.guest.greeting().clone()).await;
        person
    }

    async fn tell(&mut self, message: ToServer) {
        let frame = Frame::text(serde_json::to_string(&message).unwrap());
        self.socket.send(frame).await.unwrap();
    }

    async fn hear(&mut self) -> Vec<News> {
        match self.socket.next().await.unwrap().unwrap() {
            Frame::Text(text) => self.guest.hear(serde_json::from_str(&text).unwrap()),
            _ => Vec::new(),
        }
    }

    async fn until(&mut self, holds: impl Fn(&TableView) -> bool) {
        while !self.guest.view().is_some_and(&holds) {
            let news = self.hear().await;
            assert!(!matches!(news.last(), Some(News::Refused(..))), "{news:?}");
        }
    }
}

async fn seat_three(url: &str) -> [Person; 3] {
    let opener = Guest::opening("妈妈".into(), 0, TableOptions::default(), [0; 32]);
    let mut opener = Person::connect(url, opener).await;
    let Some(News::Seated(ticket)) = opener.hear().await.pop() else {
        panic!("no table was opened");
    };
    let join = |number| {
        Person::connect(
            url,
            Guest::joining(&ticket.table, "Jo".into(), 0, [number; 32]),
        )
    };
    let mut people = [opener, join(1).await, join(2).await];
    for person in &mut people {
        person.until(TableView::is_full).await;
    }
    people.sort_by_key(|person| person.guest.seat());
    people
}

/// Gives the people, still connected, and how long each move took from when it was due.
async fn play(
    mut people: [Person; 3],
    first: Instant,
    seconds: u32,
) -> ([Person; 3], Vec<Duration>) {
    let mut delays = Vec::new();
    sleep_until(first - SECOND).await;
    for due in (0..seconds).map(|second| first + SECOND * second) {
        if people[0].guest.view().unwrap().is_between_games() {
            for person in &mut people {
                let ready = person.guest.ready().unwrap();
                person.tell(ready).await;
            }
            for person in &mut people {
                person.until(|view| !view.is_between_games()).await;
            }
        }
        let view = people[0].guest.view().unwrap();
        let (turn, seat) = (view.turn, view.to_move.unwrap());
        let (game, _) = people[seat].guest.view().unwrap().game_for(seat).unwrap();
        let mv = (game.choices().pop()).unwrap_or_else(|| decide(&game, Skill::Easy, 0, &|| false));
        let message = people[seat].guest.make(mv).unwrap();
        sleep_until(due).await;
        people[seat].tell(message).await;
        for person in &mut people {
            person.until(|view| view.turn > turn).await;
        }
        delays.push(due.elapsed());
    }
    (people, delays)
}
