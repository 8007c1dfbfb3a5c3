//! The frameworks between Foundation and UIKit, and the watch on private data.

mod audio;
mod audio_buffer;
mod capture;
mod common_crypto;
mod common_cryptor;
mod consents;
mod contacts;
mod core_data;
mod core_foundation;
mod core_graphics;
mod core_image;
mod core_location;
mod core_media;
mod core_text;
mod drawing;
mod empty_stores;
mod health;
mod identity;
mod keychain;
mod local_authentication;
pub mod lzfse;
mod marks;
mod pasteboard;
mod path_monitor;
mod permissions;
mod player;
mod probes;
mod reachability;
mod replies;
mod sendings;
mod sound_files;
mod speech;
mod sqlite;
mod store_kit;
mod tables;
mod trust;
mod uniform_types;
mod user_notifications;
mod watcher;
mod zlib;

use super::objc::Library;

pub fn library() -> Library {
    let mut library = super::foundation::library();
    for define in [
        audio::define,
        audio_buffer::define,
        capture::define,
        common_crypto::define,
        common_cryptor::define,
        consents::define,
        contacts::define,
        core_data::define,
        core_foundation::define,
        core_graphics::define,
        core_image::define,
        core_location::define,
        core_media::define,
        core_text::define,
        drawing::define,
        empty_stores::define,
        health::define,
        identity::define,
        keychain::define,
        local_authentication::define,
        pasteboard::define,
        path_monitor::define,
        player::define,
        reachability::define,
        speech::define,
        sqlite::define,
        store_kit::define,
        trust::define,
        uniform_types::define,
        user_notifications::define,
        watcher::define,
        zlib::define,
        // Last, since the tables fill in what is left.
        tables::define,
    ] {
        define(&mut library);
    }
    library
}
