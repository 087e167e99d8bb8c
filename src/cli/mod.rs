//! The `hanoi` command: one small file for each thing it does.

mod export;
mod frames;
mod options;
mod plot;
mod solve;
mod terminal;
mod tree;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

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
  hanoi frames 3 -o frames         A picture for each move
  hanoi tree 4 -o tree.svg         The recursion tree
  hanoi plot 64 --log -o plot.svg  How the number of moves grows
  hanoi solve 3                    The moves, as text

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
}

impl Command {
    fn run(self) -> Result<ExitCode> {
        match self {
            Command::Export(command) => command.run()?,
            Command::Frames(command) => command.run()?,
            Command::Tree(command) => command.run()?,
            Command::Plot(command) => command.run()?,
            Command::Solve(command) => command.run()?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// Runs the command line, and returns the exit status.
pub fn main() -> ExitCode {
    let command = Cli::parse().command;
    terminal::tidy_up_on_interrupt();
    match command.run() {
        Ok(status) => status,
        Err(Error::Stream(error)) if error.kind() == std::io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            terminal::tell(&format!("error: {error}"));
            ExitCode::from(2)
        }
    }
}
