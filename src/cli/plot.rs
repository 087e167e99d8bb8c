//! `hanoi plot`

use std::path::PathBuf;

use super::options::{PuzzleOptions, StyleOptions, overlay, refuse};
use super::output_file::OutputFile;
use super::program::Program;
use super::subject::with_programs;
use super::terminal::tell;
use crate::error::{bail, require};
use crate::export::files;
use crate::view::Work;
use crate::{Error, Format, Puzzle, Result, Rules, Run, Settings, Size};

/// The most disks, or the last n, unless one is given.
const USUAL_SIZE: u8 = 10;

const SUBJECT_HELP: &str = "How many disks, from 0 to 64, or a program whose calls to count: a .py or .rs file. \
                            Naming a program runs it, with all your rights";

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Show {
    /// Moves against the number of disks
    Moves,
    /// Calls made and the deepest stack, against the number of disks; for a program, its calls
    Calls,
    /// The moves made by each disk of one puzzle
    Disks,
    /// The depth of the stack over time, in one puzzle; for a program, its deepest stack against n
    Depth,
}

/// Plot how the work grows with the number of disks, or with the n of your own function
#[derive(clap::Args)]
#[command(mut_arg("disks", |disks| with_programs(disks).help(SUBJECT_HELP)))]
#[command(after_help = "\
Examples:
  hanoi plot 10 -o plot.svg                 moves for 0 to 10 disks
  hanoi plot 64 -o plot.png --log           up to the legend's 64, on a log axis
  hanoi plot 10 -o plot.svg --show calls    many calls, but a shallow stack
  hanoi plot 4 -o plot.svg --show depth     the stack rising and falling
  hanoi plot 12 --log --compare             classic, cyclic, adjacent and four pegs
  hanoi plot 20 --compare 4-pegs,5-pegs     only those
  hanoi plot 64 -o counts.csv               the exact counts
  hanoi plot 20 --against \"n^2,n*log2(n)\" --log
  hanoi plot fib.py --call \"fib(n)\" --up-to 20 --against \"n^2,2^n\" --log
  hanoi plot fib.rs --call \"fib(n)\" --up-to 30 --ratios

Without DISKS there are 10. A program is stopped after 30 seconds, and the counts so far are kept.")]
pub struct Plot {
    /// The file: .svg, .png, .pdf, or .csv for the table [default: plot.svg]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// What to count [default: moves; for a program, calls]
    #[arg(long, ignore_case = true)]
    show: Option<Show>,
    /// The program's call to count, with n in it, such as "fib(n)"
    #[arg(long, value_name = "CALL")]
    call: Option<String>,
    /// Try that call for each n from 0 to this [default: 10]
    #[arg(long, value_name = "N")]
    up_to: Option<u32>,
    /// Draw these formulas too, such as "n^2, 2^n - 1, n*log2(n), n!"
    #[arg(long, value_name = "FORMULAS")]
    against: Vec<String>,
    /// Show each count divided by the one before
    #[arg(long)]
    ratios: bool,
    /// Put variants on one chart: classic, cyclic, adjacent, 4-pegs to 8-pegs
    #[arg(long, value_name = "VARIANTS", num_args = 0..=1, value_delimiter = ',', value_parser = variant)]
    #[arg(default_missing_value = "classic,cyclic,adjacent,4-pegs", conflicts_with_all = ["pegs", "rules"])]
    compare: Vec<(usize, Rules)>,
    /// Use a logarithmic axis
    #[arg(long)]
    log: bool,
    /// Show the result
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    style: StyleOptions,
    /// Width and height in pixels [default: 1280x720]
    #[arg(long, value_name = "WxH", help_heading = "Look")]
    size: Option<Size>,
}

/// A number of pegs, and rules.
fn variant(name: &str) -> Result<(usize, Rules)> {
    let pegs = name
        .trim()
        .to_lowercase()
        .strip_suffix("pegs")
        .and_then(|count| count.trim_end_matches('-').parse().ok());
    let variant = pegs.map(|pegs| (pegs, Rules::Classic)).or(name.parse().ok().map(|rules| (3, rules)));
    variant.ok_or_else(|| {
        Error::Input("choose from classic, cyclic, adjacent and 4-pegs to 8-pegs, and put DISKS first".into())
    })
}

