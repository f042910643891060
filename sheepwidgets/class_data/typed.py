"""The results in a line that someone typed."""

import re

from sheepwidgets.class_data.values import Possible


def typed_items(text: str, possible: Possible) -> list[str]:
    are_words = not possible.is_numeric or (possible.takes_new_words and any(map(str.isalpha, text)))
    marks = r"[;,\n]" if are_words else r"[\s;,]" if possible.is_whole else r"[\s;]|, "
    if not are_words and possible.is_open and re.fullmatch(r"\d+(,\d+){2,}", text.strip()):
        marks = ","
    parts = list(filter(None, map(str.strip, re.split(marks, text))))
    items = []
    for part in parts:
        words = part.split()
        if possible.find(part) is not None:
            items.append(part)
        elif not are_words:
            items += words
        elif possible.is_list(part) or not possible.is_open:
            items += possible.items(part)
        else:  # New words. Spaces part them if they are letters, or if one comes again.
            is_spaced = len(parts) == 1 and (len(set(words)) < len(words) or max(map(len, words)) == 1)
            items += words if is_spaced else [part]
    return items
