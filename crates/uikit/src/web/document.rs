//! What a person reads in a page of HTML, in order: runs of text, links, images and form controls.
//!
//! Of style, only what hides an element counts: `display: none` and `visibility: hidden`, inline or
//! in a `<style>` rule that is in no at-rule.

use cydios_runtime::objc::Runtime;
use scraper::{ElementRef, Html, Node, Selector};

use super::subresources;

/// Past either, the rest of a page is left out.
const MAX_LENGTH: usize = 2 << 20;
const MAX_PIECES: usize = 5000;
const MAX_HIDING_RULES: usize = 200;

const UNSHOWN: &str = "head script style template noscript svg canvas video audio datalist object";
const BLOCKS: &str = "address article aside blockquote br dd details div dl dt fieldset figcaption
    figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section summary table
    tr ul";
/// Each is a piece of its own, though it starts no line.
const SEPARATE: &str = "a label td th";

#[derive(Debug, Default)]
pub struct Document {
    pub title: String,
    pub pieces: Vec<Piece>,
    pub forms: Vec<Form>,
    pub has_scripts: bool,
    /// Whether it has frames or a style sheet that were not loaded, or was too long.
    pub is_partial: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Piece {
    pub kind: Kind,
    pub text: String,
    pub starts_line: bool,
    /// What a control sends with its form.
    pub name: Option<String>,
    pub value: String,
    pub form: Option<usize>,
    pub label: Option<String>,
    pub is_disabled: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Text,
    Link {
        address: String,
    },
    Image,
    /// Its text is its placeholder.
    Field {
        is_secure: bool,
    },
    TextArea,
    Button {
        submits: bool,
    },
    /// Also a radio button.
    Checkbox {
        is_checked: bool,
        is_exclusive: bool,
    },
    /// Each option's title and value.
    Select {
        options: Vec<(String, String)>,
        chosen: usize,
    },
    Hidden,
}

#[derive(Clone, Debug, Default)]
pub struct Form {
    pub action: String,
    pub posts: bool,
}

#[derive(Default)]
struct Reader {
    document: Document,
    run: String,
    is_line_new: bool,
    /// The address of the link, and the number of the form, that are open.
    link: Option<String>,
    form: Option<usize>,
}

impl Document {
    /// Reads the page that is at `address`, and notes the requests that it makes by itself.
    pub fn load(rt: &mut Runtime, html: &str, address: &str) -> Self {
        let page = Html::parse_document(&html[..html.floor_char_boundary(MAX_LENGTH)]);
        subresources::note(rt, &page, address);
        let root = page.root_element();
        let mut reader = Reader::default();
        reader.document.is_partial = html.len() > MAX_LENGTH;
        let hiding = reader.survey(root);
        // A page can nest without limit, so the walk keeps its own stack.
        let mut pending = vec![(*root, false)];
        while let Some((node, is_leaving)) = pending.pop() {
            let parent = node.parent().and_then(ElementRef::wrap);
            let is_summary = node.value().as_element().is_some_and(|own| own.name() == "summary");
            if !is_summary && parent.is_some_and(|parent| is_closed(parent, "details")) {
                // A tap on the summary would show it, which is not modelled.
                reader.document.is_partial = true;
                continue;
            }
            match (node.value(), ElementRef::wrap(node)) {
                (Node::Text(text), _) => reader.run.push_str(text),
                (_, Some(element)) if is_leaving => reader.leave(element),
                (_, Some(element)) if !is_hidden(element, &hiding) && reader.enter(element) => {
                    pending.push((node, true));
                    pending.extend(node.children().rev().map(|child| (child, false)));
                }
                _ => {}
            }
        }
        reader.end_run();
        reader.document
    }

    /// Its text, with a line for each block.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for piece in
            self.pieces.iter().filter(|piece| matches!(piece.kind, Kind::Text | Kind::Link { .. }))
        {
            let hugs = piece.text.starts_with(['.', ',', ';', ':', '!', '?', ')']);
            if !text.is_empty() && (piece.starts_line || !hugs) {
                text.push(if piece.starts_line { '\n' } else { ' ' });
            }
            text.push_str(&piece.text);
        }
        text
    }
}

impl Reader {
    /// Notes what holds for the whole page, and gives the selectors of the rules that hide.
    fn survey(&mut self, root: ElementRef) -> Vec<Selector> {
        let mut hiding = Vec::new();
        for element in root.descendent_elements() {
            let document = &mut self.document;
            document.has_scripts |= element.value().attrs().any(|(name, _)| name.starts_with("on"));
            match element.value().name() {
                "title" if document.title.is_empty() => document.title = text_of(element),
                "script" => {
                    document.has_scripts |=
                        element.attr("type").is_none_or(|kind| !kind.contains("json"))
                }
                "iframe" | "frame" => document.is_partial = true,
                "link" => document.is_partial |= element.attr("rel") == Some("stylesheet"),
                "style" => hiding.extend(hiding_rules(&element.text().collect::<String>())),
                _ => {}
            }
        }
        self.document.is_partial |= hiding.len() > MAX_HIDING_RULES;
        hiding.truncate(MAX_HIDING_RULES);
        hiding
    }

