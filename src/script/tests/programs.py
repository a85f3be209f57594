"""Writes seeded random rules files, with what CPython makes of them: programs.py FIRST COUNT

Files end in NUL, and their fields in \\x01: the text, and then pairs of a position and its moves
or the name of its error. Nothing here depends on the order of a set.
"""

import random
import re
import signal
import sys
from typing import Any

PRELUDE = """
import math
from bisect import bisect_left, bisect_right, insort
from collections import Counter, defaultdict, deque, namedtuple
from copy import copy, deepcopy
from functools import cache, reduce
from heapq import heappop, heappush
from itertools import accumulate, chain, combinations, groupby, islice, permutations, product
from math import gcd, isqrt
from operator import xor
from typing import NamedTuple

Pair = namedtuple("Pair", "low high")
class Cell(NamedTuple):
    row: int
    column: int
    depth: int = 7

ROW, PAIRS, GRAPH = [3, 1, 4, 1, 5], ((0, 1), (2, -1)), {0: [1, 2], 1: [], "a": [7]}
def clamp(x, low=-9, *, high=9): return low if x < low else min(x, high)
def put(t, i, x): return t[:i] + (x,) + t[i + 1:]
def total(t): return t[0] + total(t[1:]) if t else 0
def evens(items):
    for x in items:
        if x % 2 == 0: yield x
def push(items, x):
    items.append(x)
    return len(items)
def adder(k): return lambda x: x + k
def count_all(*items, **named): return len(items) + len(named)
@cache
def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
"""

