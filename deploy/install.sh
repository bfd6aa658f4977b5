#!/bin/sh
# Installs this checkout, with its networks, into a virtual environment. `make run` and the Dockerfile use it too.
# Usage: deploy/install.sh FOLDER [--editable]
set -eu
folder=${1:?name the folder to install into, such as /opt/liyanna}
shift
source=$(cd "$(dirname "$0")/.." && pwd)

"${PYTHON:-python3}" -m venv "$folder"
# On Linux, torch's default build brings several gigabytes of CUDA, so its CPU build goes in first. It goes in without
# its dependencies, as Debian 12's pip cannot take those from torch's index.
torch=$(grep -o 'torch==[0-9.]*' "$source/pyproject.toml" | head -n 1)
if "$folder/bin/pip" install --quiet --no-deps --only-binary :all: --retries 1 \
    --extra-index-url https://download.pytorch.org/whl/cpu "$torch"; then
    "$folder/bin/pip" install --quiet "$@" "${source}[networks]"
else
    "$folder/bin/pip" install --quiet "$@" "$source"
    echo "Installed without the networks, as pip found no $torch for this machine. All works except engine=gru," \
        "engine=lstm and the languages other than Sinhala. To try again: $0 $folder $*" >&2
fi
