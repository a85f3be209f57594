//! Z3's opinion of linear proofs. It shares the formulas, and nothing of the automata.

use std::{io::Write, process::Command};

use super::*;
use crate::{
    automata::{Definition, Node, Term, Var},
    prove::{arena::Arenas, claim::Claim},
};

struct Writer<'a>(&'a Formulas);

fn number(number: &num_bigint::BigInt) -> String {
    number
        .to_string()
        .strip_prefix('-')
        .map_or_else(|| number.to_string(), |it| format!("(- {it})"))
}

fn declared(vars: &[Var]) -> String {
    vars.iter().map(|it| format!("(v{} Int)", it.index)).collect()
}

impl Writer<'_> {
    fn term(&self, term: &Term) -> String {
        let multiples = term
            .multiples
            .iter()
            .map(|(&var, by)| format!(" (* {} {})", number(by), self.var(var)));
        format!("(+ 0 {}{})", number(&term.constant), multiples.collect::<String>())
    }

    fn var(&self, var: Var) -> String {
        match self.0.definition(var) {
            None => format!("v{}", var.index),
            Some(Definition::Quotient(of, by)) => format!("(div {} {by})", self.term(&of)),
            Some(Definition::Remainder(of, by)) => format!("(mod {} {by})", self.term(&of)),
            Some(Definition::Cases(cases)) => {
                cases.iter().fold("0".to_owned(), |rest, (test, it)| {
                    format!("(ite {} {} {rest})", self.formula(*test), self.term(it))
                })
            }
            Some(other) => panic!("{other:?} is not linear"),
        }
    }

    fn formula(&self, formula: Formula) -> String {
        let text = match self.0.node(formula) {
            Node::Zero(term) => format!("(= {} 0)", self.term(&term)),
            Node::Negative(term) => format!("(< {} 0)", self.term(&term)),
            Node::Multiple(term, by) => format!("(= (mod {} {by}) 0)", self.term(&term)),
            Node::All(parts) => format!(
                "(and true {})",
                parts.iter().map(|&it| self.formula(it) + " ").collect::<String>()
            ),
            Node::Exists(vars, body) => self.exists(&vars, &self.formula(body)),
            other => panic!("{other:?} is not linear"),
        };
        if formula.is_negated { format!("(not {text})") } else { text }
    }

    fn exists(&self, vars: &[Var], body: &str) -> String {
        let naturals: String = vars
            .iter()
            .filter(|it| !it.is_signed)
            .map(|it| format!("(>= v{} 0)", it.index))
            .collect();
        if vars.is_empty() {
            body.to_owned()
        } else {
            format!("(exists ({}) (and {naturals} {body}))", declared(vars))
        }
    }
}

/// Four questions, of which none has an answer if the file's claim is right on all natural rows:
/// does a move leave them, fail to lower the measure, or join two losses; and is a win stuck?
fn questions(rules: &RulesFile, count: usize) -> String {
    let (f, work, file) = (&Formulas::new(), &Work::new(u64::MAX), &File::new(rules).unwrap());
    let arguments: Vec<_> = (0..count).map(|_| f.var(false)).collect();
    let game = &Game::read(file, &arguments, false, f, work).unwrap();
    let (w, arenas) = (Writer(f), Arenas::new(game, Formula::TRUE, f, work));
    let (row, measure) =
        (&game.position, arenas.in_either(Ok).unwrap().rank[0].term(f, &game.position));
    let loses = w.formula(Claim::read(file, &arguments, &[], f, work).says.loses);
    let here = row.iter().map(|&it| w.var(it) + " ").collect::<String>();
    let some_move = |test: &dyn Fn(&str) -> String| {
        let each = game.moves.iter().map(|it| {
            let there: String = it.parts[0].iter().map(|it| w.term(it)).collect();
            w.exists(&it.vars, &format!("(and {} {})", w.formula(it.guard), test(&there)))
        });
        format!("(or false {})", each.collect::<String>())
    };
    let mut wins = some_move(&|there| format!("(loses {there})"));
    if rules.play() == Play::Misere {
        wins = format!("(or {wins} (not {}))", some_move(&|_| "true".into()));
    }
    let questions = [
        some_move(&|there| format!("(not (natural {there}))")),
        some_move(&|there| format!("(not (< (- 1) (measure {there}) (measure {here})))")),
        format!("(and (loses {here}) {wins})"),
        format!("(and (not (loses {here})) (not {wins}))"),
    ];
    let natural = w
        .formula(Formula::TRUE)
        .replace("true", &row.iter().map(|it| format!("(>= v{} 0)", it.index)).collect::<String>());
    let ask = |it| {
        format!(
            "(push) (assert {}) (check-sat-using (then simplify (or-else (try-for qsat 20000) (then qe smt)))) (pop)\n",
            w.exists(row, it)
        )
    };
    format!(
        "(define-fun loses ({}) Bool {loses})\n(define-fun natural ({1}) Bool {natural})\n\
         (define-fun measure ({1}) Int {2})\n{3}",
        declared(&arguments),
        declared(row),
        w.term(&measure),
        questions.iter().map(|it| ask(it)).collect::<String>()
    )
}

/// `BOYI_Z3` names the program.
#[test]
fn z3_confirms_linear_proofs() {
    let Some(z3) = std::env::var_os("BOYI_Z3") else {
        // The harness hides what a passing test prints, but not what it writes.
        return writeln!(std::io::stderr(), "skipped: Z3's check, since BOYI_Z3 is not set")
            .unwrap();
    };
    let answers = |rules: &RulesFile, count| {
        let script = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&script, questions(rules, count)).unwrap();
        let output =
            Command::new(&z3).args(["-T:120", "-smt2"]).arg(script.path()).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    let games = [
        (STICKS.to_owned(), 1),
        (format!("{MISERE}{STICKS}"), 1),
        ("def moves(n): return [n - k for k in (2, 4, 7) if k <= n]".into(), 1),
        ("def moves(n): return range(max(n - 9, 0), n)".into(), 1),
        (NIM.into(), 2),
        (format!("{MISERE}{NIM}"), 2),
        (NIM.replace("range(pos[i])", "range(max(pos[i] - 3, 0), pos[i])"), 2),
        (WYTHOFF.replace("min(a, b)", "min(a, b, 1)"), 2),
        (WYTHOFF.replace("min(a, b)", "min(a, b, 2)"), 2),
    ];
    for (source, count) in games {
        let claim = proof(&source, &naturals(count), Goal::Winner).claim;
        assert_eq!(
            answers(&rules(&format!("{source}\n{claim}")), count),
            "unsat\n".repeat(4),
            "{source}\n{claim}"
        );
    }
    let wrong = rules(&format!("{STICKS}def claim(n): return n % 7 not in (0, 2) or n > 10 ** 12"));
    assert_eq!(answers(&wrong, 1), "unsat\nunsat\nunsat\nsat\n");
}
