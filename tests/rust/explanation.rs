//! Lessons of scenes: the one that comes with the program, and teachers' own.

use std::fs;
use std::path::Path;

use hanoi_lab::*;
use tempfile::tempdir;

use crate::support::{
    assert_no_text_under, code_sizes, hanoi, placed, printed, published, refused, texts, tool,
};

pub fn explanation(file: &str) -> Result<Explanation> {
    Settings::from_toml(&file.replace("; ", "\n"))?.explanation()
}

/// The start, the end and the words of each subtitle, as ffmpeg reads them from a file.
pub fn subtitles(folder: &Path, file: &str) -> Vec<(f64, f64, String)> {
    let seconds = |time: &str| {
        time.replace(',', ".").split(':').fold(0.0, |sum, part| sum * 60.0 + part.parse::<f64>().unwrap())
    };
    let subtitle = |block: &str| {
        let lines: Vec<&str> = block.lines().collect();
        let (start, end) = lines[1].split_once(" --> ").unwrap();
        (seconds(start), seconds(end), lines[2..].join(" "))
    };
    let all =
        tool(folder, "ffmpeg", &["-v", "error", "-i", file, "-map", "0:s", "-c:s", "text", "-f", "srt", "-"]);
    all.replace('\r', "").split_terminator("\n\n").map(subtitle).collect()
}

fn words_of(slide: &Picture) -> String {
    texts(slide.svg()).join(" ")
}

#[test]
fn it_takes_three_to_five_minutes_at_17_characters_a_second_or_less() {
    let folder = tempdir().unwrap();
    for options in ["3", "4", "7 --code racket --from C --to B"] {
        printed(hanoi(folder.path(), &format!("export {options} --explain -o a.vtt")));
        let all = subtitles(folder.path(), "a.vtt");
        assert!((180.0..300.0).contains(&all[all.len() - 1].1), "{:?}", all.last());
        assert!(all.iter().all(|(start, end, words)| words.chars().count() as f64 / (end - start) <= 17.0));
        assert!(all.is_sorted_by(|one, next| one.1 <= next.0));
    }
}

#[test]
fn its_ideas_come_in_order_and_its_counts_are_the_published_ones() {
    let slides: Vec<String> = explanation("").unwrap().slides().map(|slide| words_of(&slide)).collect();
    let ideas = [
        "✗",
        "One disk is easy",
        "three flights",
        "recursion",
        "fn hanoi",
        "trust the smaller calls",
        "base case is why",
        "4: A→C",
        "2 × moves(n − 1) + 1",
        "2ⁿ − 1",
        "585 billion years",
        "think recursively",
    ];
    let places = ideas.map(|idea| slides.iter().position(|slide| slide.contains(idea)).expect(idea));
    assert!(places.is_sorted(), "{places:?}");
    let counts = published("classic");
    let listed = |counts: &[u128]| counts.iter().map(u128::to_string).collect::<Vec<_>>().join(", ");
    let one_more: Vec<u128> = counts[1..=5].iter().map(|count| count + 1).collect();
    for count in [
        listed(&counts[1..=5]),
        listed(&one_more),
        "take 1,023 moves".into(),
        "18,446,744,073,709,551,615".into(),
    ] {
        assert!(slides.iter().any(|slide| slide.contains(&count)), "{count}");
    }
}

#[test]
fn its_words_follow_the_puzzle_and_the_language() {
    let slides: Vec<Picture> =
        explanation("disks = 5; from = 'B'; to = 'A'; code = 'python'; peg-names = ['*a*', 'b', 'c']")
            .unwrap()
            .slides()
            .collect();
    let with = |words: &str| slides.iter().find(|slide| words_of(slide).contains(words)).expect(words);
    assert!(with("1. Fly 4 disks to c").description().contains("*a*: empty. b: 5. c: 4, 3, 2, 1."));
    assert!(with("1. Fly 3 disks to *a*").description().contains("*a*: 3, 2, 1. b: 5, 4. c: empty."));
    assert!(words_of(with("Line 5 is the second flight")).contains("5 move_disk(n, source, target)"));
    assert!(
        slides[slides.len() - 1].description().contains("*a*: 5, 4, 3, 2, 1."),
        "it ends on the finished state"
    );
}

#[test]
fn it_reads_from_the_back_row_and_on_paper() {
    for settings in ["disks = 3; code = 'java'", "disks = 4", "disks = 7; code = 'pseudo'"] {
        let explanation = explanation(settings).unwrap();
        let code: Vec<f64> = explanation.slides().flat_map(|slide| code_sizes(&slide)).collect();
        assert!(code.len() > 50 && code.iter().all(|&size| size >= 24.0), "{code:?}");
        explanation.slides().for_each(|slide| assert_no_text_under(15.0, &slide));
        explanation.handout(Paper::Letter, 2).unwrap().for_each(|page| assert_no_text_under(12.0, &page));
    }
}

