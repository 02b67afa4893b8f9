apiVersion: v1
kind: ConfigMap
metadata:
  name: msquare-puzzle
  labels:
    app.kubernetes.io/name: msquare
data:
  puzzle.json: |
    {"name": "Pentagon",
     "description": "Turn it, or flip it over.",
     "moves": [{"name": "r", "cycles": "(1 2 3 4 5)"},
               {"name": "s", "cycles": "(2 5)(3 4)"}]}
