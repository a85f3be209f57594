//! A list that is written out and only looped over might as well be a tuple, which machine code
//! keeps in registers.

use super::local;
use crate::language::syntax::*;

/// Makes a tuple of each such list that the function's own body gives a name.
pub(super) fn make_tuples(function: &mut Function) {
    for at in 0..function.body.len() {
        let StmtKind::Assign { targets, value } = &function.body[at].kind else { continue };
        let ([target], ExprKind::List(items)) = (&targets[..], &value.kind) else { continue };
        let Some(slot) = local(target).filter(|&slot| !function.locals[slot].is_captured) else {
            continue;
        };
        let (mut uses, mut loops) = (0, loops_over(&function.body, slot));
        function.visit(&mut |expr| {
            uses += usize::from(local(expr) == Some(slot));
            if let ExprKind::Comprehension(it) = &expr.kind {
                let is_over = |it: &&Clause| matches!(it, Clause::For { iterable, .. } if local(iterable) == Some(slot));
                loops += it.clauses.iter().filter(is_over).count();
            }
        });
        if uses == loops + 1 && !Expr::has_star(items) {
            let value = Expr { kind: ExprKind::Tuple(items.clone()), span: value.span };
            function.body[at].kind = StmtKind::Assign { targets: targets.clone(), value };
        }
    }
}

fn loops_over(block: &[Stmt], slot: usize) -> usize {
    let within = |one, other| loops_over(one, slot) + loops_over(other, slot);
    let counts = block.iter().map(|statement| match &statement.kind {
        StmtKind::For { iterable, body, otherwise, .. } => {
            usize::from(local(iterable) == Some(slot)) + within(body, otherwise)
        }
        StmtKind::If { then: body, otherwise, .. } | StmtKind::While { body, otherwise, .. } => {
            within(body, otherwise)
        }
        _ => 0,
    });
    counts.sum()
}
