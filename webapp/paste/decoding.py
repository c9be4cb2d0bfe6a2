"""From whatever an editor, a console or a web page did to the text, back to plain text."""

import codecs
import re

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u202a\u202c\u202d\x1a"
_SPACES = "\t\x0b\x0c\u00a0\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
# Not NFKC, which would also read ² and ① as digits.
_PLAIN: dict[int, int | str | None] = {
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, _INVISIBLE)),
    **dict.fromkeys(map(ord, _SPACES), " "),
    **dict.fromkeys(map(ord, "\u2212\u2010\u2011\u2013"), "-"),
    **dict.fromkeys(map(ord, "\r\x85\u2028\u2029"), "\n"),
    **dict.fromkeys([0, *range(0xD800, 0xE000)], "\ufffd"),
}
_ODD_ASCII = [chr(code) for code in _PLAIN if code < 128]
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,20}m")


def decode(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    even, odd = (data[start:1000:2].count(0) for start in (0, 1))
    if max(even, odd) > min(len(data), 1000) / 4:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    for encoding in ("utf-8", "cp949"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return data.decode("cp1252", "replace")


def tidy(text: str) -> str:
    """ASCII digits, spaces and LF, with every line where it was."""
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n")
    if "\x1b" in text:
        text = _COLOUR_CODE.sub("", text)
    is_plain = text.isascii() and not any(char in text for char in _ODD_ASCII)
    return text if is_plain else text.translate(_PLAIN)
