//! The judge's whole solution to a rules file, by the first way that fits the judge's limits: the
//! file's own `SOLUTION` or `claim`, an exact search, or a guess.
//!
//! ```
//! use boyi::engine::Limits;
//! use boyi::script::RulesFile;
//! use boyi::solution::{Outcome, Request, Way};
//!
//! let source = "
//! def moves(n): return [n - take for take in (1, 3, 4) if take <= n]
//! def read(input): return case(input.int('n', 1, 1000))";
//! let rules = RulesFile::parse("sticks.py", source, Limits::default())?;
//! let Outcome::Written(solution) = Request::default().solve(&rules)? else { panic!() };
//! assert_eq!(solution.way, Way::Search);
//! assert!(solution.sources[0].contains("bool wins(ll n)"));
//! # Ok::<(), boyi::Error>(())
//! ```

mod candidate;
mod costs;
mod estimate;
mod flaw;
mod gauge;
mod hardest;

use std::{path::PathBuf, time::Duration};

pub use self::flaw::Counterexample;
use self::{
    candidate::{Candidate, Examination},
    flaw::Flaw,
};
use crate::{
    Error, ErrorKind, Result,
    engine::Limits,
    pattern::{Brute, Checked, Verdict, Wanted, check_claim, guess_with},
    program::Purpose,
    script::{Language, RulesFile},
    wording::pick,
};

/// How a program finds its answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// By the file's own `SOLUTION` or `claim`, once that has been checked.
    Claim,
    /// By an exact search of the file's `moves`.
    Search,
    /// By a rule that was guessed and checked.
    Guess,
}

/// What program to write.
#[derive(Clone)]
#[non_exhaustive]
pub struct Request {
    /// One source is written for each.
    pub languages: Vec<Language>,
    /// The one way to try. Its program is then written even if it is too slow.
    pub way: Option<Way>,
    /// The statement's samples: inputs, or folders of `.in` files, each with its answer beside it.
    pub samples: Vec<PathBuf>,
    /// A program that gives the right answers in the place of search.
    pub(crate) brute: Brute,
    /// The work for a guess, or for checking a claim, in seconds of an idle core.
    pub time: Duration,
    /// The judge's limit on time.
    pub time_limit: Duration,
    /// The judge's limit on memory, in MiB.
    pub memory_limit: u64,
    /// What boyi's own search may spend.
    pub limits: Limits,
}

impl Default for Request {
    fn default() -> Self {
        Self {
            languages: vec![Language::Cpp],
            way: None,
            samples: Vec::new(),
            brute: None,
            time: Duration::from_secs(10),
            time_limit: Duration::from_secs(2),
            memory_limit: 256,
            limits: Limits::default(),
        }
    }
}

/// How a request ended.
#[derive(Clone, Debug)]
pub enum Outcome {
    /// There is a program.
    Written(Solution),
    /// The file's `SOLUTION` or `claim` is wrong, or the rules contradict a sample.
    Wrong(Counterexample),
    /// No way fits.
    Unfit(Obstacles),
}

/// A program for the judge.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution {
    /// How it finds its answers.
    pub way: Way,
    /// Its source, in each language that was asked for.
    pub sources: Vec<String>,
    /// The whole inputs on which its answers were compared with search.
    pub checked: u64,
    /// How it was made and how far it was checked, as its first comment says.
    pub account: Vec<String>,
    /// What else the user should know, such as up to what size it is quick.
    pub notes: Vec<String>,
}

/// Why no program was written.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Obstacles {
    /// For each way that was tried, a sentence on why it did not do.
    pub reasons: Vec<(Way, String)>,
    /// The ways whose programs are right as far as they were checked, but too slow.
    pub slow: Vec<Way>,
    /// What experiments showed of the game.
    pub findings: Vec<String>,
    /// Whether more work for the guess may help.
    pub may_gain_from_time: bool,
}

/// What is known of a program's rule, apart from its speed.
struct Grounds {
    /// The file whose claim or search the program has.
    rules: RulesFile,
    account: Vec<String>,
    /// On how many inputs its claim was checked, if it has one.
    checked: Option<u64>,
    notes: Vec<String>,
}

