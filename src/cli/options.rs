//! Options that mean the same in every command. Each one overrides the lesson file's setting.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::{SystemTime, UNIX_EPOCH};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use super::program::Program;
use super::subject::Subject;
use super::terminal::tell;
use crate::error::require;
use crate::puzzle::disk_count;
use crate::{
    Error, Language, Lesson, Method, MoveRange, Pane, Part, Peg, Result, Rules, Settings, Size, Step, Theme,
};

/// A parser for one of our enums, which also lists its names in the help.
pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Into<&'static str> + FromStr<Err = Error> + Copy + Send + Sync,
{
    let names = T::VARIANTS.iter().map(|&choice| choice.into());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}

/// `overlay!(settings, options: title, theme)` copies those options that were given.
macro_rules! overlay {
    ($settings:ident, $options:ident: $($name:ident),+) => {
        $($settings.$name = $options.$name.clone().or($settings.$name.take());)+
    };
}
pub(crate) use overlay;

/// Refuses an option that was given where it cannot apply. A lesson file's keys are never refused,
/// since one file serves every format.
pub fn refuse(option: &str, is_given: bool, reason: &str) -> Result<()> {
    require!(!is_given, "{option} does not apply: {reason}");
    Ok(())
}

pub fn disks(text: &str) -> Result<u8> {
    let number = text
        .parse::<i128>()
        .map_err(|_| Error::Input("the number of disks is a whole number from 0 to 64".into()))?;
    disk_count(number)
}

/// Where the tower must go. Only `check` can leave that open.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Peg(Peg),
    Any,
}

fn target(text: &str) -> Result<Target> {
    if text.eq_ignore_ascii_case("any") { Ok(Target::Any) } else { text.parse().map(Target::Peg) }
}

#[derive(Args)]
pub struct PuzzleOptions {
    /// How many disks, from 0 to 64
    #[arg(value_parser = Subject::disks, allow_negative_numbers = true)]
    disks: Option<Subject>,
    /// A lesson file that holds any of these options; see `hanoi lesson`
    #[arg(long, value_name = "FILE.toml")]
    pub lesson: Option<PathBuf>,
    /// The peg that the tower starts on [default: A]
    #[arg(long, value_name = "PEG", help_heading = "Puzzle")]
    from: Option<Peg>,
    /// The peg that it must reach [default: the last one]
    #[arg(long, value_name = "PEG", value_parser = target, help_heading = "Puzzle")]
    pub to: Option<Target>,
    /// How many pegs, from 3 to 8 [default: 3]
    #[arg(long, value_name = "N", help_heading = "Puzzle")]
    pegs: Option<usize>,
    /// Which way disks may go: any, only A to B to C to A, or only to a neighbour
    #[arg(long, value_parser = one_of::<Rules>(), ignore_case = true, help_heading = "Puzzle")]
    rules: Option<Rules>,
    /// Any first position, such as "A:3,2 B:1", or `random`
    #[arg(long, value_name = "POSITION", help_heading = "Puzzle")]
    start: Option<String>,
    /// Any last position, such as "B:3 C:2,1"
    #[arg(long, value_name = "POSITION", help_heading = "Puzzle")]
    goal: Option<String>,
    /// Makes whatever is random the same each time
    #[arg(long, value_name = "N", help_heading = "Puzzle")]
    pub seed: Option<u64>,
    /// How to solve it [default: recursive]
    #[arg(long, value_parser = one_of::<Method>(), ignore_case = true, help_heading = "Puzzle")]
    pub method: Option<Method>,
}

impl PuzzleOptions {
    pub fn program(&self) -> Option<&Program> {
        if let Some(Subject::Program(program)) = &self.disks { Some(program) } else { None }
    }

    pub fn sizes(&self) -> Option<RangeInclusive<u8>> {
        if let Some(Subject::Sizes(sizes)) = &self.disks { Some(sizes.clone()) } else { None }
    }

