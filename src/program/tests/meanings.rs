//! A written program means what its source means to CPython, or else is refused at its line.

use super::{
    parse,
    running::{Built, chosen, seeds},
};
use crate::{format::Choices, script::Language};

const HEAD: &str = "from collections import Counter, defaultdict, deque
from functools import cache
from heapq import heapify, heappop, heappush
from itertools import chain, combinations, combinations_with_replacement, count, pairwise, permutations, product, takewhile
from math import gcd, inf, isqrt
from string import digits
def digest(items):
    total = 0
    for item in items:
        total = (total * 31 + item) % 1000003
    return total
def grow(items, item):
    items.append(item)
    return len(items)
def both(one, other):
    one.append(1)
    return len(other)
def same(items):
    return items
def halves(n):
    while n > 0:
        yield n
        n //= 2
def each(items):
    for item in items:
        yield item + 1
";

/// How many of some functions were translated, and what became of the others.
#[derive(Debug, Default)]
struct Tally {
    agreed: [usize; 2],
    refused: [usize; 2],
    /// Those that end in an error in CPython, or take it too long.
    failed: usize,
}

fn defined(bodies: &[(usize, &String)]) -> String {
    let function = |(at, body): &(usize, &String)| {
        format!("def f{at}(n):\n    {}\n", body.replace('\n', "\n    "))
    };
    bodies.iter().map(function).collect()
}

/// A rules file whose solution prints the integer that each function gives for `n`.
fn rules_of(bodies: &[(usize, &String)]) -> String {
    let calls: Vec<_> = bodies.iter().map(|it| format!("f{}(n)", it.0)).collect();
    let read = "def read(input): return case(input.int('n', 1, 99999))";
    format!("{HEAD}{}{read}\ndef SOLUTION(n): return [{}]\n", defined(bodies), calls.join(", "))
}

/// Compares the translations of each function of `n`, given by its body, with CPython.
fn tally(bodies: &[String], n: u32) -> Tally {
    let all: Vec<_> = bodies.iter().enumerate().collect();
    let driver = format!(
        "import signal, sys, threading
def run(f):
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.3)
    try:
        return f({n})
    except Exception:
        return 'failed'
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
signal.signal(signal.SIGVTALRM, lambda *_: 1 // 0)
print(*[run(globals()[f'f{{at}}']) for at in range({})])",
        bodies.len()
    );
    let printed =
        Built::new(&format!("{HEAD}{}{driver}", defined(&all)), Language::Python).run(&[], b"").1;
    let right: Vec<_> = printed.split_whitespace().collect();
    assert_eq!(right.len(), bodies.len(), "{printed}");
    let ran: Vec<_> = all.into_iter().filter(|it| right[it.0] != "failed").collect();
    let mut tally = Tally { failed: bodies.len() - ran.len(), ..Tally::default() };
    for (at, language) in [Language::Cpp, Language::Python].into_iter().enumerate() {
        let translated =
            |bodies: &[(usize, &String)]| parse(&rules_of(bodies)).program(language, "");
        // Those with integers of any size go together, since they would lend them to all the others.
        let mut groups = [Vec::new(), Vec::new()];
        for one in &ran {
            match translated(&[*one]) {
                Ok(source) => groups[usize::from(source.contains("struct ll"))].push(*one),
                Err(error) => assert!(error.place().is_some(), "{error} in\n{}", one.1),
            }
        }
        for group in groups.iter().flat_map(|it| it.chunks(40)) {
            let source = translated(group).unwrap_or_else(|error| panic!("{error}"));
            let (code, printed) = Built::new(&source, language).run(&[], n.to_string().as_bytes());
            for (place, (number, body)) in group.iter().enumerate() {
                let own = printed.split_whitespace().nth(place);
                if (code, own) != (0, Some(right[*number])) {
                    let alone = translated(&[(*number, *body)]).unwrap();
                    let (code, own) =
                        Built::new(&alone, language).run(&[], n.to_string().as_bytes());
                    assert_eq!((code, own.trim()), (0, right[*number]), "of\n{body}\nin\n{alone}");
                }
            }
            assert_eq!(
                (code, printed.split_whitespace().count()),
                (0, group.len()),
                "{printed} in\n{source}"
            );
            assert!(
                printed.split_whitespace().eq(group.iter().map(|it| right[it.0])),
                "{printed} in\n{source}"
            );
            tally.agreed[at] += group.len();
        }
        tally.refused[at] = ran.len() - tally.agreed[at];
    }
    tally
}

