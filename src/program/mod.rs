//! Programs that run on a judge without boyi: a solution, a checker or an input validator.
//!
//! `lower` puts `read`, `answer` and the rest of a file together as one [`tree::Script`], to which
//! `search` adds an exact search; `bounds`, `prune` and `tidy` leave only what is needed; `order` may
//! turn the search into a table; `cpp` or `python` writes it. Each accepts what is known to keep
//! CPython's meaning, and refuses the rest.

mod bounds;
mod comments;
mod cpp;
mod effects;
mod field;
mod inequalities;
mod iterators;
mod linear;
mod lower;
mod order;
mod prune;
mod python;
mod range;
mod runtime;
mod search;
mod simplify;
#[cfg(test)]
mod tests;
mod tidy;
mod tree;
mod trial;

pub(crate) use self::{
    cpp::{Facts, Store},
    tree::Purpose,
    trial::{Run, Trial},
};
use self::{
    order::Table,
    tree::{Script, Translated, refuse},
};
use crate::{
    Error, Result,
    language::{
        code::{Word, decode, items},
        syntax::{self, Expr, Module, Span, StmtKind},
        values::{Value, meter, text::to_repr},
    },
    play::Tool,
    script::{Language, RulesFile},
};

/// The choices that writing a program leaves open. None changes its answers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tuning {
    /// Whether a position can come back, so that the search must work backwards. Otherwise it
    /// would not end.
    pub(crate) has_cycles: bool,
    /// Whether loops in `moves` skip the items that their tests would.
    pub(crate) reduces: bool,
    /// Whether moves over a range are answered from summaries of blocks.
    pub(crate) summarises: bool,
    /// Whether a backward analysis first settles what it can without keeping any move.
    pub(crate) has_many_moves: bool,
    /// Whether loops fill a table in the place of the search. If they cannot, there is no draft.
    pub(crate) tabulates: bool,
    /// Whether the tuples in a position mostly ascend, so that each can be kept as a set of bits.
    pub(crate) has_sets: bool,
    /// Whether the memo is chosen for speed, and not for the reader.
    pub(crate) is_heavy: bool,
    /// The most that arrays may take.
    pub(crate) array_bytes: u64,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            has_cycles: false,
            reduces: true,
            summarises: false,
            has_many_moves: false,
            tabulates: false,
            has_sets: false,
            is_heavy: true,
            array_bytes: 200 << 20,
        }
    }
}

/// A program that is ready to be written in either language.
pub(crate) struct Draft {
    rules: RulesFile,
    script: Script,
    /// What its types tell, or why it has none.
    facts: Translated<Facts>,
    pub(crate) tuning: Tuning,
    /// Whether all the cases of a file share one memo.
    pub(crate) shares_memo: bool,
}

impl RulesFile {
    /// A whole solution for the judge: it reads the format, applies the file's `SOLUTION` or
    /// `claim`, and prints the answer. Each line of `header` becomes a comment at its top.
    ///
    /// It is an error if the file has no `read`, or neither of those, or if a line that the solution
    /// needs has no translation into `language`.
    pub fn program(&self, language: Language, header: &str) -> Result<String> {
        Draft::new(self, Purpose::Claim, Tuning::default())?.source(language, header)
    }

    /// The source of `tool`, in C++.
    pub(crate) fn tool(&self, tool: Tool, header: &str) -> Result<String> {
        Draft::new(self, Purpose::Tool(tool), Tuning::default())?.source(Language::Cpp, header)
    }
}

impl Draft {
    pub(crate) fn new(rules: &RulesFile, purpose: Purpose, tuning: Tuning) -> Result<Self> {
        let presets = rules.0.presets.iter().map(|(name, code)| Ok((name.clone(), literal(code)?)));
        let presets = presets.collect::<Result<Vec<_>>>()?;
        let tables = short_tables(rules)?;
        translating(rules, || {
            let (mut script, game) = lower::assemble(&rules.0, &presets, &tables, purpose)?;
            script.rewrite(&mut iterators::bound_counts);
            script.functions.iter_mut().for_each(|it| iterators::unfold(&mut it.body));
            if !purpose.is_validator() {
                bounds::settle(&mut script);
            }
            if let Some(game) = game {
                script.whole_loops = iterators::whole_loops(&script);
                search::build(&mut script, game, tuning)?;
            }
            script.rewrite(&mut simplify::simplify);
            prune::prune(&mut script)?;
            simplify::keep_only_truth(&mut script);
            let mut facts = cpp::facts(&script, tuning);
            tidy::tidy(&mut script, facts.as_ref().ok());
            let shares_memo = script.shares_memo();
            if let Ok(typed) = &facts {
                order::bound_depths(&mut script, &typed.ranges);
            }
            if tuning.tabulates {
                let table = Table::of(&script, &facts?.ranges);
                let tabled = table.as_ref().map(|it| it.put_into(script.clone()));
                let typed = tabled.as_ref().map(|it| cpp::facts(it, tuning)).transpose()?;
                // The table has positions that the search has not, and the proof must cover them.
                (script, facts) = match tabled.zip(typed) {
                    Some((tabled, typed)) if Table::of(&script, &typed.ranges) == table => {
                        (tabled, Ok(typed))
                    }
                    _ => {
                        return refuse(
                            Span::default(),
                            "the moves have no order to fill a table in",
                        );
                    }
                };
            }
            Ok(Self { rules: rules.clone(), script, facts, tuning, shares_memo })
        })
    }

