//! Quizzes are held against a replay: the stack and the event at every step of a run.

use std::collections::HashSet;

use proptest::prelude::*;

use super::{Choice, Kind, Question, quiz};
use crate::view::lesson_text::LessonText;
use crate::*;

const EVERY_STEP: std::ops::RangeInclusive<u128> = 0..=u128::MAX;

fn texts_of(run: &Run) -> LessonText {
    LessonText::new(&Lesson::from(run.clone()))
}

/// Each explanation is replaced by its key, so that a test can tell which one was given.
fn texts_with_keys(run: &Run) -> LessonText {
    let mut lesson = Lesson::from(run.clone());
    let kept = [".ask", ".after-", ".from-top", ".none", "move.answer", ".choice"];
    for key in Words::keys().filter(|key| key.starts_with("quiz.")) {
        if !kept.iter().any(|part| key.contains(part)) && key != "quiz.answer.nothing" {
            lesson.look.words.replace(key, key).unwrap();
        }
    }
    LessonText::new(&lesson)
}

fn right(question: &Question) -> &Choice {
    question.choices.iter().find(|choice| choice.is_right).unwrap()
}

fn fact(n: u64, result: u64) -> u64 {
    trace!(fact(n, result));
    if n == 0 { result } else { fact(n - 1, n * result) }
}

fn fib(n: u64) -> u64 {
    trace!(fib(n));
    if n < 2 { n } else { fib(n - 1) + fib(n - 2) }
}

/// Makes `n` calls itself.
fn wide(n: u32, is_leaf: bool) -> u32 {
    trace!(wide(n, is_leaf));
    if is_leaf { n } else { (0..n).map(|n| wide(n, true)).sum() }
}

fn endless(n: u8) {
    trace!(endless(n));
    if n > 0 {
        endless(n);
    }
}

/// Solves the puzzle, but hands each of its moves to `make`.
fn traced_hanoi(disks: u8, make: fn(u8, Peg, Peg)) -> Run {
    thread_local!(static MAKE: std::cell::Cell<fn(u8, Peg, Peg)> = std::cell::Cell::new(move_disk));
    fn hanoi(n: u8, source: Peg, target: Peg, spare: Peg) {
        trace!(hanoi(n, source, target, spare));
        if n > 0 {
            hanoi(n - 1, source, spare, target);
            MAKE.get()(n, source, target);
            hanoi(n - 1, spare, target, source);
        }
    }
    MAKE.set(make);
    watch(disks, || hanoi(disks, A, C, B)).unwrap()
}

fn runs(disks: u8, seed: u64) -> Vec<Run> {
    let puzzle = Puzzle::new(disks).unwrap();
    let shuffled = |seed| puzzle.start().shuffled(seed);
    let puzzles = [
        Ok(puzzle),
        puzzle.with_rules(Rules::Cyclic),
        puzzle.with_rules(Rules::Adjacent),
        puzzle.with_pegs(4),
        puzzle.with_pegs(6),
        Puzzle::from_boards(shuffled(seed), shuffled(seed / 2)),
    ];
    let mut runs: Vec<Run> = puzzles.map(|puzzle| puzzle.unwrap().solve().unwrap()).into();
    runs.extend([
        puzzle.solve_by(Method::Iterative).unwrap(),
        record(|| fact(disks.into(), 1)),
        record(|| fib(disks.into()) + fib(3)),
        record(|| wide(disks.into(), false)),
        traced_hanoi(disks, move_disk),
        traced_hanoi(disks, |n, from, to| move_disk(n, from, if n == 4 { B } else { to })),
        traced_hanoi(disks, |n, from, to| if n == 4 { panic!("stop") } else { move_disk(n, from, to) }),
    ]);
    runs
}

/// The stack and the event at each step.
struct Replay(Vec<(Vec<String>, Event)>);

/// What one of the functions above gives, worked out afresh from a call such as `fib(3)`.
fn answer_of(call: &str) -> Option<String> {
    let parts: Vec<&str> = call.split(['(', ',', ')']).map(str::trim).collect();
    let number = |index: usize| parts[index].parse::<u64>().unwrap();
    match parts[0] {
        "fib" => Some(fib(number(1)).to_string()),
        "fact" => Some(fact(number(1), number(2)).to_string()),
        "wide" => Some(wide(number(1) as u32, parts[2] == "true").to_string()),
        _ => None,
    }
}

/// A call as the replay saw it. A call that never returned has no `last_step`.
struct Seen {
    name: String,
    first_step: usize,
    last_step: Option<usize>,
    /// The first step of each call that it makes itself.
    sub_calls: Vec<usize>,
    calls: usize,
    disks_moved: Vec<u8>,
}

