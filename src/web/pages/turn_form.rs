//! What a board's forms send.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Deserialize;

use crate::domain::clue::Mode;
use crate::domain::refusal::Refusal;
use crate::domain::rules::Rules;
use crate::domain::word::MAX_LENGTH;
use crate::web::plumbing::page::Page;

/// A guess comes typed in `guess`, or tapped in a field for each tile: `t0`, `t1` and so on.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct TurnForm {
    pub turn: Option<u32>,
    mode: Option<String>,
    pub guess: String,
    /// What the text box held when the page came, in Base64.
    refused: String,
    #[serde(flatten)]
    others: BTreeMap<String, String>,
}

impl TurnForm {
    /// The guess, if it was tapped and not typed.
    pub fn tapped(&self) -> Option<String> {
        let is_tapped = self.guess.trim().is_empty() && self.others.get("t0").is_some_and(|key| !key.is_empty());
        let tiles = (0..MAX_LENGTH).filter_map(|position| self.others.get(&format!("t{position}")));
        is_tapped.then(|| tiles.map(String::as_str).collect())
    }

    pub fn mode(&self) -> Result<Option<Mode>, Refusal> {
        let name = self.mode.as_deref().filter(|name| !name.is_empty());
        name.map(str::parse).transpose().map_err(|_| Refusal::UnknownMode)
    }

    /// The `refused` field of a page that shows this form's guess again.
    pub fn as_refused(&self) -> String {
        URL_SAFE_NO_PAD.encode(&self.guess)
    }

    /// The caret comes back before a refused guess, or in a text browser after it. Someone who just types a new guess
    /// there, pushing the old one out of the tiles, means the new one.
    pub fn drop_pushed_out(&mut self, rules: &Rules, page: &Page) {
        let refused = URL_SAFE_NO_PAD.decode(&self.refused).unwrap_or_default();
        let refused = &*String::from_utf8_lossy(&refused);
        let retyped =
            if page.is_text_browser() { self.guess.strip_prefix(refused) } else { self.guess.strip_suffix(refused) };
        if let Some(retyped) = retyped.filter(|text| text.chars().count() >= rules.length()) {
            self.guess = retyped.to_owned();
        }
    }
}
