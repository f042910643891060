"""A command for the user to paste, in whichever shell they have."""

import os
import re
import shlex
import sys


def python_command(*arguments: str) -> str:
    """Indented. One line where the system's shells agree, and otherwise a line for each."""
    return spelled([sys.executable, *arguments], on_windows=os.name == "nt")


def spelled(words: list[str], *, on_windows: bool) -> str:
    shell, quote = ("cmd", _for_cmd) if on_windows else ("sh", shlex.quote)
    usual = " ".join(map(quote, words))
    powershell = " ".join(_for_powershell(word, quote(word)) for word in words)
    if powershell[0] in "'\"":  # or else it is a string to print, and no command
        powershell = f"& {powershell}"
    if powershell == usual:
        return f"    {usual}"
    return f"  In PowerShell:\n    {powershell}\n  In {shell}:\n    {usual}"


def _for_cmd(word: str) -> str:
    return word if re.fullmatch(r"[\w.:\\/=-]+", word) else f'"{word}"'


def _for_powershell(word: str, usual: str) -> str:
    """The other shell's spelling, wherever PowerShell reads it the same."""
    if not re.search("[$`,@'‘’“”]", word):
        return usual
    return "'" + re.sub("['‘’]", r"\g<0>\g<0>", word) + "'"
