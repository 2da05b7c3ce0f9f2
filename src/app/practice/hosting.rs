//! What a course page hears of the student's work, and what it hands back.

use super::ExerciseKind;
use crate::app::storage::Records;
use crate::app::{Effect, Home, Report, Standing, State};
use crate::model::settings::Choice;
use crate::model::tree::Tree;
use crate::practice::Attempt;

impl State {
    /// The work has changed. Its score is still that of the last Check.
    pub(super) fn report_work(&mut self) {
        let kind = self.practice.kind;
        let Some(work) = self.work() else { return };
        // What a frame finds in the browser may be another student's, until someone vouches for it.
        let was_found = work.as_found.as_ref().is_some_and(|found| !found.is_blank());
        if self.home == Home::Frame && was_found && !self.practice.is_vouched_for {
            return;
        }
        let standing = Standing { score: work.score(kind), attempt: work.written() };
        self.effects.push(Effect::Report(Report::Score(standing)));
    }

    pub(super) fn report_check(&mut self) {
        self.practice.is_vouched_for = true;
        self.report_work();
        if let Some(work) = self.work() {
            let standing =
                Standing { score: work.score(self.practice.kind), attempt: work.written() };
            self.effects.push(Effect::Report(Report::Check(standing)));
        }
    }

    /// The page's own doing, so it is not reported back.
    pub(super) fn take_assigned(&mut self, attempt: &Attempt) {
        for &kind in ExerciseKind::ALL {
            self.work_mut().into_iter().for_each(|work| work.resume(kind, attempt));
            self.save_work(kind, None);
        }
    }

    /// Once a platform has answered, its record rules and the browser's storage is left alone.
    /// Whatever the student has entered while the answer was on its way is laid over that record.
    pub(super) fn take_platforms_record(&mut self, mut record: Attempt) {
        if std::mem::replace(&mut self.practice.is_kept_by_host, true) && record.is_blank() {
            return;
        }
        self.practice.is_vouched_for = true;
        self.records = Records::default();
        let Some(work) = self.work_mut() else { return };
        let (found, now) = (work.as_found.take(), work.attempt());
        if let Some(found) = &found
            && !work.rules.is_closed(&record.tries)
        {
            add_new_work(&mut record, found, now, &work.trace.tree);
        }
        work.forget_records();
        self.take_assigned(&record);
        if found.is_some() {
            self.report_work();
        }
    }
}

/// Adds to `record` what turned `found` into `now`.
fn add_new_work(record: &mut Attempt, found: &Attempt, now: Attempt, tree: &Tree) {
    let recorded = record.answers.clone();
    record.answers.repeat_changes(tree, &found.answers, &now.answers);
    record.is_checked &= record.answers == recorded;
    // A Check or a reply does not count if it may have been built on another student's work.
    if !found.is_blank() {
        return;
    }
    if now.is_checked && record.answers == now.answers {
        record.asks = now.asks;
        record.is_checked = true;
    }
    record.tries.extend(now.tries);
    if now.guided.is_further_than(&record.guided) {
        record.guided = now.guided;
    }
}
