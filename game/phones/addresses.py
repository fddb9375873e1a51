"""Which of this computer's addresses phones are most likely to reach, and listening on one."""

import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr

# A phone's storage is tied to the port, so it is steady; and it is below those that Hyper-V reserves.
USUAL_PORT = 4242
_OTHER_PORTS = (4243, 4244, 4245, 0)

# From the most likely to be the home's. Any other address may face the internet, and is never chosen unasked.
_HOME_NETWORKS = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "169.254.0.0/16")]
_VIRTUAL_NETWORKS = [IPv4Network(each) for each in ("192.168.56.0/24", "192.168.122.0/24", "172.17.0.0/16")]
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]br|podman|cni|bridge\d|u?tun|tap|wg|ppp|zt|ipsec)"
    r"|virtual|vmware|hyper-v|wsl|vpn|wireguard|wintun|tailscale|zerotier|hamachi|nordlynx|anyconnect|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan", re.IGNORECASE)


class Adapter(NamedTuple):
    """A network adapter's name, and one of its IPv4 addresses."""

    name: str
    address: str


class Listen(NamedTuple):
    """Where to listen. With no port, the usual one or any other that is free; port 0 means any."""

    address: str
    port: int | None = None


def parse_listen(text: str) -> Listen:
    """ValueError unless it is one IPv4 address of a computer, with or without a port."""
    host, colon, port = text.strip().lower().removeprefix("http://").rstrip("/").partition(":")
    address = IPv4Address("127.0.0.1" if host == "localhost" else host)
    if address.is_unspecified or address.is_multicast or (colon and not (port.isdigit() and int(port) < 65536)):
        raise ValueError(text)
    return Listen(str(address), int(port) if colon else None)


def adapters() -> list[Adapter]:
    found = ((each.nice_name, ip.ip) for each in ifaddr.get_adapters() for ip in each.ips)
    return [Adapter(name, address) for name, address in found if isinstance(address, str)]  # IPv6 comes as a tuple


def ranked(found: Iterable[Adapter]) -> list[Adapter]:
    """Those on a private network, the likeliest first."""
    return sorted((each for each in found if _network(each) is not None), key=_rank)


def bind(listen: Listen, preferred: int = USUAL_PORT) -> socket.socket:
    *tries, last = (preferred, *_OTHER_PORTS) if listen.port is None else (listen.port,)
    for port in tries:
        with suppress(OSError):
            return socket.create_server((listen.address, port))
    return socket.create_server((listen.address, last))


def _network(adapter: Adapter) -> int | None:
    return next((at for at, network in enumerate(_HOME_NETWORKS) if IPv4Address(adapter.address) in network), None)


def _rank(adapter: Adapter) -> tuple[bool, bool, bool, int | None]:
    address = IPv4Address(adapter.address)
    virtual = bool(_VIRTUAL.search(adapter.name)) or any(address in network for network in _VIRTUAL_NETWORKS)
    return address.is_link_local, virtual, not _WIRELESS.search(adapter.name), _network(adapter)
