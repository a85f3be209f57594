//! From ruff's tree to ours: statements and functions. What is beyond the language is refused.

mod expressions;
mod named_tuples;
mod patterns;
mod top_level;

use ruff_python_ast as ast;

use super::{
    bindings::{Bindings, Import, imported, is_main_guard},
    builtin::Builtin,
    memos::Memo,
    parse::parse,
    records::{Record, is_member},
    refusal::{Lowered, MOST_DEPTH, Refusal, beyond, refuse, span_of, too_deep},
    scope::{Meaning, Scopes},
    tree::*,
};
use crate::wording::pick;

/// Enough for the deepest tree that [`parse`] lets through, in a build with no optimisation.
const STACK_BYTES: usize = 64 << 20;
/// Each dict among so many statements may cost a pass over the file.
const MOST_SEARCHED_FOR_MEMOS: usize = 200;

/// The tree of a file's text, which has LF line ends; or every reason why it has none, in order.
pub(crate) fn lower(text: &str) -> Result<Module, Vec<Refusal>> {
    stacker::grow(STACK_BYTES, || {
        let suite = parse(text).map_err(|it| vec![it])?;
        let mut lowering = Lowering {
            scopes: Scopes::new(&Bindings::of(&suite)),
            functions: vec![Function::default()],
            depth: 0,
            loops: 0,
            records: suite.iter().filter_map(Record::of).collect(),
            memos: suite
                .iter()
                .take(MOST_SEARCHED_FOR_MEMOS)
                .filter_map(|it| Memo::of(it, &suite))
                .collect(),
            refusals: Vec::new(),
            missing: Vec::new(),
            uses: Vec::new(),
        };
        let body = lowering.top_level(&suite).map_err(|it| vec![it])?;
        if !lowering.refusals.is_empty() {
            return Err(lowering.refusals);
        }
        let Lowering { mut scopes, mut functions, .. } = lowering;
        let span = Span { start: 0, end: text.len() as u32 };
        functions[0] = Function { name: "<module>".into(), span, body, ..scopes.leave() };
        let mut module = Module { functions, globals: scopes.globals };
        module.mark_list_lines();
        Ok(module)
    })
}

struct Lowering<'a> {
    scopes: Scopes<'a>,
    functions: Vec<Function>,
    depth: usize,
    /// How many loops of this function are open.
    loops: usize,
    records: Vec<Record<'a>>,
    memos: Vec<Memo<'a>>,
    /// Why statements were left out.
    refusals: Vec<Refusal>,
    /// The names that the top level imports in vain.
    missing: Vec<(&'a str, Refusal)>,
    /// The globals that the current statement of the top level names.
    uses: Vec<usize>,
}

impl<'a> Lowering<'a> {
    /// Runs `lower` so many levels further down the tree.
    fn nested<T>(
        &mut self,
        levels: usize,
        span: Span,
        lower: impl FnOnce(&mut Self) -> Lowered<T>,
    ) -> Lowered<T> {
        self.depth += levels;
        if self.depth > MOST_DEPTH {
            return Err(too_deep(Some(span)));
        }
        let lowered = lower(self);
        self.depth -= levels;
        lowered
    }

    fn block(&mut self, statements: &'a [ast::Stmt]) -> Lowered<Vec<Stmt>> {
        let mut block = Vec::new();
        for statement in statements {
            let span = span_of(statement);
            let open = self.scopes.depth();
            match self.nested(1, span, |this| this.statement(statement)) {
                Ok(kinds) => block.extend(kinds.into_iter().map(|kind| Stmt { kind, span })),
                Err(refusal) if refusal.is_limit => return Err(refusal),
                Err(refusal) => {
                    self.scopes.return_to(open);
                    self.refusals.push(refusal);
                }
            }
        }
        Ok(block)
    }

    fn loop_body(&mut self, statements: &'a [ast::Stmt]) -> Lowered<Vec<Stmt>> {
        self.loops += 1;
        let body = self.block(statements);
        self.loops -= 1;
        body
    }

