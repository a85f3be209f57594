//! A guess's whole source: a `claim`, or a `SOLUTION` that prints the rule's values.

use super::{
    helpers::is_reserved,
    names::usable_names,
    notation::{Dialect, Notation},
    source::{self, indented},
    subject::{Parameter, Passing, Prefixes, Printed, Subject, Token, join, quoted},
};
use crate::pattern::grammar::{
    Binary, Expr, Fold, Node, Op, Rule, Var, View, arg, binary, int, parts, replaced, var,
};

/// The name of the function that a guessed `SOLUTION` is.
const NAME: &str = "guessed_answer";

/// The source, under a comment. The comment also ends a last line that has no line break.
pub(crate) fn claim(rule: &Rule, subject: &Subject, comment: &str) -> String {
    let mut lines: Vec<_> = source::wrap(comment).iter().map(|line| format!("# {line}")).collect();
    let hints = subject.parameters.iter().filter_map(|it| it.hint.as_ref());
    for hint in hints.filter(|hint| !hint.source.is_empty()) {
        lines.extend(hint.source.lines().chain([""]).map(str::to_owned));
    }
    lines.extend(adapted(rule, subject).iter().flat_map(|line| source::fold_long(line)));
    if subject.printed.is_some() {
        lines.extend([String::new(), format!("SOLUTION = {NAME}")]);
    }
    lines.join("\n") + "\n"
}

/// The function that the file calls. It passes its arguments on to another if the rule cannot take
/// them as they are: one is no list, or has the name of a function that the rule calls.
fn adapted(rule: &Rule, subject: &Subject) -> Vec<String> {
    let [name, inner_name] = match subject.printed {
        Some(_) => [NAME, "guessed_answer_rule"],
        None => ["claim", "claim_rule"],
    };
    let mut lines = definition(name, rule, subject);
    let is_unfit = |Parameter { name, conversion, .. }: &Parameter| {
        conversion.is_some()
            || is_reserved(name) && lines.iter().any(|line| line.contains(&format!("{name}(")))
    };
    if subject.given().any(is_unfit) {
        let mut inner = subject.clone();
        let names = usable_names(&Vec::from_iter(subject.given().map(|it| &it.name)));
        for (parameter, name) in inner.parameters.iter_mut().zip(names) {
            (parameter.name, parameter.passing) = (name, Passing::Position);
        }
        let arguments = join(subject.given().map(|it| it.conversion.as_ref().unwrap_or(&it.name)));
        lines = definition(inner_name, rule, &inner);
        lines.extend([String::new(), format!("def {name}({}):", source::signature(subject))]);
        lines.push(format!("    return {inner_name}({arguments})"));
    }
    lines
}

/// A `SOLUTION` that prints in turn what those of `sources` do, with `separators` between.
#[cfg(feature = "script")]
pub(crate) fn in_turn(
    (sources, separators): (&[&str], &[String]),
    subject: &Subject,
    comment: &str,
) -> String {
    let (signature, mut body, mut printed) =
        (source::signature(subject), Vec::new(), String::new());
    for (at, source) in sources.iter().enumerate() {
        let name = format!("token_{}", at + 1);
        let lines = source.lines().skip_while(|line| line.starts_with('#'));
        let definition = lines.take_while(|line| !line.starts_with("SOLUTION"));
        body.extend(definition.map(|line| line.replace(NAME, &name)));
        printed += &format!("{{{name}({signature})}}{}", separators.get(at).map_or("", |it| it));
    }
    body.push(format!("return f{}", quoted(&printed)));
    let mut lines: Vec<_> = source::wrap(comment).iter().map(|line| format!("# {line}")).collect();
    lines.push(format!("def {NAME}({signature}):"));
    lines.extend(indented(body).chain([String::new(), format!("SOLUTION = {NAME}\n")]));
    lines.join("\n")
}

