//! The built-in functions, and those that a file may import.

use super::{
    Writer,
    loops::{Looping, is_lazy},
    types::{Kind, Missing, Ty},
    value::{Form, Level, Value},
};
use crate::{
    language::syntax::{BinaryOp, Builtin},
    program::{
        range::{Range, Range as Bounds},
        tree::{Node, Op, Translated, refuse},
    },
};

fn untranslated<T>(builtin: Builtin, node: &Node) -> Translated<T> {
    refuse(node.span, format!("this call of `{}` has no translation into C++", builtin.name()))
}

impl Writer<'_> {
    pub(super) fn builtin(&mut self, builtin: Builtin, node: &Node) -> Translated<Value> {
        use Builtin::*;
        let span = node.span;
        let keywords: &[_] = match builtin {
            Min | Max => &["key", "default"],
            Sorted => &["key", "reverse"],
            Sum | Enumerate => &["start"],
            Accumulate => &["initial"],
            Product => &["repeat"],
            _ => &[],
        };
        let is_unknown =
            |it: &Node| matches!(&it.op, Op::Keyword(name) if !keywords.contains(&name.as_str()));
        if node.args.iter().any(is_unknown) {
            return untranslated(builtin, node);
        }
        let empty = |kind| Ty::Many(kind, Ty::Unknown.into(), Bounds::only(0));
        let empty_dict = |missing, value: Ty| {
            Ty::Dict(missing, Ty::Unknown.into(), value.into(), Bounds::only(0))
        };
        let zero = Ty::int(Bounds::only(0));
        match (builtin, node.positional()) {
            (Zip, [Node { op: Op::Starred, args, .. }]) => self.columns(&args[0]),
            (Min | Max, [Node { op: Op::Starred, args, .. }]) => {
                self.extreme_of(builtin, &args[0], node)
            }
            (Product, _) => self.product(node),
            (Chain, [Node { op: Op::Starred, args, .. }]) => self.flattened(&args[0], Kind::List),
            (_, args) if args.iter().any(|it| it.op == Op::Starred) => untranslated(builtin, node),
            (Range, [_] | [_, _] | [_, _, _]) => self.collect(node, Kind::Either, true),
            (Zip | Enumerate | Reversed, [_, ..]) => self.collect(node, Kind::List, true),
            (Chain, [first, rest @ ..]) => {
                rest.iter().fold(self.list(first, true), |all, items| {
                    let more = self.list(items, true)?;
                    self.concatenate(all?, more, span)
                })
            }
            (Pairwise, [items]) => self.pairs(items),
            (Takewhile, [test, items]) => self.taken_while(test, items),
            (Combinations | CombinationsWithReplacement, [items, count]) => {
                self.selections(builtin, items, Some(count))
            }
            (Permutations, [items, count @ ..]) => self.selections(builtin, items, count.first()),
            (Tuple, []) => self.tuple(Vec::new(), span),
            (List, []) => self.display(Vec::new(), empty(Kind::List), span),
            (Set | Frozenset, []) => self.display(Vec::new(), empty(Kind::Set), span),
            (Deque, []) => self.display(Vec::new(), empty(Kind::Deque), span),
            (Dict, []) => self.display(Vec::new(), empty_dict(Missing::Fails, Ty::Unknown), span),
            (Counter, []) => self.display(Vec::new(), empty_dict(Missing::IsZero, zero), span),
            (Defaultdict, [Node { op: Op::Named(made @ (Int | List | Set)), .. }]) => {
                let value = if *made == Int {
                    zero
                } else {
                    empty(if *made == Set { Kind::Set } else { Kind::List })
                };
                self.display(Vec::new(), empty_dict(Missing::IsAdded, value), span)
            }
            (List | Tuple, [items]) => {
                let list = self.list(items, true)?;
                self.as_kind(list, if builtin == List { Kind::List } else { Kind::Tuple }, span)
            }
            (Set | Frozenset, [items]) => self.collect(items, Kind::Set, true),
            (Deque, [items]) => self.collect(items, Kind::Deque, true),
            (Dict, [table])
                if table.is_place() && matches!(self.lazily(table).1.ty, Ty::Dict(..)) =>
            {
                self.collect_dict(&Op::Method("items".into()).of([table.clone()], span))
            }
            (Dict, [pairs]) => self.collect_dict(pairs),
            (Counter, [items]) => self.counter(items),
            (Heappush | Heappop | Heapify, [heap, item @ ..]) if heap.is_place() => {
                self.on_heap(builtin, heap, item.first())
            }
            (ShallowCopy | Deepcopy, [value]) => self
                .expr(value)
                .map(|it| Value::new(it.code, it.ty).at(it.level).loose(it.is_loose)),
            (Len, [items]) => self.length(items),
            (Bool, [value]) => Ok(self.boolean(value)),
            (Sum | Prod, [items, start @ ..]) => {
                self.total(builtin, items, start.first().or(node.keyword("start")))
            }
            (Min | Max, [items]) => self.extreme_of(builtin, items, node),
            (Min | Max, [_, _, ..]) => self.extreme(builtin, node),
            (Any | All, [items]) => self.search(builtin == Any, items),
            (Next, [items, default @ ..]) => self.first(items, default.first()),
            (Sorted, [items]) => self.sorted(items, node),
            (Accumulate, [items]) => self.prefix_sums(items, node.keyword("initial")),
            (Accumulate, [items, step]) if node.args.len() == 2 => {
                self.fold(step, items, None, true)
            }
            (Reduce, [step, items, first @ ..]) => self.fold(step, items, first.first(), false),
            (Groupby, [items]) => {
                let items = self.sequence(items, true)?;
                let (item, length) = (items.ty.item(), items.ty.length().unwrap_or(Bounds::LENGTH));
                let group =
                    Ty::Tuple(vec![item.clone(), Ty::list(item, Bounds::new(1, length.high))]);
                Ok(Value::new(
                    format!("groups({})", items.exact()),
                    Ty::list(group, Bounds::new(length.low.min(1), length.high)),
                ))
            }
            (Mex, [items]) => {
                if let Some(values) = items.var().map(|it| self.variable(it))
                    && let Ty::Many(Kind::Mex, _, length) = values.ty
                {
                    return Ok(Value::int(format!("{}.least()", values.code), length.with_zero()));
                }
                let items = self.list(items, false)?;
                Ok(Value::int(
                    format!("mex({})", items.code),
                    items.ty.length().unwrap_or(Bounds::LENGTH).with_zero(),
                ))
            }
            (BisectLeft | BisectRight, [items, item]) => {
                let (items, item) = (self.expr(items)?, self.expr(item)?);
                let items = self.share("items", items);
                let (list, item) = (items.whole(), self.key(&items, item, span)?.exact());
                let bound = if builtin == BisectLeft { "lower_bound" } else { "upper_bound" };
                let code =
                    format!("(ll)({bound}({list}.begin(), {list}.end(), {item}) - {list}.begin())");
                Ok(Value::int(code, items.ty.length().unwrap_or(Bounds::LENGTH).with_zero())
                    .at(Level::Unary))
            }
            (_, args) => {
                let args = self.exprs(args)?;
                self.on_scalars(builtin, &args, node)
            }
        }
    }

    fn on_scalars(&mut self, builtin: Builtin, args: &[Value], node: &Node) -> Translated<Value> {
        use self::Bounds as Range;
        use Builtin::*;
        let (span, is_wide) = (node.span, self.known.is_wide);
        let ranges: Vec<_> = args.iter().filter_map(|it| it.ty.range()).collect();
        let called = |name: &str, range| {
            Value::int(format!("{name}({})", super::value::listed(args)), range)
        };
        let is_float = matches!(args, [Value { ty: Ty::Float(_), .. }]);
        Ok(match (builtin, args, &ranges[..]) {
            (Str | Chr | Ord | Bin, [value], _) | (Int, [value], []) if !is_float => {
                return self.on_text(builtin, value.clone(), span);
            }
            (Int, [digits, base], _)
                if let (Ty::Str(length, true), Ty::Int(bases, ..)) = (&digits.ty, &base.ty)
                    && bases.low == bases.high
                    && (2..=10).contains(&bases.low) =>
            {
                let size = bases.low.saturating_pow(length.high.min(130) as u32);
                Value::int(
                    format!("to_int({}, {})", digits.code, bases.low),
                    Range::new(-size, size),
                )
            }
            (Int | Floor | Ceil | Round | Trunc, [value], [range]) => {
                Value { ty: Ty::int(*range), is_loose: value.is_narrow(), ..value.clone() }
            }
            (Int | Trunc | Floor | Ceil | Round, [value], _) if is_float => {
                let rounding = match builtin {
                    Floor | Ceil => builtin.name(),
                    Round => "nearbyint",
                    _ => "",
                };
                let code = if rounding.is_empty() {
                    value.code.clone()
                } else {
                    format!("{rounding}({})", value.code)
                };
                Value::int(format!("whole_part({code})"), Range::ALL)
            }
            (Float, [Value { form: Form::Text(text), .. }], _)
                if ["inf", "-inf"].contains(&text.as_str()) =>
            {
                Value::new(
                    format!("{}(double)INFINITY", text.trim_end_matches("inf")),
                    Ty::Float(None),
                )
                .at(Level::Unary)
            }
            (Float | Sqrt | Log | Log2 | Log10, [value], _) if is_float || ranges.len() == 1 => {
                let real = format!("(double){}", value.within(Level::Unary));
                let code =
                    if builtin == Float { real } else { format!("{}({real})", builtin.name()) };
                Value::new(code, Ty::Float(None)).at(Level::Unary)
            }
            (Abs, [value], _) if is_float => {
                Value::new(format!("fabs({})", value.code), value.ty.clone())
            }
            (Abs, [value], [range]) if range.low >= 0 => {
                Value { ty: Ty::int(*range), is_loose: value.is_narrow(), ..value.clone() }
            }
            (Abs, [value], [range]) => {
                called(if is_wide { "absolute" } else { "abs" }, range.abs())
                    .loose(value.is_narrow())
            }
            (Isqrt, [_], [range]) => {
                called("isqrt", Range::new(range.low.max(0).isqrt(), range.high.max(0).isqrt()))
            }
            (Popcount, [_], [range]) => called(
                "popcount",
                Range::new(
                    (range.low > 0).into(),
                    (128 - range.magnitude().leading_zeros()).into(),
                ),
            ),
            (Gcd, [_, _], [x, y]) => {
                let range =
                    Range::new((x.abs().max(y.abs()).low > 0).into(), x.join(*y).magnitude());
                called("gcd_of", range)
            }
            (Lcm, [_, _], [x, y]) => called("lcm_of", x.abs().times(y.abs()).with_zero()),
            (Pow, [_, _, _], [_, _, modulus]) if modulus.low >= 0 => {
                self.known.allow(modulus.times(*modulus));
                called("power_mod", modulus.places())
            }
            (Divmod, [a, b], [_, _]) => {
                let (a, b) = (self.share("a", a.clone()), self.share("b", b.clone()));
                let quotient = self.binary(BinaryOp::FloorDivide, a.clone(), b.clone(), span)?;
                let parts = vec![quotient, self.binary(BinaryOp::Modulo, a, b, span)?];
                return self.tuple(parts, span);
            }
            _ => return untranslated(builtin, node),
        })
    }

    /// The items of `set(…)` in ascending order, which sorting finds sooner than a set does.
    pub(super) fn distinct(&mut self, node: &Node) -> Option<Translated<Value>> {
        let (Op::Builtin(Builtin::Set), [items]) = node.parts() else { return None };
        Some(self.list(items, false).map(|list| {
            let length = list.ty.length().unwrap_or(Range::LENGTH);
            Value::new(
                format!("distinct({})", Self::moved(&list)),
                Ty::list(list.ty.item(), Range::new(length.low.min(1), length.high)),
            )
        }))
    }

    fn length(&mut self, items: &Node) -> Translated<Value> {
        let inner = match items.parts() {
            (Op::Builtin(Builtin::List | Builtin::Tuple), [inner]) => inner,
            _ => items,
        };
        if is_lazy(inner) {
            let count = self.fresh("count");
            self.say(format!("ll {count} = 0;"));
            let range =
                self.each(inner, &Looping::ordered(false, inner.span), &mut |this, _| {
                    this.say(format!("{count}++;"));
                    Ok(())
                })?;
            return Ok(Value::int(count, range).formed(Form::Temporary));
        }
        let whole = self.distinct(inner).unwrap_or_else(|| self.expr(inner))?;
        match (whole.ty.length(), &whole.ty) {
            (Some(length), Ty::Char | Ty::Tuple(_)) => Ok(Value::number(length.low)),
            (Some(length), ty) if !matches!(ty, Ty::Str(_, false)) => {
                Ok(Value::int(format!("len({})", whole.exact()), length))
            }
            _ => {
                refuse(items.span, format!("`len` is not translated for {}", whole.ty.described()))
            }
        }
    }
}
