//! The embedded libraries that an app lacks, or that a plan runs it without.

use cydios_app::binary::{AbsentLibrary, Program, Role, library_name};
use cydios_app::bundle::{Bundle, installation_faults};
use cydios_core::ui::{nearest, printable};
use cydios_plan::plan::Document;

use super::exit::Failure;
use super::output;

#[derive(clap::Args)]
pub struct LibraryArguments {
    /// Go on when the app links a library that its bundle lacks. A headless run gives it an inert stand-in
    #[arg(long)]
    pub allow_missing_libraries: bool,
}

/// An app as the headless device is to run it.
pub struct Lightened {
    pub app: Bundle,
    /// The libraries that get inert stand-ins, by name.
    pub stand_ins: Vec<String>,
}

impl LibraryArguments {
    /// Fails if iOS would not launch `app`.
    pub fn require(&self, app: &Bundle) -> Result<(), Failure> {
        self.complaint(app).map_or(Ok(()), |complaint| Err(Failure::failed(complaint)))
    }

    /// Why iOS would not launch `app`, unless that is allowed. Code that cannot be read at all is
    /// left for whatever needs it to report.
    pub fn complaint(&self, app: &Bundle) -> Option<String> {
        self.complaint_of(app, &Program::load(app).ok()?)
    }

    /// As [`LibraryArguments::require`], and takes out the libraries that the plan is `without`.
    pub fn lighten(&self, app: &Bundle, document: &Document) -> Result<Lightened, Failure> {
        let Ok(program) = Program::load(app) else {
            return Ok(Lightened { app: app.clone(), stand_ins: Vec::new() });
        };
        if let Some(complaint) = self.complaint_of(app, &program) {
            return Err(Failure::failed(complaint));
        }
        let mut stand_ins: Vec<_> = missing(&program).map(|library| library.name.clone()).collect();
        let embedded = || program.images().iter().filter(|image| image.role == Role::Framework);
        let mut paths = Vec::new();
        for written in &document.whole().without {
            let name = library_name(written.trim_end_matches(".framework"));
            if let Some(image) = embedded().find(|image| library_name(&image.path) == name) {
                paths.push(image.path.clone());
                stand_ins.push(name.to_owned());
            } else if program.absent_libraries().all(|library| library.name != name) {
                let meant = nearest(name, embedded().map(|image| library_name(&image.path)));
                let hint =
                    meant.map(|meant| format!("; did you mean {meant}?")).unwrap_or_default();
                let place = document.place(written.span);
                output::warn(&format!("{place}: the app embeds no library called {name}{hint}"));
            }
        }
        stand_ins.sort();
        stand_ins.dedup();
        Ok(Lightened { app: app.without(&paths), stand_ins })
    }

    fn complaint_of(&self, app: &Bundle, program: &Program) -> Option<String> {
        let line = |library: &AbsentLibrary| match &library.damage {
            Some(damage) => format!("\n  {}: {damage}", library.name),
            None => format!("\n  {}: it is not in the bundle", library.name),
        };
        let unloaded: String =
            missing(program).chain(program.unfit_libraries()).map(line).collect();
        let faults = installation_faults(app).into_iter().chain(program.executable_fault());
        let faults: String = faults.map(|fault| format!("\n  {}", printable(&fault))).collect();
        let source = app.source().display();
        if self.allow_missing_libraries {
            None
        } else if !unloaded.is_empty() {
            Some(format!(
                "iOS would not launch {source}, since it cannot load what the app links:{unloaded}\n\
                 embed each in the build, or go on without them with --allow-missing-libraries"
            ))
        } else if !faults.is_empty() {
            Some(format!(
                "iOS would not install or launch {source}:{faults}\n\
                 mend the build, or go on in spite of that with --allow-missing-libraries"
            ))
        } else {
            None
        }
    }
}

fn missing(program: &Program) -> impl Iterator<Item = &AbsentLibrary> {
    program.absent_libraries().filter(|library| library.is_required)
}
