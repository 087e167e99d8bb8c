use std::io::Read;

use hanoi_lab::*;

use crate::support::{command, hanoi, page_data, printed, refused};

const SUBMISSIONS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/reference/submissions");

fn check(disks: u8, text: impl AsRef<[u8]>) -> Report {
    Checker::new(Puzzle::new(disks).unwrap()).check(text.as_ref()).unwrap()
}

fn outcome(report: &Report) -> (Verdict, u64, Option<u64>) {
    (report.verdict(), report.moves(), report.first_error())
}

#[test]
fn the_sample_submissions_get_their_verdicts() {
    for row in std::fs::read_to_string(format!("{SUBMISSIONS}/expected.csv")).unwrap().lines().skip(1) {
        let [file, disks, verdict, moves, first_error] = row.split(',').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let output = hanoi(SUBMISSIONS.as_ref(), &format!("check {disks} {file} --format json"));
        let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        let expected = serde_json::json!([
            file,
            verdict,
            moves.parse::<u64>().unwrap(),
            first_error.parse::<u64>().ok()
        ]);
        assert_eq!(
            serde_json::json!([json["file"], json["verdict"], json["moves"], json["first_error"]]),
            expected
        );
        assert_eq!(output.status.code(), Some(i32::from(!["optimal", "solved"].contains(&verdict))));
    }
}

#[test]
fn the_harder_samples_get_their_verdicts_or_may_be_unreadable() {
    let folder = format!("{SUBMISSIONS}/harder");
    for row in std::fs::read_to_string(format!("{folder}/expected.csv")).unwrap().lines().skip(1) {
        let [file, disks, verdict, may_be_unreadable] = row.split(',').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let checker =
            Checker { any_peg: true, ..Checker::new(Puzzle::new(disks.parse::<u8>().unwrap()).unwrap()) };
        let report = checker.check(std::fs::File::open(format!("{folder}/{file}")).unwrap()).unwrap();
        let is_excused = may_be_unreadable == "yes" && report.verdict() == Verdict::Unreadable;
        assert!(report.verdict().name() == verdict || is_excused, "{file}: {report}");
    }
}

#[test]
fn our_own_lists_are_read_for_every_variant() {
    let folder = tempfile::tempdir().unwrap();
    for puzzle in [
        "0",
        "1",
        "2",
        "13",
        "4 --rules cyclic",
        "4 --rules adjacent --to B",
        "9 --pegs 4",
        "5 --pegs 6",
        "5 --start random --goal random --seed 3",
    ] {
        for format in ["text", "csv", "json", "boards"] {
            std::fs::write(
                folder.path().join("moves"),
                printed(hanoi(folder.path(), &format!("solve {puzzle} --format {format}"))),
            )
            .unwrap();
            assert!(
                printed(hanoi(folder.path(), &format!("check {puzzle} moves"))).starts_with("moves: optimal"),
                "{puzzle} {format}"
            );
        }
    }
}

fn listed(disks: u8, line: impl Fn(Move) -> String) -> Vec<String> {
    solve(disks).unwrap().moves().map(line).collect()
}

fn sentences(disks: u8) -> String {
    listed(disks, |step| format!("Move {step}\n")).concat()
}

#[test]
fn a_damaged_line_makes_the_list_unreadable_wherever_it_is_and_no_cause_is_named() {
    let sentence: fn(Move) -> String = |step| format!("Move {step}");
    let arrow: fn(Move) -> String = |step| format!("{} -> {}", step.from, step.to);
    let pair: fn(Move) -> String = |step| format!("{} {}", step.from.index() + 1, step.to.index() + 1);
    let keyed: fn(Move) -> String = |step| format!("disk={} from={} to={}", step.disk, step.from, step.to);
    let cases = [
        (sentence, "Move disk 1 from A to"),
        (sentence, "Move disk -3 from A to C"),
        (sentence, "Move disk {n} from {src} to {dst}"),
        (sentence, "Move disk"),
        (sentence, "B -> C"),
        (arrow, "A -> Q"),
        (arrow, "? -> ?"),
        (arrow, "A -> undefined"),
        (arrow, "A ->"),
        (pair, "1 x"),
        (pair, "1 3 2"),
        (pair, "1"),
        (pair, "1 -3"),
        (keyed, "disk=1 from=A to="),
    ];
    for (style, damaged) in cases {
        for (line, replaced) in [(1, 1), (4, 1), (7, 1), (4, 0), (8, 0)] {
            let mut lines = listed(3, style);
            lines.splice(line - 1..line - 1 + replaced, [damaged.to_owned()]);
            let report = check(3, lines.join("\n"));
            let text = report.to_string();
            assert!(
                text.starts_with(&format!("unreadable\n  Line {line} ")) && text.contains(damaged),
                "{damaged}: {text}"
            );
            assert_eq!((report.causes(), report.first_error()), (&[][..], None));
        }
    }
    let illegal_then_damaged = "A -> C\nA -> C\nA -> B\nA ->\nB -> C";
    assert_eq!(check(3, illegal_then_damaged).verdict(), Verdict::Unreadable);
}

