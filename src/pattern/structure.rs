//! What the answer does not depend on, found by experiment.
//!
//! An abstraction keeps only some of an input. It holds if the solved inputs that it cannot tell
//! apart all have one answer, and there are enough of them for that to mean something.

mod abstractions;

use std::{hash::BuildHasher, sync::Arc};

use foldhash::{HashMap, HashSet, fast::FixedState};

use self::abstractions::{Abstraction, abstractions, number};
#[cfg(feature = "script")]
use crate::pattern::write::{Subject, describe_terms};
use crate::{
    pattern::{
        grammar::{Cost, Datum, Fold, Node, Op, View, folded},
        idioms::Idiom,
        search::{self, Kind, Reach, Root, Seed, Sort, Vocabulary},
        store::Store,
    },
    wording::pick,
};

/// How many cases, at most, the experiments look at.
const MOST_CASES: usize = 8000;
/// How many cases with a rarer answer must meet another under an abstraction.
const ENOUGH_PAIRS: usize = 40;
/// On about how many cases features are compared.
const DENSE_CASES: usize = 900;

/// That only a part of what some parameters hold seems to matter.
#[derive(Clone)]
pub(super) struct Finding {
    /// Says so, as a sentence without its full stop.
    pub(super) text: String,
    pub(super) slots: Vec<usize>,
    /// That part of a point.
    pub(super) key: Arc<Key<'static>>,
    /// Whether a search chose it among the features, and not from a short list.
    pub(super) is_picked: bool,
}

/// What the experiments found.
#[derive(Default)]
pub(super) struct Structure {
    pub(super) findings: Vec<Finding>,
    /// The input's own roots, each marked if its order does not matter.
    pub(super) roots: Vec<Root>,
    /// Other sets of roots that decide the answer.
    pub(super) reduced: Vec<Vec<Root>>,
    /// A set of roots for where those give no rule.
    pub(super) last_resort: Option<Vec<Root>>,
    /// A few numbers that decide it.
    determinants: Option<Vec<Node>>,
    /// In nanoseconds.
    pub(super) work: u64,
}

impl Structure {
    pub(super) fn of(evidence: &Store, vocabulary: &Vocabulary) -> Self {
        let (mut found, alphabet) = (Self::default(), &vocabulary.alphabet[..]);
        let mut lab = Experiments::new(evidence);
        let mut roots: Vec<Vec<Root>> =
            evidence.slots.iter().enumerate().map(|(at, it)| it.roots(at)).collect();
        for (at, slot) in evidence.slots.iter().enumerate() {
            let Some(root) =
                roots[at].first_mut().filter(|it| matches!(it.sort, Sort::List | Sort::Rows))
            else {
                continue;
            };
            let key = Arc::new(move |point: &[Datum]| vec![Some(sorted(&point[at]))]);
            if lab.holds(&[at], &*key) {
                let things =
                    if root.sort == Sort::Rows { pick("the rows of ", "各行") } else { "" };
                let text = say!(
                    "The order of {things}{} does not matter",
                    "{} {things}的顺序无关紧要",
                    slot.name()
                );
                found.findings.push(Finding { text, slots: vec![at], key, is_picked: false });
                root.is_ordered = false;
                lab.unordered.push(at);
            }
        }
        found.roots = roots.concat();
        // A table's rule is told in its own arguments, or failing that in the list of them.
        if evidence.early.is_some() {
            let list = Root::new(
                Op::Items.of(found.roots.iter().map(|it| &it.expr)),
                Sort::List,
                Kind::Size,
            );
            found.last_resort =
                (found.roots.len() > 2).then(|| [&found.roots[..], &[list]].concat());
            return found;
        }
        let has_lists = found.roots.iter().any(|root| root.sort != Sort::Number);
        let (own, mut other_lab) =
            (Vocabulary { roots: found.roots.clone(), ..vocabulary.clone() }, lab.clone());
        other_lab.work = 0;
        let ((), deciding) = rayon::join(
            || found.reduce(&mut lab, &roots, alphabet),
            || (has_lists && Idiom::Determinants.is_on()).then(|| other_lab.determinants(&own)),
        );
        deciding.into_iter().flatten().for_each(|set| found.add_determinants(set));
        found.work = lab.work + other_lab.work;
        found
    }

