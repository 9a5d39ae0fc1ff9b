"""Parsers for what people type or upload in any front end: clues, words, times and word lists."""
