//! Lessons on a user's own program, from the command line.

use std::fs;
use std::path::Path;

use hanoi_lab::*;
use proptest::prelude::*;

use crate::support::{command, hanoi, page_data, printed, refused, seeded, texts, tool};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");

/// The run of a program with this text, by way of its trace.
fn run_of(name: &str, source: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    printed(hanoi(folder.path(), &format!("export {name} -o trace.jsonl")));
    Run::from_trace(fs::File::open(folder.path().join("trace.jsonl")).unwrap()).unwrap()
}

fn sample(path: &str) -> Run {
    let path = Path::new(SAMPLES).join(path);
    let folder = tempfile::tempdir().unwrap();
    let input = fs::File::open(path.with_extension("in")).or_else(|_| fs::File::open("/dev/null")).unwrap();
    let arguments = ["export", path.to_str().unwrap(), "-o", "trace.jsonl"];
    printed(command(folder.path(), &arguments).stdin(input).output().unwrap());
    Run::from_trace(fs::File::open(folder.path().join("trace.jsonl")).unwrap()).unwrap()
}

fn moments(run: &Run) -> impl Iterator<Item = Moment> {
    (0..=run.last_step()).map(|step| run.at_step(step).unwrap())
}

fn pane(run: &Run, pane: Pane, moment: &Moment) -> String {
    Lesson::from(run.clone()).pane(pane, moment).unwrap().svg().into()
}

/// The words of the first moment at which the stack is so.
fn shown(run: &Run, which: Pane, stack: &[&str], event: Event) -> Vec<String> {
    let moment = moments(run).find(|moment| moment.event() == event && moment.stack() == stack);
    let mut words = texts(&pane(run, which, &moment.expect("there is such a moment")));
    words.retain(|word| !word.is_empty());
    words
}

/// The values in the data pane, each with whether it is lit.
fn cells(run: &Run, moment: &Moment) -> Vec<(String, bool)> {
    let svg = pane(run, Pane::Data, moment);
    let document = roxmltree::Document::parse(&svg).unwrap();
    let of_class = |class| document.descendants().filter(move |node| node.attribute("class") == Some(class));
    let area = |node: roxmltree::Node| {
        let place =
            node.attribute("transform").unwrap().trim_matches(|letter: char| !letter.is_ascii_digit());
        let [x, y] = [0, 1].map(|index| place.split(' ').nth(index).unwrap().parse::<f64>().unwrap());
        (x, y, node.first_child().unwrap().attribute("width").unwrap().parse::<f64>().unwrap())
    };
    let cell = |node: roxmltree::Node| {
        let (x, y, _) = area(node);
        let is_lit =
            of_class("lit").map(area).any(|(left, top, width)| top == y && (left..left + width).contains(&x));
        (node.last_child().unwrap().text().unwrap_or("").to_owned(), is_lit)
    };
    of_class("cell").map(cell).collect()
}

fn values(run: &Run, moment: &Moment) -> String {
    cells(run, moment).into_iter().map(|(value, _)| value).collect::<Vec<_>>().join(" ")
}

fn last_words(run: &Run) -> String {
    Lesson::from(run.clone()).frame_at_step(run.last_step()).unwrap().description().into()
}

#[test]
fn every_python_sample_has_a_whole_lesson() {
    let names = crate::support::names_in(&Path::new(SAMPLES).join("python"));
    let programs: Vec<&String> = names.iter().filter(|name| name.ends_with(".py")).collect();
    assert!(programs.len() >= 30);
    for name in programs {
        let run = sample(&format!("python/{name}"));
        assert_eq!(run.why_cut_short(), None, "{name}");
        for (step, frame) in
            Lesson::from(run.clone()).frames(Part { step: Step::Line, ..Part::default() }).unwrap()
        {
            let caption = frame.description();
            let has_blank = ["{call}", "{callee}", "{work}", "{result}", "{answer}"]
                .iter()
                .any(|blank| caption.contains(blank));
            assert!(!has_blank && texts(frame.svg()).len() > 10, "{name}, step {step}: {caption}");
        }
        assert!(page_data(run.quiz().html()).contains("\"prompt\""), "{name} has no question");
    }
}

