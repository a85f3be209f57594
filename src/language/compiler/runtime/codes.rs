//! Positions and results, to and from the codes that the interpreter gives them.

use std::hint::select_unpredictable;

use super::{
    arena::Arena,
    calls::Given,
    context::Context,
    image::Importer,
    object::{Kind, Tagged},
};
use crate::{
    engine::token::{self, Token},
    language::{
        code::{self, FALSE, INTEGER, Item, NONE, STRING, TRUE, TUPLE, Word, token_word},
        results,
        syntax::Builtin,
        values::{Value, compare, iterate, packed},
    },
};

/// Deeper positions and results are left to the interpreter, which has the limits.
const MOST_DEPTH: u32 = 32;
const MOST_BYTES: usize = 1 << 24;

#[inline]
fn push_varint(mut number: u64, bytes: &mut Vec<u8>) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

#[inline(always)]
fn push_integer(whole: i64, bytes: &mut Vec<u8>) {
    let zigzag = (whole << 1 ^ whole >> 63) as u64;
    if (0..INTEGER.into()).contains(&whole) {
        bytes.push(whole as u8);
    } else if zigzag >> 35 == 0 {
        // All its bytes are written at once, and the spare ones dropped.
        let count = (zigzag | 1).ilog2() as usize / 7 + 1;
        let digits = (0..5).fold(0, |all, at| all | (zigzag >> (7 * at) & 0x7F) << (8 * at));
        let marks = 0x80_8080_8080 & ((1 << (8 * (count - 1))) - 1);
        bytes.extend_from_slice(&((digits | marks) << 8 | u64::from(INTEGER)).to_le_bytes());
        bytes.truncate(bytes.len() - 7 + count);
    } else {
        bytes.push(INTEGER);
        push_varint(zigzag, bytes);
    }
}

/// As [`push_integer`], with no branch, for those from -64 to 127: a board's free cells are often -1.
#[inline(always)]
fn push_small_integers(items: &[Tagged], bytes: &mut Vec<u8>) {
    let mut end = bytes.len();
    bytes.resize(end + 2 * items.len(), 0);
    for whole in items.iter().map(|it| it.bits() >> 2) {
        let first = select_unpredictable(whole < 0, INTEGER, whole as u8);
        bytes[end..][..2].copy_from_slice(&[first, !(whole << 1) as u8]);
        end += 1 + usize::from(whole < 0);
    }
    bytes.truncate(end);
}

#[inline(always)]
fn push_value(value: Tagged, bytes: &mut Vec<u8>, depth: u32) -> Option<()> {
    match value.as_int() {
        Some(whole) => push_integer(whole, bytes),
        None => push_other(value, bytes, depth)?,
    }
    Some(())
}

fn push_other(value: Tagged, bytes: &mut Vec<u8>, depth: u32) -> Option<()> {
    let Some((kind, items)) = value.as_sequence() else {
        bytes.push(if value == Tagged::NONE {
            NONE
        } else if value.as_number()? == 1 {
            TRUE
        } else {
            FALSE
        });
        return Some(());
    };
    let bits = items.iter().fold(0, |all, item| all | item.bits());
    bytes.push(if kind == Kind::Str { STRING } else { TUPLE });
    push_varint(items.len() as u64, bytes);
    match kind {
        Kind::Str if bits < 128 << 3 => bytes.extend(items.iter().map(|it| (it.bits() >> 3) as u8)),
        Kind::Tuple if bits & !(127 << 2) == 0 => {
            bytes.extend(items.iter().map(|it| (it.bits() >> 2) as u8))
        }
        Kind::Tuple
            if bits & 3 == 0 && items.iter().all(|it| (-64..128).contains(&(it.bits() >> 2))) =>
        {
            push_small_integers(items, bytes)
        }
        Kind::Tuple if bits & 3 == 0 => {
            items.iter().for_each(|it| push_integer(it.bits() >> 2, bytes))
        }
        Kind::Tuple if depth < MOST_DEPTH && bytes.len() < MOST_BYTES => {
            items.iter().try_for_each(|&item| push_value(item, bytes, depth + 1))?;
        }
        _ => return None,
    }
    Some(())
}

fn take_varint(bytes: &mut &[u8]) -> Option<u64> {
    let length = bytes.iter().position(|&byte| byte < 0x80)? + 1;
    Some(
        bytes
            .split_off(..length)?
            .iter()
            .rfold(0, |high, &byte| high << 7 | u64::from(byte & 0x7F)),
    )
}

#[inline]
fn take_value(bytes: &mut &[u8], arena: &mut Arena) -> Option<Tagged> {
    match *bytes.split_off_first()? {
        small @ ..INTEGER => Some(Tagged::count(small.into())),
        INTEGER if let &[zigzag @ ..0x80, ref rest @ ..] = *bytes => {
            *bytes = rest;
            Some(Tagged::narrow(i64::from(zigzag >> 1) ^ -i64::from(zigzag & 1)))
        }
        tag => take_tagged(tag, bytes, arena),
    }
}