#[test]
fn a_refused_disk_flies_most_of_the_way_and_comes_back() {
    let film = explanation("disks = 2; [[scenes]]; at = 1; cues = [{ text = 'No.', try = 'A to B' }]")
        .unwrap()
        .film();
    let place_of_disk_2 = |seconds: f64| {
        let frame = film.frame_at(seconds);
        let (_, x, _) = placed(frame.svg(), "data-disk").into_iter().find(|(disk, ..)| disk == "2").unwrap();
        let document = roxmltree::Document::parse(frame.svg()).unwrap();
        let disk = document.descendants().find(|node| node.attribute("data-disk") == Some("2")).unwrap();
        let outer: Vec<&str> =
            disk.ancestors().skip(1).filter_map(|node| node.attribute("transform")).collect();
        let number = |text: &str, after: &str| {
            text.split_once(after)
                .map(|(_, rest)| rest.split([' ', ')']).next().unwrap().parse::<f64>().unwrap())
        };
        outer.iter().fold(x, |x, step| {
            x * number(step, "scale(").unwrap_or(1.0) + number(step, "translate(").unwrap()
        })
    };
    let way: Vec<f64> =
        (0..(film.seconds() * 30.0) as u32).map(|frame| place_of_disk_2(f64::from(frame) / 30.0)).collect();
    let farthest = way.iter().copied().fold(0.0, f64::max);
    assert!((way[0] - way[way.len() - 1]).abs() < 1.0 && (farthest - 640.0).abs() < 2.0, "{way:?}");
}

#[test]
fn the_file_that_is_handed_out_is_the_explanation_and_can_be_cut() {
    let folder = tempdir().unwrap();
    let run = |arguments: &str| printed(hanoi(folder.path(), arguments));
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    for arguments in
        ["lesson --explain", "export --lesson lesson.toml -o own.vtt", "export --explain -o ready.vtt"]
    {
        run(arguments);
    }
    assert_eq!(read("own.vtt"), read("ready.vtt"));
    let file = read("lesson.toml");
    let scenes: Vec<&str> = file.split("\n[[scenes]]\n").collect();
    let edited =
        [scenes[0], scenes[scenes.len() - 1], &scenes[1].replace("This is", "Voici")].join("\n[[scenes]]\n");
    fs::write(
        folder.path().join("lesson.toml"),
        format!("\u{feff}{}", edited.replace('\n', "\r\n").replace("text =", "Text =")),
    )
    .unwrap();
    run("export 5 --lesson lesson.toml -o own.vtt");
    let all = subtitles(folder.path(), "own.vtt");
    assert!(
        all.len() < 10
            && all[0].2.contains("recursion")
            && all.iter().any(|own| own.2.contains("Voici the Tower of Hanoi. All 5"))
    );
}

