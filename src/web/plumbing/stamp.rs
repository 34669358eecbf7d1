//! The hidden fields that say whom a form was drawn for, and which drawing of it this is. A script may leave them out.

use std::borrow::Cow;
use std::fmt;

use actix_web::HttpRequest;
use serde::Deserialize;

use super::form;
use crate::app::visitor::Visitor;
use crate::domain::player::PlayerId;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DrawnFor {
    Player(PlayerId),
    /// One that had no player yet, by a part of its token's hash.
    Browser(u64),
}

impl DrawnFor {
    pub fn of(visitor: &Visitor) -> Self {
        visitor.id().map_or(Self::browser(visitor), Self::Player)
    }

    fn browser(visitor: &Visitor) -> Self {
        Self::Browser(u128::from_le_bytes(visitor.token.0) as u64)
    }

    fn parse(text: &str) -> Option<Self> {
        match text.split_at_checked(1)? {
            ("p", id) => id.parse().ok().map(|id| Self::Player(PlayerId(id))),
            ("b", hash) => hash.parse().ok().map(Self::Browser),
            _ => None,
        }
    }

    pub fn is(self, visitor: &Visitor) -> bool {
        match self {
            Self::Player(player) => visitor.id() == Some(player),
            // Its own first guess makes it a player under the same token; signing in changes the token.
            Self::Browser(_) => visitor.player.is_none() || self == Self::browser(visitor),
        }
    }
}

impl fmt::Display for DrawnFor {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Player(player) => write!(out, "p{}", player.0),
            Self::Browser(hash) => write!(out, "b{hash}"),
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Stamp {
    pub drawn_for: Option<DrawnFor>,
    /// The form has a number of its own, so the same bytes again are the same form again.
    pub is_numbered: bool,
}

impl Stamp {
    pub fn of(request: &HttpRequest) -> Self {
        #[derive(Default, Deserialize)]
        struct Fields<'a> {
            #[serde(borrow, default)]
            drawn_for: Cow<'a, str>,
            #[serde(borrow, default)]
            drawing: Cow<'a, str>,
        }
        let body = form::body(request);
        let fields: Fields = serde_urlencoded::from_bytes(&body).unwrap_or_default();
        Self { drawn_for: DrawnFor::parse(&fields.drawn_for), is_numbered: !fields.drawing.is_empty() }
    }
}
