//! A class's programs, marked at several sizes.

use std::fs;
use std::path::Path;
use std::process::Command;

use hanoi_lab::*;
use serde_json::{Value, json};

use crate::support::{hanoi, names_in, page_data, refused};

/// A disk, and its pegs from 0.
type Step = (usize, usize, usize);

/// Students' solvers, written apart from the checker's own.
fn solve(fault: &str, n: usize, [from, to, mut via]: [usize; 3], steps: &mut Vec<Step>) {
    if fault == "fixed-spare" {
        via = 1;
    }
    if n == 0 {
        return;
    }
    steps.extend((fault == "move-too-early").then_some((n, from, to)));
    solve(fault, n - 1, if fault == "first-call-order" { [from, to, via] } else { [from, via, to] }, steps);
    steps.extend((!fault.starts_with("move-too")).then_some((n, from, to)));
    if fault != "missing-call" {
        let pegs = if fault == "second-call-order" { [via, from, to] } else { [via, to, from] };
        solve(fault, n - 1, pegs, steps);
    }
    steps.extend((fault == "move-too-late").then_some((n, from, to)));
}

const STYLES: [fn(Step) -> String; 6] = [
    |(disk, from, to)| format!("Move disk {disk} from {} to {}\n", &"ABC"[from..=from], &"ABC"[to..=to]),
    |(_, from, to)| format!("{}{}\r\n", &"ABC"[from..=from], &"ABC"[to..=to]),
    |(_, from, to)| format!("{} {}\n", from + 1, to + 1),
    |(_, from, to)| format!("({from}, {to})\n"),
    |(disk, from, to)| format!("{disk} {} {}\n", from + 1, to + 1),
    |(disk, from, to)| format!("{} {from} {to}\n", disk - 1),
];

fn list(fault: &str, disks: u8, style: fn(Step) -> String) -> String {
    let disks = match fault {
        "hard-coded" => 3,
        "only-small" if disks > 3 => 0,
        _ => disks.into(),
    };
    let mut steps = Vec::new();
    solve(fault, disks, [0, 2, 1], &mut steps);
    steps.into_iter().map(style).collect()
}

fn marks(list_for: impl Fn(u8) -> Option<String>) -> Marks {
    Checker::new(Puzzle::new(3).unwrap())
        .mark(1..=6, |disks| list_for(disks).map(std::io::Cursor::new))
        .unwrap()
}

fn hand_in(folder: &Path, student: &str, fault: &str) {
    fs::create_dir_all(folder.join(student)).unwrap();
    for disks in 1..=6 {
        fs::write(folder.join(format!("{student}/{disks}.txt")), list(fault, disks, STYLES[0])).unwrap();
    }
}

