//! What a lesson says: the names of calls, the roles of pegs, and the caption at each moment.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use super::layers::{Numbering, Spot, Tables};
use crate::Result;
use crate::bidi::isolated;
use crate::numbers::{grouped, short};
use crate::puzzle::{Board, Peg};
use crate::run::graph::{Action, Call, CallId};
use crate::run::{Event, Facts, Language, Listing, Moment, Outcome, Part, Run, Step, TowerMove, Value};
use crate::view::drawing::rich_text::{RichText, Style};
use crate::view::drawing::text::{shortened, shortened_call, width};
use crate::view::{Lesson, Look, Note, notes};
use crate::words::{Phrase, Words, fill, phrase};

/// Longer values are cut, so that one long list cannot fill a pane.
pub const LONGEST_VALUE: usize = 90;
const LONGEST_SIGNATURE: usize = 60;
const SHORT_NAME: usize = 6;
const LONGEST_LABEL: usize = 34;
const LONGEST_RESULT: usize = 20;
const CALLS_MEASURED: usize = 30;
const STATEMENTS_MEASURED: usize = 1_000;
const CAPTIONS_KEPT: usize = 8;

pub type Values = Vec<(String, String)>;

/// The texts for one distinct call.
#[derive(Clone)]
pub struct CallText {
    /// As it would be typed: `hanoi(2, A, B, C)`.
    pub signature: String,
    /// Its name in the tree, while it runs and once it is done.
    pub label: String,
    pub done_label: String,
    /// What is inside it, for when it is folded.
    pub contents: String,
    /// The widths of `done_label` and `contents` at font size 1.
    pub label_width: f64,
    pub contents_width: f64,
    /// The role of each peg, or "" for none.
    pub roles: Vec<String>,
    pub values: Values,
}

#[derive(Clone)]
pub struct LessonText {
    pub run: Run,
    pub look: Look,
    pub title: String,
    /// The title that says what must be done, even if the teacher chose another.
    pub task: String,
    /// Values that any caption can mention.
    pub values: Values,
    pub calls: Arc<Vec<CallText>>,
    /// The teacher's notes, by their steps.
    pub notes: BTreeMap<u128, Note>,
    /// Whether a call that has returned is shown as one flight.
    pub steps_over: bool,
    pub tables: Tables,
    numbering: Arc<OnceLock<Numbering>>,
    longest_captions: Arc<OnceLock<Vec<RichText>>>,
}

impl LessonText {
    pub fn new(Lesson { run, look }: &Lesson) -> LessonText {
        let story = &run.graph.story;
        let mut texts = LessonText {
            run: run.clone(),
            look: look.clone(),
            title: String::new(),
            task: String::new(),
            values: Vec::new(),
            calls: Arc::default(),
            notes: notes::by_step(run, look).expect("a lesson's look has been checked"),
            steps_over: false,
            tables: Tables::default(),
            numbering: Arc::default(),
            longest_captions: Arc::default(),
        };
        texts.values = texts.values_of(&story.facts);
        texts.values.push(("total".into(), grouped(run.recorded_moves())));
        texts.task = texts.fill(&story.title, &[]);
        texts.title = look.title.clone().unwrap_or_else(|| texts.task.clone());
        texts.calls = (0..run.graph.calls.len()).map(|id| texts.call_text(id)).collect::<Vec<_>>().into();
        texts
    }

    pub fn stepping(self, step: Step) -> LessonText {
        LessonText { steps_over: matches!(step, Step::Call(_)) && self.run.has_board(), ..self }
    }

    /// With no code or stack beside them, the pegs' roles may only puzzle.
    pub fn without_roles(mut self) -> LessonText {
        Arc::make_mut(&mut self.calls).iter_mut().for_each(|call| call.roles.clear());
        self
    }

    /// The call that a statement has stepped over, with the tower that it has moved.
    pub fn flight(&self, spot: Spot) -> Option<(CallId, TowerMove)> {
        let Action::Resume(callee) = spot.statement(&self.run).filter(|_| self.steps_over)?.action else {
            return None;
        };
        Some((callee, self.run.tower_move(callee)?))
    }