    /// Says whether its children are to be read.
    fn enter(&mut self, element: ElementRef) -> bool {
        let name = element.value().name();
        if let Some(piece) = control(element) {
            self.end_run();
            let kind = match self.link.clone() {
                Some(address) if piece.kind == Kind::Image => Kind::Link { address },
                _ => piece.kind.clone(),
            };
            self.push(Piece { kind, ..piece });
            return false;
        }
        self.cross_edge(name);
        let attribute = |name| element.attr(name).unwrap_or_default().trim().to_owned();
        if name == "a" {
            self.link = element.attr("href").map(|_| attribute("href"));
        } else if name == "form" {
            self.form = Some(self.document.forms.len());
            let posts = attribute("method").eq_ignore_ascii_case("post");
            self.document.forms.push(Form { action: attribute("action"), posts });
        }
        true
    }

    fn leave(&mut self, element: ElementRef) {
        let name = element.value().name();
        self.cross_edge(name);
        match name {
            "a" => self.link = None,
            "form" => self.form = None,
            _ => {}
        }
    }

    fn cross_edge(&mut self, name: &str) {
        if lists(BLOCKS, name) || lists(SEPARATE, name) {
            self.end_run();
            self.is_line_new |= lists(BLOCKS, name);
        }
    }

    fn end_run(&mut self) {
        let text = collapsed(&std::mem::take(&mut self.run));
        if !text.trim().is_empty() {
            let kind = self.link.clone().map_or(Kind::Text, |address| Kind::Link { address });
            self.push(Piece { kind, text, ..Piece::default() });
        }
    }

    fn push(&mut self, piece: Piece) {
        if self.document.pieces.len() == MAX_PIECES {
            self.document.is_partial = true;
            return;
        }
        let starts_line = piece.kind != Kind::Hidden && std::mem::take(&mut self.is_line_new);
        self.document.pieces.push(Piece { starts_line, form: self.form, ..piece });
    }
}

/// The piece for an element that is one by itself, whatever is inside it.
fn control(element: ElementRef) -> Option<Piece> {
    let attribute = |name| element.attr(name).map(str::to_owned);
    let kind_of_input = element.attr("type").unwrap_or_default().to_lowercase();
    let mut text = attribute("placeholder");
    let mut value = attribute("value");
    let kind = match (element.value().name(), kind_of_input.as_str()) {
        ("img", _) => {
            text = attribute("alt");
            Kind::Image
        }
        ("button", kind) => {
            text = Some(text_of(element));
            Kind::Button { submits: !matches!(kind, "button" | "reset") }
        }
        ("textarea", _) => {
            value = Some(element.text().collect());
            Kind::TextArea
        }
        ("select", _) => {
            let all: Vec<_> = element
                .descendent_elements()
                .filter(|inner| inner.value().name() == "option")
                .collect();
            let chosen =
                all.iter().position(|option| option.attr("selected").is_some()).unwrap_or(0);
            let option = |option: &ElementRef| {
                (
                    text_of(*option),
                    option.attr("value").map_or_else(|| text_of(*option), str::to_owned),
                )
            };
            Kind::Select { options: all.iter().map(option).collect(), chosen }
        }
        ("input", "hidden") => Kind::Hidden,
        ("input", kind @ ("submit" | "image" | "button" | "reset")) => {
            text = value.clone().or((kind == "submit").then(|| "Submit".to_owned()));
            Kind::Button { submits: matches!(kind, "submit" | "image") }
        }
        ("input", kind @ ("checkbox" | "radio")) => {
            value = value.or(Some("on".to_owned()));
            Kind::Checkbox {
                is_checked: element.attr("checked").is_some(),
                is_exclusive: kind == "radio",
            }
        }
        ("input", kind) => Kind::Field { is_secure: kind == "password" },
        _ => return None,
    };
    Some(Piece {
        kind,
        text: text.unwrap_or_default(),
        value: value.unwrap_or_default(),
        name: attribute("name"),
        label: attribute("aria-label"),
        is_disabled: element.attr("disabled").is_some(),
        ..Piece::default()
    })
}

fn is_hidden(element: ElementRef, hiding: &[Selector]) -> bool {
    lists(UNSHOWN, element.value().name())
        || is_closed(element, "dialog")
        || element.attr("hidden").is_some()
        || element.attr("style").is_some_and(hides)
        || hiding.iter().any(|selector| selector.matches(&element))
}

fn is_closed(element: ElementRef, name: &str) -> bool {
    element.value().name() == name && element.attr("open").is_none()
}

fn hides(declarations: &str) -> bool {
    let compact: String = declarations.split_whitespace().collect();
    let is_hiding = |declaration: &str| {
        declaration.starts_with("display:none") || declaration.starts_with("visibility:hidden")
    };
    compact.to_lowercase().split(';').any(is_hiding)
}

fn hiding_rules(sheet: &str) -> Vec<Selector> {
    let mut rules = Vec::new();
    let mut depth = 0_usize;
    for part in sheet.split('}') {
        if let Some((selector, declarations)) = part.split_once('{')
            && depth == 0
            && !declarations.contains('{')
            && hides(declarations)
        {
            rules.extend(Selector::parse(selector.trim()).ok());
        }
        depth = (depth + part.matches('{').count()).saturating_sub(1);
    }
    rules
}

fn lists(names: &str, name: &str) -> bool {
    names.split_whitespace().any(|listed| listed == name)
}

fn text_of(element: ElementRef) -> String {
    collapsed(&element.text().collect::<String>())
}

fn collapsed(text: &str) -> String {
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}
