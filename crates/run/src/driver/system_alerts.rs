//! Which button answers a prompt that the system shows over the app.

use cydios_core::ui::{as_typed, same_text};
use cydios_device::SystemAlert;
use cydios_plan::plan::AlertRule;

/// Where no rule fits, a permission is granted: refusing would hide what the app does with it.
const GRANTS: [&str; 6] = [
    "Allow While Using App",
    "Allow Full Access",
    "Allow Access to All Photos",
    "Allow Paste",
    "Allow",
    "OK",
];

/// A rule whose button is missing answers nothing, rather than granting what it meant to refuse.
pub fn answer<'a>(alert: &'a SystemAlert, rules: &[AlertRule]) -> Option<&'a String> {
    let text = as_typed(&alert.text).to_lowercase();
    let applies = |rule: &&AlertRule| {
        rule.when.as_ref().is_none_or(|part| text.contains(&as_typed(part).to_lowercase()))
    };
    let mut rules = rules.iter().filter(applies).peekable();
    match rules.peek() {
        Some(_) => rules.find_map(|rule| button(alert, &rule.answer)),
        None => GRANTS.iter().find_map(|title| button(alert, title)),
    }
}

pub fn button<'a>(alert: &'a SystemAlert, title: &str) -> Option<&'a String> {
    alert.buttons.iter().find(|button| same_text(button, title))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_alert_that_grants_nothing_is_not_answered_without_a_rule() {
        let alert = |buttons: [&str; 2]| SystemAlert {
            text: "Sign in?".into(),
            buttons: buttons.map(String::from).into(),
        };
        assert_eq!(answer(&alert(["Settings", "Not Now"]), &[]), None);
        assert_eq!(answer(&alert(["Allow", "Don’t Allow"]), &[]).unwrap(), "Allow");
    }
}
