//! Turns the fields that an app asks for, such as `yMMMd`, into a pattern in American English.

use super::pattern::{Part, parts};

pub(super) fn pattern_for(template: &str) -> String {
    let fields: Vec<(char, usize)> = parts(template)
        .into_iter()
        .filter_map(|part| {
            if let Part::Field(letter, width) = part { Some((letter, width)) } else { None }
        })
        .collect();
    let field = |letters: &str| {
        fields
            .iter()
            .find(|(letter, _)| letters.contains(*letter))
            .map(|(letter, width)| letter.to_string().repeat(*width))
    };
    let joined = |parts: &[Option<String>], separator: &str| {
        Some(parts.iter().flatten().cloned().collect::<Vec<_>>().join(separator))
            .filter(|text| !text.is_empty())
    };
    let (year, month, day) = (field("yYu"), field("ML"), field("d"));
    let date = match month.as_ref().map_or(0, String::len) {
        3.. if day.is_some() => joined(&[joined(&[month.clone(), day], " "), year], ", "),
        3.. => joined(&[month.clone(), year], " "),
        0 => joined(&[field("Q"), day, year], " "),
        _ => joined(&[month.clone(), day, year], "/"),
    };
    let date = joined(&[field("Eec"), date], if month.is_some() { ", " } else { " " });

    let (hour, is_of_twelve) = (field("jJhHC"), field("H").is_none());
    let hour = hour.map(|hour| if is_of_twelve { "h".repeat(hour.len()) } else { "HH".into() });
    let period =
        hour.as_ref().filter(|_| is_of_twelve && field("J").is_none()).map(|_| "a".to_owned());
    let minute = field("m")
        .map(|minute| if hour.is_some() || field("s").is_some() { "mm".into() } else { minute });
    let second = field("s").map(|second| if minute.is_some() { "ss".into() } else { second });
    let clock = joined(&[joined(&[hour, minute, second], ":"), field("S")], ".");
    let time = joined(&[clock, period, field("zZvVOxX")], " ");

    let separator = match month.map(|month| month.len()) {
        Some(3..) => " 'at' ",
        Some(_) => ", ",
        None => " ",
    };
    joined(&[date, time], separator).or(field("wWDG")).unwrap_or_default()
}
