//! Each kind of picture, drawn with the bundled fonts and compared with the one in `tests/golden`.
//!
//! A failure leaves the new picture, and one of the differences, in `target/tmp/golden`. If the change
//! was meant, run the test with `UPDATE_GOLDEN=1` and look at what it wrote.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use hanoi_lab::*;

use crate::support::{lesson, names_in, redrawn};

/// Processors round the edges of shapes a little differently.
const UNSEEN_DIFFERENCE: u8 = 8;

fn fib(n: u64) -> u64 {
    trace!(fib(n));
    if n < 2 { n } else { fib(n - 1) + fib(n - 2) }
}

fn too_late(n: u32, source: Peg, target: Peg, spare: Peg) {
    trace!(too_late(n, source, target, spare));
    if n > 0 {
        too_late(n - 1, source, spare, target);
        too_late(n - 1, spare, target, source);
        move_disk(n, source, target);
    }
}

fn last_frame(run: Run) -> Result<Picture> {
    let last = run.last_step();
    Lesson::from(run).frame_at_step(last)
}

fn pictures() -> Result<Vec<(&'static str, Picture)>> {
    let review = Checker::new(Puzzle::new(3)?).check("A C\nA B\nA B".as_bytes())?.run()?;
    let [sheet, key] = lesson("disks = 4")?.worksheet(Paper::A4, 1)?;
    let folded = TreeOptions { depth: Depth::Levels(3), at_move: Some(100) };
    Ok(vec![
        ("start", solve(1)?.frame(0)?),
        ("move", solve(4)?.frame(6)?),
        ("finish", last_frame(solve(3)?)?),
        ("base-case", lesson("disks = 8; theme = 'dark'; code = 'python'")?.frame_at_step(26)?),
        ("legend", solve(64)?.frame(3 << 40)?),
        ("cyclic", lesson("disks = 3; rules = 'cyclic'; peg-names = ['oak', 'ash', 'elm']")?.frame(5)?),
        ("many-pegs", lesson("disks = 9; pegs = 5")?.frame(11)?),
        ("positions", lesson("start = 'A:3 B:2,1'; goal = 'A:2,1 B:3'")?.frame(2)?),
        ("loop", lesson("disks = 5; method = 'iterative'")?.frame(12)?),
        ("graph-pane", lesson("disks = 3; panes = ['board', 'graph', 'caption', 'counter']")?.frame(4)?),
        ("no-board", lesson("disks = 3; panes = ['caption', 'code', 'stack', 'graph']")?.frame(3)?),
        ("traced", Lesson::from(record(|| fib(5))).frame_at_step(30)?),
        ("refused", last_frame(watch(3, || too_late(3, A, C, B))?)?),
        ("review", last_frame(review)?),
        ("flight", lesson("disks = 3")?.film(Part::default())?.frame_at(2.4)),
        ("tree", solve(4)?.tree()),
        ("tree-folded", lesson("disks = 10")?.tree_with(folded)?),
        ("graph", lesson("disks = 4; rules = 'adjacent'")?.graph(Some(30))?),
        ("strip", solve(2)?.strip(..)?),
        ("plot", plot(64)?.log().picture()),
        ("plot-lines", plot_calls(8)?.picture()),
        ("handout", lesson("disks = 2")?.handout(Part::default(), Paper::A4, 4)?.next().unwrap()),
        ("worksheet", sheet),
        ("worksheet-key", key),
    ])
}

fn write_png(path: &Path, picture: &Picture, pixels: &[u8]) {
    let mut encoder = png::Encoder::new(File::create(path).unwrap(), picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::High);
    encoder.write_header().unwrap().write_image_data(pixels).unwrap();
}

fn read_png(path: &Path) -> Option<Vec<u8>> {
    let mut reader = png::Decoder::new(BufReader::new(File::open(path).ok()?)).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    reader.next_frame(&mut pixels).ok()?;
    Some(pixels)
}

fn differs(one: &[u8], other: &[u8]) -> bool {
    one.len() != other.len()
        || one.iter().zip(other).any(|(one, other)| one.abs_diff(*other) > UNSEEN_DIFFERENCE)
}

/// The new picture, pale, and red wherever it differs.
fn differences(new: &[u8], old: &[u8]) -> Vec<u8> {
    let pixel =
        |(at, new): (usize, &[u8])| match differs(new, old.get(3 * at..3 * at + 3).unwrap_or_default()) {
            true => [255, 0, 0],
            false => [192 + new[1] / 4; 3],
        };
    new.chunks(3).enumerate().flat_map(pixel).collect()
}

#[test]
fn pictures_match_the_golden_ones() {
    let golden = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden");
    let failures = Path::new(env!("CARGO_TARGET_TMPDIR")).join("golden");
    fs::create_dir_all(&failures).unwrap();
    let pictures = pictures().unwrap();
    let mut changed = Vec::new();
    for (name, picture) in &pictures {
        let file = format!("{name}.png");
        let (new, old) = (redrawn(picture), read_png(&golden.join(&file)).unwrap_or_default());
        if !differs(&new, &old) {
            continue;
        }
        if std::env::var_os("UPDATE_GOLDEN").is_some() {
            write_png(&golden.join(&file), picture, &new);
        } else {
            write_png(&failures.join(&file), picture, &new);
            write_png(&failures.join(format!("{name}.diff.png")), picture, &differences(&new, &old));
            changed.push(name);
        }
    }
    assert!(changed.is_empty(), "{changed:?} changed; see {}", failures.display());
    assert_eq!(names_in(&golden).len(), pictures.len(), "a golden picture is no longer used");
}
