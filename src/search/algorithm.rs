//! Minimax, alpha-beta and expectimax, as the textbook writes them.
//!
//! The functions are `async` only so that a long search can pause; see `pace`.

use super::averages::Averages;
use super::nodes::Nodes;
use super::recorder::{Record, Recorder};
use super::table::Table;
use super::{Remedies, SearchErrorKind, Window};
use crate::model::pace::Pace;
use crate::model::settings::{Conventions, CutoffTest, Fail};
use crate::model::tree::{NodeId, Player};
use crate::model::value::Value;

pub type Failure = (NodeId, SearchErrorKind);
type SearchResult = Result<Value, Failure>;

/// One pass, from the root.
pub async fn run<N: Nodes>(
    nodes: &mut N,
    conventions: Conventions,
    record: Recorder,
    pace: &Pace,
) -> Result<(Value, Record), Failure> {
    let mut search =
        Search { nodes, conventions, record, table: Table::default(), averages: None, pace };
    let value = search.value(NodeId::ROOT, Window::OPEN).await?;
    let has_doubtful_order = search.averages.is_some_and(|averages| averages.has_doubtful_order);
    Ok((value, Record { has_doubtful_order, ..search.record.finish() }))
}

struct Search<'a, N> {
    nodes: &'a mut N,
    conventions: Conventions,
    record: Recorder,
    table: Table,
    /// Worked out when the first sum loses digits.
    averages: Option<Averages>,
    pace: &'a Pace,
}

impl<N: Nodes> Search<'_, N> {
    async fn value(&mut self, node: NodeId, window: Window) -> SearchResult {
        self.pace.tick().await;
        self.record.enter(node, window).ok_or(too_large(node))?;
        let value = if self.nodes.is_frontier(node) {
            let value = self.nodes.leaf_value(node).ok_or((node, SearchErrorKind::NoEstimate))?;
            self.record.read(value);
            value
        } else if let Some(value) = self.recall(node, window) {
            value
        } else {
            let (player, moves) = (self.nodes.player(node), self.nodes.expand(node));
            self.record.open(node, player, moves);
            let value = match player {
                Player::Max => Box::pin(self.max_value(node, moves, window)).await?,
                Player::Min => Box::pin(self.min_value(node, moves, window)).await?,
                Player::Chance => Box::pin(self.expected_value(node, moves)).await?,
            };
            self.record.close();
            self.remember(node);
            value
        };
        let best = self.record.leave(node, value);
        self.nodes.leave(node, best);
        Ok(value)
    }

    async fn max_value(&mut self, node: NodeId, moves: usize, window: Window) -> SearchResult {
        let Conventions { cutoff, fail, .. } = self.conventions;
        let Window { mut alpha, beta } = window;
        let mut v = Value::NEG_INFINITY;
        for index in 0..moves {
            let child = self.nodes.child(node, index).ok_or(too_large(node))?;
            v = v.max(self.value(child, Window { alpha, beta }).await?);
            self.record.take(child, v);
            if self.conventions.prunes() {
                if cutoff.fires(v >= beta, v > beta) {
                    self.record.cut(node, self.nodes.skip(node, index + 1));
                    break;
                }
                alpha = alpha.max(v);
            }
        }
        Ok(fail.returned(v, window))
    }

    async fn min_value(&mut self, node: NodeId, moves: usize, window: Window) -> SearchResult {
        let Conventions { cutoff, fail, .. } = self.conventions;
        let Window { alpha, mut beta } = window;
        let mut v = Value::INFINITY;
        for index in 0..moves {
            let child = self.nodes.child(node, index).ok_or(too_large(node))?;
            v = v.min(self.value(child, Window { alpha, beta }).await?);
            self.record.take(child, v);
            if self.conventions.prunes() {
                if cutoff.fires(v <= alpha, v < alpha) {
                    self.record.cut(node, self.nodes.skip(node, index + 1));
                    break;
                }
                beta = beta.min(v);
            }
        }
        Ok(fail.returned(v, window))
    }

    async fn expected_value(&mut self, node: NodeId, outcomes: usize) -> SearchResult {
        let mut v = Value::ZERO;
        for index in 0..outcomes {
            let child = self.nodes.child(node, index).ok_or(too_large(node))?;
            // A chance node averages, so bounds from above say nothing about one child.
            let outcome = self.value(child, Window::OPEN).await?;
            let probability =
                self.nodes.plan().map_or(Value::ONE, |plan| plan.tree.probability(child));
            v = v
                .checked_add(probability.times(outcome))
                .ok_or((node, SearchErrorKind::BothInfinities))?;
            if v.is_inexact() {
                v = self.long_sum_with(child).await.unwrap_or(v);
            }
            self.record.take(child, v);
        }
        Ok(v)
    }

    /// The value to return without searching, if the table settles the node.
    #[inline(always)]
    fn recall(&mut self, node: NodeId, window: Window) -> Option<Value> {
        if !self.conventions.table {
            return None;
        }
        let entry = self.table.get(self.nodes.key(node)?)?;
        let value = entry.settles(window, &self.conventions);
        let spared = self.nodes.plan().map_or(0, |plan| plan.leaves_under(node));
        self.record.meet_again(node, entry, value.map(|_| spared));
        let is_clamped = self.nodes.player(node) != Player::Chance;
        value.map(
            |value| if is_clamped { self.conventions.fail.returned(value, window) } else { value },
        )
    }

    #[inline(always)]
    fn remember(&mut self, node: NodeId) {
        if self.conventions.table
            && let Some(key) = self.nodes.key(node)
        {
            self.table.store(key, node, self.record.proved());
        }
    }

    async fn long_sum_with(&mut self, outcome: NodeId) -> Option<Value> {
        if self.averages.is_none() {
            self.averages = Some(Box::pin(Averages::of(self.nodes.plan()?, self.pace)).await);
        }
        self.averages.as_ref()?.sum_with(outcome)
    }
}

fn too_large(node: NodeId) -> Failure {
    (node, SearchErrorKind::TooLarge(Remedies::default()))
}

impl CutoffTest {
    /// Books differ on whether v has to reach the bound for a cutoff, or to pass it.
    fn fires(self, reaches_bound: bool, passes_bound: bool) -> bool {
        match self {
            Self::Equal => reaches_bound,
            Self::Strict => passes_bound,
        }
    }
}

impl Fail {
    /// What a MAX or MIN node returns, given its best value and the window it was entered with.
    pub fn returned(self, v: Value, window: Window) -> Value {
        match self {
            Self::Soft => v,
            Self::Hard => v.max(window.alpha).min(window.beta),
        }
    }
}

impl Conventions {
    /// The cutoff test on numbers that no search has met, such as a student's.
    pub fn would_cut(&self, player: Player, v: Value, Window { alpha, beta }: Window) -> bool {
        match player {
            _ if !self.prunes() => false,
            Player::Max => self.cutoff.fires(v >= beta, v > beta),
            Player::Min => self.cutoff.fires(v <= alpha, v < alpha),
            Player::Chance => false,
        }
    }
}
