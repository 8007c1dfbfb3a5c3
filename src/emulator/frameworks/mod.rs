//! Apple's frameworks other than Foundation and UIKit.

use super::objc::Library;

/// Everything below UIKit.
pub fn library() -> Library {
    super::foundation::library()
}
