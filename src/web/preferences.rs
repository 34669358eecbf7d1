//! How one browser likes its pages. They live in a cookie, so a guest can have them without becoming a player.

use serde::{Deserialize, Serialize};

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

macro_rules! choice {
    ($name:ident { $($variant:ident = $text:literal),+ }) => {
        #[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
        pub enum $name {
            #[default]
            $(#[serde(rename = $text)] $variant),+
        }

        impl $name {
            pub const NAMES: &[&str] = &[$($text),+];

            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }
    };
}

choice!(Theme { System = "auto", Light = "light", Dark = "dark" });
choice!(Contrast { System = "auto", Normal = "normal", High = "high" });
choice!(Keyboard { Tap = "tap", Off = "off" });
