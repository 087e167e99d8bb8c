//! Words as a voice must be given them. It would read the peg A as the article, and pass over an exponent.

use crate::view::drawing::template::printable;
use crate::words::Words;

/// The letter's name, in the phonemes that piper takes.
const LETTER_A: &str = "[[ ˈeɪ ]]";
/// After these, an A that starts a sentence is a peg too.
const AFTER_A_PEG: [&str; 8] = ["and", "has", "holds", "is", "must", "now", "or", "to"];
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ";
const LOWERED: &str = "0123456789n";
const SIGNS: [(&str, &str); 7] = [
    ("−", "voice.minus"),
    (" - ", "voice.minus"),
    ("+", "voice.plus"),
    ("×", "voice.times"),
    ("==", "voice.equals"),
    ("=", "voice.equals"),
    ("→", "voice.arrow"),
];

/// One line.
pub fn spelled_out(text: &str, words: &Words) -> String {
    let mut spoken = with_powers_and_calls(&printable(text).replace(['\u{2068}', '\u{2069}'], ""), words);
    for (sign, key) in SIGNS {
        spoken = spoken.replace(sign, &format!(" {} ", words.say(key, &[])));
    }
    let spoken = spoken.replace('_', " ");
    let all: Vec<&str> = spoken.split_whitespace().collect();
    let is_english = words.get("language").starts_with("en");
    let word = |index: usize| match is_english && is_peg_a(&all, index) {
        true => all[index].replacen('A', LETTER_A, 1),
        false => all[index].into(),
    };
    (0..all.len()).map(word).collect::<Vec<String>>().join(" ")
}

/// `2ⁿ` becomes "2 to the power of n", and `moves(3)` "moves of 3".
fn with_powers_and_calls(text: &str, words: &Words) -> String {
    let lowered =
        |letter: char| RAISED.chars().zip(LOWERED.chars()).find(|pair| pair.0 == letter).map(|pair| pair.1);
    let letters: Vec<char> = text.chars().collect();
    let mut spoken = String::new();
    for piece in letters.chunk_by(|&one, &next| lowered(one).is_some() && lowered(next).is_some()) {
        match piece.iter().map(|&letter| lowered(letter)).collect::<Option<String>>() {
            // The comma keeps what follows out of the exponent.
            Some(exponent) => {
                spoken += &format!(" {},", words.say("voice.power", &[("exponent", &exponent)]))
            }
            None if piece == ['('] && spoken.ends_with(char::is_alphabetic) => {
                spoken += &format!(" {} (", words.say("voice.of", &[]))
            }
            None => spoken.extend(piece),
        }
    }
    spoken.replace(",.", ".").replace(",,", ",")
}

fn is_peg_a(words: &[&str], index: usize) -> bool {
    let starts_sentence = index == 0 || words[index - 1].ends_with(['.', '?', '!', ':']);
    let could_be_article =
        words[index] == "A" && words.get(index + 1).is_some_and(|next| !AFTER_A_PEG.contains(next));
    words[index].trim_matches(|letter: char| !letter.is_alphanumeric()) == "A"
        && !(starts_sentence && could_be_article)
}
