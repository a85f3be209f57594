//! Why a file cannot be loaded, and what to write instead.

use ruff_text_size::{Ranged, TextRange};

use super::{builtin::Builtin, tree::Span};
use crate::wording::pick;

/// Text that is no Python, or is beyond the language.
#[derive(Clone, Debug)]
pub(crate) struct Refusal {
    pub(crate) message: String,
    pub(crate) span: Option<Span>,
    /// Whether the file is sound, but nested too deeply.
    pub(crate) is_limit: bool,
}

pub(super) type Lowered<T> = Result<T, Refusal>;

pub(super) fn span_of(node: impl Ranged) -> Span {
    let range: TextRange = node.range();
    Span { start: range.start().into(), end: range.end().into() }
}

pub(super) fn refuse<T>(node: impl Ranged, message: impl Into<String>) -> Lowered<T> {
    Err(Refusal { message: message.into(), span: Some(span_of(node)), is_limit: false })
}

/// How deep a tree can be, so that whatever reads it may recurse.
pub(super) const MOST_DEPTH: usize = 1000;

pub(super) fn too_deep(span: Option<Span>) -> Refusal {
    let message = format!("the text is nested more than {MOST_DEPTH} deep; break it into steps");
    Refusal { message, span, is_limit: true }
}

/// The one of `names` that `wrong` may be a slip for.
pub(super) fn closest<'a>(wrong: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let distance =
        |name: &str| strsim::damerau_levenshtein(&wrong.to_lowercase(), &name.to_lowercase());
    let near = names.filter(|name| name.len().abs_diff(wrong.len()) <= 2 && name.len() < 50);
    near.map(|name| (distance(name), name))
        .min()
        .filter(|it| it.0 <= wrong.len() / 3)
        .map(|it| it.1)
}

pub(super) fn unknown_module(module: &str) -> String {
    let hint = match module.split('.').next().unwrap_or(module) {
        "random" => pick(
            "luck is written chance([(weight, result), …])",
            "随机请写成 chance([(权重, 结果), …])",
        )
        .into(),
        "fractions" | "decimal" => {
            pick("use integers; chance(…) is exact", "请使用整数；chance(…) 是精确的").into()
        }
        _ => say!("it can import {}", "可以导入的有 {}", Builtin::MODULES.join(", ")),
    };
    say!(
        "a rules file cannot import `{module}`\nhint: {hint}",
        "规则文件不能导入 `{module}`\nhint: {hint}"
    )
}

pub(super) fn unknown_member(module: &str, name: &str) -> String {
    match (module, name) {
        ("sys", _) => {
            return say!(
                "`sys` has no `{name}` in a rules file\nhint: input comes through `def read(input):`",
                "在规则文件里，`sys` 没有 `{name}`\nhint: 输入通过 `def read(input):` 读入"
            );
        }
        ("collections", "namedtuple") => {
            return "a named tuple is made at the top level, as in State = namedtuple(\"State\", \"pile limit\")".into();
        }
        _ => {}
    }
    let mut names: Vec<_> = Builtin::members(module).map(|it| it.0).collect();
    names.sort_unstable();
    say!(
        "`{module}` has no `{name}` in a rules file\nhint: it has {}",
        "在规则文件里，`{module}` 没有 `{name}`\nhint: 它有 {}",
        names.join(", ")
    )
}

pub(super) fn unknown_name<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> String {
    let home = Builtin::MODULES.iter().find(|it| Builtin::members(it).any(|it| it.0 == name));
    let builtins = Builtin::members("builtins").chain(Builtin::members("boyi"));
    let hint = match (name, home) {
        ("open" | "input", _) => pick(
            "a rules file has no files; the judge's input is read by `def read(input):`",
            "规则文件不能读写文件；题目的输入由 `def read(input):` 读入",
        )
        .into(),
        ("eval" | "exec" | "compile" | "globals" | "locals" | "vars" | "__import__", _) => {
            "a rules file cannot run text, or look up names; call a function".into()
        }
        ("exit" | "quit", _) => {
            pick("stop with an error by calling fail(\"why\")", "要报错退出，请调用 fail(\"原因\")")
                .into()
        }
        ("bytes" | "bytearray", _) => "use a string, or a list of integers".into(),
        ("load", _) => "a rules file stands alone; copy the definitions into it".into(),
        _ if Builtin::MODULES.contains(&name) => {
            say!("add `import {name}`", "请加上 `import {name}`")
        }
        (_, Some(module)) if name.len() > 1 && name != "digits" => {
            say!("add `from {module} import {name}`", "请加上 `from {module} import {name}`")
        }
        _ => match closest(name, known.chain(builtins.map(|it| -> &str { it.0 }))) {
            Some(near) => say!("did you mean `{near}`?", "是不是想写 `{near}`？"),
            None => return say!("`{name}` is not defined", "`{name}` 没有定义"),
        },
    };
    say!("`{name}` is not defined\nhint: {hint}", "`{name}` 没有定义\nhint: {hint}")
}

/// Refuses a part of Python that the language leaves out.
pub(super) fn beyond<T>(node: impl Ranged, what: &str, hint: &str) -> Lowered<T> {
    refuse(
        node,
        say!("a rules file has no {what}\nhint: {hint}", "规则文件不支持 {what}\nhint: {hint}"),
    )
}