    fn statement(&mut self, statement: &'a ast::Stmt) -> Lowered<Vec<StmtKind>> {
        use ast::Stmt::*;
        let kind = match statement {
            FunctionDef(def) if !def.is_async => self.definition(def)?,
            Return(_) if self.scopes.is_top_level() => {
                return refuse(
                    statement,
                    pick("`return` is outside a function", "`return` 不在函数里"),
                );
            }
            Return(it) => StmtKind::Return(self.optional(it.value.as_deref())?),
            Delete(it) => return self.deletions(&it.targets),
            Assign(it) => StmtKind::Assign {
                value: self.expr(&it.value)?,
                targets: it.targets.iter().map(|it| self.target(it)).collect::<Lowered<_>>()?,
            },
            AnnAssign(ast::StmtAnnAssign { target, value: Some(value), .. }) => {
                StmtKind::Assign { value: self.expr(value)?, targets: vec![self.target(target)?] }
            }
            AugAssign(it) => StmtKind::Update {
                target: self.target(&it.target)?,
                op: Self::operator(it.op, statement)?,
                value: self.expr(&it.value)?,
            },
            For(it) if !it.is_async => StmtKind::For {
                iterable: self.expr(&it.iter)?,
                target: self.target(&it.target)?,
                body: self.loop_body(&it.body)?,
                otherwise: self.block(&it.orelse)?,
            },
            While(it) => StmtKind::While {
                test: self.expr(&it.test)?,
                body: self.loop_body(&it.body)?,
                otherwise: self.block(&it.orelse)?,
            },
            If(it) if is_main_guard(it) => return Ok(Vec::new()),
            If(it) => self.branches(&it.test, &it.body, &it.elif_else_clauses)?,
            Assert(it) => StmtKind::Assert {
                test: self.expr(&it.test)?,
                message: self.optional(it.msg.as_deref())?,
            },
            Import(_) | ImportFrom(_) => return self.imports(statement),
            Expr(it) => return Ok(self.expression_statement(&it.value)?.into_iter().collect()),
            Break(_) | Continue(_) if self.loops == 0 => {
                return refuse(statement, pick("this is outside a loop", "这条语句不在循环里"));
            }
            Break(_) => StmtKind::Break,
            Continue(_) => StmtKind::Continue,
            AnnAssign(_) | TypeAlias(_) | Global(_) | Nonlocal(_) | Pass(_) => {
                return Ok(Vec::new());
            }
            ClassDef(_) => {
                return beyond(
                    statement,
                    pick("classes", "类"),
                    pick(
                        "a position is an integer, a string, a tuple, or a NamedTuple with only fields",
                        "局面只能是整数、字符串、元组，或者只有字段的 NamedTuple",
                    ),
                );
            }
            Try(_) => {
                return beyond(
                    statement,
                    "`try`",
                    pick("test with `if` first", "请先用 `if` 判断"),
                );
            }
            Raise(it) => self.raising(it)?,
            Match(it) => return self.matching(it),
            With(_) => {
                return beyond(
                    statement,
                    "`with`",
                    pick(
                        "the judge's input is read by `def read(input):`",
                        "题目的输入由 `def read(input):` 读入",
                    ),
                );
            }
            FunctionDef(_) | For(_) | IpyEscapeCommand(_) => {
                return beyond(statement, "`async`", pick("leave it out", "请把它去掉"));
            }
        };
        Ok(vec![kind])
    }

    /// Nothing can catch an exception, so it is a call of `fail` with its name and its arguments.
    fn raising(&mut self, statement: &'a ast::StmtRaise) -> Lowered<StmtKind> {
        let (class, written) = match statement.exc.as_deref() {
            Some(ast::Expr::Call(call)) => (Some(&*call.func), &call.arguments.args[..]),
            other => (other, &[][..]),
        };
        let Some(class) = class.and_then(ast::Expr::as_name_expr) else {
            return beyond(
                statement,
                pick("such `raise`", "这样的 `raise`"),
                pick("write raise ValueError(\"why\")", "请写 raise ValueError(\"原因\")"),
            );
        };
        let (span, colon) = (span_of(statement), if written.is_empty() { "" } else { ":" });
        let mut arguments = vec![ExprKind::Str(format!("{}{colon}", class.id)).at(span)];
        for argument in written {
            arguments.push(self.expr(argument)?);
        }
        Ok(StmtKind::Expr(Expr::call(Builtin::Fail, arguments, span)))
    }

