exercise: stack-calculator
options: {push3: maybe, push4: true}
submission: {form: page}
limits: {time: 2, memory: 1TiB, output: 2GiB}
compare: token
style: {preset: woowacours, rules: {max-depth: deep, novar: true}}
cases:
  - {name: 낫싱, points: -1, hidden: sometimes, seed: 0x10, scenario: two words, expect: []}
  - name: items
    hint:
    commands:
      - say: hello
      - [a]
      - #.#
      - !bang
    expect: {a: b}
