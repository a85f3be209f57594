//! The checkpoint file. `docs/heap-checkpoints.md` gives the format.

use std::{
    fs::File,
    io::{self, BufReader, Read, Write},
    path::Path,
};

use crc32fast::Hasher;

use super::{
    Rule,
    nim::{Nim, Values, each_width},
};
use crate::{Error, Limit, Result, memory::mebibytes, write_atomically};

const MAGIC: &[u8; 8] = b"BOYIHEAP";
const VERSION: u32 = 1;
/// The magic, the version, the width, the count and the length of the rule.
const HEADER_BYTES: u64 = 8 + 4 + 4 + 8 + 4;
const CHECKSUM_BYTES: u64 = 4;
/// Values are converted this many at a time.
const BATCH: usize = 1 << 16;

pub(super) fn save(path: &Path, rule: &Rule, values: &Values) -> Result<()> {
    write_atomically(path, |out| each_width!(values, values => write(out, rule, values)))
}

fn write<V: Nim>(out: &mut dyn Write, rule: &Rule, values: &[V]) -> io::Result<()> {
    let rule = rule.to_string();
    let mut checksum = Hasher::new();
    let mut put = |bytes: &[u8]| {
        checksum.update(bytes);
        out.write_all(bytes)
    };
    put(MAGIC)?;
    put(&VERSION.to_le_bytes())?;
    put(&(size_of::<V>() as u32).to_le_bytes())?;
    put(&(values.len() as u64).to_le_bytes())?;
    put(&(rule.len() as u32).to_le_bytes())?;
    put(rule.as_bytes())?;
    for batch in values.chunks(BATCH) {
        let batch: Vec<V> = batch.iter().map(|value| value.little_endian()).collect();
        put(bytemuck::cast_slice(&batch))?;
    }
    out.write_all(&checksum.finalize().to_le_bytes())
}

/// The values saved at `path`, or `None` if there is no such file.
pub(super) fn load(path: &Path, rule: &Rule, memory: u64) -> Result<Option<Values>> {
    let size = match path.metadata() {
        Ok(found) if found.is_file() => found.len(),
        Ok(_) => return Err(refusal(path, "is not a regular file")),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(cause) => return Err(Error::file(path, &cause)),
    };
    let file = File::open(path).map_err(|cause| Error::file(path, &cause))?;
    let mut reader = Reader { path, input: BufReader::new(file), checksum: Hasher::new() };
    if size < MAGIC.len() as u64 || reader.array()? != *MAGIC {
        return Err(refusal(path, "is not a boyi checkpoint, or is damaged at its start"));
    }
    let version = u32::from_le_bytes(reader.array()?);
    if version != VERSION {
        let why = format!("is damaged, or from a newer boyi: its format version is {version}");
        return Err(refusal(path, &why));
    }
    let width = u32::from_le_bytes(reader.array()?);
    let count = u64::from_le_bytes(reader.array()?);
    let rule_bytes = u32::from_le_bytes(reader.array()?);
    let promised = u128::from(count) * u128::from(width)
        + u128::from(HEADER_BYTES + u64::from(rule_bytes) + CHECKSUM_BYTES);
    if promised != u128::from(size) {
        let why = format!("is damaged: it has {size} bytes and its header promises {promised}");
        return Err(refusal(path, &why));
    }
    let mut saved_rule = vec![0; rule_bytes as usize];
    reader.fill(&mut saved_rule)?;
    let same_game = saved_rule == rule.to_string().as_bytes();
    let keep = same_game && count * u64::from(width) <= memory.max(1);
    let values = match width {
        1 => Values::Narrow(reader.values(count, keep)?),
        2 => Values::Medium(reader.values(count, keep)?),
        4 => Values::Wide(reader.values(count, keep)?),
        _ => return Err(refusal(path, "is damaged: its values have no valid width")),
    };
    if reader.checksum.clone().finalize() != u32::from_le_bytes(reader.array()?) {
        return Err(refusal(path, "is damaged: its checksum does not match"));
    }
    if !same_game {
        let saved_rule = String::from_utf8_lossy(&saved_rule);
        let why = format!("is a checkpoint of {}, not of {rule}", saved_rule.escape_debug());
        return Err(refusal(path, &why));
    }
    if !keep {
        return Err(Error::reached(
            Limit::Memory,
            format!(
                "{}: its {count} values need more than {} of memory",
                path.display(),
                mebibytes(memory)
            ),
        ));
    }
    if !values.is_plausible() {
        return Err(refusal(path, "is damaged: it holds values that no game has"));
    }
    Ok(Some(values))
}

fn refusal(path: &Path, why: &str) -> Error {
    Error::invalid(format!(
        "{} {why}. It is left as it is; to start afresh, name a file that does not exist",
        path.display()
    ))
}

/// Reads a checkpoint and sums what it has read.
struct Reader<'a> {
    path: &'a Path,
    input: BufReader<File>,
    checksum: Hasher,
}

impl Reader<'_> {
    fn fill(&mut self, bytes: &mut [u8]) -> Result<()> {
        self.input.read_exact(bytes).map_err(|cause| match cause.kind() {
            io::ErrorKind::UnexpectedEof => refusal(self.path, "is damaged: it is cut short"),
            _ => Error::file(self.path, &cause),
        })?;
        self.checksum.update(bytes);
        Ok(())
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let mut bytes = [0; N];
        self.fill(&mut bytes)?;
        Ok(bytes)
    }

    /// Reads `count` values, and returns them if told to `keep` them.
    fn values<V: Nim>(&mut self, count: u64, keep: bool) -> Result<Vec<V>> {
        let mut values = Vec::new();
        let mut buffer = vec![V::ZERO; count.min(BATCH as u64) as usize];
        for done in (0..count).step_by(BATCH) {
            let batch = &mut buffer[..(count - done).min(BATCH as u64) as usize];
            self.fill(bytemuck::cast_slice_mut(batch))?;
            if keep {
                values.extend(batch.iter().map(|value| value.little_endian()));
            }
        }
        Ok(values)
    }
}
