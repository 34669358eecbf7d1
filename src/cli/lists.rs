//! Word lists that a host supplies.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::games;
use crate::app::settings::{HostList, ListRole};
use crate::domain::catalog::Catalog;
use crate::domain::game::Game;
use crate::domain::word::Word;
use crate::domain::word_list::{BadLine, read_list};
use crate::i18n::Language;

/// Ten times the largest built-in dictionary.
const MAX_BYTES: u64 = 1 << 20;

/// `setting` is `FILE` for the main game, or `GAME=FILE`.
pub fn load(catalog: &Catalog, setting: &str, role: ListRole) -> Result<HostList> {
    let named = setting.split_once('=').and_then(|(slug, path)| Some((games::named(catalog, slug.trim()).ok()?, path)));
    let (game, path) = named.unwrap_or((catalog.main().clone(), setting));
    let path = Path::new(path.trim());
    let words = if role == ListRole::Answers { read_some(&game, path)? } else { read(&game, path)? };
    Ok(HostList { game: game.id, role, words: words.iter().map(Word::to_string).collect() })
}

fn read(game: &Game, path: &Path) -> Result<Vec<Word>> {
    let name = path.display();
    let mut bytes = Vec::new();
    let outcome = File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
    outcome.with_context(|| format!("cannot read the word list {name}; check the path"))?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "{name} is over 1 MiB; give a list of one word a line");
    read_list(&game.rules, &encoding_rs::UTF_8.decode(&bytes).0).map_err(|BadLine { number, reason }| {
        anyhow!("{name}, line {number}: {} Keep one word a line, saved as UTF-8.", Language::english().refusal(&reason))
    })
}

/// For a list that must not be empty.
pub fn read_some(game: &Game, path: &Path) -> Result<Vec<Word>> {
    let words = read(game, path)?;
    ensure!(!words.is_empty(), "{} has no words; put one on each line", path.display());
    Ok(words)
}
