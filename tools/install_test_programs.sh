#!/bin/sh
# Provides the programs that the tests run. What can live in the checkout goes into .tools; the browsers and the fonts
# come from the system's packages, and sudo is used only if you agree. No service is installed or started.
set -eu
cd "$(dirname "$0")/.."
tools=$PWD/.tools
PATH=$PATH:$tools/bin:/usr/sbin

has() { command -v "$1" >/dev/null 2>&1; }
say() { echo "$@" >&2; }

servers="" system=""
has nginx || servers="$servers nginx"
has redis-server || servers="$servers redis-server redis-tools"
has chromium || system="$system chromium"
has chromedriver || system="$system chromium-driver"
has firefox-esr || has firefox || system="$system firefox-esr"
has npm || system="$system nodejs npm"
has Xvfb || system="$system xvfb"
has xdotool || system="$system xdotool"
[ -n "$(fc-list :lang=si 2>/dev/null)" ] || system="$system fontconfig fonts-noto-core"

if [ -n "$system$servers" ] && ! has apt-get; then
    say "The tests need these, or your system's equivalents:$system$servers. \`make quick\` needs none of them."
    exit 1
fi

if [ -n "$system" ]; then
    install="apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends$system"
    if [ "$(id -u)" -eq 0 ]; then
        sh -c "$install"
    else
        printf "The browser tests need system packages:\n    sudo sh -c '%s'\nRun that now? [y/N] " "$install" >&2
        read -r answer || answer=""
        case $answer in
        [yY]*) sudo sh -c "$install" ;;
        *) say "Nothing was installed. \`make quick\` runs the tests that need none of them." && exit 1 ;;
        esac
    fi
fi

# Installing these would start them as services, so they are only unpacked, with the libraries that the system lacks.
if [ -n "$servers" ]; then
    say "Unpacking$servers into .tools"
    mkdir -p "$tools/apt/lists/partial" "$tools/apt/archives/partial" "$tools/bin"
    set -- -qq -o "Dir::State::Lists=$tools/apt/lists" -o "Dir::Cache=$tools/apt" -o Debug::NoLocking=true
    # apt's own user, which it becomes if run as root, may not be able to reach the checkout.
    set -- "$@" -o "APT::Sandbox::User=$(id -un)"
    apt-get "$@" update
    # shellcheck disable=SC2086 # one argument for each package
    apt-get "$@" install --reinstall --download-only --no-install-recommends $servers
    for package in "$tools"/apt/archives/*.deb; do dpkg-deb -x "$package" "$tools/servers"; done
    rm -r "$tools/apt"
    for server in nginx redis-server; do
        has $server && continue
        cat >"$tools/bin/$server" <<'SCRIPT'
#!/bin/sh
usr=$(dirname "$0")/../servers/usr
for folder in "$usr"/lib/*-linux-*; do export LD_LIBRARY_PATH="$folder${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"; done
PATH=$usr/sbin:$usr/bin exec "${0##*/}" "$@"
SCRIPT
        chmod +x "$tools/bin/$server"
    done
fi

# Debian does not package geckodriver. conda-forge does, and Selenium can fetch Mozilla's own release.
if ! has geckodriver; then
    if has micromamba && [ ! -d "$tools/gecko" ]; then
        micromamba create -qy -p "$tools/gecko" --override-channels -c conda-forge geckodriver || true
    fi
    driver=$(find "$tools/gecko" -name geckodriver -type f 2>/dev/null | head -n 1)
    [ -n "$driver" ] || driver=$(.venv/bin/python -c '
import sys
from selenium.webdriver.common.selenium_manager import SeleniumManager
options = ["--driver", "geckodriver", "--avoid-stats", "--avoid-browser-download", "--cache-path", sys.argv[1]]
print(SeleniumManager().binary_paths(options)["driver_path"])' "$tools/gecko" 2>/dev/null) || true
    if [ -n "$driver" ]; then
        mkdir -p "$tools/bin" && ln -sf "$driver" "$tools/bin/geckodriver"
    else
        say "geckodriver could not be fetched, so the Firefox tests will be skipped. To run them, put it on PATH:"
        say "https://github.com/mozilla/geckodriver/releases"
    fi
fi

# Nor does it package actionlint, without which one test is skipped.
if ! has actionlint && has micromamba; then
    if micromamba create -qy -p "$tools/actionlint" --override-channels -c conda-forge actionlint; then
        mkdir -p "$tools/bin" && ln -sf "$tools/actionlint/bin/actionlint" "$tools/bin/actionlint"
    fi
fi
