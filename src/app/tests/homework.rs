//! Scores that a course relies on, and the instructor's rules.

use super::browser::*;
use crate::app::practice::{Input, PracticeAction};
use crate::app::*;
use crate::model::tree::NodeId;
use crate::practice::{Field, Part};

fn solve(tab: &mut Tab) {
    tab.answer_all();
    tab.input(Input::Check);
}

fn solved() -> String {
    let mut tab = tab(EXAM);
    solve(&mut tab);
    tab.work().unwrap().written()
}

/// A browser whose storage holds a solved exam.
fn used_browser() -> Browser {
    let browser = Browser::default();
    solve(&mut browser.frame(EXAM));
    browser
}

fn has_marks(tab: &Tab) -> bool {
    tab.work().unwrap().verdict(NodeId::ROOT, Part::Field(Field::Value)).is_some()
}

#[test]
fn only_check_changes_the_reported_score() {
    let mut frame = Browser::default().frame(EXAM);
    frame.practise(PracticeAction::Restore(None));
    solve(&mut frame);
    frame.reports.clear();
    frame.answer(&[], "34");
    frame.practise(PracticeAction::StartAgain);
    frame.input(Input::Check);
    frame.practise(PracticeAction::Undo);
    frame.practise(PracticeAction::Open(
        r#"{"values": [{"at": [], "value": 9}], "checked": true}"#.into(),
    ));
    assert_eq!(frame.reported_scores(), [1.0; 5]);

    let draft = frame.reported().last().unwrap().attempt.clone();
    let mut later = Browser::default().frame(EXAM);
    later.practise(PracticeAction::Restore(Some(draft)));
    assert_eq!((later.answer_at(&[]), later.score(), later.reported_scores()), ("9", 1.0, vec![]));
    later.input(Input::Check);
    assert_eq!(later.reported_scores(), [0.0]);
}

#[test]
fn a_platforms_record_rules_even_when_it_is_blank() {
    for record in [None, Some("{}"), Some("7"), Some(r#"{"skipped": [[9]]}"#)] {
        let browser = used_browser();
        let stored = browser.0.items.borrow().clone();
        let mut frame = browser.frame(EXAM);
        frame.practise(PracticeAction::Restore(record.map(str::to_owned)));
        assert_eq!((frame.answer_at(&[]), frame.can_bring_back_answers()), ("", false));
        frame.answer(&[0], "1");
        frame.run(Action::StorageChanged);
        assert_eq!((frame.answer_at(&[]), frame.reported_scores()), ("", vec![0.0]));
        assert_eq!(*browser.0.items.borrow(), stored);
    }
}

#[test]
fn work_found_in_the_browser_is_reported_by_check_and_by_nothing_else() {
    let mut frame = used_browser().frame(EXAM);
    frame.answer(&[], "4");
    frame.answer(&[], "3");
    assert!(frame.reported().is_empty());
    (0..2).for_each(|_| frame.input(Input::Check));
    assert_eq!((frame.reported_scores(), frame.reported_checks()), (vec![1.0; 2], 2));
}

#[test]
fn a_late_record_gains_the_students_own_work_and_nobody_elses() {
    let mut frame = used_browser().frame(EXAM);
    frame.answer(&[0], "77");
    frame.practise(PracticeAction::Restore(None));
    assert_eq!([frame.answer_at(&[0]), frame.answer_at(&[1])], ["77", ""]);
    assert_eq!(frame.reported_scores(), [0.0]);

    let mut frame = Browser::default().frame(EXAM);
    frame.answer(&[0], "77");
    frame.practise(PracticeAction::Restore(Some(solved())));
    assert_eq!([frame.answer_at(&[0]), frame.answer_at(&[1])], ["77", "2"]);
    assert_eq!(frame.reported_scores().last(), Some(&1.0));

    let mut frame = Browser::default().frame(EXAM);
    solve(&mut frame);
    frame.practise(PracticeAction::Restore(None));
    assert!(has_marks(&frame) && frame.reported_scores().last() == Some(&1.0));
}

#[test]
fn a_record_waits_for_its_tree_and_outlasts_nonsense() {
    let mut frame = Browser::default().load(Home::Frame, EXAM);
    frame.practise(PracticeAction::Restore(Some(solved())));
    frame.practise(PracticeAction::Restore(Some("{}".to_owned())));
    assert_eq!((frame.score(), frame.reported_scores()), (1.0, vec![]));

    let mut other = Browser::default().frame(&format!("{EXAM}&order=right"));
    other.practise(PracticeAction::Restore(Some(solved())));
    assert_eq!(other.answer_at(&[]), "");
}

#[test]
fn a_blank_sheet_and_a_second_press_take_no_try_and_show_nothing_new() {
    let mut tab = tab(&format!("{EXAM}&tries=2"));
    tab.input(Input::Check);
    assert!(!has_marks(&tab) && tab.reported_scores() == [0.0]);
    tab.answer(&[], "3");
    (0..2).for_each(|_| tab.input(Input::Check));
    assert!(has_marks(&tab) && tab.work().unwrap().tries == [1.0 / 6.0]);
}

#[test]
fn nothing_gives_a_try_back() {
    let link = format!("{EXAM}&tries=2&solution=last&locked=true");
    let browser = used_browser();
    let (mut tab, mut other) = (browser.tab(&link), browser.tab(&link));
    assert_eq!(tab.answer_at(&[]), "", "practice on the same tree is another record");
    tab.answer(&[], "1");
    tab.input(Input::Check);
    tab.practise(PracticeAction::StartAgain);
    tab.practise(PracticeAction::Undo);
    tab.practise(PracticeAction::Open(solved()));
    tab.set("tries=9");
    tab.reload();
    assert!(!has_marks(&tab) && tab.work().unwrap().tries == [0.0]);

    other.answer(&[], "1");
    other.input(Input::Check);
    solve(&mut tab);
    tab.practise(PracticeAction::StartAgain);
    tab.practise(PracticeAction::Open(solved()));
    assert_eq!((tab.answer_at(&[]), &tab.work().unwrap().tries), ("1", &vec![0.0, 5.0 / 6.0]));
    assert!(has_marks(&tab));
}

#[test]
fn a_hidden_solution_stays_hidden_and_fair_marks_halve_a_sheet_without_cuts() {
    let mut tab = tab(&format!("{EXAM}&tries=1&solution=hidden&marks=fair"));
    for (path, value) in [(&[][..], "3"), (&[0], "3"), (&[1], "2"), (&[2], "2")] {
        tab.answer(path, value);
    }
    tab.input(Input::Check);
    assert!(!has_marks(&tab) && tab.score() == 0.5);
}

#[test]
fn a_box_that_holds_no_number_takes_none_of_a_few_tries() {
    for (rules, tries) in [("&tries=2", 0), ("", 1)] {
        let mut tab = tab(&format!("{EXAM}{rules}"));
        tab.answer(&[], "8o");
        tab.input(Input::Check);
        assert_eq!(tab.work().unwrap().tries.len(), tries);
    }
}

#[test]
fn an_attempt_that_is_cut_short_is_refused_and_not_taken_for_a_tree() {
    let mut tab = tab(EXAM);
    let before = tab.text();
    tab.run(Action::OpenFile(solved()[..60].to_owned()));
    assert!(matches!(tab.error, Some(AppError::Attempt(_))));
    assert_eq!(tab.text(), before);
}
