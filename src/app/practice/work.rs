//! A student's work on one search, both guided and as an exam.

use std::rc::Rc;

use super::ExerciseKind;
use crate::app::storage::{AttemptRecord, attempt_key};
use crate::input::generate::exercise::Variant;
use crate::model::settings::{Choice, SettingValue};
use crate::model::tree::NodeId;
use crate::practice::{
    Answers, Asks, Attempt, Feedback, Field, Guided, Line, LineFault, Lines, Marking, Part,
    Progress, Reply, Rules, Topic, Tries, Verdict, exercise_id, grade, swap,
};
use crate::search::Trace;

#[derive(Clone, Debug)]
pub enum Input {
    Type(NodeId, Field, String),
    Focus(NodeId, Field),
    /// Two keys that a phone's number pad lacks. They act on the box that last had the focus.
    Minus,
    Infinity,
    Write(NodeId, Line, String),
    /// The node changes places with the sibling on its right.
    Swap(NodeId),
    ToggleCut(NodeId),
    ChooseMove(Option<NodeId>),
    /// The reply to "Cut, or go on?".
    Decide(bool),
    Check,
    /// Shows a step of the search, or the exercise again.
    Watch(Option<usize>),
}

impl Input {
    /// Whether it asks for a verdict.
    pub(super) fn is_check(&self) -> bool {
        matches!(self, Self::Check | Self::Decide(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Interruption {
    /// Marking it would give the solution away.
    BlankSheet,
    /// A slip of the finger would cost one of a few tries.
    Unreadable(NodeId, Field),
    UnreadableRange(NodeId, Line),
    /// The result on screen would be taken for the file's.
    RefusedFile,
}

#[derive(Debug)]
pub struct Work {
    pub trace: Rc<Trace>,
    pub id: String,
    pub variant: Option<Variant>,
    /// What this search can be asked, of what was wanted.
    asks: Asks,
    /// The questions have changed since the last Check.
    asks_anew: bool,
    pub lines: Lines,
    pub rules: Rules,
    pub focused: Option<(NodeId, Field)>,

    pub guided: Guided,
    /// What is typed for the open question.
    pub reply: Answers,
    pub feedback: Option<Feedback>,

    pub answers: Answers,
    /// The answers at the last Check, and their marks.
    checked: Option<(Answers, Marking)>,
    /// The score of each Check that counted.
    pub tries: Vec<f64>,
    pub watching: Option<usize>,
    /// Why no result is shown, until the student does something.
    pub interruption: Option<Interruption>,

    /// The work as it was found, once the student has changed it.
    pub(super) as_found: Option<Attempt>,
    /// Each kind's record, as it was last read or written.
    records: [AttemptRecord; 2],
}

impl Work {
    pub(super) fn new(trace: Rc<Trace>, asks: Asks, rules: Rules) -> Self {
        let asks = asks.suiting(&trace);
        Self {
            lines: Lines::of(&trace, asks),
            asks_anew: false,
            id: exercise_id(&trace),
            guided: Guided::new(&trace, Progress::default()),
            trace,
            variant: None,
            asks,
            rules,
            focused: None,
            reply: Answers::default(),
            feedback: None,
            answers: Answers::default(),
            checked: None,
            tries: Vec::new(),
            watching: None,
            interruption: None,
            as_found: None,
            records: Default::default(),
        }
    }

    pub fn asks(&self) -> Asks {
        self.asks
    }

    /// Whether what is now asked has been marked, even if the answers have changed since.
    pub fn was_checked(&self) -> bool {
        !self.tries.is_empty() && !self.asks_anew
    }

    pub(super) fn ask(&mut self, asks: Asks) {
        let asks = asks.suiting(&self.trace);
        if asks != self.asks {
            (self.checked, self.asks_anew) = (None, true);
            self.lines = Lines::of(&self.trace, asks);
        }
        self.asks = asks;
        self.watching = None;
        self.focused = None;
    }

    /// An exam under rules of its own has its own record, so that practice takes none of its tries.
    pub(super) fn key(&self, kind: ExerciseKind) -> String {
        if kind == ExerciseKind::Guided || self.rules == Rules::default() {
            return attempt_key(kind, &self.id);
        }
        let Rules { tries, reveal, weights } = self.rules;
        let (tries, reveal, weights) = (tries.to_text(), reveal.name(), weights.name());
        attempt_key(kind, &format!("{} tries={tries} solution={reveal} marks={weights}", self.id))
    }

    pub(super) fn record(&self, kind: ExerciseKind) -> &AttemptRecord {
        &self.records[kind as usize]
    }

    pub(super) fn set_record(&mut self, kind: ExerciseKind, record: AttemptRecord) {
        self.records[kind as usize] = record;
    }

    pub(super) fn forget_records(&mut self) {
        self.records = Default::default();
    }

    /// One kind's half of the attempt.
    pub(super) fn part(&self, kind: ExerciseKind) -> Attempt {
        let whole = self.attempt();
        match kind {
            ExerciseKind::Guided => Attempt { guided: whole.guided, ..Attempt::default() },
            ExerciseKind::Exam => Attempt { guided: Progress::default(), ..whole },
        }
    }

    pub fn attempt(&self) -> Attempt {
        Attempt {
            asks: self.asks(),
            answers: self.answers.clone(),
            is_checked: self.marking().is_some(),
            tries: self.tries.clone(),
            guided: self.guided.progress().clone(),
        }
    }

    pub fn written(&self) -> String {
        self.write(&self.attempt())
    }

    pub(super) fn write(&self, attempt: &Attempt) -> String {
        attempt.write(&self.trace, self.variant)
    }

    /// Takes one kind's half. What is asked stays as it is, whatever the attempt says.
    pub(super) fn resume(&mut self, kind: ExerciseKind, attempt: &Attempt) {
        self.interruption = None;
        if kind == ExerciseKind::Guided {
            self.guided = Guided::new(&self.trace, attempt.guided.clone());
            self.reply = Answers::default();
            self.feedback = self.guided.help();
            return;
        }
        self.answers = attempt.answers.clone();
        self.tries = attempt.tries.clone();
        self.checked = None;
        self.watching = None;
        if attempt.is_checked && attempt.asks == self.asks() {
            let score = self.mark();
            // The first release recorded no tries.
            if self.tries.is_empty() {
                self.tries.extend(score);
            }
        }
    }

    pub(super) fn is_finished(&self, kind: ExerciseKind) -> bool {
        match kind {
            ExerciseKind::Guided => self.guided.question().is_none(),
            ExerciseKind::Exam => {
                self.is_closed() || self.marking().is_some_and(|it| it.first_mistake.is_none())
            }
        }
    }

    /// Whether the exam takes no more answers.
    pub fn is_closed(&self) -> bool {
        self.rules.is_closed(&self.tries)
    }

    /// Whether the marks on the drawing, and the first mistake, may be seen.
    pub fn shows_solution(&self) -> bool {
        self.checked.is_some()
            && self.interruption.is_none()
            && self.rules.shows_solution(&self.tries)
    }

    /// The marks, if the answers are still the ones that were checked.
    pub fn marking(&self) -> Option<&Marking> {
        self.checked.as_ref().filter(|checked| checked.0 == self.answers).map(|checked| &checked.1)
    }

    /// An answer keeps its mark until it is changed.
    pub fn verdict(&self, node: NodeId, part: Part) -> Option<Verdict> {
        if !self.shows_solution() {
            return None;
        }
        let ((then, marking), now) = (self.checked.as_ref()?, &self.answers);
        let verdict = marking.verdict(node, part)?;
        let is_same = match part {
            Part::Field(field) => then.text(node, field) == now.text(node, field),
            Part::Line(Line::Order) => then == now,
            Part::Line(line) => then.line(node, line) == now.line(node, line),
            Part::BestMove => then.best_move == now.best_move,
            Part::Skip => {
                then.skipped(&self.trace)[node.index()] == now.skipped(&self.trace)[node.index()]
            }
        };
        if is_same { Some(verdict) } else { None }
    }

    /// From 0 to 1. An exam's is that of its last Check, whatever has been typed since.
    pub fn score(&self, kind: ExerciseKind) -> f64 {
        match kind {
            ExerciseKind::Guided => self.guided.score() as f64 / self.guided.total().max(1) as f64,
            ExerciseKind::Exam => self.tries.last().copied().unwrap_or(0.0),
        }
    }

    /// Gives whether the focus should move on to the controls that are now shown.
    pub(super) fn take(&mut self, input: Input, kind: ExerciseKind) -> bool {
        let is_exam = kind == ExerciseKind::Exam;
        if !matches!(input, Input::Focus(..)) {
            self.interruption = None;
        }
        if is_exam && self.is_closed() && !matches!(input, Input::Watch(_)) {
            return false;
        }
        let target = if is_exam { self.focused } else { self.box_of_question() };
        let sheet = if is_exam { &mut self.answers } else { &mut self.reply };
        match input {
            Input::Type(node, field, text) => sheet.set_text(node, field, &text),
            Input::Focus(node, field) => self.focused = Some((node, field)),
            Input::Minus | Input::Infinity => {
                let Some((node, field)) = target else { return false };
                let text = sheet.text(node, field);
                let digits = text.trim_start_matches(['-', '−']);
                let typed = match (input, digits != text) {
                    (Input::Minus, true) => digits.to_owned(),
                    (Input::Minus, false) => format!("−{digits}"),
                    (_, true) => "−∞".to_owned(),
                    (_, false) => "∞".to_owned(),
                };
                sheet.set_text(node, field, &typed);
            }
            Input::Write(node, line, text) => sheet.set_line(node, line, &text),
            Input::Swap(node) => _ = swap(&self.trace, sheet, node),
            Input::ToggleCut(node) => sheet.set_marked(node, !sheet.is_marked(node)),
            Input::ChooseMove(child) => sheet.best_move = child,
            Input::Decide(cuts) => return self.answer(Some(cuts)) == Some(Feedback::Right),
            Input::Check if is_exam => self.check(),
            Input::Check => return self.answer(None).is_some(),
            Input::Watch(step) => {
                return std::mem::replace(&mut self.watching, step).is_some() != step.is_some();
            }
        }
        false
    }

    /// A box can keep the focus from one question to the next, so `focused` may be out of date.
    fn box_of_question(&self) -> Option<(NodeId, Field)> {
        let question = self.guided.question()?;
        let field = match (question.topic, self.focused) {
            (Topic::Window, Some((node, Field::Beta))) if node == question.node => Field::Beta,
            (Topic::Window, _) => Field::Alpha,
            _ => Field::Value,
        };
        Some((question.node, field))
    }

    /// A blank sheet takes no try, and nor does a second press.
    fn check(&mut self) {
        if self.rules.tries != Tries::Unlimited
            && let Some((node, field)) = self.answers.first_unreadable(&self.trace, self.asks())
        {
            self.interruption = Some(Interruption::Unreadable(node, field));
            return;
        }
        let is_unreadable = |&&(node, line): &&_| {
            self.lines.fault(&self.trace, &self.answers, node, line) == Some(LineFault::Unreadable)
        };
        if let Some(&(node, line)) = self.lines.asked.iter().find(is_unreadable) {
            self.interruption = Some(Interruption::UnreadableRange(node, line));
            return;
        }
        self.asks_anew = false;
        let is_repeated = self.marking().is_some();
        match self.mark() {
            None => self.interruption = Some(Interruption::BlankSheet),
            Some(score) if is_repeated && self.tries.last() == Some(&score) => {}
            Some(score) => self.tries.push(score),
        }
    }

    /// Gives the score, unless there are questions and no answers.
    fn mark(&mut self) -> Option<f64> {
        let marking = grade(&self.trace, &self.answers, self.asks);
        if self.answers.is_empty() && marking.first_mistake.is_some() {
            return None;
        }
        let score = marking.score.total(self.rules.weights);
        self.checked = Some((self.answers.clone(), marking));
        Some(score)
    }

    /// Replies to the open question with what is typed, or with `cuts` if that is what it asks.
    fn answer(&mut self, cuts: Option<bool>) -> Option<Feedback> {
        let question = self.guided.question()?;
        let [alpha, beta, value] = Field::ALL.map(|field| self.reply.text(question.node, field));
        let reply = match question.topic {
            Topic::Cut => Reply::Cut(cuts?),
            _ if cuts.is_some() => return None,
            Topic::Window => Reply::Window { alpha, beta },
            Topic::Value => Reply::Value(value),
        };
        self.feedback = Some(self.guided.reply(&self.trace, reply));
        if self.feedback == Some(Feedback::Right) {
            self.reply = Answers::default();
        }
        self.feedback
    }
}