#[test]
fn a_card_has_named_arguments_locals_and_the_work_that_waits() {
    for run in [sample("python/factorial.py"), run_of("f.rs", FACTORIAL)] {
        let cards = |stack: &[&str], event| shown(&run, Pane::Stack, stack, event).join("|");
        let waiting = cards(&["factorial(5)", "factorial(4)"], Event::Enter);
        assert!(waiting.contains("factorial(n = 4)") && waiting.contains("5 * □"), "{waiting}");
        assert!(cards(&["factorial(5)"], Event::Resume).contains("5 * 24"));
    }
    let run = sample("python/binary_search.py");
    let second_call = moments(&run).filter(|moment| moment.event() == Event::Enter).nth(1).unwrap();
    let cards = texts(&pane(&run, Pane::Stack, &second_call));
    assert!(
        ["search(low = 11, high = 20)", "middle = 10"].iter().all(|text| cards.contains(&text.to_string()))
    );
    let data = texts(&pane(&run, Pane::Data, &second_call));
    assert!(["wanted = 48", "items", "low", "high"].iter().all(|text| data.contains(&text.to_string())));
    let lit = cells(&run, &second_call).into_iter().filter(|(_, is_lit)| *is_lit).map(|(value, _)| value);
    assert!(lit.eq((33..60).step_by(3).map(|value| value.to_string())));
    assert!(texts(run.tree().svg()).contains(&"search(11, 20) = 16".into()));
}

const FACTORIAL: &str = "fn factorial(n: u64) -> u64 {
    if n == 0 { 1 } else { n * factorial(n - 1) }
}
fn main() {
    factorial(5);
}";

#[test]
fn work_is_shown_only_where_the_call_is_known() {
    let cached = "from functools import cache\n@cache\ndef f(n):\n    return n if n < 2 else f(n - 2) + f(n - 1)\nf(3)";
    let cards = shown(&run_of("f.py", cached), Pane::Stack, &["f(3)", "f(2)"], Event::Enter);
    assert!(cards.contains(&"1 + □".into()), "{cards:?}");
    let either =
        "def f(s):\n    return 0 if not s else 1 + f(s[1:]) if s[0] == 'a' else 2 + f(s[1:])\nf('ba')";
    let cards = shown(&run_of("f.py", either), Pane::Stack, &["f('ba')", "f('a')"], Event::Enter);
    assert!(!cards.concat().contains("1 + □"), "{cards:?}");
}

#[test]
fn a_waiting_card_shows_no_value_that_has_changed() {
    let run = sample("python/orderings.py");
    let cards =
        shown(&run, Pane::Stack, &["arrange([], 3)", "arrange([0], 3)", "arrange([0, 1], 3)"], Event::Enter);
    let titles: Vec<&String> = cards.iter().filter(|text| text.starts_with("arrange")).collect();
    assert_eq!(titles, ["arrange(chosen = [0, 1])", "arrange(chosen)", "arrange(chosen)"]);

    let counter = "def outer():\n    count = 0\n    def go(n):\n        nonlocal count\n        count += 1\n        \
                   if n: go(n - 1)\n    go(2)\nouter()";
    let cards = shown(&run_of("f.py", counter), Pane::Stack, &["outer()", "go(2)", "go(1)"], Event::Enter);
    assert!(cards.contains(&"count".into()), "{cards:?}");
}

#[test]
fn a_rust_variable_ends_with_its_block() {
    let source = "fn f(n: u32) -> u32 {\n    let x = 1;\n    if n > 0 {\n        let x = 2;\n        let y = x;\n        \
                  f(n - y);\n    }\n    x\n}\nfn main() {\n    f(2);\n}";
    let run = run_of("f.rs", source);
    assert!(shown(&run, Pane::Stack, &["f(2)"], Event::Call).contains(&"x = 2, y = 2".into()));
    assert!(shown(&run, Pane::Stack, &["f(2)"], Event::Return).contains(&"x = 1".into()));
}

#[hanoi_traced::traced]
fn quicksort(items: &mut [u8]) {
    let Some(&pivot) = items.last() else { return };
    let mut smaller = 0;
    for index in 0..items.len() {
        if items[index] <= pivot {
            items.swap(smaller, index);
            smaller += 1;
        }
    }
    let (left, right) = items.split_at_mut(smaller - 1);
    quicksort(left);
    quicksort(&mut right[1..]);
}