impl Grounds {
    fn of(guess: &Checked) -> Self {
        let account = vec![
            say!("A guess, not a proof. {}", "这是猜想，不是证明。{}", guess.guess().text()),
            say!("boyi checked it on {}.", "boyi 的验证范围：{}。", guess.coverage()),
        ];
        Self {
            rules: guess.rules().clone(),
            account,
            checked: Some(guess.inputs()),
            notes: Vec::new(),
        }
    }
}

impl Request {
    /// Writes a program for `rules`, which must have a `read`.
    pub fn solve(&self, rules: &RulesFile) -> Result<Outcome> {
        let is_searched = self.brute.is_none() && (rules.has_moves() || rules.0.answer.is_some());
        let ways = [
            (Way::Claim, rules.game().0.has_claim()),
            (Way::Search, is_searched),
            (Way::Guess, true),
        ];
        match self.way {
            _ if !rules.has_format() => {
                let why = pick(
                    "there is no `def read(input):`, which a program needs for the judge's format",
                    "没有 `def read(input):`，而写程序需要它来说明输入格式",
                );
                return Err(Error::invalid(why).about(rules.name()));
            }
            Some(Way::Claim) if !ways[0].1 => {
                return Err(Error::invalid(pick(
                    "there is no `claim` and no `SOLUTION`",
                    "没有 `claim`，也没有 `SOLUTION`",
                ))
                .about(rules.name()));
            }
            Some(Way::Search) if !is_searched => {
                return Err(Error::invalid(
                    "a search needs the file's own `moves` or `answer`, and no command",
                )
                .about(rules.name()));
            }
            _ => {}
        }
        let examination = Examination::new(rules, self)?;
        if is_searched && let Some(counterexample) = examination.contradicted_sample()? {
            return Ok(Outcome::Wrong(counterexample));
        }
        // The first program that fits only in C++, where Python was asked for too.
        let (mut obstacles, mut second_best) = (Obstacles::default(), None);
        for (way, _) in
            ways.into_iter().filter(|it| it.1 && self.way.is_none_or(|only| only == it.0))
        {
            let grounds = match way {
                Way::Claim => match self.checked_claim(rules)? {
                    Ok(grounds) => grounds,
                    Err(counterexample) => return Ok(Outcome::Wrong(counterexample)),
                },
                Way::Search => Grounds {
                    rules: rules.clone(),
                    account: Vec::new(),
                    checked: None,
                    notes: Vec::new(),
                },
                Way::Guess => match self.guessed(rules, &mut obstacles)? {
                    Some(grounds) => grounds,
                    None => continue,
                },
            };
            let purpose = if way == Way::Search { Purpose::Search } else { Purpose::Claim };
            let candidate = match examination.best_candidate(&grounds.rules, purpose) {
                Ok(candidate) => candidate,
                Err(Flaw::Sample(counterexample)) if way != Way::Guess => {
                    return Ok(Outcome::Wrong(counterexample));
                }
                Err(Flaw::Failure(error)) => return Err(error),
                Err(Flaw::Untranslated(error)) if self.way.is_some() => return Err(error),
                Err(flaw) => {
                    obstacles.reasons.push((way, flaw.to_string()));
                    continue;
                }
            };
            let fits = |language: &Language| candidate.load(*language) <= 1.0;
            if self.way.is_some() || self.languages.iter().all(fits) {
                return self.written(way, grounds, &candidate).map(Outcome::Written);
            } else if fits(&Language::Cpp) && second_best.is_none() {
                second_best = Some(self.written(way, grounds, &candidate)?);
            }
            obstacles
                .reasons
                .push((way, say!("It is {}.", "这个程序{}。", candidate.slowness(Language::Cpp))));
            obstacles.slow.push(way);
        }
        Ok(second_best.map_or(Outcome::Unfit(obstacles), Outcome::Written))
    }

