//! A single Rust file, traced by the command.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Output;

use serde_json::Value;
use tempfile::tempdir;

use crate::support::{command, printed, refused, tool};

/// Each sample, with its recursive function.
const SAMPLES: &str = "ackermann:ackermann binary_search:search binomial:choose brackets:brackets coin_change:ways \
    collatz:steps cons_reverse:reverse countdown:countdown depth_first:visit digit_sum:digit_sum \
    edit_distance:distance evaluate:evaluate even_odd:is_even factorial:factorial fib:fib flood_fill:fill gcd:gcd \
    grid_paths:paths hanoi:hanoi in_order:visit insertion_sort:sort largest:largest list_total:total maze:escape \
    memo_fib:fib merge_sort:merge_sort palindrome:is_palindrome permutations:permute power:power queens:place \
    quicksort:quicksort reverse:reverse subsets:subsets sum_slice:sum to_binary:to_binary tree_height:height \
    tree_insert:insert";

fn program(name: &str) -> String {
    let programs = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/programs");
    fs::read_to_string(programs.join(name).with_extension("rs")).unwrap()
}

fn export(folder: &Path, source: &str, options: &[&str]) -> Output {
    fs::write(folder.join("mine.rs"), source).unwrap();
    command(folder, &["export", "mine.rs", "-o", "trace.jsonl"]).args(options).output().unwrap()
}

/// The events after the header.
fn events(source: &str, options: &[&str]) -> Vec<Value> {
    let folder = tempdir().unwrap();
    let output = export(folder.path(), source, options);
    assert!(!String::from_utf8_lossy(&output.stderr).contains("panicked at"));
    printed(output);
    let trace = fs::read_to_string(folder.path().join("trace.jsonl")).unwrap();
    trace.lines().skip(1).map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The events in short, as in `f(n=1) 2 half=0 3 →0`.
fn outline(source: &str, call: &str) -> String {
    let text = |value: &Value| value["$text"].as_str().unwrap_or("").to_owned();
    let variables = |all: &Value| {
        let all = all.as_object().unwrap().iter().map(|(name, value)| format!("{name}={}", text(value)));
        all.collect::<Vec<_>>().join(" ")
    };
    let in_short = |event: &Value| match event.as_object().unwrap().iter().next().unwrap() {
        _ if event["call"].is_string() => {
            format!("{}({})", event["call"].as_str().unwrap(), variables(&event["arguments"]))
        }
        (kind, value) if kind == "set" => variables(value),
        (kind, value) if kind == "return" => format!("→{}", text(value)),
        (_, value) => value.to_string(),
    };
    events(source, &["--call", call]).iter().map(in_short).collect::<Vec<_>>().join(" ")
}

fn printed_in(events: &[Value]) -> String {
    events.iter().filter_map(|event| event["print"].as_str()).collect()
}

fn untraced_output(source: &str) -> String {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("plain.rs"), source).unwrap();
    tool(folder.path(), "rustc", &["--edition=2024", "plain.rs"]);
    tool(folder.path(), folder.path().join("plain").to_str().unwrap(), &[])
}

#[test]
fn textbook_recursions_print_the_same_and_make_as_many_calls_as_a_counter_sees() {
    const MARK: char = '§';
    for (name, function) in SAMPLES.split(' ').map(|sample| sample.split_once(':').unwrap()) {
        let source = program(&format!("rust/{name}"));
        let head = source.lines().find(|line| line.contains(&format!("fn {function}"))).unwrap();
        let marked = untraced_output(&source.replace(head, &format!("{head} print!(\"{MARK}\");")));

        let events = events(&source, &[]);
        assert_eq!(printed_in(&events), marked.replace(MARK, ""), "{name}");
        let calls = events.iter().filter(|event| event["call"] == function).count();
        assert_eq!(calls, marked.matches(MARK).count(), "{name}");
        assert!((4..=60).contains(&calls), "{name} makes {calls} calls");
    }
}

#[test]
fn awkward_programs_print_the_same() {
    for name in ["borrows", "control", "drops", "types"] {
        let source = program(&format!("awkward/{name}"));
        assert_eq!(printed_in(&events(&source, &[])), untraced_output(&source), "{name}");
    }
}

#[test]
fn lines_come_before_their_statements_and_variables_after() {
    assert_eq!(
        outline(&program("rust/fib"), "fib(2)"),
        "fib(n=2) 2 5 fib(n=1) 2 3 →1 left=1 6 fib(n=0) 2 3 →0 right=0 7 →1"
    );
    assert_eq!(
        outline(&program("rust/digit_sum"), "digit_sum(12)"),
        "digit_sum(n=12) 2 4 digit_sum(n=1) 2 3 →1 →3"
    );
    let source = "fn f(items: &mut Vec<u8>, (low, high): (u8, u8)) -> Option<u8> {
        for i in low..high {
            if i == 0 { continue; }
            else if i == 1 {
                items.push(i)
            }
        }
        match items.pop() {
            None => {}
            Some(top) => print!(\"{top}\"),
        }
        Some(items.pop()?
            + 1)
    }";
    assert_eq!(
        outline(source, "f(&mut vec![], (0, 2))"),
        r#"f(high=2 items=[] low=0) 2 i=0 3 2 i=1 3 4 5 items=[1] 2 8 items=[] top=1 10 "1" 12 →None"#
    );
}