    /// The files that are read.
    pub fn inputs(&self) -> impl Iterator<Item = &PathBuf> {
        self.lesson.iter().chain(self.program().map(|program| &program.path))
    }

    pub fn refuse_puzzle_options(&self) -> Result<()> {
        let given = [
            ("--from", self.from.is_some()),
            ("--to", self.to.is_some()),
            ("--pegs", self.pegs.is_some()),
            ("--rules", self.rules.is_some()),
            ("--start", self.start.is_some()),
            ("--goal", self.goal.is_some()),
            ("--method", self.method.is_some()),
        ];
        let reason = "a program chooses its own work; leave it out";
        given.into_iter().try_for_each(|(option, is_given)| refuse(option, is_given, reason))
    }

    /// The lesson file's settings under these options, just as they were given.
    pub fn given(&self) -> Result<Settings> {
        let mut settings = self.lesson.as_ref().map(Settings::read).transpose()?.unwrap_or_default();
        let noted_puzzle = (!settings.notes.is_empty()).then(|| settings.puzzle().ok()).flatten();
        let scenes_variant = (!settings.scenes.is_empty()).then(|| variant(&settings));
        // A peg and a position say the same thing, so either one overrides both.
        if self.from.is_some() || self.start.is_some() {
            (settings.from, settings.start) = (None, None);
        }
        if self.to.is_some() || self.goal.is_some() {
            (settings.to, settings.goal) = (None, None);
        }
        if self.start.iter().chain(&self.goal).any(|position| position.contains(':')) {
            settings.disks = None;
        }
        if let Some(Target::Peg(peg)) = self.to {
            settings.to = Some(peg);
        }
        if let Some(Subject::Disks(disks)) = self.disks {
            settings.disks = Some(disks);
        }
        overlay!(settings, self: from, pegs, rules, start, goal, seed, method);
        if noted_puzzle.is_some_and(|own| settings.puzzle().is_ok_and(|puzzle| puzzle != own)) {
            tell("The lesson file's notes are left out, because they are about another puzzle.");
            settings.notes.clear();
        }
        if scenes_variant.is_some_and(|own| own != variant(&settings)) {
            tell("The lesson file's scenes are left out, because they are about another kind of puzzle.");
            settings.scenes.clear();
        }
        if !settings.peg_names.is_empty() && self.pegs.is_some_and(|pegs| pegs != settings.peg_names.len()) {
            tell("The lesson file's peg names are left out, because they are for another number of pegs.");
            settings.peg_names.clear();
        }
        Ok(settings)
    }

    /// As `settings_with_any_seed`, for output in which only the positions can be random.
    pub fn settings(&self) -> Result<Settings> {
        let settings = self.settings_with_any_seed()?;
        let reason = "nothing here is random; leave it out, or add --start random";
        refuse("--seed", self.seed.is_some() && !settings.needs_seed(), reason)?;
        Ok(settings)
    }

    /// As `given`, with a seed chosen if one is needed.
    pub fn settings_with_any_seed(&self) -> Result<Settings> {
        refuse("--to any", self.to == Some(Target::Any), "only `check` can leave the goal open; name a peg")?;
        let mut settings = self.given()?;
        if settings.needs_seed() && settings.seed.is_none() {
            let seed = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().subsec_micros();
            settings.seed = Some(seed.into());
            settings.run()?;
            tell(&format!("To get this position again, add --seed {seed}"));
        }
        Ok(settings)
    }
}

/// What scenes' words depend on. They suit any number of disks, and any two pegs.
fn variant(settings: &Settings) -> impl PartialEq + use<> {
    let Settings { pegs, rules, method, start, goal, .. } = settings.clone();
    (pegs.unwrap_or(3), rules.unwrap_or_default(), method.unwrap_or_default(), start, goal)
}