impl Plot {
    pub fn run(self) -> Result<()> {
        let output = OutputFile::choose(self.output.as_deref(), "plot.svg", &self.puzzle)?;
        let format = files::choose_format(&output.path, crate::Plot::FORMATS)?;
        self.refuse_unused_options(format)?;
        // A faulty formula is found before a program has run for long.
        self.with_options(crate::Plot::empty("", "", ""))?;
        let mut settings = self.style.over(self.puzzle.settings()?);
        overlay!(settings, self: size);

        let mut plot = self.with_options(match self.puzzle.program() {
            Some(program) => self.of_program(program)?,
            None => self.of_puzzle(settings.clone())?,
        })?;
        plot = plot.theme(settings.theme.unwrap_or_default()).size(settings.size.unwrap_or_default());
        plot = plot.words(settings.words);
        if let Some(title) = &settings.title {
            plot = plot.title(title);
        }
        plot.save(&output.path)?;
        if format == Format::Csv {
            // A picture has these under it.
            plot.as_shown().notes().iter().for_each(|note| tell(note));
        }
        output.finish("the plot", self.open)
    }

    fn with_options(&self, mut plot: crate::Plot) -> Result<crate::Plot> {
        if !self.against.is_empty() {
            plot = plot.against(&self.against.join(","))?;
        }
        if self.ratios {
            plot = plot.ratios();
        }
        Ok(if self.log { plot.log() } else { plot })
    }

    fn of_program(&self, program: &Program) -> Result<crate::Plot> {
        self.puzzle.refuse_puzzle_options()?;
        refuse("--compare", !self.compare.is_empty(), "it compares puzzles, not programs; leave it out")?;
        let work = match self.show.unwrap_or(Show::Calls) {
            Show::Calls => Work::Calls,
            Show::Depth => Work::Depth,
            Show::Moves | Show::Disks => bail!(
                "--show moves and --show disks do not apply to a program; choose calls or depth, or count \
                 the moves that it prints with `hanoi check`"
            ),
        };
        let Some(call) = &self.call else { bail!("say which call to count, as in --call \"fib(n)\"") };
        Ok(crate::Plot::of_work(work, program.count(work, call, self.up_to.unwrap_or(USUAL_SIZE.into()))?))
    }

    fn of_puzzle(&self, mut settings: Settings) -> Result<crate::Plot> {
        refuse("--call", self.call.is_some(), "name the program that has the function")?;
        refuse("--up-to", self.up_to.is_some(), "it is for a program; give the number of disks alone")?;
        if settings.start.is_none() && settings.goal.is_none() {
            settings.disks.get_or_insert(USUAL_SIZE);
        }
        let variant =
            |&(pegs, rules)| Settings { pegs: Some(pegs), rules: Some(rules), ..settings.clone() }.puzzle();
        match self.show.unwrap_or(Show::Moves) {
            Show::Moves if !self.compare.is_empty() => {
                crate::Plot::compare(&self.compare.iter().map(variant).collect::<Result<Vec<Puzzle>>>()?)
            }
            Show::Moves => Ok(crate::Plot::moves(&every_size(&settings)?)),
            Show::Calls => Ok(crate::Plot::calls(&every_size(&settings)?)),
            Show::Disks => Ok(crate::Plot::disks(&settings.run()?)),
            Show::Depth => {
                let reason = "this plot follows one puzzle through time, and has no n; try --show calls";
                refuse("--against", !self.against.is_empty(), reason)?;
                refuse("--ratios", self.ratios, reason)?;
                crate::Plot::depth(&settings.run()?)
            }
        }
    }

    fn refuse_unused_options(&self, format: Format) -> Result<()> {
        if !self.compare.is_empty() {
            let shows_moves = self.show.is_none_or(|show| show == Show::Moves);
            require!(shows_moves, "--compare plots moves, so leave out --show");
            let reason = "--compare solves every variant by recursion; leave one of them out";
            refuse("--method", self.puzzle.method.is_some(), reason)?;
        }
        if format == Format::Csv {
            let reason = "a CSV file holds only the counts; leave it out, or write .svg, .png or .pdf";
            refuse("--log", self.log, reason)?;
            refuse("--title", self.style.title.is_some(), reason)?;
            refuse("--theme", self.style.theme.is_some(), reason)?;
            refuse("--size", self.size.is_some(), reason)?;
        }
        Ok(())
    }
}

fn every_size(settings: &Settings) -> Result<Vec<Run>> {
    let (puzzle, method) = (settings.puzzle()?, settings.method.unwrap_or_default());
    (0..=puzzle.disks()).map(|disks| puzzle.with_disks(disks)?.solve_by(method)).collect()
}
