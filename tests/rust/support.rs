//! What the tests share: a second opinion on the puzzle, and ways to run and read things.

use std::path::Path;
use std::process::{Command, Output};

use hanoi_lab::*;
use proptest::test_runner::{Config, RngSeed};

/// Property tests are quick, and the same every time.
pub fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |more| more.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..Config::default() }
}

/// A column of the published counts, for 0 to 20 disks.
pub fn published(column: &str) -> Vec<u128> {
    let mut rows =
        include_str!("../reference/counts.csv").lines().map(|row| row.split(',').collect::<Vec<_>>());
    let index = rows.next().unwrap().iter().position(|&name| name == column).unwrap();
    rows.map(|row| row[index].parse().unwrap()).collect()
}

/// Move `number` from A to C by the closed form, which knows nothing of recursion.
pub fn closed_form(disks: u8, number: u128) -> Move {
    let pegs = if disks % 2 == 1 { [A, B, C] } else { [A, C, B] };
    let (from, to) = ((number & (number - 1)) % 3, ((number | (number - 1)) + 1) % 3);
    Move { disk: number.trailing_zeros() as u8 + 1, from: pegs[from as usize], to: pegs[to as usize] }
}

/// The `hanoi` command, to be run in a folder.
pub fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    command.current_dir(folder).args(arguments);
    command
}

/// Runs `hanoi` with arguments that hold no spaces.
pub fn hanoi(folder: &Path, arguments: &str) -> Output {
    command(folder, &arguments.split_whitespace().collect::<Vec<_>>()).output().unwrap()
}

/// What a command printed. It must have succeeded.
#[track_caller]
pub fn printed(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Checks that a command failed with status 2, naming the cause.
#[track_caller]
pub fn refused(output: Output, cause: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{message}");
    assert!(message.contains(cause), "{message:?} should mention {cause:?}");
}

/// Runs another program, which must be installed and succeed.
#[track_caller]
pub fn tool(folder: &Path, name: &str, arguments: &[&str]) -> String {
    let output = Command::new(name).current_dir(folder).args(arguments).output();
    printed(output.unwrap_or_else(|error| panic!("{name} is needed, and tests/run installs it: {error}")))
}

pub fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// The words of each `<text>` in an SVG, which must be well formed.
pub fn texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let words = |node: roxmltree::Node| {
        node.descendants().filter(|part| part.is_text()).filter_map(|part| part.text()).collect::<String>()
    };
    document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .map(|node| words(node).trim().to_owned())
        .collect()
}

/// Every element with an attribute: its value, and where it is translated to.
pub fn placed(svg: &str, attribute: &str) -> Vec<(String, f64, f64)> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let place = |node: roxmltree::Node| {
        let value = node.attribute(attribute)?;
        let (x, y) =
            node.attribute("transform")?.strip_prefix("translate(")?.strip_suffix(')')?.split_once(' ')?;
        Some((value.to_owned(), x.parse().ok()?, y.parse().ok()?))
    };
    document.descendants().filter_map(place).collect()
}

/// A picture as red, green and blue bytes, drawn whole by resvg with the bundled fonts.
pub fn redrawn(picture: &Picture) -> Vec<u8> {
    use dejavu::{sans, sans_mono};
    let mut options = resvg::usvg::Options::default();
    for font in [sans::regular(), sans::bold(), sans::oblique(), sans_mono::regular(), sans_mono::bold()] {
        options.fontdb_mut().load_font_data(font.into());
    }
    let mut pixmap = resvg::tiny_skia::Pixmap::new(picture.width(), picture.height()).unwrap();
    resvg::render(
        &resvg::usvg::Tree::from_str(picture.svg(), &options).unwrap(),
        Default::default(),
        &mut pixmap.as_mut(),
    );
    pixmap.data().chunks(4).flat_map(|pixel| pixel[..3].to_vec()).collect()
}

/// The data that a page carries for its script, as JSON.
pub fn page_data(html: &str) -> String {
    use base64::prelude::{BASE64_STANDARD, Engine};
    let packed = html.split_once("id=\"packed\">").unwrap().1.split_once('<').unwrap().0;
    let compressed = BASE64_STANDARD.decode(packed).unwrap();
    let json = flate2::read::ZlibDecoder::new(&compressed[..]);
    serde_json::from_reader::<_, serde_json::Value>(json).unwrap()["data"].to_string()
}

/// The size of each text in a picture, in its pixels, with the pane that it is in and its words.
pub fn text_sizes(picture: &Picture) -> Vec<(f64, String, String)> {
    let document = roxmltree::Document::parse(picture.svg()).unwrap();
    let units_across: f64 =
        document.root_element().attribute("viewBox").unwrap().split(' ').nth(2).unwrap().parse().unwrap();
    let scale_of = |node: roxmltree::Node| -> Option<f64> {
        node.attribute("transform")?.split_once("scale(")?.1.trim_end_matches(')').parse().ok()
    };
    let measured = |node: roxmltree::Node| {
        let inherited = |name| node.ancestors().find_map(|outer| outer.attribute(name));
        let size: f64 = inherited("font-size").unwrap().parse().unwrap();
        let scale = node.ancestors().filter_map(scale_of).product::<f64>() * f64::from(picture.width())
            / units_across;
        let words = node.descendants().filter(|part| part.is_text()).filter_map(|part| part.text()).collect();
        ((size * scale * 100.0).round() / 100.0, inherited("data-pane").unwrap_or("").into(), words)
    };
    let all = document.descendants().filter(|node| node.has_tag_name("text")).map(measured);
    all.filter(|(_, _, words): &(f64, String, String)| !words.trim().is_empty()).collect()
}

#[track_caller]
pub fn assert_no_text_under(least: f64, picture: &Picture) {
    let small = text_sizes(picture).into_iter().find(|(size, ..)| *size < least);
    assert_eq!(small, None, "in {picture:?}");
}

/// The size of the code in a picture, without its lines' numbers.
pub fn code_sizes(picture: &Picture) -> Vec<f64> {
    let is_code = |(_, pane, words): &(f64, String, String)| pane == "code" && words.parse::<u32>().is_err();
    text_sizes(picture).into_iter().filter(is_code).map(|(size, ..)| size).collect()
}

/// The lesson of a lesson file whose lines are parted by semicolons.
pub fn lesson(settings: &str) -> Result<Lesson> {
    Settings::from_toml(&settings.replace("; ", "\n"))?.lesson()
}
