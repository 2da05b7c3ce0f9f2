//! What the tests of several modules share.

use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::model::settings::{Algorithm, Choice, Conventions};
use crate::model::tree::{Builder, Player, Tree};
use crate::model::value::Value;
use crate::search::oracle::Oracle;
use crate::search::{Trace, search};

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1975),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn value(text: &str) -> Value {
    text.parse().unwrap()
}

/// A tree in a form that shrinks well.
#[derive(Clone, Debug)]
pub struct Sketch {
    pub value: Value,
    pub player: Option<Player>,
    pub children: Vec<Sketch>,
}

impl Sketch {
    pub fn at_mut(&mut self, path: &[usize]) -> &mut Self {
        path.iter().fold(self, |sketch, &index| &mut sketch.children[index])
    }

    /// Inner nodes keep their value as an estimate, so any depth limit works.
    pub fn build(&self) -> Tree {
        self.build_named(None)
    }

    /// With one name for all nodes, equal subtrees are one position to the table.
    pub fn build_named(&self, name: Option<&str>) -> Tree {
        fn add(sketch: &Sketch, name: Option<&str>, builder: &mut Builder) {
            let node = builder.open().unwrap();
            name.into_iter().for_each(|name| builder.set_name(node, name));
            builder.set_value(node, Some(sketch.value));
            builder.set_player(node, sketch.player);
            sketch.children.iter().for_each(|child| add(child, name, builder));
            builder.close();
        }
        let mut builder = Builder::default();
        add(self, name, &mut builder);
        builder.build().unwrap()
    }
}

/// Few values, so that ties are common.
pub fn coarse_value() -> impl Strategy<Value = Value> {
    prop_oneof![
        12 => (-3..4).prop_map(Value::whole),
        1 => Just(value("0.5")),
        1 => Just(Value::INFINITY),
        1 => Just(Value::NEG_INFINITY),
    ]
}

/// Uneven trees, now and then with a chance node or a player who moves twice.
pub fn any_sketch() -> impl Strategy<Value = Sketch> {
    let leaf = coarse_value().prop_map(|value| Sketch { value, player: None, children: vec![] });
    leaf.prop_recursive(5, 60, 3, |child| {
        let player = prop_oneof![
            12 => Just(None),
            1 => Just(Some(Player::Max)),
            1 => Just(Some(Player::Min)),
            1 => Just(Some(Player::Chance)),
        ];
        (coarse_value(), player, prop::collection::vec(child, 1..4))
            .prop_map(|(value, player, children)| Sketch { value, player, children })
    })
}

pub fn any_choice<C: Choice + std::fmt::Debug>() -> impl Strategy<Value = C> {
    prop::sample::select(C::ALL)
}

pub fn any_conventions() -> impl Strategy<Value = Conventions> {
    let algorithm = prop_oneof![Just(Algorithm::AlphaBeta), any_choice()];
    let depth = prop::option::weighted(0.2, 0_usize..4);
    (algorithm, any_choice(), any_choice(), any_choice(), any_choice(), depth).prop_map(
        |(algorithm, root, cutoff, fail, order, depth)| Conventions {
            algorithm,
            root,
            cutoff,
            fail,
            order,
            depth,
            ..Conventions::default()
        },
    )
}

/// With iterative deepening, the table, both or neither.
pub fn any_refined_conventions() -> impl Strategy<Value = Conventions> {
    (any_conventions(), any::<[bool; 2]>()).prop_map(|(plain, [deepen, table])| Conventions {
        deepen,
        table,
        ..plain
    })
}

/// A tree, and the conventions to search it under.
#[derive(Clone, Debug)]
pub struct Case {
    pub sketch: Sketch,
    pub conventions: Conventions,
}

impl Case {
    pub fn oracle(&self) -> Oracle {
        Oracle::new(&self.sketch, self.conventions)
    }

    /// Fails the test if the search does.
    pub fn trace(&self) -> Rc<Trace> {
        Rc::new(search(Rc::new(self.sketch.build()), self.conventions).unwrap())
    }
}

/// Cases in which the search must succeed. The oracle picks them, so that a search which fails
/// can't excuse itself from a test.
pub fn any_case() -> impl Strategy<Value = Case> {
    let case = (any_sketch(), any_conventions());
    case.prop_map(|(sketch, conventions)| Case { sketch, conventions })
        .prop_filter("it averages ∞ and −∞", |case| case.oracle().returns().is_some())
}

/// Cases in which a search without cutoffs must succeed too.
pub fn any_valued_case() -> impl Strategy<Value = Case> {
    any_case().prop_filter("a skipped node has no value", |case| case.oracle().value().is_some())
}

/// A tree from nested JSON lists of numbers and strings, built without the readers under test.
pub fn lists(text: &str) -> Tree {
    fn add(json: &serde_json::Value, builder: &mut Builder) {
        if let Some(children) = json.as_array() {
            builder.open().unwrap();
            children.iter().for_each(|child| add(child, builder));
            builder.close();
        } else {
            builder.leaf(value(json.to_string().trim_matches('"'))).unwrap();
        }
    }
    let mut builder = Builder::default();
    add(&serde_json::from_str(text).unwrap(), &mut builder);
    builder.build().unwrap()
}

pub fn pairs(link: &str) -> crate::input::problem::Pairs {
    crate::input::link::read(link).unwrap()
}

pub fn problem(link: &str) -> crate::input::problem::Problem {
    crate::input::problem::Problem::from_pairs(&pairs(link)).unwrap()
}

/// The search that a link such as `example=textbook&fail=hard` asks for.
pub fn timeline(link: &str) -> crate::search::Timeline {
    problem(link).run(Default::default()).unwrap().1
}
