//! The addresses that pages link to.

use actix_web::http::header;

use super::headers::header_text;
use super::page::Page;
use super::stylesheet::STYLESHEET;
use crate::domain::league::League;
use crate::domain::puzzle::Puzzle;

impl Page {
    /// For links that leave the page: the public URL, or else the address that this visitor used.
    pub fn origin(&self) -> String {
        let as_typed = || format!("http://{}", header_text(&self.request, header::HOST));
        self.app().site.public_url.clone().unwrap_or_else(as_typed)
    }

    pub fn stylesheet(&self) -> &'static str {
        &STYLESHEET.url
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

    pub fn invitation_link(&self, league: &League) -> String {
        format!("{}/invite/{}", self.origin(), league.invitation)
    }
}
