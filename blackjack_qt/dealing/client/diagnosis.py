"""Naming the failure behind an exception from requests, which wraps the real cause several times over."""

import ssl
from collections.abc import Iterator
from http.client import HTTPException, IncompleteRead, LineTooLong, RemoteDisconnected

from requests import RequestException
from urllib3 import exceptions

from blackjack_qt.dealing.errors import DealingError, DealingErrorKind

# The first match wins, so each class comes before those that it inherits from or is wrapped in.
ERROR_KINDS: tuple[tuple[type[BaseException], DealingErrorKind], ...] = (
    (exceptions.ConnectTimeoutError, DealingErrorKind.UNREACHABLE),
    (TimeoutError, DealingErrorKind.TIMEOUT),
    (ssl.SSLError, DealingErrorKind.TLS),
    (exceptions.SSLError, DealingErrorKind.TLS),
    (RemoteDisconnected, DealingErrorKind.DROPPED),
    (IncompleteRead, DealingErrorKind.DROPPED),
    (ConnectionError, DealingErrorKind.DROPPED),
    (LineTooLong, DealingErrorKind.TOO_LARGE),
    (HTTPException, DealingErrorKind.NOT_UNDERSTOOD),
    (exceptions.DecodeError, DealingErrorKind.NOT_UNDERSTOOD),
    (exceptions.InvalidHeader, DealingErrorKind.NOT_UNDERSTOOD),
    (exceptions.ProtocolError, DealingErrorKind.DROPPED),
    (exceptions.HTTPError, DealingErrorKind.UNREACHABLE),
    (RequestException, DealingErrorKind.UNREACHABLE),
    (OSError, DealingErrorKind.TLS),  # requests raises it bare when the bundle of certificates is missing
)


def diagnose(error: BaseException) -> DealingError:
    kind = next(
        (kind for cause, kind in ERROR_KINDS if _is_caused_by(error, cause)), DealingErrorKind.UNREACHABLE
    )
    return DealingError(kind, next(filter(None, map(_reason, _causes(error))), ""))


def never_connected(error: BaseException) -> bool:
    # A refused connection and a failed name look-up are both subclasses of this one.
    return _is_caused_by(error, exceptions.ConnectTimeoutError)


def _is_caused_by(error: BaseException, kind: type[BaseException]) -> bool:
    return any(isinstance(cause, kind) for cause in _causes(error))


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__ or error.__context__


def _reason(error: BaseException) -> str | None:
    if isinstance(error, ssl.SSLError):
        return getattr(error, "verify_message", None) or getattr(error, "reason", None)
    if isinstance(error, OSError) and isinstance(error.strerror, str):
        return error.strerror
    return None
