//! Doors of their own for the tasks that games spend their time in. Each takes the usual case with
//! no dispatch, and hands any other to [`perform`].

use super::{
    context::Context,
    object::{Kind, Object, Tagged},
    operations::{Task, perform},
};
use crate::language::{
    interpreter::{
        Recall,
        ops::{Callee, Op, Site},
    },
    syntax::{BinaryOp, Builtin, CompareOp},
};

type Performer = unsafe extern "C" fn(&mut Context, &Task, *const Tagged, usize) -> Tagged;

/// A [`Performer`] for so many operands. Where `$quick` gives `None`, it must have had no effect.
macro_rules! shortcut {
    ($count:literal, $quick:expr) => {{
        unsafe extern "C" fn door(
            context: &mut Context,
            task: &Task,
            operands: *const Tagged,
            count: usize,
        ) -> Tagged {
            let quick: fn(&mut Context, [Tagged; $count]) -> Option<Tagged> = $quick;
            // They are read one by one, as they were just written, since a wider read would stall.
            // SAFETY: as for `perform`; and `Task::performer` was told how many operands there are.
            unsafe {
                quick(context, std::array::from_fn(|at| operands.add(at).read_volatile()))
                    .unwrap_or_else(|| perform(context, task, operands, count))
            }
        }
        door
    }};
}

unsafe extern "C" fn ask<const QUESTION: usize>(
    context: &mut Context,
    task: &Task,
    operands: *const Tagged,
    count: usize,
) -> Tagged {
    let question = Recall::ALL[QUESTION];
    // SAFETY: as for `perform`.
    unsafe {
        context
            .recall(question, std::slice::from_raw_parts(operands, count))
            .unwrap_or_else(|| perform(context, task, operands, count))
    }
}

impl Task {
    /// What is to be called for it, with `count` operands.
    pub(crate) fn performer(&self, count: usize) -> Performer {
        let builtin = match self {
            Self::Call(Site { callee: Callee::Builtin(builtin), names, .. })
                if names.is_empty() =>
            {
                Some(*builtin)
            }
            _ => None,
        };
        match (self, builtin, count) {
            (Self::Op(Op::Slice(..)), _, 4) => {
                shortcut!(4, |this, [whole, bounds @ ..]| this.slice(whole, &bounds))
            }
            (Self::Binary(BinaryOp::Add), _, 2) => {
                shortcut!(2, |this, [left, right]| this.concatenated(left, right))
            }
            (Self::Compare(CompareOp::Equal), _, 2) => {
                shortcut!(2, |this, [left, right]| this.equal(left, right).map(Tagged::truth))
            }
            (Self::Compare(CompareOp::In), _, 2) => {
                shortcut!(2, |this, [item, whole]| this.contains(whole, item).map(Tagged::truth))
            }
            (Self::Compare(CompareOp::NotIn), _, 2) => shortcut!(2, |this, [item, whole]| this
                .contains(whole, item)
                .map(|it| Tagged::truth(!it))),
            (Self::Make(Kind::List), _, 0) => {
                shortcut!(0, |this, []| this.arena.empty(Kind::List, 16).map(Object::tagged))
            }
            (Self::List { again: false }, _, 1) => {
                shortcut!(1, |this, [target]| this
                    .list_move(None, false, target)
                    .map_or(Some(Tagged::FAILED), |()| Some(target)))
            }
            (_, Some(Builtin::Tuple), 1) => shortcut!(1, |this, [source]| match source.kind()? {
                Kind::Tuple => Some(source),
                _ => this.copied(Kind::Tuple, source).map(Object::tagged),
            }),
            (_, Some(Builtin::List), 1) => {
                shortcut!(1, |this, [source]| this.copied(Kind::List, source).map(Object::tagged))
            }
            (Self::Make(Kind::List), _, 1) => shortcut!(1, |this, only| this
                .arena
                .joined(Kind::List, &[&only])
                .map(Object::tagged)),
            (Self::Make(Kind::Tuple), _, 1) => shortcut!(1, |this, only| this
                .arena
                .joined(Kind::Tuple, &[&only])
                .map(Object::tagged)),
            (Self::List { again: false }, _, 2) => {
                shortcut!(2, |this, [points, target]| this
                    .list_move(Some(points), false, target)
                    .map_or(Some(Tagged::FAILED), |()| Some(target)))
            }
            (_, Some(Builtin::Max), 1) => shortcut!(1, |this, [source]| this
                .integers(source)?
                .iter()
                .copied()
                .max_by_key(|it| it.bits())),
            (_, Some(Builtin::Min), 1) => shortcut!(1, |this, [source]| this
                .integers(source)?
                .iter()
                .copied()
                .min_by_key(|it| it.bits())),
            (_, Some(Builtin::Str), 1) => {
                shortcut!(1, |this, [whole]| this.digits(whole.as_int()?))
            }
            (Self::Call(Site { callee: Callee::Method(name), names, .. }), _, 3)
                if names.is_empty() && name == "startswith" =>
            {
                shortcut!(3, |_, [text, part, start]| {
                    let rest = text.as_text()?.get(usize::try_from(start.as_int()?).ok()?..)?;
                    let part = part.as_text()?;
                    Some(Tagged::truth(
                        part.len() <= rest.len() && part.iter().zip(rest).all(|(a, b)| a == b),
                    ))
                })
            }
            (_, Some(Builtin::Sorted), 1) => shortcut!(1, |this, [source]| this.sorted(source)),
            (Self::Call(Site { callee: Callee::Method(name), names, .. }), _, 2)
                if names.is_empty() && name == "join" =>
            {
                shortcut!(2, |this, [between, pieces]| {
                    let pieces = pieces.object().filter(|it| it.kind <= Kind::List)?.items();
                    this.join(between.as_text()?, pieces)
                })
            }
            (Self::Call(Site { callee: Callee::Method(name), names, .. }), ..)
                if names.is_empty() =>
            {
                let doors: [Performer; 4] = [ask::<0>, ask::<1>, ask::<2>, ask::<3>];
                Recall::named(name).map_or(perform, |question| doors[question as usize])
            }
            _ => perform,
        }
    }
}

impl Context {
    #[inline(always)]
    fn copied<'a>(&mut self, kind: Kind, source: Tagged) -> Option<&'a Object> {
        let items = source.object().filter(|it| it.kind <= Kind::Dict)?.items();
        self.spend(1 + items.len() / 4)?;
        self.arena.joined(kind, &[items])
    }

    /// The items of a tuple or a list, if all are integers.
    #[inline(always)]
    fn integers<'a>(&mut self, source: Tagged) -> Option<&'a [Tagged]> {
        let items = source.object().filter(|it| it.kind <= Kind::List)?.items();
        (items.iter().fold(0, |all, it| all | it.bits()) & 3 == 0).then_some(())?;
        self.spend(1 + items.len() / 2).map(|()| items)
    }

    /// A few integers, by insertion: a position is most often nearly in order already.
    #[inline(always)]
    fn sorted(&mut self, source: Tagged) -> Option<Tagged> {
        let items = self.integers(source).filter(|it| it.len() <= 32)?;
        let list = self.arena.joined(Kind::List, &[items])?;
        list.edit(|items| {
            for next in 1..items.len() {
                let (item, mut at) = (items[next], next);
                while at > 0 && items[at - 1].bits() > item.bits() {
                    (items[at], at) = (items[at - 1], at - 1);
                }
                items[at] = item;
            }
        });
        Some(list.tagged())
    }
}