impl Replay {
    fn of(run: &Run) -> Replay {
        let moments = (0..=run.last_step()).map(|step| run.at_step(step).unwrap());
        Replay(moments.map(|moment| (moment.stack(), moment.event())).collect())
    }

    /// The call that is `below` places under the top of the stack at a step.
    fn call(&self, step: usize, below: usize) -> Seen {
        let depth = self.0[step].0.len() - below;
        let is = |step: usize, depth, event| self.0[step].0.len() == depth && self.0[step].1 == event;
        let first_step = (0..=step).rfind(|&step| is(step, depth, Event::Enter)).unwrap();
        let last_step = (step..self.0.len()).find(|&step| is(step, depth, Event::Return));
        let steps = first_step..last_step.unwrap_or(self.0.len());
        let disk = |step: usize| if let Event::Move(made) = self.0[step].1 { Some(made.disk) } else { None };
        Seen {
            name: self.0[step].0[depth - 1].clone(),
            first_step,
            last_step,
            sub_calls: steps.clone().filter(|&step| is(step, depth + 1, Event::Enter)).collect(),
            calls: steps.clone().filter(|&step| self.0[step].1 == Event::Enter).count(),
            disks_moved: steps.filter_map(disk).collect(),
        }
    }

    fn is_true_of_count(&self, step: usize, text: &str, why: &str) -> bool {
        let moves = |call: Seen| call.last_step.map(|_| call.disks_moved.len()).expect("a true count");
        let call = self.call(step, 0);
        let by_each: Vec<usize> = call.sub_calls.iter().map(|&step| moves(self.call(step, 0))).collect();
        let by_all: usize = by_each.iter().sum();
        let own = moves(self.call(step, 0)) - by_all;
        let disks = HashSet::<&u8>::from_iter(&call.disks_moved).len();
        let count = match why {
            "right" => own + by_all,
            "own" => own,
            "first" => own + by_each[0],
            "smaller" => by_all,
            "each-once" => disks,
            "power" => 1 << disks,
            "calls" => call.calls,
            "caller" => moves(self.call(step, 1)),
            _ => return false,
        };
        text.replace(',', "") == count.to_string()
    }

    fn is_true_of_arguments(&self, step: usize, text: &str, why: &str) -> bool {
        let (caller, callee) = (self.call(step, 0), self.call(step + 1, 0));
        let is_at = |&step: &usize| self.call(step, 0).name == text;
        let numbers = |call: &str| call.replace(|letter: char| !letter.is_ascii_digit(), "");
        let pegs = |call: &str| call.replace(|letter: char| !letter.is_ascii_uppercase(), "");
        let mixes = |sized: &Seen, placed: &Seen| {
            numbers(text) == numbers(&sized.name) && pegs(text) == pegs(&placed.name) && text != caller.name
        };
        match why {
            "right" => text == callee.name && callee.first_step == step + 1,
            "same" => text == caller.name,
            "other-call" => caller.sub_calls.iter().any(is_at),
            "too-deep" => callee.sub_calls.iter().any(is_at),
            "unswapped" => mixes(&callee, &caller),
            "unshrunk" => mixes(&caller, &callee),
            _ => false,
        }
    }

    fn is_true_of_return(&self, step: usize, text: &str, why: &str) -> bool {
        let (callee, caller) = (self.call(step, 0), self.call(step, 1));
        let after = |call: &Seen, sub_call: usize| {
            let index = call.sub_calls.iter().position(|&step| step == sub_call).unwrap();
            let ordinal = ["first", "second", "third"].get(index).unwrap_or(&"");
            let places = [format!("{ordinal} recursive call"), format!("call number {}", index + 1)];
            places.iter().any(|place| text == format!("{}, just after its {place}", call.name))
        };
        let is_other = |&step: &usize| after(&caller, step) && self.call(step, 0).name != callee.name;
        match why {
            "right" => after(&caller, callee.first_step) && callee.last_step == Some(step),
            "other-line" => caller.sub_calls.iter().any(is_other),
            "too-far" => after(&self.call(step, 2), caller.first_step),
            "restart" => text == format!("{}, which starts again from its first line", caller.name),
            "loop" => text == format!("{}, which starts again from its first line", callee.name),
            "ends" => text.starts_with("None"),
            _ => false,
        }
    }

    fn is_true_of_answer(&self, step: usize, text: &str, why: &str) -> bool {
        let (call, stack) = (self.call(step, 0), &self.0[step].0);
        let gives_it = |call: &String| answer_of(call).is_some_and(|answer| answer == text);
        let starts_with_it = |step: usize| self.0[step].0.last().is_some_and(gives_it);
        let first_return = (step..).find(|&step| self.0[step].1 == Event::Return).unwrap();
        match why {
            "right" | "right-base" => {
                starts_with_it(step) && call.sub_calls.is_empty() == (why == "right-base")
            }
            "smaller" => call.sub_calls.into_iter().any(starts_with_it),
            "base-case" => starts_with_it(first_return),
            "caller" => gives_it(&stack[stack.len() - 2]),
            "first" => gives_it(&stack[0]),
            "argument" => call.name.split(['(', ' ', ',', ')']).any(|argument| argument == text),
            "nothing-base" | "nothing-back" => {
                text == "Nothing" && call.sub_calls.is_empty() == (why == "nothing-base")
            }
            _ => false,
        }
    }

