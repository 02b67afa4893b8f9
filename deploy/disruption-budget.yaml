apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: msquare
  labels:
    app.kubernetes.io/name: msquare
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: msquare
