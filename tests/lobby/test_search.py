"""Search: the most wins, a name, the leaderboard and a profile."""

from casino_tui.store import Entry
from tests.support import NOON, D, casino, write


async def test_search_on_an_empty_file():
    async with casino(players="") as user:
        assert "no players yet" in await user.type("st")
        assert "no player named Ivy" in await user.type("\nsnIvy\n")
        assert "nobody to show" in await user.type("\nsl\n")
        assert "Play money only" in await user.type("\x1bb")


async def test_search_shows_the_file_as_it_is_now():
    async with casino() as user:
        screen = await user.type("st")
        assert ("Khosro" in screen, "Ivy" in screen, "Teo" in screen) == (True, True, False)
        write("Marta,12.50,99\n")
        assert "Marta has the most wins: 99" in await user.type("\x1bt")
        assert "Did you mean" in await user.type("\nsnMara\n")
        assert "Balance $12.50   Wins 99" in await user.type("1")


async def test_the_leaderboard_orders_filters_scrolls_and_opens_a_profile():
    players = "".join(f"P{n},{1000 - n},{n}\n" for n in range(100))
    async with casino(players=players) as user:
        assert "▸ 1  P99" in await user.type("sl")
        assert "▸ 1  P0" in await user.type("\t")
        assert "▸ 31  P30" in await user.type("↓" * 30)
        assert "11 players" in await user.type("p7")
        assert "Rank 30 of 100" in await user.type("↓\n")


async def test_the_profile_has_all_three_games():
    async with casino("--deal", "KS 2D 4H AS 3C 6H") as user:
        await user.type("pTeo\nb10\nnbTeo\n\n\n\x1by")
        screen = await user.type("g2\nTeo\n\nknsnTeo\n")
        assert all(
            words in screen
            for words in ("Punto Banco", "Blackjack", "Gift Card Barrel", "Luck", "Banker 2♦ A♠ 6♥")
        )


async def test_a_round_of_an_unknown_game_is_no_restart():
    async with casino() as user:
        user.app.casino.cashier.history.rounds.record(
            [Entry(NOON, "Teo", "brag", bet=D(5), net=D(5))]
        )
        screen = await user.type("snTeo\n")
        assert ("$5 Brag" in screen, "Restart" in screen) == (True, False)