#[test]
fn data_is_reported_again_after_each_change() {
    let changes = [
        ("quicksort", "quicksort(&mut [2, 1])", "6 items=[1, 2]"),
        ("flood_fill", "fill(&mut vec![vec!['.']], 0, 0)", "5 grid=[['o']]"),
        ("memo_fib", "fib(1, &mut BTreeMap::new())", "known={1: 1}"),
        ("subsets", "subsets(&['a'], &mut vec![])", "chosen=['a']"),
        ("tree_insert", "insert(&mut None, 1)", "tree=Some(Node { key: 1, left: None, right: None })"),
        ("depth_first", "Search { edges: vec![vec![]], seen: vec![false], count: 0 }.visit(0)", "count: 1 }"),
        ("insertion_sort", "main()", "→ items=[1, 2, 3, 4, 5, 6] 16"),
    ];
    let before_a_semicolon = "fn f(v: &mut Vec<u8>) { if true { v.push(1); } else { v.push(2); }; }";
    assert_eq!(outline(before_a_semicolon, "f(&mut vec![])"), "f(v=[]) 1 v=[1] →");
    for (name, call, change) in changes {
        let outline = outline(&program(&format!("rust/{name}")), call);
        assert!(outline.contains(change), "{outline}");
    }
}

#[test]
fn values_say_where_they_are_and_are_cut_or_hidden_if_need_be() {
    let source = "struct Opaque;
        fn f<T>(all: &Vec<u32>, part: &[u32], same: &&Vec<u32>, n: &u8, opaque: Opaque, any: T) {}";
    let events =
        events(source, &["--call", "{ let v = vec![7; 9999]; f(&v, &v[2..4], &&v, &1, Opaque, 1) }"]);
    let arguments = &events[0]["arguments"];
    let (all, part) = (&arguments["all"], &arguments["part"]);
    assert_eq!(all["$text"], format!("[{}7,…", "7, ".repeat(499)));
    assert_eq!(part["start"], all["start"].as_u64().unwrap() + 2);
    assert_eq!(arguments["same"]["id"], all["id"].as_u64().unwrap());
    assert_eq!(arguments["n"], serde_json::json!({ "$text": "1", "borrowed": true }));
    assert_eq!([&arguments["opaque"]["$text"], &arguments["any"]["$text"]], ["…", "…"]);
}

#[test]
fn a_panic_ends_each_call_and_an_error_from_main_is_its_result() {
    let raise = r#""panicked: attempt to subtract with overflow""#;
    let source = "fn f(n: u8) -> u8 { f(n - 1) }\nfn main() -> Result<(), &'static str> { Err(\"no\") }";
    assert_eq!(outline(source, "f(1)"), format!("f(n=1) 1 f(n=0) 1 {raise} {raise}"));
    assert_eq!(events(source, &[]).last().unwrap()["return"]["$text"], "Err(\"no\")");
}

#[test]
fn an_endless_recursion_of_large_frames_reaches_the_limit() {
    let source = "fn f(n: u32) -> u8 { [1; 50_000][n as usize] + f(n + 1) }";
    assert!(events(source, &["--call", "f(0)"]).iter().filter(|event| event["call"] == "f").count() >= 2_500);
}

#[test]
fn the_older_edition_and_the_librarys_tracing_lines_are_accepted() {
    assert_eq!(outline("fn f(gen: u8) -> u8 { gen }", "f(1)"), "f(gen=1) 1 →1");
    let source =
        "use hanoi_lab::*;\nuse hanoi_traced::traced;\n#[traced]\nfn f(n: u8) {\ntrace!(f(n));\n_ = n;\n}";
    assert_eq!(outline(source, "f(1);"), "f(n=1) 6 →");
}

#[test]
fn errors_are_about_the_users_own_file_and_call() {
    let folder = tempdir().unwrap();
    let wrong_type = export(folder.path(), "fn main() {\n    let n: u8 = \"one\";\n}", &[]);
    let message = String::from_utf8_lossy(&wrong_type.stderr).into_owned();
    refused(wrong_type, "--> mine.rs:2:17");
    assert!(message.contains("2 |     let n: u8 = \"one\";") && !message.contains("probe"), "{message}");
    refused(export(folder.path(), "fn main() {\n    let n = ;\n}", &[]), "--> mine.rs:2:13");
    refused(export(folder.path(), "fn main(n: u8) {}", &[]), "--> mine.rs:1:1");

    let source = "fn f(n: u8) -> u8 { n }";
    refused(export(folder.path(), source, &[]), "has no main function");
    refused(export(folder.path(), source, &["--call", "f(1"]), "--call \"f(1\" is not a Rust expression");
    refused(
        export(folder.path(), source, &["--call", "g(1)"]),
        "--call \"g(1)\" does not compile: cannot find function `g`",
    );
    refused(
        export(folder.path(), source, &["--call", "f(panic!(\"no\"))"]),
        "--call panicked outside the traced functions: no",
    );
    refused(command(folder.path(), &["tree", "mine.rs"]).env("PATH", "").output().unwrap(), "needs rustc");
}