/// The same sort by indexes. It notes the whole list as each call starts, and that call's part.
fn states_of_quicksort(
    items: &mut [u8],
    part: std::ops::Range<usize>,
    states: &mut Vec<Vec<(String, bool)>>,
) {
    let is_lit = |index| part.contains(&index) && part.len() < items.len();
    states.push(items.iter().enumerate().map(|(index, item)| (item.to_string(), is_lit(index))).collect());
    let Some(pivot) = part.clone().last().map(|last| items[last]) else { return };
    let mut smaller = part.start;
    for index in part.clone() {
        if items[index] <= pivot {
            items.swap(smaller, index);
            smaller += 1;
        }
    }
    states_of_quicksort(items, part.start..smaller - 1, states);
    states_of_quicksort(items, smaller..part.end, states);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn slices_are_drawn_in_the_whole_list_as_it_is(items in prop::collection::vec(0..4_u8, 2..9)) {
        let mut states = Vec::new();
        states_of_quicksort(&mut items.clone(), 0..items.len(), &mut states);
        let mut sorted = items;
        let run = record(|| quicksort(&mut sorted));
        let starts = moments(&run).filter(|moment| moment.event() == Event::Enter);
        prop_assert_eq!(starts.map(|moment| cells(&run, &moment)).collect::<Vec<_>>(), states);
        prop_assert!(sorted.is_sorted());
    }
}

#[test]
fn nodes_are_drawn_as_they_are_linked_at_each_step() {
    let run = sample("python/linked_list.py");
    let starts = moments(&run).filter(|moment| moment.event() == Event::Enter);
    let chains: Vec<String> = starts.map(|moment| values(&run, &moment)).skip(1).take(3).collect();
    assert_eq!(chains, ["2 3 4 None 1 None", "3 4 None 2 1 None", "4 None 3 2 1 None"]);

    let run = sample("python/tree_height.py");
    let current = |moment: Moment| cells(&run, &moment).into_iter().position(|(_, is_lit)| is_lit).unwrap();
    let starts = moments(&run).filter(|moment| moment.event() == Event::Enter);
    assert!(starts.map(current).eq(0..11), "each node and each None in turn");
}

#[test]
fn a_node_is_found_through_its_wrappers() {
    let source = "use std::{cell::RefCell, rc::Rc};\n#[derive(Debug)]\nstruct N {\n    v: u8,\n    next: Option<Rc<RefCell<N>>>,\n}\n\
                  fn count(link: Option<Rc<RefCell<N>>>) -> u8 {\n    link.map_or(0, |n| 1 + count(n.borrow().next.clone()))\n}\n\
                  fn main() {\n    let node = |v, next| Some(Rc::new(RefCell::new(N { v, next })));\n    \
                  let list = node(1, node(2, None));\n    count(list.clone());\n    count(list);\n}";
    let run = run_of("f.rs", source);
    let current = |moment: Moment| cells(&run, &moment).into_iter().position(|(_, is_lit)| is_lit);
    let starts = moments(&run).filter(|moment| moment.event() == Event::Enter).skip(1);
    assert!(starts.map(current).eq([0, 1, 2, 0, 1, 2].map(Some)));
}

#[test]
fn a_table_and_a_grid_fill_as_the_program_runs() {
    let run = sample("rust/memo_fib.rs");
    assert_eq!(
        [run.start(), run.end()].map(|moment| values(&run, &moment)),
        ["", "0 0 1 1 2 1 3 2 4 3 5 5 6 8 7 13"]
    );
    let run = run_of(
        "f.py",
        "def f(grid, r):\n    if r < 2:\n        grid[r][r] = 1\n        f(grid, r + 1)\nf([[0, 0], [0, 0]], 0)",
    );
    let mut grids: Vec<String> = moments(&run).map(|moment| values(&run, &moment)).collect();
    grids.dedup();
    assert_eq!(grids, ["0 0 0 0", "1 0 0 0", "1 0 0 1"]);
    assert_eq!(
        moments(&run).filter(|moment| pane(&run, Pane::Data, moment).contains("\"changed\"")).count(),
        2
    );
}

#[test]
fn code_and_output_stay_text() {
    let source = "def f(n):  # </text>{x}\n    print('<b>{text}', n, end=' &')\n    if n:\n        f(n - 1)\nf(1)\nprint()\nprint('a\\nb')";
    let run = run_of("f.py", source);
    let code = shown(&run, Pane::Code, &["f(1)", "f(0)"], Event::Enter);
    assert!(code.contains(&"def f(n):  # </text>{x}".into()), "{code:?}");
    assert_eq!(shown(&run, Pane::Output, &["f(1)", "f(0)"], Event::Enter), ["Output", "<b>{text} 1 &"]);
    assert_eq!(shown(&run, Pane::Output, &[], Event::Finish)[1..], ["<b>{text} 1 &<b>{text} 0 &", "a", "b"]);
}

