"""The code that a phone scans."""

import qrcode
from pygame import Surface

from game.ui.paint.stage import px, stage

INK = "#171010"
QUIET_ZONE = 4  # modules


@stage.cached(1)
def qr_code(url: str, size: float) -> Surface:
    """At most this large, with a whole number of pixels to a module so that its edges are sharp."""
    code = qrcode.QRCode(error_correction=qrcode.constants.ERROR_CORRECT_M, border=QUIET_ZONE)
    code.add_data(url)
    modules = code.get_matrix()
    step = max(1, px(size) // len(modules))
    sprite = Surface((step * len(modules),) * 2)
    sprite.fill("white")
    for y, row in enumerate(modules):
        for x in (x for x, dark in enumerate(row) if dark):
            sprite.fill(INK, (x * step, y * step, step, step))
    return sprite
