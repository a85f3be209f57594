//! From ruff's tree to ours: expressions and targets.

use num_bigint::BigInt;
use ruff_python_ast::{self as ast, visitor::Visitor};
use ruff_text_size::{Ranged, TextRange};

use super::Lowering;
use crate::{
    language::syntax::{
        bindings::Bindings,
        builtin::Builtin,
        refusal::{Lowered, beyond, refuse, span_of, unknown_member, unknown_name},
        scope::Meaning,
        tree::*,
    },
    wording::pick,
};

/// Reading digits takes quadratic time.
const MOST_DIGITS: usize = 100_000;

impl ExprKind {
    /// A name, or the literal of the built-in string that it stands for.
    pub(super) fn named(name: Name) -> Self {
        match name.binding {
            Binding::Builtin(it) if let Some(text) = it.text() => Self::Str(text.into()),
            _ => Self::Name(name),
        }
    }
}

impl<'a> Lowering<'a> {
    pub(super) fn expr(&mut self, expr: &'a ast::Expr) -> Lowered<Expr> {
        let span = span_of(expr);
        Ok(Expr { kind: self.nested(1, span, |this| this.kind(expr))?, span })
    }

    pub(super) fn optional(&mut self, expr: Option<&'a ast::Expr>) -> Lowered<Option<Expr>> {
        expr.map(|expr| self.expr(expr)).transpose()
    }

    fn boxed(&mut self, expr: &'a ast::Expr) -> Lowered<Box<Expr>> {
        self.expr(expr).map(Box::new)
    }

