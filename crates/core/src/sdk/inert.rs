//! Which calls cannot change what a test sees: colours, fonts, drawing, sound and logging.

use std::sync::OnceLock;

const TABLE: &str = include_str!("inert.txt");

/// `class` is the one that declares the method.
pub fn is_inert_method(class: &str, selector: &str) -> bool {
    listed("class", class) || listed("selector", selector)
}

pub fn is_inert_function(name: &str) -> bool {
    listed("function", name)
}

pub fn is_inert_constant(name: &str) -> bool {
    listed("constant", name)
}

/// Whether a constant is only ever compared or looked up, so that any text of its own will do.
pub fn is_key_constant(name: &str) -> bool {
    listed("key", name)
}

fn listed(kind: &str, name: &str) -> bool {
    static PATTERNS: OnceLock<Vec<(&str, &str)>> = OnceLock::new();
    let patterns = PATTERNS.get_or_init(|| {
        let lines = TABLE.lines().filter_map(|line| line.split_once(' '));
        lines.flat_map(|(kind, all)| all.split(' ').map(move |pattern| (kind, pattern))).collect()
    });
    patterns.iter().any(|(listed, pattern)| *listed == kind && fits(pattern, name))
}

fn fits(pattern: &str, name: &str) -> bool {
    match pattern.split_once('*') {
        Some((start, end)) => name.strip_prefix(start).is_some_and(|rest| rest.ends_with(end)),
        None => pattern == name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn looks_are_inert_and_content_is_not() {
        assert!(is_inert_method("UILabel", "setShadowColor:"));
        assert!(is_inert_method("UIBezierPath", "addLineToPoint:"));
        assert!(is_inert_function("CGContextFillRect"));
        assert!(!is_inert_method("UILabel", "setText:"));
        assert!(!is_inert_method("UIView", "setHidden:"));
        assert!(!is_inert_function("sqlite3_open"));
        assert!(is_inert_function("glClear") && !is_inert_function("glob"));
    }
}
