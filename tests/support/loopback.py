"""An HTTP server on a free loopback port, in a thread of its own."""

import socket
import threading
from http.server import ThreadingHTTPServer


class Loopback(ThreadingHTTPServer):
    """It sleeps between requests. `serve_forever` polls, which costs either CPU or a slow shutdown."""

    request_queue_size = 128  # A restarted worker opens dozens of connections at once.

    def __init__(self, handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.url, self._is_open = f"http://127.0.0.1:{self.server_port}", True
        self._thread = threading.Thread(target=self._accept, daemon=True)
        self._thread.start()

    def close(self):
        if self._is_open:
            self._is_open = False
            socket.create_connection(self.server_address).close()  # This wakes the thread.
            self._thread.join()
            self.server_close()

    def _accept(self):
        while self._is_open:
            self.handle_request()
