//! `teahouse serve`.

use std::net::IpAddr;

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use rules::{Message, msg};
use serde_json::json;
use server::{Config, limits};

use super::console::{Answer, Console, Failure};
use crate::platform::{Hosting, Serving};

#[derive(clap::Args, Debug)]
pub struct Command {
    /// How many tables are kept at most
    #[arg(long, value_name = "N", default_value_t = limits::DEFAULT_TABLES)]
    max_tables: usize,
    /// How many sockets, and how many tables, one address may have
    #[arg(long, value_name = "N", default_value_t = limits::DEFAULT_PER_ADDRESS)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1 << 24))]
    max_per_address: u32,
    /// The reverse proxy, whose X-Forwarded-For then gives a client's address
    #[arg(long, value_name = "ADDRESS")]
    proxy: Option<IpAddr>,
}

pub fn run(command: &Command, hosting: &Hosting, console: &Console) -> Result<(), Failure> {
    let (language, log) = (console.language, console.clone());
    let say = move |message: &Message| language.say(message);
    let usual = Serving::config(&console.home.root, hosting, say, move |it| log.tell(&it));
    let serving = Serving::with(Config {
        max_tables: command.max_tables,
        max_per_address: command.max_per_address,
        proxy: command.proxy,
        ..usual
    })?;
    // Whoever started it may have stopped reading, and the players are still there.
    let _ = announce(&serving, console);
    serving.server.run_until_stopped();
    Ok(())
}

fn announce(serving: &Serving, console: &Console) -> Result<(), Failure> {
    let url = serving.addresses[0].as_str();
    console.answer(Answer {
        json: json!({ "url": url }),
        words: msg!("server-listening", url = url),
    })?;
    if !console.json {
        for other in &serving.addresses[1..] {
            console.print(other)?;
        }
        if let Ok(code) = QrCode::new(url) {
            // Most terminals write light on dark.
            let mut picture = code.render::<Dense1x2>();
            picture
                .dark_color(Dense1x2::Light)
                .light_color(Dense1x2::Dark);
            console.print(&picture.build())?;
        }
    }
    if !serving.has_site {
        console.tell(&msg!("server-no-site"));
    }
    Ok(())
}
