use hanoi_lab::*;
use tempfile::tempdir;

use crate::support::{hanoi, printed, refused, texts, tool};

/// Format version 1, with every key. It must open unchanged in every later release.
const VERSION_1: &str = include_str!("../reference/lesson-version-1.toml");

#[test]
fn one_file_drives_every_format_and_its_text_stays_text() {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("mine.toml"), VERSION_1).unwrap();
    let run = |arguments: &str| printed(hanoi(folder.path(), &format!("{arguments} --lesson mine.toml")));
    let read = |name: &str| std::fs::read_to_string(folder.path().join(name)).unwrap();
    let own = ["</script> & \"Été\"", "<b>Où</b> & 'pourquoi' ?", "a&b"];

    for arguments in [
        "export",
        "export -o a.svg",
        "export -o a.pdf",
        "export -o a.gif",
        "frames",
        "tree",
        "graph",
        "plot",
        "plot -o a.csv",
        "play",
        "worksheet",
    ] {
        run(arguments);
    }
    for words in [
        texts(&read("a.svg")).join("\n"),
        texts(&read("frames/frame-2.svg")).join("\n"),
        tool(folder.path(), "pdftotext", &["a.pdf", "-"]),
    ] {
        assert!(own.iter().all(|text| words.contains(text)) && words.contains("Coup 2 sur 7"), "{words}");
    }
    for page in [read("lesson.html"), read("game.html")] {
        assert_eq!(
            (page.matches("</script>").count(), page.contains("<b>"), page.contains("lang=\"fr\"")),
            (2, false, true)
        );
    }
    run("play 1 --pegs 4");
    assert_eq!(run("export --slides -o b.pdf"), "Wrote the slides to b.pdf\n");
    assert_eq!(
        run("solve"),
        "1. Move disk 1 from B to A\n2. Move disk 2 from B to C\n3. Move disk 1 from A to C\n"
    );
    assert_eq!(run("solve --start C:1 --moves 1"), "1. Move disk 1 from C to A\n");
}

/// It too must open unchanged in every later release.
#[test]
fn version_2_has_scenes_and_notes_on_calls() {
    let settings = Settings::from_toml(include_str!("../reference/lesson-version-2.toml")).unwrap();
    let slides: Vec<Picture> = settings.lesson().unwrap().slides(settings.part()).unwrap().collect();
    assert_eq!(slides.len(), 1 + 7 + 3 + 1);
    assert!(slides[1].description().contains("Trust hanoi, not *this*."));
    let explanation = settings.explanation().unwrap();
    assert_eq!(explanation.chapters(), ["2 disks"]);
    let said = [
        "Where does it go?",
        "To B.",
        "Not disk 2.",
        "Move 2.",
        "hanoi of (1, B, C, [[ ˈeɪ ]])",
        "7 moves take 7 seconds.",
    ];
    assert_eq!(explanation.spoken_lines(), said);
}

#[test]
fn it_reads_the_same_however_it_was_saved() {
    let (folder, clean) = (tempdir().unwrap(), Settings::from_toml(VERSION_1).unwrap());
    let windows = format!("\u{feff}\r\n{}", VERSION_1.replace('\n', "\r\n"));
    let shouted = VERSION_1
        .replace("disks =", "Disks =")
        .replace("seconds-per-move", "SECONDS_PER_MOVE")
        .replace("\"python\"", "\"Python\"");
    for bytes in [
        windows.clone().into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        shouted.into_bytes(),
    ] {
        std::fs::write(folder.path().join("a.toml"), bytes).unwrap();
        assert_eq!(Settings::read(folder.path().join("a.toml")).unwrap(), clean);
    }
    std::fs::write(folder.path().join("a.toml"), b"disks = 3\ntitle = \"\xe9t\xe9\"").unwrap();
    refused(hanoi(folder.path(), "export --lesson a.toml"), "a.toml, line 2: this is not UTF-8");
    std::fs::write(folder.path().join("a.toml"), "").unwrap();
    refused(hanoi(folder.path(), "export --lesson a.toml"), "a.toml is empty");
}

#[test]
fn a_mistake_gets_its_line_and_the_nearest_key() {
    let cases = [
        ("\n\ntitel = \"x\"", "line 3: there is no key `titel`; did you mean `title`?"),
        ("[[notes]]\nmove = 1\npaws = true", "line 3: there is no key `paws`; did you mean `pause`?"),
        ("[words]\n\"page.hlep\" = \"x\"", "line 2: there is no key `page.hlep`; did you mean `page.help`?"),
        ("[words]\npage.help = \"{x}\"", "line 2: page.help has no value called {x}"),
        ("[words]\ntheme = \"dark\"", "line 2: `theme` belongs at the top"),
        ("\ntheme = \"blue\"", "line 2: there is no theme \"blue\"; choose from light"),
        ("\ndisks = \"four\"", "line 2: invalid type"),
        ("\nstart = \"A:1,2\"", "line 2: disk 2 would rest"),
        ("\nmoves = \"9..2\"", "line 2: the range 9..2 runs backwards"),
        ("\nper-page = 99", "line 2: a handout has"),
        ("\n\ndisks = 65", "line 3: a puzzle has 0 to 64 disks"),
        ("moves = 1..7", "looks like this:\n  moves = \"1..7\""),
        ("\n[[notes]]\ntext = \"x\"", "line 2: a note needs a place"),
        ("[notes]\nmove = 1", "looks like this:\n  [[notes]]"),
        ("disks = 1\nDisks = 2", "is given twice"),
        ("title = “x”", "quotes must be straight"),
        ("My lesson\ndisks = 3", "line 1: "),
        ("version = 3\nhologram = true", "line 1: this release reads versions 1 and 2"),
    ];
    for (text, cause) in cases {
        let message = Settings::from_toml(text).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_starter_works_has_every_key_and_replaces_nothing() {
    let folder = tempdir().unwrap();
    printed(hanoi(folder.path(), "lesson"));
    printed(hanoi(folder.path(), "export --lesson lesson.toml"));
    refused(hanoi(folder.path(), "lesson"), "lesson.toml exists");

    let is_setting = |line: &&str| line.contains(" = ") || line.starts_with('[');
    let starter = Settings::starter();
    let lines: Vec<&str> =
        starter.lines().map(|line| line.trim_start_matches("# ")).filter(is_setting).collect();
    let settings = serde_json::json!(Settings::from_toml(&lines.join("\n")).unwrap());
    assert!(settings.as_object().unwrap().values().all(|value| !value.is_null()), "{settings}");
    assert_eq!(settings["words"].as_object().unwrap().len(), Words::keys().count());
}

#[test]
fn the_examples_work_and_the_spanish_one_leaves_no_english_in_its_lesson() {
    let example =
        |name| Settings::read(format!("{}/docs/lessons/{name}.toml", env!("CARGO_MANIFEST_DIR"))).unwrap();
    for name in ["first-class", "four-pegs", "torres-de-hanoi"] {
        assert!(example(name).lesson().unwrap().walkthrough(example(name).part()).is_ok());
    }
    let spanish = serde_json::json!(example("torres-de-hanoi").words);
    let groups = ["classic.", "page.", "player.", "quiz.", "game.", "stack.", "tree.", "sheet."];
    let missing = Words::keys()
        .filter(|key| groups.iter().any(|group| key.starts_with(group)) && spanish[key].is_null());
    assert_eq!(missing.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_seed_reaches_the_look() {
    assert_eq!(Settings::from_toml("seed = 7").unwrap().look().seed, Some(7));
}
