//! Lists of words that a host supplies.

use super::name::is_invisible;
use super::refusal::Refusal;
use super::rules::Rules;
use super::word::Word;

/// A host's changes to one game's words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HostLists {
    /// Replaces the game's answers, unless empty.
    pub answers: Vec<Word>,
    pub extra: Vec<Word>,
    pub blocked: Vec<Word>,
}

#[derive(Debug)]
pub struct BadLine {
    pub number: usize,
    pub reason: Refusal,
}

/// Reads one word a line, each as a player's guess is read. Blank lines and `#` comments are skipped.
pub fn read_list(rules: &Rules, text: &str) -> Result<Vec<Word>, BadLine> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let mut words = Vec::new();
    for (line, number) in lines.zip(1..) {
        let entry = line.split('#').next().unwrap_or_default();
        if !entry.chars().all(|symbol| symbol.is_whitespace() || is_invisible(symbol)) {
            words.push(rules.read(entry).map_err(|reason| BadLine { number, reason })?);
        }
    }
    Ok(words)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::catalog::Catalog;

    #[test]
    fn a_list_reads_the_same_however_it_was_saved() {
        let game = Catalog::built_in().main().clone();
        let answers = |text| {
            let host = HostLists { answers: read_list(&game.rules, text).unwrap(), ..HostLists::default() };
            game.with_lists(&host).unwrap().answers().to_vec()
        };
        assert_eq!(answers("\u{feff}\r\nPLANT \r\n\r\n # week 2\r\n Crane\r\ncrane"), answers("crane\nplant"));
        assert_eq!(read_list(&game.rules, "crane\r\n\r\ncat\r\n").unwrap_err().number, 3);
    }
}
