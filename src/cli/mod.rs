//! The `hanoi` command: one small file for each thing it does.

mod check;
mod convert;
mod export;
mod frames;
mod graph;
mod inputs;
mod lab;
mod lesson;
mod options;
mod output_file;
mod play;
mod plot;
mod program;
mod remedies;
mod solve;
mod subject;
mod terminal;
mod tree;
mod worksheet;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::{Error, Result};

/// Teach and learn recursion with the Tower of Hanoi.
#[derive(Parser)]
#[command(
    name = "hanoi",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  hanoi export 4 --open            A walkthrough to project, as one offline page
  hanoi play --open                The game
  hanoi export 4 -o lesson.gif     A film for your slides
  hanoi export fib.py --open       The same for your own Python or Rust program
  hanoi worksheet 4                Exercises to print
  hanoi check 3 moves.txt          Judge what a student's program printed
  hanoi lab                        The notebook course

`hanoi help COMMAND` has each command's options and more examples."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Export(export::Export),
    Frames(frames::Frames),
    Tree(tree::Tree),
    Plot(plot::Plot),
    Solve(solve::Solve),
    Play(play::Play),
    Check(check::Check),
    Graph(graph::Graph),
    Worksheet(worksheet::Worksheet),
    Lesson(lesson::Lesson),
    Lab(lab::Lab),
    #[command(hide = true)]
    Convert(convert::Convert),
    /// Print a script that completes these commands in your shell
    #[command(after_help = "Example:\n  source <(hanoi completions bash)")]
    Completions {
        shell: clap_complete::Shell,
    },
}

impl Command {
    fn run(self) -> Result<ExitCode> {
        match self {
            Command::Export(command) => command.run()?,
            Command::Frames(command) => command.run()?,
            Command::Tree(command) => command.run()?,
            Command::Plot(command) => command.run()?,
            Command::Solve(command) => command.run()?,
            Command::Play(command) => command.run()?,
            Command::Check(command) => return command.run(),
            Command::Graph(command) => command.run()?,
            Command::Worksheet(command) => command.run()?,
            Command::Lesson(command) => command.run()?,
            Command::Lab(command) => return command.run(),
            Command::Convert(command) => command.run()?,
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "hanoi", &mut script);
                std::io::stdout().write_all(&script)?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// Runs the command line, and returns the exit status.
pub fn main() -> ExitCode {
    let command = Cli::parse().command;
    // The lab leaves Ctrl-C to the programs that it runs.
    if !matches!(command, Command::Lab(_)) {
        terminal::tidy_up_on_interrupt();
    }
    crate::export::failures::stop_printing();
    match command.run() {
        Ok(status) => status,
        Err(Error::Stream(error)) if error.kind() == std::io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            terminal::tell(&format!("error: {}", remedies::explain(&error)));
            ExitCode::from(2)
        }
    }
}
