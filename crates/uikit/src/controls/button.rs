//! `UIButton`, and the part of `UIButtonConfiguration` that gives it a title and an image.

use std::collections::BTreeMap;

use cydios_core::ui::{Rect, Role};
use cydios_runtime::objc::{Id, Insets, Library, Result, Runtime, Size, Strong};

use super::control::{Control, PRIMARY_ACTION, control_face, keeps_taps};
use crate::coder::{Coder, decode_as};
use crate::declare::{Cosmetic, lazily};
use crate::geometry::{centered, inset, size};
use crate::graphics::font::Metrics;
use crate::graphics::image::{name_of_image, size_of_image};
use crate::view::state::{add_new, bounds, content_changed, place};
use crate::view_description::ViewDescription;

/// By `UIButtonType`: what VoiceOver calls the kinds that are only an icon.
const ICONS: [(i64, &str); 5] =
    [(2, "More Info"), (3, "More Info"), (4, "More Info"), (5, "Add contact"), (7, "Close")];
const ICON_SIZE: Size = size(25.0, 24.0);
/// Above and below a title, together.
const TITLE_PADDING: f64 = 12.0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Content {
    Title,
    AttributedTitle,
    TitleColor,
    Image,
    Background,
}

#[derive(Default)]
struct Button {
    kind: i64,
    /// By control state.
    contents: BTreeMap<(Content, u64), Strong>,
    padding: Insets,
    label: Strong,
    image_view: Strong,
    configuration: Strong,
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("UIButton", "UIControl");
    class.class_method("buttonWithType:", |rt, class, kind: i64| new(rt, class, kind, Id::NIL));
    class.class_method("buttonWithType:primaryAction:", |rt, class, (kind, it): (_, _)| {
        new(rt, class, kind, it)
    });
    class.class_method("systemButtonWithPrimaryAction:", |rt, class, action: Id| {
        new(rt, class, 1, action)
    });
    class.class_method(
        "buttonWithConfiguration:primaryAction:",
        |rt, class, (with, action): (Id, Id)| {
            let button = new(rt, class, 1, action)?;
            rt.tell(button, "setConfiguration:", with).map(|()| button)
        },
    );
    class.method("_hostDecode:", |rt, this, coder: Id| {
        decode_as(rt, this, coder, "UIButton", decode)
    });
    class.method("_hostDescribe", |rt, this, ()| {
        let kind = rt.state::<Button>(this).kind;
        let icon = ICONS.iter().find(|it| it.0 == kind).map(|it| it.1.to_owned());
        let images = [Content::Image, Content::Background].map(|it| current(rt, this, it));
        let image = images.iter().find_map(|it| name_of_image(rt, *it));
        ViewDescription {
            text: title(rt, this)?.or(icon),
            image,
            ..control_face(rt, this, Role::Button)
        }
        .report(rt)
    });
    class.method("gestureRecognizerShouldBegin:", keeps_taps);
    class.getter("buttonType", |button: &mut Button| &mut button.kind);

    class.method("setTitle:forState:", |rt, this, it| set(rt, this, Content::Title, it));
    class.method("setAttributedTitle:forState:", |rt, this, it| {
        set(rt, this, Content::AttributedTitle, it)
    });
    class.method("setTitleColor:forState:", |rt, this, it| set(rt, this, Content::TitleColor, it));
    class.method("setImage:forState:", |rt, this, it| set(rt, this, Content::Image, it));
    class.method("setBackgroundImage:forState:", |rt, this, it| {
        set(rt, this, Content::Background, it)
    });
    class.method("titleForState:", |rt, this, state| Ok(get(rt, this, Content::Title, state)));
    class.method("attributedTitleForState:", |rt, this, state| {
        Ok(get(rt, this, Content::AttributedTitle, state))
    });
    class.method("titleColorForState:", |rt, this, state| {
        Ok(get(rt, this, Content::TitleColor, state))
    });
    class.method("imageForState:", |rt, this, state| Ok(get(rt, this, Content::Image, state)));
    class.method("backgroundImageForState:", |rt, this, state| {
        Ok(get(rt, this, Content::Background, state))
    });
    class.method("currentTitle", |rt, this, ()| Ok(current(rt, this, Content::Title)));
    class.method("currentAttributedTitle", |rt, this, ()| {
        Ok(current(rt, this, Content::AttributedTitle))
    });
    class.method("currentTitleColor", |rt, this, ()| Ok(current(rt, this, Content::TitleColor)));
    class.method("currentImage", |rt, this, ()| Ok(current(rt, this, Content::Image)));
    class.method("currentBackgroundImage", |rt, this, ()| {
        Ok(current(rt, this, Content::Background))
    });
    class.getter("configuration", |button: &mut Button| &mut button.configuration);
    class.method("setConfiguration:", set_configuration);

