#!/bin/bash
# Compiles each source to NUMBER.o, counting from 0, as the student's own compiler would have.
# Leaves NUMBER.void beside one that defines `void main`. Usage: compile.sh COMPILER SOURCE...
set -u
compiler=$1
shift

search() {
  LC_ALL=C grep -rahE --include='*.[cChH]' --include='*.[cChH][cChHpPxX+]*' "$@" "$SIMPAN_SOURCE"
}

# Windows and macOS find a header in any letter case. These are searched after all others.
mkdir any-case
while IFS= read -r name; do
  own=$(find "$SIMPAN_SOURCE" -type f -iname "$name" | sort | head -1)
  if [[ $own ]]; then
    ln -s "$own" "any-case/$name"
  elif [[ $name != "${name,,}" ]]; then
    echo "#include <${name,,}>" >"any-case/$name"
  fi
done < <(search -o '#\s*include\s*[<"][^>"/]+[>"]' | LC_ALL=C sed -E 's/^[^<"]*.|.$//g' | sort -u)

# Quoted includes only: a student's own string.h must not hide the system's.
includes=(-idirafter "$SIMPAN_SOURCE/include" -idirafter any-case)
while IFS= read -r -d '' folder; do
  includes+=(-iquote "$folder")
done < <(find "$SIMPAN_SOURCE" -type f -name '*.h*' -printf '%h\0' | sort -zu)

# Without the header is tried as well, since a student may define one of its names.
headers=(/dev/null)
if search -qw '([fs]?(scanf|printf)|gets|strn?cpy|strcat|strtok|fopen)_s|gets|_countof'; then
  headers=("$SIMPAN_ADAPTERS/visual_studio.h" /dev/null)
fi

attempt() {
  "$compiler" -O2 -w -pipe -fmax-errors=5 "${includes[@]}" "$@" -c "$source" -o "$number.o"
}

# -fcommon lets a header define a variable, as Visual Studio and GCC before 10 do.
as_c() {
  attempt -x c -fcommon -aux-info functions "$@" || return
  if grep -q 'F \*/ extern void main (' functions; then : >"$number.void"; fi
}

# Under this sanitizer a function that lacks its `return` returns, as it does without -O2.
as_cpp() {
  local flags=(-x c++ -fsanitize=unreachable -fsanitize-undefined-trap-on-error "$@")
  attempt "${flags[@]}" 2>said && return
  if ! grep -q '::main.* must return' said; then
    cat said >&2
    return 1
  fi
  # GCC allows a `void main` only where it is freestanding, which the library must not notice.
  attempt "${flags[@]}" -ffreestanding -fbuiltin -U__STDC_HOSTED__ -D__STDC_HOSTED__=1 &&
    : >"$number.void"
}

# Each standard takes names that were free in the next one here: `size`, `byte`, `getline`.
# If none fits, the errors under the first are shown.
compile() {
  local as=as_cpp standards=(gnu++20 gnu++17 gnu++14) errors=first-errors header standard
  [[ ${source,,} == *.c ]] && as=as_c standards=(gnu17 c17)
  for header in "${headers[@]}"; do
    for standard in "${standards[@]}"; do
      "$as" "-std=$standard" -include "$header" 2>"$errors" && return
      errors=/dev/null
    done
  done
  cat first-errors >&2
  return 1
}

number=0
for source; do
  compile || exit 1
  ((++number))
done
