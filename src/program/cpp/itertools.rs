//! The functions of `itertools`, each as the list of all its items.

use super::{
    Writer,
    logic::negated,
    loops::{Body, Looping},
    types::{Kind, Ty},
    value::Value,
};
use crate::{
    language::syntax::{Builtin, Span},
    program::{
        range::Range,
        tree::{Node, Op, Translated, refuse},
    },
};

fn tuples(code: String, item: Ty, length: Range) -> Value {
    Value::new(
        code,
        Ty::list(Ty::Many(Kind::Tuple, item.into(), length.as_length()), Range::LENGTH),
    )
}

impl<'w> Writer<'w> {
    pub(super) fn product(&mut self, node: &Node) -> Translated<Value> {
        let (span, factors, times) = (node.span, node.positional(), node.keyword("repeat"));
        let lists = match (factors, times) {
            ([Node { op: Op::Starred, args, .. }], None) => self.list(&args[0], true)?,
            ([items], Some(times)) if items.op != Op::Starred => {
                let (items, times) =
                    (self.list(items, true)?, Self::as_count(&self.integer(times)?.0));
                self.filled(times.0, items.clone(), Ty::list(items.ty, times.1))
            }
            (_, None) if factors.iter().all(|it| it.op != Op::Starred) => {
                let mut lists = Vec::new();
                for factor in factors {
                    let list = self.sequence(factor, true)?;
                    lists.push(self.share("items", list));
                }
                return self
                    .gather(Kind::List, |this, add| this.nest(&lists, Vec::new(), span, add));
            }
            _ => {
                return refuse(
                    span,
                    "`product` is translated for lists that are written out, one `*`, or one list and `repeat`",
                );
            }
        };
        let (list, count) = (lists.ty.item(), lists.ty.length().unwrap_or(Range::LENGTH));
        if !(list.is_array()
            || matches!(list, Ty::Str(_, true) | Ty::Unknown)
            || matches!(list, Ty::Many(kind, ..) if kind.is_vector()))
        {
            return refuse(
                span,
                format!("`product` cannot take the items of {}", list.described()),
            );
        }
        Ok(tuples(format!("product_of({})", lists.code), list.item(), count))
    }

    /// One loop for each of `lists`, in which `add` gets a tuple of `taken` and their items.
    fn nest(
        &mut self,
        lists: &[Value],
        taken: Vec<Value>,
        span: Span,
        add: &mut Body<'_, 'w>,
    ) -> Translated<Range> {
        let Some((first, rest)) = lists.split_first() else {
            let tuple = self.tuple(taken, span)?;
            return add(self, tuple).map(|()| Range::only(1));
        };
        let mut count = Range::only(0);
        let passes =
            self.over(first.clone(), &Looping::ordered(true, span), &mut |this, item| {
                this.nest(rest, [&taken[..], &[item]].concat(), span, add).map(|it| count = it)
            })?;
        Ok(count.times(passes).as_length())
    }

    /// `pairwise`
    pub(super) fn pairs(&mut self, items: &Node) -> Translated<Value> {
        let list = self.sequence(items, true)?;
        let (list, at) = (self.share("items", list), self.fresh("i"));
        let item = |place: &str| Value::new(format!("{}[{place}]", list.whole()), list.ty.item());
        self.gather(Kind::List, |this, add| {
            this.block(
                format!("for (ll {at} = 1; {at} < len({}); {at}++)", list.exact()),
                |this| {
                    let pair =
                        this.tuple(vec![item(&format!("{at} - 1")), item(&at)], items.span)?;
                    add(this, pair)
                },
            );
            Ok(list.ty.length().unwrap_or(Range::LENGTH).with_zero())
        })
    }

    /// `takewhile`, by the lambda `test`.
    pub(super) fn taken_while(&mut self, test: &Node, items: &Node) -> Translated<Value> {
        let list = self.sequence(items, true)?;
        let (list, how) = (self.share("items", list), Looping::ordered(true, items.span));
        self.gather(Kind::List, |this, add| {
            let count = this.over(list, &how, &mut |this, item| {
                let item = this.share("item", item);
                this.bind(&test.args[0], item.clone())?;
                let fails = negated(&this.condition(&test.args[1]));
                this.say(format!("if ({}) break;", fails.code));
                add(this, item)
            });
            count.map(Range::with_zero)
        })
    }

    /// `combinations`, with replacement or without, or `permutations`.
    pub(super) fn selections(
        &mut self,
        builtin: Builtin,
        items: &Node,
        count: Option<&Node>,
    ) -> Translated<Value> {
        let items = self.sequence(items, true)?;
        let items = self.share("items", items);
        let (count, length) = match count {
            Some(count) => self.integer(count).map(|it| (it.0.code, it.1))?,
            None => (format!("len({})", items.code), items.ty.length().unwrap_or(Range::LENGTH)),
        };
        let is_any_order = builtin == Builtin::Permutations;
        let may_repeat = builtin == Builtin::CombinationsWithReplacement;
        let code = format!("selections({}, {count}, {is_any_order}, {may_repeat})", items.code);
        Ok(tuples(code, items.ty.item(), length))
    }
}
