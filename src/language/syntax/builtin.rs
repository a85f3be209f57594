//! The names that a rules file need not define: those built in, and those that it may import.

macro_rules! builtins {
    ($($module:literal { $($variant:ident $name:literal)* })*) => {
        /// A function or a constant that boyi provides.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u64)] // As wide as the other contents of a value, which then travels in two registers.
        pub(crate) enum Builtin { $($($variant,)*)* }

        impl Builtin {
            /// Each with its module and its name, in the order of the variants.
            pub(crate) const ALL: &[(Self, &str, &str)] = &[$($((Self::$variant, $module, $name),)*)*];
        }
    };
}

builtins! {
    "builtins" {
        Abs "abs" All "all" Any "any" Bin "bin" Bool "bool" Callable "callable" Chr "chr"
        Dict "dict" Dir "dir" Divmod "divmod" Enumerate "enumerate" Filter "filter" Float "float"
        Format "format" Frozenset "frozenset" Getattr "getattr" Hasattr "hasattr" Hash "hash"
        Hex "hex" Int "int" Isinstance "isinstance" Iter "iter" Len "len" List "list" Map "map"
        Max "max" Min "min" Next "next" Oct "oct" Ord "ord" Pow "pow" Print "print" Range "range"
        Repr "repr" Reversed "reversed" Round "round" Set "set" Sorted "sorted" Str "str" Sum "sum"
        Tuple "tuple" Type "type" Zip "zip"
    }
    "boyi" {
        Split "split" Again "again" Gain "gain" Chance "chance" Win "WIN" Loss "LOSS" Draw "DRAW"
        Case "case" Counted "counted" Until "until" UntilEnd "until_end" Fail "fail" Mex "mex"
        Popcount "popcount" Gcd "gcd" Isqrt "isqrt" HeapMoves "heap_moves"
        Subtask "subtask"
        CaseType "Case" GameType "Game" InputType "Input" OutputType "Output" ResultType "Result"
    }
    "math" {
        Atan "atan" Atan2 "atan2" Ceil "ceil" Comb "comb" Cos "cos" E "e" Exp "exp" Fabs "fabs"
        Factorial "factorial" Floor "floor" Hypot "hypot" Inf "inf" Isclose "isclose"
        Isfinite "isfinite" Isinf "isinf" Isnan "isnan" Lcm "lcm" Log "log" Log10 "log10"
        Log2 "log2" Nan "nan" Perm "perm" Pi "pi" FloatPow "pow" Prod "prod" Sin "sin" Sqrt "sqrt"
        Tan "tan" Trunc "trunc"
    }
    "itertools" {
        Accumulate "accumulate" Chain "chain" Combinations "combinations"
        CombinationsWithReplacement "combinations_with_replacement" Compress "compress"
        Count "count" Cycle "cycle" Dropwhile "dropwhile" Filterfalse "filterfalse"
        Groupby "groupby" Islice "islice" Pairwise "pairwise" Permutations "permutations"
        Product "product" Repeat "repeat" Starmap "starmap" Takewhile "takewhile"
        ZipLongest "zip_longest"
    }
    "functools" {
        Cache "cache" CmpToKey "cmp_to_key" LruCache "lru_cache" Partial "partial" Reduce "reduce"
    }
    "collections" { Counter "Counter" Defaultdict "defaultdict" Deque "deque" }
    "copy" { ShallowCopy "copy" Deepcopy "deepcopy" }
    "bisect" {
        BisectLeft "bisect_left" BisectRight "bisect_right" InsortLeft "insort_left"
        InsortRight "insort_right"
    }
    "heapq" {
        Heapify "heapify" Heappop "heappop" Heappush "heappush" Nlargest "nlargest"
        Nsmallest "nsmallest"
    }
    "operator" {
        Add "add" And "and_" Floordiv "floordiv" Itemgetter "itemgetter" Mod "mod" Mul "mul"
        Neg "neg" Or "or_" Sub "sub" Xor "xor"
    }
    "string" {
        AsciiLetters "ascii_letters" AsciiLowercase "ascii_lowercase"
        AsciiUppercase "ascii_uppercase" Digits "digits"
    }
}

impl Builtin {
    /// The modules that can be imported.
    pub(crate) const MODULES: [&str; 10] = [
        "boyi",
        "math",
        "itertools",
        "functools",
        "collections",
        "copy",
        "bisect",
        "heapq",
        "operator",
        "string",
    ];

    /// Second names, as (built-in, module, name).
    const ALIASES: [(Self, &str, &str); 4] = [
        (Self::Gcd, "math", "gcd"),
        (Self::Isqrt, "math", "isqrt"),
        (Self::BisectRight, "bisect", "bisect"),
        (Self::InsortRight, "bisect", "insort"),
    ];

    pub(crate) fn name(self) -> &'static str {
        Self::ALL[self as usize].2
    }

    pub(crate) fn module(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// Its value, if it is a string.
    pub(crate) fn text(self) -> Option<&'static str> {
        const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
        match self {
            Self::AsciiLetters => Some(LETTERS),
            Self::AsciiLowercase => Some(&LETTERS[..26]),
            Self::AsciiUppercase => Some(&LETTERS[26..]),
            Self::Digits => Some("0123456789"),
            _ => None,
        }
    }

    /// What `module` has, by name.
    pub(crate) fn members(module: &str) -> impl Iterator<Item = (&'static str, Self)> {
        let all = Self::ALL.iter().chain(&Self::ALIASES);
        all.filter(move |it| it.1 == module).map(|&(builtin, _, name)| (name, builtin))
    }

    /// What a name means with no import.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::members("builtins")
            .chain(Self::members("boyi"))
            .find(|it| it.0 == name)
            .map(|it| it.1)
    }

    /// Which positional argument it takes items from before it returns, keeping no hold on it.
    pub(super) fn consumes(self) -> Option<usize> {
        use Builtin::*;
        match self {
            All | Any | Counter | Deque | Dict | Frozenset | List | Max | Mex | Min | Next
            | Prod | Set | Sorted | Sum | Tuple => Some(0),
            Reduce => Some(1),
            _ => None,
        }
    }
}
