//! The numbers that can be drawn from an input's lists, words, grids and trees.

mod grids;
mod mirrors;
mod passes;
mod trees;
mod windows;

use super::{
    found::{Found, Job},
    heaps::aggregates,
    lanes::number,
    lists::Lists,
    loops::Loop,
    style::Kind,
    terms::Seed,
    vocabulary::{Point, Reach, Root, Sort, Vocabulary},
};
use crate::pattern::grammar::{
    Binary, Cost, Fold, Node, Op, Var, View, binary, each, folded, int, no_memory, plus, var,
};
use crate::pattern::idioms::Idiom;

/// How many jobs run together. Each leaves out what the earlier batches have found.
const BATCH: usize = 16;

/// The seeds for a search over `vocabulary` at `points`. Adds what it spends to `work`.
pub(crate) fn features(
    points: &[Point],
    vocabulary: &Vocabulary,
    reach: Reach,
    work: &mut u64,
) -> Vec<Seed> {
    let mut drawing = Drawing::new(points.len(), Vec::new(), vocabulary, reach);
    let of = |sort: Sort| vocabulary.roots.iter().filter(move |root| root.sort == sort);
    for root in of(Sort::Number) {
        let seed = Seed::at(points, &no_memory, (root.expr.clone(), root.cost, root.kind));
        drawing.found.insert(seed.clone());
        drawing.scalars.push(seed);
    }
    let heaps = of(Sort::Number).filter(|root| matches!(root.expr.op, Op::Arg(_)));
    let heaps: Vec<_> = heaps.map(|root| root.expr.clone()).collect();
    if heaps.len() > 1 && heaps.len() == vocabulary.roots.len() && Idiom::Heaps.is_on() {
        for (expr, cost) in aggregates(&heaps) {
            drawing.found.insert(Seed::at(
                points,
                &no_memory,
                (expr.clone(), cost, Kind::of(&expr)),
            ));
        }
    }
    let mut lists: Vec<_> = of(Sort::List).filter_map(|root| lists_of(points, root)).collect();
    lists.iter().for_each(|list| drawing.add_coordinates(list));
    of(Sort::Tree).for_each(|tree| drawing.of_tree(points, tree, &lists));
    of(Sort::Rows).for_each(|rows| drawing.of_rows(points, rows, &mut lists));
    drawing.of_lists(lists.clone());
    if Idiom::Overlaps.is_on() {
        drawing.add_overlaps(points);
    }
    if reach.views > 2 {
        drawing.of_windows(points, &lists);
    }
    if reach.views > 1
        && heaps.len() == vocabulary.roots.len()
        && heaps.len() <= 2
        && Idiom::Digits.is_on()
    {
        drawing.of_digits(&drawing.scalars.clone());
    }
    if reach.views > 1 && Idiom::Mirrors.is_on() {
        drawing.add_mirrors(points);
    }
    if reach.recurs && Idiom::Scans.is_on() {
        lists.iter().take(of(Sort::List).count()).for_each(|it| drawing.add_passes(it));
    }
    drawing.catch_up();
    *work += drawing.found.work;
    let mut seeds = drawing.found.seeds;
    // A comparison has the earlier seed on its right.
    seeds.splice(..0, vocabulary.numbers(10, points.len()));
    seeds
}

fn lists_of(points: &[Point], root: &Root) -> Option<Lists> {
    let data: Vec<_> = points.iter().map(|point| root.expr.datum(point)).collect::<Option<_>>()?;
    let lists: Vec<_> = data.iter().map(|it| Some(&**it.list()?)).collect::<Option<_>>()?;
    let lists = Lists::new((root.expr.clone(), root.cost, root.kind), lists);
    Some(Lists { is_ordered: root.is_ordered, ..lists })
}

/// Draws the features at some points: the inputs, or all the rows of their grids.
struct Drawing<'a> {
    found: Found<'a>,
    /// The jobs whose features are not yet among those found.
    pending: Vec<Job<'a>>,
    /// The numbers that a loop's body may use.
    scalars: Vec<Seed>,
    vocabulary: &'a Vocabulary,
    reach: Reach,
}

impl<'a> Drawing<'a> {
    fn new(points: usize, scalars: Vec<Seed>, vocabulary: &'a Vocabulary, reach: Reach) -> Self {
        let found = Found::new(points, reach.feature);
        Self { found, pending: Vec::new(), scalars, vocabulary, reach }
    }

    /// Has `job` done with the next batch, if there is work left.
    fn later(&mut self, job: impl FnOnce(&mut Found) + Send + 'a) {
        if self.found.work <= self.reach.work {
            self.pending.push(Box::new(job));
        }
        if self.pending.len() == BATCH {
            self.catch_up();
        }
    }

    fn catch_up(&mut self) {
        self.found.run(std::mem::take(&mut self.pending));
    }

    fn evaluate(&mut self, points: &'a [Point], expr: Node, cost: Cost, kind: Kind) {
        self.later(move |found| {
            found.work += 400 * points.len() as u64;
            found.insert(Seed::at(points, &no_memory, (expr, cost, kind)));
        });
    }