    fn kind(&mut self, expr: &'a ast::Expr) -> Lowered<ExprKind> {
        use ast::Expr as E;
        Ok(match expr {
            E::NoneLiteral(_) => ExprKind::None,
            E::BooleanLiteral(it) => ExprKind::Bool(it.value),
            E::NumberLiteral(it) => number(it)?,
            E::StringLiteral(it) => ExprKind::Str(it.value.to_str().to_owned()),
            E::FString(it) => {
                let mut pieces = Vec::new();
                for part in &it.value {
                    match part {
                        ast::FStringPart::Literal(it) => {
                            pieces.push(Piece::Text(it.value.to_string()))
                        }
                        ast::FStringPart::FString(it) => pieces.extend(self.pieces(&it.elements)?),
                    }
                }
                ExprKind::Format(pieces)
            }
            E::Name(it) => ExprKind::named(self.name(&it.id, it.range)?),
            E::Tuple(it) => ExprKind::Tuple(self.items(&it.elts, None)?),
            E::List(it) => ExprKind::List(self.items(&it.elts, None)?),
            E::Set(it) => ExprKind::Set(self.items(&it.elts, None)?),
            E::Dict(it) => {
                let pair = |it: &'a ast::DictItem| {
                    Ok((self.optional(it.key.as_ref())?, self.expr(&it.value)?))
                };
                ExprKind::Dict(it.items.iter().map(pair).collect::<Lowered<_>>()?)
            }
            E::ListComp(it) => {
                self.inline(ComprehensionKind::List, &it.generators, &it.elt, None)?
            }
            E::SetComp(it) => self.inline(ComprehensionKind::Set, &it.generators, &it.elt, None)?,
            E::DictComp(ast::ExprDictComp { key: Some(key), value, generators, .. }) => {
                self.inline(ComprehensionKind::Dict, generators, key, Some(value))?
            }
            E::Generator(it) => self.generator(it)?,
            E::UnaryOp(it) => match (it.op, self.expr(&it.operand)?) {
                (ast::UnaryOp::USub, Expr { kind: ExprKind::Int(whole @ 0..), .. }) => {
                    ExprKind::Int(-whole)
                }
                (ast::UnaryOp::USub, operand) => ExprKind::Unary(UnaryOp::Negate, operand.into()),
                (ast::UnaryOp::UAdd, operand) => ExprKind::Unary(UnaryOp::Plus, operand.into()),
                (ast::UnaryOp::Invert, operand) => ExprKind::Unary(UnaryOp::Invert, operand.into()),
                (ast::UnaryOp::Not, operand) => ExprKind::Unary(UnaryOp::Not, operand.into()),
            },
            E::BinOp(it) => ExprKind::Binary(
                Self::operator(it.op, it)?,
                self.boxed(&it.left)?,
                self.boxed(&it.right)?,
            ),
            E::BoolOp(it) => {
                let operands = it.values.iter().map(|it| self.expr(it)).collect::<Lowered<_>>()?;
                if it.op.is_and() { ExprKind::And(operands) } else { ExprKind::Or(operands) }
            }
            E::Compare(it) => {
                let first = self.boxed(&it.left)?;
                let rest = it.ops.iter().zip(&it.comparators);
                let rest = rest.map(|(&op, operand)| Ok((comparison(op), self.expr(operand)?)));
                ExprKind::Compare(first, rest.collect::<Lowered<_>>()?)
            }
            E::If(it) => ExprKind::If {
                then: self.boxed(&it.body)?,
                test: self.boxed(&it.test)?,
                otherwise: self.boxed(&it.orelse)?,
            },
            E::Named(it) => match self.target(&it.target)?.kind {
                ExprKind::Name(name) => ExprKind::Walrus(name, self.boxed(&it.value)?),
                _ => return refuse(it, "`:=` assigns to a name"),
            },
            E::Subscript(it) => match (self.boxed(&it.value)?, &*it.slice) {
                (value, E::Slice(ast::ExprSlice { lower, upper, step, .. })) => {
                    let [start, stop, step] =
                        [lower, upper, step].map(|it| self.optional(it.as_deref()));
                    ExprKind::Slice(value, Box::new([start?, stop?, step?]))
                }
                (value, index) => ExprKind::Index(value, self.boxed(index)?),
            },
            E::Attribute(it) => self.attribute(it, false)?,
            E::Call(it) => self.call(it)?,
            E::Lambda(it) => {
                let (span, mut bindings) = (span_of(it), Bindings::default());
                bindings.visit_expr(&it.body);
                let body = |this: &mut Self| {
                    Ok(vec![Stmt { kind: StmtKind::Return(Some(this.expr(&it.body)?)), span }])
                };
                self.function("<lambda>", span, it.parameters.as_deref(), &bindings, body)?.kind
            }
            E::Yield(_) | E::YieldFrom(_) => {
                return beyond(expr, "value of a `yield`", "put it on a line of its own");
            }
            E::Starred(_) | E::DictComp(_) => return refuse(expr, "`*` cannot unpack here"),
            E::Slice(_) => {
                return refuse(expr, "a slice stands alone in its brackets, as in rows[1:3]");
            }
            E::EllipsisLiteral(_) => {
                return refuse(
                    expr,
                    pick(
                        "`...` is no value; is something left to write?",
                        "`...` 不是值；是不是还有没写完的地方？",
                    ),
                );
            }
            E::BytesLiteral(_) | E::TString(_) => {
                return beyond(expr, "such strings", "leave out the prefix");
            }
            E::Await(_) | E::IpyEscapeCommand(_) => return beyond(expr, "`await`", "leave it out"),
        })
    }

    pub(super) fn name(&mut self, text: &str, range: TextRange) -> Lowered<Name> {
        let name = self.any_name(text, range)?;
        if matches!(name.binding, Binding::Global(_))
            && self.records.iter().any(|it| it.name == text)
        {
            return refuse(range, format!("`{text}` can only be called, and gives a plain tuple"));
        }
        Ok(name)
    }

    /// A name that may be that of a named tuple.
    pub(super) fn any_name(&mut self, text: &str, range: TextRange) -> Lowered<Name> {
        match self.scopes.resolve(text) {
            Some(Meaning::Bound(binding)) => {
                if let Binding::Global(at) = binding {
                    self.uses.push(at);
                }
                Ok(Name { text: text.to_owned(), binding })
            }
            Some(Meaning::Module(_)) => refuse(
                range,
                say!(
                    "`{text}` is a module; write `{text}.name`",
                    "`{text}` 是模块；请写 `{text}.name`"
                ),
            ),
            None => refuse(range, unknown_name(text, self.scopes.visible())),
        }
    }

    pub(super) fn target(&mut self, target: &'a ast::Expr) -> Lowered<Expr> {
        let span = span_of(target);
        match target {
            ast::Expr::Name(_) | ast::Expr::Subscript(_) => match self.expr(target)? {
                imported if imported.builtin().is_some() => {
                    refuse(target, "an import cannot be assigned")
                }
                lowered => Ok(lowered),
            },
            ast::Expr::Tuple(ast::ExprTuple { elts, .. })
            | ast::Expr::List(ast::ExprList { elts, .. }) => {
                if let Some(second) = elts.iter().filter(|it| it.is_starred_expr()).nth(1) {
                    return refuse(second, "only one target can have a `*`");
                }
                let part = |this: &mut Self, part: &'a ast::Expr| match part {
                    ast::Expr::Starred(it) => {
                        Ok(Expr { kind: ExprKind::Starred(this.target(&it.value)?.into()), span })
                    }
                    _ => this.target(part),
                };
                let parts =
                    self.nested(1, span, |this| elts.iter().map(|it| part(this, it)).collect())?;
                Ok(Expr { kind: ExprKind::Tuple(parts), span })
            }
            ast::Expr::Attribute(_) => {
                beyond(target, "attributes to assign", "use a variable or a dict")
            }
            _ => refuse(target, pick("this cannot be assigned", "不能对它赋值")),
        }
    }

    /// The items of a display or a call. The one at `consumed` is used up on the spot.
    fn items(&mut self, items: &'a [ast::Expr], consumed: Option<usize>) -> Lowered<Vec<Expr>> {
        let item = |(at, item): (usize, &'a ast::Expr)| match item {
            ast::Expr::Starred(it) => Ok(Expr {
                kind: ExprKind::Starred(self.consumed(&it.value)?.into()),
                span: span_of(it),
            }),
            _ if Some(at) == consumed => self.consumed(item),
            _ => self.expr(item),
        };
        items.iter().enumerate().map(item).collect()
    }

    fn consumed(&mut self, expr: &'a ast::Expr) -> Lowered<Expr> {
        let ast::Expr::Generator(it) = expr else { return self.expr(expr) };
        let kind = self.inline(ComprehensionKind::Generator, &it.generators, &it.elt, None)?;
        Ok(Expr { kind, span: span_of(it) })
    }

    fn attribute(&mut self, it: &'a ast::ExprAttribute, is_called: bool) -> Lowered<ExprKind> {
        if let ast::Expr::Name(owner) = &*it.value
            && let Some(Meaning::Module(module)) = self.scopes.resolve(&owner.id)
        {
            let Some((name, member)) = Builtin::members(module).find(|m| m.0 == it.attr.as_str())
            else {
                return refuse(it, unknown_member(module, &it.attr));
            };
            let text = format!("{}.{name}", owner.id);
            return Ok(ExprKind::named(Name { text, binding: Binding::Builtin(member) }));
        }
        if !is_called && let Some(item) = self.field(it)? {
            return Ok(item);
        }
        Ok(ExprKind::Attribute(self.boxed(&it.value)?, it.attr.to_string()))
    }

    fn call(&mut self, call: &'a ast::ExprCall) -> Lowered<ExprKind> {
        let (span, written) = (span_of(&*call.func), &call.arguments);
        let callee = match &*call.func {
            ast::Expr::Name(it) => ExprKind::Name(self.any_name(&it.id, it.range)?).at(span),
            ast::Expr::Attribute(it) if it.attr.as_str() == "_replace" => {
                return self.replaced(&it.value, call);
            }
            ast::Expr::Attribute(it) => {
                self.nested(1, span, |this| this.attribute(it, true))?.at(span)
            }
            other => self.expr(other)?,
        };
        let consumed = match &callee.kind {
            ExprKind::Attribute(_, name) if name == "join" => Some(0),
            _ if written.args.iter().any(ast::Expr::is_starred_expr) => None,
            _ => callee.builtin().and_then(Builtin::consumes),
        };
        let positional = self.items(&written.args, consumed)?;
        let (mut keywords, mut seen) = (Vec::new(), hashbrown::HashSet::new());
        for keyword in &written.keywords {
            let name = keyword.arg.as_ref().map(ToString::to_string);
            if name.as_ref().is_some_and(|name| !seen.insert(name.clone())) {
                return refuse(keyword, "this keyword is given twice");
            }
            keywords.push((name, self.expr(&keyword.value)?));
        }
        let arguments = Arguments { positional, keywords };
        Ok(match callee.kind {
            ExprKind::Attribute(receiver, name) => ExprKind::Method(receiver, name, arguments),
            _ => ExprKind::Call(callee.into(), arguments),
        })
    }

    /// A generator expression that may outlive its place, as a call of a generator function.
    fn generator(&mut self, generator: &'a ast::ExprGenerator) -> Lowered<ExprKind> {
        let (span, first) = (span_of(generator), self.expr(&generator.generators[0].iter)?);
        let callee = self.function("<generator>", span, None, &Bindings::default(), |this| {
            let items = this.hidden_local("items", first.span);
            let (function, kind) = (this.scopes.function(), ParameterKind::PositionalOnly);
            function.parameters.push(Parameter { name: "items".into(), kind, default: None });
            function.is_generator = true;
            Ok(vec![this.yielding_loops(generator, items)?])
        })?;
        Ok(ExprKind::Call(
            callee.into(),
            Arguments { positional: vec![first], keywords: Vec::new() },
        ))
    }

    fn inline(
        &mut self,
        kind: ComprehensionKind,
        loops: &'a [ast::Comprehension],
        element: &'a ast::Expr,
        value: Option<&'a ast::Expr>,
    ) -> Lowered<ExprKind> {
        let first = self.expr(&loops[0].iter)?;
        Ok(ExprKind::Comprehension(self.comprehension(kind, first, loops, element, value)?.into()))
    }

    /// `first` is the first loop's iterable, which cannot see the comprehension's variables.
    pub(super) fn comprehension(
        &mut self,
        kind: ComprehensionKind,
        first: Expr,
        loops: &'a [ast::Comprehension],
        element: &'a ast::Expr,
        value: Option<&'a ast::Expr>,
    ) -> Lowered<Comprehension> {
        let mut variables = Bindings::default();
        loops.iter().for_each(|it| variables.visit_expr(&it.target));
        self.scopes.shadow(variables.bound.iter().map(|it| it.0));
        let levels = loops.iter().map(|it| 1 + it.ifs.len()).sum();
        let lowered = self.nested(levels, first.span, |this| {
            let (mut first, mut clauses) = (Some(first), Vec::new());
            for it in loops {
                if it.is_async {
                    return beyond(it, "`async`", "leave it out");
                }
                let iterable = first.take().map_or_else(|| this.expr(&it.iter), Ok)?;
                clauses.push(Clause::For { target: this.target(&it.target)?, iterable });
                for test in &it.ifs {
                    clauses.push(Clause::If(this.expr(test)?));
                }
            }
            Ok(Comprehension {
                kind,
                clauses,
                element: this.expr(element)?,
                value: this.optional(value)?,
            })
        });
        self.scopes.unshadow();
        lowered
    }

    fn pieces(&mut self, elements: &'a ast::InterpolatedStringElements) -> Lowered<Vec<Piece>> {
        let mut pieces = Vec::new();
        for element in elements {
            let field = match element {
                ast::InterpolatedStringElement::Interpolation(field) => field,
                ast::InterpolatedStringElement::Literal(text) => {
                    pieces.push(Piece::Text(text.value.to_string()));
                    continue;
                }
            };
            let (mut conversion, mut spec) = (field.conversion.to_char(), None);
            if let Some(written) = &field.format_spec {
                let span = span_of(&**written);
                let inner = self.nested(1, span, |this| this.pieces(&written.elements))?;
                spec = Some(Expr { kind: ExprKind::Format(inner), span });
            }
            if let Some(shown) = &field.debug_text {
                pieces.push(Piece::Text(shown.as_str().to_owned()));
                conversion = conversion.or(spec.is_none().then_some('r'));
            }
            pieces.push(Piece::Field { value: self.expr(&field.expression)?, conversion, spec });
        }
        Ok(pieces)
    }

    pub(super) fn operator(op: ast::Operator, node: impl Ranged) -> Lowered<BinaryOp> {
        use ast::Operator::*;
        Ok(match op {
            Add => BinaryOp::Add,
            Sub => BinaryOp::Subtract,
            Mult => BinaryOp::Multiply,
            Div => BinaryOp::Divide,
            FloorDiv => BinaryOp::FloorDivide,
            Mod => BinaryOp::Modulo,
            Pow => BinaryOp::Power,
            LShift => BinaryOp::ShiftLeft,
            RShift => BinaryOp::ShiftRight,
            BitAnd => BinaryOp::And,
            BitOr => BinaryOp::Or,
            BitXor => BinaryOp::Xor,
            MatMult => return beyond(node, "`@`", "multiply matrices with loops"),
        })
    }
}

