//! `#[traced]` above a function. The second opinion is rustc's, on the same code without it.

use std::env::consts::DLL_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use hanoi_lab::*;
use hanoi_traced::traced;

use crate::support::printed;

/// The newest build of one of our crates.
fn built(folder: &Path, name: &str, ending: &str) -> String {
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let is_it = |path: &PathBuf| {
        let file = path.file_name().unwrap().to_string_lossy();
        file.trim_start_matches("lib").starts_with(&format!("{name}-")) && file.ends_with(ending)
    };
    let newest = files.filter(is_it).max_by_key(|path| path.metadata().unwrap().modified().unwrap());
    format!("--extern={name}={}", newest.unwrap().display())
}

/// What rustc says, and what the program prints if there is one.
fn compile_and_run(source: &str, edition: &str) -> (String, Option<Output>) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("program.rs"), source).unwrap();
    let libraries = std::env::current_exe().unwrap().parent().unwrap().to_owned();
    let mut rustc = Command::new("rustc");
    rustc.current_dir(&folder).args(["program.rs", "--error-format=short", "--edition", edition]);
    rustc.args([built(&libraries, "hanoi_lab", ".rlib"), built(&libraries, "hanoi_traced", DLL_SUFFIX)]);
    let said = rustc.arg("-L").arg(&libraries).output().unwrap().stderr;
    (String::from_utf8(said).unwrap(), Command::new(folder.path().join("program")).output().ok())
}

/// Puts the attribute on each function's own line, so that line numbers stay the same.
fn with_attributes(source: &str) -> String {
    let starts = ["fn ", "unsafe fn ", "const fn ", "async fn ", "extern \"C\" fn "];
    let mark = |line: &str| {
        let is_function = starts.iter().any(|start| line.trim_start().starts_with(start));
        format!("{}{line}\n", if is_function { "#[hanoi_traced::traced] " } else { "" })
    };
    source.lines().map(mark).collect()
}

/// Each warning or error, by its line and its code.
fn messages(said: &str) -> Vec<String> {
    let without_column = |line: &str| match line.split(':').collect::<Vec<_>>()[..] {
        ["program.rs", line, _, level, ..] => Some(format!("{line}:{level}")),
        _ => None,
    };
    let mut messages: Vec<String> = said.lines().filter_map(without_column).collect();
    messages.sort();
    messages
}

fn stays_the_same(source: &str) {
    let source = source.replace("fn main()", "fn cases()");
    for edition in ["2021", "2024"] {
        let (warnings, output) =
            compile_and_run(&format!("{source}pub fn main() {{ cases(); cases(); }}"), edition);
        let main = "pub fn main() { cases(); assert!(hanoi_lab::record(cases).call_count() > 5); }";
        let (traced_warnings, traced_output) = compile_and_run(&(with_attributes(&source) + main), edition);
        assert_eq!(messages(&traced_warnings), messages(&warnings), "{edition}");
        assert_eq!(printed(traced_output.unwrap()), printed(output.unwrap()), "{edition}");
    }
}

#[test]
fn moves_and_borrows_still_compile() {
    stays_the_same(include_str!("../programs/awkward/borrows.rs"));
}

#[test]
fn values_are_dropped_in_the_same_order() {
    stays_the_same(include_str!("../programs/awkward/drops.rs"));
}

#[test]
fn any_type_may_be_passed_inferred_and_returned() {
    stays_the_same(include_str!("../programs/awkward/types.rs"));
}

#[test]
fn jumps_macros_and_prints_do_the_same() {
    stays_the_same(include_str!("../programs/awkward/control.rs"));
}

#[test]
fn warnings_are_neither_hidden_nor_added() {
    stays_the_same(include_str!("../programs/awkward/warnings.rs"));
}

#[test]
fn a_compile_error_is_the_same_and_on_the_same_line() {
    let bodies = [
        "let text: u8 = \"a\";\n text",
        "let half = n / 2;\n half + 1;",
        "if n > 0 {\n return;\n }\n n",
        "let items = Vec::new();\n items.len();\n n",
        "let items = vec![n];\n drop(items);\n items[0]",
        "let mut items = vec![n];\n drop(items);\n items.push(1);\n n",
        "let mut all = vec![];\n for mut items in [vec![n]] {\n all.push(items);\n items.push(1);\n }\n n",
        "n += 1;\n n",
        "println!(\"{} {}\", n);\n missing",
        "match n {\n 0 => 1,\n _ => \"many\",\n }",
    ];
    for body in bodies {
        let source = format!("fn f(n: u8) -> u8 {{\n {body}\n}}\npub fn main() {{ f(1); }}\n");
        let expected = messages(&compile_and_run(&source, "2024").0);
        assert!(expected.iter().any(|message| message.contains("error")), "{body}");
        assert_eq!(messages(&compile_and_run(&with_attributes(&source), "2024").0), expected, "{body}");
    }
}

