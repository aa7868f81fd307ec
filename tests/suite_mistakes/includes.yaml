include: [tabs.yml, include-cycle.yaml]
