//! Adds reports to the statements of a block: the line before each, and its variables after it.

use std::mem;

use proc_macro2::Span;
use syn::{Block, FnArg, Ident, Lifetime, ReturnType, Signature, Stmt, parse_quote};

use super::changes::{self, Contents, Surroundings};
use super::liveness::{self, Names};
use super::reports::Reports;
use super::tokens::{is_conditional, start_of};
use super::uses::{Fate, Use, Uses};
use super::variables::{self, Kind, Variable};
use super::{Options, signatures};

pub struct Rewriter<'a> {
    pub reports: Reports<'a>,
    pub options: &'a Options<'a>,
    pub contents: Contents,
    pub returns_borrow: bool,
    pub scope: Vec<Variable>,
    /// The loops around the code in hand, each with its label.
    pub loops: Vec<(Option<Lifetime>, Span)>,
}

/// Where a piece of code stands.
#[derive(Clone, Default)]
pub struct Context {
    /// The line that has been reported for its parent.
    pub line: Option<usize>,
    /// The variables that are read after it.
    pub later: Names,
    /// Its value is certainly `()`.
    pub is_unit: bool,
    /// Nothing uses its value, of whatever type that is.
    pub is_discarded: bool,
    pub is_in_operand: bool,
}

impl Context {
    /// The same place, for code whose value is wanted.
    pub fn for_value(&self) -> Context {
        Context { is_unit: false, is_discarded: false, ..self.clone() }
    }
}

impl<'a> Rewriter<'a> {
    pub fn new(signature: &Signature, body: &Block, options: &'a Options<'a>) -> Rewriter<'a> {
        let parameters = signature.inputs.iter().flat_map(|input| {
            let kind = Kind::of(signatures::type_of(input));
            match input {
                FnArg::Receiver(receiver) => vec![Variable::new(receiver.self_token.into(), kind)],
                FnArg::Typed(parameter) => variables::declared_by(&parameter.pat, kind),
            }
        });
        Rewriter {
            reports: Reports::new(options),
            options,
            contents: Contents::of_block(body),
            returns_borrow: signatures::returns_borrow(signature),
            scope: parameters.map(|variable| Variable { is_parameter: true, ..variable }).collect(),
            loops: Vec::new(),
        }
    }

    pub fn function_body(&mut self, body: &mut Block, signature: &Signature) {
        let is_unit = matches!(signature.output, ReturnType::Default);
        self.block(body, &Context { is_unit, ..Context::default() });
    }

    pub fn block(&mut self, block: &mut Block, context: &Context) {
        let outer_variables = self.scope.len();
        let has_locals = block.stmts.iter().any(|statement| matches!(statement, Stmt::Local(_)));
        let mut read_after = vec![context.later.clone()];
        for statement in block.stmts.iter().skip(1).rev() {
            read_after.push(liveness::read_from(statement, read_after[read_after.len() - 1].clone()));
        }
        let mut rest = mem::take(&mut block.stmts).into_iter().peekable();
        while let Some((mut statement, later)) = rest.next().zip(read_after.pop()) {
            if matches!(statement, Stmt::Item(_)) || is_conditional(&statement) {
                self.skip(&statement);
                block.stmts.push(statement);
                continue;
            }
            let start = start_of(&statement);
            block.stmts.extend(self.line(start, context));
            let is_tail = rest.peek().is_none() && has_no_semicolon(&statement);
            let is_unit = if is_tail { context.is_unit } else { has_no_semicolon(&statement) };
            let is_discarded = !is_tail || context.is_discarded;
            let own = Context { line: Some(start.start().line), later, is_unit, is_discarded, ..*context };
            let changed = self.statement(&mut statement, rest.peek(), is_tail, &own);

            // A tail's temporaries may outlive the block's variables, which a statement's do not.
            let would_drop_sooner = is_tail && has_locals;
            // A stray `;` after a result gets the compiler's advice only if nothing follows it.
            let may_be_result =
                !context.is_unit && (is_tail || (rest.peek().is_none() && !context.is_discarded));
            if changed.is_empty() || would_drop_sooner || may_be_result {
                block.stmts.push(statement);
            } else {
                block.stmts.push(if is_tail { parse_quote!(let () = #statement;) } else { statement });
                block.stmts.extend(changed.iter().map(|variable| self.reports.set(variable)));
            }
        }
        self.scope.truncate(outer_variables);
    }

    /// Nothing is reported for what is on the same line as its parent.
    pub fn line(&self, start: Span, context: &Context) -> Option<Stmt> {
        self.reports.line(start).filter(|_| context.line != Some(start.start().line))
    }

    /// Code that may not be compiled gets no reports, but may still lend and hide variables.
    fn skip(&mut self, statement: &Stmt) {
        let uses = self.uses(|uses| uses.add_statement(statement, Fate::Kept));
        self.note_lent_parts(&uses);
        if let Stmt::Local(local) = statement {
            self.scope.extend(variables::declared_by(&local.pat, Kind::Unknown));
        }
    }

    pub fn uses(&self, add: impl FnOnce(&mut Uses)) -> Vec<Use> {
        let (signatures, reassigned) = (self.options.signatures, &self.contents.reassigned);
        let mut uses = Uses { scope: &self.scope, signatures, reassigned, found: Vec::new() };
        add(&mut uses);
        uses.found
    }

    pub fn changed_by(
        &self,
        uses: &[Use],
        rebound: Names,
        next: Option<&Stmt>,
        context: &Context,
    ) -> Vec<Ident> {
        if !self.options.reports_changes || self.contents.defines_macro {
            return Vec::new();
        }
        let around = Surroundings { scope: &self.scope, rebound, next, is_in_operand: context.is_in_operand };
        changes::readable_after(uses, &around)
    }

    pub fn note_lent_parts(&mut self, uses: &[Use]) {
        for lent in uses.iter().filter(|one| one.may_lend && !one.is_whole) {
            let variable = self.scope.iter_mut().rfind(|variable| variable.name == lent.name);
            variable.into_iter().for_each(|variable| variable.has_lent_part = true);
        }
    }
}

fn has_no_semicolon(statement: &Stmt) -> bool {
    matches!(statement, Stmt::Expr(_, None) | Stmt::Macro(syn::StmtMacro { semi_token: None, .. }))
}
