//! Proofs of arithmetic periods, `G(n + p) = G(n) + s` with `s > 0`.
//!
//! The values seen so far are continued by that formula, and two finite checks show that the
//! continued sequence obeys the mex rule for ever: no move keeps a heap's value, and some move
//! reaches each smaller one. `docs/heap-periods.md` has the proof, and the names used here.

use fixedbitset::FixedBitSet;
use num_integer::Integer;

use super::{moves::Moves, nim::Values, period::seen_period};

/// A proved arithmetic period: `G(n + length) = G(n) + saltus` for every `n >= start`. The length
/// and the start are the least possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ArithmeticPeriod {
    /// The period.
    pub length: u64,
    /// The first heap, counting from 0, from which the formula holds.
    pub start: u64,
    /// What the values gain in one period. It is not 0.
    pub saltus: u64,
}

impl ArithmeticPeriod {
    /// The value of any heap, from `values` that reach through the first period.
    pub(super) fn value(self, values: &Values, heap: u64) -> u64 {
        let rounds = heap.saturating_sub(self.start) / self.length;
        u64::from(values.get((heap - rounds * self.length) as usize)) + rounds * self.saltus
    }

    /// The period that `values` prove, if they prove one within `room` bytes. O(n²) where they
    /// show one, and else O(n log n).
    pub(super) fn prove(moves: &Moves, values: &Values, room: usize) -> Option<Self> {
        let period = Self::seen(moves, values)?;
        let induction = Induction::new(period, moves, values)?;
        let holds = induction.bytes() <= room
            && induction.no_move_keeps_a_value()
            && induction.every_smaller_value_is_reached();
        holds.then_some(period)
    }

    /// The least period that the later half of `values` follows.
    fn seen(moves: &Moves, values: &Values) -> Option<Self> {
        // The proof needs moves that leave three heaps.
        moves.triples.first()?;
        let step = |heap| values.get(heap).wrapping_sub(values.get(heap - 1));
        let steps = seen_period(&Vec::from_iter((1..values.len()).map(step)))?;
        let (length, start) = (steps.length, steps.start);
        let [before, after] = [start, start + length].map(|heap| values.get(heap as usize));
        (after > before).then(|| Self { length, start, saltus: (after - before).into() })
    }

    /// What a move to `wanted`, which is below its value, leaves of a heap past the `values` that
    /// proved this period.
    pub(super) fn parts_worth(
        self,
        moves: &Moves,
        values: &Values,
        heap: u64,
        wanted: u64,
    ) -> Option<Vec<u64>> {
        let induction = Induction::new(self, moves, values)?;
        let (stride, rise) = (induction.stride as u64, induction.rise as u64);
        let excess = heap + 1 - values.len() as u64;
        let rises = excess.div_ceil(stride).min(wanted.saturating_sub(induction.low as u64) / rise);
        let levels = excess.saturating_sub(rises * stride).div_ceil(2 * stride);
        let heap = (heap - (rises + 2 * levels) * stride) as usize;
        let wanted = (wanted - rises * rise) as usize;

        let Witness { main, rest, count } = Witnesses::new(&induction).find(heap, wanted)?;
        let others = match count {
            2 => {
                // The most even pair is level if any is.
                let xor = wanted ^ induction.values[main];
                let fits = |&part: &usize| induction.pair(part, rest) == xor;
                let part = (1..=rest / 2).rev().find(fits)?;
                [part, rest - part]
            }
            _ => [0, rest],
        };
        let mut parts = others.map(|part| part as u64 + levels * stride).to_vec();
        parts.push(main as u64 + rises * stride);
        parts.retain(|&part| part > 0);
        parts.sort_unstable();
        Some(parts)
    }
}

/// The constants of the proof, for one period and the values that show it.
struct Induction<'a> {
    period: ArithmeticPeriod,
    moves: &'a Moves,
    table: &'a Values,
    values: Vec<usize>,
    /// `u`: the first heap that can be a part and follows the period.
    regular: usize,
    /// `W`: a power of two, which cuts a value into its low bits and its high bits.
    low: usize,
    /// `S`: the least gain, by whole periods, that leaves the low bits alone.
    rise: usize,
    /// `P`: the tokens that gain it.
    stride: usize,
}

impl<'a> Induction<'a> {
    /// `None` if the values are too few.
    fn new(period: ArithmeticPeriod, moves: &'a Moves, table: &'a Values) -> Option<Self> {
        let values = Vec::from_iter((0..table.len()).map(|heap| table.get(heap) as usize));
        let (length, saltus) = (period.length as usize, period.saltus as usize);
        let regular = period.start.max(1) as usize;
        // How far each value is from the line of slope saltus / length, times the length.
        let offset = |heap: usize| (length * values[heap]) as i128 - (saltus * heap) as i128;
        let offsets = (0..regular + length).map(offset);
        let spread = 3 * offsets.clone().max()? - offsets.min()?;
        let most_shared = (spread / (2 * length as i128)) as usize;
        // Any power of two above that is sound. One that is too small for the rest loses proofs.
        let low = (most_shared.max(*values[..regular].iter().max()?) + 1).next_power_of_two();
        let low = low.max(1 << saltus.trailing_zeros());
        let rise = low.lcm(&saltus);
        let stride = (rise / saltus).checked_mul(length)?;
        let window = values.len().checked_sub(stride.checked_mul(2)?)?;
        let is_long_enough = window >= regular
            && moves.whole.last().is_none_or(|&take| take < values.len())
            && values[window..].iter().all(|&value| value >= low + rise);
        is_long_enough.then_some(Self { period, moves, table, values, regular, low, rise, stride })
    }

