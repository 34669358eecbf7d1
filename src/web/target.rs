//! What a URL points at. Anything that does not parse is simply not found.

use std::str::FromStr;

use actix_web::HttpRequest;
use serde::Deserialize;

use super::failure::Failure;
use super::page::Page;
use crate::app::App;
use crate::domain::game::Game;
use crate::domain::play::{Puzzle, Slot};
use crate::domain::ranking::Board;
use crate::error::{Error, Result};
use crate::store::paging::Window;

pub fn segment<T: FromStr>(request: &HttpRequest, name: &str) -> Result<T> {
    request.match_info().get(name).and_then(|text| text.parse().ok()).ok_or(Error::NotFound)
}

pub fn query<'r, T: Deserialize<'r>>(request: &'r HttpRequest) -> Result<T, Failure> {
    serde_urlencoded::from_str(request.query_string()).map_err(|_| Failure::Malformed)
}

/// The game whose routes these are, or the one that the path names, or else the main one.
pub fn game(request: &HttpRequest) -> Result<&'static Game> {
    match request.match_info().get("game") {
        Some(slug) => Game::by_slug(slug).ok_or(Error::NotFound),
        None => Ok(request.app_data::<&'static Game>().copied().unwrap_or(Game::main())),
    }
}

pub fn puzzle(request: &HttpRequest, app: &App) -> Result<Puzzle> {
    let slot = match request.match_info().get("slot") {
        None | Some("today") => Slot::Day(app.today().day),
        Some(_) => segment(request, "slot")?,
    };
    Ok(Puzzle { game: game(request)?, slot })
}

/// The board that `?by=` names.
pub fn board(request: &HttpRequest, among: [Board; 4]) -> Result<Board, Failure> {
    #[derive(Deserialize)]
    struct By {
        by: Option<String>,
    }
    Ok(Board::named(query::<By>(request)?.by.as_deref(), among).ok_or(Error::NotFound)?)
}

/// A place in a long list, from `?page=`.
#[derive(Clone, Copy)]
pub struct Pager {
    pub number: u32,
    size: u32,
}

impl Pager {
    pub fn new(page: &Page, size: u32) -> Result<Self, Failure> {
        #[derive(Deserialize)]
        struct Number {
            page: Option<u16>,
        }
        Ok(Self { number: query::<Number>(&page.request)?.page.unwrap_or(1).max(1).into(), size })
    }

    pub fn window(self) -> Window {
        Window { skip: (self.number - 1) * self.size, most: self.size }
    }

    pub fn has_next(self, total: &u64) -> bool {
        u64::from(self.number * self.size) < *total
    }
}
