//! What `benches/native.rs` needs of the private core.

use crate::draw::scene::{Arrangement, Diagram};
use crate::input::problem::Problem;
use crate::model::language::Lang;
use crate::model::pace::{Pace, finish};

/// Reads, searches and lays out a tree as the page does. Gives the nodes visited, and all that is kept.
pub fn prepare(pairs: &[(String, String)]) -> Option<(usize, impl Sized + use<>)> {
    let (_, timeline) = Problem::from_pairs(pairs).ok()?.run(Lang::default()).ok()?;
    Some((
        timeline.trace.effort().1.visits as usize,
        finish(Diagram::new(timeline, Arrangement::default(), &Pace::default())),
    ))
}