    /// Reduces each parameter as far as it can be; a list in up to two ways.
    fn reduce(&mut self, lab: &mut Experiments, roots: &[Vec<Root>], alphabet: &[char]) {
        let evidence = lab.evidence;
        let mut variants = [roots.to_vec(), roots.to_vec()];
        let mut counts = [0, 0];
        for candidates in abstractions(evidence, roots, alphabet)
            .into_iter()
            .filter(|_| Idiom::Abstractions.is_on())
        {
            let mut held: Vec<Vec<Node>> = Vec::new();
            for Abstraction { slots, kept, text } in candidates {
                let exprs: Vec<_> = kept.iter().map(|root| root.expr.clone()).collect();
                let is_weaker =
                    held.iter().any(|earlier| earlier.iter().all(|it| exprs.contains(it)));
                let key = key_of(&exprs);
                if held.len() == 2 || is_weaker || !lab.holds(&slots, &*key) {
                    continue;
                }
                if held.is_empty() {
                    self.findings.push(Finding {
                        text,
                        slots: slots.clone(),
                        key,
                        is_picked: false,
                    });
                }
                for variant in &mut variants[held.len()..] {
                    slots.iter().for_each(|at| variant[*at].clear());
                    variant[slots[0]].clone_from(&kept);
                }
                counts[held.len()] += 1;
                held.push(exprs);
            }
        }
        let changed = variants.iter().zip(counts).filter(|(_, count)| *count > 0);
        self.reduced =
            changed.map(|(roots, _)| roots.concat()).filter(|it| !it.is_empty()).collect();
        if evidence.has_hints() {
            let is_first = |root: &&Root| {
                root.sort == Sort::Number
                    || matches!(root.expr.op, Op::Arg(at) if evidence.slots[at].is_hint())
            };
            self.reduced.insert(0, self.roots.iter().filter(is_first).cloned().collect());
        }
    }

    /// Takes a few numbers that decide the answer as another set of roots, unless one has them all.
    fn add_determinants(&mut self, set: Vec<Seed>) {
        let exprs: Vec<_> = set.iter().map(|seed| seed.expr.clone()).collect();
        let has_all =
            |roots: &Vec<Root>| exprs.iter().all(|expr| roots.iter().any(|it| it.expr == *expr));
        if self.reduced.iter().any(has_all) {
            return;
        }
        let lists = self.roots.iter().filter(|root| root.sort == Sort::List).take(1);
        let lengths = lists
            .map(|list| Root { cost: 2, ..number(folded(Fold::Len, &list.expr), Kind::Tally) });
        // A gcd is often among them only for telling a single item from several.
        let root = |seed: Seed| Root {
            cost: if seed.expr.op == Op::Fold(Fold::Gcd) { 3 } else { 1 },
            ..number(seed.expr, seed.kind)
        };
        self.reduced.push(set.into_iter().map(root).chain(lengths).collect());
        self.determinants.get_or_insert(exprs);
    }

    /// The expressions of each set of [`Self::reduced`].
    pub(super) fn reduced_exprs(&self) -> Vec<Vec<Node>> {
        self.reduced.iter().map(|roots| roots.iter().map(|it| it.expr.clone()).collect()).collect()
    }

    /// That a few numbers decide the answer, if they do.
    #[cfg(feature = "script")]
    pub(super) fn determined(&self, subject: &Subject) -> Option<Finding> {
        let terms = self.determinants.as_ref()?;
        let text =
            say!("Nothing matters but {}", "结果只与 {} 有关", describe_terms(terms, subject));
        Some(Finding {
            text,
            slots: (0..subject.parameters.len()).collect(),
            key: key_of(terms),
            is_picked: true,
        })
    }
}

/// Whether the items of the list at `slot`, in any order, are all that matters of an input.
pub(super) fn is_decided_by(evidence: &Store, slot: usize) -> bool {
    let all: Vec<_> = (0..evidence.slots.len()).collect();
    Experiments::new(evidence).holds(&all, &|point| vec![Some(sorted(&point[slot]))])
}

fn key_of(exprs: &[Node]) -> Arc<Key<'static>> {
    let exprs = exprs.to_vec();
    Arc::new(move |point| exprs.iter().map(|expr| expr.datum(point)).collect())
}

fn sorted(datum: &Datum) -> Datum {
    match datum {
        Datum::Rows(rows) => {
            let mut rows = rows.to_vec();
            rows.sort();
            Datum::Rows(rows.into())
        }
        _ => View::Sorted.apply(datum, 0).unwrap_or_else(|| datum.clone()),
    }
}