fn rows(output: &[u8]) -> Vec<Value> {
    String::from_utf8_lossy(output).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn check(folder: &Path, students: &[&str], options: &[&str]) -> std::process::Output {
    crate::support::command(folder, &[&["check", "1..6"], students, options].concat()).output().unwrap()
}

#[test]
fn all_the_sizes_name_one_cause_however_moves_are_written() {
    let smallest_failures = [
        ("fixed-spare", 3),
        ("first-call-order", 2),
        ("second-call-order", 2),
        ("move-too-early", 2),
        ("move-too-late", 2),
        ("missing-call", 2),
        ("hard-coded", 1),
        ("only-small", 4),
    ];
    for (number, style) in STYLES.into_iter().enumerate() {
        let right = marks(|disks| Some(list("none", disks, style)));
        assert_eq!((right.verdict(), right.passed(), right.causes()), (Verdict::Optimal, 6, &[][..]));
        for (fault, smallest) in smallest_failures {
            let marks = marks(|disks| Some(list(fault, disks, style)));
            let expected = (&[fault.parse().unwrap()][..], Some(smallest));
            assert_eq!((marks.causes(), marks.smallest_failure()), expected, "style {number}");
        }
    }
}

#[test]
fn causes_that_the_moves_cannot_tell_apart_are_both_given() {
    let one_too_many = |style| marks(|disks| Some(list("none", disks + 1, style)));
    assert_eq!(one_too_many(STYLES[0]).causes(), [Mistake::OtherSize]);
    assert_eq!(one_too_many(STYLES[1]).causes(), [Mistake::MoveForNoDisks, Mistake::OtherSize]);
}

#[test]
fn a_missing_list_is_shown_and_a_wrong_one_comes_first() {
    let without_two = |fault| marks(|disks| (disks != 2).then(|| list(fault, disks, STYLES[0])));
    let right = without_two("none");
    assert_eq!((right.verdict(), right.passed(), right.causes()), (Verdict::Missing, 5, &[][..]));
    assert!(right.to_string().contains("Sizes with no file: 2."));
    assert_eq!(without_two("fixed-spare").smallest_failure(), Some(3));
}

#[test]
fn lists_are_found_as_people_name_and_save_them() -> Result<()> {
    let folder = tempfile::tempdir()?;
    fs::create_dir(folder.path().join("ana"))?;
    for (disks, name) in (1..).zip(["1.TXT", "out_2.txt", "3", "hanoi-04.out", "5.txt.txt", "n=6.log"]) {
        fs::write(
            folder.path().join("ana").join(name),
            format!("\u{feff}{}", list("none", disks, STYLES[1])),
        )?;
    }
    fs::write(folder.path().join("ana/hanoi3.py"), "print()")?;
    let output = check(folder.path(), &["ana/"], &[]);
    assert_eq!(String::from_utf8_lossy(&output.stdout), "ana: optimal, 6/6\n");

    fs::write(folder.path().join("ana/old 2.txt"), "")?;
    let output = check(folder.path(), &["ana/"], &[]);
    assert!(String::from_utf8_lossy(&output.stderr).contains("could be the list for 2"));
    assert_eq!(output.status.code(), Some(2));
    Ok(())
}

#[test]
fn each_student_gets_a_page_of_their_own_whatever_their_name() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let students =
        ["a/Zoë Ünal", "b/Zoë Ünal", "a/zoe unal", "a/<b>Bo & co", "a/=SUM(1)", "a/李雷", "a/index"];
    students.iter().for_each(|student| hand_in(folder.path(), student, "fixed-spare"));
    fs::write(
        folder.path().join("a/李雷/3.txt"),
        list("fixed-spare", 3, STYLES[0]) + "Error: in lilei.py\n",
    )?;
    let output = check(folder.path(), &students, &["-o", "out", "--format", "csv"]);
    assert_eq!(output.status.code(), Some(1));
    let gradebook = String::from_utf8_lossy(&output.stdout);
    assert!(gradebook.contains("\nb/Zoë Ünal,illegal,2,6,3,fixed-spare,") && gradebook.contains("'=SUM(1)"));

    let read = |name: &String| fs::read_to_string(folder.path().join("out").join(name)).unwrap();
    let (pages, others): (Vec<_>, Vec<_>) =
        names_in(&folder.path().join("out")).into_iter().partition(|name| name.starts_with("for-"));
    assert_eq!(others, ["example-fixed-spare.html", "index.html"]);
    assert_eq!(pages.len(), students.len());
    let (example, index) = (read(&others[0]), read(&others[1]));
    assert!(pages.iter().all(|name| index.contains(&format!("href=\"{name}\""))));
    assert!(index.contains("&lt;b&gt;Bo &amp; co") && !index.contains("<b>Bo"));

    let whole = |html: &String| format!("{html}{}", page_data(html));
    for secret in ["b/Zoë Ünal", "zoe unal", "Bo &amp; co", "=SUM(1)", "李雷", "lilei.py"] {
        assert_eq!(pages.iter().filter(|name| whole(&read(name)).contains(secret)).count(), 1, "{secret}");
        assert!(!whole(&example).contains(secret), "{secret}");
    }
    Ok(())
}

#[test]
fn a_second_run_replaces_its_pages_but_not_a_teachers_work() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let page = folder.path().join("out/for-ana.html");
    hand_in(folder.path(), "ana", "only-small");
    check(folder.path(), &["ana"], &["-o", "out"]);
    assert!(fs::read_to_string(&page)?.contains("With 4 disks"));
    assert!(fs::read_to_string(folder.path().join("out/example-only-small.html"))?.contains("small towers"));

    hand_in(folder.path(), "ana", "none");
    assert!(check(folder.path(), &["ana", "out"], &["-o", "out"]).status.success());
    let edited = fs::read_to_string(&page)?.replace("in the fewest moves", "well done");
    assert!(edited.contains("well done"));
    fs::write(&page, &edited)?;
    let again = check(folder.path(), &["ana"], &["-o", "out"]);
    assert!(String::from_utf8_lossy(&again.stderr).contains("may hold your work"));
    assert_eq!(fs::read_to_string(&page)?, edited);
    refused(hanoi(folder.path(), "check 1..6 ana/1.txt"), "is not a folder");
    Ok(())
}

