#!/bin/sh
# Installs what pip cannot, and only if it is missing. "build": what compiles pycairo and
# ManimPango. "test": two browsers, Node.js, git and a CJK font.
set -eu
python=${PYTHON:-python3}
apt="" brew=""

need() { # Debian packages, Homebrew packages, then a command that succeeds if they are there
    debian=$1 homebrew=$2
    shift 2
    "$@" >/dev/null 2>&1 || { apt="$apt $debian" brew="$brew $homebrew"; }
}

has_headers() {
    "$python" -c 'import os, sysconfig; os.stat(sysconfig.get_path("include") + "/Python.h")'
}

has_browser() { command -v chromium || command -v chromium-browser || command -v google-chrome; }

if [ "$1" = build ]; then
    need "libcairo2-dev libpango1.0-dev pkg-config" "cairo pango pkgconf" \
        pkg-config --exists cairo pangocairo
    need build-essential "" command -v cc
    need "python3 python3-venv" python "$python" -c 'import ensurepip'
    need python3-dev "" has_headers
else
    need chromium chromium has_browser
    need firefox-esr firefox command -v firefox
    # Firefox plays H.264 and AAC through the system's FFmpeg.
    need ffmpeg "" sh -c '/sbin/ldconfig -p | grep -q libavcodec'
    need "nodejs npm" node command -v npm
    need git git command -v git
    need fonts-noto-cjk "" sh -c 'fc-list :lang=zh | grep -q .'
fi

if [ -z "$apt" ]; then
    exit 0
elif command -v apt-get >/dev/null; then
    [ "$(id -u)" = 0 ] && sudo="" || sudo=sudo
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $apt
elif command -v brew >/dev/null; then
    [ -z "$(echo $brew)" ] || brew install $brew
else
    echo "Install your system's equivalents of:$apt" >&2
    exit 1
fi