#[test]
fn a_long_function_scrolls_to_its_running_line() {
    let lines: String = (0..60).map(|number| format!("    v{number} = {number}\n")).collect();
    let run = run_of("f.py", &format!("def f(n):\n{lines}    if n:\n        f(n - 1)\nf(1)"));
    for number in 0..60 {
        let code = texts(&pane(&run, Pane::Code, &run.at_step(number + 2).unwrap()));
        assert!(code.contains(&format!("v{number} = {number}")) && code.len() < 50, "{code:?}");
    }
}

#[test]
fn printed_moves_drive_the_board() {
    for run in [sample("python/hanoi.py"), sample("rust/hanoi.rs")] {
        assert!(run.moves().eq(solve(3).unwrap().moves()));
        assert!(last_words(&run).contains("the fewest possible"));
    }
    let run = sample("python/student_hanoi.py");
    assert_eq!((run.end().event(), run.recorded_moves()), (Event::Refuse(A, B), 2));
    assert!(last_words(&run).contains("the second recursive call has its pegs in the wrong order"));

    let in_one_line = "def h(n, a, b, c):\n    if n:\n        h(n - 1, a, c, b)\n        print(a, b, sep='->', end=' ')\n        \
                       h(n - 1, c, b, a)\nh(2, 1, 3, 2)";
    let run = run_of("h.py", in_one_line);
    assert_eq!([1, 2, 3].map(|number| run.after_move(number).unwrap().stack().len()), [2, 1, 2]);
    let triples = "def p(n, s):\n    if n == 0:\n        print(s)\n    for x in (1, 2, 3):\n        if x not in s:\n            \
                   p(n - 1, s + [x])\np(3, [])";
    assert_eq!(run_of("p.py", triples).move_count(), 0);
}

#[test]
fn a_failure_ends_the_lesson_where_it_happens() {
    let cases = [
        ("def f(n):\n    return n * f(n - 1)\nf(3)", "gone below zero", 2_500),
        ("def f(n):\n    return n * f(n)\nf(3)", "f(3) → f(3) → …", 2_500),
        ("def f(n):\n    return n and f(n + 1)\nf(3)", "No argument gets smaller", 2_500),
        ("def f(n):\n    while n == 0:\n        pass\n    f(n - 1)\nf(2)", "in f(0): a loop has run", 3),
        (
            "def f(n):\n    if n == 0:\n        return 1\n    n * f(n - 1)\nf(3)",
            "Does every branch return",
            2,
        ),
        (
            "def f(s):\n    try:\n        return s[0] + f(s[1:])\n    finally:\n        print()\nf([1])",
            "in f([]): nothing catches",
            2,
        ),
        ("import os\ndef f(n):\n    return f(n - 1) if n else os._exit(3)\nf(1)", "never returned", 2),
    ];
    for (source, explanation, depth) in cases {
        let run = run_of("f.py", source);
        assert!(last_words(&run).contains(explanation), "{}", last_words(&run));
        assert!(run.end().stack().len() == depth && run.last_step() < 20_000, "{source}");
    }
    let run =
        run_of("f.rs", "fn f(v: &[u8]) -> u8 {\n    v[0] + f(&v[1..])\n}\nfn main() {\n    f(&[1]);\n}");
    assert!(last_words(&run).contains("in f([]): the function panicked.\nindex out of bounds"));
}

#[test]
fn a_correct_but_deep_function_is_not_accused() {
    let sum = "def f(n):\n    return n and n + f(n - 1)\n";
    let run = run_of("f.py", &format!("{sum}f(2000)"));
    assert!(run.deepest_stack() == 2_001 && last_words(&run).contains("setrecursionlimit"));
    let up = "def f(i, n):\n    return i if i == n else f(i + 1, n)\nf(0, 9000)";
    let slices = "def f(s):\n    return f(s[1:]) if s else 0\nf([0] * 3000)";
    for source in [&format!("{sum}f(9000)"), up, slices] {
        assert!(last_words(&run_of("f.py", source)).contains("may well be right"), "{source}");
    }
}

