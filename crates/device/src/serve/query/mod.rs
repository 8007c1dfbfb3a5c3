//! Finding elements by each of Appium's locator strategies.

mod class_chain;
mod css;
mod predicate;
mod xpath;

use class_chain::ClassChain;
use predicate::Predicate;

use super::error::{Code, Error, Result};
use super::tree::Tree;
use crate::wire::TYPE_PREFIX;

/// Far more than a person writes, and little enough that no parser here runs deep or long.
const LONGEST_SELECTOR: usize = 8192;

/// Parsed once, since a wait tries it many times.
pub enum Query {
    Name(String),
    Type(String),
    Predicate(Predicate),
    ClassChain(ClassChain),
    XPath(String),
}

impl Query {
    pub fn parse(strategy: &str, selector: &str) -> Result<Self> {
        if selector.len() > LONGEST_SELECTOR {
            return Err(invalid(format!("a selector may have at most {LONGEST_SELECTOR} bytes")));
        }
        Ok(match strategy {
            "accessibility id" | "id" | "name" => Self::Name(selector.to_owned()),
            "class name" => Self::Type(type_named(selector)),
            "-ios predicate string" | "predicate string" => {
                Self::Predicate(Predicate::parse(selector)?)
            }
            "-ios class chain" | "class chain" => Self::ClassChain(ClassChain::parse(selector)?),
            "css selector" => Self::ClassChain(css::parse(selector)?),
            "xpath" => match xpath::as_class_chain(selector) {
                Some(chain) => Self::ClassChain(ClassChain::parse(chain)?),
                None => Self::XPath(xpath::with_current_types(selector)),
            },
            other => {
                return Err(invalid(format!(
                    "Locator Strategy '{other}' is not supported for this session"
                )));
            }
        })
    }

    /// In the tree's order. As in WebDriverAgent, `within` itself can match.
    pub fn find(&self, tree: &Tree, within: usize) -> Result<Vec<usize>> {
        let all = tree.subtree(within);
        Ok(match self {
            Self::Name(name) => all.filter(|&at| tree.nodes[at].name() == Some(name)).collect(),
            Self::Type(kind) => {
                all.filter(|&at| kind == "Any" || tree.nodes[at].kind == kind).collect()
            }
            Self::Predicate(predicate) => all.filter(|&at| predicate.holds(tree, at)).collect(),
            Self::ClassChain(chain) => chain.find(tree, within),
            Self::XPath(path) => xpath::find(tree, within, path)?,
        })
    }
}

/// The type that a suite means by `XCUIElementTypeTable`, or by UIAutomation's `UIATableView`.
fn type_named(name: &str) -> String {
    if let Some(kind) = name.strip_prefix(TYPE_PREFIX) {
        return kind.to_owned();
    }
    match name.strip_prefix("UIA").unwrap_or(name) {
        "TableView" => "Table",
        "TableCell" | "CollectionCell" => "Cell",
        "ImageView" => "Image",
        other => other,
    }
    .to_owned()
}

fn invalid(reason: impl Into<String>) -> Error {
    Code::InvalidSelector.because(reason)
}
