//! Puts a trail into words.

use cydios_app::binary::Address;
use cydios_core::model::{CodeSite, Evidence};
use cydios_core::ui::plain_class_name;

use super::record::Survey;
use crate::code::code_site;
use crate::flow::{Frame, Label, Trail};
use crate::uikit::Source;

impl Survey<'_> {
    /// The chain of calls, of which the last `does` something: `sends openURL:`.
    pub fn evidence(&self, trail: &Trail, does: &str) -> Vec<Evidence> {
        let callers = self.callers(trail);
        let mut evidence = Vec::new();
        for (index, (name, site)) in callers.iter().enumerate() {
            let what = match callers.get(index + 1) {
                Some((callee, _)) => format!("{name} leads to {callee}"),
                None => format!("{name} {does}"),
            };
            evidence.push(Evidence { what, file: None, code: self.code_site(*site) });
        }
        if let Some(branch) = trail.branch {
            let what = "a branch that could not be decided comes first".into();
            evidence.push(Evidence { what, file: None, code: self.code_site(branch) });
        }
        evidence
    }

    /// How a widget is bound: only the last call matters.
    pub(super) fn binding_evidence(&self, source: &Source, does: &str) -> Option<Evidence> {
        layout_evidence(source).or_else(|| {
            let (name, site) = self.callers(&source.trail).pop()?;
            Some(Evidence {
                what: format!("{name} {does}"),
                file: None,
                code: self.code_site(site),
            })
        })
    }

    pub(super) fn call_evidence(&self, source: &Source, api: &str) -> Vec<Evidence> {
        let does = match api {
            "segue" => "performs a segue".into(),
            _ if api.ends_with(':') => format!("sends {api}"),
            _ => format!("shows it through {api}"),
        };
        let mut evidence = self.evidence(&source.trail, &does);
        evidence.extend(layout_evidence(source));
        if evidence.is_empty() {
            evidence.push(Evidence {
                what: format!("it is shown through {api}"),
                file: None,
                code: None,
            });
        }
        evidence
    }

    /// Each method, with the innermost call that it makes. Functions and closures have no names,
    /// and come and go with optimisation, so they count as part of the method that led to them.
    fn callers(&self, trail: &Trail) -> Vec<(String, Address)> {
        let mut callers: Vec<(String, Address)> = Vec::new();
        for frame in &trail.frames {
            match (self.name_of(frame), callers.last_mut()) {
                (None, Some((_, site))) => *site = frame.site,
                (name, _) => callers.push((name.unwrap_or_else(|| "a closure".into()), frame.site)),
            }
        }
        callers
    }

    fn name_of(&self, frame: &Frame) -> Option<String> {
        let Label::Method { class, selector, is_class_method } = frame.label else { return None };
        let sign = if is_class_method { '+' } else { '-' };
        let class = plain_class_name(self.engine.classes.name(class));
        Some(format!("{sign}[{class} {}]", self.engine.name(selector)))
    }

    fn code_site(&self, address: Address) -> Option<CodeSite> {
        code_site(self.engine.program, address)
    }
}

fn layout_evidence(source: &Source) -> Option<Evidence> {
    let (file, what) = source.layout.as_ref()?;
    Some(Evidence {
        what: what.clone(),
        file: Some(file.to_string()).filter(|file| !file.is_empty()),
        code: None,
    })
}