    pub(crate) fn source(&self, language: Language, header: &str) -> Result<String> {
        let source = match language {
            Language::Cpp => self.cpp(header)?.0,
            Language::Python => {
                runtime::comment(header, "#") + &self.python(python::Runner::Judge)?
            }
        };
        Ok(comments::translated(source))
    }

    /// The source in C++, and what that shows of its speed.
    pub(crate) fn cpp(&self, header: &str) -> Result<(String, Facts)> {
        let facts = || self.facts.as_ref().map_err(Clone::clone);
        translating(&self.rules, || cpp::write(self.script.clone(), facts()?, self.tuning, header))
    }

    fn python(&self, runner: python::Runner) -> Result<String> {
        // A browser has a small stack. `--no-compile` works as it does, and so has the same counts.
        let traits = if self.rules.0.warm_up_steps == u64::MAX { &["shallow"][..] } else { &[] };
        translating(&self.rules, || {
            python::write(&self.script, self.facts.as_ref().ok(), (runner, traits))
        })
    }

    /// The same program, for boyi to run.
    pub(crate) fn trial(&self) -> Result<Trial> {
        Trial::new(&self.python(python::Runner::Boyi)?)
    }

    /// Whether the moves of its search depend on the input, and not on the position alone.
    pub(crate) fn has_varying_rules(&self) -> bool {
        self.script.has_varying_rules
    }

    /// How many cases of the largest size a file can have, if a `total` bounds that.
    pub(crate) fn full_cases(&self) -> Option<u64> {
        self.script.full_cases
    }
}

/// Runs a stage on a stack that is enough for the deepest tree which a file of this length can have.
fn translating<T>(rules: &RulesFile, stage: impl FnOnce() -> Translated<T>) -> Result<T> {
    let source = &rules.0.script.source;
    let bytes = (8 << 20) + source.text.len().min(31_000) * (8 << 10);
    stacker::maybe_grow(bytes, bytes, stage).map_err(|refusal| source.explain_refusal(refusal))
}

/// The expression for the value of a setting.
fn literal(code: &[Word]) -> Result<Expr> {
    let written = |item| to_repr(&decode(item)?);
    let text = meter::freely(|| items(code).map(written).collect::<Result<String, _>>())?;
    parsed(&text).ok_or_else(|| {
        Error::invalid(format!("the setting {text} cannot be written into a program"))
    })
}

/// Each global whose value is short and is made of numbers, strings, lists and tuples, by its place.
fn short_tables(rules: &RulesFile) -> Result<Vec<(usize, Expr)>> {
    fn is_plain(value: &Value, room: &mut usize) -> bool {
        *room = room.saturating_sub(1);
        *room > 0
            && match value.type_name() {
                "list" | "tuple" => {
                    value.as_sequence().is_some_and(|all| all.iter().all(|it| is_plain(it, room)))
                }
                name => ["int", "bool", "str"].contains(&name),
            }
    }
    let (script, mut tables) = (&rules.0.script, Vec::new());
    let loaded = script.loaded()?;
    for slot in 0..script.module.globals.len() {
        let value = loaded.world.global(slot);
        let text =
            is_plain(&value, &mut 100).then(|| meter::freely(|| to_repr(&value)).ok()).flatten();
        tables.extend(
            text.filter(|it| it.len() < 1000).and_then(|it| parsed(&it)).map(|it| (slot, it)),
        );
    }
    Ok(tables)
}

fn parsed(literal: &str) -> Option<Expr> {
    let module = syntax::lower(&format!("_ = {literal}")).ok()?;
    match &module.functions[Module::TOP_LEVEL].body.first()?.kind {
        StmtKind::Assign { value, .. } => Some(value.clone()),
        _ => None,
    }
}
