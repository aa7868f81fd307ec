cases: [{expect: []}]
---
cases: [{expect: []}]
