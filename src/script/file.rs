//! Loading a rules file.

use std::{
    collections::HashMap,
    fmt,
    ops::{Range, RangeInclusive},
    path::Path,
    sync::{Arc, LazyLock},
    thread,
};

use starlark::{
    environment::{FrozenModule, Globals, GlobalsBuilder, LibraryExtension, Module},
    syntax::{
        AstModule, Dialect, DialectTypes,
        ast::{AstExpr, AstStmt, Expr, Stmt},
    },
    values::{OwnedFrozenValue, ValueLike, none::NoneType},
};

use super::{
    Evaluator,
    adapter::Scripted,
    case::{self, Cases},
    fault::{brief, bytes_of},
    function::{Function, Settings},
    graph::ScriptGraph,
    helpers,
    meter::Meter,
    results,
    source::Source,
};
use crate::{
    Error, Result,
    engine::{Limits, Play},
    play::Game,
};

/// A rules file that has been loaded. It is cheap to clone, and can be shared between threads.
#[derive(Clone)]
pub struct RulesFile(pub(super) Arc<Program>);

/// What a rules file defines.
pub(super) struct Program {
    pub(super) source: Source,
    pub(super) play: Play,
    pub(super) moves: Function,
    pub(super) start: Option<Function>,
    pub(super) claim: Option<Function>,
    /// Whether `moves` takes the player, so that the engine keeps the turn.
    pub(super) is_partisan: bool,
    pub(super) has_chance: bool,
    /// Whether it calls `print`, so that the order of its calls can be seen.
    pub(super) prints: bool,
    /// Whether it names a result that its `PLAY` does not allow.
    pub(super) may_misfit: bool,
    pub(super) read: Option<Function>,
    pub(super) answer: Option<Function>,
    pub(super) cases: Option<Cases>,
    limits: Limits,
}

static GLOBALS: LazyLock<Globals> = LazyLock::new(|| {
    use LibraryExtension::{Filter, Map, Print, SetType};
    GlobalsBuilder::extended_by(&[Filter, Map, Print, SetType])
        .with(case::register)
        .with(helpers::register)
        .with(results::register)
        // These serve only in type annotations, which are not checked.
        .with(|names| {
            ["Case", "Game", "Input", "Result"].iter().for_each(|&n| names.set(n, NoneType))
        })
        .build()
});

const DIALECT: Dialect = Dialect {
    enable_load: false,
    enable_keyword_only_arguments: true,
    enable_top_level_stmt: true,
    enable_f_strings: true,
    enable_types: DialectTypes::ParseOnly,
    ..Dialect::Standard
};

/// The parser and the compiler recurse on the nesting of the source.
const LOADING_STACK: usize = 1 << 28;

impl RulesFile {
    /// Reads the file at `path`, and runs its top level within `limits`.
    pub fn load(path: &Path, limits: Limits) -> Result<Self> {
        Self::compile(Source::read(path)?, limits)
    }

    /// As [`load`](Self::load), from text. Messages call the file `name`.
    pub fn parse(name: &str, text: &str, limits: Limits) -> Result<Self> {
        Self::compile(Source::new(name, text)?, limits)
    }

    /// The same file with `text` at its end, whose definitions replace those of the same names.
    pub fn with_appended(&self, text: &str) -> Result<Self> {
        let text = format!("{}\n{text}", self.text());
        Self::parse(self.name(), &text, self.0.limits.with_deadline(None))
    }

    /// What messages call the file.
    pub fn name(&self) -> &str {
        &self.0.source.name
    }

    /// The file's text, with LF line ends.
    pub fn text(&self) -> &str {
        &self.0.source.text
    }

    /// What its `PLAY` says.
    pub fn play(&self) -> Play {
        self.0.play
    }

    /// Whether it calls `chance` anywhere, so that its values are chances or expected margins.
    pub fn has_chance(&self) -> bool {
        self.0.has_chance
    }

    /// Whether it defines `claim`.
    pub fn has_claim(&self) -> bool {
        self.0.claim.is_some()
    }

    /// How many arguments `start` takes. With `*args`, or no `start`, the end is `usize::MAX`.
    pub fn arity(&self) -> RangeInclusive<usize> {
        self.0.start.as_ref().map_or(1..=usize::MAX, Function::arity)
    }

    /// The names of `count` arguments of `start`, if the file gives them. Without a `start`,
    /// those of `claim` serve, or for one argument that of `moves`.
    pub fn argument_names(&self, count: usize) -> Option<&[String]> {
        let Program { start, claim, moves, .. } = &*self.0;
        let named = match start {
            Some(start) => start,
            None if count == 1 => moves,
            None => claim.as_ref()?,
        };
        named.positional.get(..count)
    }

    /// A search over these rules that knows nothing yet.
    pub fn evaluator(&self, limits: Limits) -> Evaluator {
        Evaluator::new(ScriptGraph::new(self.0.clone(), Settings::default()), limits)
    }

    /// The game that `solve`, `explain` and `play` work on.
    pub fn game(&self) -> Game {
        Game::new(Scripted(self.0.clone()))
    }

    fn compile(source: Source, limits: Limits) -> Result<Self> {
        let loader = thread::Builder::new().stack_size(LOADING_STACK);
        let loaded = loader.spawn(move || Program::new(source, limits))?.join();
        Ok(Self(Arc::new(loaded.unwrap_or_else(|panic| std::panic::resume_unwind(panic))?)))
    }
}

