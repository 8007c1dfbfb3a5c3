//! A dump as XCUITest's tree of elements.
//!
//! Hidden views are left out, and covered ones are kept as invisible. Some elements are no views:
//! a button's title, a picker's wheels, scroll bars and keys. A table lists the rows that are off
//! the screen too.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::ops::Range;

use cydios_core::ui::{Rect, Role, Row};
use rustc_hash::FxBuildHasher;

use super::names;
use crate::{Dump, Instance, RawView, Screen, SystemAlert, Visibility};

const KEY_ROWS: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const NUMBER_PAD: [&str; 4] = ["123", "456", "789", "0"];
/// How wide accessibility makes a scroll indicator.
const SCROLL_BAR: f64 = 30.0;

/// Parents come first, and the application is at 0.
pub struct Tree {
    pub nodes: Vec<Node>,
}

#[derive(Clone, Debug, Default)]
pub struct Node {
    /// Without `XCUIElementType`.
    pub kind: &'static str,
    pub identifier: Option<String>,
    pub label: Option<String>,
    pub value: Option<String>,
    pub placeholder: Option<String>,
    /// In whole points.
    pub rect: Rect,
    pub disabled: bool,
    pub visible: bool,
    pub selected: bool,
    pub focused: bool,
    pub subject: Subject,
    pub identity: Identity,
    pub parent: Option<usize>,
    pub descendants: Range<usize>,
}

/// What stands behind an element.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Subject {
    /// Only a place on the screen.
    #[default]
    Area,
    /// One of the [`Screen`]'s widgets, or its title.
    Widget(usize),
    Wheel {
        picker: usize,
        wheel: usize,
    },
    /// A key that types this.
    Key(char),
    /// A button of the system's alert.
    Answer(String),
}

/// How an element is found again in a later tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Identity {
    /// By its view, and the row that a reusable view shows.
    pub view: u64,
    /// By its row and its name, since a row that scrolls into sight gets other views.
    pub in_row: Option<u64>,
}

/// Each table's rows that are out of sight.
pub type UnseenRows = BTreeMap<Instance, Vec<RawView>>;

/// An element and those under it, before they are numbered.
struct Branch(Node, Vec<Branch>);

impl Node {
    pub fn name(&self) -> Option<&String> {
        self.identifier.as_ref().or(self.label.as_ref())
    }

    fn area(kind: &'static str, label: Option<&str>, frame: Rect) -> Self {
        Self {
            kind,
            label: label.map(str::to_owned),
            rect: rounded(frame),
            visible: true,
            ..Self::default()
        }
    }
}

impl Tree {
    pub fn of_app(name: &str, dump: &Dump, screen: &Screen, unseen: &UnseenRows) -> Self {
        // The screen numbers its widgets in this order too.
        let mut windows: Vec<_> = dump.windows.iter().collect();
        windows.sort_by(|a, b| a.level.total_cmp(&b.level));
        let mut walk = Walk { screen, unseen, next: Some(0) };
        let mut windows: Vec<_> =
            windows.iter().flat_map(|window| walk.view(&window.view, Around::default())).collect();
        windows
            .extend(dump.keyboard.map(|frame| window(dump.screen, vec![keyboard(frame, screen)])));
        Self::number(Branch(Node::area("Application", Some(name), dump.screen), windows))
    }

    /// The home screen or another app, with the system's alert if there is one.
    pub fn of_other_app(name: &str, bounds: Rect, alert: Option<&SystemAlert>) -> Self {
        let alert = alert.map(|alert| system_alert(alert, bounds));
        let window = window(bounds, Vec::from_iter(alert));
        Self::number(Branch(Node::area("Application", Some(name), bounds), vec![window]))
    }

    pub fn children(&self, at: usize) -> impl Iterator<Item = usize> {
        let Range { start, end } = self.nodes[at].descendants;
        let within = move |child: usize| (child < end).then_some(child);
        std::iter::successors(within(start), move |&child| {
            within(self.nodes[child].descendants.end)
        })
    }