# The forms of each type. <I> is an integer, <B> a bool, <T> a tuple and <L> a list of integers,
# <Q> either, <S> a string, <E> a set, <D> a dict, <F> a float, <K> a small integer, <A> anything.
# <G> is an iterator or a view of integers. <Iv> is an integer that may use the new variable `v`.
FORMS = {
    "I": """<I> + <I> ; <I> - <I> ; <I> * <I> ; <I> // <I> ; <I> % <I> ; <I> & <I> ; <I> | <I> ; <I> ^ <I> ;
        <I> // 4 ; <I> % 3 ; <I> % 8 ; <I> // -3 ; <I> % -5 ; <I> // 7 ; <I> << <K> ; <I> >> <K> ; <I> >> 70 ; 1 << <I> % 70 ;
        <I> ** (<K> % 4) ; -<I> ; ~<I> ; +<B> ; <I> + <B> ; <B> * <I> ; abs(<I>) ; min(<I>, <I>) ; max(<I>, <I>, <I>) ; max(<I>, <B>) ;
        <I> if <B> else <I> ; <I> and <I> ; <I> or <I> ; len(<Q>) ; len(<S>) ; len(<E>) ; len(<D>) ; <Q>[<K>] ; <Q>[0] ; <Q>[-1] ;
        sum(<Q>) ; sum(<Iv> for v in <Q>) ; sum(<Bv> for v in range(<K>)) ; min(<Q>) ; max(<Q>, default=<I>) ;
        max(<Q>, key=lambda v: <Iv>) ; min(<Q>, key=abs) ; <Q>.count(<I>) ; <Q>.index(<I>) ; <S>.count(<S>) ; <S>.find(<S>) ; <S>.find(<S>, <I>) ;
        <I>.bit_length() ; <I>.bit_count() ; gcd(<I>, <I>) ; isqrt(<I>) ; pow(<I>, abs(<K>), 7) ; divmod(<I>, <I>)[<K> % 2] ;
        int(<B>) ; int(<F>) ; int(str(<I>)) ; int(<S>) ; round(<F>) ; math.floor(<F>) ; ord(<S>) ; <D>[<K>] ; <D>.get(<I>, <I>) ;
        clamp(<I>) ; clamp(<I>, <K>) ; clamp(<I>, high=<I>) ; total(<T>) ; adder(<I>)(<I>) ; fib(<K>) ; push(l, <I>) ; l.pop() ;
        (lambda v: <Iv>)(<I>) ; reduce(xor, <Q>, 0) ; reduce(lambda v, u: u - <Iv>, <Q>) ; next((v for v in <Q> if <Bv>), <I>) ;
        next(iter(<Q>)) ; bisect_left(sorted(<Q>), <I>) ; bisect_right(sorted(<Q>), <I>) ; Counter(<Q>)[<I>] ; count_all(*<Q>, k=1) ;
        PAIRS[<K>][<K>] ; (<I>, <I>, <I>)[<K>] ; (<I>, <I>)[1] ; math.comb(abs(<K>), 2) ; max(*<T>, 0, <I>) ; sum(<E>)""",
    "B": """<I> < <I> ; <I> == <I> ; <I> != <I> ; <I> >= <I> ; <I> <= <I> < <I> ; <T> < <T> ; <L> >= <L> ; <S> > <S> ; <S> == <S> ;
        <A> == <A> ; <A> != <A> ; <B> == <I> ; <F> < <I> ; (<I>, <I>) < (<I>, <I>) ; (<I>, <S>) == (<I>, <S>) ; not <A> ; bool(<A>) ;
        <B> and <B> ; <B> or <B> ; <B> & <B> ; <B> ^ <B> ; <I> in <Q> ; <I> not in <E> ; <I> in <D> ; <I> in (<I>, <I>) ; <I> in (1, 3) ;
        <S> in <S> ; <I> in range(<K>, <K>) ; (<I>, <I>) in PAIRS ; any(<Bv> for v in <Q>) ; all([<Bv> for v in <Q>]) ; any(<Q>) ;
        <D>.get(<I>) is None ; <E> <= <E> ; <S>.startswith(<S>) ; <S>.startswith(<S>, <I>) ; <S>.isdigit() ; isinstance(<A>, int) ; <T> in {<T>, <T>}""",
    "T": """() ; (<I>,) ; (<I>, <I>) ; (<I>, <B>, <I>) ; <T> + <T> ; <T> * <K> ; <T>[<K>:] ; <T>[:<K>] ; <T>[<K>:<K>] ; <T>[::-1] ;
        <T>[<K>:<K>:<K>] ; tuple(<L>) ; tuple(<Iv> for v in <Q>) ; (*<Q>, <I>) ; put(<T>, <K>, <I>) ; <T> if <B> else <T> ; <T> or <T> ;
        tuple(range(<K>, <K>)) ; tuple(map(abs, <Q>)) ; max(<T>, <T>) ; divmod(<I>, 3) ; tuple(evens(<Q>)) ; min(zip(<Q>, <Q>))""",
    "L": """[] ; [<I>, <I>] ; <L> + <L> ; [<I>] * <K> ; <L>[<K>:<K>] ; <L>[:] ; list(<T>) ; sorted(<Q>) ; sorted(<E>) ; sorted(<Q>, reverse=<B>) ;
        sorted(<Q>, key=lambda v: <Iv>) ; sorted(<Q>, key=abs, reverse=True) ; [<Iv> for v in <Q>] ; [v for v in <Q> if <Bv>] ; <L>.copy() ;
        [<Iv> for v in range(<K>, <K>, <K>)] ; [u * v for u in <T> for v in <T>] ; [u + v for u, v in enumerate(<Q>)] ;
        [u - v for u, v in zip(<T>, <T>)] ; [u ^ v for u, v in enumerate(<T>, 1)] ; list(reversed(<Q>)) ; [v for v in reversed(range(<K>))] ;
        list(map(lambda v: <Iv>, <T>)) ; list(filter(None, <Q>)) ; list(filter(lambda v: <Bv>, <T>)) ; list(accumulate(<Q>)) ; list(chain(<T>, <T>)) ;
        [u - v for u, v in combinations(<T>[:5], 2)] ; [u - v for u, v in permutations(<T>[:3], 2)] ; [u * v for u, v in product(<T>, (1, 2))] ;
        [len(list(v)) for _, v in groupby(<T>)] ; list(islice(evens(<T>), 2)) ; list(<D>) ; list(<D>.values()) ; [u + v for u, v in <D>.items()] ;
        [ord(v) for v in <S>] ; GRAPH[<K>][:] ; [v for v in evens(<T>)] ; list(deque(<Q>, 2)) ; [sum(v) for v in zip(*PAIRS)]""",
    "S": """<S> + <S> ; <S> * <K> ; <S>[<K>] ; <S>[<K>:] ; <S>[:<K>] ; <S>[<K>:<K>] ; <S>[::-1] ; str(<I>) ; "".join(sorted(<S>)) ;
        "-".join(map(str, <Q>)) ; "".join(v for v in <S> if v != "a") ; <S>.replace(<S>, <S>) ; <S>.upper() ; <S>.strip("a") ; <S>.split("b")[0] ;
        f"{<I>}:{<S>}" ; f"{<I>:4}|{<F>:.2f}" ; "%d,%s" % (<I>, <S>) ; "%05.1f" % <F> ; "{}{:>3}".format(<B>, <S>) ; bin(<I>) ; str(<F>) ;
        chr(97 + <I> % 3) ; <S> if <B> else <S> ; max(<S>, <S>) ; str(<L>) ; <S>.zfill(<K>)""",
    "E": """set(<Q>) ; {<I>, <I>} ; {<Iv> for v in <T>} ; <E> | <E> ; <E> & <E> ; <E> - <E> ; <E> ^ <E> ; set(frozenset(<Q>)) ; set(range(<K> * 4))""",
    "D": """{} ; {<I>: <I>, <I>: <I>} ; {v: <Iv> for v in <Q>} ; dict(enumerate(<T>)) ; <D>.copy() ; {**<D>, 1: <I>} ; dict(Counter(<Q>))""",
    "F": """<I> / <I> ; <F> + <I> ; <F> * <F> ; <I> - <F> ; <F> // 2 ; <F> % 3 ; abs(<K>) ** 0.5 ; math.sqrt(<I>) ; float(<K>) ; -<F>""",
    "G": """map(lambda v: <Iv>, <Q>) ; map(lambda v: push(m, v), t) ; filter(lambda v: <Bv>, <Q>) ; reversed(<Q>) ; reversed(<D>) ; <D>.keys() ;
        <D>.values() ; reversed(<D>.values()) ; map(sum, <D>.items()) ; map(sum, zip(<G>, <Q>)) ; map(sum, enumerate(<G>)) ; filter(None, <G>)""",
    "K": "<I> % 5 - 1 ; clamp(<I>)",
    "Q": "<T> ; <L>",
    "A": "<I> ; <B> ; <T> ; <L> ; <S> ; <E> ; <D> ; <F> ; None",
}
ATOMS = {
    "I": "a a a b b b x x y y 0 1 2 3 -1 7 1000003 2**31 2**59 2**61 2**62 -2**63",
    "B": "True False a<b x==y",
    "T": "t t t w w (1,2,2)",
    "L": "l l m ROW[:]",
    "S": "s s z z 'a' 'ab' '' '12' '棋'",
    "E": "e {1,2}",
    "D": "d {1:5}",
    "F": "0.5 -2.25 1e10 a/4",
    "G": "reversed(l) map(abs,l) d.values() d.keys() filter(None,l)",
    "K": "0 1 1 2 2 3 -1 -2 b%4",
    "Q": "t l w m ROW",
    "A": "a t l s None",
}
# A line that ends in `:` is followed by a block. <J> is `break` or `continue`, and @ starts a case.
STATEMENTS = """x = <I> ; y = <I> ; x, y = <I>, x ; x = y = <I> ; x += <I> ; y ^= <I> ; x //= <I> ; w = <T> ; w += <T>[:3] ; z = <S> ; z += <S>[:3] ;
    x, y = <Q> ; x, *m = <Q> ; (x, y), w = (<I>, <I>), <T> ; l = <L> ; m = l ; l.append(<I>) ; m.append(<I>) ; l += <T>[:3] ; l.extend(<L>[:3]) ;
    l[<K>] = <I> ; l[<K>] -= 1 ; l[0], l[-1] = l[-1], l[0] ; l[<K>:<K>] = <T> ; del l[<K>] ; l.insert(<K>, <I>) ; l.remove(<I>) ; x = l.pop(<K>) ;
    l.sort() ; m.sort(key=lambda v: -v) ; l.reverse() ; insort(l, <I>) ; heappush(m, <I>) ; y = heappop(m) ; e.add(<I>) ; e.discard(<I>) ;
    e.remove(<I>) ; e |= <E> ; e -= <E> ; e.update(<Q>) ; e = <E> ; d[<I>] = <I> ; d[<K>] += 1 ; d.setdefault(<K>, <I>) ; d.pop(<K>, 0) ; d = <D> ;
    assert <B> or <B> ; if <B>: ; if <A>: ; if (y := <I>) > 1: ; if <B>:\\else: ; for x in <T>: ; for y in range(<K>): ; for y in <L>[:4]:\\else: ;
    for x, y in enumerate(<T>): ; for x in d: ; for x in evens(w): ; for x, y in zip(t, <T>): ; for z in <S>: ; if <B>: <J> ; <OUT> ; <OUT> ; <OUT> ;
    n = 0\\while n < <K> and (n := n + 1): ; if <B>: u = <I>\\x = u ; x = <A> * 1 ; x = <A> + <A> == 0 ; x = len(<A>) ; x = <A>[0] == 1 ; x = <A> < <A> ;
    def bump(v):\\    nonlocal x\\    x += <Iv>\\bump(<I>) ; def down(v):\\    return v if v <= 0 else down(v - 1) + y\\x = down(<K>) ;
    g = (v + x for v in l)\\x += 1\\l.append(2)\\w = tuple(g) + tuple(g) ; g = iter(<Q>)\\x = next(g, 0)\\m = list(g) ;
    q = deque(<Q>)\\q.append(<I>)\\x = q.popleft() ; c = defaultdict(list)\\c[<K>].append(<I>)\\m = c[1] ; r = [l, m]\\r[<K> % 2].append(<I>) ;
    g = <G>\\l.append(<I>)\\d[1] = <I>\\w = tuple(g) + tuple(g) ; g = <G>\\x = <I> in g\\l[0] = <I>\\m = list(g) ; x = len(<G>) ; x = <G>[0] ;
    for x in <G>: ; for x in <G>: ; for x in reversed(l): ; for x, y in d.items(): ; for x, y in enumerate(<G>): ; w = tuple(<G>) ; x = sum(<G>) ;
    y = any(<G>) ; y = <I> in <G> ; m = [*<G>] ; x = next(iter(<G>), 0) ; g = d.keys()\\d[<I>] = 1\\e = g - e\\y = g == e ; x = type(<A>) == int ;
    match <A>:@case None | 0: x = 1@case int(y) if y > <K>: x = 2@case (x, *m) if m: y = 3@case [*_, y]: pass@case str(z): pass ;
    match <Q>:@case []: <OUT>@case (1 | 2 as x, *_, y) | (y, x): <OUT>@case (_, *m, 3): pass@case r: w = tuple(r) ;
    match (<B>, <T>):@case (True, (x, y)): <OUT>@case (False, w): x = 0 ; if <B> and <B>: raise KeyError(<I>) ;
    p = Pair(<I>, high=<I>)\\x, y = p.high, p.low\\w = tuple(p._replace(low=<I>)) ; x = Cell(<I>, <I>).depth ;
    w = tuple(Cell(*t)._replace(depth=push(l, 1), row=push(l, 2))) ; m = copy(l)\\m.append(1)\\d = copy(d) ;
    r = deepcopy([l, (l, ROW), ROW])\\r[0].append(<I>)\\r[2].append(1)\\w = tuple(r[1][0] + r[1][1]) ;
    r = deepcopy([l, (l, {1: m}), e])\\r[0].append(<I>)\\r[1][1][1].append(1)\\r[2].add(9)\\w = tuple(r[1][0]) ;
    r = max([l, m], key=len)\\r.append(1) ; r = list(chain([l], [m]))\\l.append(<I>)\\w = tuple(r[0])"""
