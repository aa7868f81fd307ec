cases:
  - name: a
   expect: []
