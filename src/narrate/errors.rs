//! Why a request can't be carried out.

use super::words::sentences;
use super::{quotable, reading, say};
use crate::games::PositionError;
use crate::input::link::LinkError;
use crate::input::problem::ProblemError;
use crate::model::language::Lang;
use crate::model::settings::{Allowed, SettingError};
use crate::search::{SearchError, SearchErrorKind};

pub fn error(error: &ProblemError, lang: Lang) -> String {
    match error {
        ProblemError::Setting(error) => setting(error, lang),
        ProblemError::TwoSources(first, second) => say!(lang, "error-two-sources", first, second),
        ProblemError::Position(error) => position(error, lang),
        ProblemError::Read(error) => reading::error(error, lang),
        ProblemError::Tree(error) => reading::tree_error(error, lang),
        ProblemError::Search(error) => search(error, lang),
    }
}

pub fn setting(SettingError { key, text, allowed }: &SettingError, lang: Lang) -> String {
    let advice = match allowed {
        Allowed::OneOf(names) => say!(lang, "allowed-names", names = names.join(", ")),
        Allowed::Listed(names) => say!(lang, "allowed-names", names),
        Allowed::Depth => say!(lang, "allowed-depth"),
        Allowed::Shape => say!(lang, "allowed-shape"),
        Allowed::Pick => say!(lang, "allowed-pick"),
        Allowed::Supposition => say!(lang, "allowed-supposition"),
        Allowed::Seed => say!(lang, "allowed-seed"),
        Allowed::Tries => say!(lang, "allowed-tries"),
        Allowed::Step => say!(lang, "allowed-step"),
    };
    sentences([say!(lang, "error-setting", text = quotable(text), key), advice], lang)
}

pub fn position(error: &PositionError, lang: Lang) -> String {
    match *error {
        PositionError::UnknownMark(mark) => {
            say!(lang, "position-unknown-mark", text = quotable(&mark.to_string()))
        }
        PositionError::WrongSize(squares) => say!(lang, "position-wrong-size", squares),
        PositionError::UnevenTurns { crosses, rings } => {
            say!(lang, "position-uneven-turns", crosses = crosses as usize, rings = rings as usize)
        }
        PositionError::WrongTurn { next } => say!(lang, "position-wrong-turn", next),
        PositionError::BothWon => say!(lang, "position-both-won"),
        PositionError::PlayedOn { winner } => say!(lang, "position-played-on", winner),
        PositionError::Stones { most } => say!(lang, "position-stones", most = most as usize),
    }
}

fn search(SearchError { name, path, kind }: &SearchError, lang: Lang) -> String {
    let (node, path) = (quotable(name), super::path(path));
    match kind {
        SearchErrorKind::NoEstimate => say!(lang, "search-no-estimate", node, path),
        SearchErrorKind::BothInfinities => say!(lang, "search-both-infinities", node, path),
    }
}

pub fn link(error: &LinkError, lang: Lang) -> String {
    match error {
        LinkError::Damaged(part) => say!(lang, "link-damaged", text = quotable(part)),
        LinkError::UnknownKey(key) => say!(lang, "link-unknown-key", text = quotable(key)),
        LinkError::TooLarge => say!(lang, "link-too-large"),
        LinkError::NewerVersion => say!(lang, "link-newer-version"),
    }
}