    /// The element and those around it, innermost first.
    pub fn lineage(&self, at: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(at), |&inner| self.nodes[inner].parent)
    }

    /// The element and all under it.
    pub fn subtree(&self, at: usize) -> Range<usize> {
        at..self.nodes[at].descendants.end
    }

    pub fn all_of(&self, within: usize, kind: &str) -> impl DoubleEndedIterator<Item = usize> {
        self.subtree(within).filter(move |&at| self.nodes[at].kind == kind)
    }

    pub fn find(&self, identity: Identity) -> Option<usize> {
        let by_view = self.nodes.iter().position(|node| node.identity.view == identity.view);
        by_view.or_else(|| {
            self.nodes.iter().position(|node| {
                identity.in_row.is_some() && node.identity.in_row == identity.in_row
            })
        })
    }

    fn number(root: Branch) -> Self {
        let mut tree = Self { nodes: Vec::new() };
        tree.add(root, None, 0);
        tree
    }

    fn add(&mut self, Branch(mut node, children): Branch, parent: Option<usize>, index: usize) {
        let at = self.nodes.len();
        let around = parent.map(|parent| self.nodes[parent].identity).unwrap_or_default();
        if node.identity.view == 0 {
            // What is no view is known by its place in its parent.
            node.identity.view = hash((around.view, node.kind, index, node.subject_name()));
        }
        if node.identity.in_row.is_none() {
            node.identity.in_row =
                around.in_row.map(|row| hash((row, node.kind, index, node.name())));
        }
        node.parent = parent;
        self.nodes.push(node);
        for (index, child) in children.into_iter().enumerate() {
            self.add(child, Some(at), index);
        }
        self.nodes[at].descendants = at + 1..self.nodes.len();
    }
}

impl Node {
    /// A title or a wheel stays itself when its text changes. Another app's element does not.
    fn subject_name(&self) -> Option<&String> {
        self.name().filter(|_| !matches!(self.subject, Subject::Widget(_) | Subject::Wheel { .. }))
    }
}

struct Walk<'a> {
    screen: &'a Screen,
    unseen: &'a UnseenRows,
    /// The widget of the view that comes next. `None` inside a row that is out of sight.
    next: Option<usize>,
}

#[derive(Clone, Copy, Default)]
struct Around {
    /// The nearest ancestor that has a role.
    holder: Role,
    list: Option<Instance>,
    row: Option<Row>,
}

