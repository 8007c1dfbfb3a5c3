//! A compiled storyboard's table of contents, from its `Info.plist`.

use std::collections::BTreeMap;

use plist::Value;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Storyboard {
    /// Without its extension.
    pub name: String,
    /// The identifier of its first scene.
    pub entry: Option<String>,
    /// The nib of each scene, by the scene's identifier.
    pub scenes: BTreeMap<String, String>,
    /// The identifiers that stand for scenes elsewhere. Look here before `scenes`.
    pub references: BTreeMap<String, Reference>,
    pub(super) folder: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reference {
    pub storyboard: String,
    /// `None` for that storyboard's first scene.
    pub scene: Option<String>,
    /// The identifier of the bundle that holds it, if that is another.
    pub bundle: Option<String>,
}

impl Storyboard {
    pub(super) fn new(name: &str, folder: String, info: &Value) -> Self {
        let entries = |key| field(info, key).and_then(Value::as_dictionary).into_iter().flatten();
        let reference = |value| Reference {
            storyboard: text(value, "UIReferencedStoryboardName").unwrap_or_else(|| name.into()),
            scene: text(value, "UIReferencedControllerIdentifier"),
            bundle: text(value, "UIReferencedBundleIdentifier"),
        };
        Self {
            name: name.to_owned(),
            entry: text(info, "UIStoryboardDesignatedEntryPointIdentifier"),
            scenes: entries("UIViewControllerIdentifiersToNibNames")
                .filter_map(|(scene, nib)| Some((scene.clone(), nib.as_string()?.to_owned())))
                .collect(),
            references: entries("UIViewControllerIdentifiersToExternalStoryboardReferences")
                .map(|(scene, value)| (scene.clone(), reference(value)))
                .collect(),
            folder,
        }
    }
}

fn field<'a>(value: &'a Value, key: &str) -> Option<&'a Value> {
    value.as_dictionary()?.get(key)
}

fn text(value: &Value, key: &str) -> Option<String> {
    field(value, key)?.as_string().map(str::to_owned)
}
