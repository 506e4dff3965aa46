"""Text from a file, however an editor or a shell saved it."""

import json

from .engine.errors import Refusal

MOST_BYTES_A_CHARACTER = 4
_END_OF_FILE = "\x1a"  # Windows' `copy` adds one.


def read_text(data: object, what: str, longest: int, errors: str = "strict") -> str:
    """Text or bytes as text, with no byte-order mark and with "\\n" ending each line.

    `what` names the data in a refusal, such as "The save". `longest` counts characters.
    """
    if not isinstance(data, str | bytes | bytearray):
        raise Refusal(f"{what} must be text or bytes, not a value of type {type(data).__name__}")
    if not isinstance(data, str) and len(data) <= longest * MOST_BYTES_A_CHARACTER:
        try:
            # Exact for text that begins in ASCII. Detectors that guess misread suit symbols.
            data = data.decode(json.detect_encoding(data), errors)
        except UnicodeDecodeError as fault:
            where = f"byte {fault.start + 1} isn't {fault.encoding.upper()}"
            raise Refusal(f"{what} can't be read as text: {where}") from None
    if not isinstance(data, str) or len(data) > longest:
        raise Refusal(f"{what} is too long: the limit is {longest:,} characters")
    return data.lstrip("\ufeff").rstrip(_END_OF_FILE).replace("\r\n", "\n").replace("\r", "\n")
