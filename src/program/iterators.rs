//! An iterator gives its items once, and only as they are asked for. C++ makes a list of them at
//! once. This accepts the uses of an iterator in which no program can tell the difference.

use std::collections::BTreeSet;

use super::{
    effects::Effects,
    range::MOST_STEPS,
    tree::{Fun, Node, Op, Script, Translated, Var, refuse},
};
use crate::language::syntax::{BinaryOp, Builtin, CompareOp, ComprehensionKind};

/// Refuses an iterator that is kept, read twice, or read while its source changes.
pub(super) fn check(script: &Script, effects: &Effects) -> Translated<()> {
    let mut uses = Uses { script, effects, variables: BTreeSet::new(), functions: BTreeSet::new() };
    uses.find_holders();
    script.called().into_iter().try_for_each(|it| uses.check(&script.functions[it].body, it))
}

/// Makes each `for` statement over a generator expression the loops that it stands for.
pub(super) fn unfold(statement: &mut Node) {
    if let (Op::For, [items, target, body]) = statement.parts()
        && items.op == Op::Comprehension(ComprehensionKind::Generator)
        && (items.clauses().filter(|it| it.op == Op::For).count() == 1 || !body.breaks())
    {
        let (target, body) = (target.clone(), body.args.clone());
        let items = statement.args.swap_remove(0);
        *statement =
            items.with_elements(|element| [vec![element.assigned_to(target)], body].concat());
        return unfold(statement);
    }
    if matches!(statement.op, Op::Block | Op::If | Op::While | Op::For) {
        statement.args.iter_mut().for_each(unfold);
    }
}

/// Makes a range of each `count` that a loop goes through. No program takes more steps than that has.
pub(super) fn bound_counts(node: &mut Node) {
    let operands = match node.op {
        Op::For => &mut node.args[..1],
        Op::Builtin(Builtin::Zip) => &mut node.args[..],
        _ => return,
    };
    for items in operands.iter_mut().filter(|it| it.op == Op::Builtin(Builtin::Count)) {
        let start = match &items.args[..] {
            [] => Op::Int(0).at(items.span),
            [start] if matches!(start.op, Op::Int(_) | Op::Var(_)) => start.clone(),
            _ => continue,
        };
        let stop = start.clone().binary(BinaryOp::Add, Op::Int(MOST_STEPS).at(items.span));
        *items = Op::Builtin(Builtin::Range).of([start, stop], items.span);
    }
}

/// Where the loops that never leave early begin, in the file's text.
pub(super) fn whole_loops(script: &Script) -> BTreeSet<u32> {
    let mut starts = BTreeSet::new();
    for function in &script.functions {
        function.body.walk(&mut |it| {
            let is_whole = it.op == Op::For && taking(it, 0) == Some(Taking::All);
            starts.extend(is_whole.then_some(it.span.start));
        });
    }
    starts
}

struct Uses<'a> {
    script: &'a Script,
    effects: &'a Effects<'a>,
    /// The variables that may hold an iterator, and the functions that may return one.
    variables: BTreeSet<Var>,
    functions: BTreeSet<Fun>,
}

/// How an operation takes the items of an operand.
#[derive(PartialEq)]
enum Taking {
    All,
    /// It may stop before the last.
    Some,
}

fn makes_iterator(builtin: Builtin) -> bool {
    matches!(builtin, Builtin::Enumerate | Builtin::Iter | Builtin::Reversed | Builtin::Zip)
        || builtin.module() == "itertools"
}

fn is_view(node: &Node) -> bool {
    node.is_method(&["keys", "values", "items"])
}

/// How `node` takes the items of its argument `at`, if that is all that it does with it.
fn taking(node: &Node, at: usize) -> Option<Taking> {
    use Builtin::*;
    match (node.parts(), at) {
        ((Op::For, [_, _, body]), 0) if body.breaks() || body.has(&|it| it.op == Op::Return) => {
            Some(Taking::Some)
        }
        ((Op::For | Op::Starred | Op::NamedMoves, _), 0) => Some(Taking::All),
        ((Op::Assign, [_, target]), 0) if target.op == Op::Tuple => Some(Taking::All),
        ((Op::Update(BinaryOp::Add), _), 1) | ((Op::Builtin(Reduce), _), 1) => Some(Taking::All),
        ((Op::Compare(ops), _), 1) if matches!(ops[..], [CompareOp::In | CompareOp::NotIn]) => {
            Some(Taking::Some)
        }
        ((Op::Builtin(Any | All | Next), _), 0) => Some(Taking::Some),
        ((Op::Builtin(builtin), _), _) if makes_iterator(*builtin) => Some(Taking::Some),
        ((Op::Builtin(Min | Max), _), 0) if node.positional().len() == 1 => Some(Taking::All),
        ((Op::Builtin(Len), [items]), 0) if is_view(items) => Some(Taking::All),
        ((Op::Builtin(Counter | Deque | Dict | Frozenset | List | Mex | Prod), _), 0)
        | ((Op::Builtin(Set | Sorted | Sum | Tuple), _), 0) => Some(Taking::All),
        ((Op::Method(_), _), 1) if node.is_method(&["isdisjoint", "issuperset"]) => {
            Some(Taking::Some)
        }
        ((Op::Method(_), _), 1) => {
            let names =
                ["difference", "extend", "intersection", "issubset", "join", "union", "update"];
            node.is_method(&names).then_some(Taking::All)
        }
        _ => None,
    }
}

