//! Telling letters from numbers. Both are held as numbers, but a written rule may not add letters.

use super::{
    expr::{Expr, Op},
    folds::Fold,
    views::{Gives, Takes},
};

impl Expr {
    /// Whether it uses letters only as letters, where `is_text` says which arguments hold them.
    pub(crate) fn is_well_typed(&self, is_text: &dyn Fn(usize) -> bool) -> bool {
        self.holds_letters(is_text, 0) == Some(false)
    }

    /// `None` if it mixes letters with numbers. `letter_vars` has a bit for each variable that holds them.
    fn holds_letters(&self, is_text: &dyn Fn(usize) -> bool, letter_vars: u16) -> Option<bool> {
        let of = |at: usize| self.args[at].holds_letters(is_text, letter_vars);
        let numbers = || (0..self.args.len()).all(|at| of(at) == Some(false)).then_some(false);
        match &self.op {
            Op::Arg(index) => Some(is_text(*index)),
            Op::Var(var) => Some(letter_vars & var.bit() != 0),
            Op::Letter(_) => Some(true),
            Op::Equal | Op::Less | Op::Overlap => (of(0)? == of(1)?).then_some(false),
            Op::Joined => of(0).filter(|first| Some(*first) == of(1)),
            Op::Among(_) => of(0)?.then_some(false),
            Op::Fold(Fold::Len) => of(0).map(|_| false),
            Op::View(view) if !view.needs_numbers() => {
                let (row, letters) = (view.row(), of(0)?);
                let is_sound =
                    (letters || row.takes != Takes::Word) && (self.args.len() == 1 || !of(1)?);
                is_sound.then_some(letters && matches!(row.gives, Gives::Items | Gives::Ranked))
            }
            Op::At => of(0).filter(|_| of(1) == Some(false)),
            Op::Each(vars) | Op::First(vars) | Op::Pass(vars, _) => {
                let (inner, lists) = self.args.split_at(self.args.len() - vars.len());
                let mut letter_vars = letter_vars;
                for (var, list) in vars.iter().zip(lists) {
                    let is_letter = list.holds_letters(is_text, letter_vars)?;
                    letter_vars = letter_vars & !var.bit() | if is_letter { var.bit() } else { 0 };
                }
                let inner: Option<Vec<_>> =
                    inner.iter().map(|it| it.holds_letters(is_text, letter_vars)).collect();
                let is_pass = matches!(self.op, Op::Pass(..));
                inner.filter(|inner| !(is_pass && inner.contains(&true))).map(|inner| inner[0])
            }
            Op::Recall | Op::Part(_) => {
                (0..self.args.len()).all(|at| of(at).is_some()).then_some(false)
            }
            _ => numbers(),
        }
    }
}
