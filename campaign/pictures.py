"""Uploads are drawn again from their pixels, which drops location data and anything hidden."""

from contextlib import suppress
from io import BytesIO
from math import ceil

from django.db.models import Sum
from django.db.models.functions import Length
from django.http import HttpResponse
from PIL import Image, ImageOps

from campaign.models import Campaign, Picture
from campaign.quotas import PICTURES
from rulebook.refusal import Refusal

MAX_MEGAPIXELS = 50
LONGEST_SIDE = 2000
_PIXEL_CHUNKS = (b"VP8 ", b"VP8L", b"VP8X", b"ALPH")
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")


def store(campaign: Campaign, upload: bytes, longest_side: int = LONGEST_SIDE) -> Picture:
    webp = redraw(upload, longest_side)
    held = Picture.within(campaign).aggregate(size=Sum(Length("webp"), default=0))["size"]
    PICTURES.check(ceil((held + len(webp)) / 2**20))
    return Picture.objects.create(campaign=campaign, webp=webp)


def redraw(upload: bytes, longest_side: int = LONGEST_SIDE) -> bytes:
    too_large = Refusal(f"That picture is too large: the limit is {MAX_MEGAPIXELS} megapixels.")
    try:
        with Image.open(BytesIO(upload), formats=_FORMATS) as original:
            if original.width * original.height > MAX_MEGAPIXELS * 1_000_000:
                raise too_large
            original.thumbnail((longest_side, longest_side))
            upright = ImageOps.exif_transpose(original).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise Refusal("That file cannot be read as a PNG, JPEG, WebP or GIF picture.") from None
    output = BytesIO()
    upright.save(output, "WEBP", quality=85, exif=b"", xmp=b"")
    return output.getvalue()


def kept_or_redrawn(picture: bytes) -> bytes:
    """One that is as `redraw` leaves it is kept, since each drawing loses a little."""
    if _is_bare_webp(picture):
        with (
            suppress(OSError, ValueError, SyntaxError, Image.DecompressionBombError),
            Image.open(BytesIO(picture), formats=["WEBP"]) as image,
        ):
            if max(image.size) <= LONGEST_SIDE:
                image.load()
                return picture
    return redraw(picture)


def _is_bare_webp(picture: bytes) -> bool:
    """Whether it has pixels and nothing else: no metadata, no frames and nothing at its end."""
    unseen, at = set(_PIXEL_CHUNKS), len(b"RIFFsizeWEBP")
    while (chunk := picture[at : at + 4]) in unseen:
        unseen.remove(chunk)
        size = int.from_bytes(picture[at + 4 : at + 8], "little")
        at += 8 + size + size % 2
    return at == len(picture)


def respond_with(picture: Picture) -> HttpResponse:
    return HttpResponse(bytes(picture.webp), content_type="image/webp")