    fn checked_claim(&self, rules: &RulesFile) -> Result<Result<Grounds, Counterexample>> {
        let name = if rules.0.solution.is_some() { "SOLUTION" } else { "claim" };
        Ok(match check_claim(rules, self.brute.clone(), self.time, self.limits)? {
            Verdict::Agrees { inputs, coverage, unreached } => {
                let mut account = vec![
                    say!(
                        "The rules file's own `{name}`: checked, not proved.",
                        "规则文件自带的 `{name}`：经过验证，但没有证明。"
                    ),
                    say!("boyi checked it on {coverage}.", "boyi 的验证范围：{coverage}。"),
                ];
                let notes = Vec::from_iter(unreached.map(|it| {
                    say!(
                        "the `{name}` is untested where {it}",
                        "`{name}` 在以下情形没有经过检验：{it}"
                    )
                }));
                account.extend(notes.iter().map(|it| say!("But {it}.", "不过，{it}。")));
                Ok(Grounds { rules: rules.clone(), account, checked: Some(inputs), notes })
            }
            Verdict::Wrong { input, claimed, searched } => {
                let [claimed, searched] =
                    [claimed, searched].map(|it| crate::error::shorten(it.trim_end().into()));
                Err(Counterexample {
                    input,
                    fault: say!(
                        "The `{name}` is wrong: it gives {claimed}, and the answer is {searched}.",
                        "`{name}` 是错的：它给出 {claimed}，而正确答案是 {searched}。"
                    ),
                })
            }
        })
    }

    fn guessed(&self, rules: &RulesFile, obstacles: &mut Obstacles) -> Result<Option<Grounds>> {
        // The other ways have warmed the file's caches, which would change the work that is counted.
        let rules = &rules.with_appended("")?;
        let findings =
            match guess_with(rules, self.brute.clone(), Wanted::Answer, self.time, self.limits) {
                Err(error) if error.kind() == ErrorKind::Limit && self.way.is_none() => {
                    obstacles.reasons.push((
                        Way::Guess,
                        say!("There is none: {}.", "没有找到：{}。", error.message()),
                    ));
                    return Ok(None);
                }
                findings => findings?,
            };
        if findings.is_interrupted() {
            return Err(Error::cancelled());
        }
        obstacles.findings = findings.structure().to_vec();
        let Some(found) = findings.guesses().first() else {
            obstacles.may_gain_from_time = findings.may_gain_from_time();
            obstacles.reasons.push((
                Way::Guess,
                say!(
                    "There is none: {}.",
                    "没有找到：{}。",
                    findings.why_none().unwrap_or(pick("no rule fits", "没有符合的规律"))
                ),
            ));
            return Ok(None);
        };
        Ok(Some(Grounds::of(found)))
    }

    /// The program for a guess, even if it is too slow.
    pub(crate) fn by_guess(&self, guess: &Checked) -> Result<Solution> {
        match Examination::new(guess.rules(), self)?.best_candidate(guess.rules(), Purpose::Claim) {
            Ok(candidate) => self.written(Way::Guess, Grounds::of(guess), &candidate),
            Err(Flaw::Failure(error) | Flaw::Untranslated(error)) => Err(error),
            Err(flaw) => Err(Error::limit(say!(
                "the guess has no program. {flaw}",
                "这个猜想写不成程序。{flaw}"
            ))),
        }
    }

    fn written(&self, way: Way, grounds: Grounds, candidate: &Candidate) -> Result<Solution> {
        let Grounds { mut account, checked, mut notes, rules } = grounds;
        if way == Way::Search {
            let method = if rules.has_moves() {
                pick("An exact search of the game's rules", "按游戏规则进行的精确搜索")
            } else {
                pick("The rules file's own brute force", "规则文件自带的暴力做法")
            };
            account.push(say!(
                "{method}, checked against boyi's own on {} inputs.",
                "{method}，已在 {} 组输入上与 boyi 自己的搜索对拍。",
                candidate.checked
            ));
        }
        let mut sources = Vec::new();
        for &language in &self.languages {
            let name = if language == Language::Cpp { "C++" } else { "Python" };
            let slowness = (candidate.load(language) > 1.0).then(|| candidate.slowness(language));
            let lines = account
                .iter()
                .cloned()
                .chain(slowness.iter().map(|it| say!("It is {it}.", "这个程序{it}。")));
            let header = lines.flat_map(|it| crate::pattern::wrap(&it)).collect::<Vec<_>>();
            sources.push(candidate.draft.source(language, &header.join("\n"))?);
            notes.extend(slowness.map(|it| say!("the {name} is {it}", "{name} 程序{it}")));
        }
        notes.dedup();
        Ok(Solution { way, sources, checked: checked.unwrap_or(candidate.checked), account, notes })
    }
}