    class.method("titleLabel", |rt, this, ()| label(rt, this));
    class.method("imageView", |rt, this, ()| {
        let make = |rt: &mut Runtime| add_new(rt, this, "_UIButtonImageView", Rect::default());
        let view = lazily(rt, this, |button: &mut Button| &mut button.image_view, make)?;
        refresh(rt, this).map(|()| view)
    });
    class.method("font", |rt, this, ()| label(rt, this).and_then(|label| rt.get(label, "font")));
    class.method("setFont:", |rt, this, font: Id| {
        label(rt, this).and_then(|it| rt.tell(it, "setFont:", font))
    });
    class.method("_hostStateChanged", |rt, this, ()| refresh(rt, this));
    class.method("intrinsicContentSize", |rt, this, ()| natural_size(rt, this));
    class.method("sizeThatFits:", |rt, this, ()| natural_size(rt, this));
    class.method("layoutSubviews", |rt, this, ()| lay_out(rt, this));
    class.getter("contentEdgeInsets", |button: &mut Button| &mut button.padding);
    class.method("setContentEdgeInsets:", |rt, this, padding: Insets| {
        rt.state::<Button>(this).padding = padding;
        content_changed(rt, this);
        Ok(())
    });
    class.objects("menu");
    class.flags(false, "showsMenuAsPrimaryAction");
    class.method("_hostTappedAt:", |rt, this, ()| {
        let (shows, menu): (bool, _) =
            (rt.send(this, "showsMenuAsPrimaryAction", ())?, rt.get(this, "menu")?);
        if shows { rt.tell(menu, "_hostShowFrom:", this) } else { Ok(()) }
    });
    class.insets("titleEdgeInsets imageEdgeInsets");
    class.flags(true, "adjustsImageWhenHighlighted adjustsImageWhenDisabled");
    class.flags(
        false,
        "showsTouchWhenHighlighted reversesTitleShadowWhenHighlighted isPointerInteractionEnabled",
    );
    class.ignore(&[
        "setTitleShadowColor:forState:",
        "setPreferredSymbolConfiguration:forImageInState:",
    ]);

    for (class, superclass) in [("UIButtonLabel", "UILabel"), ("_UIButtonImageView", "UIImageView")]
    {
        let class = library.class(class, superclass);
        class.method("_hostDescribe", |rt, _, ()| {
            ViewDescription { is_part: true, ..ViewDescription::default() }.report(rt)
        });
    }

    let class = library.class("UIButtonConfiguration", "NSObject");
    for style in [
        "plain",
        "tinted",
        "gray",
        "filled",
        "borderless",
        "bordered",
        "borderedTinted",
        "borderedProminent",
    ] {
        class.class_method(&format!("{style}ButtonConfiguration"), |rt, class, ()| {
            Ok(rt.instantiate(class))
        });
    }
    class.method("initWithCoder:", |rt, this, coder: Id| {
        let setters = [
            ("title", "setTitle:"),
            ("attributedTitle", "setAttributedTitle:"),
            ("image", "setImage:"),
        ];
        Coder::current(rt, coder)
            .map_or(Ok(()), |saved| saved.set_objects(rt, this, &setters))
            .map(|()| this)
    });
    class.objects("title attributedTitle subtitle image baseForegroundColor baseBackgroundColor");
    class.integers("cornerStyle buttonSize imagePlacement titleAlignment");
    class.reals("imagePadding titlePadding");
    class.insets("contentInsets");
}

fn new(rt: &mut Runtime, class: Id, kind: i64, action: Id) -> Result<Id> {
    let is_icon = ICONS.iter().any(|it| it.0 == kind);
    let Size { width, height } = if is_icon { ICON_SIZE } else { Size::default() };
    let button = rt.alloc(class)?;
    let button = rt.send(button, "initWithFrame:", Rect::new(0.0, 0.0, width, height))?;
    rt.state::<Button>(button).kind = kind;
    if !action.is_nil() {
        take_contents(rt, button, action, &[(Content::Title, "title"), (Content::Image, "image")])?;
        rt.tell(button, "addAction:forControlEvents:", (action, PRIMARY_ACTION))?;
    }
    Ok(button)
}

fn set_configuration(rt: &mut Runtime, this: Id, configuration: Strong) -> Result<()> {
    let from = configuration.id();
    rt.state::<Button>(this).configuration = configuration;
    let getters = [
        (Content::Title, "title"),
        (Content::AttributedTitle, "attributedTitle"),
        (Content::Image, "image"),
    ];
    take_contents(rt, this, from, &getters)
}

fn take_contents(rt: &mut Runtime, this: Id, from: Id, getters: &[(Content, &str)]) -> Result<()> {
    for (content, getter) in getters {
        if let Some(value) = rt.get(from, getter)?.non_nil() {
            set(rt, this, *content, (value, 0))?;
        }
    }
    Ok(())
}