    pub fn say(&self, key: &str, values: &[(&str, &str)]) -> String {
        self.look.words.say(key, values)
    }

    pub fn values_of(&self, facts: &Facts) -> Values {
        let text = |value: &Value| match value {
            Value::Phrase(phrase) => self.look.worded(phrase),
            other => other.text(|peg| self.look.peg_name(peg)),
        };
        facts.iter().map(|(name, value)| (name.clone(), text(value))).collect()
    }

    /// Calls have little room, so long names are cut, as far as they can still be told apart.
    fn short_name(&self, peg: Peg) -> String {
        let names = &self.look.peg_names;
        let Some(name) = names.get(peg.index()) else { return peg.to_string() };
        let is_clear = |cut: &String| {
            names.iter().filter(|other| shortened(other, cut.chars().count()) == *cut).count() <= 1
        };
        let mut cuts = (SHORT_NAME..name.chars().count()).map(|letters| shortened(name, letters));
        isolated(&cuts.find(is_clear).unwrap_or_else(|| name.clone()))
    }

    pub fn short_text(&self, value: &Value) -> String {
        value.text(|peg| self.short_name(peg))
    }

    /// Those of a call's arguments that tell it from others.
    pub fn telling_arguments(&self, call: &Call) -> Vec<String> {
        let left_out = &self.run.graph.functions[call.function].left_out;
        let shown = call.arguments.iter().enumerate().filter(|(index, _)| !left_out.contains(index));
        shown.map(|(_, argument)| self.short_text(argument)).collect()
    }

    /// A call with some arguments, as it would be typed, in at most so many columns.
    pub fn written(
        &self,
        call: &Call,
        arguments: &[Value],
        peg_name: impl Fn(Peg) -> String,
        columns: usize,
    ) -> String {
        let function = &self.run.graph.functions[call.function];
        let written = |(index, argument): (usize, &Value)| match function.shown_by_name.contains(&index) {
            true => Some(function.parameters[index].clone()).filter(|name| name != "self"),
            false => Some(argument.text(&peg_name)),
        };
        shortened_call(
            &function.name,
            &arguments.iter().enumerate().filter_map(written).collect::<Vec<_>>(),
            columns,
        )
    }

    pub fn signature_within(&self, id: CallId, columns: usize) -> String {
        self.written(self.run.call(id), &self.run.call(id).arguments, |peg| self.short_name(peg), columns)
    }

    fn call_text(&self, id: CallId) -> CallText {
        let (call, totals) = (self.run.call(id), self.run.totals(id));
        let function = &self.run.graph.functions[call.function];
        let arguments: Facts =
            function.parameters.iter().cloned().zip(call.arguments.iter().cloned()).collect();
        let signature = self.signature_within(id, LONGEST_SIGNATURE);
        let result = call.result.as_deref().map(|result| shortened(result, LONGEST_VALUE));

        let mut values = vec![("call".into(), signature.clone())];
        values.extend(result.clone().map(|result| ("result".into(), result)));
        values.extend(self.values_of(&call.facts));

        let in_label = |name: &str| match arguments.iter().find(|(own, _)| own == name) {
            Some((_, argument)) => Some(self.short_text(argument)),
            None => find(&values, name).cloned(),
        };
        let label = match &function.label {
            Some(label) => shortened(&fill(label, in_label), LONGEST_LABEL),
            None => shortened_call(&function.name, &self.telling_arguments(call), LONGEST_LABEL),
        };
        let label = if call.repeat { format!("↻ {label}") } else { label };
        let done_label = result
            .map_or(label.clone(), |result| format!("{label} = {}", shortened(&result, LONGEST_RESULT)));
        let contents = match totals.moves {
            0 => self.say("tree.calls", &[("count", &short(totals.calls))]),
            1 => self.say("tree.one-move", &[]),
            moves => self.say("tree.moves", &[("count", &short(moves))]),
        };

        // A peg's role is the name of the parameter that holds it.
        let role = |peg| {
            let (name, _) = arguments.iter().find(|(_, value)| value.pegs().contains(peg))?;
            let key = format!("role.{name}");
            Some(if Words::has(&key) { self.say(&key, &[]) } else { name.clone() })
        };
        let roles =
            self.run.puzzle().start().pegs().iter().map(|peg| role(peg).unwrap_or_default()).collect();
        let [label_width, contents_width] = [&done_label, &contents].map(|text| width(text, 1.0));
        CallText { signature, label, done_label, contents, label_width, contents_width, roles, values }
    }