    fn run(&mut self, over: Loop, scalars: usize) {
        if over.cost < self.found.bound {
            let (scalars, vocabulary) = (self.scalars[..scalars].to_vec(), self.vocabulary);
            self.later(move |found| over.run(&scalars, vocabulary, found));
        }
    }

    /// A list that always has two or three items is so many of the input's own numbers, as the
    /// coordinates of a cell are.
    fn add_coordinates(&mut self, list: &Lists) {
        for index in 0..list.fixed_length().filter(|it| *it <= 3 && list.is_ordered).unwrap_or(0) {
            let values = (0..self.found.points).map(|at| Some(list.at(at)[index]));
            let item = (Op::At.of([&list.expr, &int(index as i64)]), list.cost, list.kind);
            self.scalars.push(Seed::with_values(item, values));
            self.found.insert(self.scalars[self.scalars.len() - 1].clone());
        }
    }

    /// What two lists have in common; and the items of one list that add up to one of the input's
    /// numbers, or differ by it.
    fn add_overlaps(&mut self, points: &'a [Point]) {
        let is_list = |root: &&Root| root.sort == Sort::List;
        let are_words = |root: &&Root| (root.sort, root.kind) == (Sort::Rows, Kind::Letter);
        let lists = self.vocabulary.roots.iter().filter(|it| is_list(it) || are_words(it));
        let pairs: Vec<_> = match lists.collect::<Vec<_>>()[..] {
            [one, other] if (one.sort, one.kind) == (other.sort, other.kind) => {
                vec![([one.expr.clone(), other.expr.clone()], one.cost + other.cost + 1)]
            }
            [list] if list.kind == Kind::Size && !list.is_ordered => {
                let (columns, x) = ([(Var::Item, list.expr.clone())], var(Var::Item));
                let moved =
                    |k: &Seed| [binary(Binary::Sub, &k.expr, &x), binary(Binary::Add, &x, &k.expr)];
                let lists = self.scalars.iter().flat_map(moved).map(|it| each(&columns, &it, None));
                lists.map(|other| ([list.expr.clone(), other], list.cost + 4)).collect()
            }
            _ => Vec::new(),
        };
        for (lists, cost) in pairs {
            self.evaluate(points, Op::Overlap.of(&lists), cost, Kind::Tally);
        }
    }

    fn of_lists(&mut self, mut roots: Vec<Lists>) {
        let alphabet = &self.vocabulary.alphabet;
        for word in roots.clone().iter().filter(|list| list.kind == Kind::Letter) {
            if alphabet.len() > 2 && alphabet.iter().all(char::is_ascii_digit) {
                roots.extend(word.seen(View::Digits, 1));
            } else if alphabet.len() > 6 && alphabet.iter().all(char::is_ascii_alphabetic) {
                roots.extend(word.seen(View::Ranks(alphabet[0]), 2));
            }
            for &letter in alphabet.iter().filter(|_| alphabet.len() <= 3 && word.is_ordered) {
                roots.extend(word.seen(View::RunsOf(letter), 2));
                roots.extend(word.seen(View::PlacesOf(letter), 3));
            }
        }
        let given = self.scalars.len();
        roots.iter().for_each(|list| self.add_folds(list, given));
        self.catch_up();
        // Besides the input's own numbers, a loop may use a list's length, extremes and totals.
        let is_basic = |seed: &&Seed| seed.cost == 2 && matches!(seed.expr.op, Op::Fold(_));
        let basic: Vec<_> = self.found.seeds.iter().filter(is_basic).take(6).cloned().collect();
        self.scalars.extend(basic.into_iter().map(|seed| match seed.expr.op {
            Op::Fold(Fold::Sum | Fold::Xor) => Seed { cost: 3, ..seed },
            _ => seed,
        }));
        let all = self.scalars.len();
        for peers in
            roots.chunk_by(|one, other| (&one.bounds, one.cost) == (&other.bounds, other.cost))
        {
            self.of_peers(peers, given);
        }
        if let [one, other] = &roots[..]
            && (one.kind, one.cost) == (other.kind, other.cost)
        {
            let both: Vec<_> =
                (0..self.found.points).map(|at| [one.at(at), other.at(at)].concat()).collect();
            let joined = (Op::Joined.of([&one.expr, &other.expr]), one.cost + 1, one.kind);
            let joined =
                Lists { is_ordered: false, ..Lists::new(joined, both.iter().map(|it| &it[..])) };
            self.add_folds(&joined, 0);
            if joined.kind != Kind::Letter {
                self.found.add_order_folds(&joined);
            }
        }
        for root in roots.into_iter().filter(|it| it.fixed_length().is_none_or(|length| length > 2))
        {
            let (least, bound) = (root.cost, self.found.bound - 1);
            for list in root.with_views(bound.min(least + self.reach.views)) {
                self.found.work += 40 * list.items.len() as u64;
                self.add_folds(&list, given);
                let mut plain = Loop::over(&[(Var::Item, &list)], list.cost);
                if list.cost > least + 1 + Cost::from(list.expr.op == Op::View(View::Distinct)) {
                    self.run(
                        Loop::over(
                            &[(Var::Item, &list)],
                            list.cost + Cost::from(list.cost > least + 2),
                        ),
                        given,
                    );
                    if list.kind != Kind::Letter && list.cost == least + 2 {
                        self.found.add_order_folds(&list);
                    }
                    continue;
                }
                if list.is_ordered {
                    plain = plain.indexed();
                    plain.needs |= if list.is_rearranged() { Var::Index.bit() } else { 0 };
                }
                let is_slice = matches!(
                    list.expr.op,
                    Op::View(
                        View::Evens | View::Odds | View::EvensFromEnd | View::Tail | View::Init
                    )
                );
                self.run(plain, if is_slice { given } else { all });
                if !is_slice && list.cost <= least + 1 && self.reach.views > 1 {
                    self.add_pairs(&list, given);
                }
            }
        }
        self.scalars.truncate(given);
    }

