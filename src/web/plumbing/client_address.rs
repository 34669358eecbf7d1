//! The address that rate limits count against.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use actix_web::HttpRequest;
use actix_web::http::header;

use super::state::State;

/// Each proxy appends the address that it heard from, so `X-Forwarded-For` is read from the right, and only as far
/// as trusted proxies wrote it.
pub fn client_address(request: &HttpRequest, state: &State) -> IpAddr {
    let is_trusted = |address: &IpAddr| state.options.trusted_proxies.iter().any(|proxy| proxy.contains(address));
    let mut address = request.peer_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip().to_canonical());
    if request.headers().contains_key(header::X_FORWARDED_FOR) && !is_trusted(&address) && is_nearby(address) {
        state.app.warn_hourly(
            "a proxy that is not in PUZZLED_TRUSTED_PROXIES is sending requests, so all its visitors share one \
             address's rate limits; list it there",
        );
    }
    let lines = request.headers().get_all(header::X_FORWARDED_FOR).map(|line| line.as_bytes());
    let mut hops = lines.collect::<Vec<_>>().into_iter().flat_map(|line| line.split(|&byte| byte == b','));
    while is_trusted(&address)
        && let Some(hop) = hops.next_back().and_then(|hop| str::from_utf8(hop.trim_ascii()).ok())
        && let Ok(hop) = hop.parse::<IpAddr>().or_else(|_| hop.parse::<SocketAddr>().map(|socket| socket.ip()))
    {
        address = hop.to_canonical();
    }
    address
}

/// Where a host's own proxy would be. From further off, the header is more likely a visitor's proxy, or a forgery.
fn is_nearby(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => address.is_loopback() || address.is_private(),
        IpAddr::V6(address) => address.is_loopback() || address.is_unique_local(),
    }
}
