"""The reasons in words."""

from casino_tui.games.blackjack.rules import BlackjackRules, Holding, Verdict

_HOLDINGS = {
    Holding.NOTHING: "",
    Holding.HARD: "hard {total}",
    Holding.SOFT: "soft {total}",
    Holding.BLACKJACK: "Blackjack",
    Holding.BUST: "Bust",
    Holding.SURRENDERED: "Surrendered",
    Holding.EVEN_MONEY: "Even money",
}
_VERDICTS = {
    Verdict.EVEN_MONEY: "Even money",
    Verdict.BLACKJACKS_TIE: "Blackjacks tie",
    Verdict.DEALER_BLACKJACK: "Dealer blackjack",
    Verdict.BLACKJACK: "Blackjack pays {payout}",
    Verdict.SURRENDERED: "Surrendered",
    Verdict.BUST: "Bust",
    Verdict.DEALER_BUST: "Dealer busts",
    Verdict.HIGHER: "{mine} beats {theirs}",
    Verdict.LOWER: "{mine} loses to {theirs}",
    Verdict.PUSH: "Push at {mine}",
}


def holding_words(holding: Holding, total: int) -> str:
    """Such as `soft 18`."""
    return _HOLDINGS[holding].format(total=total)


def verdict_words(verdict: Verdict, mine: int, theirs: int, rules: BlackjackRules) -> str:
    """Such as `20 beats 18`."""
    return _VERDICTS[verdict].format(mine=mine, theirs=theirs, payout=rules.payout_words)
