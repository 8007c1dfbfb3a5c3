//! Which statement stands for which key. The reader and the writer both work from this table.

pub struct Form {
    pub keyword: &'static str,
    pub key: &'static str,
    pub count: Count,
    pub shape: Shape,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Count {
    Once,
    /// Each statement is an item of a list.
    Listed,
    /// Each statement is an entry of a map, whose key is its first word.
    Named,
}

#[derive(Clone, Copy)]
pub enum Shape {
    /// `locale en_US`
    Word,
    /// `body "…"`
    Text,
    /// `simulated`
    Flag,
    /// `tags smoke nightly`
    Words,
    /// `environment { API "…"; TOKEN secret TOKEN }`
    Pairs,
    /// `then { … }`
    Steps,
    /// `mask id "clock"`
    Locator,
    /// `skip "why" on headless`
    Skip,
    /// `signature title "Cart" text "Total"`
    Signature,
    Record(&'static Record),
}

/// `keyword "subject" option value flag { statements and steps }`
pub struct Record {
    pub subject: Option<&'static str>,
    pub options: &'static [&'static str],
    pub flags: &'static [&'static str],
    pub forms: &'static [&'static [Form]],
    pub has_steps: bool,
}

const BLOCK: Record =
    Record { subject: None, options: &[], flags: &[], forms: &[], has_steps: false };

pub static PLAN: Record = Record {
    forms: &[
        &[
            once("version", Shape::Word),
            once("app", Shape::Word),
            once("include", Shape::Words),
            once("compile", Shape::Record(&COMPILE)),
            once("without", Shape::Words),
            listed("avoid", "avoid", Shape::Locator),
            named("flow", "flows", Shape::Steps),
            named("screen", "screens", Shape::Record(&SCREEN)),
            listed("test", "tests", Shape::Record(&TEST)),
        ],
        SETTINGS,
    ],
    ..BLOCK
};

/// A block of steps alone.
pub static STEPS: Record = Record { has_steps: true, ..BLOCK };

/// The block of a `snapshot` step.
pub static SNAPSHOT: Record =
    Record { forms: &[&[listed("mask", "mask", Shape::Locator)]], ..BLOCK };

const SETTINGS: &[Form] = &[
    once("tags", Shape::Words),
    once("skip", Shape::Skip),
    once("setup", Shape::Words),
    once("reset", Shape::Word),
    once("locale", Shape::Word),
    once("device", Shape::Word),
    once("appearance", Shape::Word),
    once("clock", Shape::Text),
    once("location", Shape::Text),
    once("face", Shape::Word),
    once("timeout", Shape::Word),
    once("arguments", Shape::Words),
    once("defaults", Shape::Pairs),
    once("environment", Shape::Pairs),
    once("variables", Shape::Pairs),
    once("secrets", Shape::Words),
    listed("alert", "alerts", Shape::Record(&ALERT)),
    once("network", Shape::Word),
    listed("stub", "stubs", Shape::Record(&STUB)),
    listed("mask", "mask", Shape::Locator),
    once("privacy", Shape::Record(&PRIVACY)),
    once("harmless", Shape::Words),
];

const COMPILE: Record = Record {
    forms: &[&[
        once("targets", Shape::Words),
        once("exclude", Shape::Words),
        once("paths", Shape::Word),
        once("cover", Shape::Word),
        once("controls", Shape::Flag),
        once("simulated", Shape::Flag),
    ]],
    ..BLOCK
};

const SCREEN: Record = Record {
    flags: &["swiftui"],
    forms: &[&[
        once("signature", Shape::Signature),
        once("requires", Shape::Words),
        once("inputs", Shape::Steps),
    ]],
    ..BLOCK
};

const TEST: Record = Record {
    subject: Some("name"),
    options: &["target"],
    forms: &[
        &[
            once("covers", Shape::Text),
            once("generated", Shape::Word),
            once("table", Shape::Text),
            listed("row", "rows", Shape::Pairs),
            once("proven", Shape::Flag),
            listed("path", "paths", Shape::Record(&PATH)),
            listed("found", "found", Shape::Record(&PATH)),
            once("then", Shape::Steps),
            once("controls", Shape::Steps),
        ],
        SETTINGS,
    ],
    has_steps: true,
    ..BLOCK
};

const PATH: Record = Record { flags: &["proven"], has_steps: true, ..BLOCK };

const ALERT: Record = Record { subject: Some("answer"), options: &["when"], ..BLOCK };

const STUB: Record = Record {
    subject: Some("url"),
    options: &["method", "times", "delay", "error", "status"],
    forms: &[&[
        once("sent", Shape::Text),
        once("headers", Shape::Pairs),
        once("body", Shape::Text),
        once("file", Shape::Text),
        once("har", Shape::Text),
    ]],
    ..BLOCK
};

const PRIVACY: Record =
    Record { forms: &[&[once("access", Shape::Words), once("send", Shape::Words)]], ..BLOCK };

/// A signature's words, each with its key. Those with a list for a key may be repeated.
pub const SIGNATURE: &[(&str, &str, Count)] = &[
    ("title", "title", Count::Once),
    ("tab", "tab", Count::Once),
    ("id", "ids", Count::Listed),
    ("text", "texts", Count::Listed),
    ("only", "only", Count::Listed),
    ("generated", "generated", Count::Once),
];

impl Record {
    pub fn forms(&self) -> impl Iterator<Item = &'static Form> {
        self.forms.iter().copied().flatten()
    }
}

const fn once(key: &'static str, shape: Shape) -> Form {
    Form { keyword: key, key, count: Count::Once, shape }
}

const fn listed(keyword: &'static str, key: &'static str, shape: Shape) -> Form {
    Form { keyword, key, count: Count::Listed, shape }
}

const fn named(keyword: &'static str, key: &'static str, shape: Shape) -> Form {
    Form { keyword, key, count: Count::Named, shape }
}