    fn branches(
        &mut self,
        test: &'a ast::Expr,
        then: &'a [ast::Stmt],
        clauses: &'a [ast::ElifElseClause],
    ) -> Lowered<StmtKind> {
        let (test, then) = (self.expr(test)?, self.block(then)?);
        let otherwise = match clauses {
            [] => Vec::new(),
            [clause @ ast::ElifElseClause { test: Some(test), body, .. }, rest @ ..] => {
                let span = span_of(clause);
                vec![Stmt { kind: self.nested(1, span, |it| it.branches(test, body, rest))?, span }]
            }
            [last, ..] => self.block(&last.body)?,
        };
        Ok(StmtKind::If { test, then, otherwise })
    }

    fn deletions(&mut self, targets: &'a [ast::Expr]) -> Lowered<Vec<StmtKind>> {
        let mut all = Vec::new();
        for target in targets {
            match target {
                ast::Expr::Tuple(ast::ExprTuple { elts, .. })
                | ast::Expr::List(ast::ExprList { elts, .. }) => all.extend(self.deletions(elts)?),
                _ => all.push(StmtKind::Delete(self.target(target)?)),
            }
        }
        Ok(all)
    }

    /// An import does something only to a name that is bound in another way too.
    fn imports(&mut self, statement: &'a ast::Stmt) -> Lowered<Vec<StmtKind>> {
        let (span, mut assignments) = (span_of(statement), Vec::new());
        for (name, import) in imported(statement)? {
            let import = match import {
                Err(refusal) if self.scopes.is_top_level() => {
                    self.missing.push((name, refusal));
                    continue;
                }
                other => other?,
            };
            let named =
                |binding| Expr { kind: ExprKind::named(Name { text: name.into(), binding }), span };
            match (self.scopes.resolve(name), import) {
                (Some(Meaning::Module(_) | Meaning::Bound(Binding::Builtin(_))), _) => {}
                (Some(Meaning::Bound(variable)), Import::Member(member)) => {
                    let (targets, value) = (vec![named(variable)], named(Binding::Builtin(member)));
                    assignments.push(StmtKind::Assign { targets, value });
                }
                _ => {
                    return refuse(
                        statement,
                        format!("`{name}` names both a module and a variable"),
                    );
                }
            }
        }
        Ok(assignments)
    }

    fn expression_statement(&mut self, expr: &'a ast::Expr) -> Lowered<Option<StmtKind>> {
        let span = span_of(expr);
        if expr.is_yield_expr() || expr.is_yield_from_expr() {
            if self.scopes.is_top_level() {
                return refuse(expr, "`yield` is outside a function");
            }
            self.scopes.function().is_generator = true;
        }
        Ok(Some(match expr {
            ast::Expr::StringLiteral(_) | ast::Expr::EllipsisLiteral(_) => return Ok(None),
            ast::Expr::Call(it) if is_member(&it.func, "sys", "setrecursionlimit") => {
                return Ok(None);
            }
            ast::Expr::Yield(it) => StmtKind::Yield(
                self.optional(it.value.as_deref())?.unwrap_or(Expr { kind: ExprKind::None, span }),
            ),
            ast::Expr::YieldFrom(it) => match &*it.value {
                ast::Expr::Generator(it) => {
                    let first = self.expr(&it.generators[0].iter)?;
                    self.yielding_loops(it, first)?.kind
                }
                other => {
                    let (iterable, target) = (self.expr(other)?, self.hidden_local("item", span));
                    let body = vec![Stmt { kind: StmtKind::Yield(target.clone()), span }];
                    StmtKind::For { target, iterable, body, otherwise: Vec::new() }
                }
            },
            _ => StmtKind::Expr(self.expr(expr)?),
        }))
    }

    fn hidden_local(&mut self, name: &str, span: Span) -> Expr {
        let binding = Binding::Local(self.scopes.add_local(name));
        Expr { kind: ExprKind::Name(Name { text: name.into(), binding }), span }
    }

