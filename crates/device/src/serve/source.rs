//! The tree as a page source, in XML and in JSON.

use std::collections::HashMap;

use uppsala::{Document, NodeId, QName};

use super::attributes::{self, Attribute};
use super::tree::Tree;
use crate::wire::{Element, TYPE_PREFIX};

/// In WebDriverAgent's order.
const XML_ATTRIBUTES: [(&str, Attribute); 14] = [
    ("type", Attribute::Type),
    ("value", Attribute::Value),
    ("name", Attribute::Name),
    ("label", Attribute::Label),
    ("enabled", Attribute::Enabled),
    ("visible", Attribute::Visible),
    ("accessible", Attribute::Accessible),
    ("x", Attribute::X),
    ("y", Attribute::Y),
    ("width", Attribute::Width),
    ("height", Attribute::Height),
    ("index", Attribute::Index),
    ("placeholderValue", Attribute::Placeholder),
    ("traits", Attribute::Traits),
];

/// A part of the tree as an XML document.
pub struct Xml {
    pub document: Document<'static>,
    /// The place in the tree of each of the document's elements.
    pub places: HashMap<NodeId, usize>,
}

impl Xml {
    pub fn of(tree: &Tree, root: usize) -> Self {
        let mut xml = Self { document: Document::new(), places: HashMap::new() };
        xml.add(tree, root, xml.document.root());
        xml
    }

    fn add(&mut self, tree: &Tree, at: usize, parent: NodeId) {
        let id = self
            .document
            .create_element(QName::local(format!("{TYPE_PREFIX}{}", tree.nodes[at].kind)));
        if let Some(element) = self.document.element_mut(id) {
            for (name, attribute) in XML_ATTRIBUTES {
                if let Some(mut text) = attributes::as_text(attribute.of(tree, at)) {
                    text.retain(is_allowed_in_xml);
                    element.set_attribute(QName::local(name), text.into());
                }
            }
        }
        self.document.append_child(parent, id);
        self.places.insert(id, at);
        tree.children(at).for_each(|child| self.add(tree, child, id));
    }
}

pub fn xml(tree: &Tree) -> String {
    let mut xml = Xml { document: Document::new(), places: HashMap::new() };
    let wrapper = xml.document.create_element(QName::local("AppiumAUT"));
    xml.document.append_child(xml.document.root(), wrapper);
    xml.add(tree, 0, wrapper);
    let text = xml.document.to_xml_with_options(&uppsala::XmlWriteOptions::pretty("  "));
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{text}")
}

/// `levels` counts the element itself. What lies deeper is cut off, as `snapshotMaxDepth` asks.
pub fn json(tree: &Tree, at: usize, levels: usize) -> Element {
    let node = &tree.nodes[at];
    let children = tree.children(at).filter(|_| levels > 1);
    Element {
        kind: node.kind.to_owned(),
        raw_identifier: node.identifier.clone(),
        name: node.name().cloned(),
        label: node.label.clone(),
        value: node.value.clone(),
        placeholder_value: node.placeholder.clone(),
        traits: Some(attributes::traits(node)),
        rect: node.rect,
        is_enabled: (!node.disabled).into(),
        is_visible: node.visible.into(),
        is_focused: node.focused.into(),
        children: children.map(|child| json(tree, child, levels - 1)).collect(),
    }
}

/// <https://www.w3.org/TR/xml/#charsets>. No escape exists for the others.
fn is_allowed_in_xml(character: char) -> bool {
    matches!(character, '\t' | '\n' | '\r' | ' '..='\u{fffd}' | '\u{10000}'..)
}
