//! Changes to rejected fields, each of which satisfies some rule that statements often have.

use hashbrown::HashSet;

use super::{
    Choices,
    sample::{Field, Form, Kind},
};

/// Proposal number `round` for a list whose values keep within a span; `None` after the last.
pub(super) type Remedy = fn(&Field, u64, usize, &mut Choices) -> Option<Vec<i64>>;

/// The numbers that a field may be given. Every letter may, since any can be the missing one.
fn window(field: &Field, span: u64) -> (i64, i64) {
    field.window(if field.form == Form::Letters { u64::MAX } else { span }, 2)
}

fn uniform(field: &Field, span: u64, choices: &mut Choices) -> Vec<i64> {
    field.numbers.iter().map(|_| choices.within(window(field, span))).collect()
}

/// For a single number that must be even, or the like, and for counts with a bounded product.
pub(super) fn near(field: &Field) -> Vec<i64> {
    let (&[own], Kind::Count { .. } | Kind::Value) = (&field.numbers[..], field.kind) else {
        return Vec::new();
    };
    let steps = [-1, 1, -2, -3, -4, -5, -6, -7].map(|by| field.step.saturating_mul(by));
    let mut near = Vec::from(steps.map(|step| own.saturating_add(step)));
    if field.kind != Kind::Value {
        near.extend((1..=own.max(1).ilog2()).map(|halvings| own >> halvings));
    }
    near.retain(|number| (field.least..=field.greatest).contains(number));
    near
}

/// For a single number that must be prime, or the like: those within so many steps, the nearest first.
pub(super) fn around(field: &Field, distances: std::ops::RangeInclusive<i64>) -> Vec<i64> {
    let (&[own], Kind::Count { .. } | Kind::Value) = (&field.numbers[..], field.kind) else {
        return Vec::new();
    };
    let both = |distance: i64| {
        [distance, -distance].map(|by| own.saturating_add(field.step.saturating_mul(by)))
    };
    distances
        .flat_map(both)
        .filter(|number| (field.least..=field.greatest).contains(number))
        .collect()
}

/// For a parity or a gcd.
pub(super) fn one_value(
    field: &Field,
    span: u64,
    round: usize,
    choices: &mut Choices,
) -> Option<Vec<i64>> {
    let mut numbers = (round < 9).then(|| field.numbers.clone())?;
    let (at, (least, greatest)) = (choices.index(numbers.len()), window(field, span));
    // A rule about how often a letter comes needs that letter, and the odd ones sort to the ends.
    numbers[at] = match round {
        3 => greatest,
        4 => least,
        _ => choices.within((least, greatest)),
    };
    Some(numbers)
}

/// For a rule that a pattern breaks, or that too few different values do.
pub(super) fn redrawn(
    field: &Field,
    span: u64,
    round: usize,
    choices: &mut Choices,
) -> Option<Vec<i64>> {
    let count = field.numbers.len() as u64;
    let spans = [span, span, span.max(count).saturating_mul(4), span.max(count.pow(2) << 8)];
    Some(uniform(field, *spans.get(round)?, choices))
}

/// For a list that must be sorted or distinct.
pub(super) fn ordered(
    field: &Field,
    span: u64,
    round: usize,
    choices: &mut Choices,
) -> Option<Vec<i64>> {
    let mut numbers = (round < 5).then(|| field.numbers.clone())?;
    numbers.sort_unstable();
    if round >= 2 {
        let (least, greatest) = field.window(span, numbers.len());
        let room = least.abs_diff(greatest).checked_sub(numbers.len() as u64 - 1)?;
        let mut gaps = choices.list(numbers.len(), 0, room);
        gaps.sort_unstable();
        numbers = (0..).zip(gaps).map(|(at, gap)| least.wrapping_add_unsigned(gap + at)).collect();
    }
    match round {
        1 | 4 => numbers.reverse(),
        2 => choices.shuffle(&mut numbers),
        _ => {}
    }
    Some(numbers)
}

