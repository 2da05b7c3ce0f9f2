//! Negamax is the same search with MIN's numbers negated, so it is only a way to read the trace.

use super::{Known, Plan, Update, Window};
use crate::model::settings::Form;
use crate::model::tree::{NodeId, Player};
use crate::model::value::Value;

/// The same thing from the other player's side.
pub trait Flip {
    fn flipped(self) -> Self;
}

impl Flip for Value {
    fn flipped(self) -> Self {
        -self
    }
}

impl Flip for Player {
    fn flipped(self) -> Self {
        self.opponent()
    }
}

impl Flip for Window {
    fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

impl Flip for Known {
    fn flipped(self) -> Self {
        let (low, high) = self.bounds();
        Self::within(-high, -low)
    }
}

impl Flip for Update {
    fn flipped(self) -> Self {
        Self {
            value: -self.value,
            v_before: self.v_before.flipped(),
            v: -self.v,
            known: self.known.flipped(),
            window_before: self.window_before.flipped(),
            window: self.window.flipped(),
            ..self
        }
    }
}

impl<T: Flip> Flip for Option<T> {
    fn flipped(self) -> Self {
        self.map(T::flipped)
    }
}

impl Plan {
    pub fn is_negamax(&self) -> bool {
        self.conventions.form == Form::Negamax
    }

    /// Whether a node's numbers are shown from MIN's side. What is written in the tree never is.
    pub fn flips(&self, node: NodeId) -> bool {
        self.is_negamax() && self.player(node) == Player::Min && !self.is_frontier(node)
    }

    /// From MAX's side to the side that `node` shows, or back.
    pub fn told<T: Flip>(&self, node: NodeId, thing: T) -> T {
        if self.flips(node) { thing.flipped() } else { thing }
    }

    /// The part that a node's mover has in what is shown. In negamax, both maximise.
    pub fn role(&self, node: NodeId) -> Player {
        if self.flips(node) { Player::Max } else { self.player(node) }
    }
}
