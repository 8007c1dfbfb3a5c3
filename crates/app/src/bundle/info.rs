//! What `Info.plist` says about an app.

use plist::{Dictionary, Value};

#[derive(Clone, Debug)]
pub struct Info {
    pub identifier: String,
    /// The name under the icon.
    pub name: String,
    pub executable: String,
    pub version: Option<String>,
    pub development_language: Option<String>,
    /// The first storyboard, without its extension. The scene manifest's comes before the app's.
    pub main_storyboard: Option<String>,
    pub main_nib: Option<String>,
    /// The class name as the manifest has it, with its module if it is Swift.
    pub scene_delegate: Option<String>,
    pub principal_class: Option<String>,
    pub values: Dictionary,
}

impl Info {
    /// `None` if the list names no executable, and so describes no app.
    pub(super) fn new(values: Dictionary) -> Option<Self> {
        let own =
            |key: &str| text(&values, &format!("{key}~iphone")).or_else(|| text(&values, key));
        let scene = first_scene(&values);
        let of_scene = |key| text(scene?, key);
        let executable = own("CFBundleExecutable")?;
        let name = own("CFBundleDisplayName").or_else(|| own("CFBundleName"));
        Some(Self {
            identifier: own("CFBundleIdentifier").unwrap_or_default(),
            name: name.unwrap_or_else(|| executable.clone()),
            executable,
            version: own("CFBundleShortVersionString").or_else(|| own("CFBundleVersion")),
            development_language: own("CFBundleDevelopmentRegion"),
            main_storyboard: of_scene("UISceneStoryboardFile")
                .or_else(|| own("UIMainStoryboardFile"))
                .or_else(|| own("UIMainStoryboardFile~ipad")),
            main_nib: own("NSMainNibFile").or_else(|| own("NSMainNibFile~ipad")),
            scene_delegate: of_scene("UISceneDelegateClassName"),
            principal_class: own("NSPrincipalClass"),
            values,
        })
    }
}

fn text(values: &Dictionary, key: &str) -> Option<String> {
    values.get(key).and_then(Value::as_string).filter(|text| !text.is_empty()).map(String::from)
}

fn first_scene(values: &Dictionary) -> Option<&Dictionary> {
    let manifest = values.get("UIApplicationSceneManifest")?.as_dictionary()?;
    let roles = manifest.get("UISceneConfigurations")?.as_dictionary()?;
    roles.get("UIWindowSceneSessionRoleApplication")?.as_array()?.first()?.as_dictionary()
}
