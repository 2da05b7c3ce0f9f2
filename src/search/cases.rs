//! What the search does for every value of an unknown leaf.
//!
//! Each number that a search compares lies on one of a few straight lines in the unknown. So
//! nothing changes between the points where two lines cross, and one search at each such point,
//! and one between each two, covers every case exactly.

use std::rc::Rc;

use super::{Interval, Range, Trace, cells, search_paced, unpruned};
use crate::model::pace::Pace;
use crate::model::tree::{NodeId, Player};
use crate::model::value::Value;

const MOST_NODES: usize = 500;
const MOST_LINES: usize = 2000;
const MOST_CROSSINGS: usize = 2000;

#[derive(Clone, Debug)]
pub struct Cases {
    pub name: String,
    /// By node index, for which values the search never enters it.
    skipped: Vec<Range>,
    /// For each of the root's moves, for which values no other is better.
    pub best: Vec<(NodeId, Range)>,
}

/// `base + slope × x`
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Line {
    slope: Value,
    base: Value,
}

impl Line {
    fn level(base: Value) -> Self {
        Self { slope: Value::ZERO, base }
    }

    fn plus(self, weight: Value, other: Self) -> Option<Self> {
        let add = |own: Value, others| own.checked_add(weight.times(others));
        Some(Self { slope: add(self.slope, other.slope)?, base: add(self.base, other.base)? })
    }

    fn crossing(self, other: Self) -> Option<Value> {
        let gap = self.plus(-Value::ONE, other)?;
        Some((-gap.base).times(gap.slope.reciprocal()?)).filter(|x| x.is_finite())
    }
}

impl Cases {
    /// `None` if there are too many cases, or the search fails for some value.
    pub async fn of(trace: &Trace, name: &str, pace: &Pace) -> Option<Self> {
        let (tree, conventions) = (&trace.tree, trace.conventions);
        if tree.node_count() > MOST_NODES
            || trace.before.is_some()
            || tree.is_excerpt()
            || trace.is_max_n()
        {
            return None;
        }
        let exact = search_paced(tree.clone(), unpruned(conventions), pace).await.ok();
        let mut lines = Vec::new();
        Lines { trace, exact: exact.as_ref(), name, all: &mut lines }.of(NodeId::ROOT)?;
        lines.extend(
            tree.nodes()
                .filter(|&it| !trace.is_frontier(it))
                .filter_map(|it| tree.value(it))
                .map(Line::level),
        );
        let lines = distinct(lines)?;
        let sloping = lines.iter().filter(|line| line.slope != Value::ZERO);
        let mut points: Vec<Value> =
            sloping.flat_map(|a| lines.iter().filter_map(|&b| a.crossing(b))).collect();
        points.sort_unstable();
        points.dedup();
        if points.len() > MOST_CROSSINGS || points.iter().any(|point| point.is_inexact()) {
            return None;
        }

        let mut cells = cells(points);
        cells.retain(|&(_, x)| conventions.bounds.is_none_or(|bounds| bounds.holds(x)));
        let (moves, last) = (
            if trace.player(NodeId::ROOT) == Player::Chance {
                &[]
            } else {
                tree.children(NodeId::ROOT)
            },
            cells.len().checked_sub(1)?,
        );
        let best = moves
            .iter()
            .filter(|_| exact.is_some() && !trace.is_frontier(NodeId::ROOT))
            .map(|&it| (it, Range::default()))
            .collect();
        let mut cases = Self {
            name: name.to_owned(),
            skipped: vec![Range::default(); tree.node_count()],
            best,
        };
        for (index, &(mut cell, x)) in cells.iter().enumerate() {
            // Known bounds go without saying.
            if index == 0 {
                (cell.low, cell.has_low) = (Value::NEG_INFINITY, false);
            }
            if index == last {
                (cell.high, cell.has_high) = (Value::INFINITY, false);
            }
            let tree = Rc::new(tree.with_unknown(name, x));
            let searched = search_paced(tree.clone(), conventions, pace).await.ok()?;
            for node in tree
                .nodes()
                .filter(|&it| !searched.is_visited(it) && !searched.is_beyond_horizon(it))
            {
                extend(&mut cases.skipped[node.index()], cell);
            }
            if !cases.best.is_empty() {
                let whole = search_paced(tree, unpruned(conventions), pace).await.ok()?;
                let best = cases
                    .best
                    .iter_mut()
                    .filter(|(child, _)| whole.returned(*child) == whole.value());
                best.for_each(|(_, range)| extend(range, cell));
            }
        }
        Some(cases)
    }