#[test]
fn lines_of_another_shape_are_passed_over_and_reported() {
    let report = check(2, "Tower of Hanoi\nA B\n@@ ##\nNone\nA C\nhanoi(1, B, C, A)\nB C\nDone");
    assert_eq!(report.verdict(), Verdict::Optimal);
    assert_eq!(serde_json::json!(report)["passed_over"], serde_json::json!([1, 3, 4, 6, 8]));
    assert!(report.to_string().contains("Passed over lines 1, 3 to 4, 6, 8."));
    for counts in ["3 7", "3 3", "3\n7"] {
        assert_eq!(
            check(3, format!("{counts}\n1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3")).verdict(),
            Verdict::Optimal
        );
    }
}

#[test]
fn a_first_line_that_is_either_a_title_or_an_extra_move_gives_no_verdict() {
    let arrows = listed(3, |step| format!("{} -> {}\n", step.from, step.to)).concat();
    assert_eq!(check(3, format!("Solution: A -> C\n{arrows}")).verdict(), Verdict::Unreadable);
    assert_eq!(check(3, format!("Solution: A -> B\n{arrows}")).verdict(), Verdict::Illegal);
    assert_eq!(check(3, format!("Solution: {arrows}")).verdict(), Verdict::Optimal);
    assert_eq!(check(3, format!("Hanoi from A -> C\n{arrows}")).verdict(), Verdict::Optimal);
}

#[test]
fn several_runs_in_one_file_give_no_verdict() {
    let runs: String = (1..=4).map(|disks| format!("n = {disks}\n{}", sentences(disks))).collect();
    assert!(check(3, runs).to_string().contains("Give each run a file of its own"));
    assert_eq!(check(3, sentences(3).repeat(2)).first_error(), Some(8));
}

#[test]
fn boards_that_are_not_one_move_apart_give_no_verdict() {
    let cases = [
        ("[2, 1] [] []\n[2] [1] []\n[] [] [2, 1]", "more than one move"),
        ("[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [1] [2, 1]", "each disk once"),
        ("[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2,", "Line 4"),
    ];
    for (boards, cause) in cases {
        let report = check(2, boards).to_string();
        assert!(report.starts_with("unreadable") && report.contains(cause), "{report}");
    }
    assert_eq!(check(2, "[2, 1] [] []\n[2] [1] []\n[] [1, 2] []").first_error(), Some(2));
}

#[test]
fn a_crash_is_reported_in_every_format_and_never_passes() {
    let folder = tempfile::tempdir().unwrap();
    let traceback = "Traceback (most recent call last):\n  File \"h.py\", line 3\n    print(f'Move disk {n} from {a} to {b}')\nNameError: no x\n";
    let crashes = [
        (traceback, "NameError: no x"),
        (
            "Exception in thread \"main\" java.lang.NullPointerException\n\tat Hanoi.go(Hanoi.java:2)\n",
            "NullPointer",
        ),
        ("thread 'main' panicked at src/main.rs:3:1:\nindex out of bounds\n", "panicked"),
        ("Segmentation fault (core dumped)\n", "Segmentation"),
    ];
    for (crash, sign) in crashes {
        // Buffered moves reach the file after the crash's message.
        for text in [sentences(3) + crash, crash.to_owned() + &sentences(3)] {
            std::fs::write(folder.path().join("out"), text).unwrap();
            for format in ["text", "json", "csv"] {
                let output = hanoi(folder.path(), &format!("check 3 out --format {format} -o review.html"));
                let said = String::from_utf8(output.stdout).unwrap();
                assert!(
                    said.contains("crashed") && said.contains(sign) && !said.contains("optimal"),
                    "{said}"
                );
                assert_eq!(output.status.code(), Some(1));
            }
            let review = std::fs::read_to_string(folder.path().join("review.html")).unwrap();
            assert!(page_data(&review).contains(sign));
        }
    }
    assert_eq!(check(3, sentences(3) + "Errors: 0\nFinished without error").verdict(), Verdict::Optimal);

    let runaway =
        check(3, "Traceback (most recent call last):\nRecursionError: maximum recursion depth exceeded");
    assert_eq!((runaway.verdict(), runaway.causes()), (Verdict::Unreadable, &[Mistake::NeverEnds][..]));
    assert!(runaway.to_string().contains("base case") && !runaway.to_string().contains("--peg-names"));
}

