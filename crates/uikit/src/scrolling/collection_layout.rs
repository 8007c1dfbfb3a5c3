//! `UICollectionViewLayout`, its attributes, and the cells that they place.

use cydios_core::ui::{Point, Rect, Role};
use cydios_runtime::objc::{Id, Library, Result, Runtime, Size, Strong, Weak};

use super::reuse::{Reusable, content_view};
use crate::coder::decode_as;
use crate::declare::Cosmetic;
use crate::geometry::{at_origin, centered, size_of};
use crate::view::state::{bounds, place, set_needs_layout};
use crate::view_description::ViewDescription;

#[derive(Default)]
pub struct Layout {
    pub collection: Weak,
    pub is_prepared: bool,
}

#[derive(Clone)]
pub struct Attributes {
    pub path: Strong,
    /// `None` for a cell.
    pub kind: Option<String>,
    pub frame: Rect,
    pub alpha: f64,
    pub hidden: bool,
    pub z_index: i64,
}

impl Default for Attributes {
    fn default() -> Self {
        Self {
            path: Strong::default(),
            kind: None,
            frame: Rect::default(),
            alpha: 1.0,
            hidden: false,
            z_index: 0,
        }
    }
}

pub fn collection_of(rt: &mut Runtime, layout: Id) -> Id {
    let collection = rt.state::<Layout>(layout).collection;
    rt.upgrade(collection)
}

pub fn invalidate(rt: &mut Runtime, layout: Id, (): ()) -> Result<()> {
    if !layout.is_nil() {
        rt.state::<Layout>(layout).is_prepared = false;
        let collection = collection_of(rt, layout);
        set_needs_layout(rt, collection);
    }
    Ok(())
}

pub fn prepare(rt: &mut Runtime, layout: Id) -> Result<()> {
    if layout.is_nil() || std::mem::replace(&mut rt.state::<Layout>(layout).is_prepared, true) {
        return Ok(());
    }
    rt.tell(layout, "prepareLayout", ())?;
    // Setting a layout's properties while preparing it does not call for another round.
    rt.state::<Layout>(layout).is_prepared = true;
    Ok(())
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("UICollectionViewLayout", "NSObject");
    class.method("initWithCoder:", |_, this, ()| Ok(this));
    class.getter("collectionView", |it: &mut Layout| &mut it.collection);
    class.method("invalidateLayout", invalidate);
    class.method("collectionViewContentSize", |_, _, ()| Ok(Size::default()));
    class.method("layoutAttributesForElementsInRect:", |rt, this, ()| {
        rt.note_gap(&format!("-[{} layoutAttributesForElementsInRect:]", rt.class_name_of(this)));
        Ok(Id::NIL)
    });
    class.ignore(&[
        "_hostMeasureCell:at:",
        "_hostForgetSizes",
        "prepareLayout",
        "shouldInvalidateLayoutForBoundsChange:",
        "layoutAttributesForItemAtIndexPath:",
    ]);

    let class = library.class("UICollectionViewLayoutAttributes", "NSObject");
    class.class_method("layoutAttributesForCellWithIndexPath:", |rt, class, path: Strong| {
        Ok(new(rt, class, Attributes { path, ..Attributes::default() }))
    });
    class.class_method(
        "layoutAttributesForSupplementaryViewOfKind:withIndexPath:",
        |rt, class, (kind, path): (Option<String>, Strong)| {
            Ok(new(rt, class, Attributes { path, kind, ..Attributes::default() }))
        },
    );
    class.method("copyWithZone:", |rt, this, ()| {
        let state = rt.state::<Attributes>(this).clone();
        Ok(new(rt, rt.class_of(this), state))
    });
    class.property("indexPath", |it: &mut Attributes| &mut it.path);
    class.property("frame", |it: &mut Attributes| &mut it.frame);
    class.property("alpha", |it: &mut Attributes| &mut it.alpha);
    class.property("isHidden", |it: &mut Attributes| &mut it.hidden);
    class.property("zIndex", |it: &mut Attributes| &mut it.z_index);
    class.getter("representedElementKind", |it: &mut Attributes| &mut it.kind);
    class.method("representedElementCategory", |rt, this, ()| {
        Ok(u64::from(rt.state::<Attributes>(this).kind.is_some()))
    });
    class.method("center", |rt, this, ()| Ok(rt.state::<Attributes>(this).frame.center()));
    class.method("size", |rt, this, ()| Ok(size_of(rt.state::<Attributes>(this).frame)));
    class.method("bounds", |rt, this, ()| {
        Ok(at_origin(size_of(rt.state::<Attributes>(this).frame)))
    });
    class.method("setCenter:", |rt, this, center: Point| {
        reframe(rt, this, |it| centered(size_of(it), center))
    });
    class.method("setSize:", |rt, this, size: Size| {
        reframe(rt, this, |it| centered(size, it.center()))
    });
    define_cells(library);
}

fn define_cells(library: &mut Library) {
    let class = library.class("UICollectionReusableView", "UIView");
    class.getter("reuseIdentifier", |it: &mut Reusable| &mut it.identifier);
    class.ignore(&["prepareForReuse", "applyLayoutAttributes:"]);
    class.method("preferredLayoutAttributesFittingAttributes:", |rt, this, attributes: Id| {
        let content = rt.state::<Reusable>(this).content.id();
        if !rt.send::<Vec<Id>>(content, "constraints", ())?.is_empty() {
            let estimate = size_of(rt.state::<Attributes>(attributes).frame);
            let fitting: Size = rt.send(content, "systemLayoutSizeFittingSize:", estimate)?;
            reframe(rt, attributes, |it| centered(fitting, it.center()))?;
        }
        Ok(attributes)
    });

    let class = library.class("UICollectionViewCell", "UICollectionReusableView");
    class.method("_hostDecode:", |rt, this, coder: Id| {
        decode_as(rt, this, coder, "UICollectionViewCell", |rt, this, saved| {
            rt.state::<Reusable>(this).content = saved.strong(rt, "UIContentView")?;
            Ok(())
        })
    });
    class.method("_hostDescribe", |rt, this, ()| {
        let Reusable { row, selected, .. } = *rt.state(this);
        ViewDescription { row, selected, ..ViewDescription::new(Role::Cell) }.report(rt)
    });
    class.method("contentView", |rt, this, ()| content_view(rt, this, "UIView"));
    class.method("layoutSubviews", |rt, this, ()| {
        let content = rt.state::<Reusable>(this).content.id();
        place(rt, content, bounds(rt, this))
    });
    class.property("isSelected", |it: &mut Reusable| &mut it.selected);
    class.property("selectionSegueTemplate", |it: &mut Reusable| &mut it.segues[0]);
    class.objects("backgroundView selectedBackgroundView");
    class.flags(false, "isHighlighted");
    library.class("UICollectionViewCellContentView", "UIView");
}

pub fn new(rt: &mut Runtime, class: Id, attributes: Attributes) -> Id {
    let object = rt.instantiate(class);
    *rt.state(object) = attributes;
    object
}

fn reframe(rt: &mut Runtime, this: Id, change: impl FnOnce(Rect) -> Rect) -> Result<()> {
    let frame = &mut rt.state::<Attributes>(this).frame;
    *frame = change(*frame);
    Ok(())
}