    /// Loops over lists of one length side by side: as they are, and two of them in other orders.
    fn of_peers(&mut self, peers: &[Lists], given: usize) {
        use View::*;
        let beside: Vec<_> = [Var::Item, Var::Other, Var::Third].into_iter().zip(peers).collect();
        if beside.len() > 1 {
            self.run(Loop::over(&beside, peers[0].cost), given);
        }
        let [one, other] = peers else { return };
        for (first, second) in
            [(None, Reversed), (Some(Sorted), Sorted), (Some(Sorted), Descending)]
        {
            let one = first.map_or(Some(one.clone()), |how| one.seen(how, 0));
            if let Some((one, other)) = one.zip(other.seen(second, 0)) {
                let columns = [(Var::Item, &one), (Var::Other, &other)];
                self.run(Loop::over(&columns, one.cost + 1), given);
            }
        }
    }

    /// The folds of one list, and its items at the ends, in the middle and at the given indices.
    fn add_folds(&mut self, list: &Lists, given: usize) {
        let Lists { expr, cost, kind, .. } = list;
        let length = |point: usize| list.at(point).len() as i64;
        for &fold in Fold::ALL.iter().filter(|it| *kind != Kind::Letter || **it == Fold::Len) {
            let row = fold.row();
            if if row.is_ordinal { list.is_ordered } else { !list.is_rearranged() } {
                let kind = if row.is_count { Kind::Tally } else { *kind };
                self.found.offer(
                    (cost + row.cost, kind),
                    |at| fold.apply(list.at(at)),
                    || folded(fold, expr),
                );
            }
        }
        if !list.is_ordered {
            return;
        }
        let mut item = |extra: Cost, index: Node, index_at: &dyn Fn(usize) -> Option<i64>| {
            let value_at = |at| list.at(at).get(usize::try_from(index_at(at)?).ok()?).copied();
            self.found.offer((cost + extra, *kind), value_at, || Op::At.of([expr, &index]));
        };
        let middle = binary(Binary::Div, &folded(Fold::Len, expr), &int(2));
        for (offset, extra) in [(0, 1), (1, 2)] {
            item(extra, int(offset), &|_| Some(offset));
            item(extra, int(-1 - offset), &|at| Some(length(at) - 1 - offset));
        }
        for (offset, extra) in [(0, 2), (-1, 3), (1, 3)] {
            item(extra, plus(&middle, offset), &|at| Some(length(at) / 2 + offset));
        }
        for (seed, offset) in self.scalars[..given].iter().flat_map(|it| [(it, -1), (it, 0)]) {
            let index_at = |at: usize| Some(number(seed.lanes[at])? + offset);
            item(1 + seed.cost, plus(&seed.expr, offset), &index_at);
        }
    }

    /// Loops over two views of `list` side by side.
    fn add_pairs(&mut self, list: &Lists, given: usize) {
        use View::*;
        let pairs = [
            (Some(Init), Tail, Var::Other, 1),
            (Some(FirstHalf), LastHalf, Var::Other, 2),
            (None, Reversed, Var::Other, 2),
            (Some(RunValues), RunLengths, Var::Times, 2),
            (Some(Distinct), Multiplicities, Var::Times, 2),
            (None, PrefixSums, Var::Other, 3),
            (None, PrefixMaxima, Var::Other, 3),
            (None, PrefixMinima, Var::Other, 3),
        ];
        for (one, other, name, extra) in pairs {
            let is_new = match other {
                Multiplicities | RunLengths => !list.is_rearranged(),
                Tail => true,
                PrefixSums => list.kind != Kind::Letter,
                PrefixMaxima | PrefixMinima => {
                    list.kind != Kind::Letter
                        && !matches!(list.expr.op, Op::View(Sorted | Descending))
                }
                _ => !matches!(list.expr.op, Op::View(Descending | Reversed)),
            };
            if is_new
                && (list.is_ordered || other == Multiplicities)
                && list.cost + extra + 3 <= self.found.bound
                && let Some(one) = one.map_or(Some(list.clone()), |how| list.seen(how, 0))
                && let Some(other) = list.seen(other, 0)
            {
                self.run(
                    Loop::over(&[(Var::Item, &one), (name, &other)], list.cost + extra),
                    given,
                );
            }
        }
    }
}
