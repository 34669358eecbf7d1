//! What every page knows, whoever is asking: the site, the language and the look.

use std::fmt::Display;
use std::future::{Ready, ready};

use actix_web::cookie_0_18::time::Duration;
use actix_web::dev::Payload;
use actix_web::http::StatusCode;
use actix_web::http::header::{self, AcceptLanguage, AsHeaderName, Header, HeaderValue};
use actix_web::{FromRequest, HttpRequest, HttpResponse, web};
use askama::Template;
use fluent_bundle::FluentValue;

use super::failure::{Failure, Reply};
use super::preferences::{self, Contrast, Keyboard, Preferences};
use super::stamp::DrawnFor;
use super::{State, assets, cookies};
use crate::app::App;
use crate::app::visitor::new_token;
use crate::domain::game::{GAMES, Game};
use crate::domain::play::{Puzzle, Slot};
use crate::domain::share::Sharing;
use crate::error::Error;
use crate::i18n::Language;

pub struct Page {
    pub state: web::Data<State>,
    pub request: HttpRequest,
    pub preferences: Preferences,
    pub language: &'static Language,
    /// Whom this page's forms are for. Only a visit knows.
    pub drawn_for: Option<DrawnFor>,
}

pub fn header_text(request: &HttpRequest, name: impl AsHeaderName) -> &str {
    request.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

pub fn accepted_language(request: &HttpRequest) -> &'static Language {
    let accepted = AcceptLanguage::parse(request).map(|mut accepted| {
        accepted.retain(|language| language.quality > header::Quality::ZERO);
        accepted.ranked()
    });
    let found = accepted.iter().flatten().find_map(|language| Language::matching(language.item()?.as_str()));
    found.unwrap_or(Language::english())
}

pub fn state(request: &HttpRequest) -> Result<web::Data<State>, Failure> {
    Ok(request.app_data::<web::Data<State>>().ok_or_else(|| Error::internal("the site has no state"))?.clone())
}

pub fn see_other(location: impl Into<String>) -> Reply {
    Ok(HttpResponse::SeeOther().insert_header((header::LOCATION, location.into())).finish())
}

pub fn render(status: StatusCode, template: &impl Template) -> Reply {
    let mut html = String::with_capacity(16 << 10);
    template.render_into(&mut html).map_err(Error::internal)?;
    let mut response = HttpResponse::with_body(status, web::Bytes::from(html)).map_into_boxed_body();
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static("text/html; charset=utf-8"));
    Ok(response)
}

pub fn download(name: &str, content_type: &'static str, bytes: Vec<u8>) -> HttpResponse {
    let disposition = (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""));
    HttpResponse::Ok().content_type(content_type).insert_header(disposition).body(bytes)
}

pub fn ok(template: &impl Template) -> Reply {
    render(StatusCode::OK, template)
}

impl FromRequest for Page {
    type Error = Failure;
    type Future = Ready<Result<Self, Failure>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(state(request).map(|state| Self::new(state, request)))
    }
}

impl Page {
    pub fn new(state: web::Data<State>, request: &HttpRequest) -> Self {
        let saved = cookies::get(request, preferences::COOKIE).and_then(|saved| serde_urlencoded::from_str(saved).ok());
        let preferences: Preferences = saved.unwrap_or_default();
        let language = Language::matching(&preferences.language).unwrap_or_else(|| accepted_language(request));
        Self { state, request: request.clone(), preferences, language, drawn_for: None }
    }

    pub fn app(&self) -> &App {
        &self.state.app
    }

    pub fn set_cookie(&self, name: impl Into<String>, value: impl Display, life: Duration) {
        // A browser would drop a `Secure` cookie that came over plain HTTP.
        cookies::set(&self.request, name.into(), value.to_string(), life, self.app().site.is_https());
    }

    /// Tells one drawing of a form from the next.
    pub fn drawing(&self) -> impl Display {
        new_token()
    }

    pub fn save_preferences(&self, preferences: &Preferences) {
        self.set_cookie(
            preferences::COOKIE,
            serde_urlencoded::to_string(preferences).unwrap_or_default(),
            cookies::LASTING,
        );
    }

    /// For links that leave the page: the public URL, or else the address that this visitor used.
    pub fn origin(&self) -> String {
        let as_typed = || format!("http://{}", header_text(&self.request, header::HOST));
        self.app().site.public_url.clone().unwrap_or_else(as_typed)
    }

    /// Such a browser has no CSS, so it would print the tap keyboard's radio buttons and lose the tiles' colours.
    pub fn is_text_browser(&self) -> bool {
        let agent = header_text(&self.request, header::USER_AGENT);
        ["Lynx", "w3m", "Links", "ELinks"].iter().any(|name| agent.starts_with(name))
    }

    pub fn has_tap_keyboard(&self) -> bool {
        self.preferences.keyboard == Keyboard::Tap && !self.is_text_browser()
    }

    pub fn sharing(&self) -> Sharing<'_> {
        self.app().site.sharing(self.preferences.contrast == Contrast::High)
    }

    pub fn site_name(&self) -> &str {
        &self.app().site.name
    }

    pub fn stylesheet(&self) -> &'static str {
        assets::stylesheet_url()
    }

    /// The reader's own language comes first.
    pub fn games(&self) -> Vec<&'static Game> {
        let mut games: Vec<_> = GAMES.iter().collect();
        games.sort_by_key(|game| *game != self.first_game());
        games
    }

    pub fn first_game(&self) -> &'static Game {
        GAMES.iter().find(|game| game.language() == Some(self.language.tag)).unwrap_or(Game::main())
    }

    pub fn puzzle_title(&self, puzzle: &Puzzle) -> String {
        match puzzle.slot {
            Slot::Day(day) => format!("{} #{}", puzzle.game.title, day.0),
            Slot::Practice => format!("{} · {}", puzzle.game.title, self.t("practice")),
            Slot::Challenge(_) => format!("{} · {}", puzzle.game.title, self.t("challenge")),
        }
    }

    /// Where a puzzle's forms post to: it names the day, whatever day it is by then.
    pub fn puzzle_path(&self, puzzle: &Puzzle) -> String {
        format!("/{}/{}", puzzle.game.slug, puzzle.slot)
    }

    /// Where a puzzle is shown. Today's has no date, so that reloading it tomorrow brings tomorrow's.
    pub fn board_path(&self, puzzle: &Puzzle) -> String {
        let is_today = puzzle.slot.day() == Some(self.app().today().day);
        if is_today { format!("/{}", puzzle.game.slug) } else { self.puzzle_path(puzzle) }
    }

    pub fn next_puzzle(&self) -> String {
        let minutes = self.app().site.calendar.minutes_to_next_day(self.app().now());
        self.language.with("next-puzzle", [("hours", (minutes / 60).into()), ("minutes", (minutes % 60).into())])
    }

    pub fn t<'a>(&'a self, id: &'a str) -> &'a str {
        self.language.text(id)
    }

    pub fn choice(&self, family: &str, member: impl Display) -> &str {
        self.language.choice(family, member)
    }

    /// A message about the number `$n`.
    pub fn count<'a>(&self, id: &str, number: impl Into<FluentValue<'a>>) -> String {
        self.language.with(id, [("n", number.into())])
    }

    /// A message about `$text`.
    pub fn about(&self, id: &str, text: impl Display) -> String {
        self.language.with(id, [("text", text.to_string().into())])
    }
}
