"""The game's icon in the forms that desktops take."""

import io
import struct

import pygame

from downloads.product import ROOT

SVG = ROOT / "assets" / "art" / "icon.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256)


def encode(picture: pygame.Surface, kind: str) -> bytes:
    """A picture as the bytes of a file."""
    file = io.BytesIO()
    pygame.image.save(picture, file, kind)
    return file.getvalue()


def png(size: int) -> bytes:
    """The icon drawn at one size."""
    return encode(pygame.image.load_sized_svg(SVG, (size, size)), "png")


def panel() -> bytes:
    """The icon on the pub's carpet colour, for the side of the installer, at twice its usual size."""
    picture = pygame.Surface((328, 628), depth=24)
    picture.fill("#35141a")
    picture.blit(pygame.image.load_sized_svg(SVG, (256, 256)), (36, 120))
    return encode(picture, "bmp")


def ico() -> bytes:
    """Every size in one Windows icon: a header, a 16-byte entry for each picture, then the pictures."""
    entries, pictures = struct.pack("<HHH", 0, 1, len(SIZES)), b""
    for size in SIZES:
        picture, offset = png(size), 6 + 16 * len(SIZES) + len(pictures)
        entries += struct.pack("<BBBBHHII", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        pictures += picture
    return entries + pictures
