"""Which of this computer's addresses a phone in the same room can reach."""

import contextlib
import ipaddress
import re
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

import ifaddr

from gm.reporting import report

LOOPBACK = "127.0.0.1"
# A VPN takes the default route, and leads nowhere near the room.
_TUNNEL = re.compile(r"^(u?tun|tap|wg|ppp|zt|ipsec)|vpn|tunnel|wintun|tailscale|zerotier", re.I)
_VIRTUAL = re.compile(r"^(docker|br-|bridge|veth|virbr|vbox|vmnet|lx)|virtual|vmware|hyper-v", re.I)
# A default route in each system's table: the adapter's name or address, and the route's cost.
_DEFAULT_ROUTE = {
    "linux": r"^(?P<adapter>\S+)\s+0{8}(?:\s+\S+){4}\s+(?P<cost>\d+)\s+0{8}\s",
    "darwin": r"^default\s+\S+\s+\S+\s+(?P<adapter>\S+)(?P<cost>)",
    "win32": r"^\s*0\.0\.0\.0\s+0\.0\.0\.0\s.*\s(?P<adapter>[\d.]{7,})\s+(?P<cost>\d+)\s*$",
}


def local_address() -> str:
    best, *others = local_addresses() or [LOOPBACK]
    if best == LOOPBACK:
        report("no local network was found: join a Wi-Fi, or use --address")
    elif others:
        flags = " or ".join(f"--address {other}" for other in others)
        report(f"if phones cannot reach {best}, try {flags}")
    return best


def local_addresses() -> list[str]:
    return likeliest_first(ifaddr.get_adapters(), default_routes(_routing_table(), sys.platform))


def likeliest_first(adapters: Iterable[ifaddr.Adapter], routes: list[str]) -> list[str]:
    """Their private addresses, the likeliest first."""

    def rank(adapter: ifaddr.Adapter, ip: str) -> tuple[bool, int, bool, bool, str]:
        places = [place for place, route in enumerate(routes) if route in (adapter.name, ip)]
        return (
            bool(_TUNNEL.search(adapter.nice_name)),
            min(places, default=len(routes)),
            bool(_VIRTUAL.search(adapter.nice_name)),
            not ip.startswith("192.168."),
            ip,
        )

    found = [
        rank(adapter, ip.ip)
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_local(ipaddress.IPv4Address(ip.ip))
    ]
    return [one[-1] for one in sorted(found)]


def default_routes(table: str, platform: str) -> list[str]:
    """The adapters that have one, the cheapest first."""
    found = re.finditer(_DEFAULT_ROUTE.get(platform, _DEFAULT_ROUTE["darwin"]), table, re.MULTILINE)
    return [route["adapter"] for route in sorted(found, key=lambda route: int(route["cost"] or 0))]


def _routing_table() -> str:
    """It is read, rather than probed with a socket: an offline game has no outside host to name."""
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        if sys.platform == "linux":
            return Path("/proc/net/route").read_text(errors="replace")
        flags = ["-rn"] if sys.platform == "win32" else ["-rn", "-f", "inet"]
        return subprocess.check_output(["netstat", *flags], errors="replace", timeout=5)
    return ""


def _is_local(address: ipaddress.IPv4Address) -> bool:
    return address.is_private and not (address.is_loopback or address.is_link_local)