impl fmt::Debug for RulesFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("RulesFile").field(&self.name()).finish()
    }
}

impl Program {
    fn new(source: Source, limits: Limits) -> Result<Self> {
        let meter = Meter::new(limits);
        let explain = |failure: starlark::Error| source.explain(&failure, &meter, None);
        let ast = AstModule::parse(&source.name, source.text.clone(), &DIALECT).map_err(explain)?;
        let mut places = HashMap::new();
        find_definitions(ast.statement(), &mut places);
        let [has_chance, prints] = ["chance", "print"].map(|name| {
            let mut found = false;
            ast.statement().visit_expr(|expression| found |= calls(expression, name));
            found
        });
        let module = Module::with_temp_heap(|module| {
            meter.watch(&module).eval_module(ast, &GLOBALS)?;
            Ok(module.freeze()?)
        })
        .map_err(explain)?;
        let names = Names { source: &source, module, places };
        let play = names.play()?;
        let moves = names.function("moves")?.ok_or_else(|| {
            let message = "there is no `def moves(pos):`, which lists what each move leads to";
            names.blame("move", message)
        })?;
        let is_partisan = moves.positional.get(1).is_some_and(|name| name == "player");
        if *moves.arity().end() == 0 {
            return Err(names.blame("moves", "`moves` takes the position: `def moves(pos):`"));
        }
        let (start, claim) = (names.function("start")?, names.function("claim")?);
        let (read, cases) = (names.function("read")?, names.cases()?);
        // Without a judge format, the name is free for any other use.
        let answer = if read.is_some() { names.function("answer")? } else { None };
        let misfits: &[_] = if play == Play::Score { &["WIN", "LOSS", "DRAW"] } else { &["gain"] };
        let may_misfit = misfits.iter().any(|name| source.text.contains(name));
        Ok(Self {
            source,
            play,
            moves,
            start,
            claim,
            is_partisan,
            has_chance,
            prints,
            may_misfit,
            read,
            answer,
            cases,
            limits,
        })
    }
}

/// The names at the top level of a file that has run.
struct Names<'a> {
    source: &'a Source,
    module: FrozenModule,
    places: HashMap<String, Range<usize>>,
}

impl Names<'_> {
    fn get(&self, name: &str) -> Option<OwnedFrozenValue> {
        self.module.get_option(name).ok().flatten()
    }

    /// An error at the definition of `name`, if it has one.
    fn blame(&self, name: &str, message: &str) -> Error {
        self.source.point_at(self.places.get(name).cloned(), &Error::invalid(message))
    }

    fn function(&self, name: &str) -> Result<Option<Function>> {
        let function = |value| Function::new(name, value, self.places.get(name).cloned());
        self.get(name).map(function).transpose().map_err(|error| self.blame(name, error.message()))
    }

    fn cases(&self) -> Result<Option<Cases>> {
        let cases = |name: &str| self.get(name)?.value().downcast_ref::<Cases>().cloned();
        if self.get("CASES").is_some() {
            let message =
                r#"CASES is counted(1, 100), until("0", 100), until_end(100) or the like"#;
            return cases("CASES").map(Some).ok_or_else(|| self.blame("CASES", message));
        }
        match self.places.keys().filter(|name| cases(name).is_some()).min() {
            Some(name) => Err(self.blame(name, &format!("`{name}` has no effect; write CASES"))),
            None => Ok(None),
        }
    }

    fn play(&self) -> Result<Play> {
        let named = |value: &OwnedFrozenValue| match value.value().unpack_str()? {
            "normal" => Some(Play::Normal),
            "misere" | "misère" => Some(Play::Misere),
            "score" => Some(Play::Score),
            _ => None,
        };
        if let Some(value) = self.get("PLAY") {
            return named(&value).ok_or_else(|| {
                let found = brief(value.value());
                self.blame(
                    "PLAY",
                    &format!(r#"PLAY is "normal", "misere" or "score", not {found}"#),
                )
            });
        }
        // Ignoring a misspelt PLAY would solve another game than the one that was meant.
        let is_slip = |name: &&String| {
            strsim::damerau_levenshtein(&name.to_uppercase(), "PLAY") <= 1
                && self.get(name).is_some_and(|value| named(&value).is_some())
        };
        match self.places.keys().filter(is_slip).min() {
            Some(name) => Err(self.blame(name, &format!("`{name}` has no effect; write PLAY"))),
            None => Ok(Play::Normal),
        }
    }
}

/// Notes where each name of the top level is last defined.
fn find_definitions(statement: &AstStmt, places: &mut HashMap<String, Range<usize>>) {
    match &statement.node {
        Stmt::Def(def) => drop(places.insert(def.name.ident.clone(), bytes_of(def.name.span))),
        Stmt::Assign(assign) => assign.lhs.visit_lvalue(|name| {
            places.insert(name.ident.clone(), bytes_of(statement.span));
        }),
        other => other.visit_stmt(|inner| find_definitions(inner, places)),
    }
}

fn calls(expression: &AstExpr, function: &str) -> bool {
    let mut found = matches!(&expression.node, Expr::Call(callee, _)
        if matches!(&callee.node, Expr::Identifier(name) if name.ident == function));
    expression.visit_expr(|inner| found |= calls(inner, function));
    found
}
