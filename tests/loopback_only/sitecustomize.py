"""Refuse any look-up or connection that would leave this computer. Every Python that the tests start loads this."""

import sys

_ADDRESS_AT = {"socket.connect": 1, "socket.sendto": 1, "socket.getaddrinfo": 0, "socket.gethostbyname": 0}


def _refuse_other_hosts(event, arguments):
    if event not in _ADDRESS_AT:
        return
    address = arguments[_ADDRESS_AT[event]]
    is_a_file = _ADDRESS_AT[event] == 1 and not isinstance(address, tuple)
    host = address[0] if isinstance(address, tuple) else address
    if not is_a_file and host not in ("127.0.0.1", "::1", "localhost"):
        raise RuntimeError(f"The tests keep to loopback, and refuse {host}")


sys.addaudithook(_refuse_other_hosts)
