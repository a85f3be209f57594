//! Values as 64-bit words, which any thread can read and the engine can number.
//!
//! A word's top four bits say what it is. An integer, or a short tuple of small integers, is one
//! word. A short tuple of larger ones is a header and a word for each. Any other value is a header
//! and then its bytes. A value has only one code, so positions
//! are equal exactly when their codes are. Between positions stand the engine's other tokens.

mod reader;

use smallvec::SmallVec;

use self::reader::Reader;
pub(crate) use super::values::packed::Word;
use super::values::{
    Data, Run, Table, TableKind, Value, meter,
    packed::{self, BITS, PAYLOAD, field},
    text::{brief, to_literal},
};
use crate::{Error, engine::token::Token, error::shorten, memory::saturated, wording::pick};

const LONG: Word = 14;
const TOKEN: Word = 15;

/// This bit of a header says that each word after it is an integer of a tuple, which has at most so many.
const WIDE: Word = 1 << (BITS - 1);
pub(crate) const LONGEST_WIDE: usize = 5;

const MOST_DEPTH: usize = 200;
const MOST_BYTES: usize = 1 << 26;
const MOST_INTEGER_BITS: u64 = 1 << 20;

/// What stands at the front of a run of words.
#[derive(Clone, Copy)]
pub(crate) enum Item<'a> {
    Packed(Word),
    /// With its header.
    Long(&'a [Word]),
    Token(Token),
}

/// The items of a run of words.
#[inline]
pub(crate) fn items(mut words: &[Word]) -> impl Iterator<Item = Item<'_>> {
    std::iter::from_fn(move || {
        let &first = words.first()?;
        let (item, length) = match first >> BITS {
            ..LONG => (Item::Packed(first), 1),
            LONG => (Item::Long(&words[..length(first)]), length(first)),
            _ => (Item::Token(Token::from_bits(first as u32)), 1),
        };
        words = &words[length..];
        Some(item)
    })
}

/// Appends a code. Most are a few words, for which a call of `memcpy` costs more than it saves.
#[inline(always)]
pub(crate) fn append(code: &[Word], words: &mut Vec<Word>) {
    if code.len() > 8 {
        words.extend_from_slice(code);
    } else {
        code.iter().for_each(|&word| words.push(word));
    }
}

impl Item<'_> {
    pub(crate) fn push_to(self, words: &mut Vec<Word>) {
        match self {
            Self::Packed(word) => words.push(word),
            Self::Long(long) => words.extend_from_slice(long),
            Self::Token(token) => words.push(token_word(token)),
        }
    }
}

#[inline]
pub(crate) fn token_word(token: Token) -> Word {
    TOKEN << BITS | Word::from(token.bits())
}

#[inline(always)]
pub(crate) fn as_token(word: Word) -> Option<Token> {
    (word >> BITS == TOKEN).then(|| Token::from_bits(word as u32))
}

/// Whether a word is a whole position.
#[inline(always)]
pub(crate) fn is_packed(word: Word) -> bool {
    word >> BITS < LONG
}

/// The first word of a long code with so many bytes.
#[inline(always)]
pub(crate) fn long_header(bytes: usize) -> Word {
    LONG << BITS | bytes as Word
}

/// The first word of the code of a tuple of so many integers, which do not fit in one word.
#[inline(always)]
pub(crate) fn wide_header(length: usize) -> Word {
    long_header(8 * length) | WIDE
}

/// The integers of a position with such a code.
#[inline(always)]
pub(crate) fn as_wide(code: &[Word]) -> Option<&[i64]> {
    (code[0] == wide_header(code.len() - 1)).then(|| bytemuck::cast_slice(&code[1..]))
}

/// How many words the code that starts with `first` has.
#[inline(always)]
pub(crate) fn length(first: Word) -> usize {
    if first >> BITS == LONG { 1 + (first as u32 as usize).div_ceil(8) } else { 1 }
}

/// A word that is no packed value, and holds `place`.
pub(crate) fn reference(place: usize) -> Word {
    LONG << BITS | place as Word
}

/// The place in a word that [`reference`] made.
#[inline]
pub(crate) fn referent(word: Word) -> Option<usize> {
    (word >> BITS == LONG).then_some((word & PAYLOAD) as usize)
}