/// For letters that must come just once, as a maze's start and goal do, or one of them twice.
pub(super) fn rare_letters(
    field: &Field,
    _: u64,
    round: usize,
    choices: &mut Choices,
) -> Option<Vec<i64>> {
    let letters = field.least.abs_diff(field.greatest).saturating_add(1);
    let sets = 1..(1_u32 << Some(letters).filter(|&count| count <= 12)?) - 1;
    let mut sets: Vec<_> = sets.filter(|set| set.count_ones() <= 3).collect();
    sets.sort_by_key(|set| set.count_ones());
    sets.truncate(48);
    let set = sets[round.checked_rem(sets.len())?];
    let is_rare = |letter: &i64| set >> (letter - field.least) & 1 == 1;
    let (mut numbers, common): (Vec<_>, Vec<_>) = (field.least..=field.greatest).partition(is_rare);
    if let Some(doubled) = (round / sets.len()).checked_sub(1) {
        (doubled < 2).then_some(())?;
        numbers.push(numbers[doubled % numbers.len()]);
    }
    // A maze with no walls has the most positions.
    let only = (choices.index(2) == 0).then(|| choices.pick(&common));
    numbers.resize_with(field.numbers.len(), || only.unwrap_or_else(|| choices.pick(&common)));
    choices.shuffle(&mut numbers);
    Some(numbers)
}

/// For a bounded sum.
pub(super) fn lowered(field: &Field, _: u64, round: usize, _: &mut Choices) -> Option<Vec<i64>> {
    let origin = field.origin();
    let furthest = field.numbers.iter().map(|number| number.abs_diff(origin)).max()?;
    let bits = Some(2 * round as u32).filter(|&bits| bits < 62 && furthest >> bits > 0)?;
    Some(field.numbers.iter().map(|number| origin + (number - origin) / (4 << bits)).collect())
}

/// If the rejected field ends a short line that has come before: how many fields a line has, and
/// how many lines before it were accepted.
pub(super) fn lines(fields: &[Field]) -> Option<(usize, usize)> {
    let last = fields.last()?;
    let period = 1 + fields.iter().rev().skip(1).take(8).position(|it| it.name == last.name)?;
    let mut lines = fields.rchunks_exact(period);
    let own = lines.next().filter(|own| own.iter().all(|field| field.numbers.len() <= 4))?;
    let is_alike = |line: &&[Field]| {
        let shape = |field: &Field| (field.name.clone(), field.numbers.len(), field.holds_values());
        line.iter().map(shape).eq(own.iter().map(|it| (it.name.clone(), it.numbers.len(), true)))
    };
    Some((period, lines.take_while(is_alike).count())).filter(|&(_, count)| count > 0)
}

/// If `fields` end in several lines that each have two numbers with the same bounds: four times as
/// many lines, in which those are different pairs that rise.
pub(super) fn rising_pairs(fields: &[Field], choices: &mut Choices) -> Option<Vec<Field>> {
    const FEWEST_LINES: usize = 6;
    let [.., one, other] = fields else { return None };
    let is_single = |it: &Field| it.kind == Kind::Value && it.form == Form::Plain;
    let are_peers = (one.least, one.greatest) == (other.least, other.greatest);
    let ends_pair = |at: &usize| fields[*at].name == other.name && fields[at - 1].name == one.name;
    let (mut ends, mut longer) =
        (Vec::from_iter((1..fields.len()).filter(ends_pair)), fields.to_vec());
    (are_peers && is_single(one) && is_single(other) && ends.len() >= FEWEST_LINES).then_some(())?;
    let (count, line) = (ends.len(), &fields[ends[ends.len() - 2] + 1..]);
    for _ in 0..3 * count {
        longer.extend_from_slice(line);
        ends.push(longer.len() - 1);
    }
    let (mut pairs, bounds) = (HashSet::new(), (one.least, one.greatest));
    let drawn = (0..12 * ends.len()).map(|_| [(); 2].map(|()| choices.within(bounds)));
    let rising =
        drawn.map(|[x, y]| [x.min(y), x.max(y)]).filter(|it| it[0] < it[1] && pairs.insert(*it));
    for (end, [low, high]) in ends.into_iter().zip(rising) {
        (longer[end - 1].numbers, longer[end].numbers) = (vec![low], vec![high]);
    }
    Some(longer)
}