fn bodies(text: &str) -> Vec<String> {
    text.trim().split("\n\n").map(String::from).collect()
}

/// Each of these is easy to translate wrongly.
const TRAPS: &str = "
words, by_first, rows = [], {}, [[] for _ in range(2)]
def note(word):
    words.append(word)
    by_first.setdefault(word[0], []).append(word)
    rows[0].append((word, n))
note('ab')
return len(words) + len(by_first['a']) + rows[0][0][1]

rows, left = [], n
while left > 0:
    rows.append([left])
    left -= 2
first, left = {}, len(rows)
for row in rows:
    first[str(row[0])] = row
return left + len(first)

out = []
for m in (2, 3):
    @cache
    def times(k): return k * m
    out.append(times(n))
return digest(out)

c = Counter([n, 2])
return int(c == Counter([2, n])) + digest(c)

d, e = {n: 1, 2: 3}, {2: 3, n: 1}
return int(d == e) + digest(d)

g = [[[n]]]
sum(g, [])[0].append(1)
return len(g[0][0])

d = defaultdict(int)
d[n]
unused = d[n + 1]
return len(d)

b = [n, n]
for i, x in enumerate(reversed(b)):
    b[0] = 7
return x

b = [0]
def tries():
    b[0] = n
    yield 1
    b[0] = 0
return digest([b[0] for _ in tries()])

g = (x for x in [n])
return digest([sum(g), sum(g)])

g = iter([n, 2, 3])
for x in g:
    break
return sum(g)

return int(2**53 + n > float(2**53))

return int((2**60 + n) / 3 * 3)

seen, count = set(), 0
for x in filter(lambda v: v not in seen, [n, n]):
    seen.add(x)
    count += 1
return count

b = [n]
def first(x):
    nonlocal b
    b = [7]
    return x[0]
return first(b)

r = [0]
d = {k: r for k in range(2)}
d[0][0] = n
return d[1][0]

g = [[0]] * 2
g[0][0] = n
return g[1][0]

d = {}
d[n] = len(d)
return d[n]

d = {1: 1, 2: 2}
total = 0
for k, v in d.items():
    d[2] = 9
    total += v
return total

def add(s):
    s |= {5}
    return len(s)
s = frozenset([n])
return add(s) + len(s)

@cache
def row(k): return [k]
row(n).append(1)
return len(row(n))

def risky():
    yield 1
    yield 1 // (n - n)
return int(any(risky()))

return int(range(n) == [0]) + int(2 ** (n - 2) * 4)

return len([e for e in range(60) if 50**e <= n * 10**9]) + digest([7**e % 10 for e in range(60)])

a = [n]
return both(a, a)

k = 1
m = map(lambda x: x * k, [n])
k = 5
return sum(m)

keys = (d := {n: 1}).keys()
d[7] = 1
return len(keys)
";

#[test]
fn each_trap_is_translated_rightly_or_refused() {
    let tally = tally(&bodies(TRAPS), 1);
    assert!(tally.failed == 0 && tally.agreed[0] >= 7 && tally.refused[1] == 0, "{tally:?}");
}

/// Each of these is as a contestant writes it, and none may be refused.
const USUAL: &str = "
g = [[0] * 3 for _ in range(3)]
for i in range(3):
    row = g[i]
    row[i] = n
for row in g:
    row.sort()
return digest([digest(row) for row in g])

dp = [1, 0, 0]
for _ in range(5):
    new = [0] * 3
    for i, x in enumerate(dp):
        new[(i + n) % 3] += x
        new[i] += x
    dp = new
