//! `hanoi plot` of a user's program, against closed forms and Python's own profiler.

use std::fs;
use std::process::Output;

use tempfile::TempDir;

use crate::growth::calls_of_fib;
use crate::support::{command, hanoi, printed, refused, texts, tool};

const FIB_PY: &str = "\
def fib(n):
    print('fib', n)
    return n if n < 2 else fib(n - 1) + fib(n - 2)

n = int(input())
print(fib(n))
";
const FIB_RS: &str = r#"
fn fib(n: u64) -> u64 {
    println!("fib {n}");
    if n < 2 { n } else { fib(n - 1) + fib(n - 2) }
}
"#;

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn plot(folder: &TempDir, program: &str, call: &str, options: &str) -> Output {
    let mut arguments = vec!["plot", program, "--call", call, "-o", "out.csv"];
    arguments.extend(options.split_whitespace());
    command(folder.path(), &arguments).output().unwrap()
}

/// The first line's counts, and the notes about them.
fn counts(folder: &TempDir, program: &str, call: &str, options: &str) -> (Vec<Option<u128>>, String) {
    let output = plot(folder, program, call, options);
    let notes = String::from_utf8_lossy(&output.stderr).into_owned();
    assert_eq!(printed(output), "Wrote the plot to out.csv\n");
    let mut table = csv::Reader::from_path(folder.path().join("out.csv")).unwrap();
    (table.records().map(|row| row.unwrap()[1].parse().ok()).collect(), notes)
}

#[test]
fn calls_and_depth_are_exact_in_both_languages() {
    let folder = folder_with(&[("fib.py", FIB_PY), ("fib.rs", FIB_RS)]);
    let calls: Vec<_> = (0..=25).map(|n| Some(calls_of_fib(n))).collect();
    let depths: Vec<_> = (0..=10).map(|n| Some(n.max(1))).collect();
    for program in ["fib.py", "fib.rs"] {
        assert_eq!(counts(&folder, program, "fib(n)", "--up-to 25").0, calls);
        assert_eq!(counts(&folder, program, "fib(n)", "--show depth").0, depths);
    }
    assert_eq!(counts(&folder, "fib.rs", "fib(n as u64)", "").0, calls[..=10]);
}

#[test]
fn python_is_counted_as_its_profiler_counts() {
    let source = "\
def sort(items):
    if len(items) < 2:
        return items
    rest = items[1:]
    return sort([x for x in rest if x < items[0]]) + items[:1] + sort([x for x in rest if x >= items[0]])
";
    let folder = folder_with(&[("quick.py", source)]);
    let call = "sort([k * 7 % 11 for k in range(n)])";
    let script = format!(
        "import cProfile\nfrom quick import sort\nfor n in range(11):\n profile = cProfile.Profile()\n \
         profile.runcall(lambda: {call})\n \
         print(*[entry.callcount for entry in profile.getstats() if entry.code is sort.__code__])"
    );
    let profiled = tool(folder.path(), "python3", &["-c", &script]);
    let profiled: Vec<_> = profiled.lines().map(|line| Some(line.parse().unwrap())).collect();
    assert_eq!(counts(&folder, "quick.py", call, "").0, profiled);
}

#[test]
fn a_generator_is_one_call_however_often_it_wakes() {
    let source = "\
def bits(n):
    if n == 0:
        yield ''
        return
    for rest in bits(n - 1):
        yield rest + '0'
        yield rest + '1'
";
    let folder = folder_with(&[("bits.py", source)]);
    for show in ["--show calls", "--show depth"] {
        assert_eq!(counts(&folder, "bits.py", "bits(n)", show).0, Vec::from_iter((1..=11).map(Some)));
    }
}

