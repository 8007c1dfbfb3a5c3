//! Values that no output may show.

use std::cmp::Reverse;

use base64::Engine;
use cydios_core::ui::printable;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use regex::{Regex, RegexBuilder};

#[derive(Clone, Debug, Default)]
pub struct Secrets(Vec<Regex>);

const MASK: &str = "(secret)";

impl Secrets {
    /// Each value is also known by the forms that it takes in a message, a URL or a header, and in
    /// any case, since apps capitalise what they show.
    pub fn new(values: &[String]) -> Self {
        let forms = values.iter().flat_map(|value| {
            [
                value.clone(),
                value.trim().to_owned(),
                printable(value).into_owned(),
                utf8_percent_encode(value, NON_ALPHANUMERIC).to_string(),
                url::form_urlencoded::byte_serialize(value.as_bytes()).collect(),
                base64::engine::general_purpose::STANDARD_NO_PAD.encode(value),
            ]
        });
        let mut forms: Vec<String> = forms.filter(|form| !form.trim().is_empty()).collect();
        // Longest first, so that a secret inside another leaves none of the other behind.
        forms.sort_by(|a, b| (Reverse(a.len()), a).cmp(&(Reverse(b.len()), b)));
        forms.dedup();
        let pattern = |form: &String| {
            let mut builder = RegexBuilder::new(&regex::escape(form));
            builder.case_insensitive(true).size_limit(usize::MAX).build().ok()
        };
        Self(forms.iter().filter_map(pattern).collect())
    }

    pub fn are_in(&self, text: &str) -> bool {
        self.0.iter().any(|form| form.is_match(text))
    }

    pub fn mask(&self, text: &str) -> String {
        // Masks are kept apart from the text, so that none is taken for a secret in its turn.
        let mut parts: Vec<&str> = text.split(MASK).collect();
        for form in &self.0 {
            parts = parts.into_iter().flat_map(|part| form.split(part)).collect();
        }
        parts.join(MASK)
    }

    pub fn mask_all<'t>(&self, texts: impl Iterator<Item = &'t mut String>) {
        texts.filter(|text| self.are_in(text)).for_each(|text| *text = self.mask(text));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_is_masked_in_each_of_its_forms() {
        let secrets = Secrets::new(&["p@ss w\n".to_owned(), "secret".to_owned()]);
        for form in ["p@ss w\n", "P@SS W", "p@ss w\\n", "p%40ss+w%0A", "cEBzcyB3Cg", "(secret)"] {
            assert_eq!(secrets.mask(&format!("<{form}>")), "<(secret)>", "{form}");
        }
    }
}
