//! The widgets that a search keeps off.

use std::collections::BTreeSet;

use cydios_core::ui::{Locator, Widget};
use cydios_device::Screen;
use cydios_plan::planner::lands_on;

use crate::driver::all_matching;
use crate::events::{Cause, Problem};

pub struct Avoidance {
    pub locators: Vec<Locator>,
    /// Also keep off whatever seems to delete, pay or sign out.
    pub is_careful: bool,
}

/// Runs of whole words, in a widget's names or its selectors.
#[rustfmt::skip]
const DESTRUCTIVE: &[&str] = &[
    "delete", "remove", "erase", "trash", "wipe", "reset", "clear all", "deactivate", "close account",
    "unsubscribe", "cancel subscription", "cancel order",
    "pay", "buy", "purchase", "subscribe", "donate", "transfer", "send money", "place order",
    "order now", "confirm order", "submit order", "confirm payment",
    "sign out", "signout", "log out", "logout", "log off", "sign off",
];

impl Avoidance {
    /// Blocks a step whose locator has come to mean another widget, as steps before it were cut.
    pub fn guard(&self, screen: &Screen, widget: usize) -> Result<(), Box<Problem>> {
        if self.among(screen, &[widget])?.is_empty() {
            return Ok(());
        }
        Err(Problem::new(Cause::Blocked, format!("{} is to be avoided", screen.widgets[widget])))
    }

    /// Those of `widgets` that must not be touched. A locator that this device cannot judge stops
    /// the search, since the widget might be any of them.
    pub fn among(
        &self,
        screen: &Screen,
        widgets: &[usize],
    ) -> Result<BTreeSet<usize>, Box<Problem>> {
        let mut named = BTreeSet::new();
        for locator in &self.locators {
            named.extend(all_matching(locator, screen, &|at| screen.is_present(at)).map_err(
                |_| {
                    let message =
                        format!("this device cannot see which widget `avoid` means by {locator}");
                    Problem::new(Cause::Unjudged, message)
                },
            )?);
        }
        if self.is_careful {
            let present = (0..screen.widgets.len()).filter(|&at| screen.is_present(at));
            let lands = |&at: &usize| widgets.iter().any(|&it| lands_on(&screen.widgets, at, it));
            named
                .extend(present.filter(|&at| seems_destructive(&screen.widgets[at])).filter(lands));
        }
        let is_avoided = |&at: &usize| {
            named.iter().any(|&it| {
                lands_on(&screen.widgets, it, at) || screen.ancestors(at).any(|above| above == it)
            })
        };
        Ok(widgets.iter().copied().filter(is_avoided).collect())
    }
}

fn seems_destructive(widget: &Widget) -> bool {
    let names = [&widget.text, &widget.id, &widget.image].into_iter().filter_map(|it| it.value());
    let label = widget.near.value().filter(|_| widget.text.has_no_value());
    let mut names = names.chain(label).chain(widget.actions.value().into_iter().flatten());
    names.any(|name| {
        let words = words(name);
        DESTRUCTIVE.iter().any(|run| words.contains(&format!(" {run} ")))
    })
}

/// In lower case, with a space around each word: ` sign out ` for `signOut:`.
pub fn words(name: &str) -> String {
    let mut words = String::from(" ");
    let mut follows_lower = false;
    for c in name.chars() {
        if (!c.is_alphanumeric() || (c.is_uppercase() && follows_lower)) && !words.ends_with(' ') {
            words.push(' ');
        }
        words.extend(c.to_lowercase().filter(|c| c.is_alphanumeric()));
        follows_lower = c.is_lowercase();
    }
    words + " "
}

#[cfg(test)]
mod tests {
    use super::*;
    use cydios_core::ui::Fact;

    #[test]
    fn only_whole_words_seem_destructive() {
        let seems = |text: &str| {
            seems_destructive(&Widget { text: Fact::Is(text.into()), ..Widget::default() })
        };
        assert!(
            ["Delete account", "signOut:", "LOG OUT", "btn_pay", "Place order"].map(seems)
                == [true; 5]
        );
        assert!(["Display", "Log in", "Presets", "Orders"].map(seems) == [false; 4]);
    }
}
