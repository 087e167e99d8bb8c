//! Reading traces, whole and damaged.

use hanoi_lab::*;
use proptest::prelude::*;

use crate::support::{seeded, texts};

const VERSION_1: &str = include_str!("../reference/trace-version-1.jsonl");

fn read(trace: &str) -> Result<Run> {
    Run::from_trace(trace.as_bytes())
}

#[test]
fn version_1_still_opens_whole() {
    let run = read(VERSION_1).unwrap();
    assert_eq!((run.call_count(), run.deepest_stack()), (3, 3));
    let shown = texts(Lesson::from(run.clone()).frame_at_step(run.last_step() - 2).unwrap().svg());
    for text in
        ["total(items = [4, 7])", "return 4 + 7", "return items[0] + total(items[1:])", "empty", "calls = 3"]
    {
        assert!(shown.contains(&text.into()), "{text} is not among {shown:?}");
    }
}

#[test]
fn a_trace_is_the_same_however_it_was_saved() {
    let windows = format!("\u{feff}{}\r\n", VERSION_1.replace('\n', " \r\n\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(
        [read(&windows).unwrap(), Run::from_trace(&utf16[..]).unwrap()],
        [(); 2].map(|()| read(VERSION_1).unwrap())
    );
}

#[test]
fn plain_json_keeps_its_order_its_digits_and_its_letters() {
    let trace = r#"{"call": "f", "arguments": {"z": 123456789012345678901234567890, "a": "\u00e9"}}
                   {"return": [1.50, null]}"#;
    let labels = texts(read(trace).unwrap().tree().svg());
    assert!(labels.iter().any(|label| label.ends_with(", \"é\") = [1.50, null]")), "{labels:?}");
    assert_eq!(
        read(trace).unwrap().at_step(1).unwrap().stack(),
        ["f(123456789012345678901234567890, \"é\")"]
    );
}

#[test]
fn a_damaged_trace_is_refused_with_its_line() {
    let (call, header) = (r#"{"call": "f"}"#, r#"{"trace": 1, "source": "one line"}"#);
    let cases = [
        ([call, "", r#"{"return": 1"#], 3, "EOF"),
        (["My trace", call, ""], 1, "no JSON object"),
        ([call, r#"{"retrun": 1}"#, ""], 2, "no event"),
        ([call, r#"{"return": 1}"#, r#"{"return": 2}"#], 3, "none is running"),
        ([r#"{"call": "f", "arguments": [1]}"#, "", ""], 1, "names and values"),
        ([r#"{"trace": 2}"#, call, ""], 1, "version 2"),
        ([header, call, r#"{"line": 2}"#], 3, "no line 2"),
        ([header, call, header], 3, "second trace"),
    ];
    for (lines, number, cause) in cases {
        let error = read(&lines.join("\n")).unwrap_err();
        assert!(
            matches!(&error, Error::Trace { line, problem } if *line == number && problem.contains(cause)),
            "{error}"
        );
    }
    assert!(read("\n").unwrap_err().to_string().contains("no events"));
}

#[test]
fn a_hundred_thousand_calls_are_recorded() {
    let call = |n: u32| format!("{{\"call\": \"f\", \"arguments\": {{\"n\": {}}}}}\n", n % 10);
    let inner: String = (0..100_000).map(|n| call(n) + "{\"return\": 0}\n").collect();
    assert_eq!(read(&(call(0) + &inner + "{\"return\": 0}")).unwrap().call_count(), 100_001);
}

fn event() -> impl Strategy<Value = String> {
    let value = || {
        let text = "(N\\(v=1, n=|[\\[({]|[\\])}](@[12])?|[0-2]|, |: |None|@1|'a'|…){0,9}";
        let described = (text, any::<[Option<bool>; 2]>(), any::<bool>()).prop_map(|(text, [id, start], borrowed)| {
            serde_json::json!({ "$text": text, "id": id.map(u8::from), "start": start.map(u8::from), "borrowed": borrowed }).to_string()
        });
        prop_oneof![
            "-?[0-3]",
            r#"\[([0-2], ){0,3}1\]"#,
            r#"\[\[1, 2\], \[[0-2]\]\]"#,
            r#"\{("[ab]": [01])?\}"#,
            r#""[ABC]{1,3}""#,
            described
        ]
    };
    prop_oneof![
        3 => ("f|g|main", value(), value()).prop_map(|(name, a, i)| format!(r#"{{"call": "{name}", "line": 1, "arguments": {{"a": {a}, "i": {i}}}}}"#)),
        2 => ("return|yield", value()).prop_map(|(key, value)| format!(r#"{{"{key}": {value}}}"#)),
        2 => ("set|globals", "a|i|b", value()).prop_map(|(key, name, value)| format!(r#"{{"{key}": {{"{name}": {value}}}}}"#)),
        2 => r#"\{"line": [1-5]\}"#,
        1 => r#"\{"(print|raise)": "(disk 1 from [AB] to C\\n|x)"\}"#,
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_trace_makes_a_lesson_panic(
        language in "python|rust|java",
        odd_line in "(f\\(|a|i|\\[|\\]|\\)|\\.|::|let |if |for | in |=>|[=:{}+'\"-]|1| |len){0,12}",
        events in prop::collection::vec(event(), 1..25),
    ) {
        let source = format!("def f(a, i):\n    if a[i] > len(a):\n        {odd_line}\n    b = a[i][i] + f(a[1:], i - 1)\n    return g(a.n, b)");
        let header = serde_json::json!({ "trace": 1, "language": language, "source": source });
        match read(&format!("{header}\n{}", events.join("\n"))) {
            Ok(run) => {
                for (_, frame) in Lesson::from(run.clone()).frames(Part { step: Step::Line, ..Part::default() }).unwrap() {
                    prop_assert!(!texts(frame.svg()).is_empty());
                }
                prop_assert!(run.quiz().html().len() > 10_000);
            }
            Err(error) => prop_assert!(error.to_string().contains("none is running"), "{}", error),
        }
    }
}