const PYTHON: &str = "def hanoi(n, a, c, b):
    if n > 0:
        hanoi(n - 1, a, b, c)
        print('Move disk', n, 'from', a, 'to', c)
        hanoi(n - 1, b, c, a)
n = int(input('How many disks? '))
hanoi(n, 'A', 'C', 'B')
";
const JAVA: &str = r#"public class Hanoi {
    static void solve(int n, char a, char c, char b) {
        if (n == 0) return;
        solve(n - 1, a, b, c);
        System.out.println(a + " -> " + c);
        solve(n - 1, b, c, a);
    }
    public static void main(String[] args) {
        solve(new java.util.Scanner(System.in).nextInt(), 'A', 'C', 'B');
    }
}"#;

#[test]
fn the_ready_assignment_runs_and_marks_real_programs() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let submissions = [
        ("Ana María/hanoi.py", PYTHON.into()),
        ("Bo/Hanoi.java", JAVA.into()),
        ("Cy/Hanoi.java", JAVA.replace("if (n == 0) return;", "")),
        ("Di/hanoi.py", format!("{PYTHON}while n == 6: pass\n")),
        ("Ed/hanoi.py", PYTHON.replace("hanoi(n, 'A'", "hanoi(3, 'A'")),
        ("Flo/essay.docx", String::new()),
    ];
    for (name, code) in submissions {
        let path = folder.path().join("students").join(name);
        fs::create_dir_all(path.parent().unwrap())?;
        fs::write(path, code)?;
    }
    let docs = include_str!("../../docs/marking.md");
    let script = docs.split("```sh\n").nth(1).unwrap().split("\n```").next().unwrap();
    let script =
        script.replace("\nhanoi ", concat!("\n'", env!("CARGO_BIN_EXE_hanoi"), "' ")) + " --format json";
    let output = Command::new("sh").args(["-c", &script]).current_dir(folder.path()).output()?;
    let outcome = |row: &Value| json!([row["student"], row["verdict"], row["passed"], row["causes"]]);
    assert_eq!(
        rows(&output.stdout).iter().map(outcome).collect::<Vec<_>>(),
        [
            json!(["Ana María", "optimal", 6, []]),
            json!(["Bo", "optimal", 6, []]),
            json!(["Cy", "unreadable", 0, ["never-ends"]]),
            json!(["Di", "crashed", 5, []]),
            json!(["Ed", "illegal", 1, ["hard-coded"]]),
            json!(["Flo", "missing", 0, []]),
        ]
    );
    assert!(folder.path().join("feedback/for-ana-maria.html").is_file());
    Ok(())
}

#[test]
fn a_destination_may_come_first_and_a_total_is_no_move() {
    let backwards: fn(Step) -> String = |(disk, from, to)| {
        format!("Put disk {disk} on {} (was on {})\n", &"ABC"[to..=to], &"ABC"[from..=from])
    };
    assert_eq!(marks(|disks| Some(list("none", disks, backwards))).passed(), 6);

    let total = |disks: u8| format!("Moved {disks} disks from A to C in {} moves\n", (1 << disks) - 1);
    assert_eq!(marks(|disks| Some(list("none", disks, STYLES[0]) + &total(disks))).passed(), 6);
    assert_eq!(marks(|disks| Some(total(disks))).passed(), 0);
}

#[test]
fn a_crash_gives_no_moves_and_no_cause_that_does_not_explain_it() {
    let syntax_error = "  File \"/home/try/work/students/a/hanoi.py\", line 2\n    if n==0 return\n\
                        \x20           ^^^^^^\nSyntaxError: invalid syntax\n";
    for (_, report) in marks(|_| Some(syntax_error.into())).reports() {
        assert_eq!((report.moves(), report.crash()), (0, Some("SyntaxError: invalid syntax")));
    }
    let one_move = |disks: u8| {
        let peg = if disks % 2 == 1 { 'C' } else { 'B' };
        Some(format!("Move disk 1 from A to {peg}\nRecursionError: maximum recursion depth exceeded\n"))
    };
    assert_eq!(marks(one_move).causes(), [Mistake::BaseFallsThrough]);
}
