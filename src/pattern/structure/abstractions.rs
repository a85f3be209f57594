//! What may be all that matters of a number, a list or a tree.

use crate::pattern::{
    grammar::{
        Binary, Fold, Measure, Node, Op, Var, View, arg, binary, count, each, fold, folded,
        has_residue, int, plus, signed, var, view,
    },
    search::{Kind, Root, Sort},
    store::Store,
};

/// Something that may be all that matters of some parameters.
pub(super) struct Abstraction {
    pub(super) slots: Vec<usize>,
    pub(super) kept: Vec<Root>,
    /// Says so, as a sentence without its full stop.
    pub(super) text: String,
}

/// For each parameter, and for the numbers together, the abstractions from the strongest down.
pub(super) fn abstractions(
    evidence: &Store,
    roots: &[Vec<Root>],
    alphabet: &[char],
) -> Vec<Vec<Abstraction>> {
    let is_number = |at: &usize| evidence.slots[*at].is_number();
    let numbers: Vec<_> = (0..roots.len()).filter(is_number).collect();
    let mut all = Vec::new();
    for (at, root) in roots.iter().enumerate().filter_map(|(at, roots)| Some((at, roots.first()?)))
    {
        let name = evidence.slots[at].name();
        let kept = match root.sort {
            Sort::Number if roots.len() > 1 => of_number(root, name),
            Sort::List => {
                [of_list(root, name, alphabet), by_moduli(root, name, &numbers, evidence)].concat()
            }
            Sort::Tree => of_tree(root, &numbers, evidence),
            _ => Vec::new(),
        };
        all.push(
            kept.into_iter()
                .map(|(kept, text)| Abstraction { slots: vec![at], kept, text })
                .collect(),
        );
    }
    if numbers.len() == roots.len() && (2..=4).contains(&numbers.len()) {
        let heaps: Vec<_> = numbers.iter().copied().map(arg).collect();
        let rank = |rank: usize| match rank {
            0 => fold(Binary::Min, heaps.clone()),
            _ if rank + 1 == heaps.len() => fold(Binary::Max, heaps.clone()),
            _ => Op::At.of([&view(View::Sorted, &Op::Items.of(&heaps)), &int(rank as i64)]),
        };
        let kept = (0..heaps.len()).map(|it| number(rank(it), Kind::Size)).collect();
        all.push(vec![Abstraction {
            slots: numbers,
            kept,
            text: "The order of the numbers does not matter".into(),
        }]);
    }
    all
}

pub(super) fn number(expr: Node, kind: Kind) -> Root {
    Root::new(expr, Sort::Number, kind)
}

fn of_number(root: &Root, name: &str) -> Vec<(Vec<Root>, String)> {
    let mut found = vec![(Vec::new(), format!("The value of {name} does not matter"))];
    for modulus in 2..=4 {
        let residue = number(binary(Binary::Mod, &root.expr, &int(modulus)), Kind::Residue);
        found.push((vec![residue], format!("Of {name}, only the remainder by {modulus} matters")));
    }
    found
}

