//! The bar that shows on standard error while an app is analysed, if that is a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::analysis::Progress;
use crate::bundle::Bundle;
use crate::ui::printable;

/// Most apps are done sooner, and a bar would only flicker.
const DELAY: Duration = Duration::from_millis(300);

/// It is cleared when it is dropped.
pub struct Bar {
    bar: ProgressBar,
    app: String,
}

impl Bar {
    pub fn new(bundle: &Bundle) -> Self {
        let style = ProgressStyle::with_template("{bar:24} {elapsed} {wide_msg}");
        let bar = ProgressBar::no_length().with_style(style.expect("the template is valid"));
        let app = printable(&bundle.info().name).into_owned();
        Self { bar: bar.with_finish(ProgressFinish::AndClear), app }
    }

    pub fn show(&self, Progress { screens, visits_made, visits_left }: Progress) {
        if self.bar.elapsed() > DELAY {
            self.bar.set_length((visits_made + visits_left) as u64);
            self.bar.set_position(visits_made as u64);
            self.bar.set_message(format!("screens found in {}: {screens}", self.app));
        }
    }
}
