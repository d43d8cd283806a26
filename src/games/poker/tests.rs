use super::*;
use crate::games::cards::read_cards;
use crate::games::cards::tests::{each_hand, hand};

fn odds(cards: &str) -> [i64; 3] {
    let odds = Odds::of(&read_cards(cards).unwrap()).unwrap();
    [odds.wins, odds.draws, odds.losses]
}

#[test]
fn the_odds_of_five_cards_are_the_known_ones() {
    assert_eq!(odds("AS AH 7D 4C 2S"), [1_481_217, 14_151, 38_571]);
    assert_eq!(odds("KS QH 9D 5C 3S"), [287_532, 170_637, 1_075_770]);
    assert_eq!(odds("7S 5H 4D 3C 2S"), [324, 1_536, 1_532_079]);
}

#[test]
fn counting_agrees_with_dealing_the_house_every_hand() {
    for held in ["9S 9H 9D 9C 2S", "2H 5H 9H JH AH", "8S 8H 8D KC KS", "6S 6H 3D 3C AS"] {
        let hand = hand(held);
        let own = PokerHand::of(&hand);
        let mut expected = [0; 3];
        each_hand(&Card::all().filter(|card| !hand.contains(card)).collect::<Vec<_>>(), |house| {
            expected[(PokerHand::of(house).cmp(&own) as isize + 1) as usize] += 1;
        });
        assert_eq!(odds(held), expected, "{held}");
    }
}

#[test]
fn the_odds_of_fewer_cards_cover_every_finish_once() {
    assert_eq!(odds("AS KH 7D 7C").iter().sum::<i64>(), 48 * 1_533_939);
    assert_eq!(odds("AS KH").iter().sum::<i64>(), 19_600 * 1_533_939);
    // Four of a kind draws with the other eleven ranks' fours, whatever the fifth card is.
    assert_eq!(odds("9S 9H 9D 9C"), [48 * (1_533_939 - 11 * 43), 48 * 11 * 43, 0]);
}

#[test]
fn advice_weighs_going_on_with_the_right_to_die_later() {
    let advice = |cards| Advice::on(&read_cards(cards).unwrap()).unwrap();
    let hopeless = advice("7S 5H 4D 3C 2S");
    assert_eq!((hopeless.best, hopeless.die), (Call::Die, -3));
    assert_eq!(hopeless.go, 4.0 * (324.0 - 1_532_079.0) / 1_533_939.0);
    assert_eq!(advice("AS AH").best, Call::Go);

    let weak = advice("7S 5H 4D 2C");
    let going_blindly = 4.0 * (weak.odds.wins - weak.odds.losses) as f64 / weak.odds.total() as f64;
    assert!(going_blindly + 0.3 < weak.go, "{weak:?}");
}

#[test]
fn each_ending_scores_its_chips_and_only_a_showdown_shows_the_house() {
    use Call::*;
    for (house, calls, status, chips) in [
        ("2H 2D 5C 6C 9C", &[Die][..], Status::Resigned, -1),
        ("2H 2D 5C 6C 9C", &[Go, Die], Status::Resigned, -2),
        ("2H 2D 5C 6C 9C", &[Go, Go, Die], Status::Resigned, -3),
        ("2H 2D 5C 6C 9C", &[Go, Go, Go], Status::Won, 4),
        ("7C 7D AC KC QC", &[Go, Go, Go], Status::Drawn, 0),
        ("8H 8D 5C 6C 9C", &[Go, Go, Go], Status::Lost, -4),
    ] {
        let setup = format!("7S 7H 2S 3S 4S {house}|Ada | Byron").parse().unwrap();
        let mut game = Poker::start(&setup).unwrap();
        for call in calls {
            assert!(game.view(Some(0), false).opponent_cards.is_none());
            game.play(call).unwrap();
        }
        assert_eq!((game.status(0), game.score(0)), (status, chips));
        assert_eq!(game.view(Some(0), true).opponent_cards.is_some(), status != Status::Resigned);
    }
}
