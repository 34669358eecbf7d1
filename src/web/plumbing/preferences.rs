//! How one browser likes its pages. They live in a cookie, so a guest can have them without becoming a player.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantNames};

pub const COOKIE: &str = "puzzled_preferences";

/// The cookie and the settings form share one encoding.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub theme: Theme,
    pub contrast: Contrast,
    pub keyboard: Keyboard,
    /// Empty to follow the browser.
    pub language: String,
    /// The last guess was tapped, so the next page should not raise the phone's own keyboard.
    pub taps: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Contrast {
    #[default]
    Auto,
    Normal,
    High,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Keyboard {
    #[default]
    Tap,
    Off,
}
