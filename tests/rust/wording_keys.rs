//! A wrong key shows as itself, and perhaps only on a rare path, so the source is searched for them.

use std::collections::BTreeSet;

use hanoi_lab::Words;

const FILE_ENDINGS: [&str; 8] = ["css", "csv", "html", "js", "json", "pdf", "png", "svg"];
/// Whatever is quoted just after these is a key.
const KEY_TAKERS: [&str; 3] = ["say(", "tell(", "phrase!("];

/// The quoted texts, such as `"game.hnit"`, that are meant as keys but are neither a key nor the
/// start of some, as `count.moves` is of `count.moves.many`.
fn wrong_keys(source: &str) -> Vec<&str> {
    let groups: BTreeSet<&str> = Words::keys().filter_map(|key| key.split('.').next()).collect();
    let is_in_key = |letter: char| matches!(letter, 'a'..='z' | '0'..='9' | '.' | '-');
    let pieces: Vec<&str> = source.split('"').collect();
    let mut wrong = Vec::new();
    for &[before, text] in pieces.array_windows() {
        let Some((group, rest)) = text.split_once('.') else { continue };
        let has_the_shape = text.chars().all(is_in_key) && !FILE_ENDINGS.contains(&rest);
        let is_meant = groups.contains(group) || KEY_TAKERS.iter().any(|taker| before.ends_with(taker));
        let family = format!("{}.", text.trim_end_matches('.'));
        let exists = || Words::keys().any(|key| key == text || key.starts_with(&family));
        if has_the_shape && is_meant && !exists() {
            wrong.push(text);
        }
    }
    wrong
}

#[test]
fn the_search_finds_a_wrong_key() {
    let source = r#"say("gmae.hint"); f("game.hnit", "game.hint", "game.css", "count.moves", "quiz.")"#;
    assert_eq!(wrong_keys(source), ["gmae.hint", "game.hnit"]);
}

#[test]
fn every_key_in_the_source_exists() {
    let mut searched = 0;
    for entry in walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")) {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|ending| ending == "rs" || ending == "js") {
            let source = std::fs::read_to_string(&path).unwrap();
            let before_tests = source.split("#[cfg(test)]").next().unwrap();
            assert_eq!(wrong_keys(before_tests), [""; 0], "in {}", path.display());
            searched += 1;
        }
    }
    assert!(searched > 100);
}