    /// Loops that yield the items of a generator expression, whose first iterable is `first`.
    fn yielding_loops(&mut self, generator: &'a ast::ExprGenerator, first: Expr) -> Lowered<Stmt> {
        let (span, kind) = (span_of(generator), ComprehensionKind::Generator);
        let whole = self.comprehension(kind, first, &generator.generators, &generator.elt, None)?;
        let innermost = Stmt { kind: StmtKind::Yield(whole.element), span };
        Ok(whole.clauses.into_iter().rfold(innermost, |inner, clause| {
            let (body, otherwise) = (vec![inner], Vec::new());
            let kind = match clause {
                Clause::For { target, iterable } => {
                    StmtKind::For { target, iterable, body, otherwise }
                }
                Clause::If(test) => StmtKind::If { test, then: body, otherwise },
            };
            Stmt { kind, span }
        }))
    }

    fn definition(&mut self, def: &'a ast::StmtFunctionDef) -> Lowered<StmtKind> {
        let (span, decorators) = (span_of(def), &def.decorator_list);
        let memos = self.memos.iter().filter(|it| std::ptr::eq(it.function, def));
        let memos: Vec<_> = memos.map(|it| (it.name, it.initial)).collect();
        let mut value = self.nested(decorators.len(), span, |this| {
            let mut bindings = Bindings::of(&def.body);
            for (name, _) in &memos {
                bindings.globals.retain(|it| it.as_str() != name.id);
                bindings.bound.push((&name.id, span, None));
            }
            this.function(&def.name, span, Some(&def.parameters), &bindings, |this| {
                let mut body = Vec::new();
                for &(name, initial) in &memos {
                    let targets = vec![ExprKind::Name(this.name(&name.id, name.range)?).at(span)];
                    let kind = StmtKind::Assign { targets, value: this.expr(initial)? };
                    body.push(Stmt { kind, span: span_of(initial) });
                }
                body.extend(this.block(&def.body)?);
                Ok(body)
            })
        })?;
        if !memos.is_empty() {
            value = Expr::call(Builtin::Cache, vec![value], span);
        }
        for decorator in decorators.iter().rev() {
            let callee = Box::new(self.expr(&decorator.expression)?);
            let arguments = Arguments { positional: vec![value], keywords: Vec::new() };
            value = Expr { kind: ExprKind::Call(callee, arguments), span: span_of(decorator) };
        }
        let name = ExprKind::Name(self.name(&def.name, def.name.range)?);
        Ok(StmtKind::Assign { targets: vec![Expr { kind: name, span: span_of(&def.name) }], value })
    }

    fn function(
        &mut self,
        name: &str,
        span: Span,
        written: Option<&'a ast::Parameters>,
        bindings: &Bindings<'a>,
        body: impl FnOnce(&mut Self) -> Lowered<Vec<Stmt>>,
    ) -> Lowered<Expr> {
        let (mut parameters, mut names) = (Vec::new(), Vec::new());
        let mut seen = hashbrown::HashSet::new();
        for (parameter, kind, default) in written.into_iter().flat_map(listed) {
            let name = parameter.name.as_str();
            if !seen.insert(name) {
                return refuse(
                    parameter,
                    say!("two parameters are called `{name}`", "有两个参数都叫 `{name}`"),
                );
            }
            names.push(name);
            parameters.push(Parameter {
                name: name.into(),
                kind,
                default: self.optional(default)?,
            });
        }
        self.scopes.enter(&names, bindings)?;
        self.scopes.function().parameters = parameters;
        let loops = std::mem::take(&mut self.loops);
        let body = body(self);
        self.loops = loops;
        let body = body?;
        self.functions.push(Function { name: name.into(), span, body, ..self.scopes.leave() });
        Ok(Expr { kind: ExprKind::Function(self.functions.len() - 1), span })
    }
}

/// Each parameter in order, with its kind and its default.
fn listed(all: &ast::Parameters) -> Vec<(&ast::Parameter, ParameterKind, Option<&ast::Expr>)> {
    use ParameterKind::*;
    let plain = [
        (&all.posonlyargs, PositionalOnly),
        (&all.args, Positional),
        (&all.kwonlyargs, KeywordOnly),
    ];
    let mut listed = Vec::new();
    for (group, kind) in plain {
        listed.extend(group.iter().map(|it| (&it.parameter, kind, it.default.as_deref())));
    }
    listed.extend(all.vararg.as_deref().map(|it| (it, Rest, None)));
    listed.extend(all.kwarg.as_deref().map(|it| (it, Keywords, None)));
    listed.sort_by_key(|it| it.1);
    listed
}
