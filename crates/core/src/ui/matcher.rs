//! Which widgets a locator means.

use std::collections::BTreeSet;

use super::{Fact, Key, Locator, Rect, Role, Widget, same_text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Answer {
    No,
    Unknown,
    Yes,
}

/// What the widget is wanted for, which decides the candidates and the order of preference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Controls, or else any widget with that name.
    Tap,
    /// Fields: by identifier, then placeholder or text, then nearest label.
    Type,
    /// Switches, sliders and pickers, named as fields are.
    Set,
    /// Anything, controls first.
    See,
}

/// Numbers are places in the list that was searched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    One(usize),
    Many(Vec<usize>),
    Nothing,
    /// No widget surely matches, and these keys cannot be judged for some that might.
    Unknown(Vec<Key>),
}

/// The widget that `locator` singles out of `widgets`.
pub fn find(locator: &Locator, widgets: &[Widget], purpose: Purpose) -> Found {
    matching(locator, widgets, purpose, |_| true)
}

/// As [`find`], where only the `eligible` widgets can be the answer or the label beside it.
pub fn matching(
    locator: &Locator,
    widgets: &[Widget],
    purpose: Purpose,
    eligible: impl Fn(usize) -> bool,
) -> Found {
    let scopes = locator.within.as_ref().map(|name| scopes(widgets, name)).unwrap_or_default();
    let search = Search { locator, widgets, purpose, eligible: &eligible, scopes };
    let mut blind = BTreeSet::new();
    let mut ranked = Vec::new();
    for at in (0..widgets.len()).filter(|&at| eligible(at) && search.is_candidate(at)) {
        let answers = search.answers(at);
        match answers.iter().map(|(_, answer)| *answer).min().unwrap_or(Answer::Yes) {
            Answer::Yes => ranked.push((search.rank(at), at)),
            Answer::Unknown => blind.extend(
                answers
                    .iter()
                    .filter(|(_, answer)| *answer == Answer::Unknown)
                    .map(|(key, _)| *key),
            ),
            Answer::No => {}
        }
    }
    // A picker stands for its wheels, unless an index counts them.
    if locator.index.is_none() {
        let pickers =
            ranked.iter().map(|(_, at)| *at).filter(|&at| widgets[at].role == Role::Picker);
        let pickers: BTreeSet<usize> = pickers.collect();
        ranked.retain(|(_, at)| !search.ancestors(*at).any(|above| pickers.contains(&above)));
    }
    let best = ranked.iter().map(|(rank, _)| *rank).min();
    let preferred = ranked.iter().filter(|(rank, _)| Some(*rank) == best).map(|(_, at)| *at);
    let mut found = search.innermost(preferred.collect());
    // An index counts every match. An action counts those that it prefers, if there are enough.
    if locator.index.is_some_and(|index| purpose == Purpose::See || index >= found.len()) {
        let repeats_a_control =
            |at: usize| search.ancestors(at).any(|above| found.contains(&above));
        let all = ranked.iter().map(|(_, at)| *at).filter(|&at| !repeats_a_control(at));
        found = search.innermost(all.collect());
    }
    let found = match search.narrow(found) {
        Ok(found) => found,
        Err(key) => return Found::Unknown(vec![key]),
    };
    match found[..] {
        [] if blind.is_empty() => Found::Nothing,
        [] => Found::Unknown(blind.into_iter().collect()),
        [only] => Found::One(only),
        _ => Found::Many(found),
    }
}

/// How far from a label, in points, a widget is still near it.
const NEAR: f64 = 240.0;

struct Search<'a> {
    locator: &'a Locator,
    widgets: &'a [Widget],
    purpose: Purpose,
    eligible: &'a dyn Fn(usize) -> bool,
    /// Whether `within` names each widget. Empty without that key.
    scopes: Vec<Answer>,
}

