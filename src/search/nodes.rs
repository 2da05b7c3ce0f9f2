//! What the search walks on: a tree that is all there, or one that a game makes on the way.

use super::Plan;
use crate::model::tree::{NodeId, Player};
use crate::model::value::Value;

/// The search asks only about the nodes that it is inside.
pub trait Nodes {
    /// Whether the search reads this node rather than looking below it.
    fn is_frontier(&self, node: NodeId) -> bool;
    fn leaf_value(&self, node: NodeId) -> Option<Value>;
    fn player(&self, node: NodeId) -> Player;
    /// Equal for nodes with the same position and the same depth left. `None` if it has no twin.
    fn key(&self, node: NodeId) -> Option<u64>;
    /// Puts a node's moves in order, and gives their number.
    fn expand(&mut self, node: NodeId) -> usize;
    /// Makes the move with this number. `None` if that leads too deep.
    fn child(&mut self, node: NodeId, index: usize) -> Option<NodeId>;
    /// Passes over a node's moves from this one on. Gives the leaves that this saves, or the moves
    /// where those are unknown.
    fn skip(&mut self, node: NodeId, from: usize) -> usize;
    /// `best` is the number of the move that it settled on, if it was expanded.
    fn leave(&mut self, node: NodeId, best: Option<usize>);
    /// Only a tree that is all there has chance nodes.
    fn plan(&self) -> Option<&Plan>;
}

impl Nodes for &Plan {
    #[inline(always)]
    fn is_frontier(&self, node: NodeId) -> bool {
        Plan::is_frontier(self, node)
    }

    #[inline(always)]
    fn leaf_value(&self, node: NodeId) -> Option<Value> {
        Plan::leaf_value(self, node)
    }

    #[inline(always)]
    fn player(&self, node: NodeId) -> Player {
        Plan::player(self, node)
    }

    fn key(&self, node: NodeId) -> Option<u64> {
        self.keys.get(node.index()).copied().flatten()
    }

    #[inline(always)]
    fn expand(&mut self, node: NodeId) -> usize {
        self.children(node).len()
    }

    #[inline(always)]
    fn child(&mut self, node: NodeId, index: usize) -> Option<NodeId> {
        Some(self.children(node)[index])
    }

    fn skip(&mut self, node: NodeId, from: usize) -> usize {
        self.children(node)[from..].iter().map(|&child| self.leaves_under(child)).sum()
    }

    #[inline(always)]
    fn leave(&mut self, _: NodeId, _: Option<usize>) {}

    fn plan(&self) -> Option<&Plan> {
        Some(self)
    }
}
