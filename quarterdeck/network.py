"""Where the server listens, and how other devices at the table find it."""

import errno
import socket
import struct
import sys
from contextlib import suppress
from ipaddress import IPv4Address

from rulebook.refusal import Refusal

# Wi-Fi and Ethernet, as against the interfaces of containers and VPNs.
_HARDWARE = ("wl", "en", "eth")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # Unless the protocol is named, asyncio leaves Nagle's delay on: 40 ms for every reply.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    if sys.platform != "win32":
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
        listener.listen()
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            raise Refusal(
                f"Port {port} is taken. Stop what is using it, or choose another with --port."
            ) from None
        raise Refusal(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    return listener


def lan_address() -> str:
    """Read from the interfaces, since a table's network may have no route to anywhere."""
    usable = [
        (name, address)
        for name, address in interfaces()
        if not (address.is_loopback or address.is_link_local)
    ]
    if not usable:
        raise Refusal("This machine is on no network. Join the table's, or set QUARTERDECK_URL.")
    _, best = max(usable, key=lambda found: (found[0].startswith(_HARDWARE), found[1].is_private))
    return str(best)


def interfaces() -> list[tuple[str, IPv4Address]]:
    if sys.platform == "win32":
        addresses = socket.gethostbyname_ex(socket.gethostname())[2]
        return [("", IPv4Address(address)) for address in addresses]

    import fcntl

    get_address = 0x8915 if sys.platform == "linux" else 0xC0206921  # SIOCGIFADDR
    found = []
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
        for _, name in socket.if_nameindex():
            with suppress(OSError):  # It has no IPv4 address.
                reply = fcntl.ioctl(handle, get_address, struct.pack("256s", name.encode()))
                found.append((name, IPv4Address(reply[20:24])))
    return found