/// The lines of a function that gives the rule's value, or what is printed for that.
fn definition(name: &'static str, rule: &Rule, subject: &Subject) -> Vec<String> {
    match &subject.printed {
        None | Some(Printed { token: Token::Number | Token::Words(_), prefixes: None }) => {
            source::function(name, rule, subject)
        }
        Some(printed) => {
            let head = format!("def {name}({}):", source::signature(subject));
            [head].into_iter().chain(indented(wrapped(rule, subject, printed))).collect()
        }
    }
}

/// The body of a solution that does more than return the rule's value.
fn wrapped(rule: &Rule, subject: &Subject, printed: &Printed) -> Vec<String> {
    let mut exprs = vec![rule.expr.clone()];
    if let Token::Fraction { denominator, .. } = &printed.token {
        exprs.push(denominator.clone());
    }
    let mut inner = subject.clone();
    let running = printed.prefixes.map(|it| Running::new(it, &mut exprs, &mut inner));
    let names = |subject: &Subject| source::signature(subject);
    let arguments = running.as_ref().map_or_else(|| names(&inner), |it| join(&it.arguments));
    let mut lines = Vec::new();
    for (name, expr) in ["value", "denominator"].into_iter().zip(exprs) {
        let exceptions = if name == "value" { rule.exceptions.clone() } else { Vec::new() };
        lines.extend(source::function(name, &Rule { expr, exceptions }, &inner));
        lines.push(String::new());
    }
    let token = match printed.token {
        Token::Fraction { modulus: None, .. } => {
            format!("value({arguments}) / denominator({arguments})")
        }
        Token::Fraction { modulus: Some(p), .. } => format!(
            "value({arguments}) % {p} * pow(denominator({arguments}) % {p}, {}, {p}) % {p}",
            p - 2
        ),
        Token::Residue(modulus) => format!("value({arguments}) % {modulus}"),
        _ => format!("value({arguments})"),
    };
    let Some((running, prefixes)) = running.zip(printed.prefixes) else {
        lines.push(format!("return {token}"));
        return lines;
    };
    lines.extend(running.before);
    lines.extend(["answers = []".into(), running.header]);
    lines.extend(indented(running.steps).chain([format!("    answers.append({token})")]));
    lines.push(match prefixes.separator {
        " " => "return answers".into(),
        separator => {
            format!("return {}.join([str(answer) for answer in answers])", quoted(separator))
        }
    });
    lines
}

/// A loop over a list that keeps what a rule needs to know of each prefix.
struct Running {
    before: Vec<String>,
    header: String,
    steps: Vec<String>,
    /// What the rule is called with.
    arguments: Vec<String>,
}

