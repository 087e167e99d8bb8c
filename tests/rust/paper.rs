//! PDFs are read back with poppler.

use std::path::Path;

use hanoi_lab::*;
use tempfile::tempdir;

use crate::support::{closed_form, hanoi, placed, printed, texts, tool};

fn pages(folder: &Path, arguments: &str) -> Vec<String> {
    printed(hanoi(folder, &format!("{arguments} -o a.pdf")));
    tool(folder, "pdftotext", &["a.pdf", "-"]).split_terminator('\u{c}').map(String::from).collect()
}

#[test]
fn slides_have_one_step_a_page_in_embedded_fonts() {
    let folder = tempdir().unwrap();
    let slides = pages(folder.path(), "export 3 --moves 2..5");
    assert_eq!(slides.len(), 5);
    assert!(
        slides[3].contains("Disk 3 moves from A to C.")
            && slides[3].contains("hanoi(n=3, source=A, target=C, spare=B)")
    );
    let fonts = tool(folder.path(), "pdffonts", &["a.pdf"]);
    assert!(
        fonts.lines().skip(2).all(|font| font.contains("DejaVu") && font.contains("yes yes yes")),
        "{fonts}"
    );
    assert_eq!(tool(folder.path(), "pdfimages", &["-list", "a.pdf"]).lines().count(), 2);
}

#[test]
fn slides_are_tagged_with_a_heading_a_described_figure_and_their_caption() {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("a.toml"), "words.language = 'fr'").unwrap();
    assert_eq!(pages(folder.path(), "export 1 --lesson a.toml").len(), 3);
    let about = |option| {
        tool(folder.path(), "pdfinfo", &[option, "a.pdf"]).split_whitespace().collect::<Vec<_>>().join(" ")
    };
    assert!(
        about("-box").contains("Title: Move 1 disk from A to C") && about("-box").contains("Tagged: yes")
    );
    assert!(about("-meta").contains("<rdf:li>fr</rdf:li>"));
    let structure = about("-struct-text");
    let second = structure.split("Sect").nth(2).unwrap();
    let places = ["H1", "Figure", "P (block)"].map(|part| second.find(part).expect(second));
    assert!(places.is_sorted() && second[places[2]..].contains("Disk 1 moves from A to C."), "{second}");
    let bytes = std::fs::read(folder.path().join("a.pdf")).unwrap();
    let alternative: String =
        "A: empty. B: empty. C: 1.".chars().map(|letter| format!("{:04X}", letter as u32)).collect();
    let source = String::from_utf8_lossy(&bytes);
    assert!(source.contains(&alternative), "the figure has a text in its place");
}

#[test]
fn a_handout_fits_its_paper_and_has_no_colour() {
    let folder = tempdir().unwrap();
    for (options, count, paper) in [("--paper letter", 3, "(letter)"), ("--per-page 6", 2, "(A4)")] {
        let handout = pages(folder.path(), &format!("export 3 {options}"));
        assert_eq!((handout.len(), handout.concat().matches("of 7").count()), (count, 8));
        assert!(tool(folder.path(), "pdfinfo", &["a.pdf"]).contains(paper));
    }
    tool(folder.path(), "pdftoppm", &["-r", "40", "-singlefile", "a.pdf", "page"]);
    let image = std::fs::read(folder.path().join("page.ppm")).unwrap();
    let pixels: Vec<&[u8]> = image.rchunks(3).take(image.len() / 3 - 10).collect();
    assert!(
        pixels.iter().any(|pixel| pixel[0] < 100)
            && pixels.iter().all(|pixel| pixel[0].abs_diff(pixel[2]) < 16)
    );
}

#[test]
fn worksheets_differ_by_seed_and_their_keys_come_after_them() {
    let folder = tempdir().unwrap();
    let all = pages(folder.path(), "worksheet 4 --seed 5 --copies 3");
    assert_eq!(
        all.iter().map(|page| page.contains("Answer key")).collect::<Vec<_>>(),
        [false, false, false, true, true, true]
    );
    assert_ne!(all[0].replace("Sheet 5", ""), all[1].replace("Sheet 6", ""));
    assert_eq!(pages(folder.path(), "worksheet 4 --seed 6")[0], all[1]);
    assert_eq!(pages(folder.path(), "worksheet 2 --start random --seed 1 --copies 20").len(), 40);
    for variant in ["3 --rules cyclic", "6 --pegs 5", "4 --method iterative", "4 --start random --seed 2"] {
        assert!(pages(folder.path(), &format!("worksheet {variant}"))[1].contains("Complete the table"));
    }
}

#[test]
fn the_key_has_the_right_answers_and_the_sheet_does_not() {
    for seed in 0..10 {
        let [sheet, key] = Lesson::from(solve(4).unwrap()).worksheet(Paper::A4, seed).unwrap();
        let words = texts(key.svg()).join(" ");
        let number_after = |text| {
            words.split(text).nth(1).unwrap().split([' ', '.']).next().unwrap().parse::<u128>().unwrap()
        };
        let mut pegs = [A; 4];
        (1..=number_after("just after move "))
            .map(|number| closed_form(4, number))
            .for_each(|step| pegs[usize::from(step.disk) - 1] = step.to);
        for (disk, x, _) in &placed(key.svg(), "data-disk")[4..] {
            assert_eq!(*x as usize / 114, pegs[disk.parse::<usize>().unwrap() - 1].index());
        }
        let Move { disk, from, to } = closed_form(4, number_after("while move "));
        assert!(words.contains(&format!("hanoi({disk}, {from}, {to}, ")) && words.contains(" 7 15 31 63 "));
        assert_eq!(
            (
                placed(sheet.svg(), "data-disk").len(),
                sheet.svg().matches("hanoi(4,").count(),
                sheet.svg().matches("hanoi(3,").count()
            ),
            (4, 1, 0)
        );
    }
}
