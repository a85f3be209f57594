//! The functions that a written rule may call: their meaning in words, and their Python.

use crate::{
    pattern::grammar::{Family, Fold, Measure, Unary, View},
    wording::{Wording, pick},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Helper {
    pub(super) name: &'static str,
    /// Empty where the name says it all.
    pub(super) meaning: Wording,
}

/// Every definition, each after those that it calls.
const LIBRARY: &str = include_str!("helpers.py");

const fn helper(name: &'static str, meaning: Wording) -> Helper {
    Helper { name, meaning }
}

/// Each function of the library: its name, and its source without the type annotations.
fn library() -> impl Iterator<Item = (&'static str, String)> {
    LIBRARY.split("\n\n\ndef ").skip(1).map(|text| {
        let (name, rest) = text.split_once('(').expect("a definition has parameters");
        let (parameters, rest) = rest.split_once(") ->").expect("a definition has a type");
        let names = parameters.split(", ").filter_map(|it| Some(it.split_once(':')?.0));
        let body = rest.split_once(":\n").expect("a definition has a body").1.trim_end();
        let plain = |line: &str| match line.split_once(" = ").zip(line.split_once(": ")) {
            Some(((left, value), (name, _))) if left.contains(": ") => format!("{name} = {value}"),
            _ => line.to_owned(),
        };
        let body: Vec<_> = body.lines().map(plain).collect();
        (name, format!("def {name}({}):\n{}", super::subject::join(names), body.join("\n")))
    })
}

/// The source of `used`, and of all that they call. Rules files have the others built in.
pub(super) fn definitions(used: &[Helper]) -> Vec<String> {
    let mut needed: Vec<String> = Vec::new();
    for (name, source) in library().collect::<Vec<_>>().into_iter().rev() {
        let is_called = |caller: &String| {
            let words = caller.split(|it: char| !it.is_alphanumeric() && it != '_');
            words.skip(2).any(|word| word == name) && caller.contains(&format!("{name}("))
        };
        if used.iter().any(|helper| helper.name == name) || needed.iter().any(is_called) {
            needed.insert(0, source);
        }
    }
    needed
}

/// Whether a written rule may need `name` for something other than a number or a list.
pub(super) fn is_reserved(name: &str) -> bool {
    const BUILT_IN: &str = "abs all answers any claim denominator enumerate fail gcd int isqrt known len list listed max \
                            mex min next ord phi popcount pow range recall reversed rule set sorted \
                            str sum value zip";
    BUILT_IN.split(' ').any(|it| it == name) || LIBRARY.contains(&format!("\ndef {name}("))
}

pub(super) fn unary(op: Unary) -> Helper {
    match op {
        Unary::TrailingZeros => helper(
            "trailing_zeros",
            [
                "trailing_zeros(x) is how many times 2 divides x",
                "trailing_zeros(x) 是 x 含有的因子 2 的个数",
            ],
        ),
        Unary::Popcount => helper("popcount", [""; 2]),
        Unary::BitLength => helper(
            "bit_length",
            [
                "bit_length(x) is the number of binary digits of x (0 for 0)",
                "bit_length(x) 是 x 的二进制位数（0 的位数是 0）",
            ],
        ),
        Unary::LowBit => helper("lowbit", ["lowbit(x) is x & -x", "lowbit(x) 即 x & -x"]),
        Unary::OddPart => helper(
            "odd_part",
            ["odd_part(x) is the largest odd divisor of x", "odd_part(x) 是 x 的最大奇因数"],
        ),
        Unary::HighBit => helper(
            "highbit",
            [
                "highbit(x) is the largest power of 2 up to x",
                "highbit(x) 是不超过 x 的最大的 2 的幂",
            ],
        ),
        Unary::Sqrt => helper(
            "isqrt",
            ["isqrt(x) is the square root of x, rounded down", "isqrt(x) 是 x 的平方根向下取整"],
        ),
        Unary::TimesPhi => helper(
            "times_phi",
            ["phi is the golden ratio, (1 + sqrt(5)) / 2", "phi 是黄金分割比 (1 + sqrt(5)) / 2"],
        ),
        Unary::TimesRoot2 => helper("times_root_2", [""; 2]),
        Unary::Zeckendorf => helper(
            "zeckendorf_low",
            [
                "zeckendorf_low(x) is the smallest term when x is written greedily as a sum of \
             Fibonacci numbers",
                "zeckendorf_low(x) 是把 x 贪心地写成斐波那契数之和时最小的一项",
            ],
        ),
        Unary::PrimeFactors => helper(
            "prime_factors",
            [
                "prime_factors(x) is the number of prime factors of x, repeats included",
                "prime_factors(x) 是 x 的质因数个数（重复的也算）",
            ],
        ),
        Unary::LeastPrime => helper(
            "least_prime",
            [
                "least_prime(x) is the smallest prime factor of x",
                "least_prime(x) 是 x 的最小质因数",
            ],
        ),
        Unary::DigitSum => helper(
            "digit_sum",
            [
                "digit_sum(x) is the sum of the decimal digits of x",
                "digit_sum(x) 是 x 的十进制各位数字之和",
            ],
        ),
        Unary::TriangularRoot => helper(
            "triangular_root",
            [
                "triangular_root(x) is the largest t with 1 + 2 + ... + t <= x",
                "triangular_root(x) 是满足 1 + 2 + ... + t <= x 的最大的 t",
            ],
        ),
    }
}

/// The test for a family, and what its members are called.
pub(super) fn family(family: Family) -> (Helper, &'static str) {
    let (name, noun) = match family {
        Family::PowerOfTwo => ("is_power_of_2", pick("a power of 2", "2 的幂")),
        Family::Fibonacci => ("is_fibonacci", pick("a Fibonacci number", "斐波那契数")),
        Family::Square => ("is_square", pick("a square", "完全平方数")),
        Family::Prime => ("is_prime", pick("prime", "质数")),
        Family::Triangular => ("is_triangular", pick("a triangular number", "三角形数")),
    };
    (helper(name, [""; 2]), noun)
}

/// The function that the Python of a view starts with, if any.
pub(super) fn view(view: View) -> Helper {
    let row = view.row();
    helper(row.python.split('(').next().unwrap_or_default(), row.meaning)
}

pub(super) fn fold(fold: Fold) -> Helper {
    helper(fold.row().function, fold.row().meaning)
}

pub(super) fn measure(measure: Measure) -> Helper {
    match measure {
        Measure::Degree => helper("degrees", [""; 2]),
        Measure::Depth => helper(
            "depths",
            [
                "depths(tree, r) lists each vertex's distance from r",
                "depths(tree, r) 是各结点到 r 的距离",
            ],
        ),
        Measure::Size => helper(
            "sizes",
            [
                "sizes(tree, r) lists each subtree's size, with r as the root",
                "sizes(tree, r) 是以 r 为根时各子树的大小",
            ],
        ),
        Measure::Height => helper(
            "heights",
            [
                "heights(tree, r) lists each subtree's height, with r as the root",
                "heights(tree, r) 是以 r 为根时各子树的高度",
            ],
        ),
    }
}

pub(super) const DIAMETER: Helper =
    helper("diameter", ["the diameter is counted in edges", "直径按边数计"]);
pub(super) const OVERLAP: Helper = helper(
    "overlap",
    [
        "overlap(b, c) is how many items of b can each be paired with an equal item of c",
        "overlap(b, c) 是 b 与 c 的相等的项最多能一一配成的对数",
    ],
);
pub(super) const WALK: Helper = helper("walk", [""; 2]);
pub(super) const IN_RUNS: Helper = helper("in_runs", [""; 2]);
pub(super) const IN_SUMS: Helper = helper("in_sums", [""; 2]);
pub(super) const IN_CHAIN: Helper = helper("in_chain", [""; 2]);
pub(super) const MULTIPLICITY: Helper = helper(
    "multiplicity",
    [
        "multiplicity(x, k) is how many times k divides x",
        "multiplicity(x, k) 是 x 能被 k 整除的次数",
    ],
);
pub(super) const FLOOR_LOG: Helper = helper(
    "floor_log",
    [
        "floor_log(x, k) is the logarithm of x to the base k, rounded down",
        "floor_log(x, k) 是 x 以 k 为底的对数向下取整",
    ],
);
