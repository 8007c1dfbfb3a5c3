//! How a WebDriver device is set up.

use std::sync::Arc;
use std::time::Duration;

use super::app_build::AppBuild;
use super::capabilities::Capabilities;
use super::client::Client;
use super::endpoint::Endpoint;
use crate::error::DeviceError;

#[derive(Clone)]
pub struct Options {
    pub endpoint: Endpoint,
    pub app: Arc<AppBuild>,
    /// For every device. The endpoint's own come after them.
    pub capabilities: Capabilities,
    /// Whether to put the build on the device, rather than use the one that is there.
    pub install: bool,
    pub reset_keychain: bool,
    /// The observer's dylib, by the path that the app will load it from.
    pub observer: Option<String>,
    /// For one request.
    pub timeout: Duration,
}

impl Options {
    pub(super) fn given_capabilities(&self) -> Capabilities {
        let mut given = self.capabilities.clone();
        given.extend(&self.endpoint.capabilities);
        given
    }

    pub(super) fn client(&self) -> Result<Client, DeviceError> {
        Client::new(&self.endpoint, &self.given_capabilities(), self.timeout)
    }
}
