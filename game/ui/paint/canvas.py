"""A frame is a list of sprites. Only the parts that differ from the last frame are painted."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.ui.paint.stage import Point, stage

CENTRE, LEFT, RIGHT, TOP_LEFT = (0.5, 0.5), (0.0, 0.5), (1.0, 0.5), (0.0, 0.0)
OPAQUE = 255

Anchor = tuple[float, float]
Blit = tuple[Surface, int, int, int]  # sprite, left, top, opacity


class Canvas:
    """The sprites of one frame, in the order that they are painted."""

    def __init__(self) -> None:
        self.blits: list[Blit] = []

    def put(self, sprite: Surface, at: Point, anchor: Anchor = CENTRE, alpha: float = 1.0) -> None:
        if alpha > 0:
            (x, y), (width, height) = stage.pixel(at), sprite.get_size()
            opacity = OPAQUE if alpha >= 1 else int(alpha * OPAQUE)
            self.blits.append((sprite, round(x - width * anchor[0]), round(y - height * anchor[1]), opacity))

    def put_pieces(self, pieces: Sequence[tuple[Surface, int]], centre: Point) -> None:
        """Put down one sprite that comes in upright pieces, each with its left edge."""
        (x, y), (last, start) = stage.pixel(centre), pieces[-1]
        x, y = round(x - (start + last.width) / 2), round(y - last.height / 2)
        self.blits += [(piece, x + left, y, OPAQUE) for piece, left in pieces]

    def clip(self, first: int, area: Rect) -> None:
        """Cut the sprites from this one on to an area of the stage."""
        (left, top), (right, bottom) = stage.pixel(area.topleft), stage.pixel(area.bottomright)
        window, drawn = Rect(left, top, right - left, bottom - top), self.blits[first:]
        del self.blits[first:]
        for blit in drawn:
            sprite, left, top, opacity = blit
            if (part := window.clip(_place(blit))).size == sprite.size:
                self.blits.append(blit)
            elif part:
                self.blits.append((sprite.subsurface(part.move(-left, -top)), *part.topleft, opacity))

    def cover(self, sprite: Surface) -> None:
        """Put down a sprite that is as wide as the window, as often as it takes to reach the bottom."""
        self.blits += [(sprite, 0, top, OPAQUE) for top in range(0, stage.size[1], sprite.height)]


def repaint(surface: Surface, blits: list[Blit], painted: list[Blit]) -> list[Rect]:
    """Bring a surface that shows `painted` up to `blits`, and give the patches of it that changed."""
    if blits == painted:
        return []
    places = [_place(blit) for blit in blits]
    changed = [_place(blit) for blit in set(blits).symmetric_difference(painted)]
    # The same sprites in another order leave nothing to tell where the change is.
    whole = surface.get_rect()
    patches = [inside for patch in _merged(changed) or [whole] if (inside := patch.clip(whole))]
    for patch in patches:
        surface.set_clip(patch)
        for index in patch.collidelistall(places):
            sprite, left, top, opacity = blits[index]
            if opacity == OPAQUE:
                surface.blit(sprite, (left, top))
            else:
                sprite.set_alpha(opacity)
                surface.blit(sprite, (left, top))
                sprite.set_alpha(OPAQUE)
    surface.set_clip(None)
    return patches


def _place(blit: Blit) -> Rect:
    sprite, left, top, _ = blit
    return Rect(left, top, *sprite.size)


def _merged(rects: list[Rect]) -> list[Rect]:
    patches: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    return patches
