//! This browser's language and look.

use askama::Template;

use crate::i18n::Language;
use crate::web::failure::Reply;
use crate::web::form::Form;
use crate::web::page::{Page, ok, see_other};
use crate::web::preferences::{Contrast, Keyboard, Preferences, Theme};

#[derive(Template)]
#[template(path = "settings.html")]
struct SettingsPage<'a> {
    p: &'a Page,
    /// Each setting's field, its choices and the one in force.
    groups: [(&'static str, &'static [&'static str], &'static str); 3],
}

pub async fn show(page: Page) -> Reply {
    let Preferences { theme, contrast, keyboard, .. } = page.preferences;
    let groups = [
        ("theme", Theme::NAMES, theme.name()),
        ("contrast", Contrast::NAMES, contrast.name()),
        ("keyboard", Keyboard::NAMES, keyboard.name()),
    ];
    ok(&SettingsPage { p: &page, groups })
}

pub async fn save(page: Page, Form(chosen): Form<Preferences>) -> Reply {
    let language = Language::matching(&chosen.language).map_or("", |language| language.tag).to_owned();
    page.save_preferences(&Preferences { language, ..chosen });
    see_other("/settings?saved")
}
