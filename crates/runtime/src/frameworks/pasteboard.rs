//! `UIPasteboard`: one text, which starts as a marked value that another app copied.

use super::marks::PASTED;
use crate::objc::{Id, Library, Runtime};

#[derive(Default)]
struct Text(Option<String>);

pub(super) fn define(library: &mut Library) {
    let class = library.class("UIPasteboard", "NSObject");
    class.class_method("generalPasteboard", |rt, _, ()| {
        rt.singleton("UIPasteboard", |rt| {
            let text = Text(Some(PASTED.value(rt).to_owned()));
            Ok(rt.make_with("UIPasteboard", text))
        })
    });
    class.property("string", |text: &mut Text| &mut text.0);
    class.method("hasStrings", |rt, this, ()| Ok(rt.state::<Text>(this).0.is_some()));
    class.method("strings", |rt, this, ()| Ok(strings(rt, this)));
    class.method("items", |rt, this, ()| {
        let texts = strings(rt, this).into_iter();
        Ok(texts
            .map(|text| rt.new_dictionary(&[("public.utf8-plain-text", text)]))
            .collect::<Vec<_>>())
    });
    class.methods(&["hasURLs", "hasImages"], |_, _, ()| Ok(false));
    class.methods(&["URL", "image"], |_, _, ()| Ok(Id::NIL));
}

fn strings(rt: &mut Runtime, this: Id) -> Vec<Id> {
    rt.state::<Text>(this).0.clone().iter().map(|text| rt.new_string(text)).collect()
}