    pub fn skipping(&self, node: NodeId) -> &Range {
        &self.skipped[node.index()]
    }

    /// The branches that are cut for some values and not for others, less those that only go with their parent.
    pub fn cuts<'a>(&'a self, trace: &'a Trace) -> impl Iterator<Item = (NodeId, &'a Range)> {
        let is_own = |&(node, range): &(NodeId, &Range)| {
            range.varies()
                && trace.tree.parent(node).is_some_and(|parent| self.skipping(parent) != range)
        };
        trace.tree.nodes().zip(&self.skipped).filter(is_own)
    }
}

/// Cells come in order, so one that touches the last interval continues it.
fn extend(range: &mut Range, cell: Interval) {
    match range.0.last_mut() {
        Some(last) if last.high == cell.low && last.has_high != cell.has_low => {
            (last.high, last.has_high) = (cell.high, cell.has_high);
        }
        _ => range.0.push(cell),
    }
}

fn distinct(mut lines: Vec<Line>) -> Option<Vec<Line>> {
    lines.sort_unstable();
    lines.dedup();
    Some(lines).filter(|lines| lines.len() <= MOST_LINES)
}

struct Lines<'a> {
    trace: &'a Trace,
    exact: Option<&'a Trace>,
    name: &'a str,
    /// Those of every node.
    all: &'a mut Vec<Line>,
}

impl Lines<'_> {
    /// Every line that a node's number may lie on, with some to spare.
    fn of(&mut self, node: NodeId) -> Option<Vec<Line>> {
        let (trace, bounds) = (self.trace, self.trace.conventions.bounds);
        let limits: Vec<Line> =
            bounds.iter().flat_map(|it| [it.low, it.high]).map(Line::level).collect();
        let mut lines = limits.clone();
        if trace.tree.unknown_at(node) == Some(self.name) {
            lines.push(Line { slope: Value::ONE, base: Value::ZERO });
        } else if trace.is_frontier(node) {
            lines.extend(trace.leaf_value(node).map(Line::level));
        } else if trace.player(node) != Player::Chance {
            for &child in trace.children(node) {
                lines.extend(self.of(child)?);
            }
        } else {
            let (mut sums, mut rest) = (vec![Line::level(Value::ZERO)], Value::ONE);
            for &child in trace.children(node) {
                let (probability, own) = (trace.tree.probability(child), self.of(child)?);
                let added = |sums: &[Line], weight, terms: &[Line]| {
                    distinct(
                        sums.iter()
                            .flat_map(|sum| {
                                terms.iter().filter_map(move |&it| sum.plus(weight, it))
                            })
                            .collect(),
                    )
                };
                rest = rest.checked_add(-probability)?;
                if bounds.is_some() {
                    lines.extend(added(&added(&sums, probability, &own)?, rest, &limits)?);
                }
                let is_fixed = own.iter().all(|line| line.slope == Value::ZERO);
                let fixed = self.exact.and_then(|exact| exact.returned(child)).filter(|_| is_fixed);
                sums = added(
                    &sums,
                    probability,
                    &fixed.map_or(own, |value| vec![Line::level(value)]),
                )?;
            }
            lines.extend(sums);
        }
        let lines = distinct(lines)?;
        self.all.extend(&lines);
        Some(lines)
    }
}
