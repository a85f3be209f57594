//! The formulas of random programs, against the interpreter.

use std::{collections::BTreeSet, ops::ControlFlow};

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use super::*;
use crate::{
    automata::{Decided, Decider, Numeration},
    play::Claim,
};

/// In these forms, `E` is a number, `C` a test, `I` an iterable, and `B` an indented block.
const NUMBERS: &str = "a;b;t;k;x;a;k;1;2;0;-1;\
    (E + E);(E - E);(E * 2);(E // 2);(E % 3);(E ^ E);min(E, E);max(E, E);abs(E);(E if C else E);\
    xs[E];xs[-1];len(xs);sum(xs);max(xs);(E or E);(E + (C));helper(E);TABLE[E % 3];\
    sorted([E, E, E])[1];{0: 1, 2: E}.get(E, 0);xs.count(E);len({E, E});(t := E)";
const TESTS: &str = "E < E;E <= E;E == E;E % 2;E < E <= E;xs;ys;E in xs;E not in I;(not C);\
    (C and C);(C or C);any(C for x in I);all(C for k in I);(E, E) < (E, E);xs == [E, E]";
const ITERABLES: &str = "range(a);range(1, b + 1);xs;ys;xs;(1, 2);range(E, E);range(E, E, 2);\
    range(E, -1, -1);reversed(range(E));[E for x in I if C];(E for k in I);sorted(xs);xs[1:];\
    {E, E};below(E);map(helper, I)";
const STATEMENTS: &str = "r.append((E, E));r.append((k, t));r.append((x, k));t = E;t += E;xs.append(E);\
    xs[E] = E;xs = list(I);ys = xs;ys = list(I);ys += I;xs.extend(ys);xs.pop();xs.sort();t, x = E, t;\
    r += [(x, E) for x in I];if C:B;if C:Belse:B;if C: return r;for k in I:B;for x in I:B;\
    for k in I:B;for x in xs:B;for k in I:Belse:B;for k in I:\n if C: break\n r.append((k, E));\
    for x in I:\n if C: continue\n r.append((x, E));k = E\nwhile k < E:B k += 1;\
    k = 1\nwhile k <= E:B k *= 2;for i, x in enumerate(xs):\n r.append((i, x))";
const AROUND: &str = "
TABLE = [2, 0, 1]
def helper(n):
    if n > 2:
        return n - 2
    return n + 1
def below(n):
    for i in range(n):
        yield n - i
def claim(a, b):
    return sum((10 ** 6 + 1009 * x + y) ** 2 for x, y in set(moves((a, b))))
def moves(pos):
 a, b = pos
 r, t, k, x, xs, ys = [], 0, 1, 2, [a, 1], []
";

fn expand(forms: &str, simple: usize, depth: u32, random: &mut ChaCha8Rng) -> String {
    let forms: Vec<_> = forms.split(';').collect();
    let count =
        if depth == 0 || random.next_u32().is_multiple_of(3) { simple } else { forms.len() };
    let (form, less) = (forms[random.next_u32() as usize % count], depth.saturating_sub(1));
    let piece = |letter| match letter {
        'E' => expand(NUMBERS, 11, less.min(1), random),
        'C' => expand(TESTS, 7, less.min(1), random),
        'I' => expand(ITERABLES, 6, less.min(1), random),
        'B' => format!("\n{}", block(1 + random.next_u32() % 2, less, random)),
        _ => letter.to_string(),
    };
    form.replace("TABLE", "table").chars().map(piece).collect::<String>().replace("table", "TABLE")
}

fn block(length: u32, depth: u32, random: &mut ChaCha8Rng) -> String {
    let statements: Vec<_> = (0..length).map(|_| expand(STATEMENTS, 15, depth, random)).collect();
    statements.iter().flat_map(|it| it.lines()).map(|it| format!(" {it}\n")).collect()
}

/// At how many positions the formulas say what the moves are. They must be right at each.
fn compare(source: &str) -> Decided<usize> {
    let Ok(rules) = RulesFile::parse("game.py", source, Limits::default()) else { return Ok(0) };
    let (f, work) = (&Formulas::new(), &Work::new(3_000_000));
    let (d, results) = (Decider::new(Numeration::Binary, f, work), [f.var(true), f.var(true)]);
    let Ok(game) =
        Game::read(&File::new(&rules).unwrap(), &[f.var(false), f.var(false)], true, f, work)
    else {
        return Ok(0);
    };
    let position = &game.position;
    let small = d.set(f.all(position.iter().flat_map(|&it| [f.at_most(0, it), f.less(it, 5)])))?;
    let faulty = d.union(
        game.move_faults.iter().map(|it| d.filter(&small, it.condition)?.only(position, work)),
    )?;
    let exact = small.without(&faulty, work)?;
    let moves = game
        .moves
        .iter()
        .map(|it| f.exists(&it.vars, f.all([it.guard, f.assigned(&results, &it.parts[0])])));
    let moves = d
        .union(moves.map(|it| d.filter(&exact, it)))?
        .over(&[&results[..], position].concat(), work)?;
    let mut listed = BTreeSet::new();
    moves.each_member(12, work, &mut |it| ControlFlow::Continue(_ = listed.insert(it.to_vec())))?;
    let cells = exact.over(position, work)?.first_members(30, work)?;
    let mut evaluator = rules.evaluator(Limits::default().with_steps(100_000));
    for cell in &cells {
        let own = listed.iter().filter(|it| it[2..] == cell[..]);
        let checksum = own.map(|it| i128::from(1_000_000 + 1009 * it[0] + it[1]).pow(2)).sum();
        assert_eq!(
            evaluator.claim(cell).ok(),
            Some(Claim::Number(checksum)),
            "at {cell:?} in{source}"
        );
    }
    Ok(cells.len())
}

/// `BOYI_PROGRAMS=FIRST,COUNT` chooses other seeds than the quick set.
#[test]
fn random_programs_have_the_moves_that_the_interpreter_gives() {
    let seeds = std::env::var("BOYI_PROGRAMS").unwrap_or("0,400".into());
    let (first, count) = seeds.split_once(',').expect("BOYI_PROGRAMS is FIRST,COUNT");
    let [first, count]: [u64; 2] = [first, count].map(|it| it.parse().unwrap());
    let is_read = |&seed: &u64| {
        let body = block(2 + seed as u32 % 3, 2, &mut ChaCha8Rng::seed_from_u64(seed));
        compare(&format!("{AROUND}{body} return r + [(y, 9) for y in xs] + [(y, 8) for y in ys]\n"))
            .is_ok_and(|it| it > 0)
    };
    let read = (first..first + count).filter(is_read).count() as u64;
    assert!(read > count / 3, "only {read} were read");
}

#[test]
fn a_list_within_a_loop_over_itself_is_whole() {
    let body = " ys = list(range(a))\n xs = []\n for k in ys:\n  if k == 2: xs.extend(ys)\n return [(x, 0) for x in xs]";
    assert!(compare(&format!("{AROUND}{body}")).unwrap() < 25);
}
