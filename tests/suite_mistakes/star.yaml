cases:
  - expect: [*bold*]
