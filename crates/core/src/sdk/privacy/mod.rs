//! The catalogue of sensitive APIs, required-reason APIs and tracking SDKs, and Apple's rules for
//! declaring them.

pub mod libraries;
pub mod manifest;

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use serde::Deserialize;

/// The categories of what a person types, which no API gives.
const TYPED: [&str; 5] = ["email", "password", "phone", "name", "card"];

static IN_USE: OnceLock<Catalogue> = OnceLock::new();

#[derive(Clone, Debug)]
pub struct Catalogue {
    apis: Vec<Api>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Api {
    pub subject: Subject,
    pub category: String,
    /// The tracking SDK that this is an entry point of.
    pub sdk: Option<String>,
    /// Info.plist must have one of these keys, if there are any.
    pub usage: Vec<String>,
    /// And all of these.
    pub further_usage: Vec<String>,
    /// What PrivacyInfo.xcprivacy must list. Such an API gives no private data itself.
    pub reason: Option<String>,
    pub when: Option<Condition>,
    /// Whether other classes have this selector too, so that it means nothing by itself.
    pub is_common: bool,
    pub unconfirmed: Option<Unconfirmed>,
}

/// Displays as `-[Class selector]` or as the symbol's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Method {
        class: String,
        selector: String,
        is_class_method: bool,
    },
    Function(String),
    Constant(String),
    /// `Module.Type.member`, with every overload, as its mangled names spell it.
    Swift(String),
}

/// Limits an entry to calls with a certain argument.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Condition {
    /// From 0, after a method's receiver and selector.
    pub argument: usize,
    /// Decimal integers, strings, the names of constants, or `not empty` for a collection.
    pub is: Vec<String>,
    #[serde(default)]
    pub or_unknown: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Unconfirmed {
    /// The name itself, and so whatever follows from it.
    Api,
    /// Only what the app must declare for it.
    Declaration,
}

#[derive(Debug, thiserror::Error)]
pub enum CatalogueError {
    #[error("{0}")]
    Syntax(String),
    #[error("it has version {0}, and this cydios reads version {VERSION}; update cydios")]
    Version(u32),
    #[error("entry {number} ({category}): {problem}")]
    Entry { number: usize, category: String, problem: String },
}

impl Catalogue {
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Catalogue> = LazyLock::new(|| {
            let files = [include_str!("catalogue.yaml"), include_str!("sdks.yaml")];
            let apis = files.map(|yaml| parse(yaml).expect("a test reads the catalogue"));
            Catalogue { apis: apis.concat() }
        });
        &BUILT_IN
    }

    /// The one that devices watch. They all share it, since it is built into the tables that every
    /// emulator of the process shares.
    pub fn in_use() -> &'static Self {
        IN_USE.get().unwrap_or_else(Self::built_in)
    }

    /// Makes this the one in use, before any device is opened. Only the first call counts.
    pub fn put_in_use(self) {
        IN_USE.get_or_init(|| self);
    }

    /// Adds the entries of a user's file. One for a known API and category replaces it.
    pub fn extend(&mut self, yaml: &str) -> Result<(), CatalogueError> {
        let added = parse(yaml)?;
        self.apis.retain(|old| {
            !added.iter().any(|new| new.subject == old.subject && new.category == old.category)
        });
        self.apis.extend(added);
        Ok(())
    }

    pub fn apis(&self) -> &[Api] {
        &self.apis
    }

    pub fn categories(&self) -> BTreeSet<&str> {
        self.apis.iter().map(|api| api.category.as_str()).chain(TYPED).collect()
    }
}

impl Subject {
    /// The selector, or the symbol.
    pub fn name(&self) -> &str {
        match self {
            Subject::Method { selector, .. } => selector,
            Subject::Function(name) | Subject::Constant(name) | Subject::Swift(name) => name,
        }
    }
}

impl Condition {
    /// `value` is `None` when the argument is no known integer, string or constant.
    pub fn holds(&self, value: Option<&str>) -> bool {
        value.map_or(self.or_unknown, |value| self.is.iter().any(|wanted| wanted == value))
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Subject::Method { class, selector, is_class_method } => {
                write!(out, "{}[{class} {selector}]", if *is_class_method { '+' } else { '-' })
            }
            Subject::Function(name) | Subject::Constant(name) | Subject::Swift(name) => {
                out.write_str(name)
            }
        }
    }
}

const VERSION: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: u32,
    apis: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    category: String,
    class: Option<String>,
    #[serde(default)]
    methods: Vec<String>,
    #[serde(default)]
    common_methods: Vec<String>,
    #[serde(default)]
    functions: Vec<String>,
    #[serde(default)]
    constants: Vec<String>,
    #[serde(default)]
    swift: Vec<String>,
    #[serde(default)]
    usage: Vec<String>,
    #[serde(default)]
    further_usage: Vec<String>,
    sdk: Option<String>,
    reason: Option<String>,
    when: Option<Condition>,
    unconfirmed: Option<Unconfirmed>,
}