return digest(dp)

rows = []
for i in range(3):
    row = []
    row.append(i + n)
    rows.append(row)
return digest(map(sum, rows))

adjacent = defaultdict(list)
for u, v in combinations(range(4), 2):
    adjacent[u].append(v + n)
return digest(adjacent[1]) + digest(digest(p) for p in permutations([1, n, 3], 2))

total = sum(x * y for x, y in product(range(3), (n, 2))) + len(list(product('ab', repeat=3)))
return total + digest([digest(p) for p in product(*[range(k) for k in (2, 3)])])

s, t = {1, n, 3}, set(range(3))
return digest([len(s ^ t), int(s <= t), int(s.isdisjoint([5])), int({1} < s), digest(sorted(s | t))])

rows = [[n, 1], [], [2, 3]]
return digest(sum(rows, [])) + digest(chain.from_iterable(rows)) + digest(chain(*rows)) + digest(chain(rows[0], range(3), (7, n)))

steps = [y - x for x, y in pairwise([1, n, 5, 2])] + [len(list(pairwise([n])))] + list(takewhile(lambda x: x < n, [1, 2, 9, 3]))
return digest(steps) + digest(digest(p) for p in combinations_with_replacement([1, n, 3], 2))

for i in count(1):
    if i * i > n:
        return i + sum(k * x for k, x in zip(count(), [n, 5, 7]))

seen = dict.fromkeys('ab', 0)
seen['b'] += n
near = defaultdict(int)
near[n] += 2
return seen['b'] + dict(near)[n] + int({1, 2}.isdisjoint(x for x in [n])) + digits.index('7')

best = -inf
for x in [n, 3, 5]:
    best = max(best, x)
return best

heap = [5, n, 3, 9, 2]
heapify(heap)
heappush(heap, 4)
return digest([heappop(heap), heappop(heap)] + heap)

