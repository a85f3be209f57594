//! A canonical form, as it is shown.

use std::{fmt, sync::Arc};

use super::fraction::Fraction;
use crate::{
    Result,
    forms::{Calculator, Dyadic, FormId, OutcomeClass},
};

/// The canonical form of a finite game in normal play, where Left is the player who starts.
///
/// It prints as `3/4`, `*2`, `^`, `1*` or `{1|-1}`. Two games are equal exactly when their forms are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form(Arc<Description>);

#[derive(Debug, PartialEq, Eq)]
struct Description {
    text: String,
    class: OutcomeClass,
    stops: [Fraction; 2],
    walls: [Vec<(Fraction, Fraction)>; 2],
}

impl Form {
    pub(super) fn new(calculator: &mut Calculator, form: FormId) -> Result<Self> {
        let exact = |number: Dyadic| Fraction(number.to_rational());
        let corners = |wall: Vec<_>| wall.into_iter().map(|(x, t)| (exact(x), exact(t))).collect();
        Ok(Self(Arc::new(Description {
            text: calculator.text(form)?,
            class: calculator.outcome(&[form])?,
            stops: calculator.stops(form)?.map(exact),
            walls: calculator.thermograph(form)?.map(corners),
        })))
    }

    pub(super) fn bytes(&self) -> usize {
        let corners = self.0.walls.iter().map(Vec::len).sum::<usize>();
        size_of::<Description>() + self.0.text.len() + 256 * corners
    }

    /// Who wins.
    pub fn outcome_class(&self) -> OutcomeClass {
        self.0.class
    }

    /// The number that best play reaches if Left starts, and if Right does.
    pub fn stops(&self) -> &[Fraction; 2] {
        &self.0.stops
    }

    /// What one of many copies is worth.
    pub fn mean(&self) -> &Fraction {
        &self.mast().0
    }

    /// What a move in it is worth. A number with denominator `d` has `-1/d`.
    pub fn temperature(&self) -> &Fraction {
        &self.mast().1
    }

    /// The corners of the Left wall and of the Right wall, each as (value, temperature). Both run
    /// from temperature -1 up to the mean and the temperature, where the mast begins.
    pub fn thermograph(&self) -> [&[(Fraction, Fraction)]; 2] {
        self.0.walls.each_ref().map(Vec::as_slice)
    }

    fn mast(&self) -> &(Fraction, Fraction) {
        self.0.walls[0].last().expect("a wall ends at the mast")
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.text)
    }
}
