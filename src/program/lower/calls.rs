//! Calls: arguments meet their parameters here, and functions given to built-ins become lambdas.

use super::{
    Closure, Lowering, Meaning,
    expressions::{comprehension, operator},
    refused,
};
use crate::{
    language::syntax::{
        Arguments, BinaryOp, Builtin, ComprehensionKind, Expr, ExprKind, ParameterKind, Span,
        StmtKind,
    },
    program::tree::{Node, Op},
};

/// The arguments of a call of one of the file's functions.
#[derive(Clone, Default)]
pub(super) struct Given {
    pub(super) positional: Vec<Node>,
    pub(super) keywords: Vec<(String, Node)>,
}

/// More than a file has, unless a function hands ever new functions to itself.
const MOST_FUNCTIONS: usize = 1000;

impl<'a> Lowering<'a> {
    pub(super) fn stand_in(&mut self, meaning: Meaning, span: Span) -> Node {
        self.stand_ins.push(meaning);
        Op::StandIn(self.stand_ins.len() - 1).at(span)
    }

    pub(super) fn stands_for(&self, argument: &Node) -> Option<Meaning> {
        if let Op::StandIn(number) = argument.op { Some(self.stand_ins[number]) } else { None }
    }

    pub(super) fn call(&mut self, callee: &'a Expr, arguments: &'a Arguments, span: Span) -> Node {
        match self.meaning_of(callee) {
            Some(Meaning::Builtin(builtin)) => self.builtin(builtin, arguments, span),
            Some(Meaning::Lowered(function)) => {
                Op::Call(function).of(self.all(&arguments.positional), span)
            }
            Some(Meaning::Function(closure)) if self.source(closure).name == "<generator>" => {
                self.generator(closure, &arguments.positional[0])
            }
            Some(Meaning::Function(closure)) => {
                let given = self.given(arguments, span);
                self.call_with(closure, given, span)
            }
            _ => refused(span, "which function this calls is known only when it runs"),
        }
    }

