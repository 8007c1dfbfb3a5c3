//! The frameworks between Foundation and UIKit, and the watch on private data.

mod capture;
mod common_crypto;
mod consents;
mod contacts;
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
mod watcher;

use super::objc::Library;

pub fn library() -> Library {
    let mut library = super::foundation::library();
    capture::define(&mut library);
    consents::define(&mut library);
    contacts::define(&mut library);
    core_location::define(&mut library);
    identity::define(&mut library);
    pasteboard::define(&mut library);
    watcher::define(&mut library);
    core_foundation::define(&mut library);
    core_graphics::define(&mut library);
    keychain::define(&mut library);
    reachability::define(&mut library);
    common_crypto::define(&mut library);
    core_media::define(&mut library);
    library
}
