use super::{Piles, rules};
use crate::{
    engine::Search,
    games::battery::{Tested, won_or_lost},
    play::{Options, Side, Value},
};

impl Tested for Piles {
    type Oracle = rules::Literal;

    const SAMPLES: &[(&str, &str)] =
        &[("2\n1 3\n", "First\n"), ("3\n1 2 1\n", "First\n"), ("3\n1 2 3\n", "Second\n")];
    const TINY: (usize, u64) = (5, 5);
    const SMALL: (usize, u64) = (14, 16);
    const LARGE: (usize, u64) = (400, 500);

    fn oracle(&self, _: &Options) -> (Self::Oracle, Vec<u64>) {
        (rules::Literal, rules::position(&self.0))
    }

    fn value(search: &mut Search<Self::Oracle>, piles: &Vec<u64>, mover: Side) -> Value {
        won_or_lost(search, piles, mover)
    }
}

#[test]
fn empty_and_enormous_piles_are_taken_by_the_library() {
    assert_eq!(super::winner(&[]), Side::First);
    assert_eq!(super::winner(&[0, 0]), Side::First);
    assert_eq!(super::winner(&[0, 1, 0]), Side::Second);
    assert_eq!(super::winner(&[u64::MAX]), Side::Second);
    assert_eq!(super::winner(&[u64::MAX - 1]), Side::First);
}
