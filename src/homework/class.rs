//! Many students' attempt files, graded afresh, as one table.

use std::rc::Rc;

use crate::input::generate::exercise::{Level, Variant};
use crate::input::problem::{Pairs, Problem};
use crate::model::language::Lang;
use crate::narrate::{errors, exercise, marking, say, shortened};
use crate::practice::{Asks, Attempt, AttemptError, Marking, NamedExercise, Weights, grade};
use crate::search::Trace;

/// An explanation quotes the student's file, which can hold anything.
const LONGEST_MESSAGE: usize = 2000;
const COLUMNS: [&str; 9] = [
    "file",
    "score",
    "values",
    "cuts",
    "tries",
    "exercise",
    "first_mistake",
    "explanation",
    "error",
];

/// What the class was set.
pub struct Assignment {
    /// The tree for files that have no seed of their own.
    pub tree: Option<Rc<Trace>>,
    /// Set if a file may name its own seeded exercise. These then overrule what it says.
    pub for_seeded: Option<Pairs>,
    /// With none, each file says what it was asked.
    pub asks: Option<Asks>,
    pub lang: Lang,
}

pub struct Graded {
    pub trace: Rc<Trace>,
    pub marking: Marking,
    pub tries: usize,
    /// It holds a guided run and no exam.
    pub is_guided: bool,
    variant: Option<Variant>,
    asks: Asks,
}

pub struct Row {
    pub file: String,
    /// Or why it can't be graded.
    pub graded: Result<Graded, String>,
}

impl Assignment {
    pub fn grade(&self, text: &str) -> Result<Graded, String> {
        let lang = self.lang;
        let named = NamedExercise::in_file(text);
        let (trace, variant) =
            match (named.as_ref().and_then(NamedExercise::pairs), &self.for_seeded) {
                (Some(own), Some(given)) => {
                    let refusal = |error| errors::error(&error, lang);
                    let problem =
                        Problem::from_pairs(&[own, given.clone()].concat()).map_err(refusal)?;
                    (problem.run(lang).map_err(refusal)?.1.trace, problem.variant())
                }
                _ => (self.tree.clone().ok_or_else(|| say!(lang, "class-no-tree"))?, None),
            };
        let attempt = Attempt::read(text, &trace)
            .map_err(|error| shortened(&marking::attempt_error(&error, lang), LONGEST_MESSAGE))?;
        let asks = self.asks.map_or(attempt.asks.within(&trace), |asks| asks.suiting(&trace));
        Ok(Graded {
            marking: grade(&trace, &attempt.answers, asks),
            tries: attempt.tries.len(),
            is_guided: attempt.answers.is_empty() && attempt.has_answers(),
            variant,
            asks,
            trace,
        })
    }

    /// `text` is the file's, or why it could not be read.
    pub fn row(&self, file: String, text: Result<String, String>) -> Row {
        let graded =
            text.and_then(|text| self.grade(&text)).and_then(|graded| match graded.is_guided {
                true => Err(say!(self.lang, "practice-guided-only")),
                false => Ok(graded),
            });
        Row { file, graded }
    }
}

/// Whether an attempt file names the seed of its exercise, and so needs no tree.
pub fn is_seeded(text: &str) -> bool {
    NamedExercise::in_file(text).is_some_and(|exercise| exercise.pairs().is_some())
}

impl Graded {
    pub fn tree_name(&self, lang: Lang) -> String {
        self.variant
            .map_or_else(|| say!(lang, "this-tree"), |variant| exercise::variant(variant, lang))
    }

    /// All that it was graded on, so that a file for an easier exercise stands out.
    pub fn exercise(&self, lang: Lang) -> String {
        format!("{} · {}", self.tree_name(lang), self.terms(lang))
    }

    fn terms(&self, lang: Lang) -> String {
        format!("{} · ask={}", exercise::conventions(&self.trace, lang), self.asks.written())
    }

    /// What all the files of one assignment have in common.
    pub fn assignment(&self, lang: Lang) -> (Option<Level>, String) {
        (self.variant.map(|variant| variant.level), self.terms(lang))
    }

    pub fn explanation(&self, lang: Lang) -> Option<String> {
        let mistake = self.marking.first_mistake.as_ref()?;
        Some(shortened(&marking::mistake(&self.trace, mistake, lang), LONGEST_MESSAGE))
    }

    pub fn kind_of_mistake(&self, lang: Lang) -> Option<String> {
        Some(marking::kind_of_mistake(self.marking.first_mistake.as_ref()?, lang))
    }
}

/// Each kind of first mistake with the number of files that have it, the commonest first.
pub fn commonest_mistakes(rows: &[Row], lang: Lang) -> Vec<(String, usize)> {
    tally(rows.iter().filter_map(|row| row.graded.as_ref().ok()?.kind_of_mistake(lang)))
}

/// That of more than half the marked files, if there is one.
pub fn usual_assignment(rows: &[Row], lang: Lang) -> Option<(Option<Level>, String)> {
    let counts =
        tally(rows.iter().filter_map(|row| Some(row.graded.as_ref().ok()?.assignment(lang))));
    let marked: usize = counts.iter().map(|(_, count)| count).sum();
    counts.into_iter().next().filter(|(_, count)| 2 * count > marked).map(|(usual, _)| usual)
}

fn tally<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(known, _)| *known == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    counts
}

/// For a file that is not even text.
pub fn not_an_attempt(lang: Lang) -> String {
    marking::attempt_error(&AttemptError::NotAnAttempt, lang)
}

/// The byte order mark tells Excel that it is UTF-8.
pub fn csv(rows: &[Row], weights: Weights, lang: Lang) -> String {
    let mut csv = format!("\u{feff}{}\r\n", COLUMNS.join(","));
    for Row { file, graded } in rows {
        let mut cells: [String; COLUMNS.len()] = Default::default();
        let [name, score, values, cuts, tries, exercise, kind, explanation, error] = &mut cells;
        *name = text_cell(file);
        match graded {
            Err(cause) => *error = text_cell(cause),
            Ok(graded) => {
                *score = graded.marking.score.total(weights).to_string();
                *values = graded.marking.score.values.to_string();
                *cuts = graded.marking.score.cuts.map(|cuts| cuts.to_string()).unwrap_or_default();
                *tries = graded.tries.to_string();
                *exercise = text_cell(&graded.exercise(lang));
                *kind = text_cell(&graded.kind_of_mistake(lang).unwrap_or_default());
                *explanation = text_cell(&graded.explanation(lang).unwrap_or_default());
            }
        }
        csv += &(cells.join(",") + "\r\n");
    }
    csv
}

/// An apostrophe keeps a spreadsheet from taking it for a formula, a number or a date. Quotes don't.
fn text_cell(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_figures =
        !text.is_empty() && !text.contains(|c: char| c.is_alphabetic() && !matches!(c, 'e' | 'E'));
    let guard = if is_formula || is_figures { "'" } else { "" };
    // Semicolons too, where a spreadsheet takes those for the separator.
    if text.contains([',', ';', '"', '\r', '\n', '\t']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}
