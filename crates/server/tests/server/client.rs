//! A server on a free loopback port, and people who talk to it.

use std::collections::VecDeque;
use std::net::TcpStream;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rules::doudizhu::bot::{Skill, decide};
use rules::doudizhu::network::{Denial, Guest, News, Stage, TableCode, TableOptions, TableView};
use rules::doudizhu::network::{Ticket, ToClient, ToServer};
use rules::doudizhu::{Move, Seat};
use serde::Serialize;
use server::{Config, Pace, Server};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message as Frame, WebSocket};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct House {
    server: Option<Server>,
    pub config: Config,
    pub log: Arc<Mutex<Vec<String>>>,
    pub folder: TempDir,
}

impl House {
    pub fn new() -> Self {
        Self::with(|_| {})
    }

    pub fn with(change: impl FnOnce(&mut Config)) -> Self {
        let (folder, log) = (TempDir::new().unwrap(), Arc::<Mutex<Vec<_>>>::default());
        let written = log.clone();
        let mut config = Config {
            listen: "127.0.0.1:0".parse().unwrap(),
            database: folder.path().join("tables.sqlite"),
            site: None,
            max_tables: 100,
            max_per_address: 100,
            proxy: None,
            pace: Pace {
                deal: Duration::ZERO,
                computer: Duration::ZERO,
                grace: PATIENCE * 10,
            },
            say: Arc::new(|message| message.id.to_string()),
            log: Arc::new(move |message| written.lock().unwrap().push(format!("{message:?}"))),
        };
        change(&mut config);
        Self {
            server: Some(Server::start(config.clone()).unwrap()),
            config,
            log,
            folder,
        }
    }

    pub fn stop(&mut self) {
        self.server = None;
    }

    pub fn restart(&mut self) {
        self.stop();
        self.server = Some(Server::start(self.config.clone()).unwrap());
    }

    pub fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(self.server.as_ref().unwrap().address()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    pub fn try_socket(&self, forwarded_for: Option<&str>) -> Option<Socket> {
        let mut request = "ws://teahouse.test/ws".into_client_request().unwrap();
        if let Some(address) = forwarded_for {
            (request.headers_mut()).insert("X-Forwarded-For", address.parse().unwrap());
        }
        Some(Socket(tungstenite::client(request, self.stream()).ok()?.0))
    }

    pub fn socket(&self) -> Socket {
        self.try_socket(None).unwrap()
    }

    pub fn open(&self, options: TableOptions) -> Person {
        Person::seated(self, Guest::opening("妈妈".into(), 0, options, chance()))
    }

    pub fn join(&self, table: &TableCode, name: &str) -> Person {
        Person::seated(self, Guest::joining(table, name.into(), 0, chance()))
    }

    /// Everybody has seen everybody sit down.
    pub fn three(&self, options: TableOptions) -> [Person; 3] {
        let opener = self.open(options);
        let others = ["<b>姐姐</b>", "Jo"].map(|name| self.join(&opener.ticket().table, name));
        let [second, third] = others;
        let mut people = [opener, second, third];
        (people.iter_mut()).for_each(|person| person.until(TableView::is_full));
        people
    }
}

pub fn chance() -> [u8; 32] {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).unwrap();
    bytes
}

pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    pub fn send(&mut self, message: &impl Serialize) {
        let frame = Frame::text(serde_json::to_string(message).unwrap());
        self.0.send(frame).unwrap();
    }

    /// The next text, or the reason for which the server has hung up.
    pub fn text(&mut self) -> Result<String, String> {
        loop {
            match self.0.read() {
                Ok(Frame::Text(text)) => return Ok(text.to_string()),
                Ok(Frame::Close(close)) => return Err(close.unwrap().reason.to_string()),
                Ok(_) => {}
                Err(tungstenite::Error::Io(error))
                    if error.kind() == std::io::ErrorKind::WouldBlock =>
                {
                    panic!("the server is silent")
                }
                Err(_) => return Err(String::new()),
            }
        }
    }

    pub fn hear(&mut self) -> ToClient {
        serde_json::from_str(&self.text().unwrap()).unwrap()
    }

    pub fn refusal_of(&mut self, message: &impl Serialize) -> Denial {
        self.send(message);
        match self.hear() {
            ToClient::Refused { code, .. } => code,
            other => panic!("{other:?}"),
        }
    }

    pub fn end(&mut self) -> String {
        loop {
            if let Err(reason) = self.text() {
                return reason;
            }
        }
    }
}

