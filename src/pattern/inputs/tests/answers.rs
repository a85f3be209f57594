//! Guesses of the whole answer, from search, from a file's own `answer` and from a command; hints;
//! and games of which too little can be solved.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use super::*;

/// The guess for `source` has `words`, and its source prints these answers to these inputs.
#[track_caller]
fn assert_prints(found: &Findings, words: &str, pairs: &[(&str, &str)]) {
    let [checked, ..] = found.guesses() else { panic!("{found:#?}") };
    assert!(checked.guess().text().contains(words), "{}", checked.guess().text());
    let mut inquiry = Inquiry::by_claim(&checked.rules, Limits::default());
    for (input, answer) in pairs {
        assert_eq!(
            inquiry.answer(input, 200_000).as_deref(),
            Ok(*answer),
            "{}",
            checked.guess().claim()
        );
    }
}

#[test]
fn an_answer_for_each_prefix_is_kept_up_item_by_item() {
    let game = "
def moves(n): return [split(x, n - x) for x in range(1, n)]
def start(a): return split(*a)
def answer(game, a): return ''.join('A' if game.wins(a[:k + 1]) else 'B' for k in range(len(a)))";
    // A solution that took each prefix anew would run out of steps.
    let (long, answer) = (format!("1000\n{}", "1000000 ".repeat(1000)), "AB".repeat(500));
    let pairs = [("4\n1 2 999999999 4", "BAAB"), (&*long, &*answer)];
    assert_prints(&findings(&format!("{game}{LIST}"), 1.5), "each prefix", &pairs);
}

#[test]
fn a_chance_is_guessed_as_a_fraction() {
    // A player draws one of n lots, of which the odd ones win.
    let game =
        "def moves(n): return [chance([(1, WIN if lot % 2 else LOSS) for lot in range(1, n + 1)])]
def read(input): return case(input.int('n', 1, 10**9))\n";
    assert_prints(&findings(game, 1.5), "denominator is n", &[("99999", "0.500005000")]);
    let residue = format!("{game}def answer(game, n): return game.modulo(998244353)");
    assert_prints(&findings(&residue, 1.5), "modulo 998244353", &[("1000000000", "499122177")]);
}

#[test]
fn a_files_own_answer_is_a_brute_force() {
    let game = "def answer(game, a): return max(x - y for x in a for y in a)";
    let found = findings(&format!("{game}{LIST}"), 1.0);
    assert_prints(&found, "max(a) - min(a)", &[("3\n7 1000000000 5", "999999995")]);
    assert!(found.guesses()[0].guess().claim().ends_with("SOLUTION = guessed_answer\n"));
}

#[test]
fn an_answer_with_its_cases_number_gets_no_solution() {
    let game = "CASES = counted(1, 9)\ndef answer(game, n): return n + game.case
def read(input): return case(input.int('n', 1, 999))";
    assert!(findings(game, 0.5).guesses().is_empty());
}

struct Mock<F>(F);

impl<F: Fn(i64) -> Reply + Send + Sync> Command for Mock<F> {
    fn reply(&self, input: &str, _: Duration) -> Result<Reply> {
        Ok(self.0(input.trim().parse().unwrap()))
    }
}

fn by_command(reply: impl Fn(i64) -> Reply + Send + Sync + 'static) -> Result<Findings> {
    let format = rules("def read(input): return case(input.int('n', 1, 10**9))");
    let (time, limits) = (Duration::from_secs(1), Limits::default());
    guess_with(&format, Some(Arc::new(Mock(reply))), Wanted::Answer, time, limits)
}

#[test]
fn a_command_may_fail_on_large_inputs_but_not_on_small_ones() {
    let said = |n: i64| Reply::Answered(if n % 3 == 0 { "no\n" } else { "yes\n" }.into());
    let crash = || Reply::Crashed("crashed".into());
    let found = by_command(move |n| if n < 5000 { said(n) } else { crash() }).unwrap();
    assert_prints(&found, "a multiple of 3", &[("999999999", "no"), ("1000000000", "yes")]);

    let fault = |found: Result<Findings>| found.unwrap_err().message().to_owned();
    assert!(
        fault(by_command(move |n| if n == 7 { crash() } else { said(n) }))
            .ends_with("crashed on the input `7`")
    );
    let hangs = fault(by_command(move |n| if n == 2 { Reply::OutOfTime } else { said(n) }));
    assert!(hangs.contains("did not end") && hangs.ends_with("`2`"), "{hangs}");
    let calls = AtomicU64::new(0);
    let flaky =
        fault(by_command(move |_| Reply::Answered(calls.fetch_add(1, Relaxed).to_string())));
    assert!(flaky.contains("and then") && flaky.ends_with("`2`"), "{flaky}");
}

