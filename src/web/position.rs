//! A real position beside its tree: the board, and the root's moves in rank.

use yew::prelude::*;

use super::marks::figure;
use super::ui::{Ui, card, div, paragraph, when};
use crate::app::Action;
use crate::draw::position::{Beside, beside, ranking};
use crate::draw::scene::draw_picture;
use crate::draw::scene::mark::point;
use crate::model::tree::{NodeId, Picture};
use crate::narrate::{position, say, words};
use crate::search::{Known, Moment};

const SIDE: f64 = 400.0;

pub fn drawing(picture: &Picture) -> Html {
    figure("", point(SIDE, SIDE), &draw_picture(picture, point(SIDE, SIDE) * 0.5, SIDE, false))
}

pub fn board(ui: Ui, moment: Moment) -> Html {
    let Some(Beside { picture, caption }) = beside(moment, ui.state.selection(), ui.lang) else {
        return Html::default();
    };
    html! {
        <>
            <div class="board" role="img" aria-label={position::description(&picture, ui.lang)}>{ drawing(&picture) }</div>
            { paragraph("caption", caption) }
        </>
    }
}

/// A solid frame holds a value and a dashed one a bound, as on the drawing.
pub fn worth(known: Known) -> Html {
    let is_bound = known != Known::Nothing && !known.is_exact();
    html! { <span class={classes!("worth", when(is_bound, "bound"), when(known == Known::Nothing, "unknown"))}>{ known.to_string() }</span> }
}

pub fn ranked_moves(ui: Ui, moment: Moment) -> Html {
    let (tree, lang) = (&moment.trace.tree, ui.lang);
    let entry = |node: NodeId| {
        let (name, known, is_selected) =
            (tree.short_name(node), moment.known(node), ui.state.selection() == Some(node));
        let label = match known {
            Known::Nothing => name.clone(),
            _ => words::list(&[name.clone(), words::worth(known, lang)], lang),
        };
        let button = ui.button(label, Action::Select(if is_selected { None } else { Some(node) }));
        html! { <li key={node.index()}>{ button.showing(html! { <><span>{ name }</span>{ worth(known) }</> }).class("plain").pressed(is_selected).html() }</li> }
    };
    let list = html! { <ol>{ for ranking(moment).into_iter().map(entry) }</ol> };
    let key = paragraph("note", say!(lang, "ranking-key"));
    card(
        "ranking",
        say!(lang, "ranking"),
        div("stack", [list].into_iter().chain(moment.trace.conventions.prunes().then_some(key))),
    )
}
