//! A class's name as its author wrote it.

/// Drops the module, Swift's mangling, generic arguments and key-value observing's disguise.
///
/// A Swift class is registered as `_TtC4Shop4Cart`, with one more `C`, `V` or `O` for each type that
/// it is nested in, `G` first if it is generic, and `P33_` and a file's hash if it is private.
pub fn plain_class_name(runtime_name: &str) -> &str {
    let name = runtime_name.strip_prefix("NSKVONotifying_").unwrap_or(runtime_name);
    match name.strip_prefix("_Tt").and_then(last_mangled_name) {
        Some(name) => name,
        None => name.split('<').next().and_then(|name| name.rsplit('.').next()).unwrap_or(name),
    }
}

fn last_mangled_name(mangled: &str) -> Option<&str> {
    let mangled = mangled.strip_prefix('G').unwrap_or(mangled);
    let module = mangled.trim_start_matches(['C', 'V', 'O']);
    let (mut name, mut rest) = counted(module)?;
    for _ in 0..mangled.len() - module.len() {
        if let Some(private) = rest.strip_prefix('P') {
            rest = counted(private)?.1;
        }
        (name, rest) = counted(rest)?;
    }
    Some(name)
}

fn counted(text: &str) -> Option<(&str, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.split_at_checked(text[..text.len() - rest.len()].parse().ok()?)
}

#[cfg(test)]
mod tests {
    use super::plain_class_name;

    #[test]
    fn names_lose_their_disguises() {
        for (runtime, plain) in [
            ("CartViewController", "CartViewController"),
            ("Shop.Cart", "Cart"),
            ("NSKVONotifying_Shop.Cart", "Cart"),
            ("_TtC4Shop4Cart", "Cart"),
            ("_TtCC4Shop4Cart5Inner", "Inner"),
            ("_TtC4ShopP33_0123456789ABCDEF0123456789ABCDEF6Hidden", "Hidden"),
            ("_TtGC7SwiftUI19UIHostingControllerV4Shop4Root_", "UIHostingController"),
            ("SwiftUI.UIHostingController<Shop.Root>", "UIHostingController"),
            ("_TtC99Short", "_TtC99Short"),
        ] {
            assert_eq!(plain_class_name(runtime), plain);
        }
    }
}