RESULTS = "(<I>,) ; <I> + 0 ; (<I>, <I>) ; (<B>, <I>) ; <T> ; <S> ; (<T>, <I>, <S>) ; tuple(<L>) ; (x, y, w, z)"


def choices(text: str) -> list[str]:
    return [form.strip() for form in text.split(";")]


class Writer:
    def __init__(self, rng: random.Random):
        self.rng, self.yields = rng, rng.random() < 0.3

    def fill(self, form: str, depth: int, has_v: bool = False) -> str:
        def part(hole: re.Match[str]) -> str:
            return self.expression(hole[1], depth, has_v or bool(hole[2]))

        return re.sub(r"<([A-Z])(v?)>", part, form)

    def expression(self, kind: str, depth: int, has_v: bool) -> str:
        if depth <= 0 or self.rng.random() < (0.8 if kind == "K" else 0.3):
            atoms = ATOMS[kind].split()
            if kind == "I" and self.rng.random() < 0.9:
                atoms = atoms[:-6]
            return f"({self.rng.choice(atoms + ['v'] * 12 * (has_v and kind == 'I'))})"
        return f"({self.fill(self.rng.choice(choices(FORMS[kind])), depth - 1, has_v)})"

    def block(self, depth: int, count: int, in_loop: bool) -> list[str]:
        lines = []
        for _ in range(count):
            form = self.rng.choice(choices(STATEMENTS))
            if "<J>" in form and not in_loop or depth == 0 and form.endswith(":"):
                form = "<OUT>"
            result = self.rng.choice(choices(RESULTS))
            form = form.replace("<J>", self.rng.choice(["break", "continue"]))
            form = form.replace("<OUT>", f"yield {result}" if self.yields else f"out.append({result})")
            for line in form.replace("@", "\\    ").split("\\"):
                lines.append(self.fill(line, 2))
                if line.endswith(":") and not line.startswith(("def", "match")):
                    is_loop = in_loop or line.startswith(("for", "while"))
                    lines += ["    " + inner for inner in self.block(depth - 1, self.rng.randint(1, 2), is_loop)]
        return lines

    def file(self) -> str:
        last = "(x, y, w, z, tuple(l), tuple(m), tuple(sorted(e)), tuple(d.items()))"
        more = self.fill(self.rng.choice(choices(RESULTS)), 3)
        ends = [f"return out + [{last}] + [{more} for _ in t[:1]]", f"out += [{last}, {more}]; return out"]
        lines = [
            "a, b, t, s = pos",
            "x, y, w, z, l, m, e, d = b, 1, t[1:], 'ba', list(t), [2, 0], {a}, {0: a, 1: b}",
            "" if self.yields else "out = []",
            *self.block(2, self.rng.randint(1, 4), False),
            f"yield from [{last}, {more}]" if self.yields else self.rng.choice(ends),
        ]
        return PRELUDE + "def moves(pos):\n" + "".join(f"    {line}\n" for line in lines)