#[test]
fn what_only_looks_like_moves_is_not_believed() {
    assert_eq!(check(3, "hanoi.c:3:1: error: expected ';'").verdict(), Verdict::Unreadable);
    let crash = format!("1 3\n1 2\nRangeError: too deep\n{}", "    at hanoi (h.js:2:3)\n".repeat(9));
    assert_eq!(outcome(&check(3, crash)), (Verdict::Unfinished, 2, None));
    assert_eq!(outcome(&check(2, "1 1 2\n1 2 3\n2 1 3")), (Verdict::Illegal, 3, Some(3)));
    assert_eq!(
        check(2, "Move the top disk from A to B\nMove disk 2 from A to C\nMove the top disk from B to C")
            .verdict(),
        Verdict::Optimal
    );
}

#[test]
fn two_readings_with_different_verdicts_name_the_option() {
    assert!(
        check(1, "1 2")
            .to_string()
            .contains("with --first-peg 1, and with --first-peg 0 it would be illegal")
    );
    let settled =
        Checker { first_peg: Some(1), ..Checker::new(Puzzle::new(1).unwrap()) }.check(&b"1 2"[..]).unwrap();
    assert!(settled.verdict() == Verdict::WrongPeg && !settled.to_string().contains("two ways"));
    assert_eq!(check(1, "B C").verdict(), Verdict::Illegal);
    let columns = vec![Column::To, Column::From];
    let backwards = Checker { columns, ..Checker::new(Puzzle::new(2).unwrap()) };
    assert_eq!(backwards.check(&b"2 1\n3 1\n3 2"[..]).unwrap().verdict(), Verdict::Optimal);
    let named = Checker {
        peg_names: ["S", "A", "D"].map(String::from).into(),
        ..Checker::new(Puzzle::new(2).unwrap())
    };
    assert_eq!(named.check(&b"S->A\nS->D\nA->D"[..]).unwrap().verdict(), Verdict::Optimal);
}

#[test]
fn the_goal_is_the_puzzles_goal_unless_any_peg_is_allowed() {
    let to_middle = check(2, "AC AB CB");
    assert_eq!(
        (to_middle.verdict(), to_middle.causes()),
        (Verdict::WrongPeg, &[Mistake::SwappedAtTheTop][..])
    );
    assert!(
        to_middle.to_string().contains("Otherwise it is perfect. If B was allowed, use --to B or --to any.")
    );
    assert!(check(1, "AC CB").to_string().contains("Even there, 1 move would do."));
    assert_eq!(check(1, "A B\nB A").verdict(), Verdict::Unfinished);

    let folder = tempfile::tempdir().unwrap();
    let verdict = |solved: &str, checked: &str| {
        std::fs::write(folder.path().join("out"), printed(hanoi(folder.path(), &format!("solve {solved}"))))
            .unwrap();
        let said = String::from_utf8(hanoi(folder.path(), &format!("check {checked} out")).stdout).unwrap();
        said.lines().next().unwrap().replace("out: ", "")
    };
    assert_eq!(verdict("3 --to B", "3 --to any"), "optimal");
    assert_eq!(verdict("3 --rules adjacent --to B", "3 --rules adjacent"), "wrong-peg");
    for option in ["", "--to any"] {
        assert_eq!(
            verdict("--start A:4,3,2,B:1 --to A", &format!("4 --start A:4,3,2,B:1 {option}")),
            "wrong-peg"
        );
    }
    refused(hanoi(folder.path(), "solve 3 --to any"), "only `check`");
    refused(hanoi(folder.path(), "check 1 out --to any --goal B:1"), "--to any does not apply");
    refused(hanoi(folder.path(), "check 3 out --method iterative"), "--method does not apply");
}