/// The one word of a value that has one.
#[inline(always)]
pub(crate) fn pack(value: &Value) -> Option<Word> {
    match *value {
        Value::Int(whole) => field(whole, BITS),
        Value::Packed(word) => Some(word),
        _ => None,
    }
}

#[inline]
fn push_integer(value: i64, words: &mut Vec<Word>) {
    match field(value, BITS) {
        Some(word) => words.push(word),
        None => {
            let mut writer = Writer::new(words, false);
            writer.integer(value);
            writer.finish();
        }
    }
}

/// Appends the codes of a table's arguments: each by itself for a `start`, and without one as the
/// position that they stand for.
#[inline]
pub(crate) fn push_arguments(arguments: &[i64], for_start: bool, words: &mut Vec<Word>) {
    if for_start || arguments.len() == 1 {
        arguments.iter().for_each(|&argument| push_integer(argument, words));
    } else {
        push_tuple(arguments, words);
    }
}

#[inline]
fn push_tuple(values: &[i64], words: &mut Vec<Word>) {
    match packed::pack(values.iter().copied().map(Some)) {
        Some(word) => words.push(word),
        None if (1..=LONGEST_WIDE).contains(&values.len()) => {
            words.push(wide_header(values.len()));
            words.extend(values.iter().map(|&value| value as Word));
        }
        None => {
            let mut writer = Writer::new(words, false);
            writer.header(TUPLE, values.len());
            values.iter().for_each(|&value| writer.integer(value));
            writer.finish();
        }
    }
}

/// Appends the code of a position.
#[inline]
pub(crate) fn push_position(value: &Value, words: &mut Vec<Word>) -> Run<()> {
    match pack(value) {
        Some(word) => words.push(word),
        // Inside a tuple these are meant; alone they are a slip, such as a missing `return`.
        None if value.is_none() || value.as_bool().is_some() => {
            return Err(no_position(value).into());
        }
        None => push_long(value, false, 0, words)?,
    }
    Ok(())
}

/// Appends the code of a value that may hold floats, sets and dicts too.
pub(crate) fn push_data(value: &Value, words: &mut Vec<Word>) -> Run<()> {
    match pack(value) {
        Some(word) => words.push(word),
        None => push_long(value, true, 0, words)?,
    }
    Ok(())
}

fn push_long(value: &Value, is_data: bool, depth: usize, words: &mut Vec<Word>) -> Run<()> {
    if let (0, Some(Data::Tuple(items))) = (depth, value.data())
        && items.len() <= LONGEST_WIDE
        && let wholes =
            items.iter().map(|it| if let Value::Int(whole) = *it { Some(whole) } else { None })
        && let Some(wholes) = wholes.collect::<Option<SmallVec<[_; LONGEST_WIDE]>>>()
    {
        push_tuple(&wholes, words);
        return check_room(words);
    }
    let mut writer = Writer::new(words, is_data);
    writer.value(value, depth)?;
    meter::spend(writer.length / 8)?;
    writer.finish();
    check_room(words)
}

/// Codes are copied once or twice more before the engine can count them.
#[inline]
pub(crate) fn check_room(words: &[Word]) -> Run<()> {
    if words.len() < 1024 { Ok(()) } else { meter::check_room(4 * size_of_val(words)) }
}

#[cold]
fn no_position(value: &Value) -> Error {
    let hint = match value.type_name() {
        "deque" | "iterator" | "range" | "dict_keys" | "dict_values" | "dict_items" => pick(
            "; write a tuple, as in (1, 2) or tuple(items)",
            "；请写成元组，例如 (1, 2) 或 tuple(items)",
        ),
        "set" => pick(
            "; write frozenset(items) or tuple(sorted(items))",
            "；请写 frozenset(items) 或 tuple(sorted(items))",
        ),
        "dict" | "Counter" | "defaultdict" => {
            pick("; write tuple(sorted(table.items()))", "；请写 tuple(sorted(table.items()))")
        }
        "float" => pick(
            "; `//` divides integers, where `/` gives a float",
            "；整除要用 `//`，`/` 得到的是浮点数",
        ),
        "NoneType" => pick("; is a `return` missing?", "；是不是漏了 `return`？"),
        "bool" => pick("; WIN and LOSS end the game", "；要结束游戏，请用 WIN 和 LOSS"),
        "result" => pick(
            "; it goes around a position, not inside one",
            "；它要套在局面外面，不能放在局面里面",
        ),
        _ => "",
    };
    Error::invalid(say!(
        "a position is made of integers, strings, tuples and lists, but {} is of type {}{hint}",
        "局面只能由整数、字符串、元组和列表组成，但 {} 的类型是 {}{hint}",
        brief(value),
        value.type_name()
    ))
}

