//! The URL loading system, over a network on which only the launch's stubs answer.
//!
//! Sessions and connections both hand a request to [`loader`], which offers it to the app's own
//! `NSURLProtocol`s and then to [`network`]. All that an app sends is noted when it hands it over,
//! whether or not anything answers.

mod cache;
mod connection;
mod cookies;
mod credentials;
mod loader;
mod network;
mod request;
mod response;
mod session;
mod task;
mod task_state;
mod transfer;
mod transport_security;
mod web_socket;

use crate::objc::Library;

pub(super) fn define(library: &mut Library) {
    for define in [
        cache::define,
        connection::define,
        cookies::define,
        credentials::define,
        loader::define,
        request::define,
        response::define,
        session::define,
        task::define,
        web_socket::define,
    ] {
        define(library);
    }
}
