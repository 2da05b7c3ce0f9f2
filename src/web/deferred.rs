//! Fetches the code that `model::deferred` waits for. `static/js/site.js` is the other side of it.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::ui::Ui;
use crate::app::Action;
use crate::model::deferred::{Gate, Part};
use crate::model::pace::Stage;
use crate::model::settings::Choice;
use crate::narrate::{menus, say};

thread_local! {
    static FETCH: RefCell<Option<Function>> = RefCell::default();
}

#[derive(Clone, Copy, PartialEq)]
pub enum Missing {
    Coming,
    Failed,
}

#[wasm_bindgen]
pub fn fetch_deferred_code_with(fetch: Function) {
    Part::ALL.iter().for_each(|part| part.set_at_hand(false));
    FETCH.set(Some(fetch));
}

/// Calls `done` whether or not the code has come.
pub fn fetch(part: Part, done: impl FnOnce() + 'static) {
    let done = Closure::once_into_js(move |has_come: bool| {
        if has_come {
            Part::Screens.set_at_hand(true);
            part.set_at_hand(true);
        }
        done();
    });
    if let Some(fetch) = FETCH.with_borrow(Option::clone) {
        fetch.call2(&JsValue::NULL, &part.name().into(), &done).ok();
    }
}

/// A view whose code may have to come first. A component's methods and a listener are called
/// through pointers, so they are deferred only if they pass the gate themselves.
pub fn view<G: Gate>(_: G, ui: Ui, view: impl FnOnce() -> Html) -> Html {
    G::call(view).unwrap_or_else(|| stand_in(G::PART, ui))
}

fn stand_in(part: Part, ui: Ui) -> Html {
    match ui.store.missing.get() {
        Some(Missing::Failed) => {
            let again = ui.button(say!(ui.lang, "load-again"), Action::CodeFetched).html();
            return html! { <div class="alert" role="alert"><p>{ say!(ui.lang, "part-missing") }</p>{ again }</div> };
        }
        Some(Missing::Coming) => {}
        None => {
            ui.store.missing.set(Some(Missing::Coming));
            let store = Rc::downgrade(ui.store);
            fetch(part, move || {
                let Some(store) = store.upgrade() else { return };
                if part.is_at_hand() {
                    store.missing.take();
                    store.send(Action::CodeFetched);
                } else {
                    store.missing.set(Some(Missing::Failed));
                    store.redraw.borrow().emit(());
                }
            });
        }
    }
    html! { <progress class="fetching" aria-label={menus::stage(Stage::Fetching(part), ui.lang)} /> }
}
