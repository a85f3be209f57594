//! Ways to make an input smaller. They need not keep it valid: a replay sees to that.

use std::ops::Range;

use crate::format::{Case, Edge, Field, Kind, Sample, graphs, rooted, trees};

/// Changes the cases, or gives `None` where it does not apply to them.
pub(super) type Edit = Box<dyn Fn(&mut Vec<Case>) -> Option<()> + Sync>;

/// Each pass lists edits for an input. Those that do most for one run come first.
pub(super) const PASSES: [fn(&Sample) -> Vec<Edit>; 8] = [
    fewer_cases,
    shorter_tails,
    fewer_but_greater,
    all_values,
    fewer_items,
    plainer_trees,
    plainer_graphs,
    single_values,
];

/// Values are lowered one by one only in inputs of so few numbers.
const FEW_NUMBERS: usize = 200;

fn edit(change: impl Fn(&mut Vec<Case>) -> Option<()> + Sync + 'static) -> Edit {
    Box::new(change)
}

/// The powers of two up to `most`, from the greatest down.
fn steps(most: u64) -> impl Iterator<Item = u64> + Clone {
    (0..u64::BITS - most.leading_zeros()).rev().map(|power| 1 << power)
}

/// Runs of `count` items to drop: long ones first, and of each length a few evenly spread.
fn runs(count: usize) -> impl Iterator<Item = Range<usize>> {
    steps(count as u64).map(|length| length as usize).flat_map(move |length| {
        let stride = if count <= 24 { 1 } else { length.max(count / 16) };
        (0..=count - length).step_by(stride).map(move |start| start..start + length)
    })
}

/// Each field with its case's index and its own.
fn placed(sample: &Sample) -> impl Iterator<Item = ((usize, usize), &Field)> {
    let cases = sample.cases.iter().enumerate().take(FEW_NUMBERS);
    cases.flat_map(|(case, fields)| {
        fields.iter().enumerate().map(move |(at, field)| ((case, at), field))
    })
}

fn counts(sample: &Sample) -> impl Iterator<Item = ((usize, usize), usize)> {
    let counts = placed(sample).filter(|(_, field)| matches!(field.kind, Kind::Count { .. }));
    counts.map(|(place, field)| (place, field.numbers[0].max(0) as usize))
}

fn value_fields(cases: &mut [Case]) -> impl Iterator<Item = &mut Field> {
    cases.iter_mut().flatten().filter(|field| field.holds_values())
}

fn fewer_cases(sample: &Sample) -> Vec<Edit> {
    let half = |keeps_first: bool| {
        edit(move |cases| {
            let second = cases.split_off(cases.len() / 2);
            if !keeps_first {
                *cases = second;
            }
            (!cases.is_empty()).then_some(())
        })
    };
    let without = |run: Range<usize>| {
        edit(move |cases| {
            (run.end <= cases.len() && run.len() < cases.len())
                .then(|| drop(cases.drain(run.clone())))
        })
    };
    let halves = steps(sample.cases.len() as u64).flat_map(|_| [half(true), half(false)]);
    halves.chain(runs(sample.cases.len()).map(without)).collect()
}

/// A binary search on each count, and on each single value, which may be a size too.
fn shorter_tails(sample: &Sample) -> Vec<Edit> {
    let mut edits = Vec::new();
    for ((case, at), field) in placed(sample).filter(|(_, field)| field.numbers.len() == 1) {
        let distance = field.numbers[0].abs_diff(field.origin());
        let by_steps = [distance].into_iter().chain(steps(distance));
        edits.extend(by_steps.map(|step| lowered(vec![(case, at, 0)], step)));
    }
    edits
}

/// An overflow needs the fewest numbers when they are all as great as they can be.
fn fewer_but_greater(sample: &Sample) -> Vec<Edit> {
    let mut edits = Vec::new();
    for ((case, at), count) in counts(sample).filter(|&(_, count)| count > 2) {
        edits.extend(steps(count as u64).map(|step| {
            let shorten = lowered(vec![(case, at, 0)], step);
            edit(move |cases| {
                value_fields(cases).for_each(|field| field.numbers.fill(field.greatest));
                shorten(cases)
            })
        }));
    }
    edits
}

