//! Telling a request that was meant for this machine from one that was steered here.

use std::net::IpAddr;

/// Whether a `Host` header names loopback. A web page can make its own name resolve to 127.0.0.1,
/// but its requests still carry that name. Appium prints its address as 0.0.0.0, and suites copy that.
pub fn is_named_by(host: &str) -> bool {
    let Ok(authority) = host.parse::<axum::http::uri::Authority>() else { return false };
    let name = authority.host().trim_matches(['[', ']']);
    name.eq_ignore_ascii_case("localhost")
        || name
            .parse::<IpAddr>()
            .is_ok_and(|address| address.is_loopback() || address.is_unspecified())
}
