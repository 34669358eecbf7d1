//! Plays whole games through the forms that the pages hold, and checks each guess on the next board.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use futures_util::future::try_join_all;

use crate::client::{Client, between};
use crate::site::Server;

const CONNECTIONS: usize = 64;
/// Accepted as guesses, and never answers.
pub const MISSES: [&str; 6] = ["rates", "coins", "lumps", "gifts", "herbs", "walks"];
/// Misses before the answer, by turns: a mean of 4.2 guesses, and one game in ten lost.
const MISSES_PER_GAME: [usize; 10] = [3, 2, 3, 4, 2, 3, 6, 3, 1, 5];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Load {
    Turns,
    GzipTurns,
    /// Reloads of a board with three guesses.
    Views,
}

impl Load {
    pub fn name(self) -> &'static str {
        ["Turns", "Turns, gzip", "Board views"][self as usize]
    }
}

/// The players of one server's day. Returning ones have a history, have not played today, and are each used once.
pub struct Crowd {
    returning: RefCell<Vec<String>>,
    pub all_returning: bool,
    answer: String,
    games: Cell<usize>,
}

impl Crowd {
    pub fn new(returning: Vec<String>, answer: &str) -> Self {
        Self { returning: returning.into(), all_returning: false, answer: answer.to_owned(), games: Cell::new(0) }
    }

    /// The next player's cookie and guesses. Every other one is new.
    fn next(&self, has_returning: bool) -> Result<(String, Vec<&str>)> {
        let number = self.games.replace(self.games.get() + 1);
        let cookie = if has_returning && (self.all_returning || number % 2 == 1) {
            self.returning.borrow_mut().pop().context("ran out of returning players")?
        } else {
            String::new()
        };
        let misses = &MISSES[..MISSES_PER_GAME[number / 2 % MISSES_PER_GAME.len()]];
        Ok((cookie, misses.iter().copied().chain([self.answer.as_str()]).take(6).collect()))
    }
}

#[derive(Clone, Copy)]
pub struct Tally {
    pub per_second: f64,
    pub p99: Duration,
    pub cpu_each: Duration,
}

impl Tally {
    pub fn summary(self) -> String {
        format!("{:.0} a second, p99 {:.1?}", self.per_second, self.p99)
    }
}

/// A guess form's action and hidden turn.
fn read_form(board: &[u8]) -> Result<(String, String)> {
    let form = between(board, "class=\"play\" method=\"post\" action=", "<div")?.as_bytes();
    Ok((between(form, "\"", "\"")?.to_owned(), between(form, "name=\"turn\" value=\"", "\"")?.to_owned()))
}

async fn play(client: &mut Client, guesses: &[&str], times: &mut Vec<Duration>) -> Result<()> {
    let mut form = read_form(client.get("/word").await?)?;
    for (index, guess) in guesses.iter().enumerate() {
        let (action, turn) = &form;
        let started = Instant::now();
        let board = client.submit(action, &format!("turn={turn}&t0=&t1=&t2=&t3=&t4=&guess={guess}")).await?;
        times.push(started.elapsed());
        between(board, &format!("data-guess=\"{guess}\""), ">")?;
        if index + 1 < guesses.len() {
            form = read_form(board)?;
        }
    }
    Ok(())
}

pub async fn run(server: &Server, crowd: &Crowd, load: Load, length: Duration) -> Result<Tally> {
    let has_returning = !crowd.returning.borrow().is_empty();
    let prepare = async |_| -> Result<Client> {
        let mut client = Client::connect(server.address, load == Load::GzipTurns).await?;
        if load == Load::Views {
            client.credentials = crowd.next(has_returning)?.0;
            play(&mut client, &MISSES[..3], &mut Vec::new()).await?;
        }
        Ok(client)
    };
    let clients = try_join_all((0..CONNECTIONS).map(prepare)).await?;
    let started = Instant::now();
    let cpu_before = server.cpu()?;
    let work = async |mut client: Client| -> Result<Vec<Duration>> {
        let mut times = Vec::new();
        while started.elapsed() < length {
            if load == Load::Views {
                let asked = Instant::now();
                between(client.get("/word").await?, "data-guess=\"lumps\"", ">")?;
                times.push(asked.elapsed());
            } else {
                let (cookie, guesses) = crowd.next(has_returning)?;
                client.credentials = cookie;
                play(&mut client, &guesses, &mut times).await?;
            }
        }
        Ok(times)
    };
    let mut times = try_join_all(clients.into_iter().map(work)).await?.concat();
    let took = started.elapsed();
    let cpu = server.cpu()? - cpu_before;
    times.sort_unstable();
    let p99 = times[times.len() * 99 / 100];
    Ok(Tally { per_second: times.len() as f64 / took.as_secs_f64(), p99, cpu_each: cpu / times.len() as u32 })
}
