```yaml
cases: [{expect: []}]
```
