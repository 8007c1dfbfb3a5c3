//! What a device knows of private data on its way into and out of an app, and how a judge asks it
//! to run the app again with other data. The emulator and the judge share these words.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::network::Request;

/// What happened since the device was last asked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Traffic {
    pub messages: Vec<Message>,
    /// Each that was made of the network, in order.
    pub requests: Vec<Request>,
    /// The requests that no stub answered, each as its method and URL.
    pub unanswered: Vec<String>,
    /// The URLs of the stubs' replies whose body or headers the app has looked into.
    pub replies_read: Vec<String>,
    /// As it stands now, and not only what is new.
    pub holdings: Holdings,
}

/// The categories of private data that an app has asked for since it was installed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Holdings {
    /// It was given values that the device chose, and could choose otherwise.
    pub marked: BTreeSet<String>,
    /// It was given values that the device can neither recognise nor vary.
    pub unmarked: BTreeSet<String>,
    /// It waits for them in vain, because the user has not been asked.
    pub withheld: BTreeSet<String>,
    /// Catalogued APIs in the app's own code whose calls the device cannot see, by category. Known
    /// only in a trial.
    pub unwatched: BTreeMap<String, String>,
}

/// One thing that left the app: a request, a write to a socket, a call to a tracking SDK.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    /// A host, a tracking SDK, the scheme of a URL that has no host, or a part of the system.
    pub to: String,
    pub url: Option<String>,
    /// All of it, the URL and headers included.
    #[serde(with = "crate::as_base64")]
    pub bytes: Vec<u8>,
    /// The code that sent it, innermost first.
    pub callers: Vec<Caller>,
    /// Each category whose marked value can be read in it, and in which encoding.
    pub found: Vec<(String, String)>,
    /// The unmarked data that the app held by then.
    pub unmarked: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caller {
    /// The Mach-O file, as a path in the bundle.
    pub image: String,
    /// `-[Class selector]`, a symbol, or else an offset in the file.
    pub function: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Probe {
    /// Installs the app afresh, to be launched with no reset, and gives it other values than the
    /// usual ones for these categories. What it had saved before its first trial is set aside.
    BeginTrial { varied: BTreeSet<String> },
    /// Puts back what was set aside.
    EndTrials,
    /// Says that `text`, which is about to be typed, is private.
    Typed { category: String, text: String },
    /// Moves the clock with nothing running, as when a phone sleeps.
    Sleep(Duration),
    /// Gives an app in the background its turn to fetch, a memory warning and a new day.
    Wake,
    /// Carries the phone some way, for an app that follows its location.
    Travel,
    /// The next launch takes place this much later than usual.
    PostponeLaunch(Duration),
}

impl Holdings {
    pub fn read(&self) -> impl Iterator<Item = &String> {
        self.marked.union(&self.unmarked)
    }
}
