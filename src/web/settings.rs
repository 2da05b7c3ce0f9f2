//! The settings dialog.

use yew::prelude::*;

use super::depth;
use super::ui::{Ui, div, paragraph};
use crate::app::{Action, Dialog, OptionKey};
use crate::model::settings::{Choice, Mode, Order, Preset, SettingKey};
use crate::model::tree::NodeId;
use crate::narrate::{menus, say};

pub fn view(ui: Ui) -> Html {
    let (lang, is_game) = (ui.lang, ui.state.problem().source.position().is_some());
    let heading = |title: String| html! { <h3>{ title }</h3> };
    let choice = |key| row(ui, key, ui.setting(key, usize::MAX));
    let option = |key| row(ui, key, ui.alternatives(&ui.state.options, key, usize::MAX));
    let is_exercise = ui.state.screen() == Mode::Practice;
    let orders = if is_exercise { Order::Estimate as usize } else { usize::MAX };
    let parts = [
        titled(say!(lang, "preset"), presets(ui), Html::default()),
        heading(say!(lang, "search-settings")),
        choice(SettingKey::Algorithm),
        // A game's position says whose turn it is.
        if is_game {
            choice(SettingKey::Wins)
        } else {
            row(ui, SettingKey::Root, first_player(ui))
        },
        choice(SettingKey::Cutoff),
        choice(SettingKey::Fail),
        row(ui, SettingKey::Order, ui.setting(SettingKey::Order, orders)),
        // Elsewhere the limit is set on the drawing, or beside the board.
        if is_exercise { row(ui, SettingKey::Depth, depth::in_words(ui)) } else { refinements(ui) },
        heading(say!(lang, "display-settings")),
        choice(SettingKey::Walk),
        choice(SettingKey::Symbols),
        option(OptionKey::Leaves),
        option(OptionKey::Pause),
        option(OptionKey::Theme),
        ui.button(say!(lang, "keys"), Action::ShowDialog(Some(Dialog::Keys))).html(),
    ];
    div("stack", parts)
}

fn refinements(ui: Ui) -> Html {
    let rows = SettingKey::REFINEMENTS.map(|key| row(ui, key, ui.setting(key, 2)));
    html! { <><h3>{ say!(ui.lang, "refinements") }</h3>{ for rows }</> }
}

/// A setting's control, between its title and the line on what it changes.
pub fn row(ui: Ui, key: impl Choice, control: Html) -> Html {
    let key = key.name();
    let (title, help) = (menus::setting_title(key, ui.lang), menus::setting_help(key, ui.lang));
    titled(title, control, paragraph("note", help))
}

pub fn titled(title: String, control: Html, note: Html) -> Html {
    div("setting", [paragraph("title", title), control, note])
}

fn presets(ui: Ui) -> Html {
    let settings = ui.state.problem().settings;
    let mut choices: Vec<_> = Preset::ALL
        .iter()
        .map(|&preset| (menus::preset(preset, ui.lang), Action::UsePreset(preset)))
        .collect();
    let chosen = Preset::ALL.iter().position(|preset| preset.is_followed_by(&settings));
    if chosen.is_none() {
        choices.push((say!(ui.lang, "preset-none"), Action::Dismiss));
    }
    ui.select(say!(ui.lang, "preset"), choices, chosen.unwrap_or(Preset::ALL.len()))
}

/// The setting has no say where the tree names its root's player.
pub fn first_player(ui: Ui) -> Html {
    let loaded = ui.state.shown.loaded.as_ref();
    match loaded.and_then(|loaded| loaded.tree.written_player(NodeId::ROOT)) {
        Some(player) => paragraph("note", say!(ui.lang, "root-is-written", player)),
        None => ui.setting(SettingKey::Root, 2),
    }
}
