//! Thermographs: what a game is worth to whoever starts, when each move is taxed by a temperature.
//!
//! The walls begin at temperature -1, as in Siegel's book, so that an integer has temperature -1
//! and a number with denominator `d` has `-1/d`.

use std::sync::Arc;

use super::{
    dyadic::Dyadic,
    store::{Calculator, FormId, Piece, Simple},
};
use crate::Result;

impl Calculator<'_> {
    /// The corners of the Left wall and of the Right wall, each as (value, temperature). Both rise
    /// from -1 to the foot of the mast, which is the mean and the temperature.
    pub(crate) fn thermograph(&mut self, form: FormId) -> Result<[Vec<(Dyadic, Dyadic)>; 2]> {
        let walls = [self.left_wall(form)?.to_vec(), self.right_wall(form)?];
        Ok(walls.map(|wall| wall.into_iter().map(|it| (it.value, it.temperature)).collect()))
    }

    /// The Left stop and the Right stop.
    pub(crate) fn stops(&mut self, form: FormId) -> Result<[Dyadic; 2]> {
        let walls = [self.left_wall(form)?.to_vec(), self.right_wall(form)?];
        Ok(walls.map(|wall| from(&wall, &Dyadic::default()).value))
    }

    fn right_wall(&mut self, form: FormId) -> Result<Vec<Piece>> {
        let wall = self.left_wall(self.store.negative(form))?;
        let mirror = |it: &Piece| Piece { value: -&it.value, slope: -it.slope, ..it.clone() };
        Ok(wall.iter().map(mirror).collect())
    }

    /// Its last piece is the mast.
    fn left_wall(&mut self, form: FormId) -> Result<Arc<[Piece]>> {
        if let Some(known) = self.store.left_walls.get(&form) {
            return Ok(known.clone());
        }
        if let Some(value) = self.store.value(form).filter(|value| value.is_integer()) {
            let mast = Piece { temperature: Dyadic::new(-1, 0), value: value.clone(), slope: 0 };
            return Ok([mast].into());
        }
        // Larger nimbers have many options, and the walls of `*`.
        if let Some(simple @ Simple { ups: 0, star: 2.., .. }) = self.store.node(form).simple {
            let star = self.store.simple(Simple { star: 1, ..simple });
            return self.left_wall(star);
        }
        let pair = [form, self.store.negative(form)];
        let scaffolds =
            self.descend(|this| Ok([this.scaffold(pair[0])?, this.scaffold(pair[1])?]))?;
        let temperature = meeting(&scaffolds[0], &scaffolds[1]);
        for (form, mut wall) in pair.into_iter().zip(scaffolds) {
            let mast = Piece { slope: 0, ..from(&wall, &temperature) };
            wall.retain(|piece| piece.temperature < temperature);
            wall.push(mast);
            self.store.heap_bytes += wall.iter().map(|it| 64 + 2 * it.value.bytes()).sum::<usize>();
            self.store.left_walls.insert(form, wall.into());
        }
        Ok(self.store.left_walls[&form].clone())
    }

    /// The best Right wall of Left's options, less the tax. Only an integer can lack options.
    fn scaffold(&mut self, form: FormId) -> Result<Vec<Piece>> {
        let mut best = Vec::new();
        for option in self.store.options(form) {
            let wall = self.right_wall(option)?;
            self.spend((best.len() + wall.len()) * 4 * wall[0].value.bytes())?;
            best = if best.is_empty() { wall } else { maximum(&best, &wall) };
            best.dedup_by_key(|piece| piece.slope);
        }
        let tax =
            |it: Piece| Piece { value: &it.value - &it.temperature, slope: it.slope - 1, ..it };
        Ok(best.into_iter().map(tax).collect())
    }
}

/// The piece of `wall` that goes on from `temperature`.
fn from(wall: &[Piece], temperature: &Dyadic) -> Piece {
    let piece = &wall[wall.partition_point(|piece| piece.temperature <= *temperature) - 1];
    let value = match piece.slope {
        0 => piece.value.clone(),
        1 => &piece.value + &(temperature - &piece.temperature),
        _ => &piece.value - &(temperature - &piece.temperature),
    };
    Piece { temperature: temperature.clone(), value, slope: piece.slope }
}

/// The stretches in which both walls are straight: their pieces, and where the stretch ends.
fn stretches(one: &[Piece], other: &[Piece]) -> Vec<(Piece, Piece, Option<Dyadic>)> {
    let mut corners: Vec<_> = one.iter().chain(other).map(|piece| &piece.temperature).collect();
    corners.sort_unstable();
    corners.dedup();
    let end = |index: usize| corners.get(index + 1).map(|&end| end.clone());
    (corners.iter().enumerate()).map(|(at, it)| (from(one, it), from(other, it), end(at))).collect()
}

/// The greater of two Right walls at each temperature.
fn maximum(one: &[Piece], other: &[Piece]) -> Vec<Piece> {
    let mut wall = Vec::new();
    for (one, other, end) in stretches(one, other) {
        let is_ahead = (&one.value, one.slope) >= (&other.value, other.slope);
        let (ahead, behind) = if is_ahead { (one, other) } else { (other, one) };
        let crossing = &ahead.temperature + &(&ahead.value - &behind.value);
        let overtakes = behind.slope > ahead.slope && end.is_none_or(|end| crossing < end);
        wall.push(ahead);
        wall.extend(overtakes.then(|| from(&[behind], &crossing)));
    }
    wall
}

/// The least temperature at which the Left scaffolds of a game and its negative add up to 0.
fn meeting(one: &[Piece], other: &[Piece]) -> Dyadic {
    let meet = |(one, other, end): (Piece, Piece, Option<Dyadic>)| {
        let gap = &one.value + &other.value;
        let temperature = match one.slope + other.slope {
            _ if gap <= Dyadic::default() => return Some(one.temperature),
            0 => return None,
            -1 => &one.temperature + &gap,
            _ => &one.temperature + &gap.halved(),
        };
        end.is_none_or(|end| temperature <= end).then_some(temperature)
    };
    stretches(one, other).into_iter().find_map(meet).expect("both scaffolds fall in the end")
}