/// Bytes below this one are themselves.
pub(crate) const INTEGER: u8 = 242;
const COUNTER: u8 = 243;
/// The built-in that makes its missing values follows, and then a dict.
const DEFAULTDICT: u8 = 244;
const FLOAT: u8 = 245;
const FROZENSET: u8 = 246;
const SET: u8 = 247;
const BIG_INTEGER: u8 = 248;
pub(crate) const STRING: u8 = 249;
pub(crate) const TUPLE: u8 = 250;
const LIST: u8 = 251;
const DICT: u8 = 252;
pub(crate) const FALSE: u8 = 253;
pub(crate) const TRUE: u8 = 254;
pub(crate) const NONE: u8 = 255;

struct Writer<'a> {
    words: &'a mut Vec<Word>,
    header: usize,
    length: usize,
    is_data: bool,
}

impl<'a> Writer<'a> {
    fn new(words: &'a mut Vec<Word>, is_data: bool) -> Self {
        words.push(0);
        Self { header: words.len() - 1, words, length: 0, is_data }
    }

    fn finish(self) {
        self.words[self.header] = long_header(self.length);
    }

    #[inline]
    fn byte(&mut self, byte: u8) {
        if self.length.is_multiple_of(8) {
            self.words.push(0);
        }
        self.words[self.header + 1 + self.length / 8] |= Word::from(byte) << (self.length % 8 * 8);
        self.length += 1;
    }

