"""Salsa20 under the SHA-256 of a passphrase, with an HMAC of the plain text: the format's own choice."""

from __future__ import annotations

import base64
import hashlib
import hmac
import os
from typing import NamedTuple

from Crypto.Cipher import Salsa20


class Sealed(NamedTuple):
    nonce: str  # hexadecimal
    code: str  # hexadecimal; the same for the same text and passphrase, so it can tie two documents
    data: str  # Base64


def seal(text: str, passphrase: str, nonce: bytes | None = None) -> Sealed:
    key, plain, nonce = _key(passphrase), text.encode(), nonce or os.urandom(8)
    data = base64.b64encode(Salsa20.new(key, nonce).encrypt(plain)).decode()
    return Sealed(nonce.hex(), hmac.new(key, plain, "sha256").hexdigest(), data)


def unseal(sealed: Sealed, passphrase: str) -> str | None:
    """The sealed content; None for a wrong passphrase or for damage, which cannot be told apart."""
    key = _key(passphrase)
    try:
        plain = Salsa20.new(key, bytes.fromhex(sealed.nonce)).decrypt(base64.b64decode(sealed.data))
        genuine = hmac.compare_digest(hmac.digest(key, plain, "sha256"), bytes.fromhex(sealed.code))
        return plain.decode() if genuine else None
    except ValueError:
        return None


def _key(passphrase: str) -> bytes:
    return hashlib.sha256(passphrase.encode(errors="replace")).digest()
