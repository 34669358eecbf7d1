//! Measures the coach's reviews and memory, then races it against `rs-wordle-solver` over every answer.

mod latency;
mod race;

use std::{env, fs};

use anyhow::{Context, Result, ensure};
use puzzled::domain::coach::Coach;
use puzzled::domain::marks::Feedback;
use puzzled::domain::word::Word;

const USAGE: &str = "usage: rival ANSWERS GUESSES [ANSWERS GUESSES]...
Every pair of lists is reviewed; the first is also raced.";

pub struct Game {
    name: String,
    feedback: Feedback,
    answers: Vec<Word>,
    guesses: Vec<Word>,
    limit: usize,
}

impl Game {
    fn words(answers: &str, guesses: &str) -> Result<Self> {
        let name = answers.to_owned();
        Ok(Self { name, feedback: Feedback::Positions, answers: read(answers)?, guesses: read(guesses)?, limit: 6 })
    }

    fn codes() -> Self {
        let numbers = (0..10_000).filter_map(|number| format!("{number:04}").parse::<Word>().ok());
        let codes: Vec<Word> = numbers.filter(|code| code.iter().all(|&digit| code.copies(digit) == 1)).collect();
        Self { name: "1A2B".to_owned(), feedback: Feedback::Counts, answers: codes.clone(), guesses: codes, limit: 10 }
    }

    fn coach(&self) -> Coach {
        Coach::new(self.feedback, &self.answers, &self.guesses, self.limit)
    }
}

fn read(path: &str) -> Result<Vec<Word>> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {path}"))?;
    let unaccented =
        |letter| "áéíóúü".chars().zip("aeiouu".chars()).find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1);
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    let words = lines.map(|line| Word::new(line.chars().map(unaccented)).with_context(|| format!("{path}: {line}")));
    let words: Vec<Word> = words.collect::<Result<_>>()?;
    ensure!(!words.is_empty(), "{path} holds no words");
    Ok(words)
}

/// A figure from Linux's account of this process.
fn memory_mib(field: &str) -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kib: f64 = status.lines().find_map(|line| line.strip_prefix(field))?.split_whitespace().next()?.parse().ok()?;
    Some(kib / 1024.0)
}

fn main() -> Result<()> {
    let paths: Vec<String> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    ensure!(!paths.is_empty() && paths.len().is_multiple_of(2), USAGE);
    let mut games = paths.chunks(2).map(|pair| Game::words(&pair[0], &pair[1])).collect::<Result<Vec<_>>>()?;
    games.push(Game::codes());

    // Before the race, whose memory would hide the coach's.
    let resident = memory_mib("VmRSS:");
    latency::print_header();
    let coaches: Vec<Coach> = games.iter().map(latency::measure).collect();
    if let Some((before, peak)) = resident.zip(memory_mib("VmHWM:")) {
        println!("\nPeak memory added by these {} coaches together: {:.1} MiB\n", coaches.len(), peak - before);
    }
    drop(coaches);

    race::run(&games[0])
}
