//! From loops and comprehensions to operations.

use super::{Exits, Translator};
use crate::language::{
    interpreter::ops::{Op, Register, Usage},
    syntax::*,
    values::Value,
};

/// The built-in that `expr` calls, with its arguments, if they are plain.
fn plain_call(expr: &Expr) -> Option<(Builtin, &[Expr])> {
    let ExprKind::Call(callee, arguments) = &expr.kind else { return None };
    callee.builtin().zip(arguments.plain())
}

impl Translator<'_> {
    fn loop_body(&mut self, body: &[Stmt]) -> Vec<usize> {
        self.loops.push(Exits::default());
        self.block(body);
        let exits = self.loops.pop().expect("it was pushed");
        self.land(exits.continues);
        exits.breaks
    }

    pub(super) fn while_loop(&mut self, test: &Expr, body: &[Stmt], otherwise: &[Stmt]) {
        let (top, mut breaks) = (self.here(), Vec::new());
        let ended = self.jump_if(test, false);
        self.branch(|this| breaks = this.loop_body(body));
        self.emit(Op::Loop(top), test.span);
        self.land(ended);
        self.branch(|this| this.block(otherwise));
        self.land(breaks);
    }

    pub(super) fn for_loop(
        &mut self,
        target: &Expr,
        iterable: &Expr,
        body: &[Stmt],
        otherwise: &[Stmt],
    ) {
        let mut breaks = Vec::new();
        self.each(target, iterable, &mut |this| breaks = this.loop_body(body));
        self.branch(|this| this.block(otherwise));
        self.land(breaks);
    }

    /// Runs `body` for each item.
    fn each(&mut self, mut target: &Expr, mut iterable: &Expr, body: &mut dyn FnMut(&mut Self)) {
        let (span, mut counter) = (iterable.span, None);
        if let (Some((Builtin::Enumerate, [source])), ExprKind::Tuple(parts)) =
            (plain_call(iterable), &target.kind)
            && let ([count, item], false) = (&parts[..], Expr::has_star(parts))
        {
            let (place, before) = (self.temporaries(1), self.constant(Value::Int(-1)));
            self.emit(Op::Move(place, before), span);
            (counter, target, iterable) = (Some((count, place)), item, source);
        }
        let (row, is_range) = self.begin(iterable);
        let (item, enter) = (self.landing(target), self.emit(Op::Jump(0), span));
        let top = self.here();
        self.branch(|this| {
            if let Some((count, place)) = counter {
                let one = this.constant(Value::Int(1));
                this.emit(Op::Add(place, place, one), span);
                // In `for _, _ in`, the item is already there, and stays.
                if this.plain_local(count).is_none_or(|slot| Some(slot) != this.plain_local(target))
                {
                    this.assign(count, place);
                }
            }
            this.assign(target, item);
            this.scoped(body);
        });
        self.land([enter]);
        // The compiler knows the two ends of a loop over a range by their one span.
        match is_range {
            true => self.emit(Op::NextInRange(item, row, top), iterable.span),
            false => self.emit(Op::Next(item, row, top), span),
        };
    }

    /// Sets up the registers of a pass, and says whether they are a range's.
    fn begin(&mut self, iterable: &Expr) -> (Register, bool) {
        let span = iterable.span;
        let int = |whole| Expr { kind: ExprKind::Int(whole), span };
        let (zero, one) = (int(0), int(1));
        let before = |it: &Expr| Expr {
            kind: ExprKind::Binary(BinaryOp::Subtract, it.clone().into(), int(1).into()),
            span: it.span,
        };
        let reversed = match plain_call(iterable) {
            Some((Builtin::Reversed, [inner]))
                if let Some((Builtin::Range, bounds)) = plain_call(inner) =>
            {
                match bounds {
                    [stop] => Some([before(stop), int(-1), int(-1)]),
                    [start @ Expr { kind: ExprKind::Int(_), .. }, stop] => {
                        Some([before(stop), before(start), int(-1)])
                    }
                    _ => None,
                }
            }
            _ => None,
        };
        let bounds = match plain_call(iterable) {
            _ if let Some(bounds) = &reversed => Some(bounds.each_ref()),
            Some((Builtin::Range, [stop])) => Some([&zero, stop, &one]),
            Some((Builtin::Range, [start, stop])) => Some([start, stop, &one]),
            Some((Builtin::Range, [start, stop, step])) => Some([start, stop, step]),
            _ => None,
        };
        if let Some(bounds) = bounds {
            let row = self.row(bounds);
            self.emit(Op::BeginRange(row), span);
            return (row, true);
        }
        let row = self.top;
        self.scoped(|this| {
            let source = match plain_call(iterable) {
                Some((Builtin::Reversed, [range]))
                    if matches!(plain_call(range), Some((Builtin::Range, _))) =>
                {
                    let backwards =
                        ExprKind::Slice(range.clone().into(), [None, None, Some(int(-1))].into());
                    this.operand(&Expr { kind: backwards, span })
                }
                // Machine code keeps a tuple in registers, and unrolls a loop over it.
                _ if let ExprKind::List(items) = &iterable.kind => {
                    this.operand(&Expr { kind: ExprKind::Tuple(items.clone()), span })
                }
                _ => this.used(iterable, Usage::Loop),
            };
            this.emit(Op::Move(row, source), span);
        });
        self.temporaries(2);
        self.emit(Op::Begin(row), span);
        (row, false)
    }

    /// Each run of a comprehension has variables of its own.
    fn renew_cells(&mut self, target: &Expr) {
        match &target.kind {
            ExprKind::Name(name) if self.plain_local(target).is_none() => {
                let (cell, unset) = (self.register(name.binding), self.constant(Value::Unset));
                self.emit(Op::Move(cell, unset), target.span);
                self.emit(Op::NewCell(cell), target.span);
            }
            ExprKind::Starred(inner) => self.renew_cells(inner),
            ExprKind::Tuple(parts) => parts.iter().for_each(|part| self.renew_cells(part)),
            _ => {}
        }
    }

    /// Runs `element` wherever a comprehension's clauses let it.
    pub(super) fn comprehend(&mut self, whole: &Comprehension, element: &mut dyn FnMut(&mut Self)) {
        for clause in &whole.clauses {
            if let Clause::For { target, .. } = clause {
                self.renew_cells(target);
            }
        }
        self.clauses(&whole.clauses, element);
    }

    fn clauses(&mut self, clauses: &[Clause], element: &mut dyn FnMut(&mut Self)) {
        self.scoped(|this| match clauses {
            [] => element(this),
            [Clause::For { target, iterable }, rest @ ..] => {
                this.each(target, iterable, &mut |this| this.clauses(rest, element));
            }
            [Clause::If(test), rest @ ..] => {
                let fails = this.jump_if(test, false);
                this.clauses(rest, element);
                this.land(fails);
            }
        });
    }

    /// A new list, set or dict of a comprehension's items.
    pub(super) fn collection(&mut self, comprehension: &Comprehension, span: Span) -> Register {
        let Comprehension { kind, element, value, .. } = comprehension;
        let (whole, is_list) = (
            self.temporaries(1),
            matches!(kind, ComprehensionKind::List | ComprehensionKind::Generator),
        );
        self.emit(
            if is_list { Op::List(whole, whole, 0) } else { Op::NewTable(value.is_none(), whole) },
            span,
        );
        self.comprehend(comprehension, &mut |this| {
            let item = this.operand(element);
            let op = if is_list {
                Op::Append(whole, item)
            } else {
                Op::Insert(whole, item, this.optional(value.as_ref()))
            };
            this.emit(op, element.span);
        });
        whole
    }
}
