//! Watch mode: the tree, the sentence and the controls.

use std::rc::Rc;

use yew::prelude::*;

use super::icon::Icon;
use super::room::workspace;
use super::tree_view::{TreeView, TreeViewProps};
use super::ui::{Ui, div, paragraph, story};
use super::{deferred, editor, side_panel, transport};
use crate::app::{
    Action, AppOption, Control, Dialog, EditorAction, Leaves, Move, Panel, ViewSetting,
};
use crate::draw::scene::{Diagram, Focus};
use crate::input::problem::ProblemError;
use crate::model::deferred::{Gate, Screens};
use crate::model::settings::{Mode, Setting, SettingKey};
use crate::narrate::{Narration, errors, inspection, narrate, say, words};
use crate::search::{Moment, SearchErrorKind};

pub fn view(ui: Ui) -> Html {
    let state = ui.state;
    let moment = state.moment().filter(|moment| moment.trace.is_searched());
    let told = match Screens::call(|| editor::node_tools(ui)).flatten() {
        Some(tools) => tools,
        None => narration(ui, moment),
    };
    let side = if state.editor.is_open {
        Some(deferred::view(Screens, ui, || editor::view(ui)))
    } else {
        moment.and_then(|moment| side_panel::view(ui, moment))
    };
    let stage = state.diagram().map_or_else(|| div("stage", []), |diagram| stage(ui, diagram));
    let main = [
        editor::readings_over_drawing(ui),
        stage,
        told,
        editor::place_for_node_tools(ui),
        transport::view(ui),
    ];
    workspace(main.into_iter().collect(), side)
}

fn stage(ui: Ui, diagram: &Rc<Diagram>) -> Html {
    let state = ui.state;
    let can_select = state.editor.is_open || state.options.shows(Panel::Node);
    let store = ui.store.clone();
    let select = Callback::from(move |node| store.send(Action::Select(node)));
    let edited = if state.editor.is_open { state.selection() } else { None };
    let props = TreeViewProps {
        step: state.step(),
        focus: edited.map_or_else(
            || state.moment().and_then(Focus::of_step),
            |node| Focus::on(diagram, node),
        ),
        on_select: if can_select { Some(select) } else { None },
        overlay: Screens::call(|| editor::value_on_node(ui)).flatten(),
        bar_start: if state.is_explaining_move() { back_to_game(ui) } else { algorithm_switch(ui) },
        bar_end: presenting_tools(ui),
        is_stale: state.shown.is_stale(),
        ..TreeViewProps::new(ui, diagram)
    };
    html! { <TreeView ..props /> }
}

fn presenting_tools(ui: Ui) -> Html {
    let (options, lang) = (&ui.state.options, ui.lang);
    if !ui.state.is_presenting {
        let present = ui.button(say!(lang, "present"), Action::Present(true)).only(Icon::PRESENT);
        return if options.has(Control::Present) {
            present.class("plain square present").html()
        } else {
            Html::default()
        };
    }
    let opener = |control, label: String, icon, dialog| {
        let button = ui.button(label, Action::ShowDialog(Some(dialog))).only(icon);
        if options.has(control) { Some(button.html()) } else { None }
    };
    let is_hidden = options.leaves == Leaves::Hidden;
    let hide =
        Action::set(AppOption::Leaves(if is_hidden { Leaves::Shown } else { Leaves::Hidden }));
    let hide = ui.button(say!(lang, "hide-leaves"), hide).only(Icon::HIDE).pressed(is_hidden);
    let has_code = ui.state.presents_code;
    let code = ui.button(say!(lang, "pseudocode"), Action::PresentCode(!has_code));
    let code = code.only(Icon::CODE).pressed(has_code);
    let tools = [
        if options.shows(Panel::Code) { Some(code.html()) } else { None },
        if options.is_locked { None } else { Some(hide.html()) },
        opener(Control::Share, say!(lang, "share"), Icon::SHARE, Dialog::Share),
        opener(Control::Settings, say!(lang, "settings"), Icon::SETTINGS, Dialog::Settings),
        Some(
            ui.button(say!(lang, "leave-present"), Action::Present(false)).only(Icon::CLOSE).html(),
        ),
    ];
    tools.into_iter().flatten().collect()
}

fn back_to_game(ui: Ui) -> Html {
    ui.button(say!(ui.lang, "back-to-game"), Action::set(ViewSetting::Mode(Mode::Play)))
        .with(Icon::LEFT)
        .html()
}

pub fn algorithm_switch(ui: Ui) -> Html {
    if ui.state.options.has(Control::Algorithm) {
        ui.setting(SettingKey::Algorithm, usize::MAX)
    } else {
        Html::default()
    }
}

/// Why there is no search to show, in the sentence's place.
pub fn error_line(ui: Ui, error: &ProblemError) -> Html {
    let lacks_estimate =
        matches!(error, ProblemError::Search(error) if error.kind == SearchErrorKind::NoEstimate);
    let way_out = ui.button(say!(ui.lang, "remove-limit"), Action::set(Setting::Depth(None)));
    if let ProblemError::Read(read) = error
        && !read.shapes().is_empty()
        && ui.state.options.can_edit()
    {
        let choose = ui
            .button(say!(ui.lang, "editor-choose-shape"), Action::Editor(EditorAction::Show(true)));
        return div(
            "story",
            [div("row", [paragraph("", say!(ui.lang, "editor-needs-shape")), choose.html()])],
        );
    }
    html! {
        <div class="story">
            <div class="alert" role="alert">
                { paragraph("", errors::error(error, ui.lang)) }
                if lacks_estimate && ui.state.options.has(Control::Settings) { { way_out.html() } }
            </div>
        </div>
    }
}

fn narration(ui: Ui, moment: Option<Moment>) -> Html {
    let (state, lang) = (ui.state, ui.lang);
    // The editor shows an error in the text beside that text.
    if let Some(error) = &state.shown.error
        && !(state.editor.is_open && state.shown.is_stale())
    {
        return error_line(ui, error);
    }
    let Some(moment) = moment else { return div("story", []) };
    let Narration { heading, mut sentence } = narrate(moment, lang);
    if state.is_asking() {
        sentence = words::sentences([sentence, say!(lang, "guess")], lang);
    }
    let can_leap = state.options.has(Control::Playback) && state.options.shows(Panel::Sentence);
    let aside = match moment.timeline.step_to_values(moment.step) {
        // Nothing is read on the way down, so there is nothing to count yet.
        Some(step) if can_leap => {
            let leap = ui.button(say!(lang, "to-values"), Action::Move(Move::To(step)));
            leap.class("counts to-values").html()
        }
        _ if state.options.shows(Panel::Counts) => {
            paragraph("counts", inspection::counts(moment, lang))
        }
        _ => Html::default(),
    };
    let story = story(heading, sentence, aside);
    // Without the panel, a screen reader still hears each step.
    if state.options.shows(Panel::Sentence) { story } else { div("unseen", [story]) }
}
