//! The chosen tests against plausible wrong solutions, each of which is right on most inputs.

use super::{game, oracle};
use crate::{
    format::{Choices, Extent, Plan, Sample},
    stress::{schedule::Schedule, selection},
};

/// The list or word of each case.
fn lists(sample: &Sample) -> impl Iterator<Item = &[i64]> {
    sample.cases.iter().map(|case| &case.last().unwrap().numbers[..])
}

/// Whether one of the first `count` tests has a case on which `wins` is wrong.
fn is_caught(rules: &str, count: usize, wins: impl Fn(&[i64]) -> bool) -> bool {
    let chosen = selection::choose(&oracle(&game(rules)), 1, count).unwrap();
    chosen.iter().any(|(_, sample, answer)| {
        lists(sample)
            .zip(answer.text.lines())
            .any(|(list, winner)| wins(list) != (winner == "first"))
    })
}

#[test]
fn a_long_rising_run_at_one_end_is_tested() {
    // Take a number from either end, greater than the last: a rising run of odd length wins.
    let rules = "def start(row): return tuple(row), -1
def moves(at):
    row, last = at
    return [(rest, x) for x, rest in [(row[0], row[1:]), (row[-1], row[:-1])] if x > last] if row else []
def read(input): return case(input.ints('a', input.int('n', 1, 300), 0, 10**9))";
    assert!(is_caught(rules, 30, |row| {
        let from_left = row.windows(2).take_while(|pair| pair[0] < pair[1]).count();
        let from_right = row.windows(2).rev().take_while(|pair| pair[0] > pair[1]).count();
        [from_left, from_right].iter().any(|steps| [0, 2].contains(steps))
    }));
}

#[test]
fn a_letter_with_a_part_of_its_own_is_in_the_small_inputs() {
    // The players fill the blanks with digits, and the second wins if the halves have equal sums.
    let rules = "def moves(s, player):
    at, half = s.find('?'), len(s) // 2
    if at < 0:
        return [WIN if (sum(map(int, s[:half])) == sum(map(int, s[half:]))) == player else LOSS]
    return [s[:at] + digit + s[at + 1:] for at in range(len(s)) if s[at] == '?' for digit in '0123456789']
def read(input):
    n = input.int('n', 2, 100, step=2)
    s = input.word('s', n, n, '0123456789?')
    assert s.count('?') % 2 == 0
    return case(s)";
    assert!(is_caught(rules, 30, |word| {
        let blanks_and_sum =
            |half: &[i64]| (half.iter().filter(|it| **it == 10).count(), half.iter().sum::<i64>());
        let (front, back) = word.split_at(word.len() / 2);
        blanks_and_sum(front) != blanks_and_sum(back)
    }));
}

#[test]
fn large_losses_do_not_only_mirror_themselves() {
    // A move takes at most about a third of a heap.
    let rules = "def moves(n): return range(n - (n + 2) // 3, n)
def start(heaps): return split(*heaps)
def read(input): return case(input.ints('a', input.int('n', 1, 500), 1, 10**9))
def claim(heaps):
    total = 0
    for n in heaps:
        while n and n % 3 != 1:
            n -= (n + 2) // 3 + 1
        total ^= (n + 2) // 3
    return total";
    let oracle = oracle(&game(rules));
    for size in [5, 499] {
        let plan = Plan::full(Extent { size, span: 1_000_000_000 });
        let is_unmirrored = |seed| {
            let lost = oracle.loss_finder(true).losing(plan, &mut Choices::seeded(seed));
            let heaps = lost.iter().flat_map(lists).flatten();
            heaps.filter(|heap| **heap > 1_000_000).fold(0, |xor, heap| xor ^ heap) != 0
        };
        let count = (0..8).filter(|&seed| is_unmirrored(seed)).count();
        assert!(count >= 5, "{size}: {count}");
    }
}

#[test]
fn all_of_the_smallest_inputs_are_scheduled() {
    let oracle = oracle(&game(
        "def moves(n): return []\ndef read(input): return case(*input.ints('a', input.int('n', 1, 99), 1, 99))",
    ));
    let smallest = Schedule::new(&oracle, 1).smallest;
    let is_within = |it: &&Sample| it.extent().size <= 4 && it.extent().span <= 4;
    assert_eq!(smallest.iter().filter(is_within).count(), 4 + 16 + 64 + 256);
}