#[test]
fn every_format_has_the_same_cues_and_chapters() {
    let folder = tempdir().unwrap();
    let title = r"Été <b> = #1; a\b";
    let file = format!(
        "disks = 2\nsize = '320x180'\n[[scenes]]\ntitle = '{title}'\ncues = [{{ text = 'a <b> & *c* -->', go = 'next' }}]\n\
         [[scenes]]\ntitle = 'Two'\ncues = [{{ text = 'Why?', ask = true }}, {{ text = 'So.', go = 'end' }}]"
    );
    fs::write(folder.path().join("a.toml"), file).unwrap();
    for ending in ["vtt", "mp4", "webm", "pdf", "gif", "svg", "html"] {
        printed(hanoi(folder.path(), &format!("export --lesson a.toml -o a.{ending}")));
    }
    let expected = subtitles(folder.path(), "a.vtt");
    assert_eq!(
        expected.iter().map(|own| own.2.as_str()).collect::<Vec<_>>(),
        ["a <b> & c -->", "Why?", "So."]
    );
    for video in ["a.mp4", "a.webm"] {
        assert_eq!(subtitles(folder.path(), video), expected, "{video}");
        let about = tool(
            folder.path(),
            "ffprobe",
            &["-v", "error", "-show_chapters", "-show_format", "-of", "json", video],
        );
        let about: serde_json::Value = serde_json::from_str(&about).unwrap();
        let seconds = |value: &serde_json::Value| value.as_str().unwrap().parse::<f64>().unwrap();
        assert_eq!(
            [0, 1].map(|index| about["chapters"][index]["tags"]["title"].as_str().unwrap()),
            [title, "Two"]
        );
        assert!((seconds(&about["chapters"][1]["start_time"]) - expected[1].0).abs() < 0.01);
        assert!((seconds(&about["format"]["duration"]) - expected[2].1).abs() < 0.05);
    }
    let slides = tool(folder.path(), "pdftotext", &["a.pdf", "-"]);
    let slides: Vec<&str> = slides.split_terminator('\u{c}').collect();
    assert!(
        slides.len() == 3 && slides.iter().zip(&expected).all(|(slide, own)| slide.contains(&own.2)),
        "{slides:?}"
    );
    assert!(
        tool(folder.path(), "pdftohtml", &["-xml", "-stdout", "-i", "a.pdf"])
            .contains(r#"<item page="2">Two</item>"#)
    );
}

#[test]
fn a_variant_and_a_program_can_have_scenes_of_their_own() {
    let example =
        Settings::read(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/lessons/one-way-round.toml")).unwrap();
    let last = example.explanation().unwrap().slides().last().unwrap();
    assert!(last.description().contains(&format!("6 disks: {} moves.", published("cyclic_A_to_C")[6])));

    let folder = tempdir().unwrap();
    fs::write(folder.path().join("f.py"), "def f(n):\n    return 1 if n == 0 else n * f(n - 1)\nf(3)\n")
        .unwrap();
    let scenes = "[[scenes]]\ncues = [{ text = '{call} gives {result}.', go = 'base-case' }, { text = '{call}: {result}', go = 'return' }]";
    fs::write(folder.path().join("a.toml"), scenes).unwrap();
    printed(hanoi(folder.path(), "export f.py --explain --lesson a.toml -o a.vtt"));
    assert_eq!(
        subtitles(folder.path(), "a.vtt").into_iter().map(|own| own.2).collect::<Vec<_>>(),
        ["f(0) gives 1.", "f(1): 1"]
    );
    refused(hanoi(folder.path(), "export f.py --explain"), "write scenes of your own");
}

#[test]
fn a_mistake_in_a_scene_is_named_with_its_place() {
    for (scene, cause) in [
        ("title = 'T'", "scene 1 (\"T\"): it has no cues"),
        ("cues = [{ txt = 'a' }]", "line 2: there is no key `txt`; did you mean `text`?"),
        ("text = 'a'", "line 2: `text` belongs to a cue"),
        ("[[scenes.cues]]; text = 'a'; panes = []", "line 4: `panes` belongs to a scene"),
        ("cues = [{ go = 'next' }]", "cue 1: its `text` is empty"),
        (
            "cues = [{ text = 'a' }, { text = '{disc}' }]",
            "cue 2 (\"{disc}\"): there is no value called {disc} here; choose from {moves}",
        ),
        ("cues = [{ text = 'a', go = 'nxt' }]", "there is no place \"nxt\"; choose from next"),
        ("cues = [{ text = 'a', go = true }]", "line 2: a place is a move's number"),
        ("at = 9; cues = [{ text = 'a', go = 3 }]", "there is none after move 9 of 15"),
        ("cues = [{ text = 'a', go = 16 }]", "there is no move 16"),
        ("cues = [{ text = 'a', try = 'A C' }]", "is legal"),
        ("cues = [{ text = 'a', try = 'B C' }]", "peg B is empty"),
        ("cues = [{ text = 'a', try = 'illegal' }]", "takes disks on two pegs"),
        ("cues = [{ text = '{disks go' }]", "{disks lacks its closing brace"),
        ("cues = [{ text = 'a', go = next }]", "needs quotes round it"),
        ("cues = [{ text = 'a', seconds = 0 }]", "0.05 to 60 seconds"),
        ("disks = 64; cues = [{ text = 'a', go = 'end' }]", "limit of 5,000 steps"),
        ("plot = 3; panes = ['board']; cues = [{ text = 'a' }]", "not both"),
        ("depth = 2; cues = [{ text = 'a' }]", "add step = \"call\""),
    ] {
        let message = explanation(&format!("[[scenes]]; {scene}")).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn what_cannot_apply_to_an_explanation_is_refused() {
    let folder = tempdir().unwrap();
    for (options, cause) in [
        ("2", "takes 3 to 7 disks"),
        ("4 --rules cyclic", "write scenes of your own"),
        ("4 --step line", "each scene chooses that"),
        ("4 --quiz", "asks its own questions"),
        ("4 --seconds-per-move 1", "time follows its words"),
        ("4 -o a.gif --voice a.onnx", "has no sound"),
        ("4 -o a.pdf --per-page 12", "too small to read with 12 on a page"),
    ] {
        refused(hanoi(folder.path(), &format!("export --explain {options}")), cause);
    }
    refused(hanoi(folder.path(), "export 4 --voice a.onnx"), "add --explain");
}