impl Walk<'_> {
    /// No element for a hidden view, and its children in its place for one that UIKit passes over.
    fn view(&mut self, view: &RawView, around: Around) -> Vec<Branch> {
        let widget = self.next;
        self.next = widget.map(|widget| widget + 1);
        let inside = Around {
            holder: if view.role == Role::View { around.holder } else { view.role },
            list: if view.role.scrolls() { view.instance } else { around.list },
            row: view.row.or(around.row),
        };
        // Even a hidden view's children have numbers, so they are walked.
        let children: Vec<_> =
            view.children.iter().flat_map(|child| self.view(child, inside)).collect();
        if view.hidden || view.alpha <= 0.01 || view.role == Role::Keyboard {
            return Vec::new();
        }
        let place = widget.map(|widget| &self.screen.places[widget]);
        let mut node = Node {
            kind: names::kind(view),
            identifier: names::identifier(view),
            label: names::label(view),
            value: names::value(view),
            placeholder: view.placeholder.clone().filter(|_| view.role.is_field()),
            rect: rounded(view.frame),
            disabled: !view.enabled,
            visible: place.is_some_and(|place| {
                place.visibility == Visibility::Visible && !place.behind_modal
            }),
            selected: view.selected,
            focused: view.focused,
            subject: widget.map_or(Subject::Area, Subject::Widget),
            identity: Identity {
                view: view.instance.map_or(0, |instance| hash((instance, inside.row))),
                in_row: None,
            },
            ..Node::default()
        };
        let is_plain = view.role == Role::View && node.name().is_none();
        let is_passed_over = around.holder.is_control()
            || matches!(around.holder, Role::NavigationBar | Role::TabBar);
        if is_plain && (is_passed_over || view.swiftui_view.is_some()) {
            return children;
        }
        let children = self.parts(view, &node, around, children);
        if let Some(row) = view.row {
            let texts: Vec<_> = children.iter().map(|child| child.0.name()).collect();
            node.identity.in_row = Some(hash((around.list, row, texts)));
        }
        vec![Branch(node, children)]
    }

    fn parts(
        &mut self,
        view: &RawView,
        node: &Node,
        around: Around,
        mut children: Vec<Branch>,
    ) -> Vec<Branch> {
        let title = view.text.as_deref().filter(|text| !text.is_empty());
        let lacks_title =
            title.is_some() && children.iter().all(|child| child.0.label.as_deref() != title);
        let title = || {
            let text = Node {
                value: title.map(str::to_owned),
                ..Node::area("StaticText", title, view.frame)
            };
            Branch(
                Node { visible: node.visible, subject: node.subject.clone(), ..text },
                Vec::new(),
            )
        };
        let is_item = matches!(
            around.holder,
            Role::NavigationBar | Role::Toolbar | Role::Alert | Role::Segments | Role::Stepper
        );
        match view.role {
            Role::Label | Role::Switch | Role::Slider | Role::Tab => {
                children.retain(|child| child.0.kind == "Link")
            }
            Role::Button if is_item => children.clear(),
            Role::Button | Role::Cell | Role::Link if lacks_title => children.insert(0, title()),
            Role::NavigationBar => {
                children.extend(lacks_title.then(title));
                children.sort_by(|a, b| a.0.rect.center().x.total_cmp(&b.0.rect.center().x));
            }
            Role::Alert if node.kind == "Alert" => put_cancel_first(view, &mut children),
            Role::Stepper => name_stepper_buttons(&mut children),
            Role::Picker => children = wheels(view, node),
            Role::Table | Role::Collection => {
                children.extend(self.unseen_rows(view));
                children.sort_by(|a, b| {
                    (a.0.rect.y.total_cmp(&b.0.rect.y)).then(a.0.rect.x.total_cmp(&b.0.rect.x))
                });
            }
            role if role.is_field() => {
                children.retain(|child| matches!(child.0.kind, "Button" | "Link" | "Image"))
            }
            // A navigation bar is read before the content that scrolls under it.
            _ => children.sort_by_key(|child| child.0.kind != "NavigationBar"),
        }
        children.extend(scroll_bars(view, node));
        children
    }

    fn unseen_rows(&self, table: &RawView) -> Vec<Branch> {
        let rows = table.instance.and_then(|table| self.unseen.get(&table));
        let around = Around { holder: table.role, list: table.instance, row: None };
        let mut walk = Walk { next: None, ..*self };
        rows.into_iter().flatten().flat_map(|row| walk.view(row, around)).collect()
    }
}

/// iOS puts an alert's two buttons side by side, with Cancel on the left, and suites that accept
/// an alert count on that. The headless device stacks them.
fn put_cancel_first(alert: &RawView, parts: &mut [Branch]) {
    let buttons: Vec<_> = alert.children.iter().filter(|part| part.role == Role::Button).collect();
    if let ([_, last], [.., first, second]) = (&buttons[..], parts)
        && last.cancels
    {
        std::mem::swap(first, second);
    }
}

fn name_stepper_buttons(buttons: &mut [Branch]) {
    buttons.sort_by(|a, b| a.0.rect.x.total_cmp(&b.0.rect.x));
    for (Branch(button, _), name) in buttons.iter_mut().zip(["Decrement", "Increment"]) {
        button.identifier = Some(name.to_owned());
        button.label = Some(name.to_owned());
    }
}

fn wheels(picker: &RawView, node: &Node) -> Vec<Branch> {
    let width = picker.frame.width / picker.options.len() as f64;
    let wheel = |(wheel, title): (usize, String)| {
        let frame = Rect { x: picker.frame.x + width * wheel as f64, width, ..picker.frame };
        let subject = match node.subject {
            Subject::Widget(picker) => Subject::Wheel { picker, wheel },
            _ => Subject::Area,
        };
        let wheel = Node::area("PickerWheel", None, frame);
        Branch(Node { value: Some(title), visible: node.visible, subject, ..wheel }, Vec::new())
    };
    names::wheel_titles(picker).into_iter().enumerate().map(wheel).collect()
}

