"""An export as a file, which is compressed where size matters. A worker imports this."""

import base64
import codecs
import gzip
import io
import json
import zlib

from pydantic_core import to_json

from rules.core import Refusal
from rules.export import AS_EXPORTED, MAX_EXPORT_BYTES, export, read_export
from rules.state.campaign import Campaign
from rules.state.json_size import export_fits, homebrew_fits
from storage.parts import dump, split

MAX_PACKED_BYTES = 10 << 20
"""The most that Discord takes in a server with no boosts."""
_CHUNK = 1 << 20


def export_file(campaign: Campaign, limit: int) -> tuple[str, bytes] | None:
    """Its name and contents, or None if no file within the limit could be imported again."""
    data = export(campaign)
    if len(data) > MAX_EXPORT_BYTES or not (export_fits(data) and homebrew_fits(campaign.homebrew)):
        return None
    limit = min(limit, MAX_PACKED_BYTES)
    if len(data) <= limit:
        return "campaign.json", data
    data = gzip.compress(data)
    return ("campaign.json.gz", data) if len(data) <= limit else None


def pack(name: str, data: bytes) -> str:
    """An uploaded export as it is stored during its preview. A long write holds up every table."""
    packed = data if name.endswith(".gz") else gzip.compress(data)
    if len(packed) > MAX_PACKED_BYTES:
        raise Refusal(f"Even compressed, that file is over 10 MB. {AS_EXPORTED}")
    return base64.b64encode(packed).decode()


def unpack(packed: str) -> dict[str, bytes]:
    """The campaign as the rows that would store it. Pickled whole, it takes twice the memory."""
    campaign = read_export(_json_of(packed))
    return {key: to_json(dump(key, part)) for key, part in split(campaign).items()}


def _json_of(packed: str) -> bytes:
    try:
        with gzip.open(io.BytesIO(base64.b64decode(packed))) as file:
            data = file.read(MAX_EXPORT_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise Refusal(f"I cannot unpack that. {AS_EXPORTED}") from None
    if len(data) > MAX_EXPORT_BYTES:
        raise Refusal(f"Unpacked, that file is over the limit of {MAX_EXPORT_BYTES // 1000:,} kB.")
    data = _as_utf_8(data)
    if not export_fits(data):
        raise Refusal(f"That file holds more than a campaign can. {AS_EXPORTED}")
    return data


def _as_utf_8(data: bytes) -> bytes:
    """In chunks: as one string, a file with an emoji in it would take four times its size."""
    chunks = (data[at : at + _CHUNK] for at in range(0, len(data), _CHUNK))
    try:
        return b"".join(map(str.encode, codecs.iterdecode(chunks, json.detect_encoding(data))))
    except UnicodeError:
        raise Refusal(f"That file is not UTF-8 text. {AS_EXPORTED}") from None
