//! The series that `minimax-lab worksheet` prints unless it is told otherwise. Its best moves are
//! unevenly spread, but printed keys hold only the seed, so what that gives must never change.

use std::rc::Rc;

use super::traits::Traits;
use super::{Level, Variant, unit};
use crate::input::generate::Dice;
use crate::model::settings::Conventions;
use crate::model::tree::{Builder, Tree, TreeError};
use crate::model::value::Value;
use crate::search::{Trace, search};

const MAX_DRAWS: usize = 600;
/// Later draws may end a line early. Under a strict test and fail-hard only a leaf can pass a
/// bound, so both kinds of cutoff need leaves at two depths.
const EVEN_DRAWS: usize = 200;

/// Draws trees until one has all that the level asks. Where the conventions rule that out, as the
/// worst order or a shallow depth limit can, it is the draw that came closest.
pub fn tree(Variant { level, seed }: Variant, conventions: Conventions) -> Tree {
    let mut dice = Dice::new(seed);
    let shape: &[usize] = match level {
        Level::Easy => &[3, 3],
        Level::Medium => [&[3, 2, 2], &[2, 3, 2], &[2, 2, 3]][dice.below(3)],
        Level::Hard => &[2, 2, 2, 2],
    };
    let mut generator =
        Generator { dice, shape, conventions, unit: unit(shape, conventions), is_uneven: false };
    let (mut best, mut fewest_lacks) = (Rc::default(), u32::MAX);
    for draw in 0..MAX_DRAWS {
        generator.is_uneven = draw >= EVEN_DRAWS && level != Level::Easy;
        let Some(trace) = generator.draw() else { continue };
        let lacks = lacks(&trace, level);
        if lacks < fewest_lacks {
            best = trace.tree.clone();
            fewest_lacks = lacks;
        }
        if lacks == 0 {
            break;
        }
    }
    Rc::unwrap_or_clone(best)
}

struct Generator<'a> {
    dice: Dice,
    shape: &'a [usize],
    conventions: Conventions,
    unit: i32,
    is_uneven: bool,
}

impl Generator<'_> {
    fn draw(&mut self) -> Option<Trace> {
        let mut builder = Builder::default();
        self.add(&mut builder, 0).ok()?;
        search(Rc::new(builder.build().ok()?), self.conventions).ok()
    }

    fn add(&mut self, builder: &mut Builder, depth: usize) -> Result<(), TreeError> {
        let node = builder.open()?;
        let ends_early = self.is_uneven && depth + 1 == self.shape.len() && self.dice.below(5) == 0;
        let children = if ends_early { 0 } else { self.shape.get(depth).copied().unwrap_or(0) };
        if children == 0 || self.conventions.depth == Some(depth) {
            let digit = self.dice.below(10) as i32;
            builder.set_value(node, Some(Value::whole(digit * self.unit)));
        }
        for _ in 0..children {
            self.add(builder, depth + 1)?;
        }
        builder.close();
        Ok(())
    }
}

/// One bit for each requirement that the exercise misses. The more important, the higher the bit.
fn lacks(trace: &Trace, level: Level) -> u32 {
    let traits = Traits::of(trace);
    let wants = |least: Level| trace.conventions.prunes() && level as u8 >= least as u8;
    let lacking = [
        wants(Level::Easy) && trace.cutoff_count() == 0,
        wants(Level::Medium) && !traits.has_both_cutoffs,
        wants(Level::Hard) && !traits.has_deep_cutoff,
        wants(Level::Hard) && !traits.has_tie,
        traits.moves_as_good_as_best > 1,
        traits.has_flat_node,
    ];
    lacking.iter().fold(0, |bits, &lacks| bits * 2 + u32::from(lacks))
}
