//! Calling the machine code of `moves`, with one case's settings.

mod cells;
mod lines;

use std::rc::Rc;

use hashbrown::HashMap;

pub(crate) use self::{cells::Filled, lines::Line};
use super::{
    array::{Bounds, Layout},
    goal::Goal,
    memo::Memo,
    runtime::{Context, Kind, Profile, Tagged},
    settings::SharedImage,
    signature::{Class, Mode, Signature, Tuning, Unit},
    tables::Tables,
    units::Compiler,
};
use crate::{
    engine::Limits,
    language::{
        code,
        values::{
            Value,
            packed::{self, Word},
        },
    },
};

/// What a call of `moves` has found, besides the moves that it has listed.
#[derive(Clone, Copy)]
pub(crate) struct Listed {
    /// 0 only if there is no move. Unless a memo is for outcomes or margins, at least how many there are.
    pub(crate) count: u64,
    /// The best worth among the moves that a memo took in; the least possible if it took none.
    pub(crate) best: i64,
    pub(crate) steps: u64,
}

/// The part of a [`Signature`] that changes from call to call.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Variant {
    goal: Option<Goal>,
    /// That of the memo's packing.
    shift: u8,
    /// The class of the position, or of each of its fields; and how many of those come one by one.
    class: Class,
    fields: u8,
    mode: Mode,
    /// Whether it is neither bare nor tuned.
    is_wary: bool,
    /// The plan of a fixed layout.
    fixed: u64,
    /// For a fill with such a layout, the number of its area.
    area: u32,
}

/// Code for one search alone, with what it is tuned to.
struct Tuned {
    profile: Profile,
    units: HashMap<Variant, Option<Unit>>,
}

/// After so many calls that bare code has given up on, it is no longer tried.
const BARE_TRIES: u32 = 40;

pub(crate) struct CompiledMoves {
    context: Context,
    /// Room for the position or its fields, at the end of the first `FIRST_OTHER` words, and then
    /// the other parameters and the cells.
    arguments: Vec<i64>,
    /// Those others as values.
    others: Vec<Tagged>,
    turns: Turns,
    /// The length of the tuples of integers whose fields come one by one.
    fields: Option<usize>,
    /// A bit for the length of each such tuple that came whole, and bit 0 for any other position.
    lengths: u32,
    /// The box that the last fill kept to, with a number that no other box has had.
    area: (Bounds, u32),
    bare_tries: u32,
    /// The steps that are left until the code is tuned, and how many that was at first.
    untuned_steps: (i64, i64),
    tuned: Option<Box<Tuned>>,
    /// What each player's last call used, and then each one's last that listed no moves.
    current: [Option<(Variant, Unit)>; 4],
    /// They hold what the arguments and the machine code point to.
    _settings: Rc<SharedImage>,
    tables: Tables,
    compiler: Rc<Compiler>,
}

/// Whether the two players have moves of their own, and whether the function is told whose turn it is.
#[derive(Clone, Copy)]
pub(crate) struct Turns {
    pub(crate) differ: bool,
    pub(crate) are_passed: bool,
}

const FIRST_OTHER: usize = packed::LONGEST;

impl CompiledMoves {
    /// `function` is the file's `moves`, and its code is tuned after `untuned_steps`. `None` unless
    /// each of its parameters has a value.
    pub(crate) fn new(
        (compiler, function, turns): (Rc<Compiler>, &Value, Turns),
        (settings, image): (&[(String, Value)], &Rc<SharedImage>),
        (limits, other_bytes): (Limits, usize),
        untuned_steps: u64,
    ) -> Option<Self> {
        let given = &[Value::None, Value::Int(0)][..=turns.are_passed.into()];
        let others =
            image.arguments((function, &compiler.moves), given, settings, limits)?.split_off(1);
        let words = others.iter().map(|it| it.as_number().unwrap_or(it.bits()));
        let untuned_steps = untuned_steps.min(1 << 60) as i64;
        Some(Self {
            // SAFETY: of its words only the position's is kept, and `prepare` makes that anew for each call.
            context: unsafe { Context::new(compiler.world.clone(), other_bytes) },
            arguments: [0; FIRST_OTHER].into_iter().chain(words).collect(),
            others,
            turns,
            fields: compiler.fields,
            lengths: 0,
            area: Default::default(),
            tables: Tables::default(),
            bare_tries: BARE_TRIES,
            untuned_steps: (untuned_steps, untuned_steps),
            tuned: None,
            current: Default::default(),
            _settings: image.clone(),
            compiler,
        })
    }

