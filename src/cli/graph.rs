//! `hanoi graph`

use std::path::PathBuf;

use super::inputs;
use super::options::{PuzzleOptions, StyleOptions};
use super::terminal::wrote;
use crate::Result;

/// Draw every position as a graph, with the solution's way through it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi graph 3 -o graph.svg                   27 tiny boards
  hanoi graph 7 -o graph.png                   the Sierpinski triangle
  hanoi graph 4 -o graph.pdf --rules adjacent  a solution that visits every position

Without DISKS there are 4. The limit is 7 disks, on three pegs.")]
pub struct Graph {
    /// The file: .svg, .png or .pdf
    #[arg(short, long, value_name = "FILE", default_value = "graph.svg")]
    output: PathBuf,
    /// Mark the position just after this move
    #[arg(long, value_name = "MOVE")]
    at: Option<u128>,
    /// Show the result
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    style: StyleOptions,
}

impl Graph {
    pub fn run(self) -> Result<()> {
        inputs::protect(&self.puzzle.lesson, Some(&self.output))?;
        self.style.over(self.puzzle.settings()?).lesson()?.graph(self.at)?.save(&self.output)?;
        wrote("the graph", &self.output, self.open)
    }
}
