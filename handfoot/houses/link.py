"""A whole house in a web address, so that sharing it needs no server."""

import base64
import zlib

from handfoot.engine.errors import UnreadableError
from handfoot.houses import base_of
from handfoot.houses.file import MOST_BYTES, short_toml
from handfoot.houses.house import House

LINK_VERSION = 1
_CUT_OFF = "This link is cut off or damaged. Ask the sender to send it again, or to send the rules as a file."


def link_to(house: House) -> str:
    """Return the address from the site's root. The house rides in the fragment, which a browser never sends."""
    return f"house/#house={code_of(house)}"


def code_of(house: House) -> str:
    """Return what stands for the house in a link."""
    packed = zlib.compress(short_toml(house, base_of(house), commented=False).encode(), 9)
    return f"{LINK_VERSION}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def text_in_link(code: str) -> str:
    """Return the house file in what follows `#house=`."""
    # Mail programs break long lines, and people end sentences with a link.
    version, dot, data = "".join(code.replace("%20", "").split()).rstrip(".,)>").partition(".")
    if not (dot and version.isascii() and version.isdigit() and len(version) < 9):
        raise UnreadableError(_CUT_OFF)
    if int(version) > LINK_VERSION:
        raise UnreadableError("This link was made by a newer version of the site. Reload the page, and try again.")
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(base64.urlsafe_b64decode(data + "=" * (-len(data) % 4)), MOST_BYTES + 1)
        if len(text) > MOST_BYTES:
            raise UnreadableError(
                f"The rules in this link are larger than {MOST_BYTES // 1000} kB, which is the limit."
            )
        if unpacker.eof:
            return text.decode()
    except UnreadableError:
        raise
    except (ValueError, zlib.error):
        pass
    raise UnreadableError(_CUT_OFF)
