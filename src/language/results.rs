//! What a move leads to, as a rules file writes it: `split`, `again`, `gain`, `chance`, `WIN`…
//!
//! Each is put into code as it is made, so that a mistake is reported at its own call.

use std::{borrow::Cow, cell::Cell};

use num_bigint::BigInt;

use super::{
    code::{self, Item, Word, items, token_word},
    syntax::Builtin,
    values::{
        Arguments, Caller, Data, Run, Value, Words, iterate::with_items, meter, packed, text::brief,
    },
};
use crate::{
    Error,
    engine::{
        Outcome,
        token::{self, Kind, Token},
    },
    wording::pick,
};

/// The engine recurses on `gain` and `chance`, so their nesting has a limit.
const MOST_DEPTH: u8 = 100;

/// The one form of the result with this code.
#[inline]
pub(crate) fn result(code: &[Word], depth: u8) -> Value {
    let integer = |word| (packed::length(word) == 0).then(|| packed::integer(word));
    if let [head, first, second] = *code
        && head == token_word(Token::split(2))
        && let Some(pair) = packed::pack([first, second].map(integer).into_iter())
    {
        return Value::Split(pair);
    }
    Value::new(Data::Result(Words::from_slice(code), depth, to_text))
}

/// The code of a [`Value::Split`].
#[inline(always)]
pub(crate) fn code_of_split(pair: Word) -> [Word; 3] {
    let [first, second] = packed::unpack_pair(pair).map(|part| part as Word & packed::PAYLOAD);
    [token_word(Token::split(2)), first, second]
}

/// `WIN`, `LOSS` or `DRAW`.
pub(crate) fn end(outcome: Outcome) -> Value {
    result(&[token_word(Token::end(outcome))], 0)
}

/// Which of `WIN`, `LOSS` and `DRAW` it is, if any.
pub(crate) fn as_end(value: &Value) -> Option<Outcome> {
    match items(&as_result(value)?.0).next()? {
        Item::Token(token) if let Kind::End(outcome) = token.kind() => Some(outcome),
        _ => None,
    }
}

/// A result's code, and how deep it is nested.
#[inline]
fn as_result(value: &Value) -> Option<(Cow<'_, [Word]>, u8)> {
    match (value, value.data()) {
        (&Value::Split(pair), _) => Some((Cow::Owned(code_of_split(pair).into()), 0)),
        (_, Some(Data::Result(code, depth, _))) => Some((Cow::Borrowed(code), *depth)),
        _ => None,
    }
}

#[inline]
fn copy(code: &[Word], words: &mut Vec<Word>) -> Run<()> {
    if code.len() > 8 {
        meter::spend(code.len() / 4)?;
        code::check_room(words)?;
    }
    code::append(code, words);
    Ok(())
}

/// Appends the code of a position or any other result, and gives its depth.
#[inline(always)]
pub(crate) fn push_result(value: &Value, words: &mut Vec<Word>) -> Run<u8> {
    match (value, value.data()) {
        (&Value::Split(pair), _) => words.extend(code_of_split(pair)),
        (_, Some(Data::Result(code, depth, _))) => return copy(code, words).map(|()| *depth),
        _ => code::push_position(value, words)?,
    }
    Ok(0)
}

/// Appends the codes of a position or of a split's parts, and counts them.
#[inline]
pub(crate) fn push_parts(value: &Value, words: &mut Vec<Word>) -> Run<usize> {
    let Some((code, _)) = as_result(value) else {
        return code::push_position(value, words).map(|()| 1);
    };
    if let Some(Item::Token(first)) = items(&code).next()
        && let Kind::Split(count) = first.kind()
    {
        return copy(&code[1..], words).map(|()| count);
    }
    Err(Error::invalid(say!(
        "a position or a split is needed here, and not {}",
        "这里需要一个局面或者 split，而不是 {}",
        brief(value)
    ))
    .into())
}

/// An integer that must fit in `T`, which the message calls `bounds`.
#[inline]
pub(crate) fn bounded<T>(value: &Value, what: &str, bounds: &str) -> Run<T>
where
    T: TryFrom<i64> + for<'a> TryFrom<&'a BigInt>,
{
    let whole = match value.data() {
        Some(Data::BigInt(big)) => T::try_from(big).ok(),
        _ => value.as_int().and_then(|small| T::try_from(small).ok()),
    };
    whole.ok_or_else(|| {
        let hint = if value.type_name() == "float" {
            "; 1e9 is a float, and 10**9 an integer"
        } else {
            ""
        };
        Error::invalid(format!(
            "{what} must be an integer {bounds}, and not {}{hint}",
            brief(value)
        ))
        .into()
    })
}

