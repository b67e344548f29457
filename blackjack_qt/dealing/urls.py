"""The addresses of card servers, as people type them."""

import re
import unicodedata
from enum import StrEnum, auto
from ipaddress import IPv6Address, ip_address
from urllib.parse import quote


class AddressErrorKind(StrEnum):
    """The part of a typed address that is wrong."""

    EMPTY = auto()
    SCHEME = auto()
    HOST = auto()
    PORT = auto()


class AddressError(ValueError):
    """A typed address that cannot be used."""

    def __init__(self, kind: AddressErrorKind) -> None:
        super().__init__(kind)
        self.kind = kind


DEFAULT_PORTS = {"http": 80, "https": 443}
PORTS = range(1, 65536)
LONGEST_HOST = 253
LOCAL_SUFFIXES = (".local", ".localhost")

ADDRESS = re.compile(r"(?:(?P<scheme>[^:/?#]*):/+)?(?P<authority>[^/?#]*)(?P<path>[^?#]*)")
HOST_AND_PORT = re.compile(r"(?P<host>\[[^\]]*\]|[^:@]*)(?::(?P<port>[^@]*))?")
HOST_LABEL = re.compile(r"(?!-)[a-z0-9_-]{1,63}(?<!-)")
PASTED_REQUEST = re.compile(r"/(getDeck|getCard|api/deck)(/.*)?$", re.IGNORECASE)


def parse_address(typed: str) -> str:
    """Return a typed address as the base URL of a card server.

    >>> parse_address(" 192.168.1.20:8000/getDeck ")
    'http://192.168.1.20:8000'
    >>> parse_address("Cards.Example.org/class/")
    'https://cards.example.org/class'
    """
    parts = ADDRESS.match(_tidy(typed))
    if not parts or not parts.string:
        raise AddressError(AddressErrorKind.EMPTY)
    scheme = _read_scheme(parts["scheme"])
    host, port = _read_authority(parts["authority"])
    scheme = scheme or _likely_scheme(host, port)
    shown_port = "" if port in {None, DEFAULT_PORTS[scheme]} else f":{port}"
    return f"{scheme}://{host}{shown_port}{_read_prefix(parts['path'])}"


def is_loopback(host: str) -> bool:
    if _is_ip_address(host):
        return ip_address(host.strip("[]")).is_loopback
    return host == "localhost" or host.endswith(".localhost")


def _tidy(typed: str) -> str:
    # Touch keyboards add a space after a full stop, and East Asian ones type full-width punctuation.
    plain = unicodedata.normalize("NFKC", typed).replace("。", ".").replace("\\", "/")
    return "".join(letter for letter in plain if letter.isprintable() and not letter.isspace())


def _read_scheme(typed: str | None) -> str | None:
    if typed is None:
        return None
    if typed.lower() not in DEFAULT_PORTS:
        raise AddressError(AddressErrorKind.SCHEME)
    return typed.lower()


def _likely_scheme(host: str, port: int | None) -> str:
    if port is not None:
        return "https" if port == DEFAULT_PORTS["https"] else "http"
    is_nearby = _is_ip_address(host) or "." not in host or host.endswith(LOCAL_SUFFIXES)
    return "http" if is_nearby else "https"


def _read_authority(authority: str) -> tuple[str, int | None]:
    if ":" in authority and _is_ip_address(authority):
        return _read_ipv6(authority), None
    parts = HOST_AND_PORT.fullmatch(authority)
    if not parts:
        raise AddressError(AddressErrorKind.HOST)
    read_host = _read_ipv6 if parts["host"].startswith("[") else _read_host_name
    return read_host(parts["host"]), _read_port(parts["port"])


def _read_ipv6(typed: str) -> str:
    try:
        address = IPv6Address(typed.strip("[]"))
    except ValueError:
        raise AddressError(AddressErrorKind.HOST) from None
    if address.scope_id:
        raise AddressError(AddressErrorKind.HOST)
    return f"[{address}]"


def _read_host_name(typed: str) -> str:
    try:
        host = typed.lower().encode("idna").decode().removesuffix(".")
    except UnicodeError:
        raise AddressError(AddressErrorKind.HOST) from None
    if not _is_host_name(host):
        raise AddressError(AddressErrorKind.HOST)
    return host


def _is_host_name(host: str) -> bool:
    labels = host.split(".")
    if len(host) > LONGEST_HOST or not all(HOST_LABEL.fullmatch(label) for label in labels):
        return False
    return _is_ip_address(host) or not labels[-1].isdigit()


def _is_ip_address(host: str) -> bool:
    try:
        ip_address(host.strip("[]"))
    except ValueError:
        return False
    return True


def _read_port(typed: str | None) -> int | None:
    if not typed:
        return None
    if not re.fullmatch(r"[0-9]{1,5}", typed) or int(typed) not in PORTS:
        raise AddressError(AddressErrorKind.PORT)
    return int(typed)


def _read_prefix(path: str) -> str:
    prefix = PASTED_REQUEST.sub("", re.sub(r"/+", "/", path))
    return quote(prefix.rstrip("/"), safe="/%:@+,=")
