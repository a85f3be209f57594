//! Games that are sums: the Grundy value of a list is the xor of those of its parts, each alone.

use crate::pattern::{
    grammar::{
        Datum, Fold, List, Node, Op, Rule, Var, View, arg, each, folded, int, plus, replaced, var,
        view,
    },
    search::Point,
    slot::{Container, Shape, Slot},
    write::{Passing, join, quoted},
};

const VARS: [(Var, &str); 3] = [(Var::Item, "x"), (Var::Other, "y"), (Var::Third, "z")];
/// No part is made into an input longer than this.
const LONGEST: i64 = 5000;

/// What the parts are.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cut {
    /// The items or the rows of some lists, side by side.
    Items,
    /// The numbers in each row, which has so many.
    Fields(usize),
    /// Each of several integers, with zeros for the others.
    Heaps,
    /// The first two items, the next two, and so on.
    Pairs,
    /// Each item at its index, with zeros elsewhere.
    Indexed { from_end: bool },
    /// The runs of one letter.
    Runs(char),
    /// Each `mark` at its place, with `blank` elsewhere, as in games of turning coins.
    Places { mark: char, blank: char, from_end: bool },
    /// The stretches between the marks in a row of cells: each one's length, and the kinds of the
    /// marks at its two ends, or [`NO_MARK`]. A mark is its place, or else its place and its kind.
    Between { has_kinds: bool },
}

/// The kind of the mark at either end of a row, where there is none.
const NO_MARK: i64 = -1;

/// A way in which an input may fall into parts.
#[derive(Clone)]
pub(super) struct Sum {
    cut: Cut,
    /// The parameters that are cut. A part shares the others with the whole.
    lists: Vec<usize>,
    /// Lists of one length, which give each part its first parameters.
    columns: Vec<(Var, Node)>,
    /// The parameters of a part.
    pub(super) slots: Vec<Slot>,
}

impl Sum {
    /// The ways to try, the plainest first.
    pub(super) fn candidates(slots: &[Slot], examples: &[&Point], alphabet: &[char]) -> Vec<Self> {
        let depth = |at: usize| slots[at].shape.depth().filter(|_| slots[at].tree.is_none());
        let is_sequence = |at: &usize| matches!(slots[*at].shape, Shape::Sequence { .. });
        let lists: Vec<_> = (0..slots.len()).filter(|at| depth(*at).is_some()).collect();
        let lists: Vec<_> = lists.into_iter().filter(is_sequence).collect();
        let is_beside =
            |point: &&Point| lists.iter().all(|at| point[*at].len() == point[lists[0]].len());
        let mut ways = Vec::new();
        if lists.len() > 1 && examples.iter().all(is_beside) {
            ways.push((Cut::Items, lists.clone()));
        }
        for &at in &lists {
            let rows = examples.iter().flat_map(|point| point[at].rows().unwrap_or_default());
            let mut widths = rows.map(|row| row.len());
            let width = widths.next().filter(|first| *first <= 3 && widths.all(|it| it == *first));
            let cut = width.filter(|_| !slots[at].is_text()).map_or(Cut::Items, Cut::Fields);
            ways.push((cut, vec![at]));
        }
        for at in 0..slots.len() {
            let mut cuts = Vec::new();
            match depth(at) {
                Some((1, false)) => {
                    let is_even = |it: &&Point| it[at].len().is_some_and(|len| len % 2 == 0);
                    cuts.extend(examples.iter().all(is_even).then_some(Cut::Pairs));
                    cuts.extend([false, true].map(|from_end| Cut::Indexed { from_end }));
                }
                Some((1, true)) if alphabet.len() <= 3 => {
                    cuts.extend(alphabet.iter().copied().map(Cut::Runs));
                    if let &[one, other] = alphabet {
                        for (mark, blank) in [(one, other), (other, one)] {
                            cuts.extend([false, true].map(|from_end| Cut::Places {
                                mark,
                                blank,
                                from_end,
                            }));
                        }
                    }
                }
                _ => {}
            }
            ways.extend(cuts.into_iter().map(|cut| (cut, vec![at])));
        }
        for (&at, length) in lists.iter().flat_map(|at| (0..slots.len()).map(move |n| (at, n))) {
            let has_kinds = depth(at) == Some((2, false));
            let are_marks = |point: &&Point| {
                let numbers: Vec<_> = point[at].numbers().collect();
                let marks = numbers.chunks(1 + usize::from(has_kinds));
                let places = [0].into_iter().chain(marks.clone().map(|mark| mark[0]));
                let places: Vec<_> =
                    places.chain(point[length].int().map(|n| n.saturating_add(1))).collect();
                Some(marks.len()) == point[at].len()
                    && places.is_sorted_by(|x, y| x < y)
                    && numbers.iter().all(|it| *it > NO_MARK)
            };
            if slots[length].is_number() && !slots[at].is_text() && examples.iter().all(are_marks) {
                ways.push((Cut::Between { has_kinds }, vec![at, length]));
            }
        }
        let is_heap = |at: &usize| {
            slots[*at].shape == Shape::Int && slots[*at].parameter.passing == Passing::Position
        };
        let heaps: Vec<_> = (0..slots.len()).filter(is_heap).collect();
        ways.extend((heaps.len() > 1 && lists.is_empty()).then_some((Cut::Heaps, heaps)));
        ways.into_iter().filter_map(|(cut, lists)| Self::new(slots, cut, lists)).collect()
    }

