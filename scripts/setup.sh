# Sourced by ./play and ./test: keeps .venv and the client's bundle up to date.

find_python() {
  for candidate in "${PYTHON:-python3}" python3.14 python3.13 python3.12 python3.11 python; do
    if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$candidate"
      return
    fi
  done
  echo "Entrepôt needs Python 3.11 or newer: https://www.python.org/downloads/" >&2
  return 1
}

# changed_since STAMP PATH...
changed_since() {
  local stamp=$1
  shift
  [ ! -e "$stamp" ] || [ -n "$(find "$@" -newer "$stamp" -print -quit)" ]
}

# set_up ROOT PURPOSE PIP_ARGUMENT...
set_up() (
  cd "$1"
  stamp=.venv/ready-to-$2
  bundle=src/entrepot/server/static/index.html
  shift 2
  if [ ! -x .venv/bin/pip ]; then
    python=$(find_python)
    "$python" -m venv .venv
  fi
  if changed_since "$stamp" pyproject.toml constraints.txt web/package-lock.json; then
    echo "Setting up. This takes a minute or two, once." >&2
    .venv/bin/pip install --quiet --disable-pip-version-check "$@" >&2
    touch "$stamp"
  fi
  if changed_since "$bundle" web/src web/public web/index.html; then
    .venv/bin/python scripts/build_client.py >&2
  fi
)
