//! `teahouse play`, `edit` and `join`. What they name is checked here, before a window opens.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::Args;
use clap::error::ErrorKind;
use rules::doudizhu::network::TableCode;
use rules::fifteen::{Board, Code, Fifteen, Size};
use rules::sheep::Sheep;
use rules::{Game, msg};

use super::check::check_level;
use super::console::{Console, Failure};
use crate::files::levels;
use crate::files::locale::Language;
use crate::files::packs;
use crate::games::{self, sheep::Draft};
use crate::launch::{Destination, Launch};
use crate::link::Link;
use crate::platform::{Hosting, on_disk};

#[derive(Args, Debug)]
pub struct WindowOptions {
    /// In the window: the asset pack for this run, by name or path
    #[arg(long, global = true, value_name = "NAME|PATH")]
    pack: Option<PathBuf>,
    /// In the window: no sound in this run
    #[arg(long, global = true)]
    mute: bool,
    /// When hosting tables: where to listen [default: 0.0.0.0:5454]
    #[arg(long, global = true, value_name = "ADDRESS:PORT")]
    listen: Option<SocketAddr>,
    /// When hosting tables: the browser game, as scripts/web builds it
    #[arg(long, global = true, value_name = "FOLDER", env = "TEAHOUSE_WEB")]
    web: Option<PathBuf>,
}

#[derive(Args, Debug)]
pub struct Command {
    /// doudizhu, sheep, fifteen, or a level file
    #[arg(value_name = "GAME|LEVEL")]
    what: PathBuf,
    /// Start a new game from this seed, and not the saved one
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Fifteen: a new board of this size
    #[arg(long, value_name = "WxH")]
    size: Option<String>,
    /// Fifteen: this board, such as "1 2 3/4 5 6/7 0 8"
    #[arg(long, conflicts_with = "size")]
    board: Option<String>,
}

impl WindowOptions {
    pub fn launch(
        &self,
        destination: Destination,
        language: Option<Language>,
        console: &Console,
    ) -> Result<Launch, Failure> {
        let open = |wanted| packs::open(wanted, &console.home);
        Ok(Launch {
            home: console.home.clone(),
            games: games::ALL.to_vec(),
            destination,
            language,
            pack: self.pack.as_deref().map(open).transpose()?,
            mute: self.mute,
            hosting: self.hosting(),
        })
    }

    pub fn hosting(&self) -> Hosting {
        Hosting {
            listen: self.listen,
            site: self.web.clone(),
        }
    }
}

impl Command {
    /// `program` gives the usage for a complaint.
    pub fn destination(
        self,
        mut program: clap::Command,
        console: &Console,
    ) -> Result<Destination, Failure> {
        let game = (games::ALL.iter().map(|game| game.name))
            .find(|game| self.what.as_os_str().eq_ignore_ascii_case(game));
        if game != Some(Fifteen::NAME) && (self.size.is_some() || self.board.is_some()) {
            program
                .error(
                    ErrorKind::ArgumentConflict,
                    "--size and --board go with `play fifteen`",
                )
                .exit();
        }
        let Some(game) = game else {
            let typed = on_disk(&self.what);
            check_level(&typed)?;
            let game = levels::identify(&typed, &games::formats())?;
            let file = on_disk(std::path::absolute(&self.what).unwrap_or(self.what));
            return Ok(Destination::Level {
                game,
                key: levels::key_of(&console.home, &file),
                seed: self.seed,
            });
        };
        let shared = match (self.board, self.size) {
            (Some(board), _) => Some(Board::playable(&board)?.to_string()),
            (_, Some(size)) => {
                let seed = self.seed.unwrap_or_else(rand::random);
                Some(Code::Seed(size.parse()?, seed).to_string())
            }
            _ if game == Fifteen::NAME => {
                (self.seed).map(|seed| Code::Seed(Size::CLASSIC, seed).to_string())
            }
            _ => self.seed.map(|seed| seed.to_string()),
        };
        Ok(Destination::Game { name: game, shared })
    }
}

pub fn editor(level: Option<PathBuf>) -> Result<Destination, Failure> {
    let level = level.map(on_disk);
    if let Some(file) = &level {
        match levels::identify(file, &games::formats()) {
            Ok(game) if game != Sheep::NAME => {
                _ = levels::check(file, &games::formats(), &|| true)?
            }
            _ => _ = Draft::open(file)?,
        }
    }
    Ok(Destination::Editor(level))
}

pub fn table(invitation: &str) -> Result<Destination, Failure> {
    let has_code = |table: &String| table.parse::<TableCode>().is_ok();
    let is_whole = |link: &Link| link.site.is_some() && link.table.as_ref().is_some_and(has_code);
    let link = Link::within(invitation).filter(is_whole);
    Ok(Destination::Link(
        link.ok_or(msg!("friends-not-an-invitation"))?,
    ))
}