fn take_tagged(tag: u8, bytes: &mut &[u8], arena: &mut Arena) -> Option<Tagged> {
    match tag {
        INTEGER => {
            take_varint(bytes).and_then(|it| Tagged::int((it >> 1) as i64 ^ -((it & 1) as i64)))
        }
        STRING => {
            let length = take_varint(bytes)? as usize;
            let text = bytes.split_off(..length).filter(|text| text.is_ascii())?;
            Some(
                arena
                    .filled(Kind::Str, length, |_, at| Some(Tagged::letter(text[at].into())))?
                    .finished(),
            )
        }
        TUPLE => Some(
            arena
                .filled(Kind::Tuple, take_varint(bytes)? as usize, |arena, _| {
                    take_value(bytes, arena)
                })?
                .tagged(),
        ),
        FALSE | TRUE => Some(Tagged::truth(tag == TRUE)),
        NONE => Some(Tagged::NONE),
        _ => None,
    }
}

impl Context {
    /// The position with this code.
    #[inline]
    pub(crate) fn decode(&mut self, position: &[Word]) -> Option<Tagged> {
        if let &[word] = position
            && packed::length(word) > 0
        {
            return Some(self.arena.unpacked(word)?.tagged());
        }
        if let Some(wholes) = code::as_wide(position)
            && let Some(tuple) =
                self.arena.filled(Kind::Tuple, wholes.len(), |_, at| Tagged::int(wholes[at]))
        {
            return Some(tuple.tagged());
        }
        let is_in_order = cfg!(target_endian = "little") && code::as_wide(position).is_none();
        let native = is_in_order
            .then(|| take_value(&mut bytemuck::cast_slice(&position[1..]), &mut self.arena));
        native.flatten().or_else(|| {
            let (value, known) =
                (code::decode(Item::Long(position)).ok()?, &mut Default::default());
            Importer { arena: &mut self.arena, known, is_lasting: false, words: 0 }
                .import(&value, true, 0)
        })
    }

    #[inline(always)]
    fn push_position(&mut self, value: Tagged) -> Option<()> {
        let (kind, items) = match value.as_sequence() {
            Some(sequence) => sequence,
            None if let Some(word) = packed::field(value.as_int()?, packed::BITS) => {
                self.words.push(word);
                return Some(());
            }
            None => (Kind::List, &[][..]),
        };
        let (width, mut bits, mut fields) = (packed::WIDTHS[items.len().min(15)], 0, 0);
        for item in items {
            (bits, fields) = (bits | item.bits(), fields << width | (item.bits() >> 2) as Word);
        }
        if kind == Kind::Tuple && bits & 3 == 0 {
            let are_small =
                (1..=packed::LONGEST).contains(&items.len()) && bits >> (width + 1) == 0;
            let word = match are_small {
                true => Some((items.len() as Word) << packed::BITS | fields),
                false => packed::pack(items.iter().map(|item| Some(item.bits() >> 2))),
            };
            if let Some(word) = word {
                self.words.push(word);
                return Some(());
            } else if (1..=code::LONGEST_WIDE).contains(&items.len()) {
                self.words.push(code::wide_header(items.len()));
                self.words.extend(items.iter().map(|item| (item.bits() >> 2) as Word));
                return Some(());
            }
        }
        let (tag, shift, are_bytes) = match kind {
            Kind::Str => (STRING, 3, bits < 128 << 3),
            _ => (TUPLE, 2, kind == Kind::Tuple && bits & !(127 << 2) == 0),
        };
        // Most long positions are a tag, a length and a byte for each item.
        if are_bytes && items.len() < 128 {
            let word = |items: &[Tagged]| {
                items
                    .iter()
                    .rfold(0, |high, item| high << 8 | (item.bits() >> shift) as Word & 0xFF)
            };
            let (first, rest) = items.split_at(items.len().min(6));
            let (whole, last) = rest.as_chunks::<8>();
            self.words.extend([
                code::long_header(2 + items.len()),
                word(first) << 16 | (items.len() as Word) << 8 | Word::from(tag),
            ]);
            self.words.extend(whole.iter().map(|eight| word(eight)));
            self.words.extend((!last.is_empty()).then(|| word(last)));
            return self.spend(1 + (2 + items.len()) / 8);
        }
        self.bytes.clear();
        push_value(value, &mut self.bytes, 0)?;
        let length = self.bytes.len();
        self.spend(1 + length / 8)?;
        self.bytes.extend([0; 7]);
        self.words.push(code::long_header(length));
        self.words.extend(self.bytes.as_chunks().0.iter().map(|&bytes| Word::from_le_bytes(bytes)));
        Some(())
    }