#[test]
fn the_attribute_is_refused_above_anything_but_a_function() {
    let (said, _) = compile_and_run("#[hanoi_traced::traced]\nstruct S;\nfn main() { S; }", "2024");
    assert!(said.contains("goes directly above a function") && said.contains("1 previous error"), "{said}");
}

#[traced]
fn sum_to(n: u64) -> u64 {
    if n == 0 { 0 } else { n + sum_to(n - 1) }
}

#[test]
fn a_deep_recursion_works_and_an_endless_one_only_panics() {
    #[traced]
    fn count_up(n: u64) -> u64 {
        if n == 0 { 0 } else { 1 + count_up(n + 1) }
    }
    let panic = std::panic::catch_unwind(|| count_up(1)).unwrap_err();
    assert!(panic.downcast_ref::<String>().unwrap().contains("base case"));
    assert_eq!(sum_to(250_000), 250_000 * 250_001 / 2);
}

#[test]
fn nothing_is_formatted_unless_it_is_recorded() {
    #[derive(Default)]
    struct Counter(std::cell::Cell<u32>);
    impl std::fmt::Debug for Counter {
        fn fmt(&self, text: &mut std::fmt::Formatter) -> std::fmt::Result {
            self.0.set(self.0.get() + 1);
            write!(text, "{}", sum_to(3))
        }
    }
    #[traced]
    fn pass(counter: &Counter) -> &Counter {
        counter
    }
    let counter = Counter::default();
    assert_eq!(pass(&counter).0.get(), 0);
    assert_eq!(record(|| pass(&counter)).call_count(), 1, "the calls that `Debug` makes are not recorded");
    assert_eq!(counter.0.get(), 2);
}

#[test]
fn a_method_is_shown_with_its_own_text_and_what_it_prints() {
    struct Counter;
    impl Counter {
        /// A doc comment.
        #[traced]
        pub fn down<'a>(&self, n: u8, word: &'a str) -> &'a str {
            // A comment.
            println!("{word} at {n}");
            if n == 0 { word } else { self.down(n - 1, word) }
        }
    }
    let run = record(|| Counter.down(2, "tick"));
    let picture = Lesson::from(run.clone()).frame_at_step(run.last_step()).unwrap();
    let picture = roxmltree::Document::parse(picture.svg()).unwrap();
    let text: String =
        picture.descendants().filter(|node| node.is_text()).filter_map(|node| node.text()).collect();
    for shown in ["pub fn down<'a>(&self, n: u8, word: &'a str) -> &'a str {", "// A comment.", "tick at 0"] {
        assert!(text.contains(shown), "{text}");
    }
    assert!(!text.contains("doc comment") && !text.contains("traced]"), "{text}");
}

#[test]
fn it_drives_the_board_and_a_trace_line_beside_it_does_not_count_twice() {
    #[traced]
    fn hanoi(n: u32, source: Peg, target: Peg, spare: Peg) {
        trace!(hanoi(n, source, target, spare));
        if n > 0 {
            hanoi(n - 1, source, spare, target);
            move_disk(n, source, target);
            hanoi(n - 1, spare, target, source);
        }
    }
    let run = watch(3, || hanoi(3, A, C, B)).unwrap();
    assert_eq!((run.call_count(), run.end().board().tower()), (15, Some(C)));
}

#[test]
fn an_empty_endless_loop_is_stopped() {
    #[traced]
    #[allow(clippy::empty_loop)]
    fn spin() {
        loop {}
    }
    assert!(record(spin).why_cut_short().is_some());
}

#[test]
fn the_lab_writes_the_macro_crates_own_manifest() {
    assert_eq!(
        include_str!("../../src/cli/lab/traced_manifest.toml"),
        include_str!("../../src/traced/Cargo.toml")
    );
}
