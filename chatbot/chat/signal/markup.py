"""Turning our text into Signal's: plain text, with styles and mentions beside it."""

from chatbot.messages.text import Text, length, plain


def to_params(text: Text) -> dict[str, object]:
    styles, mentions, start = [], [], 0
    for span in text:
        size = length((span,))
        if span.bold and size:
            styles.append(f"{start}:{size}:BOLD")
        if span.mention:
            mentions.append(f"{start}:{size}:{span.mention}")
        start += size
    return {"message": plain(text), "textStyle": styles, "mention": mentions}
