"""The functions that a guessed rule may call. A claim gets those it needs, without annotations."""

from collections.abc import Callable, Iterable, Sequence
from math import gcd, isqrt
from typing import TypeVar

T = TypeVar("T", int, str)
Edges = Sequence[tuple[int, int]]
Grid = Sequence[Sequence[T]]
Run = tuple[int, int]


def trailing_zeros(x: int) -> int:
    return (x & -x).bit_length() - 1


def bit_length(x: int) -> int:
    return x.bit_length()


def lowbit(x: int) -> int:
    return x & -x


def odd_part(x: int) -> int:
    return x // (x & -x)


def highbit(x: int) -> int:
    return 1 << (x.bit_length() - 1)


def times_phi(x: int) -> int:
    return (x + isqrt(5 * x * x)) // 2


def times_root_2(x: int) -> int:
    return isqrt(2 * x * x)


def triangular_root(x: int) -> int:
    return (isqrt(8 * x + 1) - 1) // 2


def zeckendorf_low(x: int) -> int:
    term, after = 1, 2
    while after <= x:
        term, after = after, term + after
    while term != x:
        if term < x:
            x -= term
        term, after = after - term, term
    return term


def least_prime(x: int) -> int:
    for d in range(2, isqrt(x) + 1):
        if x % d == 0:
            return d
    return x


def prime_factors(x: int) -> int:
    count = 0
    while x > 1:
        x //= least_prime(x)
        count += 1
    return count


def digit_sum(x: int) -> int:
    return sum(int(digit) for digit in str(x))


def multiplicity(x: int, k: int) -> int:
    count = 0
    while x % k == 0:
        x //= k
        count += 1
    return count


def floor_log(x: int, k: int) -> int:
    count = 0
    while x >= k:
        x //= k
        count += 1
    return count


def is_power_of_2(x: int) -> bool:
    return x > 0 and (x & (x - 1)) == 0


def is_fibonacci(x: int) -> bool:
    term, after = 0, 1
    while term < x:
        term, after = after, term + after
    return term == x


def is_square(x: int) -> bool:
    return x >= 0 and isqrt(x) * isqrt(x) == x


def is_prime(x: int) -> bool:
    return x > 1 and all(x % d != 0 for d in range(2, isqrt(x) + 1))


def is_triangular(x: int) -> bool:
    return x >= 0 and isqrt(2 * x) * (isqrt(2 * x) + 1) == 2 * x


def in_runs(x: int, first: Run, after: Callable[[int, int], Run]) -> bool:
    low, high = first
    while high < x:
        low, high = after(low, high)
    return low <= x


def in_sums(x: int, terms: list[int], lag: int) -> bool:
    while terms[-1] < x:
        terms.append(terms[-1] + terms[-lag])
    return x in terms


def in_chain(x: int, first: int, low: Callable[[int], int]) -> bool:
    while x > first and low(x - 1) < low(x) <= x:
        x = low(x) - 1
    return x == first


def xor(items: Iterable[int]) -> int:
    total = 0
    for x in items:
        total ^= x
    return total


def bitwise_or(items: Iterable[int]) -> int:
    total = 0
    for x in items:
        total |= x
    return total


def gcd_of(items: Iterable[int]) -> int:
    common = 0
    for x in items:
        common = gcd(common, x)
    return common


def alternating_sum(items: Sequence[int]) -> int:
    return sum(items[::2]) - sum(items[1::2])


def inversions(items: Sequence[int]) -> int:
    seen, count = [0] * (len(items) + 1), 0
    for _, place in sorted((-x, -i) for i, x in enumerate(items)):
        at = -place
        while at > 0:
            count += seen[at]
            at &= at - 1
        at = 1 - place
        while at <= len(items):
            seen[at] += 1
            at += at & -at
    return count


def bit_counts(heaps: Sequence[int]) -> list[int]:
    places = range(max(heaps, default=0).bit_length())
    return [sum(x >> place & 1 for x in heaps) for place in places]


def digits_in(x: int, base: int) -> list[int]:
    found = [x % base]
    while x >= base:
        x //= base
        found.append(x % base)
    return found[::-1]


