//! UIKit's additions to `NSIndexPath` and `NSValue`.

use crate::emulator::objc::{Id, Insets, Library, Runtime, Size, Transform};
use crate::ui::{Point, Rect, Row};

pub(super) fn new_path(rt: &mut Runtime, row: Row) -> Id {
    rt.new_index_path(&[row.section as u64, row.row as u64])
}

pub(super) fn new_paths(rt: &mut Runtime, rows: impl IntoIterator<Item = Row>) -> Vec<Id> {
    rows.into_iter().map(|row| new_path(rt, row)).collect()
}

pub(super) fn row_of(rt: &mut Runtime, path: Id) -> Option<Row> {
    match rt.index_path(path)[..] {
        [section, row] => Some(Row { section: section as usize, row: row as usize }),
        [section] => Some(Row { section: section as usize, row: 0 }),
        _ => None,
    }
}

pub(super) fn define(library: &mut Library) {
    let class = library.extend("NSIndexPath");
    for name in ["indexPathForRow:inSection:", "indexPathForItem:inSection:"] {
        class.class_method(name, |rt, _, (row, section): (usize, usize)| {
            Ok(new_path(rt, Row { section, row }))
        });
    }
    for name in ["row", "item"] {
        class.method(name, |rt, this, ()| Ok(row_of(rt, this).map_or(0, |it| it.row)));
    }
    class.method("section", |rt, this, ()| Ok(row_of(rt, this).map_or(0, |it| it.section)));

    let class = library.extend("NSValue");
    class.class_method("valueWithCGPoint:", |rt, _, value: Point| Ok(rt.new_value(value)));
    class.class_method("valueWithCGSize:", |rt, _, value: Size| Ok(rt.new_value(value)));
    class.class_method("valueWithCGRect:", |rt, _, value: Rect| Ok(rt.new_value(value)));
    class.class_method("valueWithUIOffset:", |rt, _, value: Size| Ok(rt.new_value(value)));
    class.class_method("valueWithUIEdgeInsets:", |rt, _, value: Insets| Ok(rt.new_value(value)));
    class.class_method("valueWithCGAffineTransform:", |rt, _, it: Transform| Ok(rt.new_value(it)));
    class.method("CGPointValue", |rt, this, ()| Ok(rt.value::<Point>(this).unwrap_or_default()));
    class.method("CGSizeValue", |rt, this, ()| Ok(rt.value::<Size>(this).unwrap_or_default()));
    class.method("CGRectValue", |rt, this, ()| Ok(rt.value::<Rect>(this).unwrap_or_default()));
    class.method("UIOffsetValue", |rt, this, ()| Ok(rt.value::<Size>(this).unwrap_or_default()));
    class.method("UIEdgeInsetsValue", |rt, this, ()| {
        Ok(rt.value::<Insets>(this).unwrap_or_default())
    });
    class.method("CGAffineTransformValue", |rt, this, ()| {
        Ok(rt.value::<Transform>(this).unwrap_or_default())
    });
}
