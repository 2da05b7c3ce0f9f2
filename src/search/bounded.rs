//! A chance node's sum, where every outcome is known to lie between two bounds.

use super::Window;
use crate::model::settings::LeafBounds;
use crate::model::value::Value;

/// The outcomes so far, and the probability that is left for the others.
#[derive(Clone, Copy)]
pub struct Partial {
    pub sum: Value,
    pub rest: Value,
}

impl Partial {
    pub const EMPTY: Self = Self { sum: Value::ZERO, rest: Value::ONE };

    /// The average, if all the other outcomes are worth `value`.
    pub fn completed_by(self, value: Value) -> Value {
        self.sum.checked_add(self.rest.times(value)).unwrap_or(value)
    }

    /// The values of the next outcome between which the average can still end inside `window`.
    /// `self.rest` leaves that outcome out. A limit that no outcome can reach is none.
    pub fn window_of_next(self, probability: Value, window: Window, bounds: LeafBounds) -> Window {
        let limit = |bound: Value, others| {
            let limit =
                bound.checked_add(-self.completed_by(others))?.times(probability.reciprocal()?);
            // A limit that has lost digits could cut wrongly.
            Some(limit).filter(|limit| !limit.is_inexact())
        };
        Window {
            alpha: limit(window.alpha, bounds.high)
                .filter(|&it| it >= bounds.low)
                .unwrap_or(Value::NEG_INFINITY),
            beta: limit(window.beta, bounds.low)
                .filter(|&it| it <= bounds.high)
                .unwrap_or(Value::INFINITY),
        }
    }
}