#[test]
fn a_program_that_hangs_is_stopped_on_its_line() {
    let run =
        run_of("f.py", "import time\ndef f(n):\n    if n:\n        f(n - 1)\n    time.sleep(600)\nf(1)");
    assert!(last_words(&run).contains("in f(0): the program has had its 30 seconds"));
    assert!(texts(&pane(&run, Pane::Stack, &run.end())).contains(&"line 5".into()));
}

#[test]
fn a_long_loop_is_folded_and_its_result_is_right() {
    let run = run_of(
        "f.py",
        "def f(n):\n    total = 0\n    for i in range(20000):\n        total += i\n    return total\nf(1)",
    );
    assert!(run.last_step() < 10_010 && last_words(&run).contains("gives 199990000"));
    let too_long = Lesson::from(run).film(Part::default()).err().unwrap();
    assert_eq!(too_long.remedies(), [Remedy::SmallerInput, Remedy::MakePage]);
}

#[test]
fn a_program_goes_wherever_disks_do_however_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, source) =
        (folder.path(), "def größe(n):\n\treturn n and größe(n - 1) + 1\n\nprint(größe(int(input())))\n");
    let utf16: Vec<u8> = format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = format!("\u{feff}{}", source.replace('\n', "\r\n"));
    for (name, bytes) in
        [("plain.py", source.as_bytes()), ("WINDOWS.PY", windows.as_bytes()), ("wide.py", &utf16)]
    {
        fs::write(folder.join(name), bytes).unwrap();
        printed(hanoi(folder, &format!("export {name} --call größe(2) -o {name}.html")));
        assert_eq!(
            fs::read(folder.join(format!("{name}.html"))).unwrap(),
            fs::read(folder.join("plain.py.html")).unwrap()
        );
    }
    printed(hanoi(folder, "export plain.py --call größe(2) -o t.jsonl"));
    for arguments in [
        "export t.jsonl -o t.html",
        "export t.jsonl --quiz",
        "export t.jsonl -o t.gif",
        "export t.jsonl -o t.pdf",
        "tree t.jsonl",
    ] {
        printed(hanoi(folder, arguments));
    }
    assert_eq!(fs::read(folder.join("t.html")).unwrap(), fs::read(folder.join("plain.py.html")).unwrap());
    assert!(printed(hanoi(folder, "frames t.jsonl")).contains("12 frames"));
    assert!(texts(&fs::read_to_string(folder.join("tree.svg")).unwrap()).contains(&"größe(2) = 2".into()));
}

#[test]
fn bad_programs_and_options_are_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let marks = "open('ran', 'w').close()\ndef f(n):\n    return n\n";
    for (name, source) in [
        ("broken.py", "def f(n)\n"),
        ("idle.py", "def f(): pass"),
        ("marks.py", marks),
        ("t.jsonl", "{\"call\": \"f\"}"),
    ] {
        fs::write(folder.path().join(name), source).unwrap();
    }
    fs::write(folder.path().join("latin.py"), b"# caf\xe9").unwrap();
    let cases = [
        ("export broken.py", "File \"broken.py\", line 1"),
        ("export idle.py", "calls none of its own functions"),
        ("export missing.py", "missing.py"),
        ("export latin.py", "not UTF-8"),
        ("export Fib.java", "a .py or .rs file, or a .jsonl trace"),
        ("export marks.py --pegs 4", "--pegs does not apply"),
        ("export t.jsonl --call f(1)", "--call does not apply"),
        ("export t.jsonl --code java", "--code does not apply"),
        ("export t.jsonl --step move", "moves no disks"),
        ("export t.jsonl -o t.jsonl", "same file as the input"),
        ("export 3 --call f(1)", "--call does not apply"),
        ("export 3 -o t.jsonl", "a trace is of a program"),
        ("check marks.py -", "whole number"),
        ("check 3 marks.py --call f(1)", "--call"),
    ];
    for (arguments, cause) in cases {
        refused(hanoi(folder.path(), arguments), cause);
    }
    assert_eq!(hanoi(folder.path(), "check 3 marks.py").status.code(), Some(1));
    assert!(!folder.path().join("ran").exists() && !folder.path().join("lesson.html").exists());
    assert!(
        printed(hanoi(folder.path(), "help export"))
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .contains("with all your rights")
    );
}

#[test]
fn a_java_program_joins_by_printing_its_trace() {
    let trace = tool(Path::new(env!("CARGO_MANIFEST_DIR")), "java", &["docs/examples/Choose.java"]);
    let run = Run::from_trace(trace.as_bytes()).unwrap();
    // The calls for n choose k are twice its value, less one.
    assert!(run.call_count() == 2 * 6 - 1 && last_words(&run).contains("choose(4, 2) gives 6"));
    assert!(
        shown(&run, Pane::Stack, &["choose(4, 2)", "choose(3, 2)"], Event::Enter)
            .contains(&"with = 3".into())
    );
}

