#!/usr/bin/env bash
# Run the tests that can differ by platform with Windows' Python, under Wine. Arguments go to pytest instead of them.
set -euo pipefail
cd "$(dirname "$0")/.."

TESTS=(tests/platforms tests/store tests/cli/test_daily.py tests/cli/test_own_lists.py tests/cli/test_transfer.py
    tests/cli/test_more_games.py tests/faults/test_storage_faults.py tests/faults/test_two_computers.py
    tests/faults/test_older_files.py tests/faults/test_a_life.py
    tests/test_released.py)
LIMIT=40m

for program in wine micromamba; do
    command -v $program >/dev/null || { echo "The Windows tests need $program." >&2; exit 1; }
done

folder=$PWD/.venv/windows
python=$folder/python
packages=$python/Lib/site-packages
export WINEPREFIX=$folder/wine WINEDEBUG=-all LC_ALL=C.UTF-8 WINEPATH="Z:$python/Library/bin"
# No installers or debugger, which would wait for a click; and Microsoft's C library, which NumPy needs.
export WINEDLLOVERRIDES='mscoree,mshtml=;ucrtbase=n,b;winedbg.exe=d'
unset DISPLAY WAYLAND_DISPLAY  # with a screen, Wine would share the real clipboard

if [ ! "$folder/ready" -nt pyproject.toml ]; then
    rm -rf "$folder"
    # Wine 8 can run neither a later Python nor a later pydantic.
    micromamba create --quiet --yes --prefix "$python" --channel conda-forge --platform win-64 python=3.11
    .venv/bin/python -m pip install --quiet --quiet --platform win_amd64 --python-version 3.11 --only-binary=:all: \
        --target "$packages" '.[test]' 'pydantic<2.7' 'fastapi==0.115.0' colorama tzdata pip
    touch "$folder/ready"
fi
rm -rf "$packages/wordle_desk" "$packages/wordle_desk_words"
cp -r src/wordle_desk "$packages/wordle_desk"
cp -r wordlists "$packages/wordle_desk_words"

# Wine's helpers keep whatever pipes they start with, so they are started first, with none.
mkdir -p "$WINEPREFIX"
trap 'wineserver --kill' EXIT
{
    wineserver --persistent
    timeout 5m wine winecfg -v win10
    timeout 5m wine explorer /desktop=tests cmd /c exit
} </dev/null >/dev/null 2>&1

windows_python() { timeout $LIMIT wine "$python/python.exe" "$@" </dev/null 2>&1 | timeout $LIMIT cat; }

windows_python -c 'import sys; from pip._vendor.distlib.scripts import ScriptMaker
maker = ScriptMaker(None, sys.prefix); maker.clobber = True; maker.make("wordle = wordle_desk.__main__:run")'
windows_python -m pytest -n 2 -q -rfEs -p no:cacheprovider "${@:-${TESTS[@]}}"
