//! Sets that thin out geometrically: runs that each follow from the last, and Fibonacci-like sums.

/// A run of numbers, both ends included.
pub(crate) type Run = (i64, i64);

/// An increasing, endless series of runs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Series {
    /// An end `x` of one run gives the end `(times * x + offset) // over` of the next.
    Geometric { first: Run, times: i64, over: i64, offsets: (i64, i64) },
    /// Single numbers. After `first`, each is the sum of the last and of the one `lag` places back.
    Sums { first: Vec<i64>, lag: usize },
}

impl Series {
    /// The runs, as far as they can be written.
    pub(crate) fn runs(&self) -> Box<dyn Iterator<Item = Run> + '_> {
        match self {
            Self::Geometric { first, times, over, offsets } => {
                let next = move |x: i64, offset: i64| {
                    Some(x.checked_mul(*times)?.checked_add(offset)?.div_euclid(*over))
                };
                Box::new(std::iter::successors(Some(*first), move |&(low, high)| {
                    let run = (next(low, offsets.0)?, next(high, offsets.1).unwrap_or(i64::MAX));
                    (run.0 > high).then_some(run)
                }))
            }
            Self::Sums { first, lag } => {
                let mut terms = first.clone();
                let rest = std::iter::from_fn(move || {
                    terms.push(terms[terms.len() - 1].checked_add(terms[terms.len() - lag])?);
                    terms.last().copied()
                });
                Box::new(first.iter().copied().chain(rest).map(|term| (term, term)))
            }
        }
    }

    pub(crate) fn contains(&self, x: i64) -> bool {
        self.runs().find(|run| x <= run.1).is_some_and(|run| run.0 <= x)
    }
}
