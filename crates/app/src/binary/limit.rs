//! The parts of an app that are not native arm64 code, and so cannot be seen.

use std::fmt;

use super::objc::Metadata;
use crate::bundle::Bundle;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Limit {
    NoArm64 {
        architectures: Vec<String>,
    },
    /// The screens are made by a toolkit, from code in another language.
    Toolkit {
        name: &'static str,
        language: &'static str,
    },
}

/// A toolkit, its language, a class that it links into the app, and files that only it leaves.
const TOOLKITS: [(&str, &str, &str, &[&str]); 7] = [
    ("React Native", "JavaScript", "RCTBridge", &["main.jsbundle"]),
    ("Flutter", "Dart", "FlutterViewController", &["Frameworks/Flutter.framework/Flutter"]),
    ("Cordova", "HTML and JavaScript", "CDVViewController", &["www/cordova.js"]),
    ("Capacitor", "HTML and JavaScript", "CAPBridgeViewController", &["capacitor.config.json"]),
    ("Unity", "C#", "UnityAppController", &["Frameworks/UnityFramework.framework/UnityFramework"]),
    (".NET", "C#", "XamarinAssociatedObject", &["Xamarin.iOS.dll", "Microsoft.iOS.dll"]),
    ("Compose Multiplatform", "Kotlin", "CMPViewController", &[]),
];

pub fn toolkits(bundle: &Bundle, classes: &Metadata) -> Vec<Limit> {
    TOOLKITS
        .iter()
        .filter(|(_, _, class, files)| {
            classes.class(class).is_some() || files.iter().any(|file| bundle.contains(file))
        })
        .map(|&(name, language, ..)| Limit::Toolkit { name, language })
        .collect()
}

impl fmt::Display for Limit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoArm64 { architectures } => write!(
                formatter,
                "the app has no arm64 code (only {}), so only its storyboards and nibs can be seen. \
                 Build it for a device, or for the Simulator on Apple silicon",
                architectures.join(" and ")
            ),
            Self::Toolkit { name, language } => write!(
                formatter,
                "the app is made with {name}: the screens written in {language} cannot be seen, \
                 only the native ones around them"
            ),
        }
    }
}