    fn is_true_of_move(&self, step: usize, mut board: Board, choice: &Choice, why: &str) -> bool {
        let Event::Move(next) = self.0[step + 1].1 else { return false };
        let pegs = choice.pegs.unwrap();
        let made = board.play(Peg::ALL[pegs.from], Peg::ALL[pegs.to]);
        match why.trim_end_matches("-loop") {
            "right" => made == Ok(next),
            "illegal" => made.is_err(),
            "other-disk" => made.is_ok_and(|made| made.from != next.from),
            "other-peg" => made.is_ok_and(|made| made.from == next.from && made.to != next.to),
            _ => false,
        }
    }
}

fn check_choices(run: &Run, replay: &Replay, question: &Question) {
    let (step, choices) = (question.step as usize, &question.choices);
    assert_eq!(choices.iter().filter(|choice| choice.is_right).count(), 1, "{question:?}");
    assert_eq!(HashSet::<&String>::from_iter(choices.iter().map(|one| &one.text)).len(), choices.len());
    let pegs = run.puzzle().start().pegs().len();
    let counts = if question.kind == Kind::Move { pegs * (pegs - 1)..=pegs * (pegs - 1) } else { 2..=4 };
    assert!(counts.contains(&choices.len()), "{question:?}");
    for choice in choices {
        let (verdict, key) = choice.feedback.split_once('\n').unwrap();
        let why = key.rsplit('.').next().unwrap();
        assert_eq!([verdict == "quiz.right", why.starts_with("right")], [choice.is_right; 2]);
        let is_true = match question.kind {
            Kind::Count => replay.is_true_of_count(step, &choice.text, why),
            Kind::Arguments => replay.is_true_of_arguments(step, &choice.text, why),
            Kind::Return => replay.is_true_of_return(step, &choice.text, why),
            Kind::Answer => replay.is_true_of_answer(step, &choice.text, why),
            _ => replay.is_true_of_move(step, run.at_step(question.step).unwrap().board(), choice, why),
        };
        assert!(is_true, "{choice:?} in {question:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_choice_agrees_with_a_replay(
        disks in 0..=5_u8, seed: Option<u64>, first in 0..30_u128, length in 0..400_u128,
    ) {
        for run in runs(disks, seed.unwrap_or(7)) {
            let (replay, steps) = (Replay::of(&run), first..=first + length);
            let offered = Lesson::from(run.clone()).offered_panes();
            let questions = quiz(&texts_with_keys(&run), steps.clone(), seed);
            for question in &questions {
                check_choices(&run, &replay, question);
                assert!(steps.contains(&question.step) && steps.contains(&question.answer_step));
                assert!(question.needs.iter().all(|pane| offered.contains(pane)));
                assert!(question.needs.iter().all(|pane| !question.hides.contains(pane)));
                assert_eq!(questions.iter().filter(|other| other.step == question.step).count(), 1);
                assert!(questions.iter().filter(|other| other.kind == question.kind).count() <= 3);
            }
            for question in quiz(&texts_of(&run), steps, seed) {
                let mut said = vec![&question.prompt];
                said.extend(question.choices.iter().flat_map(|choice| [&choice.text, &choice.feedback]));
                assert!(said.iter().all(|text| !text.contains('{')), "{question:?}");
            }
        }
    }
}

#[test]
fn three_disks_get_twelve_questions_in_the_order_of_the_run() {
    let questions = quiz(&texts_of(&solve(3).unwrap()), EVERY_STEP, None);
    assert_eq!(questions.len(), 12);
    assert!(questions.is_sorted_by_key(|question| question.step));
    let first = serde_json::json!(questions[0]);
    assert_eq!([&first["kind"], &first["step"], &first["answerStep"]], ["count", "1", "1"]);
    assert!(first["choices"][0]["isRight"].is_boolean());
}

#[test]
fn questions_start_at_once_and_cover_a_long_stretch() {
    let cyclic = Puzzle::new(64).unwrap().with_rules(Rules::Cyclic).unwrap().solve().unwrap();
    for run in [solve(64).unwrap(), cyclic, record(|| fib(30)), record(|| wide(49_000, false))] {
        let (texts, last) = (texts_of(&run), run.last_step());
        for first in [0, last / 2] {
            let steps: Vec<u128> = quiz(&texts, first..=last, None).iter().map(|one| one.step).collect();
            let thirds: HashSet<u128> =
                steps.iter().map(|step| (step - first) * 3 / (last - first)).collect();
            assert!(steps[0] - first < 20 && thirds.len() == 3, "{run:?} from {first}: {steps:?}");
        }
    }
}

#[test]
fn a_seed_gives_its_own_quiz_every_time() {
    let texts = texts_of(&solve(6).unwrap());
    let steps = |seed| Vec::from_iter(quiz(&texts, EVERY_STEP, Some(seed)).iter().map(|one| one.step));
    assert_eq!(quiz(&texts, EVERY_STEP, Some(1)), quiz(&texts, EVERY_STEP, Some(1)));
    assert!(!steps(1).is_sorted());
    assert!(steps(1).iter().any(|step| !steps(2).contains(step)));
}

#[test]
fn neither_place_nor_length_nor_size_marks_the_right_choice() {
    let texts = texts_of(&solve(5).unwrap());
    let questions: Vec<Question> = (0..200).flat_map(|seed| quiz(&texts, EVERY_STEP, Some(seed))).collect();
    type Guess = fn(&[Choice]) -> Option<&Choice>;
    let guesses: [Guess; 6] = [
        |choices| choices.first(),
        |choices| choices.last(),
        |choices| choices.iter().max_by_key(|choice| choice.text.len()),
        |choices| choices.iter().min_by_key(|choice| choice.text.len()),
        |choices| choices.iter().max_by_key(|choice| choice.text.parse::<u32>().ok()),
        |choices| choices.iter().min_by_key(|choice| choice.text.parse::<u32>().ok()),
    ];
    for kind in [Kind::Count, Kind::Arguments, Kind::Return] {
        let asked: Vec<&Question> = questions.iter().filter(|question| question.kind == kind).collect();
        for (index, guess) in guesses.iter().enumerate() {
            let wins = asked.iter().filter(|question| guess(&question.choices).unwrap().is_right).count();
            assert!(wins * 100 < asked.len() * 42, "{kind:?}: guess {index} wins {wins} of {}", asked.len());
        }
    }
}

#[test]
fn the_language_of_the_code_changes_no_question() {
    let mut lesson = Lesson::from(solve(3).unwrap());
    let in_rust = quiz(&LessonText::new(&lesson), EVERY_STEP, None);
    lesson.look.code = Language::Pseudocode;
    assert_eq!(quiz(&LessonText::new(&lesson), EVERY_STEP, None), in_rust);
}

#[test]
fn a_parameter_called_result_is_not_mistaken_for_the_result() {
    let questions = quiz(&texts_of(&record(|| fact(3, 1))), EVERY_STEP, None);
    let calls = questions.iter().filter(|question| question.kind == Kind::Arguments);
    let answers: Vec<&str> = calls.map(|question| right(question).text.as_str()).collect();
    assert_eq!(answers, ["fact(2, 3)", "fact(1, 6)", "fact(0, 6)"]);
}

#[test]
fn a_move_question_says_what_the_board_does_not() {
    let first_move = |run: Run| {
        let questions = quiz(&texts_of(&run), EVERY_STEP, None);
        questions.into_iter().find(|question| question.kind == Kind::Move).unwrap()
    };
    let by_loop = |disks| first_move(Puzzle::new(disks).unwrap().solve_by(Method::Iterative).unwrap());
    assert!(by_loop(3).prompt.contains("A, C, B") && by_loop(4).prompt.contains("A, B, C"));
    assert_eq!(by_loop(3).needs, [Pane::Board, Pane::Counter]);
    assert_eq!(first_move(solve(3).unwrap()).needs, [Pane::Board, Pane::Code]);
    let traced = first_move(traced_hanoi(3, move_disk));
    assert!(traced.prompt.contains("n, source, target, spare"));
    assert_eq!(traced.needs, [Pane::Board, Pane::Stack]);
}

#[test]
fn a_list_of_moves_and_a_call_that_only_repeats_itself_have_no_questions() {
    let mut list = crate::run::graph::Graph::from(solve(3).unwrap());
    list.story.form = crate::run::Form::List;
    for run in [list.try_into().unwrap(), record(|| endless(1))] {
        assert_eq!(quiz(&texts_of(&run), EVERY_STEP, None), []);
    }
}

#[test]
fn a_loop_is_asked_about_more_than_its_smallest_disk() {
    for disks in 2..=7 {
        let run = crate::Puzzle::new(disks).unwrap().solve_by(crate::Method::Iterative).unwrap();
        let questions = quiz(&texts_of(&run), 0..=run.last_step(), None);
        let moved =
            |question: &Question| run.at_step(question.answer_step).unwrap().last_move().unwrap().disk;
        assert!(questions.iter().any(|question| moved(question) > 1), "{disks} disks");
    }
}