#[derive(Args)]
#[command(next_help_heading = "Part")]
pub struct PartOptions {
    /// Only these moves, counted from 1 with both ends included, such as 5..12
    #[arg(long, value_name = "RANGE")]
    moves: Option<MoveRange>,
    /// Step by move, by line of code, or over whole calls [default: move]
    #[arg(long, value_parser = one_of::<Step>(), ignore_case = true)]
    step: Option<Step>,
    /// With --step call: calls this deep are single steps, and their disks fly as one block [default: 1]
    #[arg(long, value_name = "N")]
    depth: Option<usize>,
}

/// The look of anything that is drawn.
#[derive(Args)]
#[command(next_help_heading = "Look")]
pub struct StyleOptions {
    /// Your own heading
    #[arg(long, allow_hyphen_values = true)]
    pub title: Option<String>,
    /// Colours [default: light; print on paper; pages follow the reader's dark mode]
    #[arg(long, value_parser = one_of::<Theme>(), ignore_case = true)]
    pub theme: Option<Theme>,
}

impl StyleOptions {
    pub fn over(&self, mut settings: Settings) -> Settings {
        overlay!(settings, self: title, theme);
        settings
    }
}

/// Which frames to draw, and their look.
#[derive(Args)]
pub struct FrameOptions {
    #[command(flatten)]
    part: PartOptions,
    #[command(flatten)]
    style: StyleOptions,
    /// The language of the code pane [default: rust]
    #[arg(long, value_name = "LANGUAGE", value_parser = one_of::<Language>(), ignore_case = true)]
    code: Option<Language>,
    /// The panes to show, such as board,tree
    #[arg(long, value_delimiter = ',', value_parser = one_of::<Pane>(), ignore_case = true)]
    panes: Option<Vec<Pane>>,
    /// Width and height in pixels; not for a page, which fits its window [default: 1280x720]
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
}

impl FrameOptions {
    pub fn over(&self, mut settings: Settings) -> Settings {
        let part = &self.part;
        overlay!(settings, part: moves, step, depth);
        overlay!(settings, self: code, panes, size);
        self.style.over(settings)
    }

    pub fn is_any_given(&self) -> bool {
        self.over(Settings::default()) != Settings::default()
    }

    pub fn refuse_what_scenes_choose(&self) -> Result<()> {
        let PartOptions { moves, step, depth } = &self.part;
        let given = [
            ("--moves", moves.is_some()),
            ("--step", step.is_some()),
            ("--depth", depth.is_some()),
            ("--panes", self.panes.is_some()),
        ];
        let reason = "each scene chooses that; `hanoi lesson --explain` writes the scenes, for you to edit";
        given.into_iter().try_for_each(|(option, is_given)| refuse(option, is_given, reason))
    }

    /// A program has one language, and only moves of a board can be counted.
    pub fn refuse_unfit_for(&self, lesson: &Lesson, part: Part) -> Result<()> {
        let run = lesson.run();
        let steps_over = matches!(part.step, Step::Call(_));
        refuse(
            "--depth",
            self.part.depth.is_some() && !steps_over,
            "it is for stepping over calls; add --step call",
        )?;
        let reason = "a program is shown in its own language; leave it out";
        refuse("--code", self.code.is_some() && run.languages().is_empty(), reason)?;
        let reason = "this program moves no disks; leave it out";
        refuse("--moves", self.part.moves.is_some() && !run.has_board(), reason)?;
        refuse("--step move", self.part.step == Some(Step::Move) && !run.has_board(), reason)
    }

    /// For output whose panes are fixed. The stack counts as code, since it gives line numbers.
    pub fn refuse_unseen_code(&self, lesson: &Lesson) -> Result<()> {
        let shows_code = lesson.panes().iter().any(|pane| matches!(pane, Pane::Code | Pane::Stack));
        let reason = "no code is shown; leave it out, or name the code pane in --panes";
        refuse("--code", self.code.is_some() && !shows_code, reason)
    }
}
