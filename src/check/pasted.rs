//! What a program printed for one tree, pasted as it came.

use std::rc::Rc;

use super::printout::{Line, lines_of};
use super::{Case, Demands, Happening, Run, Trial};
use crate::model::settings::Conventions;
use crate::model::tree::{NodeId, Player, Tree};
use crate::model::value::Value;
use crate::search::SearchError;

pub const MOST_NODES: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub enum PasteError {
    TooLarge,
    HasChance,
    Search(SearchError),
    NoLeaves,
    /// A number that no leaf has, with its line from 1.
    NoSuchLeaf(String, usize),
}

pub fn read_pasted(tree: Rc<Tree>, base: Conventions, text: &str) -> Result<Trial, PasteError> {
    if tree.node_count() > MOST_NODES || tree.is_excerpt() {
        return Err(PasteError::TooLarge);
    } else if tree.payoff_count() > 0
        || tree.nodes().any(|node| tree.written_player(node) == Some(Player::Chance))
    {
        return Err(PasteError::HasChance);
    }
    let case = Case::new(tree, base).map_err(PasteError::Search)?;
    let leaves: Vec<NodeId> = case.whole().leaves_read().collect();
    let names = |nodes: &[NodeId]| nodes.iter().map(|&it| case.tree().name(it)).collect::<Vec<_>>();
    let lines = lines_of(text, &names(&leaves), &names(case.tree().children(NodeId::ROOT)));
    let mut run = run_in(&lines, &case, &leaves);

    // A bare number at the end may be a plain `print(result)`.
    if let [before @ .., (_, Line::Numbers { values, is_bare: true })] = &lines[..]
        && let [(_, value)] = values[..]
        && let Ok(shorter @ Run { value: None, .. }) = run_in(before, &case, &leaves)
    {
        let is_right = |run: &Run| case.fault(run, Demands::default()).is_none();
        let is_alone = |line: &Line| matches!(line, Line::Numbers { values, is_bare: true } if values.len() == 1);
        let with_value = Run { value: Some(value), ..shorter };
        let stands_out = !before.iter().any(|(_, line)| is_alone(line));
        if !run.as_ref().is_ok_and(is_right) && (stands_out || is_right(&with_value)) {
            run = Ok(with_value);
        }
    }
    Ok(Trial { run: run?, case })
}

fn run_in(lines: &[(usize, Line)], case: &Case, leaves: &[NodeId]) -> Result<Run, PasteError> {
    let [plain, negated] = case.as_printed(leaves);
    let (mut run, mut named) = (Run::default(), Vec::<usize>::new());
    let has_leaves =
        lines.iter().any(|(_, line)| matches!(line, Line::Numbers { .. } | Line::Names(_)));
    let value_lines = lines.iter().filter(|(_, line)| matches!(line, Line::Value(_))).count();
    for (number, line) in lines {
        let numbers: &[(&str, Value)] = match line {
            Line::Numbers { values, .. } => values,
            // Some programs call each leaf a value.
            Line::Value(value) if !has_leaves && value_lines > 1 => std::slice::from_ref(value),
            Line::Value((_, value)) => {
                run.value = Some(*value);
                continue;
            }
            Line::Move(choice) => {
                run.choice = *choice;
                continue;
            }
            Line::Names(places) => {
                named.extend(places);
                continue;
            }
        };
        for &(word, value) in numbers {
            if !plain.contains(&value) && !negated.contains(&value) {
                return Err(PasteError::NoSuchLeaf(word.to_owned(), *number));
            }
            run.leaves.push(value);
        }
    }
    // Names tell leaves of one value apart, so beside them numbers say nothing more.
    if !named.is_empty() {
        run.leaves = named.iter().map(|&place| plain[place]).collect();
        run.named = named.iter().map(|&place| leaves[place]).collect();
        run.happenings = run.named.iter().copied().map(Happening::read).collect();
    }
    if run.leaves.is_empty() { Err(PasteError::NoLeaves) } else { Ok(run) }
}
