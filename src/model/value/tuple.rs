//! A payoff for each player, packed into one [`Value`], so that it is stored, drawn and marked as
//! a number is. The payoffs share the numerator's bits and the denominator, and the exponent holds
//! their count. Only max-n searches such values.

use num_integer::Integer;

use super::Value;

pub const MOST_PLAYERS: usize = 6;
/// With the count added, far below the exponent of any number.
const MARK: i16 = i16::MIN;

fn bits_each(count: usize) -> u32 {
    (126 / count as u32).min(48)
}

impl Value {
    /// `None` for too few or too many payoffs, or for one that has too many digits.
    pub(crate) fn tuple(payoffs: &[Self]) -> Option<Self> {
        let count = Some(payoffs.len()).filter(|count| (2..=MOST_PLAYERS).contains(count))?;
        let (bits, mut common, mut packed) = (bits_each(count), 1_i64, 0_i128);
        for payoff in payoffs {
            let (_, below) = payoff.as_small_fraction().filter(|_| payoff.is_finite())?;
            common = common.checked_mul(below / common.gcd(&below))?;
        }
        for payoff in payoffs {
            let share =
                payoff.numerator * i128::from(common / payoff.denominator) + (1 << (bits - 1));
            packed = packed << bits | Some(share).filter(|share| (0..1 << bits).contains(share))?;
        }
        Some(Self { exponent: MARK + count as i16, ..Self::in_lowest_terms(packed, common) })
    }

    /// 0 for a plain number.
    #[inline(always)]
    pub(crate) fn payoff_count(self) -> usize {
        if self.exponent > MARK + MOST_PLAYERS as i16 { 0 } else { (self.exponent - MARK) as usize }
    }

    pub(crate) fn is_tuple(self) -> bool {
        self.payoff_count() > 0
    }

    /// That of the player with this number, from 0. A plain number is its own.
    pub(crate) fn payoff(self, seat: usize) -> Self {
        let Some(after) = self.payoff_count().checked_sub(seat + 1) else { return self };
        let bits = bits_each(self.payoff_count());
        let share =
            (self.numerator >> (bits * after as u32) & ((1 << bits) - 1)) - (1 << (bits - 1));
        Self::fraction(share, self.denominator.into()).unwrap_or(Self::ZERO)
    }

    /// Under max-n, the payoff of each player. Otherwise there are none.
    pub fn payoffs(self) -> Vec<Self> {
        (0..self.payoff_count()).map(|seat| self.payoff(seat)).collect()
    }

    /// `(1, 2, 6)`, with each payoff as `text` writes it.
    pub(super) fn tuple_text(self, text: fn(Self) -> String) -> String {
        format!("({})", self.payoffs().into_iter().map(text).collect::<Vec<_>>().join(", "))
    }
}

#[test]
fn payoffs_come_back_as_they_went_in() {
    let values =
        |texts: &[&str]| texts.iter().map(|text| text.parse().unwrap()).collect::<Vec<Value>>();
    for texts in [&["1", "-2"][..], &["-0.5", "1/3", "1000"], &["0", "-999999", "3", "4", "5", "6"]]
    {
        assert_eq!(Value::tuple(&values(texts)).unwrap().payoffs(), values(texts));
    }
    assert_eq!(Value::tuple(&values(&["-0.5", "1/3"])).unwrap().shown(), "(−0.5, 1/3)");
    for texts in [&["1"][..], &["1", "inf"], &["1", "1e30"], &["1"; 7]] {
        assert_eq!(Value::tuple(&values(texts)), None);
    }
}
