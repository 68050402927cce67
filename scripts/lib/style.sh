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