    /// Appends the codes of the moves from a position, but for those that `memo` takes in.
    /// If it gives up, it appends none, and says where in the file's text that was.
    #[inline]
    pub(crate) fn call(
        &mut self,
        position: &[Word],
        player: u8,
        memo: Option<&Memo>,
        words: &mut Vec<Word>,
        limits: &Limits,
    ) -> Result<Listed, Option<usize>> {
        let room = memo.map_or(0, |it| it.room.get());
        match self.try_call((position, player, false), memo, words, limits) {
            Err(_) if self.bare_tries > 0 || self.tuned.is_some() => {
                memo.inspect(|memo| memo.room.set(room));
                self.call_warily((position, player), memo, words, limits)
            }
            listed => listed,
        }
    }

    /// Repeats a call with code that takes nothing for granted, and learns from it.
    #[cold]
    fn call_warily(
        &mut self,
        (position, player): (&[Word], u8),
        memo: Option<&Memo>,
        words: &mut Vec<Word>,
        limits: &Limits,
    ) -> Result<Listed, Option<usize>> {
        let listed = self.try_call((position, player, true), memo, words, limits);
        words.reserve(words.len());
        if self.tuned.take_if(|tuned| tuned.profile != self.context.profile).is_some() {
            let steps = self.untuned_steps.1.saturating_mul(2);
            self.untuned_steps = (steps, steps);
        } else if self.bare_tries > 0 {
            self.bare_tries -= 1;
            self.tuned.iter_mut().filter(|_| self.bare_tries == 0).for_each(|it| it.units.clear());
        }
        self.current = Default::default();
        listed
    }

    #[inline(always)]
    fn try_call(
        &mut self,
        (position, player, is_wary): (&[Word], u8, bool),
        memo: Option<&Memo>,
        words: &mut Vec<Word>,
        limits: &Limits,
    ) -> Result<Listed, Option<usize>> {
        let before = words.len();
        words.reserve(512);
        let fuel = self.context.begin(words, limits);
        let left = self.prepare(position).and_then(|(class, fields)| {
            let (goal, fixed) = (memo.map(|it| it.goal), memo.map_or(0, |it| it.fixed));
            let shift = memo.map_or(0, |it| it.layout.packing.shift as u8);
            // SAFETY: the arguments have just been set out, and the variant is that of the memo.
            unsafe {
                self.run(
                    Variant {
                        goal,
                        shift,
                        class,
                        fields,
                        mode: Mode::List,
                        is_wary,
                        fixed,
                        area: 0,
                    },
                    player,
                    memo,
                )
            }
        });
        self.context.finish(words);
        let Context { count, best, fuel: also_left, stopped_at, .. } = self.context;
        match left {
            Some(Some(left)) => {
                let steps = 2 * fuel - left - also_left + 1;
                self.count_steps(steps);
                Ok(Listed { count, best, steps: steps as u64 })
            }
            failed => {
                words.truncate(before);
                Err(failed.map(|_| stopped_at as usize))
            }
        }
    }

    #[inline(always)]
    fn count_steps(&mut self, steps: i64) {
        self.untuned_steps.0 -= steps;
        if self.untuned_steps.0 < 0 {
            self.tuned =
                Some(Box::new(Tuned { profile: self.context.profile, units: HashMap::new() }));
            (self.untuned_steps.0, self.current) = (i64::MAX, Default::default());
            if self.lengths > 1 && self.lengths.is_power_of_two() {
                self.fields = self.fields.or(Some(self.lengths.ilog2() as usize));
            }
        }
    }