impl Uses<'_> {
    fn is_iterator(&self, node: &Node) -> bool {
        match &node.op {
            Op::Comprehension(kind) => *kind == ComprehensionKind::Generator,
            Op::Builtin(builtin) => makes_iterator(*builtin),
            Op::Var(var) => self.variables.contains(var),
            Op::Call(callee) => {
                self.script.functions[*callee].is_generator || self.functions.contains(callee)
            }
            _ => is_view(node),
        }
    }

    fn find_holders(&mut self) {
        let script = self.script;
        loop {
            let before = self.variables.len() + self.functions.len();
            for function in script.called() {
                script.functions[function].body.walk(&mut |node| match node.parts() {
                    (Op::Assign, [value, target]) if self.is_iterator(value) => {
                        self.variables.extend(target.var());
                    }
                    // Each group is an iterator.
                    (Op::For, [items, target, _]) if items.op == Op::Builtin(Builtin::Groupby) => {
                        self.variables.extend(target.args.get(1).and_then(Node::var));
                    }
                    (Op::Return, [value]) if self.is_iterator(value) => {
                        self.functions.insert(function);
                    }
                    (Op::Call(callee), args) => {
                        for (var, value) in script.functions[*callee].parameters.iter().zip(args) {
                            self.variables.extend(self.is_iterator(value).then_some(var));
                        }
                    }
                    _ => {}
                });
            }
            if before == self.variables.len() + self.functions.len() {
                return;
            }
        }
    }

    fn check(&self, node: &Node, function: Fun) -> Translated<()> {
        for (at, operand) in node.args.iter().enumerate() {
            self.check(operand, function)?;
            let is_target = node.targets().iter().any(|it| std::ptr::eq(*it, operand));
            let is_in_target = node.op == Op::Tuple && self.is_group(operand, function);
            if self.is_iterator(operand)
                && !is_target
                && !is_in_target
                && let Err(why) = self.judge(node, at, function)
            {
                return refuse(
                    operand.span,
                    format!("this iterator {why}; put `list(…)` round it"),
                );
            }
        }
        Ok(())
    }

    /// Whether `node` is where a loop over `groupby` assigns its group.
    fn is_group(&self, node: &Node, function: Fun) -> bool {
        let assigns = |it: &Node| {
            it.op == Op::For && it.args[1].args.get(1).is_some_and(|it| std::ptr::eq(it, node))
        };
        self.script.functions[function].body.has(&assigns)
    }

    /// Whether a list can stand for the iterator that is argument `at` of `node`.
    fn judge(&self, node: &Node, at: usize, function: Fun) -> Result<(), &'static str> {
        let (items, effects, source) =
            (&node.args[at], self.effects, &self.script.functions[function]);
        let is_pure = effects.is_pure(items);
        if let Some(var) = items.var()
            && !self.is_read_once(var, &source.body)
        {
            return Err("may be read more than once, and is empty after the first");
        }
        let is_loop_of_pairs =
            matches!(node.parts(), (Op::For, [_, pair, _]) if pair.op == Op::Tuple);
        if items.op == Op::Builtin(Builtin::Groupby) && !is_loop_of_pairs {
            return Err("has groups that last for one pass of a loop `for key, group in`");
        }
        // What may run between the making of the iterator and the taking of its last item.
        let meanwhile = match (taking(node, at), node.parts()) {
            (Some(Taking::Some), _) if !self.can_run_ahead(node, items) => {
                return Err("may be left unfinished, and its later items may fail or never come");
            }
            (Some(_), (Op::For, [_, _, body])) => body,
            (Some(_), (Op::Method(_) | Op::Update(_), _)) if !node.is_method(&["join"]) => node,
            (Some(_), _) if self.is_alone_in_acting(node, at) => return Ok(()),
            (Some(_), _) | (None, (Op::Call(_), _)) => node,
            (None, (Op::Assign, [_, target]))
                if target.var().is_some() && function != Script::TOP =>
            {
                let rest = statements_after(&source.body, node);
                let (used, unused) = rest.split_at(
                    rest.iter()
                        .position(|it| target.var().is_some_and(|var| it.mentions(var)))
                        .map_or(0, |at| at + 1),
                );
                let is_steady =
                    used.iter().all(|it| !effects.depends_on(items, &effects.changes(it)));
                let is_near = !used.is_empty() || unused.is_empty();
                return (is_pure && is_steady && is_near && self.cannot_fail(items))
                    .then_some(())
                    .ok_or("is kept while its source may change");
            }
            (None, (Op::Return, _)) if source.memo.is_none() && is_pure => return Ok(()),
            (None, _) => return Err("is kept, or used for more than its items"),
        };
        let is_live = node.op == Op::For && is_read_in_place(items);
        let is_steady = is_live || !self.sees_changes(items, meanwhile);
        let is_handed_on = matches!(node.op, Op::Call(_)) && !self.cannot_fail(items);
        let is_fused = matches!(items.op, Op::Comprehension(_)) && matches!(node.op, Op::Method(_));
        match () {
            () if !is_steady => Err("is read while its source changes"),
            () if is_handed_on && !self.takes_all(node, at) => {
                Err("may be left unfinished, and its later items may fail or never come")
            }
            () if is_pure || is_fused || is_live && effects.changes(items).is_empty() => Ok(()),
            () if self.acts_only_at_once(items) => Ok(()),
            () => Err("changes something as it is read"),
        }
    }

    /// Whether what `meanwhile` changes can show in the items that are still to come.
    fn sees_changes(&self, items: &Node, meanwhile: &Node) -> bool {
        let (effects, mut mutations) = (self.effects, Vec::new());
        meanwhile.walk(&mut |it| mutations.extend(effects.mutations_made(it)));
        let spots = effects.spots_changed(mutations);
        let holds_changed = |it: &Node| {
            effects
                .links(it)
                .iter()
                .any(|link| spots.iter().any(|it| it.0 == link.source && it.1 >= link.from))
        };
        let sees = |it: &Node| self.sees_changes(it, meanwhile);
        match items.parts() {
            (Op::Lambda | Op::Comprehension(ComprehensionKind::Generator), _) => {
                effects.depends_on(items, &effects.changes(meanwhile))
            }
            (Op::Call(callee), args) if self.is_iterator(items) => {
                !effects.summaries[*callee].uses.is_disjoint(&effects.changes(meanwhile))
                    || args.iter().any(sees)
            }
            (Op::Builtin(_) | Op::Method(_), args) if self.is_iterator(items) => {
                args.iter().any(sees)
            }
            // Any other operand has its value when the iterator is made.
            _ => holds_changed(items),
        }
    }

    /// Whether nothing else that `node` evaluates acts, so that the order does not matter.
    fn is_alone_in_acting(&self, node: &Node, at: usize) -> bool {
        let is_wrapper = matches!(node.op, Op::Builtin(builtin) if makes_iterator(builtin));
        let others = node.args.iter().enumerate().filter(|it| it.0 != at);
        !is_wrapper && others.into_iter().all(|(_, it)| self.effects.is_pure(it))
    }

    /// Whether all that it does but list items is done when it is made, as in `enumerate(read())`.
    fn acts_only_at_once(&self, items: &Node) -> bool {
        let is_early = |it: &Node| match it.op {
            _ if !self.is_iterator(it) => it.op != Op::Lambda || self.effects.is_pure(it),
            _ => self.effects.is_pure(it) || self.acts_only_at_once(it),
        };
        matches!(items.op, Op::Builtin(_) | Op::Method(_)) && items.args.iter().all(is_early)
    }

    /// Whether the function that `call` calls takes every item of its parameter `at`.
    fn takes_all(&self, call: &Node, at: usize) -> bool {
        let Op::Call(callee) = call.op else { return false };
        let (function, mut takes) = (&self.script.functions[callee], false);
        for statement in &function.body.args {
            statement.walk(&mut |node| {
                let place =
                    node.args.iter().position(|it| it.var() == Some(function.parameters[at]));
                takes |= place.is_some_and(|at| taking(node, at) == Some(Taking::All));
            });
            if takes || statement.has(&|it| it.op == Op::Return) {
                break;
            }
        }
        takes
    }

    /// Whether `taker`, which may stop early, can have all of `items` made first. C++ stops where
    /// Python does in a generator expression that is written within `any`, `all` or `next`.
    fn can_run_ahead(&self, taker: &Node, items: &Node) -> bool {
        let is_fused = matches!(taker.op, Op::Builtin(Builtin::Any | Builtin::All | Builtin::Next));
        match items.op {
            // The rules take every item, and only our search leaves at a winning move.
            _ if taker.op == Op::For && self.script.whole_loops.contains(&taker.span.start) => true,
            Op::Comprehension(_) if is_fused => (items.clauses().filter(|it| it.op == Op::For))
                .all(|it| !self.is_iterator(&it.args[0]) || self.cannot_fail(&it.args[0])),
            _ => self.cannot_fail(items),
        }
    }

    /// Whether making the items of an iterator is sure to end, with no error and no effect.
    fn cannot_fail(&self, items: &Node) -> bool {
        fn is_safe(script: &Script, node: &Node, depth: usize) -> bool {
            use Builtin::*;
            let is_own_step_safe = match node.parts() {
                (Op::While | Op::Index | Op::Method(_) | Op::Read(_), _) => is_view(node),
                (Op::Binary(BinaryOp::Add | BinaryOp::Subtract | BinaryOp::Multiply), _)
                | (Op::Binary(BinaryOp::And | BinaryOp::Or | BinaryOp::Xor), _)
                | (Op::Update(BinaryOp::Add | BinaryOp::Subtract | BinaryOp::Xor), _) => true,
                (Op::Binary(_) | Op::Update(_), [_, right]) => matches!(right.op, Op::Int(1..)),
                (Op::Builtin(Min | Max), args) => args.len() > 1,
                (Op::Builtin(builtin), _) => {
                    matches!(builtin, Abs | Bool | Gcd | Len | List | Range | Set | Sorted | Str)
                        || matches!(builtin, Any | All | Popcount | Sum | Tuple)
                        || makes_iterator(*builtin)
                }
                (Op::Call(callee), _) => {
                    depth > 0 && is_safe(script, &script.functions[*callee].body, depth - 1)
                }
                _ => true,
            };
            is_own_step_safe && node.args.iter().all(|it| is_safe(script, it, depth))
        }
        match items.parts() {
            // What a variable holds was judged when it was made.
            (Op::Var(_), _) => true,
            (Op::Builtin(_) | Op::Method(_), args) => args.iter().all(|it| match it.op {
                Op::Lambda => is_safe(self.script, it, 3),
                _ => !self.is_iterator(it) || self.cannot_fail(it),
            }),
            (Op::Call(callee), args) => {
                is_safe(self.script, &self.script.functions[*callee].body, 3)
                    && args.iter().all(|it| !self.is_iterator(it) || self.cannot_fail(it))
                    && self.effects.is_pure(items)
            }
            _ => is_safe(self.script, items, 3) && self.effects.is_pure(items),
        }
    }

    /// Whether `var` is read at one place of `body`, and each time after it is assigned anew.
    fn is_read_once(&self, var: Var, body: &Node) -> bool {
        let (mut mentions, mut assignments) = (0, 0);
        self.script.walk(&mut |it| {
            mentions += usize::from(it.var() == Some(var));
            assignments += it.assigned().filter(|&it| it == var).count();
        });
        let assigns = |node: &Node| node.has(&|it| it.assigned().any(|it| it == var));
        let repeats = |node: &Node| {
            let repeated = match node.op {
                Op::For => &node.args[2..],
                Op::While | Op::Lambda => &node.args[..],
                _ => &[],
            };
            repeated.iter().any(|it| it.mentions(var)) && !assigns(node)
        };
        let is_own = self.script.functions[self.script.variables[var].owner].body.id() == body.id();
        is_own && assignments <= 1 && mentions == assignments + 1 && !body.has(&repeats)
    }
}

/// Whether C++, like Python, reads the lists or the dict behind `items` as its loop goes on.
pub(super) fn is_read_in_place(items: &Node) -> bool {
    let are_places = || items.positional().iter().all(|it| it.var().is_some() || it.is_literal());
    match items.op {
        Op::Builtin(Builtin::Enumerate | Builtin::Zip | Builtin::Reversed) => are_places(),
        _ => is_view(items) && are_places(),
    }
}

/// The statements that follow `statement` in its block, which is somewhere in `node`.
fn statements_after<'a>(node: &'a Node, statement: &Node) -> &'a [Node] {
    match node.args.iter().position(|it| std::ptr::eq(it, statement)) {
        Some(at) => &node.args[at + 1..],
        None => (node.args.iter().map(|it| statements_after(it, statement)))
            .find(|it| !it.is_empty())
            .unwrap_or_default(),
    }
}
