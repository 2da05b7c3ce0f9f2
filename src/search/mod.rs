//! The one search, and the record of it that everything else reads.
//!
//! `algorithm` runs and leaves a [`Trace`]. A [`Timeline`] divides that trace into steps, and a
//! [`Moment`] looks up what is known at one of them.

mod algorithm;
mod averages;
mod causes;
mod known;
mod leeway;
mod levels;
mod moment;
#[cfg(test)]
pub mod oracle;
mod plan;
mod recorder;
mod solution;
#[cfg(test)]
mod tests;
mod timeline;
mod trace;

use std::rc::Rc;

use crate::model::pace::{self, Pace};
use crate::model::settings::{Algorithm, Conventions, Order};
use crate::model::tree::{NodeId, Tree};
use crate::model::value::Value;
pub use known::{Known, Window};
pub use leeway::Leeway;
pub use moment::{Moment, Status};
use plan::Plan;
pub use solution::{Cut, Solution, StreamedSolution};
pub use timeline::{Event, Timeline};
pub use trace::{Cutoff, Trace, Update};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchErrorKind {
    /// The depth limit stops at this node, which has no estimate.
    NoEstimate,
    /// This chance node would average ∞ and −∞.
    BothInfinities,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchError {
    pub name: String,
    pub path: Vec<usize>,
    pub kind: SearchErrorKind,
}

pub fn search(tree: Rc<Tree>, conventions: Conventions) -> Result<Trace, SearchError> {
    pace::finish(search_paced(tree, conventions, &Pace::default()))
}

pub async fn search_paced(
    tree: Rc<Tree>,
    conventions: Conventions,
    pace: &Pace,
) -> Result<Trace, SearchError> {
    sort_and_run(Plan::new(tree, conventions), pace).await
}

async fn sort_and_run(mut plan: Plan, pace: &Pace) -> Result<Trace, SearchError> {
    if plan.conventions.order.is_by_value() {
        let whole = Plan::new(plan.tree.clone(), unpruned(plan.conventions));
        let exact = algorithm::run(Plan { supposed: plan.supposed, ..whole }, pace).await?;
        plan.sort_by(&exact, pace).await;
    }
    algorithm::run(plan, pace).await
}

/// A trace that stops at step 0, so that a tree which can't be searched can still be drawn.
pub fn unsearched(tree: Rc<Tree>, conventions: Conventions) -> Trace {
    let plan = Plan::new(tree, conventions);
    Trace::new(recorder::Recorder::new(&plan).abandon(), plan, false)
}

/// Searches again, as if one leaf held another value. For a skipped leaf the order is kept, even
/// one that was sorted by value, so that the leaf is still skipped.
pub async fn suppose(
    trace: &Trace,
    leaf: NodeId,
    value: Value,
    pace: &Pace,
) -> Result<Trace, SearchError> {
    let supposed = Some((leaf, value));
    if trace.is_visited(leaf) {
        let plan = Plan::new(trace.tree.clone(), trace.conventions);
        sort_and_run(Plan { supposed, ..plan }, pace).await
    } else {
        algorithm::run(Plan { supposed, ..trace.plan.clone() }, pace).await
    }
}

/// The conventions under which every node returns its exact value.
pub fn unpruned(conventions: Conventions) -> Conventions {
    let algorithm = if conventions.prunes() { Algorithm::Minimax } else { conventions.algorithm };
    Conventions { algorithm, order: Order::Left, ..conventions }
}
