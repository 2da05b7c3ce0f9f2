//! What there is to say at a step, taken from the trace and not yet in any language.

use super::refinements::{Approach, Pass, Recall};
use super::words::equals;
use super::{quotable, weighted_sum};
use crate::model::game::{GameMove, SideName};
use crate::model::settings::{Algorithm, Conventions, CutoffTest};
use crate::model::tree::{Kind, NodeId, Player};
use crate::model::value::Value;
use crate::search::{Cutoff, Event, Known, Moment, Trace, Update, Window};

/// Longer lists are counted, not read out.
pub const LONGEST_LIST: usize = 5;
const LONGEST_LINE: usize = 11;
const MOST_TIES_NAMED: usize = 3;

/// A player, by the name that this tree's game gives it.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    pub player: Player,
    pub name: SideName,
    pub rival: SideName,
}

impl Side {
    pub fn max_and_min(self) -> (SideName, SideName) {
        if self.player == Player::Min { (self.rival, self.name) } else { (self.name, self.rival) }
    }
}

/// What an edge stands for.
#[derive(Clone, Debug)]
pub enum Via {
    Plain,
    Named(String),
    Game(GameMove),
    /// The node's name is the move, in the game's own notation.
    Notation,
}

#[derive(Clone, Debug)]
pub struct Mention {
    pub name: String,
    pub via: Via,
}

/// Where a value comes from.
#[derive(Clone, Debug)]
pub enum Origin {
    Leaf,
    Estimate,
    /// A real game ends here; this side has won, if any has.
    GameOver(Option<SideName>),
    /// Past the depth limit, this player captures nothing and keeps the estimate.
    StandPat(SideName),
    Recalled(Recall),
    Exact,
    /// The number returned is possible, but only this much is proved.
    Bound(Known),
    /// Under fail-hard, the number returned lies outside what is proved.
    Clamped(Known),
}

#[derive(Clone, Debug)]
pub enum Reaction {
    First,
    Beats(Value),
    /// Both moves are proved to have this value.
    Ties {
        kept: String,
    },
    /// The same number came back, but as a bound.
    UnprovedTie {
        kept: String,
    },
    Refused,
    Weighed {
        probability: Value,
        sum: Option<String>,
    },
}

#[derive(Clone, Debug)]
pub struct Take {
    pub node: String,
    pub side: Side,
    pub child: Mention,
    pub origin: Origin,
    pub verdict: Reaction,
    pub update: Update,
}

#[derive(Clone, Debug)]
pub struct CutFacts {
    pub node: String,
    pub side: Side,
    pub v: Value,
    pub bound: Value,
    /// The test with its numbers, such as `7 ≥ β = 6`.
    pub test: String,
    /// The ancestor that set the bound, and how many levels up it is.
    pub setter: Option<(String, usize)>,
    pub first_skipped: Vec<String>,
    pub children_skipped: usize,
    /// Unknown in a large game.
    pub leaves_skipped: Option<usize>,
    pub skips_only_leaves: bool,
}

/// Some of the root's moves.
#[derive(Clone, Debug, Default)]
pub struct Moves {
    /// The names of the first few.
    pub first: Vec<String>,
    pub count: usize,
}

#[derive(Clone, Debug)]
pub struct Summary {
    pub root: String,
    pub side: Side,
    pub value: Value,
    pub best_move: Option<Mention>,
    /// The other moves that are proved to be as good.
    pub ties: Moves,
    /// Those that are only proved to be no better, and may be as good.
    pub unproved_ties: Moves,
    /// Such as `A → C → F → L`, if it goes beyond the first move.
    line: Option<String>,
    /// The same line as a game's moves, where its nodes' names are too long to mean much.
    moves: Vec<GameMove>,
    /// For a real game searched to its end: who wins with best play, if anyone.
    pub outcome: Option<Option<SideName>>,
    pub conventions: Conventions,
    pub is_limited: bool,
    pub read: usize,
    pub total: usize,
    pub cutoffs: usize,
    pub has_doubtful_order: bool,
    /// Set under iterative deepening.
    pub pass: Option<Pass>,
    /// Whether what is not read was all skipped by cutoffs, in a tree whose size is known.
    pub is_plain: bool,
    pub recalls: usize,
}