fn of_list(root: &Root, name: &str, alphabet: &[char]) -> Vec<(Vec<Root>, String)> {
    let (list, x) = (&root.expr, var(Var::Item));
    let columns = [(Var::Item, list.clone())];
    let count = |test: Node| number(count(&columns, &test), Kind::Tally);
    let length = number(folded(Fold::Len, list), Kind::Tally);
    let with_length = |mut roots: Vec<Root>, cost| {
        roots.push(Root { cost, ..length.clone() });
        roots
    };
    let viewed = |how: View, kind, is_ordered| Root {
        is_ordered,
        ..Root::new(view(how, list), Sort::List, kind)
    };
    let item = |index: Node| number(Op::At.of([list, &index]), root.kind);
    let mut found = vec![(vec![length.clone()], "its length matters".to_owned())];
    if root.kind == Kind::Letter {
        let counts = alphabet.iter().map(|it| count(Op::Equal.of([&x, &Op::Letter(*it).of([])])));
        let counts = (alphabet.len() <= 4).then(|| with_length(counts.collect(), 2));
        found.extend(counts.map(|counts| (counts, "the number of each letter matters".into())));
    } else {
        let totals = [
            (Fold::Sum, "sum"),
            (Fold::Xor, "xor"),
            (Fold::Min, "least item"),
            (Fold::Max, "greatest item"),
        ];
        let totals = totals.map(|(fold, noun)| (number(folded(fold, list), Kind::Size), noun));
        found.extend(
            totals.iter().map(|(total, noun)| (vec![total.clone()], format!("its {noun} matters"))),
        );
        for (total, noun) in &totals {
            found.push((
                with_length(vec![total.clone()], 1),
                format!("its length and its {noun} matter"),
            ));
        }
        for (one, other) in
            [(0, 3), (2, 3), (0, 2), (0, 1)].map(|(one, other)| (&totals[one], &totals[other]))
        {
            let both = vec![one.0.clone(), other.0.clone()];
            found.push((both.clone(), format!("its {} and its {} matter", one.1, other.1)));
            found.push((
                with_length(both, 1),
                format!("its length, its {} and its {} matter", one.1, other.1),
            ));
        }
        for modulus in 2..=4 {
            let counts = (0..modulus).rev().map(|it| {
                count(if (modulus, it) == (2, 1) {
                    signed(has_residue(&x, 2, 0), false)
                } else {
                    has_residue(&x, modulus, it)
                })
            });
            let things = if modulus == 2 {
                "of odd and of even items".to_owned()
            } else {
                format!("of items with each remainder by {modulus}")
            };
            found.push((with_length(counts.collect(), 2), format!("the numbers {things} matter")));
        }
    }
    found.push((
        vec![viewed(View::Multiplicities, Kind::Tally, false)],
        "how often each item occurs matters".into(),
    ));
    if root.is_ordered {
        let middle = binary(Binary::Div, &length.expr, &int(2));
        let (ends, middles) =
            ([0, -1].map(|it| item(int(it))), [0, -1, 1].map(|it| item(plus(&middle, it))));
        found.push((with_length(ends.into(), 1), "its length and its two ends matter".into()));
        found.push((
            with_length(middles.into(), 1),
            "its length and the three items at its middle matter".into(),
        ));
        found.push((
            vec![viewed(View::RunLengths, Kind::Tally, true)],
            "the lengths of the runs of equal items matter".into(),
        ));
    }
    found.push((
        vec![viewed(View::Distinct, root.kind, true)],
        "which items occur matters, and not how often".into(),
    ));
    if root.kind != Kind::Letter {
        let parities = each(&columns, &binary(Binary::Mod, &x, &int(2)), None);
        found.push((
            vec![Root { expr: parities, ..root.clone() }],
            "which items are odd matters".into(),
        ));
        let gaps = view(
            View::Gaps,
            &if root.is_ordered { list.clone() } else { view(View::Sorted, list) },
        );
        found.push((
            vec![Root::new(gaps, Sort::List, Kind::Size)],
            "the gaps between the items matter".into(),
        ));
    }
    found.into_iter().map(|(kept, text)| (kept, format!("Of {name}, only {text}"))).collect()
}

/// The items' remainders by one of the input's `numbers`, by one more, or by the sum of two.
fn by_moduli(
    root: &Root,
    name: &str,
    numbers: &[usize],
    evidence: &Store,
) -> Vec<(Vec<Root>, String)> {
    let named = |at: &usize| (arg(*at), evidence.slots[*at].name().to_owned());
    let mut moduli: Vec<_> = numbers
        .iter()
        .map(named)
        .flat_map(|(it, name)| [(plus(&it, 1), format!("{name} + 1")), (it, name)])
        .collect();
    if let [(one, first), (other, second)] = &numbers.iter().map(named).collect::<Vec<_>>()[..] {
        moduli.push((binary(Binary::Add, one, other), format!("{first} + {second}")));
    }
    let reduced = |(modulus, text): (Node, String)| {
        let expr = each(
            &[(Var::Item, root.expr.clone())],
            &binary(Binary::Mod, &var(Var::Item), &modulus),
            None,
        );
        (
            vec![Root { expr, ..root.clone() }],
            format!("Of {name}, only the remainders by {text} matter"),
        )
    };
    moduli.into_iter().filter(|_| root.kind != Kind::Letter).map(reduced).collect()
}

fn of_tree(root: &Root, numbers: &[usize], evidence: &Store) -> Vec<(Vec<Root>, String)> {
    let tree = &root.expr;
    let (size, diameter) = (plus(&folded(Fold::Len, tree), 1), Op::Diameter.of([tree]));
    let degrees = Op::Vertices(Measure::Degree).of([tree, &int(1)]);
    let mut found = vec![
        (vec![size.clone()], "its size matters".to_owned()),
        (vec![diameter], "its diameter matters".into()),
    ];
    for &at in numbers {
        let degree = Op::At.of([&degrees, &plus(&arg(at), -1)]);
        let text = format!("its size and the degree of {} matter", evidence.slots[at].name());
        found.push((vec![size.clone(), degree], text));
    }
    let roots = |exprs: Vec<Node>| exprs.into_iter().map(|it| number(it, Kind::Tally)).collect();
    found
        .into_iter()
        .map(|(kept, text)| (roots(kept), format!("Of the tree, only {text}")))
        .collect()
}
