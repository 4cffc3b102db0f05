"""An uploaded file as text."""

from math import inf

from rules.core import Refusal


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # 3 MB that the bot leaves to its workers.

    # Markdown looks messy to the detector, and on a short file it may rank Windows-1252 above
    # valid UTF-8, so it is only asked which encodings fit.
    fits = from_bytes(data, threshold=inf, cp_isolation=["utf_8", "utf_16", "cp1252"])
    fit = max(fits, key=lambda fit: "utf_8" in fit.could_be_from_charset, default=None)
    if fit is None or "\0" in str(fit):
        raise Refusal("That file is not plain text. Save it as UTF-8 text.")
    return str(fit)
