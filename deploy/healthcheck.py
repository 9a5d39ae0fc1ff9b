"""The image's health check: exits 0 if `/health` at CODENAMES_MONITOR_LISTEN answers 200."""

import os
import sys
from http.client import HTTPConnection

LOOPBACK = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}


def main() -> None:
    host, _, port = os.environ.get("CODENAMES_MONITOR_LISTEN", "").strip().rpartition(":")
    if not port.isdecimal():
        sys.exit("The health check needs CODENAMES_MONITOR_LISTEN.")
    host = host.strip("[]")
    connection = HTTPConnection(LOOPBACK.get(host, host), int(port), timeout=8)
    try:
        connection.request("GET", "/health")
        answer = connection.getresponse()
    except OSError as error:
        sys.exit(f"The bot does not answer: {error}")
    print(answer.read().decode())
    sys.exit(answer.status != 200)


if __name__ == "__main__":
    main()
