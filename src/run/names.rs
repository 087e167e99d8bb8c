//! Captions and lines are named by strings. Debug builds, and so all tests, check every one.

use super::graph::{Action, Graph};
use super::story::Outcome;
use crate::words::Words;

/// The first caption key that the wording lacks, or line name that a listing lacks.
pub fn first_unknown(graph: &Graph) -> Option<&str> {
    let story = &graph.story;
    let mut captions = vec![&story.title, &story.opening];
    if let Outcome::Finished { caption } = &story.outcome {
        captions.push(caption);
    }
    for call in &graph.calls {
        let mut listings = graph.functions[call.function].listings.values();
        let steps = || call.body.iter().filter(|statement| !matches!(statement.action, Action::Group(_)));
        let lacking =
            listings.find_map(|listing| steps().find(|step| listing.rows(&step.line).next().is_none()));
        if let Some(statement) = lacking {
            return Some(&statement.line);
        }
        captions.extend(steps().map(|statement| &statement.caption));
    }
    captions.into_iter().map(String::as_str).find(|key| !Words::has(key))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_caption_key_or_line_name_is_found() {
        let right = Graph::from(crate::solve(2).unwrap());
        assert_eq!(first_unknown(&right), None);

        let mut graph = right.clone();
        graph.calls[1].body[0].caption = "classic.entre".into();
        assert_eq!(first_unknown(&graph), Some("classic.entre"));

        let mut graph = right;
        graph.calls[1].body[0].line = "frist".into();
        assert_eq!(first_unknown(&graph), Some("frist"));
    }
}
