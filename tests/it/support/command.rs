//! Running the `cydios` binary.

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};

/// Starts a command line; `words` are split at spaces, so paths go in [`Cydios::arg`].
pub fn cydios(words: &str) -> Cydios {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cydios"));
    command.args(words.split_whitespace()).env("NO_COLOR", "1").stdin(Stdio::null());
    Cydios { command }
}

/// What `cydios model --format json` says of `app`.
#[track_caller]
pub fn model(app: &Path) -> serde_json::Value {
    cydios("model --format json").arg(app).run().exits(0).json()
}

#[must_use]
pub struct Cydios {
    /// For a test that must spawn the process itself.
    pub command: Command,
}

#[derive(Debug)]
#[must_use]
pub struct Output {
    /// `None` if a signal ended it.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Cydios {
    pub fn arg(mut self, argument: impl AsRef<OsStr>) -> Self {
        self.command.arg(argument);
        self
    }

    pub fn option(self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.arg(name).arg(value)
    }

    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.command.env(name, value);
        self
    }

    pub fn within(mut self, folder: impl AsRef<Path>) -> Self {
        self.command.current_dir(folder);
        self
    }

    /// Runs it in a shell that has first run `script`, such as a `ulimit`.
    pub fn after(self, script: &str) -> Self {
        let mut shell = Command::new("sh");
        shell.args(["-ec", &format!("{script}; exec \"$@\""), "sh"]);
        self.through(shell)
    }

    /// Past 400 MB of resident memory or 30 s of CPU time, it exits with 125.
    pub fn capped(self) -> Self {
        self.through(Command::new(super::repository("tests/capped")))
    }

    fn through(self, mut command: Command) -> Self {
        command.stdin(Stdio::null());
        command.arg(self.command.get_program()).args(self.command.get_args());
        for (name, value) in self.command.get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command.current_dir(self.command.get_current_dir().unwrap_or(Path::new(".")));
        Self { command }
    }

    pub fn run(mut self) -> Output {
        let output = self.command.output().unwrap();
        Output {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Output {
    #[track_caller]
    pub fn exits(&self, code: i32) -> &Self {
        assert_eq!(self.code, Some(code), "stdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        self
    }

    /// Asserts that standard output has `text`.
    #[track_caller]
    pub fn prints(&self, text: &str) -> &Self {
        assert!(self.stdout.contains(text), "no {text:?} in stdout:\n{}", self.stdout);
        self
    }

    /// Asserts that standard error has `text`.
    #[track_caller]
    pub fn complains(&self, text: &str) -> &Self {
        assert!(self.stderr.contains(text), "no {text:?} in stderr:\n{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).expect("stdout is JSON")
    }
}
