//! XPath 1.0 over the XML source.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use uppsala::{XPathEvaluator, XPathValue};

use super::{invalid, type_named};
use crate::serve::error::Result;
use crate::serve::source::Xml;
use crate::serve::tree::Tree;
use crate::wire::TYPE_PREFIX;

/// Enough for `//*//*` on a large screen. A query that needs more is refused, not left to run.
const MOST_VISITS: usize = 5_000_000;

/// Appium gives two paths a meaning of its own, which class chains can say.
pub fn as_class_chain(path: &str) -> Option<&'static str> {
    match path.replace(' ', "").replace('"', "'").as_str() {
        "/*[@firstVisible='true']" => Some("*[`visible == 1`][1]"),
        "//*[@scrollable='true']" => Some(
            "**/*[`type IN {'XCUIElementTypeScrollView', 'XCUIElementTypeTable', \
             'XCUIElementTypeCollectionView', 'XCUIElementTypeWebView'}`]",
        ),
        _ => None,
    }
}

/// Old suites name steps by UIAutomation's classes.
pub fn with_current_types(path: &str) -> String {
    static OLD_STEP: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(^|/)(UIA[A-Za-z]+)").expect("a fixed pattern"));
    let renamed = |step: &Captures| format!("{}{TYPE_PREFIX}{}", &step[1], type_named(&step[2]));
    OLD_STEP.replace_all(path, renamed).into_owned()
}

/// As in WebDriverAgent, the document holds only `within` and what is under it.
pub fn find(tree: &Tree, within: usize, path: &str) -> Result<Vec<usize>> {
    let Xml { mut document, places } = Xml::of(tree, within);
    document.prepare_xpath();
    let context = document.document_element().unwrap_or(document.root());
    let evaluator = XPathEvaluator::new().with_max_node_visits(MOST_VISITS);
    match evaluator.evaluate(&document, context, path) {
        Ok(XPathValue::NodeSet(nodes)) => {
            Ok(nodes.iter().filter_map(|node| places.get(node).copied()).collect())
        }
        Ok(_) => Err(invalid(format!("the XPath {path} gives a value, not elements"))),
        Err(error) => Err(invalid(format!("cannot evaluate the XPath {path}: {error}"))),
    }
}
