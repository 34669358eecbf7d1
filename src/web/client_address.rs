//! The address that rate limits count against.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use actix_web::HttpRequest;
use actix_web::http::header;
use ipnet::IpNet;

/// Each proxy appends the address that it heard from, so `X-Forwarded-For` is read from the right, and only as far
/// as trusted proxies wrote it.
pub fn client_address(request: &HttpRequest, trusted_proxies: &[IpNet]) -> IpAddr {
    let mut address = request.peer_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip().to_canonical());
    let lines = request.headers().get_all(header::X_FORWARDED_FOR).map(|line| line.as_bytes());
    let mut hops = lines.collect::<Vec<_>>().into_iter().flat_map(|line| line.split(|&byte| byte == b','));
    while trusted_proxies.iter().any(|proxy| proxy.contains(&address))
        && let Some(hop) = hops.next_back().and_then(|hop| str::from_utf8(hop.trim_ascii()).ok())
        && let Ok(hop) = hop.parse::<IpAddr>().or_else(|_| hop.parse::<SocketAddr>().map(|socket| socket.ip()))
    {
        address = hop.to_canonical();
    }
    address
}
