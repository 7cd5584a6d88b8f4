"""save_as.py FORM SOURCE: prints the source as an editor or a person might have saved it."""

import re
import sys
from collections.abc import Callable
from pathlib import Path


def crlf(text: str) -> str:
    return text.replace("\n", "\r\n")


def split_tokens(text: str) -> str:
    """Puts a continuation in every word, and in operators and comment marks."""
    text = re.sub(r"\b(\w)(\w)", "\\1\\\\\n\\2", text)
    return re.sub(r"([-+*/@])([-+*/=a-z])", "\\1\\\\\n\\2", text)


FORMS: dict[str, Callable[[str], bytes]] = {
    "crlf": lambda text: crlf(text).encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "byte-order-mark": lambda text: text.encode("utf-8-sig"),
    "tabs": lambda text: text.replace("    ", "\t").replace(" {", "\t{").encode(),
    "form-feeds": lambda text: text.replace("\n\n", "\n\f\n").replace("; ", ";\f\v").encode(),
    "no-final-newline": lambda text: text.rstrip().encode(),
    "comment-at-the-end": lambda text: (text.rstrip() + " // the end").encode(),
    "continued-comment-at-the-end": lambda text: (text.rstrip() + " // the end \\\n").encode(),
    "continued-comments": lambda text: text.replace("// NOTE", "// NOTE \\\n still the comment").encode(),
    "spaces-after-continuations": lambda text: text.replace("\\\n", "\\  \n").encode(),
    "split-tokens": lambda text: split_tokens(text).encode(),
    "split-tokens-crlf": lambda text: crlf(split_tokens(text)).encode(),
    "latin-1": lambda text: text.replace("NOTE", "© déjà vu ÿ").encode("latin-1"),
    "chinese": lambda text: text.replace("NOTE", "货架上的库存").encode(),
    "chinese-gbk": lambda text: text.replace("NOTE", "货架上的库存").encode("gbk"),
    "comment-marks": lambda text: text.replace("// NOTE", "// */ /* \" ' ??/").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
}

sys.stdout.buffer.write(FORMS[sys.argv[1]](Path(sys.argv[2]).read_text()))