    fn new(slots: &[Slot], cut: Cut, lists: Vec<usize>) -> Option<Self> {
        let list = arg(lists[0]);
        let turned = |from_end| if from_end { view(View::Reversed, &list) } else { list.clone() };
        let numbers = |lists: Vec<Node>| lists.into_iter().map(|it| (it, Shape::Int)).collect();
        let columns: Vec<_> = match cut {
            Cut::Items => {
                let items = |at: &usize| match &slots[*at].shape {
                    Shape::Sequence { of, .. } => Some((arg(*at), (**of).clone())),
                    _ => None,
                };
                lists.iter().map(items).collect::<Option<_>>()?
            }
            Cut::Fields(width) => {
                numbers((0..width).map(|j| view(View::Column(j), &list)).collect())
            }
            Cut::Heaps => {
                numbers(vec![Op::Items.of(&Vec::from_iter(lists.iter().copied().map(arg)))])
            }
            Cut::Pairs => numbers([View::Evens, View::Odds].map(|how| view(how, &list)).into()),
            Cut::Indexed { from_end } => {
                numbers(vec![turned(from_end), view(View::Indices, &turned(from_end))])
            }
            Cut::Runs(letter) => numbers(vec![view(View::RunsOf(letter), &list)]),
            Cut::Places { mark, from_end, .. } => {
                numbers(vec![view(View::PlacesOf(mark), &turned(from_end))])
            }
            Cut::Between { has_kinds } => {
                let (only, x) = (|item: Node| Op::Items.of([&item]), var(Var::Item));
                let [places, kinds] = match has_kinds {
                    true => [0, 1].map(|j| view(View::Column(j), &list)),
                    false => [list.clone(), each(&[(Var::Item, list.clone())], &int(0), None)],
                };
                let ends = Op::Joined.of([&places, &only(plus(&arg(lists[1]), 1))]);
                let lengths = each(&[(Var::Item, view(View::Rises, &ends))], &plus(&x, -1), None);
                let none = only(int(NO_MARK));
                numbers(vec![
                    lengths,
                    Op::Joined.of([&none, &kinds]),
                    Op::Joined.of([&kinds, &none]),
                ])
            }
        };
        let mut sum = Self { cut, lists, columns: Vec::new(), slots: Vec::new() };
        for (at, (column, shape)) in columns.into_iter().enumerate() {
            let (var, name) = match shape.depth()?.0 {
                0 if column.op == Op::View(View::Indices) => (Var::Index, "i"),
                0 => *VARS.get(at)?,
                _ if sum.lists.len() == 1 => (Var::Row, "row"),
                _ => return None,
            };
            let suffix = if slots.iter().any(|it| it.name() == name) { "1" } else { "" };
            sum.slots.push(Slot::new(&format!("{name}{suffix}"), Passing::Position, shape));
            sum.columns.push((var, column));
        }
        let shared = (0..slots.len()).filter(|at| !sum.lists.contains(at)).map(|at| &slots[at]);
        sum.slots
            .extend(shared.map(|it| Slot::new(it.name(), Passing::Position, it.shape.clone())));
        Some(sum)
    }

