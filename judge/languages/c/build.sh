#!/bin/bash
# Builds a C or C++ submission. Usage: build.sh COMPILER SOURCE...
set -u
compiler=$1
shift

is_test() {
  [[ /${1,,} =~ /tests?/|/test_[^/]*$|_test\.[a-z+]+$|/cmakefiles/ ]]
}

sources=()
for path; do
  is_test "${path#"$SIMPAN_SOURCE"/}" || sources+=("$path")
done
# The program itself may be called coding_test.c.
grep -qE '\bmain\s*\(' /dev/null "${sources[@]}" || sources=("$@")

"$BASH" "$SIMPAN_ADAPTERS/compile.sh" "$compiler" "${sources[@]}" || exit 1

mains=()
others=()
for index in "${!sources[@]}"; do
  if ((${#sources[@]} == 1)) || nm "$index.o" | grep -q ' T main$'; then
    mains+=("$index")
  else
    others+=("$index")
  fi
done

# prefer TEST [ARGUMENT]: keeps the mains that pass, unless none does.
prefer() {
  local index passed=()
  for index in "${mains[@]}"; do
    "$@" "$index" && passed+=("$index")
  done
  ((${#passed[@]})) && mains=("${passed[@]}")
}

is_named() {
  [[ ${sources[$2],,} == */"$1" || ${sources[$2],,} == */"$1".* ]]
}

is_no_backup() {
  local path=/${sources[$1]#"$SIMPAN_SOURCE"/}
  [[ ! ${path,,} =~ /(old|bak|backups?)/ ]]
}

# Itself, or through another file. The main.c of an editor's new project does neither.
may_read_input() {
  local index
  nm -uj "$1.o" >needs
  grep -qE 'scanf|getc|gets|getline|getwc|read|stdin|cin' needs && return
  for index in "${others[@]}"; do
    nm -gj --defined-only "$index.o" | grep -qxFf needs && return
  done
  return 1
}

# distance FOLDER INDEX: how many folders lie between that one and a source.
distance() {
  local path
  path=$(realpath -s --relative-to "$1" "${sources[$2]}")
  path=${path//[^\/]/}
  echo "${#path}"
}

is_shallowest() {
  local index
  for index in "${mains[@]}"; do
    (($(distance "$SIMPAN_SOURCE" "$1") <= $(distance "$SIMPAN_SOURCE" "$index"))) || return
  done
}

# Equal for copies of a program, but not for two versions that share their main file.
code_around() {
  find "${sources[$1]%/*}" -type f -iregex '.*\.[ch][chpx+]*' -print0 | sort -z |
    xargs -0 cat "${sources[$1]}" | cksum
}

give_up() {
  echo "Looked for one main function, and found $1. Put the program's own in a file named main," \
    "and hand in no other." >&2
  exit 3
}

((${#mains[@]})) || give_up none
if ((${#mains[@]} > 1)); then
  IFS=, read -ra entries <<<"${SIMPAN_ENTRY:-}"
  for entry in "${entries[@],,}"; do
    prefer is_named "$entry" && break
  done
  prefer is_no_backup
  prefer may_read_input
  prefer is_named main
  prefer is_shallowest
  for index in "${mains[@]}"; do
    [[ $(code_around "$index") == "$(code_around "${mains[0]}")" ]] && continue
    found=$(for each in "${mains[@]}"; do printf ', %s' "${sources[each]}"; done)
    give_up "one in each of ${found#, }"
  done
fi
main=${mains[0]}

objects=("$SIMPAN_PREPARED/serve.o" "$main.o")
if [[ -e $main.void ]]; then
  objects+=(-x c "$SIMPAN_ADAPTERS/void_main.c" -x none -Xlinker --wrap=main)
fi

link_with() {
  "$compiler" "${objects[@]}" "$@" -o "$SIMPAN_BUILD/program" -s -no-pie \
    -pthread -lm -Wl,-z,now,--wrap=malloc,--wrap=calloc,--wrap=realloc
}

((${#others[@]})) || {
  link_with
  exit $(($? != 0))
}
# A backup, or a source that the main file includes, would be defined twice. From an archive only
# the first definition is taken, so the files nearest to the main one go first.
mapfile -t parts < <(for index in "${others[@]}"; do
  echo "$(distance "${sources[main]%/*}" "$index") $index.o"
done | sort -sn | cut -d ' ' -f 2)
link_with "${parts[@]}" 2>/dev/null || { ar rc others.a "${parts[@]}" && link_with others.a; } ||
  exit 1
