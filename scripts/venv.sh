# Sourced by the other scripts, from the repository's root: `set_up_venv EXTRA` leaves .venv ready and active.

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

is_recent_python() {
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1
}

find_python() {
    for candidate in ${PYTHON:+"$PYTHON"} python3 python python3.14 python3.13 python3.12 python3.11; do
        if is_recent_python "$candidate"; then
            echo "$candidate"
            return
        fi
        [ -z "${PYTHON:-}" ] || fail "PYTHON is set to $PYTHON, which is not Python 3.11 or later."
    done
    fail "sheepwidgets needs Python 3.11 or later, and found $(python3 --version 2>/dev/null || echo none)." \
        "Install a newer Python, or name one: PYTHON=/path/to/python $0"
}

create_venv() {
    python=$(find_python) || exit 1
    "$python" -c 'import ensurepip, venv' 2>/dev/null ||
        fail "$python has no venv module. On Debian or Ubuntu: sudo apt install python3-venv"
    "$python" -m venv .venv || fail "Could not create $PWD/.venv. The reason is above."
}

# Quicker for the many tools of the checks. It does not read pip's settings, so pip takes over if it fails.
install_with_uv() {
    [ "$1" = dev ] &&
        .venv/bin/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt uv &&
        .venv/bin/uv pip install --quiet --system-certs --compile-bytecode --python .venv/bin/python \
            --constraint constraints.txt --editable ".[$1]"
}

set_up_venv() {
    [ -e .venv/bin/pip ] || create_venv
    is_recent_python .venv/bin/python ||
        fail "$PWD/.venv has no working Python 3.11 or later. Delete that folder and run this again."

    # An editable install holds the folder's path, so a move counts as a change.
    wanted=$({ pwd -P; cat pyproject.toml constraints.txt; } | cksum)
    if [ "$wanted" != "$(cat ".venv/installed-$1" 2>/dev/null)" ]; then
        echo "Installing sheepwidgets[$1] in .venv. This takes a minute or two, once."
        install_with_uv "$1" || .venv/bin/python -m pip install --quiet --disable-pip-version-check \
            --constraint constraints.txt --editable ".[$1]" ||
            fail "The install failed. pip's reason is above; check the network and run this again."
        echo "$wanted" >".venv/installed-$1"
    fi

    export VIRTUAL_ENV="$PWD/.venv" PATH="$PWD/.venv/bin:$PATH"
    # Otherwise a "python3" kernel of the user's own could run the notebooks, without the package.
    export JUPYTER_PREFER_ENV_PATH=1
}