/// A new line, in which numbers with the same bounds compare as they do in `model`.
pub(super) fn imitation(model: &[Field], span: u64, choices: &mut Choices) -> Vec<Field> {
    let mut line = model.to_vec();
    for (at, field) in model.iter().enumerate() {
        let is_peer =
            |other: &Field| (other.least, other.greatest) == (field.least, field.greatest);
        if model[..at].iter().any(is_peer) {
            continue;
        }
        let peers = line.iter_mut().filter(|other| is_peer(other));
        let numbers: Vec<_> = peers.flat_map(|other| &mut other.numbers).collect();
        let mut old: Vec<_> = numbers.iter().map(|number| **number).collect();
        old.sort_unstable();
        old.dedup();
        let mut new: Vec<_> = old.iter().map(|_| choices.within(window(field, span))).collect();
        new.sort_unstable();
        new.dedup();
        if new.len() == old.len() {
            numbers.into_iter().for_each(|it| *it = new[old.partition_point(|own| own < it)]);
        }
    }
    line
}

/// A stretch of each of the lists that have one length.
pub(super) struct Piece(Vec<Vec<i64>>);

impl Piece {
    pub(super) fn then(&self, next: &Self) -> Self {
        Self(self.0.iter().zip(&next.0).map(|(own, next)| [&own[..], next].concat()).collect())
    }
}

/// A rejected case, with its lists of one length left open.
pub(super) struct Frame {
    fields: Vec<Field>,
    /// The indexes of those lists, and of the counts that give their length.
    lists: Vec<usize>,
    counts: Vec<usize>,
    span: u64,
}

impl Frame {
    pub(super) fn new(fields: &[Field], length: usize, span: u64) -> Self {
        let all = |is_wanted: &dyn Fn(&Field) -> bool| {
            Vec::from_iter((0..fields.len()).filter(|&at| is_wanted(&fields[at])))
        };
        let lists = all(&|it| it.kind == Kind::List && it.numbers.len() == length);
        let counts = all(&|it| matches!(it.kind, Kind::Count { .. } | Kind::Value))
            .into_iter()
            .filter(|&at| fields[at].numbers == [length as i64])
            .collect();
        let mut fields = fields.to_vec();
        lists.iter().for_each(|&at| fields[at].numbers = Vec::new());
        // Cutting a large tree down for each small piece would take far longer than reading the piece.
        fields.iter_mut().filter(|it| it.kind == Kind::Tree).for_each(|it| it.numbers = Vec::new());
        Self { fields, lists, counts, span }
    }

    pub(super) fn piece(&self, length: usize, choices: &mut Choices) -> Piece {
        let stretch = |&at: &usize| {
            (0..length).map(|_| choices.within(window(&self.fields[at], self.span))).collect()
        };
        Piece(self.lists.iter().map(stretch).collect())
    }

    /// `fields`, with `piece` as their lists.
    pub(super) fn placed(&self, piece: &Piece, fields: &[Field]) -> Vec<Field> {
        let mut fields = fields.to_vec();
        self.lists.iter().zip(&piece.0).for_each(|(&at, list)| fields[at].numbers.clone_from(list));
        fields
    }

    /// The case whose lists are just `piece`.
    pub(super) fn around(&self, piece: &Piece) -> Vec<Field> {
        let mut fields = self.placed(piece, &self.fields);
        self.counts.iter().for_each(|&at| fields[at].numbers[0] = piece.0[0].len() as i64);
        fields
    }
}