impl Summary {
    pub fn line_in(&self, words: impl Fn(&GameMove) -> String) -> Option<String> {
        let moves: Vec<String> = self.moves.iter().map(words).collect();
        self.line
            .clone()
            .map(|names| if moves.is_empty() { names } else { arrowed(moves, LONGEST_LIST) })
    }
}

#[derive(Clone, Debug)]
pub enum Fact {
    Start {
        root: String,
        side: Side,
        conventions: Conventions,
        is_single: bool,
        is_game: bool,
        pass: Option<Pass>,
    },
    /// In place of the start, where a game has ended already. This side has won, if any has.
    Over(Option<SideName>),
    LayOut {
        node: String,
        side: Side,
        first: Vec<(Mention, Value)>,
        count: usize,
    },
    LayOutLevel {
        depth: usize,
        nodes: usize,
        moves: usize,
    },
    Compare {
        node: String,
        side: Side,
        values: Vec<Value>,
        count: usize,
        are_estimates: bool,
        best: Mention,
        value: Value,
        is_tied: bool,
    },
    Average {
        node: String,
        sum: String,
    },
    CompareLevel {
        depth: usize,
        nodes: usize,
    },
    Enter {
        node: Mention,
        side: Side,
        from: Option<(Side, Value)>,
        window: Option<Window>,
        approach: Approach,
    },
    Take(Box<Take>),
    Cut(CutFacts),
    Done(Summary),
}

pub fn name(trace: &Trace, node: NodeId) -> String {
    quotable(&trace.tree.short_name(node))
}

pub fn side(trace: &Trace, node: NodeId) -> Side {
    let player = trace.player(node);
    Side {
        player,
        name: trace.tree.side_name(player),
        rival: trace.tree.side_name(player.opponent()),
    }
}

pub fn mention(trace: &Trace, node: NodeId) -> Mention {
    let named = || trace.tree.move_name(node).map(|name| Via::Named(quotable(name)));
    let via = match trace.tree.is_large_game() && node != NodeId::ROOT {
        true => Via::Notation,
        false => trace.tree.game_move(node).map(Via::Game).or_else(named).unwrap_or(Via::Plain),
    };
    Mention { name: name(trace, node), via }
}

/// The names along a line of nodes, with arrows between.
pub fn line(trace: &Trace, nodes: &[NodeId]) -> String {
    arrowed(nodes.iter().map(|&node| name(trace, node)).collect(), LONGEST_LINE)
}

fn arrowed(parts: Vec<String>, most: usize) -> String {
    match &parts[..] {
        [.., last] if parts.len() > most => {
            format!("{} → … → {last}", parts[..most - 2].join(" → "))
        }
        _ => parts.join(" → "),
    }
}

/// `None` only if the event names a node that the trace has not visited, which none does.
pub fn fact(moment: Moment) -> Option<Fact> {
    let (trace, root) = (moment.trace, NodeId::ROOT);
    Some(match moment.event() {
        Event::Start if trace.tree.is_game() && trace.tree.is_ending(root) => {
            Fact::Over(winner(trace, trace.leaf_value(root)?))
        }
        Event::Start => Fact::Start {
            root: name(trace, root),
            side: side(trace, root),
            conventions: trace.conventions,
            is_single: trace.is_frontier(root),
            is_game: trace.tree.is_game() && trace.player(root) != Player::Chance,
            pass: Pass::of(trace),
        },
        Event::LayOut(node) => {
            let children = trace.children(node);
            let option = |&child| (mention(trace, child), trace.tree.probability(child));
            let first = children.iter().take(LONGEST_LIST).map(option).collect();
            Fact::LayOut {
                node: name(trace, node),
                side: side(trace, node),
                first,
                count: children.len(),
            }
        }
        Event::LayOutLevel(depth) => {
            let nodes = moment.timeline.level(depth).len();
            Fact::LayOutLevel {
                depth: depth.into(),
                nodes,
                moves: moment.timeline.moves_from(depth),
            }
        }
        Event::Compare(node) => compare(trace, node)?,
        Event::CompareLevel(depth) => {
            Fact::CompareLevel { depth: depth.into(), nodes: moment.timeline.level(depth).len() }
        }
        Event::Enter(node) => Fact::Enter {
            node: mention(trace, node),
            side: side(trace, node),
            from: trace.tree.parent(node).map(|up| (side(trace, up), trace.tree.probability(node))),
            window: moment.window(node),
            approach: Approach::at(trace, node),
        },
        Event::Take(child) => Fact::Take(Box::new(take(trace, trace.update(child)?))),
        Event::Cut(node) => Fact::Cut(cut(trace, &trace.cutoff_at(node)?)),
        Event::Done => Fact::Done(summary(trace)?),
    })
}

