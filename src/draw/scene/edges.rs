//! The edge into a node, with its label and its cut.

use super::bounds::Bounds;
use super::diagram::edge_label;
use super::mark::{Ink, Mark, point};
use super::size::*;
use super::{Layer, Painter, Spot};
use crate::model::tree::NodeId;
use crate::search::{Cause, Cutoff, Status};

impl Painter<'_> {
    pub(super) fn edge(&mut self, spot: &Spot) -> Option<()> {
        let (from, to) = self.edge_ends(spot)?;
        let (parent, status) =
            (self.diagram.tree().parent(spot.node)?, self.moment.status(spot.node));
        let (ink, width) = match status {
            _ if self.is_shadow(spot.node) => (Ink::Shade, 1.2),
            _ if self.moment.proved_move(parent) == Some(spot.node) => {
                (Ink::of(self.moment.trace.player(parent)), 3.2)
            }
            Status::Open | Status::Settled => (Ink::Muted, 1.6),
            Status::Waiting | Status::Skipped | Status::Beyond => (Ink::Faint, 1.2),
        };
        let is_out = matches!(status, Status::Skipped | Status::Beyond);
        let line = Mark::line(from, to).stroked(ink, width * self.scale).dashed_if(is_out);
        self.add(Layer::Edge, spot.node, vec![line]);
        self.grow(spot)
    }

    pub(super) fn on_edges(&mut self, spots: &[Spot]) {
        let labels: Vec<Option<Mark>> = spots.iter().map(|spot| self.label_on_edge(spot)).collect();
        self.taken.extend(labels.iter().flatten().map(Bounds::of));
        let cuts = spots.iter().zip(&labels).map(|(spot, label)| self.cut(spot, label.is_some()));
        let cuts: Vec<Vec<Mark>> = cuts.map(Option::unwrap_or_default).collect();
        self.taken.extend(cuts.iter().flatten().map(Bounds::of));
        for ((spot, label), mut marks) in spots.iter().zip(labels).zip(cuts) {
            let letter = marks.first().and_then(|bar| self.letter_of_cut(spot, bar));
            marks.extend(letter.into_iter().chain(label.map(|text| self.plated(text))).flatten());
            if !marks.is_empty() {
                self.add(Layer::OnEdge, spot.node, marks);
                self.grow(spot);
            }
        }
    }

    fn label_on_edge(&self, spot: &Spot) -> Option<Mark> {
        let ((from, to), label) =
            (self.edge_ends(spot)?, edge_label(self.moment.trace, spot.node)?);
        if self.is_shadow(spot.node) {
            return None;
        }
        Some(Mark::text(from.towards(to, EDGE_LABEL_AT), label, self.font(EDGE_TEXT), Ink::Muted))
    }

    /// The cutoff whose cut crosses the edge into a node.
    fn cutoff_across(&self, node: NodeId) -> Option<Cutoff<'_>> {
        let parent = self.diagram.tree().parent(node)?;
        self.moment.cutoff_skipping(node).filter(|cutoff| cutoff.node == parent)
    }

    /// One bar for an α-cutoff, and two for a β-cutoff.
    fn cut(&self, spot: &Spot, has_label: bool) -> Option<Vec<Mark>> {
        let (ink, bars) = match self.moment.trace.crosses_alpha(&self.cutoff_across(spot.node)?) {
            true => (Ink::Max, &[0.0][..]),
            false => (Ink::Min, &[-3.0, 3.0][..]),
        };
        let (from, to) = self.edge_ends(spot)?;
        let at = from.towards(to, if has_label { 0.85 } else { 0.68 });
        let along = (to - from) * (self.scale / (to - from).length());
        let across = point(along.y, -along.x) * 9.0;
        let bar = |&shift: &f64| {
            let middle = at + along * shift;
            Mark::line(middle - across, middle + across).stroked(ink, 2.8 * self.scale)
        };
        Some(bars.iter().map(bar).collect())
    }

    /// α or β beside a cutoff's last cut, if there is room. The bars say the same.
    fn letter_of_cut(&mut self, spot: &Spot, bar: &Mark) -> Option<[Mark; 2]> {
        let cutoff = self.cutoff_across(spot.node)?;
        if cutoff.skipped.last() != Some(&spot.node) || cutoff.cause == Cause::Unbeatable {
            return None;
        }
        let (letter, ink) = if self.moment.trace.crosses_alpha(&cutoff) {
            ("α", Ink::Max)
        } else {
            ("β", Ink::Min)
        };
        let (bar, size) = (Bounds::of(bar), self.font(LABEL_TEXT));
        let outward = if spot.at.x < spot.parent_at?.x { -1.0 } else { 1.0 };
        let aside = bar.size().x / 2.0 + size / 2.0 + 7.0 * self.scale;
        let places = [(outward, -8.0), (outward, 0.0), (-outward, 0.0)];
        let places = places.map(|(side, y)| bar.centre() + point(side * aside, y * self.scale));
        self.first_clear(places.map(|at| Mark::text(at, letter, size, ink).bold_if(true)))
    }
}