pub struct Person {
    pub guest: Guest,
    pub socket: Socket,
    pub news: VecDeque<News>,
    pub frames: Vec<String>,
    ticket: Option<Ticket>,
}

impl Person {
    pub fn seated(house: &House, guest: Guest) -> Self {
        let mut person = Self {
            guest,
            socket: house.socket(),
            news: VecDeque::new(),
            frames: Vec::new(),
            ticket: None,
        };
        person.greet();
        person
    }

    pub fn come_back(&mut self, house: &House) {
        self.socket = house.socket();
        self.greet();
    }

    fn greet(&mut self) {
        self.socket.send(self.guest.greeting());
        self.hear();
        let Some(News::Seated(ticket)) = self.news.pop_back() else {
            panic!("{:?}", self.frames.last());
        };
        self.ticket = Some(ticket);
        self.hear();
    }

    pub fn ticket(&self) -> &Ticket {
        self.ticket.as_ref().unwrap()
    }

    pub fn view(&self) -> &TableView {
        self.guest.view().unwrap()
    }

    pub fn hear(&mut self) {
        let frame = self.socket.text().unwrap();
        (self.news).extend(self.guest.hear(serde_json::from_str(&frame).unwrap()));
        self.frames.push(frame);
    }

    pub fn until(&mut self, holds: impl Fn(&TableView) -> bool) {
        while !holds(self.view()) {
            self.hear();
            assert!(
                !matches!(self.news.back(), Some(News::Refused(..))),
                "{:?}",
                self.news
            );
        }
    }

    pub fn tell(&mut self, message: ToServer) {
        self.socket.send(&message);
    }

    pub fn refusal_of(&mut self, message: ToServer) -> Denial {
        self.tell(message);
        loop {
            self.hear();
            if let Some(&News::Refused(code, _)) = self.news.back() {
                self.news.pop_back();
                return code;
            }
        }
    }

    pub fn get_ready(&mut self) {
        let ready = self.guest.ready().unwrap();
        self.tell(ready);
    }

    pub fn choice(&self) -> Move {
        let (view, _) = self.view().game_for(self.guest.seat()).unwrap();
        match view.choices().pop() {
            Some(highest) if self.view().redeals > 0 => highest,
            _ => decide(&view, Skill::Easy, 0, &|| false),
        }
    }

    pub fn make(&mut self, mv: Move) {
        let message = self.guest.make(mv).unwrap();
        self.tell(message);
    }
}

pub fn start(people: &mut [Person]) {
    let game = people[0].view().game;
    people.iter_mut().for_each(Person::get_ready);
    (people.iter_mut()).for_each(|person| person.until(|view| view.game > game));
}

pub fn mover(people: &mut [Person]) -> Option<&mut Person> {
    let seat = people[0].view().to_move;
    people.iter_mut().find(|it| Some(it.guest.seat()) == seat)
}

/// One move, which everybody sees. A seat that is none of these people's is waited for.
pub fn step(people: &mut [Person]) {
    let turn = people[0].view().turn;
    if let Some(person) = mover(people) {
        person.make(person.choice());
    }
    (people.iter_mut()).for_each(|person| person.until(|view| view.turn > turn));
}

pub fn finish(people: &mut [Person]) {
    while people[0].view().phase != Stage::Over {
        step(people);
    }
}

pub fn step_until_turn_of(seat: Seat, people: &mut [Person]) {
    while people[0].view().to_move != Some(seat) {
        step(people);
    }
}
