//! `NSValueTransformer`'s register of names.

use std::collections::BTreeMap;

use crate::objc::{Id, Library, Strong};

const UNARCHIVER: &str = "NSSecureUnarchiveFromDataTransformer";

#[derive(Default)]
struct Transformers(BTreeMap<String, Strong>);

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSValueTransformer", "NSObject");
    class.class_method(
        "setValueTransformer:forName:",
        |rt, _, (transformer, name): (Strong, String)| {
            rt.global::<Transformers>().0.insert(name, transformer);
            Ok(())
        },
    );
    class.class_method("valueTransformerForName:", |rt, _, name: String| {
        if let Some(transformer) = rt.global::<Transformers>().0.get(&name) {
            return Ok(transformer.id());
        }
        // A class's name stands for an instance of it.
        if rt.class(&name).is_nil() {
            return Ok(Id::NIL);
        }
        let transformer = rt.new_object(&name)?;
        let owner = rt.strong(transformer);
        rt.global::<Transformers>().0.insert(name, owner);
        Ok(transformer)
    });
    class.class_method("allowsReverseTransformation", |_, _, ()| Ok(true));
    class.class_method("transformedValueClass", |rt, _, ()| Ok(rt.class("NSObject")));
    class.method("transformedValue:", |_, _, value: Id| Ok(value));
    class.method("reverseTransformedValue:", |rt, this, value: Id| {
        rt.send::<Id>(this, "transformedValue:", value)
    });

    let class = library.class(UNARCHIVER, "NSValueTransformer");
    class.class_method("allowedTopLevelClasses", |rt, _, ()| {
        Ok([
            "NSArray",
            "NSDictionary",
            "NSSet",
            "NSString",
            "NSNumber",
            "NSDate",
            "NSData",
            "NSURL",
            "NSUUID",
            "NSNull",
        ]
        .map(|name| rt.class(name))
        .to_vec())
    });
    class.method("transformedValue:", |rt, _, data: Id| {
        rt.send_class::<Id>("NSKeyedUnarchiver", "unarchiveObjectWithData:", data)
    });
    class.method("reverseTransformedValue:", |rt, _, value: Id| {
        rt.send_class::<Id>("NSKeyedArchiver", "archivedDataWithRootObject:", value)
    });
    library.string_constant("NSSecureUnarchiveFromDataTransformerName", UNARCHIVER);
}