    pub(super) fn given(&mut self, arguments: &'a Arguments, span: Span) -> Given {
        let mut lower = |expr: &'a Expr| match self.meaning_of(expr) {
            None
            | Some(
                Meaning::Var(_)
                | Meaning::Builtin(Builtin::Win | Builtin::Loss | Builtin::Draw | Builtin::Inf),
            ) => self.expr(expr),
            Some(meaning) => self.stand_in(meaning, expr.span),
        };
        let mut given = Given::default();
        given.positional.extend(arguments.positional.iter().map(&mut lower));
        for (name, value) in &arguments.keywords {
            match name {
                Some(name) => given.keywords.push((name.clone(), lower(value))),
                None => given.positional.push(refused(span, "a dict is unpacked with `**`")),
            }
        }
        given
    }

    pub(super) fn call_with(&mut self, closure: Closure, given: Given, span: Span) -> Node {
        if self.frame == 0 && self.source(closure).span.start >= span.end {
            return refused(span, "this function is defined again further down");
        }
        if self.script.functions.len() > MOST_FUNCTIONS {
            return refused(span, "this is called with too many functions");
        }
        match self.arrange(closure, given, span) {
            Ok(mut args) => {
                let function =
                    self.function(closure, args.iter().map(|it| self.stands_for(it)).collect());
                args.retain(|it| self.stands_for(it).is_none());
                Op::Call(function).of(args, span)
            }
            Err(why) => refused(span, why),
        }
    }

    /// One argument for each parameter of `closure`.
    pub(super) fn arrange(
        &mut self,
        closure: Closure,
        given: Given,
        span: Span,
    ) -> Result<Vec<Node>, String> {
        let (source, Given { mut positional, mut keywords }) = (self.source(closure), given);
        let is_named = |name: &str| keywords.iter().any(|it| it.0 == name);
        let open: Vec<_> = (source.parameters.iter())
            .take_while(|it| it.kind <= ParameterKind::Positional && !is_named(&it.name))
            .collect();
        let has_rest = source.parameters.iter().any(|it| it.kind == ParameterKind::Rest);
        if let Some(star) = positional.iter().take(open.len()).position(|it| it.op == Op::Starred) {
            if star + 1 < positional.len() || open[star..].iter().any(|it| it.default.is_some()) {
                return Err("which parameters the `*` fills is known only when it runs".into());
            }
            let items = positional.remove(star).args.remove(0);
            positional.extend(self.spread(items, open.len() - star, has_rest));
        }
        let rest = positional.split_off(open.len().min(positional.len()));
        let (mut positional, mut rest) = (positional.into_iter(), Some(rest));
        let is_active = |it: &Node| matches!(it.op, Op::Read(_) | Op::Method(_) | Op::Call(_));
        let mut args = Vec::new();
        for parameter in &source.parameters {
            let named = keywords.iter().position(|it| it.0 == parameter.name);
            args.push(match (parameter.kind, positional.next(), named, &parameter.default) {
                (ParameterKind::Rest, ..) => tuple_of(rest.take().unwrap_or_default(), span),
                (ParameterKind::Keywords, ..) => return Err("the function takes `**`".into()),
                (_, Some(value), ..) => value,
                (_, _, Some(at), _) => {
                    let mut active = keywords[..=at].iter().filter(|it| it.1.has(&is_active));
                    if keywords[at].1.has(&is_active) && active.nth(1).is_some() {
                        return Err("the keywords are not in the parameters' order".into());
                    }
                    keywords.remove(at).1
                }
                (.., Some(default)) => {
                    let value = self.within(closure.parent, |this| this.expr(default));
                    if closure.parent != 0 && !value.is_literal() {
                        return Err(format!("the default of `{}` is no literal", parameter.name));
                    }
                    value
                }
                _ => return Err(format!("`{}` is given no `{}`", source.name, parameter.name)),
            });
        }
        if keywords.is_empty() && rest.is_none_or(|it| it.is_empty()) {
            Ok(args)
        } else {
            Err(format!("`{}` does not take these arguments", source.name))
        }
    }

    /// The first `count` of `items`, and then, starred, the others if they are wanted.
    fn spread(&mut self, mut items: Node, count: usize, has_rest: bool) -> Vec<Node> {
        let span = items.span;
        let number = |it: usize| Op::Int(it as i128).at(span);
        if items.op == Op::Copy {
            items = items.args.remove(0);
        }
        let mut again = items.clone();
        if items.var().is_none() {
            again = self.variable("args", span);
            items =
                Op::Walrus.of([Op::Builtin(Builtin::List).of([items], span), again.clone()], span);
        }
        let mut whole = || std::mem::replace(&mut items, again.clone());
        let mut spread: Vec<_> =
            (0..count).map(|at| Op::Index.of([whole(), number(at)], span)).collect();
        if has_rest {
            let bounds = [whole(), number(count), Op::None.at(span), Op::None.at(span)];
            spread.push(Op::Starred.of([Op::Slice.of(bounds, span)], span));
        }
        spread
    }

    fn builtin(&mut self, builtin: Builtin, arguments: &'a Arguments, span: Span) -> Node {
        use Builtin::*;
        let mut args = Vec::new();
        for (at, argument) in arguments.positional.iter().enumerate() {
            args.push(match (builtin, at) {
                (Map | Filter, 0) if arguments.positional.len() == 2 => self.lambda(argument, 1),
                (Reduce, 0) | (Accumulate, 1) => self.lambda(argument, 2),
                (Groupby, 1) | (Takewhile | Dropwhile, 0) => self.lambda(argument, 1),
                _ => self.expr(argument),
            });
        }
        args.extend(self.keywords(arguments, span));
        match builtin {
            Map | Filter if args.len() == 2 => {
                let (items, mut lambda) = (args.remove(1), args.remove(0));
                let (result, item) = (lambda.args.remove(1), lambda.args.remove(0));
                let mut heads = vec![Op::For.of([items, item.clone()], span)];
                let element = if builtin == Map {
                    result
                } else {
                    heads.push(Op::If.of([result], span));
                    item
                };
                comprehension(ComprehensionKind::Generator, heads, element)
            }
            _ => self.builtin_with(builtin, args, span),
        }
    }

    fn builtin_with(&mut self, builtin: Builtin, mut args: Vec<Node>, span: Span) -> Node {
        let is_plain = !args.iter().any(|it| matches!(it.op, Op::Starred | Op::Keyword(_)));
        match (builtin, operator(builtin), args.len()) {
            (_, Some(op @ Op::Binary(_)), 2) | (_, Some(op @ Op::Unary(_)), 1) if is_plain => {
                op.of(args, span)
            }
            (Builtin::Pow, _, 2) if is_plain => Op::Binary(BinaryOp::Power).of(args, span),
            (Builtin::Min | Builtin::Max, _, 3..)
                if matches!(args[args.len() - 1].op, Op::Keyword(_))
                    && !matches!(args[1].op, Op::Keyword(_)) =>
            {
                let key = args.pop();
                Op::Builtin(builtin).of([Op::List.of(args, span)].into_iter().chain(key), span)
            }
            (Builtin::Fail, ..) => self.failure(args, span),
            // It is for debugging, and writes to stderr.
            (Builtin::Print, ..) => {
                args.retain(|it| !matches!(it.op, Op::Keyword(_)));
                Op::Tuple.of(args, span)
            }
            (Builtin::Gcd | Builtin::Lcm, _, count) if count != 2 || !is_plain => {
                let [all, item] = ["result", "x"].map(|name| self.variable(name, span));
                let step = Op::Builtin(builtin).of([all.clone(), item.clone()], span);
                let first = Op::Int((builtin == Builtin::Lcm).into()).at(span);
                let items = match &mut args[..] {
                    [only] if only.op == Op::Starred => only.args.remove(0),
                    _ => Op::List.of(args, span),
                };
                let args = [Op::Lambda.of([all, item, step], span), items, first];
                Op::Builtin(Builtin::Reduce).of(args, span)
            }
            _ => Op::Builtin(builtin).of(args, span),
        }
    }

    fn keywords(&mut self, arguments: &'a Arguments, span: Span) -> Vec<Node> {
        let keyword = |(name, value): &'a (Option<String>, Expr)| match name.as_deref() {
            Some("key") => Op::Keyword("key".into()).of([self.lambda(value, 1)], span),
            Some(name) => Op::Keyword(name.into()).of([self.expr(value)], span),
            None => refused(span, "a dict is unpacked with `**`"),
        };
        arguments.keywords.iter().map(keyword).collect()
    }

    /// `function` as a lambda of one or two variables.
    fn lambda(&mut self, function: &'a Expr, count: usize) -> Node {
        let span = function.span;
        let meaning = self.meaning_of(function);
        if let (ExprKind::Function(_), Some(Meaning::Function(closure))) = (&function.kind, meaning)
            && let source = self.source(closure)
            && source.parameters.len() == count
            && source.parameters.iter().all(|it| it.kind <= ParameterKind::Positional)
            && let [StmtKind::Return(Some(result))] =
                source.body.iter().map(|it| &it.kind).collect::<Vec<_>>()[..]
        {
            let frame = self.open(closure, self.frames[self.frame].owner);
            let variables = self.bind_parameters(frame, &[]);
            let result = self.within(frame, |this| this.expr(result));
            let variables = variables.into_iter().map(|it| Op::Var(it).at(span));
            return Op::Lambda.of(variables.chain([result]), span);
        }
        let names = &["result", "x"][2 - count..];
        let mut args: Vec<_> = names.iter().map(|name| self.variable(name, span)).collect();
        let positional = args.clone();
        let result = match (meaning, &function.kind) {
            (Some(Meaning::Builtin(builtin)), _) => self.builtin_with(builtin, positional, span),
            (Some(Meaning::Function(closure)), _) => {
                self.call_with(closure, Given { positional, keywords: Vec::new() }, span)
            }
            (_, ExprKind::None) => args[0].clone(),
            (_, ExprKind::Attribute(owner, name)) => {
                let receiver = owner.builtin().is_none().then(|| self.expr(owner));
                method_with(name, receiver.into_iter().chain(positional).collect(), span)
            }
            _ => refused(span, "which function this is, is known only when it runs"),
        };
        args.push(result);
        Op::Lambda.of(args, span)
    }

    pub(super) fn method(
        &mut self,
        receiver: &'a Expr,
        name: &str,
        arguments: &'a Arguments,
        span: Span,
    ) -> Node {
        match self.meaning_of(receiver) {
            Some(Meaning::Input) => self.field("input", name, arguments, span),
            Some(Meaning::Output) => self.field("output", name, arguments, span),
            Some(Meaning::Game) => {
                let asked = self.all(&arguments.positional);
                self.question(name, asked, span)
            }
            Some(Meaning::Builtin(Builtin::Chain))
                if let ("from_iterable", [rows]) = (name, &arguments.positional[..]) =>
            {
                let [row, item] = ["row", "x"].map(|name| self.variable(name, span));
                let heads = [[self.expr(rows), row.clone()], [row, item.clone()]];
                comprehension(
                    ComprehensionKind::Generator,
                    heads.map(|it| Op::For.of(it, span)).into(),
                    item,
                )
            }
            Some(Meaning::Builtin(Builtin::Dict))
                if let ("fromkeys", [keys, value @ ..]) = (name, &arguments.positional[..])
                    && let value = value.first().map_or(Op::None.at(span), |it| self.expr(it))
                    && value.is_literal() =>
            {
                let key = self.variable("key", span);
                let heads = vec![Op::For.of([self.expr(keys), key.clone()], span)];
                comprehension(ComprehensionKind::Dict, heads, Op::Tuple.of([key, value], span))
            }
            _ => {
                let mut args = self.all([receiver].into_iter().chain(&arguments.positional));
                args.extend(self.keywords(arguments, span));
                method_with(name, args, span)
            }
        }
    }
}

fn method_with(name: &str, mut args: Vec<Node>, span: Span) -> Node {
    match (name, args.len()) {
        ("__getitem__", 2) => Op::Index,
        ("bit_count", 1) => {
            args = vec![Op::Builtin(Builtin::Abs).of(args, span)];
            Op::Builtin(Builtin::Popcount)
        }
        _ => Op::Method(name.into()),
    }
    .of(args, span)
}

fn tuple_of(mut items: Vec<Node>, span: Span) -> Node {
    match &mut items[..] {
        [only] if only.op == Op::Starred => Op::Builtin(Builtin::Tuple).of(only.args.pop(), span),
        _ => Op::Tuple.of(items, span),
    }
}
