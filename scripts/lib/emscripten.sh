# shellcheck shell=bash disable=SC2154,SC2034 # It shares variables with common.sh.
# Finds or installs Emscripten, and configures the web builds with it.
emscripten_version=4.0.9
# The Binaryen that conda-forge pairs with this Emscripten fails every optimised link.
binaryen_version=121

conda_emscripten=$cache/emscripten-$emscripten_version
conda_binaryen=$cache/binaryen-$binaryen_version
emsdk=$cache/emsdk-$emscripten_version

install_emscripten_with() {
  rm -rf "$conda_emscripten" "$conda_binaryen"
  say "Installing Emscripten $emscripten_version from conda-forge into $cache (2 GB)"
  "$1" create -y -q --override-channels -c conda-forge -p "$conda_emscripten" "emscripten=$emscripten_version" &&
    "$1" create -y -q --override-channels -c conda-forge -p "$conda_binaryen" "binaryen=$binaryen_version" &&
    touch "$conda_emscripten/.installed"
}

# A folder counts only once it is marked as installed, so an interrupted run starts again.
install_emscripten() {
  [[ -f $conda_emscripten/.installed || -f $emsdk/.installed ]] && return
  need update-ca-certificates:ca-certificates
  local conda
  for conda in micromamba mamba conda; do
    has $conda && install_emscripten_with $conda && return
  done
  need git xz:xz-utils
  say "Installing Emscripten $emscripten_version with emsdk into $cache"
  rm -rf "$emsdk"
  git clone --quiet --depth 1 --branch $emscripten_version https://github.com/emscripten-core/emsdk.git "$emsdk"
  "$emsdk/emsdk" install $emscripten_version
  "$emsdk/emsdk" activate $emscripten_version >/dev/null
  touch "$emsdk/.installed"
}

# Sets emscripten_root, and emscripten_node to the folder of the Node.js that came with it.
# An emcc on PATH must be a version 4: Debian 12's is too old for these SDL and ImGui.
need_emscripten() {
  need python3
  if has emcc && [[ $(emcc -dumpversion 2>/dev/null) == 4.* ]]; then
    emscripten_root=$(em-config EMSCRIPTEN_ROOT)
    emscripten_node=$(dirname "$(em-config NODE_JS | tr -d "[]'")")
    return
  fi
  (
    if has flock; then flock 9; fi
    install_emscripten >&2
  ) 9>"$cache/emscripten.lock"
  if [[ -f $conda_emscripten/.installed ]]; then
    emscripten_root=$conda_emscripten/lib/emscripten-$emscripten_version
    emscripten_node=$conda_emscripten/bin
    export EM_BINARYEN_ROOT=$conda_binaryen
  else
    emscripten_root=$emsdk/upstream/emscripten
    emscripten_node=$(echo "$emsdk"/node/*/bin)
  fi
}

# configure_web FOLDER BUILD_TYPE [CMAKE_OPTION…]
configure_web() {
  need_build_tools hb-subset:libharfbuzz-bin
  # Closure Compiler has a program of its own only for x86-64 among Linux machines, and elsewhere runs on Java.
  [[ $(uname -m) == x86_64 || $(uname -s) != Linux ]] || need java:default-jre-headless
  need_emscripten
  configure "$1" --toolchain "$emscripten_root/cmake/Modules/Platform/Emscripten.cmake" -DCMAKE_BUILD_TYPE="$2" "${@:3}"
}
