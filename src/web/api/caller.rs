//! Who is calling the API.

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest, web};
use futures_util::future::LocalBoxFuture;

use crate::app::visitor::Visitor;
use crate::domain::token::{Purpose, Token};
use crate::web::plumbing::client_address::client_address;
use crate::web::plumbing::failure::Failure;
use crate::web::plumbing::headers::bearer_token;
use crate::web::plumbing::state::State;

/// Cookies count for nothing here, so no other site can make a browser call the API.
pub struct Caller {
    pub state: web::Data<State>,
    pub request: HttpRequest,
    pub visitor: Visitor,
}

impl FromRequest for Caller {
    type Error = Failure;
    type Future = LocalBoxFuture<'static, Result<Self, Failure>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move {
            let state = State::of(&request)?;
            let token: Token = bearer_token(&request).and_then(|token| token.parse().ok()).ok_or(Failure::NoToken)?;
            let address = client_address(&request, &state);
            let visitor = state.app.visitor(token.hash(Purpose::Api), address, String::new()).await?;
            match visitor.player {
                None => Err(Failure::NoToken),
                Some(_) if !state.app.admits(&visitor) => Err(Failure::MembersOnly),
                Some(_) => Ok(Self { state, request, visitor }),
            }
        })
    }
}
