//! Features of trees: measures of their vertices, and values folded up from the leaves.

use super::{Drawing, lists_of};
use crate::pattern::{
    grammar::{Cost, Fold, Measure, Node, Op, Var, View, folded, int, no_memory, plus},
    idioms::Idiom,
    search::{
        lists::Lists,
        loops::Loop,
        recurrences::climb_steps,
        style::Kind,
        terms::Seed,
        vocabulary::{Point, Root, Sort},
    },
};

impl<'a> Drawing<'a> {
    pub(super) fn of_tree(&mut self, points: &'a [Point], tree: &Root, lists: &[Lists]) {
        let vertices = plus(&folded(Fold::Len, &tree.expr), 1);
        self.evaluate(points, vertices.clone(), 2, Kind::Tally);
        self.evaluate(points, Op::Diameter.of([&tree.expr]), 3, Kind::Tally);
        let size = |at: usize| vertices.eval(&points[at], &no_memory).unwrap_or(0);
        // Vertices may count from 0, and a list of their numbers may begin with a spare item.
        let as_vertex = |seed: &Seed| {
            let fits = |shift: &i64| {
                (0..points.len())
                    .all(|at| (1..=size(at)).contains(&(i64::from(seed.lanes[at]) + shift)))
            };
            Some(plus(&seed.expr, (0..2).find(fits)?))
        };
        let is_count =
            |seed: &&Seed| (0..points.len()).all(|at| i64::from(seed.lanes[at]) == size(at));
        let given = self.scalars.iter().filter(|it| !is_count(it)).filter_map(as_vertex);
        let given: Vec<_> = given.take(2).collect();
        let tails = lists.iter().filter_map(|it| it.seen(View::Tail, 0));
        let numbers = (lists.iter().cloned().chain(tails))
            .find(|it| (0..points.len()).all(|at| it.at(at).len() as i64 == size(at)));
        let numbers = numbers.as_ref();
        let list = |expr, cost| {
            lists_of(
                points,
                &Root { cost, is_ordered: false, ..Root::new(expr, Sort::List, Kind::Tally) },
            )
        };
        let at = |list: &Node, vertex: &Node| Op::At.of([list, &plus(vertex, -1)]);
        let roots: Vec<_> = given.iter().cloned().chain([int(1)]).collect();
        for (rank, root) in roots.iter().enumerate() {
            let extra = Cost::from(rank > 0 && root.op == Op::Int(1));
            let measures = [
                (Measure::Degree, Var::Degree, &int(1)),
                (Measure::Depth, Var::Depth, root),
                (Measure::Size, Var::Size, root),
                (Measure::Height, Var::Height, root),
            ];
            let mut columns: Vec<_> =
                numbers.map(|it| (Var::Item, it.clone())).into_iter().collect();
            for (measure, name, root) in measures {
                let Some(found) = list(Op::Vertices(measure).of([&tree.expr, root]), 2 + extra)
                else {
                    return;
                };
                self.add_folds(&found, 0);
                self.found.add_order_folds(&found);
                for vertex in &roots {
                    self.evaluate(points, at(&found.expr, vertex), 3 + extra, Kind::Tally);
                }
                columns.push((name, found));
            }
            // Two players may start from two vertices, or from the first and the last.
            let other =
                given.get(1).unwrap_or(if given.is_empty() { &vertices } else { &roots[1] });
            let distances = list(Op::Vertices(Measure::Depth).of([&tree.expr, other]), 2);
            columns.extend(distances.filter(|_| rank == 0).map(|it| (Var::Other, it)));
            let columns: Vec<_> = columns.iter().map(|(name, list)| (*name, list)).collect();
            let mut over = Loop::over(&columns, 2 + extra);
            over.needs = 0;
            self.run(over, self.scalars.len());
            if !self.reach.recurs || extra > 0 || !Idiom::Climbs.is_on() {
                continue;
            }
            let numbers = numbers.filter(|it| it.kind != Kind::Letter).map(|it| &it.expr);
            for (op, step, cost) in climb_steps(numbers.is_some()) {
                let used = numbers.filter(|_| step.free != Var::SoFar.bit());
                let climb = Op::Climb(op).of([&step, &tree.expr, root].into_iter().chain(used));
                self.evaluate(points, at(&climb, root), 2 + cost, Kind::Size);
                if used.is_none() {
                    for fold in [Fold::Max, Fold::Sum] {
                        self.evaluate(points, folded(fold, &climb), 4 + cost, Kind::Tally);
                    }
                }
            }
        }
    }
}
