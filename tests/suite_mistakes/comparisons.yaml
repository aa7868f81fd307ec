cases:
  - {expect: [ok, "(a"], compare: regex}
  - {expect: 1.5, tolerance: 1e-6}
  - {expect: 1.5, compare: {mode: exact, tolerance: small}}
  - {expect: 1, compare: checker}
  - {expect: 1, compare: {checker: nowhere.py}}
  - {expect: 1, seed: 1}