fn scroll_bars(view: &RawView, node: &Node) -> Vec<Branch> {
    let (Some(scroll), frame) = (view.scroll.filter(|_| view.role.scrolls()), view.frame) else {
        return Vec::new();
    };
    let bar = |way: &str, frame: Rect, side: f64, travel: f64, room: f64| {
        let pages = 1.0 + (room / side.max(1.0)).ceil().max(0.0);
        let label = format!("{way} scroll bar, {pages} page{}", if pages > 1.0 { "s" } else { "" });
        let share = if room > 0.0 { (travel / room).clamp(0.0, 1.0) } else { 0.0 };
        let value = Some(format!("{:.0}%", share * 100.0));
        let bar = Node {
            value,
            visible: node.visible && room > 0.0,
            ..Node::area("Other", Some(&label), frame)
        };
        Branch(bar, Vec::new())
    };
    let right = Rect { x: frame.right() - SCROLL_BAR, width: SCROLL_BAR, ..frame };
    let bottom = Rect { y: frame.bottom() - SCROLL_BAR, height: SCROLL_BAR, ..frame };
    vec![
        bar(
            "Vertical",
            right,
            frame.height,
            scroll.offset.y - scroll.least.y,
            scroll.most.y - scroll.least.y,
        ),
        bar(
            "Horizontal",
            bottom,
            frame.width,
            scroll.offset.x - scroll.least.x,
            scroll.most.x - scroll.least.x,
        ),
    ]
}

fn keyboard(frame: Rect, screen: &Screen) -> Branch {
    let focused = screen.places.iter().find(|place| place.focused);
    let is_pad =
        matches!(focused.and_then(|place| place.keyboard.as_deref()), Some("number" | "phone"));
    let rows: &[&str] = if is_pad { &NUMBER_PAD } else { &KEY_ROWS };
    let mut rows: Vec<Vec<_>> = rows
        .iter()
        .map(|row| row.chars().map(|key| ("Key", key.to_string(), key)).collect())
        .collect();
    let last = rows.len() - 1;
    rows[last].push(("Key", if is_pad { "Delete" } else { "delete" }.to_owned(), '\u{8}'));
    if !is_pad {
        rows.push(vec![("Key", "space".to_owned(), ' '), ("Button", "return".to_owned(), '\n')]);
    }
    let height = frame.height / rows.len() as f64;
    let mut keys = Vec::new();
    for (down, row) in rows.iter().enumerate() {
        let width = frame.width / row.len() as f64;
        for (across, (kind, label, typed)) in row.iter().enumerate() {
            let frame = Rect::new(
                frame.x + width * across as f64,
                frame.y + height * down as f64,
                width,
                height,
            );
            let identifier = (*typed == '\n').then(|| "Return".to_owned());
            let key = Node {
                identifier,
                subject: Subject::Key(*typed),
                ..Node::area(kind, Some(label), frame)
            };
            keys.push(Branch(key, Vec::new()));
        }
    }
    Branch(Node::area("Keyboard", None, frame), keys)
}

fn system_alert(alert: &SystemAlert, bounds: Rect) -> Branch {
    const WIDTH: f64 = 270.0;
    const LINE: f64 = 44.0;
    let height = LINE * (alert.text.lines().count() + alert.buttons.len()) as f64;
    let frame =
        Rect::new(bounds.center().x - WIDTH / 2.0, bounds.center().y - height / 2.0, WIDTH, height);
    let texts = alert.text.lines().map(|line| Node {
        value: Some(line.to_owned()),
        ..Node::area("StaticText", Some(line), frame)
    });
    let buttons = (alert.buttons.iter()).map(|title| Node {
        subject: Subject::Answer(title.clone()),
        ..Node::area("Button", Some(title), frame)
    });
    let parts = texts.chain(buttons).enumerate().map(|(line, part)| {
        Branch(
            Node {
                rect: rounded(Rect { y: frame.y + LINE * line as f64, height: LINE, ..frame }),
                ..part
            },
            Vec::new(),
        )
    });
    Branch(Node::area("Alert", alert.text.lines().next(), frame), parts.collect())
}

fn window(bounds: Rect, children: Vec<Branch>) -> Branch {
    Branch(Node::area("Window", None, bounds), children)
}

/// Outwards, as `CGRectIntegral` does.
fn rounded(frame: Rect) -> Rect {
    let (x, y) = (frame.x.floor(), frame.y.floor());
    Rect::new(x, y, frame.right().ceil() - x, frame.bottom().ceil() - y)
}

fn hash(value: impl std::hash::Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}
