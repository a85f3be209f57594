//! What the guesser knows of the field, besides its grammar: forms that rules often take, which it
//! tries far sooner than their size would have it. Each can be turned off, to see what it earns.

use std::sync::LazyLock;

/// The environment variable that lists the idioms to turn off, with commas between.
const SWITCH: &str = "BOYI_WITHOUT_IDIOMS";

macro_rules! idioms {
    ($($(#[$meaning:meta])* $variant:ident $name:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Idiom { $($(#[$meaning])* $variant,)* }

        const NAMES: &[&str] = &[$($name,)*];
    };
}

idioms! {
    /// Only a list's totals, counts, runs, gaps, ends or middle matter.
    Abstractions "abstractions"
    /// The value is a simple term, less a small correction.
    Baseline "baseline"
    /// The ones in each binary place of the heaps are a multiple of some number.
    BitCounts "bit-counts"
    /// A value is folded up from the leaves of a tree.
    Climbs "climbs"
    /// The best place to cut a list, by the sums on each side.
    Cuts "cuts"
    /// A few features settle the value, whatever the rule on them is.
    Determinants "determinants"
    /// An integer is the list of its digits in some base.
    Digits "digits"
    /// The value of a list follows from that of the list less one item.
    Carried "carried"
    /// A pass along a list does one of two things at each item.
    Greedy "greedy"
    /// A part's value has no formula, and comes from its moves.
    Tables "tables"
    /// Pairs are cells, and what matters is how far each is from one of them.
    Distances "distances"
    /// A run allows a move for each item past its second.
    Excess "excess"
    /// A heap of Nim is one less than a term, as a gap is.
    GapHeaps "gap-heaps"
    /// Several integers are treated alike, as heaps.
    Heaps "heaps"
    /// A sum of many features, with small coefficients.
    Linear "linear"
    /// A feature is set against its mirror image.
    Mirrors "mirrors"
    /// The values repeat, or grow by a repeating step.
    Periods "periods"
    /// A rule is built around one number of a list, such as the top bit of its xor.
    Pivots "pivots"
    /// A rule is built on the terms that tell the most by themselves.
    Promotion "promotion"
    /// What matters is how many items two lists have in common.
    Overlaps "overlaps"
    /// The rule calls itself after halving the input, or after Euclid's step.
    Reductions "reductions"
    /// One number is carried along a list.
    Scans "scans"
    /// The losses thin out geometrically.
    Series "series"
    /// Each heap counts as one less.
    Shifts "shifts"
    /// The first or the last so many items, where the input says how many.
    Slices "slices"
    /// The game is a sum of parts.
    Sums "sums"
    /// An answer for each prefix of a list, with running values.
    Prefixes "prefixes"
    /// An answer that is a fraction, as a residue or as a decimal number.
    Fractions "fractions"
}

static OFF: LazyLock<Vec<String>> = LazyLock::new(|| {
    let list = std::env::var(SWITCH).unwrap_or_default();
    list.split(',').filter(|name| !name.is_empty()).map(str::to_owned).collect()
});

impl Idiom {
    pub(crate) fn is_on(self) -> bool {
        OFF.iter().all(|name| name != NAMES[self as usize])
    }
}

/// The names that `BOYI_WITHOUT_IDIOMS` may list. It is an error if it lists another.
pub(crate) fn idioms() -> crate::Result<&'static [&'static str]> {
    match OFF.iter().find(|name| !NAMES.contains(&name.as_str())) {
        Some(name) => {
            Err(crate::Error::invalid(format!("{SWITCH} lists `{name}`, which is no idiom")))
        }
        None => Ok(NAMES),
    }
}