#[test]
fn a_hint_is_used_and_named() {
    let game = "
def weight(x): return (x * x * 31 + 7) % 101 % 4
def answer(game, a): return int(sum(weight(x) for x in a) > 2 * len(a))
def weights(a): return [weight(x) for x in a]";
    assert!(findings(&format!("{game}{LIST}"), 0.5).guesses().is_empty());
    let pairs = [("2\n2 1000000000", "0"), ("1\n5", "1")];
    assert_prints(
        &findings(&format!("{game}\nHINTS = [weights]{LIST}"), 1.0),
        "weights(a)",
        &pairs,
    );
    let lambda = format!("{game}\nHINTS = [lambda a: sum(weights(a))]{LIST}");
    assert_prints(&findings(&lambda, 1.0), "`lambda a: sum(weights(a))`", &pairs);
}

#[test]
fn too_few_inputs_give_an_unchecked_rule_and_no_guess() {
    // Cells are taken one at a time, in any order.
    let game = "def start(n): return tuple(range(n * n))
def moves(free): return [free[:i] + free[i + 1:] for i in range(len(free))]
def read(input): return case(input.int('n', 1, 999))";
    let found = findings(game, 1.0);
    let unchecked = found.unchecked().unwrap_or_else(|| panic!("{found:#?}"));
    assert!(found.guesses().is_empty() && found.is_thin() && !found.may_gain_from_time());
    assert!(unchecked.coverage().starts_with("`1` gives first, `2` gives second"), "{found:#?}");
    assert!(unchecked.guess().claim().starts_with("# Not checked"));
}

#[test]
fn digits_slices_cuts_and_binary_places_are_within_reach() {
    let sized = "\ndef read(input):
    n = input.int('n', 1, 999)
    k = input.int('k', 1, n)
    return case(input.ints('a', n, 1, 999), k)";
    let answer = |body: &str| format!("def answer(game, a, k): return {body}{sized}");
    let input = "5 2\n900 14 3 200 61";
    assert_prints(&findings(&answer("sum(sorted(a)[:k])"), 2.0), "[:k]", &[(input, "17")]);
    let cut = answer("max(min(sum(a[:i]), sum(a[i:])) for i in range(len(a)))");
    assert_prints(&findings(&cut, 4.0), "sums_before(a)", &[(input, "278")]);
    let moore = answer("int(any(sum(x >> b & 1 for x in a) % (k + 1) for b in range(10)))");
    assert_prints(&findings(&moore, 4.0), "bit_counts(a)", &[("4 2\n5 6 3 7", "0"), (input, "1")]);
    let digits = "def answer(game, n): return int(max(str(n)))\ndef read(input): return case(input.int('n', 1, 10**18))";
    assert_prints(&findings(digits, 4.0), "digits_in(n, 10)", &[("100000007000000003", "7")]);
}

#[test]
fn a_threshold_that_is_off_only_for_several_round_numbers_is_not_offered() {
    // Taking away the most zeros, and not every other item's, is right for up to two round numbers.
    let game = "
def zeros(a): return sorted([len(str(x)) - len(str(x).rstrip('0')) for x in a], reverse=True)
def digits(a): return sum(len(str(x)) for x in a)
def answer(game, a, m): return 'long' if 10**(digits(a) - sum(zeros(a)[::2])) > 10**min(m, 999) else 'short'
HINTS = [lambda a: max(zeros(a)), digits]
def read(input):
    n, m = input.int('n', 1, 99), input.int('m', 0, 999)
    return case(input.ints('a', n, 1, 10**9), m=m)";
    let found = findings(game, 2.0);
    assert!(found.guesses().is_empty(), "{found:#?}");
}

#[test]
fn a_rule_that_is_one_of_many_for_a_few_short_lists_is_not_offered() {
    // Codeforces 1772E, by its known rule, with a brute force that gets as far as five items.
    let game = "
def wrong(p): return sum(x != i + 1 for i, x in enumerate(p))
def both(p): return sum(x not in (i + 1, len(p) - i) for i, x in enumerate(p))
def answer(game, p):
    for _ in range(10 ** (9 * (len(p) > 5))): pass
    first, second = wrong(p), wrong(p[::-1])
    return 'First' if first <= second - both(p) else 'Second' if second < first - both(p) else 'Tie'
HINTS = [wrong, both, lambda p: wrong(p[::-1])]
def read(input): return case(input.permutation('p', input.int('n', 3, 999)))";
    let found = findings(game, 3.0);
    let pairs = [
        ("8 1 2 3 4 5 8 6 7", "First"),
        ("8 8 7 6 5 4 1 3 2", "Second"),
        ("8 2 1 4 3 6 5 8 7", "Tie"),
    ];
    match found.guesses() {
        [] => assert!(found.why_none().is_some()),
        _ => assert_prints(&found, "", &pairs),
    }
}

#[test]
fn a_modulus_or_a_cap_that_no_solved_answer_reaches_is_not_lost() {
    let pairs = "def read(input): return case(input.int('n', 1, 10**9))
def answer(game, n):\n    count = sum(1 for x in range(n) for y in range(n))\n    return ";
    let found = findings(&format!("{pairs}count % (10**9 + 7)"), 1.0);
    assert_prints(&found, "modulo 1000000007", &[("1000000000", "49")]);
    let capped = findings(&format!("{pairs}min(count, 10**12)"), 1.0);
    assert!(capped.why_none().is_some_and(|why| why.contains("line 4")), "{capped:#?}");
}

