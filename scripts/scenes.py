"""Every screen worth a picture, by name."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from casino_tui.tour.run import Run, Try
from casino_tui.tournament.perks import Perk
from scripts.stage import PLAYERS, Scene

HANDS = Path(__file__).resolve().parents[1] / "tests" / "data" / "hands.phhs"
GROUP = ["Khosro", "Mara", "Teo", "Ivy", "Pia", "Sam", "李娜"]
LONG_NAMES = [f"{first} Featherstonehaugh-Okonkwo"[:30] for first in GROUP[:6]] + ["李娜" * 7]
LONG_NAMES = [name.ljust(30, "e") if name.isascii() else name for name in LONG_NAMES]
_SHOE = "pKhosro\nb25\n" + " " * 44

# Seat 1 splits eights into four hands, and seat 2 draws eleven cards.
_CROWDED = [
    *("play", "blackjack", *LONG_NAMES, "--deal"),
    "8S AS KH 9D 5C AH TD  6H  8H AD QS 9S 6D KC 7C  TS  "
    "8D 8C 3S 9H TC 2H 9C KD  AC AS AD AH 2S 2D 4C AC 2C  TH  9H",
]
_CROWDED_PLAY = "10\n" * 7 + "pppdsh"
_DAILY = "h\nd\nh\nh\np\ns\n" + "45\n·\n·" * 4
_PRACTISED = (
    "bIvy\n\n10\n" + "y·h·s·\n\ny·s·\n\n" * 9 + "\x1b\x1b\x1byvIvy\n5\n" + "12\n " * 8 + "\nn"
)
_SIXTEEN = ["play", "blackjack", "Ivy", "--deal", "TS 6D 6H TC 4S 2C"]
_SLIP = "10\nh·sn……"
_LOW_PAIR = ["play", "video-poker", "Ivy", "--deal", "8S 8H 3D 5C KS KD 2H 9C 4S"]
_NO_COMMISSION = ["play", "punto-banco", "Ivy", "--punto-rules", "no-commission"]
_FOUR = [
    *("play", "blackjack", *GROUP[:4], "--deal"),
    "6C 8D 5C 9C 5H  JD 8C AD QS 7H  7D 3S TH 6H",
]
_SIDE_BETS = "10\t\t\t5\t5\n" * 3 + "sss…"
_SIDE_BETS_DEAL = ["play", "blackjack", *GROUP[:3], "--deal", "QH 9S 7D 9C QD JD TC TS"]
_TOURNAMENT, _AT_PUNTO_BANCO = (
    ["tournament", game, "Ivy"] for game in ("blackjack", "punto-banco")
)
_KITCHEN_WON = "uIvy\n·\n500\nn·\n" + "·500\n·\n" * 2 + "·"
_FINAL_WON = "uIvy\n·\n·lm\ns·\n" + "·m\n·\n" * 2 + "·m\ns·\n" * 2
_FRIENDS = [*_AT_PUNTO_BANCO, "Teo", "Mara", "--rivals", "0"]
_LAST_HAND = [
    *(*_TOURNAMENT, "--rivals", "steady", "--hands", "2", "--deal"),
    "TS TH 9D 7S 9H 9C  KS TD 6C QS 9S TC",
]
_HOLDEM = ["play", "holdem", "Ivy"]
_POKER_CAST = "--rivals", "steady,wild,shark,chaser,copycat"
_SIDE_POT = [
    *("play", "holdem", "Mara", "Teo", "Ivy", "--rivals", "1", "--deal"),
    "AH KS QS 7C TH KD QD 2D KH 9H 4C 4S 2H",
]
_DRAWING = [*_HOLDEM, "--rivals", "wild", "--deal", "KD 9H QC 8H KH 7H 2C 4S JD"]
_A_BET_FACED = "\n·c·c·"
_POKER_TOURNAMENT = ["tournament", "holdem", "Ivy"]
_ROUTE = Run.new(0, 12)
_FAVOURS = Perk.COIN, Perk.EARLY, Perk.PEEK, Perk.SWAP, Perk.STREAK


def _run(marks: str, run: Run = _ROUTE) -> Run:
    """`*` is a win at the first of a stop's venues, and `x` a failure there."""
    for mark in marks:
        venue = run.route[run.stop][0]
        names = tuple(rival.name for rival in run.rivals(venue, "Ivy"))
        won = Try(venue, 1, True, names, (), 2150 + 340 * run.stop, given_away=0.01 * venue)
        why = f"{names[0]} beat you, and you needed 92 more chips."
        lost = Try(venue, 2, False, names[1:], names[:1], 1580, why, given_away=0)
        run = replace(run, tries=(*run.tries, won if mark == "*" else lost))
    return replace(run, favours=_FAVOURS[: run.stop], picked_at=run.stop)