    /// The first parameter that is cut.
    pub(super) fn list(&self) -> usize {
        self.lists[0]
    }

    /// All the parameters that are cut.
    pub(super) fn lists(&self) -> &[usize] {
        &self.lists
    }

    /// The parameters that a part does not share with the whole.
    pub(super) fn own_slots(&self) -> &[Slot] {
        &self.slots[..self.columns.len()]
    }

    /// Whether each part is an item or a row, whatever its place.
    pub(super) fn is_by_items(&self) -> bool {
        matches!(self.cut, Cut::Items | Cut::Fields(_))
    }

    /// Whether larger parts come only with longer inputs.
    pub(super) fn needs_length(&self) -> bool {
        !matches!(self.cut, Cut::Items | Cut::Fields(_) | Cut::Heaps | Cut::Pairs)
            || !self.slots.iter().all(Slot::is_number)
    }

    /// What one part is, where the list has this name.
    pub(super) fn part_in_words(&self, name: &str) -> String {
        let letter = |letter: char| format!("\"{letter}\"");
        match self.cut {
            Cut::Items if self.slots[0].is_number() => {
                say!("each item of {name}", "{name} 的每一项")
            }
            Cut::Items | Cut::Fields(_) => say!("each row of {name}", "{name} 的每一行"),
            Cut::Heaps => say!("each of the numbers", "每个数"),
            Cut::Pairs => say!("each two items of {name} in turn", "{name} 中依次每两项"),
            Cut::Indexed { .. } => {
                say!("each item of {name} in its place", "{name} 的每一项连同它的位置")
            }
            Cut::Runs(own) => {
                say!("each run of {} in {name}", "{name} 中每个由 {} 组成的连续段", letter(own))
            }
            Cut::Places { mark, .. } => say!(
                "each {} of {name} in its place",
                "{name} 中的每个 {} 连同它的位置",
                letter(mark)
            ),
            Cut::Between { .. } => say!(
                "each stretch between the places in {name}, by its length and the kinds of mark at its ends ({NO_MARK} for none)",
                "{name} 中相邻位置之间的每一段（由它的长度和两端的标记决定，没有标记记作 {NO_MARK}）"
            ),
        }
    }

    /// The indices of the parameters that a part shares with the whole.
    fn shared(&self) -> impl Iterator<Item = usize> {
        let count = self.slots.len() - self.columns.len() + self.lists.len();
        (0..count).filter(|at| !self.lists.contains(at))
    }

    pub(super) fn parts(&self, whole: &[Datum]) -> Vec<Point> {
        let columns = self.columns.iter().map(|(_, column)| column.datum(whole));
        let Some(columns) = columns.collect::<Option<Vec<_>>>() else { return Vec::new() };
        let part = |index: usize| {
            let own = columns.iter().map(|column| column.get(index));
            own.chain(self.shared().map(|at| Some(whole[at].clone()))).collect()
        };
        (0..columns[0].len().unwrap_or(0)).filter_map(part).collect()
    }

    /// The input that has only this part, if there is one.
    pub(super) fn whole(&self, part: &[Datum]) -> Option<Point> {
        let (own, shared) = part.split_at(self.columns.len());
        let numbers = || own.iter().flat_map(Datum::numbers).collect::<List>();
        let repeated = |item: i64, times: i64| {
            (0..=LONGEST).contains(&times).then(|| vec![item; times as usize])
        };
        let after = |mut blanks: Vec<i64>, item: i64, from_end: bool| {
            blanks.insert(if from_end { 0 } else { blanks.len() }, item);
            vec![Datum::List(blanks.into())]
        };
        let alone = |item: &Datum| match item {
            Datum::List(row) => Datum::Rows([row.clone()].into()),
            _ => Datum::List(item.numbers().collect()),
        };
        let lists = match self.cut {
            Cut::Items => own.iter().map(alone).collect(),
            Cut::Fields(_) => vec![Datum::Rows([numbers()].into())],
            Cut::Heaps => [own, &vec![Datum::Int(0); self.lists.len() - 1]].concat(),
            Cut::Pairs => vec![Datum::List(numbers())],
            Cut::Indexed { from_end } => {
                after(repeated(0, own[1].int()?)?, own[0].int()?, from_end)
            }
            Cut::Runs(letter) => vec![Datum::List(repeated(letter as i64, own[0].int()?)?.into())],
            Cut::Places { mark, blank, from_end } => {
                after(repeated(blank as i64, own[0].int()? - 1)?, mark as i64, from_end)
            }
            Cut::Between { has_kinds } => {
                let (length, left, right) = (own[0].int()?, own[1].int()?, own[2].int()?);
                let cells =
                    length.checked_add(i64::from(left != NO_MARK) + i64::from(right != NO_MARK))?;
                let marks = [[1, left], [cells, right]].into_iter().filter(|it| it[1] != NO_MARK);
                let marks = match has_kinds {
                    true => Datum::Rows(marks.map(List::from).collect()),
                    false => Datum::List(marks.map(|mark| mark[0]).collect()),
                };
                vec![marks, Datum::Int(cells)]
            }
        };
        let mut whole: Vec<_> = self.lists.iter().copied().zip(lists).collect();
        whole.extend(self.shared().zip(shared.iter().cloned()));
        whole.sort_by_key(|it| it.0);
        Some(whole.into_iter().map(|it| it.1).collect())
    }

