//! `heap_moves`: a rule of `boyi heap` as a file's `moves`.

use super::{
    results::{self, bounded},
    syntax::Builtin,
    values::{Arguments, Caller, Data, HostType, Items, Run, Value, meter},
};
use crate::heap::{MAX_HEAP, Rule};

static RULE: HostType = HostType { name: "rule", methods: "", attributes: &[] };

pub(super) fn moves(arguments: Arguments) -> Run<Value> {
    let text = arguments.exactly("heap_moves", ["rule"])?[0].to_text()?;
    meter::spend(4 * text.len())?;
    let rule: Rule = text.parse()?;
    let bytes = 8 * rule.listing_cost(0);
    meter::allocate(bytes)?;
    Value::native(Builtin::HeapMoves, &[Value::host(&RULE, bytes, rule)], list_moves)
}

/// The rule of a function that `heap_moves` made.
pub(super) fn rule_of(function: &Value) -> Option<Rule> {
    match function.data()? {
        Data::Native(native) if native.maker == Builtin::HeapMoves => {
            native.held[0].as_host().cloned()
        }
        _ => None,
    }
}

fn list_moves(held: &[Value], arguments: Arguments, caller: &mut dyn Caller) -> Run<Value> {
    let rule: &Rule = held[0].as_host().expect("it holds its rule");
    let [heap] = arguments.exactly("moves", ["n"])?;
    let size: usize = bounded(heap, "a heap", "from 0 to 10^18")?;
    if size as u64 > MAX_HEAP {
        return Err(crate::Error::limit("a heap is at most 10^18").into());
    }
    meter::check_room(rule.listing_cost(size))?;
    meter::spend(rule.listing_cost(size))?;
    let mut moves = Items::default();
    rule.visit_moves(size, |heaps| {
        meter::spend(2)?;
        let parts = [0, 1, 2].map(|at| heaps.get(at).copied().unwrap_or(0).into());
        moves.push(match heaps.len() {
            0 | 1 => Value::clone(&parts[0]),
            count => results::call(Builtin::Split, parts[..count].into(), caller)?,
        })
    })?;
    Ok(Value::list(moves))
}
