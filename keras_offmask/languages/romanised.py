"""Reads Persian that was typed in Latin letters."""


def in_persian_script(text: str) -> str:
    return text


def holds_romanised_persian(words: list[str]) -> bool:
    return False