/// Moves the numbers at these places, each a case, a field and an index, towards 0.
fn lowered(places: Vec<(usize, usize, usize)>, step: u64) -> Edit {
    edit(move |cases| {
        for &(case, at, index) in &places {
            let field =
                cases.get_mut(case)?.get_mut(at).filter(|field| field.kind != Kind::Tree)?;
            let origin = field.origin();
            lower(field.numbers.get_mut(index)?, origin, step)?;
        }
        Some(())
    })
}

fn lower(number: &mut i64, origin: i64, step: u64) -> Option<()> {
    (number.abs_diff(origin) >= step).then(|| {
        *number = if *number > origin {
            number.wrapping_sub_unsigned(step)
        } else {
            number.wrapping_add_unsigned(step)
        };
    })
}

/// Changes to all values at once, which keep what relates them.
fn all_values(sample: &Sample) -> Vec<Edit> {
    fn each(change: impl Fn(i64, i64) -> i64 + Sync + 'static) -> Edit {
        edit(move |cases| {
            for field in value_fields(cases) {
                let origin = field.origin();
                field.numbers.iter_mut().for_each(|number| *number = change(*number, origin));
            }
            Some(())
        })
    }
    let ranks = edit(|cases| {
        let mut all: Vec<_> = value_fields(cases).flat_map(|field| field.numbers.clone()).collect();
        all.sort_unstable();
        all.dedup();
        for field in value_fields(cases) {
            let origin = field.origin();
            let rank = |number: &i64| all.partition_point(|other| other < number) as i64;
            field
                .numbers
                .iter_mut()
                .for_each(|number| *number = origin.saturating_add(rank(number)));
        }
        Some(())
    });
    let sorted = edit(|cases| {
        value_fields(cases).for_each(|field| field.numbers.sort_unstable());
        let singles = value_fields(cases).filter(|field| field.kind == Kind::Value);
        let mut singles: Vec<_> = singles.flat_map(|field| &mut field.numbers).collect();
        let mut numbers: Vec<_> = singles.iter().map(|number| **number).collect();
        numbers.sort_unstable();
        singles.iter_mut().zip(numbers).for_each(|(single, number)| **single = number);
        Some(())
    });
    let span = sample.extent().span;
    let mut edits = vec![each(|_, origin| origin), ranks];
    edits.extend(
        [2, 4, 16].map(|modulus| each(move |number, origin| (number % modulus).max(origin))),
    );
    edits.extend([16, 4, 1].map(|bits| each(move |number, _| number / (1 << bits))));
    for step in steps(span) {
        edits.push(each(move |mut number, origin| {
            lower(&mut number, origin, step).map_or(origin, |()| number)
        }));
    }
    if sample.count() <= FEW_NUMBERS {
        edits.extend(steps(span).map(|bit| {
            each(move |number, _| if number > 0 { number & !bit as i64 } else { number })
        }));
    }
    edits.push(sorted);
    edits
}

fn fewer_items(sample: &Sample) -> Vec<Edit> {
    let mut edits = Vec::new();
    for ((case, at), count) in counts(sample) {
        let mut gone: Vec<Vec<_>> = runs(count).map(|run| vec![run]).collect();
        // Two at once keep a parity.
        if count <= 12 {
            let pairs = (0..count).flat_map(|one| (one + 2..count).map(move |other| (one, other)));
            gone.extend(pairs.map(|(one, other)| vec![other..other + 1, one..one + 1]));
        }
        edits.extend(gone.into_iter().map(|runs| {
            edit(move |cases| {
                runs.iter().try_for_each(|run| drop_items(cases.get_mut(case)?, at, run.clone()))
            })
        }));
    }
    edits
}

