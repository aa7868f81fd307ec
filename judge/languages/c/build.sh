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
((${#sources[@]})) || sources=("$@")

# Quoted includes only: a student's own string.h must not hide the system's.
includes=(-idirafter "$SIMPAN_SOURCE/include")
while IFS= read -r -d '' folder; do
  includes+=(-iquote "$folder")
done < <(find "$SIMPAN_SOURCE" -type f -name '*.h*' -printf '%h\0' | sort -zu)

mains=()
others=()
for index in "${!sources[@]}"; do
  dialect=(-x c++ -std=gnu++20)
  [[ ${sources[index],,} == *.c ]] && dialect=(-x c -std=gnu17 -aux-info "$index.functions")
  "$compiler" -O2 -w -pipe -fmax-errors=5 "${dialect[@]}" "${includes[@]}" \
    -c "${sources[index]}" -o "$index.o" || exit 1
  if ((${#sources[@]} == 1)) || nm "$index.o" | grep -q ' T main$'; then
    mains+=("$index")
  else
    others+=("$index.o")
  fi
done

# Of several files with a main function, the one that the suite names, or main.*.
choose_main() {
  local index name wanted
  ((${#mains[@]} == 1)) && echo "${mains[0]}" && return
  IFS=, read -ra wanted <<<"${SIMPAN_ENTRY:+$SIMPAN_ENTRY,}main"
  for name in "${wanted[@],,}"; do
    for index in "${mains[@]}"; do
      [[ ${sources[index],,} == */"$name" || ${sources[index],,} == */"$name".* ]] &&
        echo "$index" && return
    done
  done
  return 1
}

if ! main=$(choose_main); then
  echo "Looked for one main function, and found ${#mains[@]} in: ${sources[*]}." \
    "Put the program's own in a file named main." >&2
  exit 3
fi

objects=("$SIMPAN_PREPARED/serve.o" "$main.o")
if grep -qs 'F \*/ extern void main (' "$main.functions"; then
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
# A source that the main file includes would be defined twice; from an archive it is left out.
link_with "${others[@]}" 2>/dev/null || { ar rc others.a "${others[@]}" && link_with others.a; } ||
  exit 1