impl Running {
    /// Gives `subject` a parameter for each fold of the list that can be kept up item by item, and
    /// makes `exprs` use those.
    fn new(
        Prefixes { list, length, .. }: Prefixes,
        exprs: &mut [Node],
        subject: &mut Subject,
    ) -> Self {
        let (all, outer) = (Op::Items.of(&*exprs), subject.clone());
        let notation = Notation::new(Dialect::Python, &int(0), &outer);
        let [x, i] = [Var::Item, Var::Index].map(|it| notation.names.var(it));
        let list_name = &outer.parameters[list].name;
        let header = format!("for {i}, {x} in enumerate({list_name}):");
        let (mut before, mut steps, mut arguments) = (Vec::new(), Vec::new(), Vec::new());
        arguments.extend(outer.given().map(|it| it.name.clone()));
        length.into_iter().for_each(|at| arguments[at] = format!("{i} + 1"));
        subject.aliases.clear();
        subject.parameters.iter_mut().for_each(|it| it.passing = Passing::Position);
        let is_recalled = all.contains(&|it| it.op == Op::Recall);
        for part in parts(&all).into_iter().filter(|_| !is_recalled) {
            let Some((stem, op, item, filter)) = carried(&part, list, &outer) else { continue };
            let name = format!("{stem}_{}", subject.parameters.len() - outer.parameters.len() + 1);
            let item = notation.operand(&item);
            let step = match op {
                None => format!("{name} = {item}"),
                Some(Binary::Min) => format!("{name} = min({name}, {item}) if {i} > 0 else {item}"),
                Some(Binary::Max) => format!("{name} = max({name}, {item}) if {i} > 0 else {item}"),
                Some(Binary::Gcd) => format!("{name} = gcd({name}, {item})"),
                Some(Binary::Xor) => format!("{name} ^= {item}"),
                Some(Binary::Or) => format!("{name} |= {item}"),
                Some(_) => format!("{name} += {item}"),
            };
            match filter {
                Some(filter) => {
                    steps.extend([
                        format!("if {}:", notation.condition(&filter, true)),
                        format!("    {step}"),
                    ]);
                }
                None => steps.push(step),
            }
            before.extend(op.map(|_| format!("{name} = 0")));
            let own = arg(subject.parameters.len());
            for expr in exprs.iter_mut() {
                *expr = replaced(expr, &|it| (*it == part).then(|| own.clone()));
            }
            subject.parameters.push(Parameter::new(&name, Passing::Position));
            arguments.push(name);
        }
        let is_hint = |at: usize| subject.parameters[at].hint.is_some();
        let needs_list = |it: &Expr| matches!(it.op, Op::Arg(at) if at == list || is_hint(at));
        if exprs.iter().any(|expr| expr.contains(&needs_list)) {
            arguments[list] = format!("{list_name}[:{i} + 1]");
        }
        before.splice(..0, source::definitions_of(&notation.helpers.take()));
        Self { before, header, steps, arguments }
    }
}

/// If `part` can be kept up along the list: a stem for its name, how it takes in a term of each
/// item (or is replaced by it), that term, and the items that count.
fn carried(
    part: &Expr,
    list: usize,
    subject: &Subject,
) -> Option<(&'static str, Option<Binary>, Node, Option<Node>)> {
    let (whole, item) = (arg(list), var(Var::Item));
    let (fold, of) = match (&part.op, &part.args[..]) {
        (Op::At, [of, index]) if *of == whole && index.op == Op::Int(-1) => {
            return Some(("last", None, item, None));
        }
        (Op::Fold(fold), [of]) => (*fold, of),
        _ => return None,
    };
    let is_own =
        |it: &Node| *it == whole || it.op == Op::View(View::Indices) && it.args == [whole.clone()];
    let is_global = |it: &Expr| match it.op {
        Op::Arg(at) => at == list || subject.parameters[at].hint.is_some(),
        _ => matches!(it.op, Op::Fold(_)),
    };
    let is_local = |it: &Node| !it.contains(&is_global);
    let (item, filter) = match (&of.op, &of.args[..]) {
        _ if *of == whole => (item, None),
        (Op::Each(vars), [body, filter, lists @ ..])
            if vars.iter().all(|it| matches!(it, Var::Item | Var::Index))
                && lists.iter().all(is_own)
                && is_local(body)
                && is_local(filter) =>
        {
            (body.clone(), Some(filter.clone()).filter(|it| it.op != Op::Bool(true)))
        }
        _ => return None,
    };
    let (stem, op, item) = match fold {
        Fold::Len => ("count", Binary::Add, int(1)),
        Fold::Sum => ("total", Binary::Add, item),
        Fold::Xor => ("xor", Binary::Xor, item),
        Fold::Or => ("bits", Binary::Or, item),
        Fold::Gcd => ("common", Binary::Gcd, item),
        Fold::Min if filter.is_none() => ("least", Binary::Min, item),
        Fold::Max if filter.is_none() => ("greatest", Binary::Max, item),
        Fold::Alternating if filter.is_none() => {
            let odd = binary(Binary::Mod, &var(Var::Index), &int(2));
            let sign = binary(Binary::Sub, &int(1), &binary(Binary::Mul, &int(2), &odd));
            ("lead", Binary::Add, binary(Binary::Mul, &sign, &item))
        }
        _ => return None,
    };
    Some((stem, Some(op), item, filter))
}