/// Lowers the count at `at`, and drops the items `gone` from whatever it seems to count.
fn drop_items(case: &mut Case, at: usize, gone: Range<usize>) -> Option<()> {
    let Field { name, numbers, .. } =
        case.get(at).filter(|field| matches!(field.kind, Kind::Count { .. }))?;
    let count = usize::try_from(numbers[0])
        .ok()
        .filter(|&count| gone.end <= count && gone.len() < count)?;
    let end = (at + 1..case.len()).find(|&later| case[later].name == *name).unwrap_or(case.len());
    case[at].numbers[0] -= gone.len() as i64;

    // A group of fields that comes `count` times is what it counts.
    let starts = |first: usize| {
        Vec::from_iter((first..end).filter(|&later| case[later].name == case[first].name))
    };
    if let Some(starts) = (at + 1..end).take(8).map(starts).find(|starts| starts.len() == count) {
        let after_last = end.min(2 * starts[count - 1] - starts[count - 2]);
        case.drain(starts[gone.start]..starts.get(gone.end).map_or(after_last, |&next| next));
        return Some(());
    }
    // Of two equal counts before a grid, the first is taken for its rows and the second for its columns.
    let is_rival =
        |field: &Field| matches!(field.kind, Kind::Count { .. }) && field.numbers == [count as i64];
    let [is_second, is_first] = [&case[..at], &case[at + 1..end]].map(|it| it.iter().any(is_rival));
    let counts_edges = case[at].kind == Kind::Count { of_edges: true };
    let mut edges_gone = 0;
    for field in &mut case[at + 1..end] {
        match field.kind {
            Kind::Graph(_) if counts_edges && field.numbers.len() == 2 * count => {
                field.numbers.drain(2 * gone.start..2 * gone.end);
            }
            _ if counts_edges => {}
            Kind::Graph(_) if field.greatest == count as i64 => {
                let kept = graphs::without(&field.numbers, gone.clone());
                edges_gone = (field.numbers.len() - kept.len()) as i64 / 2;
                (field.numbers, field.greatest) = (kept, field.greatest - gone.len() as i64);
            }
            Kind::Grid { columns } => {
                let drops_rows =
                    field.numbers.len() == count * columns && !(is_second && columns == count);
                let drops_columns = columns == count && !(is_first && drops_rows);
                let mut places = (0..).map(|cell| (cell / columns, cell % columns));
                field.numbers.retain(|_| {
                    places.next().is_some_and(|(row, column)| {
                        !(drops_rows && gone.contains(&row)
                            || drops_columns && gone.contains(&column))
                    })
                });
                field.kind =
                    Kind::Grid { columns: columns - usize::from(drops_columns) * gone.len() };
            }
            Kind::List if field.numbers.len() == count => drop(field.numbers.drain(gone.clone())),
            Kind::Tree if trees::vertex_count(&field.numbers) == count => {
                field.numbers = trees::without(&field.numbers, gone.clone());
            }
            Kind::Pairs(items) if items == count => {
                let mut pairs =
                    (0..items).flat_map(|one| (one + 1..items).map(move |other| [one, other]));
                field.numbers.retain(|_| {
                    pairs.next().is_some_and(|pair| !pair.iter().any(|item| gone.contains(item)))
                });
                field.kind = Kind::Pairs(items - gone.len());
            }
            _ => {}
        }
    }
    if let Some(edges) = case.iter_mut().find(|it| it.kind == Kind::Count { of_edges: true }) {
        edges.numbers[0] -= edges_gone;
    }
    Some(())
}

fn reshaped(
    (case, at): (usize, usize),
    reshape: impl Fn(&[i64]) -> Vec<i64> + Sync + 'static,
) -> Edit {
    edit(move |cases| {
        let tree = cases.get_mut(case)?.get_mut(at).filter(|field| field.kind == Kind::Tree)?;
        tree.numbers = reshape(&tree.numbers);
        Some(())
    })
}

