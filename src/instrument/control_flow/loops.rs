//! Adds reports to each round of a loop.

use proc_macro2::Span;
use syn::{Block, Expr, ExprContinue, Label, parse_quote};

use super::heads::Head;
use super::{Access, Context, Fate, Kind, Rewriter, liveness, start_of};

impl Rewriter<'_> {
    pub(super) fn any_loop(&mut self, expression: &mut Expr, context: &Context) {
        let start = start_of(expression);
        // The next round may read whatever this one does.
        let context =
            &Context { later: liveness::read_by(expression).with(&context.later), ..context.clone() };
        match expression {
            Expr::Loop(endless) => {
                self.rounds(&mut endless.body, &endless.label, start, Head::default(), context)
            }
            Expr::While(repeated) => {
                let head = self.condition(&mut repeated.cond, context);
                self.rounds(&mut repeated.body, &repeated.label, start, head, context);
            }
            Expr::ForLoop(each) => {
                let uses = self.uses(|uses| uses.add(&each.expr, Access::Take, Fate::Kept));
                let kind = if matches!(*each.expr, Expr::Range(_)) { Kind::Plain } else { Kind::Unknown };
                let mut head = self.head(&mut each.expr, &uses, context);
                head.changed.clear();
                head.bind(&each.pat, kind);
                self.rounds(&mut each.body, &each.label, start, head, context);
            }
            _ => unreachable!("it is called for loops"),
        }
    }

    /// Each round ends by reporting the loop's own line, so that even an empty loop can be stopped.
    fn rounds(
        &mut self,
        body: &mut Block,
        label: &Option<Label>,
        start: Span,
        head: Head,
        context: &Context,
    ) {
        self.loops.push((label.as_ref().map(|label| label.name.clone()), start));
        self.body(body, head, None, &Context { line: None, is_unit: true, ..context.clone() });
        self.loops.pop();
        let next_round = self.reports.next_round(start);
        *body = parse_quote!({ #body #next_round });
    }

    /// `continue` skips the end of the round.
    pub(super) fn next_round_before(&self, jump: &ExprContinue) -> Expr {
        let target = self.loops.iter().rfind(|(label, _)| jump.label.is_none() || *label == jump.label);
        let next_round = target.and_then(|&(_, start)| self.reports.next_round(start));
        parse_quote!({ #next_round #jump })
    }
}
