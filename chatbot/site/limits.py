"""The site's limits. `docs/web.md` states them."""

from chatbot.messages.platform import Pace

LARGEST_BODY = 2560  # Bytes. A word list has the limit of its own reader.
LONGEST_CREDENTIAL = 4096
SLOWEST_BODY, SLOWEST_LIST = 5, 30  # Seconds.
# These count on all workers together.
REQUESTS = Pace("page", interval=0.2, burst=40)  # Of one person.
UNKNOWN_REQUESTS = Pace("unknown", interval=0.5, burst=80)  # From one address, without a sign-in.
NEW_GUESTS = Pace("guests", interval=180, burst=25)  # From one address. A party shares one.
WRONG_CODES = 10  # From one address, until it has sent none for ten minutes.
# These count on each worker.
STREAMS_EACH = 8  # Of one person.
STREAMS_UNKNOWN = 25  # From one address, without a sign-in.
STREAMS_IN_ALL = 5000
HEARTBEAT = 15  # Seconds. Proxies close a silent stream, and the page takes silence for a lost connection.
LONGEST_ANSWER = 25  # Seconds for which a request waits to be handled. The AI may take 20.
INIT_DATA_LIFE = 86400
GIVE_WAY = 0.1  # Seconds for which a screen waits while chats are being answered.
