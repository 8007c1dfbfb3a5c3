//! What the app prints and logs, which is kept for reports.

use crate::objc::Runtime;

/// That are kept between two looks.
const MOST_BYTES: usize = 64 << 10;

#[derive(Default)]
struct Console(Vec<u8>);

impl Runtime {
    pub fn print(&mut self, bytes: &[u8]) {
        tracing::debug!(target: "app", "{}", String::from_utf8_lossy(bytes).trim_end());
        let console = &mut self.global::<Console>().0;
        console.extend(bytes.iter().take(MOST_BYTES - console.len()));
    }

    /// The lines since this was last called.
    pub fn take_log(&mut self) -> Vec<String> {
        let bytes = std::mem::take(&mut self.global::<Console>().0);
        String::from_utf8_lossy(&bytes).lines().map(str::to_owned).collect()
    }
}
