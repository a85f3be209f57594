//! What a move leads to, as a rules file writes it: `split`, `again`, `gain`, `chance`, `WIN`…
//!
//! Each is put into code as it is made, so that a mistake is reported at its own call.

use std::{cell::Cell, fmt, hash::Hash};

use allocative::Allocative;
use num_bigint::BigInt;
use starlark::{
    collections::StarlarkHasher,
    environment::GlobalsBuilder,
    eval::Arguments,
    starlark_module, starlark_simple_value,
    values::{
        Heap, NoSerialize, ProvidesStaticType, StarlarkValue, UnpackValue, Value, ValueLike,
        list::ListRef, starlark_value, tuple::TupleRef,
    },
};

use super::{
    code::{self, Item, Word, items, token_word},
    fault::brief,
};
use crate::{
    Error, Result,
    engine::{
        Limits, Outcome,
        token::{self, Kind, Token},
    },
};

/// The engine recurses on `gain` and `chance`, so their nesting has a limit.
const MOST_DEPTH: u8 = 100;

/// A result of a few words, which costs nothing to drop.
#[derive(Debug, ProvidesStaticType, NoSerialize, Allocative)]
struct Short {
    words: [Word; Self::ROOM],
    length: u8,
    depth: u8,
}

impl Short {
    const ROOM: usize = 4;

    #[inline]
    fn new(code: &[Word], depth: u8) -> Self {
        let words = std::array::from_fn(|at| code.get(at).copied().unwrap_or(0));
        Self { words, length: code.len() as u8, depth }
    }
}

#[derive(Debug, ProvidesStaticType, NoSerialize, Allocative)]
struct Long {
    words: Box<[Word]>,
    depth: u8,
}

macro_rules! result_type {
    ($name:ident, $this:ident => $words:expr) => {
        starlark_simple_value!($name);

        impl $name {
            #[inline]
            fn words(&self) -> &[Word] {
                let $this = self;
                $words
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&to_text(self.words()))
            }
        }

        #[starlark_value(type = "result")]
        impl<'v> StarlarkValue<'v> for $name {
            fn equals(&self, other: Value<'v>) -> starlark::Result<bool> {
                Ok(as_result(other).is_some_and(|(words, _)| words == self.words()))
            }

            fn write_hash(&self, hasher: &mut StarlarkHasher) -> starlark::Result<()> {
                self.words().hash(hasher);
                Ok(())
            }
        }
    };
}

result_type!(Short, this => &this.words[..this.length.into()]);
result_type!(Long, this => &this.words);

/// A result's code, and how deep it is nested.
#[inline]
fn as_result<'v>(value: Value<'v>) -> Option<(&'v [Word], u8)> {
    match value.downcast_ref::<Short>() {
        Some(short) => Some((short.words(), short.depth)),
        None => value.downcast_ref::<Long>().map(|long| (long.words(), long.depth)),
    }
}

/// Appends the code of a position or any other result, and gives its depth.
#[inline]
fn push_result(value: Value, words: &mut Vec<Word>) -> Result<u8> {
    if let Some(word) = code::pack(value) {
        words.push(word);
        return Ok(0);
    }
    if let Some((code, depth)) = as_result(value) {
        words.extend_from_slice(code);
        return Ok(depth);
    }
    code::push_position(value, words).map(|()| 0)
}

/// Appends the codes of a list of results.
#[inline]
pub(super) fn push_results<'v>(
    results: impl Iterator<Item = Value<'v>>,
    words: &mut Vec<Word>,
    limits: Limits,
) -> Result<()> {
    // The codes are copied once or twice more before the engine can count them.
    let most_words = limits.memory_bytes() / (4 * size_of::<Word>());
    // Asking a value for its type is slow, so the first guess is the type of the one before.
    let mut is_position = false;
    for result in results {
        if let Some(word) =
            (is_position || result.unpack_i32().is_some()).then(|| code::pack(result)).flatten()
        {
            words.push(word);
        } else if let Some(short) = result.downcast_ref::<Short>() {
            let length = words.len() + usize::from(short.length);
            words.extend_from_slice(&short.words);
            words.truncate(length);
            is_position = false;
        } else {
            push_result(result, words)?;
            is_position = true;
        }
        if words.len() > most_words {
            return Err(limits.out_of_memory());
        }
    }
    Ok(())
}