#[test]
fn names_tell_the_goal_by_their_order_or_their_roles_or_else_it_is_said_that_they_cannot() {
    let with_names = |puzzle: Puzzle, names: [&str; 3]| {
        let line = |step: Move| format!("{} -> {}\n", names[step.from.index()], names[step.to.index()]);
        puzzle.solve().unwrap().moves().map(line).collect::<String>()
    };
    let to_middle = Puzzle::new(3).unwrap().between(A, B).unwrap();
    for names in [
        ["PegA", "PegB", "PegC"],
        ["左柱", "中柱", "右柱"],
        ["10", "20", "30"],
        ["source", "oak", "target"],
        ["S", "T", "D"],
    ] {
        assert_eq!(check(3, with_names(to_middle, names)).verdict(), Verdict::WrongPeg, "{names:?}");
    }
    let trees = ["oak", "ash", "elm"];
    let unknown = check(3, with_names(to_middle, trees));
    assert!(
        unknown.verdict() == Verdict::Optimal && unknown.to_string().contains("the goal cannot be known")
    );

    // Between neighbours only, the moves themselves show which peg is in the middle.
    let adjacent = |puzzle: Puzzle| puzzle.with_rules(Rules::Adjacent).unwrap();
    let checker = Checker::new(adjacent(Puzzle::new(3).unwrap()));
    assert_eq!(
        checker.check(with_names(adjacent(to_middle), trees).as_bytes()).unwrap().verdict(),
        Verdict::WrongPeg
    );

    for names in [trees, ["左柱", "中柱", "右柱"], ["PegA", "PegB", "PegC"], ["the start", "真ん中", "no. 3"]]
    {
        let checker =
            Checker { peg_names: names.map(String::from).into(), ..Checker::new(Puzzle::new(3).unwrap()) };
        assert_eq!(
            checker.check(with_names(to_middle, names).as_bytes()).unwrap().verdict(),
            Verdict::WrongPeg,
            "{names:?}"
        );
    }
}

#[test]
fn a_cause_is_named_only_if_it_explains_the_whole_list() {
    let first_moves: String = sentences(13).lines().take(6_000).map(|line| format!("{line}\n")).collect();
    let stopped = check(13, first_moves);
    assert_eq!((stopped.verdict(), stopped.causes()), (Verdict::Unfinished, &[][..]));

    let too_early = "Move disk 2 from A to C\nMove disk 1 from A to B\nMove disk 1 from B to C\n";
    assert_eq!(check(2, too_early).causes(), [Mistake::MoveTooEarly]);
    assert_eq!(check(2, format!("{too_early}Move disk 1 from C to A")).causes(), []);

    for disks in [2, 4, 13] {
        let report = check(3, sentences(disks));
        assert_eq!(report.causes(), [Mistake::OtherSize]);
        assert!(report.to_string().contains(&format!("for {disks} disks, not 3")));
    }
    let shifted =
        |by: u8| listed(3, |step| format!("Move {}\n", Move { disk: step.disk + by - 1, ..step })).concat();
    assert_eq!(check(3, shifted(2)).causes(), [Mistake::DiskOffByOne]);
    let from_one = Checker { first_disk: Some(1), ..Checker::new(Puzzle::new(3).unwrap()) };
    assert_eq!(from_one.check(shifted(0).as_bytes()).unwrap().causes(), [Mistake::DiskOffByOne]);
}

#[test]
fn the_exit_status_is_about_every_list_even_if_nobody_reads_the_verdicts() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("right"), "A C").unwrap();
    std::fs::write(folder.path().join("wrong"), "A B").unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let status = command(folder.path(), &["check", "1", "right", "wrong"]).stdout(writer).status().unwrap();
    assert_eq!(status.code(), Some(1));
}

