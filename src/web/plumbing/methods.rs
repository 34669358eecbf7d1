//! Which methods a route answers.

use actix_web::web::{self, post, resource};
use actix_web::{FromRequest, Handler, Resource, Responder, guard};

/// Answers GET and HEAD.
pub fn page<F, Args>(path: &str, handler: F) -> Resource
where
    F: Handler<Args, Output: Responder + 'static>,
    Args: FromRequest + 'static,
{
    resource(path).route(web::route().guard(guard::Any(guard::Get()).or(guard::Head())).to(handler))
}

/// Answers POST.
pub fn action<F, Args>(path: &str, handler: F) -> Resource
where
    F: Handler<Args, Output: Responder + 'static>,
    Args: FromRequest + 'static,
{
    resource(path).route(post().to(handler))
}
