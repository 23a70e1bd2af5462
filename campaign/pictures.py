"""Uploads are drawn again from their pixels, which drops location data and anything hidden."""

from io import BytesIO

from django.http import HttpResponse
from PIL import Image, ImageOps

from campaign.models import Picture
from rulebook.refusal import Refusal

MAX_MEGAPIXELS = 50
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")


def redraw(upload: bytes, longest_side: int = 2000) -> bytes:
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


def respond_with(picture: Picture) -> HttpResponse:
    return HttpResponse(bytes(picture.webp), content_type="image/webp")