def is_position(value: object) -> bool:
    return all(map(is_position, value)) if isinstance(value, tuple | list) else isinstance(value, int | str)


def outcome(text: str, position: tuple[int, int, tuple[int, ...], str]) -> str:
    names: dict[str, Any] = {}
    listed = []
    try:
        exec(text, names)  # noqa: S102
        for result in names["moves"](position):
            if not is_position(result):
                return "no position"
            listed.append(result)
    except NameError:
        return "NameError"
    except Exception as error:  # noqa: BLE001
        # A generator wraps a StopIteration that escapes from it.
        return type(error.__cause__ or error).__name__
    return repr(listed).replace("'", '"')


class Runaway(BaseException):
    """A program that does not end has no outcome to compare."""


def stop(*_: object) -> None:
    raise Runaway


def fields_of(seed: int) -> list[str]:
    rng = random.Random(seed)
    fields = [Writer(rng).file()]
    compile(fields[0], "random.py", "exec")
    for _ in range(4):
        items = tuple(rng.randint(-2, 6) for _ in range(rng.choice([0, 2, 2, 3, 4, 14])))
        word = "".join(rng.choices("aab1", k=rng.randint(0, 5)))
        position = (rng.choice([-7, 0, 2, 5, 12, 10**18]), rng.randint(-3, 9), items, word)
        fields += [repr(position), outcome(fields[0], position)]
    return fields


def main(first: int, count: int) -> None:
    signal.signal(signal.SIGVTALRM, stop)
    for seed in range(first, first + count):
        signal.setitimer(signal.ITIMER_VIRTUAL, 5)
        try:
            fields = fields_of(seed)
        # Before Python 3.12, a field of an f-string cannot hold the string's own quotes.
        except (Runaway, SyntaxError):
            continue
        sys.stdout.buffer.write(("\x01".join(fields) + "\0").encode())


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]))
