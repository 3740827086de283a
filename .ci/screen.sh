# For the tests of a real window. It moves to an empty folder, and starts a virtual screen that ends with the test.

work=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; sleep 0.5; rm -rf "$work"' EXIT
cd "$work"

# Starts a process that ends with the test.
spawn() { "$@" >>log 2>&1 & started+=($!); }

fail() { echo "${0##*/} failed: $1" >&2; cat log >&2; exit 1; }

# Waits up to a minute for a command to succeed. The first argument says what that shows.
await() {
  local what=$1
  shift
  for _ in $(seq 300); do "$@" >/dev/null 2>&1 && return; sleep 0.2; done
  fail "$what"
}

window_title() { xdotool getactivewindow getwindowname; }
title_is() { [ "$(window_title)" = "$1 — Ghostwright" ]; }

spawn Xvfb -displayfd 3 -screen 0 1366x768x24 3>display
await "Xvfb starts" test -s display
export DISPLAY=":$(cat display)" GHOSTWRIGHT_HOME=$work/home LC_ALL=C.UTF-8
unset WAYLAND_DISPLAY
spawn openbox
await "the window manager starts" xdotool get_num_desktops