fn plainer_trees(sample: &Sample) -> Vec<Edit> {
    let mut edits = Vec::new();
    for ((case, at), field) in placed(sample).filter(|(_, field)| field.kind == Kind::Tree) {
        let path = |tree: &[i64]| {
            trees::ends((1..trees::vertex_count(tree) as u32).map(|end| (end, end + 1)))
        };
        edits.push(reshaped((case, at), |tree| {
            trees::resized(Vec::new(), trees::vertex_count(tree))
        }));
        edits.push(reshaped((case, at), path));
        let by_level = |edges: &[Edge]| {
            [1].into_iter().chain(rooted(edges).iter().map(|edge| edge.1)).collect()
        };
        edits.push(edit(move |cases| renumber(cases.get_mut(case)?, at, by_level)));
        let few =
            Some(trees::vertex_count(&field.numbers)).filter(|&count| count <= 8).unwrap_or(0);
        for (one, other) in (0..few).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let mut swapped = Vec::from_iter(1..=few as u32);
            swapped.swap(one, other);
            edits.push(edit(move |cases| renumber(cases.get_mut(case)?, at, |_| swapped.clone())));
        }
        edits.push(reshaped((case, at), |tree| {
            let mut edges: Vec<_> =
                trees::edges(tree).iter().map(|&(u, v)| (u.min(v), u.max(v))).collect();
            edges.sort_unstable();
            trees::ends(edges)
        }));
        for edge in 0..(field.numbers.len() / 2).min(FEW_NUMBERS) {
            edits.push(reshaped((case, at), move |tree| {
                let mut edges = rooted(&trees::edges(tree));
                edges.iter_mut().skip(edge).take(1).for_each(|edge| edge.0 = 1);
                trees::ends(edges)
            }));
        }
    }
    edits
}

/// Sorts a graph's edges, and moves their ends to lower vertices.
fn plainer_graphs(sample: &Sample) -> Vec<Edit> {
    let mut edits = Vec::new();
    for ((case, at), field) in placed(sample) {
        let Kind::Graph(kind) = field.kind else { continue };
        edits.push(edit(move |cases| {
            let graph =
                cases.get_mut(case)?.get_mut(at).filter(|it| it.kind == Kind::Graph(kind))?;
            let mut edges = trees::edges(&graph.numbers);
            let undirected = edges.iter_mut().filter(|_| !kind.directed);
            undirected.for_each(|edge| *edge = (edge.0.min(edge.1), edge.0.max(edge.1)));
            edges.sort_unstable();
            graph.numbers = trees::ends(edges);
            Some(())
        }));
        for (index, &end) in field.numbers.iter().enumerate().take(FEW_NUMBERS) {
            edits.extend(steps(end as u64 - 1).map(|step| lowered(vec![(case, at, index)], step)));
        }
    }
    edits
}

/// Gives the vertices of the tree at `at` new numbers, in the `order` of the old ones. A list of one
/// value a vertex follows.
fn renumber(case: &mut Case, at: usize, order: impl Fn(&[Edge]) -> Vec<u32>) -> Option<()> {
    let edges = trees::edges(&case.get(at).filter(|field| field.kind == Kind::Tree)?.numbers);
    let order = Some(order(&edges)).filter(|order| order.len() == edges.len() + 1)?;
    let mut numbers = vec![0; order.len() + 1];
    order.iter().zip(1..).for_each(|(&vertex, number)| numbers[vertex as usize] = number);
    case[at].numbers =
        trees::ends(edges.iter().map(|&(u, v)| (numbers[u as usize], numbers[v as usize])));
    for list in case
        .iter_mut()
        .filter(|field| field.kind == Kind::List && field.numbers.len() == order.len())
    {
        list.numbers = order.iter().map(|&vertex| list.numbers[vertex as usize - 1]).collect();
    }
    Some(())
}

/// Lowers each value alone, and in a tiny input each two together.
fn single_values(sample: &Sample) -> Vec<Edit> {
    let mut values = Vec::new();
    for ((case, at), field) in placed(sample).filter(|(_, field)| field.holds_values()) {
        let distances = field.numbers.iter().map(|number| number.abs_diff(field.origin()));
        values.extend(distances.enumerate().map(|(index, distance)| ((case, at, index), distance)));
    }
    values.retain(|&(_, distance)| distance > 0);
    values.truncate(FEW_NUMBERS);
    let mut edits = Vec::new();
    for (index, &(place, distance)) in values.iter().enumerate() {
        let by_steps = |distance| [distance].into_iter().chain(steps(distance));
        edits.extend(by_steps(distance).map(|step| lowered(vec![place], step)));
        for &(other, own) in values[index + 1..].iter().filter(|_| values.len() <= 6) {
            edits.extend(by_steps(distance.min(own)).map(|step| lowered(vec![place, other], step)));
        }
    }
    edits
}