/// Appends the codes of a position or of a split's parts, and counts them.
pub(super) fn push_parts(value: Value, words: &mut Vec<Word>) -> Result<usize> {
    let Some((code, _)) = as_result(value) else {
        return code::push_position(value, words).map(|()| 1);
    };
    if let Some(Item::Token(first)) = items(code).next()
        && let Kind::Split(count) = first.kind()
    {
        words.extend_from_slice(&code[1..]);
        return Ok(count);
    }
    Err(Error::invalid(format!("a position or a split is needed here, and not {}", brief(value))))
}

/// A split into a few packed positions, which is by far the commonest result.
#[inline]
fn short_split<'v>(parts: impl Iterator<Item = Value<'v>>) -> Option<Short> {
    let (mut words, mut count) = ([0; Short::ROOM], 0);
    for part in parts {
        count += 1;
        *words.get_mut(count)? = code::pack(part)?;
    }
    words[0] = token_word(Token::split(count));
    Some(Short { words, length: count as u8 + 1, depth: 0 })
}

/// Makes a result of the code that `fill` writes, which gives the depth.
#[inline]
fn assemble<'v>(
    heap: Heap<'v>,
    fill: impl FnOnce(&mut Vec<Word>) -> Result<u8>,
) -> anyhow::Result<Value<'v>> {
    thread_local!(static SCRATCH: Cell<Vec<Word>> = const { Cell::new(Vec::new()) });
    let mut words = SCRATCH.take();
    words.clear();
    let depth = fill(&mut words)?;
    if depth > MOST_DEPTH {
        return Err(Error::limit(format!("results are nested more than {MOST_DEPTH} deep")).into());
    }
    let result = match words.len() {
        ..=Short::ROOM => heap.alloc(Short::new(&words, depth)),
        _ => heap.alloc(Long { words: words[..].into(), depth }),
    };
    SCRATCH.set(words);
    Ok(result)
}

pub(super) fn sequence<'v>(value: Value<'v>) -> Option<&'v [Value<'v>]> {
    let tuple = TupleRef::from_value(value).map(TupleRef::content);
    tuple.or_else(|| ListRef::from_value(value).map(ListRef::content))
}

/// An integer that must fit in `T`, which the message calls `bounds`.
#[inline]
pub(super) fn bounded<T>(value: Value, what: &str, bounds: &str) -> Result<T>
where
    T: TryFrom<i32> + TryFrom<BigInt>,
{
    if let Some(Ok(small)) = value.unpack_i32().map(T::try_from) {
        return Ok(small);
    }
    let whole = BigInt::unpack_value(value).ok().flatten();
    whole.and_then(|whole| T::try_from(whole).ok()).ok_or_else(|| {
        Error::invalid(format!("{what} must be an integer {bounds}, and not {}", brief(value)))
    })
}

fn push_chance(results: Value, words: &mut Vec<Word>) -> Result<u8> {
    let misshapen = |found| {
        let found = brief(found);
        Error::invalid(format!("chance takes a list of (weight, result) pairs, but found {found}"))
    };
    let (mut count, mut depth) = (0, 0);
    words.push(0);
    for &pair in sequence(results).ok_or_else(|| misshapen(results))? {
        let Some(&[weight, result]) = sequence(pair) else { return Err(misshapen(pair)) };
        let weight = bounded(weight, "a weight", "from 0 to 2^64 - 1")?;
        if weight > 0 {
            token::push_weight(weight, |token| words.push(token_word(token)));
            depth = depth.max(push_result(result, words)?);
            count += 1;
        }
    }
    if count == 0 {
        return Err(Error::invalid("chance needs a result with a weight above 0"));
    }
    words[0] = token_word(counted(count, Token::chance)?);
    Ok(depth + 1)
}

