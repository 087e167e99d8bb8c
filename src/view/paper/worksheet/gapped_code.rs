//! Complete the code: the classic solver with its pegs renamed and reordered, so that it cannot be copied.

use oorandom::Rand32;

use super::task::{Room, Task};
use crate::run::Line;
use crate::run::source::{Source, Token, TokenKind};
use crate::view::lesson_text::LessonText;
use crate::view::question::{sheet, shuffle};
use crate::words::phrase;

const ROLES: [&str; 3] = ["source", "target", "spare"];
const NAMES: [[&str; 3]; 3] = [["x", "y", "z"], ["p", "q", "r"], ["u", "v", "w"]];
const GAP: &str = "____";

struct Renaming {
    /// The role at each place among the parameters.
    order: [usize; 3],
    /// Each role's new name.
    names: [&'static str; 3],
}

pub fn task(texts: &LessonText, random: &mut Rand32) -> Task {
    let in_order = NAMES[random.rand_range(0..NAMES.len() as u32) as usize];
    let mut renaming = Renaming { order: [0, 1, 2], names: in_order };
    shuffle(&mut renaming.order, random);
    for (role, name) in renaming.order.into_iter().zip(in_order) {
        renaming.names[role] = name;
    }
    let lines = &texts.listing(texts.run.call(texts.run.graph.root).function).lines;
    let code = |has_gaps| {
        let statements = lines.chunk_by(|line, next| line.names == next.names);
        let text: String = statements.map(|own| renaming.rewritten(own, has_gaps) + "\n").collect();
        Source::new(texts.look.code.name(), &text)
    };
    let [source, target, spare] = renaming.names.map(String::from);
    Task {
        question: sheet::in_words(
            texts,
            &phrase!("sheet.code", source, target, spare),
            &code(false).text.into(),
        ),
        room: Room::Code { gapped: code(true), whole: code(false) },
    }
}

impl Renaming {
    /// The function's heading never has gaps.
    fn rewritten(&self, statement: &[Line], has_gaps: bool) -> String {
        let has_gaps = has_gaps && statement[0].names != ["enter"];
        let source =
            Source::new("", &statement.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n"));
        let tokens = source.lines().join(&Token { kind: TokenKind::Space, text: "\n" });
        let role_of = |token: &Token| ROLES.iter().position(|&role| role == token.text);
        let mut roles: Vec<usize> = tokens.iter().filter_map(role_of).collect();
        if roles.len() == ROLES.len() {
            roles = self.order.map(|place| roles[place]).into();
        }
        let mut names = roles.into_iter().map(|role| self.names[role]);
        let rewrite = |token: &Token<'_>| match role_of(token).and_then(|_| names.next()) {
            Some(name) => if has_gaps { GAP } else { name }.to_owned(),
            None if has_gaps && token.kind == TokenKind::Number => GAP.into(),
            None => token.text.into(),
        };
        tokens.iter().map(rewrite).collect()
    }
}
