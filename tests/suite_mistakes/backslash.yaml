cases:
  - expect: ["\d+"]