    /// As [`Self::whole`]: the Python of each parameter that is cut, where the input has `slots`.
    pub(super) fn whole_in_python(&self, slots: &[Slot]) -> Option<Vec<String>> {
        let names: Vec<_> = self.own_slots().iter().map(Slot::name).collect();
        let listed = |shape: &Shape, items: &[&str]| match (shape, items) {
            (Shape::Sequence { kind: Container::Tuple, .. }, [only]) => format!("({only},)"),
            (Shape::Sequence { kind: Container::Tuple, .. }, _) => format!("({})", join(items)),
            _ => format!("[{}]", join(items)),
        };
        let shape = &slots[self.list()].shape;
        let letter = |letter: char| match quoted(&letter.to_string()) {
            text if *shape == Shape::Word => text,
            text => listed(shape, &[&text]),
        };
        let after = |blanks: String, item: String, from_end: bool| match from_end {
            true => format!("{item} + {blanks}"),
            false => format!("{blanks} + {item}"),
        };
        Some(vec![match (self.cut, shape) {
            (Cut::Items, _) => {
                return Some(
                    self.lists
                        .iter()
                        .zip(names)
                        .map(|(at, it)| listed(&slots[*at].shape, &[it]))
                        .collect(),
                );
            }
            (Cut::Heaps, _) => {
                return Some(
                    [vec![names[0].into()], vec!["0".into(); self.lists.len() - 1]].concat(),
                );
            }
            (Cut::Fields(_), Shape::Sequence { of, .. }) => listed(shape, &[&listed(of, &names)]),
            (Cut::Pairs, _) => listed(shape, &names),
            (Cut::Indexed { from_end }, _) => after(
                format!("{} * {}", listed(shape, &["0"]), names[1]),
                listed(shape, &names[..1]),
                from_end,
            ),
            (Cut::Runs(own), _) => format!("{} * {}", letter(own), names[0]),
            (Cut::Places { mark, blank, from_end }, _) => {
                after(format!("{} * ({} - 1)", letter(blank), names[0]), letter(mark), from_end)
            }
            _ => return None,
        }])
    }

    /// The list of what a function of the source gives for each part.
    pub(super) fn values_by(&self, function: &'static str) -> Node {
        let own: Vec<_> = self.columns.iter().map(|(name, _)| var(*name)).collect();
        each(&self.columns, &Op::Call(function).of(&own), None)
    }

    /// The Grundy value of the whole, from the rule for a part.
    pub(super) fn grundy(&self, part: &Rule) -> Node {
        let own = self.columns.iter().map(|(name, _)| var(*name));
        let args: Vec<_> = own.chain(self.shared().map(arg)).collect();
        let is_formula = !part.expr.contains(&|it| {
            !matches!(it.op, Op::Arg(_) | Op::Int(_) | Op::Unary(_) | Op::Binary(_) | Op::Lookup(_))
        });
        let body = match is_formula && part.exceptions.is_empty() {
            true => replaced(&part.expr, &|it| {
                if let Op::Arg(at) = it.op { Some(args[at].clone()) } else { None }
            }),
            false => Op::Part(part.clone().into()).of(&args),
        };
        folded(Fold::Xor, &each(&self.columns, &body, None))
    }
}