def first_half(items: Sequence[T]) -> Sequence[T]:
    return items[: len(items) // 2]


def last_half(items: Sequence[T]) -> Sequence[T]:
    return items[(len(items) + 1) // 2 :]


def middle(items: Sequence[T]) -> Sequence[T]:
    return items[len(items) // 2 : (len(items) + 1) // 2]


def gaps(items: Sequence[int]) -> list[int]:
    return [items[i] - items[i - 1] for i in range(1, len(items))]


def rises(items: Sequence[int]) -> list[int]:
    return gaps([0] + list(items))


def prefix_sums(items: Sequence[int]) -> list[int]:
    sums = list(items)
    for i in range(1, len(sums)):
        sums[i] += sums[i - 1]
    return sums


def sums_before(items: Sequence[int]) -> list[int]:
    return [0] + prefix_sums(items)


def window_sums(items: Sequence[int], width: int) -> list[int]:
    sums = sums_before(items)
    return [sums[min(i + width, len(items))] - sums[i] for i in range(len(sums))]


def sums_after(items: Sequence[int]) -> list[int]:
    return window_sums(items, len(items))


def prefix_maxima(items: Sequence[int]) -> list[int]:
    maxima = list(items)
    for i in range(1, len(maxima)):
        maxima[i] = max(maxima[i], maxima[i - 1])
    return maxima


def prefix_minima(items: Sequence[int]) -> list[int]:
    minima = list(items)
    for i in range(1, len(minima)):
        minima[i] = min(minima[i], minima[i - 1])
    return minima


def run_values(items: Sequence[T]) -> list[T]:
    return [x for i, x in enumerate(items) if i == 0 or x != items[i - 1]]


def run_lengths(items: Sequence[T]) -> list[int]:
    lengths: list[int] = []
    for i, x in enumerate(items):
        if i == 0 or x != items[i - 1]:
            lengths.append(0)
        lengths[-1] += 1
    return lengths


def runs(word: Sequence[str], letter: str) -> list[int]:
    return [times for x, times in zip(run_values(word), run_lengths(word)) if x == letter]


def distinct(items: Sequence[T]) -> list[T]:
    return sorted(set(items))


def multiplicities(items: Sequence[T]) -> list[int]:
    return run_lengths(sorted(items))


def singles(items: Sequence[T]) -> list[T]:
    return [x for x, times in zip(distinct(items), multiplicities(items)) if times == 1]


def places(word: str, letter: str) -> list[int]:
    return [i + 1 for i, x in enumerate(word) if x == letter]


def cancelled(items: Sequence[T]) -> list[T]:
    stack: list[T] = []
    for x in items:
        if stack and stack[-1] == x:
            stack.pop()
        else:
            stack.append(x)
    return stack


def digits(word: Iterable[str]) -> list[int]:
    return [int(letter) for letter in word if letter.isdigit()]


def cells(grid: Grid[T]) -> list[T]:
    return [x for row in grid for x in row]


def columns(grid: Grid[T]) -> list[list[T]]:
    return [[row[j] for row in grid] for j in range(len(grid[0]))]


def antidiagonals(grid: Grid[T]) -> list[list[T]]:
    n, m = len(grid), len(grid[0])
    lines = []
    for d in range(n + m - 1):
        lines.append([grid[i][d - i] for i in range(max(0, d - m + 1), min(n, d + 1))])
    return lines


def diagonals(grid: Grid[T]) -> list[list[T]]:
    return antidiagonals([row[::-1] for row in grid])


def overlap(one: Sequence[T], other: Sequence[T]) -> int:
    left: dict[T, int] = {}
    for x in other:
        left[x] = left.get(x, 0) + 1
    pairs = 0
    for x in one:
        if left.get(x, 0) > 0:
            left[x] -= 1
            pairs += 1
    return pairs


def links(near: Sequence[Sequence[int]], first: int) -> Edges:
    ends = {(min(u, v), max(u, v)) for u, row in enumerate(near) for v in row}
    return [(u + 1 - first, v + 1 - first) for u, v in sorted(ends)]


def tree(parents: Sequence[int]) -> Edges:
    return [(parent, i + 2) for i, parent in enumerate(parents)]


def walk(edges: Edges, root: int) -> Edges:
    near: list[list[int]] = [[] for _ in range(len(edges) + 2)]
    for u, v in edges:
        near[u].append(v)
        near[v].append(u)
    order = [(0, root)]
    for i in range(len(edges) + 1):
        parent, v = order[i]
        for u in near[v]:
            if u != parent:
                order.append((v, u))
    return order[1:]


def degrees(edges: Edges) -> list[int]:
    degree = [0] * (len(edges) + 1)
    for u, v in edges:
        degree[u - 1] += 1
        degree[v - 1] += 1
    return degree


def depths(edges: Edges, root: int) -> list[int]:
    depth = [0] * (len(edges) + 1)
    for parent, v in walk(edges, root):
        depth[v - 1] = depth[parent - 1] + 1
    return depth


def sizes(edges: Edges, root: int) -> list[int]:
    size = [1] * (len(edges) + 1)
    for parent, v in reversed(walk(edges, root)):
        size[parent - 1] += min(size[v - 1], len(edges))
    return size


def heights(edges: Edges, root: int) -> list[int]:
    height = [0] * (len(edges) + 1)
    for parent, v in reversed(walk(edges, root)):
        height[parent - 1] = max(height[parent - 1], height[v - 1] + 1)
    return height


def diameter(edges: Edges) -> int:
    depth = depths(edges, 1)
    return max(depths(edges, depth.index(max(depth)) + 1))
