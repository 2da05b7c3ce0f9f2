//! Moving along the steps. In Compare, a step is one more leaf read.

use std::rc::Rc;

use super::{Pause, State, Watch};
use crate::model::settings::Mode;
use crate::search::{Event, Moment, Timeline};

/// Each speed's name, and its milliseconds for a step.
pub const SPEEDS: [(&str, u32); 5] =
    [("½×", 4400), ("1×", 2200), ("2×", 1100), ("4×", 550), ("16×", 130)];

pub(super) const END: usize = usize::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    To(usize),
    Next,
    Previous,
    Over,
    Out,
    NextCutoff,
    /// The player's timer. Any other move pauses it.
    Tick,
}

impl Move {
    pub const FIRST: Self = Self::To(0);
    pub const LAST: Self = Self::To(END);
}

impl State {
    pub fn step(&self) -> usize {
        self.wanted_step(self.screen()).min(self.last_step())
    }

    pub fn last_step(&self) -> usize {
        match (self.screen(), self.diagram()) {
            (Mode::Watch, Some(diagram)) => diagram.timeline.last_step(),
            (Mode::Compare, _) => self.compared().map_or(0, |pair| {
                pair.iter()
                    .map(|diagram| diagram.trace().effort().1.reads as usize)
                    .max()
                    .unwrap_or(0)
            }),
            _ => 0,
        }
    }

    fn wanted_step(&self, mode: Mode) -> usize {
        match mode {
            Mode::Watch => self.watch().step,
            Mode::Compare => self.compare.step,
            Mode::Practice | Mode::Play => 0,
        }
    }

    /// It can be held to the last step only where the picture for it is on screen.
    pub(super) fn step_of(&self, mode: Mode) -> usize {
        if mode == self.screen() && self.is_settled() {
            self.step()
        } else {
            self.wanted_step(mode)
        }
    }

    pub(super) fn set_step(&mut self, step: usize) {
        match self.screen() {
            Mode::Watch => {
                let tree = |state: &Self| state.diagram_of_step().map(|it| Rc::as_ptr(it.tree()));
                let before = tree(self);
                self.watch_mut().step = step;
                // Each pass over a large game has nodes of its own.
                if tree(self) != before {
                    self.watch_mut().selected = None;
                }
            }
            Mode::Compare => self.compare.step = step,
            Mode::Practice | Mode::Play => {}
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.step() > 0 && self.step() == self.last_step()
    }

    /// No mode's step means anything in another search. The one on screen may stay at the end.
    pub(super) fn rewind_for_new_search(&mut self, stays_at_end: bool) {
        let watch = self.watch_mut();
        *watch = Watch { selected: watch.selected, ..Watch::default() };
        self.compare.step = 0;
        self.is_autoplaying = false;
        if stays_at_end {
            self.set_step(END);
        }
    }

    /// The steps of the one search on screen. Compare has two, and counts leaves instead.
    pub fn timeline(&self) -> Option<&Timeline> {
        if self.screen() == Mode::Watch { Some(&self.diagram()?.timeline) } else { None }
    }

    pub fn moment(&self) -> Option<Moment<'_>> {
        Some(self.diagram()?.timeline.at(self.step()))
    }

    /// Whether the room is being asked what comes next.
    pub fn is_asking(&self) -> bool {
        let cuts_next =
            |moment: Moment| matches!(moment.timeline.at(moment.step + 1).event(), Event::Cut(_));
        self.screen() == Mode::Watch
            && self.options.pause == Pause::Cutoffs
            && self.moment().is_some_and(cuts_next)
    }

    pub(super) fn go(&mut self, to: Move) {
        // Presses that come while a tree is loading count towards that tree.
        let step = match self.step_of(self.screen()) {
            END => self.step(),
            step => step,
        };
        let next = match (to, self.timeline()) {
            (Move::To(step), _) => step,
            (Move::Previous, _) => step.saturating_sub(1),
            (Move::Over, Some(timeline)) => timeline.step_over(step),
            (Move::Out, Some(timeline)) => timeline.step_out(step),
            (Move::NextCutoff, Some(timeline)) => match timeline.next_cutoff(step) {
                Some(cutoff) => cutoff,
                // Staying put would tell that nothing more is cut.
                None if self.hides_unread() && timeline.trace.conventions.prunes() => END,
                None => step,
            },
            _ => step.saturating_add(1),
        };
        self.notice = None;
        if self.editor.is_open {
            // The node's fields stand where the sentence does.
            self.select(None);
        }
        self.set_step(next);
        self.is_autoplaying &= to == Move::Tick && next < self.last_step() && !self.is_asking();
    }

    pub(super) fn toggle_playing(&mut self) {
        self.is_autoplaying = !self.is_autoplaying && self.last_step() > 0;
        if self.is_autoplaying && self.is_at_end() {
            self.set_step(0);
        } else if self.is_autoplaying {
            self.go(Move::Tick);
        }
    }
}