#[test]
fn each_n_starts_with_an_empty_memo() {
    let fib = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n";
    let by_table = "def fib(n):\n    if n not in known:\n        known[n] = fib(n - 1) + fib(n - 2)\n    return known[n]\n";
    let by_static = "
static KNOWN: std::sync::Mutex<[u64; 99]> = std::sync::Mutex::new([0; 99]);
fn fib(n: usize) -> u64 {
    let known = KNOWN.lock().unwrap()[n];
    let answer = if n < 2 { 1 } else if known > 0 { known } else { fib(n - 1) + fib(n - 2) };
    KNOWN.lock().unwrap()[n] = answer;
    answer
}";
    let folder = folder_with(&[
        ("cached.py", &format!("from functools import lru_cache\n@lru_cache(None)\n{fib}")),
        ("global.py", &format!("known = {{0: 0, 1: 1}}\n{by_table}")),
        ("imported.py", &format!("from table import known\n{by_table}")),
        ("table.py", "known = {0: 0, 1: 1}\n"),
        ("static.rs", by_static),
    ]);
    // A cache answers before the function is called, and a table answers inside it.
    for (program, calls) in [("cached.py", 11), ("global.py", 19), ("imported.py", 19), ("static.rs", 19)] {
        assert_eq!(counts(&folder, program, "fib(n)", "").0[10], Some(calls), "{program}");
    }
}

#[test]
fn a_failure_at_one_n_leaves_a_gap_with_its_cause() {
    let python = "import os\ndef f(n):\n    if n == 3: os._exit(0)\n    if n == 2: return 1 // 0\n    \
                  return 1 if n in (1, 4) else f(n - 1)\n";
    let rust = "fn f(n: i64) -> i64 {\n    if n == 3 { std::process::exit(0) }\n    assert!(n != 2, \"two\");\n    \
                if n == 1 || n == 4 { 1 } else { f(n - 1) }\n}";
    let folder = folder_with(&[("f.py", python), ("f.rs", rust)]);
    for (program, failure) in [("f.py", "ZeroDivisionError"), ("f.rs", "Cause: two")] {
        let (counts, notes) = counts(&folder, program, "f(n)", "--up-to 5");
        assert_eq!(counts, [None, Some(1), None, None, Some(1), Some(2)]);
        for cause in ["n = 0. Cause: the stack was full", failure, "n = 3. Cause: the program ended"] {
            assert!(notes.contains(cause), "{notes}");
        }
    }
}

#[test]
fn what_cannot_be_plotted_is_refused() {
    let folder =
        folder_with(&[("fib.py", FIB_PY), ("fib.rs", FIB_RS), ("bad.py", "def f(:"), ("run.jsonl", "")]);
    let refusals = [
        ("fib.py", "fib(5)", "", "no n to grow"),
        ("fib.rs", "fib(5)", "", "no n to grow"),
        ("fib.py", "fob(n)", "", "uses fob"),
        ("fib.rs", "fob(n)", "", "cannot find function `fob`"),
        ("fib.py", "fib(n, 1)", "", "TypeError"),
        ("fib.py", "abs(n)", "", "calls none of the functions"),
        ("bad.py", "f(n)", "", "SyntaxError"),
        ("run.jsonl", "f(n)", "", "needs a .py or .rs file"),
        ("fib.py", "fib(n)", "--show moves", "--show moves"),
        ("fib.py", "fib(n)", "--compare", "--compare"),
        ("fib.py", "fib(n)", "--pegs 4", "--pegs"),
        ("fib.py", "fib(n)", "--seed 4", "--seed"),
        ("fib.py", "fib(n)", "--against m", "m is unknown"),
        ("fib.py", "fib(n)", "--up-to 20000", "smaller --up-to"),
        ("5", "fib(n)", "", "--call"),
    ];
    for (program, call, options, cause) in refusals {
        refused(plot(&folder, program, call, options), cause);
    }
    refused(hanoi(folder.path(), "plot fib.py"), "--call");
    refused(hanoi(folder.path(), "plot 5 --up-to 3"), "--up-to");
    refused(hanoi(folder.path(), "plot 5 --show depth --ratios"), "--ratios");
    assert!(!folder.path().join("out.csv").exists());
}

#[test]
fn formulas_and_ratios_go_with_disks_too() {
    let folder = folder_with(&[]);
    printed(hanoi(folder.path(), "plot 3 --against n^2,n! --against 2 --ratios -o out.csv"));
    let table = fs::read_to_string(folder.path().join("out.csv")).unwrap();
    assert_eq!(table.lines().last(), Some("3,2.333333,2.25,3,2"));
    printed(hanoi(folder.path(), "plot 20 --against n^2,n*log2(n) --log"));
    let written = texts(&fs::read_to_string(folder.path().join("plot.svg")).unwrap());
    assert!(written.contains(&"n·log₂(n)".into()));
}
