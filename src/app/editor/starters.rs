//! Trees that start without any text: from a shape, the generator, or a game's position.

use std::rc::Rc;

use super::Editor;
use crate::app::document::{Document, Provenance, Revision};
use crate::app::{AppError, State};
use crate::games::{Position, TicTacToe};
use crate::input::generate::Recipe;
use crate::input::notation::{self, Notation};
use crate::input::problem::{Problem, ProblemError, Source};
use crate::model::tree::edit;
use crate::model::value::Value;

impl Editor {
    pub fn recipe_field(&self, index: usize) -> String {
        self.recipe[index].clone().unwrap_or_else(|| Recipe::default().get(Recipe::KEYS[index]))
    }
}

impl State {
    pub(super) fn start_from_shape(&mut self, shape: &[usize]) {
        match edit::uniform(shape, Value::ZERO) {
            Ok(tree) => {
                self.open_starter(notation::write(&tree, Notation::Lists).into());
                self.watch.selected = tree.nodes().find(|&node| tree.is_leaf(node));
            }
            Err(error) => self.error = Some(AppError::Request(ProblemError::Tree(error))),
        }
    }

    pub(super) fn generate(&mut self, next_seed: bool) {
        let mut recipe = Recipe { has_estimates: self.editor.wants_estimates, ..Recipe::default() };
        for (index, key) in Recipe::KEYS.iter().enumerate() {
            if let Err(error) = recipe.set(key, &self.editor.recipe_field(index)) {
                self.error = Some(AppError::Generate(error));
                return;
            }
        }
        recipe.seed = recipe.seed.wrapping_add(next_seed.into());
        self.editor.recipe = Recipe::KEYS.map(|key| Some(recipe.get(key)));
        self.editor.generating = Some(recipe);
    }

    /// Called once the request is finished.
    pub(in crate::app) fn take_generated_tree(&mut self) {
        if self.editor.generating.take().is_none() {
            return;
        }
        match self.shown.generated.clone() {
            Some(Ok(text)) => self.open_starter(text),
            Some(Err(error)) => self.error = Some(AppError::Generate(error)),
            None => {}
        }
    }

    /// Twenty presses of "Next seed" leave one tree in "Your trees", and twenty steps to undo.
    fn open_starter(&mut self, text: Rc<str>) {
        self.leave_game();
        let source = Source::Text(text);
        let open = &self.documents.current;
        let record = open.record().and_then(|id| self.records.tree(id));
        let is_named = record.is_some_and(|record| record.name.is_some());
        if open.provenance == Provenance::Starter && !is_named {
            self.revise(Revision::of(source), None, false);
            self.documents.current.provenance = Provenance::Starter;
        } else {
            self.leave_conventions_of(&self.documents.tree().clone());
            self.open_document(Document::new(Problem::of(source), Provenance::Starter));
            self.save_document();
        }
    }

    /// The tic-tac-toe board that the editor shows.
    pub fn board(&self) -> TicTacToe {
        match (self.editor.unfinished_board, self.documents.tree().source.position()) {
            (Some(board), _) | (_, Some(Position::TicTacToe(board))) => board,
            _ => TicTacToe::default(),
        }
    }

    pub(super) fn mark_square(&mut self, square: usize) {
        let marks = self.board().with_next_mark(square);
        if let Ok(board) = TicTacToe::read(&marks.write()) {
            self.editor.unfinished_board = None;
            self.set_position(Position::TicTacToe(board));
        } else {
            self.editor.unfinished_board = Some(marks);
        }
    }

    /// Another position of the same game is an edit. Anything else is another tree.
    pub(in crate::app) fn set_position(&mut self, position: Position) {
        self.leave_game();
        let (kind, source) = (position.kind(), Source::Game(position));
        self.error = None;
        let open = self.documents.tree().source.position();
        if open.is_some_and(|open| open.kind() == kind) {
            self.revise(Revision::of(source), None, false);
        } else {
            self.leave_conventions_of(&self.documents.tree().clone());
            self.open_document(Document::new(Problem::of(source), Provenance::Own));
            self.save_document();
        }
    }
}
