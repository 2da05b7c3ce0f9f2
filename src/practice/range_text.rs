//! A range as a student writes it: `x <= 3`, `2 < x ≤ 5`, `x < 1 or x > 4`, `(-inf, 3]`, `any`.

use super::claim::plain_character;
use crate::input::notation::read_number;
use crate::search::{Interval, Range};

const ALL: [&str; 8] = ["any", "all", "always", "every", "모든", "모두", "항상", "전부"];
const NONE: [&str; 7] = ["no", "none", "never", "∅", "없음", "없다", "공집합"];
/// Stands after a number, before the sign that a word such as "or less" means.
const AFTER: char = '§';

pub fn read(text: &str, name: &str) -> Option<Range> {
    let text = text.chars().map(plain_character).collect::<String>().to_lowercase();
    let has_word = |words: &[&str]| {
        !text.contains(char::is_numeric) && text.split_whitespace().any(|it| words.contains(&it))
    };
    if has_word(&ALL) || has_word(&NONE) {
        return Some(Range((!has_word(&NONE)).then_some(Interval::ALL).into_iter().collect()));
    }
    let spellings = [
        ("or less", "§≤&"),
        ("or more", "§≥&"),
        ("보다 작거나 같다", "§≤&"),
        ("보다 크거나 같다", "§≥&"),
        ("보다 작다", "§<&"),
        ("보다 크다", "§>&"),
        ("이하", "§≤&"),
        ("이상", "§≥&"),
        ("미만", "§<&"),
        ("초과", "§>&"),
        ("일 때", ""),
        ("그리고", "&"),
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
    let text = ["는", "가"]
        .iter()
        .fold(text, |text, particle| text.replace(&format!("{name}{particle}"), ""));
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
    if let Some((low, high)) = text.split_once('~') {
        let (low, high) = (read_number(low).ok()?, read_number(high).ok()?);
        return Some(vec![Interval { low, has_low: true, high, has_high: true }]);
    }
    let chains = || text.split(['&', ',']).filter(|chain| !chain.is_empty());
    let narrow = |interval, chain: &str| match chain.split_once(AFTER) {
        Some((number, sign)) => narrowed(interval, &format!("{name}{sign}{number}"), name),
        None if chain.contains(name) => narrowed(interval, chain, name),
        None => narrowed(interval, &format!("{name}{chain}"), name),
    };
    chains().next()?;
    let common = chains().try_fold(Interval::ALL, narrow)?;
    // A comma is "and" in `x>3, x<5`, and "or" in `x<3, x>5`.
    if text.contains(',') && common.low > common.high {
        return chains().map(|chain| narrow(Interval::ALL, chain)).collect();
    }
    Some(vec![common])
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
        (
            &[
                "x<=3",
                "X ≤ 3",
                "3 >= x",
                "(-inf, 3]",
                "x in (−∞,3]",
                "ｘ≦３",
                "<=3",
                "3 or less",
                "x는 3 이하",
                "x는 3보다 작거나 같다",
                "x<=3일 때",
            ][..],
            "x ≤ 3",
        ),
        (
            &[
                "-2 < x <= 5",
                "x > -2 and x =< 5",
                "5 ≥ x > −2",
                "(-2, 5]",
                "-2 초과 5 이하",
                "x>-2, x<=5",
                "x>-2 그리고 x≤5",
            ],
            "−2 < x ≤ 5",
        ),
        (&["x < 1/2 or x > 0.5", "x != 0.5", "(-inf,.5) U (.5,inf)"], "x < 0.5 or x > 0.5"),
        (&["x = 4", "x == 4", "[4,4]", "4~4"], "x = 4"),
        (&["none", "No x", "없음", "해 없음", "공집합"], ""),
        (&["x<3, x>5"], "x < 3 or x > 5"),
    ] {
        texts.iter().for_each(|text| assert_eq!(written(text).as_deref(), Some(meant), "{text}"));
    }
    assert!(read("any x", "x").unwrap().is_all());
    for text in ["", "3", "x", "y < 3", "x <", "x + 1 < 3", "x < 3 or"] {
        assert_eq!(written(text), None, "{text}");
    }
}