fn compare(trace: &Trace, node: NodeId) -> Option<Fact> {
    let Some(best) = trace.best_child(node) else {
        return Some(Fact::Average { node: name(trace, node), sum: weighted_sum(trace, node)? });
    };
    let (children, value) = (trace.children(node), trace.returned(node)?);
    let values = || children.iter().filter_map(|&child| trace.returned(child));
    Some(Fact::Compare {
        node: name(trace, node),
        side: side(trace, node),
        values: values().take(LONGEST_LIST).collect(),
        count: children.len(),
        are_estimates: children
            .iter()
            .all(|&child| matches!(origin(trace, child), Origin::Estimate)),
        best: mention(trace, best),
        value,
        is_tied: values().filter(|&other| other == value).nth(1).is_some(),
    })
}

/// The probability that several outcomes all have, if they do.
pub fn even_odds(outcomes: &[(Mention, Value)]) -> Option<Value> {
    let probability = outcomes.get(1)?.1;
    outcomes.iter().all(|(_, other)| *other == probability).then_some(probability)
}

fn winner(trace: &Trace, value: Value) -> Option<SideName> {
    let player = if value > Value::ZERO { Player::Max } else { Player::Min };
    if value == Value::ZERO { None } else { Some(trace.tree.side_name(player)) }
}

/// For a node that the search has visited.
pub fn origin(trace: &Trace, node: NodeId) -> Origin {
    let (known, returned) = (trace.known(node), trace.returned(node).unwrap_or(Value::ZERO));
    let (low, high) = known.bounds();
    if let Some(recall) = trace.recall(node) {
        return Origin::Recalled(Recall::of(trace, recall));
    }
    match (trace.tree.is_leaf(node), trace.is_frontier(node)) {
        _ if trace.tree.kind(node) == Kind::Horizon => Origin::Estimate,
        _ if trace.tree.kind(node) == Kind::StandPat => {
            Origin::StandPat(side(trace, trace.tree.parent(node).unwrap_or(node)).name)
        }
        (true, _) if trace.tree.is_game() && trace.tree.value(node) == Some(returned) => {
            Origin::GameOver(winner(trace, returned))
        }
        (true, _) => Origin::Leaf,
        (_, true) => Origin::Estimate,
        _ if returned < low || high < returned => Origin::Clamped(known),
        _ if known.is_exact() => Origin::Exact,
        _ => Origin::Bound(known),
    }
}

fn take(trace: &Trace, update: Update) -> Take {
    let Update { node, child, value, best, .. } = update;
    let is_proved = |child| trace.known(child) == Known::Exactly(value);
    let kept = name(trace, best);
    let verdict = match update.v_before {
        _ if trace.player(node) == Player::Chance => Reaction::Weighed {
            probability: trace.tree.probability(child),
            sum: if update.is_last_child { weighted_sum(trace, node) } else { None },
        },
        None => Reaction::First,
        Some(before) if best == child => Reaction::Beats(before),
        Some(before) if before != value => Reaction::Refused,
        Some(_) if is_proved(child) && is_proved(best) => Reaction::Ties { kept },
        Some(_) if is_proved(best) && matches!(origin(trace, child), Origin::Bound(_)) => {
            Reaction::UnprovedTie { kept }
        }
        Some(_) => Reaction::Refused,
    };
    Take {
        node: name(trace, node),
        side: side(trace, node),
        child: mention(trace, child),
        origin: origin(trace, child),
        verdict,
        update,
    }
}

