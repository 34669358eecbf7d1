//! The JSON API: the pages' use cases, for a caller with a token from `/profile`.

mod bodies;
mod endpoints;

use actix_web::dev::Payload;
use actix_web::http::StatusCode;
use actix_web::{FromRequest, HttpRequest, HttpResponse, web};
use futures_util::future::LocalBoxFuture;
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};

use self::bodies::Problem;
use super::client_address::client_address;
use super::failure::Failure;
use super::monitoring::bearer_token;
use super::routes::{action, page};
use super::{State, page as pages};
use crate::app::visitor::Visitor;
use crate::domain::token::{Purpose, Token};

pub fn routes(api: &mut web::ServiceConfig) {
    api.service(page("/games", endpoints::today))
        .service(page("/games/{game}/{slot}", endpoints::game))
        .service(action("/games/{game}/{slot}/guesses", endpoints::guess))
        .service(action("/games/{game}/{slot}/give-up", endpoints::give_up))
        .service(action("/games/{game}/{slot}/again", endpoints::again))
        .service(page("/stats/{game}", endpoints::statistics))
        .service(page("/leaderboards/{game}", endpoints::leaderboard))
        .service(page("/leagues", endpoints::leagues))
        .service(page("/leagues/{league}/standings/{game}", endpoints::standings))
        .service(page("/openapi.json", description));
}

#[derive(OpenApi)]
#[openapi(
    info(title = "Puzzled", description = "Play the daily puzzles as the owner of a token from /profile."),
    paths(
        endpoints::today,
        endpoints::game,
        endpoints::guess,
        endpoints::give_up,
        endpoints::again,
        endpoints::statistics,
        endpoints::leaderboard,
        endpoints::leagues,
        endpoints::standings,
    ),
    components(schemas(Problem, bodies::GameName)),
    security(("token" = [])),
)]
struct Description;

async fn description() -> HttpResponse {
    let mut description = Description::openapi();
    let token = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("token", token);
    HttpResponse::Ok().json(description)
}

/// An error as RFC 9457 describes it.
pub fn problem(status: StatusCode, code: &'static str, title: &str, detail: &str) -> HttpResponse {
    let problem = Problem { status: status.as_u16(), code, title: title.to_owned(), detail: detail.to_owned() };
    HttpResponse::build(status).content_type("application/problem+json").json(problem)
}

/// Cookies count for nothing here, so no other site can make a browser call the API.
pub struct Caller {
    state: web::Data<State>,
    request: HttpRequest,
    visitor: Visitor,
}

impl FromRequest for Caller {
    type Error = Failure;
    type Future = LocalBoxFuture<'static, Result<Self, Failure>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move {
            let state = pages::state(&request)?;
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
