# shellcheck shell=bash
# The formatters and linters, for scripts/format and scripts/test.

# The project's files that match the patterns, whether committed yet or not.
project_files() {
  local file
  git ls-files --cached --others --exclude-standard -- "$@" | while read -r file; do
    if [[ -f $file ]]; then echo "$file"; fi
  done
}

shell_files() { project_files scripts .ci | xargs shfmt --find; }

biome() {
  need_node_modules web
  web/node_modules/.bin/biome "$@" --max-diagnostics=100
}

# run_formatters check|write
run_formatters() {
  need git clang-format-19 shfmt
  local clang=(--dry-run --Werror) shell=(--diff) script=() status=0
  if [[ $1 == write ]]; then clang=(-i) shell=(--write) script=(--write); fi
  project_files '*.cpp' '*.c' '*.h' | xargs clang-format-19 "${clang[@]}" || status=1
  shell_files | xargs shfmt --indent 2 --case-indent "${shell[@]}" || status=1
  biome check --linter-enabled=false "${script[@]}" || status=1
  return $status
}

# Includes point down the layers, and the layers below ui include nothing of the platform.
check_layers() {
  local layer above="learning|classroom|app|ui|platform|" status=0
  forbid() {
    if grep -rnE "$1" "${@:3}"; then
      echo "^ $2"
      status=1
    fi
  }
  for layer in core learning classroom app ui; do
    above=${above#"$layer|"}
    forbid "#include *[<\"](${above}\\.\\.)/" "$layer may include only the layers below it" "src/$layer"
  done
  local pure=(src/core src/learning src/classroom src/app)
  forbid '#include *[<"]imgui' "ImGui belongs in ui and platform" "${pure[@]}"
  # <chrono> may do the calendar's arithmetic, but not tell the time.
  forbid '#include *<(ctime|filesystem|fstream|iostream|random)>|_clock\b|current_zone' "Clocks, files and chance come in as values" \
    "${pure[@]}" src/ui
  forbid '#include *[<"](SDL|emscripten)|__EMSCRIPTEN__' "SDL and Emscripten belong in platform" "${pure[@]}" src/ui
  return $status
}

# run_clang_tidy BUILD_FOLDER [OPTION…], on the files that standard input lists.
run_clang_tidy() {
  # shellcheck disable=SC2016 # The inner shell expands these. It prints each file's findings in one piece.
  xargs -r -n 1 -P "$CMAKE_BUILD_PARALLEL_LEVEL" bash -c '
    findings=$(clang-tidy-19 --quiet -p "$@" 2>&1) && echo "clean: ${*: -1}" && exit
    grep -v "warnings* generated" <<<"$findings"
    exit 1' bash "$@"
}