x = 3**80 * n - 2**127
parts = [x // 10**20 % 997, -x // 7 % 1000, x >> 100, (x & -x).bit_length(), isqrt(x * x + 5) % 991, gcd(x, 6**40) % 977]
parts += [len(str(x << 70)), (x ^ -10**30) % 983, ~x % 971, pow(x, -1, 10**9 + 7), int(x * 0.5) % 967, pow(7, x % 99, 10**30) % 953]
return digest(parts) + x % -10**25 // 10**22

return digest([(n * 10**18 + k) * 10**18 % (10**18 + 3) % 1000 for k in range(-3, 3)])
";

#[test]
fn usual_code_is_translated() {
    let tally = tally(&bodies(USUAL), 7);
    assert!(tally.failed == 0 && tally.refused == [0, 0], "{tally:?}");
}

#[test]
fn a_deep_recursion_fits_the_stack_of_python() {
    let plain = "def depth(k): return k and depth(k - 1) + 1\nreturn depth(n)".to_owned();
    for body in [format!("@cache\n{plain}"), plain] {
        let source = parse(&rules_of(&[(0, &body)])).program(Language::Python, "").unwrap();
        assert_eq!(Built::new(&source, Language::Python).run(&[], b"99999"), (0, "99999\n".into()));
    }
}

/// `a` and `b` are lists of integers, `g` and `h` lists of those, and `d` is a dict of them.
const STATEMENTS: &str = "
L = ‹L¦L[:]¦list(L)¦G[0]¦G[-1]¦d[0]¦same(L)¦L + [I]¦L * 2¦sorted(L)¦[I, I]¦L or [1]¦max(G)¦L if I % 2 else L›
G = ‹G¦G[:]¦[L, L]¦[L] * 2¦[L[:], [I]]¦G + G¦[r for r in G]¦[r[:] for r in G]¦list(d.values())¦sorted(G)›
L, L = L, L
‹L¦G[0]¦G[-1]¦d[0]›‹.append(I)¦[0] = I¦[-1] += I¦.reverse()¦.sort()¦ += [I]¦.extend(L)›
G‹.append(L)¦.append([I])¦[0] = L¦[-1] = L[:]¦.reverse()¦.insert(0, G[-1])›
d[‹0¦1¦I % 3›] = ‹L¦L[:]¦[I]¦[len(d)]¦G[0]›
d.setdefault(I % 3, ‹[5]¦L›).append(I)
x ‹=¦+=¦^=› ‹I¦grow(L, I)¦both(L, L)¦I + grow(L, 1) + len(L)¦digest(S)¦sum(S)¦len(list(S))¦int(any(v > I for v in S))›
for v in S:¶ ‹x += v¦L[0] += v % 5¦L = [v]¦y = v¦if v > I: break¦G[0][0] = v % 7›¶ y += v % 9
for r in ‹G¦G[:]¦reversed(G)¦d.values()¦[L, L]›:¶ ‹r.append(I)¦r[0] += 1¦G[0][0] += 1¦L = r¦G[-1] = [I]›¶ x += digest(r)
for i, r in enumerate(G):¶ ‹r[0] += i¦G[0] = [i]¦G[-1][0] += 1›¶ x += r[0]
s = S¶‹pass¦L[0] = I¦x += 1¦y += sum(s)›¶x += digest(s)
def inner(v):¶ nonlocal ‹x, a¦y, b, x, a›¶ ‹x += 1¦a = [x]¦a.append(x)¦v.append(2)¦pass›¶ return ‹v¦a¦v[:]›¶‹L = inner(L)¦y += x + digest(inner(L))¦inner(L)›
def steps():¶ for v in L[:2]:¶  ‹pass¦L[0] += 1›¶  yield v + ‹x¦1¦L[0]›¶for w in steps():¶ ‹x += w¦y += w¦L[0] = w % 9›
@cache¶def kept(v): return ‹v + x¦v + L[0]¦v * 2›¶y += kept(1)¶‹x += 1¦L[0] += 1¦pass›¶y += kept(1)
";

fn random_body(seed: u64) -> String {
    let (mut choices, statements) =
        (Choices::seeded(seed), Vec::from_iter(STATEMENTS.trim().lines()));
    let mut lines =
        vec!["x, y, a, b, g, h, d = n, 2, [n, 1], [3], [[1], [n, 4]], [[5]], {0: [6]}".to_owned()];
    for at in 0..2 + choices.index(4) {
        let statement = choices.pick(&statements).replace('¶', "\n");
        let named = ["inner", "steps", "kept"]
            .iter()
            .fold(statement, |all, it| all.replace(it, &format!("{it}{at}")));
        lines.push(match choices.index(6) {
            0 if !named.contains("def") => {
                format!("for _ in range(2):\n {}", named.replace('\n', "\n "))
            }
            1 if !named.contains("def") => format!("if I % 2:\n {}", named.replace('\n', "\n ")),
            _ => named,
        });
    }
    let seen = "‹0¦digest(a)›, ‹0¦digest(b)›, ‹0¦digest(map(digest, g))›, ‹0¦0¦digest(map(digest, h))›, ‹0¦digest(map(digest, d.values()))›";
    lines.push(format!("return digest([x, y, {seen}])"));
    let iterators = "‹L¦L[:]¦reversed(L)¦map(abs, L)¦(v + x for v in L)¦filter(lambda v: v > y, L)¦each(L)¦halves(I % 9)¦(p + q for p, q in zip(L, L))›";
    let text =
        lines.join("\n").replace('S', iterators).replace('I', "‹x¦y¦n¦3¦L[0]¦len(L)¦G[0][-1]›");
    chosen(&text.replace('L', "‹a¦b›").replace('G', "‹g¦g¦h›"), &mut choices)
}

#[test]
fn random_programs_with_aliases_generators_and_closures_agree_or_are_refused() {
    let bodies: Vec<_> = seeds(200).map(random_body).collect();
    let tally = tally(&bodies, 5);
    println!("{tally:?}");
    assert!(
        tally.agreed[0] * 3 > bodies.len() && tally.agreed[1] * 4 > bodies.len() * 3,
        "{tally:?}"
    );
}
