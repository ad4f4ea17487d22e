"""Who a request is from, for taking turns in a queue."""

from ipaddress import IPv6Address, IPv6Network

from fastapi import Request


def address_of(request: Request) -> str:
    """One IPv6 machine can use any address of its /64, so that counts as one."""
    host = request.client.host if request.client else ""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