fn decode(rt: &mut Runtime, this: Id, saved: &Coder) -> Result<()> {
    let state = rt.state::<Button>(this);
    state.kind = saved.integer("UIButtonType", 0);
    state.padding = saved.insets("UIContentEdgeInsets").unwrap_or_default();
    let keys = [
        (Content::Title, "UITitle"),
        (Content::AttributedTitle, "UIAttributedTitle"),
        (Content::Image, "UIImage"),
        (Content::Background, "UIBackgroundImage"),
    ];
    for (state, contents) in saved.node().dictionary("UIButtonStatefulContent") {
        for (content, node) in keys.iter().filter_map(|it| Some((it.0, contents.object(it.1)?))) {
            let value = saved.decode(rt, node)?;
            set(rt, this, content, (value, state.as_number().unwrap_or(0.0) as u64))?;
        }
    }
    saved.set_objects(
        rt,
        this,
        &[("UIFont", "setFont:"), ("UIButtonConfiguration", "setConfiguration:")],
    )
}

fn set(rt: &mut Runtime, this: Id, content: Content, (value, state): (Id, u64)) -> Result<()> {
    let is_text = matches!(content, Content::Title | Content::AttributedTitle);
    let value = if is_text { rt.get(value, "copy")? } else { value };
    let value = rt.strong(value);
    rt.state::<Button>(this).contents.insert((content, state), value);
    content_changed(rt, this);
    refresh(rt, this)
}

/// A state with nothing of its own shows what the normal state has.
fn get(rt: &mut Runtime, this: Id, content: Content, state: u64) -> Id {
    let contents = &rt.state::<Button>(this).contents;
    [state, 0]
        .iter()
        .find_map(|state| contents.get(&(content, *state))?.id().non_nil())
        .unwrap_or_default()
}

fn current(rt: &mut Runtime, this: Id, content: Content) -> Id {
    let state = rt.state::<Control>(this).state;
    get(rt, this, content, state)
}

fn title(rt: &mut Runtime, this: Id) -> Result<Option<String>> {
    let [attributed, plain] =
        [Content::AttributedTitle, Content::Title].map(|it| current(rt, this, it));
    let attributed: Option<String> = rt.send(attributed, "string", ())?;
    Ok(attributed.or_else(|| rt.string(plain)).filter(|title| !title.is_empty()))
}

fn label(rt: &mut Runtime, this: Id) -> Result<Id> {
    let make = |rt: &mut Runtime| add_new(rt, this, "UIButtonLabel", Rect::default());
    let label = lazily(rt, this, |button: &mut Button| &mut button.label, make)?;
    refresh(rt, this).map(|()| label)
}

/// The label and the image view exist only once the app has asked for them.
fn refresh(rt: &mut Runtime, this: Id) -> Result<()> {
    let state = rt.state::<Button>(this);
    let (label, image_view) = (state.label.id(), state.image_view.id());
    let (title, image) = (title(rt, this)?, current(rt, this, Content::Image));
    rt.tell(label, "setText:", title)?;
    rt.tell(image_view, "setImage:", image)
}

/// Those of the image and of the title.
fn part_sizes(rt: &mut Runtime, this: Id) -> Result<[Size; 2]> {
    let label = rt.state::<Button>(this).label.id();
    let (font, image) = (rt.get(label, "font")?, current(rt, this, Content::Image));
    let text = title(rt, this)?.map(|title| Metrics::of(rt, font).measure(&title, 0.0, 1));
    Ok([size_of_image(rt, image), text.unwrap_or_default()])
}

fn natural_size(rt: &mut Runtime, this: Id) -> Result<Size> {
    let Button { kind, padding, .. } = *rt.state(this);
    if ICONS.iter().any(|it| it.0 == kind) {
        return Ok(ICON_SIZE);
    }
    let [image, text] = part_sizes(rt, this)?;
    let background = current(rt, this, Content::Background);
    let mut content = size(image.width + text.width, image.height.max(text.height));
    if image.width == 0.0 && padding == Insets::default() && background.is_nil() {
        content = size(content.width.max(30.0), content.height.max(18.0) + TITLE_PADDING);
    }
    let background = size_of_image(rt, background);
    Ok(size(
        (content.width + padding.left + padding.right).max(background.width),
        (content.height + padding.top + padding.bottom).max(background.height),
    ))
}

fn lay_out(rt: &mut Runtime, this: Id) -> Result<()> {
    let state = rt.state::<Button>(this);
    let (label, image_view, padding) = (state.label.id(), state.image_view.id(), state.padding);
    let [image, text] = part_sizes(rt, this)?;
    let middle = inset(bounds(rt, this), padding).center();
    let left = middle.x - (image.width + text.width) / 2.0;
    place(rt, image_view, Rect { x: left, ..centered(image, middle) })?;
    place(rt, label, Rect { x: left + image.width, ..centered(text, middle) })
}
