//! The table of a class's attempt files.

use std::rc::Rc;

use web_sys::{File, FileList, HtmlInputElement};
use yew::prelude::*;

use super::weights_tick;
use crate::app::{Action, AppError, Dialog};
use crate::draw::scene::Diagram;
use crate::homework::class::{
    Assignment, Row, commonest_mistakes, csv, not_an_attempt, usual_assignment,
};
use crate::model::deferred::{Gate, Tools};
use crate::model::language::Lang;
use crate::narrate::marking::percentage;
use crate::narrate::{say, words};
use crate::practice::Weights;
use crate::web::browser::{download, read_file};
use crate::web::icon::Icon;
use crate::web::messages::error_text;
use crate::web::store::Store;
use crate::web::ui::{Button, Ui, paragraph};

const MOST_MISTAKES_LISTED: usize = 5;

/// Shows the table for these files, in place of any earlier ones.
pub fn open(store: &Rc<Store>, files: &FileList) {
    store.class_files.replace((0..files.length()).filter_map(|index| files.item(index)).collect());
    store.send(Action::ShowDialog(Some(Dialog::Class)));
}

pub fn view(ui: Ui) -> Html {
    let state = ui.state;
    let diagram = if state.shown.error.is_none() { state.shown.diagram.clone() } else { None };
    let files = ui.store.class_files.borrow().clone();
    html! { <ClassTable store={ui.store.clone()} {files} {diagram} weights={state.practice.rules.weights} lang={ui.lang} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    store: Rc<Store>,
    files: Rc<[File]>,
    diagram: Option<Rc<Diagram>>,
    weights: Weights,
    lang: Lang,
}

struct ClassTable {
    /// For the files read so far. They are read one after another.
    rows: Vec<Row>,
    weights: Weights,
}

enum Message {
    /// The files that it is one of, and its text.
    Read(Rc<[File]>, Result<String, AppError>),
    Weigh(Weights),
    Download,
}

impl Component for ClassTable {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let table = Self { rows: Vec::new(), weights: context.props().weights };
        table.read_next(context);
        table
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if !Rc::ptr_eq(&old.files, &context.props().files) {
            self.rows.clear();
            self.read_next(context);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        Tools::call(|| self.handle(context, message)).is_some()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        Tools::call(|| self.sheet(context)).unwrap_or_default()
    }
}

impl ClassTable {
    fn read_next(&self, context: &Context<Self>) {
        let (scope, files) = (context.link().clone(), context.props().files.clone());
        if let Some(file) = files.clone().get(self.rows.len()) {
            read_file(
                file,
                Rc::new(move |text| scope.send_message(Message::Read(files.clone(), text))),
            );
        }
    }

    fn handle(&mut self, context: &Context<Self>, message: Message) {
        let Props { files, diagram, lang, .. } = context.props();
        match message {
            Message::Read(source, text) if Rc::ptr_eq(&source, files) => {
                let tree = diagram
                    .as_ref()
                    .map(|diagram| diagram.trace().clone())
                    .filter(|trace| trace.is_searched());
                let assignment =
                    Assignment { tree, for_seeded: Some(Vec::new()), asks: None, lang: *lang };
                let text = text.map_err(|error| match error {
                    AppError::Unreadable { .. } => error_text(&error, *lang),
                    _ => not_an_attempt(*lang),
                });
                self.rows.push(assignment.row(files[self.rows.len()].name(), text));
                self.read_next(context);
            }
            Message::Read(..) => {}
            Message::Weigh(weights) => self.weights = weights,
            Message::Download => {
                download("marks.csv", "text/csv", csv(&self.rows, self.weights, *lang).as_bytes())
            }
        }
    }

    fn sheet(&self, context: &Context<Self>) -> Html {
        let (Props { store, files, lang, .. }, scope) = (context.props(), context.link());
        let (store, lang) = (store.clone(), *lang);
        let onchange = move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            input
                .files()
                .filter(|files| files.length() > 0)
                .iter()
                .for_each(|files| open(&store, files));
            // The same files can then be chosen again.
            input.set_value("");
        };
        let is_complete = !files.is_empty() && self.rows.len() == files.len();
        let save =
            Button::new(say!(lang, "class-download").into(), scope.callback(|_| Message::Download));
        html! {
            <div class="stack">
                { paragraph("note", say!(lang, "class-point")) }
                <div class="row">
                    <label class="button">{ Icon::OPEN.html() }{ say!(lang, "class-choose") }
                        <input class="unseen" type="file" multiple=true {onchange} />
                    </label>
                    if is_complete {
                        { save.with(Icon::SAVE).class("primary").html() }
                        { weights_tick(self.weights, lang, &scope.callback(Message::Weigh)) }
                    }
                </div>
                if is_complete {
                    { self.summary(lang) }
                    { self.table(lang) }
                } else if !files.is_empty() {
                    <progress aria-label={say!(lang, "class")} max={files.len().to_string()} value={self.rows.len().to_string()} />
                }
            </div>
        }
    }

    fn summary(&self, lang: Lang) -> Html {
        let graded = self.rows.iter().filter_map(|row| row.graded.as_ref().ok());
        let scores: Vec<f64> =
            graded.map(|graded| graded.marking.score.total(self.weights)).collect();
        let (total, refused) = (self.rows.len(), self.rows.len() - scores.len());
        let mut sentences = Vec::new();
        if !scores.is_empty() {
            let mean = percentage(scores.iter().sum::<f64>() / scores.len() as f64);
            sentences.push(say!(lang, "class-mean", graded = scores.len(), mean));
        }
        if refused > 0 {
            sentences.push(say!(lang, "class-refused", refused, total));
        }
        let mistakes = commonest_mistakes(&self.rows, lang);
        let line =
            |(kind, count): &(String, usize)| html! { <li><b>{ count }</b>{ kind.clone() }</li> };
        html! {
            <div class="setting" aria-live="polite">
                { paragraph("title", words::sentences(sentences, lang)) }
                if !mistakes.is_empty() {
                    { paragraph("note", say!(lang, "class-commonest")) }
                    <ul class="commonest">{ for mistakes.iter().take(MOST_MISTAKES_LISTED).map(line) }</ul>
                }
            </div>
        }
    }

    fn table(&self, lang: Lang) -> Html {
        let headings = [
            say!(lang, "class-file"),
            say!(lang, "class-score"),
            say!(lang, "class-values"),
            say!(lang, "class-cuts"),
            say!(lang, "homework-tries"),
            say!(lang, "class-exercise"),
            say!(lang, "class-first-mistake"),
        ];
        let percent = |share: Option<f64>| {
            share.map(|share| format!("{}%", percentage(share))).unwrap_or_default()
        };
        let usual = usual_assignment(&self.rows, lang);
        let row = |Row { file, graded }: &Row| {
            let cells = match graded {
                Err(cause) => html! { <td class="refused" colspan="6">{ cause.clone() }</td> },
                Ok(graded) => {
                    let score = graded.marking.score;
                    let shares = [Some(score.total(self.weights)), Some(score.values), score.cuts];
                    let figures = shares.map(percent).into_iter().chain([graded.tries.to_string()]);
                    html! {
                        <>
                            { for figures.map(|figure| html! { <td class="figure">{ figure }</td> }) }
                            if Some(graded.assignment(lang)) == usual {
                                <td title={graded.exercise(lang)}>{ graded.tree_name(lang) }</td>
                            } else {
                                <td><b class="refused">{ say!(lang, "class-differs") }</b>{ " " }{ graded.exercise(lang) }</td>
                            }
                            <td title={graded.explanation(lang)}>{ graded.kind_of_mistake(lang).unwrap_or_default() }</td>
                        </>
                    }
                }
            };
            html! { <tr><th scope="row">{ file.clone() }</th>{ cells }</tr> }
        };
        let table = html! {
            <table>
                <thead><tr>{ for headings.map(|heading| html! { <th scope="col">{ heading }</th> }) }</tr></thead>
                <tbody>{ for self.rows.iter().map(row) }</tbody>
            </table>
        };
        html! { <div class="marks-table" role="region" tabindex="0" aria-label={say!(lang, "class-table")}>{ table }</div> }
    }
}