fn push_split(parts: &[Value], words: &mut Vec<Word>) -> Run<()> {
    let mut count = 0;
    words.push(0);
    for part in parts {
        if part.as_list().is_some() && parts.len() == 1 || part.is_iterator() {
            return Err(Error::invalid(pick(
                "split takes its parts one by one: split(*parts)",
                "split 的各个部分要逐个给出：split(*parts)",
            ))
            .into());
        }
        count += push_parts(part, words)?;
    }
    words[0] = token_word(counted(count, Token::split)?);
    Ok(())
}

/// Appends what goes before the result of a move that scores `points`.
pub(crate) fn push_gain(points: &Value, words: &mut Vec<Word>) -> Run<()> {
    if matches!(points.data(), Some(Data::BigInt(big)) if i128::try_from(big).is_err()) {
        return Err(
            Error::limit(format!("a gain of {} does not fit in 128 bits", brief(points))).into()
        );
    }
    let points = bounded(points, "a gain", "that fits in 128 bits")?;
    token::push_gain(points, |token| words.push(token_word(token)));
    Ok(())
}

fn misshapen<T>(found: &Value) -> Run<T> {
    let found = brief(found);
    Err(Error::invalid(say!(
        "chance takes a list of (weight, result) pairs, but found {found}",
        "chance 的参数是 (权重, 结果) 的列表，但这里是 {found}"
    ))
    .into())
}

fn push_chance(pairs: &[Value], words: &mut Vec<Word>) -> Run<u8> {
    let (mut count, mut depth) = (0, 0);
    words.push(0);
    for pair in pairs {
        let both = pair.as_sequence();
        let Some([weight, result]) = both.as_deref() else { return misshapen(pair) };
        let weight = bounded(weight, "a weight", "from 0 to 2^64 - 1")?;
        if weight > 0 {
            token::push_weight(weight, |token| words.push(token_word(token)));
            depth = depth.max(push_result(result, words)?);
            count += 1;
        }
    }
    if count == 0 {
        return Err(Error::invalid(pick(
            "chance needs a result with a weight above 0",
            "chance 至少要有一个权重大于 0 的结果",
        ))
        .into());
    }
    words[0] = token_word(counted(count, Token::chance)?);
    Ok(depth + 1)
}

#[inline]
fn counted(count: usize, token: fn(usize) -> Token) -> Run<Token> {
    if count > Token::MOST_PARTS {
        return Err(Error::limit("one move has more than 2^28 parts").into());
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

/// `split`, `again`, `gain` or `chance`.
#[inline]
pub(crate) fn call(builtin: Builtin, arguments: Arguments, caller: &mut dyn Caller) -> Run<Value> {
    if let (Builtin::Split, [first, second], []) = (builtin, arguments.positional, arguments.names)
        && let Some((first, second)) = code::pack(first).zip(code::pack(second))
    {
        return Ok(result(&[token_word(Token::split(2)), first, second], 0));
    }
    assemble(builtin, arguments, caller)
}

fn assemble(builtin: Builtin, arguments: Arguments, caller: &mut dyn Caller) -> Run<Value> {
    thread_local!(static SCRATCH: Cell<Vec<Word>> = const { Cell::new(Vec::new()) });
    let (name, mut words) = (builtin.name(), SCRATCH.take());
    words.clear();
    let depth = match builtin {
        Builtin::Split => {
            arguments.keywords(name, [])?;
            push_split(arguments.positional, &mut words).map(|()| 0)?
        }
        Builtin::Again => match arguments.exactly(name, ["result"])? {
            [inner] if let Some((code, depth)) = as_result(inner) => {
                meter::spend(code.len())?;
                push_again(&code, &mut words);
                depth
            }
            [position] => {
                words.push(token_word(Token::AGAIN));
                push_result(position, &mut words)?
            }
        },
        Builtin::Gain => {
            let [points, inner] = arguments.exactly(name, ["points", "result"])?;
            push_gain(points, &mut words)?;
            push_result(inner, &mut words)? + 1
        }
        _ => match arguments.exactly(name, ["results"])? {
            [pairs] if pairs.as_sequence().is_none() && !pairs.is_iterator() => {
                return misshapen(pairs);
            }
            [pairs] => with_items(pairs, caller, |pairs| push_chance(pairs, &mut words))?,
        },
    };
    if depth > MOST_DEPTH {
        return Err(Error::limit(format!("results are nested more than {MOST_DEPTH} deep")).into());
    }
    meter::allocate(size_of_val(&*words))?;
    let made = result(&words, depth);
    SCRATCH.set(words);
    Ok(made)
}

/// A result as its user would write it.
fn to_text(code: &[Word]) -> String {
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
