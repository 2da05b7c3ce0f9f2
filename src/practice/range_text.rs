//! A range as a student writes it: `x <= 3`, `2 < x ≤ 5`, `x < 1 or x > 4`, `(-inf, 3]`, `any`.

use super::claim::plain_character;
use crate::input::notation::read_number;
use crate::search::{Interval, Range};

const ALL: [&str; 7] = ["any", "all", "always", "every", "모든", "모두", "항상"];
const NONE: [&str; 6] = ["no", "none", "never", "∅", "없음", "없다"];

pub fn read(text: &str, name: &str) -> Option<Range> {
    let text = text.chars().map(plain_character).collect::<String>().to_lowercase();
    let first_word = text.split_whitespace().next()?;
    if ALL.contains(&first_word) || NONE.contains(&first_word) {
        return Some(Range(
            ALL.contains(&first_word).then_some(Interval::ALL).into_iter().collect(),
        ));
    }
    let spellings = [
        ("<=", "≤"),
        ("=<", "≤"),
        (">=", "≥"),
        ("=>", "≥"),
        ("==", "="),
        ("!=", "≠"),
        ("||", "∪"),
        ("or", "∪"),
        ("또는", "∪"),
        (" u ", "∪"),
        ("&&", "&"),
        ("and", "&"),
        (" in ", "∈"),
    ];
    let text =
        spellings.iter().fold(text, |text, (from, to)| text.replace(from, to)).replace(' ', "");
    let name = name.to_lowercase();
    let parts: Option<Vec<_>> = text.split('∪').map(|part| intervals(part, &name)).collect();
    Some(Range(parts?.concat()))
}

fn intervals(text: &str, name: &str) -> Option<Vec<Interval>> {
    if let Some(value) =
        text.strip_prefix(name).and_then(|rest| read_number(rest.strip_prefix('≠')?).ok())
    {
        return Some(vec![
            Interval { high: value, ..Interval::ALL },
            Interval { low: value, ..Interval::ALL },
        ]);
    }
    let bare = text.rsplit('∈').next()?;
    if let Some((low, high)) =
        bare.strip_prefix(['(', '[']).and_then(|it| it.strip_suffix([')', ']'])?.split_once(','))
    {
        let (has_low, has_high) = (bare.starts_with('['), bare.ends_with(']'));
        return Some(vec![Interval {
            low: read_number(low).ok()?,
            has_low,
            high: read_number(high).ok()?,
            has_high,
        }]);
    }
    text.split('&')
        .try_fold(Interval::ALL, |interval, chain| narrowed(interval, chain, name))
        .map(|it| vec![it])
}

/// By a chain such as `2<x≤5`.
fn narrowed(mut interval: Interval, chain: &str, name: &str) -> Option<Interval> {
    let (before, after) = chain.split_once(name).filter(|_| chain != name)?;
    let left =
        before.chars().last().map(|sign| (sign, &before[..before.len() - sign.len_utf8()], true));
    let right = after.chars().next().map(|sign| (sign, &after[sign.len_utf8()..], false));
    for (sign, number, is_left) in left.into_iter().chain(right) {
        let (value, is_closed) =
            (read_number(number).ok().filter(|_| "<≤>≥=".contains(sign))?, "≤≥=".contains(sign));
        let is_upper = "<≤".contains(sign) != is_left;
        if (is_upper || sign == '=') && (value, is_closed) < (interval.high, interval.has_high) {
            (interval.high, interval.has_high) = (value, is_closed);
        }
        if (!is_upper || sign == '=') && (value, !is_closed) > (interval.low, !interval.has_low) {
            (interval.low, interval.has_low) = (value, is_closed);
        }
    }
    Some(interval)
}

#[test]
fn a_range_is_read_however_it_is_written() {
    let written = |text| {
        read(text, "x")
            .map(|it| it.0.iter().map(|it| it.written("x")).collect::<Vec<_>>().join(" or "))
    };
    for (texts, meant) in [
        (&["x<=3", "X ≤ 3", "3 >= x", "(-inf, 3]", "x in (−∞,3]", "ｘ≦３"][..], "x ≤ 3"),
        (&["-2 < x <= 5", "x > -2 and x =< 5", "5 ≥ x > −2", "(-2, 5]"], "−2 < x ≤ 5"),
        (&["x < 1/2 or x > 0.5", "x != 0.5", "(-inf,.5) U (.5,inf)"], "x < 0.5 or x > 0.5"),
        (&["x = 4", "x == 4", "[4,4]"], "x = 4"),
        (&["none", "No x", "없음"], ""),
    ] {
        texts.iter().for_each(|text| assert_eq!(written(text).as_deref(), Some(meant), "{text}"));
    }
    assert!(read("any x", "x").unwrap().is_all());
    for text in ["", "3", "x", "y < 3", "x <", "x + 1 < 3", "x < 3 or"] {
        assert_eq!(written(text), None, "{text}");
    }
}
