//! Why an attempt ends with no guess.

use std::fmt;

use super::refutation::FEWEST_CASES;

/// Each displays as the rest of a sentence.
#[derive(Clone, Debug)]
pub(super) enum Obstacle {
    /// With what was solved, as a sentence without its full stop.
    NoneFits(String),
    /// No rule can speak of the argument that has this name.
    Opaque(String),
    /// `read` allows only so many inputs.
    Narrow(usize),
    /// Only `count` inputs were solved; more work solves more if the search `is_growing`.
    Thin { solver: &'static str, count: usize, is_growing: bool },
    /// A rule fits the evidence, and this is why it is not offered.
    Doubted(String),
}

impl Obstacle {
    /// The higher, the more it tells the user.
    pub(super) fn rank(&self) -> u8 {
        match self {
            Self::Narrow(_) | Self::Thin { .. } => 0,
            Self::NoneFits(_) | Self::Opaque(_) => 1,
            Self::Doubted(_) => 2,
        }
    }

    pub(super) fn is_thin(&self) -> bool {
        matches!(self, Self::Thin { .. })
    }

    pub(super) fn may_yield_to_time(&self) -> bool {
        matches!(self, Self::NoneFits(_) | Self::Doubted(_) | Self::Thin { is_growing: true, .. })
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoneFits(solved) => {
                write!(
                    f,
                    "{}",
                    say!(
                        "of the rules that were tried, none fits. {solved}",
                        "试过的规律都不符合。{solved}"
                    )
                )
            }
            Self::Doubted(why) => write!(
                f,
                "{}",
                say!("of the rules that were tried, {why}", "在试过的规律中，{why}")
            ),
            Self::Opaque(name) => write!(
                f,
                "{}",
                say!(
                    "no rule can speak of `{name}`: an argument must be an integer, a word, a list of \
                 those, or a list of lists of integers",
                    "规律无法涉及 `{name}`：参数必须是整数、单词、它们的列表，或者整数的二维列表"
                )
            ),
            Self::Narrow(count) => write!(
                f,
                "{}",
                say!(
                    "`read` allows only {count} inputs, and a rule must be tested on {FEWEST_CASES}. \
                 Widen its bounds, or list them all with `boyi table`",
                    "`read` 只允许 {count} 组输入，而一条规律至少要在 {FEWEST_CASES} 组上检验。请放宽它的范围，或者用 `boyi table` 把它们全部列出来"
                )
            ),
            Self::Thin { solver, count, .. } => {
                let lack = if *count < FEWEST_CASES {
                    say!(
                        "a rule must be tested on {FEWEST_CASES}",
                        "一条规律至少要在 {FEWEST_CASES} 组上检验"
                    )
                } else {
                    say!(
                        "no rule could be confirmed on so few",
                        "这么少的输入不足以确认任何一条规律"
                    )
                };
                f.write_str(&say!(
                    "{solver} could solve only {count} inputs, and {lack}. Let `read` allow smaller \
                     inputs, make like positions equal by sorting them, or `split` the game into its \
                     independent parts",
                    "{solver}只求解了 {count} 组输入，而{lack}。可以让 `read` 允许更小的输入，通过排序合并本质相同的局面，或者用 `split` 把游戏分成独立的子游戏"
                ))
            }
        }
    }
}
