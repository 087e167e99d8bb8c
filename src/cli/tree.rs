//! `hanoi tree`

use std::path::PathBuf;

use super::options::StyleOptions;
use super::output_file::OutputFile;
use super::subject::SubjectOptions;
use crate::error::require;
use crate::{Depth, Method, Result, TreeOptions};

/// Draw the recursion tree
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi tree 4 -o tree.svg               every call, above the move it makes
  hanoi tree 4 -o tree.svg --at 6        what is done, running and waiting at move 6
  hanoi tree 64 -o tree.svg --depth 3    three levels, the rest folded
  hanoi tree fib.rs --call \"fib(5)\"      the calls of your own function

Without DISKS there are 4. The limit is 100,000 calls.")]
pub struct Tree {
    /// The file: .svg, .png or .pdf [default: tree.svg]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Mark the calls as they stand just after this move
    #[arg(long, value_name = "MOVE")]
    at: Option<u128>,
    /// How many levels to draw [default: as many as are readable]
    #[arg(long, value_name = "N|all")]
    depth: Option<Depth>,
    /// Show the result
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    subject: SubjectOptions,
    #[command(flatten)]
    style: StyleOptions,
}

impl Tree {
    pub fn run(self) -> Result<()> {
        let output = OutputFile::choose(self.output.as_deref(), "tree.svg", &self.subject.puzzle)?;
        let options = TreeOptions { depth: self.depth.unwrap_or_default(), at_move: self.at };
        let mut settings = self.style.over(self.subject.puzzle.settings()?);
        require!(
            settings.method != Some(Method::Iterative),
            "a loop makes no calls, so it has no tree; use --method recursive"
        );
        self.subject.lesson(&mut settings)?.tree_with(options)?.save(&output.path)?;
        output.finish("the tree", self.open)
    }
}
