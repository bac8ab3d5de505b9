from collections import Counter
from dataclasses import FrozenInstanceError
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from casino_tui.cards import PACK, Card, Deck, Hand, Pile, Rank, Suit, count_points, full_shoe
from casino_tui.errors import Refusal


def pile(text):
    return Pile(Card.parse_all(text))


def test_a_card_has_a_short_and_a_long_form():
    card = Card(Rank.QUEEN, Suit.HEARTS)
    assert (str(card), card.long_name, card.points) == ("Q♥", "Queen of Hearts", 10)


@pytest.mark.parametrize("text", ["TH", "th", "10H", " 10♥ "])
def test_a_card_is_parsed_in_any_spelling(text):
    assert Card.parse(text) == Card(Rank.TEN, Suit.HEARTS)


def test_every_card_parses_from_its_short_form():
    assert [Card.parse(str(card)) for card in PACK] == list(PACK)


@pytest.mark.parametrize("text", ["", "Q", "H", "1H", "11S", "QX", "QHH"])
def test_what_is_no_card_is_refused(text):
    with pytest.raises(Refusal, match="not a card"):
        Card.parse(text)


def test_ranks_are_parsed_too():
    assert Rank.parse("t") is Rank.TEN
    with pytest.raises(Refusal, match="not a rank"):
        Rank.parse("1")


def test_cards_are_immutable_hashable_and_ordered():
    assert len(set(PACK * 2)) == 52
    assert Card.parse("AS") < Card.parse("2C") < Card.parse("2D")
    with pytest.raises(FrozenInstanceError):
        Card.parse("AS").rank = Rank.TWO


def test_counting_by_value():
    assert count_points(pile("AS KH TD 9C")) == (1, 0, 0, 0, 0, 0, 0, 0, 1, 2)
    assert full_shoe(2) == (8,) * 9 + (32,)


def test_add_remove_replace_and_draw():
    cards = pile("AS 2S")
    cards.add(*pile("3S AS"))
    cards.remove(Card.parse("AS"))
    assert cards.replace(1, Card.parse("KH")) == Card.parse("3S")
    assert cards.draw() == Card.parse("2S")
    assert (str(cards), len(cards), cards[0], repr(cards)) == (
        "K♥ A♠",
        2,
        Card.parse("KH"),
        "<Pile K♥ A♠>",
    )


def test_a_missing_card_and_an_empty_pile_are_refused():
    with pytest.raises(Refusal, match="not in this pile"):
        pile("AS").remove(Card.parse("2S"))
    with pytest.raises(Refusal, match="no card left"):
        Pile().draw()


def test_sort_search_split_and_group():
    cards = pile("KH 2S 2H AS")
    assert str(cards.search(lambda card: card.suit is Suit.HEARTS)) == "K♥ 2♥"
    assert [str(half) for half in cards.split()] == ["K♥ 2♠", "2♥ A♠"]
    assert [str(half) for half in cards.split(1)] == ["K♥", "2♠ 2♥ A♠"]
    assert str(cards.group(lambda card: card.rank)[Rank.TWO]) == "2♠ 2♥"
    assert str(cards) == "K♥ 2♠ 2♥ A♠"
    cards.sort()
    assert str(cards) == "A♠ 2♥ 2♠ K♥"
    cards.sort(key=lambda card: card.suit, reverse=True)
    assert str(cards) == "A♠ 2♠ 2♥ K♥"


def test_a_pile_holds_any_kind_of_card():
    assert {k: list(v) for k, v in Pile(["ab", "c", "de"]).group(len).items()} == {
        2: ["ab", "de"],
        1: ["c"],
    }


def test_a_seed_fixes_the_shuffle():
    assert list(Deck(Random(1))) == list(Deck(Random(1))) != list(Deck(Random(2)))


def test_stacking_moves_cards_and_adds_none():
    deck = Deck(Random(1), 2)
    deck.move_to_top(Card.parse_all("AS TH AS"))
    assert str(deck).startswith("A♠ 10♥ A♠")
    before = list(deck)
    with pytest.raises(Refusal, match="holds 2 of A♠, not 3"):
        deck.move_to_top(Card.parse_all("AS AS AS"))
    assert list(deck) == before
    assert Counter(deck) == Counter(PACK * 2)


def test_a_deck_is_dealt_to_its_last_card_and_then_restored():
    deck = Deck(Random(1))
    assert len({deck.deal() for _ in range(52)}) == 52
    deck.end_round()
    assert len(deck) == 0
    deck.deal()
    assert len(deck) == 51


def test_cards_on_the_table_miss_a_mid_round_shuffle_and_return_after_it():
    deck = Deck(Random(1))
    for _ in range(50):
        deck.deal()
    deck.end_round()
    last_two, next_two = [deck.deal(), deck.deal()], [deck.deal(), deck.deal()]
    assert deck.ran_out
    assert set(deck) == set(PACK) - {*last_two, *next_two}
    deck.end_round()
    assert set(deck) == set(PACK) - set(next_two)


def test_with_no_discards_a_new_pack_is_opened():
    deck = Deck(Random(1))
    for _ in range(53):
        deck.deal()
    assert len(deck) == 51
    deck.reset()
    assert sorted(deck) == sorted(PACK)


def test_returned_cards_are_as_likely_as_any_to_come_next():
    deck, rounds, again = Deck(Random(1)), 5200, 0
    last = set()
    for _ in range(rounds):
        dealt = {deck.deal() for _ in range(5)}
        again += len(dealt & last)
        last = dealt
        deck.return_dealt()
    assert sorted(deck) == sorted(PACK)
    assert again == pytest.approx(rounds * 5 * 5 / 52, rel=0.06)


def test_a_deck_needs_a_pack_and_a_hand_needs_a_game():
    with pytest.raises(ValueError, match="at least one"):
        Deck(Random(1), 0)
    with pytest.raises(TypeError):
        Hand()


@given(st.integers(), st.integers(1, 2), st.lists(st.integers(0, 30), max_size=20))
def test_no_card_is_ever_lost_or_doubled(seed, packs, rounds):
    deck = Deck(Random(seed), packs)
    for cards in rounds:
        dealt = [deck.deal() for _ in range(cards)]
        assert max(Counter(dealt).values(), default=0) <= packs
        assert Counter([*deck, *deck.on_table, *deck.discards]) == Counter(PACK * packs)
        deck.end_round()
        assert Counter([*deck, *deck.discards]) == Counter(PACK * packs)


@given(st.lists(st.sampled_from(PACK)), st.integers(0, 60), st.integers())
def test_no_pile_operation_loses_a_card(cards, at, seed):
    heap = Pile(cards)
    heap.shuffle(Random(seed))
    top, rest = heap.split(at)
    grouped = [card for group in heap.group(lambda card: card.suit).values() for card in group]
    assert sorted([*top, *rest]) == sorted(grouped) == sorted(cards)