#[test]
fn wasted_moves_are_counted_and_found() {
    assert!(
        check(2, "AB BC CB AC BC")
            .to_string()
            .contains("with 2 moves wasted. It leaves the shortest way at move 2.")
    );
    let mut moves: Vec<String> =
        solve(14).unwrap().moves().map(|step| format!("{} {}\n", step.from, step.to)).collect();
    moves.insert(8191, "B A\nA B\n".into());
    assert!(
        check(14, moves.concat())
            .to_string()
            .contains("2 moves wasted. It leaves the shortest way at move 8,192.")
    );
}

/// Real faulty programs, written apart from the library's model of them.
#[test]
fn each_known_mistake_is_named_and_no_other_is_guessed() {
    use Mistake::*;
    let programs = [
        (PegsNeverChange, "if n: h(n-1,s,t,p); m(n,s,t); h(n-1,s,t,p)"),
        (FixedSpare, "if n: h(n-1,s,'B',t); m(n,s,t); h(n-1,'B',t,s)"),
        (FirstCallOrder, "if n: h(n-1,p,s,t); m(n,s,t); h(n-1,p,t,s)"),
        (SecondCallOrder, "if n: h(n-1,s,p,t); m(n,s,t); h(n-1,t,p,s)"),
        (NeverEnds, "if n==1: return m(1,s,t)\n h(n-1,s,p,t); m(n,s,t); h(n,p,t,s)"),
        (BaseFallsThrough, "if n==1: m(1,s,t)\n h(n-1,s,p,t); m(n,s,t); h(n-1,p,t,s)"),
        (IdleBaseCase, "if n>1: h(n-1,s,p,t); m(n,s,t); h(n-1,p,t,s)"),
        (MoveForNoDisks, "if n==0: return m(0,s,t)\n h(n-1,s,p,t); m(n,s,t); h(n-1,p,t,s)"),
        (MoveTooEarly, "if n: m(n,s,t); h(n-1,s,p,t); h(n-1,p,t,s)"),
        (MoveTooLate, "if n: h(n-1,s,p,t); h(n-1,p,t,s); m(n,s,t)"),
        (MissingMove, "if n==1: return m(1,s,t)\n h(n-1,s,p,t); h(n-1,p,t,s)"),
        (MissingCall, "if n: h(n-1,s,p,t); m(n,s,t)"),
    ];
    for (mistake, body) in programs {
        let source = format!(
            "def m(n,s,t): print('Move disk',n,'from',s,'to',t)\ndef h(n,s,t,p):\n {body}\nh(4,'A','C','B')"
        );
        let output = std::process::Command::new("python3").args(["-c", &source]).output().unwrap();
        assert_eq!(check(4, output.stdout).causes(), [mistake], "{body}");
    }
    assert!(check(2, "A C\nA C\nA C").to_string().contains("Likely cause"));
    assert!(check(1, "BC").causes().is_empty() && check(3, "AC AB CB AC").causes().is_empty());
}

#[test]
fn endless_huge_and_binary_input_meets_a_limit() {
    let checker = Checker::new(Puzzle::new(3).unwrap());
    let message = |list: &mut dyn Read| checker.check(list).unwrap().to_string();
    assert!(message(&mut std::io::repeat(b'x')).contains("128 KiB without a move"));
    assert!(message(&mut b"A C\n".chain(std::io::repeat(b' '))).contains("128 KiB without a move"));
    assert!(message(&mut std::io::repeat(0)).contains("not plain text"));
    let one_line: String =
        solve(17).unwrap().moves().map(|step| format!("{}->{} ", step.from, step.to)).collect();
    assert_eq!(outcome(&check(17, one_line)), (Verdict::Optimal, 131_071, None));
}

#[test]
fn a_gradebook_goes_on_past_a_bad_file_and_keeps_names_as_text() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("=1+1,a;=2.txt"), "A C").unwrap();
    let output = command(folder.path(), &["check", "1", "gone.txt", "=1+1,a;=2.txt", "--format", "csv"])
        .output()
        .unwrap();
    let rows: Vec<&str> = std::str::from_utf8(&output.stdout).unwrap().lines().collect();
    assert!(
        rows[0].starts_with("\u{feff}file,verdict,moves,first_error,")
            && rows[1].starts_with("gone.txt,unreadable,0,,")
    );
    assert!(rows[2].starts_with("\"'=1+1,a;'=2.txt\",optimal,1,,0,"), "{rows:?}");
    assert_eq!(output.status.code(), Some(2));
}
