use std::collections::BTreeMap;

use super::*;
use crate::games::draws::Seed;

#[test]
fn all_hands_fall_into_the_five_poker_classes_in_the_known_numbers() {
    let mut classes = [0; 5];
    each_hand(&Card::all().collect::<Vec<_>>(), |hand| {
        classes[usize::from(PokerHand::of(hand).class() - 1)] += 1;
    });
    assert_eq!(classes, [1_312_740, 1_221_792, 58_656, 5_148, 624]);
}

#[test]
fn a_poker_hand_takes_its_best_class() {
    for (held, name) in [
        ("7S 7H 7D KC KS", "7 triple"),
        ("AS AH KD KC 2S", "ace pair"),
        ("6S 7H 8D 9C 10S", "10 top"),
        ("AS 2H 3D 4C 5S", "ace top"),
        ("9H 10H JH QH KH", "flush"),
        ("2S 2H 2D 2C AS", "four of a kind"),
    ] {
        assert_eq!(PokerHand::of(&hand(held)).name().for_terminal(), name);
    }
}

/// Counts the pairs of hands that draw. First hands with the same `shape` have equally many
/// second hands of their value, so one of each shape stands for all.
fn chance_of_a_draw<K: Ord>(contest: Contest, shape: impl Fn(&Hand) -> K) -> (u128, u128) {
    let mut shapes = BTreeMap::new();
    each_hand(&Card::all().collect::<Vec<_>>(), |hand| {
        shapes.entry(shape(hand)).or_insert((*hand, 0)).1 += 1;
    });
    let mut draws = 0;
    for (first, alike) in shapes.into_values() {
        let value = contest.value(&first);
        // A card that lifts a hand above this value by itself cannot be in a drawn hand.
        let can_draw = |card: &Card| {
            contest == Contest::Equal
                || contest.compare([contest.value(&[*card; 5]), value]).is_le()
        };
        let left: Vec<Card> =
            Card::all().filter(|it| !first.contains(it) && can_draw(it)).collect();
        each_hand(&left, |second| draws += alike * u128::from(contest.value(second) == value));
    }
    (draws, 2_598_960 * 1_533_939)
}

#[test]
fn the_chances_of_a_drawn_round_are_exactly_the_known_fractions() {
    let assert_is = |(draws, pairs), numerator: u128, denominator: u128| {
        assert_eq!(draws * denominator, pairs * numerator);
    };
    for contest in [Contest::Highest(Ace::Low), Contest::Lowest(Ace::Low)] {
        let shape = |hand: &Hand| {
            let value = contest.value(hand);
            (value, hand.iter().filter(|card| card.rank().ace_low() == value).count())
        };
        assert_is(chance_of_a_draw(contest, shape), 6_753_363, 38_720_339);
    }
    let matches = |hand: &Hand| {
        hand.iter().flat_map(|one| hand.iter().filter(|other| one.rank() == other.rank())).count()
    };
    assert_is(chance_of_a_draw(Contest::Equal, matches), 55_920_325, 116_161_017);
    let briscola = Contest::Briscola(Ace::Low, Suit::Spades);
    assert_is(chance_of_a_draw(briscola, |hand| briscola.value(hand)), 65_379, 1_626_905);
}

#[test]
fn every_card_is_read_back_from_its_code_and_both_its_names_in_any_case() {
    for card in Card::all() {
        for typed in [card.to_string(), card.name(Naming::English), card.name(Naming::Italian)] {
            assert_eq!(read_cards(&typed.to_uppercase()).unwrap(), [card]);
            assert_eq!(read_cards(&typed.to_lowercase()).unwrap(), [card]);
        }
    }
    assert_eq!(codes(&read_cards("th, 2 of clubs;donna di picche\tA♦").unwrap()), "10H 2C QS AD");
}

#[test]
fn a_shuffle_makes_every_card_equally_likely_in_every_place() {
    const SHUFFLES: usize = 26_000;
    // Chi-squared over the whole table: its mean is 52 * 51, and its deviation about 73.
    const LIKELY: std::ops::Range<f64> = 2360.0..2950.0;
    let mut draws = Seed::new("fair").unwrap().draws("test", 0);
    let mut seen = [[0.0; DECK_SIZE]; DECK_SIZE];
    for _ in 0..SHUFFLES {
        for (place, card) in Deck::shuffled(&mut draws).draw(DECK_SIZE).unwrap().iter().enumerate()
        {
            seen[place][usize::from(card.number())] += 1.0;
        }
    }
    let expected = (SHUFFLES / DECK_SIZE) as f64;
    let spread: f64 =
        seen.as_flattened().iter().map(|count| (count - expected).powi(2) / expected).sum();
    assert!(LIKELY.contains(&spread), "{spread}");
}

pub fn hand(typed: &str) -> Hand {
    hand_of(read_cards(typed).unwrap()).unwrap()
}

/// Every five of `cards`.
pub fn each_hand(cards: &[Card], mut visit: impl FnMut(&Hand)) {
    for e in 0..cards.len() {
        for d in 0..e {
            for c in 0..d {
                for b in 0..c {
                    for a in 0..b {
                        visit(&[cards[a], cards[b], cards[c], cards[d], cards[e]]);
                    }
                }
            }
        }
    }
}
