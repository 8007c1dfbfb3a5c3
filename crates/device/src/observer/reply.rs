//! What the observer sends back.

use cydios_core::ui::{Rect, plain_class_name};
use rustc_hash::FxHashSet;
use serde::Deserialize;

use super::hooks;
use crate::dump::{Dump, Instance, RawController, RawView, RawWindow};
use crate::reply_size::check_size;
use crate::trace::Trace;

const PROTOCOL: u32 = 1;
/// The observer stops at this depth, so a view that lies there may have lost its subviews.
const MAX_DEPTH: usize = 256;

#[derive(Debug)]
pub struct Reply {
    pub dump: Option<Dump>,
    pub hit: Option<Instance>,
    pub trace: Trace,
    /// Why the app could not be described.
    pub error: Option<String>,
}

#[derive(Deserialize)]
struct Version {
    protocol: u32,
}

#[derive(Deserialize)]
struct Message {
    dump: Option<FlatDump>,
    hit: Option<Hit>,
    trace: Calls,
    error: Option<String>,
}

#[derive(Deserialize)]
struct FlatDump {
    screen: Rect,
    windows: Vec<FlatWindow>,
    controllers: Vec<RawController>,
    busy: bool,
}

#[derive(Deserialize)]
struct FlatWindow {
    level: f64,
    root: Option<Instance>,
    /// Each with its depth, parents first.
    views: Vec<(usize, RawView)>,
}

#[derive(Deserialize)]
struct Hit {
    view: Option<Instance>,
}

#[derive(Deserialize)]
struct Calls {
    /// `-` or `+`, class and selector.
    methods: Vec<(String, String, String)>,
    accesses: Vec<Call>,
}

#[derive(Deserialize)]
struct Call {
    hook: usize,
    image: String,
    arguments: Vec<String>,
}

impl Reply {
    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        check_size(bytes).map_err(|size| format!("its reply is {size}"))?;
        let malformed = |error: serde_json::Error| {
            // Serde's own words would quote the reply, which may hold what was typed.
            format!("its reply is cut or malformed at column {}", error.column())
        };
        if serde_json::from_slice::<Version>(bytes).map_err(malformed)?.protocol != PROTOCOL {
            return Err("it is another version's; build it again with `cydios observer`".into());
        }
        let message: Message = serde_json::from_slice(bytes).map_err(malformed)?;
        let methods = message.trace.methods.iter().map(|(sign, class, selector)| {
            format!("{sign}[{} {selector}]", plain_class_name(class))
        });
        let calls = message.trace.accesses.into_iter();
        let accesses =
            calls.filter_map(|call| hooks::access(call.hook, call.image, call.arguments));
        let trace =
            Trace { methods: methods.collect(), accesses: accesses.collect(), ..Trace::default() };
        let (dump, error) = match message.dump.map(FlatDump::into_dump).transpose() {
            Ok(dump) => (dump, message.error),
            Err(error) => (None, Some(error)),
        };
        Ok(Self { dump, hit: message.hit.and_then(|hit| hit.view), trace, error })
    }
}

impl FlatDump {
    fn into_dump(self) -> Result<Dump, String> {
        check_nesting(&self.controllers)?;
        let windows = self.windows.into_iter().map(|window| {
            Ok(RawWindow { level: window.level, root: window.root, view: nest(window.views)? })
        });
        Ok(Dump {
            screen: self.screen,
            windows: windows.collect::<Result<_, String>>()?,
            controllers: Some(self.controllers),
            busy: self.busy,
            ..Dump::default()
        })
    }
}

fn check_nesting(controllers: &[RawController]) -> Result<(), String> {
    let mut level: FxHashSet<Instance> = controllers.iter().map(|it| it.instance).collect();
    for _ in 0..MAX_DEPTH {
        let parents = controllers.iter().filter(|it| level.contains(&it.instance));
        level = parents.flat_map(|parent| &parent.children).copied().collect();
        if level.is_empty() {
            return Ok(());
        }
    }
    Err(format!("its controllers are nested more than {MAX_DEPTH} deep"))
}

fn nest(views: Vec<(usize, RawView)>) -> Result<RawView, String> {
    let mut open: Vec<RawView> = Vec::new();
    let close_to = |open: &mut Vec<RawView>, depth: usize| {
        while open.len() > depth.max(1) {
            let Some((child, parent)) = open.pop().zip(open.last_mut()) else { break };
            parent.children.push(child);
        }
    };
    for (depth, view) in views {
        close_to(&mut open, depth);
        if depth >= MAX_DEPTH {
            return Err(format!("its views are nested more than {MAX_DEPTH} deep"));
        } else if depth != open.len() {
            return Err("its views do not form a tree".into());
        }
        open.push(view);
    }
    close_to(&mut open, 0);
    open.pop().ok_or_else(|| "a window has no view".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at_depths(depths: impl IntoIterator<Item = usize>) -> Result<RawView, String> {
        nest(depths.into_iter().map(|depth| (depth, RawView::default())).collect())
    }

    #[test]
    fn depths_become_a_tree() {
        let root = at_depths([0, 1, 2, 2, 1]).unwrap();
        assert_eq!(root.children.iter().map(|it| it.children.len()).collect::<Vec<_>>(), [2, 0]);
    }

    #[test]
    fn what_is_no_tree_is_refused() {
        for depths in [vec![], vec![1], vec![0, 0], vec![0, 2], (0..=MAX_DEPTH).collect()] {
            assert!(at_depths(depths).is_err());
        }
        assert!(Reply::parse(br#"{"protocol": 2}"#).unwrap_err().contains("cydios observer"));
        assert!(Reply::parse(br#"{"protocol": 1, "tr"#).unwrap_err().contains("cut or malformed"));
    }
}
