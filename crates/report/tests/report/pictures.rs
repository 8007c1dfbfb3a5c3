//! Differences and graphs, in which an app's texts must stay text.

use std::process::Command;

use cydios_core::model::{Difference, Model};
use cydios_report::difference;
use cydios_report::graph::{Picture, dot, html, mermaid};

use cydios_testkit::models::{fresh, model, screen};

const HOSTILE: &str = "</script><b>\"a\"|`#1`\n\\N&lt;\u{1b}";

fn hostile() -> Model {
    let mut model = model("launch Home; Home push Cart x; Cart push Pay Pay; Lost push Pay y");
    model.app.name = HOSTILE.into();
    screen(&mut model, "Cart").title = Some(HOSTILE.into());
    let button = &mut screen(&mut model, "Home").widgets[0];
    button.text = cydios_core::ui::Fact::Is(HOSTILE.into());
    model.transitions[1].trigger.widget = Some(button.clone());
    model.transitions[1].trigger.text = Some(HOSTILE.into());
    model
}

#[test]
fn a_difference_lists_what_was_added_removed_and_retitled() {
    let old = model(
        "launch Home; Home push Cart Cart; Home push Old Old; Home push Cart Bag; Cart back Home",
    );
    let mut new =
        model("launch Home; Home push Cart Bag; Home push Cart Basket; Cart present New New");
    screen(&mut new, "Home").title = Some("Shop".into());
    let changes = Difference::between(&old, &new);
    assert_eq!(
        difference::text(&changes),
        "Screens added (1)
  New
Screens removed (1)
  Old
Screens retitled (1)
  Home: no known title is now \"Shop\"
Transitions added (1)
  Cart → New (present): \"New\"
Transitions removed (1)
  Home → Old (push): \"Old\"
Transitions retitled (1)
  Home → Cart (push): \"Cart\" is now \"Basket\"
"
    );
    let json: serde_json::Value = serde_json::from_str(&difference::json(&changes)).unwrap();
    assert_eq!((&json["version"], &json["screens"]["added"][0]["id"]), (&1.into(), &"New".into()));
    assert!(difference::markdown(&changes).contains("```mermaid\nflowchart LR\n"));
    assert!(Difference::between(&old, &old).is_empty());
}

#[test]
fn an_apps_texts_stay_text_in_every_format() {
    let picture = Picture::of(&hostile());
    assert!(dot(&picture).contains(r#"[label="</script><b>\"a\"|`#1`\\n\\N&amp;lt;\\u{1b}"];"#));
    let label =
        "#60;/script#62;#60;b#62;#34;a#34;#124;#96;#35;1#96;#92;n#92;N#38;lt#59;#92;u#123;1b#125;";
    assert!(mermaid(&picture).contains(&format!("-->|\"{label}\"|")));

    let changes = Difference::between(&Model::default(), &hostile());
    let spelled = r#"</script><b>"a"|`#1`\n\N&lt;\u{1b}"#;
    assert!(difference::text(&changes).contains(spelled));
    assert!(difference::markdown(&changes).contains(&format!("- `Cart`: `` {spelled} ``\n")));
    assert_eq!(html(&hostile()).matches("</script>").count(), 2);
    assert!(!fresh(&hostile()).text().contains('\u{1b}'));
}

/// The page's elements once its script has run, or `None` with no browser to run it.
fn in_chromium(page: &str, address: &str) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("model.html");
    std::fs::write(&file, page).unwrap();
    let is_root = Command::new("id").arg("-u").output().unwrap().stdout == b"0\n";
    let output = Command::new(std::env::var_os("CHROMIUM").unwrap_or("chromium".into()))
        .args("--headless --disable-gpu --disable-quic --no-first-run --disable-sync".split(' '))
        .args(["--disable-background-networking", "--disable-component-update", "--dump-dom"])
        .args(is_root.then_some("--no-sandbox"))
        .arg(format!("--user-data-dir={}", folder.path().join("profile").display()))
        .arg(format!("file://{}{address}", file.display()))
        .output()
        .inspect_err(|_| eprintln!("skipped: chromium is not installed"))
        .ok()?;
    let page = String::from_utf8(output.stdout).unwrap();
    Some(page.split("<script id=\"data\"").next().unwrap().to_owned())
}

#[test]
fn the_page_draws_searches_and_highlights_the_shortest_path() {
    let Some(page) = in_chromium(&html(&hostile()), "?search=pay#Cart") else { return };
    let class_of =
        |id: &str| page.split(&format!("<a href=\"#{id}\" class=\"")).nth(1)?.split('"').next();
    assert_eq!(class_of("Home"), Some("screen dim on-path"));
    assert_eq!(class_of("Cart"), Some("screen on-path chosen"));
    assert_eq!(class_of("Pay"), Some("screen"));
    assert_eq!(class_of("Lost"), Some("screen lost dim"));
    assert!(page.contains("2 of 4 screens match") && page.contains(">button \"Pay\"<"));
    assert!(page.contains("Titled “&lt;/script&gt;&lt;b&gt;") && !page.contains("<b>"));
}
