"""The page's limits. `docs/web.md` states them."""

from chatbot.messages.platform import Pace

LARGEST_BODY = 2048  # Bytes.
LONGEST_CREDENTIAL = 4096
SLOWEST_BODY = 5  # Seconds.
REQUESTS = Pace("page", interval=0.2, burst=40)  # Of one person, on all workers together.
STREAMS_EACH, STREAMS_IN_ALL = 8, 5000  # On one worker.
HEARTBEAT = 15  # Seconds. Proxies close a silent stream, and the page takes silence for a lost connection.
LONGEST_ANSWER = 25  # Seconds for which a move waits to be handled. The AI may take 20.
INIT_DATA_LIFE = 86400

GIVE_WAY = 0.1  # Seconds for which a page waits while chats are being answered.
