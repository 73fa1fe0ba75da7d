format: 2
findings: []