/// The comparison and the bound in a player's cutoff test, such as `("≥", "β")`.
pub fn cutoff_test(player: Player, test: CutoffTest) -> (&'static str, &'static str) {
    match (player, test) {
        (Player::Min, CutoffTest::Equal) => ("≤", "α"),
        (Player::Min, CutoffTest::Strict) => ("<", "α"),
        (_, CutoffTest::Equal) => ("≥", "β"),
        (_, CutoffTest::Strict) => (">", "β"),
    }
}

/// Such as `v ≥ β`.
pub fn written_test(player: Player, test: CutoffTest) -> String {
    let (comparison, bound) = cutoff_test(player, test);
    format!("v {comparison} {bound}")
}

pub fn cut(trace: &Trace, cutoff: &Cutoff) -> CutFacts {
    let &Cutoff { node, v, bound, skipped, leaves_skipped, .. } = cutoff;
    let (comparison, letter) = cutoff_test(trace.player(node), trace.conventions.cutoff);
    let levels_up = |ancestor| trace.tree.depth(node) - trace.tree.depth(ancestor);
    CutFacts {
        node: name(trace, node),
        side: side(trace, node),
        v,
        bound,
        test: format!("{} {comparison} {letter} {}", v.shown(), equals(bound)),
        setter: cutoff.because_of.map(|ancestor| (name(trace, ancestor), levels_up(ancestor))),
        first_skipped: skipped.iter().take(LONGEST_LIST).map(|&child| name(trace, child)).collect(),
        children_skipped: skipped.iter().map(|&child| trace.tree.moves_behind(child)).sum(),
        leaves_skipped: if trace.tree.is_grown() { None } else { Some(leaves_skipped) },
        skips_only_leaves: skipped.iter().all(|&child| trace.is_frontier(child)),
    }
}

/// The root's other moves that are worth `value`, and those whose bounds allow it.
fn ties(trace: &Trace, value: Value) -> (Moves, Moves) {
    let (mut proved, mut unproved) = (Moves::default(), Moves::default());
    let Some(best) = trace.best_child(NodeId::ROOT) else { return (proved, unproved) };
    for &child in trace.children(NodeId::ROOT).iter().filter(|&&child| child != best) {
        let (low, high) = trace.known(child).bounds();
        if low <= value && value <= high {
            let moves = if low == high { &mut proved } else { &mut unproved };
            moves.count += 1;
            if moves.count <= MOST_TIES_NAMED {
                moves.first.push(name(trace, child));
            }
        }
    }
    (proved, unproved)
}

pub fn summary(trace: &Trace) -> Option<Summary> {
    let value = trace.value()?;
    let (root, mut best_line, is_limited) = (NodeId::ROOT, trace.best_line(), trace.is_limited());
    best_line.retain(|&node| trace.tree.kind(node) != Kind::StandPat);
    let is_decided =
        best_line.last().is_some_and(|&end| matches!(origin(trace, end), Origin::GameOver(_)));
    let is_played_out =
        is_decided && !is_limited && trace.conventions.algorithm != Algorithm::Expectimax;
    let (ties, unproved_ties) = ties(trace, value);
    Some(Summary {
        root: name(trace, root),
        side: side(trace, root),
        value,
        best_move: best_line.get(1).map(|&child| mention(trace, child)),
        ties,
        unproved_ties,
        line: if best_line.len() > 2 { Some(line(trace, &best_line)) } else { None },
        moves: match best_line.last() {
            Some(&end) if trace.tree.is_named_by_moves() || trace.tree.letter_count(end) > 1 => {
                best_line.iter().filter_map(|&node| trace.tree.game_move(node)).collect()
            }
            _ => Vec::new(),
        },
        outcome: if is_played_out { Some(winner(trace, value)) } else { None },
        conventions: trace.conventions,
        is_limited,
        read: trace.leaves_read_count(),
        total: trace.leaves_under(root),
        cutoffs: trace.cutoff_count(),
        has_doubtful_order: trace.has_doubtful_order(),
        pass: Pass::of(trace),
        is_plain: trace.is_plain(),
        recalls: trace.recall_count(),
    })
}