fn parse(yaml: &str) -> Result<Vec<Api>, CatalogueError> {
    let file: File =
        serde_saphyr::from_str(yaml).map_err(|error| CatalogueError::Syntax(error.to_string()))?;
    if file.version != VERSION {
        return Err(CatalogueError::Version(file.version));
    }
    let mut apis = Vec::new();
    for (number, entry) in (1..).zip(file.apis) {
        let category = entry.category.clone();
        apis.extend(entry.apis().map_err(|problem| CatalogueError::Entry {
            number,
            category,
            problem,
        })?);
    }
    Ok(apis)
}

impl Entry {
    fn apis(&self) -> Result<Vec<Api>, String> {
        let mut apis = Vec::new();
        for (methods, is_common) in [(&self.methods, false), (&self.common_methods, true)] {
            for method in methods {
                apis.push(Api { is_common, ..self.api(self.method(method)?) });
            }
        }
        apis.extend(self.functions.iter().map(|name| self.api(Subject::Function(name.clone()))));
        apis.extend(self.constants.iter().map(|name| self.api(Subject::Constant(name.clone()))));
        for name in &self.swift {
            if !name.contains('.') || name.contains(['(', ' ']) {
                return Err(format!(
                    "`{name}` must be written as Module.Type.member, with no labels"
                ));
            }
            apis.push(self.api(Subject::Swift(name.clone())));
        }
        if apis.is_empty() {
            return Err(
                "it needs `methods`, `common_methods`, `functions`, `constants` or `swift`".into(),
            );
        }
        Ok(apis)
    }

    fn method(&self, signed: &str) -> Result<Subject, String> {
        let class = self.class.clone().ok_or("its methods need a `class`")?;
        let selector = signed.strip_prefix(['+', '-']).filter(|selector| {
            !selector.is_empty()
                && selector.chars().all(|c| c.is_alphanumeric() || "_:".contains(c))
        });
        let selector = selector.ok_or_else(|| {
            format!("`{signed}` must be - or + and a selector, such as \"-track:properties:\"")
        })?;
        let is_class_method = signed.starts_with('+');
        Ok(Subject::Method { class, selector: selector.to_owned(), is_class_method })
    }

    fn api(&self, subject: Subject) -> Api {
        Api {
            subject,
            category: self.category.clone(),
            sdk: self.sdk.clone(),
            usage: self.usage.clone(),
            further_usage: self.further_usage.clone(),
            reason: self.reason.clone(),
            when: self.when.clone(),
            is_common: false,
            unconfirmed: self.unconfirmed,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn extended(entry: &str) -> Result<Catalogue, String> {
        let mut catalogue = Catalogue::built_in().clone();
        let yaml = format!("\u{feff}version: 1\r\napis:\r\n  - {{ {entry} }}\r\n");
        catalogue.extend(&yaml).map_err(|error| error.to_string())?;
        Ok(catalogue)
    }

    fn named<'a>(catalogue: &'a Catalogue, name: &str) -> Vec<&'a Api> {
        catalogue.apis().iter().filter(|api| api.subject.to_string() == name).collect()
    }

    #[test]
    fn an_argument_chooses_the_category() {
        let name = "+[AVCaptureDevice requestAccessForMediaType:completionHandler:]";
        let categories = |value| -> Vec<&str> {
            let apis = named(Catalogue::built_in(), name).into_iter();
            apis.filter(|api| api.when.as_ref().unwrap().holds(value))
                .map(|api| api.category.as_str())
                .collect()
        };
        assert_eq!(categories(Some("AVMediaTypeAudio")), ["microphone"]);
        assert_eq!(categories(Some("vide")), ["camera"]);
        assert_eq!(categories(None), ["camera"]);
    }

    #[test]
    fn apples_methods_are_in_the_sdk() {
        for api in Catalogue::built_in().apis().iter().filter(|api| api.sdk.is_none()) {
            if let Subject::Method { class, selector, is_class_method } = &api.subject
                && crate::sdk::is_class(class)
            {
                let declared = crate::sdk::method(class, selector, *is_class_method);
                assert!(declared.is_some(), "{}", api.subject);
            }
        }
    }

    #[test]
    fn a_users_entry_replaces_ours() {
        let catalogue = extended("category: fingerprint, functions: [uname]").unwrap();
        let doubts: Vec<_> = named(&catalogue, "uname").iter().map(|api| api.unconfirmed).collect();
        assert_eq!(doubts, [None]);
    }

    #[test]
    fn mistakes_are_named() {
        for (entry, message) in [
            ("category: a, methods: [-b]", "entry 1 (a): its methods need a `class`"),
            ("category: a, class: A, methods: [b]", "`b` must be - or +"),
            ("category: a, class: A", "it needs `methods`"),
            ("category: a, funktions: [b]", "funktions"),
        ] {
            let error = extended(entry).unwrap_err();
            assert!(error.contains(message), "{error}");
        }
    }
}