fn comparison(op: ast::CmpOp) -> CompareOp {
    use ast::CmpOp::*;
    match op {
        Eq => CompareOp::Equal,
        NotEq => CompareOp::NotEqual,
        Lt => CompareOp::Less,
        LtE => CompareOp::LessOrEqual,
        Gt => CompareOp::Greater,
        GtE => CompareOp::GreaterOrEqual,
        In => CompareOp::In,
        NotIn => CompareOp::NotIn,
        Is => CompareOp::Is,
        IsNot => CompareOp::IsNot,
    }
}

fn number(literal: &ast::ExprNumberLiteral) -> Lowered<ExprKind> {
    let whole = match &literal.value {
        ast::Number::Int(whole) => whole,
        ast::Number::Float(float) => return Ok(ExprKind::Float(*float)),
        ast::Number::Complex { .. } => return beyond(literal, "complex numbers", "use a pair"),
    };
    if let Some(small) = whole.as_i64() {
        return Ok(ExprKind::Int(small));
    }
    let text = whole.to_string().to_lowercase().replace('_', "");
    let (digits, radix) = [("0x", 16), ("0o", 8), ("0b", 2)]
        .into_iter()
        .find_map(|(prefix, radix)| Some((text.strip_prefix(prefix)?, radix)))
        .unwrap_or((&text, 10));
    match (digits.len() <= MOST_DIGITS).then(|| BigInt::parse_bytes(digits.as_bytes(), radix)) {
        Some(Some(big)) => Ok(ExprKind::BigInt(big)),
        _ => refuse(literal, format!("a number is written in at most {MOST_DIGITS} digits")),
    }
}
