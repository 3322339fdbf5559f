"""What is lettered on the map, read off the canvas as it is drawn."""

from itertools import combinations

from entrepot.systems.land.sight import reveal
from tests.three_lands import ThreeLands

# Words are engraved on small canvases, which are then stamped on the map.
READ_THE_MAP = """{
  const pen = CanvasRenderingContext2D.prototype;
  const { fillText, drawImage } = pen;
  pen.fillText = function (text, x, y) {
    const ink = this.measureText(text);
    const [from, to] = [
      { x: x - ink.actualBoundingBoxLeft, y: y - ink.actualBoundingBoxAscent },
      { x: x + ink.actualBoundingBoxRight, y: y + ink.actualBoundingBoxDescent },
    ].map((corner) => this.getTransform().transformPoint(corner));
    const isWhole = from.x >= 0 && to.x <= this.canvas.width;
    if (text) (this.canvas.words ??= []).push({ text, from, to, isWhole });
    fillText.call(this, text, x, y);
  };
  let lettered = [];
  pen.drawImage = function (picture, ...box) {
    const isOnMap = this.canvas.matches(".MapCanvas_map");
    const isStamp = isOnMap && picture.getContext("2d").getContextAttributes().alpha;
    for (const { text, from, to, isWhole } of (isStamp && picture.words) || []) {
      const [x, y] = box;
      lettered.push([text, isWhole, from.x + x, from.y + y, to.x + x, to.y + y]);
    }
    drawImage.call(this, picture, ...box);
  };
  new MutationObserver(() => ([window.lettered, lettered] = [lettered, []])).observe(document, {
    subtree: true,
    attributeFilter: ["data-drawn"],
  });
}"""


def crowded_coast():
    game = ThreeLands()
    game.capital.name = "Saint Mary of the Long Sands"
    game.outpost(3, 6).name = "Fort Good Expectation"
    game.deposit("gold_ore", (3, 4), (4, 4), (5, 4), (4, 7), (5, 7))
    game.mark(4, 4, resource="prime_tobacco")
    reveal(game.world, 0, range(game.world.grid.size))
    return game


def lettering(player):
    """The words on the map, none of which may be cut off or lie on another."""
    player.settle(".MapCanvas_map[aria-busy=true]")
    words = player.page.evaluate("lettered")
    assert [text for text, is_whole, *_ in words if not is_whole] == []
    for (one, _, *a), (other, _, *b) in combinations(words, 2):
        is_apart = a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
        assert is_apart, f"{one} lies on {other}"
    return [text for text, *_ in words]


def test_no_word_on_the_map_is_cut_off_or_covered_under_any_lens_or_zoom(player):
    game = crowded_coast()
    player.context.add_init_script(READ_THE_MAP)
    player.open(game.world)
    names = {site.name for site in game.world.settlements_of(0)}
    seen = set()

    for _ in range(2):
        for _ in range(player.page.locator(".Minimap_lenses button").count() + 1):
            words = lettering(player)
            assert names <= set(words)
            seen.update(words)
            player.press("o")
        player.press("-", "-")

    rules = game.world.rules
    assert {rules.goods["gold_ore"].name, "More tobacco"} <= seen
    assert [word for word in seen if "_" in word] == []
