"""The .prc container: a header, a list of entries, and their bytes."""

import struct

Entries = dict[tuple[str, int], bytes]  # by type and ID

_HEADER = struct.Struct(">32sHH3I3I4s4sIIH")
_ENTRY = struct.Struct(">4sHI")
_RESOURCE_DATABASE = 0x0001
# 1 January 1999, in seconds since 1904. A fixed date keeps the builds identical.
_CREATED = 2_997_993_600


def encode_prc(name: str, creator: str, entries: Entries) -> bytes:
    dates, no_blocks = (_CREATED, _CREATED, 0), (0, 0, 0)
    header = _HEADER.pack(
        name.encode(),
        _RESOURCE_DATABASE,
        1,
        *dates,
        *no_blocks,
        b"rsrc",
        creator.encode(),
        0,
        0,
        len(entries),
    )
    offset = _HEADER.size + _ENTRY.size * len(entries) + 2
    listing = []
    for (kind, number), data in entries.items():
        listing.append(_ENTRY.pack(kind.encode(), number, offset))
        offset += len(data)
    return b"".join((header, *listing, b"\0\0", *entries.values()))


def decode_prc(data: bytes) -> Entries:
    count = _HEADER.unpack_from(data)[-1]
    listing = list(_ENTRY.iter_unpack(data[_HEADER.size : _HEADER.size + _ENTRY.size * count]))
    ends = [offset for _, _, offset in listing[1:]] + [len(data)]
    return {
        (kind.decode(), number): data[start:end]
        for (kind, number, start), end in zip(listing, ends, strict=True)
    }