    fn bytes(&self) -> usize {
        self.values.len() * (self.low / 4 + 128)
    }

    /// The value of `part` together with what it leaves of `tokens`.
    fn pair(&self, part: usize, tokens: usize) -> usize {
        self.values[part] ^ self.values[tokens - part]
    }

    /// A move that kept a value would have parts that share no high bit. So it is enough to look
    /// with the high bits added, and under that sum a stride can be taken off any large part.
    fn no_move_keeps_a_value(&self) -> bool {
        let (values, mask) = (&self.values[..self.regular + self.stride], self.low - 1);
        let join = |one: usize, other: usize| one + other - 2 * (one & other & mask);
        let longest = [&self.moves.takes, &self.moves.splits, &self.moves.triples];
        let longest = longest.into_iter().flatten().max().unwrap_or(&0) + 3 * values.len();
        let continued = |heap| self.period.value(self.table, heap as u64) as usize;
        let continued = Vec::from_iter((0..longest).map(continued));

        let keeps = |takes: &[usize], tokens: usize, value: usize| {
            takes.iter().any(|take| continued[tokens + take] == value)
        };
        if (1..values.len()).any(|part| keeps(&self.moves.takes, part, values[part])) {
            return false;
        }
        let mut pairs = FixedBitSet::with_capacity(2 * values.iter().max().unwrap_or(&0) + 1);
        (2..2 * values.len() - 1).all(|tokens| {
            pairs.clear();
            for part in (tokens + 1).saturating_sub(values.len()).max(1)..=tokens / 2 {
                pairs.insert(join(values[part], values[tokens - part]));
            }
            let by_two = |take: &usize| pairs.contains(continued[tokens + take]);
            let by_three = |take: &usize| {
                (1..values.len()).any(|third| {
                    let (whole, own) = (continued[tokens + third + take], values[third]);
                    let high = (whole & !mask).checked_sub(own & !mask);
                    high.is_some_and(|high| pairs.contains(high | (whole ^ own) & mask))
                })
            };
            !self.moves.splits.iter().any(by_two) && !self.moves.triples.iter().any(by_three)
        })
    }

    fn every_smaller_value_is_reached(&self) -> bool {
        let witnesses = Witnesses::new(self);
        (self.values.len() - 2 * self.stride..self.values.len())
            .all(|heap| (0..self.values[heap]).all(|value| witnesses.find(heap, value).is_some()))
    }
}

/// A move that leaves a `main` heap, unless that is 0, and `rest` tokens in `count` heaps whose
/// xor has no high bit.
struct Witness {
    main: usize,
    rest: usize,
    count: usize,
}

/// Finds moves that larger heaps can copy.
struct Witnesses<'a> {
    induction: &'a Induction<'a>,
    heaps_by_value: Vec<Vec<usize>>,
    /// For each number of tokens, the low values of its splits in two: of all, and of those whose
    /// parts both follow the period.
    pairs: [FixedBitSet; 2],
}

impl<'a> Witnesses<'a> {
    fn new(induction: &'a Induction) -> Self {
        let Induction { values, low, regular, .. } = induction;
        let mut heaps_by_value = vec![Vec::new(); values.iter().max().unwrap_or(&0) + low];
        let mut pairs = [(); 2].map(|()| FixedBitSet::with_capacity(values.len() * low));
        for (tokens, &value) in values.iter().enumerate() {
            heaps_by_value[value].push(tokens);
            for part in 1..=tokens / 2 {
                let xor = induction.pair(part, tokens);
                if xor < *low {
                    pairs[0].insert(tokens * low + xor);
                    if part >= *regular {
                        pairs[1].insert(tokens * low + xor);
                    }
                }
            }
        }
        Self { induction, heaps_by_value, pairs }
    }

    /// A move from `heap` to `wanted` that is rising and level where the proof needs it to be.
    /// A rising move's main heap follows the period, and a level move has two others that do.
    fn find(&self, heap: usize, wanted: usize) -> Option<Witness> {
        let Induction { moves, values, regular, low, rise, .. } = self.induction;
        let (rising, level) = (wanted >= *low, wanted < low + rise);
        for xor in 0..*low {
            let mains = self.heaps_by_value[wanted ^ xor].iter();
            for &main in mains.filter(|&main| !rising || main >= regular) {
                for (parts, takes) in [(3, &moves.triples), (2, &moves.splits), (1, &moves.takes)] {
                    let count = parts - usize::from(main > 0);
                    let fits = |&rest: &usize| match count {
                        0 => !level && rest == 0 && xor == 0,
                        1 => !level && rest > 0 && values[rest] == xor,
                        2 => self.pairs[usize::from(level)].contains(rest * low + xor),
                        _ => false,
                    };
                    let mut rests = takes.iter().filter_map(|take| heap.checked_sub(main + take));
                    if let Some(rest) = rests.find(fits) {
                        return Some(Witness { main, rest, count });
                    }
                }
            }
        }
        None
    }
}
