//! The built binary, run in a folder of its own.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use chrono::Timelike;
use puzzled::app::clock::system_clock;
use puzzled::domain::day::Day;
use tempfile::TempDir;

pub struct Host {
    folder: TempDir,
    /// By the real clock, in a zone where it is about noon, so that no test meets midnight.
    pub today: Day,
    zone: String,
}

pub struct Output {
    pub succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

pub struct Server {
    pub process: Child,
    pub url: String,
}

impl Host {
    pub fn new() -> Self {
        let now = system_clock()();
        let zone = format!("Etc/GMT{:+}", now.hour() as i32 - 12);
        Self { folder: TempDir::new().unwrap(), today: Day::of(now.date_naive()), zone }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn database(&self) -> PathBuf {
        self.path("puzzled.db")
    }

    /// The files in one of its folders, by name.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let files = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<String> = files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
        names.sort_unstable();
        names
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        self.command_under(&[], arguments)
    }

    /// `wrapper` is a program that runs another, with its options.
    pub fn command_under(&self, wrapper: &[&str], arguments: &[&str]) -> Command {
        let words = [wrapper, &[env!("CARGO_BIN_EXE_puzzled")], arguments].concat();
        self.program(words[0], &words[1..])
    }

    /// Any program, with the folder and settings that the binary would have.
    pub fn program(&self, program: impl AsRef<OsStr>, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(self.folder.path()).env_clear();
        command.env("PUZZLED_TIMEZONE", &self.zone).env("PUZZLED_LISTEN", "127.0.0.1:0");
        command
    }

    /// Runs a command that must succeed, and returns what it printed.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> String {
        self.pipe(arguments, "")
    }

    #[track_caller]
    pub fn pipe(&self, arguments: &[&str], input: &str) -> String {
        let output = Output::of(&mut self.command(arguments), input);
        assert!(output.succeeded, "{arguments:?}: {}{}", output.stdout, output.stderr);
        output.stdout
    }

    /// Runs a command that must fail, and returns its one line of explanation.
    #[track_caller]
    pub fn fail(&self, arguments: &[&str]) -> String {
        Output::of(&mut self.command(arguments), "").failure()
    }

    pub fn schedule_today(&self, game: &str, answer: &str) {
        self.run(&["schedule", game, &self.today.to_string(), answer]);
    }

    /// Its log goes to the file `log`.
    pub fn serve(&self, arguments: &[&str]) -> Server {
        self.serve_under(&[], arguments)
    }

    pub fn serve_under(&self, wrapper: &[&str], arguments: &[&str]) -> Server {
        let log = File::create(self.path("log")).unwrap();
        let mut process = self.command_under(wrapper, arguments).stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
        let url = greeting.split(' ').find(|word| word.starts_with("http")).map(str::to_owned);
        Server { process, url: url.unwrap_or_else(|| panic!("{}", self.log())) }
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }
}

impl Output {
    pub fn of(command: &mut Command, input: &str) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // A command may end without reading all of it.
        _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { succeeded: output.status.success(), stdout, stderr }
    }

    #[track_caller]
    pub fn failure(self) -> String {
        assert!(!self.succeeded, "{}", self.stdout);
        assert_eq!(self.stderr.lines().count(), 1, "{}", self.stderr);
        self.stderr
    }
}

/// The `wanted` lines come in that order, and nothing is coloured.
#[track_caller]
pub fn assert_lines(output: &str, wanted: &[&str]) {
    let mut lines = output.lines();
    for line in wanted {
        assert!(lines.any(|other| other == *line), "{line:?} is missing or out of order in:\n{output}");
    }
    assert!(!output.contains('\u{1b}'));
}

impl Server {
    #[cfg(target_os = "linux")]
    pub fn peak_mebibytes(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse::<u64>().unwrap() / 1_024
    }
}

impl Drop for Server {
    /// SIGKILL.
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
