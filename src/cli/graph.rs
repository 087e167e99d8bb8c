//! `hanoi graph`

use std::path::PathBuf;

use super::options::{PuzzleOptions, StyleOptions};
use super::output_file::OutputFile;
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
    /// The file: .svg, .png or .pdf [default: graph.svg]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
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
        let output = OutputFile::choose(self.output.as_deref(), "graph.svg", &self.puzzle)?;
        self.style.over(self.puzzle.settings()?).lesson()?.graph(self.at)?.save(&output.path)?;
        output.finish("the graph", self.open)
    }
}
