//! The names that Swift classes go by in the Objective-C runtime, in nibs and in `Info.plist`.

/// `Shop.Cart` for `_TtC4Shop4Cart`, as `NSStringFromClass` gives it. Other names stay as they are.
pub fn qualified_name(name: &str) -> String {
    parts(name).join(".")
}

/// The module, any enclosing types, and the class.
fn parts(name: &str) -> Vec<&str> {
    mangled_parts(name).unwrap_or_else(|| name.split('.').collect())
}

/// Each identifier follows its length. One after `P` only tells private types of two files apart.
fn mangled_parts(name: &str) -> Option<Vec<&str>> {
    let mut rest = name.strip_prefix("_Tt")?;
    let mut parts = Vec::new();
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (operators, number) = rest.split_at(start);
        let (digits, text) = number.split_at(number.find(|c: char| !c.is_ascii_digit())?);
        let (identifier, after) = text.split_at_checked(digits.parse().ok()?)?;
        if parts.is_empty() || !operators.ends_with('P') {
            parts.push(identifier);
        }
        rest = after;
    }
    (!parts.is_empty()).then_some(parts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn swift_names_lose_their_mangling() {
        let private = "_TtC4ShopP33_0123456789ABCDEF0123456789ABCDEF4Cart";
        for name in ["_TtC4Shop4Cart", "Shop.Cart", private] {
            assert_eq!(qualified_name(name), "Shop.Cart");
        }
        assert_eq!(qualified_name("_TtCO4Shop5Views5Cart2"), "Shop.Views.Cart2");
        assert_eq!(qualified_name("_TtP4Shop6Router_"), "Shop.Router");
        assert_eq!(qualified_name("Cart"), "Cart");
        assert_eq!(qualified_name("_TtC99Cart"), "_TtC99Cart");
    }
}
