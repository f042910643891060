"""The commands that we print."""

import pytest

from sheepwidgets.site.shells import spelled


@pytest.mark.parametrize(
    ("words", "on_windows", "lines"),
    [
        ([r"C:\env\python.exe", "-m", "pip", "a==1.2"], True, [r"C:\env\python.exe -m pip a==1.2"]),
        ([r"C:\env\python.exe", r"C:\My site"], True, [r'C:\env\python.exe "C:\My site"']),
        (
            [r"C:\Program Files\python.exe", "-V"],
            True,
            [
                "In PowerShell:",
                r'& "C:\Program Files\python.exe" -V',
                "In cmd:",
                r'"C:\Program Files\python.exe" -V',
            ],
        ),
        (
            ["py", r"C:\l'an $1"],
            True,
            ["In PowerShell:", r"py 'C:\l''an $1'", "In cmd:", 'py "C:\\l\'an $1"'],
        ),
        (["/env/python", "/my $ite"], False, ["/env/python '/my $ite'"]),
        (["/my env/python"], False, ["In PowerShell:", "& '/my env/python'", "In sh:", "'/my env/python'"]),
    ],
)
def test_a_command_is_quoted_only_where_needed_and_as_each_shell_wants(words, on_windows, lines):
    assert [line.strip() for line in spelled(words, on_windows=on_windows).splitlines()] == lines
