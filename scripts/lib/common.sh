# shellcheck shell=bash
# Sourced by every script. Moves to the top of the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
cache=${TALLYSTICK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tallystick}
mkdir -p "$cache"
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
source scripts/lib/emscripten.sh

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'Error: %s\n' "$*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

# locked NAME COMMAND…: steps run side by side, and take turns at what they share.
locked() {
  mkdir -p build/locks
  {
    if has flock; then flock 7; fi
    "${@:2}"
  } 7>"build/locks/${1//\//-}"
}

# Prints the comment at the top of the running script.
usage() { sed -n '/^# shellcheck/q; 2,/^[^#]/s/^# \{0,1\}//p' "scripts/$(basename "$0")"; }

# Installs Debian packages where that is allowed, and otherwise gives the command.
install_packages() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600)
  [[ -z ${apt_sources:-} ]] || apt+=(-o "Dir::Etc::SourceList=$apt_sources")
  has apt-get || fail "Install your system's equivalents of these Debian packages, then try again: $*"
  if ((EUID != 0)); then
    if has sudo && { [[ -t 0 ]] || sudo -n true 2>/dev/null; }; then
      apt=(sudo "${apt[@]}")
    else
      fail "Run this, then try again: sudo apt-get install $*"
    fi
  fi
  say "Installing $*"
  locked apt update_and_install "$@"
}

# Runs the `apt` of install_packages. Both steps share one turn, or another update could drop the lists of `apt_sources`.
update_and_install() {
  "${apt[@]}" update || say "Some package lists could not be updated"
  "${apt[@]}" install -y --no-install-recommends "$@" >/dev/null || fail "apt-get could not install $*"
}

# need COMMAND[:PACKAGE]…: installs the package of each command that is missing.
need() {
  local each missing=()
  for each; do
    has "${each%%:*}" || missing+=("${each##*:}")
  done
  ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
}

need_build_tools() {
  need cmake ninja:ninja-build msgfmt:gettext ccache "$@"
  need_node
}
need_native_tools() { need_build_tools c++:g++ sdl2-config:libsdl2-dev; }

# Debian 12 has clang-tidy 22 only in its security archive, which a system made by debootstrap does not list.
# A copy of the system's list names that archive for this one package.
need_tidy() {
  local apt_sources=
  if [[ -f /etc/apt/sources.list ]] && ! grep -rqs '^[^#]*bookworm-security' /etc/apt/sources.list*; then
    apt_sources=$cache/sources.list
    sed -n 'p; s|/debian/* bookworm |/debian-security bookworm-security |p' /etc/apt/sources.list >"$apt_sources"
  fi
  need clang-tidy-22
}

has_new_node() { has npm && printf '%s\n' v20.11 "$(node --version)" | sort --version-sort --check=quiet; }

# Debian 12's Node.js is too old, and Emscripten comes with a newer one.
need_node() {
  has_new_node && return
  need_emscripten
  # Not its whole folder, which may have a linker and a Python too.
  mkdir -p "$cache/node"
  [[ -e $cache/node/npm ]] || ln -sf "$emscripten_node"/{node,npm} "$cache/node"
  PATH=$cache/node:$PATH
  has_new_node || fail "Install Node.js 20.11 or later with npm, from https://nodejs.org for example, then try again."
}

# need_node_modules FOLDER: installs what the folder's lock file lists, unless that is done.
need_node_modules() {
  need_node
  locked "$1" install_node_modules "$1"
}

install_node_modules() {
  cmp -s "$1/package-lock.json" "$1/node_modules/.installed" && return
  say "Installing the npm packages of $1/"
  (cd "$1" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2)
  cp "$1/package-lock.json" "$1/node_modules/.installed"
}

# configure FOLDER [CMAKE_OPTION…]: runs CMake, unless the folder already has those options.
configure() { locked "$1" run_cmake "$@"; }

run_cmake() {
  local folder=$1
  shift
  [[ -f $folder/build.ninja && $(cat "$folder/.options" 2>/dev/null) == "$PWD $*" ]] && return
  say "Configuring $folder"
  rm -rf "$folder/CMakeCache.txt" "$folder/CMakeFiles"
  cmake -S . -B "$folder" -G Ninja "$@"
  echo "$PWD $*" >"$folder/.options"
}

# compile FOLDER TARGET…
compile() { locked "$1" cmake --build "$1" --target "${@:2}"; }

need_browser() {
  [[ -n ${CHROMIUM:-} ]] || has google-chrome || has chromium-browser || has chromium || need chromium-headless-shell
  need_node_modules tests
}