#[test]
fn several_numbers_are_carried_along_a_list() {
    let signed =
        "\ndef read(input): return case(tuple(input.ints('a', input.int('n', 1, 9999), -99, 99)))";
    // A solution that took each prefix anew would run out of steps.
    let long = format!("3000 {}", "5 -2 -4 ".repeat(1000));
    let stretch = "def answer(game, a):
    return max(sum(a[i:j]) for i in range(len(a) + 1) for j in range(i, len(a) + 1))";
    let found = findings(&format!("{stretch}{signed}"), 4.0);
    assert_prints(&found, "for each x in", &[("5 4 -9 3 -1 5", "7"), (&*long, "5")]);
    // The best sum of items of which no two are neighbours.
    let apart = "def best(a): return max(best(a[1:]), a[0] + best(a[2:])) if a else 0
def answer(game, a): return best(a)";
    let found = findings(&format!("{apart}{signed}"), 5.0);
    assert_prints(&found, "for each x in", &[("5 4 9 7 -1 2", "13"), (&*long, "5000")]);
}

#[test]
fn a_pass_may_choose_at_each_item() {
    // The brackets that are still open at the end, where one that closes nothing is skipped.
    let game = "def answer(game, s):
    while '()' in s: s = s.replace('()', '')
    return s.count('(')
def read(input): return case(input.word('s', 1, 9999, '()'))";
    assert_prints(&findings(game, 4.0), "for each x in", &[("))(()(", "2"), ("(()))", "0")]);
}

#[test]
fn a_pair_of_numbers_is_a_cell_among_cells() {
    let game = "def answer(game, own, others): return int(any((x + y + sum(own)) % 2 == 0 for x, y in others))
def read(input):
    own = (input.int('x', 1, 99), input.int('y', 1, 99))
    return case(own, input.rows('others', input.int('n', 1, 99), [(1, 99), (1, 99)]))";
    let pairs = [("3 4 2\n90 2\n7 7", "0"), ("3 5 2\n90 1\n7 7", "1")];
    assert_prints(&findings(game, 4.0), "own", &pairs);
}

#[test]
fn a_part_with_no_formula_gets_its_value_from_the_moves() {
    // Grundy's game, which the rules do not split. Heaps of 1, 2, 4, 7, 10, 20, 23, 26, 50 and 53 are lost.
    let game = "def moves(a):
    return [tuple(sorted(a[:i] + a[i + 1:] + (k, x - k))) for i, x in enumerate(a) for k in range(1, (x + 1) // 2)]
def read(input): return case(tuple(input.ints('a', input.int('n', 1, 99), 1, 999)))";
    let pairs = [("3 50 53 26", "second"), ("2 50 52", "first"), ("2 90 90", "second")];
    assert_prints(&findings(game, 1.5), "xor(part_values(a)) = 0", &pairs);
    assert!(findings(&game.replace("999", "10**9"), 1.5).guesses().is_empty());
}

#[test]
fn a_move_in_every_part_at_once_is_decided_by_the_lengths_of_play() {
    let game = "from itertools import product
def moves(a): return product(*[[x - k for k in (1, 3, 4) if k <= x] or [0] for x in a]) if any(a) else []
def read(input): return case(tuple(input.ints('a', input.int('n', 1, 99), 0, 999)))";
    // Alone, a heap is lost if it is 0 or 2 modulo 7. A far larger heap outlasts the others.
    let pairs = [("3 700 5 6", "second"), ("3 701 7 9", "first")];
    assert_prints(&findings(game, 3.0), "the winner delays", &pairs);
}

#[test]
fn each_number_of_an_answer_gets_its_own_rule() {
    let game = "def answer(game, a): return [sorted(a)[-1], sum(x % 2 for x in a)]";
    let found = findings(&format!("{game}{LIST}"), 2.0);
    assert_prints(&found, "max(a)", &[("4\n7 1000000000 5 9", "1000000000 3")]);
}

#[test]
fn the_items_that_two_lists_share_are_counted_with_their_repeats() {
    let game = "
def answer(game, a, b): return sum(min(a.count(x), b.count(x)) for x in set(a))
def read(input):
    n, m = input.int('n', 1, 1000), input.int('m', 1, 1000)
    return case(input.ints('a', n, 1, 10**9), input.ints('b', m, 1, 10**9))";
    assert_prints(&findings(game, 2.0), "overlap(", &[("5 4\n7 7 7 2 9\n9 7 3 7", "3")]);
}

#[test]
fn a_tree_may_be_given_as_each_vertexs_neighbours() {
    let game = "
def answer(game, near): return sum(len(others) == 1 for others in near)
def read(input):
    n = input.int('n', 2, 1000)
    near = [[] for _ in range(n + 1)]
    for u, v in input.tree(n):
        near[u].append(v)
        near[v].append(u)
    return case(near)";
    assert_prints(&findings(game, 2.0), "", &[("6\n1 2\n2 3\n2 4\n4 5\n4 6", "4")]);
}