    fn varint(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.byte(number as u8 | 0x80);
            number >>= 7;
        }
        self.byte(number as u8);
    }

    fn header(&mut self, tag: u8, count: usize) {
        self.byte(tag);
        self.varint(count as u64);
    }

    fn bytes(&mut self, tag: u8, bytes: &[u8]) {
        self.header(tag, bytes.len());
        let (first, rest) = bytes.split_at(bytes.len().min(self.length.wrapping_neg() % 8));
        let (whole, last) = rest.as_chunks();
        first.iter().for_each(|&byte| self.byte(byte));
        self.words.extend(whole.iter().map(|&eight| Word::from_le_bytes(eight)));
        self.length += 8 * whole.len();
        last.iter().for_each(|&byte| self.byte(byte));
    }

    #[inline]
    fn integer(&mut self, value: i64) {
        if (0..INTEGER.into()).contains(&value) {
            return self.byte(value as u8);
        }
        self.byte(INTEGER);
        self.varint((value << 1 ^ value >> 63) as u64);
    }

    fn values<'v>(
        &mut self,
        tag: u8,
        count: usize,
        values: impl Iterator<Item = &'v Value>,
        depth: usize,
    ) -> Run<()> {
        self.header(tag, count);
        for value in values {
            match *value {
                Value::Int(whole) => self.integer(whole),
                _ => self.value(value, depth + 1)?,
            }
        }
        Ok(())
    }

    /// Equal sets have one code: integers come in their order, and the rest in that of their codes.
    fn frozenset(&mut self, table: &Table, depth: usize) -> Run<()> {
        let (mut words, mut members) = (Vec::new(), Vec::new());
        for entry in table.inner().iter() {
            let start = words.len();
            meter::spend(8)?;
            push_long(&entry.key, self.is_data, depth + 1, &mut words)?;
            members.push((entry.key.as_int(), start..words.len()));
        }
        members.sort_unstable_by_key(|(whole, place)| (*whole, &words[place.clone()]));
        self.header(FROZENSET, members.len());
        for (_, place) in members {
            let mut reader = Reader { words: &words[place.start + 1..], at: 0 };
            (0..words[place.start] & PAYLOAD).for_each(|_| self.byte(reader.byte()));
        }
        Ok(())
    }

    fn value(&mut self, value: &Value, depth: usize) -> Run<()> {
        if depth > MOST_DEPTH {
            return Err(
                Error::limit(format!("a value is nested more than {MOST_DEPTH} deep")).into()
            );
        }
        match (value, value.data()) {
            (&Value::Int(whole), _) => self.integer(whole),
            (Value::None, _) => self.byte(NONE),
            (Value::False, _) => self.byte(FALSE),
            (Value::True, _) => self.byte(TRUE),
            (&Value::Packed(word), _) => {
                self.header(TUPLE, packed::length(word));
                packed::fields(word).for_each(|whole| self.integer(whole));
            }
            _ if let Some(text) = value.as_str() => self.bytes(STRING, text.as_bytes()),
            (_, Some(Data::Tuple(items))) => {
                self.values(TUPLE, items.len(), items.iter(), depth)?
            }
            (_, Some(Data::BigInt(big))) if big.bits() > MOST_INTEGER_BITS => {
                return Err(Error::limit("an integer in a position has more than 2^20 bits").into());
            }
            (_, Some(Data::BigInt(big))) => self.bytes(BIG_INTEGER, &big.to_signed_bytes_le()),
            (_, Some(Data::Table(TableKind::Frozenset, table))) => {
                self.frozenset(&table.borrow(), depth)?
            }
            (_, Some(Data::List(items))) => {
                self.values(LIST, items.borrow().len(), items.borrow().iter(), depth)?
            }
            _ if !self.is_data => return Err(no_position(value).into()),
            (Value::Float(bits), _) => {
                self.byte(FLOAT);
                self.varint(*bits);
            }
            (_, Some(&Data::Range(range))) => {
                meter::allocate(saturated(range.length).saturating_mul(size_of::<Value>()))?;
                self.header(LIST, range.length as usize);
                let held = range.length.min(MOST_BYTES as u64);
                (0..held).for_each(|at| self.integer(range.get(at)));
            }
            (_, Some(Data::Table(TableKind::Set, table))) => {
                let table = table.borrow();
                self.values(
                    SET,
                    table.inner().len(),
                    table.inner().iter().map(|it| &it.key),
                    depth,
                )?;
            }
            (_, Some(Data::Table(kind, table))) => {
                let tag = match kind {
                    TableKind::Counter => COUNTER,
                    TableKind::Defaultdict(Value::Builtin(make)) => {
                        self.header(DEFAULTDICT, *make as usize);
                        DICT
                    }
                    TableKind::Defaultdict(_) => {
                        let why = pick(
                            "a defaultdict in a case must be made with a built-in, such as list, set or int",
                            "用例里的 defaultdict 必须用内置类型构造，例如 list、set 或 int",
                        );
                        return Err(Error::invalid(why).into());
                    }
                    _ => DICT,
                };
                let table = table.borrow();
                let pairs = table.inner().iter().flat_map(|it| [&it.key, &it.value]);
                self.values(tag, 2 * table.inner().len(), pairs, depth)?;
            }
            _ => {
                return Err(Error::invalid(format!(
                    "a case holds numbers, strings, tuples, lists, sets and dicts, but {} is of type {}{}",
                    brief(value),
                    value.type_name(),
                    value.list_hint()
                ))
                .into());
            }
        }
        if self.length > MOST_BYTES {
            return Err(Error::limit("a position or a case takes more than 64 MiB").into());
        }
        Ok(())
    }
}

/// The value that an item is the code of. Only a limit can make it fail.
#[inline]
pub(crate) fn decode(item: Item) -> Run<Value> {
    Ok(match item {
        Item::Packed(word) if word >> BITS == 0 => Value::Int(packed::integer(word)),
        Item::Packed(word) => Value::Packed(word),
        Item::Long(long) if let Some(wholes) = as_wide(long) => {
            Value::tuple(wholes.iter().map(|&whole| Value::Int(whole)).collect::<Vec<_>>().into())
        }
        Item::Long(long) => Reader { words: &long[1..], at: 0 }.value()?,
        Item::Token(_) => Value::None,
    })
}

/// An item as its user would write it, in full.
pub(crate) fn to_text(item: Item) -> String {
    meter::freely(|| to_literal(&decode(item)?)).unwrap_or_else(|_| "…".into())
}

/// Adds the position at the front of `words` to an error. A limit is often a missing base case,
/// which the position shows.
#[cold]
pub(crate) fn while_expanding(error: Error, words: &[Word]) -> Error {
    let position = items(words).next().map(to_text).unwrap_or_default();
    error.with_note(say!(
        "while expanding the position {}",
        "发生在展开局面 {} 时",
        shorten(position)
    ))
}
