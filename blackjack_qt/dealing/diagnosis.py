"""Naming the fault behind an exception from requests, which wraps the real cause several times over."""

import ssl
from collections.abc import Iterator
from http.client import BadStatusLine, HTTPException, IncompleteRead, LineTooLong, RemoteDisconnected

from requests import RequestException
from urllib3 import exceptions

from blackjack_qt.dealing.failures import DealingError, Fault

# The first match wins, so each class comes before those that it inherits from or is wrapped in.
FAULTS: tuple[tuple[type[BaseException], Fault], ...] = (
    (exceptions.ConnectTimeoutError, Fault.UNREACHABLE),
    (TimeoutError, Fault.TIMEOUT),
    (ssl.SSLError, Fault.TLS),
    (exceptions.SSLError, Fault.TLS),
    (RemoteDisconnected, Fault.DROPPED),
    (IncompleteRead, Fault.DROPPED),
    (ConnectionError, Fault.DROPPED),
    (LineTooLong, Fault.TOO_LARGE),
    (BadStatusLine, Fault.NOT_UNDERSTOOD),
    (HTTPException, Fault.NOT_UNDERSTOOD),
    (exceptions.DecodeError, Fault.NOT_UNDERSTOOD),
    (exceptions.InvalidHeader, Fault.NOT_UNDERSTOOD),
    (exceptions.ProtocolError, Fault.DROPPED),
    (exceptions.HTTPError, Fault.UNREACHABLE),
    (RequestException, Fault.UNREACHABLE),
    (OSError, Fault.TLS),  # requests raises it bare when the bundle of certificates is missing
)


def diagnose(error: BaseException) -> DealingError:
    fault = next((fault for kind, fault in FAULTS if _is_caused_by(error, kind)), Fault.UNREACHABLE)
    return DealingError(fault, _system_reason(error))


def never_connected(error: BaseException) -> bool:
    # A refused connection and a failed name look-up are both subclasses of this one.
    return _is_caused_by(error, exceptions.ConnectTimeoutError)


def _is_caused_by(error: BaseException, kind: type[BaseException]) -> bool:
    return any(isinstance(cause, kind) for cause in _causes(error))


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__ or error.__context__


def _system_reason(error: BaseException) -> str:
    return next(filter(None, map(_reason, _causes(error))), "")


def _reason(error: BaseException) -> str | None:
    if isinstance(error, ssl.SSLError):
        return getattr(error, "verify_message", None) or getattr(error, "reason", None)
    if isinstance(error, OSError) and isinstance(error.strerror, str):
        return error.strerror
    return None
