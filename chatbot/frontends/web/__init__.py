"""The board in a browser: inside Telegram as a Mini App, and anywhere else by a personal link."""
