//! A class's name as its author wrote it.

/// The class alone: without its module, the types around it, and its generic arguments.
pub fn plain_class_name(runtime_name: &str) -> &str {
    class_name_parts(runtime_name).last().copied().unwrap_or(runtime_name)
}

/// `Shop.Cart` for `_TtC4Shop4Cart`, as `NSStringFromClass` gives it.
pub fn qualified_class_name(runtime_name: &str) -> String {
    class_name_parts(runtime_name).join(".")
}

/// The module, any enclosing types, and the class, without key-value observing's disguise.
fn class_name_parts(runtime_name: &str) -> Vec<&str> {
    let name = runtime_name.strip_prefix("NSKVONotifying_").unwrap_or(runtime_name);
    let demangled = name.strip_prefix("_Tt").and_then(mangled_parts);
    demangled.unwrap_or_else(|| name.split('<').next().unwrap_or(name).split('.').collect())
}

/// A Swift class is registered as `_TtC4Shop4Cart`, with one more `C`, `V` or `O` for each type that
/// it is nested in, `G` first if it is generic, and `P33_` and a file's hash if it is private. A
/// protocol has `P` in place of the `C`.
fn mangled_parts(mangled: &str) -> Option<Vec<&str>> {
    let mangled = mangled.strip_prefix('G').unwrap_or(mangled);
    let module = mangled.trim_start_matches(['C', 'V', 'O', 'P']);
    let (first, mut rest) = counted(module)?;
    let mut parts = vec![first];
    for _ in 0..mangled.len() - module.len() {
        if let Some(private) = rest.strip_prefix('P') {
            rest = counted(private)?.1;
        }
        let (name, after) = counted(rest)?;
        parts.push(name);
        rest = after;
    }
    Some(parts)
}

fn counted(text: &str) -> Option<(&str, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.split_at_checked(text[..text.len() - rest.len()].parse().ok()?)
}

#[cfg(test)]
mod tests {
    use super::{plain_class_name, qualified_class_name};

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

    #[test]
    fn qualified_names_keep_their_scopes() {
        let private = "_TtC4ShopP33_0123456789ABCDEF0123456789ABCDEF4Cart";
        for name in ["_TtC4Shop4Cart", "Shop.Cart", private] {
            assert_eq!(qualified_class_name(name), "Shop.Cart");
        }
        assert_eq!(qualified_class_name("_TtCO4Shop5Views5Cart2"), "Shop.Views.Cart2");
        assert_eq!(qualified_class_name("_TtP4Shop6Router_"), "Shop.Router");
        assert_eq!(qualified_class_name("_TtC99Cart"), "_TtC99Cart");
    }
}