    /// The same, without the name of a user's main recursive function in the labels below the first call.
    pub fn with_bare_labels(&self) -> LessonText {
        let graph = &self.run.graph;
        let calls_itself = |call: &&Call| {
            let mut callees = call.body.iter().filter_map(|statement| statement.action.inner());
            callees.any(|callee| graph.calls[callee].function == call.function)
        };
        let times = |function: &usize| {
            graph.calls.iter().filter(|call| call.function == *function).filter(calls_itself).count()
        };
        let busiest = (0..graph.functions.len()).max_by_key(times).unwrap_or(0);
        let name = format!("{}(", graph.functions[busiest].name);
        let mut calls = Vec::clone(&self.calls);
        for (id, text) in calls.iter_mut().enumerate() {
            if id != graph.root
                && graph.calls[id].function == busiest
                && !graph.calls[id].arguments.is_empty()
            {
                [text.label, text.done_label] =
                    [&text.label, &text.done_label].map(|own| own.replacen(&name, "(", 1));
                text.label_width = width(&text.done_label, 1.0);
            }
        }
        LessonText { calls: calls.into(), ..self.clone() }
    }

    /// A function's lines in the lesson's language. A traced function has none.
    pub fn listing(&self, function: usize) -> &Listing {
        static NONE: Listing = Listing { lines: Vec::new() };
        self.run.graph.functions[function].listings.get(&self.look.code).unwrap_or(&NONE)
    }

    /// The same, for the code in another language.
    pub fn with_code(&self, code: Language) -> LessonText {
        LessonText { look: Look { code, ..self.look.clone() }, ..self.clone() }
    }

    /// Only a page needs this, so it is made when first asked for.
    pub fn numbering(&self) -> &Numbering {
        self.numbering.get_or_init(|| Numbering::of(&self.run))
    }

    /// A headline, then a line break and the reason, or the teacher's note in its place.
    pub fn caption(&self, moment: &Moment) -> RichText {
        let story = &self.run.graph.story;
        let caption = match &story.outcome {
            _ if !moment.visits.is_empty() => self.caption_of(Spot::running(moment)),
            Outcome::Finished { caption } if moment.step() > 0 => self.fill(caption, &[]),
            _ => self.fill(&story.opening, &[]),
        };
        match self.notes.get(&moment.step()).and_then(Note::rich_text) {
            Some(note) => {
                RichText::new(&format!("{}\n", caption.lines().next().unwrap_or("")), Style::Headline)
                    .followed_by(note)
            }
            None => RichText::with_headline(&caption),
        }
    }

    /// Those that need most room, among the notes and the captions of calls from all over the run.
    pub fn longest_captions(&self) -> &[RichText] {
        self.longest_captions.get_or_init(|| {
            let (run, calls) = (&self.run, &self.run.graph.calls);
            let sample = (0..calls.len()).rev().step_by(calls.len().div_ceil(CALLS_MEASURED));
            let spots = sample.flat_map(|call| {
                (0..calls[call].body.len()).map(move |index| Spot { call, statement: Some(index) })
            });
            let noted = self.notes.keys().filter_map(|&step| run.at_step(step).ok());
            let mut captions: Vec<RichText> = spots
                .take(STATEMENTS_MEASURED)
                .map(|spot| RichText::with_headline(&self.caption_of(spot)))
                .collect();
            captions.extend(noted.chain([run.start(), run.end()]).map(|moment| self.caption(&moment)));
            captions.sort_by_key(|caption| Reverse(caption.0.len()));
            captions.dedup();
            captions.truncate(CAPTIONS_KEPT);
            captions
        })
    }

