//! What an instructor decides about an exam, besides its questions.

use super::Weights;
use crate::model::settings::{Allowed, SettingError, SettingValue, choice};

choice! {
    /// When a Check shows the marks and explains the first mistake. The score always shows.
    Reveal { EachCheck = "shown", AtTheEnd = "last", Never = "hidden" }
}

/// How many Checks count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tries {
    #[default]
    Unlimited,
    AtMost(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub tries: Tries,
    pub reveal: Reveal,
    pub weights: Weights,
}

impl Rules {
    /// What a package starts from.
    pub const HOMEWORK: Self =
        Self { tries: Tries::AtMost(3), reveal: Reveal::AtTheEnd, weights: Weights::Fair };

    /// `scores` are those of the tries so far. `None` if there is no limit.
    pub fn tries_left(self, scores: &[f64]) -> Option<usize> {
        match self.tries {
            Tries::Unlimited => None,
            Tries::AtMost(most) => Some(most.saturating_sub(scores.len())),
        }
    }

    /// Whether there is nothing more to gain.
    pub fn is_finished(self, scores: &[f64]) -> bool {
        self.tries_left(scores) == Some(0) || scores.last() == Some(&1.0)
    }

    /// Whether the answers can no longer be changed.
    pub fn is_closed(self, scores: &[f64]) -> bool {
        self.tries != Tries::Unlimited && self.is_finished(scores)
    }

    pub fn shows_solution(self, scores: &[f64]) -> bool {
        match self.reveal {
            Reveal::EachCheck => true,
            Reveal::AtTheEnd => self.is_finished(scores),
            Reveal::Never => false,
        }
    }
}

impl SettingValue for Tries {
    fn from_text(key: &str, text: &str) -> Result<Self, SettingError> {
        match text.trim().parse() {
            Ok(most @ 1..) => Ok(Self::AtMost(most)),
            _ if text.trim().eq_ignore_ascii_case("unlimited") => Ok(Self::Unlimited),
            _ => Err(SettingError::new(key, text, Allowed::Tries)),
        }
    }

    fn to_text(&self) -> String {
        match self {
            Self::Unlimited => "unlimited".to_owned(),
            Self::AtMost(most) => most.to_string(),
        }
    }
}
