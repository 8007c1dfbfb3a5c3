//! The frameworks between Foundation and UIKit, and the watch on private data.

mod absent_services;
mod audio;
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
mod drawing;
mod empty_stores;
mod identity;
mod keychain;
mod local_authentication;
mod marks;
mod pasteboard;
mod path_monitor;
mod permissions;
mod player;
mod reachability;
mod replies;
mod sendings;
mod sqlite;
mod store_kit;
mod trust;
mod uniform_types;
mod user_notifications;
mod watcher;
mod zlib;

use super::objc::Library;

pub fn library() -> Library {
    let mut library = super::foundation::library();
    for define in [
        absent_services::define,
        audio::define,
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
        drawing::define,
        empty_stores::define,
        identity::define,
        keychain::define,
        local_authentication::define,
        pasteboard::define,
        path_monitor::define,
        player::define,
        reachability::define,
        sqlite::define,
        store_kit::define,
        trust::define,
        uniform_types::define,
        user_notifications::define,
        watcher::define,
        zlib::define,
    ] {
        define(&mut library);
    }
    library
}
