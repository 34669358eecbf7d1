//! `puzzled coach`.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::arguments::{Arguments, CoachOptions};
use super::{lists, progress_bar, say};
use crate::domain::coach::{Coach, Totals};
use crate::domain::lexicon::Lexicon;
use crate::domain::word::Word;
use crate::error::Error;

pub fn run(arguments: &Arguments, options: &CoachOptions) -> Result<()> {
    let game = options.game;
    let own = Lexicon::new(game, &arguments.settings()?.published.lists_of(game))?;
    let list = |file: &Option<PathBuf>, own: Vec<Word>| -> Result<Vec<Word>> {
        let Some(file) = file else { return Ok(own) };
        Ok(lists::read_some(game, file)?.into_iter().map(|word| game.fold(word)).collect())
    };
    let (mut answers, guesses) = (list(&options.answers, own.answers)?, list(&options.guesses, own.advisable)?);
    answers.sort_unstable();
    answers.dedup();
    let opener = options.opener.as_deref().map(|word| game.read(word).map_err(Error::from)).transpose()?;
    let opener = opener.map(|word| game.fold(word));
    if let Some(word) = opener {
        ensure!(guesses.contains(&word) || answers.contains(&word), "{word} is in neither list; choose another opener");
    }

    let bar = progress_bar(answers.len() as u64, "answers")?;
    let coach = Coach::new(game.feedback(), &answers, &guesses, game.limit);
    let Totals { games, total, worst } = coach.play_all(options.mode, opener, &|answers| bar.inc(answers as u64));
    bar.finish_and_clear();
    say!("mean={:.4}", total as f64 / games as f64);
    say!("games={games} total={total} worst={worst}");
    Ok(())
}
