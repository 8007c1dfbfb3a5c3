//! A prompt that the system shows over the app: what it says, and which button answers it.

use cydios_core::ui::{Fact, Found, Locator, Purpose, Role, Widget, as_typed, find, same_text};
use cydios_device::{Screen, SystemAlert};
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

/// How a permission is refused, in iOS's commonest languages. The button beside it grants.
const REFUSALS: [&str; 15] = [
    "Don’t Allow",
    "Ask App Not to Track",
    "Nicht erlauben",
    "Ne pas autoriser",
    "Refuser",
    "No permitir",
    "Non consentire",
    "Não Permitir",
    "Sta niet toe",
    "Tillåt inte",
    "Запретить",
    "İzin Verme",
    "許可しない",
    "不允许",
    "허용 안 함",
];
/// On the sheet that follows the contacts prompt from iOS 18, before a number.
const SHARE_ALL: &str = "Share All";

/// A rule whose button is missing answers nothing, rather than granting what it meant to refuse.
pub fn answer<'a>(alert: &'a SystemAlert, rules: &[AlertRule]) -> Option<&'a String> {
    let text = as_typed(&alert.text).to_lowercase();
    let applies = |rule: &&AlertRule| {
        rule.when.as_ref().is_none_or(|part| text.contains(&as_typed(part).to_lowercase()))
    };
    let mut rules = rules.iter().filter(applies).peekable();
    match rules.peek() {
        Some(_) => rules.find_map(|rule| button(alert, &rule.answer)),
        None => grant(alert),
    }
}

fn grant(alert: &SystemAlert) -> Option<&String> {
    let beside_refusal = || {
        let refusal = alert
            .buttons
            .iter()
            .position(|button| REFUSALS.iter().any(|title| same_text(button, title)))?;
        // In a row the refusal comes first. In a column it comes last, under the widest grant.
        alert.buttons.get(refusal.checked_sub(1).unwrap_or(1))
    };
    let shares_all = || alert.buttons.iter().find(|button| button.starts_with(SHARE_ALL));
    GRANTS.iter().find_map(|title| button(alert, title)).or_else(beside_refusal).or_else(shares_all)
}

pub fn button<'a>(alert: &'a SystemAlert, title: &str) -> Option<&'a String> {
    alert.buttons.iter().find(|button| same_text(button, title))
}

/// The part of the screen's system alert that `locator` fits: the alert, a line of it or a button.
/// `{ role: alert }` or `{ role: button }` alone means the app's own.
pub fn part_named(screen: &Screen, locator: &Locator) -> Option<Widget> {
    let is_by_text = locator.name.is_some() || locator.text.is_some() || locator.matches.is_some();
    let alert = screen.system_alert.as_ref().filter(|_| is_by_text)?;
    let part = |role, text: &str| Widget {
        role,
        text: Fact::Is(text.to_owned()),
        id: Fact::Absent,
        parent: (role != Role::Alert).then_some(0),
        ..Widget::default()
    };
    let mut parts = vec![part(Role::Alert, alert.text.lines().next().unwrap_or_default())];
    parts.extend(alert.text.lines().map(|line| part(Role::Label, line)));
    parts.extend(alert.buttons.iter().map(|title| part(Role::Button, title)));
    match find(locator, &parts, Purpose::See) {
        Found::One(at) => Some(parts.swap_remove(at)),
        Found::Many(all) => Some(parts.swap_remove(all[0])),
        Found::Nothing | Found::Unknown(_) => None,
    }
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
        assert_eq!(answer(&alert(["Nicht erlauben", "Erlauben"]), &[]).unwrap(), "Erlauben");
    }
}