    /// Appends the code of a position or any other result, and gives its depth.
    #[inline]
    fn push_result(&mut self, value: Tagged) -> Option<u32> {
        if let Some(result) = value.of_kind(Kind::Result) {
            self.words.extend(result.code());
            return self.spend(result.length.get() / 4).map(|()| result.number.get());
        }
        self.push_position(value).map(|()| 0).or_else(|| {
            let (mut words, mut depth) = (Vec::new(), 0);
            self.interpret(&[value], |copies, _| {
                // Machine code lists a move early, and a list may yet change before `moves` returns.
                compare::hash(&copies[0])?;
                depth = results::push_result(&copies[0], &mut words)?;
                Ok(Value::None)
            })?;
            self.words.extend(words);
            Some(depth.into())
        })
    }

    /// Lists a move that may score `points`, and may give another turn.
    #[inline(always)]
    pub(super) fn list_move(
        &mut self,
        points: Option<Tagged>,
        again: bool,
        mut target: Tagged,
    ) -> Option<()> {
        if target.kind().is_none_or(|kind| kind <= Kind::Str)
            && let Some(points) = points.map_or(Some(None), |it| it.as_number().map(Some))
        {
            self.close_words();
            points.inspect(|&it| {
                token::push_gain(it.into(), |token| self.words.push(token_word(token)))
            });
            self.words.extend(again.then_some(token_word(Token::AGAIN)));
            let listed = self.push_result(target);
            self.words.reserve(64);
            self.open_words();
            return listed.filter(|_| self.words.len() < self.limits.memory_bytes() / 32).map(drop);
        }
        if again {
            target = self.call_builtin(Builtin::Again, Given { all: &[target], names: &[] })?;
        }
        if let Some(points) = points {
            target =
                self.call_builtin(Builtin::Gain, Given { all: &[points, target], names: &[] })?;
        }
        self.list(&[target])
    }

    /// Lists one move for each of `results`.
    fn list(&mut self, results: &[Tagged]) -> Option<()> {
        self.close_words();
        let most = self.limits.memory_bytes() / 32;
        let listed = results.iter().try_for_each(|&result| {
            self.push_result(result).filter(|_| self.words.len() < most).map(drop)
        });
        self.words.reserve(64);
        self.open_words();
        listed
    }

    /// Lists the moves in what `moves` has returned.
    pub(super) fn list_all(&mut self, mut moves: Tagged) -> Option<()> {
        let object = moves.object()?;
        moves = match object.kind {
            Kind::Tuple | Kind::Str => return None,
            Kind::Dict => self
                .arena
                .filled(Kind::List, object.length.get(), |_, at| Some(object.value(at)))?
                .tagged(),
            Kind::Foreign
                if matches!(
                    object.origin()?.type_name(),
                    "list"
                        | "set"
                        | "frozenset"
                        | "iterator"
                        | "deque"
                        | "dict_keys"
                        | "dict_values"
                        | "dict_items"
                ) =>
            {
                self.interpret(&[moves], |copies, machine| {
                    Ok(Value::list(iterate::collect(&copies[0], machine)?))
                })?
            }
            _ => moves,
        };
        let results = self.items(&moves)?;
        self.count += results.len() as u64;
        self.spend(results.len()).and_then(|()| self.list(results))
    }

    /// `split`, `again`, `gain` or `chance`, in their plain uses.
    pub(super) fn result(&mut self, builtin: Builtin, arguments: &[Tagged]) -> Option<Tagged> {
        self.close_words();
        let start = self.words.len();
        let depth = self.assemble(builtin, arguments).filter(|&depth| depth < MOST_DEPTH);
        let made = depth.and_then(|depth| self.arena.result(&self.words[start..], depth));
        self.words.truncate(start);
        self.open_words();
        Some(made?.tagged())
    }

    fn assemble(&mut self, builtin: Builtin, arguments: &[Tagged]) -> Option<u32> {
        self.spend(arguments.len())?;
        match (builtin, arguments) {
            (Builtin::Split, parts) => {
                self.words.push(token_word(Token::split(parts.len())));
                parts.iter().try_for_each(|&part| self.push_position(part)).map(|()| 0)
            }
            (Builtin::Again, &[position]) => {
                self.words.push(token_word(Token::AGAIN));
                self.push_position(position).map(|()| 0)
            }
            (Builtin::Gain, &[points, result]) => {
                token::push_gain(points.as_number()?.into(), |token| {
                    self.words.push(token_word(token))
                });
                Some(self.push_result(result)? + 1)
            }
            (Builtin::Chance, [pairs])
                if matches!(pairs.kind(), Some(Kind::List | Kind::Tuple | Kind::Iterator)) =>
            {
                let (header, mut count, mut depth) = (self.words.len(), 0, 0);
                self.words.push(0);
                for pair in self.items(pairs)? {
                    let (Kind::Tuple | Kind::List, &[weight, result]) = pair.as_sequence()? else {
                        return None;
                    };
                    let weight = u64::try_from(weight.as_number()?).ok()?;
                    if weight > 0 {
                        token::push_weight(weight, |token| self.words.push(token_word(token)));
                        (count, depth) = (count + 1, depth.max(self.push_result(result)?));
                    }
                }
                self.words[header] = token_word(Token::chance(count));
                (count > 0).then_some(depth + 1)
            }
            _ => None,
        }
    }
}