impl Search<'_> {
    fn is_candidate(&self, at: usize) -> bool {
        let role = self.widgets[at].role;
        match self.purpose {
            Purpose::Tap | Purpose::See => true,
            Purpose::Type => role.is_field(),
            Purpose::Set => role.is_adjustable(),
        }
    }

    /// The answer for each key that is about one widget alone.
    fn answers(&self, at: usize) -> Vec<(Key, Answer)> {
        let locator = self.locator;
        let widget = &self.widgets[at];
        let key = |key, wanted: &Option<String>, fact| Some((key, says(fact, wanted.as_ref()?)));
        [
            locator.name.as_ref().map(|name| (Key::Name, self.has_name(widget, name))),
            locator
                .text
                .as_ref()
                .map(|text| (Key::Text, self.shows(widget, |shown| same_text(shown, text)))),
            locator.matches.as_ref().map(|pattern| {
                (Key::Matches, self.shows(widget, |text| pattern.is_found_in(text)))
            }),
            key(Key::Id, &locator.id, &widget.id),
            locator.image.as_ref().map(|name| (Key::Image, has_image(widget, name))),
            key(Key::Class, &locator.class, &widget.class),
            key(Key::Outlet, &locator.outlet, &widget.outlet),
            key(Key::Path, &locator.path, &widget.path),
            locator.role.map(|role| (Key::Role, (widget.role == role).into())),
            locator.action.as_ref().map(|action| {
                (Key::Action, test(&widget.actions, |actions| actions.contains(action)))
            }),
            locator.within.as_ref().map(|_| (Key::Within, self.is_within(at))),
            (locator.row.or(locator.section)).map(|_| (Key::Row, self.is_in_row(at))),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn has_name(&self, widget: &Widget, name: &str) -> Answer {
        let own = says(&widget.id, name).max(self.shows(widget, |text| same_text(text, name)));
        match self.purpose {
            Purpose::Type | Purpose::Set => own.max(says(&widget.near, name)),
            Purpose::Tap | Purpose::See => own.max(is_pictured_as(widget, name).into()),
        }
    }

    /// Whether any text that a person reads on the widget passes.
    fn shows(&self, widget: &Widget, passes: impl Fn(&str) -> bool) -> Answer {
        let read = |fact| test(fact, |text: &String| passes(text));
        let is_spoken = widget.accessibility_label.as_deref().is_some_and(&passes);
        let named = read(&widget.text).max(is_spoken.into());
        if !widget.role.is_field() {
            return named;
        }
        let contents = match self.purpose {
            Purpose::See if widget.role != Role::SecureField => read(&widget.value),
            _ => Answer::No,
        };
        // A filled field no longer shows its placeholder, though it still goes by that name.
        named.max(read(&widget.placeholder)).max(contents)
    }

    fn is_within(&self, at: usize) -> Answer {
        let outermost = if self.widgets[at].frame.is_none() { Answer::Unknown } else { Answer::No };
        self.ancestors(at).map(|above| self.scopes[above]).max().unwrap_or(outermost)
    }

    /// Alone, `row` means the cell. Beside a key that names a widget, it means the cell around it.
    fn is_in_row(&self, at: usize) -> Answer {
        let placing = [Key::Row, Key::Section, Key::Within, Key::Index, Key::Near, Key::Below];
        let names_widget = self.locator.entries().iter().any(|(key, _)| !placing.contains(key))
            || matches!(self.purpose, Purpose::Type | Purpose::Set);
        let reach = if names_widget { usize::MAX } else { 1 };
        let mut around = std::iter::once(at).chain(self.ancestors(at)).take(reach);
        around.find(|&at| self.widgets[at].role == Role::Cell).map_or(Answer::No, |cell| {
            test(&self.widgets[cell].row, |place| {
                place.section == self.locator.section.unwrap_or(0)
                    && self.locator.row.is_none_or(|row| row == place.row)
            })
        })
    }

    /// Lower is preferred.
    fn rank(&self, at: usize) -> u8 {
        let widget = &self.widgets[at];
        match (self.purpose, &self.locator.name) {
            (Purpose::Type | Purpose::Set, Some(name)) => {
                let ways = [&widget.id, &widget.placeholder, &widget.text];
                ways.iter().position(|fact| says(fact, name) == Answer::Yes).unwrap_or(3) as u8
            }
            (Purpose::Type | Purpose::Set, None) => 0,
            (Purpose::Tap | Purpose::See, Some(name))
                if is_pictured_as(widget, name) && says(&widget.id, name) != Answer::Yes =>
            {
                4
            }
            (Purpose::Tap | Purpose::See, name) => {
                // What is written on a widget outranks what only VoiceOver says of another.
                let is_only_spoken =
                    name.as_ref().or(self.locator.text.as_ref()).is_some_and(|name| {
                        is_spoken_as(widget, name)
                            && says(&widget.text, name).max(says(&widget.id, name)) != Answer::Yes
                    });
                2 * u8::from(!widget.takes_taps()) + u8::from(is_only_spoken)
            }
        }
    }

    /// A widget and a part of it that repeats its name are one thing, which the part stands for.
    fn innermost(&self, mut found: Vec<usize>) -> Vec<usize> {
        let outer: BTreeSet<usize> = found.iter().flat_map(|&at| self.ancestors(at)).collect();
        found.retain(|at| !outer.contains(at));
        found
    }

    /// Applies the keys that compare candidates, or gives the one that cannot be judged.
    fn narrow(&self, mut found: Vec<usize>) -> Result<Vec<usize>, Key> {
        if let Some(name) = &self.locator.below {
            found = self.closest(&found, name, Key::Below, |anchor, frame| {
                (frame.center().y >= anchor.bottom()).then(|| anchor.gap(frame))
            })?;
        }
        if let Some(name) = &self.locator.near {
            let is_labelled = |at: &usize| says(&self.widgets[*at].near, name) == Answer::Yes;
            found = if found.iter().any(is_labelled) {
                found.into_iter().filter(is_labelled).collect()
            } else {
                self.closest(&found, name, Key::Near, |anchor, frame| {
                    Some(anchor.gap(frame)).filter(|gap| *gap <= NEAR)
                })?
            };
        }
        if let Some(index) = self.locator.index {
            let frames: Option<Vec<Rect>> =
                found.iter().map(|&at| self.widgets[at].frame).collect();
            if let Some(frames) = frames {
                let mut placed: Vec<_> = frames.into_iter().zip(found).collect();
                placed.sort_by(|(a, _), (b, _)| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
                found = placed.into_iter().map(|(_, at)| at).collect();
            }
            found = found.get(index).copied().into_iter().collect();
        }
        Ok(found)
    }

    /// Those of `found` at the least `distance` from any widget called `name`.
    fn closest(
        &self,
        found: &[usize],
        name: &str,
        key: Key,
        distance: impl Fn(&Rect, &Rect) -> Option<f64>,
    ) -> Result<Vec<usize>, Key> {
        let answers: Vec<_> = (0..self.widgets.len())
            .filter(|&at| (self.eligible)(at))
            .map(|at| (at, is_called(&self.widgets[at], name)))
            .collect();
        let best = answers.iter().map(|(_, answer)| *answer).max();
        if best == Some(Answer::Unknown) && !found.is_empty() {
            return Err(key);
        }
        let mut distances = Vec::new();
        for &(anchor, _) in answers.iter().filter(|(_, answer)| *answer == Answer::Yes) {
            for &at in found.iter().filter(|&&at| at != anchor) {
                let frames = self.widgets[anchor].frame.zip(self.widgets[at].frame);
                let (anchor, frame) = frames.ok_or(key)?;
                distances.extend(distance(&anchor, &frame).map(|distance| (distance, at)));
            }
        }
        let least = distances.iter().map(|(distance, _)| *distance).fold(f64::INFINITY, f64::min);
        // Layout rounds to a fraction of a point, so less than one point is a tie.
        let tied = distances.iter().filter(|(distance, _)| distance - least < 1.0);
        Ok(tied.map(|(_, at)| *at).collect::<BTreeSet<_>>().into_iter().collect())
    }

    fn ancestors(&self, at: usize) -> impl Iterator<Item = usize> {
        ancestors(self.widgets, at)
    }
}

fn ancestors(widgets: &[Widget], at: usize) -> impl Iterator<Item = usize> {
    let parent = |&at: &usize| widgets[at].parent.filter(|&parent| parent < at);
    std::iter::successors(parent(&at), parent)
}

/// Whether each widget goes by `name`, as a cell does by any of its labels. It is worked out once for a
/// search, since asking for each candidate costs the square of a long list.
fn scopes(widgets: &[Widget], name: &str) -> Vec<Answer> {
    let mut scopes: Vec<_> = widgets.iter().map(|widget| is_called(widget, name)).collect();
    for label in 0..widgets.len() {
        if scopes[label] == Answer::Yes {
            for cell in ancestors(widgets, label).filter(|&at| widgets[at].role == Role::Cell) {
                scopes[cell] = Answer::Yes;
            }
        }
    }
    scopes
}

impl From<bool> for Answer {
    fn from(holds: bool) -> Self {
        if holds { Answer::Yes } else { Answer::No }
    }
}

fn test<T>(fact: &Fact<T>, passes: impl FnOnce(&T) -> bool) -> Answer {
    match fact {
        Fact::Unknown => Answer::Unknown,
        Fact::Absent => Answer::No,
        Fact::Is(value) => passes(value).into(),
    }
}

fn says(fact: &Fact<String>, wanted: &str) -> Answer {
    test(fact, |text| same_text(text, wanted))
}

/// In an accessibility tree, a button that is only an image has no part that names it, but takes the
/// image's name as its identifier.
fn has_image(widget: &Widget, name: &str) -> Answer {
    match says(&widget.image, name) {
        Answer::Unknown if says(&widget.id, name) == Answer::Yes => Answer::Yes,
        answer => answer,
    }
}

/// VoiceOver calls an untitled button by its image, or by the one that it normally has.
fn is_pictured_as(widget: &Widget, name: &str) -> bool {
    widget.role == Role::Button
        && widget.text.value().is_none()
        && (says(&widget.image, name) == Answer::Yes || is_spoken_as(widget, name))
}

fn is_spoken_as(widget: &Widget, name: &str) -> bool {
    widget.accessibility_label.as_ref().is_some_and(|label| same_text(label, name))
}

fn is_called(widget: &Widget, name: &str) -> Answer {
    says(&widget.text, name).max(says(&widget.id, name)).max(is_spoken_as(widget, name).into())
}

#[cfg(test)]
mod tests;