#[inline]
fn counted(count: usize, token: fn(usize) -> Token) -> Result<Token> {
    if count > Token::MOST_PARTS {
        return Err(Error::limit("one move has more than 2^28 parts"));
    }
    Ok(token(count))
}

/// Copies a result, with `AGAIN` before each position or split that it may lead to.
fn push_again(code: &[Word], words: &mut Vec<Word>) {
    let mut parts_left = 0;
    for item in items(code) {
        match item {
            _ if parts_left > 0 => parts_left -= 1,
            Item::Token(Token::AGAIN) => continue,
            Item::Token(token) => {
                if let Kind::Split(count) = token.kind() {
                    parts_left = count;
                    words.push(token_word(Token::AGAIN));
                }
            }
            _ => words.push(token_word(Token::AGAIN)),
        }
        item.push_to(words);
    }
}

#[starlark_module]
fn functions(builder: &mut GlobalsBuilder) {
    fn split<'v>(args: &Arguments<'v, '_>, heap: Heap<'v>) -> starlark::Result<Value<'v>> {
        args.no_named_args()?;
        if let Some(short) = short_split(args.positions(heap)?) {
            return Ok(heap.alloc(short));
        }
        let parts = args.positions(heap)?;
        Ok(assemble(heap, |words| {
            let mut count = 0;
            words.push(0);
            for part in parts {
                count +=
                    push_parts(part, words).map_err(|error| match ListRef::from_value(part) {
                        Some(_) => {
                            Error::invalid("split takes its parts one by one: split(*parts)")
                        }
                        None => error,
                    })?;
            }
            words[0] = token_word(counted(count, Token::split)?);
            Ok(0)
        })?)
    }

    fn again<'v>(
        #[starlark(require = pos)] result: Value<'v>,
        heap: Heap<'v>,
    ) -> anyhow::Result<Value<'v>> {
        assemble(heap, |words| match as_result(result) {
            Some((code, depth)) => {
                push_again(code, words);
                Ok(depth)
            }
            None => {
                words.push(token_word(Token::AGAIN));
                push_result(result, words)
            }
        })
    }

    fn gain<'v>(
        #[starlark(require = pos)] points: Value<'v>,
        #[starlark(require = pos)] result: Value<'v>,
        heap: Heap<'v>,
    ) -> anyhow::Result<Value<'v>> {
        assemble(heap, |words| {
            let points = bounded(points, "a gain", "that fits in 128 bits")?;
            token::push_gain(points, |token| words.push(token_word(token)));
            Ok(push_result(result, words)? + 1)
        })
    }

    fn chance<'v>(
        #[starlark(require = pos)] results: Value<'v>,
        heap: Heap<'v>,
    ) -> anyhow::Result<Value<'v>> {
        assemble(heap, |words| push_chance(results, words))
    }
}

const ENDS: [(Outcome, &str); 3] =
    [(Outcome::Loss, "LOSS"), (Outcome::Draw, "DRAW"), (Outcome::Win, "WIN")];

pub(super) fn register(builder: &mut GlobalsBuilder) {
    functions(builder);
    for (outcome, name) in ENDS {
        builder.set(name, Short::new(&[token_word(Token::end(outcome))], 0));
    }
}

/// A result as its user would write it.
pub(super) fn to_text(code: &[Word]) -> String {
    let mut positions = Vec::new();
    let number = |item| match item {
        Item::Token(token) => token,
        position => {
            positions.push(code::to_text(position));
            Token::to(positions.len() as u32 - 1)
        }
    };
    let tokens: Vec<_> = items(code).map(number).collect();
    token::take_text(&mut &tokens[..], &|id| positions[id as usize].clone())
}