    /// Sets out a position as arguments. Gives their class, and how many fields come one by one.
    #[inline(always)]
    fn prepare(&mut self, position: &[Word]) -> Option<(Class, u8)> {
        let (word, length) = (position[0], packed::length(position[0]));
        let slots = &mut self.arguments[..FIRST_OTHER];
        if length == 0 {
            slots[FIRST_OTHER - 1] = packed::integer(word);
            return Some((Class::Int, 0));
        } else if self.fields == Some(length) && length <= packed::LONGEST {
            slots[FIRST_OTHER - length..]
                .iter_mut()
                .zip(packed::fields(word))
                .for_each(|(slot, field)| *slot = field);
            return Some((Class::Int, length as u8));
        } else if let Some(wholes) =
            code::as_wide(position).filter(|it| self.fields == Some(it.len()))
        {
            slots[FIRST_OTHER - wholes.len()..]
                .iter_mut()
                .zip(wholes)
                .for_each(|(slot, whole)| *slot = *whole);
            return Some((Class::Int, wholes.len() as u8));
        }
        let value = self.context.decode(position)?;
        let wholes = value.of_kind(Kind::Tuple).map(|it| it.items()).filter(|items| {
            items.len() <= packed::LONGEST && items.iter().all(|it| it.as_int().is_some())
        });
        self.lengths |= 1 << wholes.map_or(0, <[_]>::len);
        if let Some(wholes @ [_, ..]) = wholes.filter(|it| self.fields == Some(it.len())) {
            let own = slots[FIRST_OTHER - wholes.len()..].iter_mut();
            own.zip(wholes).for_each(|(slot, whole)| *slot = whole.bits() >> 2);
            return Some((Class::Int, wholes.len() as u8));
        }
        slots[FIRST_OTHER - 1] = value.as_int().unwrap_or(value.bits());
        Some((Class::of(value), 0))
    }

    /// Runs the machine code of a variant, if there is any. Unless that gives up, it gives the
    /// steps that its loops have left.
    ///
    /// # Safety
    /// The arguments, the memo and the context's stretch are as the variant says.
    #[inline(always)]
    unsafe fn run(
        &mut self,
        variant: Variant,
        player: u8,
        memo: Option<&Memo>,
    ) -> Option<Option<i64>> {
        let side = self.turn_to(variant, player, memo)?;
        if self.turns.are_passed {
            self.arguments[FIRST_OTHER] = player.into();
        }
        let Unit { entry, bodies, .. } = &self.current[side].as_ref()?.1;
        if !Rc::ptr_eq(bodies, &self.context.bodies) {
            self.context.bodies = bodies.clone();
        }
        let memo = memo.map_or(std::ptr::null(), std::ptr::from_ref);
        (self.context.memo, self.context.entry) = (memo.cast(), *entry as usize);
        let first = self.arguments[FIRST_OTHER - usize::from(variant.fields.max(1))..].as_ptr();
        // SAFETY: it was compiled for the classes of these arguments, and for the memo's goal. A
        // fixed layout is the memo's own, since no two have one plan.
        Some(unsafe { entry(&mut self.context, first, memo) }.as_int())
    }

    /// The place in `current` that now has the code of a variant, if there is any.
    #[inline(always)]
    fn turn_to(&mut self, variant: Variant, player: u8, memo: Option<&Memo>) -> Option<usize> {
        let side = usize::from(player > 0) + 2 * usize::from(variant.mode != Mode::List);
        if self.current[side].as_ref().is_none_or(|it| it.0 != variant) {
            self.current[side] = Some((variant, self.unit(variant, memo)?));
        }
        Some(side)
    }

    #[cold]
    fn unit(&mut self, variant: Variant, memo: Option<&Memo>) -> Option<Unit> {
        let Variant { goal, class, fields, mode, is_wary, fixed, area, .. } = variant;
        let layout = memo.filter(|_| fixed > 0).map(|it| *it.layout);
        let position = std::iter::repeat_n(class, fields.max(1).into());
        let signature = Signature {
            goal,
            packing: memo.map(|it| it.layout.packing).unwrap_or_default(),
            layout,
            area: match mode {
                Mode::Descend => layout.as_ref().map(Layout::bounds),
                _ => (area > 0).then_some(self.area.0),
            },
            is_bare: self.bare_tries > 0 && !is_wary,
            are_alike: !self.turns.differ,
            has_player: self.turns.are_passed && self.turns.differ,
            mode,
            fields: (fields > 0).then_some(fields.into()),
            classes: position.chain(self.others.iter().map(|&it| Class::of(it))).collect(),
        };
        let tuned =
            self.tuned.as_deref_mut().filter(|_| !is_wary).and_then(|Tuned { profile, units }| {
                let constants = &self.others[usize::from(self.turns.are_passed)..];
                let tuning = Tuning { profile, constants, tables: &self.tables };
                units
                    .entry(variant)
                    .or_insert_with(|| self.compiler.new_unit(&signature, Some(tuning)))
                    .clone()
            });
        // Wary code need not be quick, so one serves every layout.
        let layout = layout.filter(|_| !is_wary);
        tuned.or_else(|| self.compiler.unit(&Signature { layout, area: None, ..signature }))
    }
}
