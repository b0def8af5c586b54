"""Where a room listens, and the link that leads there."""

from __future__ import annotations

import ipaddress
import random
import socket
from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

LOOPBACK = "127.0.0.1"
_EVERY_INTERFACE = "0.0.0.0"
_PORTS = range(20_000, 32_768)  # below those that systems lend to any program, so that ours stays free
_PORTS_TRIED = 50
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "vethernet", "bridge", "utun", "tun")
_DEFAULT_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Address:
    """The arguments of `host` that say who can reach a room."""

    network: bool = False
    public_url: str | None = None
    port: int | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.network, bool):
            raise ValueError(f"network is True or False, not {self.network!r}.")
        if self.port is not None and (type(self.port) is not int or not 0 < self.port < 2**16):
            raise ValueError(f"port is a whole number from 1 to 65535, not {self.port!r}.")
        if self.public_url is not None and not _is_plain_url(self.public_url):
            raise ValueError(
                'public_url is an address such as "https://example.org/user/ada/proxy/{port}/", '
                f"with no ? or #, not {self.public_url!r}."
            )

    @property
    def interface(self) -> str:
        return _EVERY_INTERFACE if self.network else LOOPBACK

    def reach(self, url: str) -> Literal["computer", "network", "noNetwork", "public"]:
        """Who can open the link `url`."""
        if self.public_url:
            return "public"
        if not self.network:
            return "computer"
        return "noNetwork" if urlsplit(url).hostname == LOOPBACK else "network"

    def ports(self, last: int | None) -> list[int]:
        """The ports to try, in order."""
        if self.port:
            return [self.port]
        return [*([last] if last else []), *random.SystemRandom().sample(_PORTS, _PORTS_TRIED)]

    def base(self, port: int) -> str:
        """The link without its secret."""
        if self.public_url:
            return self.public_url.replace("{port}", str(port)).rstrip("/") + "/"
        return f"http://{network_address() if self.network else LOOPBACK}:{port}/"


def origin_of(url: str) -> tuple[str, str | None, int | None]:
    parts = urlsplit(url)
    return parts.scheme, parts.hostname, parts.port or _DEFAULT_PORTS.get(parts.scheme)


def network_address() -> str:
    """This computer's address on its network, a home's or a school's before any other. Nothing is sent."""
    import psutil

    is_up = {name: status.isup for name, status in psutil.net_if_stats().items()}
    found = [
        (name, each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == socket.AF_INET and is_up.get(name)
    ]
    return likeliest(found)


def likeliest(interfaces: list[tuple[str, str]]) -> str:
    """Of interfaces' names and addresses, the address that a phone nearby can most likely reach."""
    ranked = [
        (name.lower().startswith(_VIRTUAL), not ip.is_private, not address.startswith("192.168."), address)
        for name, address in interfaces
        if not ((ip := ipaddress.ip_address(address)).is_loopback or ip.is_link_local)
    ]
    return min(ranked)[-1] if ranked else LOOPBACK


def _is_plain_url(url: object) -> bool:
    if not isinstance(url, str) or not url.isprintable() or {*"?# "} & {*url}:
        return False
    try:
        scheme, host, _ = origin_of(url.replace("{port}", "1"))
    except ValueError:
        return False
    return scheme in _DEFAULT_PORTS and bool(host)