def _on_tour(keys: str, *marks: str) -> Scene:
    return Scene(f"uIvy\n·{keys}", runs=[*map(_run, marks)])


SCENES = {
    "menu": Scene(),
    "menu-broke": Scene("pOz\n", players=PLAYERS + "Zed,lots,1\n"),
    "menu-greeting": Scene("pIvy\nb5\nn"),
    "help": Scene("pIvy\n?"),
    "sign-in": Scene("pKh"),
    "sign-in-slip": Scene("bIvy\nKhsro"),
    "punto-banco-welcome": Scene("pKhosro\nb"),
    "punto-banco": Scene(_SHOE + " " * 12 + "……", ["--punto-rules", "casino"]),
    "punto-banco-natural": Scene("pIvy\np100\n", ["--deal", "9S 2D KH 3C"]),
    "punto-banco-spots": Scene("b25\t5\t\t\t10", _NO_COMMISSION),
    "punto-banco-side-bets": Scene(
        "b25\t5\t5\t\t\t10\n", [*_NO_COMMISSION, "--deal", "KS 2D KH 4C QS"]
    ),
    "punto-banco-spots-crowded": Scene(
        "p5\t2\nb20\t\t5", ["play", "punto-banco", *LONG_NAMES, "--punto-rules", "casino"]
    ),
    "punto-banco-group": Scene("p5\nb20\nt2\nb100\nop10\nb15\n", ["play", "punto-banco", *GROUP]),
    "punto-banco-crowded": Scene("p5\nb20\nt2\nb100\no", ["play", "punto-banco", *LONG_NAMES]),
    "roads": Scene(_SHOE + " " * 20 + "v……", ["--punto-rules", "casino"]),
    "seating-known": Scene("pIvy\nb5\nnb"),
    "seating": Scene("bIvy\nTeo\nPia"),
    "blackjack-betting": Scene("bIvy\n\n"),
    "blackjack": Scene("bIvy\n\n25\nck", ["--deal", "9S KD 7H 8C"]),
    "blackjack-split": Scene("bIvy\n\n10\npds", ["--deal", "8S 6D 8H KC 3D TS 9C 5H"]),
    "blackjack-insurance": Scene("bIvy\n\n10\na", ["--deal", "TS AD 9H 5C"]),
    "blackjack-group": Scene(
        "10\n25\n50\nsh", ["play", "blackjack", *GROUP[:3], "--deal", "KS AS 7D 9C QH JD 4C 8S 3H"]
    ),
    "blackjack-natural": Scene("bIvy\n\nm\n", ["--deal", "AS 9D KH 7C"]),
    "blackjack-four": Scene("10\n25\n50\n141\nhps", _FOUR),
    "blackjack-four-result": Scene("10\n25\n50\n141\nhpssss", _FOUR),
    "blackjack-seven": Scene("10\n" * 7 + "s", ["play", "blackjack", *GROUP, "--deal", "TS 8H"]),
    "blackjack-crowded": Scene(_CROWDED_PLAY + "ss" + "h" * 8, _CROWDED),
    "blackjack-crowded-result": Scene(_CROWDED_PLAY + "ss" + "h" * 9 + "sssdr………", _CROWDED),
    "blackjack-spots": Scene("25\t10\t\t5\t", ["play", "blackjack", "Ivy"]),
    "blackjack-spots-group": Scene("25\t10\n5\t\t\t2", ["play", "blackjack", *GROUP[:3]]),
    "blackjack-side-bets": Scene(
        "25\t\t\t5\t5\nys", ["play", "blackjack", "Ivy", "--deal", "QH AH QD 8S"]
    ),
    "blackjack-side-bets-group": Scene(_SIDE_BETS, _SIDE_BETS_DEAL),
    "bet-sheet": Scene(_SIDE_BETS + "i", _SIDE_BETS_DEAL),
    "blackjack-european": Scene(
        "25\t10\t\t5\nk", ["play", "blackjack", "Ivy", "--table", "european", "--computers", "2"]
    ),
    "blackjack-lesson": Scene("f\ns\nh", ["play", "blackjack", "Pia"]),
    "blackjack-newcomer": Scene("\n", ["play", "blackjack", "Pia", "--deal", "9S KD 7H 8C"]),
    "punto-banco-lesson": Scene("fp\nb\n", ["play", "punto-banco", "Pia"]),
    "punto-banco-rules": Scene("g", ["play", "punto-banco", "Ivy"]),
    "tables": Scene("og↓"),
    "standings": Scene(
        "10\n25\n50\nsssn", ["play", "blackjack", *GROUP[:3], "--deal", "KS 9S 7D 9C QH JD 4C TS"]
    ),
    "standings-tied": Scene(
        "p5\n" * 5 + "b5\nn", ["play", "punto-banco", *GROUP[:6], "--deal", "9S 2D KH 3C"]
    ),
    "chart": Scene("bIvy\n\n25\nv", ["--deal", "9S KD 7H 8C"]),
    "barrel-count": Scene("g4"),
    "barrel-names": Scene("g4\nIvy\n\nTe"),
    "barrel": Scene("g4\nIvy\nTeo\n\nMara\n1"),
    "barrel-crowded": Scene("k", ["play", "barrel", *LONG_NAMES, ""]),
    "barrel-winner": Scene("g8\nIvy\nTeo\n\n\n\n\n\n\nk"),
    "barrel-odds": Scene("kkky" + "a", ["play", "barrel", *GROUP[:4]], seed=3),
    "barrel-standings": Scene("kkkkykkkkn………", ["play", "barrel", *GROUP[:3], ""], seed=3),
    "holdem-welcome": Scene("hPia\n"),
    "holdem": Scene(
        "\n·c·c·↑",
        [*_HOLDEM, *_POKER_CAST, "--deal", "KH 8C 6D AC JS 5S QH 8D 7D 3D TS 4S KS 9H 4H"],
    ),
    "holdem-coach": Scene(_A_BET_FACED + "a", _DRAWING),
    "holdem-ranges": Scene(_A_BET_FACED + "v", _DRAWING),
    "holdem-drill": Scene("to·f·\n·c"),
    "review-holdem": Scene("\n·m\n……\x1b·i·f", [*_HOLDEM, "--deal", "7C AS KS QS JS TS 2D"]),
    "review-file": Scene("", ["review", str(HANDS), "--player", "Ivy"]),
    "holdem-showdown": Scene("\n·m\n·m\n·c……", _SIDE_POT),
    "holdem-friends": Scene("\n·6\n·c", ["play", "holdem", *LONG_NAMES[:5], LONG_NAMES[6]]),
    "holdem-aquarium": Scene("r4·\n·c", _HOLDEM, players="Ivy,48250,21\n"),
    "holdem-rooms": Scene("r→", _HOLDEM),
    "holdem-ranking": Scene("\n·h", _HOLDEM),
    "holdem-lesson": Scene("f\n· ·\n· ", ["play", "holdem", "Pia"]),
    "holdem-tournament": Scene("c·" * 4, _POKER_TOURNAMENT),
    "holdem-podium": Scene(
        "m\n·\n·\n", [*_POKER_TOURNAMENT, "--rivals", "shark,wild", "--deal", "KS AS 7C KH AH 2D"]
    ),
    "replay-holdem": Scene("\n·m\n·m\n·c……\x1b·\n·snTeo\n·o" + "→" * 9, _SIDE_POT),
    "tonight": Scene(
        "10\n25\n50\nsssnp" + "p5\nb9\nt2\nngkkknw……",
        ["play", "blackjack", *GROUP[:3], "--deal", "KS 9S 7D 9C QH JD 4C TS"],
    ),
    "renaming": Scene("snTeo\nrTheo"),
    "removal": Scene("snTeo\ndye"),
    "rename": Scene("snTeo\nrTheo\n"),
    "video-poker-betting": Scene("vIvy\n25"),
    "video-poker": Scene("vIvy\n25\n124a", ["--deal", "KH QH 7S JH 7D"]),
    "video-poker-royal": Scene("vIvy\n25\n124\n…", ["--deal", "KH QH 7S JH 7D AH TH"]),
    "video-poker-deuces": Scene(
        "vIvy\nc\n15\n", ["--paytable", "deuces", "--deal", "2C 9H 9S 4D KH 2S 7C 8C"]
    ),
    "video-poker-bonus": Scene(
        "vIvy\n\n12", ["--paytable", "double-double-9-6", "--ascii", "--deal", "AC AH"]
    ),
    "video-poker-lesson": Scene("vIvy\n·f·\n·1·3·\n·\n·1·2"),
    "hold-drill": Scene("td12\n"),
    "search": Scene("s"),
    "look-up": Scene("snM"),
    "top-player": Scene("st"),
    "no-such-player": Scene("snMaro\n"),
    "profile": Scene(_SHOE + "nbKhosro\n\n50\n·s·s·n………snKhosro\n", ["--deal", "2S 9D"]),
    "profile-skill": Scene(_PRACTISED + "……snIvy\ns"),
    "profile-medals": Scene(_PRACTISED + f"dIvy\n{_DAILY}\n………snIvy\nm→"),
    "daily-name": Scene("d"),
    "daily": Scene("dIvy\n"),
    "daily-values": Scene("dIvy\ns\nh"),
    "daily-poker": Scene(f"dIvy\n{_DAILY[:15]}"),
    "daily-result": Scene(f"dTeo\n{_DAILY.replace('45', '3')}nMara\n{_DAILY}……"),
    "daily-calendar": Scene(f"dIvy\n{_DAILY}……·e·\n·s\ns\ns\ns\ns\ns\n·" + "\n·\n·" * 4 + "\n←"),
    "profile-cabinet": Scene("snIvy\nc"),
    "profile-no-tournaments": Scene("snIvy\nt"),
    "profile-mistakes": Scene(_PRACTISED + "……snIvy\nf↓"),
    "round-as-text": Scene("r·snOz\no", ["play", "blackjack", "Oz"]),
    "review-offer": Scene(_SLIP, _SIXTEEN),
    "review-blackjack": Scene(_SLIP + "·i", _SIXTEEN),
    "review-blackjack-answered": Scene(_SLIP + "·i·s", _SIXTEEN),
    "review-video-poker": Scene("10\n5\nn……·i·12\n", _LOW_PAIR),
    "review-all-holds": Scene("10\n5\nn……·i·12\na", _LOW_PAIR),
    "review-tournament": Scene("t500\n·\n……i·200\n", [*_AT_PUNTO_BANCO, "--hands", "1"]),
    "replay-blackjack": Scene(_SLIP + "·snIvy\no→→→→→", _SIXTEEN),
    "replay-video-poker": Scene("10\n5\nn……snIvy\no→→", _LOW_PAIR),
    "replay-punto-banco": Scene("pIvy\nb25\nn……snIvy\no" + "→" * 7),
    "replay-barrel": Scene("1·kn……snIvy\no" + "→" * 6, ["play", "barrel", "Ivy"]),
    "profile-empty": Scene("snIvy\n"),
    "leaderboard": Scene("sl↓"),
    "trainer": Scene("t"),
    "my-mistakes": Scene(_PRACTISED + "·t·x·\n·s·\x1b……"),
    "my-mistakes-drill": Scene("bIvy\n\n10\ns·n·t·x·\n·s", ["--deal", "9S 7D 6H TC"]),
    "my-mistakes-poker": Scene("vIvy\n5\n1\nn·t·x·\n·1\n", ["--deal", "KH 7S 7D 4C 9S"]),
    "last-hands": Scene("t·u…"),
    "last-hands-answer": Scene("t·u…b250\n"),
    "strategy-drill": Scene("tmh·hs"),
    "record": Scene("tm" + "h·\ns·\nd·\n" * 20 + "\x1b"),
    "counting-drill": Scene("tt\n" + " " * 10 + "0\n"),
    "indices": Scene("tmvi"),
    "course": Scene(
        "tl1\n" + "s\n" * 6 + "\x1b\x1b24\n" + (" " * 47 + "0\n·\n·\n") * 2 + "\x1b\x1b"
    ),
    "lesson-strategy": Scene("tl1"),
    "lesson-count": Scene("tl2"),
    "lesson-true-count": Scene("tl4"),
    "lesson-indices": Scene("tl5"),
    "lesson-bets": Scene("tl6"),
    "quiz-hands": Scene("tl23\n    99\n"),
    "quiz-tray": Scene("tl3\n1\n"),
    "quiz-bet": Scene("tl6\n4"),
    "quiz-index": Scene("tl5\nh"),
    "quiz-report": Scene("tl4\n" + "99\n·\n" * 20),
    "test": Scene("tl7\n1\nn"),
    "test-report": Scene(
        "tl7\n8\ns\n0\n" + "8\ns\n" * 3 + "0\n" + "8\ns\n" * 2 + "8\n·\n8\ns\n0\n", ["--decks", "2"]
    ),
    "trip": Scene("tn"),
    "planner": Scene("tnc"),
    "coach-lesson": Scene("bIvy\n\n25\nh", ["--deal", "9S 5D 5H 8C 2C"]),
    "coach-index": Scene(
        "25\n10\nsk" + "a",
        ["play", "blackjack", "Teo", "Ivy", "--decks", "1", "--deal", "4D 9S 3D 6C 3H 8C"],
    ),
    "tournament-setup": Scene("c"),
    "tournament-setup-full": Scene("c↓↓6↓↓→"),
    "tournament-bet": Scene("200\ns\n250", _TOURNAMENT),
    "tournament-coach": Scene("200\ns\na", [*_TOURNAMENT, "--hands", "2"]),
    "tournament-cards": Scene("200\n", _TOURNAMENT),
    "tournament-doubling": Scene("100\ns\n·200\na", _LAST_HAND),
    "tournament-seven": Scene("200\ns", [*_TOURNAMENT, "--rivals", "6", "--knockout"]),
    "tournament-seven-cards": Scene("199\n", [*_TOURNAMENT, "--rivals", "6"]),
    "tournament-long-names": Scene("10\n" * 7, ["tournament", "blackjack", *LONG_NAMES]),
    "tournament-heads-up": Scene("p300\n", [*_AT_PUNTO_BANCO, "--rivals", "shark"]),
    "tournament-sides": Scene("p300\n\nt50", _AT_PUNTO_BANCO),
    "tournament-secret": Scene("300\n40", [*_FRIENDS, "--hands", "1", "--secret-last-bet"]),
    "tournament-podium": Scene("p300\n" + "\n" * 9 + "……", [*_AT_PUNTO_BANCO, "--hands", "5"]),
    "tournament-friends": Scene("p300\nb200\nt50\n\n" * 2 + "……", [*_FRIENDS, "--hands", "2"]),
    "tournament-waiting": Scene("200\ns\x1bc", _TOURNAMENT),
    "tour": Scene("uIvy\n"),
    "tour-table": Scene("uIvy\n·\n"),
    "tour-code": Scene("uIvy\nf7KQ-4M2-XDA\n"),
    "tour-podium": Scene(_KITCHEN_WON + "…"),
    "tour-favours": Scene(_KITCHEN_WON + "…\n→"),
    "tour-fork": _on_tour("→", "**x*"),
    "tour-keyhole": _on_tour("\n·l500\n·e", "*****"),
    "tour-sides": _on_tour("→\n·e", "***"),
    "tour-poker": _on_tour("\n", "***"),
    "tour-over": _on_tour("gyes\n", "**x*x"),
    "tour-champion": Scene(_FINAL_WON + "…·\n…", runs=[replace(_run("*****"), seed=4)]),
    "tour-past-runs": _on_tour("r↓", "*x*xx", "**x****", "x*xx"),
    "tour-day": Scene("uIvy\n·d", runs=[_run("**x*xx", Run.of_the_day(date(2026, 5, 1)))]),
    "you": Scene("yIvy\n", runs=[_run("**x****")]),
    "you-new": Scene("yNell\n"),
    "face": Scene("yIvy\n·f↓→↓↓→"),
    "profile-tournaments": Scene("p300\n\n\nsnIvy\n\t\t\t……", [*_AT_PUNTO_BANCO, "--hands", "1"]),
    "options": Scene("o↓↓"),
    "theme-ivory": Scene("o↑↑↑↑←↓↓→\x1b" + _SHOE),
    "theme-sapphire": Scene("o↑↑↑↑→\x1bbIvy\n\n25\n", ["--deal", "AS KD 7H 8C"]),
    "theme-burgundy": Scene("o↑↑↑↑→→\x1b"),
    "ascii": Scene(_SHOE, ["--ascii"]),
    "ascii-blackjack": Scene("10\n25\n50\n141\nhps", [*_FOUR, "--ascii"]),
}
