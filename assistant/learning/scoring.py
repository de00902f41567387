"""Counts word errors."""


def word_errors(said: str, heard: str) -> int:
    """The fewest substitutions, insertions and deletions between the two."""
    others = heard.split()
    row = list(range(len(others) + 1))
    for count, word in enumerate(said.split(), 1):
        above, row = row, [count]
        for place, other in enumerate(others):
            row.append(min(above[place] + (word != other), above[place + 1] + 1, row[place] + 1))
    return row[-1]
