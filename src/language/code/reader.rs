//! The value in the bytes of a long code.

use num_bigint::BigInt;

use super::{
    BIG_INTEGER, COUNTER, DEFAULTDICT, DICT, FALSE, FLOAT, FROZENSET, INTEGER, LIST, NONE, SET,
    STRING, TRUE, TUPLE, Word,
};
use crate::language::{
    syntax::Builtin,
    values::{Run, Table, TableKind, Value, meter},
};

pub(super) struct Reader<'a> {
    pub(super) words: &'a [Word],
    pub(super) at: usize,
}

impl Reader<'_> {
    #[inline]
    pub(super) fn byte(&mut self) -> u8 {
        self.at += 1;
        (self.words[(self.at - 1) / 8] >> ((self.at - 1) % 8 * 8)) as u8
    }

    fn varint(&mut self) -> u64 {
        let (mut number, mut shift) = (0, 0);
        loop {
            let byte = self.byte();
            number |= u64::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return number;
            }
            shift += 7;
        }
    }

    fn bytes(&mut self) -> Vec<u8> {
        let (length, start) = (self.varint() as usize, self.at);
        self.at += length;
        let mut bytes = Vec::from_iter(
            self.words[start / 8..self.at.div_ceil(8)].iter().flat_map(|it| it.to_le_bytes()),
        );
        bytes.drain(..start % 8);
        bytes.truncate(length);
        bytes
    }

    fn values(&mut self) -> Run<Vec<Value>> {
        let count = self.varint() as usize;
        meter::allocate(count * size_of::<Value>())?;
        let mut values = Vec::with_capacity(count);
        for _ in 0..count {
            values.push(self.value()?);
        }
        Ok(values)
    }

    fn table(&mut self, kind: TableKind) -> Run<Value> {
        let (mut values, mut table) = (self.values()?.into_iter(), Table::default());
        while let Some(key) = values.next() {
            table.insert(
                key,
                if kind.is_set() { None } else { values.next() }.unwrap_or(Value::None),
            )?;
        }
        Ok(Value::table(kind, table))
    }

    pub(super) fn value(&mut self) -> Run<Value> {
        Ok(match self.byte() {
            small @ ..INTEGER => Value::Int(small.into()),
            INTEGER => {
                let zigzag = self.varint();
                Value::Int((zigzag >> 1) as i64 ^ -((zigzag & 1) as i64))
            }
            FLOAT => Value::Float(self.varint()),
            BIG_INTEGER => BigInt::from_signed_bytes_le(&self.bytes()).into(),
            STRING => Value::text(&*String::from_utf8_lossy(&self.bytes())),
            TUPLE => Value::tuple(self.values()?.into()),
            LIST => Value::list(self.values()?.into()),
            FROZENSET => self.table(TableKind::Frozenset)?,
            SET => self.table(TableKind::Set)?,
            DICT => self.table(TableKind::Dict)?,
            COUNTER => self.table(TableKind::Counter)?,
            DEFAULTDICT => {
                let (make, _dict) = (Builtin::ALL[self.varint() as usize].0, self.byte());
                self.table(TableKind::Defaultdict(Value::Builtin(make)))?
            }
            FALSE => Value::False,
            TRUE => Value::True,
            NONE => Value::None,
        })
    }
}