fn captions(run: &Run) -> String {
    let frames = Lesson::from(run.clone()).frames(Part { step: Step::Line, ..Part::default() }).unwrap();
    frames.map(|(_, frame)| frame.description().to_owned()).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_test_is_judged_rightly_however_the_code_is_laid_out() {
    let flat = "fn f(n:u32)->u32{\nif n==0{\nreturn 1;}\nif n==9{return 0}\nn*f(n-1)\n}\nfn main(){f(1);}";
    let said = captions(&run_of("f.rs", flat));
    for verdict in ["false: n==0\nHere that is 1==0", "true: n==0\nHere that is 0==0", "false: n==9"] {
        assert!(said.contains(verdict), "{said}");
    }
}

#[test]
fn work_has_no_value_that_changes_within_its_line() {
    let counted =
        "count = 0\ndef f(n):\n    global count\n    count += 1\n    return n and count + n * f(n - 1)\nf(2)";
    assert!(captions(&run_of("f.py", counted)).contains("goes on with: return 2 and count + 2 * 2"));
    let popped = "def f(s):\n    if not s:\n        return 0\n    return s.pop() + f(s) + len(s)\nf([1, 2])";
    assert!(captions(&run_of("f.py", popped)).contains("s.pop() + □ + len(s)"));
}

#[test]
fn an_objects_fields_are_drawn_and_named_one_by_one() {
    let source = "class S:\n    def __init__(self):\n        self.n, self.board = 2, [[0, 0], [0, 0]]\n    def go(self, r):\n        \
                  if r < self.n:\n            self.board[r][1] = 7\n            self.go(r + 1)\nS().go(0)";
    let run = run_of("f.py", source);
    assert_eq!(values(&run, &run.end()), "0 7 0 7");
    assert!(
        ["Now self.board[1][1] = 7", "Here that is 1 < 2"].iter().all(|words| captions(&run).contains(words))
    );
}

#[test]
fn a_change_to_one_node_of_a_graph_leaves_the_others() {
    let source = "class V:\n    def __init__(self, name):\n        self.name, self.to, self.seen = name, [], 0\n\
                  def visit(v):\n    v.seen = 1\n    for u in v.to:\n        if not u.seen:\n            visit(u)\n\
                  a, b, c, d = map(V, 'ABCD')\na.to, b.to, c.to, d.to = [b, c], [a, d], [d], [a]\nvisit(a)";
    let run = run_of("f.py", source);
    let nodes = |moment: Moment| values(&run, &moment).replace(" 1", "").replace(" 0", "");
    moments(&run).for_each(|moment| assert_eq!(nodes(moment), "A B ↺ A D ↺ A C ↺ D"));
    assert_eq!(values(&run, &run.end()).matches('0').count(), 0);
}

#[test]
fn a_right_solver_is_never_refused_for_its_conventions() {
    let solver = "def h(a, b, c, n):\n    if n:\n        h(a, c, b, n - 1)\n        print('disk', n, 'from', a, 'to', b)\n        \
                  h(c, b, a, n - 1)\n";
    for (call, moves) in [("h(1, 3, 2, 3)", 7), ("h(1, 2, 0, 2)", 3), ("h(1, 3, 2, 3); h(1, 3, 2, 2)", 0)] {
        let run = run_of("h.py", &format!("{solver}{call}"));
        assert_eq!((run.end().event(), run.move_count()), (Event::Finish, moves), "{call}");
    }
}

#[test]
fn a_call_gets_its_data_as_it_was_before_the_main_part_used_it() {
    let folder = tempfile::tempdir().unwrap();
    let source = "def clear(s, i):\n    if i < 2:\n        s[i] = 0\n        clear(s, i + 1)\ns = [1, 2]\nclear(s, 0)\ns[0] += 5";
    fs::write(folder.path().join("f.py"), source).unwrap();
    printed(hanoi(folder.path(), "export f.py --call clear(s,1) -o t.jsonl"));
    let run = Run::from_trace(fs::File::open(folder.path().join("t.jsonl")).unwrap()).unwrap();
    assert_eq!(values(&run, &run.start()), "1 2");
}
