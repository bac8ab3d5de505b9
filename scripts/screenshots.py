"""Make the pictures in `screenshots/` from the real app: `python -m scripts.screenshots`."""

import asyncio
from pathlib import Path

from PIL import Image

from scripts.picture import canvas_of, picture
from scripts.scenes import SCENES
from scripts.stage import Scene, backstage, stage, type_keys, wait

FOLDER = Path(__file__).resolve().parents[1] / "screenshots"
SMALL, LARGE = (80, 24), (120, 40)
GALLERY = {
    "holdem": LARGE,
    "holdem-ranges": LARGE,
    "punto-banco": LARGE,
    "video-poker": LARGE,
    "menu": SMALL,
    "blackjack": SMALL,
    "blackjack-group": LARGE,
    "course": SMALL,
    "planner": LARGE,
    "daily-result": SMALL,
    "tournament-coach": SMALL,
    "tournament-podium": SMALL,
    "tour": LARGE,
}
# Ivy calls with a draw, asks the coach, goes all in, and makes her flush on the river.
DEMO = Scene(
    "",
    [
        *("play", "holdem", "Ivy", "--rivals", "timid,doubler,wild", "--deal"),
        "AH 4C KD KS QH 2D JC 9C KH 7H 2C 5S 3H",
    ],
    seed=6,
)
# What is typed, and for how many seconds the film then rests, once the cards are still.
DEMO_KEYS = [("", 1), ("\n", 1.5), ("c", 1), ("c", 1), ("c", 1), ("a", 3.5), ("c", 1.2), ("c", 4)]


async def still(name: str, size: tuple[int, int]) -> None:
    """One scene as a PNG."""
    scene = SCENES["tour-fork" if name == "tour" else name]
    app = stage(scene)
    async with app.run_test(size=size) as pilot:
        await type_keys(pilot, scene.keys)
        await pilot.pause()
        picture(canvas_of(app)).quantize(255).save(FOLDER / f"{name}.png", optimize=True)


async def film() -> None:
    """A hand of poker as a GIF, with the app's own animation."""
    app = stage(DEMO, animated=True)
    frames: list[tuple[float, Image.Image]] = []
    async with app.run_test(size=SMALL) as pilot:
        await type_keys(pilot, DEMO.keys)
        for keys, seconds in DEMO_KEYS:
            await type_keys(pilot, keys)
            end = app.clock.now() + seconds
            while (now := app.clock.now()) < end:
                end = now + seconds if app.front.playback.is_running else end
                frame = picture(canvas_of(app))
                if not frames or frame != frames[-1][1]:
                    frames.append((now, frame))
                await wait(pilot, 0.04)
    times, images = zip(*frames, strict=True)
    durations = [1000 * (b - a) for a, b in zip(times, [*times[1:], end], strict=True)]
    # With one palette for all, a frame stores only what changed.
    samples = images[:: len(images) // 12]
    strip = Image.new("RGB", (samples[0].width, samples[0].height * len(samples)))
    for index, sample in enumerate(samples):
        strip.paste(sample, (0, index * sample.height))
    palette = strip.quantize(255)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    first.save(FOLDER / "demo.gif", save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    for job in [*(still(*shot) for shot in GALLERY.items()), film()]:
        with backstage():
            asyncio.run(job)
