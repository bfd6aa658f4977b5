#!/bin/sh
# Installs the browsers and servers that the tests run. Does nothing when all of them are present.
set -eu
cd "$(dirname "$0")/.."

has() { command -v "$1" >/dev/null 2>&1; }

packages=""
has chromium || packages="$packages chromium"
has chromedriver || packages="$packages chromium-driver"
has firefox-esr || has firefox || packages="$packages firefox-esr"
has npm || packages="$packages nodejs npm"
has nginx || [ -x /usr/sbin/nginx ] || packages="$packages nginx"
has redis-server || packages="$packages redis-server"
has Xvfb || packages="$packages xvfb"
has xdotool || packages="$packages xdotool"
[ -n "$(fc-list :lang=si 2>/dev/null)" ] || packages="$packages fontconfig fonts-noto-core"

if [ -n "$packages" ]; then
    if ! has apt-get; then
        echo "The tests need these, or your system's equivalents:$packages" >&2
        exit 1
    fi
    sudo=""
    [ "$(id -u)" -eq 0 ] || sudo="sudo"
    $sudo apt-get update -qq
    # shellcheck disable=SC2086 # one argument for each package
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $packages
fi

# Debian does not package geckodriver.
if ! has geckodriver && [ ! -x .tools/gecko/bin/geckodriver ]; then
    if ! has micromamba || ! micromamba create -qy -p "$PWD/.tools/gecko" --override-channels -c conda-forge geckodriver; then
        echo "The Firefox tests need geckodriver, and it could not be installed with micromamba from conda-forge." >&2
        echo "Install micromamba, or put geckodriver (https://github.com/mozilla/geckodriver/releases) on PATH." >&2
        exit 1
    fi
fi
