//! `puzzled coach`.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::arguments::{Arguments, CoachOptions};
use super::{games, lists, progress_bar, say};
use crate::domain::coach::{Coach, Totals};
use crate::domain::word::Word;
use crate::error::Error;

pub fn run(arguments: &Arguments, options: &CoachOptions) -> Result<()> {
    let catalog = arguments.settings()?.published.apply_lists(&arguments.catalog)?;
    let game = games::named(&catalog, &options.game)?;
    let rules = &game.rules;
    ensure!(game.has_coach(), "the coach plays words of up to {} letters; choose another game", Coach::LONGEST_WORD);
    let list = |file: &Option<PathBuf>, own: &[Word]| -> Result<Vec<Word>> {
        let Some(file) = file else { return Ok(own.to_vec()) };
        Ok(lists::read_some(&game, file)?.into_iter().map(|word| rules.fold(word)).collect())
    };
    let mut answers = list(&options.answers, game.answers())?;
    let guesses = list(&options.guesses, game.dictionary.advisable())?;
    answers.sort_unstable();
    answers.dedup();
    let opener = options.opener.as_deref().map(|word| rules.read(word).map_err(Error::from)).transpose()?;
    let opener = opener.map(|word| rules.fold(word));
    if let Some(word) = opener {
        ensure!(guesses.contains(&word) || answers.contains(&word), "{word} is in neither list; choose another opener");
    }

    let bar = progress_bar(answers.len() as u64, "answers")?;
    let coach = Coach::new(rules.feedback(), &answers, &guesses, rules.limit());
    let Totals { games, total, worst } = coach.play_all(options.mode, opener, &|answers| bar.inc(answers as u64));
    bar.finish_and_clear();
    say!("mean={:.4}", total as f64 / games as f64);
    say!("games={games} total={total} worst={worst}");
    Ok(())
}
