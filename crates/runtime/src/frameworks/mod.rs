//! The frameworks between Foundation and UIKit, and the watch on private data.

mod capture;
mod common_crypto;
mod common_cryptor;
mod consents;
mod contacts;
mod core_data;
mod core_foundation;
mod core_graphics;
mod core_location;
mod core_media;
mod identity;
mod keychain;
mod marks;
mod pasteboard;
mod permissions;
mod reachability;
mod sendings;
mod sqlite;
mod watcher;
mod zlib;

use super::objc::Library;

pub fn library() -> Library {
    let mut library = super::foundation::library();
    for define in [
        capture::define,
        common_crypto::define,
        common_cryptor::define,
        consents::define,
        contacts::define,
        core_data::define,
        core_foundation::define,
        core_graphics::define,
        core_location::define,
        core_media::define,
        identity::define,
        keychain::define,
        pasteboard::define,
        reachability::define,
        sqlite::define,
        watcher::define,
        zlib::define,
    ] {
        define(&mut library);
    }
    library
}