    /// A statement's own caption.
    pub fn caption_of(&self, spot: Spot) -> String {
        let Some(statement) = spot.statement(&self.run) else { return String::new() };
        if let Some((callee, TowerMove { disks, from, to })) = self.flight(spot) {
            let (disks, moves) = (
                Phrase::counted("count.disks", disks),
                Phrase::counted("count.moves", self.run.totals(callee).moves),
            );
            return self.look.worded(&phrase!(
                "flight.caption",
                callee = self.calls[callee].signature.clone(),
                disks,
                from,
                to,
                moves
            ));
        }
        let mut values = self.values_of(&statement.facts);
        match statement.action {
            Action::Move(step) => values.extend([
                ("disk".into(), step.disk.to_string()),
                ("from".into(), self.look.peg_name(step.from)),
                ("to".into(), self.look.peg_name(step.to)),
            ]),
            Action::Call(callee) | Action::Resume(callee) => {
                values.push(("callee".into(), self.calls[callee].signature.clone()));
                values.push(("work".into(), shortened(&statement.work, LONGEST_VALUE)));
            }
            _ => {}
        }
        self.fill(&statement.caption, &[&values, &self.calls[spot.call].values])
    }

    /// A sentence, with each value from the first list that has it, or else from the run's own.
    fn fill(&self, key: &str, lists: &[&Values]) -> String {
        let all = || lists.iter().copied().chain([&self.values]);
        fill(self.look.words.get(key), |name| all().find_map(|values| find(values, name)))
    }

    /// The steps that a film and slides show: a part's stops, any notes between them, and the finish.
    pub fn steps_shown(&self, part: Part) -> Result<Vec<u128>> {
        let (stops, within) = (part.stops(&self.run)?, part.steps(&self.run)?);
        let noted = self.notes.range(within.clone()).map(|(&step, _)| step);
        let steps = stops.moments().map(|moment| moment.step()).chain(noted).chain([*within.end()]);
        Ok(BTreeSet::from_iter(steps).into_iter().collect())
    }

    /// "Move 6 of 15", or the step where there are no moves to count.
    pub fn progress(&self, moment: &Moment) -> String {
        if self.run.has_board() {
            // A refused move has a number too.
            let with_refused = |moment: &Moment| {
                moment.moves_made() + u128::from(matches!(moment.event(), Event::Refuse(..)))
            };
            let [number, total] = [moment, &self.run.end()].map(with_refused).map(grouped);
            self.say("progress.move", &[("number", &number), ("total", &total)])
        } else {
            self.say(
                "progress.step",
                &[("step", &grouped(moment.step())), ("steps", &grouped(self.run.last_step()))],
            )
        }
    }

    /// A moment in words.
    pub fn describe_moment(&self, moment: &Moment) -> String {
        let board = if self.run.has_board() { self.describe(&moment.board()) } else { String::new() };
        format!("{}. {} {board}", self.progress(moment), self.caption(moment))
    }

    /// The board in words: "A: 3, 2. B: 1. C: empty."
    pub fn describe(&self, board: &Board) -> String {
        let piles = board.pegs().iter().map(|&peg| {
            let disks: Vec<String> = board.disks_on(peg).iter().map(u8::to_string).collect();
            let disks = if disks.is_empty() { self.say("board.empty", &[]) } else { disks.join(", ") };
            self.say("board.pile", &[("peg", &self.look.peg_name(peg)), ("disks", &disks)])
        });
        piles.collect::<Vec<_>>().join(" ")
    }
}

fn find<'a>(values: &'a Values, name: &str) -> Option<&'a String> {
    values.iter().find(|(own, _)| own == name).map(|(_, value)| value)
}