pub(super) type Key<'a> = dyn Fn(&[Datum]) -> Vec<Option<Datum>> + Send + Sync + 'a;

#[derive(Clone)]
struct Experiments<'a> {
    evidence: &'a Store,
    /// The commonest value, if it is that of most cases.
    usual: Option<i64>,
    /// The parameters whose order does not matter, so that two orders are no pair.
    unordered: Vec<usize>,
    work: u64,
}

impl<'a> Experiments<'a> {
    fn new(evidence: &'a Store) -> Self {
        let is_usual = |value: &i64| {
            2 * evidence.cases.iter().filter(|it| it.value == *value).count() > evidence.cases.len()
        };
        Self { evidence, usual: (0..3).find(is_usual), unordered: Vec::new(), work: 0 }
    }

    /// Looks among all the simple features for a few that decide the answer: those that make the
    /// most inputs alike, and the plainest.
    fn determinants(&mut self, vocabulary: &Vocabulary) -> Vec<Vec<Seed>> {
        // Only among small values do many inputs share their features.
        let mut cases: Vec<_> =
            self.evidence.cases.iter().filter(|case| case.bulk() <= 16).collect();
        cases.sort_by_cached_key(|case| {
            let numbers = case.point.iter().flat_map(Datum::numbers);
            numbers.map(|x| x.unsigned_abs().min(1000)).sum::<u64>()
        });
        cases.truncate(4 * DENSE_CASES);
        if cases.is_empty() {
            return Vec::new();
        }
        let spread = cases.iter().step_by(cases.len() / DENSE_CASES + 1);
        let cases = spread.chain(cases.iter().take(DENSE_CASES / 4));
        let (points, values): (Vec<_>, Vec<_>) =
            cases.map(|case| (case.point.clone(), case.value)).unzip();
        let seeds = search::features(&points, vocabulary, Reach::plain(5, 2), &mut self.work);
        let slots: Vec<_> = (0..self.evidence.slots.len()).collect();
        let mut sets = search::determinants(seeds, &values, &mut self.work);
        let mut holds = |set: &Vec<Seed>| {
            let exprs: Vec<_> = set.iter().map(|seed| seed.expr.clone()).collect();
            self.holds(&slots, &*key_of(&exprs))
        };
        let Some(first) = sets.iter().take(6).position(&mut holds) else { return Vec::new() };
        let cost = |set: &Vec<Seed>| set.iter().map(|seed| seed.cost).sum::<Cost>();
        let first = sets.drain(..=first).next_back().expect("it was found");
        let plainest =
            sets.into_iter().min_by_key(cost).filter(|it| cost(it) < cost(&first) && holds(it));
        [first].into_iter().chain(plainest).collect()
    }

    /// Whether all the pairs of cases agree where `slots` are replaced by `key`, and enough count.
    fn holds(&mut self, slots: &[usize], key: &Key) -> bool {
        let (cases, hasher) = (&self.evidence.cases, FixedState::default());
        let (mut values, mut seen) = (HashMap::default(), HashSet::default());
        let (mut telling, mut large) = (0, 0);
        // The last cases are neighbours of others, and so make the most pairs.
        let skipped = cases.len().saturating_sub(MOST_CASES);
        let bulkiest = cases.iter().rev().take(200).map(|it| it.bulk()).max().unwrap_or(0);
        for case in cases
            .iter()
            .enumerate()
            .filter(|it| !(2000..2000 + skipped).contains(&it.0))
            .map(|it| it.1)
        {
            self.work += 500;
            let rest = case.point.iter().enumerate().filter(|it| !slots.contains(&it.0));
            let rest = rest.fold(0, |hash, it| hasher.hash_one((hash, it.1)));
            let class = hasher.hash_one((rest, key(&case.point)));
            let own = slots.iter().map(|at| {
                if self.unordered.contains(at) {
                    sorted(&case.point[*at])
                } else {
                    case.point[*at].clone()
                }
            });
            let is_new = seen.insert(own.fold(class, |hash, it| hasher.hash_one((hash, it))));
            match values.insert(class, case.value) {
                Some(value) if value != case.value => return false,
                Some(value) if is_new => {
                    telling += usize::from(Some(value) != self.usual);
                    large += usize::from(
                        2 * case.bulk() >= bulkiest.min(10)
                            && (case.magnitude() > 3 || case.bulk() > 6),
                    );
                }
                _ => {}
            }
        }
        telling >= ENOUGH_PAIRS && large >= ENOUGH_PAIRS
    }
}
