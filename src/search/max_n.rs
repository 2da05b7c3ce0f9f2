//! What max-n makes of a tree: whose turn it is, and the payoffs at each leaf.

use super::Plan;
use crate::model::game::SideName;
use crate::model::settings::{Algorithm, Conventions, Order, Root};
use crate::model::tree::{NodeId, Tree};
use crate::model::value::Value;

/// Max-n reads every leaf once, so nothing that saves work applies to it.
pub(super) fn in_force(asked: Conventions, tree: &Tree) -> Conventions {
    if asked.algorithm != Algorithm::MaxN && tree.payoff_count() == 0 {
        return asked;
    }
    let order = if asked.order == Order::Right { Order::Right } else { Order::Left };
    Conventions {
        algorithm: Algorithm::MaxN,
        order,
        root: asked.root,
        depth: asked.depth,
        ..Conventions::default()
    }
}

impl Plan {
    #[inline(always)]
    pub fn is_max_n(&self) -> bool {
        self.conventions.algorithm == Algorithm::MaxN
    }

    pub fn player_count(&self) -> usize {
        self.tree.payoff_count().max(2)
    }

    /// Under max-n, the number of the player who moves at a node, from 0.
    pub fn seat(&self, node: NodeId) -> usize {
        (self.tree.depth(node) + usize::from(self.conventions.root == Root::Min))
            % self.player_count()
    }

    /// The name of whoever moves at a node that is no chance node.
    pub fn mover(&self, node: NodeId) -> SideName {
        if self.is_max_n() {
            SideName::Seat(self.seat(node))
        } else {
            self.tree.side_name(self.player(node))
        }
    }

    /// Between two players, a plain number is a zero-sum pair.
    pub(super) fn payoffs_at(&self, leaf: NodeId) -> Option<Value> {
        let value = self.tree.value(leaf)?;
        let is_pair = !value.is_tuple() && self.player_count() == 2;
        Some(value).filter(|_| !is_pair).or_else(|| Value::tuple(&[value, -value]))
    }
}
