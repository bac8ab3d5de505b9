"""A playing card in lines and characters, for a terminal without Unicode or without colour."""

from casino_tui.cards import Card, Rank
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.pixels import Pixels

# By the height of the field, for each rank: the rows with two pips, and the rows with one.
_PIPS = {
    5: ("/04", "/024", "04/", "04/2", "024/", "024/1", "024/13", "0134/2", "01234/"),
    7: ("/06", "/036", "06/", "06/3", "036/", "036/1", "036/15", "0246/3", "0246/15"),
}
_COURT = {
    Rank.JACK: (" __/7", "(. .)", "/\\-/\\"),
    Rank.QUEEN: ("o.O.o", "(^ ^)", ")\\-/("),
    Rank.KING: ("WWWWW", "(o o)", "/###\\"),
}


def draw_outlined(
    canvas: Canvas, card: Card | None, colour: str, showing: int, figure: Pixels | None
) -> None:
    """Fill the canvas with a card or a back. If only some columns are `showing`, just its index."""
    canvas.fill("ink on paper")
    canvas.frame(ink="ink")
    face = canvas.part(1, 1, canvas.width - 2, canvas.height - 2)
    if card is None:
        face.fill(colour, "░")
        return
    rank, pip = card.rank.symbol, card.suit.symbol
    face.stamp(0, 0, rank, f"{colour} bold")
    if showing or face.height < 4:
        face.stamp(0, 1, pip, colour)
        return
    face.stamp(face.width - 1, 0, pip, colour)
    face = face.part(0, 1)
    field = face.middle(min(face.width - 2, 7), 7 if face.height >= 7 else 5)
    if figure and not face.look.ascii:
        face.middle(len(figure[0]), (len(figure) + 1) // 2).silhouette(0, 0, figure, colour)
    elif card.rank in _COURT:
        portrait = face.middle(5, 3)
        for y, row in enumerate(_COURT[card.rank]):
            portrait.stamp(0, y, row, colour)
    elif card.rank is Rank.ACE or field.height not in _PIPS:
        face.stamp(face.width // 2, (face.height - 1) // 2, pip, colour)
    else:
        pairs, singles = _PIPS[field.height][card.rank - 2].split("/")
        for row in pairs:
            field.stamp(0, int(row), pip + " " * (field.width - 2) + pip, colour)
        for row in singles:
            field.stamp(field.width // 2, int(row), pip, colour)
