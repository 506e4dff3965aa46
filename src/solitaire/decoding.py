"""Text from a file, however an editor or a shell saved it."""

import codecs

from .engine.errors import Refusal

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
MOST_BYTES_A_CHARACTER = 4
_END_OF_FILE = "\x1a"  # Windows' `copy` adds one.


def read_text(data: object, what: str, longest: int, fallback: str | None = None) -> str:
    """Text or bytes as text, with no byte-order mark and with "\\n" ending each line.

    `what` names the data in a refusal, such as "The save". `longest` counts characters.
    `fallback` is the encoding of bytes that have no mark and aren't UTF-8.
    """
    if not isinstance(data, str | bytes | bytearray):
        raise Refusal(f"{what} must be text or bytes, not a value of type {type(data).__name__}")
    too_long = f"{what} is too long: the limit is {longest:,} characters"
    if len(data) > longest * MOST_BYTES_A_CHARACTER:
        raise Refusal(too_long)
    text = data if isinstance(data, str) else _decoded(data, what, fallback)
    if len(text) > longest:
        raise Refusal(too_long)
    return text.lstrip("\ufeff").rstrip(_END_OF_FILE).replace("\r\n", "\n").replace("\r", "\n")


def _decoded(data: bytes | bytearray, what: str, fallback: str | None) -> str:
    encoding = encoding_of(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as fault:
        if fallback and encoding == "utf-8":
            return data.removeprefix(codecs.BOM_UTF8).decode(fallback, "replace")
        where = f"byte {fault.start + 1} isn't {encoding.upper()}"
        raise Refusal(f"{what} can't be read as text: {where}") from None


def encoding_of(data: bytes | bytearray) -> str:
    """The encoding that a file's first four bytes show."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Every format that is read begins with an ASCII character, which UTF-16 pads with a zero.
    if data[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if data[:1] == b"\0" else "utf-8"
