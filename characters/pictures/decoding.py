"""Turns a file that someone brought into two fresh WebP files. Only `child` imports it."""

import io
import warnings
from typing import IO

from PIL import ExifTags, Image, ImageCms, UnidentifiedImageError
from pillow_heif import register_heif_opener

from characters.picture_refs import LARGE_SIDE, SMALL_SIDE
from characters.pictures import KINDS, MAX_PIXELS, BadPicture, Decoded

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False, decode_threads=1)
Image.MAX_IMAGE_PIXELS = MAX_PIXELS
warnings.simplefilter("error", Image.DecompressionBombWarning)

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "HEIF", "BMP")
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, RuntimeError)
_STRIP = 128  # rows of the reduced picture
_FLAT_COLOURS = 1024  # a drawing with no more is kept exactly
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def decode(content: bytes) -> Decoded:
    file = io.BytesIO(content)
    try:
        source = _opened(file)
        large = _shrunk(source)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise _too_many_pixels() from None
    except UnidentifiedImageError:
        raise _unreadable(file) from None
    except _DAMAGE:
        raise BadPicture("That picture is damaged or cut short. Save it again.") from None
    is_flat = source.format in ("PNG", "GIF", "BMP") and bool(large.getcolors(_FLAT_COLOURS))
    small = _fitted(large, SMALL_SIDE)
    whole = _webp(large, lossless=is_flat)
    files = (whole, b"") if small is large else (_webp(small), whole)
    return Decoded(large.width, large.height, *files)


def _opened(file: IO[bytes]) -> Image.Image:
    """Reads only its header."""
    file.seek(0)
    source = Image.open(file, formats=_FORMATS)
    if source.width * source.height > MAX_PIXELS:
        raise _too_many_pixels()
    return source


def _too_many_pixels() -> BadPicture:
    most = MAX_PIXELS // 1_000_000
    return BadPicture(f"That picture is too large: it can be {most} megapixels at most.")


def _unreadable(file: IO[bytes]) -> BadPicture:
    file.seek(0)
    start = file.read(2048).lower()
    if start.startswith(b"%pdf"):
        return BadPicture("That is a PDF, not a picture. Send a screenshot of the page instead.")
    if b"<svg" in start:
        return BadPicture("That is an SVG drawing, which can't be shown here. Save it as a PNG.")
    return BadPicture(f"That file isn't a picture, or is damaged. A picture can be {KINDS}.")


def _shrunk(source: Image.Image) -> Image.Image:
    """Upright, in sRGB, no larger than LARGE_SIDE, and with nothing but its pixels."""
    source.draft(None, _size_within(source, LARGE_SIDE))  # a JPEG can be read at a fraction
    source.load()
    turn = _UPRIGHT.get(source.getexif().get(ExifTags.Base.Orientation, 1))
    profile = source.info.get("icc_profile")
    reduced = _reduced(source)
    source.im = Image.new(source.mode, (1, 1)).im  # frees its pixels
    picture = _in_srgb(_fitted(reduced, LARGE_SIDE), profile)
    picture.info = {}
    return picture if turn is None else picture.transpose(turn)


def _reduced(source: Image.Image) -> Image.Image:
    """Shrinks it by a whole factor, a strip at a time, so that it is never copied whole."""
    factor = max(1, max(source.size) // LARGE_SIDE)
    mode = _plain(source.crop((0, 0, 1, 1))).mode
    reduced = Image.new(mode, (-(-source.width // factor), -(-source.height // factor)))
    for top in range(0, source.height, _STRIP * factor):
        strip = source.crop((0, top, source.width, min(top + _STRIP * factor, source.height)))
        reduced.paste(_plain(strip).reduce(factor), (0, top // factor))
    return reduced


def _plain(image: Image.Image) -> Image.Image:
    """With eight bits a channel and no palette, and still in the colours of its profile."""
    if image.mode.startswith("I"):
        return image.convert("I").point(lambda value: value / 257).convert("L")
    if image.mode == "CMYK":
        return image
    grey = image.mode in ("1", "L", "LA")
    return image.convert(("L" if grey else "RGB") + "A" * image.has_transparency_data)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    alpha = image.getchannel("A") if image.mode.endswith("A") else None
    colours = image.convert(image.mode.removesuffix("A"))
    try:
        if profile:
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(
                colours, io.BytesIO(profile), srgb, outputMode="RGB"
            )
            colours = converted or colours
    except ImageCms.PyCMSError:
        pass  # a browser, too, ignores a profile that it can't use
    colours = colours.convert("RGB")
    if alpha:
        colours.putalpha(alpha)
    return colours


def _size_within(image: Image.Image, side: int) -> tuple[int, int]:
    scale = min(1, side / max(image.size))
    return max(1, round(image.width * scale)), max(1, round(image.height * scale))


def _fitted(image: Image.Image, side: int) -> Image.Image:
    size = _size_within(image, side)
    return image if size == image.size else image.resize(size, Image.Resampling.LANCZOS)


def _webp(image: Image.Image, *, lossless: bool = False) -> bytes:
    written = io.BytesIO()
    image.save(written, "WEBP", lossless=lossless, quality=40 if lossless else 84, method=2)
    return written.getvalue()


def convert(webp: bytes, suffix: str) -> bytes:
    picture, written = Image.open(io.BytesIO(webp)), io.BytesIO()
    if suffix == "png" or picture.has_transparency_data:
        picture.save(written, "PNG", compress_level=3)
    else:
        picture.save(written, "JPEG", quality=90)
    return written.getvalue()
